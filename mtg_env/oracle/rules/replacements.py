"""Effects that replace a draw, a change of life, a move, counters or tokens (614)."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.linking import actions
from mtg_env.language.grammar.parser import define, includes, means, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import YOU, Scope, Thing, player
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import ChangeCounters, Instead, Regenerate
from mtg_env.language.nodes.damage_rules import MultiplyLifeLoss
from mtg_env.language.nodes.effects import Sequence
from mtg_env.language.nodes.queries import Condition, Filter, Selector
from mtg_env.language.terms import Event, Zone
from mtg_env.oracle.rules.descriptions import Kind, described
from mtg_env.oracle.rules.player_triggers import is_first_in_draw_step
from mtg_env.oracle.rules.possibility import possibility
from mtg_env.oracle.rules.replacing import Replacing, Sentences, instructions
from mtg_env.oracle.rules.statics import Statics, is_settled_later, one_static


@rule("static", "if <this> would be destroyed , regenerate it")
def _always_regenerates(s: Scope, this: Thing) -> Statics:
    return one_static(w.THIS, Regenerate())


define(
    "static",
    "if damage would be dealt to <this> , prevent that damage and remove that many <counter> "
    "from it",
    lambda s, this, counter: one_static(w.THIS, w.prevent_damage(removes=counter)),
)


def _getting_counters(s: Scope, kind: Kind) -> Filter:
    """Those that are entering get counters too (122.6)."""
    expect(kind.zone == Zone.BATTLEFIELD)
    is_too_soon = any(map(is_settled_later, walk(kind.filter)))
    require(not is_too_soon, "what is not known of a permanent as it enters")
    return described(s, kind)


@rule(
    "static",
    "if a effect would put one or more counters on <kind:a_kind> , it puts twice that many of "
    "those counters on that <noun> instead",
)
def _doubled_from_effects(s: Scope, kind: Kind, noun: str) -> Statics:
    return one_static(_getting_counters(s, kind), w.DOUBLE_COUNTERS_FROM_EFFECTS)


means("how_many_more", {"that many plus one": (1, 1), "twice that many": (2, 0)})
means("how_many_more", {"three times that many": (3, 0)})
define("getting", "<kind:a_kind>", _getting_counters)
define("getting", "<definite>", lambda s, definite: s.in_play(definite))
means("on_it", {"on (it|him|her)": True})
define("on_it", "on that <noun>", lambda s, noun: True)


@rule(
    "replacing",
    "if one or more <counter> would be put on <getting> , <how:how_many_more> <again:counter> are "
    "put <on_it> instead",
    "if one or more <counter> would be put on <getting> , that many <again:counter> minus one are "
    "put <on_it> instead",
    "if one or more counters would be put on <getting> , <how:how_many_more> of each of those "
    "kinds of counters are put <on_it> instead",
)
def _more_counters(
    s: Scope,
    counter: str | None,
    getting: Selector,
    how: tuple[int, int] | None,
    again: str | None,
    on_it: bool,
) -> Replacing:
    expect(counter == again)
    return Replacing(getting, ChangeCounters(counter or "", *(how or (1, -1))))


@rule(
    "replacing",
    "if you would get one or more counters , you get <how:how_many_more> of each of those kinds "
    "of counters instead",
    "if you would get one or more (energy:{e}) , you get <how:how_many_more> {e} instead",
)
def _more_for_you(s: Scope, how: tuple[int, int], energy: str | None) -> Replacing:
    return Replacing(w.YOU, ChangeCounters(w.ENERGY if energy else "", *how))


means(
    "replacing",
    {
        "(if a effect would create one or more tokens under your control , it creates twice that "
        "many of those tokens|if one or more tokens would be created under your control , twice "
        "that many of those tokens are created) instead": Replacing(w.YOU, w.DOUBLE_TOKENS),
    },
)

# What would happen to a player.

includes("would_player", "<one_player>")
means("would_player", {"a player": player(w.PLAYER), "a opponent": player(w.OPPONENT)})
_NOTHING: Final = Sequence(())
_DRAW: Final = Instead(Event.DRAWS, _NOTHING)
means(
    "player_would",
    {
        "draw a card": _DRAW,
        "draw one or more cards": replace(_DRAW, whole=True),
        "draw a card except the first one (you|they) draw in each of (your|their) draw "
        "steps": replace(_DRAW, possible=w.not_(is_first_in_draw_step(w.IT, 0))),
        "gain life": Instead(Event.GAINS_LIFE, _NOTHING),
    },
)
define("meanwhile", "while <condition>", lambda s, condition: condition)
define("meanwhile", "during <period>", lambda s, period: period)


@rule("deed", "skip/s that draw", "gain/s no life")
def _nothing(s: Scope) -> Effect:
    expect(s.replaces)
    s.actor()
    return w.keep(w.THEM, s.new_pile())  # a note that nothing reads, and so is dropped


@rule(
    "replacing",
    "(if|(once:the next time)) <who:would_player> would <event:player_would> "
    "[(now:this turn)|<meanwhile>] , <sentences:in_its_place>",
    "if <who:would_player> would <event:player_would> [<meanwhile>] , (may:you may) "
    "<sentences:in_its_place>",
)
def _instead(
    s: Scope,
    once: str | None,
    who: Thing,
    event: Instead,
    now: str | None,
    meanwhile: Condition | None,
    may: str | None,
    sentences: Sentences,
) -> Replacing:
    expect((now or not once) and (who == YOU or not may) and not sentences[0].says("may"))
    conditions = [each for each in (event.possible, meanwhile) if each is not None]
    expect(len(conditions) < 2)
    has_amount = event.whole or event.event == Event.GAINS_LIFE
    about = [] if who == YOU else [player(w.IT)]
    effect = instructions(s, sentences, *about, that_much=w.THAT_MUCH if has_amount else None)
    if may and effect != _NOTHING:
        conditions += filter(None, [possibility(actions(effect)[0])])
    possible = w.all_of(*conditions) if len(conditions) > 1 else next(iter(conditions), None)
    change = replace(event, effect=effect, optional=bool(may), possible=possible, once=bool(once))
    return Replacing(who.selector, change, bool(now))


@rule(
    "replacing",
    "if <who:would_player> would lose life [<meanwhile>] , (they|you) lose twice that much life "
    "instead",
)
def _loses_more(s: Scope, who: Thing, meanwhile: Condition | None) -> Replacing:
    return Replacing(who.selector, MultiplyLifeLoss(2), condition=meanwhile)


@rule("standing", "each (who:player|opponent) can't draw more than one card each turn")
def _one_draw(s: Scope, who: str) -> Statics:
    players = w.PLAYER if who == "player" else w.OPPONENT
    return one_static(players & w.is_among(w.this_turn(w.draws(w.PLAYER))), w.CANT_DRAW)


define(
    "standing",
    "<players> can't get counters",
    lambda s, players: one_static(players, w.cant_get_counters("")),
)


@rule("standing", "counters can't be put on <kinds>")
def _no_counters(s: Scope, kinds: Kind) -> Statics:
    return one_static(_getting_counters(s, kinds), w.cant_get_counters(""))
