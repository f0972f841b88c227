"""Which function follows each class of instruction, from the `HANDLERS` of each module."""

from typing import Final

from mtg_env.engine.casting import casting, retargeting
from mtg_env.engine.effects.performing import Handler
from mtg_env.language.nodes.abilities import Effect
from mtg_env.packages import import_all

HANDLERS: Final[dict[type[Effect], Handler]] = {**casting.HANDLERS, **retargeting.HANDLERS}
for _module in import_all("mtg_env.engine.effects"):
    HANDLERS.update(getattr(_module, "HANDLERS", {}))
import_all("mtg_env.engine.queries")
