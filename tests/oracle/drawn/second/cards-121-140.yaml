- name: "Tibor and Lumia: blue lifts and red burns"
  players:
    A: {battlefield: [Island, Mountain, Forest, Tibor and Lumia], hand: [Fugitive Wizard, Shock, Giant Growth]}
    B: {battlefield: [Llanowar Elves, Tasseled Dromedary, Wind Drake]}
  script:
    - {by: A, cast: Fugitive Wizard}
    - {by: A, choose: Llanowar Elves}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, cast: Giant Growth, targets: [Tibor and Lumia]}
    - {expect: {stack: 1, Llanowar Elves: {zone: battlefield, has: [flying]}, Fugitive Wizard: {zone: graveyard}, Tibor and Lumia: {damage: 1}, Tasseled Dromedary: {damage: 1}, Wind Drake: {damage: 0}, B: {life: 18}}}
    - {until: upkeep}
    - {expect: {Llanowar Elves: {lacks: [flying]}}}

- name: "Phyrexian Bloodstock: no regeneration, however it leaves"
  players:
    A: {battlefield: [Island, Phyrexian Bloodstock], hand: [Silent Departure]}
    B: {battlefield: [Forest, Yavimaya Hollow, Silvercoat Lion, Tasseled Dromedary, Grizzly Bears]}
  script:
    - {by: B, activate: Yavimaya Hollow, targets: [Silvercoat Lion]}
    - resolve
    - {until: main2}
    - {by: A, cast: Silent Departure, targets: [Phyrexian Bloodstock]}
    - resolve
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Silvercoat Lion}
    - resolve
    - {expect: {Silvercoat Lion: {zone: graveyard}}}

- name: "Mogg Cannon: flies and then is destroyed"
  players:
    A: {battlefield: [Mogg Cannon, Grizzly Bears]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {illegal: {by: A, activate: Mogg Cannon, targets: [Silvercoat Lion]}}
    - {by: A, activate: Mogg Cannon, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 3, toughness: 2, has: [flying]}}}
    - {until: end}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Mogg Cannon: {zone: battlefield}}}

