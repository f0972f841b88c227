"""The less common choices among cards, and the cards that are named by their order."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.effects.lasting_effects import acting_for
from mtg_env.engine.effects.performing import Handler, perform
from mtg_env.engine.effects.subjects import players, remember
from mtg_env.engine.questions import Question, pick, pick_cards, reveal, says_yes
from mtg_env.engine.zones.moves import move, rearrange
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.card_choices import (
    BottomCards,
    ChooseInSecret,
    Clash,
    EverExiled,
    LastAttached,
    MillUntil,
    PutHere,
    PutInTurn,
    TopOfGraveyard,
    UntilTotal,
    WonClash,
)
from mtg_env.language.nodes.effects import PutOntoBattlefield
from mtg_env.language.nodes.queries import Reference, Role, Stat
from mtg_env.language.terms import Zone
from mtg_env.state.decisions import Ask, Procedure
from mtg_env.state.evaluators import CONDITIONS, SELECTORS
from mtg_env.state.limits import MAX_REPEATS
from mtg_env.state.links import linked_to
from mtg_env.state.objects import GameObject, ids_of
from mtg_env.state.queries import fitting, how_many, select, stat_of
from mtg_env.state.state import State


def choose_in_secret(state: State, effect: ChooseInSecret, by: GameObject) -> Procedure:
    """A card that no longer fits after a new deal is one that was never chosen."""
    chosen: tuple[int, ...] = ()
    for player in players(state, effect.who, by):
        question = Question(player.seat, Ask.CHOOSE, by, effect)
        hand = ids_of(player.hand)
        more = yield from pick_cards(
            state, question, hand, 0, effect.most, effect.filter, by, False, True
        )
        chosen += more
    cards = fitting(state, effect.filter, state.by_ids(chosen), by)
    remember(by, cards, len(cards))


def _bottom_cards(state: State, selector: BottomCards, by: GameObject) -> list[GameObject]:
    cards = select(state, selector.of, by)
    return cards[max(i64(0), len(cards) - how_many(state, selector.count, by)) :]


def _until_total(state: State, selector: UntilTotal, by: GameObject) -> list[GameObject]:
    left = how_many(state, selector.least, by)
    cards: list[GameObject] = []
    for card in select(state, selector.of, by):
        if left > 0:
            cards.append(card)
            left -= stat_of(state, Stat.MANA_VALUE, card)
    return cards


def _top_of_graveyard(state: State, selector: TopOfGraveyard, by: GameObject) -> list[GameObject]:
    found: list[GameObject] = []
    for player in players(state, selector.of, by):
        cards = fitting(state, selector.filter, player.graveyard, by)
        found.extend(cards[:1] if selector.bottom else cards[-1:])
    return found


def _put_here(state: State, selector: PutHere, by: GameObject) -> list[GameObject]:
    return [each for each in linked_to(state, by) if state.is_permanent(each)]


def _last_attached(state: State, selector: LastAttached, by: GameObject) -> list[GameObject]:
    found: list[GameObject] = []
    for host in select(state, selector.of, by):
        if state.is_permanent(host):
            found.extend([each for each in state.battlefield if each.attached_to == host.id])
        else:
            found.extend(state.by_ids(host.attachments))
    return found


def mill_until(state: State, effect: MillUntil, by: GameObject) -> None:
    most = how_many(state, effect.most, by)
    buried: list[GameObject] = []
    for player in players(state, effect.who, by):
        for _ in range(MAX_REPEATS + len(player.library)):  # a card may keep going back in
            if len(buried) >= most or len(player.library) == 0:
                break
            milled = move(state, [player.library[-1]], Zone.GRAVEYARD)
            buried.extend([each for each in milled if each.zone == Zone.GRAVEYARD])
            if len(fitting(state, effect.filter, buried, by)) > 0:
                break
    remember(by, buried, len(buried))


def put_in_turn(state: State, effect: PutInTurn, by: GameObject) -> Procedure:
    put = PutOntoBattlefield(Reference(Role.THEM))
    for _ in range(MAX_REPEATS):
        count: i64 = 0
        for player in state.players[by.controller :] + state.players[: by.controller]:
            question = Question(player.seat, Ask.CHOOSE, by, effect)
            hand = ids_of(player.hand)
            picked = yield from pick_cards(state, question, hand, 0, 1, effect.filter, by)
            if len(picked) > 0:
                remember(by, state.by_ids(picked), 1)
                yield from perform(state, put, acting_for(state, by, player.seat))
                count += by.choices.this_way
        if count == 0:
            break


def _ever_exiled(state: State, selector: EverExiled, by: GameObject) -> list[GameObject]:
    return [each for each in linked_to(state, by) if each.id > 0]


def clash(state: State, effect: Clash, by: GameObject) -> Procedure:
    """701.30c-d. A player with no card to reveal cannot win."""
    rivals = [player.avatar for player in players(state, effect.among, by)]
    rivals = yield from pick(state, Question(by.controller, Ask.OPPONENT, by, effect), rivals, 1, 1)
    seats = [by.controller] + [each.owner for each in rivals]
    cards = [e.library[-1] for e in state.in_turn_order() if e.seat in seats and len(e.library) > 0]
    own: i64 = -1
    other: i64 = -1
    for card in cards:
        reveal(state, card)
        if card.owner == by.controller:
            own = stat_of(state, Stat.MANA_VALUE, card)
        else:
            other = stat_of(state, Stat.MANA_VALUE, card)
    going: list[GameObject] = []
    for card in cards:
        agreed = yield from says_yes(state, Question(card.owner, Ask.MAY, by, effect, card))
        if agreed:
            going.append(card)
    for card in going:
        rearrange(state, state.players[card.owner], (), (card.id,))
    remember(by, rivals, 1 if own > other else 0)


def _won_clash(state: State, condition: WonClash, by: GameObject) -> bool:
    return by.choices.this_way > 0


HANDLERS: Final[dict[type[Effect], Handler]] = {
    ChooseInSecret: choose_in_secret,
    Clash: clash,
    MillUntil: mill_until,
    PutInTurn: put_in_turn,
}
CONDITIONS[WonClash] = _won_clash
SELECTORS[BottomCards] = _bottom_cards
SELECTORS[UntilTotal] = _until_total
SELECTORS[TopOfGraveyard] = _top_of_graveyard
SELECTORS[PutHere] = _put_here
SELECTORS[LastAttached] = _last_attached
SELECTORS[EverExiled] = _ever_exiled
