"""What does not depend on the hardware, counted on Chromium's software adapter."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.pages import Tab, serving
from benchmarks.webgpu import lay_out

_SOFTWARE_GPU = ["--enable-unsafe-webgpu", "--use-webgpu-adapter=swiftshader"]


def main(folder: Path) -> None:
    races = lay_out(folder, prompt=1, tokens=3)
    with serving(folder) as url, sync_playwright() as playwright:
        tab = Tab(playwright, url, webnn=False, more_flags=_SOFTWARE_GPU)
        print(tab.call("webgpu.js", "table", races, seconds=7200))
