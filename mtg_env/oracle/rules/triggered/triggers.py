"""What abilities trigger on. Reading one notes what "it" and "that player" will mean."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.linking import substituted
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import YOU, Scope, Thing, player
from mtg_env.language.nodes.abilities import Trigger
from mtg_env.language.nodes.queries import (
    BlockersOf,
    Condition,
    ControlledBy,
    Filter,
    HasDesignation,
    HasTrait,
    Selector,
    Trait,
)
from mtg_env.language.nodes.triggering import COMBAT, ZONE_NAMES, Action, Attacked, Defender
from mtg_env.language.terms import IN_PLAY, LORE, LOYALTY, Batch, Event, Type, Zone
from mtg_env.language.vocabulary.occasions import (
    HITS_ITS_OWNER,
    NOT_DEAD,
    ORIGINS,
    attacking,
    in_company,
    narrowed,
)
from mtg_env.oracle.rules.nouns.descriptions import Kind, Word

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
_TO_PLAYERS_TOO: Final = Event.ATTACKS | Event.DEALS_DAMAGE_TO | Event.DEALS_COMBAT_DAMAGE_TO
_OF_SPELLS: Final = Event.DEALS_DAMAGE | Event.DEALS_DAMAGE_TO | Event.BECOMES_TARGET
_WENT_TO: Final = {
    (Event.DIES, ""): Zone.GRAVEYARD,
    (Event.LEAVES, ZONE_NAMES[Zone.EXILE]): Zone.EXILE,
}
_LEAVING: Final = Event.DIES | Event.LEAVES | Event.IS_SACRIFICED


@dataclass(frozen=True)
class Happening:
    """What is said to happen to a subject, which is the event's second object if `passive`."""

    event: int
    other: Thing | None = None
    passive: bool = False
    also: Filter | None = None  # of the subject
    name: str = ""
    condition: Condition | None = None
    unsaid: Selector | None = None  # the second object, where nothing later can name it


def watched_filter(kind: Kind) -> Filter:
    return w.OTHER & kind.filter if kind.other else kind.filter


includes("watched", "<this>", "<attached>")


@rule("watched", "<kind:a_kind>", "(<one:this>|<one:attached>) or <kind:a_kind>")
def _any_of_a_kind(s: Scope, one: Thing | None, kind: Kind) -> Thing:
    expect(kind.zone and not kind.zone & ~(Zone.BATTLEFIELD | Zone.STACK))
    if one is None:
        return kind.thing(watched_filter(kind))
    wanted = watched_filter(kind) if one.selector == w.THIS else kind.filter
    return replace(kind.thing(w.both(one.selector, wanted)), zone=kind.zone | one.zone)


_YOUR_COMMANDER: Final = Filter(tests=(HasTrait(Trait.COMMANDER),)) & w.owned_by(w.YOU)
means("watched", {"your commander": Thing(_YOUR_COMMANDER, frozenset({"creature", "commander"}))})


@rule("watched", "<this> or <attached>")
def _this_or_its_host(s: Scope, this: Thing, attached: Thing) -> Thing:
    return replace(attached, selector=w.both(w.THIS, attached.selector))


@rule("watched", "<@first:a_kind> or <@second:a_kind>")
def _of_either_kind(s: Scope, first: Phrase, second: Phrase) -> Thing:
    """Each says whose it is, so that nothing after the second is about both."""
    expect(first.says("control", "controls") and second.says("control", "controls"))
    one, other = (_any_of_a_kind(s, None, each.read(s)) for each in (first, second))
    return Thing(
        w.both(one.selector, other.selector), one.nouns | other.nouns, one.zone | other.zone
    )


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
means("victim", {"the monarch": player(w.PLAYER & Filter(tests=(HasDesignation("the monarch"),)))})
includes("victim", "<sufferer>", "<watched>")
includes("sufferer", "<someone>")


@rule("someone", "<@who:one_player>")
def _the_chosen_player(s: Scope, who: Phrase) -> Thing:
    expect(who.contains("the chosen"))
    chosen: Thing = who.read(s.copy())
    return chosen


define("whose_turn", "<@who:one_player> 's", lambda s, who: _the_chosen_player(s, who).selector)


@rule("trigger", "<some_damage> is dealt to you")
def _dealt_to_you(s: Scope, some_damage: Happening) -> Triggers:
    return happens(s, YOU, (some_damage,))


