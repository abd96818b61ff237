"""Importing these modules registers their handlers."""

from bridge.importers.openvino.operators import control as control
from bridge.importers.openvino.operators import elementwise as elementwise
from bridge.importers.openvino.operators import indexing as indexing
from bridge.importers.openvino.operators import layers as layers
from bridge.importers.openvino.operators import movement as movement
from bridge.importers.openvino.operators import quantized as quantized
from bridge.importers.openvino.operators import recurrent as recurrent
from bridge.importers.openvino.operators import windows as windows
