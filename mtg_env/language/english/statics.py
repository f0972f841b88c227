"""Static abilities, each as a sentence."""

from mtg_env.language.english.changes import changes_text
from mtg_env.language.english.conditions import condition_text
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import sentence
from mtg_env.language.english.queries import select
from mtg_env.language.english.whole_rules import whole_rule
from mtg_env.language.nodes.abilities import Static
from mtg_env.language.terms import EVERY_ZONE, Zone


def static_text(ability: Static, context: Context) -> str:
    text = whole_rule(ability.affected, ability.changes, context)
    text = text or changes_text(select(ability.affected, context), ability.changes, context)
    if ability.condition is not None:
        text = f"as long as {condition_text(ability.condition, context)}, {text}"
    if ability.zone in (Zone.GRAVEYARD, Zone.STACK):
        place = "on the stack" if ability.zone == Zone.STACK else "in your graveyard"
        text = f"while {context.this} is {place}, {text}"
    return sentence(
        text + (", from any zone" if ability.zone == EVERY_ZONE else "") + context.where()
    )
