- name: "Aether Vial: it puts in a creature that costs its counters"
  start: {active: B, step: end}
  players:
    A: {battlefield: [{card: Aether Vial, counters: {charge: 1}}], hand: [Grizzly Bears, Llanowar Elves]}
  script:
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: true}
    - {by: A, activate: Aether Vial}
    - resolve
    - {illegal: {by: A, choose: Llanowar Elves}}
    - {by: A, choose: Grizzly Bears}
    - {expect: {Grizzly Bears: {zone: battlefield}, Aether Vial: {counters: {charge: 2}}}}
- name: "Basilisk Collar: deathtouch and lifelink"
  players:
    A: {battlefield: [Basilisk Collar, Grizzly Bears, 2 Wastes]}
  script:
    - {by: A, activate: Basilisk Collar, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {has: [deathtouch, lifelink]}}}
- name: "Chainsaw: each death revs it"
  players:
    A: {battlefield: [Mountain, 4 Wastes, Grizzly Bears], hand: [Chainsaw]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Chainsaw}
    - resolve
    - {by: A, choose: Hill Giant}
    - resolve_all
    - {by: A, activate: Chainsaw, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Hill Giant: {zone: graveyard}, Grizzly Bears: {power: 3, toughness: 2}, Chainsaw: {counters: {rev: 1}}}}
- name: "Chromatic Star: a colour and a card"
  players:
    A: {battlefield: [Chromatic Star, Wastes], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 17}, A: {hand_size: 1}, Chromatic Star: {zone: graveyard}}}
- name: "Colossus Hammer: ten more, and no flying"
  players:
    A: {battlefield: [Colossus Hammer, Wind Drake, 8 Wastes]}
  script:
    - {by: A, activate: Colossus Hammer, targets: [Wind Drake]}
    - resolve_all
    - {expect: {Wind Drake: {power: 12, toughness: 12, lacks: [flying]}}}
- name: "Conjurer's Bauble: a card goes under, and one is drawn"
  players:
    A: {battlefield: [Conjurer's Bauble], graveyard: [Grizzly Bears]}
  script:
    - {by: A, activate: Conjurer's Bauble, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {library_bottom: [Grizzly Bears], hand_size: 1}}}
- name: "Cori-Steel Cutter: the second spell makes a Monk to carry it"
  players:
    A: {battlefield: [Cori-Steel Cutter], hand: [2 Ornithopter]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {expect: {A: {count: {Monk: 0}}}}
    - {by: A, cast: Ornithopter}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Monk: {power: 2, toughness: 2, has: [trample, haste, prowess]}}}
- name: "Engineered Explosives: two colours destroy what costs two"
  players:
    A: {battlefield: [Mountain, Forest, 2 Wastes], hand: [Engineered Explosives]}
    B: {battlefield: [Grizzly Bears, Llanowar Elves]}
  script:
    - {by: A, cast: Engineered Explosives, x: 2, mana: [Mountain, Forest]}
    - resolve_all
    - {by: A, activate: Engineered Explosives}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Llanowar Elves: {zone: battlefield}}}
- name: "Expedition Map: it finds any land"
  players:
    A: {battlefield: [Expedition Map, 2 Wastes], library: [Grizzly Bears, Great Furnace]}
  script:
    - {by: A, activate: Expedition Map}
    - resolve
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Great Furnace}
    - {expect: {A: {hand: [Great Furnace]}}}
- name: "Grinding Station: it mills, and an artifact untaps it"
  players:
    A: {battlefield: [Grinding Station, Sol Ring], hand: [Ornithopter]}
  script:
    - {by: A, activate: Grinding Station, targets: [B], pay: [Sol Ring]}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {B: {graveyard_size: 3}, Grinding Station: {tapped: false}}}
- name: "Lotus Petal: one mana, once"
  players:
    A: {battlefield: [Lotus Petal]}
  script:
    - {by: A, activate: Lotus Petal, ability: mana, makes: U}
    - {expect: {A: {mana: 1}, Lotus Petal: {zone: graveyard}}}
- name: "Mouser Foundry: a Robot as it comes and as it goes"
  players:
    A: {battlefield: [2 Mountain, 5 Wastes], hand: [Mouser Foundry]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Mouser Foundry}
    - resolve_all
    - {by: A, activate: Mouser Foundry, targets: [Hill Giant]}
    - resolve_all
    - {expect: {A: {count: {Robot: 2}}, Hill Giant: {zone: graveyard}}}
