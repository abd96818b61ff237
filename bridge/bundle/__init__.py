"""What the writer and the reader of a bundle share."""
