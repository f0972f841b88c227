"""Every game ends, and says why."""

from observed import answer, position, put
from playing import options, pass_until, permanent, resolve_all, state_of

from mtg_env import Game
from mtg_env.language.terms import Step, Zone
from mtg_env.language.words import (
    CREATURE,
    ENTERS,
    PAY_ANY_ENERGY,
    PLUS_ONE,
    SERVO,
    THEM,
    THIS,
    YOU,
    activated,
    add_counters,
    artifact,
    create,
    creature,
    enters,
    exile,
    gain_life,
    gains_life,
    gets_counters,
    mana,
    may,
    power_of,
    sacrificing,
    sorcery,
    subtype,
    to_battlefield,
    when,
)
from mtg_env.state.limits import MAX_ROUNDS


def cast(card):
    game = position(put(card, 0, Zone.HAND))
    answer(game, "cast")
    return game


def pass_to_the_end(game):
    pass_until(game, lambda _: game.is_over)


def test_a_mandatory_loop_is_a_draw():
    game = cast(artifact("Loop", "{0}", when(ENTERS, exile(THIS), to_battlefield(THEM))))
    pass_to_the_end(game)
    assert (game.winners, game.truncated) == ((), None)


def test_a_loop_that_never_repeats_a_position_is_truncated():
    again = when(ENTERS, gain_life(1), exile(THIS), to_battlefield(THEM))
    game = cast(artifact("Loop", "{0}", again))
    pass_to_the_end(game)
    assert game.winners == ()
    assert game.truncated == (
        "more than 5000 things resolved in one step, after an action by player_0"
    )


def test_an_optional_loop_is_stopped_and_the_game_goes_on():
    game = cast(artifact("Loop", "{0}", when(ENTERS, may(exile(THIS), to_battlefield(THEM)))))
    said_yes = 0
    resolve_all(game)
    while game.decision.kind == "may":
        answer(game, "yes")
        said_yes += 1
        resolve_all(game)
    assert said_yes == 4 + 199  # four are not yet a loop, and casting it was the first action
    assert not game.is_over


def say_yes_to_everything(game):
    while state_of(game).stack or game.decision.kind != "priority":
        game.step(1 if game.decision.kind == "may" else 0)


ATTENDANT = artifact("Attendant", "{0}", when(enters(CREATURE), may(gain_life(1))))


def test_answers_to_triggers_are_not_actions():
    swarm = put(sorcery("Swarm", "{0}", create(SERVO, 256)), 0, Zone.HAND)
    game = position(swarm, put(ATTENDANT), put("Forest", 0, Zone.HAND))
    answer(game, "cast")
    say_yes_to_everything(game)
    assert state_of(game).players[0].life == 20 + 256
    assert options(game) == ["pass", "play Forest"]


def test_nor_are_answers_to_the_triggers_that_those_answers_cause():
    swarm = artifact("Hive", "{0}", when(ENTERS, may(create(SERVO, 210))))
    grows = artifact("Idol", "{0}", when(gains_life(YOU), may(add_counters(THIS, "charge"))))
    game = position(put(swarm, 0, Zone.HAND), put(ATTENDANT), put(grows))
    answer(game, "cast")
    say_yes_to_everything(game)
    assert permanent(game, "Idol").count("charge") == 210


def test_the_last_of_200_actions_still_has_its_triggers_answered():
    toy = artifact("Toy", "{0}", activated(mana("{0}"), create(SERVO, 1)))
    game = position(put(toy), put(ATTENDANT))
    assert loop_through(game, "yes", "activate") == 400
    assert state_of(game).players[0].life == 220


def test_after_200_actions_a_player_may_only_pass_until_the_next_step():
    game = position(put(artifact("Toy", "{0}", activated(mana("{0}"), gain_life(1)))))
    for _ in range(200):
        answer(game, "activate")
    assert options(game) == ["pass"]
    pass_until(game, lambda _: state_of(game).step == Step.BEGIN_COMBAT)
    assert len(options(game)) == 2
    assert state_of(game).players[0].life == 220


