"""Finds a script (see `script`) from what everyone saw, so that it tells nothing more.

It plays the public answers on blank cards. Wherever another card is seen than was seen in the
game, it gives that blank the right face and starts again.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from typing import Any, Final

from mtg_env.errors import InputError
from mtg_env.language.nodes.base import key_of
from mtg_env.language.terms import Zone
from mtg_env.starts.position import Data, Tables, Writer, is_private, read_state
from mtg_env.starts.script import Director, end_data
from mtg_env.starts.trace import Sighting, Step, Trace
from mtg_env.state.decisions import Act, Decision, Option
from mtg_env.state.faces import BLANK, Face
from mtg_env.state.limits import LimitError
from mtg_env.state.match import Match
from mtg_env.state.objects import GameObject
from mtg_env.state.random import Random
from mtg_env.state.state import State

MAX_SEEDS: Final = 500  # tried for coins and random picks to fall as they did
_MAX_REPAIRS: Final = 300


def position_with_script(match: Match, tables: Tables, trace: Trace, guess: State) -> Data:
    """`trace` has followed a game up to `guess`."""
    start = Writer(trace.start, tables, blank=True)
    search = _Search(match, tables, trace, start, guess)
    for filler, seed in _attempts(match):
        start.data["random"] = Random(seed).words()
        script = search.script_with(filler)
        if script is not None:
            return {"state": start.data, "script": script}
    raise InputError(
        "this determinized game was made in the middle of a resolution that cannot be stored "
        "without the true cards. Use `clone()`, or determinize once the resolution is over"
    )


def _attempts(match: Match) -> Iterator[tuple[Face, int]]:
    """A card that stays private may have to be of some kind, as a face-down spell must."""
    for filler in dict.fromkeys([BLANK, *match.faces]):
        yield filler, 0
    for seed in range(1, MAX_SEEDS):
        yield BLANK, seed


class _Search:
    def __init__(
        self, match: Match, tables: Tables, trace: Trace, start: Writer, guess: State
    ) -> None:
        self._match, self._tables, self._start = match, tables, start
        self._steps, self._wanted = trace.steps(), trace.sightings
        self._made = len(trace.start.objects)
        self._goal = _outline(match, guess)
        self._ends = {"starts_asked": trace.starts_asked, "end": end_data(guess, tables)}
        self._faces: dict[tuple[int, int], Face] = {}  # by the number of shuffles and an id

    def script_with(self, filler: Face) -> Data | None:
        self._faces = dict(self._cards_in_hand())
        for _ in range(_MAX_REPAIRS):
            before = self._faces.copy()
            faces = [[*key, self._tables.face(face)] for key, face in before.items()]
            script: Data = {"filler": self._tables.face(filler), "faces": faces, "answers": []}
            script |= self._ends
            if self._plays(script):
                return script
            if self._faces == before:
                break
        return None

    def _cards_in_hand(self) -> Iterator[tuple[tuple[int, int], Face]]:
        """Those that will be seen there are there from the start, where they may enable a play."""
        rows = self._start.data["objects"]
        blank = self._tables.face(BLANK)
        for seat, player in enumerate(self._start.data["players"]):
            blanks = [id for id in player["hand"] if rows[id - 1]["card"] == blank]
            seen = [
                each.face
                for each in self._wanted
                if each.was_private and (each.owner, each.zone) == (seat, Zone.HAND)
            ]
            for id, face in zip(blanks, seen, strict=False):
                yield (0, id), face

    def _plays(self, script: Data) -> bool:
        """Fills in the answers. If they do not lead to the guess, it may have set more faces."""
        state, trace = read_state(self._match, self._tables, self._start.data), Trace()
        trace.watch(state)
        director = self._director = Director(state, self._tables, script)
        for step in self._steps:
            decision = state.decision
            if decision is None or not self._agrees(trace.sightings):
                return False
            index = self._index_of(step, decision)
            if index is not None:
                script["answers"].append([index, step.out])
                director.answer(index, step.out)
            elif step.act != Act.NO:  # an offer that only some cards make, and was declined
                self._supply(step)
                return False
        if not self._agrees(trace.sightings) or state.procedure is None:
            return False
        try:
            director.finish()
        except (LookupError, ValueError, StopIteration, LimitError):
            return False
        return bool(_outline(self._match, state) == self._goal)

    def _index_of(self, step: Step, decision: Decision) -> int | None:
        if step.kind not in (0, decision.kind):
            return None
        fitting = [
            (self._is_spoken_for(self._director.state.objects[option.subject.id]), place)
            for place, option in enumerate(decision.options)
            if self._fits(step, option)
        ]
        if fitting:
            return min(fitting)[1]
        return 0 if self._is_only_out_of_turn(step, decision) else None

    def _is_only_out_of_turn(self, step: Step, decision: Decision) -> bool:
        """Cards that must all be picked are offered one by one, as the hand holds them."""
        if len(decision.options) > 1 or step.zone != Zone.HAND:
            return False
        face = self._director.state.objects[decision.options[0].subject.id].card
        is_picked = any(each.face is face for each in self._steps)
        return is_picked and self._fits(step._replace(face=face), decision.options[0])

    def _fits(self, step: Step, option: Option) -> bool:
        subject = self._director.state.objects[option.subject.id]
        if step.id is not None:
            is_it = subject.id == self._number_of(step.id)
        else:
            is_it = (subject.owner, subject.zone) == (step.owner, step.zone)
            if step.face is None:  # its node would say what it is
                return is_it and option.act == step.act and type(option.node) is type(step.node)
            is_it = is_it and subject.card is step.face
        return is_it and (option.act, option.node, option.number) == step[1:4]

    def _number_of(self, id: int) -> int:
        numbers = self._start.numbers
        return numbers.get(id, -1) if id < self._made else id - self._made + len(numbers)

    def _is_spoken_for(self, card: GameObject) -> bool:
        return self._place_of(card) in self._faces or not is_private(self._director.state, card)

    def _place_of(self, card: GameObject) -> tuple[int, int]:
        """The last start or shuffle before it was seen, and the id that it had then."""
        director = self._director
        shuffles = director.seen_after.get(card.id, len(director.sizes) - 1)
        before = {int(heir): id for id, heir in enumerate(director.state.successors) if heir > 0}
        id = card.id
        while id >= director.sizes[shuffles] and id in before:
            id = before[id]
        return shuffles, id

    def _supply(self, step: Step) -> None:
        """Puts the card of an answer where it can be picked."""
        state = self._director.state
        if step.face is None:
            return
        if step.id is not None:
            cards = [state.objects[self._number_of(step.id)]]
        else:
            owner = state.players[step.owner]
            cards = [*owner.hand, *owner.library[::-1], *owner.outside, *state.exile]
            cards = [each for each in cards if (each.owner, each.zone) == (step.owner, step.zone)]
        free = [each for each in cards if not self._is_spoken_for(each)]
        if free:
            self._faces[self._place_of(free[0])] = step.face

    def _agrees(self, seen: list[Sighting]) -> bool:
        """Whether the cards seen so far are the right ones. It sets the first that is not."""
        for place, (found, wanted) in enumerate(zip(seen, self._wanted, strict=False)):
            if found.face is not wanted.face:
                self._repair(_together(seen[place:]), _together(self._wanted[place:]))
                return False
        return True

    def _repair(self, seen: list[Sighting], wanted: list[Sighting]) -> None:
        missing = Counter(each.face for each in wanted[: len(seen)])
        wrong: list[Sighting] = []
        for each in sorted(seen[: len(wanted)], key=lambda each: each.was_private):
            if missing[each.face] > 0:
                missing[each.face] -= 1
            elif each.was_private:
                wrong.append(each)
        if not wrong and seen[0].was_private:  # the right cards, in the wrong order
            wrong, missing = seen[:1], Counter([wanted[0].face])
        for each, face in zip(wrong, missing.elements(), strict=False):
            self._faces[self._place_of(self._director.state.objects[each.id])] = face


def _together(sightings: list[Sighting]) -> list[Sighting]:
    """The first, with those after it from the same hand: such cards are laid down in order."""
    first = sightings[0]
    if first.zone != Zone.HAND:
        return [first]
    return list(takewhile(lambda it: (it.owner, it.zone) == (first.owner, Zone.HAND), sightings))


def _outline(match: Match, state: State) -> Any:
    """All of a game that can be compared, in or out of a procedure."""
    tables = Tables(match)
    writer = Writer(state, tables)
    data: Data = {**writer.data, "changed": None, "used": sorted(writer.data["used"], key=str)}
    in_hands = {id for each in data["players"] for id in each["hand"] if state.picks}
    for row in data["objects"]:
        if choices := row.get("choices"):  # which of them was picked is not to be told
            choices["them"] = sorted(set(choices["them"]) - in_hands)
            choices["piles"] = sorted(choices["piles"])
    decision = state.decision
    assert decision is not None
    options = [
        (it.act, writer.numbers.get(it.subject.id), it.node and key_of(it.node), it.number)
        for it in decision.options
    ]
    picks = [writer.numbers.get(id) for id in decision.picks]
    return data, tables.data(), decision.player, decision.kind, options, picks
