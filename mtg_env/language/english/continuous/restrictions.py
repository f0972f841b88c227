"""What a continuous effect forbids or requires of permanents, in combat and elsewhere."""

from dataclasses import replace
from itertools import takewhile
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.predicates import Predicate, Said
from mtg_env.language.english.continuous.sizes import letter
from mtg_env.language.english.grammar import IT, Phrase, listed, number, plural, spaced
from mtg_env.language.english.queries import (
    any_of,
    for_each,
    kind,
    select,
    several,
)
from mtg_env.language.english.terms import counter_noun
from mtg_env.language.nodes import changes
from mtg_env.language.nodes.abilities import Change
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import Restrict, SpecialRule
from mtg_env.language.nodes.faces import CantTransform
from mtg_env.language.nodes.queries import Fails, Filter, Fixed, WithStat
from mtg_env.language.terms import Restriction, Special, Type
from mtg_env.language.vocabulary.complements import complement

_MUST_BLOCK: Final = w.must_block(w.ATTACKING)
_NOT_ALONE: Final = Restrict(Restriction.CANT_BLOCK_ALONE)
_EACH_COMBAT: Final = "each combat"
_NO_ABILITIES: Final = "{its} activated abilities can't be activated"
GOADED: Final = (w.MUST_ATTACK, changes.Goaded())

_RUNS: Final[dict[tuple[Change, ...], Predicate]] = {
    (w.CANT_ATTACK, w.CANT_BLOCK, w.CANT_CREW): Predicate("can't attack, block, or crew Vehicles"),
    (w.CANT_ATTACK, w.CANT_BLOCK, CantTransform()): Predicate("can't attack, block, or transform"),
    (w.CANT_ATTACK, w.CANT_BLOCK): Predicate("can't attack or block"),
    (w.CANT_ATTACK_ALONE, _NOT_ALONE): Predicate("can't attack or block alone"),
    (w.MUST_ATTACK, _MUST_BLOCK): Predicate("attack or block{s}", "if able", _EACH_COMBAT),
    GOADED: Predicate("attack each combat if able and attack{s} a player other than you if able"),
}
_TIMED: Final[dict[Change, Predicate]] = {
    w.MUST_ATTACK: Predicate("attack", "if able", _EACH_COMBAT),
    _MUST_BLOCK: Predicate("block", "if able", _EACH_COMBAT),
    w.MUST_BE_BLOCKED: Predicate("must be blocked", "if able"),
    w.IGNORES_DEFENDER: Predicate("can attack", "as though {it} didn't have defender"),
    Restrict(Restriction.ATTACKS_AS_THOUGH_HASTE): Predicate(
        "can attack", "as though {it} had haste"
    ),
    w.CANT_ACTIVATE: Predicate(_NO_ABILITIES, agrees=False),
    changes.AbilityBan(): Predicate(f"{_NO_ABILITIES} unless they're mana abilities", agrees=False),
}
_RESTRICTIONS: Final = {
    Restriction.CANT_ATTACK: "can't attack",
    Restriction.CANT_BLOCK: "can't block",
    Restriction.CANT_LOSE_LIFE: "can't lose life",
    Restriction.CANT_BE_BLOCKED: "can't be blocked",
    Restriction.CANT_ATTACK_ALONE: "can't attack alone",
    Restriction.CANT_CREW: "can't crew Vehicles",
    Restriction.DOESNT_UNTAP: "don't untap during {controllers} untap step{steps}",
    Restriction.CANT_GAIN_LIFE: "can't gain life",
    Restriction.ONE_BLOCKER_AT_MOST: "can't be blocked by more than one creature",
    Restriction.CANT_BLOCK_ALONE: "can't block alone",
    Restriction.ASSIGNS_BY_TOUGHNESS: (
        "assign combat damage equal to {its} toughness rather than {its} power"
    ),
    Restriction.TAPS_AS_HASTE: "can have {its} abilities activated as though with haste",
    Restriction.ASSIGNS_NO_DAMAGE: "assign no combat damage",
}
_SPECIALS: Final = {
    Special.CANT_LOSE: "can't lose the game",
    Special.LIVES_WITHOUT_LIFE: "don't lose the game for having 0 or less life",
    Special.CANT_DRAW: "can't draw cards",
    Special.EXTRA_LAND: "may play an additional land on each of {its} turns",
    Special.UNTAPS_TWO_AT_MOST: "can't untap more than two permanents during {its} untap steps",
    Special.SPENDS_AS_ANY_COLOR: "may spend mana as though it were mana of any color",
    Special.CANT_BE_COUNTERED: "can't be countered",
    Special.CANT_BE_CAST: "can't be cast",
    Special.AS_THOUGH_FLASH: "can be cast as though with flash",
    Special.MAY_STAY_TAPPED: "may be left tapped in {controllers} untap step{steps}",
    Special.UNTAPS_WITH_OTHERS: "untap during each other player's untap step",
    Special.MAY_ASSIGN_AS_UNBLOCKED: "may assign {its} combat damage as though unblocked",
    Special.ENTERS_UNNOTICED: "trigger no abilities by entering",
    Special.CANT_REGENERATE: "can't be regenerated",
    Special.UNTARGETABLE_BY_OPPONENTS: (
        "can't be the target{steps} of spells or abilities your opponents control"
    ),
    Special.BLOCKS_ANY_NUMBER: "can block any number of creatures",
    Special.CANT_BE_TURNED_UP: "can't be turned face up",
    Special.ONLY_MANA_ABILITIES: "can't cast spells or activate abilities but mana abilities",
    Special.EXEMPT_FROM_LEGEND_RULE: "are exempt from the legend rule",
    Special.SEES_TOP: "may look at the top card of {its} library any time",
    Special.TOP_REVEALED: "play with the top card of {its} library revealed",
    Special.SKIPS_UNTAP: "skip {its} untap step{steps}",
    Special.SKIPS_UPKEEP: "skip {its} upkeep step{steps}",
    Special.SKIPS_DRAW: "skip {its} draw step{steps}",
    Special.SKIPS_EXTRA_TURNS: "skip {its} extra turns",
    Special.KEEPS_DAMAGE: "keep {its} damage in cleanup steps",
    Special.ASCENDS: "ascend",
    Special.STARTS_ENGINES: "start {its} engines",
    Special.UNPREVENTABLE: "can't have {its} incoming damage prevented",
    Special.AS_THOUGH_WITHER: "are dealt all damage as though its source had wither",
    Special.AS_THOUGH_INFECT: "are dealt all damage as though its source had infect",
}
_SINGLES: Final[dict[Change, Predicate]] = {
    **{Restrict(bit): Predicate(text) for bit, text in _RESTRICTIONS.items()},
    **{SpecialRule(bit): Predicate(text) for bit, text in _SPECIALS.items()},
    **_TIMED,
    changes.Goaded(): Predicate("attack a player other than you if able"),
    changes.CantBeAttacked(): Predicate("can't be attacked"),
    changes.Phasing(): Predicate("have phasing"),
}


