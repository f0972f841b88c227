"""Static abilities: standing changes, how permanents enter, and changes to costs and rules."""

from __future__ import annotations

from dataclasses import replace

from mtg_env.language import words as w
from mtg_env.language.grammar.costs import generic_only
from mtg_env.language.grammar.linking import with_x_settled
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing, yours_or
from mtg_env.language.nodes.abilities import Change, Effect, Keywords, Static, Triggered
from mtg_env.language.nodes.base import Node, walk
from mtg_env.language.nodes.changes import (
    Amplify,
    AttackTax,
    BlockedOnlyBy,
    EntersChoosing,
    EntersTapped,
    Grant,
    ModifyStats,
    MustTarget,
    SetStats,
    SetToughness,
    SpecialRule,
    WayToEnter,
)
from mtg_env.language.nodes.costs import FREE, Cost
from mtg_env.language.nodes.prohibitions import CantSearch, NoForcedSacrifice, UntapsAtMost
from mtg_env.language.nodes.queries import (
    Amount,
    AttachedTo,
    Condition,
    Filter,
    Fixed,
    Selector,
    Stat,
    WithCounter,
    WithStat,
)
from mtg_env.language.terms import (
    Color,
    Keyword,
    Naming,
    Special,
    Status,
    Zone,
    names_of,
)
from mtg_env.mechanics.unearth import unearth
from mtg_env.oracle.rules.continuous.changes import Predicate, Stats, joined
from mtg_env.oracle.rules.continuous.lasting import Shield, applied, duration_of
from mtg_env.oracle.rules.measures.amounts import scaled
from mtg_env.oracle.rules.measures.conditions import negated
from mtg_env.oracle.rules.measures.player_conditions import those_who
from mtg_env.oracle.rules.nouns.descriptions import Kind, described
from mtg_env.oracle.rules.structure.clauses import define_x

Statics = tuple[Static, ...]


def one_static(affected: Selector, *changes: Change) -> Statics:
    return (w.static(affected, *changes),)


@rule("statics", "<@static> [, where x is <@amount>] [. <@rest:statics>]")
def _statics(s: Scope, static: Phrase, amount: Phrase | None, rest: Phrase | None) -> Statics:
    expect(not s.source.is_spell)
    s.has_x = s.has_x and static.says("enters")
    read: Statics = static.read(s)
    if amount is not None:
        define_x(s, amount)
    if static.contains("'s toughness is"):
        read = tuple(map(_only_toughness, read))
    if s.zone != Zone.BATTLEFIELD:
        is_for_others = all(isinstance(each.affected, Filter) for each in read)
        is_plain = s.zone == Zone.GRAVEYARD and is_for_others and static.first_word == "as"
        require(is_plain and rest is None, "a static ability that works in a graveyard")
        read = tuple(replace(each, zone=s.zone) for each in read)
    return (*(with_x_settled(s, each) for each in read), *(rest.read(s) if rest else ()))


def _only_toughness(static: Static) -> Static:
    """With a condition it defines nothing (604.3a), so `fitting` will not give it a power."""
    match static.changes:
        case (SetStats(Fixed(0), toughness),) if static.condition is not None:
            is_said = static.affected == w.THIS and not isinstance(toughness, Fixed)
            return replace(static, changes=(SetToughness(toughness),)) if is_said else static
    return static


includes("static", "<standings>")
includes("standings", "<standing>")


@rule("standings", "<first:standing> [,] and <@second:standing>")
def _both_stand(s: Scope, first: Statics, second: Phrase) -> Statics:
    statics: Statics = second.read(s)
    return first + statics


@rule("static", "<@standing> as long as <@condition> . otherwise , <@other:standing>")
def _otherwise(s: Scope, standing: Phrase, condition: Phrase, other: Phrase) -> Statics:
    statics = _conditional(s, None, standing, "as long as", condition)
    assert statics[0].condition is not None
    fails = negated(statics[0].condition)
    return statics + tuple(replace(each, condition=fails) for each in other.read(s))