@rule("someone", "enchanted (player|opponent)")
def _enchanted_player(s: Scope) -> Thing:
    expect("Aura" in s.source.subtypes and not s.source.granted)
    return player(w.ENCHANTED)


_KINDS: Final = {
    "planeswalker": w.PLANESWALKER,
    "battle": Filter(types=Type.BATTLE),
    "permanent": w.PERMANENT,
    "creature": w.CREATURE,
}


@rule("sufferer", "a (who:player|opponent) or (noun:planeswalker|battle|permanent|creature)")
@rule("sufferer", "a (noun:permanent|creature) or (who:player|opponent)")
def _player_or_permanent(s: Scope, who: str, noun: str) -> Thing:
    players = w.PLAYER if who == "player" else w.OPPONENT
    if (who, noun) == ("player", "planeswalker"):
        return Thing(players | w.PLANESWALKER, frozenset({noun}), IN_PLAY)
    return Thing(w.both(players, _KINDS[noun]), frozenset({noun}), IN_PLAY)


@rule("sufferer", "<someone> or <kind:a_kind>")
def _someone_or_theirs(s: Scope, someone: Thing, kind: Kind) -> Thing:
    expect(kind.zone == Zone.BATTLEFIELD)
    return Thing(w.both(someone.selector, watched_filter(kind)), zone=IN_PLAY)


means(
    "arrival",
    {
        "under your control": w.YOURS,
        "under a opponent 's control": w.OPPONENTS,
        "untapped": ~w.TAPPED,
        "tapped": w.TAPPED,
        "attacking": w.ATTACKING,
    },
)
define(
    "happening",
    "enter/s [the battlefield] [<arrival>]",
    lambda s, arrival: Happening(Event.ENTERS, also=arrival),
)
means("origin", ORIGINS)
define(
    "happening",
    "enters [the battlefield] from <origin>",
    lambda s, origin: Happening(Event.ENTERS, unsaid=origin),
)
means(
    "whose_zone",
    {
        "(a|its owner 's|their owners ')": Filter(),
        "a player 's": w.owned_by(w.PLAYER),
        "your": w.owned_by(w.YOU),
        "a opponent 's": w.owned_by(w.OPPONENT),
    },
)


@rule("happening", "(is|are) put into <whose_zone> graveyard from the battlefield")
def _put_into_graveyard(s: Scope, whose_zone: Filter) -> Happening:
    return Happening(Event.DIES, also=None if whose_zone == Filter() else whose_zone)


@rule("happening", "(is|are) returned to [<whose_zone>] hand/s [from the battlefield]")
def _returned_to_hand(s: Scope, whose_zone: Filter | None) -> Happening:
    also = None if whose_zone == Filter() else whose_zone
    return Happening(Event.LEAVES, also=also, name=ZONE_NAMES[Zone.HAND])


means(
    "happening",
    {
        "leave/s the battlefield": Happening(Event.LEAVES),
        "(die/s|is put into a graveyard)": Happening(Event.DIES),
        "(is|are) (exiled|put into exile) [from the battlefield]": Happening(
            Event.LEAVES, name=ZONE_NAMES[Zone.EXILE]
        ),
        "is put into your graveyard": Happening(Event.DIES, also=w.owned_by(w.YOU)),
        "leave/s the battlefield without dying": Happening(Event.LEAVES, also=NOT_DEAD),
        "(is|are) sacrificed": Happening(Event.IS_SACRIFICED),
        "attack/s": Happening(Event.ATTACKS),
        "attacks alone": Happening(Event.ATTACKS_ALONE),
        "(attacks and isn't|attack and aren't) blocked": Happening(Event.IS_UNBLOCKED),
        "(attacks you and isn't|attack you and aren't) blocked": Happening(
            Event.IS_UNBLOCKED, also=attacking(w.YOU)
        ),
        "block/s": Happening(Event.BLOCKS),
        "become/s blocked": Happening(Event.BECOMES_BLOCKED),
        "become/s tapped": Happening(Event.BECOMES_TAPPED),
        "become/s untapped": Happening(Event.BECOMES_UNTAPPED),
        "is turned face up": Happening(Event.IS_TURNED_FACE_UP),
        "transforms": Happening(Event.TRANSFORMS),
        "crews a vehicle": Happening(Event.CREWS, Thing(w.PERMANENT, frozenset({"vehicle"}))),
    },
)
includes("happening", "<suffering>")
define("happening", "attack/s <victim>", lambda s, victim: Happening(Event.ATTACKS, victim))
define("happening", "blocks <watched>", lambda s, watched: Happening(Event.BLOCKS, watched))
define(
    "happening",
    "becomes blocked by <watched>",
    lambda s, watched: Happening(Event.BLOCKS, watched, passive=True),
)
define(
    "happening",
    "<object_action>",  # the name of an `Event.ACTS`
    lambda s, object_action: Happening(Event.ACTS, name=object_action),
)


