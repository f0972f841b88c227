- name: "Violent Ultimatum: exactly three"
  players:
    A: {battlefield: [2 Swamp, 3 Mountain, 2 Forest], hand: [Violent Ultimatum]}
    B: {battlefield: [Plains, Grizzly Bears, Glorious Anthem]}
  script:
    - {illegal: {by: A, cast: Violent Ultimatum, targets: [Grizzly Bears, Glorious Anthem]}}
    - {illegal: {by: A, cast: Violent Ultimatum, targets: [Grizzly Bears, Grizzly Bears, Glorious Anthem]}}
    - {by: A, cast: Violent Ultimatum, targets: [Grizzly Bears, Glorious Anthem, Plains]}
    - resolve
    - {expect: {B: {battlefield: []}}}

- name: "Moonlit Wake: for each on either side"
  players:
    A: {battlefield: [4 Plains, Moonlit Wake, Grizzly Bears], hand: [Wrath of God]}
    B: {battlefield: [Silvercoat Lion, Wind Drake]}
  script:
    - {by: A, cast: Wrath of God}
    - resolve_all
    - {expect: {A: {life: 23}, B: {life: 20}}}

- name: "Rofellos, Llanowar Emissary: one for each of its side's Forests"
  players:
    A: {battlefield: [{card: Forest, tapped: true}, {card: Forest, tapped: true}, 'Rofellos, Llanowar Emissary'], hand: [Grizzly Bears, Llanowar Elves]}
    B: {battlefield: [3 Forest]}
  script:
    - {by: A, activate: 'Rofellos, Llanowar Emissary', ability: mana, makes: G}
    - {by: A, cast: Grizzly Bears}
    - resolve
    - {illegal: {by: A, cast: Llanowar Elves}}
    - {expect: {Grizzly Bears: {zone: battlefield}}}

- name: "Fortress Cyclops: power to attack and toughness to block"
  players:
    A: {battlefield: [{card: Fortress Cyclops, as: a}, {card: Fortress Cyclops, as: b}]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: [a]}
    - resolve_all
    - {expect: {a: {power: 6, toughness: 3}, b: {power: 3, toughness: 3}}}
    - {by: B, attack: [Grizzly Bears]}
    - {by: A, block: {b: Grizzly Bears}}
    - resolve_all
    - {expect: {b: {power: 3, toughness: 6}, a: {power: 3, toughness: 3}}}

- name: "Marsh Boa: unblockable against a Swamp"
  players:
    A: {battlefield: [Marsh Boa]}
    B: {battlefield: [Swamp, Grizzly Bears]}
  script:
    - {by: A, attack: [Marsh Boa]}
    - {illegal: {by: B, block: {Grizzly Bears: Marsh Boa}}}
    - {until: main2}
    - {expect: {B: {life: 19}}}

- name: "Firecat Blitz: Cats for a turn, twice"
  players:
    A: {battlefield: [6 Mountain], hand: [Firecat Blitz]}
    B: {}
  script:
    - {by: A, cast: Firecat Blitz, x: 2}
    - resolve
    - {expect: {Cat: {power: 1, toughness: 1, colors: [R], subtypes: [Elemental, Cat], has: [haste]}}}
    - {by: A, cast: Firecat Blitz, x: 3, pay: [3 Mountain]}
    - resolve
    - {expect: {A: {count: {Cat: 5, Mountain: 3}}, Firecat Blitz: {zone: exile}}}
    - {until: end}
    - resolve_all
    - {expect: {A: {count: {Cat: 0}}}}

- name: "Spearbreaker Behemoth: shields the big"
  players:
    A: {battlefield: [Wastes, Spearbreaker Behemoth]}
    B: {battlefield: [Phyrexian Hulk, Serra Angel]}
  script:
    - {expect: {Spearbreaker Behemoth: {has: [indestructible]}}}
    - {illegal: {by: A, activate: Spearbreaker Behemoth, targets: [Serra Angel]}}
    - {by: A, activate: Spearbreaker Behemoth, targets: [Phyrexian Hulk]}
    - resolve
    - {expect: {Phyrexian Hulk: {has: [indestructible]}}}
    - {until: upkeep}
    - {expect: {Phyrexian Hulk: {lacks: [indestructible]}}}

