"""Plays from a stored position into a procedure, and then lays out a guess's hidden cards.

A procedure cannot be stored, so a guess made during one is stored with a made-up past: the
position before it, in which every private card is blank, and answers that lead to the same point.
"""

from __future__ import annotations

from typing import Any

from mtg_env.engine.determinize import renew_decision
from mtg_env.engine.flow import answer, ask_again, begin
from mtg_env.engine.timeline import Watch
from mtg_env.engine.zones.moves import is_seen
from mtg_env.language.terms import Status, Zone
from mtg_env.starts.position import Data, Tables, is_private, left_outside, read_state
from mtg_env.state.decisions import Ask, Decision, Option
from mtg_env.state.faces import Face
from mtg_env.state.match import Match
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.secrets import Witness
from mtg_env.state.state import EVERYONE, Stage, State

_ASKED = {Stage.PRIORITY: Ask.PRIORITY, Stage.ATTACK: Ask.ATTACKERS, Stage.BLOCK: Ask.BLOCKERS}


def stored_state(match: Match, tables: Tables, data: Data, watch: Watch | None) -> State:
    state = read_state(match, tables, data["state"])
    if watch is not None:
        watch(state)
    script = data.get("script")
    if script is None:
        if not state.over:
            _open_decision(state)
        return state
    director = Director(state, tables, script)
    for index, out in script["answers"]:
        director.answer(index, out)
    director.finish()
    return state


def _open_decision(state: State) -> None:
    state.decision = Decision(state.priority, _ASKED[state.stage], NOTHING, [])
    ask_again(state)


class Director:
    """Gives blank cards the faces that a script has for them, at its start and after shuffles."""

    stops = True

    def __init__(self, state: State, tables: Tables, script: Data) -> None:
        self.state = state
        self._tables, self._script = tables, script
        self._follower: Witness | None = state.witness
        self.sizes: list[int] = []  # how many objects there were at the start and at each shuffle
        self.seen_after: dict[int, int] = {}  # by id: how many shuffles, when it was last seen
        for card in state.objects[1:]:
            if is_private(state, card) and state.is_present(card):
                set_face(card, tables.faces[script["filler"]])
        state.witness = self
        self._set_faces()
        if script["starts_asked"]:
            _open_decision(state)
        else:
            begin(state)

    def answered(self, decision: Decision | None, option: Option) -> None:
        if self._follower is not None:
            self._follower.answered(decision, option)

    def saw(self, card: GameObject) -> None:
        self.seen_after[card.id] = len(self.sizes) - 1
        if self._follower is not None:
            self._follower.saw(card)

    def shuffled(self) -> None:
        self._set_faces()

    def _set_faces(self) -> None:
        for shuffles, id, face in self._script["faces"]:
            if shuffles == len(self.sizes):
                set_face(self.state.objects[id], self._tables.faces[face])
        self.sizes.append(len(self.state.objects))

    def answer(self, index: int, out: int) -> None:
        self._concede(out)
        answer(self.state, index)

    def _concede(self, out: int) -> None:
        if out != self.state.out:
            self.state.out, self.state.changed = out, True

    def finish(self) -> None:
        """Leaves the state as the guess was."""
        state, end, faces = self.state, self._script["end"], self._tables.faces
        state.witness = self._follower
        self._concede(end["out"])
        picked = [pick.picked for pick in _open_picks(state)]
        for player, deck in zip(state.players, end["decks"], strict=True):
            if len(deck) > 0:
                player.deck = [
                    GameObject(old.id, faces[face], old.owner, Zone.LIBRARY)
                    for old, face in zip(player.deck, deck, strict=True)
                ]
        for number, (cards, rows) in enumerate(zip(_hidden(state), end["cards"], strict=True)):
            if number < 2 * len(state.players):
                cards[:] = _in_places(state, cards, rows, picked, faces)
            for card, (face, known, _) in zip(cards, rows, strict=True):
                set_face(card, faces[face])
                state.set_known(card, known)
        for pile in end.get("piles_in_order", ()):
            _put_in_order(state, pile)
        state.random.restore(tuple(end["random"]))
        state.actor, state.positions = -1, ()
        renew_decision(state)


