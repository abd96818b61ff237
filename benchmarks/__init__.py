"""Speed and memory, as ratios to peers that run in turn on the same machine."""
