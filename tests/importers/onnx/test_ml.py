"""ai.onnx.ml against ONNX Runtime: scikit-learn's exports, and what other exporters write."""

import itertools

import numpy as np
import pytest
from onnx import helper, numpy_helper

import bridge
from bridge.errors import UnsupportedModelError
from bridge.ir import evaluate
from tests.harness import TARGETS, convert_and_run
from tests.importers.onnx.building import assert_same, build, f32, i64, imported, normal
from tests.suites.pitfalls import expected

X = normal(80, 4)
SIGNAL = X[:, 0] * X[:, 1] + X[:, 2]
TRUTHS = {
    "value": SIGNAL,
    "values": np.stack([SIGNAL, X[:, 3]], 1),
    "two": np.where(SIGNAL > 0, 9, 4),
    "three": np.digitize(SIGNAL, [-0.5, 0.5]) * 3 - 1,
}
ESTIMATORS = {
    "linear_model.Ridge": ("value", "values"),
    "linear_model.LogisticRegression": ("two", "three"),
    "svm.SVC": ("two", "three"),
    "svm.SVR": ("value",),
    "tree.DecisionTreeClassifier": ("two", "three"),
    "ensemble.RandomForestRegressor": ("value", "values"),
    "ensemble.RandomForestClassifier": ("two", "three"),
    "ensemble.GradientBoostingRegressor": ("value",),
    "ensemble.GradientBoostingClassifier": ("two", "three"),
    "neural_network.MLPClassifier": ("three",),
}


def exported(estimator, truth, zipmap=False):
    package, name = estimator.split(".")
    sklearn, skl2onnx = pytest.importorskip("sklearn"), pytest.importorskip("skl2onnx")
    model = getattr(getattr(sklearn, package), name)()
    settings = {"n_estimators": 6, "random_state": 0}
    model.set_params(**{k: v for k, v in settings.items() if k in model.get_params()})
    steps = sklearn.impute.SimpleImputer(), sklearn.preprocessing.StandardScaler(), model
    pipeline = sklearn.pipeline.make_pipeline(*steps).fit(X, TRUTHS[truth])
    has_map = sklearn.base.is_classifier(model)
    return skl2onnx.to_onnx(
        pipeline, X, options={id(model): {"zipmap": zipmap}} if has_map else None
    )


def fresh_rows():
    x = normal(40, 4, seed=1)
    x[::7, 2] = np.nan
    return {"X": x}


@pytest.mark.filterwarnings("ignore:Stochastic Optimizer", "ignore::FutureWarning")
@pytest.mark.parametrize(
    "target", [pytest.param(x, marks=[pytest.mark.long] * (x != "onnxruntime")) for x in TARGETS]
)
@pytest.mark.parametrize(("name", "truth"), [(k, v) for k, vs in ESTIMATORS.items() for v in vs])
def test_scikit_learn(name, truth, target):
    model, feeds = exported(name, truth), fresh_rows()
    assert_same(convert_and_run(model, feeds, target), expected(model, feeds))


def test_the_advice_for_dictionaries_of_scores_works():
    model, feeds = exported("linear_model.LogisticRegression", "three", zipmap=True), fresh_rows()
    with pytest.raises(UnsupportedModelError, match="Name its input in --outputs"):
        bridge.load(model)
    [found] = convert_and_run(model, feeds, "onnxruntime", outputs=["probabilities"]).values()
    wanted = [list(row.values()) for row in expected(model, feeds)[1]]
    np.testing.assert_allclose(found, wanted, 1e-4, 1e-5)


def check(op, x, outputs="y", ml_opset=3, **attributes):
    model = build("", {"x": x}, outputs=outputs, ml_opset=ml_opset)
    node = helper.make_node(op, ["x"], outputs.split(","), domain="ai.onnx.ml", **attributes)
    model.graph.node.append(node)
    assert_same(evaluate(imported(model).graph, {"x": x}), expected(model, {"x": x}))


@pytest.mark.parametrize("norm", ["MAX", "L1", "L2"])
def test_normalizer(norm):
    check("Normalizer", f32([1, -3, 2], [0, 0, 0], [-1, -2, -4]), norm=norm)


def test_features():
    check("Binarizer", X, threshold=0.25)
    check("Scaler", i64([1, 2], [3, 4]), offset=[0.5], scale=[3.0])
    check("Imputer", i64([1, 2], [2, 4]), imputed_value_int64s=[7, 8], replaced_value_int64=2)
    check("FeatureVectorizer", X, inputdimensions=[6])
    check("FeatureVectorizer", X, inputdimensions=[3])
    check("OneHotEncoder", f32([1.5, 4], [9, -2]), cats_int64s=[4, 1, -2])
    check("LabelEncoder", i64(3, 8, -1), keys_int64s=[8, 3, 5], values_floats=[0.5, 1.5, 2.5])
    keys = [2.5, np.nan, -1.0]
    for version in (3, 4):
        x = f32(np.nan, 2.5, 0)
        check("LabelEncoder", x, ml_opset=version, keys_floats=keys, values_int64s=[1, 2, 3])


TRANSFORMS = ["NONE", "LOGISTIC", "SOFTMAX", "SOFTMAX_ZERO"]