- name: "Renegade's Getaway: any permanent, and a Servo for the caster"
  players:
    A: {battlefield: [3 Swamp], hand: [Renegade's Getaway]}
    B: {battlefield: [Forest]}
  script:
    - {by: A, cast: Renegade's Getaway, targets: [Forest]}
    - resolve
    - {expect: {Forest: {has: [indestructible]}, Servo: {power: 1, toughness: 1, controller: A, types: [Artifact, Creature], colors: []}}}
    - {until: upkeep}
    - {expect: {Forest: {lacks: [indestructible]}}}

- name: "Crocanura: evolves by power or by toughness"
  players:
    A: {battlefield: [3 Forest, 3 Plains, Crocanura], hand: [Llanowar Elves, Grizzly Bears, Silvercoat Lion, Tasseled Dromedary]}
    B: {}
  script:
    - {by: A, cast: Llanowar Elves}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Tasseled Dromedary}
    - resolve_all
    - {expect: {Crocanura: {counters: {+1/+1: 1}, has: [reach]}}}
    - {by: A, cast: Grizzly Bears}
    - resolve
    - {expect: {stack: 0, Crocanura: {power: 2, toughness: 4}}}

- name: "Crocanura: evolves by power"
  players:
    A: {battlefield: [2 Forest, Crocanura], hand: [Grizzly Bears]}
    B: {}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {Crocanura: {power: 2, toughness: 4}}}

- name: "Crocanura: evolves though the newcomer has gone"
  players:
    A: {battlefield: [2 Forest, Mountain, Crocanura], hand: [Grizzly Bears, Shock]}
    B: {}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Crocanura: {counters: {+1/+1: 1}}}}

- name: "Shivan Dragon: firebreathing"
  players:
    A: {battlefield: [2 Mountain, Shivan Dragon]}
    B: {}
  script:
    - {by: A, activate: Shivan Dragon}
    - {by: A, activate: Shivan Dragon}
    - resolve_all
    - {expect: {Shivan Dragon: {power: 7, toughness: 5, has: [flying]}}}
    - {until: upkeep}
    - {expect: {Shivan Dragon: {power: 5, toughness: 5}}}

- name: "Crusade: both sides"
  players:
    A: {battlefield: [Crusade, Silvercoat Lion, Grizzly Bears]}
    B: {battlefield: [Tasseled Dromedary]}
  script:
    - {expect: {Silvercoat Lion: {power: 3, toughness: 3}, Tasseled Dromedary: {power: 1, toughness: 5}, Grizzly Bears: {power: 2, toughness: 2}}}

- name: "Lotus Guardian: any colour"
  players:
    A: {battlefield: [Lotus Guardian], hand: [Shock]}
    B: {}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {expect: {Lotus Guardian: {tapped: true, has: [flying]}, B: {life: 18}}}

- name: "Regeneration: the Aura's controller regenerates the host"
  players:
    A: {battlefield: [3 Forest, Mountain], hand: [Regeneration, Shock]}
    B: {battlefield: [{card: Forest, as: theirs}, Grizzly Bears]}
  script:
    - {by: A, cast: Regeneration, targets: [Grizzly Bears]}
    - resolve
    - {illegal: {by: B, activate: Regeneration}}
    - {by: A, activate: Regeneration}
    - resolve
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: battlefield, tapped: true}}}

- name: "Regeneration: still regenerates if the Aura is destroyed first"
  players:
    A: {battlefield: [Forest, Mountain, {card: Regeneration, attached_to: Grizzly Bears}, Grizzly Bears], hand: [Shock]}
    B: {battlefield: [2 Forest], hand: [Naturalize]}
  script:
    - {by: A, activate: Regeneration}
    - {by: B, cast: Naturalize, targets: [Regeneration]}
    - resolve_all
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: battlefield}}}

