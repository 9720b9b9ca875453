"""The Jinja2 environment: sandboxed, autoescaping, strict, and with components."""

import re
from collections.abc import Callable, Iterable, Mapping, MutableMapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import CodeType
from typing import Any, cast

from jinja2 import FileSystemBytecodeCache, FunctionLoader, StrictUndefined, Template, nodes
from jinja2.bccache import Bucket
from jinja2.environment import TemplateModule
from jinja2.exceptions import SecurityError, TemplateSyntaxError, UndefinedError
from jinja2.runtime import Context, Macro
from markupsafe import Markup, escape

from genkit.core import dice, words
from genkit.core.errors import GenkitError, suggest
from genkit.core.installed import TEMPLATES
from genkit.inputs.decoding import read_text
from genkit.inputs.packs import Pack
from genkit.layout.components import Components, Memory
from genkit.layout.markup import misspelling
from genkit.layout.sandbox import Sandbox
from genkit.version import VERSION

BUILT_IN = "builtin/"
OWN_TEMPLATE = "own/template.xml"
"""Stands for the file that `--template` names."""
_LONGEST_TEMPLATE = 1_000_000
_START_TAG = re.compile(r"""<([A-Za-z][\w-]*)((?:"[^"<]*"|'[^'<]*'|[^<>"'])*)""")


class _CompiledTemplates(FileSystemBytecodeCache):
    """Compiling takes longer than printing a sheet. A full disk only loses that saving."""

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


_NO_OWNER = object()


class _UnknownName(UndefinedError):
    """A name that a template used. Its message offers the nearest that it could have."""

    def __init__(self, owner: object, name: object, _: str) -> None:
        self.is_variable, self.name = owner is _NO_OWNER, str(name)
        if self.is_variable:
            fault = f"there is no variable {name!r}."
        elif owner is None:
            fault = f"there is no {name!r}, as on a blank sheet. Put it inside an {{% if %}}."
        elif isinstance(name, str):
            fields = map(str, owner if isinstance(owner, Mapping) else dir(owner))
            fault = f"there is no field {name!r}.{_nearest(name, fields)}"
        else:
            fault = f"there is no item {name!r}. The first is item 0."
        super().__init__(fault)


class _Unknown(StrictUndefined):
    """A missing value, whose error is worded only if it is used: `default` meets many."""

    __slots__ = ()

    def __init__(
        self,
        hint: str | None = None,
        obj: object = _NO_OWNER,
        name: str | None = None,
        exc: Any = UndefinedError,
    ) -> None:
        if exc is SecurityError:
            hint = f"a template may not use {name!r}. Take it out."
        elif hint is None:
            exc = partial(_UnknownName, obj, name)
        super().__init__(hint, obj, name, exc)

    def __format__(self, spec: str) -> str:
        return str(self)


class _Page(Template):
    environment: "Templates"

    def make_module(self, vars: Any = None, *more: Any, **named: Any) -> TemplateModule:
        """A file of ours, imported plainly, holds no state that could change a macro's result."""
        module = super().make_module(vars, *more, **named)
        if vars is None and self.filename == self.name:
            macros = (each for each in module.__dict__.values() if type(each) is Macro)
            self.environment.memory.steady.update(macro for macro in macros if not macro.caller)
        return module

    def render(self, *args: Any, **kwargs: Any) -> str:
        self.environment.work_done = 0
        try:
            return super().render(*args, **kwargs)
        except _UnknownName as error:
            if error.is_variable:
                hint = _nearest(error.name, {**self.globals, **dict(*args, **kwargs)})
                error.args = (f"{error}{hint}",)
            raise
        except RecursionError:
            raise GenkitError(
                f"it extends, includes or calls itself. To extend ours, write '{BUILT_IN}' "
                "before the name."
            ) from None


def _nearest(name: str, names: Iterable[str]) -> str:
    public = sorted(each for each in names if not each.startswith("_"))
    return suggest(name, public) or " Check its spelling against the markup manual."


