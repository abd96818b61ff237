"""Dynamic shapes: symbolic dimensions, their ranges, and those that the data decides."""
