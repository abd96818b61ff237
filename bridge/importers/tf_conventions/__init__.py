"""The conventions that TensorFlow and TFLite share. Images are channels-last."""