def one_by_one(parts: tuple[Change, ...]) -> tuple[Change, ...]:
    """With a change of its own for each bit of a mask of rules."""
    split: list[Change] = []
    for change in parts:
        if isinstance(change, changes.Elsewhere):
            split += one_by_one((change.change,))
        elif isinstance(change, Restrict | SpecialRule):
            bits = (1 << at for at in range(int(change.mask).bit_length()))
            split += [type(change)(bit) for bit in bits if bit & change.mask]
        else:
            split.append(change)
    return tuple(split)


def restricting(parts: tuple[Change, ...], affected: Phrase, context: Context) -> Said | None:
    for count in (3, 2):
        if len(parts) >= count and (found := _RUNS.get(parts[:count])):
            return _fitted(found, affected), count
    if parts[0] == w.DOESNT_UNTAP and affected.text == context.this:
        return Predicate("don't untap during your untap step"), 1
    if found := _SINGLES.get(parts[0]):
        return _fitted(found, affected), 1
    if more := len(list(takewhile(lambda each: each == w.BLOCKS_ONE_MORE, parts))):
        creatures = "creature" if more == 1 else f"{number(more)} creatures"
        return Predicate(f"can block an additional {creatures}", always=_EACH_COMBAT), more
    found = _rule(parts[0], affected, context)
    return (found, 1) if found else None


