"""Operators that a static graph without state cannot hold, and what to do about each."""

from bridge.importers.tensorflow.registry import refuses

refuses(
    "Placeholder",
    reason="it is fed at run time, but is not one of the inputs",
    advice="Add it to the signature. Of lookup tables, only constant numeric ones convert.",
)
refuses(
    "VarHandleOp", "Variable", "VariableV2",
    reason="it is a variable for which the model holds no value",
    advice="Freeze the graph, or convert the SavedModel that it came from.",
)  # fmt: skip
refuses(
    "StatelessRandomGetKeyCounter", "StatelessRandomNormalV2", "StatelessRandomUniformIntV2",
    "StatelessRandomUniformV2",
    reason="its seed asks for TensorFlow's own random numbers",
    advice="Export for inference (training=False), use tf.random.normal, or pass the noise in.",
)  # fmt: skip
refuses(
    "HashTableV2", "MutableDenseHashTableV2", "MutableHashTableV2",
    reason="the table holds strings, is read from a file, or can change",
    advice="Cut the graph after the lookup with --inputs, and do this step in your own code.",
)  # fmt: skip
refuses(
    "DecodeImage", "DecodeJpeg", "DecodePng", "ParseExampleV2", "StaticRegexReplace", "StringLower",
    "StringSplitV2", "StringToHashBucketFast",
    reason="it works on strings",
    advice="Cut the graph after it with --inputs, and do this step in your own code.",
)  # fmt: skip
refuses(
    "EagerPyFunc", "PyFunc", "PyFuncStateless",
    reason="it calls Python code",
    advice="Write this step in TensorFlow's operators.",
)  # fmt: skip
refuses(
    "CudnnRNN", "CudnnRNNV2", "CudnnRNNV3",
    reason="the layer was exported for cuDNN",
    advice="Export it again with use_cudnn=False, or convert the .keras file.",
)  # fmt: skip
refuses(
    "XlaCallModule",
    reason="it holds a StableHLO program, as exports from JAX do",
    advice="Export with Keras's TensorFlow backend, or convert the model to TFLite first.",
)
refuses(
    "_SwitchN",
    reason="it is a tf.switch_case that freezing has lowered to data flow",
    advice="Convert the SavedModel, or freeze with lower_control_flow=False.",
)
