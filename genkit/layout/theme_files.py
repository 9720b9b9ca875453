"""Makes a theme from our `theme.toml` files and what packs change in them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from genkit.core.errors import GenkitError, faults_at, squash, suggest
from genkit.core.fonts import bundled
from genkit.core.lengths import length
from genkit.inputs.decoding import parse_our_toml
from genkit.inputs.packs import SCALES, Pack, ThemeChanges
from genkit.layout.templates import template_source
from genkit.layout.theme import Theme, TypeOptions

Sections = dict[str, dict[str, Any]]
_SECTIONS = ("colors", "fonts", "lighter", "styles", *SCALES)


def load_theme(folder: str, packs: Sequence[Pack], options: TypeOptions) -> Theme:
    """The shared theme, then that of the game's folder, then each pack's changes."""
    sections: Sections = {name: {} for name in _SECTIONS}
    for each in dict.fromkeys(("shared", folder.partition("/")[0], folder)):
        name = f"{each}/theme.toml"
        _merge(sections, parse_our_toml(template_source(name, ()) or "", name))
    sections["fonts"] = {role: bundled(file) for role, file in sections["fonts"].items()}
    for pack in packs:
        for prefix, changes in (("", pack.theme), (f"{folder}.", pack.changes(folder))):
            _apply(sections, pack, prefix, changes)
    return _theme(sections, options)


def _merge(sections: Sections, changes: Mapping[str, Mapping[str, Any]]) -> None:
    for name, entries in changes.items():
        known = sections[name]
        for key, value in entries.items():
            known[key] = known.get(key, {}) | value if name == "styles" else value


def _apply(sections: Sections, pack: Pack, prefix: str, changes: ThemeChanges) -> None:
    def refuse_unknown(what: str, given: Iterable[str], known: Iterable[str]) -> None:
        if unknown := sorted({*given} - {*known}):
            hint = suggest(unknown[0], known) or " See the manual's page on packs."
            raise GenkitError(f"{pack.manifest}: no {what} is called {unknown[0]!r}.{hint}")

    refuse_unknown("colour", changes.colors, sections["colors"])
    refuse_unknown("font", changes.fonts, sections["fonts"])
    # A style of the pack's own is told from a misspelt one of ours by its being used.
    new_styles = changes.styles.keys() - sections["styles"].keys()
    unused = [name for name in new_styles if not pack.templates_mention(name)]
    refuse_unknown("style", unused, sections["styles"])
    fonts = {role: str(pack.file(file)) for role, file in changes.fonts.items()}
    styles = {
        name: {squash(attribute): value for attribute, value in attributes.items()}
        for name, attributes in changes.styles.items()
    }
    _merge(sections, {"colors": changes.colors, "fonts": fonts, "styles": styles})
    for scale in SCALES:
        steps = getattr(changes, scale)
        refuse_unknown(f"step of [{prefix}{scale}]", steps, sections[scale])
        for step, written in steps.items():
            sections[scale][step] = _step(
                written, scale, f"{pack.manifest}: {prefix}{scale}.{step}"
            )
    for name in styles:
        theme, place = _theme(sections, TypeOptions()), f"{pack.manifest}: {prefix}styles.{name}"
        if "style" in styles[name]:
            raise GenkitError(f"{place}: a style cannot name another. Give its attributes.")
        theme.style("", {"style": name}, place)


def _step(written: float | str, scale: str, place: str) -> float:
    least, most = (4, 200) if scale == "sizes" else (0, 400)
    with faults_at(place):
        points = length(str(written), "pt")
    if not least <= points <= most:
        raise GenkitError(f"{place}: expected from {least} to {most} points.")
    return points


def _theme(sections: Sections, options: TypeOptions) -> Theme:
    fonts = sections["fonts"]
    if options.ink_saver:
        lighter = {bundled(old): bundled(new) for old, new in sections["lighter"].items()}
        fonts = {role: lighter.get(path, path) for role, path in fonts.items()}
    return Theme(
        colors=sections["colors"],
        fonts=fonts,
        styles=sections["styles"],
        steps={step: points for scale in SCALES for step, points in sections[scale].items()},
        extra_fonts=options.fonts,
        ink_saver=options.ink_saver,
        large_print=options.large_print,
        fillable=options.fillable,
        floor=options.floor,
    )