- name: "My Precious: its bearer has hexproof and is not blocked"
  players:
    A: {battlefield: [My Precious, Grizzly Bears, 2 Wastes]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, activate: My Precious, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {life: 18}, Grizzly Bears: {has: [hexproof]}}}
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, block: {Hill Giant: Grizzly Bears}}}
- name: "My Precious: its Adventure trades a creature for two cards"
  players:
    A: {hand: [My Precious], battlefield: [Grizzly Bears, Swamp, Wastes]}
  script:
    - {by: A, cast: Allure of Power, pay: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {hand_size: 2}, Grizzly Bears: {zone: graveyard}, My Precious: {zone: exile}}}
- name: "Paradise Mantle: its bearer makes mana"
  players:
    A: {battlefield: [Paradise Mantle, Grizzly Bears, Wastes]}
  script:
    - {by: A, activate: Paradise Mantle, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, activate: Grizzly Bears, ability: mana, makes: U}
    - {expect: {A: {mana: 1}, Grizzly Bears: {tapped: true}}}
- name: "Pinnacle Starcage: its prisoners become Robots, and it is sacrificed"
  players:
    A: {hand: [Pinnacle Starcage], battlefield: [4 Plains, 7 Wastes]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Pinnacle Starcage, mana: [Plains, Plains, Wastes]}
    - resolve_all
    - {by: A, activate: Pinnacle Starcage}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Hill Giant: {zone: battlefield}, Pinnacle Starcage: {zone: graveyard}, A: {count: {Robot: 1}}}}
- name: "Powder Keg: it destroys artifacts and creatures by its counters"
  start: {active: B, step: end}
  players:
    A: {battlefield: [Powder Keg]}
    B: {battlefield: [Llanowar Elves, Sol Ring, Grizzly Bears]}
  script:
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: true}
    - {by: A, activate: Powder Keg}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: graveyard}, Sol Ring: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}}
- name: "Relic of Sauron: two mana, or two cards for one"
  players:
    A: {battlefield: [Relic of Sauron, 3 Wastes], library: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, activate: Relic of Sauron}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {hand: [Hill Giant], graveyard: [Grizzly Bears]}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Relic of Sauron, ability: mana, makes: [U,R]}
    - {expect: {A: {mana: 2}}}
- name: "Retrofitter Foundry: a Servo, a Thopter and then a Construct"
  players:
    A: {battlefield: [Retrofitter Foundry, 9 Wastes]}
  script:
    - {by: A, activate: Retrofitter Foundry, ability: 2}
    - resolve_all
    - {by: A, activate: Retrofitter Foundry, ability: 1}
    - resolve_all
    - {by: A, activate: Retrofitter Foundry, ability: 3}
    - resolve_all
    - {expect: {Thopter: {has: [flying]}}}
    - {by: A, activate: Retrofitter Foundry, ability: 1}
    - resolve_all
    - {by: A, activate: Retrofitter Foundry, ability: 4}
    - resolve_all
    - {expect: {Construct: {power: 4, toughness: 4}, A: {count: {Servo: 0, Thopter: 0}}}}
- name: "Simulacrum Synthesizer: it scries, and big artifacts bring Constructs"
  players:
    A: {hand: [Simulacrum Synthesizer, Juggernaut, Ornithopter], battlefield: [Island, 6 Wastes], library: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Simulacrum Synthesizer}
    - resolve_all
    - {by: A, choose: [Grizzly Bears]}
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, cast: Juggernaut}
    - resolve_all
    - {expect: {A: {library_top: [Hill Giant], count: {Construct: 1}}, Construct: {power: 4, toughness: 4}}}
- name: "Skateboard: it taps a permanent, and gives haste"
  players:
    A: {hand: [Skateboard], battlefield: [2 Wastes, Grizzly Bears]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Skateboard}
    - resolve
    - {by: A, choose: Hill Giant}
    - resolve_all
    - {by: A, activate: Skateboard, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Hill Giant: {tapped: true}, Grizzly Bears: {power: 3, toughness: 2, has: [haste]}}}
