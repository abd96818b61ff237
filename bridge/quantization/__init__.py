"""Post-training quantization of weights and activations, and half precision."""
