"""Where a converted model's time goes, on its real runtime."""
