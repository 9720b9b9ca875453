"""Prints a seated convention."""
