"""Exporters spell each IR operator in one file format. They never rewrite."""
