"""Objects, questions and options in words."""

from __future__ import annotations

from typing import Final

from mtg_env.language.english import describe
from mtg_env.language.nodes.abilities import Morph
from mtg_env.language.nodes.activation import ManaTerms
from mtg_env.language.nodes.queries import Word
from mtg_env.language.terms import MANA_LETTERS, Status, Type, Zone, words_in
from mtg_env.state.decisions import Act, Ask, Decision, Option
from mtg_env.state.objects import NOTHING, GameObject

_QUESTIONS: Final = {
    Ask.PRIORITY: "You have priority",
    Ask.MULLIGAN: "Take a mulligan?",
    Ask.BOTTOM: "Put a card on the bottom of your library",
    Ask.ATTACKERS: "Declare an attacker",
    Ask.ATTACK_TARGET: "Choose what {about} attacks",
    Ask.BLOCKERS: "Declare a blocker",
    Ask.BLOCK_TARGET: "Choose what {about} blocks",
    Ask.COMBAT_DAMAGE: "Assign combat damage to {about}",
    Ask.MODES: "Choose a mode",
    Ask.OPTIONAL_COST: "Pay this too? {node}",
    Ask.X: "Choose X",
    Ask.TARGETS: "Choose {node}",
    Ask.DIVIDE: "Choose the share of {about}",
    Ask.PAY_LIFE: "Pay 2 life for a Phyrexian mana symbol?",
    Ask.PAY_GENERIC: "Pay two generic mana for a hybrid symbol?",
    Ask.SPEND: "Pay a cost: {node}",
    Ask.CREW: "Tap a creature to crew it",
    Ask.PAY_MANA: "Choose a source of mana",
    Ask.MANA_TYPE: "Choose a type of mana",
    Ask.MAY: "{node}",
    Ask.MAY_PAY: "{node}",
    Ask.PAY_ENERGY: "Pay any amount of energy",
    Ask.DEVOUR: "Sacrifice a creature to devour",
    Ask.AMPLIFY: "Reveal a card to amplify",
    Ask.COPY: "Choose what it enters as a copy of",
    Ask.ENCHANT: "Choose what it enchants",
    Ask.CHOOSE: "{node}",
    Ask.ONE_OF: "Choose one",
    Ask.DISCARD: "Discard a card",
    Ask.SACRIFICE: "Sacrifice a permanent",
    Ask.SCRY: "Scry: put a card on the bottom",
    Ask.SEARCH_ZONES: "Choose where to search",
    Ask.SEARCH: "Find a card",
    Ask.ORDER_CARDS: "Choose the highest of the cards that are left",
    Ask.ORDER_TRIGGERS: "Choose the trigger that resolves next",
    Ask.ORDER_REPLACEMENTS: "Choose the effect that applies next to {about}",
    Ask.PREVENT: "Choose how much of its damage to {about} is prevented",
    Ask.LEGEND: "Choose the legendary permanent that stays",
    Ask.NAME: "Choose a word: {node}",
    Ask.PROLIFERATE: "Proliferate: choose what gets more counters",
    Ask.REMOVE_COUNTERS: "Choose how many {node} counters come off {about}",
    Ask.CAST: "{node}",
    Ask.NEW_TARGET: "Choose the target in place of {about}",
    Ask.OLD_TARGET: "Choose the target to change",
    Ask.UNTAP: "Choose a permanent to untap",
    Ask.OPENING_HAND: "Reveal a card from your opening hand",
    Ask.REVEAL: "Reveal a card so that it enters untapped",
    Ask.AS_UNBLOCKED: "Assign its combat damage as though it were not blocked?",
    Ask.COMMAND_ZONE: "Put {about} into the command zone?",
    Ask.REPLACE: "Choose what happens to {about} instead",
    Ask.ROOM: "Choose the next room",
    Ask.SPLICE: "Splice a card onto it",
    Ask.OPPONENT: "Choose an opponent",
    Ask.ENTER_UNTAPPED: "Pay life so that it enters untapped? {node}",
    Ask.ORDER_GRAVEYARD: "Choose the next card to go on top of your graveyard",
    Ask.ORDER_TIMESTAMPS: "Choose the one whose effects apply next; later ones overrule it",
    Ask.COMPANION: "Reveal a companion",
    Ask.ENTER_ATTACKING: "Choose what {about} enters attacking",
    Ask.NUMBER: "Choose a number: {node}",
    Ask.WHICH_COST: "Choose a cost to pay",
}
_WORDS: Final = {Act.PASS: "pass", Act.DONE: "done", Act.NO: "no", Act.YES: "yes"}
_NEVER_ALIKE: Final = (*_WORDS, Act.NUMBER, Act.RANGE, Act.WORD, Act.ZONES)
_VERBS: Final = {
    Act.PLAY: "play ",
    Act.CAST: "cast ",
    Act.ACTIVATE: "activate ",
    Act.MAKE_MANA: "use ",
    Act.TURN_UP: "turn up ",
    Act.SPECIAL: "exile ",
}


