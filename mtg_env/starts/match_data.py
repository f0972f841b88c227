"""A match as plain data: the libraries in order or the prepared board, and the rules."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from mtg_env.card_files import card_data, card_from_data
from mtg_env.cards.catalog import DEFINITIONS
from mtg_env.decks.legality import FORMAT_NAMES
from mtg_env.errors import InputError
from mtg_env.language.nodes.abilities import Card
from mtg_env.language.nodes.base import key_of
from mtg_env.language.terms import Zone
from mtg_env.state.match import Board, Match, Placed


@cache
def _built_in() -> dict[str, Card]:
    return {card.name: card for card in DEFINITIONS}


def match_data(match: Match, seed: int, first: int) -> dict[str, Any]:
    """A built-in card goes by its name, and any other by its place in `definitions`."""
    others: dict[Card, int] = {}

    def refer(card: Card) -> str | int:
        known = _built_in().get(card.name)
        return card.name if known is card or known == card else others.setdefault(card, len(others))

    def placed_data(it: Placed) -> list[Any]:
        where = [refer(it.card), it.zone, it.owner, it.controller]
        return [*where, it.status, it.damage, [list(each) for each in it.counters], it.attached_to]

    board = match.board and {
        "cards": [placed_data(placed) for placed in match.board.cards],
        "lives": list(match.board.lives),
        "counters": [[list(each) for each in counters] for counters in match.board.counters],
        **({"daytime": match.board.daytime} if match.board.daytime else {}),
        **({"turns": match.board.turns} if match.board.turns != 1 else {}),
        "active": match.board.active,
        "step": match.board.step,
    }
    sideboards = [[refer(card) for card in each] for each in match.sideboards]
    return {
        "format": FORMAT_NAMES[match.format],
        "seed": seed,
        "first": first,
        "manual_mana": match.manual_mana,
        "max_turns": match.max_turns,
        "stop_always": match.stop_always,
        "decks": [[refer(card) for card in deck] for deck in match.decks],
        "commanders": [None if card is None else refer(card) for card in match.commanders],
        **({"sideboards": sideboards} if sideboards else {}),
        "board": board,
        "definitions": [card_data(card) for card in others],
    }


def as_lists(match: Match) -> Match:
    """With each player's cards sorted, and nothing of where a prepared board has them."""

    def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
        return tuple(sorted(cards, key=key_of))

    board = match.board
    if board is not None:
        seats = range(len(match.decks))
        cards = tuple(
            Placed(card, Zone.LIBRARY, seat, seat)
            for seat in seats
            for card in in_order(each.card for each in board.cards if each.owner == seat)
        )
        board = Board(cards, (0,) * len(seats), ((),) * len(seats))
    decks, sideboards = (tuple(map(in_order, each)) for each in (match.decks, match.sideboards))
    rules = (match.manual_mana, match.max_turns, match.stop_always)
    return Match(decks, *rules, board, match.format, match.commanders, sideboards)


def match_from(start: Mapping[str, Any]) -> Match:
    others = [card_from_data(data) for data in start["definitions"]]

    def find(card: str | int) -> Card:
        if isinstance(card, int):
            return others[card]
        if card not in _built_in():
            raise InputError(f"{card!r:.80} is not among today's built-in cards")
        return _built_in()[card]

    board = None
    if data := start["board"]:
        cards = tuple(
            Placed(find(card), zone, owner, controller, status, damage, _pairs(counters), host)
            for card, zone, owner, controller, status, damage, counters, host in data["cards"]
        )
        counters = tuple(_pairs(each) for each in data["counters"])
        turn = data["active"], data["step"], data.get("daytime", 0), data.get("turns", 1)
        board = Board(cards, tuple(data["lives"]), counters, *turn)
    decks = tuple(tuple(find(card) for card in deck) for deck in start["decks"])
    commanders = tuple(None if card is None else find(card) for card in start["commanders"])
    rules = (start["manual_mana"], start["max_turns"], start["stop_always"])
    sideboards = tuple(tuple(map(find, each)) for each in start.get("sideboards", ()))
    return Match(decks, *rules, board, FORMAT_NAMES.index(start["format"]), commanders, sideboards)


def _pairs(counters: list[list[Any]]) -> tuple[tuple[str, int], ...]:
    return tuple((kind, count) for kind, count in counters)
