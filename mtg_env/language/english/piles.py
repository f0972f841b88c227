"""Separating objects into two piles."""

from mtg_env.language.english.clauses import Clause, leave
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import THEM
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import any_of, select
from mtg_env.language.nodes.effects.piles import Separate


@prints(Separate)
def _separate(effect: Separate, context: Context) -> Clause:
    piles = "a face-down pile and a face-up pile" if effect.face_down else "two piles"
    first = any_of(effect.who, context).does(
        f"separate {select(effect.what, context)} into {piles}"
    )
    second = any_of(effect.chooser, context).does("choose one of those piles")
    leave(THEM, "chosen", context)
    return Clause(f"{first}, and {second}")
