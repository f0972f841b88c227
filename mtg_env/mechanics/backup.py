"""Backup (702.165)."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import finishes
from mtg_env.language.grammar.parser import define
from mtg_env.language.grammar.refusals import require
from mtg_env.language.nodes.abilities import Ability, Card, Mode, Script, Triggered
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.effects import AddCounters, If, Sequence
from mtg_env.language.nodes.queries import Fixed
from mtg_env.language.terms import Zone
from mtg_env.language.vocabulary.expansions import stands_for, unfinishes


def _backup(number: int) -> Triggered:
    """It has no trigger, and so is refused, until its card's other abilities are known."""
    return w.when((), w.add_counters(w.target(w.CREATURE), w.PLUS_ONE, number), keyword="backup")


define("keyword", "backup <integer>", lambda s, integer: (_backup(integer),))
stands_for("backup {number}", _backup)


def _is_backup(ability: Ability) -> bool:
    return isinstance(ability, Triggered) and ability.keyword == "backup"


def _finished(backup: Triggered, below: tuple[Ability, ...]) -> Triggered:
    lent = [each for each in below if not _is_backup(each)]
    for ability in lent:
        is_lasting = getattr(ability, "zone", Zone.BATTLEFIELD) == Zone.BATTLEFIELD
        require(is_lasting and w.EXILED not in walk(ability), "an ability that is not lent")
    return _lending(backup, lent)


def _lending(backup: Triggered, lent: list[Ability]) -> Triggered:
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


@unfinishes
def _as_a_keyword(card: Card) -> Card:
    abilities = list(card.abilities)
    for at in reversed(range(len(abilities))):
        match abilities[at]:
            case Triggered(
                script=Script((Mode(Sequence((AddCounters(count=Fixed(count)), If()))),))
            ):
                lent = [each for each in abilities[at + 1 :] if not _is_backup(each)]
                if abilities[at] == _lending(_backup(count), lent):
                    abilities[at] = _backup(count)
    return replace(card, abilities=tuple(abilities))
