"""`with_typst SOURCE OUTPUT`, run in the folder of inputs."""

import sys

import typst

if __name__ == "__main__":
    source, output = sys.argv[1:]
    # genkit searches no system fonts and writes no tags, so Typst is spared both.
    fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=["."])
    typst.compile(source, output, font_paths=fonts, pdf_tags=False)
