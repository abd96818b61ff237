"""Exporters write each IR operator in one file format. Workarounds belong to `legalize`."""
