- name: "Pawn of Ulamog: a Spawn for its side's nontoken dead, itself too"
  players:
    A: {battlefield: [4 Mountain, Pawn of Ulamog, Grizzly Bears], hand: [4 Shock]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, cast: Shock, targets: [Silvercoat Lion]}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {expect: {Spawn: {power: 0, toughness: 1, colors: [], subtypes: [Eldrazi, Spawn]}}}
    - {by: A, activate: Spawn, ability: mana, makes: C}
    - {expect: {stack: 0, A: {count: {Spawn: 0}}}}
    - {by: A, cast: Shock, targets: [Pawn of Ulamog]}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {count: {Spawn: 1}}}}

- name: "Azorius Cluestone: mana or a card"
  players:
    A: {battlefield: [Plains, Island, {card: Azorius Cluestone, as: a}, {card: Azorius Cluestone, as: b}, {card: Azorius Cluestone, as: c}]}
    B: {}
  script:
    - {illegal: {by: A, activate: a, ability: mana, makes: G}}
    - {by: A, activate: a, mana: [Plains, Island]}
    - resolve
    - {expect: {a: {zone: graveyard}, A: {hand_size: 1}}}
    - {by: A, activate: b, ability: mana, makes: W}
    - {by: A, activate: c, ability: mana, makes: U}
    - {expect: {c: {tapped: true}}}

- name: "Black Market: mana in the first main phase for each death"
  players:
    A: {battlefield: [2 Mountain, Black Market, Silvercoat Lion], hand: [2 Shock, 2 Dregscape Zombie]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [Silvercoat Lion]}
    - resolve_all
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Black Market: {counters: {charge: 2}}}}
    - {until: main2}
    - {expect: {stack: 0}}
    - {until: main1, active: B}
    - {expect: {stack: 0}}
    - {until: main1, active: A}
    - resolve
    - {by: A, cast: Dregscape Zombie}
    - resolve
    - {expect: {Mountain: {tapped: false}}}
    - {illegal: {by: A, cast: Dregscape Zombie}}

- name: "Darklit Gargoyle: trades toughness for power"
  players:
    A: {battlefield: [Swamp, Darklit Gargoyle]}
    B: {}
  script:
    - {by: A, activate: Darklit Gargoyle}
    - resolve
    - {expect: {Darklit Gargoyle: {power: 3, toughness: 1, has: [flying]}}}
    - {until: upkeep}
    - {expect: {Darklit Gargoyle: {power: 1, toughness: 2}}}

- name: "Lifecraft Awakening: animates for good, but not a creature or Vehicle"
  players:
    A: {battlefield: [9 Forest, Darksteel Relic, Phyrexian Hulk, Sky Skiff], hand: [3 Lifecraft Awakening]}
    B: {battlefield: [Sol Ring]}
  script:
    - {illegal: {by: A, cast: Lifecraft Awakening, targets: [Sol Ring], x: 2}}
    - {by: A, cast: Lifecraft Awakening, targets: [Darksteel Relic], x: 2}
    - resolve
    - {by: A, cast: Lifecraft Awakening, targets: [Phyrexian Hulk], x: 2}
    - resolve
    - {by: A, cast: Lifecraft Awakening, targets: [Sky Skiff], x: 2}
    - resolve
    - {until: upkeep}
    - {expect: {Darksteel Relic: {power: 2, toughness: 2, types: [Artifact, Creature], subtypes: [Construct]}, Phyrexian Hulk: {power: 7, toughness: 6, subtypes: [Phyrexian, Golem]}, Sky Skiff: {counters: {+1/+1: 2}, types: [Artifact]}}}

- name: "Lifecraft Awakening: a kindred artifact loses its creature type (205.1b)"
  players:
    A: {battlefield: [2 Forest, Obsidian Battle-Axe], hand: [Lifecraft Awakening]}
    B: {}
  script:
    - {by: A, cast: Lifecraft Awakening, targets: [Obsidian Battle-Axe], x: 1}
    - resolve
    - {expect: {Obsidian Battle-Axe: {subtypes: [Equipment, Construct]}}}

- name: "Sizzle: each opponent"
  format: free-for-all
  players:
    A: {battlefield: [3 Mountain], hand: [Sizzle]}
    B: {battlefield: [Grizzly Bears]}
    C: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, cast: Sizzle}
    - resolve
    - {expect: {A: {life: 20}, B: {life: 17}, C: {life: 17}, Grizzly Bears: {zone: battlefield}}}

- name: "King Suleiman: either type"
  players:
    A: {battlefield: [{card: King Suleiman, as: a}, {card: King Suleiman, as: b}]}
    B: {battlefield: [Mahamoti Djinn, Harmattan Efreet, Grizzly Bears]}
  script:
    - {illegal: {by: A, activate: a, targets: [Grizzly Bears]}}
    - {by: A, activate: a, targets: [Mahamoti Djinn]}
    - resolve
    - {by: A, activate: b, targets: [Harmattan Efreet]}
    - resolve
    - {expect: {Mahamoti Djinn: {zone: graveyard}, Harmattan Efreet: {zone: graveyard}}}

