"""Reads a profile: the JSON of `opSupportLimits()`, with the additions in docs/targets.md."""

import math
import typing
from collections import ChainMap
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from bridge.errors import InputError, UsageError, did_you_mean
from bridge.ir import OPS, DataType, ops
from bridge.ir.node import FUSED
from bridge.ir.op import AnyOp, camel_case
from bridge.ir.schema import coercer, describe
from bridge.ir.types import ANY, FLOATS, NUMBERS, float64
from bridge.legalize.conditions import CONDITIONS, FaultCondition
from bridge.legalize.profile import (
    EFFECTS,
    PORTS,
    Fault,
    Limits,
    Profile,
    operand_keys,
    result_keys,
)
from bridge.legalize.rule import NAMED
from bridge.textfile import read_json

VERSION = 1
_LISTED = ChainMap(OPS, FUSED)

# Each plain field, the attribute of Profile that it sets, and its type or its choices.
_FIELDS: dict[str, tuple[str, Any]] = {
    "name": ("name", str),
    "description": ("description", str),
    "defaultFormat": ("default_format", ("onnx", "openvino", "webnn")),
    "measured": ("measured", bool),
    "source": ("source", str),
    "preferredInputLayout": ("layout", ("nchw", "nhwc")),
    "preferredQuantizedType": ("quantized_type", ("int8", "uint8")),
    "maxQuantizedWeight": ("max_quantized_weight", (63, 127)),
    "variables": ("variables", bool),
    "maxTensorByteLength": ("max_tensor_bytes", int),
    "maxConstantByteLength": ("max_constant_bytes", int),
}
_SECTIONS = ("version", "extends", "faults", "faultsOf", "hints")
# Conditions and rules under the names that stored profiles may have.
_RENAMED = {"denseWithoutAttention": "dense"}
_RENAMED |= dict.fromkeys(("gruCellByGates", "lstmCellByGates", "unrolledLstm"), "stepByStep")
_RENAMED |= dict.fromkeys(("maxByWhere", "minByWhere"), "extremeByWhere")
_RENAMED["greaterByLesser"] = "withOperandsSwapped"
_LIMIT_FIELDS = ("dataTypes", "rankRange")
# A target has float64 only where its profile names that.
_GROUPS = {"floats": FLOATS - {float64}, "numbers": NUMBERS - {float64}, "any": ANY - {float64}}
_TYPES = _GROUPS | {t.value: {t} for t in DataType}
_KINDS = {
    str: "a string",
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    dict: "an object",
    list: "a list",
}


def read_profile(document: Any, path: Path, find: Callable[[str], Profile]) -> Profile:
    """`find` loads the profiles that this one refers to."""
    with _at(str(path)):
        fields = _expect(document, dict)
        if fields.get("version", VERSION) != VERSION:
            raise InputError(
                f"the version must be the number {VERSION}. A later one needs a newer release."
            )
        # Without a version this is a browser's own dump, which may list operators newer than ours.
        is_dump = "version" not in fields
        with _at("extends"):
            base = find(_expect(fields["extends"], str)) if "extends" in fields else Profile("")
        own: dict[str, Any] = {"name": path.stem, "description": "", "measured": False}
        limits = {name: dict(operands) for name, operands in base.limits.items()}
        for key, given in fields.items():
            if key in _FIELDS:
                with _at(key):
                    own[_FIELDS[key][0]] = _expect(given, _FIELDS[key][1])
            elif key not in _SECTIONS and not (is_dump and _is_newer_operator(key, given)):
                for name in _words(key, [*_LISTED, "output"], [*_FIELDS, *_SECTIONS]):
                    with _at(name):
                        _apply(limits, name, given)
        if not limits.keys() - PORTS:
            raise InputError("it lists no operator, and extends no profile")
        with _at("hints"):
            own["hints"] = {**base.hints, **_hints(fields.get("hints", {}))}
        faults = [*base.faults_elsewhere(), *_faults(fields.get("faults", []), path.parent)]
        profile = replace(base, **own, limits=_completed(limits), faults=tuple(faults))
        with _at("faultsOf"):
            for target in _words(fields.get("faultsOf", [])):
                profile = _with_faults_of(profile, find(target))
        return profile


