"""Reads the wheels of new releases and writes their entries. See docs/catalog-updates.md."""
