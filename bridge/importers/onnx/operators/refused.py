"""Operators that no static graph can express."""

from bridge.importers.onnx.registry import refuses

EXPORT_FOR_INFERENCE = "Export the model in inference mode."

refuses(
    "Compress",
    "ImageDecoder",
    "NonMaxSuppression",
    "NonZero",
    "Unique",
    reason="the shape of its result depends on the data, and WebNN graphs have static shapes",
    advice="Do this step in your own code.",
)
refuses(
    "Bernoulli",
    "Multinomial",
    "RandomNormal",
    "RandomNormalLike",
    "RandomUniform",
    "RandomUniformLike",
    reason="WebNN has no random numbers",
    advice="Draw them in your own code, and pass them in: name this node's output in --inputs.",
)
refuses(
    "RegexFullMatch",
    "StringConcat",
    "StringNormalizer",
    "StringSplit",
    reason="WebNN has no strings",
    advice="Do this step in your own code, and name the tensors that follow it in --inputs.",
)
