"""What abilities trigger on. Reading one notes what "it" and "that player" will mean."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import YOU, Scope, Thing, player, yours_or
from mtg_env.language.nodes.abilities import Trigger
from mtg_env.language.nodes.queries import (
    Between,
    Both,
    ControlledBy,
    Filter,
    Fixed,
    Selector,
    Targets,
)
from mtg_env.language.terms import IN_PLAY, LOYALTY, Batch, Event, Type, Zone
from mtg_env.oracle.rules.descriptions import Kind, Word

Triggers = tuple[Trigger, ...]
_WITH_AN_AMOUNT: Final = (
    Event.DEALS_DAMAGE
    | Event.DEALS_COMBAT_DAMAGE
    | Event.DEALS_DAMAGE_TO
    | Event.DEALS_COMBAT_DAMAGE_TO
    | Event.IS_DEALT_DAMAGE
    | Event.GETS_COUNTERS
)
_ATTACKING: Final = Event.ATTACKS | Event.ATTACKS_ALONE | Event.BECOMES_BLOCKED | Event.IS_UNBLOCKED


@dataclass(frozen=True)
class Happening:
    """What is said to happen to a subject, which is the event's second object if `passive`."""

    event: int
    other: Thing | None = None
    passive: bool = False
    also: Filter | None = None  # of the subject
    name: str = ""


def _watched(kind: Kind) -> Filter:
    return w.OTHER & kind.filter if kind.other else kind.filter


includes("watched", "<this>", "<attached>")


@rule("watched", "<kind:a_kind>", "<this> or <kind:a_kind>")
def _any_of_a_kind(s: Scope, this: Thing | None, kind: Kind) -> Thing:
    expect(kind.zone == Zone.BATTLEFIELD)
    return kind.thing(w.both(w.THIS, _watched(kind)) if this else _watched(kind))


@rule("watched", "a [<term>] source [(whose:you control|a opponent controls)]")
def _a_source(s: Scope, term: Word | None, whose: str | None) -> Thing:
    wanted = w.ANY_OBJECT & (term.filter if term else Filter())
    if whose:
        wanted &= w.YOURS if whose == "you control" else w.OPPONENTS
    return Thing(wanted, frozenset({"source"}), Zone.BATTLEFIELD | Zone.STACK)


_ANYONE: Final = {"you": w.YOU, "a player": w.PLAYER, "a opponent": w.OPPONENT}
means("someone", {words: player(who) for words, who in _ANYONE.items()})
means("someone", {"one of your opponents": player(w.OPPONENT)})
means("someone", {"another player": player(w.PLAYER & w.NOT_YOURS)})
includes("victim", "<someone>", "<watched>")
means(
    "victim",
    {
        "a player or planeswalker": Thing(
            w.PLAYER | w.PLANESWALKER, frozenset({"planeswalker"}), IN_PLAY
        ),
    },
)

