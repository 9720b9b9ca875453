"""Draws pages on ReportLab's canvas, and as PNG."""
