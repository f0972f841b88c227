- name: "Thunderclap: for a Mountain"
  players:
    A: {battlefield: [{card: Mountain, tapped: true}, Forest], hand: [Thunderclap]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {illegal: {by: A, cast: Thunderclap, targets: [Enormous Baloth], with: [instead of its mana cost], pay: [Forest]}}
    - {by: A, cast: Thunderclap, targets: [Enormous Baloth], with: [instead of its mana cost], pay: [Mountain]}
    - resolve
    - {expect: {Enormous Baloth: {damage: 3}, Mountain: {zone: graveyard}}}

- name: "Nacatl Hunt-Pride: forbids one block and forces another"
  players:
    A: {battlefield: [Mountain, Forest, {card: Nacatl Hunt-Pride, as: a}, {card: Nacatl Hunt-Pride, as: b}]}
    B: {battlefield: [Grizzly Bears, Silvercoat Lion, Wind Drake]}
  script:
    - {by: A, attack: [a, b]}
    - {by: A, activate: a, ability: 1, targets: [Grizzly Bears]}
    - {by: A, activate: b, ability: 2, targets: [Silvercoat Lion]}
    - resolve_all
    - {illegal: {by: B, block: {Grizzly Bears: a, Silvercoat Lion: a}}}
    - {illegal: {by: B, block: {Wind Drake: a}}}
    - {by: B, block: {Silvercoat Lion: b}}
    - {until: main2}
    - {expect: {B: {life: 15}, Silvercoat Lion: {zone: graveyard}}}

- name: "Heat of Battle: once for each blocker"
  players:
    A: {battlefield: [Heat of Battle, Grizzly Bears, Silvercoat Lion]}
    B: {battlefield: [Wall of Glare, Tasseled Dromedary]}
  script:
    - {by: A, attack: [Grizzly Bears, Silvercoat Lion]}
    - {by: B, block: {Wall of Glare: [Grizzly Bears, Silvercoat Lion], Tasseled Dromedary: Silvercoat Lion}}
    - resolve_all
    - {expect: {B: {life: 18}, A: {life: 20}}}

- name: "Drogskol Reaver: a card for each gain"
  players:
    A: {battlefield: [Drogskol Reaver, {card: Bishop's Soldier, as: v}]}
    B: {battlefield: [Plains, Stone Haven Medic]}
  script:
    - {by: B, activate: Stone Haven Medic}
    - resolve
    - {expect: {stack: 0, Drogskol Reaver: {has: [flying]}}}
    - {by: A, attack: [Drogskol Reaver, v]}
    - {until: main2}
    - {expect: {A: {life: 28, hand_size: 3}, B: {life: 13}}}

- name: "Reciprocate: only what hurt the caster"
  start: {active: B, step: main1}
  players:
    A: {battlefield: [Plains, Tasseled Dromedary], hand: [Reciprocate]}
    B: {battlefield: [Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: B, attack: [Grizzly Bears, Silvercoat Lion]}
    - {by: A, block: {Tasseled Dromedary: Silvercoat Lion}}
    - {until: main2}
    - {illegal: {by: A, cast: Reciprocate, targets: [Silvercoat Lion]}}
    - {by: A, cast: Reciprocate, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: exile}}}

- name: "Geist of the Archives: scries in its own upkeep"
  players:
    A: {battlefield: [Geist of the Archives], library: [Grizzly Bears]}
    B: {}
  script:
    - {illegal: {by: A, attack: [Geist of the Archives]}}
    - {until: upkeep, active: B}
    - {expect: {stack: 0}}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - {expect: {A: {library_bottom: [Grizzly Bears]}}}

- name: "Sun Droplet: stores damage and gives it back in each upkeep"
  start: {active: B, step: main1}
  players:
    A: {battlefield: [Sun Droplet]}
    B: {battlefield: [Grizzly Bears, Brazen Scourge]}
  script:
    - {by: B, attack: [Grizzly Bears, Brazen Scourge]}
    - {until: main2}
    - {expect: {Sun Droplet: {counters: {charge: 5}}, A: {life: 15}}}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: true}
    - {until: upkeep, active: B}
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {life: 17}, Sun Droplet: {counters: {charge: 3}}}}

- name: "Sun Droplet: nothing to remove"
  players:
    A: {battlefield: [Mountain, Sun Droplet], hand: [Shock]}
    B: {}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {until: upkeep}
    - resolve_all
    - {expect: {A: {life: 20}}}

- name: "Nicol Bolas, Planeswalker: destroys, and steals for good"
  players:
    A: {battlefield: ['Nicol Bolas, Planeswalker']}
    B: {battlefield: [Forest, Grizzly Bears]}
  script:
    - {illegal: {by: A, activate: 'Nicol Bolas, Planeswalker', ability: 1, targets: [Grizzly Bears]}}
    - {by: A, activate: 'Nicol Bolas, Planeswalker', ability: 1, targets: [Forest]}
    - resolve
    - {expect: {Forest: {zone: graveyard}, 'Nicol Bolas, Planeswalker': {counters: {loyalty: 8}}}}
    - {until: main1, active: A}
    - {by: A, activate: 'Nicol Bolas, Planeswalker', ability: 2, targets: [Grizzly Bears]}
    - resolve
    - {until: upkeep}
    - {expect: {Grizzly Bears: {controller: A}, 'Nicol Bolas, Planeswalker': {counters: {loyalty: 6}}}}

