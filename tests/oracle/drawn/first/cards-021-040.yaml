- name: "Crosis's Catacombs: kept by bouncing a land that is not a Lair"
  players:
    A: {battlefield: [Forest, Plains, {card: Crosis's Catacombs, as: old}], hand: [{card: Crosis's Catacombs, as: new}]}
    B: {battlefield: [Island]}
  script:
    - {by: A, play: new}
    - resolve
    - {by: A, choose: true}
    - {illegal: {by: A, choose: old}}
    - {illegal: {by: A, choose: Island}}
    - {by: A, choose: Forest}
    - {expect: {new: {zone: battlefield}, Forest: {zone: hand}}}
    - {illegal: {by: A, activate: new, ability: mana, makes: G}}
    - {by: A, activate: new, ability: mana, makes: B}
    - {expect: {new: {tapped: true}}}

- name: "Crosis's Catacombs: sacrificed when declined"
  players:
    A: {battlefield: [Forest], hand: [Crosis's Catacombs]}
    B: {}
  script:
    - {by: A, play: Crosis's Catacombs}
    - resolve
    - {by: A, choose: false}
    - {expect: {Crosis's Catacombs: {zone: graveyard}, Forest: {zone: battlefield}}}

- name: "Crosis's Catacombs: bouncing it in response still allows the payment"
  players:
    A: {battlefield: [2 Island], hand: [Crosis's Catacombs, Boomerang]}
    B: {}
  script:
    - {by: A, play: Crosis's Catacombs}
    - {by: A, cast: Boomerang, targets: [Crosis's Catacombs]}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {hand: [Crosis's Catacombs, Island]}}}

- name: "Vivisection: needs a creature of its caster's"
  players:
    A: {battlefield: [4 Island, Grizzly Bears], hand: [Vivisection]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {illegal: {by: A, cast: Vivisection, pay: [Silvercoat Lion]}}
    - {by: A, cast: Vivisection, pay: [Grizzly Bears]}
    - {expect: {Grizzly Bears: {zone: graveyard}}}
    - resolve
    - {expect: {A: {hand_size: 3}}}

- name: "Briarknit Kami: a Spirit or an Arcane spell, and no other"
  players:
    A: {battlefield: [Forest, 9 Swamp, Briarknit Kami], hand: [Lingering Tormentor, Dance of Shadows, Giant Growth]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Giant Growth, targets: [Briarknit Kami]}
    - {expect: {stack: 1}}
    - resolve
    - {by: A, cast: Lingering Tormentor}
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {counters: {+1/+1: 1}}}}
    - {by: A, cast: Dance of Shadows}
    - {by: A, choose: Briarknit Kami}
    - resolve_all
    - {expect: {Briarknit Kami: {counters: {+1/+1: 1}}}}

- name: "Fencing Ace: hits twice"
  players:
    A: {battlefield: [Fencing Ace]}
    B: {}
  script:
    - {by: A, attack: [Fencing Ace]}
    - {until: main2}
    - {expect: {B: {life: 18}}}

- name: "Duskhunter Bat: bigger once an opponent is hurt"
  players:
    A: {battlefield: [4 Swamp, 2 Mountain], hand: [{card: Duskhunter Bat, as: one}, {card: Duskhunter Bat, as: two}, 2 Shock]}
    B: {}
  script:
    - {by: A, cast: Shock, targets: [A]}
    - resolve
    - {by: A, cast: one, mana: [2 Swamp]}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {by: A, cast: two}
    - resolve
    - {expect: {one: {power: 1, toughness: 1}, two: {power: 2, toughness: 2, counters: {+1/+1: 1}, has: [flying]}}}

- name: "Duskhunter Bat: lost life is not damage, but poison damage is"
  players:
    A: {battlefield: [7 Swamp, Glistener Elf], hand: [{card: Duskhunter Bat, as: one}, {card: Duskhunter Bat, as: two}, Syphon Life]}
    B: {}
  script:
    - {by: A, cast: Syphon Life, targets: [B]}
    - resolve
    - {by: A, cast: one}
    - resolve
    - {by: A, attack: [Glistener Elf]}
    - {until: main2}
    - {by: A, cast: two}
    - resolve
    - {expect: {one: {power: 1, toughness: 1}, two: {power: 2, toughness: 2}}}

- name: "Cyclopean Snare: taps and goes home"
  players:
    A: {battlefield: [3 Wastes, Cyclopean Snare]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Cyclopean Snare, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: battlefield, tapped: true}, A: {hand: [Cyclopean Snare]}}}

- name: "Cyclopean Snare: stays when the target is gone"
  players:
    A: {battlefield: [3 Wastes, Mountain, Cyclopean Snare], hand: [Shock]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Cyclopean Snare, targets: [Grizzly Bears]}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Cyclopean Snare: {zone: battlefield}}}

- name: "Cyclopean Snare: does not come back from the graveyard"
  players:
    A: {battlefield: [3 Wastes, Cyclopean Snare]}
    B: {battlefield: [2 Forest, Grizzly Bears], hand: [Naturalize]}
  script:
    - {by: A, activate: Cyclopean Snare, targets: [Grizzly Bears]}
    - {by: B, cast: Naturalize, targets: [Cyclopean Snare]}
    - resolve_all
    - {expect: {Cyclopean Snare: {zone: graveyard}, Grizzly Bears: {tapped: true}}}

- name: "Pursue Glory: attackers only, or cycled"
  players:
    A: {battlefield: [6 Mountain, Grizzly Bears, Silvercoat Lion], hand: [2 Pursue Glory]}
    B: {}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: A, cast: Pursue Glory}
    - resolve
    - {expect: {Grizzly Bears: {power: 4, toughness: 2}, Silvercoat Lion: {power: 2, toughness: 2}}}
    - {by: A, activate: Pursue Glory, ability: cycling}
    - resolve
    - {expect: {A: {hand: [Wastes], graveyard_size: 2}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {power: 2, toughness: 2}}}

