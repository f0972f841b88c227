"""Modes that are chosen in unusual ways, such as spree's."""

from typing import Final

from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import between, sentence
from mtg_env.language.english.measures.conditions import condition_text
from mtg_env.language.english.paying.costs import cost_action, cost_text
from mtg_env.language.english.printers import prints
from mtg_env.language.english.structure.effects import mode_text
from mtg_env.language.nodes.abilities import Script
from mtg_env.language.nodes.modes import Fresh, ModeChoice

_FRESH: Final = {
    Fresh.THIS_TURN: " that hasn't been chosen this turn",
    Fresh.EVER: " that hasn't been chosen",
}


@prints(ModeChoice)
def _modes(script: Script, context: Context) -> str:
    choice = script.choosing
    assert choice is not None
    head = _keyword(script, choice) or _head(script, choice, context)
    bullet = "+ " if head == "spree" else "" if choice.paws else "• "
    prices = [cost_text(cost, context) for cost in choice.costs] or ["{P}" * n for n in choice.paws]
    lines = [
        f"{bullet}{f'{prices[place]} — ' if prices else ''}{sentence(mode_text(mode, context))}"
        for place, mode in enumerate(script.modes)
    ]
    return "\n".join((head, *lines))


def _keyword(script: Script, choice: ModeChoice) -> str:
    if not choice.costs or choice != ModeChoice(choice.costs) or script.low != 1:
        return ""
    return {1: "tiered", len(script.modes): "spree"}.get(script.high, "")


def _head(script: Script, choice: ModeChoice, context: Context) -> str:
    text = f"choose {between(max(script.low, choice.least), script.high)}"
    text += " {P} worth of modes" if choice.paws else ""
    text += _FRESH.get(choice.fresh, "") + (" at random" if choice.random else "")
    more = []
    if choice.condition is not None:
        holds = condition_text(choice.condition, context)
        more.append(f"If {holds}, {_instead(script, choice)} instead.")
    if choice.escalate is not None:
        more.append(f"For each beyond the first, {cost_action(choice.escalate, context)}.")
    if choice.repeats:
        more.append("You may choose the same mode more than once.")
    return f"{text}. {' '.join(more)}" if more else f"{text} —"


def _instead(script: Script, choice: ModeChoice) -> str:
    low, high, every = choice.low, choice.high, len(script.modes)
    most = "both" if high == every == 2 else between(high, high)
    if high == every and (low == 0 or (low == 1 and every > 2)):
        return "choose one or more" if low else "choose any number"
    if (low, high) == (script.high, script.high + 1) and script.low == low:
        return f"you may choose {most}"
    return f"choose {most if low == high else between(low, high)}"