- name: "Springleaf Drum: a creature is tapped for mana"
  players:
    A: {battlefield: [Springleaf Drum, {card: Grizzly Bears, sick: true}]}
  script:
    - {by: A, activate: Springleaf Drum, ability: mana, makes: R}
    - {expect: {A: {mana: 1}, Grizzly Bears: {tapped: true}}}
- name: "The Underworld Cookbook: a discard for Food, and the creature back"
  players:
    A: {battlefield: [2 The Underworld Cookbook, 4 Wastes], hand: [Grizzly Bears]}
  script:
    - {by: A, activate: The Underworld Cookbook, ability: 1}
    - resolve_all
    - {by: A, activate: The Underworld Cookbook, targets: [Grizzly Bears], ability: 2}
    - resolve_all
    - {expect: {A: {count: {Food: 1}, hand: [Grizzly Bears]}}}
- name: "Thorn of Amethyst: only noncreature spells cost more"
  players:
    A: {battlefield: [Mountain, Forest], hand: [Lightning Bolt, Llanowar Elves]}
    B: {battlefield: [Thorn of Amethyst]}
  script:
    - {by: A, cast: Llanowar Elves}
    - resolve_all
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}
    - {expect: {Llanowar Elves: {zone: battlefield}}}
- name: "Thrór's Map: a basic land, then looting"
  players:
    A: {hand: [Thrór's Map], battlefield: [4 Wastes], library: [Forest]}
  script:
    - {by: A, cast: Thrór's Map}
    - resolve_all
    - {by: A, choose: Forest}
    - {by: A, activate: Thrór's Map}
    - resolve
    - {by: A, choose: Forest}
    - {expect: {A: {hand: [Wastes], graveyard: [Forest]}}}
- name: "Voltaic Key: it untaps an artifact"
  players:
    A: {battlefield: [Voltaic Key, Wastes, {card: Sol Ring, tapped: true}]}
  script:
    - {by: A, activate: Voltaic Key, targets: [Sol Ring]}
    - resolve_all
    - {expect: {Sol Ring: {tapped: false}}}
- name: "Weather Maker: a land charges it to three damage"
  players:
    A: {battlefield: [{card: Weather Maker, counters: {charge: 2}}], hand: [Forest]}
  script:
    - {by: A, play: Forest}
    - resolve_all
    - {by: A, activate: Weather Maker, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 17}, Weather Maker: {counters: {}}}}
- name: "Weather Maker: one mana, or two for two counters"
  players:
    A: {battlefield: [{card: Weather Maker, as: one}, {card: Weather Maker, as: two, counters: {charge: 2}}]}
  script:
    - {by: A, activate: one, ability: mana, makes: U}
    - {by: A, activate: two, ability: mana, makes: C}
    - {expect: {A: {mana: 3}, two: {counters: {}}}}
- name: "Choke: Islands stay tapped"
  players:
    A: {battlefield: [Choke]}
    B: {battlefield: [{card: Island, tapped: true}, {card: Forest, tapped: true}]}
  script:
    - {until: main1, active: B}
    - {expect: {Island: {tapped: true}, Forest: {tapped: false}}}
- name: "Leyline of Anticipation: a creature on their turn"
  start: {active: B}
  players:
    A: {battlefield: [Leyline of Anticipation, 2 Forest], hand: [Grizzly Bears]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}}}
- name: "Leyline of Anticipation: it begins on the battlefield"
  start: {step: opening}
  players:
    A: {hand: [Leyline of Anticipation]}
  script:
    - {by: A, choose: true}
    - {expect: {Leyline of Anticipation: {zone: battlefield}}}
- name: "Omen of the Sea: it scries and draws, then scries again"
  start: {active: B}
  players:
    A: {hand: [Omen of the Sea], battlefield: [2 Island, 3 Wastes], library: [Grizzly Bears, Hill Giant, Craw Wurm, Wind Drake]}
  script:
    - {by: A, cast: Omen of the Sea}
    - resolve_all
    - {by: A, choose: [Grizzly Bears]}
    - {expect: {A: {hand: [Hill Giant]}}}
    - {by: A, activate: Omen of the Sea}
    - resolve
    - {by: A, choose: [Craw Wurm]}
    - {expect: {A: {library_top: [Wind Drake]}}}
