"""Effects that send an object elsewhere than a graveyard or the battlefield (614.6)."""

from __future__ import annotations

from dataclasses import replace

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import define, includes, means, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Ability, Change, Effect, Static
from mtg_env.language.nodes.changes import Diverted, KeptOut
from mtg_env.language.nodes.effects import Apply
from mtg_env.language.nodes.queries import Filter, Fixed, Pile, Selector
from mtg_env.language.terms import EVERY_ZONE, Duration, Zone
from mtg_env.oracle.rules.continuous.statics import Statics, one_static
from mtg_env.oracle.rules.measures.amounts import last_deed
from mtg_env.oracle.rules.nouns.descriptions import Kind, Word, described
from mtg_env.oracle.rules.paying.costs import Some
from mtg_env.oracle.rules.replacement.replacing import Replacing, Sentences, instructions

# What would go there.

means("whose_graveyard", {"a graveyard": Filter(), "your graveyard": w.owned_by(w.YOU)})
means("whose_graveyard", {"a opponent 's graveyard": w.owned_by(w.OPPONENT)})
define("whose_graveyard", "<who:one_player> 's graveyard", lambda s, who: w.owned_by(who.selector))


@rule("would_go", "<definite> would (die|be put into a graveyard from the battlefield)")
def _it_would_die(s: Scope, definite: Thing) -> Thing:
    return replace(definite, selector=s.in_play(definite))


@rule(
    "would_go",
    "<kind:a_kind> would die",
    "<kind:a_kind> would be put into <whose_graveyard> [from the battlefield]",
)
def _would_die(s: Scope, kind: Kind, whose_graveyard: Filter | None) -> Thing:
    expect(kind.zone == Zone.BATTLEFIELD)
    return kind.thing(described(s, kind) & (whose_graveyard or Filter()))


@rule(
    "would_go",
    "<kind:a_kind> [(tokens:or token)] would be put into <whose_graveyard> from anywhere",
)
def _card_would_go(s: Scope, kind: Kind, tokens: str | None, whose_graveyard: Filter) -> Thing:
    expect(kind.zone == 0 and not kind.other and not kind.filter.whose)
    cards = w.ANY_OBJECT if tokens else w.ANY_OBJECT & ~w.TOKEN
    return Thing(cards & kind.filter & whose_graveyard, kind.nouns, EVERY_ZONE)


@rule(
    "would_go", "a card you didn't control would be put into a opponent 's graveyard from anywhere"
)
def _not_yours(s: Scope) -> Thing:
    cards = w.ANY_OBJECT & ~w.TOKEN & w.NOT_YOURS & w.owned_by(w.OPPONENT)
    return Thing(cards, frozenset({"card"}), EVERY_ZONE)


@rule(
    "would_go",
    "a <term> permanent , spell , or card not on the battlefield would be put into "
    "<whose_graveyard>",
)
def _anything_would_go(s: Scope, term: Word, whose_graveyard: Filter) -> Thing:
    return Thing(w.ANY_OBJECT & term.filter & whose_graveyard, frozenset({"card"}), EVERY_ZONE)


# Where it goes.

means("same_card", {"(it|him|her|that card|that creature|~)": True})


@rule("diversion", "exile <same_card> [with (a|<integer>) <counter> on it]")
def _exiled(s: Scope, same_card: bool, integer: int | None, counter: str | None) -> Diverted:
    return Diverted(Zone.EXILE, counter=counter or "", counters=integer or 1)


means(
    "diversion",
    {
        "return it to its owner 's hand": Diverted(Zone.HAND),
        "put it on top of its owner 's library": Diverted(Zone.LIBRARY),
        "put it on the bottom of its owner 's library": Diverted(Zone.LIBRARY, bottom=True),
        "that card is revealed and put on the bottom of that player 's library": Diverted(
            Zone.LIBRARY, bottom=True, revealed=True
        ),
        "reveal ~ and shuffle it into its owner 's library": Diverted(
            Zone.LIBRARY, w.shuffle(w.owner_of(w.IT)), revealed=True
        ),
    },
)
includes("diverting", "instead <diversion>", "<diversion> instead")


