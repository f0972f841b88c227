"""Instructions that act on permanents and players."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from mtg_env.engine import actions
from mtg_env.engine.card_effects import remember_arrivals
from mtg_env.engine.damage import add_hit, deal
from mtg_env.engine.entering import Arrival, check_room, enter, token_arrival
from mtg_env.engine.moves import is_destroyed, move, put_in
from mtg_env.engine.questions import Question, number, one_bit, pick
from mtg_env.engine.replacement import replacers
from mtg_env.engine.subjects import permanents, players, present, remember
from mtg_env.language.changes import MultiplyTokens
from mtg_env.language.effects import (
    AddCounters,
    AddMana,
    Attach,
    CreateEmblem,
    CreateTokens,
    DealDamage,
    Destroy,
    Edict,
    Fight,
    PayAnyEnergy,
    RemoveCounters,
    Sacrifice,
)
from mtg_env.language.terms import ENERGY, Event, Type, Zone
from mtg_env.state.decisions import FINISHED, Act, Ask, Procedure
from mtg_env.state.faces import face_of
from mtg_env.state.objects import GameObject
from mtg_env.state.players import Mana
from mtg_env.state.queries import amount_of, can_attach, checked, fitting, how_many, select
from mtg_env.state.state import State

_IN_PLAY: Final[i64] = Zone.BATTLEFIELD | Zone.SEAT


def deal_damage(state: State, effect: DealDamage, by: GameObject) -> Procedure:
    hits = vec[i64]()
    for source in select(state, effect.source, by):
        for recipient in select(state, effect.to, by):
            amount = amount_of(state, effect.amount, by, recipient)
            hits = add_hit(state, hits, source, recipient, amount)
    return deal(state, hits, False)


def fight(state: State, effect: Fight, by: GameObject) -> Procedure:
    """701.14b: if either is gone or is no longer a creature, neither deals damage."""
    hits = vec[i64]()
    for first in permanents(state, effect.first, by):
        for second in permanents(state, effect.second, by):
            if first.types & second.types & Type.CREATURE:
                hits = add_hit(state, hits, first, second, first.power)
                hits = add_hit(state, hits, second, first, second.power)
    return deal(state, hits, False)


def destroy(state: State, effect: Destroy, by: GameObject) -> None:
    named = permanents(state, effect.what, by)
    doomed = [each for each in named if is_destroyed(state, each, effect.regenerable)]
    remember(by, move(state, doomed, Zone.GRAVEYARD), len(doomed))


def sacrifice(state: State, effect: Sacrifice, by: GameObject) -> None:
    own = [each for each in permanents(state, effect.what, by) if each.controller == by.controller]
    remember(by, move(state, own, Zone.GRAVEYARD), len(own))


def edict(state: State, effect: Edict, by: GameObject) -> Procedure:
    count = how_many(state, effect.count, by)
    chosen: list[GameObject] = []
    for player in players(state, effect.who, by):
        own = [each for each in state.battlefield if each.controller == player.seat]
        question = Question(player.seat, Ask.SACRIFICE, by, effect)
        candidates = fitting(state, effect.filter, own, by)
        picked = yield from pick(state, question, candidates, count, count)
        chosen.extend(picked)
    remember(by, move(state, chosen, Zone.GRAVEYARD), len(chosen))


def attach(state: State, effect: Attach, by: GameObject) -> None:
    for host in permanents(state, effect.to, by)[:1]:
        for attachment in permanents(state, effect.what, by):
            if attachment.attached_to != host.id and can_attach(state, attachment, host):
                attachment.attached_to = host.id
                attachment.timestamp = state.next_timestamp()  # 613.7e
                state.single_out(host)
                state.stale = True


def add_counters(state: State, effect: AddCounters, by: GameObject) -> Procedure:
    subjects = present(state, effect.what, by, _IN_PLAY)
    counts = [amount_of(state, effect.count, by, each) for each in subjects]
    if len(subjects) == 1:
        return actions.add_counters(state, subjects[0], effect.kind, counts[0])
    return _add_to_each(state, subjects, effect.kind, counts)


def _add_to_each(
    state: State, subjects: list[GameObject], kind: str, counts: list[i64]
) -> Procedure:
    for place in range(len(subjects)):
        yield from actions.add_counters(state, subjects[place], kind, counts[place])


def remove_counters(state: State, effect: RemoveCounters, by: GameObject) -> None:
    count = how_many(state, effect.count, by)
    removed: i64 = 0
    for subject in present(state, effect.what, by, _IN_PLAY):
        removed += actions.remove_counters(state, subject, effect.kind, count)
    by.play.this_way = checked(removed)


def pay_any_energy(state: State, effect: PayAnyEnergy, by: GameObject) -> Procedure:
    avatar = state.players[by.controller].avatar
    question = Question(by.controller, Ask.PAY_ENERGY, by, effect)
    paid = yield from number(state, question, 0, avatar.count(ENERGY))
    by.play.this_way = actions.remove_counters(state, avatar, ENERGY, paid)


def create_tokens(state: State, effect: CreateTokens, by: GameObject) -> Procedure:
    face = face_of(effect.token)
    arrivals: list[Arrival] = []
    for player in players(state, effect.who, by):
        count = how_many(state, effect.count, by)
        for replacer in replacers(state, Event.CREATES_TOKENS, player.avatar):
            assert isinstance(replacer.change, MultiplyTokens)
            count = checked(count * replacer.change.factor)
        check_room(state, len(arrivals) + count)
        for _ in range(count):
            arrivals.append(token_arrival(state, face, player.seat))
    yield from enter(state, arrivals)
    remember_arrivals(state, arrivals, by)


def create_emblem(state: State, effect: CreateEmblem, by: GameObject) -> None:
    emblem = state.make(face_of(effect.emblem), by.controller, Zone.COMMAND)
    emblem.timestamp = state.next_timestamp()
    put_in(state, emblem)


def add_mana(state: State, effect: AddMana, by: GameObject) -> Procedure:
    if effect.mana & (effect.mana - 1):
        return _choose_and_add_mana(state, effect, by)
    _add_mana(state, effect, effect.mana, by)
    return FINISHED


def _choose_and_add_mana(state: State, effect: AddMana, by: GameObject) -> Procedure:
    question = Question(by.controller, Ask.MANA_TYPE, by, effect)
    mask = yield from one_bit(state, question, Act.MANA, effect.mana)
    _add_mana(state, effect, mask, by)


def _add_mana(state: State, effect: AddMana, mask: i64, by: GameObject) -> None:
    mana = Mana(mask, state.objects[by.source].types, effect.only)
    actions.add_mana(state.players[by.controller], mana, how_many(state, effect.amount, by))