- name: "Mogg Cannon: destroys it though it has changed sides"
  players:
    A: {battlefield: [Mogg Cannon, Grizzly Bears]}
    B: {battlefield: [5 Mountain], hand: [Act of Aggression]}
  script:
    - {by: A, activate: Mogg Cannon, targets: [Grizzly Bears]}
    - resolve
    - {by: B, cast: Act of Aggression, targets: [Grizzly Bears]}
    - resolve
    - {until: end}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Briber's Purse: a gem stops an attack or a block"
  players:
    A: {battlefield: [4 Wastes, Grizzly Bears], hand: [Briber's Purse]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, cast: Briber's Purse, x: 2}
    - resolve
    - {expect: {Briber's Purse: {counters: {gem: 2}}}}
    - {by: A, activate: Briber's Purse, targets: [Silvercoat Lion]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, block: {Silvercoat Lion: Grizzly Bears}}}
    - {by: B, attack: [Silvercoat Lion]}
    - {until: main1, active: A}
    - {by: A, activate: Briber's Purse, targets: [Grizzly Bears]}
    - resolve
    - {illegal: {by: A, attack: [Grizzly Bears]}}
    - {expect: {Briber's Purse: {counters: {gem: 0}}, A: {life: 18}}}

- name: "Forbidden Orchard: the opponent gets a Spirit for its mana"
  players:
    A: {battlefield: [Forbidden Orchard], hand: [Llanowar Elves]}
    B: {}
  script:
    - {by: A, cast: Llanowar Elves}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: battlefield}, Spirit: {power: 1, toughness: 1, colors: [], controller: B}}}

- name: "Forbidden Orchard: not when it is merely tapped"
  players:
    A: {battlefield: [Forbidden Orchard]}
    B: {battlefield: [2 Island], hand: [Enervate]}
  script:
    - {by: B, cast: Enervate, targets: [Forbidden Orchard]}
    - resolve
    - {expect: {stack: 0, Forbidden Orchard: {tapped: true}}}

- name: "Firecannon Blast: six instead after an attack"
  players:
    A: {battlefield: [6 Mountain, Grizzly Bears], hand: [2 Firecannon Blast]}
    B: {battlefield: [{card: Enormous Baloth, as: a}, {card: Enormous Baloth, as: b}]}
  script:
    - {by: A, cast: Firecannon Blast, targets: [a]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - {by: A, cast: Firecannon Blast, targets: [b]}
    - resolve
    - {expect: {a: {damage: 3}, b: {damage: 6}}}

- name: "Firecannon Blast: an attacker that died counts"
  players:
    A: {battlefield: [3 Mountain, Grizzly Bears], hand: [Firecannon Blast]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Enormous Baloth: Grizzly Bears}}
    - {until: main2}
    - {by: A, cast: Firecannon Blast, targets: [Enormous Baloth]}
    - resolve
    - {expect: {Enormous Baloth: {zone: graveyard}}}

- name: "Jester's Cap: its controller must pick three"
  players:
    A: {battlefield: [2 Wastes, Jester's Cap]}
    B: {library: [Grizzly Bears, Silvercoat Lion, Wind Drake, Shock]}
  script:
    - {by: A, activate: Jester's Cap, targets: [B]}
    - resolve
    - {illegal: {by: A, choose: [Grizzly Bears]}}
    - {by: A, choose: [Grizzly Bears, Silvercoat Lion, Shock]}
    - {expect: {B: {exile: [Grizzly Bears, Silvercoat Lion, Shock], library_size: 21}, Jester's Cap: {zone: graveyard}}}

- name: "Hissing Quagmire: enters tapped, and makes two colours"
  players:
    A: {hand: [Hissing Quagmire]}
    B: {}
  script:
    - {by: A, play: Hissing Quagmire}
    - {expect: {Hissing Quagmire: {tapped: true}}}
    - {until: main1, active: A}
    - {illegal: {by: A, activate: Hissing Quagmire, ability: mana, makes: R}}
    - {by: A, activate: Hissing Quagmire, ability: mana, makes: B}
    - {until: main1, active: A}
    - {by: A, activate: Hissing Quagmire, ability: mana, makes: G}
    - {expect: {Hissing Quagmire: {tapped: true}}}

- name: "Hissing Quagmire: a creature for the turn"
  players:
    A: {battlefield: [Swamp, 2 Forest, Hissing Quagmire]}
    B: {}
  script:
    - {by: A, activate: Hissing Quagmire}
    - resolve
    - {expect: {Hissing Quagmire: {power: 2, toughness: 2, types: [Land, Creature], colors: [B, G], subtypes: [Elemental], has: [deathtouch]}}}
    - {until: upkeep}
    - {expect: {Hissing Quagmire: {types: [Land], colors: []}}}

- name: "Teneb, the Harvester: pays to take from any graveyard"
  players:
    A: {battlefield: [3 Swamp, 'Teneb, the Harvester'], graveyard: [Silvercoat Lion]}
    B: {graveyard: [Grizzly Bears, Sol Ring]}
  script:
    - {expect: {'Teneb, the Harvester': {has: [flying]}}}
    - {by: A, attack: ['Teneb, the Harvester']}
    - {until: damage}
    - {illegal: {by: A, choose: Sol Ring}}
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {by: A, choose: true}
    - {expect: {Grizzly Bears: {zone: battlefield, controller: A}, B: {life: 14}, Swamp: {tapped: true}}}

- name: "Teneb, the Harvester: or declines"
  players:
    A: {battlefield: [3 Swamp, 'Teneb, the Harvester'], graveyard: [Silvercoat Lion]}
    B: {}
  script:
    - {by: A, attack: ['Teneb, the Harvester']}
    - {until: damage}
    - resolve
    - {by: A, choose: false}
    - {expect: {Silvercoat Lion: {zone: graveyard}}}

- name: "Penumbra Spider: leaves its shadow"
  players:
    A: {battlefield: [2 Swamp, Penumbra Spider], hand: [Doom Blade]}
    B: {}
  script:
    - {expect: {Penumbra Spider: {has: [reach]}}}
    - {by: A, cast: Doom Blade, targets: [Penumbra Spider]}
    - resolve_all
    - {expect: {Spider: {power: 2, toughness: 4, colors: [B], has: [reach]}}}

- name: "Cleaver Riot: its side, for the turn"
  players:
    A: {battlefield: [5 Mountain, Grizzly Bears], hand: [Cleaver Riot]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, cast: Cleaver Riot}
    - resolve
    - {expect: {Silvercoat Lion: {lacks: [double strike]}}}
    - {by: A, attack: [Grizzly Bears]}
    - {until: upkeep}
    - {expect: {B: {life: 16}, Grizzly Bears: {lacks: [double strike]}}}

- name: "Venser, the Sojourner: takes back what its controller owns"
  players:
    A: {battlefield: ['Venser, the Sojourner', {card: Silvercoat Lion, owner: B}]}
    B: {battlefield: [{card: Grizzly Bears, owner: A}]}
  script:
    - {illegal: {by: A, activate: 'Venser, the Sojourner', ability: 1, targets: [Silvercoat Lion]}}
    - {by: A, activate: 'Venser, the Sojourner', ability: 1, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: exile}, 'Venser, the Sojourner': {counters: {loyalty: 5}}}}
    - {until: end}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield, controller: A}}}

- name: "Venser, the Sojourner: nothing is blocked, even what comes later"
  players:
    A: {battlefield: [3 Mountain, 'Venser, the Sojourner', Grizzly Bears], hand: [Brazen Scourge]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, activate: 'Venser, the Sojourner', ability: 2}
    - resolve
    - {by: A, cast: Brazen Scourge}
    - resolve
    - {by: A, attack: [Grizzly Bears, Brazen Scourge]}
    - {illegal: {by: B, block: {Silvercoat Lion: Brazen Scourge}}}
    - {illegal: {by: B, block: {Silvercoat Lion: Grizzly Bears}}}
    - {until: main2}
    - {expect: {B: {life: 15}}}
    - {by: B, attack: {Silvercoat Lion: A}}
    - {until: main1, active: A}
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - {expect: {'Venser, the Sojourner': {counters: {loyalty: 2}}}}

- name: "Venser, the Sojourner: its emblem"
  players:
    A: {battlefield: [Mountain, {card: 'Venser, the Sojourner', counters: {loyalty: 8}}], hand: [Shock]}
    B: {battlefield: [Mountain, Grizzly Bears], hand: [Lightning Bolt]}
  script:
    - {by: A, activate: 'Venser, the Sojourner', ability: 3}
    - resolve
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - {expect: {stack: 1}}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}, 'Venser, the Sojourner': {zone: graveyard}}}

- name: "Venser, the Sojourner: can exile itself"
  players:
    A: {battlefield: ['Venser, the Sojourner']}
    B: {}
  script:
    - {by: A, activate: 'Venser, the Sojourner', ability: 1, targets: ['Venser, the Sojourner']}
    - resolve
    - {expect: {'Venser, the Sojourner': {zone: exile}}}
    - {until: end}
    - resolve_all
    - {expect: {'Venser, the Sojourner': {zone: battlefield, counters: {loyalty: 3}}}}

- name: "Cruel Ultimatum: each half has its player"
  players:
    A: {battlefield: [2 Island, 3 Swamp, 2 Mountain, Llanowar Elves], hand: [Cruel Ultimatum], graveyard: [Wind Drake, Fugitive Wizard, Shock]}
    B: {battlefield: [Grizzly Bears, Silvercoat Lion], hand: [Forest, Island, Swamp, Lightning Bolt], graveyard: [Enormous Baloth]}
  script:
    - {illegal: {by: A, cast: Cruel Ultimatum, targets: [A]}}
    - {by: A, cast: Cruel Ultimatum, targets: [B]}
    - resolve
    - {by: B, choose: Silvercoat Lion}
    - {by: B, choose: [Forest, Island, Swamp]}
    - {illegal: {by: A, choose: Enormous Baloth}}
    - {by: A, choose: Wind Drake}
    - {expect: {A: {life: 25, hand: [Wind Drake, 3 Wastes]}, B: {life: 15, hand: [Lightning Bolt], battlefield: [Grizzly Bears]}, Llanowar Elves: {zone: battlefield}}}

- name: "Launch Party: the victim's controller loses"
  players:
    A: {battlefield: [4 Swamp, Grizzly Bears], hand: [Launch Party]}
    B: {battlefield: [{card: Silvercoat Lion, owner: A}]}
  script:
    - {by: A, cast: Launch Party, targets: [Silvercoat Lion], pay: [Grizzly Bears]}
    - resolve
    - {expect: {A: {life: 20}, B: {life: 18}, Grizzly Bears: {zone: graveyard}, Silvercoat Lion: {zone: graveyard}}}

- name: "Field Surgeon: any creature of its side can be tapped"
  players:
    A: {battlefield: [Mountain, {card: Field Surgeon, sick: true}, Grizzly Bears], hand: [Lightning Bolt]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {illegal: {by: A, activate: Field Surgeon, targets: [B]}}
    - {by: A, activate: Field Surgeon, targets: [Enormous Baloth], pay: [Field Surgeon]}
    - {by: A, activate: Field Surgeon, targets: [Enormous Baloth], pay: [Grizzly Bears]}
    - resolve_all
    - {illegal: {by: A, activate: Field Surgeon, targets: [Enormous Baloth]}}
    - {by: A, cast: Lightning Bolt, targets: [Enormous Baloth]}
    - resolve
    - {expect: {Enormous Baloth: {damage: 1}}}

- name: "Grixis Battlemage: loots"
  players:
    A: {battlefield: [Island, Grixis Battlemage], hand: [Grizzly Bears], library: [Silvercoat Lion]}
    B: {}
  script:
    - {by: A, activate: Grixis Battlemage, ability: 1}
    - resolve
    - {by: A, choose: Silvercoat Lion}
    - {expect: {A: {hand: [Grizzly Bears], graveyard: [Silvercoat Lion]}, Grixis Battlemage: {tapped: true}}}

- name: "Grixis Battlemage: stops a blocker"
  players:
    A: {battlefield: [Mountain, Grixis Battlemage, Grizzly Bears]}
    B: {battlefield: [Silvercoat Lion, Wind Drake]}
  script:
    - {by: A, activate: Grixis Battlemage, ability: 2, targets: [Silvercoat Lion]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, block: {Silvercoat Lion: Grizzly Bears}}}
    - {by: B, block: {Wind Drake: Grizzly Bears}}
    - {expect: {Grixis Battlemage: {tapped: true}}}

- name: "Belbe's Percher: blocks only fliers"
  players:
    A: {battlefield: [Grizzly Bears, Wind Drake]}
    B: {battlefield: [Belbe's Percher]}
  script:
    - {by: A, attack: [Grizzly Bears, Wind Drake]}
    - {illegal: {by: B, block: {Belbe's Percher: Grizzly Bears}}}
    - {by: B, block: {Belbe's Percher: Wind Drake}}
    - {until: main2}
    - {expect: {B: {life: 18}}}

- name: "Shinen of Fury's Fire: channels from the hand only"
  players:
    A: {battlefield: [Mountain, {card: Shinen of Fury's Fire, as: out}, Grizzly Bears], hand: [{card: Shinen of Fury's Fire, as: held}]}
    B: {}
  script:
    - {expect: {out: {has: [haste]}}}
    - {illegal: {by: A, activate: out, targets: [Grizzly Bears]}}
    - {by: A, activate: held, targets: [Grizzly Bears]}
    - resolve
    - {expect: {held: {zone: graveyard}, Grizzly Bears: {has: [haste]}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {lacks: [haste]}}}

- name: "Scouring Sands: the other side, and a scry"
  players:
    A: {battlefield: [2 Mountain, Llanowar Elves], hand: [Scouring Sands], library: [Silvercoat Lion]}
    B: {battlefield: [Fugitive Wizard, Grizzly Bears]}
  script:
    - {by: A, cast: Scouring Sands, mana: [Mountain, Mountain]}
    - resolve
    - {by: A, choose: [Silvercoat Lion]}
    - {expect: {Llanowar Elves: {zone: battlefield}, Fugitive Wizard: {zone: graveyard}, Grizzly Bears: {damage: 1}, B: {life: 20}, A: {library_bottom: [Silvercoat Lion]}}}

- name: "Combat Medic: shields add up, and end with the turn"
  players:
    A: {battlefield: [6 Plains, Combat Medic]}
    B: {battlefield: [2 Mountain], hand: [2 Lightning Bolt]}
  script:
    - {by: A, activate: Combat Medic, targets: [A]}
    - {by: A, activate: Combat Medic, targets: [A]}
    - resolve_all
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - resolve
    - {expect: {A: {life: 19}}}
    - {by: A, activate: Combat Medic, targets: [A]}
    - resolve
    - {until: upkeep}
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - resolve
    - {expect: {A: {life: 16}}}
