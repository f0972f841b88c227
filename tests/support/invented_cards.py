"""Invented cards, in the card language and as each kind of card file would have them."""

from mtg_env.language import words as w

MOTH = w.creature("Lantern Moth", "{1}{R}", "Insect", 2, 1, w.FLYING)
SPARK = w.instant("Stray Spark", "{R}", w.deal(2, w.target(w.CREATURE)))
TENDER = w.creature(
    "Spark Tender", "{1}{R}", "Goblin Artificer", 2, 1,
    w.HASTE,
    w.when(w.ENTERS, w.get_energy(2)),
    w.activated(w.TAP + w.energy(1), w.deal(1, w.target(w.CREATURE & w.OPPONENTS))),
)  # fmt: skip
NONSENSE = "Juggle three turnips."
_COLORS = {"W": "White", "U": "Blue", "B": "Black", "R": "Red", "G": "Green"}


def scryfall(name, cost="{1}{R}", line="Creature — Insect", text="Flying", **more):
    stats = {"power": "2", "toughness": "1"} if "Creature" in line else {}
    facts = {"name": name, "mana_cost": cost, "type_line": line, "oracle_text": text, **stats}
    facts["colors"] = [each for each in "WUBRG" if each in cost]
    return {"object": "card", "layout": "normal", "lang": "en", **facts, **more}


def mtgjson(card, version=5, **more):
    types, _, subtypes = card["type_line"].partition(" — ")
    kept = {key: card[key] for key in ("name", "layout", "power", "toughness") if key in card}
    return {
        **kept,
        "manaCost": card["mana_cost"],
        "type": card["type_line"],
        "types": types.split(),
        "subtypes": subtypes.split(),
        "text": card["oracle_text"],
        "colors": [each if version == 5 else _COLORS[each] for each in card["colors"]],
        "foreignData": [{"name": "Motte", "type": "Creature", "text": "Fliegend"}],
        **more,
    }


PRINTED = [
    scryfall("Lantern Moth"),
    scryfall("Stray Spark", "{R}", "Instant", "Stray Spark deals 2 damage to target creature."),
    scryfall("Turnip Juggler", text=f"Flying\n{NONSENSE}"),
]
