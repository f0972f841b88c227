"""What a continuous effect forbids or requires, in combat and in the untap step."""

from __future__ import annotations

from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.costs import generic_only
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import (
    BlockedByAtLeast,
    CantAttackPlayers,
    CantBeAttacked,
    CombatTax,
    Goaded,
    MustAttack,
    Restrict,
    SpecialRule,
)
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import (
    Amount,
    Filter,
    Fixed,
)
from mtg_env.language.terms import (
    Duration,
    Restriction,
    Special,
    Status,
    Zone,
)
from mtg_env.language.vocabulary.complements import complement, union
from mtg_env.oracle.rules.continuous.changes import Predicate, says
from mtg_env.oracle.rules.measures.amounts import aside, scaled
from mtg_env.oracle.rules.nouns.descriptions import Kind, Word, described

_CANT_FIGHT: Final = (w.CANT_ATTACK, w.CANT_BLOCK)
_MUST_FIGHT: Final = (w.MUST_ATTACK, w.must_block(w.ATTACKING))
_CANT_BLOCK_ALONE: Final = Restrict(Restriction.CANT_BLOCK_ALONE)
_AS_THOUGH_HASTE: Final = Restrict(Restriction.ATTACKS_AS_THOUGH_HASTE)
_THIS_TURN: Final = Duration.END_OF_TURN
_THIS_COMBAT: Final = Duration.END_OF_COMBAT
means(
    "predicate",
    {
        "can't attack": says(w.CANT_ATTACK),
        "can't block": says(w.CANT_BLOCK),
        "can't attack or block": says(*_CANT_FIGHT),
        "can't attack , block , or crew vehicles": says(*_CANT_FIGHT, w.CANT_CREW),
        "block/s each combat if able": says(w.must_block(w.ATTACKING)),
        "block/s this turn if able": says(w.must_block(w.ATTACKING), duration=_THIS_TURN),
        "can't attack alone": says(w.CANT_ATTACK_ALONE),
        "can't attack you or (planeswalkers|a planeswalker) you control": says(
            w.cant_attack_players(w.YOU)
        ),
        "can't be attacked": says(CantBeAttacked()),
        "attack/s a player each combat if able": says(MustAttack(w.PLAYER)),
        "can't block alone": says(_CANT_BLOCK_ALONE),
        "can't attack or block alone": says(w.CANT_ATTACK_ALONE, _CANT_BLOCK_ALONE),
        "can't attack you": says(CantAttackPlayers(w.YOU, planeswalkers=False)),
        "attack/s or block/s each combat if able": says(*_MUST_FIGHT),
        "attack/s or block/s this turn if able": says(*_MUST_FIGHT, duration=_THIS_TURN),
        "attack/s or block/s this combat if able": says(*_MUST_FIGHT, duration=_THIS_COMBAT),
        "attack/s this combat if able": says(w.MUST_ATTACK, duration=_THIS_COMBAT),
        "block/s this combat if able": says(w.must_block(w.ATTACKING), duration=_THIS_COMBAT),
        "attack/s each combat this turn if able": says(w.MUST_ATTACK, duration=_THIS_TURN),
        "must be blocked each combat this turn if able": says(
            w.MUST_BE_BLOCKED, duration=_THIS_TURN
        ),
        "must be blocked this combat if able": says(w.MUST_BE_BLOCKED, duration=_THIS_COMBAT),
        "(is|are) goaded": says(w.MUST_ATTACK, Goaded()),
        "attack/s each combat if able and attack/s a player other than you if able": says(
            w.MUST_ATTACK, Goaded()
        ),
        "assign/s combat damage equal to (its|their) toughness rather than (its|their) power": says(
            Restrict(Restriction.ASSIGNS_BY_TOUGHNESS)
        ),
        "assign/s no combat damage": says(Restrict(Restriction.ASSIGNS_NO_DAMAGE)),
        "can attack as though (it|they) had haste": says(_AS_THOUGH_HASTE),
        "can attack this turn as though (it|they) had haste": says(
            _AS_THOUGH_HASTE, duration=_THIS_TURN
        ),
        "can't be blocked": says(w.CANT_BE_BLOCKED),
        "can't be blocked by more than one creature": says(w.ONE_BLOCKER_AT_MOST),
        "(its|their) activated abilities can't be activated": says(w.CANT_ACTIVATE),
        "attack/s each (combat|turn) if able": says(w.MUST_ATTACK),
        "attack/s this turn if able": says(w.MUST_ATTACK, duration=_THIS_TURN),
        "must be blocked if able": says(w.MUST_BE_BLOCKED),
        "must be blocked this turn if able": says(w.MUST_BE_BLOCKED, duration=_THIS_TURN),
        "can attack as though (it|they) didn't have defender": says(w.IGNORES_DEFENDER),
        "can attack this turn as though (it|they) didn't have defender": says(
            w.IGNORES_DEFENDER, duration=_THIS_TURN
        ),
        "(doesn't|don't) untap during (its controller 's|their controller 's|their controllers ') "
        "untap step/s": says(w.DOESNT_UNTAP),
        "(doesn't|don't) untap during (its controller 's|their controller 's|their controllers ') "
        "next untap step/s": says(w.DOESNT_UNTAP, duration=Duration.NEXT_UNTAP),
        "can't have counters put on (it|them)": says(w.cant_get_counters("")),
        "can't be regenerated this turn": says(w.CANT_REGENERATE, duration=_THIS_TURN),
        "can't be turned face up": says(SpecialRule(Special.CANT_BE_TURNED_UP)),
        "can block any number of creatures": says(w.BLOCKS_ANY_NUMBER),
        "can block a additional creature [each combat]": says(w.BLOCKS_ONE_MORE),
    },
)
define(
    "predicate",
    "can't have <counter> put on (it|them)",
    lambda s, counter: says(w.cant_get_counters(counter)),
)


