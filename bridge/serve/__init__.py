"""Serves a bundle and the pages to a browser on this machine."""
