"""Refuses a chat template that web/jinja cannot render, by rendering it with no more than that."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from importlib import import_module
from pkgutil import resolve_name
from typing import Any, NoReturn

from bridge.importers.huggingface.repository import Unusable

FILTERS = {
    "abs", "capitalize", "count", "d", "default", "dictsort", "first", "float", "indent", "int",
    "items", "join", "last", "length", "list", "lower", "map", "max", "min", "reject", "rejectattr",
    "replace", "reverse", "safe", "select", "selectattr", "sort", "string", "sum", "title",
    "tojson", "trim", "unique", "upper",
}  # fmt: skip
TESTS = {
    "==", "!=", "<", "<=", ">", ">=", "in", "eq", "equalto", "ne", "lt", "le", "gt", "ge",
    "boolean", "callable", "defined", "divisibleby", "even", "false", "float", "integer",
    "iterable", "lower", "mapping", "none", "number", "odd", "sameas", "sequence", "string", "true",
    "undefined", "upper",
}  # fmt: skip
METHODS = {
    "capitalize", "count", "endswith", "find", "format", "join", "lower", "lstrip", "removeprefix",
    "removesuffix", "replace", "rfind", "rsplit", "rstrip", "split", "splitlines", "startswith",
    "strip", "title", "upper", "get", "items", "keys", "values",
}  # fmt: skip
_TAGS = ("Block", "Extends", "FromImport", "Import", "Include", "ScopedEvalContextModifier", "With")
# Private, so a test holds that it exists. `torch.internals` would need PyTorch.
COMPILE_TEMPLATE = "transformers.utils.chat_template_utils._compile_jinja_template"
_CHATS = (["user"], ["user", "assistant", "user"], ["system", "user", "assistant", "user"])


def check_template(source: str, tokens: Mapping[str, Any], content: Any = "Some text") -> None:
    """A branch that only tools or other variables reach still fails in the page, by name."""
    jinja = import_module("jinja2")
    compile = resolve_name(COMPILE_TEMPLATE)
    try:
        own = compile(source).environment
    except jinja.TemplateError as error:
        raise Unusable(f"its chat template is not valid: {error}.") from error
    for node in own.parse(source).find_all(tuple(getattr(jinja.nodes, name) for name in _TAGS)):
        _refuse(f"the tag at line {node.lineno}")
    limited = own.overlay()
    limited.filters = _only(FILTERS, own.filters, "filter")
    limited.tests = _only(TESTS, own.tests, "test")
    limited.globals = own.globals | _only((), dict.fromkeys(("cycler", "joiner", "lipsum")), "call")
    limited.intercepted_binops, limited.binop_table = {"%"}, {"%": _remainder}
    limited.is_safe_callable, limited.optimized = _is_known, False
    template = limited.from_string(source)
    for roles in _CHATS:
        messages = [{"role": role, "content": content} for role in roles]
        # A template may refuse such a chat, in the page as well.
        with suppress(jinja.TemplateError, TypeError, LookupError, ValueError):
            given = {"tools": None, "documents": None, "add_generation_prompt": True}
            template.render(messages=messages, **given, **tokens)


def _only(known: Any, table: Mapping[str, Any], kind: str) -> dict[str, Callable[..., Any]]:
    return {k: x if k in known else partial(_refuse, f"the {kind} {k}") for k, x in table.items()}


def _is_known(function: Any) -> bool:
    owner, name = getattr(function, "__self__", None), getattr(function, "__name__", "")
    if isinstance(owner, list | tuple) or (isinstance(owner, str | dict) and name not in METHODS):
        _refuse(f"the method {name}")
    return True


def _remainder(a: Any, b: Any) -> Any:
    return _refuse("% formatting") if isinstance(a, str) else a % b


def _refuse(what: str, *_: Any, **__: Any) -> NoReturn:
    raise Unusable(f"its chat template has {what}, which a page cannot run.")