- name: "Darksteel Pendant: scries, and survives"
  players:
    A: {battlefield: [Wastes, Mountain, Darksteel Pendant], hand: [Smelt], library: [Grizzly Bears]}
    B: {}
  script:
    - {by: A, activate: Darksteel Pendant}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - {by: A, cast: Smelt, targets: [Darksteel Pendant]}
    - resolve
    - {expect: {Darksteel Pendant: {zone: battlefield, tapped: true}, A: {library_bottom: [Grizzly Bears]}}}

- name: "Fangren Firstborn: each attacker grows, only when it attacks"
  players:
    A: {battlefield: [Fangren Firstborn, Grizzly Bears, Silvercoat Lion]}
    B: {}
  script:
    - {by: A, attack: [Fangren Firstborn, Grizzly Bears]}
    - resolve_all
    - {expect: {Fangren Firstborn: {counters: {+1/+1: 1}}, Grizzly Bears: {counters: {+1/+1: 1}}, Silvercoat Lion: {counters: {+1/+1: 0}}}}
    - {until: main1, active: A}
    - {by: A, attack: [Grizzly Bears]}
    - {expect: {stack: 0}}

- name: "Smelt: artifacts only"
  players:
    A: {battlefield: [Mountain], hand: [Smelt]}
    B: {battlefield: [Phyrexian Hulk, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Smelt, targets: [Grizzly Bears]}}
    - {by: A, cast: Smelt, targets: [Phyrexian Hulk]}
    - resolve
    - {expect: {Phyrexian Hulk: {zone: graveyard}}}

- name: "Foundry Assembler: artifacts help to pay, and other creatures do not"
  players:
    A: {battlefield: [3 Wastes, Darksteel Relic, Torch Gauntlet, Grizzly Bears], hand: [Foundry Assembler]}
    B: {}
  script:
    - {illegal: {by: A, cast: Foundry Assembler, pay: [Darksteel Relic, Grizzly Bears]}}
    - {by: A, cast: Foundry Assembler, pay: [Darksteel Relic, Torch Gauntlet]}
    - resolve
    - {expect: {Foundry Assembler: {power: 3, toughness: 3}, Darksteel Relic: {tapped: true}, Torch Gauntlet: {tapped: true}}}

