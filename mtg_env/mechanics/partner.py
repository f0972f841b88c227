"""The partner abilities (702.124), and other words on who may be a commander or in a deck."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, plain
from mtg_env.language.grammar.parser import means, rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.deck_building import (
    CHOOSE_A_BACKGROUND,
    DOCTORS_COMPANION,
    CanBeCommander,
    DeckLimit,
    Partner,
)
from mtg_env.language.terms import ANY_NUMBER
from mtg_env.language.vocabulary.expansions import stands_for

plain("partner", Partner("partner"))
plain("choose a Background", Partner(CHOOSE_A_BACKGROUND))
plain("Doctor's companion", Partner(DOCTORS_COMPANION))
for _group in ("Character select", "Father & son", "Friends forever", "Survivors"):
    plain(f"partner—{_group}", Partner(f"partner—{_group}"))
means("keyword", {"friends forever": (Partner("partner—Friends forever"),)})
means("ability", {"~ can be your commander": (CanBeCommander(),)})


def _partner_with(name: str) -> Abilities:
    find = w.may(w.search(w.named(name), w.to_hand(w.THEM), reveal=True))
    return Partner("partner with", name), w.when(w.ENTERS, w.as_player(w.target(w.PLAYER), find))


@rule("ability", "partner with <name>")
def _partner_named(s: Scope, name: str) -> Abilities:
    """No name has a bracket, so what follows one is more text."""
    expect("(" not in name)
    return _partner_with(name)


stands_for("partner with {name}", _partner_with)


@rule("ability", "a deck can have (any number of|up to <integer>) cards named ~")
def _deck_limit(s: Scope, integer: int | None) -> Abilities:
    return (DeckLimit(ANY_NUMBER if integer is None else integer),)
