- name: "Enervate: taps one of three types, and draws in the very next upkeep only"
  players:
    A: {battlefield: [6 Island], hand: [3 Enervate]}
    B: {battlefield: [Sol Ring, Grizzly Bears, Forest, Glorious Anthem]}
  script:
    - {illegal: {by: A, cast: Enervate, targets: [Glorious Anthem]}}
    - {by: A, cast: Enervate, targets: [Sol Ring]}
    - resolve
    - {by: A, cast: Enervate, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Enervate, targets: [Forest]}
    - resolve
    - {expect: {Sol Ring: {tapped: true}, Grizzly Bears: {tapped: true}, Forest: {tapped: true}, A: {hand_size: 0}}}
    - {until: upkeep, active: B}
    - resolve_all
    - {expect: {A: {hand_size: 3}, B: {hand_size: 0}}}
    - {until: upkeep, active: A}
    - {expect: {stack: 0}}

- name: "Enervate: cast in an upkeep, it waits for the next turn"
  start: {active: A, step: upkeep}
  players:
    A: {battlefield: [2 Island], hand: [Enervate]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Enervate, targets: [Grizzly Bears]}
    - resolve_all
    - {until: end}
    - {expect: {A: {hand_size: 1}}}
    - {until: upkeep, active: B}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}

- name: "Merfolk Observer: looking moves nothing"
  players:
    A: {battlefield: [2 Island], hand: [Merfolk Observer]}
    B: {library: [Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: A, cast: Merfolk Observer}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {expect: {B: {library_top: [Grizzly Bears, Silvercoat Lion]}, A: {hand_size: 0}, Merfolk Observer: {power: 2, toughness: 1}}}

- name: "Bring Low: five instead of three with the right counter"
  players:
    A: {battlefield: [12 Mountain], hand: [3 Bring Low]}
    B: {battlefield: [{card: Enormous Baloth, as: a}, {card: Enormous Baloth, as: b, counters: {+1/+1: 1}}, {card: Enormous Baloth, as: c, counters: {-1/-1: 1}}]}
  script:
    - {by: A, cast: Bring Low, targets: [a]}
    - resolve
    - {by: A, cast: Bring Low, targets: [b]}
    - resolve
    - {by: A, cast: Bring Low, targets: [c]}
    - resolve
    - {expect: {a: {damage: 3}, b: {damage: 5}, c: {damage: 3}}}

- name: "Arcanis the Omnipotent: draws three and goes to its owner"
  players:
    A: {battlefield: [4 Island, {card: Arcanis the Omnipotent, owner: B}]}
    B: {}
  script:
    - {by: A, activate: Arcanis the Omnipotent, ability: 1}
    - resolve
    - {expect: {A: {hand_size: 3}, Arcanis the Omnipotent: {tapped: true}}}
    - {by: A, activate: Arcanis the Omnipotent, ability: 2}
    - resolve
    - {expect: {B: {hand: [Arcanis the Omnipotent]}}}

- name: "Master of Pearls: pumps its side as it turns up"
  players:
    A: {battlefield: [10 Plains, Silvercoat Lion], hand: [Master of Pearls, Tasseled Dromedary]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Master of Pearls, face_down: true}
    - resolve_all
    - {expect: {Silvercoat Lion: {power: 2, toughness: 2}}}
    - {by: A, turn_up: Master of Pearls}
    - resolve_all
    - {by: A, cast: Tasseled Dromedary}
    - resolve
    - {expect: {Master of Pearls: {power: 4, toughness: 4}, Silvercoat Lion: {power: 4, toughness: 4}, Grizzly Bears: {power: 2, toughness: 2}, Tasseled Dromedary: {power: 0, toughness: 4}}}
    - {until: upkeep}
    - {expect: {Silvercoat Lion: {power: 2, toughness: 2}}}

- name: "Thran War Machine: echo is paid once, and it must attack"
  players:
    A: {battlefield: [4 Wastes], hand: [Thran War Machine]}
    B: {}
  script:
    - {by: A, cast: Thran War Machine}
    - resolve
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: true}
    - {illegal: {by: A, attack: []}}
    - {by: A, attack: [Thran War Machine]}
    - {until: upkeep, active: A}
    - {expect: {stack: 0, Thran War Machine: {zone: battlefield}, B: {life: 16}}}

