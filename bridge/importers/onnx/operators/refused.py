"""Operators that no static graph can express."""

from bridge.importers.onnx.registry import refuses

EXPORT_FOR_INFERENCE = "Export the model in inference mode."

refuses("ImageDecoder", reason="WebNN decodes no files", advice="Do this step in your own code.")
refuses(
    "RegexFullMatch",
    "StringConcat",
    "StringNormalizer",
    "StringSplit",
    reason="WebNN has no strings",
    advice="Do this step in your own code, and name the tensors that follow it in --inputs.",
)