means(
    "happening",
    {
        "enters [the battlefield]": Happening(Event.ENTERS),
        "enters [the battlefield] under your control": Happening(Event.ENTERS, also=w.YOURS),
        "enters [the battlefield] under a opponent 's control": Happening(
            Event.ENTERS, also=w.OPPONENTS
        ),
        "enters [the battlefield] untapped": Happening(Event.ENTERS, also=~w.TAPPED),
        "enters [the battlefield] tapped": Happening(Event.ENTERS, also=w.TAPPED),
        "leaves the battlefield": Happening(Event.LEAVES),
        "(dies|is put into a graveyard [from the battlefield])": Happening(Event.DIES),
        "is put into your graveyard from the battlefield": Happening(
            Event.DIES, also=w.owned_by(w.YOU)
        ),
        "is put into a opponent 's graveyard from the battlefield": Happening(
            Event.DIES, also=w.owned_by(w.OPPONENT)
        ),
        "attacks": Happening(Event.ATTACKS),
        "attacks alone": Happening(Event.ATTACKS_ALONE),
        "attacks and isn't blocked": Happening(Event.IS_UNBLOCKED),
        "attacks you": Happening(Event.ATTACKS, YOU),
        "attacks you or a planeswalker you control": Happening(
            Event.ATTACKS, Thing(w.both(w.YOU, w.PLANESWALKER & w.YOURS), zone=IN_PLAY)
        ),
        "blocks": Happening(Event.BLOCKS),
        "becomes blocked": Happening(Event.BECOMES_BLOCKED),
        "becomes tapped": Happening(Event.BECOMES_TAPPED),
        "becomes untapped": Happening(Event.BECOMES_UNTAPPED),
        "deals damage": Happening(Event.DEALS_DAMAGE),
        "deals combat damage": Happening(Event.DEALS_COMBAT_DAMAGE),
        "is dealt damage": Happening(Event.IS_DEALT_DAMAGE),
        "is turned face up": Happening(Event.IS_TURNED_FACE_UP),
        "transforms": Happening(Event.TRANSFORMS),
        "crews a vehicle": Happening(Event.CREWS, Thing(w.PERMANENT, frozenset({"vehicle"}))),
    },
)
define("happening", "blocks <watched>", lambda s, watched: Happening(Event.BLOCKS, watched))
define(
    "happening",
    "becomes blocked by <watched>",
    lambda s, watched: Happening(Event.BLOCKS, watched, passive=True),
)


@rule("happening", "deals [(combat:combat)] damage to <victim>")
def _damages(s: Scope, combat: str | None, victim: Thing) -> Happening:
    return Happening(Event.DEALS_COMBAT_DAMAGE_TO if combat else Event.DEALS_DAMAGE_TO, victim)


@rule("happening", "becomes the target of <aimer>")
def _targeted(s: Scope, aimer: Filter) -> Happening:
    nouns = {"spell"} if aimer.not_types & Type.ABILITY else {"ability"}
    return Happening(Event.BECOMES_TARGET, Thing(aimer, frozenset(nouns), Zone.STACK))


@rule("aimer", "a spell or ability [(whose:you control|a opponent controls)]")
def _spell_or_ability(s: Scope, whose: str | None) -> Filter:
    sides = {"you control": w.YOURS, "a opponent controls": w.OPPONENTS}
    return w.SPELL_OR_ABILITY & sides.get(whose or "", Filter())


@rule("aimer", "<kind:a_kind>")
def _aiming_spell(s: Scope, kind: Kind) -> Filter:
    expect(kind.zone == Zone.STACK and not kind.other)
    return kind.filter


series("happenings", "happening", "or")


@rule("trigger", "<watched> <happenings>")
def _happens(s: Scope, watched: Thing, happenings: tuple[Happening, ...]) -> Triggers:
    first, last = happenings[0], happenings[-1]
    if first == Happening(Event.BLOCKS) and last.passive:  # "blocks or becomes blocked by"
        happenings = (replace(last, passive=False), *happenings[1:])
    triggers = tuple(_trigger(watched.selector, each) for each in happenings)
    events = [each.event for each in happenings]
    watched = replace(watched, leads=any(each.other for each in happenings))
    sides = {each.passive for each in happenings}
    s.mentions = ()
    if len(sides) > 1:
        is_plain = watched.selector in (w.THIS, w.ENCHANTED) and len(happenings) == 2
        require(is_plain and last.other is not None, "two events with different objects")
        assert last.other is not None
        s.mention(watched)
        s.mention(replace(last.other, selector=w.all_but(w.both(w.IT, w.THAT), watched.selector)))
        s.mention(watched)
        return triggers
    subject = _as(watched, w.THAT if first.passive else w.IT)
    s.mention(subject)
    if all(each.other == first.other for each in happenings) and first.other not in (None, YOU):
        assert first.other is not None
        if first.event == Event.BECOMES_TARGET and _is_an_opponents(first.other.selector):
            s.mention(player(w.controller_of(w.THAT)))
        s.mention(_as(first.other, w.IT if first.passive else w.THAT))
    elif any(_is_an_opponents(trigger.subject) for trigger in triggers):
        s.mention(player(w.THAT_PLAYER))
    s.mention(subject)
    _note_where_it_went(s, subject, watched, events)
    s.defender = _defender(s, watched, happenings)
    s.that_much = w.THAT_MUCH if all(event & _WITH_AN_AMOUNT for event in events) else None
    knows_x = events in ([Event.ENTERS], [Event.IS_TURNED_FACE_UP]) and subject.selector == w.THIS
    s.has_x = knows_x and (s.has_x or events == [Event.IS_TURNED_FACE_UP])  # 107.3m, 702.37f
    s.can_change_zone = w.THIS not in (watched.selector, getattr(watched.selector, "first", None))
    return triggers


