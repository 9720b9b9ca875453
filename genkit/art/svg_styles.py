"""What each element of an SVG file says of its own look, and the flat colours that stand for it."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Any
from xml.etree.ElementTree import Element

from genkit.art.shapes import mix
from genkit.core.errors import GenkitError

MOST_MATCHES = 2_000_000
"""Style rules times elements."""
_REFERENCE = re.compile(r"""(?:url\(\s*["']?)?#([^"')\s]+)""")


def tag_of(element: Element) -> str:
    """Elements of other namespaces, such as an editor's notes, keep their prefix."""
    return element.tag.removeprefix("{http://www.w3.org/2000/svg}")


def fraction(text: str) -> float:
    if text == "inherit":
        return 1
    value = float(text[:-1]) / 100 if text.endswith("%") else float(text)
    return min(1, max(0, value))


@lru_cache(maxsize=1024)
def _flat_color(text: str) -> tuple[str, float]:
    from tinycss2.color4 import parse_color

    color = parse_color("black" if text.lower() == "currentcolor" else text)
    if color is None or color.space not in ("srgb", "hsl", "hwb"):
        raise GenkitError(f"it has the colour {text[:40]!r}. Write it in the form #rrggbb")
    channels = [round(255 * min(1, max(0, value))) for value in color.to("srgb").coordinates]
    return f"#{bytes(channels).hex()}", color.alpha


class Styles:
    def __init__(self, root: Element) -> None:
        elements = list(root.iter())
        self._by_id = {element.get("id"): element for element in reversed(elements)}
        self._means: dict[Element, tuple[str, float] | None] = {}
        self.values = {element: dict(element.attrib) for element in elements}
        """Each element's attributes, overruled by style sheets and then by its `style`."""
        if sheets := [element.text or "" for element in elements if tag_of(element) == "style"]:
            self._apply_sheets(root, "\n".join(sheets))
        for element in elements:
            if style := element.get("style"):
                self.values[element].update(_declarations(style))

    def target(self, reference: str) -> Element | None:
        """What `#id` or `url(#id)` names. Nothing outside the file is ever looked for."""
        found = _REFERENCE.match(reference.strip())
        if found is None and reference not in ("", "none"):
            raise GenkitError(
                f"it refers to {reference[:60]!r}, outside itself. Paste that part in"
            )
        return self._by_id.get(found[1]) if found else None

    def linked(self, element: Element) -> Element | None:
        old_style = element.get("{http://www.w3.org/1999/xlink}href", "")
        return self.target(element.get("href", old_style))

    def color(self, paint: str) -> tuple[str, float] | None:
        """`#rrggbb` or `current`, and how opaque it is. A gradient gives its mean colour."""
        if paint.lower() in ("none", "transparent", ""):
            return None
        if paint.lower() == "currentcolor":
            return "current", 1
        if not paint.startswith("url("):
            return _flat_color(paint)
        server = self.target(paint)
        if server is None:
            return None
        if tag_of(server) == "pattern":
            raise GenkitError("it has a pattern fill, which cannot be drawn. Use a flat colour")
        if server not in self._means:
            self._means[server] = self._mean(server)
        return self._means[server]

    def _mean(self, gradient: Element) -> tuple[str, float] | None:
        for _ in range(8):  # Inkscape keeps the stops in a second gradient.
            if len(gradient) == 0 and (linked := self.linked(gradient)) is not None:
                gradient = linked
        stops = []
        for values in (self.values[stop] for stop in gradient if tag_of(stop) == "stop"):
            color, opacity = _flat_color(values.get("stop-color", "black"))
            opacity *= fraction(values.get("stop-opacity", "1"))
            stops.append((fraction(values.get("offset", "0")), color, opacity))
        if not stops:
            return None
        mean, total = stops[0][1], 0.0
        for before, after in pairwise([(0, *stops[0][1:]), *stops, (1, *stops[-1][1:])]):
            for _, hexadecimal, opacity in (before, after):
                if weight := max(0, after[0] - before[0]) / 2 * opacity:
                    total += weight
                    mean = mix(mean, hexadecimal, weight / total)
        return mean, min(1, total)

    def _apply_sheets(self, root: Element, text: str) -> None:
        import cssselect2
        import tinycss2

        rules = tinycss2.parse_stylesheet(text, skip_comments=True, skip_whitespace=True)
        matcher = cssselect2.Matcher()
        add: Callable[[Any, Mapping[str, str]], None] = matcher.add_selector
        count = 0
        for rule in (rule for rule in rules if rule.type == "qualified-rule"):
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except cssselect2.SelectorError:
                continue  # CSS drops a rule that it does not understand.
            declared = _declarations(rule.content)
            for selector in selectors:
                add(selector, declared)
                count += 1
        if count * len(self.values) > MOST_MATCHES:
            raise GenkitError("its style sheet is too long. Save it as plain SVG, or as a PNG")
        for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
            for *_, declared in matcher.match(wrapper):
                self.values[wrapper.etree_element].update(declared)


def _declarations(source: str | Iterable[object]) -> dict[str, str]:
    import tinycss2

    return {
        found.lower_name: tinycss2.serialize(found.value).strip()
        for found in tinycss2.parse_blocks_contents(source, skip_comments=True)
        if found.type == "declaration"
    }
