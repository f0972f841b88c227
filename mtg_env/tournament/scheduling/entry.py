"""Turning a tournament's arguments into a configuration, checking each before any game."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from math import ceil
from typing import Final, TypeVar

from mtg_agents.arguments import real_number
from mtg_agents.versions import RunAgents
from mtg_env.card_files import CardsSpec, card_pool
from mtg_env.card_files.pool import check_together
from mtg_env.decks import Deck, DeckSpec, bundled_decks, load_deck
from mtg_env.decks.commander import for_format
from mtg_env.decks.legality import check_deck
from mtg_env.errors import InputError, unknown
from mtg_env.game import Game
from mtg_env.language.terms import Format
from mtg_env.matches import FORMATS, MAX_SEED, whole_number
from mtg_env.tournament.scheduling import swiss
from mtg_env.tournament.scheduling.configuration import FIELD, SWISS, Configuration, Entrant
from mtg_env.tournament.scheduling.sideboards import PlanSpec, checked_plans

MAX_GAMES: Final = 10**9
MAX_ENTRANTS: Final = 2_500
_USUAL_PLAYERS: Final = 4
_USUAL_GAMES: Final = 100
_USUAL_GAMES_IN_A_FIELD: Final = 10_000  # which give a win rate to within one point
_PROBLEMS_SHOWN: Final = 10
_TIME_LIMITS: Final = (0.01, 10**6)

T = TypeVar("T")


class Lobby:
    """Gathers entrants, with a label for each deck."""

    def __init__(self, format: object, cards: CardsSpec | None) -> None:
        if not isinstance(format, str) or format not in FORMATS:
            raise unknown("format", format, tuple(FORMATS))
        self.format = format
        self.cards = None if cards is None else card_pool(cards)
        self.decks: dict[str, Deck] = {}
        self.agents = RunAgents()

    def enter(
        self, decks: Iterable[DeckSpec], agents: Iterable[str], what: str = "decks"
    ) -> tuple[Entrant, ...]:
        """Each deck with each agent. Raises one error for all the decks that cannot be played."""
        decks, agents = listed(what, decks), listed("agents", agents)
        labels: list[str] = []
        problems: dict[str, DeckSpec] = {}
        for spec in decks:
            try:
                labels.append(self._admit(spec))
            except InputError as error:
                problems.setdefault(str(error), spec)
        if problems:
            raise InputError(_summary(problems, len(decks)))
        for agent in agents:
            self.agents.version(agent)
        return tuple(Entrant(label, agent) for label in labels for agent in agents)

    def enter_field(
        self, decks: Iterable[DeckSpec] | None, agents: Iterable[str] | None, usual_agent: str
    ) -> tuple[Entrant, ...]:
        """By default the bundled decks, played by the usual agent."""
        pilots = [usual_agent] if agents is None else agents
        return self.enter(bundled_decks(self.format) if decks is None else decks, pilots, "field")

    def configure(
        self,
        entrants: tuple[Entrant, ...],
        field: tuple[Entrant, ...],
        *,
        games: int,
        seed: int,
        players: int | None,
        best_of: int,
        sideboards: PlanSpec | None,
        time_limit: float,
        is_comparison: bool = False,
    ) -> Configuration:
        """A round robin, or with a field, each entrant against it.

        While a table cannot be filled, the field or else all the entrants are entered again.
        """
        seats = self._players(players, len(field) + 1 if field else len(entrants))
        sides = 2 if FORMATS[self.format].code == Format.TWO_HEADED_GIANT else seats
        if field:
            everyone = entrants + field * ceil((sides - 1) / len(field))
        else:
            everyone = entrants * ceil(sides / len(entrants))
        if len(everyone) > MAX_ENTRANTS:
            raise InputError(f"there are {len(everyone):,} entrants; the limit is {MAX_ENTRANTS:,}")
        if whole_number(best_of, "best_of", 1, 3) == 2 or (best_of == 3 and seats > 2):
            raise InputError("best_of must be 1, or 3 between two players")
        if sideboards is not None and best_of == 1:
            raise InputError("sideboard plans are used only in a best of 3")
        decks = {each.deck: self.decks[each.deck] for each in everyone}
        check_together(card for deck in decks.values() for card in deck.definitions.values())
        compared = [each.deck for each in entrants if is_comparison]
        opposing = [each.deck for each in field]
        plans = {} if sideboards is None else checked_plans(sideboards, decks, compared, opposing)
        configuration = Configuration(
            entrants=everyone,
            decks=decks,
            games=whole_number(games, "games", 1, MAX_GAMES),
            seed=whole_number(seed, "seed", 0, MAX_SEED),
            format=self.format,
            players=seats,
            best_of=int(best_of),
            sideboards=plans,
            time_limit=real_number(time_limit, "time_limit", *_TIME_LIMITS),
            agent_versions={each.agent: self.agents.version(each.agent) for each in everyone},
        )
        if field:
            return replace(configuration, schedule=FIELD, challengers=len(entrants))
        return configuration

    def _admit(self, spec: DeckSpec) -> str:
        deck = for_format(load_deck(spec, cards=self.cards), self.format)
        check_deck(deck, self.format)
        Game([deck] * FORMATS[self.format].fewest, seed=0, format=self.format)
        label = deck.name if isinstance(spec, Deck) else os.fsdecode(spec)
        if self.decks.setdefault(label, deck) != deck:
            raise InputError(f"two different decks are called {label!r}; give each its own name")
        return label

    def _players(self, asked: object, entrants: int) -> int:
        """By default a seat for each entrant, up to four, as far as the format allows."""
        rules = FORMATS[self.format]
        if asked is None:
            return max(rules.fewest, min(entrants, _USUAL_PLAYERS, rules.most))
        try:
            return whole_number(asked, "players", rules.fewest, rules.most)
        except InputError:
            allowed = f"{rules.fewest}" + (f" to {rules.most}" if rules.most > rules.fewest else "")
            raise InputError(
                f"the {self.format} format is for {allowed} players, not {asked!r:.80} "
                f"(rule {rules.rule})"
            ) from None


def _summary(problems: Mapping[str, DeckSpec], decks: int) -> str:
    """The first few in full, and then only the decks."""
    lines = list(problems)[:_PROBLEMS_SHOWN]
    if others := list(problems.values())[_PROBLEMS_SHOWN:]:
        names = ", ".join(each.name if isinstance(each, Deck) else str(each) for each in others)
        lines.append(f"nor can these be played, for reasons that `deck check` gives: {names}")
        lines.append(f"{len(problems):,} of the {decks:,} decks cannot be played")
    return "\n".join(lines)


def usual_games(field: int) -> int:
    """For each pod, against a field of this size or none. It is even, so that all are paired."""
    return min(_USUAL_GAMES, _USUAL_GAMES_IN_A_FIELD // max(1, field) // 2 * 2)


def as_swiss(configuration: Configuration, rounds: int | None) -> Configuration:
    if configuration.players > 2 or configuration.schedule == FIELD:
        raise InputError("a Swiss tournament is for tables of two players, and has no field")
    entrants = len(configuration.entrants)
    if rounds is None:
        rounds = swiss.usual_rounds(entrants)
    what = f"with {entrants} entrants, the rounds of a Swiss tournament"
    rounds = whole_number(rounds, what, 1, swiss.most_rounds(entrants))
    return replace(configuration, schedule=SWISS, rounds=rounds)


def listed(name: str, given: Iterable[T]) -> list[T]:
    if isinstance(given, str | Mapping) or not isinstance(given, Iterable):
        raise InputError(f"{name} must be a list, not a {type(given).__name__}")
    if found := list(given):
        return found
    raise InputError(f"the list of {name} is empty")
