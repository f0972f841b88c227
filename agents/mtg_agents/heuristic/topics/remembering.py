"""To note a choice is worth nothing by itself."""

from __future__ import annotations

from mtg_agents.heuristic.reading import Reading
from mtg_agents.heuristic.valuers import EFFECT_VALUES
from mtg_env.language.nodes.remembering import NoteChoice


def _note_choice(reading: Reading, effect: NoteChoice) -> int:
    return 0


EFFECT_VALUES[NoteChoice] = _note_choice