- name: "Nicol Bolas, Planeswalker: its last ability, at a player"
  players:
    A: {battlefield: [{card: 'Nicol Bolas, Planeswalker', counters: {loyalty: 9}}]}
    B: {battlefield: [8 Forest], hand: [8 Shock]}
  script:
    - {by: A, activate: 'Nicol Bolas, Planeswalker', ability: 3, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 13, hand_size: 1, battlefield: [Forest]}}}

- name: "Nicol Bolas, Planeswalker: its last ability, at a planeswalker"
  players:
    A: {battlefield: [{card: 'Nicol Bolas, Planeswalker', counters: {loyalty: 10}}], hand: [Lightning Bolt]}
    B: {battlefield: [3 Forest, 'Garruk, Primal Hunter'], hand: [2 Shock]}
  script:
    - {by: A, activate: 'Nicol Bolas, Planeswalker', ability: 3, targets: ['Garruk, Primal Hunter']}
    - resolve_all
    - {expect: {B: {life: 20, hand_size: 0, battlefield: []}, Lightning Bolt: {zone: hand}, 'Nicol Bolas, Planeswalker': {zone: battlefield}}}

- name: "Faceless Butcher: holds another creature until it leaves"
  players:
    A: {battlefield: [4 Swamp, Mountain, {card: Grizzly Bears, owner: B}], hand: [Faceless Butcher, Lightning Bolt]}
    B: {}
  script:
    - {by: A, cast: Faceless Butcher}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}}}
    - {by: A, cast: Lightning Bolt, targets: [Faceless Butcher]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield, controller: B}}}

- name: "Faceless Butcher: for good if it leaves first"
  players:
    A: {battlefield: [4 Swamp, Mountain], hand: [Faceless Butcher, Lightning Bolt]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Faceless Butcher}
    - resolve
    - {by: A, cast: Lightning Bolt, targets: [Faceless Butcher]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}}}

- name: "Alchemist's Greeting: by madness or not"
  players:
    A: {battlefield: [7 Mountain, Trained Pronghorn], hand: [{card: Alchemist's Greeting, as: a}, {card: Alchemist's Greeting, as: b}]}
    B: {battlefield: [{card: Enormous Baloth, as: x}, {card: Enormous Baloth, as: y}]}
  script:
    - {by: A, cast: a, targets: [x]}
    - resolve
    - {by: A, activate: Trained Pronghorn, pay: [b]}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: y}
    - resolve_all
    - {expect: {x: {damage: 4}, y: {damage: 4}, b: {zone: graveyard}}}

- name: "Elvish Pathcutter: Elves only"
  players:
    A: {battlefield: [3 Forest, Elvish Pathcutter, Grizzly Bears]}
    B: {battlefield: [Forest, Silvercoat Lion]}
  script:
    - {illegal: {by: A, activate: Elvish Pathcutter, targets: [Grizzly Bears]}}
    - {by: A, activate: Elvish Pathcutter, targets: [Elvish Pathcutter]}
    - resolve
    - {by: A, attack: [Elvish Pathcutter]}
    - {illegal: {by: B, block: {Silvercoat Lion: Elvish Pathcutter}}}
    - {until: main1, active: A}
    - {by: A, attack: [Elvish Pathcutter]}
    - {by: B, block: {Silvercoat Lion: Elvish Pathcutter}}
    - {until: main2}
    - {expect: {B: {life: 19}}}

- name: "Wei Assassins: the opponent picks, and it is not targeted"
  players:
    A: {battlefield: [5 Swamp], hand: [Wei Assassins]}
    B: {battlefield: [Grizzly Bears, {card: Angelic Overseer, as: angel}, Silvercoat Lion, Fugitive Wizard]}
  script:
    - {by: A, cast: Wei Assassins}
    - resolve
    - resolve
    - {illegal: {by: B, choose: Wei Assassins}}
    - {by: B, choose: angel}
    - {expect: {B: {battlefield: [Grizzly Bears, angel, Silvercoat Lion, Fugitive Wizard]}}}

- name: "Wei Assassins: the one picked is destroyed"
  players:
    A: {battlefield: [5 Swamp], hand: [Wei Assassins]}
    B: {battlefield: [Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: A, cast: Wei Assassins}
    - resolve
    - resolve
    - {by: B, choose: Silvercoat Lion}
    - {expect: {Silvercoat Lion: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}}

- name: "Crushing Pain: after other damage this turn"
  players:
    A: {battlefield: [4 Mountain], hand: [Crushing Pain, 2 Shock]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, cast: Shock, targets: [Enormous Baloth]}
    - resolve
    - {until: upkeep}
    - {illegal: {by: A, cast: Crushing Pain, targets: [Enormous Baloth]}}
    - {by: A, cast: Shock, targets: [Enormous Baloth]}
    - resolve
    - {by: A, cast: Crushing Pain, targets: [Enormous Baloth]}
    - resolve
    - {expect: {Enormous Baloth: {zone: graveyard}}}

- name: "Curse of Chains: taps in every upkeep"
  players:
    A: {battlefield: [2 Island], hand: [Curse of Chains]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Curse of Chains, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {tapped: false}}}
    - {until: upkeep, active: B}
    - resolve_all
    - {expect: {Grizzly Bears: {tapped: true}}}
    - {until: upkeep, active: A}
    - {expect: {stack: 1}}

