- name: "Sinister Possession: the creature's controller pays for attacking and for blocking"
  players:
    A: {battlefield: [Swamp, Enormous Baloth], hand: [Sinister Possession]}
    B: {battlefield: [Grizzly Bears, {card: Tasseled Dromedary, as: wall}, Silvercoat Lion]}
  script:
    - {by: A, cast: Sinister Possession, targets: [Tasseled Dromedary]}
    - resolve
    - {by: A, attack: [Enormous Baloth]}
    - {by: B, block: {wall: Enormous Baloth, Grizzly Bears: Enormous Baloth}}
    - resolve_all
    - {expect: {A: {life: 20}, B: {life: 18}}}

- name: "Sinister Possession: only the host's attack counts"
  players:
    A: {battlefield: [Swamp], hand: [Sinister Possession]}
    B: {battlefield: [Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: A, cast: Sinister Possession, targets: [Grizzly Bears]}
    - resolve
    - {by: B, attack: [Grizzly Bears, Silvercoat Lion]}
    - resolve_all
    - {expect: {A: {life: 20}, B: {life: 18}}}

- name: "Sinister Possession: the last controller pays if the attacker dies first"
  players:
    A: {battlefield: [Mountain, {card: Sinister Possession, attached_to: Grizzly Bears}], hand: [Shock]}
    B: {battlefield: [{card: Grizzly Bears, owner: A}]}
  script:
    - {by: B, attack: [Grizzly Bears]}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {life: 20}, B: {life: 18}}}

- name: "Sinister Possession: the attacker's controller pays, though the Aura moves"
  players:
    A: {battlefield: [Island, {card: Sinister Possession, attached_to: Grizzly Bears}, Silvercoat Lion], hand: [Aura Finesse]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: B, attack: [Grizzly Bears]}
    - {by: A, cast: Aura Finesse, targets: [Sinister Possession, Silvercoat Lion]}
    - resolve_all
    - {expect: {A: {life: 20}, B: {life: 18}}}

- name: "Sinister Possession: still costs life if the Aura is destroyed first"
  players:
    A: {battlefield: [{card: Sinister Possession, attached_to: Grizzly Bears}]}
    B: {battlefield: [2 Forest, Grizzly Bears], hand: [Naturalize]}
  script:
    - {by: B, attack: [Grizzly Bears]}
    - {by: B, cast: Naturalize, targets: [Sinister Possession]}
    - resolve_all
    - {expect: {A: {life: 20}, B: {life: 18}}}

- name: "Fetid Horror: pumps twice for the turn"
  players:
    A: {battlefield: [2 Swamp, Fetid Horror]}
    B: {}
  script:
    - {by: A, activate: Fetid Horror}
    - {by: A, activate: Fetid Horror}
    - resolve_all
    - {expect: {Fetid Horror: {power: 3, toughness: 4}}}
    - {illegal: {by: A, activate: Fetid Horror}}
    - {until: upkeep}
    - {expect: {Fetid Horror: {power: 1, toughness: 2}}}

- name: "Kemba's Skyguard: gains life only for its own arrival"
  players:
    A: {battlefield: [3 Plains, 2 Forest], hand: [Kemba's Skyguard, Grizzly Bears]}
    B: {}
  script:
    - {by: A, cast: Kemba's Skyguard}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {A: {life: 22}, B: {life: 20}, Kemba's Skyguard: {power: 2, toughness: 2, has: [flying]}}}

- name: "Wave-Wing Elemental: grows for its controller's lands only"
  players:
    A: {battlefield: [Wave-Wing Elemental], hand: [Forest]}
    B: {hand: [Island]}
  script:
    - {by: A, play: Forest}
    - resolve_all
    - {expect: {Wave-Wing Elemental: {power: 5, toughness: 6, has: [flying]}}}
    - {until: main1, active: B}
    - {by: B, play: Island}
    - resolve_all
    - {expect: {Wave-Wing Elemental: {power: 3, toughness: 4}}}

- name: "Affa Guard Hound: flashed in on the other turn"
  start: {active: B, step: main1}
  players:
    A: {battlefield: [3 Plains], hand: [Affa Guard Hound]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Affa Guard Hound}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {expect: {Grizzly Bears: {power: 2, toughness: 5}, Affa Guard Hound: {power: 2, toughness: 2}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {power: 2, toughness: 2}}}

- name: "An-Zerrin Ruins: holds down the named type on both sides"
  players:
    A: {battlefield: [4 Mountain, {card: Grizzly Bears, tapped: true}, {card: Silvercoat Lion, tapped: true}], hand: [An-Zerrin Ruins]}
    B: {battlefield: [{card: Runeclaw Bear, tapped: true}, {card: Wind Drake, tapped: true}]}
  script:
    - {by: A, cast: An-Zerrin Ruins}
    - resolve
    - {by: A, choose: Bear}
    - {until: main1, active: B}
    - {expect: {Runeclaw Bear: {tapped: true}, Wind Drake: {tapped: false}}}
    - {until: main1, active: A}
    - {expect: {Grizzly Bears: {tapped: true}, Silvercoat Lion: {tapped: false}}}

- name: "Chronicler of Heroes: draws with a counter of its own side"
  players:
    A: {battlefield: [Forest, 2 Plains, {card: Grizzly Bears, counters: {+1/+1: 1}}], hand: [Chronicler of Heroes]}
    B: {}
  script:
    - {by: A, cast: Chronicler of Heroes}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}

