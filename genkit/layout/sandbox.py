"""Keeps a pack's template from reaching Python, and from running away with time or memory."""

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sized
from functools import wraps
from types import GeneratorType
from typing import Any

from jinja2 import nodes, pass_context
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

_ALLOWANCE, _STEP = 10_000_000, 20
"""The work that one page may take, and what a step costs. A character costs 1."""
_LARGEST_PRODUCT, _LARGEST_POWER = 1_000_000, 1_000
_WIDE_FORMAT = re.compile(r"%(?:\(.*\))?[^a-zA-Z%]*(?:\d{4}|\*)", re.DOTALL)
# Of no use in markup, or able to make far more than they are given in one step.
_DROPPED_FILTERS = (
    *("center", "filesizeformat", "indent", "pprint", "random", "tojson", "urlencode"),
    *("urlize", "wordwrap", "xmlattr"),
)
_DROPPED_METHODS = (
    *("center", "encode", "expandtabs", "join", "ljust", "replace", "rjust", "to_bytes"),
    *("translate", "zfill"),
)


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("*", "**", "%"))

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.work_done = 0
        self._verdicts: dict[tuple[type, str], bool] = {}
        self.globals.pop("lipsum")
        # The class itself would lend its methods, which change any dict.
        self.globals["dict"] = lambda *pairs, **named: dict(*pairs, **named)
        for name in _DROPPED_FILTERS:
            self.filters.pop(name)
        self.filters.update(
            _spend=pass_context(lambda _, value: self._spend(value)),
            format=lambda text, *values: _formatted(text, values),
            join=_bounded(self.filters["join"]),
            replace=_bounded(self.filters["replace"]),
        )

    def metered(self, template: nodes.Template) -> nodes.Template:
        """The template, changed so that each value it handles counts against its allowance."""
        _Meter().visit(template)
        template.set_environment(self)
        return template

    def _spend(self, value: object) -> object:
        if isinstance(value, GeneratorType):
            value = list(value)
        waiting = [value]
        while waiting:
            item = waiting.pop()
            self.work_done += _STEP + (len(item) if isinstance(item, str) else 0)
            if self.work_done > _ALLOWANCE:
                raise SecurityError("this is too much work for one page. Shorten its loops.")
            if isinstance(item, int) and abs(item) > _LARGEST_PRODUCT:
                raise SecurityError("this number is too large. Keep to a million or less.")
            if isinstance(item, Mapping):
                waiting += item.items()
            elif isinstance(item, list | tuple | range):
                waiting += item
        return value

    def getattr(self, obj: Any, attribute: str) -> Any:
        """A sheet asks for a hundred fields and components, so one already cleared skips ahead."""
        if self._verdicts.get((type(obj), attribute)):
            value = getattr(obj, attribute, None)
            if value is not None and (type(value) is Macro or not callable(value)):
                return value
        return super().getattr(obj, attribute)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """The sandbox's verdict depends only on the type, so it is asked once."""
        key = type(obj), attr
        if key not in self._verdicts:
            is_dropped = attr in _DROPPED_METHODS and callable(value)
            self._verdicts[key] = not is_dropped and super().is_safe_attribute(obj, attr, value)
        return self._verdicts[key]

    def wrap_str_format(self, value: Any) -> None:
        if callable(value) and super().wrap_str_format(value):
            raise SecurityError("a template cannot call .format(). Use the filter 'format'.")

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "%":
            return _formatted(left, right) if isinstance(left, str) else left % right
        size = math.prod(len(x) if isinstance(x, Sized) else abs(x) for x in (left, right))
        if size > (_LARGEST_PRODUCT if operator == "*" else _LARGEST_POWER):
            raise SecurityError(f"the result of '{operator}' is too large. Use smaller numbers.")
        return super().call_binop(context, operator, left, right)


class _Meter(NodeTransformer):
    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        super().generic_visit(node, *args, **kwargs)
        is_value = isinstance(node, nodes.Expr) and getattr(node, "ctx", "load") == "load"
        if not is_value or isinstance(node, nodes.Slice | nodes.NSRef):
            return node
        return nodes.Filter(node, "_spend", [], [], None, None, lineno=node.lineno)

    def visit_CallBlock(self, node: nodes.CallBlock) -> nodes.Node:
        """Jinja2 needs the call itself here, and not a filter round it."""
        call = node.call
        self.generic_visit(node)
        node.call = call
        return node


def _formatted(text: str, values: object) -> str:
    if _WIDE_FORMAT.search(text):
        raise SecurityError("this format is too wide. Keep to widths of 999 or less.")
    return text % values


def _bounded(function: Callable[..., Any]) -> Callable[..., Any]:
    """For a filter whose result can be as long as the product of its arguments' lengths."""

    @wraps(function)
    def checked(setting: object, value: object, *more: object, **named: object) -> Any:
        value = list(value) if isinstance(value, Iterator) else value
        lengths = [len(str(each)) or 1 for each in (*more, *named.values())]
        if math.prod(lengths, start=len(value) if isinstance(value, Sized) else 1) > _ALLOWANCE:
            raise SecurityError("the result of this filter is too large. Give it less text.")
        return function(setting, value, *more, **named)

    return checked
