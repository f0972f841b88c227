"""Whole paragraphs. An `ability` is read as a tuple of abilities, and a `script` as a script."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.linking import linked, own_nodes
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule, series
from mtg_env.language.grammar.refusals import RefusalError, expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.grammar.text import BREAK
from mtg_env.language.nodes.abilities import (
    Effect,
    Keywords,
    Mode,
    Script,
    Static,
    Trigger,
    Triggered,
)
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.effects import AddMana, May, MayPay
from mtg_env.language.nodes.queries import Between, Condition, Fixed
from mtg_env.language.nodes.triggering import Action, Remembered, Tallied, Tally
from mtg_env.language.terms import EVERY_ZONE, Batch, Event, Zone
from mtg_env.language.vocabulary.occasions import modes_paid_for
from mtg_env.oracle.rules.nouns.descriptions import Kind
from mtg_env.oracle.rules.nouns.references import targeted
from mtg_env.oracle.rules.triggered.occasions import can_coincide
from mtg_env.oracle.rules.triggered.player_triggers import own_casting
from mtg_env.oracle.rules.triggered.triggers import Triggers

_ONE_AT_A_TIME: Final = Event.IS_CAST | Event.IS_CYCLED | Event.DRAWS | Event.GAINS_LIFE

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
    effect: Effect = passage.read(s)
    return linked(s, w.do(Tally(), effect) if Tallied() in own_nodes(effect) else effect)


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
    return Script(read, modes[0], modes[1] or len(read))


@rule(
    "script",
    "you may pay <mana> up to <integer> times . when you pay this cost one or more times , "
    "choose up to that many — <bullets>",
)
def _modes_paid_for(s: Scope, mana: Cost, integer: int, bullets: tuple[Phrase, ...]) -> Script:
    require(not mana.mana.xs and 0 < integer <= len(bullets), "an unclear cost")
    inner = s.within(s.source)
    modes = _modal(inner, (0, integer), bullets)
    return Script((Mode(modes_paid_for(mana, modes)),))


@rule("card_mode", "• target <plain_kind>")
def _card_mode(s: Scope, plain_kind: Kind) -> Mode:
    expect(plain_kind.zone == 0 and not plain_kind.plural)
    return w.script(w.keep(w.target(plain_kind.filter & w.IN_YOUR_GRAVEYARD))).modes[0]


series("card_modes", "card_mode")


@rule("script", "choose <modes> . return those cards from your graveyard to your hand <card_modes>")
def _modes_of_cards(s: Scope, modes: tuple[int, int], card_modes: tuple[Mode, ...]) -> Script:
    """The cards are returned together, so the modes only set them aside."""
    return Script(card_modes, modes[0], modes[1] or len(card_modes), w.to_hand(w.pile()))


# Triggered abilities.


@rule("ability", "<occasion> , [if <condition> ,] <@script> [. <@trigger_limit>]")
def _triggered(
    s: Scope,
    occasion: Triggers,
    condition: Condition | None,
    script: Phrase,
    trigger_limit: Phrase | None = None,
) -> Abilities:
    expect(script.first_word != "if")
    is_open = s.can_change_zone and s.zone == Zone.BATTLEFIELD
    s.can_change_zone = is_open or s.zone == Zone.GRAVEYARD
    is_monstrous = [each.counter for each in occasion] == [Action.MONSTROUS]
    if is_monstrous or occasion[0] == Trigger(Event.IS_CYCLED, w.THIS):
        s.has_x = not script.contains("where x is") and not script.says("{x}")
    require(s.has_x or w.X not in own_nodes((occasion, condition)), "an X that nothing defines")
    x = None
    if script.contains("up to that many target") and s.that_much == w.THAT_MUCH and not s.has_x:
        x, s.has_x, s.that_much = w.THAT_MUCH, True, w.X  # which is how targets are counted
    ability = Triggered(occasion, script.read(s), condition, s.zone, x=x)
    nodes = own_nodes(ability)
    adds_mana = any(isinstance(node, AddMana) for node in nodes)
    is_mana_ability = adds_mana and any(each.event == Event.IS_TAPPED_FOR_MANA for each in occasion)
    require(not is_mana_ability, "a triggered mana ability")  # 605.1b
    _check_batch(ability)
    aims = any(mode.targets for mode in ability.script.modes)
    require(not aims or occasion[0].event != Event.STATE_HOLDS, "a state trigger with a target")
    if w.X in nodes and is_monstrous:
        ability = replace(ability, x=w.THAT_MUCH)  # 701.37c
    return (trigger_limit.read(s)(ability) if trigger_limit else ability,)


@rule("target", "up to that many target <targetable>")
def _up_to_that_many(s: Scope, targetable: Kind) -> Thing:
    expect(targetable.plural)
    require(s.that_much == w.X, "a reference to no number")
    thing = targeted(s, targetable, (-1, -1))
    s.targets = (*s.targets[:-1], replace(s.targets[-1], low=0))
    return thing


def _check_batch(ability: Triggered) -> None:
    """The "if" is first checked for each of several subjects by itself."""
    whole = {Remembered(), w.THAT_MUCH}
    if any(each.batch for each in ability.triggers) and whole & set(own_nodes(ability.condition)):
        is_plain = ability.triggers[0].event == Event.ENTERS
        is_plain = is_plain and not whole & set(own_nodes(ability.script))
        require(is_plain, "a condition on events that happen together")


def _triggers_once(ability: Triggered) -> Triggered:
    """Of events that happen together, its controller would choose the one that it is about."""
    is_single = all(
        each.batch == Batch.ONCE or each.event & _ONE_AT_A_TIME for each in ability.triggers
    )
    is_own = all(each.subject == w.THIS and each.that is None for each in ability.triggers)
    minds = {w.IT, w.THAT, w.THAT_PLAYER, w.THAT_MUCH} & set(own_nodes(ability.script))
    require(is_single or is_own or not minds, "a choice among events that happen together")
    return replace(ability, once=True)


def _done_once(ability: Triggered) -> Triggered:
    """Once it is done, the ability neither triggers nor has any effect (603.2h)."""
    mode, *others = ability.script.modes
    offer = mode.effect
    if others or not isinstance(offer, May | MayPay) or offer.then is None or offer.otherwise:
        raise RefusalError("a limit on what is not one choice")
    require(Tallied() not in own_nodes(offer), "a limit on what is not one choice")
    script = Script((replace(mode, effect=replace(offer, then=w.do(Tally(), offer.then))),))
    undone = w.at_most(0, Tallied())
    condition = w.all_of(ability.condition, undone) if ability.condition else undone
    return replace(ability, script=script, condition=condition)


means(
    "trigger_limit",
    {
        "this ability triggers only once each turn": _triggers_once,
        "do this only once each turn": _done_once,
    },
)


@rule(
    "fact",
    "this is the <nth> time this ability has resolved this turn",
    "it 's the <nth> time [this ability has resolved this turn]",
)
def _nth_resolution(s: Scope, nth: int) -> Condition:
    require(s.resolving and not s.source.is_spell, "a reference to nothing")
    return Between(Tallied(), Fixed(nth), Fixed(nth))


@rule(
    "ability",
    "(when|whenever) <@first:trigger> ((both:and) (when|whenever)|or) <@second:trigger> , "
    "<@script>",
)
def _as_two_abilities(
    s: Scope, first: Phrase, both: str | None, second: Phrase, script: Phrase
) -> Abilities:
    """For triggers that work in different zones, or that one event can meet twice over."""
    scopes = s.copy(), s.copy()
    triggers = first.read(scopes[0]), second.read(scopes[1])
    expect(scopes[0].zone != scopes[1].zone or (both and can_coincide(*triggers)))
    return tuple(
        ability
        for scope, occasion in zip(scopes, triggers, strict=True)
        for ability in _triggered(scope, occasion, None, script)
    )


@rule("ability", "when you cast or cycle <this> , <@script>")
def _cast_or_cycled(s: Scope, this: Thing, script: Phrase) -> Abilities:
    scopes = {"cast": s.copy(), "cycle": s.copy()}
    return tuple(
        ability
        for how, scope in scopes.items()
        for ability in _triggered(scope, own_casting(scope, how, this), None, script)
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
