"""Framework mathematics in IR operators, written once for every importer."""