- name: "Crusade: white creatures on both sides"
  players:
    A: {battlefield: [Crusade, Silvercoat Lion, Grizzly Bears]}
    B: {battlefield: [Serra Angel]}
  script:
    - {expect: {Silvercoat Lion: {power: 3, toughness: 3}, Grizzly Bears: {power: 2, toughness: 2}, Serra Angel: {power: 5, toughness: 5}}}

- name: "Twinstrike: damage with a card in hand, and destruction without"
  players:
    A: {battlefield: [5 Swamp, 5 Mountain], hand: [2 Twinstrike]}
    B: {battlefield: [Enormous Baloth, Phyrexian Hulk]}
  script:
    - {illegal: {by: A, cast: Twinstrike, targets: [Enormous Baloth, Enormous Baloth]}}
    - {by: A, cast: Twinstrike, targets: [Enormous Baloth, Phyrexian Hulk]}
    - resolve
    - {expect: {Enormous Baloth: {damage: 2}, Phyrexian Hulk: {damage: 2}}}
    - {by: A, cast: Twinstrike, targets: [Enormous Baloth, Phyrexian Hulk]}
    - resolve
    - {expect: {Enormous Baloth: {zone: graveyard}, Phyrexian Hulk: {zone: graveyard}}}

- name: "Twinstrike: no damage is dealt when it destroys"
  players:
    A: {battlefield: [3 Swamp, 2 Mountain], hand: [Twinstrike]}
    B: {battlefield: [Kefnet the Mindful, Phyrexian Hulk]}
  script:
    - {by: A, cast: Twinstrike, targets: [Kefnet the Mindful, Phyrexian Hulk]}
    - resolve
    - {expect: {Kefnet the Mindful: {zone: battlefield, damage: 0}, Phyrexian Hulk: {zone: graveyard}}}

- name: "Twinstrike: the remaining target is still destroyed"
  players:
    A: {battlefield: [3 Swamp, 2 Mountain], hand: [Twinstrike]}
    B: {battlefield: [Island, Enormous Baloth, Phyrexian Hulk], hand: [Unsummon]}
  script:
    - {by: A, cast: Twinstrike, targets: [Enormous Baloth, Phyrexian Hulk]}
    - {by: B, cast: Unsummon, targets: [Phyrexian Hulk]}
    - resolve_all
    - {expect: {Enormous Baloth: {zone: graveyard}, Phyrexian Hulk: {zone: hand}}}

