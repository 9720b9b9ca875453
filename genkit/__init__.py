"""Print-ready material for three tabletop games. The Python API is `genkit.api`."""

from genkit.version import VERSION

__version__ = VERSION
