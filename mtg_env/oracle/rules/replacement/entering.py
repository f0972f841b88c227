"""What is chosen or done as a permanent enters (614.12), and what it enters with."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.linking import linked, own_nodes, substituted
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule, series
from mtg_env.language.grammar.refusals import RefusalError, expect, require
from mtg_env.language.grammar.scope import Scope, Thing, player, tally
from mtg_env.language.nodes import effects as e
from mtg_env.language.nodes.abilities import Ability, Change, Effect, Static, Triggered
from mtg_env.language.nodes.changes import (
    CantEnter,
    ChosenNumber,
    ChosenOnEntering,
    EntersAfter,
    EntersAsCopy,
    EntersChoosing,
    EntersTapped,
    EntersUntapped,
    EntersWith,
    WasChosen,
)
from mtg_env.language.nodes.copies import Exceptions
from mtg_env.language.nodes.effects import Result
from mtg_env.language.nodes.queries import (
    Amount,
    Condition,
    Conditional,
    Fails,
    Filter,
    Fixed,
    Pile,
    Targeted,
)
from mtg_env.language.subtypes import BASIC_LAND_MANA, CREATURE_TYPES
from mtg_env.language.terms import COLOR_WORDS, HIDDEN_ZONES, TYPE_WORDS, Duration, Naming, Zone
from mtg_env.oracle.rules.continuous.changes import granted
from mtg_env.oracle.rules.instructions.tokens import as_fields
from mtg_env.oracle.rules.measures.amounts import scaled
from mtg_env.oracle.rules.nouns.descriptions import Kind, Word, described

Changes = tuple[Change, ...]
Statics = tuple[Static, ...]

_HIGHEST_NUMBER: Final = 40  # of those that are offered at once
_ENTERS: Final = "enters [the battlefield]"
_ON_IT: Final = "on (it|him|her|them)"
# What can be done while the permanent is between two zones.
_DONE_AS_IT_ENTERS: Final = (
    *(e.Sequence, e.Keep, e.If, e.Choose, e.Sacrifice, e.Edict, e.LoseLife, e.CreateEmblem),
    *(e.AddCounters, e.ClearCounters, e.TurnFaceDown, e.Move, e.May),
)

includes("as_it_enters", f"as <this> {_ENTERS} ,")


# Words.

means(
    "word_to_choose",
    {
        "(a|any) card name": EntersChoosing(Naming.CARD),
        "a card type": EntersChoosing(Naming.CARD_TYPE, words=tuple(TYPE_WORDS)),
    },
)
define(
    "word_to_choose",
    "<card_types>",
    lambda s, card_types: EntersChoosing(Naming.CARD_TYPE, words=card_types),
)
series("card_types_or", "card_type", "or")
series("subtypes_or", "subtype", "or", single=False)
means("color_word", {word: word for word in COLOR_WORDS})
series("color_words", "color_word", "or", single=False)
define(
    "word_to_choose",
    "<color_words>",
    lambda s, color_words: EntersChoosing(Naming.COLOR, words=color_words),
)


@rule("word_to_choose", "a number [between <low:integer> and <high:integer>]")
def _a_number(s: Scope, low: int | None, high: int | None) -> Change:
    numbers = range(low or 0, (high or _HIGHEST_NUMBER) + 1)
    return EntersChoosing(Naming.WORD, words=tuple(map(str, numbers)), or_higher=high is None)


@rule("value", "the chosen number")
def _the_chosen_number(s: Scope) -> Amount:
    expect(s.that_much != Result())  # one that this very ability chose
    return ChosenNumber()


_NO_BASIC_LAND: Final = Filter(tests=(Fails(w.BASIC & w.LAND),))
_OTHER_THAN_BASIC: Final = "a card name other than a basic land card name"
means("word_to_choose", {_OTHER_THAN_BASIC: EntersChoosing(Naming.CARD, filter=_NO_BASIC_LAND)})
means("word_to_choose", {"odd or even": EntersChoosing(Naming.WORD, words=("odd", "even"))})


@rule("deed", f"choose {_OTHER_THAN_BASIC}")
def _name_no_basic_land(s: Scope) -> Effect:
    s.named = True
    return w.choose_card_name(_NO_BASIC_LAND)


@rule("word_to_choose", "a <terms> card name")
def _a_name(s: Scope, terms: tuple[Word, ...]) -> Change:
    wanted = Filter()
    for term in terms:
        wanted &= term.filter
    return EntersChoosing(Naming.CARD, filter=wanted)


@rule("word_to_choose", "a card type other than <card_types_or>")
def _another_type(s: Scope, card_types_or: tuple[str, ...]) -> Change:
    words = tuple(word for word in TYPE_WORDS if word not in card_types_or)
    return EntersChoosing(Naming.CARD_TYPE, words=words)


@rule("word_to_choose", "<subtypes_or>")
def _one_subtype(s: Scope, subtypes_or: tuple[str, ...]) -> Change:
    of_land = set(subtypes_or) <= set(BASIC_LAND_MANA)
    expect(of_land or set(subtypes_or) <= CREATURE_TYPES)
    return EntersChoosing(
        Naming.BASIC_LAND_TYPE if of_land else Naming.CREATURE_TYPE, words=subtypes_or
    )


@rule(
    "static", "<as_it_enters> [(looks:look at a opponent 's hand , then)] choose <word_to_choose>"
)
def _choosing(s: Scope, as_it_enters: Thing, looks: str | None, word_to_choose: Change) -> Statics:
    look = EntersAfter(w.do(w.choose(w.OPPONENT), w.look_at(w.hand_of(w.THEM))))
    return (w.static(w.THIS, *([look] if looks else []), word_to_choose),)


@rule("static", f"as it {_ENTERS} , choose a color [other than <color_word>]")
def _then_a_color(s: Scope, color_word: str | None) -> Statics:
    expect(s.mentions and s.recall().selector == w.THIS)
    return (w.static(w.THIS, EntersChoosing(Naming.COLOR, color_word or "")),)


@rule(
    "static",
    "<as_it_enters> choose a basic land type . then you may pay <integer> life . "
    f"if you don't , it {_ENTERS} tapped",
)
def _a_type_and_life(s: Scope, as_it_enters: Thing, integer: int) -> Statics:
    choice = EntersChoosing(Naming.BASIC_LAND_TYPE)
    return (w.static(w.THIS, choice), w.static(w.THIS, EntersTapped(unless_life=integer)))


@rule(
    "ability",
    "<as_it_enters> choose <one:name> or <other:name> • <@first:ability> • <@second:ability>",
)
def _anchored(
    s: Scope, as_it_enters: Thing, one: str, other: str, first: Phrase, second: Phrase
) -> Abilities:
    """614.12c. The words before the two abilities, which are not read, are in the same order."""
    abilities: list[Ability] = [w.static(w.THIS, EntersChoosing(Naming.WORD, words=(one, other)))]
    for word, phrase in ((one, first), (other, second)):
        abilities += [_only_for(word, each) for each in phrase.read(s.within(s.source))]
    return tuple(abilities)


def _only_for(word: str, ability: Ability) -> Ability:
    if isinstance(ability, Static) and ability.condition is None:
        return replace(ability, condition=WasChosen(word))
    if isinstance(ability, Triggered) and not any(each.condition for each in ability.triggers):
        triggers = tuple(w.provided(each, WasChosen(word)) for each in ability.triggers)
        return replace(ability, triggers=triggers)
    raise RefusalError("an ability that depends on a choice")


# Players and objects.

means("one_to_choose", {"a player": w.PLAYER, "a opponent": w.OPPONENT})


@rule("one_to_choose", "<a_kind>")
def _a_permanent(s: Scope, a_kind: Kind) -> Filter:
    expect(a_kind.zone == Zone.BATTLEFIELD)
    return described(s, a_kind)


@rule("static", "<as_it_enters> [(may:you may)] choose <one_to_choose>")
def _remembering(s: Scope, as_it_enters: Thing, may: str | None, one_to_choose: Filter) -> Statics:
    return (w.static(w.THIS, EntersAfter(w.choose(one_to_choose, optional=bool(may)), True)),)


@rule("one_player", "the chosen (player|opponent)")
def _the_chosen_player(s: Scope) -> Thing:
    is_new = any(
        each.is_player and isinstance(each.selector, Pile | Targeted) for each in s.mentions
    )
    expect(not is_new and not s.source.is_spell)
    return s.mention(player(ChosenOnEntering("player")))


@rule("definite", "the chosen (noun:creature|permanent|land)")
def _the_chosen_permanent(s: Scope, noun: str) -> Thing:
    expect(all(each.selector == w.THIS for each in s.mentions) and not s.source.is_spell)
    return s.mention(Thing(w.is_among(ChosenOnEntering(noun)), frozenset({noun})))


# Other instructions.


@rule(
    "static",
    "<as_it_enters> (<@done:statement>|<@done:conditional>)",
    f"<as_it_enters> <@done:statement> . [(only:if you do ,)] (<this>|it) {_ENTERS} <@entry>",
)
def _after(
    s: Scope,
    as_it_enters: Thing,
    done: Phrase,
    only: str | None,
    this: Thing | None,
    entry: Phrase | None,
) -> Statics:
    expect(not done.says("choose", "chooses", "reveal", "pay", "."))
    s = s.copy()  # later abilities cannot refer to its results
    s.resolving = True
    effect: Effect = done.read(s)
    nodes = own_nodes(effect)
    for node in nodes:
        is_hidden = isinstance(node, Filter) and node.zone & HIDDEN_ZONES
        is_played = isinstance(node, _DONE_AS_IT_ENTERS) or not isinstance(node, Effect)
        is_itself = node == w.THIS or (isinstance(node, Filter) and node.zone & Zone.GRAVEYARD)
        require(is_played and not (is_hidden or is_itself), "an instruction as a permanent enters")
    require(not s.targets, "a target outside an instruction")
    changes: Changes = ()
    if entry is not None:
        counters = entry.read(s)
        expect(isinstance(counters, EntersWith) and s.deeds)
        changes = (_so_many_as_were_done(counters, tally(s.deeds[-1].pile), bool(only)),)
    return (w.static(w.THIS, EntersAfter(linked(s, effect).effect), *changes),)


def _so_many_as_were_done(counters: EntersWith, done: Amount, only_if: bool) -> Change:
    counted = substituted(counters, done, w.THIS_WAY)
    if counted == counters:
        expect(only_if)
        return replace(
            counters, count=Conditional(w.at_least(1, w.THIS_WAY), counters.count, Fixed(0))
        )
    require(
        not any(isinstance(node, Pile) for node in own_nodes(counted)), "a reference to nothing"
    )
    return counted


# Status.

means("entry", {"untapped": EntersUntapped()})


@rule(
    "standing",
    "<plain_kind> in (zones:graveyards|graveyards and libraries) can't enter the battlefield",
)
def _cant_enter(s: Scope, plain_kind: Kind, zones: str) -> Statics:
    expect(plain_kind.zone == 0 and plain_kind.plural)
    where = Zone.GRAVEYARD | (Zone.LIBRARY if "libraries" in zones else 0)
    return (w.static(plain_kind.filter & Filter(zone=where), CantEnter()),)


@rule(
    "static",
    f"<as_it_enters> you may reveal <kind:a_kind> . <this> {_ENTERS} tapped unless you revealed "
    "<again:a_kind> this way or <condition>",
)
def _revealing_or(
    s: Scope, as_it_enters: Thing, kind: Kind, this: Thing, again: Kind, condition: Condition
) -> Statics:
    wanted = replace(kind.filter, zone=0, whose=0)
    expect(kind.zone == Zone.HAND and wanted == again.filter)
    return (w.static(w.THIS, EntersTapped(condition, wanted)),)


# Counters.


@rule(
    "static",
    f"<group> {_ENTERS} <entry> if its mana value is <integer> or less . otherwise , it {_ENTERS} "
    "<other:entry>",
)
def _by_mana_value(s: Scope, group: Thing, entry: Change, integer: int, other: Change) -> Statics:
    expect(isinstance(group.selector, Filter))
    assert isinstance(group.selector, Filter)
    cheap, dear = w.with_mana_value(most=integer), w.with_mana_value(least=integer + 1)
    return w.static(group.selector & cheap, entry), w.static(group.selector & dear, other)


@rule("standing", f"<this> {_ENTERS} [(tapped:tapped)] with <counters_and> {_ON_IT}")
def _with_several_kinds(
    s: Scope, this: Thing, tapped: str | None, counters_and: tuple[EntersWith, ...]
) -> Statics:
    return (w.static(w.THIS, *([w.ENTERS_TAPPED] if tapped else []), *counters_and),)


@rule("static", f"<this> {_ENTERS} with <counter_choice> {_ON_IT}")
def _with_a_choice(s: Scope, this: Thing, counter_choice: tuple[EntersWith, ...]) -> Statics:
    choice = EntersChoosing(Naming.WORD, words=tuple(each.kind for each in counter_choice))
    given = (Static(w.THIS, (each,), WasChosen(each.kind)) for each in counter_choice)
    return w.static(w.THIS, choice), *given


@rule("entry", "with <@grants>")
def _with_abilities(s: Scope, grants: Phrase) -> Change:
    expect(not s.resolving and all(each.selector == w.THIS for each in s.mentions))
    s.subject = s.this()
    return EntersAfter(w.indefinitely(w.THIS, *granted(grants.read(s))))


@rule("entry", f"with a additional <number> <counter> {_ON_IT}")
def _with_additional(s: Scope, number: Amount, counter: str) -> Change:
    return w.enters_with(counter, number)


@rule(
    "entry",
    f"with <first:some_counters> {_ON_IT} [<per>] (plus|and) <second:some_counters> {_ON_IT} "
    "<more:per>",
)
def _with_a_sum(
    s: Scope, first: EntersWith, per: Amount | None, second: EntersWith, more: Amount
) -> Change:
    expect(first.kind == second.kind)
    return replace(first, count=w.plus(scaled(first.count, per), scaled(second.count, more)))


@rule("act", "enter/s [the battlefield] <entry>")
def _will_enter(s: Scope, entry: Change) -> Effect:
    """Said of a spell, or of all that enter this turn."""
    subject = s.subject
    assert subject is not None
    expect(isinstance(entry, EntersWith) or entry == w.ENTERS_TAPPED)
    if subject.zone == Zone.STACK:
        return w.until_end_of_turn(s.in_play(subject, Zone.STACK), entry)
    expect(isinstance(subject.selector, Filter) and s.duration == Duration.END_OF_TURN)
    return w.until_end_of_turn(s.in_play(subject), entry)


# Copies.


@rule("copy_of", "[(tapped:tapped)] as a copy of (any|a) <plain_kind> [<exceptions>]")
def _copy_of(
    s: Scope, tapped: str | None, plain_kind: Kind, exceptions: Exceptions | None
) -> Change:
    expect(plain_kind.zone in (Zone.BATTLEFIELD, Zone.GRAVEYARD) and not plain_kind.plural)
    require(not (exceptions and exceptions.this_ability), "an unclear ability")
    return EntersAsCopy(plain_kind.filter, tapped=bool(tapped), **as_fields(exceptions))


@rule("static", "[if <condition> ,] you may have <this> enter [the battlefield] <copy_of>")
def _as_a_copy(s: Scope, condition: Condition | None, this: Thing, copy_of: Change) -> Statics:
    return (Static(w.THIS, (copy_of,), condition),)


@rule(
    "static",
    "you may have <this> enter [the battlefield] <copy_of> . when you do , exile that card",
)
def _as_a_copy_of_a_card(s: Scope, this: Thing, copy_of: EntersAsCopy) -> Statics:
    expect(copy_of.filter.zone == Zone.GRAVEYARD)
    return (w.static(w.THIS, replace(copy_of, then=w.when_you_do(w.exile(w.THEM)))),)