def _defender(s: Scope, watched: Thing, happenings: tuple[Happening, ...]) -> Selector | None:
    """The engine's is that of this creature if it attacks too, and else that of `IT` (508.5)."""
    if not all(each.event & _ATTACKING or each.passive for each in happenings):
        return None
    may_attack = s.source.types & Type.CREATURE or s.source.granted
    if watched.selector == w.THIS or not (may_attack or happenings[0].passive):
        return w.DEFENDING_PLAYER
    is_declared = all(each.event & (Event.ATTACKS | Event.ATTACKS_ALONE) for each in happenings)
    return w.controller_of(w.THAT) if is_declared else None


def _as(thing: Thing, role: Selector) -> Thing:
    return thing if thing.selector == w.THIS else replace(thing, selector=role)


def _is_an_opponents(selector: Selector) -> bool:
    """Or an enchanted player's."""
    if not isinstance(selector, Filter):
        return False
    return selector.whose == w.OPPONENTS.whose or ControlledBy(w.ENCHANTED) in selector.tests


def _trigger(subject: Selector, happening: Happening) -> Trigger:
    if happening.also is not None:
        subject = _narrowed(subject, happening.also)
    other = happening.other.selector if happening.other else None
    if happening.passive:
        assert other is not None
        return Trigger(happening.event, other, subject, happening.name)
    return Trigger(
        happening.event, subject, None if other == w.PERMANENT else other, happening.name
    )


def _narrowed(subject: Selector, also: Filter) -> Selector:
    if isinstance(subject, Filter):
        return subject & also
    if isinstance(subject, Both):
        return Both(_narrowed(subject.first, also), _narrowed(subject.second, also))
    return subject if (subject, also) == (w.THIS, w.YOURS) else w.among(subject, also)


def _note_where_it_went(s: Scope, subject: Thing, watched: Thing, events: list[int]) -> None:
    """400.7e, 400.7f"""
    if not any(event in (Event.DIES, Event.LEAVES) for event in events):
        return
    died = set(events) == {Event.DIES}
    gone = [subject, watched] if watched.selector == w.ENCHANTED else [subject]
    if watched.selector == w.ENCHANTED and "Aura" in s.source.subtypes:
        gone.append(s.this())
    for thing in gone:
        card = replace(thing, selector=w.card_of(thing.selector), zone=Zone.GRAVEYARD)
        s.move(thing, card if died else None)


@rule("trigger", "<this> transforms into ~")
def _transforms_into(s: Scope, this: Thing) -> Triggers:
    """Only that face has the ability."""
    require(not s.source.granted, "a granted ability that names its giver")
    return _happens(s, this, (Happening(Event.TRANSFORMS),))


@rule("trigger", "<this> and at least <integer> other creature/s attack")
def _attacks_in_company(s: Scope, this: Thing, integer: int) -> Triggers:
    (trigger,) = _happens(s, this, (Happening(Event.ATTACKS),))
    s.forget(frozenset({"creature"}))
    s.mention(this)
    return (w.provided(trigger, w.at_least(integer + 1, w.number_of(w.ATTACKING & w.CREATURE))),)


