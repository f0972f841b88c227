"""Keeps track of the tokens that an object has created, for its other abilities."""

from __future__ import annotations

from typing import Final

from mtg_env.engine.effects.performing import Handler
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.own_tokens import LinkTokens, OwnTokens
from mtg_env.language.terms import Status
from mtg_env.state.evaluators import SELECTORS
from mtg_env.state.links import link, linked_to
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def link_tokens(state: State, effect: LinkTokens, by: GameObject) -> None:
    for token in state.by_ids(by.choices.them):
        state.single_out(token)
        link(state, by, token.id)


def _own_tokens(state: State, selector: OwnTokens, by: GameObject) -> list[GameObject]:
    return [each for each in linked_to(state, by) if each.status & Status.TOKEN != 0]


SELECTORS[OwnTokens] = _own_tokens
HANDLERS: Final[dict[type[Effect], Handler]] = {LinkTokens: link_tokens}