@rule("static", "<@standing> during <period> . otherwise , <@other:standing>")
def _at_other_times(s: Scope, standing: Phrase, period: Condition, other: Phrase) -> Statics:
    return _during(s, period, standing) + _during(s, negated(period), other)


@rule(
    "static",
    "as long as <@first:condition> , <@standing:standings>",
    "<@standing> (how:as long as|unless|if) <@condition>",
)
def _conditional(
    s: Scope, first: Phrase | None, standing: Phrase, how: str | None, condition: Phrase | None
) -> Statics:
    holds: Condition | None = first.read(s) if first else None
    statics: Statics = standing.read(s)
    if condition is not None:
        is_evasion = all(map(_is_evasion, statics))
        s.defender = w.DEFENDING_PLAYER if is_evasion else None
        expect(how != "if" or standing.says("can't", "doesn't", "enters"))
        holds = negated(condition.read(s)) if how == "unless" else condition.read(s)
    require(all(each.condition is None for each in statics), "an unclear condition")
    if how == "unless" and statics == one_static(w.THIS, w.ENTERS_TAPPED):
        assert holds is not None
        return one_static(w.THIS, w.enters_tapped_unless(negated(holds)))
    return tuple(replace(each, condition=holds) for each in statics)


def _is_evasion(static: Static) -> bool:
    return static.affected == w.THIS and all(
        each == w.CANT_BE_BLOCKED or isinstance(each, BlockedOnlyBy) for each in static.changes
    )


@rule(
    "static",
    "<standing> . it gets <bonus> instead as long as <condition>",
    "<standing> . if <condition> , it gets <bonus> instead",
)
def _other_bonus(s: Scope, standing: Statics, bonus: Stats, condition: Condition) -> Statics:
    usual = standing[0]
    expect(len(standing) == len(usual.changes) == 1 and isinstance(usual.changes[0], ModifyStats))
    expect(usual.affected == w.ENCHANTED and usual.condition is None)
    special = replace(usual, changes=(w.gets(*bonus),), condition=condition)
    return replace(usual, condition=negated(condition)), special


@rule("standing", "<@objects> [also|each] <@predicates> [. <still>]")
def _standing(s: Scope, objects: Phrase, predicates: Phrase, still: bool | None) -> Statics:
    subject = s.subject = objects.read(s)
    said: tuple[Predicate, ...] = predicates.read(s)
    expect(predicates.first_word not in ("gains", "become", "becomes", "its", "their", "it"))
    expect(predicates.first_word != "gain" or objects.says("they"))
    expect(all(each.duration is None and not each.options and not each.before for each in said))
    return (standing_for(s.in_play(subject), joined(said, still)),)


def standing_for(affected: Selector, changes: tuple[Change, ...]) -> Static:
    given = [each.ability for each in changes if isinstance(each, Grant)]
    expect(not any(isinstance(each, Triggered) and each.zone == Zone.STACK for each in given))
    is_too_late = any(isinstance(node, WayToEnter) for node in walk(changes))
    require(not is_too_late, "a granted ability that changes how a permanent enters")  # 614.12
    masks = [node.mask for node in walk(changes) if isinstance(node, Keywords)]
    require(not any(mask & Keyword.FLASH for mask in masks), "flash that is given to a card")
    return w.static(affected, *changes)


@rule("standing", "<attached> 's activated abilities can't be activated")
@rule("standing", "activated abilities of <attached:group> can't be activated")
def _cant_activate(s: Scope, attached: Thing) -> Statics:
    return one_static(s.in_play(attached), w.CANT_ACTIVATE)


define(
    "standing",
    "you control <attached>",
    lambda s, attached: one_static(attached.selector, w.YOU_CONTROL_IT),
)
define(
    "standing",
    "all <kinds> able to block <definite:reference> do so",
    lambda s, kinds, definite: one_static(described(s, kinds), w.must_block(definite.selector)),
)
define(
    "standing",
    "you may choose not to untap <this> during your untap step",
    lambda s, this: one_static(w.THIS, w.MAY_STAY_TAPPED),
)
define(
    "standing",
    "you may have <this> assign (its|his|her) combat damage as though (it|he|she) weren't blocked",
    lambda s, this: one_static(w.THIS, w.MAY_ASSIGN_AS_UNBLOCKED),
)
define(
    "standing",
    "untap <objects> during each other player 's untap step",
    lambda s, objects: one_static(s.in_play(objects), w.UNTAPS_WITH_OTHERS),
)


