"""Gives each seat its character."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import asdict, replace

from genkit.convention.labels import name_key
from genkit.convention.model import Convention, Person, Seat
from genkit.convention.other_games import Games, is_other
from genkit.convention.seating.placing import Arrival, Draft
from genkit.core.errors import GenkitError
from genkit.games.subject import Pins

_TRIES_FOR_A_NEW_NAME = 30


def seat_of(person: Person, character: Any) -> Seat:
    return Seat(**asdict(person), character=character)


class Casting:
    """Draws characters under table numbers and names that the convention has not yet used."""

    def __init__(self, convention: Convention, games: Games, wishes: Iterable[str]) -> None:
        self._games, self._seed = games, convention.seed
        self.parties_drawn = dict(convention.parties_drawn)
        self.notices: list[str] = []
        seats = [seat for table in convention.tables for seat in table.seats]
        seats += [kept.seat for kept in convention.dropped]
        names = (seat.character.name for seat in seats if seat.character)
        self._names = {name_key(name) for name in (*wishes, *names)}
        self._unused: dict[str, deque[Any]] = defaultdict(deque)

    def seats(self, table: Draft, spare_count: int | None) -> tuple[Seat, ...]:
        """The players, then the spares: `spare_count` of them, or with None those that remain."""
        if is_other(table.game):
            return (*table.staying, *(seat_of(new.request.person, None) for new in table.arrivals))
        spares = deque(seat.character for seat in table.spares)
        characters = [
            self._known_character(table.game, arrival, spares) for arrival in table.arrivals
        ]
        lacking = [index for index, character in enumerate(characters) if character is None]
        party = [seat.character for seat in table.staying]
        present = [*party, *(character for character in characters if character is not None)]
        arrivals = [table.arrivals[index] for index in lacking]
        drawn, left_over = self._draw(table.game, arrivals, present)
        for index, character in zip(lacking, drawn, strict=True):
            characters[index] = character
        if characters or table.lost_a_player:
            party = self._with_roles(table.game, party, characters)
        while spare_count is not None and len(spares) != spare_count:
            if len(spares) > spare_count:
                spares.pop()
            else:
                spares.append(self._spare(table.game, left_over, party))
        return (
            *(replace(seat, character=c) for seat, c in zip(table.staying, party, strict=False)),
            *(
                seat_of(arrival.request.person, character)
                for arrival, character in zip(
                    table.arrivals, party[len(table.staying) :], strict=True
                )
            ),
            *(Seat(player=None, character=character) for character in spares),
        )

    def renamed(self, game: str, character: Any, wish: str) -> Any:
        """The character under the wished-for name, or None where the game's rules forbid that."""
        renamed = replace(character, name=wish)
        problems = self._games[game].characters.problems
        return renamed if set(problems(character)).issuperset(problems(renamed)) else None

    def _known_character(self, game: str, arrival: Arrival, spares: deque[Any]) -> Any:
        if arrival.character is not None or not spares:
            return arrival.character
        wish = arrival.request.wish
        character = self.renamed(game, spares[0], wish) if wish else spares[0]
        if character is not None:
            spares.popleft()
        return character

    def _shared(self, key: str, party: Sequence[Any]) -> Pins:
        """What someone who joins the party must have too, such as its team's name."""
        shared = [field for field in self._games[key].characters.declared if field.shared]
        return {f.key: text for f in shared if party and (text := f.text(party[0]))}

    def _draw(
        self, game: str, arrivals: Sequence[Arrival], present: Sequence[Any]
    ) -> tuple[list[Any], deque[Any]]:
        """A character for each arrival, and the rest of the last party that was drawn."""
        subject = self._games[game].characters
        characters: list[Any] = []
        left_over: list[Any] = []
        while wishes := [arrival.request.wish for arrival in arrivals[len(characters) :]]:
            if self._shared(game, seated := [*present, *characters]):
                party = self._joining(game, seated)
            else:
                party = self._party_for(game, wishes[: subject.size_for(len(wishes))])
            characters += [self._named(game, c, w) for c, w in zip(party, wishes, strict=False)]
            left_over = party[len(wishes) :]
        return characters, deque(left_over)

    def _party_for(self, key: str, wishes: Sequence[str]) -> list[Any]:
        """A party that is built round the wished-for names, if the game can do that."""
        try:
            return self._party(key, [{"name": wish} if wish else {} for wish in wishes])
        except GenkitError:
            return self._party(key, [{} for _ in wishes])

    def _joining(self, key: str, party: Sequence[Any]) -> list[Any]:
        """More characters for a party that has begun."""
        subject, shared = self._games[key].characters, self._shared(key, party)
        # As big a party as there can be, since a shared name may have a letter for each member.
        size = subject.largest_group
        try:
            joiners = self._party(key, [shared], " joining", size)
        except GenkitError:  # Edited by hand into something that the game cannot build round.
            joiners = self._party(key, [], " joining", size)
        kept = {name: getattr(party[0], name) for name in shared}
        seated = {word for character in party for word in character.name.split()}
        namesakes_last = sorted(joiners, key=lambda c: len(seated & {*c.name.split()}))
        return [replace(character, **kept) for character in namesakes_last]

    def _party(self, key: str, pins: Sequence[Pins], series: str = "", size: int = 0) -> list[Any]:
        """Joiners come from their own `series`, so that they use up no team's name."""
        game, number = self._games[key], self.parties_drawn.get(key + series, 0)
        self.parties_drawn[key + series] = number + 1
        size = game.characters.size_for(size or len(pins))
        return game.characters.dealt(self._seed + series, number, game.settings_type(), pins, size)

    def _named(self, key: str, character: Any, wish: str) -> Any:
        if wish and (renamed := self.renamed(key, character, wish)):
            return renamed
        if wish:
            self.notices.append(f"The game's rules do not allow the character name '{wish}'.")
        return self._newly_named(key, character)

    def _spare(self, key: str, left_over: deque[Any], party: Sequence[Any]) -> Any:
        shared = self._shared(key, party)
        source = left_over if left_over or shared else self._unused[key]
        if not source:
            source.extend(self._joining(key, party) if shared else self._party(key, []))
        spare = self._newly_named(key, source.popleft())
        # A role stays with its first holder, so behind a copy that holds it the spare has none.
        settle = self._games[key].settle_roles
        return settle([*settle([spare]), spare])[-1]

    def _newly_named(self, key: str, character: Any) -> Any:
        for attempt in range(_TRIES_FOR_A_NEW_NAME):
            if name_key(character.name) not in self._names:
                break
            seed = f"{self._seed} repeated name {len(self._names)} {attempt}"
            (character,) = self._games[key].characters.rerolled([character], 0, "name", seed)
        self._names.add(name_key(character.name))
        return character

    def _with_roles(self, key: str, staying: list[Any], arriving: list[Any]) -> list[Any]:
        settle = self._games[key].settle_roles
        if not staying and not arriving:
            return []
        # A newcomer's sheet is printed anyway, so a vacant role costs nothing there.
        if staying and arriving and list(settle(staying)) != staying:
            arriving = list(settle(arriving))
        return list(settle([*staying, *arriving]))