- name: "Demon of Death's Gate: life and three black creatures"
  players:
    A: {battlefield: [{card: Prakhata Club Security, as: a}, {card: Prakhata Club Security, as: b}, Dregscape Zombie, Grizzly Bears], hand: [Demon of Death's Gate]}
    B: {}
  script:
    - {illegal: {by: A, cast: Demon of Death's Gate, with: [instead of its mana cost], pay: [a, b, Grizzly Bears]}}
    - {by: A, cast: Demon of Death's Gate, with: [instead of its mana cost], pay: [a, b, Dregscape Zombie]}
    - resolve
    - {expect: {A: {life: 14, battlefield: [Grizzly Bears, Demon of Death's Gate]}, Demon of Death's Gate: {power: 9, toughness: 9, has: [flying, trample]}}}

- name: "Argivian Find: either type, from its own graveyard"
  players:
    A: {battlefield: [2 Plains], hand: [2 Argivian Find], graveyard: [Sol Ring, Glorious Anthem, Grizzly Bears]}
    B: {graveyard: [Phyrexian Hulk]}
  script:
    - {illegal: {by: A, cast: Argivian Find, targets: [Grizzly Bears]}}
    - {illegal: {by: A, cast: Argivian Find, targets: [Phyrexian Hulk]}}
    - {by: A, cast: Argivian Find, targets: [Sol Ring]}
    - resolve
    - {by: A, cast: Argivian Find, targets: [Glorious Anthem]}
    - resolve
    - {expect: {A: {hand: [Sol Ring, Glorious Anthem]}}}

- name: "Krosan Druid: life only if kicked"
  players:
    A: {battlefield: [11 Forest], hand: [2 Krosan Druid]}
    B: {}
  script:
    - {by: A, cast: Krosan Druid}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Krosan Druid, with: [kicker]}
    - resolve_all
    - {expect: {A: {life: 30}, Forest: {tapped: true}}}

- name: "Carnivorous Plant: cannot attack"
  players:
    A: {battlefield: [Carnivorous Plant]}
    B: {}
  script:
    - {illegal: {by: A, attack: [Carnivorous Plant]}}
    - {expect: {Carnivorous Plant: {power: 4, toughness: 5, subtypes: [Plant, Wall]}}}

- name: "Luminous Bonds: neither attacks nor blocks"
  players:
    A: {battlefield: [3 Plains, Silvercoat Lion], hand: [Luminous Bonds]}
    B: {battlefield: [Grizzly Bears, Wind Drake]}
  script:
    - {by: A, cast: Luminous Bonds, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Silvercoat Lion]}
    - {illegal: {by: B, block: {Grizzly Bears: Silvercoat Lion}}}
    - {illegal: {by: B, attack: [Grizzly Bears]}}
    - {by: B, attack: [Wind Drake]}
    - {until: main2}
    - {expect: {A: {life: 18}}}

- name: "Atarka Monument: a Dragon for the turn, and two colours"
  players:
    A: {battlefield: [3 Mountain, 3 Forest, Atarka Monument, {card: Atarka Monument, as: b}, {card: Atarka Monument, as: c}]}
    B: {}
  script:
    - {illegal: {by: A, activate: b, ability: mana, makes: W}}
    - {by: A, activate: b, ability: mana, makes: R}
    - {by: A, activate: c, ability: mana, makes: G}
    - {until: main2}
    - {by: A, activate: Atarka Monument}
    - resolve
    - {expect: {Atarka Monument: {power: 4, toughness: 4, types: [Artifact, Creature], colors: [R, G], subtypes: [Dragon], has: [flying]}}}
    - {until: upkeep}
    - {expect: {Atarka Monument: {types: [Artifact], colors: []}}}

- name: "Atarka Monument: a Dragon and no other creature type (205.1b)"
  players:
    A: {battlefield: [4 Mountain, 4 Forest, Atarka Monument], hand: [Lifecraft Awakening]}
    B: {}
  script:
    - {by: A, cast: Lifecraft Awakening, targets: [Atarka Monument], x: 1, mana: [Forest, Forest]}
    - resolve
    - {by: A, activate: Atarka Monument, mana: [4 Mountain, 2 Forest]}
    - resolve
    - {expect: {Atarka Monument: {power: 5, toughness: 5, subtypes: [Dragon]}}}
    - {until: upkeep}
    - {expect: {Atarka Monument: {power: 1, toughness: 1, subtypes: [Construct]}}}

- name: "Lumbering Satyr: both sides walk"
  players:
    A: {battlefield: [Forest, Lumbering Satyr, Silvercoat Lion]}
    B: {battlefield: [Forest, Grizzly Bears, Wind Drake]}
  script:
    - {by: A, attack: [Lumbering Satyr]}
    - {illegal: {by: B, block: {Wind Drake: Lumbering Satyr}}}
    - {by: B, attack: [Grizzly Bears]}
    - {illegal: {by: A, block: {Silvercoat Lion: Grizzly Bears}}}
    - {until: main2}
    - {expect: {A: {life: 18}, B: {life: 15}}}

- name: "Godo's Irregulars: only its own blockers"
  players:
    A: {battlefield: [2 Mountain, Godo's Irregulars, Grizzly Bears]}
    B: {battlefield: [Silvercoat Lion, Wind Drake]}
  script:
    - {by: A, attack: [Godo's Irregulars, Grizzly Bears]}
    - {by: B, block: {Silvercoat Lion: Godo's Irregulars, Wind Drake: Grizzly Bears}}
    - {illegal: {by: A, activate: Godo's Irregulars, targets: [Wind Drake]}}
    - {by: A, activate: Godo's Irregulars, targets: [Silvercoat Lion]}
    - {by: A, activate: Godo's Irregulars, targets: [Silvercoat Lion]}
    - resolve_all
    - {expect: {Silvercoat Lion: {zone: graveyard}}}

- name: "Godo's Irregulars: still burns if it dies first"
  players:
    A: {battlefield: [Mountain, Godo's Irregulars]}
    B: {battlefield: [Mountain, Silvercoat Lion], hand: [Shock]}
  script:
    - {by: A, attack: [Godo's Irregulars]}
    - {by: B, block: {Silvercoat Lion: Godo's Irregulars}}
    - {by: A, activate: Godo's Irregulars, targets: [Silvercoat Lion]}
    - {by: B, cast: Shock, targets: [Godo's Irregulars]}
    - resolve_all
    - {expect: {Godo's Irregulars: {zone: graveyard}, Silvercoat Lion: {damage: 1}}}

- name: "Etched Oracle: four colours pay for three cards"
  players:
    A: {battlefield: [Plains, Island, Swamp, 2 Mountain], hand: [Etched Oracle]}
    B: {}
  script:
    - {by: A, cast: Etched Oracle}
    - resolve
    - {expect: {Etched Oracle: {counters: {+1/+1: 4}}}}
    - {by: A, activate: Etched Oracle, targets: [B]}
    - resolve
    - {expect: {B: {hand_size: 3}, Etched Oracle: {zone: graveyard}}}

- name: "Etched Oracle: three are too few"
  players:
    A: {battlefield: [Plains, Island, 3 Swamp], hand: [Etched Oracle]}
    B: {}
  script:
    - {by: A, cast: Etched Oracle}
    - resolve
    - {expect: {Etched Oracle: {counters: {+1/+1: 3}}}}
    - {illegal: {by: A, activate: Etched Oracle, targets: [B]}}
