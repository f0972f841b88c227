- name: "Orochi Leafcaller: filters again and again, untapped"
  players:
    A: {battlefield: [2 Forest, {card: Orochi Leafcaller, sick: true}], hand: [Silvercoat Lion, Tasseled Dromedary, Shock]}
    B: {}
  script:
    - {by: A, cast: Tasseled Dromedary}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {expect: {Orochi Leafcaller: {tapped: false}, B: {life: 18}}}
    - {illegal: {by: A, cast: Silvercoat Lion}}

- name: "Custodian of the Trove: tapped, and a defender"
  players:
    A: {battlefield: [3 Wastes], hand: [Custodian of the Trove]}
    B: {}
  script:
    - {by: A, cast: Custodian of the Trove}
    - resolve
    - {expect: {Custodian of the Trove: {tapped: true, has: [defender]}}}

- name: "Magnetic Theft: no change of control"
  players:
    A: {battlefield: [Mountain, Grizzly Bears], hand: [Magnetic Theft]}
    B: {battlefield: [{card: Torch Gauntlet, attached_to: Silvercoat Lion}, Silvercoat Lion]}
  script:
    - {by: A, cast: Magnetic Theft, targets: [Torch Gauntlet, Grizzly Bears]}
    - resolve
    - {expect: {Torch Gauntlet: {attached_to: Grizzly Bears, controller: B}, Grizzly Bears: {power: 4, toughness: 2}, Silvercoat Lion: {power: 2, toughness: 2}}}

- name: "Power Armor: counts its side's land types"
  players:
    A: {battlefield: [2 Forest, Plains, Wastes, Power Armor, Stone Quarry]}
    B: {battlefield: [Island, Swamp, Mountain, Grizzly Bears]}
  script:
    - {by: A, activate: Power Armor, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 4, toughness: 4}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {power: 2, toughness: 2}}}

- name: "Symbiotic Wurm: seven Insects"
  players:
    A: {battlefield: [Symbiotic Wurm]}
    B: {battlefield: [2 Swamp], hand: [Doom Blade]}
  script:
    - {by: B, cast: Doom Blade, targets: [Symbiotic Wurm]}
    - resolve_all
    - {expect: {A: {count: {Insect: 7}}, Insect: {power: 1, toughness: 1, colors: [G]}}}

- name: "Vial of Dragonfire: two to a creature"
  players:
    A: {battlefield: [2 Wastes, Vial of Dragonfire]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {illegal: {by: A, activate: Vial of Dragonfire, targets: [B]}}
    - {by: A, activate: Vial of Dragonfire, targets: [Enormous Baloth]}
    - resolve
    - {expect: {Enormous Baloth: {damage: 2}, Vial of Dragonfire: {zone: graveyard}}}

- name: "Martyr of Dusk: leaves a Vampire"
  players:
    A: {battlefield: [Mountain, Martyr of Dusk], hand: [Shock]}
    B: {}
  script:
    - {by: A, cast: Shock, targets: [Martyr of Dusk]}
    - resolve_all
    - {expect: {Vampire: {power: 1, toughness: 1, colors: [W], has: [lifelink]}}}

- name: "Amok: needs a card"
  players:
    A: {battlefield: [2 Wastes, Amok], hand: [Forest]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Amok, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {counters: {+1/+1: 1}}, Forest: {zone: graveyard}}}
    - {illegal: {by: A, activate: Amok, targets: [Grizzly Bears]}}