- name: "Ray of Frost: a red creature is tapped for good and loses its abilities"
  players:
    A: {hand: [Ray of Frost], battlefield: [Island, Wastes]}
    B: {battlefield: [Raging Goblin]}
  script:
    - {by: A, cast: Ray of Frost, targets: [Raging Goblin]}
    - resolve_all
    - {until: main1, active: B}
    - {expect: {Raging Goblin: {tapped: true, lacks: [haste]}}}
- name: "Ray of Frost: another creature is left as it is"
  players:
    A: {hand: [Ray of Frost], battlefield: [Island, Wastes]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, cast: Ray of Frost, targets: [Wind Drake]}
    - resolve_all
    - {expect: {Wind Drake: {tapped: false, has: [flying]}}}
- name: "Song of Creation: two lands, two cards for a spell, and no hand at the end"
  players:
    A: {battlefield: [Song of Creation], hand: [Ornithopter, Forest, Island]}
  script:
    - {by: A, play: Forest}
    - {by: A, play: Island}
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}
    - {until: end}
    - resolve_all
    - {expect: {A: {hand_size: 0, graveyard_size: 2}}}
- name: "Static Prison: it holds while the energy lasts"
  players:
    A: {hand: [Static Prison], battlefield: [Plains]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Static Prison}
    - resolve_all
    - {expect: {Hill Giant: {zone: exile}, A: {counters: {energy: 2}}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {counters: {energy: 1}}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - resolve
    - {by: A, choose: false}
    - {expect: {Static Prison: {zone: graveyard}, Hill Giant: {zone: battlefield}}}
- name: "Temporary Lockdown: cheap permanents are gone until it leaves"
  players:
    A: {hand: [Temporary Lockdown], battlefield: [2 Plains, Wastes, Ornithopter]}
    B: {battlefield: [Grizzly Bears, Hill Giant, 2 Forest], hand: [Naturalize]}
  script:
    - {by: A, cast: Temporary Lockdown}
    - resolve_all
    - {expect: {Ornithopter: {zone: exile}, Grizzly Bears: {zone: exile}, Hill Giant: {zone: battlefield}}}
    - {by: B, cast: Naturalize, targets: [Temporary Lockdown]}
    - resolve_all
    - {expect: {Ornithopter: {zone: battlefield}, Grizzly Bears: {zone: battlefield, controller: B}}}
- name: "Virtue of Persistence: its Adventure kills, and it reanimates"
  start: {step: main2}
  players:
    A: {hand: [{card: Virtue of Persistence, as: spell}], battlefield: [Virtue of Persistence, Swamp, Wastes]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Locthwain Scorn, targets: [Hill Giant]}
    - resolve_all
    - {expect: {A: {life: 22}, Hill Giant: {zone: graveyard}}}
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {Hill Giant: {zone: battlefield, controller: A}}}
- name: "Warleader's Call: an anthem that pings"
  players:
    A: {battlefield: [Warleader's Call], hand: [Ornithopter]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {expect: {Ornithopter: {power: 1, toughness: 3}, B: {life: 19}}}
- name: "Vivien Reid: she finds a creature"
  players:
    A: {battlefield: [Vivien Reid], library: [Lightning Bolt, Grizzly Bears, Divination, Shock, Hill Giant]}
  script:
    - {by: A, activate: Vivien Reid, ability: 1}
    - resolve
    - {illegal: {by: A, choose: Lightning Bolt}}
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {hand: [Grizzly Bears], library_top: [Hill Giant]}, Vivien Reid: {counters: {loyalty: 6}}}}
- name: "Vivien Reid: she destroys a flier"
  players:
    A: {battlefield: [Vivien Reid]}
    B: {battlefield: [Wind Drake, Grizzly Bears]}
  script:
    - {illegal: {by: A, activate: Vivien Reid, targets: [Grizzly Bears], ability: 2}}
    - {by: A, activate: Vivien Reid, targets: [Wind Drake], ability: 2}
    - resolve_all
    - {expect: {Wind Drake: {zone: graveyard}}}
- name: "Vivien Reid: her emblem"
  players:
    A: {battlefield: [{card: Vivien Reid, counters: {loyalty: 8}}, Grizzly Bears]}
  script:
    - {by: A, activate: Vivien Reid, ability: 3}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 4, toughness: 4, has: [vigilance, trample, indestructible]}}}
