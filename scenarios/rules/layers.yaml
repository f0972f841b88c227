- name: Setting base power and toughness comes before bonuses and counters, whatever the order
  rules: ["613.4b", "613.4c"]
  players:
    A:
      hand: [Giant Growth, Ovinize]
      battlefield: [Forest, 2 Island, Glorious Anthem, {card: Serra Angel, counters: {+1/+1: 1}}]
  script:
    - {by: A, cast: Ovinize, mana: [2 Island]}
    - {by: A, cast: Giant Growth}
    - resolve_all
    - expect: {Serra Angel: {power: 5, toughness: 6, lacks: [flying, vigilance]}}
    - {until: upkeep}
    - expect: {Serra Angel: {power: 6, toughness: 6, has: [flying]}}

- name: An ability gained after losing all of them stays
  rules: ["613.7"]
  players:
    A: {hand: [Ovinize, Act of Treason], battlefield: [2 Island, 3 Mountain]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Ovinize, mana: [2 Island]}
    - resolve
    - {by: A, cast: Act of Treason}
    - resolve
    - expect: {Serra Angel: {controller: A, has: [haste], lacks: [flying]}}

- name: Humility after Opalescence is a 1/1, and still applies without its ability
  rules: ["613.6", "613.7"]
  players:
    A: {battlefield: [Opalescence, Humility, Glorious Anthem, Serra Angel]}
  script:
    - expect:
        Humility: {types: [Enchantment, Creature], power: 1, toughness: 1}
        Opalescence: {types: [Enchantment]}
        Serra Angel: {power: 1, lacks: [flying]}

- name: Opalescence after Humility sets the enchantments' sizes
  rules: ["613.6", "613.7"]
  players:
    A: {battlefield: [Humility, Opalescence, Glorious Anthem, Serra Angel]}
  script:
    - expect: {Humility: {power: 4}, Glorious Anthem: {power: 3}, Serra Angel: {power: 1}}

- name: Urborg depends on Blood Moon, though it came later
  rules: ["613.8a"]
  players:
    A: {battlefield: [{card: "Urborg, Tomb of Yawgmoth", as: urborg}, Forest, Blood Moon]}
  script:
    - expect: {urborg: {subtypes: [Mountain]}, Forest: {subtypes: [Forest]}}

- name: Urborg adds a type, and its mana, to every land
  rules: ["305.7"]
  players:
    A: {hand: [Guul Draz Vampire], battlefield: [Forest]}
    B: {battlefield: ["Urborg, Tomb of Yawgmoth"]}
  script:
    - {by: A, cast: Guul Draz Vampire}
    - expect: {Forest: {subtypes: [Forest, Swamp], tapped: true}}

- name: Evil Presence replaces a land's types and abilities, but not its supertypes
  covers: [nph/evil-presence/1, nph/evil-presence/2]
  players:
    A: {hand: [Fog, Raise Dead], graveyard: [Grizzly Bears], battlefield: [Forest]}
    B: {battlefield: [{card: Evil Presence, attached_to: Forest}]}
  script:
    - illegal: {by: A, cast: Fog}
    - {by: A, cast: Raise Dead}
    - resolve
    - expect: {Forest: {types: [Basic, Land], subtypes: [Swamp]}, Grizzly Bears: {zone: hand}}

- name: A change of type comes before the effects that look for creatures
  rules: ["613.1d", "301.5c"]
  players:
    A:
      hand: [March of the Machines]
      battlefield:
        - 4 Island
        - Glorious Anthem
        - Darksteel Relic
        - Grizzly Bears
        - {card: Batterskull, attached_to: Grizzly Bears}
    B: {battlefield: [{card: Darksteel Relic, as: theirs}]}
  script:
    - {by: A, cast: March of the Machines}
    - resolve
    - expect:
        Batterskull: {power: 6, attached_to: null}
        Grizzly Bears: {power: 3}
        Darksteel Relic: {zone: battlefield, toughness: 1}
        theirs: {zone: graveyard}

- name: The latest change of control wins, and the earlier returns when it ends
  rules: ["613.1b", "613.7"]
  start: {active: B}
  players:
    A: {battlefield: [Glorious Anthem, {card: Mind Control, attached_to: Grizzly Bears}]}
    B: {hand: [Act of Treason], battlefield: [3 Mountain, {card: Grizzly Bears, tapped: true}]}
  script:
    - expect: {Grizzly Bears: {controller: A, power: 3}}
    - {by: B, cast: Act of Treason}
    - {by: B, attack: [Grizzly Bears]}
    - {until: end}
    - expect: {Grizzly Bears: {controller: B, power: 2}, A: {life: 18}}
    - {by: A, attack: [Grizzly Bears]}
    - {until: end}
    - expect: {B: {life: 17}}

- name: A creature that changes hands is summoning sick, and leaves combat
  rules: ["302.6", "506.4"]
  players:
    A: {hand: [Mind Control], battlefield: [5 Island]}
    B: {hand: [Disenchant], battlefield: [2 Plains, Grizzly Bears]}
  script:
    - {by: A, cast: Mind Control}
    - resolve
    - illegal: {by: A, attack: [Grizzly Bears]}
    - {until: main1, active: A}
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, cast: Disenchant}
    - {until: main2}
    - expect: {Grizzly Bears: {controller: B, tapped: true}, B: {life: 20}}