@rule("happening", "becomes attached to (<kind:a_kind>|<this>)")
def _becomes_attached(s: Scope, kind: Kind | None, this: Thing | None) -> Happening:
    host = this if kind is None else _any_of_a_kind(s, None, kind)
    return Happening(Event.ACTS, host, name=Action.ATTACHED)


@rule("happening", "(how:blocks|becomes blocked by) one or more <kinds>")
def _fights_some(s: Scope, how: str, kinds: Kind) -> Happening:
    expect(kinds.zone == Zone.BATTLEFIELD)
    foes = w.among(BlockersOf(w.IT, blocked=how == "blocks"), watched_filter(kinds))
    event = Event.BLOCKS if how == "blocks" else Event.BECOMES_BLOCKED
    return Happening(event, condition=w.exists(foes))


@rule("some_damage", "[<integer> or more] [(how:combat|noncombat)] damage")
def _some_damage(s: Scope, integer: int | None, how: str | None) -> Happening:
    enough = None if integer is None else w.at_least(integer, w.THAT_MUCH)
    return Happening(Event.IS_DEALT_DAMAGE, name=how or "", condition=enough)


@rule("happening", "deal/s <some_damage> [to <victim>]")
def _damages(s: Scope, some_damage: Happening, victim: Thing | None) -> Happening:
    if some_damage.name == COMBAT:
        event = Event.DEALS_COMBAT_DAMAGE_TO if victim else Event.DEALS_COMBAT_DAMAGE
        return replace(some_damage, event=event, other=victim, name="")
    event = Event.DEALS_DAMAGE_TO if victim else Event.DEALS_DAMAGE
    return replace(some_damage, event=event, other=victim)


@rule("happening", "deals combat damage to (whom:defending player|its owner)")
def _damages_its_own(s: Scope, whom: str) -> Happening:
    """Only an attacker deals combat damage to a player, who is then the defending one."""
    condition = HITS_ITS_OWNER if whom == "its owner" else None
    return Happening(Event.DEALS_COMBAT_DAMAGE_TO, player(w.PLAYER), condition=condition)


includes("suffering", "('re|is|are) dealt <some_damage>")


@rule("suffering", "become/s the target of <aimer>")
def _targeted(s: Scope, aimer: Filter) -> Happening:
    nouns = {"spell"} if aimer.not_types & Type.ABILITY else {"ability"}
    return Happening(Event.BECOMES_TARGET, Thing(aimer, frozenset(nouns), Zone.STACK))


@rule(
    "aimer",
    "a (what:spell or ability|ability|activated or triggered ability) "
    "[(whose:you control|a opponent controls)]",
)
def _spell_or_ability(s: Scope, what: str, whose: str | None) -> Filter:
    sides = {"you control": w.YOURS, "a opponent controls": w.OPPONENTS}
    return (w.SPELL_OR_ABILITY if "spell" in what else w.ABILITY) & sides.get(whose or "", Filter())


@rule("aimer", "<kind:a_kind>")
def _aiming_spell(s: Scope, kind: Kind) -> Filter:
    expect(kind.zone == Zone.STACK and not kind.other)
    return kind.filter


series("happenings", "happening", "or")


@rule("trigger", "<sufferer> <suffering>")
def _suffers(s: Scope, sufferer: Thing, suffering: Happening) -> Triggers:
    return happens(s, sufferer, (suffering,))


