"""What a permanent remembers of a choice."""

from mtg_env.language.english.clauses import Clause, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.printers import prints
from mtg_env.language.nodes.remembering import NoteChoice


@prints(NoteChoice)
def _note_choice(effect: NoteChoice, context: Context) -> Clause:
    return order(f"note that choice for {context.this}")
