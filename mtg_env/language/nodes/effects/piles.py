"""Separating objects into two piles (700.3)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Selector


@final
@dataclass(frozen=True)
class Separate(Effect):
    """One player picks a pile, and another says yes to it or takes the rest. That is `THEM`.

    Where `who` or `chooser` names several players, you pick one of them.
    """

    what: Selector
    who: Selector
    chooser: Selector
    face_down: bool = False  # only the pile that is picked is revealed
    for_loss: bool = False  # what is chosen is lost, and otherwise gained by you
