"""Reads what users give us: spreadsheets, JSON, TOML and packs."""
