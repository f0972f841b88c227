- name: "Tajuru Stalwart: counts colours, and not colourless"
  players:
    A: {battlefield: [Forest, Plains, Wastes], hand: [Tajuru Stalwart]}
    B: {}
  script:
    - {by: A, cast: Tajuru Stalwart}
    - resolve
    - {expect: {Tajuru Stalwart: {counters: {+1/+1: 2}, power: 2, toughness: 3}}}

- name: "Genju of the Fields: each activation gains life again"
  players:
    A: {battlefield: [Plains, 4 Wastes, {card: Plains, as: host}], hand: [Genju of the Fields]}
    B: {}
  script:
    - {illegal: {by: A, cast: Genju of the Fields, targets: [Wastes]}}
    - {by: A, cast: Genju of the Fields, targets: [host], mana: [Plains]}
    - resolve
    - {until: main1, active: A}
    - {by: A, activate: Genju of the Fields, mana: [2 Wastes]}
    - {by: A, activate: Genju of the Fields, mana: [2 Wastes]}
    - resolve_all
    - {expect: {host: {power: 2, toughness: 5, types: [Land, Creature], subtypes: [Plains, Spirit], colors: [W]}}}
    - {by: A, attack: [host]}
    - {until: main2}
    - {expect: {A: {life: 24}, B: {life: 18}}}
    - {until: upkeep}
    - {expect: {host: {types: [Land]}}}

- name: "Genju of the Fields: the land's controller gains, and the Aura may return"
  players:
    A: {battlefield: [2 Wastes, 4 Mountain, {card: Genju of the Fields, attached_to: host}], hand: [Lay Waste]}
    B: {battlefield: [{card: Plains, as: host}, Grizzly Bears]}
  script:
    - {until: main1, active: B}
    - {by: A, activate: Genju of the Fields}
    - resolve
    - {by: B, attack: [host]}
    - {until: main2}
    - {expect: {A: {life: 18}, B: {life: 22}}}
    - {until: main1, active: A}
    - {by: A, cast: Lay Waste, targets: [host]}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {expect: {Genju of the Fields: {zone: hand}}}

- name: "Genju of the Fields: stays in the graveyard of an owner who did not control it"
  players:
    A: {battlefield: [2 Wastes, 2 Mountain, {card: Genju of the Fields, attached_to: host, owner: B}, {card: Plains, as: host}], hand: [Lay Waste]}
    B: {}
  script:
    - {by: A, cast: Lay Waste, targets: [host]}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {expect: {Genju of the Fields: {zone: graveyard}}}

- name: "Genju of the Fields: animates the land though the Aura has gone"
  players:
    A: {battlefield: [2 Wastes, 2 Forest, {card: Genju of the Fields, attached_to: host}, {card: Plains, as: host}], hand: [Naturalize]}
    B: {}
  script:
    - {by: A, activate: Genju of the Fields, mana: [2 Wastes]}
    - {by: A, cast: Naturalize, targets: [Genju of the Fields], mana: [2 Forest]}
    - resolve_all
    - {expect: {Genju of the Fields: {zone: graveyard}, host: {power: 2, toughness: 5}}}