@rule("trigger", "<watched> <happenings>")
def happens(s: Scope, watched: Thing, happenings: tuple[Happening, ...]) -> Triggers:
    expect(not watched.zone & Zone.STACK or "source" in watched.nouns or _fit_spells(happenings))
    first, last = happenings[0], happenings[-1]
    if first == Happening(Event.BLOCKS) and last.passive:  # "blocks or becomes blocked by"
        happenings = (replace(last, passive=False), *happenings[1:])
    elif first == Happening(Event.BLOCKS) and last.condition is not None:
        blocks = substituted(last.condition, BlockersOf(w.IT), BlockersOf(w.IT, blocked=True))
        happenings = (replace(first, condition=blocks), *happenings[1:])
    triggers = tuple(trigger_of(watched.selector, each) for each in happenings)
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
    subject = in_role(watched, w.THAT if first.passive else w.IT)
    s.mention(subject)
    if all(each.other == first.other for each in happenings) and first.other not in (None, YOU):
        assert first.other is not None
        if first.event == Event.BECOMES_TARGET and _is_an_opponents(first.other.selector):
            s.mention(player(w.controller_of(w.THAT)))
        s.mention(in_role(first.other, w.IT if first.passive else w.THAT))
    elif first.also in (w.owned_by(w.PLAYER), w.owned_by(w.OPPONENT)):
        s.mention(player(w.owner_of(w.IT)))
    elif any(_is_an_opponents(trigger.subject) for trigger in triggers):
        s.mention(player(w.THAT_PLAYER))
    s.mention(subject)
    _note_where_it_went(s, subject, watched, happenings)
    s.defender = _defender(s, watched, happenings)
    s.that_much = w.THAT_MUCH if all(event & _WITH_AN_AMOUNT for event in events) else None
    knows_x = events in ([Event.ENTERS], [Event.IS_TURNED_FACE_UP]) and subject.selector == w.THIS
    s.has_x = knows_x and (s.has_x or events == [Event.IS_TURNED_FACE_UP])  # 107.3m, 702.37f
    s.can_change_zone = w.THIS not in (watched.selector, getattr(watched.selector, "first", None))
    return triggers


def _fit_spells(happenings: tuple[Happening, ...]) -> bool:
    return all(each.event & _OF_SPELLS for each in happenings)


def _defender(s: Scope, watched: Thing, happenings: tuple[Happening, ...]) -> Selector | None:
    """The engine's is that of this creature if it attacks too, and else that of `IT` (508.5)."""
    if not all(each.event & _ATTACKING or each.passive for each in happenings):
        return None
    may_attack = s.source.types & Type.CREATURE or s.source.granted
    if watched.selector == w.THIS or not (may_attack or happenings[0].passive):
        return w.DEFENDING_PLAYER
    is_declared = all(each.event & (Event.ATTACKS | Event.ATTACKS_ALONE) for each in happenings)
    return Defender(w.IT) if is_declared else None


def in_role(thing: Thing, role: Selector) -> Thing:
    return thing if thing.selector in (w.THIS, w.YOU) else replace(thing, selector=role)


def _is_an_opponents(selector: Selector) -> bool:
    """Or an enchanted player's."""
    if not isinstance(selector, Filter):
        return False
    return selector.whose == w.OPPONENTS.whose or ControlledBy(w.ENCHANTED) in selector.tests


def trigger_of(subject: Selector, happening: Happening) -> Trigger:
    if happening.also is not None:
        subject = narrowed(subject, happening.also)
    other = happening.other.selector if happening.other else happening.unsaid
    if happening.passive:
        assert other is not None
        return Trigger(happening.event, other, subject, happening.name, happening.condition)
    if other == w.PERMANENT and not happening.event & _TO_PLAYERS_TOO:
        other = None
    return Trigger(happening.event, subject, other, happening.name, happening.condition)


def _note_where_it_went(
    s: Scope, subject: Thing, watched: Thing, happenings: tuple[Happening, ...]
) -> None:
    """400.7e, 400.7f"""
    if not any(each.event & _LEAVING for each in happenings):
        return
    went = [_WENT_TO.get((each.event, each.name), 0) for each in happenings]
    gone = [subject, watched] if watched.selector == w.ENCHANTED else [subject]
    if watched.selector == w.ENCHANTED and "Aura" in s.source.subtypes:
        gone.append(s.this())
    for thing in gone:
        card = replace(thing, selector=w.card_of(thing.selector), zone=sum(set(went)))
        s.move(thing, card if all(went) else None)


@rule("happening", "transforms into (~|<kind:a_kind>)")
def _transforms_into(s: Scope, kind: Kind | None) -> Happening:
    """Only the face that is named has the ability."""
    require(not s.source.granted, "a granted ability that names its giver")
    expect(kind or s.mentions[-1:] == (s.this(),))
    return Happening(Event.TRANSFORMS, also=kind.filter if kind else None)


