"""Turns a module into a program with torch.export, and finds what it changes in itself."""
