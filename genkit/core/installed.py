"""Where the templates, samples and fonts that come with genkit are installed."""

from importlib.resources import files
from pathlib import Path

TEMPLATES = Path(str(files("genkit.templates")))
SAMPLES = TEMPLATES / "samples"
FONTS = Path(str(files("genkit.fonts")))