@rule(
    "trigger",
    "<this> and (at least <integer> other <kind:plain_kind>|another <kind:plain_kind>) attack",
)
@rule("trigger", "you attack with <this> and another <kind:plain_kind>")
def _attacks_in_company(s: Scope, this: Thing, kind: Kind, integer: int | None = None) -> Triggers:
    expect(kind.zone == Zone.BATTLEFIELD)
    (trigger,) = happens(s, this, (Happening(Event.ATTACKS),))
    s.forget(frozenset({"creature"}))
    s.mention(this)
    return (w.provided(trigger, in_company(integer or 1, kind.filter)),)


@rule("trigger", "one or more <counter> are put on <watched>")
@rule("trigger", "<someone> put/s one or more <counter> on <watched>")
def _gets_counters(
    s: Scope, counter: str, watched: Thing, someone: Thing | None = None
) -> Triggers:
    (trigger,) = happens(s, watched, (Happening(Event.GETS_COUNTERS, someone),))
    return (replace(trigger, counter=counter),)


@rule("trigger", "a <counter> is put on <watched>")
@rule("trigger", "<someone> put/s a (<counter>|counter) on <watched>")
def _gets_a_counter(
    s: Scope, counter: str | None, watched: Thing, someone: Thing | None = None
) -> Triggers:
    (trigger,) = _gets_counters(s, counter or "", watched, someone)
    s.that_much = None
    return (replace(trigger, batch=Batch.FOR_EACH_COUNTER),)


@rule("trigger", "the <nth> <counter> is put on <this>")
def _reaches(s: Scope, nth: int, counter: str, this: Thing) -> Triggers:
    """122.7"""
    require(counter != LORE, "a chapter that is not one")
    (trigger,) = _gets_counters(s, counter, this)
    s.that_much = None
    return (replace(trigger, reaches=nth),)


@rule("trigger", "a <counter> is removed from <this>")
def _loses_a_counter(s: Scope, counter: str, this: Thing) -> Triggers:
    require(counter != LOYALTY, "a trigger on the loss of loyalty")
    (trigger,) = happens(s, this, (Happening(Event.LOSES_A_COUNTER),))
    return (replace(trigger, counter=counter),)


@rule("definite", "the player or planeswalker <@reference> ('s|is) attacking")
def _the_one_attacked(s: Scope, reference: Phrase) -> Thing:
    expect(s.defender is not None)
    expect(reference.says("it", "that", "he", "she"))
    whom = Attacked(w.IT)  # the subject of the trigger, whatever was named since
    return s.mention(Thing(whom, frozenset({"planeswalker"}), IN_PLAY))


@rule("trigger", "<kind:a_kind> entering causes a triggered ability to trigger")
def _causes_a_trigger(s: Scope, kind: Kind) -> Triggers:
    """That ability may never reach the stack, or may have left it."""
    expect(kind.zone == Zone.BATTLEFIELD)
    by_a_player(s, YOU, Thing(w.ABILITY & w.is_among(w.IT), frozenset({"ability"}), Zone.STACK))
    return (Trigger(Event.ACTS, w.ABILITY, watched_filter(kind), Action.TRIGGER),)


def by_a_player(s: Scope, who: Thing, what: Thing | None, role: Selector = w.THAT) -> None:
    s.mentions, s.has_x, s.can_change_zone, s.that_much = (), False, True, None
    if who != YOU:
        s.mention(player(role))
    if what is not None:
        s.mention(what)


# Steps.

means(
    "step",
    {
        "upkeep/s": Event.UPKEEP_BEGINS,
        "draw step/s": Event.DRAW_STEP_BEGINS,
        "(first|precombat) main phase/s": Event.FIRST_MAIN_PHASE_BEGINS,
        "postcombat main phase/s": Event.SECOND_MAIN_PHASE_BEGINS,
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
    by_a_player(s, player(who), attached, w.IT)
    return (Trigger(step or Event.COMBAT_BEGINS, who),)


@rule("time", "<whose_turn> second main phase", "<whose_turn> (first:first) upkeep each turn")
def _once_a_turn(s: Scope, whose_turn: Selector, first: str | None) -> Triggers:
    """A turn can have more than one of these (505.1b)."""
    step = Event.UPKEEP_BEGINS if first else Event.SECOND_MAIN_PHASE_BEGINS
    return (w.first_each_turn(_time(s, whose_turn, step, None)[0]),)


@rule("time", "each of your main phases")
def _main_phases(s: Scope) -> Triggers:
    return _time(s, w.YOU, Event.FIRST_MAIN_PHASE_BEGINS | Event.SECOND_MAIN_PHASE_BEGINS, None)
