"""Reads sign-up lists, as organisers really have them."""
