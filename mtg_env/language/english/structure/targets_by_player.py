"""An instruction with a target for each player: "for each opponent, tap target land ..."."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import IT, THEM
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.structure.effects import clause_of
from mtg_env.language.nodes import effects
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.base import parts, rewrite, walk
from mtg_env.language.nodes.measures import Facet
from mtg_env.language.nodes.qualities import GroupLimit, Jointly, Together
from mtg_env.language.nodes.queries import ControlledBy, Target, Whose

_APART: Final = Jointly(GroupLimit(Together.DIFFERENT, Facet.CONTROLLER))
_PLAYERS: Final = {Whose.ANYONES: "player", Whose.OPPONENTS: "opponent"}


@says_run(
    effects.AddCounters,
    effects.Apply,
    effects.Destroy,
    effects.Mention,
    effects.Move,
    effects.PutOntoBattlefield,
    effects.Tap,
    effects.Untap,
)
def _for_each_player(steps: Steps, context: Context) -> Said | None:
    things = walk(parts(steps[0])["what"])
    target = next((each for each in things if isinstance(each, Target)), None)
    if target is None or not target.for_each_player:
        return None
    wanted = target.filter
    if _APART not in wanted.tests or wanted.whose not in _PLAYERS:
        return None
    tests = tuple(ControlledBy(w.THAT_PLAYER) if each == _APART else each for each in wanted.tests)
    single = replace(
        target, filter=replace(wanted, whose=0, tests=tests), high=1, for_each_player=False
    )
    step = rewrite(steps[0], lambda node: single if node == target else node, Ability)
    text = clause_of(step, context).text
    if context.them == IT:
        context.them = replace(THEM, cards=context.them.cards)
    return Clause(f"for each {_PLAYERS[wanted.whose]}, {text}"), 1