- name: "Chronicler of Heroes: an opponent's counter or another kind is no use, though it still triggers"
  players:
    A: {battlefield: [Forest, 2 Plains, {card: Grizzly Bears, counters: {-1/-1: 1}}], hand: [Chronicler of Heroes]}
    B: {battlefield: [{card: Silvercoat Lion, counters: {+1/+1: 1}}]}
  script:
    - {by: A, cast: Chronicler of Heroes}
    - resolve
    - {expect: {stack: 1}}
    - resolve_all
    - {expect: {A: {hand_size: 0}}}

- name: "Chronicler of Heroes: the counter is looked for on resolution"
  players:
    A: {battlefield: [Forest, 5 Plains], hand: [Chronicler of Heroes, Burrenton Bombardier]}
    B: {}
  script:
    - {by: A, cast: Chronicler of Heroes}
    - resolve
    - {by: A, activate: Burrenton Bombardier, ability: reinforce, targets: [Chronicler of Heroes]}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}

- name: "Relic Crush: two different targets, or one"
  players:
    A: {battlefield: [10 Forest], hand: [2 Relic Crush]}
    B: {battlefield: [Sol Ring, Glorious Anthem, Torch Gauntlet, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Relic Crush, targets: [Sol Ring, Sol Ring]}}
    - {illegal: {by: A, cast: Relic Crush, targets: [Sol Ring, Grizzly Bears]}}
    - {by: A, cast: Relic Crush, targets: [Sol Ring, Glorious Anthem]}
    - resolve
    - {expect: {Sol Ring: {zone: graveyard}, Glorious Anthem: {zone: graveyard}, Torch Gauntlet: {zone: battlefield}}}
    - {by: A, cast: Relic Crush, targets: [Torch Gauntlet]}
    - resolve
    - {expect: {Torch Gauntlet: {zone: graveyard}}}

