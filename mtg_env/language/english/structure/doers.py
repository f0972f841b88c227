"""Instructions that another player follows as their "you"."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause, order, told
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import YOU, Phrase, number
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import select
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.structure.effects import clause_of, clauses_of
from mtg_env.language.english.structure.joints import in_a_chain, is_simple
from mtg_env.language.english.structure.notes import gathered
from mtg_env.language.english.structure.persons import does_all, in_third_person
from mtg_env.language.english.structure.reading_order import targets_in
from mtg_env.language.nodes import effects as e
from mtg_env.language.nodes.abilities import Ability, Effect
from mtg_env.language.nodes.base import rewrite, walk
from mtg_env.language.nodes.queries import Filter, Pile


@prints(e.As)
def _as(effect: e.As, context: Context) -> Clause:
    """Words the instructions for "you", then in the third person but for quotes and targets."""
    who, inner = select(effect.who, context), effect.effect
    if who == YOU:
        return clause_of(inner, context)
    kept = [select(each, context).text for each in targets_in(inner)]
    kept += [name.text for name in context.piles.values() if "you" in name.text]
    if isinstance(inner, e.Draw | e.GainLife | e.LoseLife) and inner.who == w.OPPONENT:
        action = in_third_person(clause_of(inner, context).action, kept)
        return Clause(Phrase(f"each of {who.possessive} opponents").does(action))
    if isinstance(effect.who, Filter):
        inner = _with_that_many(inner, context)
    known, theirs = set(context.piles), replace(context, third_person=True)
    clauses = clauses_of(inner, theirs)
    if isinstance(effect.who, Filter) or who.plural:
        gathered(known, context)
    context.them, context.them_were, context.this_way = (
        theirs.them,
        theirs.them_were,
        theirs.this_way,
    )
    is_theirs = all(each.action and each.doer == YOU for each in clauses)
    if is_theirs and all(map(is_simple, clauses[:-1])):
        action = in_third_person(", then ".join(each.action for each in clauses), kept)
        return Clause(does_all(who, action), action, who)
    text = in_third_person(in_a_chain(clauses).text, kept)
    if isinstance(inner, e.DealDamage) and inner.to == w.YOU:
        return Clause(text.replace(" to them", f" to {who}", 1))
    if text.startswith("their life total"):
        return Clause(who.possessive + text.removeprefix("their"))
    hangs = clauses[-1].hangs
    if text.startswith("they "):
        return Clause(who.does(text.removeprefix("they ")), hangs=hangs)
    return Clause(f"for {who}, {text}", hangs=hangs)


def _with_that_many(effect: Effect, context: Context) -> Effect:
    """As many as each player has just given up."""
    if context.them_were not in ("discarded", "exiled") or w.THAT_MUCH in walk(effect):
        return effect
    notes = [
        step for step in context.before[-1:] if isinstance(step, e.Keep) and step.what == w.THEM
    ]
    counts = [w.number_of(w.among(Pile(note.pile), w.owned_by(w.YOU))) for note in notes]
    return rewrite(effect, lambda node: w.THAT_MUCH if node in counts else node, Ability)


@says_run(e.Choose, e.ChooseAtRandom)
def _choosing_a_player(steps: Steps, context: Context) -> Said | None:
    for players, noun in ((w.OPPONENT, "an opponent"), (w.PLAYER, "a player")):
        if steps[0] in (w.choose(players), w.choose_at_random(players)):
            context.them, context.them_were = Phrase("that player"), "chosen"
            how = " at random" * isinstance(steps[0], e.ChooseAtRandom)
            return order(f"choose {noun}{how}"), 1
    return None


@says_run(e.As)
def _drawing_up_to(steps: Steps, context: Context) -> Said | None:
    match steps[0]:
        case e.As(who, e.OneOf(options, None)) if len(options) > 2:
            most = len(options) - 1
            if options == tuple(w.draw(count) for count in (*range(1, most + 1), 0)):
                clause = told(who, f"draw up to {number(most)} cards", context)
                return clause, 1
    return None
