"""Copying and countering spells and abilities, and copying cards to cast them (707.10, 707.12)."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.linking import own_nodes, swapped
from mtg_env.language.grammar.parser import Phrase, define, means, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import YOU, Scope, Thing, tally
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.base import Node
from mtg_env.language.nodes.casting import IsAbility, Kinds, SourceOf
from mtg_env.language.nodes.effects import CopySpell, Counter, TakeSpell
from mtg_env.language.nodes.queries import Amount, Condition, Either, Filter, Fixed
from mtg_env.language.terms import Zone
from mtg_env.language.vocabulary.casting import exchange_spell
from mtg_env.oracle.rules.nouns.descriptions import Kind, Word

# Abilities on the stack.

_ABILITY: Final = frozenset({"ability"})
_BOTH: Final = _ABILITY | {"spell"}
means(
    "ability_kinds",
    {
        "activated": Kinds.ACTIVATED,
        "triggered": Kinds.TRIGGERED,
        "activated or triggered": Kinds.ACTIVATED | Kinds.TRIGGERED,
    },
)
means("whose_ability", {"you control": w.YOURS, "you don't control": w.NOT_YOURS})
means("whose_ability", {"(a opponent controls|your opponents control)": w.OPPONENTS})


@rule("stacked", "<ability_kinds> ability [<whose_ability>] [from a <term> [source]]")
def _an_ability(
    s: Scope, ability_kinds: int, whose_ability: Filter | None, term: Word | None
) -> Kind:
    test = IsAbility(ability_kinds, term.filter if term else None)
    wanted = w.ABILITY & (whose_ability or Filter())
    return Kind(
        wanted if test == IsAbility() else replace(wanted, tests=(test,)), _ABILITY, Zone.STACK
    )


@rule("stacked", "<bare_kind>")
def _a_spell(s: Scope, bare_kind: Kind) -> Kind:
    expect(bare_kind.zone == Zone.STACK and not bare_kind.plural)
    return bare_kind


series("stacked_or", "stacked", "or")


@rule("targetable", "<@stacked_or>")
def _spell_or_ability(s: Scope, stacked_or: Phrase) -> Kind:
    expect(stacked_or.says("ability") and " ".join(t.word for t in stacked_or.tokens) != _ANY)
    kinds: tuple[Kind, ...] = stacked_or.read(s)
    if len(kinds) == 1:
        return kinds[0]
    require(not stacked_or.says("control", "controls"), "an unclear description")
    wanted = Filter(zone=Zone.STACK, tests=(Either(tuple(each.filter for each in kinds)),))
    return Kind(wanted, frozenset().union(*(each.nouns for each in kinds)), Zone.STACK)


_ANY: Final = "activated or triggered ability"


@rule("targetable", "spell or ability <@qualifiers>")
def _described(s: Scope, qualifiers: Phrase) -> Kind:
    expect(not qualifiers.contains("with a single target") or len(qualifiers.tokens) > 4)
    require(qualifiers.says("control", "controls", "targets"), "an unclear description")
    wanted = w.SPELL_OR_ABILITY
    for each in qualifiers.read(s):
        wanted &= each
    return Kind(wanted, _BOTH, Zone.STACK)


@rule("deed", "counter all spells <whose_ability> and all abilities <again:whose_ability>")
def _counter_everything(s: Scope, whose_ability: Filter, again: Filter) -> Effect:
    expect(whose_ability == again)
    wanted = w.SPELL_OR_ABILITY & whose_ability
    return s.buried(w.counter(wanted), "countered", Thing(wanted, _BOTH, Zone.STACK, many=True))


@rule("deed", "counter all abilities [<whose_ability>]")
def _counter_abilities(s: Scope, whose_ability: Filter | None) -> Effect:
    """The one that is resolving goes on to its end."""
    return w.counter(w.ABILITY & (whose_ability or Filter()))


def _countered(s: Scope) -> Amount:
    require(s.deeds and s.deeds[-1].verb == "countered", "a reference to nothing")
    return tally(s.deeds[-1].pile)


define("counted", "spell and ability countered this way", _countered)


@rule("fact", "(a ability of a <term>|a permanent 's ability) is countered this way")
def _ability_is_countered(s: Scope, term: Word | None) -> Condition:
    require(len(s.targets) == 1, "a reference to nothing")
    sources = SourceOf(w.targeted(0))
    wanted = (term.filter if term else w.PERMANENT) & w.is_among(sources)
    s.mention(Thing(wanted, frozenset({"permanent"})))
    return w.all_of(w.at_least(1, _countered(s)), w.exists(wanted))


# Where a countered spell goes.

means(
    "countered_to",
    {
        "exile it instead of putting it into its owner 's graveyard": (Zone.EXILE, False),
        "put it into its owner 's hand instead of into that player 's graveyard": (
            Zone.HAND,
            False,
        ),
        "put it on top of its owner 's library instead of into that player 's graveyard": (
            Zone.LIBRARY,
            False,
        ),
        "put it on the bottom of its owner 's library instead of into that player 's graveyard": (
            Zone.LIBRARY,
            True,
        ),
    },
)


@rule("last_clause", "<@clause> . if (that|the) spell is countered this way , <countered_to>")
def _countered_to(s: Scope, clause: Phrase, countered_to: tuple[int, bool]) -> Effect:
    expect(clause.first_word == "counter")
    earlier = s.moves
    effect: Effect = clause.read(s)
    zone, bottom = countered_to
    require(sum(isinstance(node, Counter) for node in own_nodes(effect)) == 1, "an unclear spell")

    def redirected(node: Node) -> Node | None:
        return replace(node, zone=zone, bottom=bottom) if isinstance(node, Counter) else None

    moved = {old: new and replace(new, zone=zone) for old, new in s.moves.items()}
    s.moves = {**moved, **earlier}
    return swapped(effect, redirected)


@rule("deed", "gain control of <object>")
def _take_spell(s: Scope, object: Thing) -> Effect:
    expect(object.zone == Zone.STACK and not s.timed)
    return TakeSpell(s.in_play(object, Zone.STACK))


@rule("deed", "change the target of <@target> to <this>")
def _change_to_this(s: Scope, target: Phrase, this: Thing) -> Effect:
    expect(target.says("single"))
    return w.change_target(s.in_play(target.read(s), Zone.STACK), to=s.in_play(this))


@rule(
    "event",
    "exchange control of <spell:target> and <permanent:target> . then the spell 's controller may "
    "choose new targets for it",
)
def _exchange(s: Scope, spell: Thing, permanent: Thing) -> Effect:
    expect(spell.zone == Zone.STACK and permanent.zone == Zone.BATTLEFIELD)
    return exchange_spell(spell.selector, permanent.selector, s.new_pile())


@rule("event", "you may choose new targets for <reference>")
def _new_targets(s: Scope, reference: Thing) -> Effect:
    expect("copy" not in reference.nouns and not reference.is_several)
    return w.new_targets(s.in_play(reference, Zone.STACK))


# Copies.

means("times", {"twice": Fixed(2)})
define("times", "<number> times", lambda s, number: number)
define("times", "<per>", lambda s, per: per)
means(
    "new_targets",
    {
        "(. you may|and may|, and you may|and you may) choose (new targets|a new target) "
        "for (the copy|that copy|the copies)": True
    },
)


@rule(
    "deed",
    "(copy|copies) <object> [<times>] [(plain:, except the copy isn't legendary)] [<new_targets>]",
)
def _copy(
    s: Scope, object: Thing, times: Amount | None, plain: str | None, new_targets: bool | None
) -> Effect:
    if object.zone != Zone.STACK or s.now(object).zone != Zone.STACK:
        expect(not (times or plain or new_targets))
        return _copy_card(s, object)
    expect(not object.is_several)
    who = s.actor()
    effect = CopySpell(object.selector, times, not new_targets, bool(plain))
    s.forget(frozenset({"copy"}))
    s.mention(object)
    return effect if who == w.YOU else w.as_player(who, effect)


@rule("event", "copy <object> , then <@clause> <new_targets>")
def _copy_then(s: Scope, object: Thing, clause: Phrase, new_targets: bool) -> Effect:
    """The targets are chosen as the copy is made (707.10c)."""
    expect(object.zone == Zone.STACK)
    return w.do(_copy(s, object, None, None, True), clause.read(s))


def _copy_card(s: Scope, card: Thing) -> Effect:
    require(s.doer == YOU, "an instruction for another player")
    copies = w.copy_cards(s.in_play(card, Zone.EXILE | Zone.GRAVEYARD))
    effect, copy = s.did(
        copies, "copied", Thing(w.THEM, frozenset({"copy"}), Zone.EXILE, card.is_several)
    )
    s.mention(copy)
    return effect


@rule(
    "event",
    "you may copy <object> . if you do , you may cast the copy without paying its mana cost",
)
def _may_copy_and_cast(s: Scope, object: Thing) -> Effect:
    """To copy it and not cast the copy is to decline. Several cards may be linked (607.3)."""
    cards = s.in_play(object, Zone.EXILE | Zone.GRAVEYARD)
    s.forget(frozenset({"copy", "spell"}))
    return w.do(w.copy_cards(cards), w.may_cast(w.THEM, any_number=True))


define("definite", "the copy", lambda s: s.recall("copy"))
define("reference", "the copies", lambda s: s.recall("copy", many=True))
define("definite", "that ability", lambda s: s.recall("ability"))
