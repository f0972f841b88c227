"""The heuristic agent in both seats, with cards that could keep it busy."""

from observed import position, put
from playing import state_of

import mtg_agents
from mtg_env.language import words as w
from mtg_env.language.nodes.costs import FREE
from mtg_env.language.terms import Keyword, Status, Step, Zone

AGENT = mtg_agents.make("heuristic")
BEARS = "Grizzly Bears"


def actions_until(game, step):
    """The spells and abilities that each player uses."""
    used = [0, 0]
    while state_of(game).step < step:
        decision = game.decision
        answer = AGENT.act(game.view(decision.player))
        used[decision.player] += decision.options[answer].kind in ("cast", "activate")
        game.step(answer)
    return used


def test_two_free_abilities_do_not_answer_each_other_to_death():
    """Each waits to see one use resolve, and so never takes its last point of toughness."""
    strain = w.activated(FREE, w.until_end_of_turn(w.THIS, w.gets(1, -1)))
    ox = w.creature("Straining Ox", "{3}", "Ox", 3, 3, strain)
    game = position(put(ox), put(ox, 1))
    assert actions_until(game, Step.BEGIN_COMBAT) == [2, 2]
    assert [each.toughness for each in state_of(game).battlefield] == [1, 1]


def test_twins_do_not_untap_each_other():
    key = w.artifact("Clock Key", "{2}", w.activated(w.TAP, w.untap(w.target(w.OTHER))))
    game = position(put(key), put(key, status=Status.TAPPED))
    assert actions_until(game, Step.END) == [0, 0]
    game = position(put(key), put("Forest", status=Status.TAPPED))
    assert actions_until(game, Step.END) == [1, 0]


def test_any_number_of_targets_on_a_crowded_board():
    wind = w.sorcery(
        "Updraft", "{U}", w.until_end_of_turn(w.any_number_of(w.CREATURE), w.gains(w.FLYING))
    )
    crowd = [put(BEARS, seat) for seat in (0, 1) for _ in range(25)]
    game = position(put("Island"), put(wind, 0, Zone.HAND), *crowd)
    assert actions_until(game, Step.BEGIN_COMBAT) == [1, 0]
    fliers = [each for each in state_of(game).battlefield if each.keywords & Keyword.FLYING]
    assert [each.controller for each in fliers] == [0] * 25


def test_a_count_is_made_again_for_each_player():
    toll = w.as_player(w.PLAYER, w.lose_life(w.number_of(w.CREATURE & w.YOURS)))
    spell = put(w.sorcery("Head Tax", "{B}", toll), 0, Zone.HAND)
    for mine, theirs, casts in ((1, 12, 1), (12, 1, 0)):
        crowd = [put(BEARS)] * mine + [put(BEARS, 1)] * theirs
        game = position(put("Swamp"), spell, *crowd)
        assert actions_until(game, Step.BEGIN_COMBAT) == [casts, 0]


def test_a_count_is_made_again_for_each_target():
    toll = w.lose_life(w.number_of(w.CREATURE & w.controlled_by(w.THE_TARGET)), w.target(w.PLAYER))
    spell = put(w.sorcery("Poll Tax", "{B}", toll), 0, Zone.HAND)
    game = position(put("Swamp"), spell, *[put(BEARS, 1)] * 12)
    actions_until(game, Step.BEGIN_COMBAT)
    assert [player.life for player in state_of(game).players] == [20, 8]
