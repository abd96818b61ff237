from bridge.extras import switch_off_telemetry

switch_off_telemetry()