define(
    "predicate",
    "can't be blocked except by <integer> or more creatures",
    lambda s, integer: says(BlockedByAtLeast(integer)),
)


@rule("predicate", "can block a additional <integer> creatures [each combat]")
@rule("predicate", "can block up to <integer> additional creatures [each combat]")
def _blocks_more(s: Scope, integer: int) -> Predicate:
    return says(*[w.BLOCKS_ONE_MORE] * integer)


@rule(
    "predicate",
    "can't (what:attack|block|attack or block) unless (payer:its controller pays|you pay) <mana> "
    "[<per>]",
    "can't (what:attack|block|attack or block) unless (payer:their controller pays) <mana> "
    "for each (of those creatures|attacking creature they control|blocking creature they control)",
)
def _taxed(s: Scope, what: str, payer: str, mana: Cost, per: Amount | None) -> Predicate:
    expect(payer != "you pay" or (s.subject is not None and s.subject.selector == w.THIS))
    each = w.X if mana == w.mana("{X}") else Fixed(generic_only(mana))
    return says(CombatTax(scaled(each, per), "attack" in what, "block" in what))


@rule("predicate", "(doesn't|don't) untap during your [(once:next)] untap step")
def _doesnt_untap(s: Scope, once: str | None) -> Predicate:
    expect(once or (s.subject is not None and s.subject.selector == w.THIS))
    return says(w.DOESNT_UNTAP, duration=Duration.YOUR_NEXT_UNTAP if once else None)


def _others(creatures: Filter) -> Filter:
    others = complement(creatures)
    expect(others is not None)
    assert others is not None
    return others


@rule("creatures", "<@kinds> [(and/or|or) <@more:kinds>]")
def _creatures(s: Scope, kinds: Phrase, more: Phrase | None) -> Filter:
    """Its amounts are worked out as blockers are declared, so it can have no X."""
    found: list[Kind] = [aside(s, each) for each in (kinds, more) if each]
    expect(all(kind.zone == Zone.BATTLEFIELD for kind in found))
    if more is not None:
        expect(len(more.tokens) > 1 and more.says("creatures"))
    require(not kinds.says("its", "x"), "a word that could mean two things")
    return union(tuple(described(s, kind) for kind in found))


@rule("predicate", "can't be blocked [<duration>] (how:by|except by) <creatures>")
def _blocked_by(s: Scope, duration: int | None, how: str, creatures: Filter) -> Predicate:
    allowed = _others(creatures) if how == "by" else creatures
    return says(w.blocked_only_by(allowed), duration=duration)


@rule("predicate", "(how:can block only|can't block) <creatures>")
def _blocks_only(s: Scope, how: str, creatures: Filter) -> Predicate:
    return says(w.blocks_only(creatures if "only" in how else _others(creatures)))


@rule("predicate", "can't block or be blocked by <creatures>")
def _avoids(s: Scope, creatures: Filter) -> Predicate:
    others = _others(creatures)
    return says(w.blocks_only(others), w.blocked_only_by(others))


@rule("predicate", "can't block <@it:reference>")
def _cant_block_this(s: Scope, it: Phrase) -> Predicate:
    """After a description that compares with this creature, "it" is this creature."""
    assert s.subject is not None
    compares = s.subject.many and w.THIS in walk(s.subject.selector) and not s.resolving
    expect((compares and it.says("it")) or _attacker(s, it).selector == w.THIS)
    return says(w.blocks_only(w.OTHER))


@rule("predicate", "block/s (<@it:reference>|<@it:target>) <duration> if able")
def _must_block(s: Scope, it: Phrase, duration: int) -> Predicate:
    return says(w.must_block(s.in_play(_attacker(s, it))), duration=duration)


def _attacker(s: Scope, it: Phrase) -> Thing:
    s.apart = s.subject
    attacker: Thing = aside(s, it)
    expect(not attacker.is_several)
    return attacker


means("word", {"suspected": Word(Filter(status=Status.SUSPECTED), "status")})


@rule(
    "predicate", "attack/s (<@whom:one_player>|<@whom:this>) (each combat|<duration:turns>) if able"
)
def _must_attack(s: Scope, whom: Phrase, duration: int | None) -> Predicate:
    defender: Thing = aside(s, whom)
    return says(MustAttack(defender.selector), duration=duration)


means("their_turn", {"during its controller 's next turn": Duration.THEIR_NEXT_TURN})
includes("turns", "<duration>", "<their_turn>")
define(
    "predicate",
    "can't attack <their_turn>",
    lambda s, their_turn: says(w.CANT_ATTACK, duration=their_turn),
)