@rule("static", "<definite> can't attack unless defending player controls <kind:a_kind>")
def _attacks_only(s: Scope, definite: Thing, kind: Kind) -> Statics:
    spared = w.all_but(w.PLAYER, w.controller_of(described(s, kind)))
    return one_static(definite.selector, w.cant_attack_players(spared))


@rule("static", "<definite> can't attack unless defending player is poisoned")
def _attacks_the_poisoned(s: Scope, definite: Thing) -> Statics:
    spared = w.all_but(w.PLAYER, w.PLAYER & w.with_counter(w.POISON))
    return one_static(definite.selector, w.cant_attack_players(spared))


@rule("static", "<definite> can't attack unless defending player <@of_player>")
def _attacks_only_those(s: Scope, definite: Thing, of_player: Phrase) -> Statics:
    words = [each.word for each in of_player.tokens]
    expect(
        words[:2] != ["is", "poisoned"]
        and words[:2] not in (["controls", "a"], ["controls", "another"])
    )
    spared = w.all_but(w.PLAYER, those_who(w.PLAYER, of_player.read(s)))
    return one_static(definite.selector, w.cant_attack_players(spared))


@rule("static", "<definite> can't attack if defending player controls <kind:a_kind>")
def _attacks_not(s: Scope, definite: Thing, kind: Kind) -> Statics:
    return one_static(definite.selector, w.cant_attack_players(w.controller_of(described(s, kind))))


@rule("standing", "<prevention>")
def _prevents(s: Scope, prevention: tuple[Shield, ...]) -> Statics:
    return tuple(w.static(what, change) for what, change in prevention)


# Power and toughness that an ability defines (604.3). `fitting` matches them to the card's stars.


@rule("standing", "<this> 's (which:power and toughness are each|power is|toughness is) <equal>")
def _defines(s: Scope, this: Thing, which: str, equal: Amount) -> Statics:
    if which == "power is":
        return one_static(w.THIS, w.base_power(equal))
    require(which != "toughness is" or not s.source.granted, "a toughness that is not defined")
    return one_static(w.THIS, w.base_stats(equal if "each" in which else 0, equal))


@rule(
    "standing",
    "<this> 's power is <equal> and (its|his|her) toughness is "
    "(<@other:equal>|equal to that number plus <integer>)",
)
def _defines_both(
    s: Scope, this: Thing, equal: Amount, other: Phrase | None, integer: int | None
) -> Statics:
    expect(other is None or not other.contains("that number"))
    toughness: Amount = other.read(s) if other else w.plus(equal, integer or 0)
    return one_static(w.THIS, w.base_stats(equal, toughness))


# Entering.


@rule(
    "entry",
    "with <count> [additional] <counter> on (it|them|him|her) [<per>]",
    "with a number of [additional] <counter> on (it|them|him|her) <count:equal>",
)
def _with_counters(s: Scope, count: Amount, counter: str, per: Amount | None) -> Change:
    return w.enters_with(counter, scaled(count, per))


means("entry", {"tapped": w.ENTERS_TAPPED})


@rule("standing", "<objects> enter/s [the battlefield] <entry> [[and] <more:entry>]")
def _enters(s: Scope, objects: Thing, entry: Change, more: Change | None) -> Statics:
    entering = s.in_play(objects)
    is_too_soon = any(map(is_settled_later, walk(entering)))
    require(not is_too_soon, "what is not known of a permanent as it enters")
    return one_static(entering, entry, *filter(None, [more]))