def test_a_number_never_overflows():
    doubling = when(
        (ENTERS, gets_counters(THIS, PLUS_ONE)), add_counters(THIS, PLUS_ONE, power_of(THIS))
    )
    game = cast(creature("Doubler", "{0}", "Ooze", 1, 1, doubling))
    pass_to_the_end(game)
    assert "a number went past 1000000000" in game.truncated
    assert game.observe(0)["objects"].max() == 32767


def test_too_many_tokens():
    game = cast(sorcery("Swarm", "{0}", create(SERVO, 2001)))
    pass_to_the_end(game)
    assert "more than 2000 permanents" in game.truncated


def swarm_past(watchers, tokens):
    watcher = artifact("Watcher", "{0}", when(enters(CREATURE), gain_life(1)))
    swarm = put(sorcery("Swarm", "{0}", create(SERVO, tokens)), 0, Zone.HAND)
    game = position(swarm, *[put(watcher)] * watchers)
    answer(game, "cast")
    return game


def test_too_many_triggers():
    game = swarm_past(201, 100)
    pass_to_the_end(game)
    assert "more than 20000 spells and abilities" in game.truncated


def test_triggers_that_only_wait_their_turn_are_no_rounds_of_a_loop():
    game = swarm_past(3, 20)
    state_of(game).rounds = MAX_ROUNDS - 2  # one for the spell, and one for its 60 triggers
    say_yes_to_everything(game)
    assert (game.truncated, state_of(game).players[0].life) == (None, 80)


def test_the_turn_limit_blames_nobody():
    game = Game(["zombie-amplify", "zombie-amplify"], seed=0, max_turns=3)
    while not game.is_over:
        game.step(0)
    assert (game.turn, game.winners) == (3, ())
    assert game.truncated == "the game reached its limit of 3 turns"


def test_any_of_a_million_numbers_can_be_chosen_in_a_few_picks():
    spell = put(sorcery("Spend", "{0}", PAY_ANY_ENERGY), 0, Zone.HAND)
    game = position(spell, counters=((("energy", 1_000_000),), ()))
    answer(game, "cast")
    resolve_all(game)
    before = game.decisions_made
    while game.decision.kind == "pay_energy":
        game.step(sum(each.number <= 765_432 for each in game.decision.options) - 1)
    assert state_of(game).players[0].avatar.count("energy") == 1_000_000 - 765_432
    assert game.decisions_made - before <= 4


def loop_through(game, *texts):
    """Takes the first of these options whenever one is offered, and otherwise passes."""
    taken = 0
    while not game.is_over and state_of(game).step == Step.MAIN1:
        offered = options(game)
        wanted = [index for text in texts for index, each in enumerate(offered) if text in each]
        taken += bool(wanted)
        game.step(wanted[0] if wanted else 0)
    return taken


def test_two_wispweaver_angels_stop_at_the_limit_on_actions():
    angel = "Wispweaver Angel"
    game = position(put(angel, 0, Zone.HAND), put(angel), *[put("Plains")] * 6)
    assert loop_through(game, "cast", "yes") == 4 + 200
    assert not game.is_over


def test_equipping_for_nothing_stops_at_the_limit_on_actions():
    game = position(put("Puresteel Paladin"), *[put("Torch Gauntlet")] * 3)
    assert loop_through(game, "activate") == 200
    assert not game.is_over


def test_persist_with_melira_gains_life_only_up_to_the_limit_on_actions():
    outlet = artifact("Altar", "{0}", activated(sacrificing(subtype("Ouphe")), gain_life(1)))
    game = position(put("Melira, Sylvok Outcast"), put("Kitchen Finks"), put(outlet))
    assert loop_through(game, "activate") == 200
    assert state_of(game).players[0].life == 20 + 200 * (1 + 2)
