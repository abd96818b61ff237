import os

from bridge.extras import switch_off_telemetry
from tests.browsers import use_native_browser

# TensorFlow has no dilated transposed convolution without oneDNN, which is off on some processors.
os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "1")
switch_off_telemetry()
use_native_browser()
