"""A whole card: its facts, each of its paragraphs, and what its abilities need of each other."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import reduce
from typing import Any, Final

from mtg_env.errors import InputError
from mtg_env.language import words as w
from mtg_env.language.grammar.keywords import cast_as
from mtg_env.language.grammar.parser import Parser
from mtg_env.language.grammar.refusals import (
    MisreadingError,
    RefusalError,
    UnsupportedError,
    pattern,
)
from mtg_env.language.grammar.scope import Scope, Source
from mtg_env.language.grammar.text import Paragraph, Token, paragraphs, tokens, without_keyword
from mtg_env.language.nodes.abilities import (
    Ability,
    AdditionalCost,
    AlternativeCost,
    Card,
    SpellAbility,
)
from mtg_env.language.nodes.base import Node, rewrite
from mtg_env.language.nodes.costs import NO_MANA
from mtg_env.language.nodes.effects import Meld
from mtg_env.language.terms import Layout, Type
from mtg_env.language.validation import check
from mtg_env.oracle.facts import blank_card, implied_abilities
from mtg_env.oracle.fitting import fitted
from mtg_env.oracle.printed import Printed
from mtg_env.oracle.rules.paying.costs import note_payment

MAX_TEXT: Final = 3000  # characters


_Reading = tuple[Paragraph, tuple[Ability, ...]]
_Face = Callable[[Printed], Card]


def build(printed: Printed) -> Card:
    read: list[_Reading] = []
    join = _LAYOUTS.get(printed.layout) if len(printed.faces) == 2 else None

    def face(one: Printed) -> Card:
        if "[" in one.text and re.search(r"^Cleave \{", one.text, re.MULTILINE):
            return _cleaving(face, one)
        card = blank_card(one)
        own = list(_readings(one, card))
        read.extend(own)
        abilities = (*implied_abilities(one, card), *(a for _, some in own for a in some))
        return fitted(replace(card, abilities=abilities), one)

    try:
        faces = [replace(each, layout="normal") for each in printed.faces]
        card = join(face, *faces) if join else face(printed)
        if printed.layout == "meld":
            card = replace(card, layout=Layout.MELD)
        if printed.melds_into is not None:
            card = _melding(card, face(replace(printed.melds_into, layout="back")))
        check(card)
    except UnsupportedError as error:
        raise UnsupportedError(printed.name, error.clause, error.why, error.group) from None
    except (RefusalError, ValueError) as error:  # validation raises a kind of ValueError
        why = str(error).removeprefix(f"{printed.name}: ")
        blamed = [line.quote() for line, some in read if _fault_in(some) == why]
        clause = next(iter(blamed), printed.text or printed.layout)
        raise UnsupportedError(printed.name, clause, why, why) from None
    return card


def _cleaving(face: _Face, printed: Printed) -> Card:
    """702.148a"""
    whole = face(replace(printed, text=re.sub(r"[][]", "", printed.text)))
    cut = face(replace(printed, text=re.sub(r" ?\[[^]]*\]", "", printed.text)))
    abilities = tuple(each for each in cut.abilities if not isinstance(each, AlternativeCost))
    return cast_as(whole, "cleave", replace(cut, abilities=abilities))


def _melding(card: Card, result: Card) -> Card:
    def filled(node: Node) -> Node:
        is_meant = isinstance(node, Meld) and node.into.name == result.name
        return replace(node, into=result) if isinstance(node, Meld) and is_meant else node

    return rewrite(card, filled)


def _split(face: _Face, left: Printed, right: Printed) -> Card:
    """Some files give each half the colours of both."""
    if "Room" in left.subtypes:
        return w.room(*(face(replace(each, colors=None, layout="door")) for each in (left, right)))
    texts = without_keyword(left.text, "Fuse"), without_keyword(right.text, "Fuse")
    late = without_keyword(re.sub(r"\)(?=[A-Z])", ")\n", texts[1]), "Aftermath")
    halves = replace(left, text=texts[0], colors=None), replace(right, text=late, colors=None)
    fuse = texts != (left.text, right.text)
    return w.split(
        *map(face, halves), fuse=fuse, aftermath="Aftermath" in texts[1] and "Aftermath" not in late
    )


def _transforming(face: _Face, front: Printed, back: Printed) -> Card:
    return w.double_faced(face(front), face(replace(back, layout="back")))


def _flipping(face: _Face, top: Printed, bottom: Printed) -> Card:
    """Some files repeat the card's cost and colours for its bottom half."""
    plain = replace(bottom, mana_cost="", colors=None, color_indicator="")
    return w.with_face(face(top), Layout.FLIP, face(plain))


def _modal(face: _Face, front: Printed, back: Printed) -> Card:
    return w.double_faced(face(front), face(back), modal=True)


