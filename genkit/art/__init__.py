"""Vector art as plain data."""
