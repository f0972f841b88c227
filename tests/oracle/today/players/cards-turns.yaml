- name: "Ocelot Pride: gains the blessing as the first Cat enters"
  players:
    A: {battlefield: [Ocelot Pride, 8 Plains]}
  script:
    - {by: A, attack: [Ocelot Pride]}
    - {until: end}
    - resolve_all
    - {expect: {A: {life: 21, count: {Cat: 2}, designations: [the city's blessing]}, Ocelot Pride: {has: [first strike]}}}

- name: "Ocelot Pride: one Cat without the blessing"
  players:
    A: {battlefield: [Ocelot Pride, 7 Plains]}
  script:
    - {by: A, attack: [Ocelot Pride]}
    - {until: end}
    - resolve_all
    - {expect: {A: {count: {Cat: 1}}}}

- name: "Ultima: ends the turn before anything triggers"
  players:
    A: {hand: [Ultima], battlefield: [5 Plains, Ornithopter, Phyrexian Arena]}
    B: {battlefield: [Doomed Traveler]}
  script:
    - {by: A, cast: Ultima}
    - resolve
    - {expect: {active: B, Ultima: {zone: exile}, Ornithopter: {zone: graveyard}, B: {count: {Spirit: 0}, graveyard: [Doomed Traveler]}}}

- name: "Day's Undoing: new hands, and the turn ends"
  players:
    A: {hand: [Day's Undoing, Forest], graveyard: [Shock], battlefield: [3 Island]}
    B: {graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: Day's Undoing}
    - resolve
    - {expect: {active: B, Day's Undoing: {zone: exile}, A: {hand_size: 7, graveyard: [], library_size: 15}, B: {hand_size: 7, library_size: 14}}}

- name: "Thassa's Oracle: wins with two cards left"
  players:
    A: {hand: [Thassa's Oracle], battlefield: [2 Island], library_filler: 2}
  script:
    - {by: A, cast: Thassa's Oracle}
    - resolve_all
    - {by: A, choose: []}
    - {expect: {A: {won: true}}}

- name: "Thassa's Oracle: keeps one with more left"
  players:
    A: {hand: [Thassa's Oracle], battlefield: [2 Island], library: [Forest, Grizzly Bears]}
  script:
    - {by: A, cast: Thassa's Oracle}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {won: false, library_top: [Grizzly Bears], library_bottom: [Forest]}}}

- name: "Ral Zarek, Guest Lecturer: surveils, discards and returns"
  players:
    A: {battlefield: ["Ral Zarek, Guest Lecturer"], library: [Grizzly Bears, Forest]}
    B: {hand: [Shock]}
  script:
    - {by: A, activate: "Ral Zarek, Guest Lecturer", ability: 1}
    - resolve_all
    - {by: A, choose: [Grizzly Bears]}
    - {until: main1, active: A}
    - {by: A, activate: "Ral Zarek, Guest Lecturer", ability: 3, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}}}
    - {until: main1, active: A}
    - {by: A, activate: "Ral Zarek, Guest Lecturer", ability: 2, targets: [A]}
    - resolve_all
    - {by: A, choose: Forest}
    - {expect: {Forest: {zone: graveyard}}}

- name: "Momentum Breaker: a sacrifice, and life for speed"
  players:
    A: {hand: [Momentum Breaker, Shock], battlefield: [4 Swamp, Mountain]}
    B: {hand: [Forest], battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Momentum Breaker}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, activate: Momentum Breaker}
    - resolve_all
    - {expect: {A: {life: 22}, B: {graveyard: [Grizzly Bears], hand: [Forest]}}}

- name: "Momentum Breaker: a discard from one who has no creature"
  players:
    A: {hand: [Momentum Breaker], battlefield: [2 Swamp]}
    B: {hand: [Forest]}
  script:
    - {by: A, cast: Momentum Breaker}
    - resolve_all
    - {expect: {B: {graveyard: [Forest]}}}

- name: "Perilous Snare: exiles, and works at max speed"
  players:
    A: {hand: [Perilous Snare, 3 Shock], battlefield: [3 Plains, Mountain, Llanowar Elves]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Perilous Snare}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {illegal: {by: A, activate: Perilous Snare, targets: [Llanowar Elves]}}
    - {until: main1, active: A}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, activate: Perilous Snare, targets: [Llanowar Elves]}
    - resolve_all
    - {expect: {Llanowar Elves: {power: 2}}}

- name: "Howlsquad Heavy: hasty Goblins, and mana at max speed"
  players:
    A: {battlefield: [Howlsquad Heavy]}
    B: {life: 40}
  script:
    - {until: begin_combat}
    - resolve_all
    - {illegal: {by: A, attack: []}}
    - {by: A, attack: [Goblin]}
    - {until: main2}
    - {illegal: {by: A, activate: Howlsquad Heavy, ability: mana}}
    - {by: A, attack: [Howlsquad Heavy, 2 Goblin]}
    - {by: A, attack: [3 Goblin]}
    - {until: main2}
    - {by: A, activate: Howlsquad Heavy, ability: mana}
    - {expect: {A: {mana: 4}}}

- name: "Burnout Bashtronaut: speed rises once a turn"
  players:
    A: {hand: [Shock], battlefield: [Burnout Bashtronaut, 3 Mountain]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, activate: Burnout Bashtronaut}
    - resolve_all
    - {by: A, attack: [Burnout Bashtronaut]}
    - {until: main2}
    - {expect: {A: {levels: {speed: 2}}, B: {life: 16}}}
    - {by: A, attack: [Burnout Bashtronaut]}
    - {until: main2}
    - {expect: {Burnout Bashtronaut: {lacks: [double strike]}}}
    - {by: A, attack: [Burnout Bashtronaut]}
    - {until: main2}
    - {expect: {Burnout Bashtronaut: {has: [double strike, menace]}}}

- name: "Hazoret, Godseeker: attacks only at max speed"
  players:
    A: {battlefield: ["Hazoret, Godseeker", Grizzly Bears, Mountain]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, activate: "Hazoret, Godseeker", targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, block: {Hill Giant: Grizzly Bears}}}
    - {illegal: {by: A, attack: ["Hazoret, Godseeker"]}}
    - {by: A, attack: [Grizzly Bears]}
    - {by: A, attack: [Grizzly Bears]}
    - {by: A, attack: ["Hazoret, Godseeker"]}
    - {until: main2}
    - {expect: {B: {life: 9}, "Hazoret, Godseeker": {has: [haste, indestructible]}}}

- name: "The Speed Demon: cards for life by speed"
  players:
    A: {battlefield: [The Speed Demon]}
  script:
    - {by: A, attack: [The Speed Demon]}
    - {until: end}
    - resolve_all
    - {expect: {A: {life: 18, hand_size: 2}, The Speed Demon: {has: [flying, trample]}}}

- name: "Gas Guzzler: draws at max speed"
  players:
    A: {hand: [Gas Guzzler], battlefield: [2 Swamp, Grizzly Bears]}
  script:
    - {by: A, cast: Gas Guzzler}
    - resolve_all
    - {expect: {Gas Guzzler: {tapped: true}}}
    - {illegal: {by: A, activate: Gas Guzzler, pay: [Grizzly Bears]}}
    - {by: A, attack: [Grizzly Bears]}
    - {by: A, attack: [Grizzly Bears]}
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - {by: A, activate: Gas Guzzler, pay: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {hand_size: 3}}}

- name: "Temporal Trespass: another turn by delving"
  players:
    A: {hand: [Temporal Trespass], graveyard: [8 Forest], battlefield: [3 Island]}
  script:
    - {by: A, cast: Temporal Trespass, pay: [8 Forest]}
    - resolve_all
    - {until: upkeep}
    - {expect: {active: A, Temporal Trespass: {zone: exile}}}
    - {until: upkeep}
    - {expect: {active: B}}

- name: "Temporal Mastery: a miracle"
  start: {step: upkeep}
  players:
    A: {library: [Temporal Mastery], battlefield: [2 Island]}
  script:
    - {until: draw}
    - {by: A, choose: true}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {until: upkeep}
    - {expect: {active: A, Temporal Mastery: {zone: exile}}}

- name: "Time Warp: the latest extra turn comes first"
  players:
    A: {hand: [2 Time Warp], battlefield: [10 Island]}
  script:
    - {by: A, cast: Time Warp, targets: [B]}
    - resolve_all
    - {by: A, cast: Time Warp, targets: [A]}
    - resolve_all
    - {until: upkeep}
    - {expect: {active: A}}
    - {until: upkeep}
    - {expect: {active: B}}
    - {until: upkeep}
    - {expect: {active: B}}
    - {until: upkeep}
    - {expect: {active: A}}

- name: "Time Sieve: another turn"
  players:
    A: {battlefield: [Time Sieve, 5 Ornithopter]}
  script:
    - {by: A, activate: Time Sieve, pay: [5 Ornithopter]}
    - resolve_all
    - {until: upkeep}
    - {expect: {active: A}}

- name: "Mindslaver: controls one turn"
  players:
    A: {battlefield: [Mindslaver, 4 Island]}
  script:
    - {by: A, activate: Mindslaver, targets: [B]}
    - resolve_all
    - {expect: {B: {controller: B}}}
    - {until: main1, active: B}
    - {expect: {B: {controller: A}}}
    - {until: main1, active: A}
    - {expect: {B: {controller: B}}}

- name: "Providence: sets life"
  players:
    A: {hand: [Providence], battlefield: [7 Plains]}
  script:
    - {by: A, cast: Providence}
    - resolve_all
    - {expect: {A: {life: 26}}}

- name: "Providence: from the opening hand"
  start: {step: opening}
  players:
    A: {hand: [Providence]}
  script:
    - {by: A, choose: true}
    - {until: main1}
    - {expect: {A: {life: 26}}}

- name: "The Endstone: cards, and ten life"
  players:
    A: {hand: [Mountain, Shock], battlefield: [The Endstone]}
  script:
    - {by: A, play: Mountain}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {until: end}
    - resolve_all
    - {expect: {A: {life: 10, hand_size: 2}}}

- name: "Unstoppable Slasher: halves life and returns once"
  players:
    A: {hand: [2 Lightning Bolt], battlefield: [Unstoppable Slasher, 2 Mountain]}
    B: {life: 21}
  script:
    - {by: A, attack: [Unstoppable Slasher]}
    - {until: main2}
    - {expect: {B: {life: 9}, Unstoppable Slasher: {has: [deathtouch]}}}
    - {by: A, cast: Lightning Bolt, targets: [Unstoppable Slasher]}
    - resolve_all
    - {expect: {Unstoppable Slasher: {tapped: true, counters: {stun: 2}}}}
    - {by: A, cast: Lightning Bolt, targets: [Unstoppable Slasher]}
    - resolve_all
    - {expect: {Unstoppable Slasher: {zone: graveyard}}}

- name: "Righteous Valkyrie: life for an Angel, and a bonus"
  players:
    A: {life: 23, hand: [Serra Angel], battlefield: [Righteous Valkyrie, 5 Plains]}
  script:
    - {expect: {Righteous Valkyrie: {power: 2, has: [flying]}}}
    - {by: A, cast: Serra Angel}
    - resolve_all
    - {expect: {A: {life: 27}, Righteous Valkyrie: {power: 4}}}

- name: "Fíli the Pathfinder: a story at three, which lasts"
  players:
    A: {hand: [Fíli the Pathfinder, Shatter], battlefield: [2 Ornithopter, 4 Plains, 2 Mountain]}
  script:
    - {by: A, cast: Fíli the Pathfinder}
    - resolve_all
    - {by: A, cast: Shatter, targets: [Ornithopter]}
    - resolve_all
    - {expect: {Fíli the Pathfinder: {power: 3}, A: {count: {Dwarf: 1}}}}

- name: "Thorin Oakenshield: ward with a story"
  players:
    A: {hand: [Ornithopter], battlefield: [Thorin Oakenshield, Sol Ring]}
  script:
    - {expect: {Thorin Oakenshield: {lacks: ["ward {1}"], has: [trample]}}}
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {expect: {Thorin Oakenshield: {has: ["ward {1}"]}}}

- name: "Undermountain Adventurer: two mana before a dungeon is done"
  players:
    A: {hand: [Undermountain Adventurer], battlefield: [4 Forest]}
  script:
    - {by: A, cast: Undermountain Adventurer}
    - resolve_all
    - {by: A, choose: []}
    - {expect: {A: {designations: [the initiative]}, Undermountain Adventurer: {has: [vigilance]}}}
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: Lost Well}
    - resolve_all
    - {by: A, choose: []}
    - {by: A, activate: Undermountain Adventurer, ability: mana}
    - {expect: {A: {mana: 2}}}

- name: "Sarevok's Tome: two mana with the initiative"
  players:
    A: {hand: [Sarevok's Tome], battlefield: [7 Forest]}
  script:
    - {by: A, cast: Sarevok's Tome}
    - resolve_all
    - {by: A, choose: []}
    - {illegal: {by: A, activate: Sarevok's Tome}}
    - {by: A, activate: Sarevok's Tome, ability: mana}
    - {expect: {A: {mana: 2}}}

- name: "Bruce Banner: draws, and fights twice as the Hulk"
  players:
    A: {battlefield: [Bruce Banner, 4 Mountain, 4 Forest]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Bruce Banner, ability: 1, x: 1}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}
    - {until: main1, active: A}
    - {by: A, activate: Bruce Banner, ability: 2}
    - resolve_all
    - {by: A, attack: [Bruce Banner]}
    - {by: B, block: {Grizzly Bears: Bruce Banner}}
    - {until: damage}
    - {by: A, choose: {Grizzly Bears: 2, B: 6}}
    - resolve_all
    - {expect: {Bruce Banner: {power: 9, tapped: false, has: [reach]}}}
    - {until: begin_combat}
    - {expect: {active: A}}
    - {by: A, attack: [Bruce Banner]}
    - {until: main2}
    - {expect: {B: {life: 5}, A: {hand_size: 2}}}

- name: "Stasis: nothing untaps"
  players:
    A: {battlefield: [Stasis]}
    B: {battlefield: [{card: Grizzly Bears, tapped: true}]}
  script:
    - {until: main1, active: B}
    - {expect: {Grizzly Bears: {tapped: true}}}

- name: "Meditate: skips a turn"
  players:
    A: {hand: [Meditate], battlefield: [3 Island]}
  script:
    - {by: A, cast: Meditate}
    - resolve_all
    - {until: upkeep}
    - {until: upkeep}
    - {expect: {active: B, A: {hand_size: 4}}}

- name: "Beacon of Immortality: doubles life"
  players:
    A: {life: 7, hand: [Beacon of Immortality], battlefield: [6 Plains]}
  script:
    - {by: A, cast: Beacon of Immortality, targets: [A]}
    - resolve_all
    - {expect: {A: {life: 14, library_size: 21}}}

- name: "Tyrant's Choice: a tie is torture"
  players:
    A: {hand: [Tyrant's Choice], battlefield: [2 Swamp]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Tyrant's Choice}
    - resolve_all
    - {by: A, choose: death}
    - {by: B, choose: torture}
    - {expect: {B: {life: 16}, Grizzly Bears: {zone: battlefield}}}

- name: "Alchemist's Gambit: no prevention in that turn, and then the loss"
  players:
    A: {hand: [Alchemist's Gambit, Shock], battlefield: [4 Mountain]}
    B: {battlefield: [Nine Lives]}
  script:
    - {by: A, cast: Alchemist's Gambit}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 18}, A: {lost: false}, Alchemist's Gambit: {zone: exile}}}
    - {until: end}
    - resolve_all
    - {expect: {A: {lost: true}}}

- name: "Alchemist's Gambit: cleaved, there is no loss"
  players:
    A: {hand: [Alchemist's Gambit], battlefield: [6 Island, Mountain]}
  script:
    - {by: A, cast: Alchemist's Gambit, with: [cleave]}
    - resolve_all
    - {until: upkeep}
    - {expect: {active: A}}
    - {until: upkeep}
    - {expect: {active: B, A: {lost: false}}}

- name: "Final Fortune: waits for its own turn"
  players:
    A: {hand: [Final Fortune, Time Warp], battlefield: [2 Mountain, 5 Island]}
  script:
    - {by: A, cast: Final Fortune}
    - resolve_all
    - {by: A, cast: Time Warp, targets: [A]}
    - resolve_all
    - {until: upkeep}
    - {until: upkeep}
    - {expect: {active: A, A: {lost: false}}}
    - {until: end}
    - resolve_all
    - {expect: {A: {lost: true}}}

- name: "Savor the Moment: nothing untaps in that turn"
  players:
    A: {hand: [Savor the Moment], battlefield: [3 Island]}
  script:
    - {by: A, cast: Savor the Moment}
    - resolve_all
    - {until: upkeep}
    - {expect: {active: A, Island: {tapped: true}}}
