- name: "Thoughts of Ruin: the caster's hand counts for all"
  players:
    A: {battlefield: [4 Mountain], hand: [Thoughts of Ruin, Grizzly Bears, Silvercoat Lion]}
    B: {battlefield: [Forest, Island, Swamp], hand: [Shock]}
  script:
    - {by: A, cast: Thoughts of Ruin}
    - resolve
    - {by: B, choose: [Forest, Island]}
    - {expect: {A: {count: {Mountain: 2}}, B: {battlefield: [Swamp]}}}

- name: "Waterwhirl: two or fewer, to their owners"
  players:
    A: {battlefield: [12 Island, {card: Grizzly Bears, owner: B}, Wind Drake], hand: [2 Waterwhirl]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, cast: Waterwhirl, targets: [Grizzly Bears, Wind Drake]}
    - resolve
    - {expect: {B: {hand: [Grizzly Bears]}, Wind Drake: {zone: hand}}}
    - {by: A, cast: Waterwhirl, targets: [Silvercoat Lion]}
    - resolve
    - {expect: {Silvercoat Lion: {zone: hand}}}

- name: "Anoint: prevents three, with buyback or without"
  players:
    A: {battlefield: [5 Plains, Enormous Baloth], hand: [Anoint]}
    B: {battlefield: [2 Mountain], hand: [2 Shock]}
  script:
    - {by: A, cast: Anoint, targets: [Enormous Baloth], with: [buyback]}
    - resolve
    - {expect: {Anoint: {zone: hand}}}
    - {by: B, cast: Shock, targets: [Enormous Baloth]}
    - {by: B, cast: Shock, targets: [Enormous Baloth]}
    - resolve_all
    - {expect: {Enormous Baloth: {damage: 1}}}
    - {by: A, cast: Anoint, targets: [Enormous Baloth]}
    - resolve
    - {expect: {Anoint: {zone: graveyard}}}

- name: "Eye Spy: the caster chooses"
  players:
    A: {battlefield: [2 Island], hand: [2 Eye Spy]}
    B: {library: [Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: A, cast: Eye Spy, targets: [B]}
    - resolve
    - {by: A, choose: false}
    - {expect: {B: {library_top: [Grizzly Bears]}}}
    - {by: A, cast: Eye Spy, targets: [B]}
    - resolve
    - {by: A, choose: true}
    - {expect: {B: {graveyard: [Grizzly Bears], library_top: [Silvercoat Lion]}}}

- name: "Purify: both types, on both sides"
  players:
    A: {battlefield: [5 Plains, Torch Gauntlet], hand: [Purify]}
    B: {battlefield: [Glorious Anthem, Phyrexian Hulk, Grizzly Bears, Darksteel Relic]}
  script:
    - {by: A, cast: Purify}
    - resolve
    - {expect: {Torch Gauntlet: {zone: graveyard}, B: {battlefield: [Grizzly Bears, Darksteel Relic]}}}

- name: "Induce Despair: shrinks by the shown card"
  players:
    A: {battlefield: [3 Swamp], hand: [Induce Despair, Wind Drake, Wrath of God]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {illegal: {by: A, cast: Induce Despair, targets: [Enormous Baloth], pay: [Wrath of God]}}
    - {by: A, cast: Induce Despair, targets: [Enormous Baloth], pay: [Wind Drake]}
    - resolve
    - {expect: {Enormous Baloth: {power: 4, toughness: 4}, Wind Drake: {zone: hand}}}
    - {until: upkeep}
    - {expect: {Enormous Baloth: {power: 7, toughness: 7}}}

- name: "Resurrection: its own graveyard's creatures"
  players:
    A: {battlefield: [4 Plains], hand: [Resurrection], graveyard: [Grizzly Bears, Sol Ring]}
    B: {graveyard: [Silvercoat Lion]}
  script:
    - {illegal: {by: A, cast: Resurrection, targets: [Silvercoat Lion]}}
    - {illegal: {by: A, cast: Resurrection, targets: [Sol Ring]}}
    - {by: A, cast: Resurrection, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: battlefield, tapped: false}}}