- name: "Kalastria Highborn: drains for its side's Vampires"
  players:
    A: {battlefield: [2 Swamp, 3 Mountain, Kalastria Highborn, Bishop's Soldier, Grizzly Bears], hand: [3 Shock]}
    B: {battlefield: [Mountain, Mistform Ultimus], hand: [Lightning Bolt]}
  script:
    - {by: B, cast: Lightning Bolt, targets: [Mistform Ultimus]}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Shock, targets: [Bishop's Soldier]}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {life: 22}, B: {life: 18}}}
    - {by: A, cast: Shock, targets: [Kalastria Highborn]}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {by: A, choose: false}
    - {expect: {A: {life: 22}, B: {life: 18}}}

- name: "Balduvian Frostwaker: animates a snow land for good"
  players:
    A: {battlefield: [Island, Balduvian Frostwaker]}
    B: {battlefield: [{card: Snow-Covered Plains, as: land}, Forest]}
  script:
    - {illegal: {by: A, activate: Balduvian Frostwaker, targets: [Forest]}}
    - {by: A, activate: Balduvian Frostwaker, targets: [land]}
    - resolve
    - {until: upkeep}
    - {expect: {land: {power: 2, toughness: 2, colors: [U], types: [Land, Creature], subtypes: [Plains, Elemental], has: [flying]}}}

- name: "Threads of Disloyalty: takes a cheap creature"
  players:
    A: {battlefield: [3 Island], hand: [Threads of Disloyalty]}
    B: {battlefield: [Grizzly Bears, Wind Drake]}
  script:
    - {illegal: {by: A, cast: Threads of Disloyalty, targets: [Wind Drake]}}
    - {by: A, cast: Threads of Disloyalty, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {controller: A}}}

- name: "Juniper Order Advocate: only while untapped"
  players:
    A: {battlefield: [Juniper Order Advocate, Grizzly Bears, Silvercoat Lion]}
    B: {battlefield: [Llanowar Elves]}
  script:
    - {expect: {Grizzly Bears: {power: 3, toughness: 3}, Silvercoat Lion: {power: 2, toughness: 2}, Llanowar Elves: {power: 1, toughness: 1}}}
    - {by: A, attack: [Juniper Order Advocate]}
    - {expect: {Grizzly Bears: {power: 2, toughness: 2}}}

- name: "Frontier Guide: a basic land, tapped"
  players:
    A: {battlefield: [4 Forest, Frontier Guide], library: [Stone Quarry, Plains]}
    B: {}
  script:
    - {by: A, activate: Frontier Guide}
    - resolve
    - {illegal: {by: A, choose: Stone Quarry}}
    - {by: A, choose: Plains}
    - {expect: {Plains: {zone: battlefield, tapped: true}, Frontier Guide: {tapped: true}}}

- name: "Channel the Suns: one of each colour"
  players:
    A: {battlefield: [4 Forest], hand: [Channel the Suns, Maelstrom Nexus]}
    B: {}
  script:
    - {by: A, cast: Channel the Suns}
    - resolve
    - {by: A, cast: Maelstrom Nexus}
    - resolve
    - {expect: {Maelstrom Nexus: {zone: battlefield}}}

- name: "Dust Stalker: stays only beside another colourless creature"
  players:
    A: {battlefield: [2 Swamp, 2 Mountain, Phyrexian Hulk, Grizzly Bears, Darksteel Relic], hand: [Dust Stalker, Smelt]}
    B: {battlefield: [Hovermyr]}
  script:
    - {by: A, cast: Dust Stalker, mana: [2 Swamp, 2 Mountain]}
    - resolve
    - {expect: {Dust Stalker: {colors: [], has: [haste]}}}
    - {until: end}
    - {expect: {stack: 0}}
    - {until: main1, active: A}
    - {by: A, cast: Smelt, targets: [Phyrexian Hulk]}
    - resolve
    - {until: end}
    - resolve_all
    - {expect: {Dust Stalker: {zone: hand}}}

- name: "Dust Stalker: in any end step"
  start: {active: B, step: main1}
  players:
    A: {battlefield: [Dust Stalker]}
    B: {}
  script:
    - {until: end}
    - resolve_all
    - {expect: {Dust Stalker: {zone: hand}}}

- name: "Faerie Harbinger: flashed in, it puts a Faerie on top"
  start: {active: B, step: main1}
  players:
    A: {battlefield: [4 Island], hand: [Faerie Harbinger], library: [Grizzly Bears, Silvercoat Lion, Pixie Queen]}
    B: {}
  script:
    - {by: A, cast: Faerie Harbinger}
    - resolve
    - resolve
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Pixie Queen}
    - {expect: {A: {library_top: [Pixie Queen]}, Faerie Harbinger: {has: [flying]}}}

- name: "Kazandu Blademaster: may grow for its side's Allies"
  players:
    A: {battlefield: [2 Plains, 4 Forest], hand: [Kazandu Blademaster, Tajuru Stalwart, Llanowar Elves]}
    B: {battlefield: [4 Island], hand: [Mistform Ultimus]}
  script:
    - {by: A, cast: Kazandu Blademaster}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {by: A, cast: Llanowar Elves}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Tajuru Stalwart}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {expect: {Kazandu Blademaster: {counters: {+1/+1: 2}, has: [first strike, vigilance]}}}
    - {until: main1, active: B}
    - {by: B, cast: Mistform Ultimus}
    - resolve
    - {expect: {stack: 0}}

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

