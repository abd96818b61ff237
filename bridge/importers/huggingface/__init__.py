"""All that is known of Hugging Face: the Hub, repositories, transformers models and their tasks."""
