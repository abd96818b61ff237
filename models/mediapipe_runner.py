"""Runs a .tflite file with one input in MediaPipe's own runtime, which has its custom operators.

A script: MediaPipe needs an older NumPy and protobuf than the rest, and so its own process.
Its arguments are the model, the number of outputs, and the .npy and .npz files to read and write.
"""

import sys
from functools import partial
from importlib import import_module

import numpy as np

_GRAPH = """
input_stream: "x"
node { calculator: "TfLiteCustomOpResolverCalculator" output_side_packet: "OP_RESOLVER:ops" }
node {
  calculator: "TensorConverterCalculator" input_stream: "MATRIX:x" output_stream: "TENSORS:fed"
}
node {
  calculator: "InferenceCalculator" input_side_packet: "OP_RESOLVER:ops"
  input_stream: "TENSORS:fed" output_stream: "TENSORS:all"
  options {
    [mediapipe.InferenceCalculatorOptions.ext] { model_path: "PATH" delegate { tflite {} } }
  }
}
"""
_SPLIT = """
node {
  calculator: "SplitTensorVectorCalculator" input_stream: "all" STREAMS
  options { [mediapipe.SplitVectorCalculatorOptions.ext] { RANGES } }
}
"""
_OUTPUT = """
node {
  calculator: "TensorsToFloatsCalculator"
  input_stream: "TENSORS:tensor_INDEX" output_stream: "FLOATS:y_INDEX"
}
"""


def main(model: str, count: str, input_file: str, output_file: str) -> None:
    runtime = import_module("mediapipe.python._framework_bindings")
    indices = range(int(count))
    streams = " ".join(f'output_stream: "tensor_{index}"' for index in indices)
    ranges = " ".join(f"ranges {{ begin: {index} end: {index + 1} }}" for index in indices)
    config = _GRAPH.replace("PATH", model)
    config += _SPLIT.replace("STREAMS", streams).replace("RANGES", ranges)
    config += "".join(_OUTPUT.replace("INDEX", str(index)) for index in indices)
    graph = runtime.calculator_graph.CalculatorGraph(graph_config=config)
    outputs = {}

    def keep(index: int, stream: str, packet: object) -> None:
        outputs[index] = np.array(runtime._packet_getter.get_float_list(packet), np.float32)

    for index in indices:
        graph.observe_output_stream(f"y_{index}", partial(keep, index))
    graph.start_run()
    packet = runtime._packet_creator.create_matrix(np.load(input_file).reshape(-1, 1))
    graph.add_packet_to_input_stream("x", packet.at(0))
    graph.close()
    np.savez(output_file, *(outputs[index] for index in indices))


if __name__ == "__main__":
    main(*sys.argv[1:])
