"""Invented cards for the Oracle compiler, each written on one line."""

from mtg_env.oracle import Printed


def printed(name, written):
    """From "COST | TYPE LINE | TEXT", with " | P/T" or " | LOYALTY" where it has one.

    A card of two faces is a map from its layout to a list of two such lines.
    """
    if isinstance(written, dict):
        ((layout, lines),) = written.items()
        faces = tuple(map(printed, name.split(" // "), lines))
        return Printed(name, layout=layout, faces=faces)
    cost, line, text, *numbers = (part.strip() for part in written.split("|"))
    types, _, subtypes = line.partition(" — ")
    power, slash, toughness = "".join(numbers).partition("/")
    stats = {"power": power, "toughness": toughness} if slash else {"loyalty": power}
    return Printed(name, cost, (), tuple(types.split()), tuple(subtypes.split()), text, **stats)


def creature(text):
    return printed("Test Ox", f"{{1}} | Creature — Ox | {text} | 2/2")


def sorcery(text):
    return printed("Test Rite", f"{{1}} | Sorcery | {text}")