- name: "Thran War Machine: unpaid echo"
  players:
    A: {battlefield: [4 Wastes], hand: [Thran War Machine]}
    B: {}
  script:
    - {by: A, cast: Thran War Machine}
    - resolve
    - {until: upkeep, active: B}
    - {expect: {stack: 0}}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: false}
    - {expect: {Thran War Machine: {zone: graveyard}}}

- name: "Ray of Dissolution: the caster gains"
  players:
    A: {battlefield: [3 Plains], hand: [Ray of Dissolution]}
    B: {battlefield: [Glorious Anthem, Sol Ring]}
  script:
    - {illegal: {by: A, cast: Ray of Dissolution, targets: [Sol Ring]}}
    - {by: A, cast: Ray of Dissolution, targets: [Glorious Anthem]}
    - resolve
    - {expect: {Glorious Anthem: {zone: graveyard}, A: {life: 23}, B: {life: 20}}}

- name: "Mardu Woe-Reaper: itself or a Warrior of its side, optionally"
  players:
    A: {battlefield: [Plains, Mountain, 2 Forest], hand: [Mardu Woe-Reaper, Scuzzback Scrapper, Grizzly Bears], graveyard: [Silvercoat Lion]}
    B: {battlefield: [Mountain], hand: [{card: Scuzzback Scrapper, as: theirs}], graveyard: [Wind Drake, Shock]}
  script:
    - {by: A, cast: Mardu Woe-Reaper}
    - resolve
    - {illegal: {by: A, choose: Shock}}
    - {by: A, choose: Wind Drake}
    - resolve
    - {by: A, choose: true}
    - {expect: {Wind Drake: {zone: exile}, A: {life: 21}}}
    - {by: A, cast: Scuzzback Scrapper}
    - resolve
    - resolve
    - {by: A, choose: false}
    - {expect: {Silvercoat Lion: {zone: graveyard}, A: {life: 21}}}
    - {by: A, cast: Grizzly Bears}
    - resolve
    - {expect: {stack: 0}}
    - {until: main1, active: B}
    - {by: B, cast: theirs}
    - resolve
    - {expect: {stack: 0}}

- name: "Wall of Glare: blocks three and cannot attack"
  players:
    A: {battlefield: [Grizzly Bears, Fugitive Wizard, Llanowar Elves]}
    B: {battlefield: [Wall of Glare]}
  script:
    - {by: A, attack: [Grizzly Bears, Fugitive Wizard, Llanowar Elves]}
    - {by: B, block: {Wall of Glare: [Grizzly Bears, Fugitive Wizard, Llanowar Elves]}}
    - {until: main2}
    - {expect: {B: {life: 20}, Wall of Glare: {damage: 4}}}
    - {illegal: {by: B, attack: [Wall of Glare]}}

- name: "Shivan Reef: hurts only for colours"
  players:
    A: {battlefield: [{card: Shivan Reef, as: a}, {card: Shivan Reef, as: b}, {card: Shivan Reef, as: c}]}
    B: {}
  script:
    - {by: A, activate: a, ability: mana, makes: C}
    - {expect: {A: {life: 20}}}
    - {illegal: {by: A, activate: b, ability: mana, makes: G}}
    - {by: A, activate: b, ability: mana, makes: U}
    - {expect: {A: {life: 19}, stack: 0}}
    - {by: A, activate: c, ability: mana, makes: R}
    - {expect: {A: {life: 18}, B: {life: 20}}}

- name: "Elvish Herder: any creature, for the turn"
  players:
    A: {battlefield: [Forest, Elvish Herder]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Elvish Herder, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {has: [trample]}, Elvish Herder: {lacks: [trample], tapped: false}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {lacks: [trample]}}}

