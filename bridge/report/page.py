"""What the HTML pages share. They have no script and no outside resource."""

from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files

from bridge.errors import printable

_SHOWN_ITEMS = 8


def text(given: str) -> str:
    return escape(printable(given))


def page(title: str, body: str) -> str:
    style = files("bridge.report").joinpath("page.css").read_text(encoding="utf-8")
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>webnn-bridge {title}</title>
<style>{style}</style>
<main>
<h1>{title.capitalize()}</h1>
{body}
</main>
<svg width="0" height="0" class="defs" aria-hidden="true">
<marker id="arrow" viewBox="0 0 6 6" refX="6" refY="3" markerWidth="6" markerHeight="6"
 orient="auto-start-reverse"><path d="M0 0 6 3 0 6z"/></marker></svg>
</html>
"""


def badge(verdict: str) -> str:
    return f'<span class="badge {verdict}">{verdict}</span>'


def facts(pairs: Iterable[tuple[str, str]]) -> str:
    """Labelled lines. Their second halves are HTML."""
    items = "".join(f"<dt>{label}</dt><dd>{content}</dd>" for label, content in pairs)
    return f"<dl>{items}</dl>" if items else ""


def folding(summary: str, content: str, is_open: bool = False) -> str:
    """The content follows its `details`, since browsers print nothing inside a closed one."""
    opening = "<details open>" if is_open else "<details>"
    return f'{opening}<summary>{summary}</summary></details><div class="folded">{content}</div>'


def names(items: Sequence[str]) -> str:
    lines = [f"<code>{text(item)}</code>" for item in items]
    first, rest = lines[:_SHOWN_ITEMS], lines[_SHOWN_ITEMS:]
    return "<br>".join(first) + (folding(f"{len(rest):,} more", "<br>".join(rest)) if rest else "")
