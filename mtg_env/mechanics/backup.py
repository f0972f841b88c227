"""Backup (702.165)."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, finishes
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import require
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Ability, Card, Triggered
from mtg_env.language.nodes.base import walk
from mtg_env.language.terms import Zone


@rule("keyword", "backup <integer>")
def _backup(s: Scope, integer: int) -> Abilities:
    """It has no trigger, and so is refused, until its card's other abilities are known."""
    counters = w.add_counters(w.target(w.CREATURE), w.PLUS_ONE, integer)
    return (w.when((), counters, keyword="backup"),)


def _is_backup(ability: Ability) -> bool:
    return isinstance(ability, Triggered) and ability.keyword == "backup"


def _finished(backup: Triggered, below: tuple[Ability, ...]) -> Triggered:
    lent = [each for each in below if not _is_backup(each)]
    for ability in lent:
        is_lasting = getattr(ability, "zone", Zone.BATTLEFIELD) == Zone.BATTLEFIELD
        require(is_lasting and w.EXILED not in walk(ability), "an ability that is not lent")
    (mode,) = backup.script.modes
    gains = w.until_end_of_turn(w.THE_TARGET, *map(w.gains, lent))
    effect = w.do(mode.effect, w.if_(w.is_a(w.THE_TARGET, w.OTHER), gains))
    return Triggered((w.ENTERS,), replace(backup.script, modes=(replace(mode, effect=effect),)))


@finishes("backup")
def _with_what_is_below(card: Card) -> Card:
    abilities = tuple(
        _finished(each, card.abilities[place:])
        if isinstance(each, Triggered) and _is_backup(each)
        else each
        for place, each in enumerate(card.abilities)
    )
    return replace(card, abilities=abilities)