- name: "Curse of Chains: taps its new host if it moves"
  players:
    A: {battlefield: [Island, {card: Curse of Chains, attached_to: Grizzly Bears}, Silvercoat Lion], hand: [Aura Finesse]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {until: upkeep, active: B}
    - {by: A, cast: Aura Finesse, targets: [Curse of Chains, Silvercoat Lion]}
    - resolve_all
    - {expect: {Silvercoat Lion: {tapped: true}, Grizzly Bears: {tapped: false}}}

- name: "Scornful Aether-Lich: both keywords for the turn"
  players:
    A: {battlefield: [Plains, Swamp, Scornful Aether-Lich]}
    B: {}
  script:
    - {by: A, activate: Scornful Aether-Lich}
    - resolve
    - {expect: {Scornful Aether-Lich: {has: [fear, vigilance]}}}
    - {until: upkeep}
    - {expect: {Scornful Aether-Lich: {lacks: [fear, vigilance]}}}

- name: "Turn Aside: only for its side's permanents"
  players:
    A: {battlefield: [Island, Grizzly Bears], hand: [Turn Aside]}
    B: {battlefield: [3 Mountain, Silvercoat Lion], hand: [{card: Shock, as: a}, {card: Shock, as: b}, {card: Shock, as: c}]}
  script:
    - {by: B, cast: a, targets: [A]}
    - {by: B, cast: b, targets: [Silvercoat Lion]}
    - {by: B, cast: c, targets: [Grizzly Bears]}
    - {illegal: {by: A, cast: Turn Aside, targets: [a]}}
    - {illegal: {by: A, cast: Turn Aside, targets: [b]}}
    - {by: A, cast: Turn Aside, targets: [c]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}, A: {life: 18}}}

- name: "Turn Aside: too late once the permanent has gone"
  players:
    A: {battlefield: [Island, Mountain, Grizzly Bears], hand: [Turn Aside, Shock]}
    B: {battlefield: [2 Mountain], hand: [{card: Fire // Ice, as: f}]}
  script:
    - {by: B, cast: f, targets: [Grizzly Bears, A], with: [Fire], divide: [1, 1]}
    - {by: A, cast: Turn Aside, targets: [f]}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {life: 19}}}

- name: "Horrifying Revelation: both fall on the target"
  players:
    A: {battlefield: [Swamp], hand: [Horrifying Revelation]}
    B: {hand: [Grizzly Bears, Silvercoat Lion], library: [Wind Drake]}
  script:
    - {by: A, cast: Horrifying Revelation, targets: [B]}
    - resolve
    - {by: B, choose: Silvercoat Lion}
    - {expect: {B: {graveyard: [Silvercoat Lion, Wind Drake]}, A: {graveyard_size: 1}}}

- name: "Witch's Mist: finishes the wounded"
  players:
    A: {battlefield: [3 Swamp, Mountain, Witch's Mist], hand: [Shock]}
    B: {battlefield: [Enormous Baloth, Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [Enormous Baloth]}
    - resolve
    - {illegal: {by: A, activate: Witch's Mist, targets: [Grizzly Bears]}}
    - {by: A, activate: Witch's Mist, targets: [Enormous Baloth]}
    - resolve
    - {expect: {Enormous Baloth: {zone: graveyard}, Witch's Mist: {tapped: true}}}

- name: "Throne of the God-Pharaoh: its side's tapped creatures, on its turn"
  players:
    A: {battlefield: [Throne of the God-Pharaoh, {card: Grizzly Bears, tapped: true}, {card: Silvercoat Lion, tapped: true}, Wind Drake, {card: Sol Ring, tapped: true}]}
    B: {battlefield: [{card: Tasseled Dromedary, tapped: true}]}
  script:
    - {until: end}
    - resolve_all
    - {expect: {B: {life: 18}, A: {life: 20}}}
    - {until: end, active: B}
    - {expect: {stack: 0}}

- name: "Treachery: steals, and untaps any five lands or fewer"
  players:
    A: {battlefield: [5 Island], hand: [Treachery]}
    B: {battlefield: [Grizzly Bears, {card: Forest, tapped: true}]}
  script:
    - {by: A, cast: Treachery, targets: [Grizzly Bears]}
    - resolve
    - resolve
    - {illegal: {by: A, choose: [5 Island, Forest]}}
    - {by: A, choose: [Forest, Island]}
    - {expect: {Grizzly Bears: {controller: A}, Forest: {tapped: false}}}
