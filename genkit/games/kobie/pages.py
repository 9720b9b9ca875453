"""What the templates of Kobie Quest see: ready views of its cards and handouts."""

from collections.abc import Mapping

from genkit.games.kobie.rules import Rules


def template_values(rules: Rules) -> Mapping[str, object]:
    return {}
