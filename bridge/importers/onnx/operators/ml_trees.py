"""Tree ensembles: random forests and gradient boosting."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from bridge.errors import Unsupported
from bridge.importers.handlers import check_folded_size, check_steps
from bridge.importers.onnx.elements import Typed
from bridge.importers.onnx.operators.ml_scores import (
    TRANSFORMS,
    classified,
    floats,
    listed,
    of_both_classes,
    rows,
    transformed,
)
from bridge.importers.onnx.registry import handles
from bridge.importers.onnx.walker import Context
from bridge.importers.operands import choose
from bridge.ir import Array, Value, ops
from bridge.ir.op import require
from bridge.ir.schema import Ints
from bridge.ir.types import float32
from bridge.lower import shapes, trees

# Whether each kind of branch is taken at each of `trees.OUTCOMES`, in TreeEnsemble's order.
_BRANCHES = {
    "BRANCH_LEQ": (1, 1, 0, 0),
    "BRANCH_LT": (1, 0, 0, 0),
    "BRANCH_GTE": (0, 1, 1, 0),
    "BRANCH_GT": (0, 0, 1, 0),
    "BRANCH_EQ": (0, 1, 0, 0),
    "BRANCH_NEQ": (1, 0, 1, 1),
    "LEAF": (0, 0, 0, 0),
}
_EQUAL, _MEMBER = 4, 6
_AGGREGATES: dict[str, tuple[Any, np.ufunc, float]] = {
    "AVERAGE": (ops.reduce_mean, np.add, 0.0),
    "SUM": (ops.reduce_sum, np.add, 0.0),
    "MIN": (ops.reduce_min, np.minimum, math.inf),
    "MAX": (ops.reduce_max, np.maximum, -math.inf),
}
_LISTS = frozenset({
    "base_values", "falsenodeids", "featureids", "hitrates", "ids", "missing_value_tracks_true",
    "modes", "nodeids", "treeids", "truenodeids", "values", "weights",
})  # fmt: skip


@dataclass(frozen=True)
class Votes:
    """What the leaves give: a weight, at a leaf and for a target. Leaves are the first nodes."""

    leaves: Array
    targets: Array
    weights: Array
    leaf_count: int
    target_count: int

    def total(self, reached: Value, aggregate: str, weights: Array | None = None) -> Value:
        """A target for which none of the reached leaves votes gets 0."""
        reduce, combine, nothing = choose(_AGGREGATES, aggregate, "aggregate_function")
        check_folded_size(4 * self.leaf_count * self.target_count, "its table of leaves")
        table = np.full((self.leaf_count, self.target_count), nothing)
        combine.at(table, (self.leaves, self.targets), self.weights if weights is None else weights)
        y: Value = reduce(ops.gather(ops.constant(table, float32), reached), axes=[1])
        return ops.where(ops.is_infinite(y), y.scalar(0), y) if nothing else y

    @property
    def are_complete(self) -> bool:
        """Whether every leaf votes for every target."""
        pairs = np.unique(self.leaves * self.target_count + self.targets)
        return len(pairs) == self.leaf_count * self.target_count

    def where_voted(self, reached: Value, scores: Value, otherwise: float) -> Value:
        if self.are_complete:
            return scores
        voted = ops.greater(self.total(reached, "SUM", np.ones(1)), scores.scalar(0))
        return ops.where(voted, scores, scores.scalar(otherwise))


def _children(taken: Array, tracks_true: Array, if_true: Array, if_false: Array) -> Array:
    taken = taken.astype(bool)
    taken[: len(tracks_true), -1] |= tracks_true.astype(bool)
    return np.where(taken, if_true[:, None], if_false[:, None])


def _walk(x: Value, forest: trees.Forest) -> Value:
    check_steps(forest.depth)
    return trees.leaves(rows(x, x.dtype.full_float), forest)


def _ensemble(x: Value, count: int, attributes: Mapping[str, Any]) -> tuple[Value, Votes, Array]:
    """The leaves that x reaches, their votes, and the base values, from the attributes' lists."""
    nodes: dict[str, Array] = {"missing_value_tracks_true": np.empty(0)}
    votes: dict[str, Array] = {"base_values": np.empty(0)}
    for name, given in attributes.items():
        key = name.removesuffix("_as_tensor")
        key = key.removeprefix("nodes_").removeprefix("class_").removeprefix("target_")
        if key not in _LISTS:
            raise Unsupported(f"the attribute {name!r} is not supported")
        (nodes if name.startswith("nodes_") else votes)[key] = listed(given)
    is_leaf = nodes["modes"] == "LEAF"
    order = np.argsort(~is_leaf, kind="stable")
    own = np.argsort(order)
    names = zip(nodes["treeids"].tolist(), nodes["nodeids"].tolist(), strict=True)
    numbers = dict(zip(names, own.tolist(), strict=True))

    def numbered(tree_ids: Array, node_ids: Array) -> Array:
        pairs = zip(tree_ids.tolist(), node_ids.tolist(), strict=True)
        return np.array([numbers[pair] for pair in pairs], np.int64)

    if_true, if_false = (
        numbered(nodes["treeids"], np.where(is_leaf, nodes["nodeids"], nodes[side]))
        for side in ("truenodeids", "falsenodeids")
    )
    taken = np.array([choose(_BRANCHES, mode, "mode") for mode in nodes["modes"].tolist()])
    children = _children(taken, nodes["missing_value_tracks_true"], if_true, if_false)
    roots = own[np.unique(nodes["treeids"], return_index=True)[1]]
    features = np.where(is_leaf, 0, nodes["featureids"])
    forest = trees.Forest(roots, features[order], nodes["values"][order], children[order])
    voters = numbered(votes["treeids"], votes["nodeids"])
    cast = Votes(voters, votes["ids"], votes["weights"], int(is_leaf.sum()), count)
    return _walk(x, forest), cast, votes["base_values"]