- name: "Aliban's Tower: blockers only"
  players:
    A: {battlefield: [Grizzly Bears]}
    B: {battlefield: [2 Mountain, Silvercoat Lion, Wind Drake], hand: [Aliban's Tower]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Silvercoat Lion: Grizzly Bears}}
    - {illegal: {by: B, cast: Aliban's Tower, targets: [Grizzly Bears]}}
    - {illegal: {by: B, cast: Aliban's Tower, targets: [Wind Drake]}}
    - {by: B, cast: Aliban's Tower, targets: [Silvercoat Lion]}
    - resolve
    - {expect: {Silvercoat Lion: {power: 5, toughness: 3}}}
    - {until: upkeep}
    - {expect: {Silvercoat Lion: {power: 2, toughness: 2}, Grizzly Bears: {zone: graveyard}}}

- name: "Sylvan Tutor: the creature ends on top"
  players:
    A: {battlefield: [Forest], hand: [Sylvan Tutor], library: [Shock, Forest, Grizzly Bears, Silvercoat Lion]}
    B: {}
  script:
    - {by: A, cast: Sylvan Tutor}
    - resolve
    - {illegal: {by: A, choose: Shock}}
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {library_top: [Grizzly Bears], hand_size: 0, library_size: 24}}}

- name: "Sylvan Tutor: may find nothing"
  players:
    A: {battlefield: [Forest], hand: [Sylvan Tutor], library: [Grizzly Bears]}
    B: {}
  script:
    - {by: A, cast: Sylvan Tutor}
    - resolve
    - {by: A, choose: []}
    - {expect: {A: {hand_size: 0, library_size: 21}}}

- name: "Canal Monitor: a plain body"
  players:
    A: {battlefield: [Swamp, 4 Wastes], hand: [Canal Monitor]}
    B: {}
  script:
    - {by: A, cast: Canal Monitor}
    - resolve
    - {expect: {Canal Monitor: {zone: battlefield, power: 5, toughness: 3, colors: [B], subtypes: [Lizard]}}}

- name: "Spike Hatcher: moves counters and regenerates"
  players:
    A: {battlefield: [10 Forest, 2 Swamp], hand: [Spike Hatcher, Doom Blade]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Spike Hatcher, mana: [7 Forest]}
    - resolve
    - {expect: {Spike Hatcher: {power: 6, toughness: 6}}}
    - {by: A, activate: Spike Hatcher, ability: 1, targets: [Grizzly Bears], mana: [2 Forest]}
    - resolve
    - {expect: {Spike Hatcher: {power: 5, toughness: 5}, Grizzly Bears: {counters: {+1/+1: 1}}}}
    - {by: A, activate: Spike Hatcher, ability: 2, mana: [Forest]}
    - resolve
    - {by: A, cast: Doom Blade, targets: [Spike Hatcher]}
    - resolve
    - {expect: {Spike Hatcher: {zone: battlefield, power: 4, toughness: 4, tapped: true}}}

- name: "Invoke the Divine: the caster gains the life"
  players:
    A: {battlefield: [3 Plains], hand: [Invoke the Divine]}
    B: {battlefield: [Glorious Anthem, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Invoke the Divine, targets: [Grizzly Bears]}}
    - {by: A, cast: Invoke the Divine, targets: [Glorious Anthem]}
    - resolve
    - {expect: {Glorious Anthem: {zone: graveyard}, A: {life: 24}, B: {life: 20}}}

- name: "Vedalken Entrancer: mills the target"
  players:
    A: {battlefield: [Island, Vedalken Entrancer]}
    B: {library: [Shock, Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: A, activate: Vedalken Entrancer, targets: [B]}
    - resolve
    - {expect: {B: {graveyard: [Shock, Grizzly Bears]}, A: {graveyard_size: 0}, Vedalken Entrancer: {tapped: true}}}

- name: "Somber Hoverguard: cheaper only for its caster's artifacts"
  players:
    A: {battlefield: [3 Island, Darksteel Relic, Torch Gauntlet], hand: [Somber Hoverguard, {card: Darksteel Relic, as: second}]}
    B: {battlefield: [Phyrexian Hulk]}
  script:
    - {illegal: {by: A, cast: Somber Hoverguard}}
    - {by: A, cast: second}
    - resolve
    - {by: A, cast: Somber Hoverguard}
    - resolve
    - {expect: {Somber Hoverguard: {zone: battlefield, power: 3, toughness: 2, has: [flying]}}}

- name: "Dance of Shadows: only black or artifact creatures block"
  players:
    A: {battlefield: [5 Swamp, Grizzly Bears], hand: [Dance of Shadows]}
    B: {battlefield: [Silvercoat Lion, Prakhata Club Security]}
  script:
    - {by: A, cast: Dance of Shadows}
    - resolve
    - {expect: {Grizzly Bears: {power: 3, toughness: 2}, Silvercoat Lion: {power: 2, toughness: 2, lacks: [fear]}}}
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, block: {Silvercoat Lion: Grizzly Bears}}}
    - {until: upkeep}
    - {expect: {B: {life: 17}, Grizzly Bears: {power: 2, toughness: 2, lacks: [fear]}}}

- name: "Flowstone Channeler: lets a newcomer attack"
  players:
    A: {battlefield: [2 Mountain, Flowstone Channeler, {card: Grizzly Bears, sick: true}], hand: [Shock]}
    B: {}
  script:
    - {by: A, activate: Flowstone Channeler, targets: [Grizzly Bears], pay: [Shock]}
    - resolve
    - {expect: {Grizzly Bears: {power: 3, toughness: 1}, Shock: {zone: graveyard}, Flowstone Channeler: {tapped: true}}}
    - {by: A, attack: [Grizzly Bears]}
    - {until: upkeep}
    - {expect: {B: {life: 17}, Grizzly Bears: {power: 2, toughness: 2, lacks: [haste]}}}

- name: "Scaled Behemoth: only its controller may aim at it"
  players:
    A: {battlefield: [Forest, Scaled Behemoth], hand: [Giant Growth]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {illegal: {by: B, cast: Shock, targets: [Scaled Behemoth]}}
    - {by: A, cast: Giant Growth, targets: [Scaled Behemoth]}
    - resolve
    - {expect: {Scaled Behemoth: {power: 9, toughness: 10}}}

- name: "Tangle Angler: forces the block and infects"
  players:
    A: {battlefield: [Forest, Tangle Angler, Enormous Baloth]}
    B: {battlefield: [Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: A, activate: Tangle Angler, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Tangle Angler, Enormous Baloth]}
    - {illegal: {by: B, block: {Grizzly Bears: Enormous Baloth}}}
    - {illegal: {by: B, block: {Silvercoat Lion: Tangle Angler}}}
    - {by: B, block: {Grizzly Bears: Tangle Angler}}
    - {until: main2}
    - {expect: {Grizzly Bears: {power: 1, toughness: 1, counters: {-1/-1: 1}}}}

- name: "Tangle Angler: the block is not required when it stays home"
  players:
    A: {battlefield: [Forest, Tangle Angler, Enormous Baloth]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Tangle Angler, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Enormous Baloth]}
    - {until: main2}
    - {expect: {B: {life: 13}, Grizzly Bears: {zone: battlefield}}}

- name: "Goblin Offensive: makes X tokens"
  players:
    A: {battlefield: [6 Mountain], hand: [Goblin Offensive]}
    B: {}
  script:
    - {illegal: {by: A, cast: Goblin Offensive, x: 4}}
    - {by: A, cast: Goblin Offensive, x: 3}
    - resolve
    - {expect: {A: {count: {Goblin: 3}}, Goblin: {power: 1, toughness: 1, colors: [R]}}}
