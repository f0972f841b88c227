"""What the layers work out besides characteristics."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from mtg_env.state.statics import Continuous

_NO_EFFECTS: Final[list[Continuous]] = []


@final
@mypyc_attr(acyclic=True)
class InForce:
    """Replaced whole, never changed: clones share it."""

    def __init__(self) -> None:
        self.listeners: vec[i64] = vec[i64]()  # the objects whose triggered abilities work
        self.listening: i64 = 0  # the events that those, or delayed triggers, wait for
        self.activators: vec[i64] = vec[i64]()  # the permanents with something to activate
        self.statics = _NO_EFFECTS  # the effects of static abilities
        self.rules = _NO_EFFECTS  # the effects that have a `Rule`
        self.replacing: i64 = 0  # the events that those replace
        self.special: i64 = 0  # the `Special` rules among those
        self.changes_costs = False  # or whether spells can be cast
        self.permits = False  # whether any lets a player cast or activate more than usual
        self.may_play = False  # whether any of those is a `MayPlay`
        self.gives = False  # or a `Gives`
        self.gives_in: i64 = 0  # the zones of the ways to cast and activated abilities given
        self.limits_combat = False  # whether any is a requirement or cost, or minds the defender
        self.taxes_combat = False
        self.elsewhere = False  # whether any changes objects that are not on the battlefield
        self.requires_targets = False
        self.limits_targets = False
        self.limits_untapping = False
        self.refaces = False  # whether any is a `FaceChange`
        self.taxes_targets = False  # whether any changes the cost of spells by their targets
        self.watched: i64 = 0  # the types of the permanents that any of it depends on
        self.volatile = False  # whether any of it can change while the battlefield does not
        self.provisional = False  # whether an effect lasts only as long as a condition holds
        self.checkable = False  # whether it is enough to look again at what volatile abilities read
        self.separable = False  # whether each permanent can be worked out by itself

    def without_listeners(self) -> InForce:
        """A copy with no listeners or activators."""
        twin = InForce()
        twin.statics = self.statics
        twin.rules = self.rules
        twin.replacing = self.replacing
        twin.special = self.special
        twin.changes_costs = self.changes_costs
        twin.permits = self.permits
        twin.may_play = self.may_play
        twin.gives = self.gives
        twin.gives_in = self.gives_in
        twin.limits_combat = self.limits_combat
        twin.taxes_combat = self.taxes_combat
        twin.elsewhere = self.elsewhere
        twin.requires_targets = self.requires_targets
        twin.taxes_targets = self.taxes_targets
        twin.watched = self.watched
        twin.volatile = self.volatile
        twin.provisional = self.provisional
        twin.limits_targets = self.limits_targets
        twin.limits_untapping = self.limits_untapping
        twin.refaces = self.refaces
        twin.checkable = self.checkable
        twin.separable = self.separable
        return twin


NONE_IN_FORCE: Final = InForce()
