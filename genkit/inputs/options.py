"""Keyword options as typed records."""

from collections.abc import Mapping
from typing import Any, TypeVar

from genkit.core.errors import GenkitError, UsageError
from genkit.inputs.decoding import convert

T = TypeVar("T")


def options_as(shape: type[T], options: Mapping[str, Any]) -> T:
    try:
        return convert(dict(options), shape, "An option is wrong")
    except GenkitError as error:
        raise UsageError(str(error)) from error
