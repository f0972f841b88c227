"""Triggers on several things at once (603.2c), and on cards that are put into a zone."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import means, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import YOU, Scope, Thing, player, yours_or
from mtg_env.language.nodes.abilities import Trigger
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.queries import (
    CastFrom,
    Condition,
    Filter,
    Stat,
    StatOf,
)
from mtg_env.language.nodes.triggering import ZONE_NAMES, Action, Defender, Remembered
from mtg_env.language.terms import EVERY_ZONE, Batch, Event, Zone
from mtg_env.language.vocabulary.occasions import attacking, narrowed, with_enough
from mtg_env.oracle.rules.nouns.descriptions import Kind
from mtg_env.oracle.rules.triggered.player_triggers import sacrificed
from mtg_env.oracle.rules.triggered.triggers import (
    Happening,
    Triggers,
    by_a_player,
    trigger_of,
    watched_filter,
)

_DAMAGE: Final = Event.DEALS_DAMAGE_TO | Event.DEALS_COMBAT_DAMAGE_TO
_LEAVING: Final = Event.LEAVES | Event.DIES | Event.IS_SACRIFICED
_FIGHTING: Final = Event.ATTACKS | Event.BLOCKS | Event.BECOMES_BLOCKED | Event.IS_UNBLOCKED
# The events that the engine joins when they happen together.
_JOINED: Final = (
    Event.ENTERS | Event.IS_DEALT_DAMAGE | Event.BECOMES_TAPPED | _LEAVING | _FIGHTING | _DAMAGE
)


def _once(s: Scope, kinds: Kind, *triggers: Trigger, batch: int = Batch.ONCE) -> Triggers:
    """ "They" are the subjects, and "that many" is their number or the damage."""
    s.forget(kinds.nouns | {"card", "creature", "token"})
    them = s.mention(Thing(Remembered(), kinds.nouns, kinds.zone, many=True))
    events = {each.event for each in triggers}
    if events == {Event.DIES} or events == {Event.IS_DISCARDED}:
        s.move(them, replace(them, selector=w.card_of(Remembered()), zone=Zone.GRAVEYARD))
    elif any(event & (_LEAVING | Event.LEAVES_GRAVEYARD) for event in events):
        s.move(them, None)
    s.that_much = w.THAT_MUCH if len(events) == 1 else None
    if any(event & (_DAMAGE | Event.IS_DEALT_DAMAGE | Event.BECOMES_BLOCKED) for event in events):
        s.that_much = None  # it could be the events' amounts, or their number
    return tuple(replace(each, batch=batch) for each in triggers)


means("one_or_more", {"one or more": 1, "two or more": 2, "three or more": 3})


@rule("trigger", "[<this> and/or] <least:one_or_more> <kinds> <happenings>")
def _several(
    s: Scope, this: Thing | None, least: int, kinds: Kind, happenings: tuple[Happening, ...]
) -> Triggers:
    expect(kinds.zone == Zone.BATTLEFIELD)
    wanted = watched_filter(kinds)
    first = happenings[0]
    for each in happenings:
        is_joined = each.event & _JOINED and not (each.passive or each.unsaid or each.condition)
        require(is_joined and each.other == first.other, "events that are not counted together")
    whom = first.other
    is_mixed = whom is not None and w.YOU in walk(whom.selector) and whom != YOU
    require(not is_mixed or first.event == Event.ATTACKS, "events that are not counted together")
    by_a_player(s, whom if whom and whom.is_player else YOU, None)
    subject = w.both(w.THIS, wanted) if this else wanted
    triggers = [trigger_of(subject, each) for each in happenings]
    if whom is not None and not whom.is_player and first.event != Event.DEALS_COMBAT_DAMAGE_TO:
        require(first.event == Event.ATTACKS, "events that are not counted together")
        triggers = [Trigger(Event.ATTACKS, narrowed(subject, attacking(whom.selector)))]
    if least > 1:
        require([each.event for each in triggers] == [Event.ATTACKS], "a count of events")
        triggers = [with_enough(triggers[0], least)]
    s.can_change_zone = this is None
    if first.event == Event.ATTACKS and whom is not None and whom.is_player:
        s.defender = w.THAT
    return _once(s, kinds, *triggers)


@rule("trigger", "one or more <kinds:bare_kind> a opponent controls <happening>")
def _several_of_one_player(s: Scope, kinds: Kind, happening: Happening) -> Triggers:
    expect(kinds.zone == Zone.BATTLEFIELD and kinds.plural)
    is_joined = happening.event & _JOINED and happening.other in (None, YOU)
    require(is_joined and not happening.condition, "events that are not counted together")
    by_a_player(s, player(w.OPPONENT), None, w.THAT_PLAYER)
    trigger = trigger_of(kinds.filter & w.OPPONENTS, happening)
    return _once(s, kinds, trigger, batch=Batch.ONCE_FOR_EACH_PLAYER)


@rule("trigger", "one or more <kinds> deal combat damage to one or more players")
def _damage_any_players(s: Scope, kinds: Kind) -> Triggers:
    expect(kinds.zone == Zone.BATTLEFIELD)
    by_a_player(s, YOU, None)
    hit = Trigger(Event.DEALS_COMBAT_DAMAGE_TO, watched_filter(kinds))
    return _once(s, kinds, w.provided(hit, w.is_a(w.THAT, w.PLAYER)))


@rule("trigger", "you and/or at least one <plain_kind> becomes the target of <aimer>")
def _you_or_yours_targeted(s: Scope, plain_kind: Kind, aimer: Filter) -> Triggers:
    expect(plain_kind.zone == Zone.BATTLEFIELD)
    by_a_player(s, player(w.OPPONENT), None, w.controller_of(w.THAT))
    aimed = w.becomes_target(w.both(w.YOU, plain_kind.filter), aimer)
    return (replace(aimed, batch=Batch.ONCE),)


@rule("trigger", "<someone> (verb:discard/s|sacrifice/s|create/s) one or more <kinds>")
def _done_to_several(s: Scope, someone: Thing, verb: str, kinds: Kind) -> Triggers:
    wanted, who = watched_filter(kinds), someone.selector
    if verb.startswith("discard"):
        expect(kinds.zone == 0)
        kinds, trigger = replace(kinds, zone=Zone.HAND), w.discards(who)
        trigger = replace(trigger, subject=w.ANY_OBJECT & wanted)
    elif verb.startswith("create"):
        expect("token" in kinds.nouns)
        trigger = Trigger(Event.ACTS, wanted, who, Action.CREATE)
    else:
        expect(kinds.zone == Zone.BATTLEFIELD and not wanted.whose)
        trigger = sacrificed(wanted, who)
    by_a_player(s, someone, None, w.THAT if trigger.that else w.THAT_PLAYER)
    is_one = someone == YOU or trigger.that is not None
    return _once(s, kinds, trigger, batch=Batch.ONCE if is_one else Batch.ONCE_FOR_EACH_PLAYER)


@rule("trigger", "one or more players discard one or more <kinds>")
def _any_discard(s: Scope, kinds: Kind) -> Triggers:
    expect(kinds.zone == 0)
    by_a_player(s, YOU, None)
    trigger = Trigger(Event.IS_DISCARDED, w.ANY_OBJECT & watched_filter(kinds))
    return _once(s, replace(kinds, zone=Zone.HAND), trigger)


@rule("fact", "none of them were cast [(free:or no mana was spent to cast them)]")
def _none_was_cast(s: Scope, free: str | None) -> Condition:
    them = s.last_known(s.recall(many=True))
    if free:
        return w.at_most(0, StatOf(Stat.MANA_SPENT, them))
    return w.not_(w.exists(w.among(them, Filter(tests=(CastFrom(EVERY_ZONE),)))))


# Attacks.

_CREATURES: Final = Kind(w.CREATURE, frozenset({"creature"}), Zone.BATTLEFIELD, plural=True)


@rule("attackers", "[<integer> or more] <kinds>", "(exactly:exactly) <integer> <kinds>")
def _attackers(
    s: Scope, integer: int | None, exactly: str | None, kinds: Kind
) -> tuple[tuple[int, int], Kind]:
    expect(kinds.zone == Zone.BATTLEFIELD and not kinds.filter.whose)
    return (integer or 1, integer if exactly and integer else 0), kinds


@rule("trigger", "<someone> attack/s [<whom:victim>] [with <attackers>]")
def _player_attacks(
    s: Scope, someone: Thing, whom: Thing | None, attackers: tuple[tuple[int, int], Kind] | None
) -> Triggers:
    """Once, or once for each player or planeswalker that is attacked, if one is named (508.3)."""
    bounds, kinds = attackers or ((1, 0), _CREATURES)
    require(
        whom is None or someone == YOU or whom == YOU or whom.selector == w.ENCHANTED, "two players"
    )
    batch = Batch.ONCE if someone == YOU else Batch.ONCE_FOR_EACH_PLAYER
    by_a_player(s, someone, None, w.THAT_PLAYER)
    subject = watched_filter(kinds) & yours_or(someone.selector)
    trigger = Trigger(Event.ATTACKS, subject, whom.selector if whom else None, batch=batch)
    if whom is not None and someone == YOU:
        s.mention(replace(whom, selector=w.THAT))
        s.defender = Defender(w.IT)
    return _once(s, kinds, with_enough(trigger, *bounds), batch=batch)


@rule("trigger", "<someone> (is|are) attacked")
def _is_attacked(s: Scope, someone: Thing) -> Triggers:
    by_a_player(s, someone, None)
    return _once(s, _CREATURES, Trigger(Event.ATTACKS, w.CREATURE, someone.selector))


# Cards that change zones.

_ANYWHERE: Final = (0,)
_ELSEWHERE: Final = (Zone.HAND, Zone.LIBRARY, Zone.STACK, Zone.EXILE, Zone.COMMAND)
Origins = tuple[tuple[int, ...], Filter]

means(
    "pile_zone",
    {
        "(a graveyard|a player 's graveyard|graveyards)": w.IN_GRAVEYARD,
        "your graveyard": w.IN_YOUR_GRAVEYARD,
        "a opponent 's graveyard": w.IN_GRAVEYARD & w.OPPONENTS,
        "exile": w.IN_EXILE,
    },
)
means(
    "former_zone",
    {
        "anywhere": (_ANYWHERE, Filter()),
        "anywhere other than the battlefield": (_ELSEWHERE, Filter()),
        "the battlefield": ((Zone.BATTLEFIELD,), Filter()),
        "(a graveyard|graveyards)": ((Zone.GRAVEYARD,), Filter()),
        "(a library|libraries|their library)": ((Zone.LIBRARY,), Filter()),
        "your library": ((Zone.LIBRARY,), w.owned_by(w.YOU)),
        "your graveyard": ((Zone.GRAVEYARD,), w.owned_by(w.YOU)),
        "your hand": ((Zone.HAND,), w.owned_by(w.YOU)),
    },
)
series("former_zones", "former_zone", "or|and/or")


def moved(cards: Filter, pile: Filter, origins: tuple[Origins, ...]) -> Triggers:
    """To come from the battlefield, where that is said, is to leave it, and looks back (603.6c)."""
    triggers: list[Trigger] = []
    for zones, whose in origins:
        for zone in zones:
            if zone == Zone.BATTLEFIELD:
                require(cards == Filter() and not pile.whose, "a card that was a permanent")
                triggers.append(Trigger(Event.LEAVES, ~w.TOKEN, counter=ZONE_NAMES[pile.zone]))
            else:
                name = ZONE_NAMES[zone] if zone else ""
                wanted = cards & pile & (Filter() if pile.whose else whose)
                triggers.append(Trigger(Event.IS_MOVED, wanted, counter=name))
    return tuple(triggers)


def _cards(kind: Kind) -> Filter:
    expect(kind.zone == 0)
    return Filter() if watched_filter(kind) == w.ANY_CARD else watched_filter(kind)


def _note_owner(s: Scope, pile: Filter, card: Thing | None) -> None:
    by_a_player(s, YOU if pile.whose == w.YOURS.whose else player(w.PLAYER), card, w.THAT_PLAYER)


@rule("trigger", "<kind:a_kind> is put into <pile_zone> from <former_zones>")
def _card_is_put(
    s: Scope, kind: Kind, pile_zone: Filter, former_zones: tuple[Origins, ...]
) -> Triggers:
    triggers = moved(_cards(kind), pile_zone, former_zones)
    require(all(each.event == Event.IS_MOVED for each in triggers), "a card that was a permanent")
    _note_owner(s, pile_zone, replace(kind.thing(w.IT), zone=pile_zone.zone))
    return triggers


@rule("trigger", "one or more <kinds> are put into <pile_zone> from <former_zones>")
def _cards_are_put(
    s: Scope, kinds: Kind, pile_zone: Filter, former_zones: tuple[Origins, ...]
) -> Triggers:
    triggers = moved(_cards(kinds), pile_zone, former_zones)
    require(pile_zone.whose != w.OPPONENTS.whose, "one of several players")
    by_a_player(s, YOU, None)
    joined = _once(s, replace(kinds, zone=pile_zone.zone), *triggers)
    s.that_much = w.THAT_MUCH
    return joined


@rule("trigger", "<this> is put into <pile_zone> from <former_zones>")
def _this_is_put(
    s: Scope, this: Thing, pile_zone: Filter, former_zones: tuple[Origins, ...]
) -> Triggers:
    """The card in the graveyard has the ability that triggers (603.6c)."""
    zones = [zone for some, _ in former_zones for zone in some]
    expect(Zone.BATTLEFIELD not in zones and pile_zone.zone == Zone.GRAVEYARD)
    require(
        not s.source.granted and pile_zone.whose != w.OPPONENTS.whose, "an ability in two zones"
    )
    s.zone, s.has_x, s.can_change_zone = Zone.GRAVEYARD, False, False
    s.mentions = (s.this(),)
    return tuple(Trigger(Event.IS_MOVED, w.THIS, counter=ZONE_NAMES[z] if z else "") for z in zones)


@rule("trigger", "<kind:a_kind> leaves <pile_zone>", "one or more <kind:kinds> leave <pile_zone>")
def _leave_graveyard(s: Scope, kind: Kind, pile_zone: Filter) -> Triggers:
    expect(kind.zone == 0 and pile_zone.zone == Zone.GRAVEYARD)
    trigger = Trigger(Event.LEAVES_GRAVEYARD, watched_filter(kind) & pile_zone)
    if kind.plural:
        require(pile_zone.whose != w.OPPONENTS.whose, "one of several players")
        by_a_player(s, YOU, None)
        return _once(s, replace(kind, zone=Zone.GRAVEYARD), trigger)
    card = replace(kind.thing(w.IT), zone=Zone.GRAVEYARD)
    _note_owner(s, pile_zone, card)
    s.move(card, None)
    return (trigger,)