def is_settled_later(node: Node) -> bool:
    """The engine foresees types, colours and abilities, and no more (614.12)."""
    if isinstance(node, Filter):
        return bool((node.status | node.not_status) & ~(Status.TOKEN | Status.FACE_DOWN))
    if isinstance(node, WithStat):
        return node.stat in (Stat.POWER, Stat.TOUGHNESS)
    return isinstance(node, WithCounter | AttachedTo)


@rule("standings", "<this> enters [the battlefield] tapped and <@predicates>")
def _enters_tapped_and(s: Scope, this: Thing, predicates: Phrase) -> Statics:
    expect(predicates.first_word == "doesn't" and not predicates.says("next", "and"))
    s.subject = this
    rest = standing_for(w.THIS, joined(predicates.read(s)))
    return (*one_static(w.THIS, w.ENTERS_TAPPED), rest)


@rule("static", "if <condition> , <@standing>")
def _enters_if(s: Scope, condition: Condition, standing: Phrase) -> Statics:
    expect(standing.says("enters"))
    return tuple(replace(each, condition=condition) for each in standing.read(s))


@rule("static", "<@standing> if it devoured a creature")
def _if_it_devoured(s: Scope, standing: Phrase) -> Statics:
    statics: Statics = standing.read(s)
    expect(all(each.affected == w.THIS and each.condition is None for each in statics))
    return tuple(
        replace(each, condition=w.at_least(1, w.number_of(w.DEVOURED))) for each in statics
    )


@rule("standing", "<kinds> entering [the battlefield] don't cause abilities to trigger")
def _enter_unnoticed(s: Scope, kinds: Kind) -> Statics:
    expect(kinds.zone == Zone.BATTLEFIELD)
    return one_static(described(s, kinds), w.ENTERS_UNNOTICED)


@rule(
    "static",
    "if <entering:a_kind> entering [the battlefield] causes a triggered ability of <kind:a_kind> "
    "to trigger , that ability triggers a additional time",
)
def _triggers_again(s: Scope, entering: Kind, kind: Kind) -> Statics:
    expect(entering.zone == kind.zone == Zone.BATTLEFIELD)
    return one_static(described(s, kind), w.triggers_again(described(s, entering)))


@rule("static", "during <period> , as long as <@condition> , <@standings>")
def _during_and_while(s: Scope, period: Condition, condition: Phrase, standings: Phrase) -> Statics:
    statics = _conditional(s, condition, standings, None, None)
    return tuple(
        replace(each, condition=w.all_of(period, *filter(None, [each.condition])))
        for each in statics
    )


@rule("static", "during <period> , <@standings>", "<@standings:standing> during <period>")
def _during(s: Scope, period: Condition, standings: Phrase) -> Statics:
    expect(not standings.says("untap", "enters", "enter"))
    statics: Statics = standings.read(s)
    require(all(each.condition is None for each in statics), "an unclear condition")
    return tuple(replace(each, condition=period) for each in statics)


define(
    "static",
    "as <this> enters [the battlefield] , choose a basic land type",
    lambda s, this: one_static(w.THIS, EntersChoosing(Naming.BASIC_LAND_TYPE)),
)


@rule(
    "static",
    "as <this> enters [the battlefield] , you may reveal any number of <kinds> . <it:reference> "
    "enters [the battlefield] with (a|<integer>) <counter> on it for each card revealed this way",
)
def _enters_amplified(
    s: Scope, this: Thing, kinds: Kind, it: Thing, integer: int | None, counter: str
) -> Statics:
    expect(kinds.zone == Zone.HAND and it.selector == w.THIS and counter == w.PLUS_ONE)
    require(kinds.other, "a card that could reveal itself")
    return one_static(w.THIS, Amplify(integer or 1, replace(kinds.filter, zone=0, whose=0)))


@rule("static", "as <this> enters [the battlefield] , choose a color other than <color>")
def _enters_choosing_another(s: Scope, this: Thing, color: int) -> Statics:
    return one_static(w.THIS, EntersChoosing(Naming.COLOR, names_of(Color)[color]))