- name: "Blockade Runner: for one turn"
  players:
    A: {battlefield: [Island, Blockade Runner]}
    B: {battlefield: [Tasseled Dromedary]}
  script:
    - {by: A, activate: Blockade Runner}
    - resolve
    - {by: A, attack: [Blockade Runner]}
    - {illegal: {by: B, block: {Tasseled Dromedary: Blockade Runner}}}
    - {until: main1, active: A}
    - {by: A, attack: [Blockade Runner]}
    - {by: B, block: {Tasseled Dromedary: Blockade Runner}}
    - {until: main2}
    - {expect: {B: {life: 18}}}

- name: "Cephalid Retainer: taps those on the ground"
  players:
    A: {battlefield: [2 Island, Cephalid Retainer]}
    B: {battlefield: [Grizzly Bears, Wind Drake]}
  script:
    - {illegal: {by: A, activate: Cephalid Retainer, targets: [Wind Drake]}}
    - {by: A, activate: Cephalid Retainer, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {tapped: true}, Cephalid Retainer: {tapped: false}}}

- name: "Tablet of Epityr: for its side's artifacts, itself too"
  players:
    A: {battlefield: [3 Mountain, 2 Wastes, Tablet of Epityr, Torch Gauntlet], hand: [3 Smelt]}
    B: {battlefield: [Phyrexian Hulk]}
  script:
    - {by: A, cast: Smelt, targets: [Phyrexian Hulk]}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Smelt, targets: [Torch Gauntlet]}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {by: A, cast: Smelt, targets: [Tablet of Epityr]}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {life: 22}}}

- name: "Slumbering Dragon: wakes at five counters"
  start: {active: B, step: main1}
  players:
    A: {battlefield: [{card: Slumbering Dragon, counters: {+1/+1: 3}}, {card: 'Garruk, Primal Hunter', as: g}]}
    B: {battlefield: [Grizzly Bears, Wind Drake]}
  script:
    - {by: B, attack: {Grizzly Bears: A, Wind Drake: g}}
    - resolve_all
    - {expect: {Slumbering Dragon: {counters: {+1/+1: 5}, has: [flying]}}}
    - {by: A, block: {Slumbering Dragon: Wind Drake}}
    - {until: main2}
    - {expect: {Wind Drake: {zone: graveyard}}}
    - {by: A, attack: [Slumbering Dragon]}
    - {expect: {stack: 0}}

- name: "Slumbering Dragon: asleep at four"
  players:
    A: {battlefield: [{card: Slumbering Dragon, counters: {+1/+1: 3}}]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {illegal: {by: A, attack: [Slumbering Dragon]}}
    - {by: B, attack: [Grizzly Bears]}
    - resolve_all
    - {illegal: {by: A, block: {Slumbering Dragon: Grizzly Bears}}}
    - {expect: {Slumbering Dragon: {counters: {+1/+1: 4}}}}

- name: "Rotting Legion: enters tapped"
  players:
    A: {battlefield: [5 Swamp], hand: [Rotting Legion]}
    B: {}
  script:
    - {by: A, cast: Rotting Legion}
    - resolve
    - {expect: {Rotting Legion: {power: 4, toughness: 5, tapped: true}}}

- name: "River Hoopoe: life and a card"
  players:
    A: {battlefield: [3 Forest, 2 Island, River Hoopoe]}
    B: {}
  script:
    - {by: A, activate: River Hoopoe}
    - resolve
    - {expect: {A: {life: 22, hand_size: 1}, River Hoopoe: {has: [flying]}}}

- name: "Alms of the Vein: by madness, at any time"
  start: {active: B, step: main1}
  players:
    A: {battlefield: [Swamp, Trained Pronghorn], hand: [Alms of the Vein]}
    B: {}
  script:
    - {by: A, activate: Trained Pronghorn, pay: [Alms of the Vein]}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {life: 23}, B: {life: 17}, Alms of the Vein: {zone: graveyard}}}

- name: "Alms of the Vein: an opponent only"
  players:
    A: {battlefield: [3 Swamp], hand: [Alms of the Vein]}
    B: {}
  script:
    - {illegal: {by: A, cast: Alms of the Vein, targets: [A]}}
    - {by: A, cast: Alms of the Vein, targets: [B]}
    - resolve
    - {expect: {A: {life: 23}, B: {life: 17}}}

- name: "Shamanic Revelation: cards for all, life for the big"
  players:
    A: {battlefield: [5 Forest, Grizzly Bears, Serra Angel, Enormous Baloth], hand: [Shamanic Revelation]}
    B: {battlefield: [Phyrexian Hulk]}
  script:
    - {by: A, cast: Shamanic Revelation}
    - resolve
    - {expect: {A: {hand_size: 3, life: 28}}}
