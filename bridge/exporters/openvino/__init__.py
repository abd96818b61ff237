"""Writes a model as OpenVINO IR: an .xml file, and its weights in a .bin file beside it."""

from bridge.exporters.openvino.files import read_metadata, sidecars, write
from bridge.extras import import_submodules

import_submodules(__name__)

__all__ = ["read_metadata", "sidecars", "write"]