@rule("trigger", "one or more <counter> are put on <watched>")
def _gets_counters(s: Scope, counter: str, watched: Thing) -> Triggers:
    (trigger,) = _happens(s, watched, (Happening(Event.GETS_COUNTERS),))
    return (replace(trigger, counter=counter),)


@rule("trigger", "a <counter> is removed from <this>")
def _loses_a_counter(s: Scope, counter: str, this: Thing) -> Triggers:
    require(counter != LOYALTY, "a trigger on the loss of loyalty")
    (trigger,) = _happens(s, this, (Happening(Event.LOSES_A_COUNTER),))
    return (replace(trigger, counter=counter),)


@rule("trigger", "<watched> enters [the battlefield] from a graveyard")
def _enters_from_a_graveyard(s: Scope, watched: Thing) -> Triggers:
    (trigger,) = _happens(s, watched, (Happening(Event.ENTERS),))
    return (w.enters_from_graveyard(trigger.subject),)


# Several at once (603.2c).

means(
    "batch",
    {
        "enter [the battlefield]": Happening(Event.ENTERS),
        "die": Happening(Event.DIES),
        "leave the battlefield": Happening(Event.LEAVES),
        "attack": Happening(Event.ATTACKS),
        "deal combat damage to a player": Happening(Event.DEALS_COMBAT_DAMAGE_TO, player(w.PLAYER)),
    },
)


def _once(s: Scope, trigger: Trigger) -> Triggers:
    """Nothing later can name the objects."""
    s.forget(frozenset({"card", "creature", "token"}))
    s.that_much = None if trigger.event & _WITH_AN_AMOUNT else w.THAT_MUCH
    return (replace(trigger, batch=Batch.ONCE),)


@rule("trigger", "one or more <kinds> <batch>")
def _several(s: Scope, kinds: Kind, batch: Happening) -> Triggers:
    expect(kinds.zone == Zone.BATTLEFIELD)
    _by_a_player(s, batch.other or YOU, None)
    return _once(s, _trigger(_watched(kinds), batch))


@rule("trigger", "one or more <kinds> leave your graveyard")
def _leave_graveyard(s: Scope, kinds: Kind) -> Triggers:
    expect(kinds.zone == 0)
    _by_a_player(s, YOU, None)
    return _once(s, Trigger(Event.LEAVES_GRAVEYARD, _watched(kinds) & w.IN_YOUR_GRAVEYARD))


@rule("trigger", "you discard one or more <kinds>")
def _discard_several(s: Scope, kinds: Kind) -> Triggers:
    expect(kinds.zone == 0)
    _by_a_player(s, YOU, None)
    return _once(s, Trigger(Event.IS_DISCARDED, w.ANY_OBJECT & _watched(kinds), w.YOU))


@rule("trigger", "you attack")
def _you_attack(s: Scope) -> Triggers:
    _by_a_player(s, YOU, None)
    return _once(s, w.attacks(w.CREATURE & w.YOURS))


# What players do.


def _by_a_player(s: Scope, who: Thing, what: Thing | None, role: Selector = w.THAT) -> None:
    s.mentions, s.has_x, s.can_change_zone = (), False, True
    if who != YOU:
        s.mention(player(role))
    if what is not None:
        s.mention(what)


@rule(
    "trigger", "<someone> cast/s <kind:a_kind> [from (zone:your hand|a graveyard|your graveyard)]"
)
def _casts(s: Scope, someone: Thing, kind: Kind, zone: str | None) -> Triggers:
    expect(kind.zone == Zone.STACK)
    spell = _watched(kind)
    if zone:
        spell &= w.CAST_FROM_HAND if zone == "your hand" else w.CAST_FROM_GRAVEYARD
        spell &= w.owned_by(w.YOU) if zone == "your graveyard" else Filter()
    _by_a_player(s, someone, kind.thing(w.IT))
    if any(isinstance(test, Targets) and test.of == w.THIS for test in spell.tests):
        s.mention(s.this())
    elif any(isinstance(test, Targets) for test in spell.tests):
        s.forget(frozenset({"creature"}))
    return (w.casts(someone.selector, spell),)


