"""Training (702.149)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.grammar.parser import means
from mtg_env.language.nodes.triggering import Acts

_GREATER: Final = w.ATTACKING & w.CREATURE & w.with_power(least=w.plus(w.power_of(w.THIS), 1))
plain(
    "training",
    w.when(
        w.provided(w.ATTACKS, w.exists(_GREATER)),
        w.growing(Acts("train", w.THIS)),
        keyword="training",
    ),
)
means("object_action", {"trains": "train"})
