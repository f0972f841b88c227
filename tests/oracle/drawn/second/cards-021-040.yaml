- name: "Dark Betrayal: black only"
  players:
    A: {battlefield: [Swamp], hand: [Dark Betrayal]}
    B: {battlefield: [Prakhata Club Security, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Dark Betrayal, targets: [Grizzly Bears]}}
    - {by: A, cast: Dark Betrayal, targets: [Prakhata Club Security]}
    - resolve
    - {expect: {Prakhata Club Security: {zone: graveyard}}}

- name: "River's Grasp: both colours, in order"
  players:
    A: {battlefield: [2 Island, 2 Swamp], hand: [River's Grasp]}
    B: {battlefield: [Grizzly Bears], hand: [Forest, Shock]}
  script:
    - {by: A, cast: River's Grasp, targets: [Grizzly Bears, B]}
    - resolve
    - {illegal: {by: A, choose: Forest}}
    - {by: A, choose: Grizzly Bears}
    - {expect: {B: {hand: [Forest, Shock], graveyard: [Grizzly Bears]}}}

- name: "River's Grasp: blue only"
  players:
    A: {battlefield: [4 Island], hand: [River's Grasp]}
    B: {battlefield: [Grizzly Bears], hand: [Shock]}
  script:
    - {by: A, cast: River's Grasp, targets: [Grizzly Bears, B]}
    - resolve
    - {expect: {B: {hand: [Grizzly Bears, Shock]}}}

- name: "River's Grasp: black only"
  players:
    A: {battlefield: [4 Swamp], hand: [River's Grasp]}
    B: {battlefield: [Grizzly Bears], hand: [Shock]}
  script:
    - {by: A, cast: River's Grasp, targets: [Grizzly Bears, B]}
    - resolve
    - {expect: {Grizzly Bears: {zone: battlefield}, Shock: {zone: graveyard}}}

- name: "Nightmare Lash: equips for life, as a sorcery"
  players:
    A: {battlefield: [2 Swamp, Forest, Nightmare Lash, Grizzly Bears, Silvercoat Lion]}
    B: {battlefield: [3 Swamp]}
  script:
    - {by: A, activate: Nightmare Lash, ability: equip, targets: [Grizzly Bears]}
    - resolve
    - {expect: {A: {life: 17}, Grizzly Bears: {power: 4, toughness: 4}, Silvercoat Lion: {power: 2, toughness: 2}, Swamp: {tapped: false}}}
    - {until: end}
    - {illegal: {by: A, activate: Nightmare Lash, ability: equip, targets: [Silvercoat Lion]}}

- name: "Foundry Street Denizen: other red creatures of its side"
  players:
    A: {battlefield: [2 Mountain, 2 Forest], hand: [Foundry Street Denizen, Scuzzback Scrapper, Grizzly Bears]}
    B: {battlefield: [Mountain], hand: [{card: Scuzzback Scrapper, as: theirs}]}
  script:
    - {by: A, cast: Foundry Street Denizen}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Scuzzback Scrapper}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {Foundry Street Denizen: {power: 2, toughness: 1}}}
    - {until: main1, active: B}
    - {by: B, cast: theirs}
    - resolve_all
    - {expect: {Foundry Street Denizen: {power: 1, toughness: 1}}}

- name: "War Behemoth: morphs"
  players:
    A: {battlefield: [8 Plains], hand: [War Behemoth]}
    B: {}
  script:
    - {by: A, cast: War Behemoth, face_down: true}
    - resolve
    - {expect: {War Behemoth: {power: 2, toughness: 2}}}
    - {by: A, turn_up: War Behemoth}
    - {expect: {War Behemoth: {power: 3, toughness: 6}}}

- name: "Spreading Algae: destroys the Swamp and comes back"
  players:
    A: {battlefield: [Forest], hand: [Spreading Algae]}
    B: {battlefield: [Swamp, Mountain]}
  script:
    - {illegal: {by: A, cast: Spreading Algae, targets: [Mountain]}}
    - {by: A, cast: Spreading Algae, targets: [Swamp]}
    - resolve
    - {by: B, activate: Swamp, ability: mana, makes: B}
    - resolve_all
    - {expect: {Swamp: {zone: graveyard}, Spreading Algae: {zone: hand}}}

- name: "Schismotivate: two different creatures"
  players:
    A: {battlefield: [2 Island, Mountain, Grizzly Bears], hand: [Schismotivate]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {illegal: {by: A, cast: Schismotivate, targets: [Grizzly Bears, Grizzly Bears]}}
    - {by: A, cast: Schismotivate, targets: [Grizzly Bears, Enormous Baloth]}
    - resolve
    - {expect: {Grizzly Bears: {power: 6, toughness: 2}, Enormous Baloth: {power: 3, toughness: 7}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {power: 2, toughness: 2}, Enormous Baloth: {power: 7, toughness: 7}}}

- name: "Jhessian Lookout: a plain creature"
  players:
    A: {battlefield: [Island, Wastes], hand: [Jhessian Lookout]}
    B: {}
  script:
    - {by: A, cast: Jhessian Lookout}
    - resolve
    - {expect: {Jhessian Lookout: {power: 2, toughness: 1, colors: [U], subtypes: [Human, Scout]}}}

- name: "Gelectrode: may untap for its controller's instants"
  players:
    A: {battlefield: [2 Mountain, Forest, Gelectrode], hand: [2 Shock, Llanowar Elves]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, activate: Gelectrode, targets: [B]}
    - resolve
    - {expect: {B: {life: 19}}}
    - {by: A, cast: Llanowar Elves}
    - {expect: {stack: 1}}
    - resolve
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - {expect: {stack: 1}}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {by: A, choose: false}
    - resolve
    - {expect: {Gelectrode: {tapped: true}}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {by: A, choose: true}
    - {expect: {Gelectrode: {tapped: false}}}

- name: "Garruk, Primal Hunter: a Beast"
  players:
    A: {battlefield: ['Garruk, Primal Hunter']}
    B: {}
  script:
    - {by: A, activate: 'Garruk, Primal Hunter', ability: 1}
    - resolve
    - {expect: {Beast: {power: 3, toughness: 3, colors: [G]}, 'Garruk, Primal Hunter': {counters: {loyalty: 4}}}}

- name: "Garruk, Primal Hunter: draws for its side's greatest power"
  players:
    A: {battlefield: ['Garruk, Primal Hunter', Grizzly Bears, Brazen Scourge]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, activate: 'Garruk, Primal Hunter', ability: 2}
    - resolve
    - {expect: {A: {hand_size: 3}, 'Garruk, Primal Hunter': {zone: graveyard}}}

- name: "Garruk, Primal Hunter: a Wurm for each of its side's lands"
  players:
    A: {battlefield: [2 Forest, {card: 'Garruk, Primal Hunter', counters: {loyalty: 7}}]}
    B: {battlefield: [3 Forest]}
  script:
    - {by: A, activate: 'Garruk, Primal Hunter', ability: 3}
    - resolve
    - {expect: {A: {count: {Wurm: 2}}, Wurm: {power: 6, toughness: 6, colors: [G]}, 'Garruk, Primal Hunter': {counters: {loyalty: 1}}}}

- name: "Pilfering Imp: picks a nonland card, as a sorcery"
  players:
    A: {battlefield: [2 Swamp, Pilfering Imp]}
    B: {hand: [Forest, Grizzly Bears, Shock]}
  script:
    - {expect: {Pilfering Imp: {has: [flying]}}}
    - {until: end}
    - {illegal: {by: A, activate: Pilfering Imp, targets: [B]}}
    - {until: main1, active: A}
    - {illegal: {by: A, activate: Pilfering Imp, targets: [A]}}
    - {by: A, activate: Pilfering Imp, targets: [B]}
    - resolve
    - {illegal: {by: A, choose: Forest}}
    - {by: A, choose: Shock}
    - {expect: {Shock: {zone: graveyard}, Grizzly Bears: {zone: hand}, Pilfering Imp: {zone: graveyard}}}

- name: "Uktabi Orangutan: must destroy even its own side's"
  players:
    A: {battlefield: [3 Forest, Torch Gauntlet], hand: [Uktabi Orangutan]}
    B: {}
  script:
    - {by: A, cast: Uktabi Orangutan}
    - resolve_all
    - {expect: {Torch Gauntlet: {zone: graveyard}, Uktabi Orangutan: {power: 2, toughness: 2}}}

- name: "Hundred-Talon Kami: returns a small Spirit"
  players:
    A: {battlefield: [2 Swamp, Hundred-Talon Kami], hand: [Doom Blade], graveyard: [{card: Mistform Ultimus, as: mine}, Shinen of Fury's Fire, Grizzly Bears, {card: Hundred-Talon Kami, as: other}]}
    B: {graveyard: [{card: Mistform Ultimus, as: theirs}]}
  script:
    - {expect: {Hundred-Talon Kami: {has: [flying]}}}
    - {by: A, cast: Doom Blade, targets: [Hundred-Talon Kami]}
    - resolve
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {illegal: {by: A, choose: other}}
    - {illegal: {by: A, choose: theirs}}
    - {by: A, choose: mine}
    - resolve
    - {by: A, choose: true}
    - {expect: {mine: {zone: hand}}}

- name: "Phyrexian Tribute: costs two creatures"
  players:
    A: {battlefield: [6 Swamp, Grizzly Bears, Silvercoat Lion, Wind Drake], hand: [2 Phyrexian Tribute]}
    B: {battlefield: [Sol Ring, Torch Gauntlet]}
  script:
    - {by: A, cast: Phyrexian Tribute, targets: [Sol Ring], pay: [Grizzly Bears, Silvercoat Lion]}
    - resolve
    - {expect: {Sol Ring: {zone: graveyard}, Grizzly Bears: {zone: graveyard}, Silvercoat Lion: {zone: graveyard}}}
    - {illegal: {by: A, cast: Phyrexian Tribute, targets: [Torch Gauntlet]}}

- name: "Brain Weevil: intimidates, and makes a player discard as a sorcery"
  players:
    A: {battlefield: [Brain Weevil]}
    B: {battlefield: [Grizzly Bears, Prakhata Club Security], hand: [Shock, Lightning Bolt, Forest]}
  script:
    - {by: A, attack: [Brain Weevil]}
    - {illegal: {by: A, activate: Brain Weevil, targets: [B]}}
    - {illegal: {by: B, block: {Grizzly Bears: Brain Weevil}}}
    - {until: main2}
    - {by: A, activate: Brain Weevil, targets: [B]}
    - resolve
    - {by: B, choose: [Shock, Forest]}
    - {expect: {B: {hand: [Lightning Bolt], life: 19}, Brain Weevil: {zone: graveyard}}}

- name: "Searing Wind: ten damage"
  players:
    A: {battlefield: [9 Mountain], hand: [Searing Wind]}
    B: {}
  script:
    - {by: A, cast: Searing Wind, targets: [B]}
    - resolve
    - {expect: {B: {life: 10}}}

- name: "Steelshaper Apprentice: returns as a cost and finds Equipment"
  players:
    A: {battlefield: [Plains, Steelshaper Apprentice], library: [Sol Ring, Torch Gauntlet]}
    B: {}
  script:
    - {by: A, activate: Steelshaper Apprentice}
    - {expect: {Steelshaper Apprentice: {zone: hand}}}
    - resolve
    - {illegal: {by: A, choose: Sol Ring}}
    - {by: A, choose: Torch Gauntlet}
    - {expect: {A: {hand: [Steelshaper Apprentice, Torch Gauntlet]}}}

- name: "Gladehart Cavalry: supports others, and gains for those with counters"
  players:
    A: {battlefield: [7 Forest, 3 Mountain, Grizzly Bears, Silvercoat Lion], hand: [Gladehart Cavalry, 3 Lightning Bolt]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, cast: Gladehart Cavalry}
    - resolve
    - {illegal: {by: A, choose: [Gladehart Cavalry]}}
    - {by: A, choose: [Grizzly Bears, Wind Drake]}
    - resolve
    - {expect: {Grizzly Bears: {counters: {+1/+1: 1}}, Wind Drake: {counters: {+1/+1: 1}}}}
    - {by: A, cast: Lightning Bolt, targets: [Silvercoat Lion]}
    - resolve_all
    - {by: A, cast: Lightning Bolt, targets: [Wind Drake]}
    - resolve_all
    - {expect: {A: {life: 20}}}
    - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {life: 22}}}

- name: "Gladehart Cavalry: sees those that die with it"
  players:
    A: {battlefield: [4 Plains, {card: Gladehart Cavalry, counters: {+1/+1: 1}}, {card: Grizzly Bears, counters: {+1/+1: 2}}], hand: [Wrath of God]}
    B: {}
  script:
    - {by: A, cast: Wrath of God}
    - resolve_all
    - {expect: {A: {life: 24}}}

- name: "Major Teroh: exiles black creatures on both sides"
  players:
    A: {battlefield: [5 Plains, Major Teroh, Prakhata Club Security]}
    B: {battlefield: [Dregscape Zombie, Grizzly Bears]}
  script:
    - {expect: {Major Teroh: {has: [flying]}}}
    - {by: A, activate: Major Teroh}
    - resolve
    - {expect: {Major Teroh: {zone: graveyard}, Prakhata Club Security: {zone: exile}, Dregscape Zombie: {zone: exile}, Grizzly Bears: {zone: battlefield}}}

- name: "Spell Rupture: the price is the caster's greatest power"
  players:
    A: {battlefield: [2 Island, Brazen Scourge, Grizzly Bears], hand: [Spell Rupture]}
    B: {battlefield: [4 Mountain, Enormous Baloth], hand: [Shock, Lightning Bolt]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Spell Rupture, targets: [Shock]}
    - resolve
    - {by: B, choose: true}
    - {illegal: {by: B, cast: Lightning Bolt, targets: [A]}}
    - resolve
    - {expect: {A: {life: 18}}}

- name: "Spell Rupture: countered when unpaid"
  players:
    A: {battlefield: [2 Island, Brazen Scourge], hand: [Spell Rupture]}
    B: {battlefield: [3 Mountain], hand: [Shock]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Spell Rupture, targets: [Shock]}
    - resolve_all
    - {expect: {A: {life: 20}, Shock: {zone: graveyard}}}
