from bridge.kernels.assembly import SCRIPT, script

SCRIPT.write_text(script())
