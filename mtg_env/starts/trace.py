"""What everyone saw of the procedure that a game is in. No private card is in it."""

from __future__ import annotations

from typing import NamedTuple

from mtg_env.engine.zones.moves import is_seen
from mtg_env.language.nodes.base import Node
from mtg_env.language.terms import Zone
from mtg_env.starts.position import is_private
from mtg_env.state.decisions import Ask, Decision, Option
from mtg_env.state.faces import Face
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.state import State


class Sighting(NamedTuple):
    """Of a card in a hidden zone, or face down."""

    id: int
    face: Face
    owner: int
    zone: int
    was_private: bool


class Step(NamedTuple):
    """An answer. Its subject is a public object, a card that was then seen, or any other card."""

    kind: int
    act: int
    node: Node | None
    number: int
    out: int  # the seats that were out by then
    id: int | None = None
    face: Face | None = None
    owner: int = -1
    zone: int = 0


class Trace:
    """A witness. It keeps the last state with no procedure under way, and what followed."""

    stops = False

    def __init__(self) -> None:
        self.sightings: list[Sighting] = []
        self.starts_asked = False  # whether `start` has a decision, or is a game yet to be run
        self._answers: list[tuple[Step, GameObject, int]] = []

    def watch(self, state: State) -> None:
        self._state, self.start = state, state.copy()
        state.witness = self

    def answered(self, decision: Decision | None, option: Option) -> None:
        state, kind = self._state, 0
        if state.procedure is None:
            self.start, self.sightings, self._answers = state.copy(), [], []
            self.starts_asked = True
        elif decision is not None:
            kind = decision.kind
        step = Step(kind, option.act, option.node, option.number, state.out)
        self._answers.append((step, option.subject, len(self.sightings)))

    def saw(self, card: GameObject) -> None:
        if not is_seen(card) and card is not NOTHING:
            was_private = is_private(self._state, card)
            self.sightings.append(Sighting(card.id, card.card, card.owner, card.zone, was_private))

    def shuffled(self) -> None:
        pass

    def steps(self) -> list[Step]:
        """Cards that were picked from a hand and then seen together are sorted."""
        steps: list[Step] = []
        start = 0  # of the run of such picks
        for place, answer in enumerate(self._answers):
            step = self._step(*answer)
            if step.kind != Ask.CHOOSE or step.zone != Zone.HAND or step.face is None:
                start = place + 1
            elif start < place and _hand_of(answer) != _hand_of(self._answers[start]):
                start = place
            steps.append(step)
            steps[start:] = sorted(steps[start:], key=_face_id)
        return steps

    def _step(self, step: Step, subject: GameObject, sightings: int) -> Step:
        if subject is NOTHING:
            return step._replace(id=0)
        is_ordered = step.kind == Ask.ORDER_CARDS and self._state.successors[subject.id] != 0
        seen = [each.face for each in self.sightings[sightings:] if each.id == subject.id]
        where = step._replace(owner=subject.owner, zone=subject.zone, face=next(iter(seen), None))
        if is_ordered and not seen:  # the order of cards that went into a library is secret
            return where
        is_public = is_seen(subject) or subject.serial or (subject.zone == Zone.EXILE and seen)
        return where._replace(id=subject.id) if is_public else where


def _hand_of(answer: tuple[Step, GameObject, int]) -> tuple[int, int]:
    """Whose card was picked, and how many had been seen by then."""
    return answer[1].owner, answer[2]


def _face_id(step: Step) -> int:
    return 0 if step.face is None else step.face.id