def _plus(scores: Value, base: Array) -> Value:
    return scores + ops.constant(base, float32) if base.size else scores


@handles("ai.onnx.ml.TreeEnsembleRegressor")
def regressor(
    x: Value,
    *,
    n_targets: int,
    aggregate_function: str = "SUM",
    post_transform: str = "NONE",
    **attributes: Any,
) -> Typed:
    reached, votes, base = _ensemble(x, n_targets, attributes)
    scores = _plus(votes.total(reached, aggregate_function), base)
    scores = votes.where_voted(reached, scores, 0) if base.size and n_targets > 1 else scores
    return floats(transformed(scores, post_transform))


@handles("ai.onnx.ml.TreeEnsembleClassifier", note="integer labels, or only the scores")
def classifier(
    x: Value,
    *,
    context: Context,
    classlabels_int64s: Ints = (),
    classlabels_strings: Sequence[str] = (),
    post_transform: str = "NONE",
    **attributes: Any,
) -> tuple[Typed | None, Typed]:
    labels = classlabels_strings or classlabels_int64s
    reached, votes, base = _ensemble(x, len(labels), attributes)
    scores = votes.total(reached, "SUM")
    if len(labels) > 2:
        scores = _plus(scores, base)
        # A class for which no leaf has voted cannot win, even against negative scores.
        ranked = scores if base.size else votes.where_voted(reached, scores, -math.inf)
        winner = ops.arg_max(ranked, 1)
    elif len(labels) == 2 and not votes.targets.any() and base.size < 2:
        score, is_margin = _plus(shapes.narrow(scores, 1, 0, 1), base), (votes.weights < 0).any()
        winner = ops.greater(shapes.flatten(score), score.scalar(0 if is_margin else 0.5))
        both = of_both_classes(score, post_transform, bool(is_margin))
        return classified(winner, labels, both, context)
    elif len(labels) == 2 and votes.are_complete and not base.size:
        winner = ops.greater(shapes.select(scores, 1, 1), scores.scalar(0))
        labels = classlabels_strings or (0, 1)
    else:
        raise Unsupported(
            "runtimes disagree about two classes with these votes and base values",
            "Export with one score for each leaf, and at most one base value.",
        )
    return classified(winner, labels, transformed(scores, post_transform), context)


@handles("ai.onnx.ml.TreeEnsemble")
def ensemble(
    x: Value,
    *,
    leaf_targetids: Ints,
    leaf_weights: Any,
    n_targets: int,
    nodes_falseleafs: Ints,
    nodes_falsenodeids: Ints,
    nodes_featureids: Ints,
    nodes_modes: Any,
    nodes_splits: Any,
    nodes_trueleafs: Ints,
    nodes_truenodeids: Ints,
    tree_roots: Ints,
    aggregate_function: int = 1,
    membership_values: Any = (),
    nodes_hitrates: Any = None,
    nodes_missing_value_tracks_true: Ints = (),
    post_transform: int = 0,
) -> Value:
    if post_transform in (1, 2):
        raise Unsupported(
            "the specification and ONNX Runtime number SOFTMAX and LOGISTIC the other way round",
            "Export for ai.onnx.ml version 3, or with the transform as a node of its own.",
        )
    count = len(leaf_targetids)
    members = listed(membership_values)
    sets = iter(np.split(members, np.flatnonzero(np.isnan(members)) + 1))
    # Each node is (feature, threshold, kind of branch, where NaN goes, if true, if false).
    nodes: list[tuple[Any, ...]] = [(0, 0, 0, 0, leaf, leaf) for leaf in range(count)]
    extra: list[tuple[Any, ...]] = []
    for i, (mode, split) in enumerate(zip(listed(nodes_modes), listed(nodes_splits), strict=True)):
        if_true = nodes_truenodeids[i] + (0 if nodes_trueleafs[i] else count)
        if_false = nodes_falsenodeids[i] + (0 if nodes_falseleafs[i] else count)
        tracks = nodes_missing_value_tracks_true[i] if nodes_missing_value_tracks_true else 0
        if mode == _MEMBER:  # a chain of tests for equality
            mode, (split, *others, _) = _EQUAL, next(sets)
            for member in others:
                extra.append((nodes_featureids[i], member, mode, tracks, if_true, if_false))
                if_false = count + len(nodes_featureids) + len(extra) - 1
        nodes.append((nodes_featureids[i], split, mode, tracks, if_true, if_false))
    features, thresholds, modes, *ways = map(np.array, zip(*nodes, *extra, strict=True))
    require(modes.max() < _MEMBER, "it has an unknown kind of branch")
    children = _children(np.array([*_BRANCHES.values()])[modes], *ways)
    reached = _walk(x, trees.Forest(np.add(tree_roots, count), features, thresholds, children))
    votes = Votes(
        np.arange(count), np.array(leaf_targetids), listed(leaf_weights), count, n_targets
    )
    scores = votes.total(reached, [*_AGGREGATES][aggregate_function])
    return shapes.cast(transformed(scores, [*TRANSFORMS][post_transform]), x.dtype)
