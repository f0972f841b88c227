"""Instructions that act on permanents and players."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from mtg_env.engine.combat.hits import lethal_damage
from mtg_env.engine.effects.excess import blows
from mtg_env.engine.effects.naming import choose_word
from mtg_env.engine.effects.performing import Handler
from mtg_env.engine.effects.subjects import permanents, players, present, remember, true_controller
from mtg_env.engine.events.damage import add_hit, deal, deal_and_count
from mtg_env.engine.events.instead import destroyed
from mtg_env.engine.events.triggers import emit_action
from mtg_env.engine.layers.timestamps import timestamp_order
from mtg_env.engine.layers.turning import (
    change_text,
)
from mtg_env.engine.questions import Question, pick
from mtg_env.engine.zones import moves
from mtg_env.engine.zones.moves import move, put_in
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import (
    Attach,
    ChangeText,
    ChooseSource,
    CreateEmblem,
    DealDamage,
    DealTogether,
    Destroy,
    Edict,
    Fight,
    Sacrifice,
    Unattach,
)
from mtg_env.language.terms import IN_PLAY, Type, Zone
from mtg_env.state.decisions import Ask, Procedure, word_node
from mtg_env.state.faces import face_of
from mtg_env.state.objects import NOTHING, GameObject, holds
from mtg_env.state.prohibitions import is_spared_sacrifice
from mtg_env.state.queries import amount_of, can_attach, fitting, how_many, select
from mtg_env.state.state import State


def deal_damage(state: State, effect: DealDamage, by: GameObject) -> Procedure:
    return _deal_parts(state, (effect,), by)


def deal_together(state: State, effect: DealTogether, by: GameObject) -> Procedure:
    return _deal_parts(state, effect.parts, by)


def _deal_parts(state: State, parts: tuple[DealDamage, ...], by: GameObject) -> Procedure:
    hits = vec[i64]()
    for effect in parts:
        for source in select(state, effect.source, by):
            for recipient in select(state, effect.to, by):
                amount = amount_of(state, effect.amount, by, recipient)
                if effect.excess and state.is_permanent(recipient):
                    excess = max(i64(0), amount - lethal_damage(source, recipient))
                    controller = state.players[recipient.controller].avatar
                    hits = add_hit(state, hits, source, controller, excess)
                    amount -= excess
                hits = add_hit(state, hits, source, recipient, amount)
    if parts[0].counted:
        return deal_and_count(state, list(hits), by)
    return deal(state, hits, False)


def fight(state: State, effect: Fight, by: GameObject) -> Procedure:
    return deal(state, blows(state, effect, by), False)


def destroy(state: State, effect: Destroy, by: GameObject) -> Procedure:
    named = permanents(state, effect.what, by)
    doomed = yield from destroyed(state, named, effect.regenerable, True)
    remember(by, move(state, doomed, Zone.GRAVEYARD), len(doomed))


def sacrifice(state: State, effect: Sacrifice, by: GameObject) -> None:
    named = permanents(state, effect.what, by)
    own = [each for each in named if effect.anyones or each.controller == by.controller]
    own = [
        each for each in own if not is_spared_sacrifice(state, each.controller, true_controller(by))
    ]
    remember(by, moves.sacrifice(state, own), len(own))


def edict(state: State, effect: Edict, by: GameObject) -> Procedure:
    count = how_many(state, effect.count, by)
    chosen: list[GameObject] = []
    for player in players(state, effect.who, by):
        if is_spared_sacrifice(state, player.seat, true_controller(by)):
            continue
        own = [each for each in state.battlefield if each.controller == player.seat]
        question = Question(player.seat, Ask.SACRIFICE, by, effect)
        candidates = fitting(state, effect.filter, own, by)
        picked = yield from pick(state, question, candidates, count, count)
        chosen.extend(picked)
    remember(by, moves.sacrifice(state, chosen), len(chosen))


def attach(state: State, effect: Attach, by: GameObject) -> Procedure:
    """What is there already, or cannot be there, stays as it is (701.3b)."""
    for host in present(state, effect.to, by, IN_PLAY)[:1]:
        moving = [
            each
            for each in permanents(state, effect.what, by)
            if each.attached_to != host.id and can_attach(state, each, host)
        ]
        order = yield from timestamp_order(state, moving, moving)
        for place in order:
            moving[place].attached_to = host.id
            moving[place].timestamp = state.next_timestamp()  # 613.7e
            state.single_out(host)
            state.stale = True
            emit_action(state, "become attached", moving[place], host)


def unattach(state: State, effect: Unattach, by: GameObject) -> None:
    for attachment in permanents(state, effect.what, by):
        attachment.attached_to = 0
        state.stale = True


def reword(state: State, effect: ChangeText, by: GameObject) -> Procedure:
    question = Question(by.controller, Ask.NAME, by, effect)
    old = yield from choose_word(state, question, effect.naming, [])
    question.node = word_node(old)
    new = yield from choose_word(state, question, effect.naming, [old, effect.but])
    for subject in present(state, effect.what, by, Zone.BATTLEFIELD | Zone.STACK):
        change_text(state, subject, old, new)


def choose_source(state: State, effect: ChooseSource, by: GameObject) -> Procedure:
    """609.7a: a permanent, a spell, an emblem, or what something on the stack refers to."""
    sources = state.battlefield + [
        each
        for each in state.off_battlefield_sources
        if each.zone == Zone.COMMAND and not each.types & Type.DESIGNATION
    ]
    for waiting in state.stack:
        referred = [waiting.source, waiting.choices.it, waiting.choices.that]
        referred += [
            id
            for chosen_mode in waiting.choices.modes
            for targets in chosen_mode.targets
            for id in targets
        ]
        for each in state.by_ids(tuple(referred)):
            is_object = each is not NOTHING and not each.types & (Type.PLAYER | Type.ABILITY)
            if is_object and not holds(sources, each):
                sources.append(each)
    if effect.filter is not None:
        sources = fitting(state, effect.filter, sources, by)
    picked = yield from pick(state, Question(by.controller, Ask.CHOOSE, by, effect), sources, 1, 1)
    remember(by, picked, len(picked))


def create_emblem(state: State, effect: CreateEmblem, by: GameObject) -> None:
    emblem = state.make(face_of(effect.emblem), by.controller, Zone.COMMAND)
    if effect.linked:
        emblem.source = by.source
    if len(by.choices.chosen) > 0:
        emblem.choices = emblem.choices.copy()
        emblem.choices.chosen = by.choices.chosen
    emblem.timestamp = state.next_timestamp()
    put_in(state, emblem)


HANDLERS: Final[dict[type[Effect], Handler]] = {
    DealDamage: deal_damage,
    DealTogether: deal_together,
    Fight: fight,
    Edict: edict,
    ChangeText: reword,
    ChooseSource: choose_source,
    Destroy: destroy,
    Sacrifice: sacrifice,
    Attach: attach,
    CreateEmblem: create_emblem,
    Unattach: unattach,
}