@rule("trigger", "you cast your (nth:first|second) <kind> each turn")
def _casts_nth(s: Scope, nth: str, kind: Kind) -> Triggers:
    (trigger,) = _casts(s, YOU, kind, None)
    count, so_far = 1 if nth == "first" else 2, w.number_of(w.this_turn(trigger))
    return (w.provided(trigger, w.all_of(w.at_least(count, so_far), w.at_most(count, so_far))),)


@rule("trigger", "you draw your (nth:second|third) card (each turn|in a turn)")
def _draws_nth(s: Scope, nth: str) -> Triggers:
    (trigger,) = _player_event(s, YOU, Event.DRAWS)
    count = Fixed(2 if nth == "second" else 3)
    return (w.provided(trigger, Between(w.number_of(w.this_turn(trigger)), count, count)),)


@rule("trigger", "<someone> sacrifice/s <kind:a_kind>")
def _sacrifices(s: Scope, someone: Thing, kind: Kind) -> Triggers:
    """Only its controller can sacrifice a permanent (701.21a)."""
    expect(kind.zone == Zone.BATTLEFIELD and not kind.filter.whose)
    gone = kind.thing(w.IT)
    _by_a_player(s, someone, gone, w.THAT_PLAYER)
    s.move(gone, None)
    return (Trigger(Event.IS_SACRIFICED, _watched(kind) & yours_or(someone.selector)),)


@rule("trigger", "you sacrifice <reference>")
def _sacrifices_this(s: Scope, reference: Thing) -> Triggers:
    expect(reference.selector == w.THIS)
    s.mentions, s.has_x, s.can_change_zone = (reference,), False, False
    s.move(reference, None)
    return (Trigger(Event.IS_SACRIFICED, w.THIS),)


@rule("trigger", "you (how:cast|cycle) <this>")
def _own_casting(s: Scope, how: str, this: Thing) -> Triggers:
    s.zone = Zone.STACK if how == "cast" else Zone.HAND
    s.mentions = (s.this(),)
    if how == "cycle":
        s.has_x = False
        s.move(this, replace(this, selector=w.card_of(w.THIS), zone=Zone.GRAVEYARD))
    return (Trigger(Event.IS_CAST if how == "cast" else Event.IS_CYCLED, w.THIS),)


@rule("trigger", "<someone> (how:cycle/s|discard/s|cycle or discard) <kind:a_kind>")
def _discards(s: Scope, someone: Thing, how: str, kind: Kind) -> Triggers:
    """To cycle a card is to discard it, and triggers such an ability once (702.29d)."""
    expect(kind.zone == 0)
    card = replace(kind.thing(w.IT), zone=Zone.HAND)
    _by_a_player(s, someone, card)
    s.move(card, replace(card, selector=w.card_of(w.IT), zone=Zone.GRAVEYARD))
    event = Event.IS_DISCARDED if "discard" in how else Event.IS_CYCLED
    return (Trigger(event, w.ANY_OBJECT & _watched(kind), someone.selector),)


@rule("trigger", "<someone> tap/s <watched> for mana")
def _taps_for_mana(s: Scope, someone: Thing, watched: Thing) -> Triggers:
    _by_a_player(s, someone, _as(watched, w.IT))
    return (w.tapped_for_mana(watched.selector, someone.selector),)


means(
    "player_event",
    {
        "draw/s a card": Event.DRAWS,
        "gain/s life": Event.GAINS_LIFE,
        "lose/s life": Event.LOSES_LIFE,
        "('re|is|are) dealt damage": Event.IS_DEALT_DAMAGE,
        "shuffle/s (your|their) library": Event.SHUFFLES,
    },
)


