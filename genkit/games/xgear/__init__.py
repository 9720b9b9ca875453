"""xGear Quest (Fantasy Citystate)."""