def plain_name(subject: GameObject) -> str:
    return f"player_{subject.owner}" if subject.types & Type.PLAYER else subject.face.name


def label(subject: GameObject) -> str:
    """The name, with the number that tells apart permanents and what is on the stack."""
    name = plain_name(subject)
    if subject.types & Type.ABILITY:
        name += " ability"
    return f"{name} #{subject.serial}" if subject.serial else name


def mana_text(mask: int) -> str:
    letters = [letter for place, letter in enumerate(MANA_LETTERS) if mask >> place & 1]
    return "{" + "/".join(letters) + "}"


def question_text(decision: Decision) -> str:
    source, template = decision.source, _QUESTIONS[decision.kind]
    node = ""
    if decision.node is not None and "{node}" in template:
        node = describe(decision.node, source.face.name)
    question = template.format(about=label(decision.about), node=node)
    question += f" (for player_{decision.controlled})" * (decision.controlled >= 0)
    return question if source is NOTHING else f"{label(source)}: {question}"


def option_text(option: Option, decision: Decision) -> str:
    """No two options of a decision read the same."""
    is_numbered = option.act == Act.PICK and option.subject.serial > 0 and option.node is None
    if is_numbered or option.act in _NEVER_ALIKE:
        return _plain_text(option, decision)
    name = option.subject.face.name
    akin = [each for each in decision.options if each.subject.face.name == name]
    return _told_apart(akin, decision)[option]


def option_texts(decision: Decision) -> list[str]:
    """As `option_text` gives them, in one pass."""
    texts = _told_apart(decision.options, decision)
    return [texts[option] for option in decision.options]


def _told_apart(options: list[Option], decision: Decision) -> dict[Option, str]:
    texts = {option: _plain_text(option, decision) for option in options}
    alike: dict[tuple[int, str], dict[int, list[Option]]] = {}
    for option, text in texts.items():
        if option.act not in _NEVER_ALIKE:
            by_zone = alike.setdefault((option.act, text), {})
            by_zone.setdefault(option.subject.zone, []).append(option)
    for by_zone in alike.values():
        for zone, here in by_zone.items():
            where = words_in(zone, Zone) if len(by_zone) > 1 else []
            for place, option in enumerate(here, 1):
                notes = [*where, f"{place} of {len(here)}"] if len(here) > 1 else where
                texts[option] += f" ({', '.join(notes)})" if notes else ""
    return texts


def _plain_text(option: Option, decision: Decision) -> str:
    if option.act == Act.DONE and decision.kind == Ask.PAY_MANA:
        return "pay the rest automatically"
    if option.act in _WORDS:
        return _WORDS[option.act]
    if option.act == Act.NUMBER:
        return str(option.number)
    if option.act == Act.RANGE:
        return f"{option.number} to {option.last}"
    if isinstance(option.node, Word):
        return option.node.text
    if option.act == Act.ZONES:
        return " and ".join(words_in(option.number, Zone))
    if option.act == Act.MANA and isinstance(option.node, ManaTerms):
        return f"{mana_text(option.number)} ({describe(option.node)})"
    if option.act == Act.MANA:
        only = "" if option.node is None else f", only for {describe(option.node)}"
        return mana_text(option.number) + only
    if option.act == Act.MODE:
        assert option.node is not None
        return describe(option.node, decision.source.face.name)
    return _object_text(option, decision)


def _verb(option: Option) -> str:
    """A special action exiles a card in a hand, and does other things elsewhere."""
    is_other = option.act == Act.SPECIAL and option.subject.zone != Zone.HAND
    return "" if is_other else _VERBS.get(option.act, "")


def _object_text(option: Option, decision: Decision) -> str:
    subject = option.subject
    words = _verb(option) + label(subject)
    if subject.status & Status.FACE_DOWN and option.act in (Act.CAST, Act.PLAY, Act.TURN_UP):
        words += f" ({subject.face_up_values.name})"  # whoever may do these may look at it
    if option.act == Act.CAST and isinstance(option.node, Morph):
        return f"{words} face down"
    if subject.zone & (Zone.GRAVEYARD | Zone.EXILE):
        words += f" ({words_in(subject.zone, Zone)[0]} of player_{subject.owner})"
    elif subject.zone == Zone.COMMAND and option.act == Act.CAST:
        words += " (command zone)"
    if option.act == Act.MAKE_MANA:
        words += f" for {mana_text(option.number)}"
    node = subject.choices.ability if decision.kind == Ask.ORDER_TRIGGERS else option.node
    return words if node is None else f"{words}: {describe(node, subject.face.name)}"