- name: "Snapback: free for another blue card"
  players:
    A: {battlefield: [2 Island], hand: [{card: Snapback, as: a}, {card: Snapback, as: b}, Wind Drake, Grizzly Bears]}
    B: {battlefield: [Silvercoat Lion, Llanowar Elves]}
  script:
    - {illegal: {by: A, cast: a, targets: [Silvercoat Lion], with: [instead of its mana cost], pay: [Grizzly Bears]}}
    - {illegal: {by: A, cast: a, targets: [Silvercoat Lion], with: [instead of its mana cost], pay: [a]}}
    - {by: A, cast: a, targets: [Silvercoat Lion], with: [instead of its mana cost], pay: [Wind Drake]}
    - resolve
    - {expect: {Wind Drake: {zone: exile}, Silvercoat Lion: {zone: hand}}}
    - {by: A, cast: b, targets: [Llanowar Elves]}
    - resolve
    - {expect: {Llanowar Elves: {zone: hand}}}

- name: "Kolaghan Aspirant: once for each blocker"
  players:
    A: {battlefield: [Kolaghan Aspirant]}
    B: {battlefield: [Llanowar Elves, Fugitive Wizard]}
  script:
    - {by: A, attack: [Kolaghan Aspirant]}
    - {by: B, block: {Llanowar Elves: Kolaghan Aspirant, Fugitive Wizard: Kolaghan Aspirant}}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: graveyard}, Fugitive Wizard: {zone: graveyard}}}
    - {until: main2}
    - {expect: {B: {life: 20}}}

- name: "Kolaghan Aspirant: not when it blocks"
  start: {active: B, step: main1}
  players:
    A: {battlefield: [Kolaghan Aspirant]}
    B: {battlefield: [Llanowar Elves]}
  script:
    - {by: B, attack: [Llanowar Elves]}
    - {by: A, block: {Kolaghan Aspirant: Llanowar Elves}}
    - {expect: {stack: 0}}

- name: "Silent Departure: twice, then exiled"
  players:
    A: {battlefield: [6 Island], hand: [Silent Departure]}
    B: {battlefield: [Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: A, cast: Silent Departure, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Silent Departure: {zone: graveyard}}}
    - {by: A, cast: Silent Departure, targets: [Silvercoat Lion]}
    - resolve
    - {expect: {Silent Departure: {zone: exile}, B: {hand: [Grizzly Bears, Silvercoat Lion]}, Island: {tapped: true}}}

- name: "Hero of Leina Tower: pays X when its controller targets it"
  players:
    A: {battlefield: [4 Forest, Hero of Leina Tower, Grizzly Bears], hand: [2 Giant Growth]}
    B: {battlefield: [Forest], hand: [Ornamental Courage]}
  script:
    - {by: B, cast: Ornamental Courage, targets: [Hero of Leina Tower]}
    - {expect: {stack: 1}}
    - resolve
    - {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
    - {expect: {stack: 1}}
    - resolve
    - {by: A, cast: Giant Growth, targets: [Hero of Leina Tower]}
    - resolve
    - {by: A, choose: 2}
    - {expect: {Hero of Leina Tower: {counters: {+1/+1: 2}}}}

- name: "Tower of Coireall: Walls only"
  players:
    A: {battlefield: [Tower of Coireall, Grizzly Bears]}
    B: {battlefield: [Consulate Skygate, Silvercoat Lion]}
  script:
    - {by: A, activate: Tower of Coireall, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, block: {Consulate Skygate: Grizzly Bears}}}
    - {by: B, block: {Silvercoat Lion: Grizzly Bears}}
    - {until: main2}
    - {expect: {B: {life: 20}}}

- name: "Junk Golem: sheds a counter each upkeep, and gets them back"
  players:
    A: {battlefield: [5 Wastes], hand: [Junk Golem, Forest]}
    B: {}
  script:
    - {by: A, cast: Junk Golem}
    - resolve
    - {expect: {Junk Golem: {counters: {+1/+1: 3}}}}
    - {by: A, activate: Junk Golem, pay: [Forest]}
    - resolve
    - {expect: {Junk Golem: {counters: {+1/+1: 4}}}}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: true}
    - {expect: {Junk Golem: {counters: {+1/+1: 3}}}}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: false}
    - {expect: {Junk Golem: {zone: graveyard}}}

- name: "Nantuko Mentor: doubles the target's power once"
  players:
    A: {battlefield: [4 Forest, Nantuko Mentor, Prakhata Club Security], hand: [Giant Growth]}
    B: {}
  script:
    - {by: A, activate: Nantuko Mentor, targets: [Prakhata Club Security]}
    - resolve
    - {expect: {Prakhata Club Security: {power: 6, toughness: 7}}}
    - {by: A, cast: Giant Growth, targets: [Prakhata Club Security]}
    - resolve
    - {expect: {Prakhata Club Security: {power: 9, toughness: 10}}}
    - {until: upkeep}
    - {expect: {Prakhata Club Security: {power: 3, toughness: 4}}}