def _simply(change: Diverted) -> Change:
    return w.EXILED_INSTEAD_OF_GRAVEYARD if change == Diverted(Zone.EXILE) else change


@rule("replacing", "if <thing:would_go> [(now:this turn)] , <diverting>")
def _diverted(s: Scope, thing: Thing, now: str | None, diverting: Diverted) -> Replacing:
    return Replacing(thing.selector, _simply(diverting), bool(now))


@rule(
    "replacing",
    "if <thing:would_go> , instead <diversion> and <sequel:sentences>",
    "if <thing:would_go> , <diversion> instead (stop:.) <sequel:sentences>",
)
def _diverted_and(
    s: Scope, thing: Thing, diversion: Diverted, stop: str | None, sequel: Sentences
) -> Replacing:
    expect(not s.resolving and (not stop or sequel[0].first_word == "when"))
    gone = replace(
        thing, selector=w.THIS if thing.selector == w.THIS else w.IT, zone=Zone.BATTLEFIELD
    )
    expect(diversion.then is None)
    return Replacing(
        thing.selector, replace(diversion, then=instructions(s, sequel, gone, gone=True))
    )


@rule("ability", "if <this> would be put into a graveyard from anywhere , <diverting>")
def _never_in_a_graveyard(s: Scope, this: Thing, diverting: Diverted) -> tuple[Ability, ...]:
    return (Static(w.THIS, (_simply(diverting),), zone=EVERY_ZONE),)


@rule(
    "event",
    "if <reference> would leave the battlefield , exile it instead of putting it anywhere else",
)
def _exiled_if_it_leaves(s: Scope, reference: Thing) -> Effect:
    """It may be due to be exiled later, which is no reason not to know it now."""
    now = s.moves.get(reference.selector) or reference
    require(now.zone == Zone.BATTLEFIELD, "an instruction for an object in another zone")
    return Apply(now.selector, (w.EXILED_IF_IT_LEAVES,), Duration.INDEFINITE)


define(
    "standing",
    "if <this> would leave the battlefield , exile it instead of putting it anywhere else",
    lambda s, this: one_static(w.THIS, w.EXILED_IF_IT_LEAVES),
)


@rule(
    "event",
    "if (that spell|a [<term>] spell cast this way) would be put into (whose:a|your) graveyard , "
    "<diverting>",
)
def _once_cast(s: Scope, term: Word | None, whose: str, diverting: Diverted) -> Effect:
    spell: Selector = Pile(last_deed(s, "cast").pile)
    if whose == "your":
        spell = w.among(spell, w.owned_by(w.YOU))
    return Apply(
        w.among(spell, term.filter) if term else spell, (_simply(diverting),), Duration.INDEFINITE
    )


# In place of entering.


@rule(
    "replacing",
    "if <kind:a_kind> would enter [the battlefield] and it wasn't cast , exile it instead",
)
def _not_cast(s: Scope, kind: Kind) -> Replacing:
    expect(kind.zone == Zone.BATTLEFIELD and not kind.filter.tests)
    return Replacing(described(s, kind), KeptOut(Zone.EXILE, uncast=True))


@rule(
    "static",
    "if <this> would enter [the battlefield] , (how:sacrifice|you may discard) <some> instead . if "
    "you do , put <again:this> onto the battlefield . if you don't , put it into its owner 's "
    "graveyard",
)
def _at_a_price(s: Scope, this: Thing, how: str, some: Some, again: Thing) -> Statics:
    count, kind = some
    discards = how != "sacrifice"
    expect(isinstance(count, Fixed) and kind.zone == (0 if discards else Zone.BATTLEFIELD))
    assert isinstance(count, Fixed)
    expect(count.value == 1 or not discards)
    price = kind.filter & w.IN_HAND if discards else kind.filter
    return one_static(w.THIS, KeptOut(Zone.GRAVEYARD, price, count.value))
