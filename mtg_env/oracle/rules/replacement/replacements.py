"""Effects that replace a draw, a change of life, a move, counters or tokens (614)."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.linking import actions
from mtg_env.language.grammar.parser import define, includes, means, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import YOU, Scope, Thing, player
from mtg_env.language.nodes.abilities import Card, Effect
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import ChangeCounters, Instead, MultiplyTokens, Regenerate
from mtg_env.language.nodes.damage_rules import MultiplyLifeLoss
from mtg_env.language.nodes.effects import Sequence
from mtg_env.language.nodes.queries import Condition, Filter, Selector
from mtg_env.language.nodes.token_rules import ChangeTokens
from mtg_env.language.terms import Event, Type, Zone
from mtg_env.language.vocabulary.occasions import is_first_in_draw_step
from mtg_env.oracle.rules.continuous.statics import Statics, is_settled_later, one_static
from mtg_env.oracle.rules.instructions.tokens import Token
from mtg_env.oracle.rules.nouns.descriptions import Kind, described
from mtg_env.oracle.rules.replacement.replacing import Replacing, Sentences, instructions
from mtg_env.oracle.rules.structure.possibility import possibility


@rule("static", "if <this> would be destroyed , regenerate it")
def _always_regenerates(s: Scope, this: Thing) -> Statics:
    return one_static(w.THIS, Regenerate())


define(
    "static",
    "if damage would be dealt to <this> , prevent that damage and remove that many <counter> "
    "from (it|<again:this>)",
    lambda s, this, counter, again: one_static(w.THIS, w.prevent_damage(removes=counter)),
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


means("given_counters", {"a permanent or player": w.PERMANENT_OR_PLAYER})
includes("given_counters", "<getting>")
define("given_counters", "<getting> or on yourself", lambda s, getting: w.both(getting, w.YOU))


@rule(
    "replacing",
    "if you would put one or more <counter> on <to:given_counters> , put <how:how_many_more> "
    "<again:counter> <on_it> instead",
    "if you would put one or more counters on <to:given_counters> , put <how:how_many_more> of "
    "each of those kinds of counters on that permanent or player instead",
    "if a opponent would put one or more counters on <to:given_counters> , they put half that "
    "many of each of those kinds of counters on that permanent or player instead , rounded down",
)
def _puts_more(
    s: Scope,
    counter: str | None,
    to: Selector,
    how: tuple[int, int] | None,
    again: str | None,
    on_it: bool | None,
) -> Replacing:
    expect(counter == again)
    if how is None:
        return Replacing(to, ChangeCounters(put_by=w.OPPONENT, halved=True))
    return Replacing(to, ChangeCounters(counter or "", *how, put_by=w.YOU))


@rule(
    "replacing",
    "if you would get one or more counters , you get <how:how_many_more> of each of those kinds "
    "of counters instead",
    "if you would get one or more (energy:{e}) , you get <how:how_many_more> {e} instead",
)
def _more_for_you(s: Scope, how: tuple[int, int], energy: str | None) -> Replacing:
    return Replacing(w.YOU, ChangeCounters(w.ENERGY if energy else "", *how))


@rule(
    "replacing",
    "if a (keyword:modular) triggered ability would put one or more <counter> on <getting> , "
    "<how:how_many_more> <again:counter> are put <on_it> instead",
)
def _more_by_keyword(
    s: Scope,
    keyword: str,
    counter: str,
    getting: Selector,
    how: tuple[int, int],
    again: str,
    on_it: bool,
) -> Replacing:
    expect(counter == again)
    return Replacing(getting, ChangeCounters(counter, *how, by_effect=True, keyword=keyword))


# Tokens.

_PREDEFINED: Final = {card.subtypes[0]: card for card in (w.CLUE, w.FOOD, w.TREASURE)}
means("made_tokens", {"tokens": ChangeTokens()})
means("made_tokens", {"creature tokens": ChangeTokens(Type.CREATURE)})
means("made_tokens", {"artifact tokens": ChangeTokens(Type.ARTIFACT)})
define("made_tokens", "<subtype> tokens", lambda s, subtype: ChangeTokens(subtypes=(subtype,)))
includes(
    "would_create",
    "if one or more <made_tokens> would be created under your control ,",
    "if you would create one or more <made_tokens> ,",
)
means(
    "replacing",
    {
        "if a effect would create one or more tokens under your control , it creates twice that "
        "many of those tokens instead": Replacing(w.YOU, w.DOUBLE_TOKENS),
    },
)


def _fixed(token: Token) -> Card:
    card, size = token
    expect(size is None and "Aura" not in card.subtypes)
    return card


@rule("replacing", "<these:would_create> <how:how_many_more> of those tokens are created instead")
def _more_tokens(s: Scope, these: ChangeTokens, how: tuple[int, int]) -> Replacing:
    expect(how[1] == 0)
    is_any = these == ChangeTokens()
    return Replacing(w.YOU, MultiplyTokens(how[0]) if is_any else replace(these, factor=how[0]))


@rule(
    "replacing",
    "<these:would_create> those tokens plus (a [additional]|(each:that many)) <token> are created "
    "instead",
    "<these:would_create> instead create those tokens plus a additional <token>",
)
def _other_tokens_too(s: Scope, these: ChangeTokens, each: str | None, token: Token) -> Replacing:
    return Replacing(w.YOU, replace(these, added=(_fixed(token),), for_each=bool(each)))


@rule(
    "replacing",
    "<these:would_create> that many <token> are created instead",
    "if you would create a <subtype> token , create a <token> instead",
)
def _other_tokens(s: Scope, these: ChangeTokens | None, subtype: str, token: Token) -> Replacing:
    these = these or ChangeTokens(subtypes=(subtype,))
    return Replacing(w.YOU, replace(these, factor=0, added=(_fixed(token),), for_each=True))


@rule(
    "replacing",
    "if you would create a <one:subtype> , <two:subtype> , or <three:subtype> token , instead "
    "create one of each",
)
def _one_of_each(s: Scope, one: str, two: str, three: str) -> Replacing:
    kinds = (one, two, three)
    expect(set(kinds) <= _PREDEFINED.keys())
    return Replacing(w.YOU, ChangeTokens(0, kinds, 0, tuple(_PREDEFINED[k] for k in kinds), True))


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


@rule(
    "replacing",
    "if a spell or ability would cause its controller to gain life , <sentences:in_its_place>",
)
def _instead_of_own_gain(s: Scope, sentences: Sentences) -> Replacing:
    effect = instructions(s, sentences, player(w.IT), that_much=w.THAT_MUCH)
    return Replacing(w.PLAYER, Instead(Event.GAINS_LIFE, effect, by_effect=True))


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
