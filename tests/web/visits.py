"""Opens pages as a visitor does."""

import base64
import signal
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from bridge.runtimes.browser.session import FLAGS
from tests import browsers

# A desktop's and a phone's.
WIDTHS = (1280, 390)
PATIENCE = 20_000
expect.set_options(timeout=PATIENCE)


@contextmanager
def visiting(url, executable, width=WIDTHS[0]):
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=executable, args=FLAGS)
        page = browser.new_page(viewport={"width": width, "height": 800})
        page.set_default_timeout(PATIENCE)
        page.goto(url)
        yield page


@contextmanager
def serving(folder):
    command = [sys.executable, "-m", "bridge", "serve", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.send_signal(signal.SIGINT)
            try:
                assert process.wait(30) == 0
            finally:
                process.kill()


@contextmanager
def on_the_page(bundle, width=WIDTHS[0]):
    """That of `serve`, when it has loaded the model."""
    with serving(bundle) as url, visiting(url, browsers.chromium("158"), width) as page:
        idle(page)
        yield page


def idle(page):
    expect(page.locator("#run")).to_be_enabled()


def drop(page, *files):
    script = """async (files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of files) {
        const bytes = await (await fetch(`data:;base64,${text}`)).blob();
        dataTransfer.items.add(new File([bytes], name));
      }
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    page.evaluate(script, [(f.name, base64.b64encode(f.read_bytes()).decode()) for f in files])
    idle(page)


def assert_fits(page):
    """Nothing lies beyond the window's right edge."""
    beyond = """() => [...document.querySelectorAll("body *")]
      .filter((one) => one.getBoundingClientRect().right > innerWidth)
      .map((one) => one.outerHTML)"""
    assert not page.evaluate(beyond)
