from bridge.cli import run_process

run_process()
