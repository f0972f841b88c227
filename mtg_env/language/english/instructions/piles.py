"""Separating objects into two piles (700.3)."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, leave
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import THEM, Phrase, capitalized
from mtg_env.language.english.instructions.card_sources import origin_of
from mtg_env.language.english.instructions.seen import Seen
from mtg_env.language.english.nouns.owners import same
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import all_of, any_of, plurally, select
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.nodes.effects import As, Keep, Mention
from mtg_env.language.nodes.effects.piles import Separate
from mtg_env.language.nodes.queries import Filter, TopCards
from mtg_env.language.terms import Zone


def _piles(effect: Separate) -> str:
    return "into a face-down pile and a face-up pile" if effect.face_down else "into two piles"


@prints(Separate)
def _separate(effect: Separate, context: Context) -> Clause:
    action = f"separate {all_of(effect.what, context)} {_piles(effect)}"
    first = action if effect.who == w.YOU else any_of(effect.who, context).does(action)
    second = any_of(effect.chooser, context).does("choose one of those piles")
    _note_piles(effect, context)
    if effect.chooser == w.YOU:
        return Clause(first)
    return Clause(f"{first}. {capitalized(second)}")


def _note_piles(effect: Separate, context: Context) -> None:
    """To take "one pile" is to choose it."""
    seen, origin = context.seen, origin_of(effect.what, context)
    if seen is None or not seen.are(effect.what, context.them):
        note = context.before[-1] if context.before else None
        is_kept = isinstance(note, Keep) and note.what == effect.what
        pile = note.pile if isinstance(note, Keep) and is_kept else None
        seen = Seen(replace(THEM), "separated", origin.zone, origin.owner, pile)
    leave(THEM, "chosen", context)
    context.them = Phrase("one pile" if effect.chooser == w.YOU else "that pile", True, True)
    context.seen = replace(seen, picked=context.them)


@says_run(Mention)
def _separated_unseen(steps: Steps, context: Context) -> Said | None:
    match steps:
        case (Mention(TopCards() as top), Keep(w.THEM, pile), Separate() as step, *_):
            if step != Separate(w.THEM, w.OPPONENT, w.YOU, face_down=True):
                return None
            looking = f"They look at {select(top, context)} and separate them {_piles(step)}"
            owner = origin_of(top, context).owner
            context.piles[pile] = context.them = Phrase("those cards", True, True)
            context.seen = Seen(context.them, "separated", Zone.LIBRARY, owner, pile)
            _note_piles(step, context)
            return Clause(f"choose an opponent. {looking}"), 3
    return None


@says_run(Separate)
def _sacrificing_one(steps: Steps, context: Context) -> Said | None:
    match steps:
        case (Separate(Filter() as what, w.YOU, chooser, False), As(who, losing), *_):
            if same(who, chooser) and losing == w.sacrifice(w.THEM):
                first = f"separate {all_of(what, context)} into two piles"
                kinds = plurally(Filter(types=what.types), context)
                second = select(who, context).does(f"sacrifice all {kinds}")
                leave(THEM, "sacrificed", context)
                return Clause(f"{first}. {capitalized(second)} in the pile of their choice"), 2
    return None
