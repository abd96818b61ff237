"""Convert ONNX, PyTorch and TensorFlow models for WebNN, ONNX Runtime and OpenVINO."""

from bridge.errors import BridgeError

__all__ = ["BridgeError"]
