"""What is settled before a game begins, and is shared by all games between the same decks."""

from __future__ import annotations

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from mtg_env.language.identity import color_identity
from mtg_env.language.nodes.abilities import Card, Splice
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Format, Step, Uses, Zone
from mtg_env.language.validation.ranges import check_in_limited_range
from mtg_env.state.decisions import Option
from mtg_env.state.faces import BLANK, Face, face_of
from mtg_env.state.objects import GameObject

_RANGES: Final[dict[int, int]] = {Format.RANGE_OF_ONE: 1, Format.RANGE_OF_TWO: 2}


@final
class Placed:
    """A card on a prepared board.

    `attached_to` is an index into the board's cards, or `-2 - seat` for a player, or -1.
    A double-faced card with the status `FLIPPED` has its back face up.
    """

    def __init__(
        self,
        card: Card,
        zone: i64,
        owner: i64,
        controller: i64,
        status: i64 = 0,
        damage: i64 = 0,
        counters: tuple[tuple[str, int], ...] = (),
        attached_to: i64 = -1,
    ) -> None:
        self.card = card
        self.zone = zone
        self.owner = owner
        self.controller = controller
        self.status = status
        self.damage = damage
        self.counters = counters
        self.attached_to = attached_to

    def __reduce__(self) -> tuple[Any, ...]:
        where = (self.card, self.zone, self.owner, self.controller)
        return Placed, (*where, self.status, self.damage, self.counters, self.attached_to)


@final
class Board:
    """A position to start from in place of an opening. Libraries are listed top first.

    With the untap step, the game begins from these opening hands, after any mulligans.

    The card at index `i` becomes the object with id `first_card_id(players) + i`.
    """

    def __init__(
        self,
        cards: tuple[Placed, ...],
        lives: tuple[int, ...],
        counters: tuple[tuple[tuple[str, int], ...], ...],
        active: i64 = 0,
        step: i64 = Step.MAIN1,
        daytime: i64 = 0,
        turns: i64 = 1,
    ) -> None:
        self.cards = cards
        self.lives = lives
        self.counters = counters
        self.active = active
        self.step = step
        self.daytime = daytime
        self.turns = turns  # how many each player has begun

    def __reduce__(self) -> tuple[Any, ...]:
        now = (self.active, self.step, self.daytime, self.turns)
        return Board, (self.cards, self.lives, self.counters, *now)


def first_card_id(players: i64) -> i64:
    """Id 0 is nothing, and seat `s` has id `s + 1`."""
    return players + 1


def in_slots(commanders: list[tuple[Card, ...]]) -> tuple[Card | None, ...]:
    """Each seat's commanders, as `Match` takes them."""
    most = max([len(each) for each in commanders])
    slots: list[Card | None] = []
    for place in range(most):
        for each in commanders:
            slots.append(each[place] if place < len(each) else None)
    return tuple(slots)


@final
class Match:
    """With a `board`, the decks are empty. `stop_always` asks even a priority with one option.

    `commanders` is empty, or has a card or None for each seat, and then as many again if anyone
    has two. A commander's place there is its slot. They are not in `decks`.
    `sideboards` is empty, or has for each seat the cards that could be brought into the game.
    """

    def __init__(
        self,
        decks: tuple[tuple[Card, ...], ...],
        manual_mana: bool = False,
        max_turns: i64 = 200,
        stop_always: bool = False,
        board: Board | None = None,
        format: i64 = Format.DUEL,
        commanders: tuple[Card | None, ...] = (),
        sideboards: tuple[tuple[Card, ...], ...] = (),
    ) -> None:
        self.decks = decks
        self.manual_mana = manual_mana
        self.max_turns = max_turns
        self.stop_always = stop_always
        self.board = board
        self.format = format
        self.has_teams: bool = format == Format.TWO_HEADED_GIANT
        self.has_commanders: bool = format == Format.COMMANDER
        self.range: i64 = _RANGES.get(format, 0)  # of influence, in seats, if it is limited
        self.life: i64 = 30 if self.has_teams else 40 if self.has_commanders else 20
        self.lethal_poison: i64 = 15 if self.has_teams else 10
        self.commanders = commanders
        self.sideboards = sideboards
        self.commander_faces: list[Face] = [BLANK] * max(len(decks), len(commanders))  # by slot
        self.identities: list[int] = [0] * len(decks)
        for slot, commander in enumerate(commanders):
            if commander is not None:
                self.commander_faces[slot] = face_of(commander)
                self.identities[slot % len(decks)] |= color_identity(commander)
        self.cards: list[GameObject] = []  # by id
        self.libraries: list[list[GameObject]] = []
        for seat, deck in enumerate(decks):
            first = first_card_id(len(decks)) + len(self.cards)
            library = [
                GameObject(first + place, face_of(card), seat, Zone.LIBRARY)
                for place, card in enumerate(deck)
            ]
            self.libraries.append(library)
            self.cards.extend(library)
        self.faces: list[Face] = [card.card for card in self.cards]
        self.faces += [face for face in self.commander_faces if face is not BLANK]
        self.faces += [face_of(card) for sideboard in sideboards for card in sideboard]
        if board is not None:
            self.faces += [face_of(placed.card) for placed in board.cards]
        if self.range:
            check_in_limited_range({face.card for face in self.faces})
        self.uses: i64 = 0
        if board is not None:  # where any card may have been manifested
            self.uses = Uses.PERMANENT_ACTIONS
        self.splices: list[Splice] = []
        self.graveyard_orders: list[Filter] = []  # the cards whose order in a graveyard matters
        self.tracked_events: i64 = 0  # the events that any card looks back on
        self.has_opening_actions = False
        self.creature_types: list[Option] = []  # the options for naming one, once they are needed
        for face in self.faces:
            self.tracked_events |= face.tracked_events
            self.uses |= face.uses
            self.splices += [each for each in face.splices if each not in self.splices]
            ordered = face.graveyard_order
            if ordered is not None and ordered not in self.graveyard_orders:
                self.graveyard_orders.append(ordered)
            self.has_opening_actions = self.has_opening_actions or len(face.opening) > 0
        self.zeros = vec[i32](
            [0] * (first_card_id(len(decks)) + len(self.cards))
        )  # one for each id

    def commanders_of(self, seat: int) -> list[Face]:
        """One or two, with `BLANK` for none."""
        return self.commander_faces[seat :: len(self.decks)]

    def __reduce__(self) -> tuple[Any, ...]:
        rules = (self.manual_mana, self.max_turns, self.stop_always)
        more = (self.board, self.format, self.commanders, self.sideboards)
        return Match, (self.decks, *rules, *more)