def _fitted(predicate: Predicate, affected: Phrase) -> Predicate:
    it, many = affected.pronoun, affected.plural and affected.text != "you"
    words = {
        "it": it.subject,
        "its": it.possessive,
        "s": "" if affected.plural else "s",
        "steps": "s" * many,
        "controllers": controllers(affected),
    }
    start, end = predicate.start.format(**words), predicate.end.format(**words)
    return replace(predicate, start=start, end=end)


def controllers(affected: Phrase) -> str:
    return "their controllers'" if affected.plural else "its controller's"


def _rule(rule: Change, affected: Phrase, context: Context) -> Predicate | None:
    match rule:
        case changes.BlockedOnlyBy():
            barred = _barred(rule.filter)
            how = "except by" if barred is None else "by"
            return Predicate("can't be blocked", f"{how} {several(barred or rule.filter, context)}")
        case changes.MustAttack():
            whom = any_of(rule.defender, context)
            whom = Phrase("that player") if (rule.defender, whom) == (w.THEM, IT) else whom
            return Predicate(f"attack {whom}", "if able", _EACH_COMBAT)
        case changes.MustBlock():
            attacker = select(rule.attacker, context)
            is_misread = attacker.text == "that creature" and "creature" in affected.text
            return Predicate(f"block {IT if is_misread else attacker}", "if able")
    text = _plain_rule(rule, affected, context)
    return Predicate(text) if text else None


def _barred(allowed: Filter) -> Filter | None:
    """The creatures that do not fit, if those are what a card would name."""
    filters = [node for node in walk(allowed) if isinstance(node, Filter)]
    is_negative = any(isinstance(node, Fails | WithStat) for node in walk(allowed)) or any(
        each.not_types
        or each.not_subtypes
        or each.not_colors
        or each.not_status | each.not_keywords
        for each in filters
    )
    match allowed.tests:
        case (Fails(inner),) if allowed == w.CREATURE & Filter(tests=allowed.tests):
            barred: Filter | None = w.CREATURE & inner
        case _:
            barred = complement(allowed) if is_negative else None
    if barred is None or complement(barred) != allowed:
        return None
    is_a_noun = barred.subtypes and barred.types == Type.CREATURE
    return replace(barred, types=0) if is_a_noun else barred


def _plain_rule(rule: Change, affected: Phrase, context: Context) -> str:
    it = affected.pronoun
    match rule:
        case changes.BlockedByAtLeast():
            return f"can't be blocked except by {number(rule.count)} or more creatures"
        case changes.IgnoreLandwalk():
            return f"can be blocked as though {it.subject} didn't have {rule.keyword}"
        case changes.Rename():
            return f"are named {rule.name}"
        case changes.GainEnchant():
            return f"have enchant {kind(rule.filter, context)}"
        case changes.BlocksOnly() if rule.filter == w.OTHER:
            return f"can't block {context.this}"
        case changes.BlocksOnly():
            barred = _barred(rule.filter)
            how = "can block only" if barred is None else "can't block"
            return f"{how} {several(barred or rule.filter, context)}"
        case changes.CantAttackPlayers():
            players = any_of(rule.players, context)
            if not rule.planeswalkers:
                return f"can't attack {players}"
            if rule.players == w.YOU:
                return "can't attack you or planeswalkers you control"
            return f"can't attack {players} or planeswalkers they control"
        case changes.CombatTax():
            return _taxed(rule, affected, context)
        case changes.ChangeCounters(factor=0, plus=0) if rule == w.cant_get_counters(rule.kind):
            counters = plural(counter_noun(rule.kind))
            if affected.text in ("you", "players", "your opponents") or "player" in affected.text:
                return f"can't get {counters}"
            return f"can't have {counters} put on {it}"
    return ""


def _taxed(rule: changes.CombatTax, affected: Phrase, context: Context) -> str:
    what = listed(["attack"] * rule.attacking + ["block"] * rule.blocking, "or")
    if affected.plural:
        price = f"{{{letter(rule.amount, context)}}} for each of those creatures"
        return f"can't {what} unless their controller pays {price}"
    size, per = for_each(rule.amount, context) or (None, "")
    price = f"{{{letter(rule.amount if size is None else Fixed(size), context)}}}"
    return spaced(f"can't {what} unless its controller pays {price}", per)
