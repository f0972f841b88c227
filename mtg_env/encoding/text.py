"""Objects, questions and options in words."""

from __future__ import annotations

from typing import Final

from mtg_env.language.english import describe
from mtg_env.language.nodes.abilities import Morph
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
    return question if source is NOTHING else f"{label(source)}: {question}"


def option_text(option: Option, decision: Decision) -> str:
    """No two options of a decision read the same."""
    text = _plain_text(option, decision)
    if option.act in _NEVER_ALIKE:
        return text
    kind = (option.act, option.subject.face.name)
    akin = [each for each in decision.options if (each.act, each.subject.face.name) == kind]
    alike = [each for each in akin if each is option or _plain_text(each, decision) == text]
    return _told_apart(option, text, alike)


def option_texts(decision: Decision) -> list[str]:
    """The `option_text` of each option, without comparing every pair."""
    options = decision.options
    texts = [_plain_text(option, decision) for option in options]
    keys = [(each.act, each.subject.face.name, texts[place]) for place, each in enumerate(options)]
    alike: dict[tuple[int, str, str], list[Option]] = {}
    for option, key in zip(options, keys, strict=True):
        alike.setdefault(key, []).append(option)
    return [
        _told_apart(option, key[2], [] if option.act in _NEVER_ALIKE else alike[key])
        for option, key in zip(options, keys, strict=True)
    ]


def _told_apart(option: Option, text: str, alike: list[Option]) -> str:
    if len(alike) < 2:
        return text
    here = [each for each in alike if each.subject.zone == option.subject.zone]
    notes = words_in(option.subject.zone, Zone) if len(here) < len(alike) else []
    if len(here) > 1:
        notes = [*notes, f"{here.index(option) + 1} of {len(here)}"]
    return f"{text} ({', '.join(notes)})"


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
    if option.act == Act.MANA:
        only = "" if option.node is None else f", only for {describe(option.node)}"
        return mana_text(option.number) + only
    if option.act == Act.MODE:
        assert option.node is not None
        return describe(option.node, decision.source.face.name)
    return _object_text(option, decision)


def _object_text(option: Option, decision: Decision) -> str:
    subject = option.subject
    words = _VERBS.get(option.act, "") + label(subject)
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
