"""No keyword that the card data lists for a supported card is passed over by the compiler."""

import json
import re
from dataclasses import replace

import pytest

from mtg_env.card_files.compiling import printings
from mtg_env.card_files.file import open_card_file
from mtg_env.card_files.index import cards_from
from mtg_env.oracle import UnsupportedError, compile_card

ONE_IN = 25
WORDED = {"Landcycling": "cycling", "Landwalk": "walk", "Scry": "scr[yi]", "Typecycling": "cycling"}
REMINDER = re.compile(r" ?\([^()]*\)")


@pytest.fixture(scope="module")
def keywords_of_the_rules(shared):
    rules = (shared / "reference" / "comprehensive-rules.txt").read_text(encoding="utf-8")
    return {name.strip().lower() for name in re.findall(r"^70[12]\.\d+\. (.{3,40})$", rules, re.M)}


def compiled(printed):
    try:
        return compile_card(printed)
    except UnsupportedError:
        return None


def reworded(printed, pattern):
    """With nonsense for those words, wherever they are not part of its name."""
    faces = tuple(reworded(face, pattern) for face in printed.faces)
    either = f"({re.escape(printed.name)})|{pattern}"
    text = re.sub(either, lambda it: it[1] or "Whistle", printed.text, flags=re.I)
    return replace(printed, text=text, faces=faces)


def is_accounted_for(keyword, printed, card, keywords_of_the_rules):
    """It is read if another word in its place changes the card. Only a label may go unread."""
    text = "\n".join(face.text for face in printed.faces or (printed,))
    word = WORDED.get(keyword, re.escape(keyword))
    if not re.search(word, REMINDER.sub("", text), re.I):
        return re.search(word, text, re.I) is not None  # as a step of another keyword
    label = rf"{word}[!?.]* ?— "
    if re.search(label, text, re.I):
        if keyword.lower() not in keywords_of_the_rules:
            return True
        word = rf"{word}(?=[!?.]* ?— )"
    return compiled(reworded(printed, word)) != card


def passed_over(shared, keywords_of_the_rules, one_in):
    path = shared / "cards" / "today.json"
    listed = {each["name"]: each.get("keywords") for each in json.loads(path.read_bytes())}
    checked, found = 0, []
    for stored in list(cards_from(open_card_file(path)._index))[::one_in]:
        printed = printings(stored)[0]
        card = compiled(printed) if listed.get(printed.name) else None
        for keyword in listed[printed.name] if card else ():
            checked += 1
            if not is_accounted_for(keyword, printed, card, keywords_of_the_rules):
                found.append((printed.name, keyword))
    return checked, found


def test_each_listed_keyword_is_read_or_is_only_a_label(shared, keywords_of_the_rules):
    checked, found = passed_over(shared, keywords_of_the_rules, ONE_IN)
    assert checked > 400
    assert found == []
