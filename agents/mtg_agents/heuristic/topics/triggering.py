"""Instructions that only keep the books for triggered abilities are worth nothing themselves."""

from mtg_agents.heuristic.reading import Reading
from mtg_agents.heuristic.valuers import EFFECT_VALUES
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.triggering import Acts


def _nothing(reading: Reading, effect: Effect) -> int:
    return 0


EFFECT_VALUES[Acts] = _nothing
