"""Kaladesh: lands."""

from mtg_env.language.words import (
    ANY_ONE_COLOR,
    ARTIFACT,
    ENTERS,
    ENTERS_TAPPED,
    IN_YOUR_GRAVEYARD,
    LAND,
    OTHER,
    SACRIFICE_THIS,
    TAP,
    THEM,
    THIS,
    YOUR_UPKEEP,
    YOURS,
    activated,
    at,
    at_least,
    at_most,
    choose,
    energy,
    enters_tapped_unless,
    gain_life,
    get_energy,
    land,
    legendary,
    mana,
    mill,
    number_of,
    search,
    static,
    taps_for,
    to_hand,
    to_top,
    when,
)

_AMONG_FIRST_THREE_LANDS = static(
    THIS, enters_tapped_unless(at_most(2, number_of(OTHER & LAND & YOURS)))
)
_METALCRAFT = at_least(3, number_of(ARTIFACT & YOURS))

CARDS = (
    land(
        "Aether Hub",
        when(ENTERS, get_energy(1)),
        taps_for("C"),
        taps_for(ANY_ONE_COLOR, cost=TAP + energy(1)),
    ),
    land("Blooming Marsh", _AMONG_FIRST_THREE_LANDS, taps_for("BG")),
    land("Botanical Sanctum", _AMONG_FIRST_THREE_LANDS, taps_for("GU")),
    land("Concealed Courtyard", _AMONG_FIRST_THREE_LANDS, taps_for("WB")),
    land("Inspiring Vantage", _AMONG_FIRST_THREE_LANDS, taps_for("RW")),
    legendary(land(
        "Inventors' Fair",
        at(YOUR_UPKEEP, gain_life(1), only_if=_METALCRAFT),
        taps_for("C"),
        activated(
            mana("{4}") + TAP + SACRIFICE_THIS,
            search(ARTIFACT, to_hand(THEM), reveal=True),
            only_if=_METALCRAFT,
        ),
    )),
    land(
        "Sequestered Stash",
        taps_for("C"),
        activated(
            mana("{4}") + TAP + SACRIFICE_THIS,
            mill(5),
            choose(ARTIFACT & IN_YOUR_GRAVEYARD, optional=True),
            to_top(THEM),
        ),
    ),
    land("Spirebluff Canal", _AMONG_FIRST_THREE_LANDS, taps_for("UR")),
    land("Stone Quarry", static(THIS, ENTERS_TAPPED), taps_for("RW")),
    land("Woodland Stream", static(THIS, ENTERS_TAPPED), taps_for("GU")),
)  # fmt: skip