def _hints(given: Any) -> dict[str, dict[str, str]]:
    hints = {
        place: {name: _expect(text, str) for name, text in _expect(given[place], dict).items()}
        for place in _words(list(_expect(given, dict)), ("model", "layer", "int8", "bundle"))
    }
    if not (size := hints.get("bundle", {}).get("hugeResultBytes", "0")).isdecimal():
        raise InputError(f"hugeResultBytes must be a whole number, not {size!r:.60}")
    return hints


def _with_faults_of(profile: Profile, other: Profile) -> Profile:
    room = min(profile.max_constant_bytes, other.max_constant_bytes)
    return replace(profile.with_faults(other.faults_elsewhere()), max_constant_bytes=room)


def _is_newer_operator(key: str, given: Any) -> bool:
    if not isinstance(given, dict) or not key.isalnum() or key in OPS or key in PORTS:
        return False
    return all(isinstance(limit, dict) and "dataTypes" in limit for limit in given.values())


def _apply(limits: dict[str, dict[str, Limits]], name: str, given: Any) -> None:
    """Lay one entry over what is known of an operator. Null takes the operator away."""
    if given is None and name not in PORTS:
        limits.pop(name, None)
        return
    entry = _as_object(given)
    names = _tensor_names(name)
    known = limits.setdefault(name, dict.fromkeys(names, Limits()))
    shared = {field: entry[field] for field in _LIMIT_FIELDS if field in entry}
    updates = {old: _updated(old, shared) for old in set(known.values()) if shared}
    for tensor in names if shared else ():
        old, new = known[tensor], updates[known[tensor]]
        data_types = (new if tensor in _data_names(name) else old).data_types
        min_rank = (new if tensor == names[0] else old).min_rank
        known[tensor] = Limits(data_types, min_rank, new.max_rank)
    for key in [key for key in entry if key not in _LIMIT_FIELDS]:
        for tensor in _words(key, names, _LIMIT_FIELDS):
            with _at(tensor):
                known[tensor] = _updated(known[tensor], _as_object(entry[key]))


def _as_object(given: Any) -> dict[str, Any]:
    """Data types alone may stand for an entry."""
    return {"dataTypes": given} if isinstance(given, str) else dict(_expect(given, dict))


@cache
def _tensor_names(name: str) -> list[str]:
    if name in PORTS:
        return [name]
    return [*operand_keys(_LISTED[name]).values(), *result_keys(_LISTED[name])]


@cache
def _data_names(name: str) -> list[str]:
    """The tensors that an operator's own `dataTypes` covers."""
    if name in PORTS or name == ops.cast.name:
        return _tensor_names(name)
    op = _LISTED[name]
    return [key for arg, key in operand_keys(op).items() if arg not in op.own_type]


def _updated(limits: Limits, entry: dict[str, Any]) -> Limits:
    _words(list(entry), _LIMIT_FIELDS)
    if "dataTypes" in entry:
        limits = replace(limits, data_types=_data_types(entry["dataTypes"]))
    with _at("rankRange"):
        ranks = _expect(entry.get("rankRange", {}), dict)
        for end in _words(list(ranks), ("min", "max")):
            _expect(ranks[end], int)
        if ranks.get("min", 0) > ranks.get("max", math.inf):
            raise InputError("min is above max")
    low, high = ranks.get("min", limits.min_rank), ranks.get("max", limits.max_rank)
    return Limits(limits.data_types, low, high)


def _completed(limits: dict[str, dict[str, Limits]]) -> dict[str, dict[str, Limits]]:
    """Where a profile is silent, it allows each data type that it names anywhere."""
    every = [limit for tensors in limits.values() for limit in tensors.values()]
    stated = [limit.data_types for limit in every if limit.data_types is not ANY]
    named = Limits(frozenset().union(*stated) if stated else _GROUPS["any"])
    limits = {port: {port: Limits()} for port in PORTS} | limits
    return {
        name: {key: limit & named for key, limit in tensors.items()}
        for name, tensors in limits.items()
    }


