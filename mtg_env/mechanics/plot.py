"""Plot (702.170)."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.costs import as_before
from mtg_env.language.grammar.keyword_actions import OBJECTS, worded
from mtg_env.language.grammar.keywords import (
    Abilities,
    costed,
    finishes,
)
from mtg_env.language.grammar.linking import steps
from mtg_env.language.grammar.parser import Phrase, rule
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import (
    Ability,
    AlternativeCost,
    Card,
    Effect,
    SpecialAction,
    Trigger,
    Triggered,
)
from mtg_env.language.nodes.casting import (
    WhenPlotted,
)
from mtg_env.language.nodes.changes import Caster, MayPlay
from mtg_env.language.nodes.costs import FREE, Cost
from mtg_env.language.nodes.effects import (
    Move,
    Plotted,
)
from mtg_env.language.nodes.queries import (
    Filter,
    Selector,
)
from mtg_env.language.terms import Event, Status, Zone
from mtg_env.language.vocabulary.expansions import unfinishes


@costed("plot")
def _plot(cost: Cost) -> Abilities:
    exiles = Move(w.THIS, Zone.EXILE, status=Status.PLOTTED)
    waited = w.is_a(w.THIS, Filter(status=Status.PLOTTED) & w.FROM_AN_EARLIER_TURN)
    return (
        SpecialAction(cost, exiles, "plot", sorcery=True),
        AlternativeCost(FREE, "plotted", Zone.EXILE, condition=waited, sorcery=True),
    )


_BECOMES_PLOTTED: Final = Trigger(Event.ACTS, w.THIS, counter="become plotted")
_PLOTTED: Final = MayPlay(cost=FREE, sorcery=True, caster=Caster.OWNER, later=True)


@rule("act", "become/s plotted")
def _becomes_plotted(s: Scope) -> Effect:
    assert s.subject is not None
    return _plotted(s.in_play(s.subject, Zone.EXILE))


def _plotted(cards: Selector) -> Effect:
    return w.do(Plotted(cards), w.indefinitely(cards, _PLOTTED))


worded(_plotted(OBJECTS), "{objects} become plotted")


@rule("ability", "when <@this> becomes plotted , <@script>")
def _when_plotted(s: Scope, this: Phrase, script: Phrase) -> Abilities:
    s.zone = Zone.EXILE
    this.read(s)
    return (WhenPlotted(Triggered((_BECOMES_PLOTTED,), script.read(s))),)


@finishes("plot")
def _with_its_trigger(card: Card) -> Card:
    def announced(ability: Ability) -> Ability:
        if not isinstance(ability, SpecialAction) or ability.keyword != "plot":
            return ability
        return replace(ability, effect=w.do(ability.effect, Plotted(w.THEM)))

    listens = any(isinstance(each, WhenPlotted) for each in card.abilities)
    return replace(card, abilities=tuple(map(announced, card.abilities))) if listens else card


@unfinishes
def _as_written(card: Card) -> Card:
    if not any(isinstance(each, WhenPlotted) for each in card.abilities):
        return card
    abilities = tuple(
        replace(each, effect=steps(each.effect)[0]) if isinstance(each, SpecialAction) else each
        for each in card.abilities
    )
    return as_before(card, replace(card, abilities=abilities), _with_its_trigger)
