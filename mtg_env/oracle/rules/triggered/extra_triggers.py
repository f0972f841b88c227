"""Static abilities that make others trigger an additional time (603.2d), or not at all."""

from __future__ import annotations

from dataclasses import replace

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import Phrase, means, rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Static, Trigger
from mtg_env.language.nodes.queries import Condition, Selector
from mtg_env.language.nodes.triggering import Action, TriggersMore, TriggersNever
from mtg_env.language.terms import Event, Zone
from mtg_env.oracle.rules.nouns.descriptions import Kind
from mtg_env.oracle.rules.triggered.triggers import Triggers, watched_filter

means(
    "causing",
    {
        "attacking": Trigger(Event.ATTACKS, w.THIS),
        "dying": Trigger(Event.DIES, w.THIS),
        "dealing combat damage to a player": w.deals_combat_damage_to(w.PLAYER),
        "being dealt damage": Trigger(Event.IS_DEALT_DAMAGE, w.THIS),
        "entering or leaving the battlefield": Trigger(Event.ENTERS | Event.LEAVES, w.THIS),
    },
)
means("cause", {"a player drawing a card": (w.draws(w.PLAYER),)})


@rule("cause", "<kind:a_kind> <causing>")
def _cause(s: Scope, kind: Kind, causing: Trigger) -> Triggers:
    expect(kind.zone == Zone.BATTLEFIELD)
    return (replace(causing, subject=watched_filter(kind)),)


@rule("cause", "you casting or copying <kind:a_kind>")
def _casting_or_copying(s: Scope, kind: Kind) -> Triggers:
    expect(kind.zone == Zone.STACK)
    cast = w.casts(w.YOU, kind.filter)
    return cast, replace(cast, event=Event.ACTS, counter=Action.COPY)


@rule("triggering", "<watched>")
def _whose_abilities(s: Scope, watched: Thing) -> Selector:
    expect(watched.zone == Zone.BATTLEFIELD)
    return watched.selector


@rule("triggering", "<@first:a_kind> or <@second:a_kind>")
def _of_either(s: Scope, first: Phrase, second: Phrase) -> Selector:
    """Whose they are is said once, of both."""
    expect(not first.says("control") and second.contains("you control") and second.says("another"))
    one, other = first.read(s), second.read(s)
    expect(one.zone == other.zone == Zone.BATTLEFIELD)
    return w.both(watched_filter(one) & w.YOURS, watched_filter(other))


@rule(
    "standing",
    "if a [triggered] ability of <triggering> triggers [while <condition>] , "
    "(it|that ability) triggers a additional time",
    "if <cause> causes a triggered ability of <triggering> to trigger , "
    "that ability triggers a additional time",
)
def _triggers_more(
    s: Scope, triggering: Selector, cause: Triggers | None, condition: Condition | None
) -> tuple[Static, ...]:
    return (Static(triggering, (TriggersMore(cause or ()),), condition),)


@rule("standing", "<kinds> entering don't cause abilities of <whose:kinds> to trigger")
def _trigger_nothing(s: Scope, kinds: Kind, whose: Kind) -> tuple[Static, ...]:
    expect(kinds.zone == whose.zone == Zone.BATTLEFIELD)
    never = TriggersNever((w.enters(watched_filter(kinds)),))
    return (Static(watched_filter(whose), (never,)),)
