"""Decides who sits where, with which character and story."""