@rule(
    "static",
    "as <this> enters [the battlefield] , you may pay <integer> life . if you don't , "
    "<it:reference> enters [the battlefield] tapped",
)
def _enters_for_life(s: Scope, this: Thing, integer: int, it: Thing) -> Statics:
    expect(it.selector == w.THIS and integer > 0)
    return one_static(w.THIS, EntersTapped(unless_life=integer))


@rule("static", "as <this> enters [the battlefield] , choose a (what:color|creature type)")
def _enters_choosing(s: Scope, this: Thing, what: str) -> Statics:
    is_color = what == "color"
    return one_static(
        w.THIS, w.ENTERS_CHOOSING_A_COLOR if is_color else w.ENTERS_CHOOSING_A_CREATURE_TYPE
    )


@rule(
    "static",
    "as <this> enters [the battlefield] , you may reveal <kind:a_kind> . if you don't , "
    "<it:reference> enters [the battlefield] tapped",
)
def _enters_revealing(s: Scope, this: Thing, kind: Kind, it: Thing) -> Statics:
    expect(kind.zone == Zone.HAND and it.selector == w.THIS)
    return one_static(
        w.THIS, w.enters_tapped_unless_revealed(replace(kind.filter, zone=0, whose=0))
    )


# Spells.


@rule("spells", "<kinds> [(whose:you cast|your opponents cast)]")
def _spells(s: Scope, kinds: Kind, whose: str | None) -> Filter:
    expect(kinds.zone == Zone.STACK)
    wanted = described(s, kinds)
    return wanted & (w.YOURS if whose == "you cast" else w.OPPONENTS) if whose else wanted


@rule("spells", "<spells_of:kinds> you cast <qualifier>")
def _spells_that(s: Scope, spells_of: Kind, qualifier: Filter) -> Filter:
    expect(not qualifier.zone)
    return _spells(s, spells_of, "you cast") & qualifier


@rule("spells", "each <kind> you cast [<qualifier>]")
def _each_spell(s: Scope, kind: Kind, qualifier: Filter | None) -> Filter:
    expect(not kind.plural)
    return _spells_that(s, kind, qualifier or Filter())


def generic(cost: Cost) -> int:
    return generic_only(cost, "a change in the coloured part of a cost")


define(
    "standing",
    "<spells> can't be countered",
    lambda s, spells: one_static(spells, w.CANT_BE_COUNTERED),
)


@rule("standing", "each <kind> has unearth <mana>")
def _gives_unearth(s: Scope, kind: Kind, mana: Cost) -> Statics:
    expect(kind.zone == Zone.GRAVEYARD and kind.filter.whose == w.YOURS.whose)
    return one_static(described(s, kind), w.gives(unearth(mana)))


# Players.

means(
    "player_rule",
    {
        "have no maximum hand size": w.maximum_hand_size(w.ANY_NUMBER),
        "can't gain life": w.CANT_GAIN_LIFE,
        "can't draw cards": w.CANT_DRAW,
        "can't get poison counters": w.cant_get_counters(w.POISON),
        "don't lose the game for having 0 or less life": w.LIVES_WITHOUT_LIFE,
        "may play a additional land on each of your turns": w.EXTRA_LAND,
        "may spend mana as though it were mana of any color": w.SPENDS_AS_ANY_COLOR,
    },
)
means(
    "standing",
    {
        "each player may play a additional land on each of their turns": one_static(
            w.PLAYER, w.EXTRA_LAND
        )
    },
)
define(
    "standing",
    "<players> <player_rule>",
    lambda s, players, player_rule: one_static(players, player_rule),
)
means(
    "standing",
    {
        "damage can't be prevented": one_static(w.PERMANENT_OR_PLAYER, w.UNPREVENTABLE),
        # No card that wins the game outright is played.
        "you can't lose the game and your opponents can't win the game": one_static(
            w.YOU, w.CANT_LOSE
        ),
    },
)
define(
    "standing",
    "your maximum hand size is <equal>",
    lambda s, equal: one_static(w.YOU, w.maximum_hand_size(equal)),
)


