"""Protection from what was chosen, and protection that leaves an Aura in place (702.16)."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Change, ProtectedFrom
from mtg_env.language.nodes.changes import Grant, ProtectionFromChosen
from mtg_env.language.nodes.prohibitions import KeepsAuras
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import COLOR_WORDS, TYPE_WORDS, Type
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import affects, fits, has_plain_protection, names
from mtg_env.state.references import chosen_for
from mtg_env.state.state import State

_MADE: Final[dict[tuple[str, bool, bool], ProtectedFrom]] = {}


def protection_given(state: State, change: Change, by: GameObject) -> ProtectedFrom | None:
    """None if the change gives none, or only a kind that is a bit of `Keyword`."""
    if isinstance(change, Grant):
        return change.ability if isinstance(change.ability, ProtectedFrom) else None
    word = chosen_for(state, by)
    if not isinstance(change, ProtectionFromChosen) or not change.described or len(word) == 0:
        return None
    key = (word, change.name, change.hexproof)
    if key not in _MADE:
        _MADE[key] = ProtectedFrom(_quality(word, change.name), change.hexproof)
    return _MADE[key]


def _quality(word: str, is_name: bool) -> Filter:
    if is_name:
        return Filter(name=word)
    if word in COLOR_WORDS:
        return Filter(colors=COLOR_WORDS[word])
    return Filter(types=TYPE_WORDS[word]) if word in TYPE_WORDS else Filter(subtypes=(word,))


def is_kept_on(state: State, aura: GameObject) -> bool:
    """Whether only protection is against its being there, and none of that removes it (702.16n)."""
    host, enchant = state.objects[aura.attached_to], aura.face.enchant
    if enchant is None or aura.types & Type.CREATURE or not state.is_in_play(host):
        return False
    if has_plain_protection(host, aura) or not names(state, enchant, host, aura):
        return False
    against: i64 = 0
    for protection in host.abilities.protections:
        if not protection.hexproof and fits(state, protection.filter, aura, host):
            against += 1
    if against == 0:
        return False
    for effect in state.in_force.rules:
        for rule in effect.changes:
            is_it = isinstance(rule, KeepsAuras) and (rule.all or effect.by == aura.id)
            if is_it and affects(state, effect, host):
                for change in effect.changes:
                    given = protection_given(state, change, state.objects[effect.by])
                    if given is not None and fits(state, given.filter, aura, host):
                        against -= 1
    return against <= 0 and host is not aura