- name: "Sarkhan's Triumph: a Dragon"
  players:
    A: {battlefield: [3 Mountain], hand: [Sarkhan's Triumph], library: [Grizzly Bears, Shivan Dragon]}
    B: {}
  script:
    - {by: A, cast: Sarkhan's Triumph}
    - resolve
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Shivan Dragon}
    - {expect: {Shivan Dragon: {zone: hand}}}

- name: "Ramosian Commander: a Rebel of five or less"
  players:
    A: {battlefield: [6 Wastes, Ramosian Commander], library: [Grizzly Bears, Lawbringer, Ramosian Sky Marshal, Cho-Arrim Bruiser]}
    B: {}
  script:
    - {by: A, activate: Ramosian Commander}
    - resolve
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {illegal: {by: A, choose: Cho-Arrim Bruiser}}
    - {by: A, choose: Ramosian Sky Marshal}
    - {expect: {Ramosian Sky Marshal: {zone: battlefield, tapped: false}}}

- name: "Steward of Valeron: attacks, and still makes mana"
  players:
    A: {battlefield: [Steward of Valeron], hand: [Llanowar Elves]}
    B: {}
  script:
    - {by: A, attack: [Steward of Valeron]}
    - {until: main2}
    - {by: A, cast: Llanowar Elves}
    - resolve
    - {expect: {B: {life: 18}, Llanowar Elves: {zone: battlefield}}}

- name: "Blinding Fog: shields all creatures, and hides its side's"
  players:
    A: {battlefield: [3 Forest, Mountain, Grizzly Bears], hand: [Blinding Fog, Shock]}
    B: {battlefield: [2 Mountain, Silvercoat Lion], hand: [2 Lightning Bolt]}
  script:
    - {by: A, cast: Blinding Fog}
    - resolve
    - {illegal: {by: B, cast: Lightning Bolt, targets: [Grizzly Bears]}}
    - {by: A, cast: Shock, targets: [Silvercoat Lion]}
    - resolve
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - resolve
    - {expect: {Silvercoat Lion: {zone: battlefield, lacks: [hexproof]}, A: {life: 17}}}
    - {until: upkeep}
    - {by: B, cast: Lightning Bolt, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Triton Shorethief: a plain creature"
  players:
    A: {battlefield: [Island], hand: [Triton Shorethief]}
    B: {}
  script:
    - {by: A, cast: Triton Shorethief}
    - resolve
    - {expect: {Triton Shorethief: {power: 1, toughness: 2, colors: [U], subtypes: [Merfolk, Rogue]}}}

- name: "Jace's Sentinel: with a Jace"
  players:
    A: {battlefield: [Jace's Sentinel, Jace Beleren]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: [Jace's Sentinel]}
    - {illegal: {by: B, block: {Grizzly Bears: Jace's Sentinel}}}
    - {until: main2}
    - {expect: {B: {life: 18}}}

- name: "Jace's Sentinel: not another planeswalker, nor the opponent's Jace"
  players:
    A: {battlefield: [Jace's Sentinel, 'Garruk, Primal Hunter']}
    B: {battlefield: [Grizzly Bears, Jace Beleren]}
  script:
    - {expect: {Jace's Sentinel: {power: 1, toughness: 3}}}
    - {by: A, attack: {Jace's Sentinel: B}}
    - {by: B, block: {Grizzly Bears: Jace's Sentinel}}
    - {until: main2}
    - {expect: {B: {life: 20}}}

- name: "Griptide: its owner's library"
  players:
    A: {battlefield: [4 Island, {card: Grizzly Bears, owner: B}], hand: [Griptide]}
    B: {}
  script:
    - {by: A, cast: Griptide, targets: [Grizzly Bears]}
    - resolve
    - {expect: {B: {library_top: [Grizzly Bears]}}}

- name: "Altar's Reap: needs a creature"
  players:
    A: {battlefield: [4 Swamp, Grizzly Bears], hand: [2 Altar's Reap]}
    B: {}
  script:
    - {by: A, cast: Altar's Reap, pay: [Grizzly Bears]}
    - resolve
    - {expect: {A: {hand_size: 3}}}
    - {illegal: {by: A, cast: Altar's Reap}}

- name: "Reduce to Ashes: exiles it, however it dies this turn"
  players:
    A: {battlefield: [10 Mountain, 2 Swamp], hand: [2 Reduce to Ashes, Doom Blade]}
    B: {battlefield: [Enormous Baloth, Grizzly Bears]}
  script:
    - {by: A, cast: Reduce to Ashes, targets: [Grizzly Bears], mana: [5 Mountain]}
    - resolve
    - {by: A, cast: Reduce to Ashes, targets: [Enormous Baloth], mana: [5 Mountain]}
    - resolve
    - {by: A, cast: Doom Blade, targets: [Enormous Baloth]}
    - resolve
    - {expect: {Grizzly Bears: {zone: exile}, Enormous Baloth: {zone: exile}}}

- name: "Reduce to Ashes: not next turn"
  players:
    A: {battlefield: [5 Mountain, 2 Swamp], hand: [Reduce to Ashes, Doom Blade]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, cast: Reduce to Ashes, targets: [Enormous Baloth]}
    - resolve
    - {until: upkeep}
    - {by: A, cast: Doom Blade, targets: [Enormous Baloth]}
    - resolve
    - {expect: {Enormous Baloth: {zone: graveyard}}}

- name: "Charging Paladin: tougher as it attacks"
  players:
    A: {battlefield: [Charging Paladin]}
    B: {}
  script:
    - {by: A, attack: [Charging Paladin]}
    - resolve_all
    - {expect: {Charging Paladin: {power: 2, toughness: 5}}}
    - {until: upkeep}
    - {expect: {Charging Paladin: {power: 2, toughness: 2}}}

- name: "Overtaker: borrows for the turn"
  players:
    A: {battlefield: [4 Island, Overtaker], hand: [Forest]}
    B: {battlefield: [{card: Grizzly Bears, tapped: true}]}
  script:
    - {by: A, activate: Overtaker, targets: [Grizzly Bears], pay: [Forest]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - {expect: {B: {life: 18}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {controller: B, lacks: [haste]}}}

- name: "Pardic Collaborator: pumps with black"
  players:
    A: {battlefield: [Swamp, Pardic Collaborator]}
    B: {}
  script:
    - {by: A, activate: Pardic Collaborator}
    - resolve
    - {expect: {Pardic Collaborator: {power: 3, toughness: 3, has: [first strike]}}}
    - {until: upkeep}
    - {expect: {Pardic Collaborator: {power: 2, toughness: 2}}}
