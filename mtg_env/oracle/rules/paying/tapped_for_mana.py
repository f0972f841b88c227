"""What adds to or replaces the mana that a permanent is tapped for (106.12).

A triggered mana ability resolves at once (605.4a), so it is written as part of the tapping.
"""

from __future__ import annotations

from mtg_env.language import words as w
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Change, Effect, Static
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import BonusMana, ExtraMana, ProducesInstead
from mtg_env.language.nodes.effects import Apply
from mtg_env.language.nodes.queries import Condition, Filter, Selector
from mtg_env.language.terms import ANY_COLOR, Duration, Status, Zone
from mtg_env.oracle.rules.nouns.descriptions import Kind, described

Changes = tuple[Change, ...]

means(
    "bonus_mana",
    {
        "one mana of any color": (BonusMana(ANY_COLOR),),
        "one mana of the chosen color": (BonusMana(),),
        "two mana in any combination of colors": (BonusMana(ANY_COLOR),) * 2,
        "one mana of any type that (land|permanent|creature|artifact) produced": (ExtraMana(),),
    },
)
define("bonus_mana", "<mana_types>", lambda s, mana_types: tuple(map(BonusMana, mana_types)))
includes("more_mana", "[a additional] <bonus_mana>")


def _tapped(s: Scope, kind: Kind) -> Filter:
    expect(kind.zone == Zone.BATTLEFIELD)
    wanted = described(s, kind)
    is_changed = any(
        isinstance(node, Filter) and (node.status | node.not_status) & Status.TAPPED
        for node in walk(wanted)
    )
    require(not is_changed, "an unclear description")
    return wanted


define("tapping", "you tap <kind:a_kind>", lambda s, kind: _tapped(s, kind) & w.YOURS)
define("tapping", "(a player taps <kind:a_kind>|<kind:a_kind> is tapped)", _tapped)
define("tapping", "<attached> is tapped", lambda s, attached: attached.selector)


@rule(
    "adds_more",
    "whenever <@tapping> for mana [while <condition>] , (who:add|that player adds|its "
    "controller adds) <more_mana>",
)
def _adds_more(
    s: Scope, tapping: Phrase, condition: Condition | None, who: str, more_mana: Changes
) -> Static:
    expect((who == "add") == (tapping.first_word == "you"))
    return w.static(tapping.read(s), *more_mana, as_long_as=condition)


@rule(
    "adds_more",
    "whenever you tap <kind:a_kind> for <mana_type> , add a additional <more:mana_type>",
)
def _more_of_a_type(s: Scope, kind: Kind, mana_type: int, more: int) -> Static:
    expect(mana_type == more)
    return w.static(_tapped(s, kind) & w.YOURS, ExtraMana(types=more))


@rule(
    "adds_more",
    "whenever <tapping> for mana of the chosen color , its controller adds a additional one "
    "mana of that color",
)
def _more_of_the_chosen_color(s: Scope, tapping: Selector) -> Static:
    return w.static(tapping, ExtraMana(chosen=True, tapped=True))


@rule("ability", "<adds_more>")
def _for_good(s: Scope, adds_more: Static) -> Abilities:
    expect(not s.source.is_spell)
    return (adds_more,)


@rule("event", "<adds_more>")
def _for_a_time(s: Scope, adds_more: Static) -> Effect:
    expect(s.duration == Duration.END_OF_TURN and adds_more.condition is None)
    return Apply(adds_more.affected, adds_more.changes, Duration.END_OF_TURN)


@rule(
    "standing",
    "if <tapping> for [<integer> or more] mana , it produces <mana_type> instead of any "
    "other type and amount",
)
def _produces(s: Scope, tapping: Selector, integer: int | None, mana_type: int) -> Abilities:
    return (w.static(tapping, ProducesInstead(mana_type, integer or 1)),)


@rule(
    "standing",
    "if <tapping> for mana , it produces (twice|<integer> times) as much of that mana instead",
)
def _multiplies(s: Scope, tapping: Selector, integer: int | None) -> Abilities:
    return (w.static(tapping, ProducesInstead(factor=integer or 2)),)
