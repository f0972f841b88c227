- name: "Fissure Vent: both modes"
  players:
    A: {battlefield: [5 Mountain], hand: [Fissure Vent]}
    B: {battlefield: [Phyrexian Hulk, Stone Quarry, Forest]}
  script:
    - {illegal: {by: A, cast: Fissure Vent, targets: [Forest], modes: [2]}}
    - {by: A, cast: Fissure Vent, targets: [Phyrexian Hulk, Stone Quarry], modes: [1, 2]}
    - resolve
    - {expect: {B: {battlefield: [Forest]}}}

- name: "Soldevi Steam Beast: regenerating taps it, which helps the opponent"
  players:
    A: {battlefield: [2 Wastes, Mountain, Soldevi Steam Beast], hand: [Shock]}
    B: {}
  script:
    - {by: A, activate: Soldevi Steam Beast, mana: [2 Wastes]}
    - resolve
    - {by: A, cast: Shock, targets: [Soldevi Steam Beast]}
    - resolve_all
    - {expect: {Soldevi Steam Beast: {zone: battlefield, tapped: true}, B: {life: 22}, A: {life: 20}}}

- name: "Lifecrafter's Gift: the first counter earns a second"
  players:
    A: {battlefield: [4 Forest, Grizzly Bears, {card: Silvercoat Lion, counters: {+1/+1: 1}}, Wind Drake], hand: [Lifecrafter's Gift]}
    B: {battlefield: [{card: Serra Angel, counters: {+1/+1: 1}}]}
  script:
    - {by: A, cast: Lifecrafter's Gift, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {counters: {+1/+1: 2}}, Silvercoat Lion: {counters: {+1/+1: 2}}, Wind Drake: {counters: {+1/+1: 0}}, Serra Angel: {counters: {+1/+1: 1}}}}

- name: "Wanderbrine Rootcutters: green cannot block it"
  players:
    A: {battlefield: [Wanderbrine Rootcutters]}
    B: {battlefield: [Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: A, attack: [Wanderbrine Rootcutters]}
    - {illegal: {by: B, block: {Grizzly Bears: Wanderbrine Rootcutters}}}
    - {by: B, block: {Silvercoat Lion: Wanderbrine Rootcutters}}
    - {until: main2}
    - {expect: {Silvercoat Lion: {zone: graveyard}}}

- name: "Keldon Megaliths: pings only with an empty hand"
  players:
    A: {battlefield: [2 Mountain, {card: Keldon Megaliths, as: old}], hand: [{card: Keldon Megaliths, as: new}]}
    B: {}
  script:
    - {illegal: {by: A, activate: old, targets: [B]}}
    - {by: A, play: new}
    - {expect: {new: {tapped: true}}}
    - {by: A, activate: old, targets: [B]}
    - resolve
    - {expect: {B: {life: 19}}}

- name: "Keldon Megaliths: taps for red"
  players:
    A: {battlefield: [Keldon Megaliths], hand: [Shock]}
    B: {}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {expect: {B: {life: 18}, Keldon Megaliths: {tapped: true}}}

- name: "Hobgoblin Dragoon: strikes first in the air"
  players:
    A: {battlefield: [Hobgoblin Dragoon]}
    B: {battlefield: [Grizzly Bears, Spined Thopter]}
  script:
    - {by: A, attack: [Hobgoblin Dragoon]}
    - {illegal: {by: B, block: {Grizzly Bears: Hobgoblin Dragoon}}}
    - {by: B, block: {Spined Thopter: Hobgoblin Dragoon}}
    - {until: main2}
    - {expect: {Hobgoblin Dragoon: {zone: battlefield}, Spined Thopter: {zone: graveyard}}}

- name: "Skirk Commando: shoots a creature of the player that it hit"
  format: free-for-all
  players:
    A: {battlefield: [3 Mountain, {card: Skirk Commando, face_down: true}, Wind Drake]}
    B: {battlefield: [Grizzly Bears, Serra Angel]}
    C: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, turn_up: Skirk Commando}
    - {by: A, attack: {Skirk Commando: B}}
    - {until: damage}
    - {illegal: {by: A, choose: Silvercoat Lion}}
    - {illegal: {by: A, choose: Wind Drake}}
    - {by: A, choose: Serra Angel}
    - resolve
    - {by: A, choose: true}
    - {expect: {Serra Angel: {damage: 2}, B: {life: 18}}}

- name: "Trinket Mage: finds a cheap artifact"
  players:
    A: {battlefield: [3 Island], hand: [Trinket Mage], library: [Torch Gauntlet, Sol Ring, Darksteel Relic, Llanowar Elves]}
    B: {}
  script:
    - {by: A, cast: Trinket Mage}
    - resolve_all
    - {by: A, choose: true}
    - {illegal: {by: A, choose: Torch Gauntlet}}
    - {illegal: {by: A, choose: Llanowar Elves}}
    - {by: A, choose: Sol Ring}
    - {expect: {A: {hand: [Sol Ring]}}}

- name: "Kraul Swarm: comes back for a creature card"
  players:
    A: {battlefield: [3 Swamp], hand: [Grizzly Bears, Shock], graveyard: [Kraul Swarm]}
    B: {}
  script:
    - {illegal: {by: A, activate: Kraul Swarm, pay: [Shock]}}
    - {by: A, activate: Kraul Swarm, pay: [Grizzly Bears]}
    - resolve
    - {expect: {A: {hand: [Shock, Kraul Swarm], graveyard: [Grizzly Bears]}}}

- name: "Kraul Swarm: does nothing on the battlefield"
  players:
    A: {battlefield: [3 Swamp, Kraul Swarm], hand: [Grizzly Bears]}
    B: {}
  script:
    - {illegal: {by: A, activate: Kraul Swarm}}
    - {expect: {Kraul Swarm: {has: [flying]}}}

- name: "Thresher Lizard: bigger with a small hand"
  players:
    A: {battlefield: [Thresher Lizard], hand: [Forest, Island]}
    B: {}
  script:
    - {expect: {Thresher Lizard: {power: 3, toughness: 2}}}
    - {by: A, play: Forest}
    - {expect: {Thresher Lizard: {power: 4, toughness: 4}}}

- name: "Opportunist: only the wounded, this turn"
  players:
    A: {battlefield: [Mountain, {card: Opportunist, as: one}, {card: Opportunist, as: two}], hand: [Shock]}
    B: {battlefield: [Serra Angel, Grizzly Bears]}
  script:
    - {illegal: {by: A, activate: one, targets: [Serra Angel]}}
    - {by: A, cast: Shock, targets: [Serra Angel]}
    - resolve
    - {illegal: {by: A, activate: one, targets: [Grizzly Bears]}}
    - {by: A, activate: one, targets: [Serra Angel]}
    - resolve
    - {expect: {Serra Angel: {damage: 3}}}
    - {until: upkeep}
    - {illegal: {by: A, activate: two, targets: [Serra Angel]}}

- name: "Opportunist: damage as counters counts"
  players:
    A: {battlefield: [3 Mountain, Opportunist], hand: [Puncture Blast]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, cast: Puncture Blast, targets: [Enormous Baloth]}
    - resolve
    - {by: A, activate: Opportunist, targets: [Enormous Baloth]}
    - resolve
    - {expect: {Enormous Baloth: {damage: 1, power: 4, toughness: 4}}}

- name: "Clutch of Undeath: good for Zombies and bad for others"
  players:
    A: {battlefield: [Dregscape Zombie, {card: Clutch of Undeath, attached_to: Dregscape Zombie}, {card: Clutch of Undeath, attached_to: Serra Angel}]}
    B: {battlefield: [Serra Angel]}
  script:
    - {expect: {Dregscape Zombie: {power: 5, toughness: 4}, Serra Angel: {power: 1, toughness: 1}}}

- name: "Darksteel Axe: the Equipment is the indestructible one"
  players:
    A: {battlefield: [4 Forest, Darksteel Axe, Grizzly Bears], hand: [Naturalize]}
    B: {}
  script:
    - {by: A, activate: Darksteel Axe, ability: equip, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Naturalize, targets: [Darksteel Axe]}
    - resolve
    - {expect: {Darksteel Axe: {zone: battlefield}, Grizzly Bears: {power: 4, toughness: 2, lacks: [indestructible]}}}

- name: "Feldon's Cane: recycles its controller's graveyard"
  players:
    A: {battlefield: [Feldon's Cane], graveyard: [Grizzly Bears, Shock]}
    B: {graveyard: [Silvercoat Lion]}
  script:
    - {by: A, activate: Feldon's Cane}
    - resolve
    - {expect: {A: {graveyard_size: 0, library_size: 22}, B: {graveyard_size: 1}, Feldon's Cane: {zone: exile}}}

- name: "Piracy Charm: each mode"
  players:
    A: {battlefield: [3 Island, Grizzly Bears], hand: [3 Piracy Charm]}
    B: {battlefield: [Island, Silvercoat Lion], hand: [Shock, Lightning Bolt]}
  script:
    - {by: A, cast: Piracy Charm, targets: [Grizzly Bears], modes: [1]}
    - resolve
    - {by: A, cast: Piracy Charm, targets: [Grizzly Bears], modes: [2]}
    - resolve
    - {by: A, cast: Piracy Charm, targets: [B], modes: [3]}
    - resolve
    - {by: B, choose: Lightning Bolt}
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, block: {Silvercoat Lion: Grizzly Bears}}}
    - {until: upkeep}
    - {expect: {B: {life: 16, hand: [Shock]}, Grizzly Bears: {power: 2, toughness: 2}}}

- name: "Orzhov Guildmage: both abilities"
  players:
    A: {battlefield: [3 Plains, 3 Swamp, Orzhov Guildmage]}
    B: {}
  script:
    - {by: A, activate: Orzhov Guildmage, ability: 1, targets: [B], mana: [3 Plains]}
    - resolve
    - {expect: {B: {life: 21}}}
    - {by: A, activate: Orzhov Guildmage, ability: 2}
    - resolve
    - {expect: {A: {life: 19}, B: {life: 20}}}

- name: "Wolf Pack: damage goes past a blocker"
  players:
    A: {battlefield: [Wolf Pack]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: [Wolf Pack]}
    - {by: B, block: {Grizzly Bears: Wolf Pack}}
    - {until: damage}
    - {by: A, choose: true}
    - {expect: {B: {life: 13}, Grizzly Bears: {zone: battlefield}, Wolf Pack: {damage: 2}}}

- name: "Angel of the Dire Hour: from the hand it exiles the attackers"
  players:
    A: {battlefield: [Grizzly Bears, Silvercoat Lion]}
    B: {battlefield: [7 Plains], hand: [Angel of the Dire Hour]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, cast: Angel of the Dire Hour}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}, Silvercoat Lion: {zone: battlefield}, Angel of the Dire Hour: {has: [flying]}}}

- name: "Angel of the Dire Hour: reanimated it does not trigger"
  players:
    A: {battlefield: [3 Swamp], hand: [Footsteps of the Goryo], graveyard: [Angel of the Dire Hour]}
    B: {}
  script:
    - {by: A, cast: Footsteps of the Goryo, targets: [Angel of the Dire Hour]}
    - resolve
    - {expect: {Angel of the Dire Hour: {zone: battlefield}, stack: 0}}

- name: "Angel of the Dire Hour: exiles though it is destroyed first"
  players:
    A: {battlefield: [2 Swamp, Grizzly Bears], hand: [Doom Blade]}
    B: {battlefield: [7 Plains], hand: [Angel of the Dire Hour]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, cast: Angel of the Dire Hour}
    - resolve
    - {by: A, cast: Doom Blade, targets: [Angel of the Dire Hour]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}, Angel of the Dire Hour: {zone: graveyard}}}

- name: "Dreamscape Artist: trades a land for two untapped"
  players:
    A: {battlefield: [3 Island, {card: Forest, tapped: true}, Dreamscape Artist], hand: [Shock], library: [Swamp, Stone Quarry, Plains]}
    B: {}
  script:
    - {by: A, activate: Dreamscape Artist, pay: [Shock, Forest]}
    - resolve
    - {illegal: {by: A, choose: [Stone Quarry]}}
    - {by: A, choose: [Swamp, Plains]}
    - {expect: {Swamp: {zone: battlefield, tapped: false}, Plains: {zone: battlefield}, A: {graveyard: [Shock, Forest]}}}

- name: "Sword of the Chosen: legends only"
  players:
    A: {battlefield: [Sword of the Chosen, Grizzly Bears, Mistform Ultimus]}
    B: {}
  script:
    - {illegal: {by: A, activate: Sword of the Chosen, targets: [Grizzly Bears]}}
    - {by: A, activate: Sword of the Chosen, targets: [Mistform Ultimus]}
    - resolve
    - {expect: {Mistform Ultimus: {power: 5, toughness: 5}}}
    - {until: upkeep}
    - {expect: {Mistform Ultimus: {power: 3, toughness: 3}}}