- name: "Perilous Vault: leaves only lands"
  players:
    A: {battlefield: [5 Wastes, Perilous Vault, Grizzly Bears]}
    B: {battlefield: [Darksteel Relic, Glorious Anthem, Forest]}
  script:
    - {by: A, activate: Perilous Vault}
    - {expect: {Perilous Vault: {zone: exile}}}
    - resolve
    - {expect: {A: {battlefield: [5 Wastes]}, B: {battlefield: [Forest], exile: [Darksteel Relic, Glorious Anthem]}, Grizzly Bears: {zone: exile}}}

- name: "Blood Knight: white cannot touch it"
  players:
    A: {battlefield: [Blood Knight]}
    B: {battlefield: [2 Plains, Silvercoat Lion, Grizzly Bears], hand: [Pressure Point]}
  script:
    - {illegal: {by: B, cast: Pressure Point, targets: [Blood Knight]}}
    - {by: A, attack: [Blood Knight]}
    - {illegal: {by: B, block: {Silvercoat Lion: Blood Knight}}}
    - {by: B, block: {Grizzly Bears: Blood Knight}}
    - {until: main2}
    - {expect: {Blood Knight: {zone: battlefield, damage: 0}, Grizzly Bears: {zone: graveyard}}}

- name: "Prowess of the Fair: a dead Elf card of its owner's makes a token, and a dead token does not"
  players:
    A: {battlefield: [4 Mountain, Prowess of the Fair, Defiant Elf, Grizzly Bears], hand: [4 Shock]}
    B: {battlefield: [Llanowar Elves]}
  script:
    - {by: A, cast: Shock, targets: [Llanowar Elves]}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Shock, targets: [Defiant Elf]}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {Warrior: {power: 1, toughness: 1, colors: [G], subtypes: [Elf, Warrior]}}}
    - {by: A, cast: Shock, targets: [Warrior]}
    - resolve
    - {expect: {stack: 0}}

- name: "Prowess of the Fair: counts Elves that are not creatures, but not itself"
  players:
    A: {battlefield: [4 Forest, {card: Prowess of the Fair, as: one}, {card: Prowess of the Fair, as: two}], hand: [2 Naturalize]}
    B: {}
  script:
    - {by: A, cast: Naturalize, targets: [one]}
    - resolve
    - {expect: {stack: 1}}
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {count: {Warrior: 1}}}}
    - {by: A, cast: Naturalize, targets: [two]}
    - resolve
    - {expect: {stack: 0}}

- name: "Prowess of the Fair: goes by owner, not controller"
  players:
    A: {battlefield: [2 Mountain, Prowess of the Fair, {card: Defiant Elf, owner: B}], hand: [2 Shock]}
    B: {battlefield: [{card: Llanowar Elves, owner: A}]}
  script:
    - {by: A, cast: Shock, targets: [Defiant Elf]}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Shock, targets: [Llanowar Elves]}
    - resolve
    - {expect: {stack: 1}}
    - resolve
    - {by: A, choose: false}
    - {expect: {A: {battlefield: [2 Mountain, Prowess of the Fair]}}}

- name: "Pyroclast Consul: a shared type burns every creature"
  start: {active: B, step: end}
  players:
    A: {battlefield: [Pyroclast Consul], library: [Terrain Elemental]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {until: upkeep}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: true}
    - {expect: {Grizzly Bears: {zone: graveyard}, Pyroclast Consul: {damage: 2}, A: {library_top: [Terrain Elemental], life: 20}}}

- name: "Pyroclast Consul: the reveal may be declined"
  start: {active: B, step: end}
  players:
    A: {battlefield: [Pyroclast Consul], library: [Terrain Elemental]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {until: upkeep}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: false}
    - {expect: {Grizzly Bears: {zone: battlefield}}}

- name: "Pyroclast Consul: no shared type, no damage"
  start: {active: B, step: end}
  players:
    A: {battlefield: [Pyroclast Consul], library: [Silvercoat Lion]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {until: upkeep}
    - resolve
    - {by: A, choose: true}
    - {expect: {Grizzly Bears: {zone: battlefield}, stack: 0}}

- name: "Pyroclast Consul: works after it has died"
  start: {active: B, step: end}
  players:
    A: {battlefield: [Pyroclast Consul], library: [Terrain Elemental]}
    B: {battlefield: [Mountain, Grizzly Bears], hand: [Lightning Bolt]}
  script:
    - {until: upkeep}
    - {by: B, cast: Lightning Bolt, targets: [Pyroclast Consul]}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: true}
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Elvish Eulogist: counts itself and no opponent's Elf"
  players:
    A: {battlefield: [Elvish Eulogist], graveyard: [Llanowar Elves, Grizzly Bears, Prowess of the Fair]}
    B: {graveyard: [Defiant Elf]}
  script:
    - {by: A, activate: Elvish Eulogist}
    - resolve
    - {expect: {A: {life: 23}}}

