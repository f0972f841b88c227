"""Changes to what an object is, and who controls it (613)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Ability, Change, Static
from mtg_env.language.nodes.queries import Amount, Selector
from mtg_env.language.terms import Does, Layer, Reads


@final
@dataclass(frozen=True)
class Control(Change):
    """You control it."""

    def layer(self) -> i64:
        return Layer.CONTROL

    def does(self) -> i64:
        return Does.ALTER | Does.READ_SOURCE


@final
@dataclass(frozen=True)
class AddTypes(Change):
    types: i64 = 0
    subtypes: tuple[str, ...] = ()

    def layer(self) -> i64:
        return Layer.TYPE


@final
@dataclass(frozen=True)
class SetTypes(Change):
    """It has these card types in place of its others, and these subtypes in place of their like."""

    types: i64
    subtypes: tuple[str, ...] = ()

    def layer(self) -> i64:
        return Layer.TYPE


@final
@dataclass(frozen=True)
class LoseTypes(Change):
    """With a card type go the subtypes that belong to it (205.1a)."""

    types: i64 = 0
    subtypes: tuple[str, ...] = ()

    def layer(self) -> i64:
        return Layer.TYPE


@final
@dataclass(frozen=True)
class AllCreatureTypes(Change):
    def layer(self) -> i64:
        return Layer.TYPE


@final
@dataclass(frozen=True)
class AddChosenType(Change):
    """It has the chosen creature type, besides or, if `only`, in place of its others."""

    only: bool = False

    def layer(self) -> i64:
        return Layer.TYPE


@final
@dataclass(frozen=True)
class ProtectionFromChosen(Change):
    """It has protection from the chosen colour or, if `described`, from any chosen word."""

    described: bool = False  # by an ability of its own, and not by a bit of `Keyword`
    name: bool = False  # the word is a card's name
    hexproof: bool = False  # in place of protection

    def layer(self) -> i64:
        return Layer.ABILITY


@final
@dataclass(frozen=True)
class SetLandType(Change):
    """It has this basic land type in place of its land types and printed abilities (305.7)."""

    subtype: str  # empty for the chosen one

    def layer(self) -> i64:
        return Layer.TYPE

    def does(self) -> i64:
        return Does.ALTER | Does.CHANGE_STATICS


@final
@dataclass(frozen=True)
class SetCreatureTypes(Change):
    """It has these creature types in place of its others (205.1a)."""

    subtypes: tuple[str, ...] = ()

    def layer(self) -> i64:
        return Layer.TYPE


@final
@dataclass(frozen=True)
class SwitchStats(Change):
    """Its power and toughness are switched (613.4d)."""

    def layer(self) -> i64:
        return Layer.SWITCH_STATS


@final
@dataclass(frozen=True)
class SetColors(Change):
    colors: i64

    def layer(self) -> i64:
        return Layer.COLOR


@final
@dataclass(frozen=True)
class AddColors(Change):
    colors: i64

    def layer(self) -> i64:
        return Layer.COLOR


@final
@dataclass(frozen=True)
class ChosenColor(Change):
    """It is the chosen colour, besides or, if `only`, in place of its others."""

    only: bool = False

    def layer(self) -> i64:
        return Layer.COLOR


@final
@dataclass(frozen=True)
class Grant(Change):
    ability: Ability

    def layer(self) -> i64:
        return Layer.ABILITY

    def does(self) -> i64:
        return Does.ALTER | (Does.CHANGE_STATICS if isinstance(self.ability, Static) else 0)


@final
@dataclass(frozen=True)
class LoseKeywords(Change):
    mask: i64

    def layer(self) -> i64:
        return Layer.ABILITY


@final
@dataclass(frozen=True)
class CantHave(Change):
    """It lacks these keywords whatever gives them, so this follows the layer of abilities."""

    mask: i64

    def layer(self) -> i64:
        return Layer.DEFINE_STATS


@final
@dataclass(frozen=True)
class ActivatedAbilitiesOf(Change):
    """It has all the activated abilities of these, or only their `loyalty` abilities."""

    of: Selector
    loyalty: bool = False
    once: bool = False  # each of them can be activated only once each turn

    def reads(self) -> i64:
        return Layer.ABILITY | Reads.OTHERS | Reads.VOLATILE

    def layer(self) -> i64:
        return Layer.ABILITY

    def does(self) -> i64:
        return Does.ALTER | Does.CHANGE_STATICS  # so that the layers look for dependency


@final
@dataclass(frozen=True)
class LoseAbilities(Change):
    """It loses all abilities, or those with a `keyword`, or all `but_mana` abilities."""

    keyword: str = ""  # "landwalk" is for every kind
    but_mana: bool = False

    def layer(self) -> i64:
        return Layer.ABILITY

    def does(self) -> i64:
        return Does.ALTER | Does.CHANGE_STATICS


@final
@dataclass(frozen=True)
class SetStats(Change):
    """Base power and toughness."""

    power: Amount
    toughness: Amount

    def layer(self) -> i64:
        return Layer.SET_STATS


@final
@dataclass(frozen=True)
class SetPower(Change):
    """Base power alone."""

    power: Amount

    def layer(self) -> i64:
        return Layer.SET_STATS


@final
@dataclass(frozen=True)
class SetToughness(Change):
    """Base toughness alone."""

    toughness: Amount

    def layer(self) -> i64:
        return Layer.SET_STATS


@final
@dataclass(frozen=True)
class DoubleStats(Change):
    """For `Apply`, which gives each its own power again, and if so, its toughness (701.10b)."""

    toughness: bool = False

    def layer(self) -> i64:
        return Layer.MODIFY_STATS


@final
@dataclass(frozen=True)
class ModifyStats(Change):
    power: Amount
    toughness: Amount
    own: bool = False  # each object that it affects reads the amounts as its own text

    def layer(self) -> i64:
        return Layer.MODIFY_STATS


@final
@dataclass(frozen=True)
class Restrict(Change):
    mask: i64
