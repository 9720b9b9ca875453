"""From templates to frames: markup, text and boxes. It knows no game and no PDF."""
