"""One module for each kind of command: its request, and its options."""
