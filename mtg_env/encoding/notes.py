"""What everyone can see of a player, a permanent or a spell, in the text board and in replays."""

from __future__ import annotations

from typing import Final

from mtg_env.encoding.arrays import spells_cast
from mtg_env.encoding.relations import (
    chosen_by,
    event_objects,
    exiler_of,
    face_place,
    partner_of,
    times_used,
)
from mtg_env.encoding.text import label, mana_text
from mtg_env.language.english import describe
from mtg_env.language.nodes.abilities import Room
from mtg_env.language.subtypes import CREATURE_TYPES
from mtg_env.language.terms import (
    AS_IT_LEFT,
    HIDDEN_ZONES,
    LEVEL,
    Daytime,
    Keyword,
    Restriction,
    Status,
    Step,
    Type,
    Zone,
    names_of,
    words_in,
)
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.players import Player
from mtg_env.state.state import State
from mtg_env.state.traits import mana_value_of

# The bits of `Status` that are said by their names. Other notes say the rest, where they matter.
_NAMED: Final = -Status.PREPARED & ~(Status.PAIRED | Status.REPEATS | AS_IT_LEFT)


def counter_notes(subject: GameObject) -> list[str]:
    return [f"{count} {kind}" for kind, count in subject.counters.by_kind.items()]


def turn_notes(state: State) -> list[str]:
    notes = [f"it is {word}" for word in words_in(state.daytime & ~Daytime.CHANGING, Daytime)]
    notes += ["an extra turn"] * (state.resumes_after >= 0)
    return notes + [f"player_{seat} has an extra turn to come" for seat in state.extra_turns[::-1]]


def player_notes(state: State, player: Player) -> list[str]:
    """Their mana and spells, and what Commander counts."""
    spells = spells_cast(state, 1 << player.seat)
    notes = [f"cast {spells} this turn"] if spells else []
    if player.pool:
        notes.append("mana " + "".join(mana_text(mana.mask) for mana in player.pool))
    notes += [f"controlled by player_{player.controller}"] * (player.controller >= 0)
    notes += [f"next controlled by player_{player.next_controller}"] * (player.next_controller >= 0)
    notes += [f"skips {player.turns_to_skip} turns"] * (player.turns_to_skip > 0)
    notes += [f"skips their next {names_of(Step)[step]} step" for step in player.steps_to_skip]
    if player.commander_tax:
        notes.append(f"commander tax {player.commander_tax}")
    if player.partner_tax:
        notes.append(
            f"tax {player.partner_tax} on {state.match.commanders_of(player.seat)[1].name}"
        )
    for slot, damage in enumerate(player.commander_damage):
        second, owner = divmod(slot, len(state.players))
        which = state.match.commander_faces[slot].name if second else "commander"
        notes += [f"{damage} damage from player_{owner}'s {which}"] if damage else []
    return notes


def keyword_notes(permanent: GameObject) -> list[str]:
    """With its restrictions."""
    notes = [*words_in(permanent.keywords, Keyword), *words_in(permanent.restrictions, Restriction)]
    return [note.replace("cant", "can't").replace("doesnt", "doesn't") for note in notes]


def status_notes(subject: GameObject) -> list[str]:
    return words_in(subject.status & _NAMED, Status)


def type_notes(permanent: GameObject) -> list[str]:
    """What its name does not say: subtypes that have changed, and that it is not its front."""
    notes = []
    if (subtypes := permanent.subtypes) != permanent.face.subtypes:
        words = sorted(subtypes)
        if subtypes >= CREATURE_TYPES:
            words = ["every creature type", *sorted(subtypes - CREATURE_TYPES)]
        notes.append(f"subtypes: {' '.join(words) or 'none'}")
    if face_place(permanent):
        side = "other" if permanent.card.back is None else "back"
        notes.append(f"{side} face up, mana value {mana_value_of(permanent)}")
    return notes


def level_notes(subject: GameObject) -> list[str]:
    """Of what is in the command zone: a dungeon's room, or a designation's level."""
    level = subject.count(LEVEL)
    if subject.types & Type.DUNGEON:
        rooms = [each for each in subject.face.card.abilities if isinstance(each, Room)]
        return [f"room {level}: {rooms[level - 1].name}"]
    return [f"level {level}"] if level else []


def word_notes(permanent: GameObject) -> list[str]:
    """The word chosen as it entered, and those changed in its text."""
    choices = permanent.choices
    chosen = [f"chose {choices.chosen}"] if choices.chosen else []
    return chosen + [f"{old} reads {new}" for old, new in choices.texts]


def tie_notes(state: State, permanent: GameObject) -> list[str]:
    """What it is attached to, haunts, is paired with, was exiled by, attacks or blocks."""
    in_play = permanent.zone == Zone.BATTLEFIELD
    ties = {
        "on" if in_play else "haunting": permanent.attached_to,
        "protected by" if permanent.types & Type.BATTLE else "chose": chosen_by(permanent)
        * in_play,
        "paired with": partner_of(state, permanent.id),
        "held by" if in_play else "exiled by": exiler_of(state, permanent.id),
    }
    notes = [f"{tie} {label(state.objects[id])}" for tie, id in ties.items() if id]
    if in_play and (uses := times_used(state, permanent)):
        notes.append(f"uses of limited abilities: {uses}")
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


def event_notes(state: State, trigger: GameObject) -> list[str]:
    """What a trigger is about, besides its own source and controller."""
    obvious = (NOTHING.id, trigger.source, state.players[trigger.controller].avatar.id)
    about = [each for each in event_objects(state, trigger) if each.id not in obvious]
    names = ["a hidden card" if each.zone & HIDDEN_ZONES else label(each) for each in about]
    return [f"about {' and '.join(names)}"] if names else []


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
