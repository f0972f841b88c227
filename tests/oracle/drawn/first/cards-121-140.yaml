- name: "Ray of Erasure: the caster draws in the very next upkeep, once"
  players:
    A: {battlefield: [Island], hand: [Ray of Erasure]}
    B: {library: [Shock]}
  script:
    - {by: A, cast: Ray of Erasure, targets: [B]}
    - resolve
    - {expect: {Shock: {zone: graveyard}, A: {hand_size: 0}}}
    - {until: upkeep, active: B}
    - resolve_all
    - {expect: {A: {hand_size: 1}, B: {hand_size: 0}}}
    - {until: upkeep, active: A}
    - {expect: {stack: 0}}

- name: "Ray of Erasure: cast in an upkeep, it waits for the next"
  start: {active: A, step: upkeep}
  players:
    A: {battlefield: [Island], hand: [Ray of Erasure]}
    B: {}
  script:
    - {by: A, cast: Ray of Erasure, targets: [B]}
    - resolve
    - {until: end}
    - {expect: {A: {hand_size: 1}}}
    - {until: upkeep, active: B}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}

- name: "Grappling Hook: drags a blocker in front of the bearer"
  players:
    A: {battlefield: [4 Wastes, Grappling Hook, Grizzly Bears, Enormous Baloth]}
    B: {battlefield: [Silvercoat Lion, Wind Drake]}
  script:
    - {by: A, activate: Grappling Hook, ability: equip, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Grizzly Bears, Enormous Baloth]}
    - {by: A, choose: Silvercoat Lion}
    - resolve
    - {by: A, choose: true}
    - {illegal: {by: B, block: {Silvercoat Lion: Enormous Baloth}}}
    - {illegal: {by: B, block: {Wind Drake: Grizzly Bears}}}
    - {by: B, block: {Silvercoat Lion: Grizzly Bears}}
    - {until: main2}
    - {expect: {Silvercoat Lion: {zone: graveyard}, Grizzly Bears: {zone: battlefield, has: [double strike]}}}

- name: "Grappling Hook: the block is owed though the Equipment is gone"
  players:
    A: {battlefield: [{card: Grappling Hook, attached_to: Grizzly Bears}, Grizzly Bears]}
    B: {battlefield: [2 Forest, Silvercoat Lion], hand: [Naturalize]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: A, choose: Silvercoat Lion}
    - {by: B, cast: Naturalize, targets: [Grappling Hook]}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {until: main2}
    - {expect: {Silvercoat Lion: {zone: graveyard}, B: {life: 20}}}

- name: "Grappling Hook: the block is owed to the creature that attacked, though the Equipment moves"
  players:
    A: {battlefield: [Mountain, {card: Grappling Hook, attached_to: Grizzly Bears}, Grizzly Bears, Tasseled Dromedary], hand: [Magnetic Theft]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: A, choose: Silvercoat Lion}
    - {by: A, cast: Magnetic Theft, targets: [Grappling Hook, Tasseled Dromedary]}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {until: main2}
    - {expect: {Silvercoat Lion: {zone: graveyard}, B: {life: 20}}}

- name: "Red Scarab: goes by the Aura's controller's opponents"
  players:
    A: {battlefield: [Plains, Blood Moon, Grizzly Bears], hand: [Red Scarab]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, cast: Red Scarab, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 2, toughness: 2}}}

- name: "Red Scarab: red makes it bigger and cannot block it"
  players:
    A: {battlefield: [Grizzly Bears, {card: Red Scarab, attached_to: Grizzly Bears}, {card: Red Scarab, attached_to: Silvercoat Lion}]}
    B: {battlefield: [Brazen Scourge, Silvercoat Lion]}
  script:
    - {expect: {Grizzly Bears: {power: 4, toughness: 4}, Silvercoat Lion: {power: 4, toughness: 4}}}
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, block: {Brazen Scourge: Grizzly Bears}}}
    - {by: B, block: {Silvercoat Lion: Grizzly Bears}}
    - {until: main2}
    - {expect: {B: {life: 20}}}

- name: "Kitsune Blademaster: bigger when it blocks"
  players:
    A: {battlefield: [Brazen Scourge]}
    B: {battlefield: [Kitsune Blademaster]}
  script:
    - {by: A, attack: [Brazen Scourge]}
    - {by: B, block: {Kitsune Blademaster: Brazen Scourge}}
    - resolve_all
    - {expect: {Kitsune Blademaster: {power: 3, toughness: 3}}}
    - {until: main2}
    - {expect: {Brazen Scourge: {zone: graveyard}, Kitsune Blademaster: {zone: battlefield}}}
    - {until: upkeep}
    - {expect: {Kitsune Blademaster: {power: 2, toughness: 2}}}