- name: "Ready // Willing: the left half"
  players:
    A: {battlefield: [Forest, 2 Plains, {card: Grizzly Bears, tapped: true}], hand: [Ready // Willing]}
    B: {battlefield: [{card: Silvercoat Lion, tapped: true}]}
  script:
    - {by: A, cast: Ready // Willing, with: [Ready]}
    - resolve
    - {expect: {Grizzly Bears: {tapped: false, has: [indestructible], lacks: [lifelink]}, Silvercoat Lion: {tapped: true, lacks: [indestructible]}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {lacks: [indestructible]}}}

- name: "Ready // Willing: the right half"
  players:
    A: {battlefield: [Swamp, 2 Plains, {card: Grizzly Bears, tapped: true}], hand: [Ready // Willing]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, cast: Ready // Willing, with: [Willing]}
    - resolve
    - {expect: {Grizzly Bears: {tapped: true, has: [deathtouch, lifelink], lacks: [indestructible]}, Silvercoat Lion: {lacks: [lifelink]}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {lacks: [deathtouch, lifelink]}}}

- name: "Ready // Willing: fused for both costs"
  players:
    A: {battlefield: [Forest, Swamp, 4 Plains, {card: Grizzly Bears, tapped: true}], hand: [Ready // Willing, Tasseled Dromedary]}
    B: {}
  script:
    - {illegal: {by: A, cast: Ready // Willing, with: [fuse], modes: [1]}}
    - {by: A, cast: Ready // Willing, with: [fuse], modes: [1, 2]}
    - resolve
    - {expect: {Grizzly Bears: {tapped: false, has: [deathtouch, lifelink, indestructible]}, Ready // Willing: {zone: graveyard}}}
    - {illegal: {by: A, cast: Tasseled Dromedary}}

- name: "Corpse Augur: counts the target's graveyard"
  players:
    A: {battlefield: [Mountain, Corpse Augur], hand: [Shock]}
    B: {graveyard: [Grizzly Bears, Silvercoat Lion, Wind Drake, Forest]}
  script:
    - {by: A, cast: Shock, targets: [Corpse Augur]}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {expect: {A: {hand_size: 3, life: 17}, B: {hand_size: 0, life: 20}}}

- name: "Corpse Augur: counts itself"
  players:
    A: {battlefield: [Mountain, Corpse Augur], hand: [Shock]}
    B: {graveyard: [Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: A, cast: Shock, targets: [Corpse Augur]}
    - resolve
    - {by: A, choose: A}
    - resolve
    - {expect: {A: {hand_size: 1, life: 19}}}

- name: "Golgari Raiders: counts its own side's creature cards"
  players:
    A: {battlefield: [4 Forest], hand: [Golgari Raiders], graveyard: [Grizzly Bears, Silvercoat Lion, Shock]}
    B: {graveyard: [Wind Drake]}
  script:
    - {by: A, cast: Golgari Raiders}
    - resolve
    - {expect: {Golgari Raiders: {counters: {+1/+1: 2}, has: [haste]}}}

- name: "Golgari Raiders: counts itself when it comes from the graveyard"
  players:
    A: {battlefield: [4 Plains], hand: [Resurrection], graveyard: [Golgari Raiders, Grizzly Bears]}
    B: {}
  script:
    - {by: A, cast: Resurrection, targets: [Golgari Raiders]}
    - resolve
    - {expect: {Golgari Raiders: {counters: {+1/+1: 2}}}}

- name: "Ruin Raider: only after an attack"
  players:
    A: {battlefield: [Ruin Raider, Grizzly Bears], library: [Wind Drake, Silvercoat Lion]}
    B: {}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {until: end}
    - resolve_all
    - {expect: {A: {hand: [Wind Drake], life: 17}}}
    - {until: end, active: B}
    - {expect: {stack: 0}}
    - {until: end, active: A}
    - {expect: {stack: 0}}

- name: "Ruin Raider: the attacker may have died"
  players:
    A: {battlefield: [Ruin Raider, Grizzly Bears], library: [Wind Drake]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Enormous Baloth: Grizzly Bears}}
    - {until: end}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, A: {hand: [Wind Drake], life: 17}}}

- name: "Trained Pronghorn: shielded for the turn"
  players:
    A: {battlefield: [Trained Pronghorn, Grizzly Bears], hand: [Forest]}
    B: {battlefield: [4 Mountain], hand: [4 Shock]}
  script:
    - {by: A, activate: Trained Pronghorn, pay: [Forest]}
    - resolve
    - {by: B, cast: Shock, targets: [Trained Pronghorn]}
    - resolve
    - {by: B, cast: Shock, targets: [Trained Pronghorn]}
    - resolve
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Trained Pronghorn: {zone: battlefield}, Grizzly Bears: {zone: graveyard}, Forest: {zone: graveyard}}}
    - {until: upkeep}
    - {by: B, cast: Shock, targets: [Trained Pronghorn]}
    - resolve
    - {expect: {Trained Pronghorn: {zone: graveyard}}}

- name: "Betrayal: the Aura's controller draws"
  players:
    A: {battlefield: [Island, Silvercoat Lion], hand: [Betrayal]}
    B: {battlefield: [Grizzly Bears, Wind Drake]}
  script:
    - {illegal: {by: A, cast: Betrayal, targets: [Silvercoat Lion]}}
    - {by: A, cast: Betrayal, targets: [Grizzly Bears]}
    - resolve
    - {by: B, attack: [Grizzly Bears, Wind Drake]}
    - resolve_all
    - {expect: {A: {hand_size: 1}, B: {hand_size: 1}}}

- name: "Betrayal: falls off a creature that changes sides"
  players:
    A: {battlefield: [5 Island, {card: Betrayal, attached_to: Grizzly Bears}], hand: [Mind Control]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Mind Control, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Betrayal: {zone: graveyard}}}

- name: "Compulsive Research: the target discards a land"
  players:
    A: {battlefield: [3 Island], hand: [Compulsive Research, {card: Island, as: mine}]}
    B: {library: [Forest, Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: A, cast: Compulsive Research, targets: [B]}
    - resolve
    - {by: B, choose: Forest}
    - {expect: {B: {hand: [Grizzly Bears, Silvercoat Lion]}, mine: {zone: hand}}}

- name: "Compulsive Research: or two cards"
  players:
    A: {battlefield: [3 Island], hand: [Compulsive Research]}
    B: {library: [Forest, Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: A, cast: Compulsive Research, targets: [B]}
    - resolve
    - {by: B, choose: false}
    - {by: B, choose: [Grizzly Bears, Silvercoat Lion]}
    - {expect: {B: {hand: [Forest]}}}

- name: "Conclave Guildmage: tramplers"
  players:
    A: {battlefield: [Forest, Conclave Guildmage, Grizzly Bears]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, activate: Conclave Guildmage, ability: 1}
    - resolve
    - {expect: {Conclave Guildmage: {tapped: true, has: [trample]}, Grizzly Bears: {has: [trample]}, Silvercoat Lion: {lacks: [trample]}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {lacks: [trample]}}}

- name: "Conclave Guildmage: a Knight"
  players:
    A: {battlefield: [6 Plains, Conclave Guildmage]}
    B: {}
  script:
    - {by: A, activate: Conclave Guildmage, ability: 2}
    - resolve
    - {expect: {Knight: {power: 2, toughness: 2, colors: [G, W], subtypes: [Elf, Knight], has: [vigilance]}, Conclave Guildmage: {tapped: true}}}

- name: "Pious Kitsune: no life without its friend"
  players:
    A: {battlefield: [Pious Kitsune]}
    B: {}
  script:
    - {illegal: {by: A, activate: Pious Kitsune}}
    - {until: upkeep, active: B}
    - {expect: {stack: 0}}
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {Pious Kitsune: {counters: {devotion: 1}}, A: {life: 20}}}
    - {by: A, activate: Pious Kitsune}
    - resolve
    - {expect: {A: {life: 21}, Pious Kitsune: {tapped: true, counters: {devotion: 0}}}}
