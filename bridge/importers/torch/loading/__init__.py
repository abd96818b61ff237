"""Opens a source, as a module with its inputs or as an exported program."""