def _adventurer(face: _Face, *parts: Printed) -> Card:
    return w.adventurer(*(face(replace(each, colors=None)) for each in parts))


def _preparing(face: _Face, *parts: Printed) -> Card:
    permanent, spell = (face(replace(each, colors=None)) for each in parts)
    return w.with_face(permanent, Layout.PREPARE, spell)


_LAYOUTS: Final[dict[str, Callable[..., Card]]] = {
    "split": _split,
    "aftermath": _split,
    "transform": _transforming,
    "battle": _transforming,
    "flip": _flipping,
    "modal_dfc": _modal,
    "adventure": _adventurer,
    "omen": _adventurer,
    "prepare": _preparing,
}


def _fault_in(abilities: tuple[Ability, ...]) -> str:
    """What validation says of a card that has only these."""
    is_spell = any(isinstance(each, SpellAbility) for each in abilities)
    types = Type.SORCERY if is_spell else Type.ARTIFACT
    try:
        check(Card("", NO_MANA, types, abilities=abilities))
    except InputError as error:
        return str(error).removeprefix(": ")
    return ""


def _readings(printed: Printed, card: Card) -> Iterator[_Reading]:
    """The abilities of each paragraph. A spell's instructions are read together."""
    if len(printed.text) > MAX_TEXT:
        why = f"more than {MAX_TEXT} characters"
        raise UnsupportedError(card.name, printed.text, why, why)
    source = Source(card.name, card.types, card.subtypes)
    scope = Scope(source, has_x=bool(card.cost.xs))
    lines = paragraphs(printed.text, card.name, bool(card.types & Type.LEGENDARY))
    parsed = [_Parsed(line) for line in lines]
    script = [each for each in parsed if source.is_spell and each.is_instruction()]
    for each in parsed:
        if each not in script:
            abilities = each.read("ability", scope)
            _note_costs(scope, abilities)
            yield each.paragraph, abilities
        elif each is script[0]:
            whole = reduce(Paragraph.then, (part.paragraph for part in script))
            joined = each if len(script) == 1 else _Parsed(whole)
            yield whole, (SpellAbility(joined.read("script", scope)),)


def _note_costs(scope: Scope, abilities: tuple[Ability, ...]) -> None:
    """A spell's instructions can refer to its additional cost, and any text to it as an Aura."""
    for ability in abilities:
        if isinstance(ability, AlternativeCost) and ability.while_attached:
            scope.source = replace(scope.source, subtypes=(*scope.source.subtypes, "Aura"))
        if isinstance(ability, AdditionalCost) and not ability.keyword and scope.source.is_spell:
            note_payment(scope, ability.cost)


class _Parsed:
    def __init__(self, paragraph: Paragraph) -> None:
        self.paragraph = paragraph
        self.tokens: tuple[Token, ...] = tokens(paragraph.text)
        self.parser = Parser(self.tokens)

    def is_instruction(self) -> bool:
        try:
            is_script = bool(self.tokens and self.parser.parses("script"))
            return is_script and not self.parser.parses("way_to_cast")
        except RefusalError:
            return False

    def read(self, category: str, scope: Scope) -> Any:
        """Its one meaning. With none, or with more than one, it is refused."""
        meanings: list[object] = []
        refusals: list[RefusalError] = []
        try:
            phrases = self.parser.parses(category) if self.tokens else []
        except RefusalError as refusal:
            raise self._refusal(refusal) from None
        for phrase in phrases:
            try:
                meaning = phrase.read(scope.copy())
            except RefusalError as refusal:
                refusals.append(refusal)
            except ValueError as error:  # from the card language
                refusals.append(RefusalError(str(error)))
            else:
                meanings += [] if meaning in meanings else [meaning]
        if len(meanings) == 1:
            return meanings[0]
        if meanings:
            raise self._refusal(RefusalError("could mean two things"))
        if refusals:
            raise self._refusal(min(refusals, key=lambda each: isinstance(each, MisreadingError)))
        raise self._refusal(MisreadingError(), min(self.parser.furthest, len(self.tokens) - 1))

    def _refusal(self, refusal: RefusalError, place: int | None = None) -> UnsupportedError:
        name, whole = self.paragraph.name, (0, len(self.tokens) - 1)
        first, last = (place, place) if place is not None else refusal.span or whole
        clause = self.paragraph.quote(
            *(self.tokens[each].start for each in (first, last) if each >= 0)
        )
        if not isinstance(refusal, MisreadingError):
            return UnsupportedError(name, clause, str(refusal), str(refusal))
        words = [token.word for token in self.tokens[max(0, first - 1) : first + 3]]
        return UnsupportedError(name, clause, group=pattern(" ".join(words)))
