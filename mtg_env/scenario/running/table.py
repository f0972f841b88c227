"""A game that a script is playing: its questions, and what the script's names refer to."""

from __future__ import annotations

import copy
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from mtg_env.encoding.text import option_text, question_text
from mtg_env.engine.timeline import Timeline
from mtg_env.engine.zones.companions import companion_of
from mtg_env.language import terms
from mtg_env.language.nodes.abilities import Card
from mtg_env.language.terms import HIDDEN_ZONES, Status, Zone
from mtg_env.scenario.reading.board import SEATS, Layout
from mtg_env.scenario.reading.names import COPY_OF, token_name
from mtg_env.state.decisions import PASS, Act, Ask, Decision
from mtg_env.state.match import first_card_id
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.state import State

if TYPE_CHECKING:
    from mtg_env.scenario.reading.steps import Extras

MAX_TRIES = 20_000  # positions tried in one run of a script
_MAX_TURNS = 200
_OPTIONS_SHOWN = 12
_BREAK = Decision(0, Ask.PRIORITY, NOTHING, [PASS])


class ScriptError(Exception):
    """The scenario fails. The message says what was expected and what happened."""


class RefusedError(ScriptError):
    """The rules do not allow a step: the one failure that `illegal` asks for."""


class TooManyTriesError(Exception):
    pass


@dataclass
class _Budget:
    tries: int = MAX_TRIES


