"""The Jinja2 environment: sandboxed, autoescaping, strict, and with the `once` tag."""

import re
from collections.abc import Callable, Iterable, Mapping, MutableMapping, Sequence
from contextlib import suppress
from functools import partial
from importlib.resources import files
from types import CodeType
from typing import Any

from jinja2 import FileSystemBytecodeCache, FunctionLoader, StrictUndefined, Template, meta, nodes
from jinja2.bccache import Bucket
from jinja2.exceptions import TemplateSyntaxError, UndefinedError
from jinja2.ext import Extension
from jinja2.parser import Parser
from markupsafe import Markup, escape

from genkit.core import dice, words
from genkit.core.errors import GenkitError, suggest
from genkit.inputs.packs import Pack
from genkit.layout.markup import misspelling
from genkit.layout.sandbox import Sandbox
from genkit.version import VERSION

BUILT_IN = "builtin/"
_START_TAG = re.compile(r"""<([A-Za-z][\w-]*)((?:"[^"<]*"|'[^'<]*'|[^<>"'])*)""")


class Once(Extension):
    """`{% once %}...{% endonce %}` renders its elements once for each value of its variables."""

    tags = {"once"}  # noqa: RUF012

    def parse(self, parser: Parser) -> nodes.Node:
        line = next(parser.stream).lineno
        body = parser.parse_statements(("name:endonce",), drop_needle=True)
        whole = nodes.Template(body).set_environment(self.environment)
        names = sorted(meta.find_undeclared_variables(whole))  # type: ignore[arg-type]
        if "loop" in names or whole.find((nodes.Block, nodes.Include)):  # type: ignore[arg-type]
            parser.fail("'once' cannot hold a block, an include or an outer 'loop'", line)
        place = nodes.Const(f"{parser.name}:{parser.free_identifier().name}")
        key = nodes.Tuple([place, *(nodes.Name(name, "load") for name in names)], "load")
        known = nodes.Test(key, "_remembered", [], [], None, None)
        recall = nodes.Output([nodes.Filter(key, "_recall", [], [], None, None)])
        render = nodes.FilterBlock(body, nodes.Filter(None, "_remember", [key], [], None, None))
        return nodes.If(known, [recall], [], [render]).set_lineno(line)


class _CompiledTemplates(FileSystemBytecodeCache):
    """Compiling takes longer than printing a sheet. A full disk only loses that saving."""

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


class _Unknown(StrictUndefined):
    """Offers the nearest field to one that a value lacks."""

    __slots__ = ()

    def __format__(self, spec: str) -> str:
        return str(self)

    @property
    def _undefined_message(self) -> str:
        owner, name = self._undefined_obj, str(self._undefined_name)
        if self._undefined_exception is not UndefinedError:
            return f"a template may not use {name!r}. Take it out."
        if owner is None:
            return f"there is no {name!r}, as on a blank sheet. Put it inside an {{% if %}}."
        if "has no attribute" not in (message := super()._undefined_message):
            return message
        fields = map(str, owner if isinstance(owner, Mapping) else dir(owner))
        return f"there is no field {name!r}.{_nearest(name, fields)}"


class _Page(Template):
    environment: "Templates"

    def render(self, *args: Any, **kwargs: Any) -> str:
        self.environment.work_done = 0
        try:
            return super().render(*args, **kwargs)
        except UndefinedError as error:
            if name := re.fullmatch(r"'(\w+)' is undefined", str(error)):
                hint = _nearest(name[1], {**self.globals, **dict(*args, **kwargs)})
                error.args = (f"there is no variable {name[1]!r}.{hint}",)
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
        self, packs: Sequence[Pack], values: Mapping[str, object], remember: Callable[[str], str]
    ) -> None:
        super().__init__(
            loader=FunctionLoader(partial(_located, packs)),
            autoescape=True,
            undefined=_Unknown,
            extensions=[Once],
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            # The optimiser would settle that a `once` with no variables is never remembered.
            optimized=False,
        )
        with suppress(OSError, RuntimeError):
            self.bytecode_cache = _CompiledTemplates(pattern=f"genkit-{VERSION}-%s.cache")
        self.remembered: dict[object, Markup] = {}
        self._parse_part = remember
        self.globals.update(values, version=VERSION)
        self.tests["_remembered"] = self._is_remembered
        self.filters.update(
            _recall=lambda key: self.remembered[key],
            _remember=self._remember,
            rich=rich,
            percent=dice.percent,
            article=words.article,
            a=words.with_article,
            counted=words.counted,
            listed=words.listed,
            sentence=words.sentence_case,
        )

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

    def _is_remembered(self, key: object) -> bool:
        try:
            return key in self.remembered
        except TypeError:  # A list or dict among the variables: the part is made every time.
            return False

    def _remember(self, xml: str, key: object) -> Markup:
        element = Markup(self._parse_part(str(xml)))
        with suppress(TypeError):
            self.remembered[key] = element
        return element


def _located(packs: Sequence[Pack], name: str) -> tuple[str, str, None] | None:
    """The last pack's template of that name, or ours, with the file name that errors quote."""
    if not re.fullmatch(r"(?:[\w-]+/)+[\w-]+\.(?:xml|toml)", name):
        return None
    for pack in () if name.startswith(BUILT_IN) else reversed(packs):
        if (path := pack.file(f"templates/{name}")).is_file():
            return pack.read(f"templates/{name}"), str(path), None
    ours = files("genkit.templates") / name.removeprefix(BUILT_IN)
    return (ours.read_text("utf-8"), name, None) if ours.is_file() else None


def template_source(name: str, packs: Sequence[Pack]) -> str | None:
    found = _located(packs, name)
    return found[0] if found else None


def rich(text: str) -> Markup:
    """A user's text with its `**bold**`, `*italic*` and line breaks. The rest stays text."""
    marked = str(escape(text))
    marked = re.sub(r"\*\*\*(?=\S)([^*\n]+)(?<=\S)\*\*\*", r"<i><b>\1</b></i>", marked)
    marked = re.sub(r"(?<![\w*])\*(?=[^\s*])([^*<\n]+)(?<=\S)\*(?!\w)", r"<i>\1</i>", marked)
    marked = re.sub(r"\*\*(?=\S)((?:[^*<]|<i>[^<]*</i>)+)(?<=\S)\*\*", r"<b>\1</b>", marked)
    return Markup(re.sub(r"\r\n|[\r\n]", "<br/>", marked))
