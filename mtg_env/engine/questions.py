"""The shapes of question that the rules ask: yes or no, a number, some objects, an order."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from mtg_env.engine.queries.groups import able_to_join
from mtg_env.language.nodes.base import Node
from mtg_env.language.nodes.queries import Filter, Word
from mtg_env.language.terms import HIDDEN_ZONES, Zone
from mtg_env.state.decisions import ASK_AGAIN, DONE, NO, YES, Act, Ask, Decision, Option
from mtg_env.state.history import Happened
from mtg_env.state.limits import LONGEST_FREE_CHAIN, MAX_ACTIONS
from mtg_env.state.objects import NOTHING, GameObject, ids_of, without
from mtg_env.state.queries import fits
from mtg_env.state.ranges import within_range
from mtg_env.state.state import EVERYONE, State

_MOST_NUMBERS: Final = 50  # more than this are offered as ranges
_NO_OR_YES: Final = [NO, YES]


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Question:
    """Who is asked what, and by which object. One question may take several decisions."""

    def __init__(
        self,
        player: i64,
        kind: i64,
        source: GameObject,
        node: Node | None = None,
        about: GameObject = NOTHING,
    ) -> None:
        self.player = player
        self.kind = kind
        self.source = source
        self.node = node
        self.about = about

    def offer(
        self, options: list[Option], low: i64 = 1, high: i64 = 1, picks: tuple[int, ...] = ()
    ) -> Decision:
        decision = Decision(self.player, self.kind, self.source, options)
        decision.node = self.node
        decision.about = self.about
        decision.low = low
        decision.high = high
        decision.picks = picks
        return decision


def picks_of(objects: list[GameObject], may_stop: bool) -> list[Option]:
    options = [DONE] if may_stop else []
    for each in objects:
        options.append(Option(Act.PICK, each))
    return options


def note_unasked(state: State, decision: Decision) -> None:
    """With `Match.stop_always`, keeps the one-option decisions since the last answer.

    A script may spell out the only answer to a question, and is checked against these.
    """
    if state.match.stop_always:
        state.unasked += (decision,)


def note_only_picks(state: State, question: Question, objects: list[GameObject]) -> None:
    """Notes that a question could be answered only with all of these objects."""
    if state.match.stop_always:
        count: i64 = len(objects)
        if count == 0:
            note_unasked(state, question.offer([DONE], 0, 0))
        for place in range(count):
            options = [Option(Act.PICK, objects[place])]
            note_unasked(state, question.offer(options, count, count, ids_of(objects[:place])))


def note_only_number(state: State, question: Question, only: i64) -> None:
    if state.match.stop_always:
        note_unasked(state, question.offer([Option(Act.NUMBER, NOTHING, None, only)], only, only))


def says_yes(state: State, question: Question) -> Generator[Decision, None, bool]:
    """To something that cannot lead to the same question again."""
    yield question.offer(_NO_OR_YES)
    return state.answer is YES


def may_agree(state: State, seat: i64) -> bool:
    """Whether a player may still say yes. A loop ends at the limit on actions."""
    return state.chain < LONGEST_FREE_CHAIN or state.players[seat].actions < MAX_ACTIONS


def note_agreement(state: State, seat: i64) -> None:
    state.agreed = True
    if state.chain >= LONGEST_FREE_CHAIN:
        state.players[seat].actions += 1


def agrees(state: State, question: Question) -> Generator[Decision, None, bool]:
    """To an optional part of a spell or ability that is resolving."""
    if not may_agree(state, question.player):
        return False
    yield question.offer(_NO_OR_YES)
    if state.answer is YES:
        note_agreement(state, question.player)
    return state.answer is YES


def agrees_while(
    state: State, question: Question, is_possible: Callable[[], bool]
) -> Generator[Decision, None, bool]:
    """As `agrees`, to something that depends on hidden cards."""
    while may_agree(state, question.player):
        decision = question.offer(_NO_OR_YES if is_possible() else [NO])
        decision.renewable = True
        yield decision
        if state.answer is YES:
            note_agreement(state, question.player)
        if state.answer is not ASK_AGAIN:
            return state.answer is YES
    return False


def number(state: State, question: Question, low: i64, high: i64) -> Generator[Decision, None, int]:
    if low == high:
        note_only_number(state, question, low)
    while low < high:
        width = (high - low) // _MOST_NUMBERS + 1
        options: list[Option] = []
        first = low
        while first <= high:
            last = min(first + width - 1, high)
            option = Option(Act.NUMBER if first == last else Act.RANGE, NOTHING, None, first)
            option.last = last
            options.append(option)
            first += width
        yield question.offer(options, low, high)
        low = state.answer.number
        high = state.answer.last
    return low


def one_number(
    state: State, question: Question, numbers: list[int]
) -> Generator[Decision, None, int]:
    options = [Option(Act.NUMBER, NOTHING, None, each) for each in numbers]
    yield question.offer(options, numbers[0], numbers[-1])
    return state.answer.number


def one_word(
    state: State, question: Question, words: list[Option]
) -> Generator[Decision, None, str]:
    yield question.offer(words)
    chosen = state.answer.node
    assert isinstance(chosen, Word)
    return chosen.text


def one_bit(
    state: State, question: Question, act: i64, mask: i64
) -> Generator[Decision, None, int]:
    """One of the bits of a mask, such as a type of mana."""
    yield question.offer([Option(act, NOTHING, None, bit) for bit in bits_of(mask)])
    return state.answer.number


def bits_of(mask: i64) -> list[int]:
    bits: list[int] = []
    while mask:
        bits.append(mask & -mask)
        mask &= mask - 1
    return bits


def pick(
    state: State,
    question: Question,
    candidates: list[GameObject],
    low: i64,
    high: i64,
    wanted: Filter | None = None,
    by: GameObject = NOTHING,
) -> Generator[Decision, None, list[GameObject]]:
    """From `low` to `high` of some public objects, or all of them if there are too few.

    They are kept within any limit that `wanted` has on them together.
    """
    if state.out_of_range:  # 801.5a
        candidates = within_range(state, question.player, candidates)
    if wanted is not None:
        candidates = able_to_join(state, wanted, [], candidates, by)
    if len(candidates) <= low:
        note_only_picks(state, question, candidates)
        return candidates
    picked: list[GameObject] = []
    while len(picked) < high and len(candidates) > 0:
        yield question.offer(picks_of(candidates, len(picked) >= low), low, high, ids_of(picked))
        if state.answer is DONE:
            break
        picked.append(state.answer.subject)
        candidates = without(candidates, state.answer.subject)
        if wanted is not None:
            candidates = able_to_join(state, wanted, picked, candidates, by)
    return picked


def pick_cards(
    state: State,
    question: Question,
    ids: tuple[int, ...],
    low: i64,
    high: i64,
    wanted: Filter | None = None,
    by: GameObject = NOTHING,
    different_names: bool = False,
    secretly: bool = False,
) -> Generator[Decision, None, tuple[int, ...]]:
    """Like `pick`, among cards that may be hidden, and may be dealt again while it is open.

    So it holds ids, never identities. A card that had to fit `wanted` is revealed as it is picked.
    """
    picked: tuple[int, ...] = ()
    if state.out_of_range:
        ids = ids_of(within_range(state, question.player, state.by_ids(ids)))
    if high == 0:
        note_only_picks(state, question, [])
    if question.kind == Ask.CHOOSE:
        ids = ids_of(_as_now_held(state, state.by_ids(ids)))
    while len(picked) < high:
        cards = state.by_ids(ids)
        if len(picked) > 0:
            cards = [card for card in cards if card.id not in picked]
        if different_names:
            taken = [card.card.name for card in state.by_ids(picked)]
            cards = [card for card in cards if card.card.name not in taken]
        if wanted is not None:
            cards = [card for card in cards if fits(state, wanted, card, by)]
            cards = able_to_join(state, wanted, state.by_ids(picked), cards, by)
        may_stop = len(picked) >= low or len(cards) == 0
        options = picks_of(_in_neutral_order(distinct(state, cards), question.player), may_stop)
        if len(cards) + len(picked) <= low:
            options = options[:1]
        decision = question.offer(options, low, high, picked)
        decision.renewable = True
        yield decision
        if state.answer is DONE:
            break
        if state.answer is ASK_AGAIN:
            ids = ids_of(_as_now_held(state, state.by_ids(ids)))
        else:
            card = state.answer.subject
            if secretly:  # which cards fit is a secret too
                cards = [each for each in state.by_ids(ids) if each.id not in picked]
            picked += (card.id,)
            state.note_pick(question.player, card, ids_of(cards))
            state.show(card, 1 << question.player)
            if wanted is not None and not secretly:
                reveal(state, card)
    return picked


def _as_now_held(state: State, cards: list[GameObject]) -> list[GameObject]:
    """A new deal puts a hand in a new order, since the old one says when each card was drawn."""
    if len(cards) < 2:
        return cards
    held = [card for card in state.players[cards[0].owner].hand if card in cards]
    return held if len(held) == len(cards) else cards


def order_cards(
    state: State, question: Question, ids: tuple[int, ...]
) -> Generator[Decision, None, tuple[int, ...]]:
    """The cards in the order that a player chooses, top first."""
    ordered: tuple[int, ...] = ()
    while len(ordered) < len(ids) - 1:
        cards = [state.objects[id] for id in ids if id not in ordered]
        if question.kind == Ask.ORDER_CARDS:
            cards = as_laid_down(_as_now_held(state, cards))
        options = picks_of(distinct(state, cards), False)
        decision = question.offer(options, len(ids), len(ids), ordered)
        decision.renewable = True
        yield decision
        if state.answer is not ASK_AGAIN:
            ordered += (state.answer.subject.id,)
            state.note_pick(question.player, state.answer.subject, ids_of(cards))
    return ordered + tuple([id for id in ids if id not in ordered])


def reveal(state: State, card: GameObject) -> None:
    if card.zone & HIDDEN_ZONES:
        state.show(card, EVERYONE)
        state.note_shown(card)
        state.record(Happened.REVEALED, card.owner, card.card)


def distinct(state: State, cards: list[GameObject]) -> list[GameObject]:
    """The cards, with only one of those that are alike in a hidden zone."""
    return [card for card in cards if stands_for_its_copies(state, card, cards)]


def stands_for_its_copies(state: State, card: GameObject, cards: list[GameObject]) -> bool:
    """The copy that most players know stands for the rest, since using it tells them least."""
    if not card.zone & HIDDEN_ZONES:
        return True
    earlier = True
    for other in cards:
        if other is card:
            earlier = False
        elif other.face is card.face and other.zone == card.zone and other.owner == card.owner:
            lead = state.known[other.id] - state.known[card.id]
            if lead > 0 or (lead == 0 and earlier):
                return False
    return True


def _in_neutral_order(cards: list[GameObject], seat: i64) -> list[GameObject]:
    """Sorted by card where some are in a library or another's hand, whose order is secret."""
    for card in cards:
        if card.zone == Zone.LIBRARY or (card.zone == Zone.HAND and card.owner != seat):
            return sorted(cards, key=_zone_and_card)
    return cards


def as_laid_down(cards: list[GameObject]) -> list[GameObject]:
    """Cards from a hand are sorted for others to see, or would say when each was drawn."""
    if len(cards) > 1 and all(card.zone == Zone.HAND for card in cards):
        return sorted(cards, key=_zone_and_card)
    return cards


def _zone_and_card(card: GameObject) -> int:
    return card.zone << 32 | card.card.id
