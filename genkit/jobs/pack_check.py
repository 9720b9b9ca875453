"""Tries a pack on every table and document."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from jinja2 import nodes

from genkit import games
from genkit.core.errors import GenkitError, suggest
from genkit.core.fonts import load_font
from genkit.core.installed import TEMPLATES
from genkit.core.print_options import Execution, PrintOptions
from genkit.inputs.pack_changes import changed_rules, read_table
from genkit.inputs.packs import PICTURE_ENDINGS, GameChanges, Pack, ThemeChanges
from genkit.jobs.batch import Generated
from genkit.jobs.kit import make_kit
from genkit.jobs.orders import plain_order
from genkit.jobs.own_deck import sample_deck_job
from genkit.jobs.rendering import print_job
from genkit.jobs.samples import sample_jobs
from genkit.layout.boxes import FLEXIBLE, PLAIN
from genkit.layout.leaves import BitmapFigure
from genkit.layout.picture_files import PictureFiles
from genkit.layout.templates import Templates, template_source
from genkit.layout.theme import TypeOptions
from genkit.layout.theme_files import load_theme
from genkit.layout.typesetter import blamed_on

T = TypeVar("T")
_SEED, _TRIED = "pack-check", 800
_PLAIN_CARD = "shared/card.xml"
"""Only packs extend it."""


def pack_problems(folder: Path) -> list[str]:
    try:
        pack = Pack(folder, games.KEYS)
    except GenkitError as error:
        return [str(error)]
    return _Check(pack).run()


def _inherited_blocks(pack: Pack, engine: Templates, tree: nodes.Template) -> list[str] | None:
    """The blocks that a template may fill, or None if it extends no template by name."""
    blocks: list[str] = []
    seen: set[str] = set()
    while (link := tree.find(nodes.Extends)) and isinstance(link.template, nodes.Const):
        name = str(link.template.value)
        if name in seen or (source := template_source(name, [pack])) is None:
            return None  # Printing it reports that.
        seen.add(name)
        tree = engine.parse(source)
        blocks += [block.name for block in tree.find_all(nodes.Block)]
    return blocks if seen else None


class _Check:
    """Goes on after a fault, so that one run reports as many as it can."""

    def __init__(self, pack: Pack) -> None:
        self.pack, self.problems = pack, list[str]()
        root = pack.folder / "templates"
        self.templates = {
            path.relative_to(root).as_posix(): path
            for path in sorted(root.rglob("*") if not root.is_symlink() else ())
            if not path.is_dir()
            and not path.name.startswith(".")
            and path.suffix.lower() not in PICTURE_ENDINGS
        }

    def run(self) -> list[str]:
        self._check_files()
        for folder in ("shared", *games.KEYS):
            self._attempt(load_theme, folder, [self.pack], TypeOptions())
        can_print = not self.problems
        self._check_templates()
        for key in games.KEYS:
            self._check_game(key, can_print)
        if can_print and self._restyles("shared"):
            self._attempt(self._print_own_cards)
        return list(dict.fromkeys(self.problems))

    def _attempt(self, step: Callable[..., T], *arguments: object) -> T | None:
        try:
            return step(*arguments)
        except GenkitError as error:
            self.problems += str(error).splitlines()
            return None

    def _check_files(self) -> None:
        """Fonts and the logo, which a page loads only when it has a use for them."""
        loads: dict[str, Callable[[], object]] = {
            key: partial(load_font, str(path)) for key, path in self.pack.fonts.items()
        }
        if (logo := self.pack.logo) and logo.suffix.lower() == ".svg":
            loads["logo"] = partial(PictureFiles("shared", ()).drawing, logo)
        elif logo:
            loads["logo"] = partial(BitmapFigure, PLAIN, FLEXIBLE, logo)
        for key, load in loads.items():
            try:
                load()
            except GenkitError as error:
                self.problems.append(f"{self.pack.manifest}: {key}: {error}")

    def _check_templates(self) -> None:
        paths = sorted(TEMPLATES.rglob("*.xml"))
        ours = [path.relative_to(TEMPLATES).as_posix() for path in paths]
        engine = Templates([self.pack], {}, str)

        def compiled(name: str) -> str:
            source = self.pack.read(f"templates/{name}")
            with blamed_on(str(self.templates[name])):
                engine.get_template(name)
                tree = engine.parse(source)
                offered = _inherited_blocks(self.pack, engine, tree)
            for block in tree.body if offered is not None else ():
                if isinstance(block, nodes.Block) and block.name not in (offered or ()):
                    hint = suggest(block.name, offered or ()) or " Replace the whole template."
                    self.problems.append(
                        f"{self.templates[name]}, line {block.lineno}: "
                        f"the template that it extends has no block {block.name!r}.{hint}"
                    )
            return source

        sources = {n: self._attempt(compiled, n) for n in self.templates if n.endswith(".xml")}
        for name, path in self.templates.items():
            is_used = any(name in (text or "") for other, text in sources.items() if other != name)
            if name not in ours and not is_used:
                hint = suggest(name, ours) or " Take it out."
                self.problems.append(f"{path}: replaces no template, and none uses it.{hint}")
            elif name == _PLAIN_CARD and not is_used:
                self.problems.append(
                    f"{path}: changes none of our cards. Extend a game's own card.xml instead, "
                    "such as kobie/card.xml."
                )

    def _check_game(self, key: str, can_print: bool) -> None:
        kind = games.game_class(key)
        names = [table.name for table in kind.tables]
        for path in self.pack.folder.iterdir():
            if path.suffix in (".txt", ".toml") and path.name.split(".")[0].lower() in names:
                self.problems.append(f"{path}: would be ignored. Move it into the folder {key}.")
        before = len(self.problems)
        self._attempt(changed_rules, kind.rules_type, key, [self.pack])
        if (found := self._attempt(self.pack.table_files, key, names)) is not None:
            for table in kind.tables:
                self._attempt(read_table, table, kind.source(table), {self.pack: found})
        is_changed = found or self.pack.changes(key) != GameChanges() or self._restyles(key)
        if can_print and is_changed and len(self.problems) == before:
            self._attempt(self._print_everything, kind([self.pack]))

    def _restyles(self, key: str) -> bool:
        has_theme = any(getattr(self.pack.theme, name) for name in ThemeChanges.__struct_fields__)
        has_templates = any(name.startswith((f"{key}/", "shared/")) for name in self.templates)
        return has_theme or has_templates or bool(self.pack.logo)

    def _print_everything(self, game: games.AnyGame) -> None:
        # A gap in a table, such as no name for one team's initial, may stop only a few seeds.
        list(Generated(game.characters, _SEED, _TRIED, game.settings_type(), {}))
        for _, job in sample_jobs(game, _SEED):
            layout = "duplex" if job.document.form == "card" else ""
            self._attempt(print_job, job, PrintOptions(layout=layout), Execution())
        order = plain_order(game, _SEED)
        make_kit(game, order, PrintOptions(), Execution())

    def _print_own_cards(self) -> None:
        print_job(sample_deck_job([self.pack]), PrintOptions(layout="duplex"), Execution())