- name: "Nantuko Mentor: a negative power counts as none (107.1b)"
  players:
    A: {battlefield: [3 Forest, Nantuko Mentor, Tasseled Dromedary, {card: Defensive Stance, attached_to: Tasseled Dromedary}]}
    B: {}
  script:
    - {by: A, activate: Nantuko Mentor, targets: [Tasseled Dromedary]}
    - resolve
    - {expect: {Tasseled Dromedary: {power: -1, toughness: 5}}}

- name: "Spark Trooper: one attack"
  players:
    A: {battlefield: [2 Mountain, 2 Plains], hand: [Spark Trooper]}
    B: {}
  script:
    - {by: A, cast: Spark Trooper}
    - resolve
    - {expect: {Spark Trooper: {has: [trample]}}}
    - {by: A, attack: [Spark Trooper]}
    - {until: end}
    - resolve_all
    - {expect: {A: {life: 26}, B: {life: 14}, Spark Trooper: {zone: graveyard}}}

- name: "Spark Trooper: any end step"
  start: {active: B, step: main1}
  players:
    A: {battlefield: [Spark Trooper]}
    B: {}
  script:
    - {until: end}
    - resolve_all
    - {expect: {Spark Trooper: {zone: graveyard}}}

- name: "Tin Street Hooligan: only with green mana"
  players:
    A: {battlefield: [3 Mountain, Forest], hand: [2 Tin Street Hooligan]}
    B: {battlefield: [Sol Ring]}
  script:
    - {by: A, cast: Tin Street Hooligan, mana: [Mountain, Mountain]}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Tin Street Hooligan}
    - resolve_all
    - {expect: {Sol Ring: {zone: graveyard}}}

- name: "Sanctum Plowbeast: finds either land type"
  players:
    A: {battlefield: [4 Wastes, Sanctum Plowbeast], hand: [{card: Sanctum Plowbeast, as: a}, {card: Sanctum Plowbeast, as: b}], library: [Plains, Island, Forest]}
    B: {}
  script:
    - {expect: {Sanctum Plowbeast: {has: [defender]}}}
    - {by: A, activate: a, ability: 1}
    - resolve
    - {illegal: {by: A, choose: Island}}
    - {by: A, choose: Plains}
    - {by: A, activate: b, ability: 2}
    - resolve
    - {illegal: {by: A, choose: Forest}}
    - {by: A, choose: Island}
    - {expect: {A: {hand: [Plains, Island]}}}

- name: "Yavimaya Hollow: regenerates any creature"
  players:
    A: {battlefield: [Forest, Mountain, Yavimaya Hollow], hand: [Shock]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Yavimaya Hollow, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: battlefield, tapped: true, damage: 0}, Yavimaya Hollow: {tapped: true}}}

- name: "Yavimaya Hollow: taps for colourless"
  players:
    A: {battlefield: [Yavimaya Hollow], hand: [Sol Ring, Llanowar Elves]}
    B: {}
  script:
    - {illegal: {by: A, cast: Llanowar Elves}}
    - {by: A, cast: Sol Ring}
    - resolve
    - {expect: {Sol Ring: {zone: battlefield}}}

- name: "Nantuko Shrine: the caster gets one for each namesake in any graveyard"
  players:
    A: {battlefield: [Nantuko Shrine], graveyard: [Shock, Lightning Bolt]}
    B: {battlefield: [Mountain], hand: [{card: Shock, as: cast}], graveyard: [Shock]}
  script:
    - {by: B, cast: cast, targets: [A]}
    - resolve_all
    - {expect: {B: {count: {Squirrel: 2}}, A: {count: {Squirrel: 0}}, Squirrel: {power: 1, toughness: 1, colors: [G]}}}

- name: "Nantuko Shrine: a countered spell counts itself"
  players:
    A: {battlefield: [2 Island, Nantuko Shrine, Grizzly Bears], hand: [Spell Rupture]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Spell Rupture, targets: [Shock]}
    - resolve_all
    - {expect: {B: {count: {Squirrel: 1}}, A: {life: 20}}}

- name: "Undead Servant: one for each namesake in its own graveyard"
  players:
    A: {battlefield: [4 Swamp], hand: [Undead Servant], graveyard: [2 Undead Servant, Dregscape Zombie]}
    B: {graveyard: [Undead Servant]}
  script:
    - {by: A, cast: Undead Servant}
    - resolve_all
    - {expect: {A: {battlefield: [4 Swamp, Undead Servant, 2 Zombie]}, Zombie: {power: 2, toughness: 2, colors: [B]}}}
