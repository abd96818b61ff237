"""Importers translate a framework's conventions into the IR. They never see a target."""
