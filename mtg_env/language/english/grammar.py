"""Numbers, plurals, articles, lists and the agreement of verbs."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Final

from mtg_env.language.terms import ANY_NUMBER

_NUMBERS: Final = """
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty
""".split()
_ORDINALS: Final = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()
)
ROMAN: Final = "I II III IV V VI VII VIII IX".split()
_PLURALS: Final = {
    "Cyclops": "Cyclopes",
    "Fungus": "Fungi",
    "Hero": "Heroes",
    "Homunculus": "Homunculi",
    "Locus": "Loci",
    "Mouse": "Mice",
    "Ox": "Oxen",
    "Pegasus": "Pegasi",
}
_OWN_PLURALS: Final = frozenset(
    """
    Aetherborn Aurochs Djinn Eldrazi Elk Equipment Fish Jellyfish Kavu Kithkin Kor Merfolk Moonfolk
    Myr Nephilim Plains Samurai Sheep Spacecraft Spawn Starfish Treefolk Vedalken Zubera
    """.split()
)
_THIRD_PERSON: Final = {
    "are": "is",
    "aren't": "isn't",
    "do": "does",
    "don't": "doesn't",
    "have": "has",
    "haven't": "hasn't",
    "were": "was",
    "weren't": "wasn't",
}
_MODALS: Final = frozenset(("can", "can't", "could", "didn't", "may", "must", "would"))
_POSSESSIVES: Final = {"you": "your", "it": "its", "them": "their"}


@dataclass(frozen=True)
class Phrase:
    """A noun phrase. `plural` is whether its verbs take the plural form, as those of "you" do."""

    text: str
    plural: bool = False
    cards: bool = field(default=False, compare=False)  # it names cards, and not permanents

    def __str__(self) -> str:
        return self.text

    @property
    def subject(self) -> str:
        return "they" if self.text == "them" else self.text

    @property
    def possessive(self) -> str:
        return _POSSESSIVES.get(self.text) or self.text + (
            "'" if self.plural and self.text[-1] == "s" else "'s"
        )

    @property
    def pronoun(self) -> "Phrase":
        if self.text == "you":
            return self
        return replace(THEM if self.plural else IT, cards=self.cards)

    def agree(self, predicate: str) -> str:
        """The predicate, given in the plural, with its first word fitted to this subject."""
        verb, space, rest = predicate.partition(" ")
        if self.plural or verb in _MODALS:
            return predicate
        return (_THIRD_PERSON.get(verb) or plural(verb)) + space + rest

    def does(self, predicate: str) -> str:
        return f"{self.subject} {self.agree(predicate)}"


YOU: Final = Phrase("you", plural=True)
IT: Final = Phrase("it")
THEM: Final = Phrase("them", plural=True)


def number(value: int) -> str:
    return _NUMBERS[value] if 0 <= value < len(_NUMBERS) else str(value)


def ordinal(index: int) -> str:
    """The word for a place that is counted from 0."""
    return _ORDINALS[index] if index < len(_ORDINALS) else f"#{index + 1}"


def roman(value: int) -> str:
    return ROMAN[value - 1]


def between(low: int, high: int) -> str:
    if low == high:
        return number(low)
    if low == 0 and high >= ANY_NUMBER:
        return "any number of"
    if low == 0:
        return f"up to {number(high)}"
    if high >= ANY_NUMBER:
        return f"{number(low)} or more"
    return f"{number(low)} {'or' if high == low + 1 else 'to'} {number(high)}"


def plural(noun: str) -> str:
    """Changes the last word."""
    before, space, word = noun.rpartition(" ")
    if word in _OWN_PLURALS:
        return noun
    if word in _PLURALS:
        return before + space + _PLURALS[word]
    if word.endswith("f") and word[0].isupper():
        return noun[:-1] + "ves"
    if word.endswith(("s", "x", "ch", "sh")):
        return noun + "es"
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + "s"


def with_article(noun: str) -> str:
    vowel = noun.lower().startswith((*"aeiou8", "hour", "11/", "18/", "x/", "n/", "m/"))
    return ("an " if vowel and not noun.startswith(("Uni", "unit")) else "a ") + noun


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    *before, last = items
    if len(before) < 2:
        return f" {conjunction} ".join((*before, last))
    return ", ".join((*before, f"{conjunction} {last}"))


def spaced(*words: str) -> str:
    """Those that are not empty, with spaces between them."""
    return " ".join(word for word in words if word)


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    """A quotation that does not end it loses its own full stop."""
    text = re.sub(r"""\.('?")([.,])""", r"\2\1", text)
    text = re.sub(r"""\.('?")(?= [a-z])""", r"\1", text)
    return capitalized(text) + ("" if text.endswith((".", '."', ".'\"")) else ".")