- name: "Call to Serve: not on black creatures, and falls off one that turns black"
  players:
    A: {battlefield: [2 Plains, Island, Grizzly Bears, Prakhata Club Security], hand: [Call to Serve, Prismatic Lace]}
    B: {}
  script:
    - {illegal: {by: A, cast: Call to Serve, targets: [Prakhata Club Security]}}
    - {by: A, cast: Call to Serve, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 3, toughness: 4, has: [flying], subtypes: [Bear, Angel]}}}
    - {by: A, cast: Prismatic Lace, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: [black]}
    - {expect: {Call to Serve: {zone: graveyard}}}

- name: "Doomgape: life for the toughness as it last was"
  start: {active: B, step: end}
  players:
    A: {battlefield: [Doomgape, {card: Tasseled Dromedary, counters: {+1/+1: 2}}]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {until: upkeep}
    - resolve
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Tasseled Dromedary}
    - {expect: {A: {life: 26}, Tasseled Dromedary: {zone: graveyard}, Doomgape: {has: [trample]}}}
    - {until: upkeep, active: A}
    - resolve
    - {expect: {A: {life: 36}, Doomgape: {zone: graveyard}}}

- name: "Index: reorders five"
  players:
    A: {battlefield: [Island], hand: [Index], library: [Shock, Grizzly Bears, Silvercoat Lion, Wind Drake, Forest, Island]}
    B: {}
  script:
    - {by: A, cast: Index}
    - resolve
    - {by: A, order: [Forest, Silvercoat Lion, Shock, Wind Drake, Grizzly Bears]}
    - {expect: {A: {library_top: [Forest, Silvercoat Lion, Shock, Wind Drake, Grizzly Bears, Island], hand_size: 0}}}

- name: "Iridescent Drake: takes an Aura from any graveyard"
  players:
    A: {battlefield: [4 Island, Grizzly Bears], hand: [Iridescent Drake], graveyard: [Glorious Anthem, Pacifism]}
    B: {graveyard: [Divine Favor]}
  script:
    - {by: A, cast: Iridescent Drake}
    - resolve
    - {illegal: {by: A, choose: Glorious Anthem}}
    - {by: A, choose: Divine Favor}
    - resolve_all
    - {expect: {Divine Favor: {zone: battlefield, controller: A, attached_to: Iridescent Drake}, Iridescent Drake: {power: 3, toughness: 5, has: [flying]}, A: {life: 23}}}

- name: "Iridescent Drake: an Aura that cannot enchant it stays put"
  players:
    A: {battlefield: [4 Island], hand: [Iridescent Drake], graveyard: [Evil Presence]}
    B: {}
  script:
    - {by: A, cast: Iridescent Drake}
    - resolve_all
    - {expect: {Evil Presence: {zone: graveyard}, Iridescent Drake: {zone: battlefield}}}

- name: "Iridescent Drake: the Aura stays put if it has gone"
  players:
    A: {battlefield: [4 Island], hand: [Iridescent Drake], graveyard: [Pacifism]}
    B: {battlefield: [Mountain, Grizzly Bears], hand: [Shock]}
  script:
    - {by: A, cast: Iridescent Drake}
    - resolve
    - {by: B, cast: Shock, targets: [Iridescent Drake]}
    - resolve_all
    - {expect: {Pacifism: {zone: graveyard}}}

- name: "Cylian Sunsinger: every namesake, once each"
  players:
    A: {battlefield: [Mountain, Forest, Plains, {card: Cylian Sunsinger, as: one}, {card: Cylian Sunsinger, as: two}, Grizzly Bears]}
    B: {battlefield: [{card: Cylian Sunsinger, as: three}]}
  script:
    - {by: A, activate: one}
    - resolve
    - {expect: {one: {power: 5, toughness: 5}, two: {power: 5, toughness: 5}, three: {power: 5, toughness: 5}, Grizzly Bears: {power: 2, toughness: 2}}}
    - {until: upkeep}
    - {expect: {three: {power: 2, toughness: 2}}}

- name: "Cylian Sunsinger: namesakes grow though it has died"
  players:
    A: {battlefield: [Mountain, Forest, Plains, {card: Cylian Sunsinger, as: one}, {card: Cylian Sunsinger, as: two}]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: A, activate: one}
    - {by: B, cast: Shock, targets: [one]}
    - resolve_all
    - {expect: {two: {power: 5, toughness: 5}}}

- name: "Impale: kills a creature"
  players:
    A: {battlefield: [4 Swamp], hand: [Impale]}
    B: {battlefield: [Prakhata Club Security, Sol Ring]}
  script:
    - {illegal: {by: A, cast: Impale, targets: [Sol Ring]}}
    - {by: A, cast: Impale, targets: [Prakhata Club Security]}
    - resolve
    - {expect: {Prakhata Club Security: {zone: graveyard}}}

