"""What everyone can see of a player, a permanent or a spell, in the text board and in replays."""

from __future__ import annotations

from mtg_env.encoding.text import label, mana_text
from mtg_env.language.english import describe
from mtg_env.language.terms import Keyword, Restriction, Status, words_in
from mtg_env.state.objects import GameObject
from mtg_env.state.players import Player
from mtg_env.state.state import State


def counter_notes(subject: GameObject) -> list[str]:
    return [f"{count} {kind}" for kind, count in subject.counters.by_kind.items()]


def player_notes(player: Player) -> list[str]:
    """Their mana, and what Commander counts."""
    notes = []
    if player.pool:
        notes.append("mana " + "".join(mana_text(mana.mask) for mana in player.pool))
    if player.commander_tax:
        notes.append(f"commander tax {player.commander_tax}")
    for owner, damage in enumerate(player.commander_damage):
        notes += [f"{damage} damage from player_{owner}'s commander"] if damage else []
    return notes


def keyword_notes(permanent: GameObject) -> list[str]:
    """With its restrictions."""
    notes = [*words_in(permanent.keywords, Keyword), *words_in(permanent.restrictions, Restriction)]
    return [note.replace("cant", "can't").replace("doesnt", "doesn't") for note in notes]


def word_notes(permanent: GameObject) -> list[str]:
    """The word chosen as it entered, and those changed in its text."""
    choices = permanent.choices
    chosen = [f"chose {choices.chosen}"] if choices.chosen else []
    return chosen + [f"{old} reads {new}" for old, new in choices.texts]


def tie_notes(state: State, permanent: GameObject) -> list[str]:
    """What it is attached to, attacks or blocks."""
    notes = [f"on {label(state.objects[permanent.attached_to])}"] if permanent.attached_to else []
    if permanent.combat_target:
        verb = "attacking" if permanent.status & Status.ATTACKING else "blocking"
        notes.append(f"{verb} {label(state.objects[permanent.combat_target])}")
        further = [id for blocker, id in state.further_blocks if blocker == permanent.id]
        notes += [f"blocking {label(state.objects[id])}" for id in further]
    return notes


def what_it_does(subject: GameObject) -> str:
    """The text of an ability on the stack, or the chosen modes. Other spells have none."""
    script, choices = subject.script(), subject.choices
    if script is not None and len(script.modes) > 1:
        return " ".join(
            describe(chosen_mode.mode, subject.face.name) for chosen_mode in choices.modes
        )
    if choices.ability is not None and not subject.status & Status.FACE_DOWN:
        return describe(choices.ability, subject.face.name)
    return ""


def choices_made(state: State, subject: GameObject) -> list[str]:
    """The optional costs, X and targets of what is or was on the stack."""
    choices = subject.choices
    notes = [*choices.paid, *([f"X = {choices.x}"] if choices.x else [])]
    for chosen_mode in choices.modes:
        for id in (id for targets in chosen_mode.targets for id in targets):
            share = (
                f" for {chosen_mode.shares[id]}"
                if chosen_mode.shares and id in chosen_mode.shares
                else ""
            )
            notes.append(f"targets {label(state.objects[id])}{share}")
    return notes