class Table:
    """The engine answers a one-option decision itself. Here it waits to be answered or skipped.

    So `question` is the next of `unasked`, or after them, the engine's open decision.
    Functions that search over answers change only the copies that `after` gives them.
    """

    def __init__(self, layout: Layout, spared: int) -> None:
        self.layout = layout
        self.spared = spared  # the types of mana that automatic payment uses last
        self.timeline = Timeline(layout.match(True, True, _MAX_TURNS), 0, -1)
        first = first_card_id(len(layout.board.lives))
        self.ids = list(range(first, first + len(layout.board.cards)))  # by index on the board
        self.unasked = list(self.state.unasked)
        self.skipped = 0  # how many of `unasked` come before `question`
        self.casting: Extras | None = None  # what is left of a step that stopped at a question
        self.new_step = False  # whether nobody has used or waited for this step's first priority
        self.undeclared = self  # as it was before the last `attack` or `block`
        self._budget = _Budget()

    @property
    def state(self) -> State:
        return self.timeline.state

    @property
    def question(self) -> Decision | None:
        """A script names the player whom the rules ask, whoever controls them."""
        decision = self.unasked[self.skipped] if self.is_forced else self.state.decision
        if decision is not None and decision.controlled >= 0:
            return decision.put_to(decision.controlled, decision.options)
        return decision

    @property
    def is_forced(self) -> bool:
        return self.skipped < len(self.unasked)

    def copy(self) -> Table:
        self._budget.tries -= 1
        if self._budget.tries < 0:
            raise TooManyTriesError(f"it can be read in over {MAX_TRIES:,} ways; use labels")
        twin = copy.copy(self)
        twin.timeline = self.timeline.copy()
        twin.ids = self.ids.copy()
        twin.unasked = self.unasked.copy()
        return twin

    def take(self, index: int) -> None:
        if self.is_forced:
            del self.unasked[self.skipped]
            return
        state = self.state
        before = (state.turn, state.step)
        if state.decision is not None and state.decision.kind == Ask.PRIORITY:
            self.new_step = False
        self.timeline.answer(index)
        self.unasked += state.unasked
        self.new_step = self.new_step or before != (state.turn, state.step)

    def concede(self, seat: int) -> None:
        seen = len(self.state.unasked)
        self.timeline.concede(seat)
        self.unasked += self.state.unasked[seen:]

    def require_playing(self, seat: int) -> None:
        if self.state.over:
            raise RefusedError("the game is over")
        if self.state.is_out(seat):
            raise RefusedError(f"{SEATS[seat]} has left the game")

    def after(self, index: int) -> Table:
        twin = self.copy()
        twin.take(index)
        return twin

    def skip(self) -> None:
        """Goes past a one-option decision, which a later `choose` may still answer."""
        self.skipped += 1

    def end_question(self) -> None:
        """Keeps the decisions skipped so far from being read as parts of a later question."""
        self.unasked.append(_BREAK)
        self.skipped = len(self.unasked)

    def forget_unasked(self) -> None:
        self.unasked = []
        self.skipped = 0

    def latest(self, id: int) -> GameObject:
        """What an object has become, or what it last was."""
        state = self.state
        card = state.objects[id].card
        while state.successors[id] > 0:
            later = [state.objects[state.successors[id]]]
            if state.objects[id].merged:  # which comes apart as it leaves
                later = [
                    each for each in state.objects[later[0].id :] if each.card is card
                ] or later
            id = later[0].id
        return state.objects[id]

    def named(self, name: str) -> list[GameObject]:
        """All that a name can mean: cards in the order written, then tokens, then copies."""
        state = self.state
        if name in self.layout.labels:
            return [self.latest(self.ids[self.layout.labels[name]])]
        if name in self.layout.seats:
            return [state.players[SEATS.index(name)].avatar]
        if name.startswith(COPY_OF):
            alike = self.named(name.removeprefix(COPY_OF))
            return [each for each in alike if each.status & Status.TOKEN or _is_a_copy(each)]
        placed = zip(self.layout.board.cards, self.ids, strict=True)
        found = [self.latest(id) for each, id in placed if name in _names_for(each.card)]
        if not all(map(state.is_present, found)):  # a restart has made the cards anew
            found += [
                each for each in self._cards() if each.card.name == name and each not in found
            ]
        made = [each for each in state.objects if _is_token_or_emblem(state, each)]
        found += [each for each in made if token_name(each.card.card) == name]
        copies = [each for each in state.battlefield if _is_a_copy(each)]
        return found + [
            each
            for each in copies
            if token_name(each.face_up_values.card) == name and each not in found
        ]

    def _cards(self) -> list[GameObject]:
        state = self.state
        objects = [*state.battlefield, *state.stack, *state.exile]
        for player in state.players:
            objects += player.hand + player.graveyard + player.library + list(player.command)
            objects += [companion_of(player)] * (companion_of(player) is not NOTHING)
        return [
            each
            for each in objects
            if each.source == each.id and not _is_token_or_emblem(state, each)
        ]

    def is_named(self, subject: GameObject, name: str) -> bool:
        """An ability goes by the name of its source."""
        return self.latest(subject.source) in self.named(name)

    def pickings(
        self, name: str, acts: tuple[int, ...] = (Act.PICK,)
    ) -> Iterator[tuple[Table, int]]:
        """Each option that a name can mean, in order, on a copy of this table.

        Of several objects that nothing tells apart, only the first is given.
        """
        question = self.question
        assert question is not None
        options = {i: each for i, each in enumerate(question.options) if each.act in acts}
        sources = {i: self.latest(each.subject.source) for i, each in options.items()}
        tried: list[GameObject] = []
        for wanted in self.named(name):
            indexes = [index for index in options if sources[index] is wanted]
            if not indexes and name in self.layout.labels:
                yield from self._pickings_of_twin(question, wanted, acts)
            if indexes and not any(self.are_alike(wanted, other) for other in tried):
                tried.append(wanted)
                for index in indexes:
                    yield self.copy(), index

    def _pickings_of_twin(
        self, question: Decision, wanted: GameObject, acts: tuple[int, ...]
    ) -> Iterator[tuple[Table, int]]:
        """The engine offers one of the equal cards in a hidden zone, so labels trade places."""
        in_view = question.kind == Ask.SEARCH or self.state.knows(question.player, wanted)
        if not (wanted.zone & HIDDEN_ZONES and in_view) or wanted.id in question.picks:
            return
        for index, option in enumerate(question.options):
            twin = option.subject
            if option.act in acts and _place_of(twin) == _place_of(wanted):
                table = self.copy()
                cards = [self.latest(id).id for id in self.ids]
                one, other = cards.index(wanted.id), cards.index(self.latest(twin.id).id)
                table.ids[one], table.ids[other] = self.ids[other], self.ids[one]
                yield table, index

    def are_alike(self, first: GameObject, second: GameObject) -> bool:
        """Whether neither the game nor the script can tell two permanents apart."""
        if first.zone != Zone.BATTLEFIELD or first.status & Status.SINGLED_OUT:
            return False
        if _traits_of(first) != _traits_of(second):
            return False
        labelled = [self.latest(self.ids[index]) for index in self.layout.labels.values()]
        return first not in labelled and second not in labelled

    def describe_question(self) -> str:
        """Such as `A is asked "Choose X" (0; 1; 2)`."""
        question = self.question
        if question is None:
            return "the game is over"
        options = [option_text(each, question) for each in question.options[:_OPTIONS_SHOWN]]
        more = "; ..." if len(question.options) > _OPTIONS_SHOWN else ""
        text = f'{SEATS[question.player]} is asked "{question_text(question)}"'
        text += f" ({'; '.join(options)}{more})"
        for seat, name in enumerate(SEATS):
            text = text.replace(f"player_{seat}", name)
        return text


def index_of(question: Decision, act: int) -> int | None:
    """The first option of a kind."""
    return next((i for i, option in enumerate(question.options) if option.act == act), None)


def _is_token_or_emblem(state: State, subject: GameObject) -> bool:
    is_emblem = subject.zone == Zone.COMMAND and not state.is_commander(subject)
    return is_emblem or bool(subject.status & Status.TOKEN)


def _is_a_copy(subject: GameObject) -> bool:
    return subject.face_up_values is not subject.card


def _place_of(card: GameObject) -> tuple[object, ...]:
    return card.card, card.zone, card.owner


def _traits_of(each: GameObject) -> tuple[object, ...]:
    marks = (each.status, each.damage, each.counters.by_kind, each.attached_to, each.combat_target)
    return (*_place_of(each), each.face, each.controller, each.devoured, each.choices.paid, *marks)


def _names_for(card: Card) -> list[str]:
    """A Room also goes by either half."""
    halves = card.faces if card.layout == terms.Layout.ROOM else ()
    return [each.name for each in (card, *halves)]