- name: "Wispmare: evoked"
  players:
    A: {battlefield: [Plains], hand: [Wispmare]}
    B: {battlefield: [Glorious Anthem]}
  script:
    - {by: A, cast: Wispmare, with: [evoke]}
    - resolve_all
    - {expect: {Wispmare: {zone: graveyard}, Glorious Anthem: {zone: graveyard}}}

- name: "Wispmare: cast in full it stays"
  players:
    A: {battlefield: [3 Plains], hand: [Wispmare]}
    B: {battlefield: [Glorious Anthem]}
  script:
    - {by: A, cast: Wispmare}
    - resolve_all
    - {expect: {Wispmare: {zone: battlefield, has: [flying]}, Glorious Anthem: {zone: graveyard}}}

- name: "Soul Parry: stops all damage from two, for the turn"
  players:
    A: {battlefield: [Grizzly Bears, Hammerfist Giant, Silvercoat Lion]}
    B: {battlefield: [2 Plains], hand: [Soul Parry]}
  script:
    - {illegal: {by: B, cast: Soul Parry, targets: [Grizzly Bears, Silvercoat Lion, Hammerfist Giant]}}
    - {by: B, cast: Soul Parry, targets: [Grizzly Bears, Hammerfist Giant]}
    - resolve
    - {by: A, activate: Hammerfist Giant}
    - resolve
    - {expect: {B: {life: 20}, Grizzly Bears: {zone: battlefield}}}
    - {by: A, attack: [Grizzly Bears, Silvercoat Lion]}
    - {until: main2}
    - {expect: {B: {life: 18}}}
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - {expect: {B: {life: 16}}}

- name: "Soul Parry: covers a creature that is sacrificed to deal damage"
  players:
    A: {battlefield: [Bloodpyre Elemental]}
    B: {battlefield: [2 Plains, Serra Angel], hand: [Soul Parry]}
  script:
    - {by: B, cast: Soul Parry, targets: [Bloodpyre Elemental]}
    - resolve
    - {by: A, activate: Bloodpyre Elemental, targets: [Serra Angel]}
    - resolve
    - {expect: {Serra Angel: {zone: battlefield, damage: 0}}}

- name: "Instigator: the target's creatures must attack"
  start: {active: B, step: main1}
  players:
    A: {battlefield: [3 Swamp, Instigator], hand: [Shock]}
    B: {battlefield: [Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: A, activate: Instigator, targets: [B], pay: [Shock]}
    - resolve
    - {illegal: {by: B, attack: [Grizzly Bears]}}
    - {by: B, attack: [Grizzly Bears, Silvercoat Lion]}
    - {until: main2}
    - {expect: {A: {life: 16}}}

- name: "Instigator: binds a creature that arrives later (611.2c)"
  start: {active: B, step: upkeep}
  players:
    A: {battlefield: [3 Swamp, Instigator], hand: [Shock]}
    B: {battlefield: [3 Mountain, Grizzly Bears], hand: [Brazen Scourge]}
  script:
    - {by: A, activate: Instigator, targets: [B], pay: [Shock]}
    - resolve
    - {until: main1}
    - {by: B, cast: Brazen Scourge}
    - resolve
    - {illegal: {by: B, attack: [Grizzly Bears]}}
    - {by: B, attack: [Grizzly Bears, Brazen Scourge]}
    - {until: main2}
    - {expect: {A: {life: 15}}}

- name: "Serene Sunset: stops the combat damage of X creatures"
  players:
    A: {battlefield: [Grizzly Bears, Enormous Baloth, Silvercoat Lion]}
    B: {battlefield: [3 Forest], hand: [Serene Sunset]}
  script:
    - {by: A, attack: [Grizzly Bears, Enormous Baloth, Silvercoat Lion]}
    - {illegal: {by: B, cast: Serene Sunset, targets: [Grizzly Bears, Enormous Baloth], x: 1}}
    - {by: B, cast: Serene Sunset, targets: [Grizzly Bears, Enormous Baloth], x: 2}
    - {until: main2}
    - {expect: {B: {life: 18}}}

- name: "Serene Sunset: other damage is dealt"
  players:
    A: {battlefield: [Hammerfist Giant]}
    B: {battlefield: [2 Forest], hand: [Serene Sunset]}
  script:
    - {by: B, cast: Serene Sunset, targets: [Hammerfist Giant], x: 1}
    - resolve
    - {by: A, activate: Hammerfist Giant}
    - resolve
    - {expect: {B: {life: 16}}}

- name: "Briarberry Cohort: needs another blue creature on its side"
  players:
    A: {battlefield: [Island, Briarberry Cohort, Grizzly Bears], hand: [Fugitive Wizard]}
    B: {battlefield: [Wind Drake]}
  script:
    - {expect: {Briarberry Cohort: {power: 1, toughness: 1, has: [flying]}}}
    - {by: A, cast: Fugitive Wizard}
    - resolve
    - {expect: {Briarberry Cohort: {power: 2, toughness: 2}}}

- name: "Spell Snare: exactly two, counting X"
  players:
    A: {battlefield: [6 Forest], hand: [Llanowar Elves, Corrosive Gale, Court Archers]}
    B: {battlefield: [Island], hand: [Spell Snare]}
  script:
    - {by: A, cast: Llanowar Elves}
    - {illegal: {by: B, cast: Spell Snare, targets: [Llanowar Elves]}}
    - resolve
    - {by: A, cast: Court Archers}
    - {illegal: {by: B, cast: Spell Snare, targets: [Court Archers]}}
    - resolve
    - {by: A, cast: Corrosive Gale, x: 1}
    - {by: B, cast: Spell Snare, targets: [Corrosive Gale]}
    - resolve
    - {expect: {stack: 0, Corrosive Gale: {zone: graveyard}}}

- name: "Genesis: works from the graveyard"
  start: {active: B, step: end}
  players:
    A: {battlefield: [3 Forest], graveyard: [Genesis, Grizzly Bears, Shock]}
    B: {}
  script:
    - {until: upkeep}
    - {illegal: {by: A, choose: Shock}}
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {by: A, choose: true}
    - {expect: {Grizzly Bears: {zone: hand}, Forest: {tapped: true}}}

- name: "Genesis: not from the battlefield"
  start: {active: B, step: end}
  players:
    A: {battlefield: [3 Forest, Genesis], graveyard: [Grizzly Bears]}
    B: {}
  script:
    - {until: upkeep}
    - {expect: {stack: 0}}

- name: "Genesis: nothing happens if it leaves the graveyard first"
  start: {active: B, step: end}
  players:
    A: {battlefield: [3 Forest], graveyard: [Genesis, Grizzly Bears]}
    B: {battlefield: [Swamp], hand: [Vile Rebirth]}
  script:
    - {until: upkeep}
    - {by: A, choose: Grizzly Bears}
    - {by: B, cast: Vile Rebirth, targets: [Genesis]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, stack: 0}}

