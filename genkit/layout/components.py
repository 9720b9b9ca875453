"""The tags `component` and `once`, whose elements are made once for each value of what they use."""

from collections.abc import Callable, Collection
from contextlib import suppress
from weakref import WeakKeyDictionary

from jinja2 import Environment, meta, nodes
from jinja2.ext import Extension
from jinja2.parser import Parser
from jinja2.runtime import Macro
from markupsafe import Markup


class Memory:
    """Made parts by their keys. `store` turns a part's XML into the element that recalls it."""

    def __init__(self, environment: Environment, store: Callable[[str], str]) -> None:
        self._parts: dict[object, Markup] = {}
        self._store = store
        self.steady: set[Macro] = set()
        """Macros whose result depends only on their arguments."""
        self.calls: dict[object, Markup] = {}
        """What they gave, by the macro and its arguments."""
        environment.tests["_remembered"] = self._has
        environment.filters.update(_recall=self._parts.__getitem__, _remember=self._remember)

    def forget(self) -> None:
        self._parts.clear()
        self.calls.clear()

    def _has(self, key: object) -> bool:
        try:
            return key in self._parts
        except TypeError:  # A list or dict among the variables: the part is made every time.
            return False

    def _remember(self, xml: str, key: object) -> Markup:
        element = Markup(self._store(str(xml)))
        with suppress(TypeError):
            self._parts[key] = element
        return element


class Components(Extension):
    """`{% component name(a, b) %}` is a macro of whole elements; `{% once %}` has no name."""

    tags = {"component", "once"}  # noqa: RUF012

    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        self._outer_names: WeakKeyDictionary[Parser, dict[str, set[str]]] = WeakKeyDictionary()
        """For each template being parsed, what each of its components uses from outside itself."""

    def parse(self, parser: Parser) -> nodes.Node:
        tag = next(parser.stream)
        if tag.value == "component":
            return self._component(parser, tag.lineno)
        body = parser.parse_statements(("name:endonce",), drop_needle=True)
        return _remembered(parser, body, self._variables(parser, body, (), tag.lineno), tag.lineno)

    def _component(self, parser: Parser, line: int) -> nodes.Macro:
        macro = nodes.Macro(lineno=line)
        macro.name = parser.stream.expect("name").value
        parser.parse_signature(macro)
        macro.body = parser.parse_statements(("name:endcomponent",), drop_needle=True)
        parameters = {parameter.name for parameter in macro.args}
        names = self._variables(parser, macro.body, parameters, line)
        # What a `call` block puts inside is new each time, so there is nothing to know it by.
        if "caller" not in names:
            macro.body = [_remembered(parser, macro.body, names | parameters, line)]
            defaults = self._variables(parser, [nodes.Output(macro.defaults)], parameters, line)
            self._outer_names[parser][macro.name] = (names | defaults) - parameters
        return macro

    def _variables(
        self, parser: Parser, body: list[nodes.Node], parameters: Collection[str], line: int
    ) -> set[str]:
        """The names that the body's result depends on, apart from globals."""
        whole = nodes.Template(body).set_environment(self.environment)
        names = meta.find_undeclared_variables(whole)  # type: ignore[arg-type]
        if "loop" in names or whole.find((nodes.Block, nodes.Include)):  # type: ignore[arg-type]
            fault = "a component or 'once' cannot hold a block, an include or an outer 'loop'"
            parser.fail(fault, line)
        # A page defines its own components anew each time, so they go by what they use.
        for sibling, used in self._outer_names.setdefault(parser, {}).items():
            if sibling in names and {sibling, *used}.isdisjoint(parameters):
                names = names - {sibling} | used
        return names


def _value(name: str, may_be_unset: bool) -> nodes.Expr:
    """A name that only an `if` sets counts as coming from outside, where it need not exist."""
    value = nodes.Name(name, "load")
    return nodes.Filter(value, "default", [], [], None, None) if may_be_unset else value


def _remembered(parser: Parser, body: list[nodes.Node], names: set[str], line: int) -> nodes.Node:
    place = nodes.Const(f"{parser.name}:{parser.free_identifier().name}")
    used = (name for node in body for name in node.find_all(nodes.Name))
    set_inside = {name.name for name in used if name.ctx == "store"}
    values = [_value(name, may_be_unset=name in set_inside) for name in sorted(names)]
    key = nodes.Tuple([place, *values], "load")
    known = nodes.Test(key, "_remembered", [], [], None, None)
    recall = nodes.Output([nodes.Filter(key, "_recall", [], [], None, None)])
    make = nodes.FilterBlock(body, nodes.Filter(None, "_remember", [key], [], None, None))
    return nodes.If(known, [recall], [], [make]).set_lineno(line)
