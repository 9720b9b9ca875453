"""Kobie Quest, by Kerfluffle."""
