"""Our page against the peer's, each in a browser of its own."""

import statistics
import sys
import time
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from playwright.sync_api import Error as PageError
from playwright.sync_api import sync_playwright

from benchmarks.measure import interleave
from benchmarks.pages import PAUSE_SECONDS, Tab
from benchmarks.sites import check_sample
from models.zoo.entry import Entry

_TURNS = 4


@dataclass(frozen=True)
class Result:
    milliseconds: float
    seconds_to_first: float
    peak_megabytes: float
    urls: list[str]


def _round(url: str, entry: Entry, jobs: Mapping[str, Any], webnn: bool) -> dict[str, Result]:
    """The sides start one after another, and then run in turns. A peer that fails is left out."""
    with sync_playwright() as playwright:
        tabs, starts = {}, {}
        for name, job in jobs.items():
            tab = Tab(playwright, url, webnn=webnn)
            try:
                with tab.watched():
                    starts[name] = tab.call("browser.js", "start", job)
                check_sample(entry, starts[name]["sample"])
                tabs[name] = tab
            except (PageError, AssertionError) as error:
                if name == "ours":
                    raise
                print(f"{entry.name} fails on {name}: {str(error).strip()[:200]}", file=sys.stderr)
                tab.close()
        time.sleep(PAUSE_SECONDS)
        turns = {name: partial(tab.call, "browser.js", "takeTurn") for name, tab in tabs.items()}
        return {
            name: Result(
                statistics.median(latency for turn in taken for latency in turn),
                starts[name]["first"] / 1e3,
                tabs[name].memory()["peak"],
                [url for url in tabs[name].requests if not url.endswith("/browser.js")],
            )
            for name, taken in interleave(turns, _TURNS).items()
        }


def race(
    url: str, entry: Entry, jobs: Mapping[str, Any], rounds: int, *, webnn: bool
) -> dict[str, list[Result]]:
    """Each side's result in each round."""
    names, results = list(jobs), []
    for _ in range(rounds):
        results.append(_round(url, entry, {name: jobs[name] for name in names}, webnn))
        first, *rest = results[-1]
        names = [*rest, first]
    return {name: [result[name] for result in results] for name in jobs if name in names}
