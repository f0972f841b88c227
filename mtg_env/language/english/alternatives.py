"""A choice among instructions, which is made as they are followed."""

from mtg_env.language.english.clauses import Clause, by
from mtg_env.language.english.context import Context
from mtg_env.language.english.effects import clause_of
from mtg_env.language.english.grammar import capitalized, listed, spaced
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import select
from mtg_env.language.english.reading_order import in_reading_order, targets_in
from mtg_env.language.nodes.abilities import Ability, Effect
from mtg_env.language.nodes.base import Node, rewrite
from mtg_env.language.nodes.effects import OneOf
from mtg_env.language.nodes.queries import Targeted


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
    choices = [clause_of(each, context) for each in _aimed_alike(effect.effects)]
    text = _either([each.text for each in choices])
    if not all(each.action and each.doer == choices[0].doer for each in choices):
        return Clause(text)
    return Clause(text, _either([each.action for each in choices]), choices[0].doer)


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
