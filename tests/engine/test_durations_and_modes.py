"""When effects end, and which modes are open, in cases that no built-in card reaches."""

from observed import answer, position, put
from playing import every_outcome, permanent, resolve_all, state_of

from mtg_env.language.terms import Status, Step, Zone
from mtg_env.oracle import Printed, compile_card


def card(name, kind, text, cost="{0}"):
    stats = {"power": "1", "toughness": "1"} if kind == "Creature" else {}
    return compile_card(Printed(name, cost, types=(kind,), text=text, **stats))


def in_hand(*printed):
    return put(card(*printed), 0, Zone.HAND)


def go_to(game, turn, step):
    """Declines everything on the way. A position begins in turn 2."""
    while (game.turn, state_of(game).step) < (turn, step):
        game.step(0)


def test_an_effect_ends_with_a_combat_in_which_nothing_attacked():
    """511.2"""
    spell = in_hand("Surge", "Instant", "Target creature gets +2/+2 until end of combat.")
    game = position(spell, put("Grizzly Bears"), step=Step.BEGIN_COMBAT)
    answer(game, "cast")
    go_to(game, 2, Step.END_COMBAT)
    assert permanent(game, "Grizzly Bears").power == 4
    go_to(game, 2, Step.MAIN2)
    assert permanent(game, "Grizzly Bears").power == 2


def test_creatures_that_stay_tapped_each_miss_one_untap_step_though_one_changes_sides():
    text = "Tap two target creatures. They don't untap during their controller's next untap step."
    game = position(
        in_hand("Chill", "Instant", text),
        in_hand("Steal", "Instant", "Gain control of target creature with flying."),
        put("Grizzly Bears", 1),
        put("Wind Drake", 1),
    )
    for spell in ("Chill", "Steal"):
        answer(game, f"cast {spell}")
        resolve_all(game)
    tapped = []
    for turn in (3, 4, 5, 6):
        go_to(game, turn, Step.UPKEEP)
        tapped.append([bool(each.status & Status.TAPPED) for each in state_of(game).battlefield])
    assert tapped == [[True, True], [True, True], [False, True], [False, False]]


def casting_with_x(first, second, *others):
    spell = in_hand("Choice", "Sorcery", f"Choose one —\n• {first}\n• {second}", "{X}")
    game = position(spell, *[put("Forest")] * 3, *others)
    answer(game, "cast")
    aims = [
        (
            each.stack[0].script().modes.index(each.stack[0].choices.modes[0].mode),
            each.stack[0].choices.x,
        )
        for each in map(state_of, every_outcome(game, {"modes", "x", "targets"}))
    ]
    return set(aims)


def test_a_mode_is_open_if_some_x_gives_it_a_target():
    """601.2b"""
    destroy = "Destroy target creature with mana value X or less."
    chosen = casting_with_x("You gain X life.", destroy, put("Grizzly Bears", 1))
    assert chosen == {(0, 0), (0, 1), (0, 2), (0, 3), (1, 2), (1, 3)}


def test_x_is_limited_by_the_targets_of_the_mode_that_was_chosen():
    chosen = casting_with_x("You gain X life.", "Tap X target creatures.", put("Grizzly Bears", 1))
    assert chosen == {(0, 0), (0, 1), (0, 2), (0, 3), (1, 0), (1, 1)}


def test_a_fused_spell_asks_for_no_modes():
    halves = [
        Printed(name, "{0}", types=("Instant",), text=f"You gain {life} life.\nFuse")
        for name, life in (("Up", 1), ("Down", 2))
    ]
    split = compile_card(Printed("Up // Down", layout="split", faces=tuple(halves)))
    game = position(put(split, 0, Zone.HAND))
    answer(game, "Fuse")
    assert game.decision.kind == "priority"
    resolve_all(game)
    assert state_of(game).players[0].life == 23


def test_echo_is_due_once_for_a_creature_that_comes_back_in_your_untap_step():
    """702.30a"""
    text = "{T}: Gain control of target creature for as long as Lasso remains tapped."
    game = position(
        put(card("Lasso", "Artifact", text), 1),
        put("Seedborn Muse", 1),
        put(card("Stray", "Creature", "Echo {0}")),
        active=1,
    )
    answer(game, "activate", "Stray")
    resolve_all(game)
    assert permanent(game, "Stray").controller == 1
    due = []
    for turn in (3, 5):
        go_to(game, turn, Step.UPKEEP)
        assert permanent(game, "Stray").controller == 0
        due.append(len(state_of(game).stack))
        resolve_all(game)
        if game.decision.kind == "may_pay":
            answer(game, "yes")
    assert due == [1, 0]
