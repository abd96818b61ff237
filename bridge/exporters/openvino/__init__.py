"""Writes a model as OpenVINO IR: an .xml file, and its weights in a .bin file beside it."""

from bridge.exporters.openvino.files import read_metadata, sidecars, write

__all__ = ["read_metadata", "sidecars", "write"]