def _data_types(given: Any) -> frozenset[DataType]:
    with _at("dataTypes"):
        return frozenset(dtype for word in _words(given, _TYPES) for dtype in _TYPES[word])


def _faults(given: Any, folder: Path | None) -> Iterator[Fault]:
    """A list's faults. Within a `folder`, a string names a file that lists more."""
    with _at("faults"):
        entries = _expect(given, list)
    for index, entry in enumerate(entries):
        with _at(f"fault {index + 1}"):
            if folder and isinstance(entry, str):
                yield from _faults(read_json(folder / entry), None)
            else:
                yield _fault(_expect(entry, dict))


def _fault(entry: dict[str, Any]) -> Fault:
    _words(list(entry), ("ops", "when", "dataTypes", "effect", "source", "note", "workaround"))
    for required in ("ops", "effect", "source"):
        if not entry.get(required):
            raise InputError(f"{required!r} is missing")
    names = _words(entry["ops"], OPS.keys() - PORTS)
    when = entry.get("when", {})
    settings = when if isinstance(when, dict) else dict.fromkeys(_words(when), True)
    settings = {_RENAMED.get(name, name): setting for name, setting in settings.items()}
    _words(list(settings), CONDITIONS)
    for name, setting in settings.items():
        with _at(name):
            _check_setting(CONDITIONS[name], setting, names)
    with _at("workaround"):
        workaround = _expect(entry.get("workaround", ""), str)
        if workaround := _RENAMED.get(workaround, workaround):
            _words([workaround], NAMED)
            _words(names, [op.name for op in NAMED[workaround].ops])
        elif any("neighbours" in CONDITIONS[name].parameters for name in settings):
            raise InputError("a fault that looks at a node's readers must name one")
    return Fault(
        tuple(names),
        tuple((CONDITIONS[name], setting) for name, setting in settings.items()),
        ANY if entry.get("dataTypes", "any") == "any" else _data_types(entry["dataTypes"]),
        _expect(entry["effect"], tuple(EFFECTS)),
        _expect(entry["source"], str),
        _expect(entry.get("note", ""), str),
        workaround,
    )


def _check_setting(condition: FaultCondition, setting: Any, op_names: list[str]) -> None:
    kind = condition.setting_type or bool
    _expect(setting, typing.get_origin(kind) or kind)
    for name in op_names:
        if not condition.applies_to(OPS[name]):
            raise InputError(f"this condition does not apply to {name}")
    if kind == list[str]:
        _words(setting, OPS)
    if isinstance(setting, str | dict):  # These name operands or options.
        arguments = {camel_case(arg) for name in op_names for arg in OPS[name].annotations}
        _words(setting if isinstance(setting, str) else list(setting), arguments)
    if isinstance(setting, dict):
        for name in op_names:
            _check_options(OPS[name], setting)


def _check_options(op: AnyOp, options: dict[str, Any]) -> None:
    for argument, annotation in op.annotations.items():
        if (name := camel_case(argument)) in options:
            try:
                coercer(annotation)(options[name])
            except (TypeError, ValueError, OverflowError):
                raise InputError(f"{name} must be {describe(annotation)}") from None


def _words(
    given: Any, choices: Collection[str] | None = None, others: Collection[str] = ()
) -> list[str]:
    """A list of names, or one string of them. `others` are only suggested."""
    words = given.split() if isinstance(given, str) else _expect(given, list)
    for word in words:
        _expect(word, str)
        if choices is not None and word not in choices:
            raise InputError(f"{word!r} is unknown here.{did_you_mean(word, [*choices, *others])}")
    return list(words)


def _expect(given: Any, kind: Any) -> Any:
    """A value of a type in _KINDS, or one of a tuple of choices."""
    if isinstance(kind, tuple):
        fits, wanted = given in kind, "one of " + ", ".join(map(str, kind))
    else:
        fits = type(given) is kind or (kind is float and type(given) is int)
        fits, wanted = fits and not (kind is int and given < 0), _KINDS[kind]
    if not fits:
        raise InputError(f"expected {wanted}, not {given!r:.60}")
    return given


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except (InputError, UsageError) as error:
        raise InputError(f"{place}: {error}") from None
