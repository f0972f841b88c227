"""What a permanent remembers of a choice."""

from mtg_env.language.english.clauses import Clause, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.printers import prints
from mtg_env.language.nodes.effects import Name
from mtg_env.language.nodes.remembering import NoteChoice


@prints(NoteChoice)
def _note_choice(effect: NoteChoice, context: Context) -> Clause:
    if context.before and isinstance(context.before[-1], Name):
        return Clause("")  # its other abilities speak of the word that was chosen
    return order(f"note that choice for {context.this}")
