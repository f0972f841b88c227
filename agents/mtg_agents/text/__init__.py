"""The text interface: a seat for a language model or a person."""

from mtg_agents.text.agent import TextAgent
from mtg_agents.text.prompts import text_view

__all__ = ["TextAgent", "text_view"]
