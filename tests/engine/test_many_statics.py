"""Dependency among the static abilities of many alike permanents (613.8)."""

import pytest
from observed import position, put
from playing import state_of

from mtg_env import is_compiled
from mtg_env.engine.layers import layer_pass
from mtg_env.language.terms import Type
from mtg_env.oracle import Printed, compile_card


def vehicle(name, condition):
    text = f"As long as you control {condition}, this Vehicle is an artifact creature."
    stats = {"power": "1", "toughness": "1"}
    return compile_card(Printed(name, "{0}", (), ("Artifact",), ("Vehicle",), text, **stats))


FOLLOWER = vehicle("Follower", "a creature")
LEADER = vehicle("Leader", "an artifact")


@pytest.mark.parametrize(("last", "creatures"), [(LEADER, 13), (FOLLOWER, 0)])
def test_each_of_many_waits_for_the_later_effect_that_it_depends_on(last, creatures):
    state = state_of(position(*[put(FOLLOWER) for _ in range(12)], put(last)))
    assert sum(bool(each.types & Type.CREATURE) for each in state.battlefield) == creatures


@pytest.mark.skipif(is_compiled(), reason="calls in compiled code cannot be counted")
def test_each_effect_is_tried_against_one_of_its_twins(monkeypatch):
    state = state_of(position(*[put(LEADER) for _ in range(100)]))
    trials, depends = [], layer_pass._depends
    monkeypatch.setattr(layer_pass, "_depends", lambda *each: trials.append(1) or depends(*each))
    layer_pass.apply_all_layers(state)
    assert 0 < len(trials) < 3 * 100
