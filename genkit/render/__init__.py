"""From templates to PDF pages. Knows no game, and is the only importer of ReportLab."""