class Templates(Sandbox):
    template_class = _Page

    def __init__(
        self,
        packs: Sequence[Pack],
        values: Mapping[str, object],
        remember: Callable[[str], str],
        own: Path | None = None,
    ) -> None:
        super().__init__(
            loader=FunctionLoader(partial(_located, packs, own=own)),
            autoescape=True,
            undefined=_Unknown,
            extensions=[Components],
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            # The optimiser would settle that a part with no variables is never remembered.
            optimized=False,
        )
        with suppress(OSError, RuntimeError):
            self.bytecode_cache = _CompiledTemplates(pattern=f"genkit-{VERSION}-%s.cache")
        self.memory = Memory(self, remember)
        self.globals.update(values, version=VERSION)
        self.filters.update(
            rich=rich,
            percent=dice.percent,
            article=words.article,
            a=words.with_article,
            counted=words.counted,
            listed=words.listed,
            sentence=words.sentence_case,
        )

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        """Skips a repeated call to one of our components, which costs more than recalling it."""
        if type(function) is not Macro or function not in self.memory.steady:
            return super().call(context, function, *args, **kwargs)
        # No parameter starts with an underscore: such names are Jinja2's own.
        named = {name: value for name, value in kwargs.items() if name[0] != "_"} if kwargs else {}
        key = function, args, *named.items()
        try:
            return self.memory.calls[key]
        except TypeError:  # A list or dict among the arguments.
            return function(*args, **named)
        except KeyError:
            pass
        result = self.memory.calls[key] = cast(Markup, function(*args, **named))
        return result

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dict, which each render copies far faster than Jinja2's chain of them."""
        return {**self.globals, **(d or {})}

    def compile(self, source: str, name: str, filename: str) -> CodeType:  # type: ignore[override]
        """A pack's template is checked for misspellings and metered, and goes by its path."""
        if filename == name:
            return super().compile(source, name, filename)
        tree = self.parse(source, filename, filename)
        self._check_spelling(source, filename)
        for use in tree.find_all(nodes.Filter):
            if use.name not in self.filters:
                fault = f"there is no filter {use.name!r}.{_nearest(use.name, self.filters)}"
                raise TemplateSyntaxError(fault, use.lineno, filename, filename)
        return super().compile(self.metered(tree), filename, filename)

    def _check_spelling(self, source: str, filename: str) -> None:
        """Finds wrong tags and attributes with their lines, even in a branch that seldom runs."""
        unseen = r"(?s)\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}|<!--.*?-->"
        xml = re.sub(unseen, lambda found: "?" + "\n" * found[0].count("\n"), source)
        for tag in _START_TAG.finditer(xml):
            attributes = re.findall(r"""(?<![\w?-])([\w-]+)\s*=\s*(?:"[^"]*"|'[^']*')""", tag[2])
            if not tag[2].startswith("?") and (fault := misspelling(tag[1], attributes)):
                line = xml.count("\n", 0, tag.start()) + 1
                raise TemplateSyntaxError(fault, line, filename, filename)


def _located(
    packs: Sequence[Pack], name: str, own: Path | None = None
) -> tuple[str, str, None] | None:
    """The last pack's template of that name, or ours, with the file name that errors quote."""
    if own and name == OWN_TEMPLATE:
        return read_text(own, _LONGEST_TEMPLATE), str(own), None
    if not re.fullmatch(r"(?:[\w-]+/)+[\w-]+\.(?:xml|toml)", name):
        return None
    for pack in () if name.startswith(BUILT_IN) else reversed(packs):
        if (path := pack.file(f"templates/{name}")).is_file():
            return pack.read(f"templates/{name}"), str(path), None
    ours = TEMPLATES / name.removeprefix(BUILT_IN)
    return (ours.read_text("utf-8"), name, None) if ours.is_file() else None


def template_source(name: str, packs: Sequence[Pack]) -> str | None:
    found = _located(packs, name)
    return found[0] if found else None


def template_place(name: str, packs: Sequence[Pack], own: Path | None = None) -> str:
    """What errors call a template: the path of a pack's, or the name of ours."""
    found = _located(packs, name, own)
    return found[1] if found else name


def advice_on_copies(name: str, packs: Sequence[Pack]) -> str:
    """Lines for an error in this page, on each file of a pack that is knit into our own files."""
    names, lines = [name], []
    for each in names:
        if not (found := _located(packs, each)):
            continue
        source, place, _ = found
        linked = re.findall(r"""\{%-? *(?:extends|import|include|from) +["'](.+?)["']""", source)
        names += (other for other in linked if other not in names)
        ours = TEMPLATES / each
        is_replaced = place != each and ours.is_file() and BUILT_IN + each not in linked
        if is_replaced and (linked or each != name):
            lines.append(
                f"\n{place}: if this was copied from another version of genkit, copy {ours} "
                "afresh and make your changes again. A page that extends ours lasts longer."
            )
    return "".join(lines)


def rich(text: str) -> Markup:
    """A user's text with its `**bold**`, `*italic*` and line breaks. The rest stays text."""
    if isinstance(text, Markup):
        return text
    marked = str(escape(text))
    marked = re.sub(r"\*\*\*(?=\S)([^*\n]+)(?<=\S)\*\*\*", r"<i><b>\1</b></i>", marked)
    marked = re.sub(r"(?<![\w*])\*(?=[^\s*])([^*<\n]+)(?<=\S)\*(?!\w)", r"<i>\1</i>", marked)
    marked = re.sub(r"\*\*(?=\S)((?:[^*<]|<i>[^<]*</i>)+)(?<=\S)\*\*", r"<b>\1</b>", marked)
    return Markup(re.sub(r"\r\n|[\r\n]", "<br/>", marked))
