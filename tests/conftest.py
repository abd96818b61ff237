from bridge.extras import switch_off_telemetry
from tests.browsers import use_native_browser

switch_off_telemetry()
use_native_browser()
