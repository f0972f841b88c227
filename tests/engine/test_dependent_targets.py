"""New targets are judged together, where one is described by another (115.7d-e)."""

from observed import answer, position, put
from playing import options, resolve_all, state_of

from mtg_env.language import words as w
from mtg_env.language.terms import Status, Zone

SCORCH = w.instant(
    "Scorch",
    "{0}",
    w.deal(1, w.target(w.PLAYER)),
    w.deal(1, w.target(w.CREATURE & w.controlled_by(w.THE_TARGET))),
)
SWAP = w.instant(
    "Swap",
    "{0}",
    w.tap(w.target(w.CREATURE)),
    w.untap(w.target(w.LAND & w.controlled_by(w.controller_of(w.THE_TARGET)))),
)
VEER = w.instant("Veer", "{0}", w.new_targets(w.target(w.SPELL)))


def veering(*placed):
    """Scorch is aimed at the second player and their Serra Angel."""
    game = position(
        put(SCORCH, 0, Zone.HAND), put(VEER, 0, Zone.HAND), put("Serra Angel", 1), *placed
    )
    answer(game, "Scorch")
    if game.decision.kind == "targets":
        game.step(1)
    answer(game, "Veer", "pass", "pass")
    return game


def test_a_later_target_fits_the_new_earlier_one():
    game = veering(put("Grizzly Bears"), put("Wind Drake"))
    game.step(1)
    assert sorted(option.split(" #")[0] for option in options(game)) == [
        "Grizzly Bears",
        "Wind Drake",
    ]


def test_a_target_stays_if_changing_it_would_leave_another_illegal():
    game = veering()
    assert game.decision.kind == "priority"
    resolve_all(game)
    assert [player.life for player in state_of(game).players] == [20, 19]


def test_one_target_is_not_changed_so_as_to_make_another_illegal():
    game = position(
        put(SWAP, 0, Zone.HAND), put("Grizzly Bears"), put("Wastes"), put("Spellskite", 1)
    )
    answer(game, "Swap", "pass", "Spellskite")
    resolve_all(game)
    tapped = [each.face.name for each in state_of(game).battlefield if each.status & Status.TAPPED]
    assert tapped == ["Grizzly Bears"]