@rule("trigger", "<someone> <player_event>")
def _player_event(s: Scope, someone: Thing, player_event: int) -> Triggers:
    _by_a_player(s, someone, None, w.IT)
    s.that_much = None if player_event in (Event.SHUFFLES, Event.DRAWS) else w.THAT_MUCH
    if player_event == Event.DRAWS:
        s.forget(frozenset({"card"}))
    return (Trigger(player_event, someone.selector),)


# Each of these categories means the name of an `Event.ACTS`.
define(
    "happening",
    "<object_action>",
    lambda s, object_action: Happening(Event.ACTS, name=object_action),
)


@rule("trigger", "<someone> <player_action>")
def _player_acts(s: Scope, someone: Thing, player_action: str) -> Triggers:
    _by_a_player(s, someone, None, w.IT)
    s.that_much = None
    return (Trigger(Event.ACTS, someone.selector, counter=player_action),)


@rule("trigger", "you get one or more {e}")
def _gets_energy(s: Scope) -> Triggers:
    _by_a_player(s, YOU, None)
    s.that_much = w.THAT_MUCH
    return (w.gets_counters(w.YOU, w.ENERGY),)


# Steps.

means(
    "step",
    {
        "upkeep/s": Event.UPKEEP_BEGINS,
        "draw step/s": Event.DRAW_STEP_BEGINS,
        "(first|precombat) main phase/s": Event.FIRST_MAIN_PHASE_BEGINS,
        "end step/s": Event.END_STEP_BEGINS,
    },
)
means(
    "whose_turn",
    {
        "(your|each of your)": w.YOU,
        "(the|each|each player 's)": w.PLAYER,
        "each opponent 's": w.OPPONENT,
        "enchanted (player|opponent) 's": w.ENCHANTED,
        "each other player 's": w.PLAYER & w.NOT_YOURS,
    },
)


@rule(
    "time",
    "<whose_turn> <step>",
    "combat on <whose_turn> turn",
    "each combat",
    "the <step> of <attached> 's controller",
)
def _time(
    s: Scope, whose_turn: Selector | None, step: int | None, attached: Thing | None
) -> Triggers:
    who = w.controller_of(w.ENCHANTED) if attached else whose_turn or w.PLAYER
    _by_a_player(s, player(who), attached, w.IT)
    return (Trigger(step or Event.COMBAT_BEGINS, who),)


includes("occasion", "(when|whenever) <trigger>", "at the beginning of <time>")


@rule("occasion", "at [the] end of combat")
def _end_of_combat(s: Scope) -> Triggers:
    _by_a_player(s, YOU, None)
    return (w.END_OF_COMBAT,)


@rule("occasion", "(when|whenever) <trigger> for the first time each turn")
def _first_time(s: Scope, trigger: Triggers) -> Triggers:
    require(len(trigger) == 1 and trigger[0].condition is None, "two events with different objects")
    require(trigger[0].subject in (w.THIS, w.YOU), "one of several objects")
    return (w.first_each_turn(trigger[0]),)


@rule(
    "occasion",
    "((when|whenever) <@first:trigger>|at the beginning of <@first:time>) (and|or) "
    "((when|whenever) <@second:trigger>|at the beginning of <@second:time>)",
)
def _two_occasions(s: Scope, first: Phrase, second: Phrase) -> Triggers:
    """Nothing but this object means the same after both."""
    scopes = (s.copy(), s.copy())
    if first.says("~", "this"):
        scopes[1].mention(s.this())
    triggers: Triggers = first.read(scopes[0]) + second.read(scopes[1])
    require(all(each.zone == Zone.BATTLEFIELD for each in scopes), "an ability in two zones")
    s.has_x, s.mentions = (
        False,
        (s.this(),) if first.says("~", "this") and second.says("~", "this", "it") else (),
    )
    if any(w.THIS in each.moves for each in scopes):
        s.move(s.this(), None)
    return triggers
