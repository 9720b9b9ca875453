"""The Jinja2 environment: sandboxed, autoescaping, strict, and with the `once` tag."""

import math
import re
from collections.abc import Callable, Mapping, MutableMapping, Sequence, Sized
from contextlib import suppress
from importlib.resources import files
from typing import Any

from jinja2 import FileSystemBytecodeCache, FunctionLoader, StrictUndefined, meta, nodes
from jinja2.bccache import Bucket
from jinja2.exceptions import SecurityError
from jinja2.ext import Extension
from jinja2.parser import Parser
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup, escape

from genkit.core import dice, words
from genkit.core.packs import Pack
from genkit.version import VERSION

BUILT_IN = "builtin/"
_LARGEST_PRODUCT, _LARGEST_POWER = 1_000_000, 1_000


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


class Templates(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("*", "**"))

    def __init__(
        self, packs: Sequence[Pack], values: Mapping[str, object], remember: Callable[[str], str]
    ) -> None:
        super().__init__(
            loader=FunctionLoader(lambda name: _named(template_source(name, packs), name)),
            autoescape=True,
            undefined=StrictUndefined,
            extensions=[Once],
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        with suppress(OSError, RuntimeError):
            self.bytecode_cache = _CompiledTemplates(pattern=f"genkit-{VERSION}-%s.cache")
        self.remembered: dict[object, Markup] = {}
        self._verdicts: dict[tuple[type, str], bool] = {}
        self._parse_part = remember
        self.globals.pop("lipsum")
        self.filters.pop("random")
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

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """The sandbox's verdict depends only on the type, so it is asked once."""
        key = type(obj), attr
        if key not in self._verdicts:
            self._verdicts[key] = super().is_safe_attribute(obj, attr, value)
        return self._verdicts[key]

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

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        """Keeps one short line of a template from filling the memory."""
        size = math.prod(len(x) if isinstance(x, Sized) else abs(x) for x in (left, right))
        if size > (_LARGEST_PRODUCT if operator == "*" else _LARGEST_POWER):
            raise SecurityError(f"the result of '{operator}' is too large")
        return super().call_binop(context, operator, left, right)


def _named(source: str | None, name: str) -> tuple[str, str, None] | None:
    """The name serves as the file name, which errors quote."""
    return None if source is None else (source, name, None)


def template_source(name: str, packs: Sequence[Pack]) -> str | None:
    """The last pack's template of that name, or ours. `builtin/NAME` is always ours."""
    if not re.fullmatch(r"(?:[\w-]+/)+[\w-]+\.(?:xml|toml)", name):
        return None
    if not name.startswith(BUILT_IN):
        for pack in reversed(packs):
            if pack.file(f"templates/{name}").is_file():
                return pack.read(f"templates/{name}")
    ours = files("genkit.templates") / name.removeprefix(BUILT_IN)
    return ours.read_text("utf-8") if ours.is_file() else None


def rich(text: str) -> Markup:
    """A user's text with its `**bold**`, `*italic*` and line breaks. The rest stays text."""
    marked = str(escape(text))
    marked = re.sub(r"\*\*\*(?=\S)([^*\n]+)(?<=\S)\*\*\*", r"<i><b>\1</b></i>", marked)
    marked = re.sub(r"(?<![\w*])\*(?=[^\s*])([^*<\n]+)(?<=\S)\*(?!\w)", r"<i>\1</i>", marked)
    marked = re.sub(r"\*\*(?=\S)((?:[^*<]|<i>[^<]*</i>)+)(?<=\S)\*\*", r"<b>\1</b>", marked)
    return Markup(re.sub(r"\r\n|[\r\n]", "<br/>", marked))
