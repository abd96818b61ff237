"""`--kv-cache` for transformers models."""
