"""Prints cards and their nodes as English, so that what users read is what the engine runs."""

from mtg_env.language.english.cards import card_text, describe, rules_text, type_line
from mtg_env.packages import import_all

import_all(__name__)

__all__ = ["card_text", "describe", "rules_text", "type_line"]
