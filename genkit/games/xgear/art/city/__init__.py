"""A walled district, with a landmark and a name for each of an adventure's spots."""
