"""The mathematics that TensorFlow and TFLite share. Images are channels-last."""