- name: "Dwarven Blastminer: unmorphs and destroys a nonbasic land"
  players:
    A: {battlefield: [4 Mountain, {card: Dwarven Blastminer, face_down: true}]}
    B: {battlefield: [Stone Quarry, Forest]}
  script:
    - {illegal: {by: A, activate: Dwarven Blastminer, targets: [Stone Quarry]}}
    - {by: A, turn_up: Dwarven Blastminer}
    - {illegal: {by: A, activate: Dwarven Blastminer, targets: [Forest]}}
    - {by: A, activate: Dwarven Blastminer, targets: [Stone Quarry]}
    - resolve
    - {expect: {Stone Quarry: {zone: graveyard}, Dwarven Blastminer: {power: 1, toughness: 1, tapped: true}}}

- name: "Songs of the Damned: mana for each dead creature of the caster's"
  players:
    A: {battlefield: [Swamp], hand: [Songs of the Damned, Mind Rot, Prakhata Club Security], graveyard: [Grizzly Bears, Silvercoat Lion, Wind Drake, Shock]}
    B: {graveyard: [Serra Angel]}
  script:
    - {by: A, cast: Songs of the Damned}
    - resolve
    - {illegal: {by: A, cast: Prakhata Club Security}}
    - {by: A, cast: Mind Rot, targets: [B]}
    - resolve
    - {expect: {Mind Rot: {zone: graveyard}}}

- name: "Abyssal Hunter: damage by its own power"
  players:
    A: {battlefield: [Swamp, {card: Abyssal Hunter, counters: {+1/+1: 2}}]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, activate: Abyssal Hunter, targets: [Enormous Baloth]}
    - resolve
    - {expect: {Enormous Baloth: {tapped: true, damage: 3}}}

- name: "Abyssal Hunter: uses its last power when dead"
  players:
    A: {battlefield: [Swamp, {card: Abyssal Hunter, counters: {+1/+1: 1}}]}
    B: {battlefield: [Mountain, Enormous Baloth], hand: [Shock]}
  script:
    - {by: A, activate: Abyssal Hunter, targets: [Enormous Baloth]}
    - {by: B, cast: Shock, targets: [Abyssal Hunter]}
    - resolve_all
    - {expect: {Enormous Baloth: {tapped: true, damage: 2}}}

- name: "Abyssal Hunter: hurts a creature that is tapped already"
  players:
    A: {battlefield: [Swamp, Abyssal Hunter]}
    B: {battlefield: [{card: Enormous Baloth, tapped: true}]}
  script:
    - {by: A, activate: Abyssal Hunter, targets: [Enormous Baloth]}
    - resolve
    - {expect: {Enormous Baloth: {damage: 1}}}