@rule("standing", "all damage is dealt [(you:to you)] as though its source had (how:wither|infect)")
def _as_though(s: Scope, you: str | None, how: str) -> Statics:
    change = w.AS_THOUGH_WITHER if how == "wither" else w.AS_THOUGH_INFECT
    return one_static(w.YOU if you else w.PERMANENT_OR_PLAYER, change)


@rule(
    "standing",
    "(whose:your|each opponent 's) maximum hand size is [(way:reduced|increased) by] <integer>",
)
def _hand_size(s: Scope, whose: str, way: str | None, integer: int) -> Statics:
    change = w.hand_size_changed_by(-integer if way == "reduced" else integer)
    who = w.YOU if whose == "your" else w.OPPONENT
    return one_static(who, change if way else w.maximum_hand_size(integer))


@rule(
    "attack_tax",
    "creatures can't attack you [or (also:a planeswalker|planeswalkers) you control] "
    "unless their controller pays <mana> for each "
    "(of those creatures|creature they control that 's attacking you)",
)
def _attack_tax(s: Scope, also: str | None, mana: Cost) -> Change:
    if mana == w.mana("{X}"):
        return AttackTax(FREE, bool(also), w.X)
    return w.attack_tax(mana.mana.text, planeswalkers=bool(also))


define("standing", "<attack_tax>", lambda s, attack_tax: one_static(w.YOU, attack_tax))


@rule("event", "<attack_tax>")
def _attack_tax_for_a_time(s: Scope, attack_tax: Change) -> Effect:
    expect(s.duration is not None)
    return applied(s, w.YOU, (attack_tax,), duration_of(s, None))


@rule("player_rule", "can't untap more than <integer> <kind> during (their|your) untap step/s")
def _untaps_at_most(s: Scope, integer: int, kind: Kind) -> Change:
    expect(kind.zone == Zone.BATTLEFIELD and not kind.other)
    is_plain = (integer, kind.filter) == (2, w.PERMANENT)
    return w.UNTAPS_TWO_AT_MOST if is_plain else UntapsAtMost(kind.filter, integer)


means("player_rule", {"can't search libraries": CantSearch()})
means(
    "standing",
    {
        "spells and abilities your opponents control can't cause you to sacrifice permanents": (
            one_static(w.YOU, NoForcedSacrifice())
        ),
        "spells and abilities your opponents control can't cause their controller to search "
        "their library": one_static(w.OPPONENT, CantSearch(own=True)),
    },
)


@rule("standing", "<players> can't (what:attack|block) with <kinds>")
def _cant_fight_with(s: Scope, players: Selector, what: str, kinds: Kind) -> Statics:
    expect(kinds.zone == Zone.BATTLEFIELD)
    theirs = described(s, kinds) & yours_or(players)
    return one_static(theirs, w.CANT_ATTACK if what == "attack" else w.CANT_BLOCK)


@rule("event", "<who:one_player> can't get counters")
def _no_counters(s: Scope, who: Thing) -> Effect:
    expect(s.duration is not None)
    return applied(s, who.selector, (w.cant_get_counters(""),), duration_of(s, None))


@rule("event", "<players> can't search libraries this turn")
def _no_searches(s: Scope, players: Selector) -> Effect:
    return w.until_end_of_turn(players, CantSearch())


@rule("event", "<players> have no maximum hand size <duration>")
def _no_maximum(s: Scope, players: Selector, duration: int) -> Effect:
    return applied(s, players, (w.maximum_hand_size(w.ANY_NUMBER),), duration)


@rule("standing", 'the " legend rule " doesn\'t apply [to <kinds>]')
def _no_legend_rule(s: Scope, kinds: Kind | None) -> Statics:
    exempt = described(s, kinds) if kinds else w.PERMANENT
    return one_static(exempt, SpecialRule(Special.EXEMPT_FROM_LEGEND_RULE))


@rule(
    "static",
    "while a opponent is choosing targets as part of casting a spell they control or activating a "
    "ability they control , that player must choose at least one <one_permanent> if able",
)
def _must_target(s: Scope, one_permanent: Filter) -> Statics:
    return one_static(w.OPPONENT, MustTarget(one_permanent))