- name: Slag Fiend's size is defined in every zone, and follows the graveyards
  covers: [nph/slag-fiend/1]
  rules: ["604.3", "613.4a"]
  players:
    A:
      hand: [{card: Slag Fiend, as: held}, Disenchant]
      graveyard: [Sol Ring]
      battlefield: [2 Plains, {card: Slag Fiend, as: fiend, counters: {+1/+1: 1}}]
    B: {battlefield: [Sky Skiff]}
  script:
    - expect: {fiend: {power: 2}, held: {power: 1}}
    - {by: A, cast: Disenchant}
    - resolve
    - expect: {fiend: {power: 3, toughness: 3}, held: {toughness: 2}}

- name: A static ability turns on as soon as its condition is true
  rules: ["611.3a"]
  players:
    A: {hand: [Shock], battlefield: [Mountain, Guul Draz Vampire]}
    B: {life: 12}
  script:
    - expect: {Guul Draz Vampire: {power: 1, lacks: [intimidate]}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - expect: {Guul Draz Vampire: {power: 3, toughness: 2, has: [intimidate]}}

- name: What a spell affects is fixed as it resolves
  covers: [kld/hazardous-conditions/1, kld/hazardous-conditions/2]
  rules: ["611.2c"]
  players:
    A: {hand: [Hazardous Conditions, Llanowar Elves], battlefield: [3 Swamp, 2 Forest]}
    B: {counters: {energy: 3}, battlefield: [Bristling Hydra, {card: Wind Drake, counters: {charge: 1}}]}
  script:
    - {by: A, cast: Hazardous Conditions}
    - resolve
    - {by: A, cast: Llanowar Elves}
    - {by: B, activate: Bristling Hydra}
    - resolve_all
    - expect: {Bristling Hydra: {toughness: 2}, Wind Drake: {toughness: 2}, Llanowar Elves: {toughness: 1}}

- name: A granted ability comes after the printed ones, and ends with the turn
  players:
    A: {hand: [Furystoke Giant], battlefield: [5 Mountain, Goblin Dynamo, Grizzly Bears]}
  script:
    - {by: A, cast: Furystoke Giant}
    - resolve_all
    - {by: A, activate: Goblin Dynamo, ability: 3, targets: [B]}
    - resolve
    - expect: {B: {life: 18}}
    - {until: upkeep}
    - illegal: {by: A, activate: Grizzly Bears}

- name: A copy has what is printed, and its model's triggers, but no counters or bonuses
  covers: [nph/phyrexian-metamorph/1, nph/phyrexian-metamorph/6]
  rules: ["707.2", "707.9b"]
  players:
    A: {hand: [Phyrexian Metamorph], battlefield: [4 Island]}
    B: {battlefield: [Glorious Anthem, {card: Arborback Stomper, tapped: true, counters: {+1/+1: 2}}]}
  script:
    - {by: A, cast: Phyrexian Metamorph}
    - resolve
    - {by: A, choose: Arborback Stomper}
    - resolve
    - expect:
        A: {life: 25}
        Phyrexian Metamorph: {types: [Artifact, Creature], colors: [G], power: 5, tapped: false}

- name: A copy of a copy of a token has the exception too, and is a card
  covers: [nph/phyrexian-metamorph/4, nph/phyrexian-metamorph/5]
  rules: ["707.3"]
  players:
    A: {hand: [Hunting Triad, Phyrexian Metamorph, Clone, Unsummon], battlefield: [4 Forest, 9 Island]}
  script:
    - {by: A, cast: Hunting Triad, mana: [4 Forest]}
    - resolve
    - {by: A, cast: Phyrexian Metamorph}
    - resolve
    - {by: A, choose: Warrior}
    - {by: A, cast: Clone}
    - resolve
    - {by: A, choose: Phyrexian Metamorph}
    - {by: A, cast: Unsummon, targets: [Phyrexian Metamorph]}
    - resolve
    - expect:
        Clone: {types: [Artifact, Creature], subtypes: [Elf, Warrior], power: 1}
        Phyrexian Metamorph: {zone: hand, subtypes: [Phyrexian, Shapeshifter]}

- name: A copy of a noncreature artifact is no creature, and a copy of nothing dies
  covers: [nph/phyrexian-metamorph/2, nph/phyrexian-metamorph/8]
  players:
    A:
      hand: [{card: Phyrexian Metamorph, as: copy}, {card: Phyrexian Metamorph, as: blank}]
      battlefield: [8 Island, Darksteel Relic]
  script:
    - {by: A, cast: copy}
    - resolve
    - {by: A, choose: Darksteel Relic}
    - {by: A, cast: blank}
    - resolve
    - {by: A, choose: false}
    - expect: {copy: {types: [Artifact], has: [indestructible]}, blank: {zone: graveyard}}

- name: A clone with persist comes back and may copy something else
  covers: [keywords/persist/3]
  players:
    A: {hand: [Clone, Shock], battlefield: [4 Island, Mountain, Safehold Elite, Serra Angel]}
  script:
    - {by: A, cast: Clone, mana: [4 Island]}
    - resolve
    - {by: A, choose: Safehold Elite}
    - {by: A, cast: Shock, targets: [Clone]}
    - resolve_all
    - {by: A, choose: Serra Angel}
    - expect: {Clone: {power: 3, has: [flying], lacks: [persist]}}
