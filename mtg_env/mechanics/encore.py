"""Encore (702.141)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import (
    costed,
)
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.changes import MustAttack
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.effects import CreateCopies
from mtg_env.language.terms import Zone

_ATTACKER: Final = w.do(
    CreateCopies(w.THIS, who=w.pile(0)),
    w.keep(w.THEM, 1),
    w.until_end_of_turn(w.THEM, MustAttack(w.YOU)),
)


@costed("encore")
def _encore(cost: Cost) -> Ability:
    """Each opponent in turn is "you", and pile 0 is the player who activated it."""
    return w.activated(
        cost + w.EXILE_THIS,
        w.keep(w.YOU, 0),
        w.as_player(w.OPPONENT, _ATTACKER),
        w.indefinitely(w.pile(1), w.gains(w.HASTE)),
        w.at_next(w.EACH_END_STEP, w.sacrifice(w.THEM)),
        sorcery=True,
        zone=Zone.GRAVEYARD,
        keyword="encore",
    )
