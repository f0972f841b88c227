"""Lets a mechanic name a condition, an amount or some objects that it spells out in nodes."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, Final

from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import Phrase
from mtg_env.language.english.precedence import insert
from mtg_env.language.nodes.base import Node, walk

Namer = Callable[[Any, Context], Phrase | None]

_NAMERS: Final[defaultdict[type[Node], list[Namer]]] = defaultdict(list)


def names(kind: type[Node]) -> Callable[[Namer], Namer]:
    """The function gives the words for a node of this class, or None."""

    def add(namer: Namer) -> Namer:
        insert(_NAMERS[kind], namer)
        return namer

    return add


def is_called(node: Node, words: str, *, plural: bool = False) -> None:
    """In the words, `{this}` is the source."""

    @names(type(node))
    def name(given: Node, context: Context) -> Phrase | None:
        return Phrase(words.format(this=context.this), plural) if given == node else None


def note_names(tree: Node, context: Context) -> None:
    for node in walk(tree):
        for namer in _NAMERS.get(type(node), ()):
            if name := namer(node, context):
                context.names[node] = name
