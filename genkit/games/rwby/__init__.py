"""Champion Quest, a version of the Unofficial RWBY RPG by Andrew Diederich."""
