"""Whole paragraphs. An `ability` is read as a tuple of abilities, and a `script` as a script."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from mtg_env.language import words as w
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.linking import linked, own_nodes
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.grammar.text import BREAK
from mtg_env.language.nodes.abilities import (
    Activated,
    Keywords,
    Mode,
    Script,
    Static,
    Triggered,
)
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.effects import AddMana
from mtg_env.language.nodes.queries import Condition
from mtg_env.language.terms import EVERY_ZONE, LOYALTY, Event, Type, Zone
from mtg_env.oracle.rules.costs import note_payment
from mtg_env.oracle.rules.descriptions import Kind
from mtg_env.oracle.rules.mana import as_mana_ability
from mtg_env.oracle.rules.triggers import Triggers

includes("ability", "<statics>", "<keywords>")


@rule("keywords", "<keyword> [(,|;) <rest:keywords>]")
def _keywords(s: Scope, keyword: Abilities, rest: Abilities | None) -> Abilities:
    """Those that the rules look up are one ability."""
    *first, last = keyword
    if rest and isinstance(last, Keywords) and isinstance(rest[0], Keywords):
        return (*first, last | rest[0], *rest[1:])
    return keyword + (rest or ())


# Scripts.


def _mode(s: Scope, passage: Phrase) -> Mode:
    return linked(s, passage.read(s))


define("script", "<@passage>", lambda s, passage: Script((_mode(s, passage),)))
define("bullet", "• <@passage>", lambda s, passage: passage)
series("bullets", "bullet")
means("modes", {"one": (1, 1), "two": (2, 2), "one or both": (1, 2), "one or more": (1, 0)})
define("modes", "up to <integer>", lambda s, integer: (0, integer))


@rule("script", "choose <modes> — <bullets>")
def _modal(s: Scope, modes: tuple[int, int], bullets: tuple[Phrase, ...]) -> Script:
    require(not any(each.says(BREAK) for each in bullets), "an instruction after the modes")
    s.can_change_zone = False
    read = tuple(_mode(s.copy(), each) for each in bullets)
    shares_piles = modes[1] != 1 and sum(w.pile() in own_nodes(mode) for mode in read) > 1
    require(not shares_piles, "two modes that each set objects aside")
    return Script(read, modes[0], modes[1] or len(read))


@rule("card_mode", "• target <plain_kind>")
def _card_mode(s: Scope, plain_kind: Kind) -> Mode:
    expect(plain_kind.zone == 0 and not plain_kind.plural)
    return w.script(w.keep(w.target(plain_kind.filter & w.IN_YOUR_GRAVEYARD))).modes[0]


series("card_modes", "card_mode")


@rule("script", "choose <modes> . return those cards from your graveyard to your hand <card_modes>")
def _modes_of_cards(s: Scope, modes: tuple[int, int], card_modes: tuple[Mode, ...]) -> Script:
    """The cards are returned together, so the modes only set them aside."""
    return Script(card_modes, modes[0], modes[1] or len(card_modes), w.to_hand(w.pile()))


# Activated abilities.

means(
    "limit_on_use",
    {
        "only (as a sorcery|any time you could cast a sorcery)": {"sorcery": True},
        "(only once each turn|no more than once each turn)": {"once": True},
    },
)
define("limit_on_use", "only if <condition>", lambda s, condition: {"condition": condition})
define("limit_on_use", "only during <period>", lambda s, period: {"condition": period})
series("limits", "limit_on_use", "and")


@rule(
    "ability",
    "<cost> : <@script> [. spend only <color> mana on x] [. activate [this ability] <@limits>]",
)
def _activated(
    s: Scope, cost: Cost, script: Phrase, color: int | None, limits: Phrase | None
) -> Abilities:
    expect(color is None or cost.mana.xs)
    cost = replace(cost, x_mana=color) if color else cost
    s.has_x = False
    s.can_change_zone = not (cost.tap or cost.untap or cost.counter) and s.zone == Zone.BATTLEFIELD
    unpaid = s.copy()
    note_payment(s, cost)
    ability = Activated(cost, script.read(s))
    unpaid.zone = s.zone
    given: list[dict[str, Any]] = list(limits.read(unpaid)) if limits else []
    require(len({name for each in given for name in each}) == len(given), "an unclear condition")
    for limit in given:
        require(w.X not in own_nodes(tuple(limit.values())), "an X that nothing defines")
        ability = replace(ability, **limit)
    return (as_mana_ability(replace(ability, zone=unpaid.zone)),)


@rule("ability", "<loyalty> : <@script>")
def _loyalty(s: Scope, loyalty: int, script: Phrase) -> Abilities:
    expect(s.source.types & Type.PLANESWALKER)
    s.has_x = False
    return (Activated(Cost(counter=LOYALTY, counters=loyalty), script.read(s)),)


# Triggered abilities.


@rule("ability", "<occasion> , [if <condition> ,] <@script>")
def _triggered(
    s: Scope, occasion: Triggers, condition: Condition | None, script: Phrase
) -> Abilities:
    expect(script.first_word != "if")
    s.can_change_zone = s.can_change_zone and s.zone == Zone.BATTLEFIELD
    require(s.has_x or w.X not in own_nodes((occasion, condition)), "an X that nothing defines")
    ability = Triggered(occasion, script.read(s), condition, s.zone)
    adds_mana = any(isinstance(node, AddMana) for node in own_nodes(ability))
    is_mana_ability = adds_mana and any(each.event == Event.IS_TAPPED_FOR_MANA for each in occasion)
    require(not is_mana_ability, "a triggered mana ability")  # 605.1b
    return (ability,)


@rule("ability", "when <@first:trigger> and (when|whenever) <@second:trigger> , <@script>")
def _in_two_zones(s: Scope, first: Phrase, second: Phrase, script: Phrase) -> Abilities:
    """One on the stack and one on the battlefield, which no effect can tell from one ability."""
    scopes = s.copy(), s.copy()
    triggers = first.read(scopes[0]), second.read(scopes[1])
    expect([each.zone for each in scopes] == [Zone.STACK, Zone.BATTLEFIELD])
    return tuple(
        ability
        for scope, occasion in zip(scopes, triggers, strict=True)
        for ability in _triggered(scope, occasion, None, script)
    )


# What a card is or does in any zone.

define(
    "ability",
    "if <this> would be put into a graveyard from anywhere , exile it instead",
    lambda s, this: (Static(w.THIS, (w.EXILED_INSTEAD_OF_GRAVEYARD,), zone=EVERY_ZONE),),
)
define("ability", "<this> is every creature type", lambda s, this: (w.EVERY_CREATURE_TYPE,))
define(
    "ability",
    "if <this> is in your opening hand , you may begin the game with it on the battlefield",
    lambda s, this: (w.BEGINS_ON_THE_BATTLEFIELD,),
)


@rule(
    "ability",
    "if a spell or ability a opponent controls causes you to discard <this> , "
    "put it onto the battlefield instead of putting it into your graveyard",
)
def _enters_if_discarded(s: Scope, this: Thing) -> Abilities:
    return (w.ENTERS_IF_DISCARDED,)