- name: "Shivan Harvest: nonbasic only"
  players:
    A: {battlefield: [2 Mountain, Shivan Harvest, Grizzly Bears]}
    B: {battlefield: [Forest, Stone Quarry]}
  script:
    - {illegal: {by: A, activate: Shivan Harvest, targets: [Forest]}}
    - {by: A, activate: Shivan Harvest, targets: [Stone Quarry]}
    - resolve
    - {expect: {Stone Quarry: {zone: graveyard}, Grizzly Bears: {zone: graveyard}}}

- name: "Eldrazi Displacer: needs colourless, and returns it tapped to its owner"
  players:
    A: {battlefield: [2 Plains, Wastes, Eldrazi Displacer, {card: Grizzly Bears, owner: B, counters: {+1/+1: 1}}]}
    B: {}
  script:
    - {illegal: {by: A, activate: Eldrazi Displacer, targets: [Eldrazi Displacer]}}
    - {by: A, activate: Eldrazi Displacer, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: battlefield, tapped: true, controller: B, counters: {+1/+1: 0}}, Eldrazi Displacer: {colors: []}}}

- name: "Eldrazi Displacer: coloured mana will not do"
  players:
    A: {battlefield: [3 Plains, Eldrazi Displacer, Grizzly Bears]}
    B: {}
  script:
    - {illegal: {by: A, activate: Eldrazi Displacer, targets: [Grizzly Bears]}}

- name: "Angelic Overseer: with a Human of its side"
  players:
    A: {battlefield: [Island, Angelic Overseer], hand: [{card: Fugitive Wizard, as: mine}]}
    B: {battlefield: [Fugitive Wizard]}
  script:
    - {expect: {Angelic Overseer: {has: [flying], lacks: [hexproof, indestructible]}}}
    - {by: A, cast: mine}
    - resolve
    - {expect: {Angelic Overseer: {has: [hexproof, indestructible]}}}

- name: "Cliff Threader: unblockable against a Mountain"
  players:
    A: {battlefield: [Cliff Threader]}
    B: {battlefield: [Mountain, Grizzly Bears]}
  script:
    - {by: A, attack: [Cliff Threader]}
    - {illegal: {by: B, block: {Grizzly Bears: Cliff Threader}}}
    - {until: main2}
    - {expect: {B: {life: 18}}}

- name: "Spectral Shepherd: its side's Spirits, itself too"
  players:
    A: {battlefield: [2 Island, Spectral Shepherd, Grizzly Bears]}
    B: {battlefield: [Mistform Ultimus]}
  script:
    - {expect: {Spectral Shepherd: {has: [flying]}}}
    - {illegal: {by: A, activate: Spectral Shepherd, targets: [Grizzly Bears]}}
    - {illegal: {by: A, activate: Spectral Shepherd, targets: [Mistform Ultimus]}}
    - {by: A, activate: Spectral Shepherd, targets: [Spectral Shepherd]}
    - resolve
    - {expect: {Spectral Shepherd: {zone: hand}}}

- name: "Skyknight Legionnaire: flies at once"
  players:
    A: {battlefield: [Mountain, 2 Plains], hand: [Skyknight Legionnaire]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Skyknight Legionnaire}
    - resolve
    - {by: A, attack: [Skyknight Legionnaire]}
    - {illegal: {by: B, block: {Grizzly Bears: Skyknight Legionnaire}}}
    - {until: main2}
    - {expect: {B: {life: 18}}}

- name: "Temple of Silence: tapped, with a scry and two colours"
  players:
    A: {hand: [Temple of Silence], library: [Grizzly Bears]}
    B: {}
  script:
    - {by: A, play: Temple of Silence}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - {expect: {Temple of Silence: {tapped: true}, A: {library_bottom: [Grizzly Bears]}}}
    - {until: main1, active: A}
    - {illegal: {by: A, activate: Temple of Silence, ability: mana, makes: U}}
    - {by: A, activate: Temple of Silence, ability: mana, makes: B}
    - {until: main1, active: A}
    - {by: A, activate: Temple of Silence, ability: mana, makes: W}