def set_face(card: GameObject, face: Face) -> None:
    """Only while no other game shares the object."""
    if card.card is not face:
        card.card = card.face_up_values = face
        if not card.status & Status.FACE_DOWN:
            card.face = face
            card.show_face()


def end_data(state: State, tables: Tables) -> Data:
    """All of a guess that a made-up past leaves open."""
    picked = [pick.picked for pick in _open_picks(state)]

    def row(card: GameObject) -> list[int]:
        pick = picked.index(card.id) if card.id in picked else -1
        return [tables.face(card.card), int(state.known[card.id]), pick]

    is_opening = state.turn < state.first_turn
    return {
        "cards": [list(map(row, cards)) for cards in _hidden(state)],
        "decks": [
            [tables.face(card.card) for card in player.deck if is_opening]
            for player in state.players
        ],
        "piles_in_order": _piles_in_order(state),
        "out": state.out,
        "random": state.random.words(),
    }


def _open_picks(state: State) -> list[Any]:
    """Those that were revealed from a hand come last, sorted: their order is no public fact."""
    picks = [pick for pick in state.picks if state.successors[pick.picked] == 0]
    cards = {pick.picked: state.objects[pick.picked] for pick in picks}
    faces = {
        id: card.card.id
        for id, card in cards.items()
        if card.zone == Zone.HAND and state.known[id] == EVERYONE
    }
    return sorted(picks, key=lambda pick: -1 if pick.secret else faces.get(pick.picked, -1))


def _pile(state: State, number: int) -> tuple[list[int], list[int]]:
    """The library cards of a pile of what is resolving: as it holds them, and as they lie.

    It leaves out those that were picked in secret.
    """
    secret = [pick.picked for pick in state.picks if pick.secret]
    lying = [card.id for player in state.players for card in reversed(player.library)]
    piled = [id for pile, id in state.stack[-1].choices.piles if pile == number]
    held = [id for id in piled if id in lying and id not in secret]
    return held, sorted(held, key=lying.index)


def _piles_in_order(state: State) -> list[int]:
    numbers = {pile for each in state.stack[-1:] for pile, _ in each.choices.piles}
    piles = {number: _pile(state, number) for number in sorted(numbers)}
    return [number for number, (held, lying) in piles.items() if len(held) > 1 and held == lying]


def _put_in_order(state: State, number: int) -> None:
    """Its cards go on to other zones in this order."""
    held, lying = _pile(state, number)
    choices = state.stack[-1].choices
    choices.piles = tuple(
        (pile, lying.pop(0) if pile == number and id in held else id) for pile, id in choices.piles
    )


def _hidden(state: State) -> list[list[GameObject]]:
    """Each hand and library, which are the state's own lists, and then the other hidden cards."""
    lists = [zone for player in state.players for zone in (player.hand, player.library)]
    for player in state.players:
        lists += [list(player.outside), left_outside(state, player.seat)]
    shared = [*state.exile, *state.battlefield, *state.stack, *state.by_ids(state.phased_out)]
    return [*lists, [each for each in shared if not is_seen(each)]]


def _in_places(
    state: State, cards: list[GameObject], rows: list[Any], picked: list[int], faces: list[Face]
) -> list[GameObject]:
    """The procedure holds ids, so cards that it picked or revealed go where the guess has them."""
    left = cards.copy()
    placed: dict[int, GameObject] = {}
    for place, (_, _, pick) in enumerate(rows):
        if pick >= 0:
            placed[place] = left.pop(left.index(state.objects[picked[pick]]))
    # A new deal that changes a secret pick among revealed cards keeps the other ids in order.
    is_repicked = any(
        pick.secret and pick.picked == card.id and rows[place][1] == EVERYONE
        for place, card in placed.items()
        for pick in state.picks
    )
    for place, (face, known, pick) in enumerate([] if is_repicked else rows):
        shown = [each for each in left if each.card is faces[face] and not is_private(state, each)]
        if pick < 0 and known == EVERYONE and shown:
            placed[place] = left.pop(left.index(shown[0]))
    return [placed[place] if place in placed else left.pop(0) for place in range(len(rows))]
