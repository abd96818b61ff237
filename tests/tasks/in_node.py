"""Runs the page's own sources in Node, for what needs no browser."""

import json
import subprocess

from bridge.bundle.scripts import FOLDER


def in_node(module, function, jobs):
    """`function` takes the module's exports and one job. An error gives its message."""
    script = f"""
      import * as exports from {json.dumps((FOLDER / module).as_uri())};
      import {{ readFileSync }} from "node:fs";
      const attempt = (work) => {{
        try {{ return work(); }} catch (error) {{ return {{ error: error.message }}; }}
      }};
      const jobs = JSON.parse(readFileSync(0, "utf8"));
      console.log(JSON.stringify(jobs.map((job) => attempt(() => ({function})(exports, job)))));"""
    line = ["node", "--input-type=module", "-e", script]
    done = subprocess.run(line, input=json.dumps(jobs).encode(), capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)
