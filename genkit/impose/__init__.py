"""Puts frames on paper: sheets, cards, booklets and tents."""
