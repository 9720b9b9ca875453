"""The front in a browser. It builds the same requests as the command line, and shows them."""
