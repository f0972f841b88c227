"""A choice among instructions, which is made as they are followed."""

from mtg_env.language.english.clauses import Clause, by, order
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import capitalized, listed, spaced
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import kind, select
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.structure.effects import clause_of
from mtg_env.language.english.structure.joints import followed_by
from mtg_env.language.english.structure.reading_order import in_reading_order, targets_in
from mtg_env.language.nodes.abilities import Ability, Effect
from mtg_env.language.nodes.base import Node, rewrite, walk
from mtg_env.language.nodes.effects import As, OneOf
from mtg_env.language.nodes.queries import Either, IsChosen, Targeted
from mtg_env.language.terms import Naming


@prints(OneOf)
def _one_of(effect: OneOf, context: Context) -> Clause:
    if effect.who is not None:
        chooser, *effects = in_reading_order(effect.who, *effect.effects)
        who = select(chooser, context)
        choices = [clause_of(each, context) for each in effects]
        options = ", or ".join(
            f"you {it.text}" if it.text == it.action else it.text for it in choices
        )
        return by(who, f"face a villainous choice — {capitalized(options)}")
    if len({type(each) for each in effect.effects}) == len(effect.effects) == 2:
        apart = [clause_of(each, context.copy()) for each in effect.effects]
        if all(each.text == each.action and "," not in each.text for each in apart):
            return order(", or ".join(each.text for each in apart))
    choices = [clause_of(each, context) for each in _aimed_alike(effect.effects)]
    text = _either([each.text for each in choices])
    if not all(each.action and each.doer == choices[0].doer for each in choices):
        return Clause(text)
    return Clause(text, _either([each.action for each in choices]), choices[0].doer)


@says_run(As)
def _choosing_a_kind(steps: Steps, context: Context) -> Said | None:
    """Among kinds of permanent that are more than card types."""
    match steps:
        case (As(who, OneOf(options, None)),):
            kinds = [
                node.filters[0]
                for node in walk(options)
                if _is_a_kind(node) and isinstance(node, Either)
            ]
            shapes = {
                rewrite(each, lambda n: IsChosen() if _is_a_kind(n) else n) for each in options
            }
            if len(kinds) == len(options) and len(shapes) == 1:
                words = listed((kind(each, context) for each in kinds), "or")
                choosing = select(who, context).does(f"choose {words}")
                context.chosen = Naming.CARD_TYPE
                return Clause(followed_by(choosing, clause_of(shapes.pop(), context).text)), 1
    return None


def _is_a_kind(node: Node) -> bool:
    return isinstance(node, Either) and len(node.filters) == 1


def _aimed_alike(choices: tuple[Effect, ...]) -> list[Effect]:
    """Each names in full the targets that the first does, so that they are said once."""
    targets: dict[Node, Node] = {Targeted(each.slot): each for each in targets_in(choices[0])}
    return [rewrite(each, lambda node: targets.get(node, node), Ability) for each in choices]


def _either(texts: list[str]) -> str:
    """Says only once the words that all the choices begin and end with."""
    words = [text.split(" ") for text in texts]
    room = min(map(len, words)) - 1
    start = _shared(words, room)
    start -= start > 1 and words[0][start - 1] in ("a", "an")
    end = _shared([each[::-1] for each in words], room - start)
    middles = [" ".join(each[start : len(each) - end]) for each in words]
    before, after = words[0][:start], words[0][len(words[0]) - end :]
    if any(", " in each for each in middles):
        return f"either {' or '.join(f'[{text}]' for text in texts)}"
    if start == 0:
        return f"either {listed(texts, 'or')}"
    return spaced(*before, "your choice of", listed(middles, "or"), *after)


def _shared(texts: list[list[str]], most: int) -> int:
    """How many words all the texts start with, up to `most`."""
    return next((at for at in range(most) if len({words[at] for words in texts}) > 1), most)