- name: "Jungle Hollow: tapped, a life, two colours"
  players:
    A: {battlefield: [{card: Jungle Hollow, as: old}], hand: [{card: Jungle Hollow, as: new}]}
    B: {}
  script:
    - {by: A, play: new}
    - resolve_all
    - {expect: {new: {tapped: true}, A: {life: 21}}}
    - {illegal: {by: A, activate: old, ability: mana, makes: R}}
    - {by: A, activate: old, ability: mana, makes: G}
    - {expect: {old: {tapped: true}}}

- name: "Dross Scorpion: for any artifact creature and for itself"
  players:
    A: {battlefield: [3 Mountain, Dross Scorpion, {card: Torch Gauntlet, tapped: true}, {card: Darksteel Relic, tapped: true}], hand: [3 Shock]}
    B: {battlefield: [Hovermyr, Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Shock, targets: [Hovermyr]}
    - resolve
    - {by: A, choose: Torch Gauntlet}
    - resolve
    - {by: A, choose: true}
    - {expect: {Torch Gauntlet: {tapped: false}}}
    - {by: A, cast: Shock, targets: [Dross Scorpion]}
    - resolve
    - {by: A, choose: Darksteel Relic}
    - resolve
    - {by: A, choose: false}
    - {expect: {Darksteel Relic: {tapped: true}}}

- name: "Dross Scorpion: sees those that die with it"
  players:
    A: {battlefield: [4 Plains, Dross Scorpion, Hovermyr, {card: Darksteel Relic, tapped: true}], hand: [Wrath of God]}
    B: {battlefield: [Phyrexian Hulk]}
  script:
    - {by: A, cast: Wrath of God}
    - resolve
    - {expect: {stack: 3}}

- name: "Vile Rebirth: from any graveyard, for the caster"
  players:
    A: {battlefield: [Swamp], hand: [Vile Rebirth]}
    B: {graveyard: [Grizzly Bears, Shock]}
  script:
    - {illegal: {by: A, cast: Vile Rebirth, targets: [Shock]}}
    - {by: A, cast: Vile Rebirth, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: exile}, Zombie: {controller: A, power: 2, toughness: 2, colors: [B]}}}

- name: "Skyshroud Falcon: flies and stays untapped"
  players:
    A: {battlefield: [Skyshroud Falcon]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: [Skyshroud Falcon]}
    - {illegal: {by: B, block: {Grizzly Bears: Skyshroud Falcon}}}
    - {until: main2}
    - {expect: {Skyshroud Falcon: {tapped: false}, B: {life: 19}}}

- name: "Root Cage: holds down one type on both sides"
  players:
    A: {battlefield: [Root Cage, {card: Primeval Shambler, tapped: true}, {card: Grizzly Bears, tapped: true}]}
    B: {battlefield: [{card: Mistform Ultimus, tapped: true}, {card: Silvercoat Lion, tapped: true}]}
  script:
    - {until: main1, active: B}
    - {expect: {Mistform Ultimus: {tapped: true}, Silvercoat Lion: {tapped: false}}}
    - {until: main1, active: A}
    - {expect: {Primeval Shambler: {tapped: true}, Grizzly Bears: {tapped: false}}}

- name: "Stampeding Wildebeests: returns a green creature of its controller's"
  start: {active: B, step: end}
  players:
    A: {battlefield: [Stampeding Wildebeests, Grizzly Bears, Silvercoat Lion]}
    B: {battlefield: [Runeclaw Bear]}
  script:
    - {until: upkeep}
    - resolve
    - {illegal: {by: A, choose: Silvercoat Lion}}
    - {illegal: {by: A, choose: Runeclaw Bear}}
    - {by: A, choose: Grizzly Bears}
    - {expect: {Grizzly Bears: {zone: hand}, Stampeding Wildebeests: {has: [trample]}}}
    - {until: upkeep, active: B}
    - {expect: {stack: 0}}
    - {until: upkeep, active: A}
    - resolve
    - {expect: {Stampeding Wildebeests: {zone: hand}}}