@pytest.mark.parametrize("transform", TRANSFORMS)
@pytest.mark.parametrize("count", [1, 3])
def test_linear_models(count, transform):
    model = {"coefficients": normal(4 * count), "intercepts": normal(count)}
    check("LinearRegressor", X, targets=count, post_transform=transform, **model)
    labels = [7, 3, 5][: max(count, 2)]
    check("LinearClassifier", X, "y,z", classlabels_ints=labels, post_transform=transform, **model)


def test_probit():
    x = np.linspace(0.05, 0.45, 8, dtype=np.float32).reshape(-1, 1)
    check("LinearRegressor", x, coefficients=[1.0], intercepts=[0.0], post_transform="PROBIT")


@pytest.mark.parametrize("kernel", ["LINEAR", "POLY", "RBF", "SIGMOID"])
def test_kernels(kernel):
    model = {"support_vectors": normal(12), "coefficients": normal(3), "rho": [0.1]}
    model |= {"kernel_type": kernel, "kernel_params": [0.3, 0.5, 3.0]}
    check("SVMRegressor", X, n_supports=3, **model)
    check("SVMRegressor", X, n_supports=3, one_class=1, **model)
    for transform in ("NONE", "LOGISTIC"):
        classes = {"vectors_per_class": [1, 2], "classlabels_ints": [4, 2]}
        check("SVMClassifier", X, "y,z", post_transform=transform, **classes, **model)


MODES = ["BRANCH_LEQ", "BRANCH_LT", "BRANCH_GTE", "BRANCH_GT", "BRANCH_EQ", "BRANCH_NEQ"]
# Every outcome of a comparison with 0, in both features.
OUTCOMES = f32(*itertools.product([-1, 0, 1, np.nan], repeat=2))


def forest(prefix, targets, weights):
    """A tree for each kind of branch: a root, a leaf, another branch, and its two leaves."""
    return {
        "nodes_treeids": np.repeat(range(6), 5),
        "nodes_nodeids": [0, 1, 2, 3, 4] * 6,
        "nodes_modes": [m for mode in MODES for m in (mode, "LEAF", mode, "LEAF", "LEAF")],
        "nodes_featureids": [0, 0, 1, 0, 0] * 6,
        "nodes_values": [0.0] * 30,
        "nodes_truenodeids": [1, 0, 3, 0, 0] * 6,
        "nodes_falsenodeids": [2, 0, 4, 0, 0] * 6,
        "nodes_missing_value_tracks_true": [0, 0, 1, 0, 0] * 6,
        f"{prefix}_treeids": np.repeat(range(6), 3),
        f"{prefix}_nodeids": [1, 3, 4] * 6,
        f"{prefix}_ids": np.resize(targets, 18),
        f"{prefix}_weights": weights,
    }


@pytest.mark.parametrize("aggregate", ["SUM", "AVERAGE", "MIN", "MAX"])
@pytest.mark.parametrize("count", [1, 7])
def test_tree_regressor(count, aggregate):
    model = forest("target", range(count), normal(18)) | {"base_values": normal(count)}
    check("TreeEnsembleRegressor", OUTCOMES, n_targets=count, aggregate_function=aggregate, **model)


@pytest.mark.parametrize("transform", TRANSFORMS)
@pytest.mark.parametrize("bases", [{}, {"base_values": [0.05]}], ids=len)
@pytest.mark.parametrize("signed", [False, True])
def test_tree_classifier_of_two(signed, bases, transform):
    model = forest("class", [0], normal(18) if signed else np.abs(normal(18)) / 9) | bases
    labels = {"classlabels_int64s": [5, 8], "post_transform": transform}
    check("TreeEnsembleClassifier", OUTCOMES, "y,z", **labels, **model)


def test_leaves_that_vote_for_both_of_two_classes():
    first, second = forest("class", [0], -normal(18)), forest("class", [1], normal(18))
    model = first | {k: np.append(first[k], second[k]) for k in first if k.startswith("class")}
    model |= {"classlabels_int64s": [0, 1], "post_transform": "LOGISTIC"}
    check("TreeEnsembleClassifier", OUTCOMES, "y,z", **model)
    with pytest.raises(UnsupportedModelError, match="runtimes disagree"):
        check("TreeEnsembleClassifier", OUTCOMES, "y,z", base_values=[0.1, 0.2], **model)


@pytest.mark.parametrize("transform", TRANSFORMS)
def test_a_class_without_votes_does_not_win(transform):
    model = forest("class", range(7), -np.abs(normal(18)))
    labels = {"classlabels_int64s": range(7, 0, -1), "post_transform": transform}
    check("TreeEnsembleClassifier", OUTCOMES, "y,z", **labels, **model)


@pytest.mark.parametrize("aggregate", range(4))
def test_tree_ensemble_with_sets(aggregate):
    tensor = numpy_helper.from_array
    check(
        "TreeEnsemble", OUTCOMES, ml_opset=5, n_targets=2, aggregate_function=aggregate,
        tree_roots=[0, 2], nodes_modes=tensor(np.uint8([6, 1, 6])), nodes_featureids=[0, 1, 1],
        nodes_splits=tensor(f32(0, 0, 0)), membership_values=tensor(f32(1, -1, np.nan, 0, np.nan)),
        nodes_truenodeids=[1, 0, 3], nodes_trueleafs=[0, 1, 1], nodes_falsenodeids=[2, 1, 4],
        nodes_falseleafs=[1, 1, 1], nodes_missing_value_tracks_true=[1, 0, 0],
        leaf_targetids=[0, 1, 0, 1, 0], leaf_weights=tensor(normal(5)),
    )  # fmt: skip
