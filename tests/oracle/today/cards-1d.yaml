- name: "Siege Smash: only mana abilities answer it"
  players:
    A: {battlefield: [3 Mountain], hand: [Siege Smash, Shock]}
    B: {battlefield: [2 Island, Sol Ring, Prodigal Pyromancer], hand: [Counterspell, Lonely Sandbar]}
  script:
    - {illegal: {by: A, cast: Siege Smash, modes: [1], targets: [Prodigal Pyromancer]}}
    - {by: A, cast: Siege Smash, modes: [1], targets: [Sol Ring]}
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {illegal: {by: B, cast: Counterspell, targets: [Siege Smash]}}
    - {illegal: {by: B, activate: Prodigal Pyromancer, targets: [A]}}
    - {illegal: {by: B, activate: Lonely Sandbar, ability: cycling}}
    - {by: B, activate: Sol Ring, ability: mana}
    - resolve
    - {by: B, activate: Prodigal Pyromancer, targets: [A]}
    - resolve
    - {expect: {Sol Ring: {zone: graveyard}, A: {life: 19}}}

- name: "Siege Smash: pumps with trample for the turn, and triggers still happen"
  players:
    A: {battlefield: [2 Mountain, Dwarven Forge-Chanter], hand: [Siege Smash]}
    B: {}
  script:
    - {by: A, cast: Siege Smash, modes: [2], targets: [Dwarven Forge-Chanter]}
    - resolve_all
    - {expect: {Dwarven Forge-Chanter: {power: 5, toughness: 6, has: [trample]}}}
    - {until: upkeep}
    - {expect: {Dwarven Forge-Chanter: {power: 1, lacks: [trample]}}}

- name: "Siege Smash: holds under a trigger, and lets a morph turn up"
  players:
    A: {battlefield: [2 Mountain, Dwarven Forge-Chanter], hand: [Siege Smash]}
    B: {battlefield: [6 Mountain, {card: Canyon Lurkers, face_down: true}, Sol Ring], hand: [Shock]}
  script:
    - {by: A, cast: Siege Smash, modes: [1], targets: [Sol Ring]}
    - {illegal: {by: B, cast: Shock, targets: [A]}}
    - {by: B, turn_up: Canyon Lurkers}
    - {expect: {stack: 2, Canyon Lurkers: {face_down: false}}}

- name: "Crimson Fleet Commodore: the monarch draws in their own end step"
  players:
    A: {battlefield: [4 Mountain], hand: [Crimson Fleet Commodore]}
    B: {}
  script:
    - {by: A, cast: Crimson Fleet Commodore}
    - resolve_all
    - {expect: {A: {designations: [the monarch], hand_size: 0}, Crimson Fleet Commodore: {has: [trample]}}}
    - {until: upkeep, active: A}
    - {expect: {A: {hand_size: 1}, B: {hand_size: 1}}}

- name: "Crimson Fleet Commodore: combat damage takes the crown, and other damage does not"
  players:
    A: {battlefield: [4 Mountain], hand: [Crimson Fleet Commodore]}
    B: {battlefield: [Wind Drake, Prodigal Pyromancer]}
  script:
    - {by: A, cast: Crimson Fleet Commodore}
    - resolve_all
    - {by: B, activate: Prodigal Pyromancer, targets: [A]}
    - resolve_all
    - {expect: {A: {designations: [the monarch]}}}
    - {by: B, attack: [Wind Drake]}
    - {until: upkeep, active: A}
    - {expect: {A: {designations: [], hand_size: 1}, B: {designations: [the monarch], hand_size: 2}}}

- name: "Crimson Fleet Commodore: the crown passes to the active player when the monarch leaves"
  format: free-for-all
  players:
    A: {life: 2, battlefield: [4 Mountain], hand: [Crimson Fleet Commodore]}
    B: {battlefield: [Mountain], hand: [Shock]}
    C: {}
  script:
    - {by: A, cast: Crimson Fleet Commodore}
    - {until: main1, active: C}
    - {by: B, cast: Shock, targets: [A]}
    - resolve
    - {expect: {C: {designations: [the monarch]}, B: {designations: []}}}

- name: "Crimson Fleet Commodore: a monarch who leaves on their own turn passes it to the next"
  format: free-for-all
  players:
    A: {battlefield: [4 Mountain], hand: [Crimson Fleet Commodore]}
    B: {}
    C: {}
  script:
    - {by: A, cast: Crimson Fleet Commodore}
    - resolve_all
    - {by: A, concede: true}
    - {expect: {B: {designations: [the monarch]}, C: {designations: []}}}

- name: "Shred Memory: up to four cards, all from one graveyard"
  players:
    A: {battlefield: [4 Swamp], hand: [2 Shred Memory], graveyard: [Hill Giant]}
    B: {graveyard: [Shock, Forest, Island, Grizzly Bears, Sol Ring]}
  script:
    - {illegal: {by: A, cast: Shred Memory, targets: [Shock, Hill Giant]}}
    - {illegal: {by: A, cast: Shred Memory, targets: [Shock, Forest, Island, Grizzly Bears, Sol Ring]}}
    - {by: A, cast: Shred Memory, targets: [Shock, Forest, Island, Grizzly Bears]}
    - {by: A, cast: Shred Memory, targets: []}
    - resolve_all
    - {expect: {B: {graveyard: [Sol Ring], exile: [Shock, Forest, Island, Grizzly Bears]}}}

- name: "Shred Memory: transmutes for mana value two"
  players:
    A: {battlefield: [3 Swamp], hand: [Shred Memory], library: [Shock, Grizzly Bears, Wind Drake, Fang Dragon]}
    B: {}
  script:
    - {by: A, activate: Shred Memory, ability: transmute}
    - {expect: {Shred Memory: {zone: graveyard}}}
    - resolve
    - {illegal: {by: A, choose: Shock}}
    - {illegal: {by: A, choose: Wind Drake}}
    - {illegal: {by: A, choose: Fang Dragon}}
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {hand: [Grizzly Bears]}}}

- name: "Shred Memory: transmutes only as a sorcery, and only from the hand"
  players:
    A: {battlefield: [3 Swamp], hand: [{card: Shred Memory, as: held}, Ornithopter], graveyard: [{card: Shred Memory, as: dead}]}
    B: {}
  script:
    - {illegal: {by: A, activate: dead, ability: transmute}}
    - {by: A, cast: Ornithopter}
    - {illegal: {by: A, activate: held, ability: transmute}}
    - {until: end}
    - {illegal: {by: A, activate: held, ability: transmute}}

- name: "Glorious Gale: counters only creatures, and a plain one brings no Ring"
  start: {active: B}
  players:
    A: {battlefield: [2 Island, Hill Giant], hand: [Glorious Gale]}
    B: {battlefield: [3 Forest], hand: [Grizzly Bears, Giant Growth]}
  script:
    - {by: B, cast: Grizzly Bears}
    - {by: B, cast: Giant Growth, targets: [Hill Giant]}
    - {illegal: {by: A, cast: Glorious Gale, targets: [Giant Growth]}}
    - {by: A, cast: Glorious Gale, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, A: {designations: []}, Hill Giant: {ring_bearer: false}}}

- name: "Glorious Gale: a legend brings the Ring, whose bearer slips past greater power"
  start: {active: B}
  players:
    A: {battlefield: [2 Island, Grizzly Bears, Silvercoat Lion], hand: [Glorious Gale]}
    B: {battlefield: [3 Plains, Hill Giant, Runeclaw Bear], hand: ["Spider-Man, Web-Slinger"]}
  script:
    - {by: B, cast: "Spider-Man, Web-Slinger"}
    - {by: A, cast: Glorious Gale, targets: ["Spider-Man, Web-Slinger"]}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {designations: [the Ring]}, B: {graveyard_size: 1}, Grizzly Bears: {ring_bearer: true, types: [Legendary, Creature]}}}
    - {by: A, attack: [Grizzly Bears]}
    - {expect: {stack: 0}}
    - {illegal: {by: B, block: {Hill Giant: Grizzly Bears}}}
    - {by: B, block: {Runeclaw Bear: Grizzly Bears}}

- name: "Glorious Gale: four temptations loot, doom a blocker and drain"
  start: {active: B}
  players:
    A: {battlefield: [8 Island, Colossal Dreadmaw], hand: [4 Glorious Gale]}
    B: {battlefield: [12 Plains, Darksteel Myr], hand: ["4 Spider-Man, Web-Slinger"]}
  script:
    - &cast {by: B, cast: "Spider-Man, Web-Slinger"}
    - &gale {by: A, cast: Glorious Gale, targets: ["Spider-Man, Web-Slinger"]}
    - resolve
    - *cast
    - *gale
    - resolve
    - *cast
    - *gale
    - resolve
    - *cast
    - *gale
    - resolve
    - {by: A, attack: [Colossal Dreadmaw]}
    - resolve_all
    - {expect: {A: {hand_size: 1, graveyard_size: 5}}}
    - {by: B, block: {Darksteel Myr: Colossal Dreadmaw}}
    - {until: damage}
    - {by: A, choose: {Darksteel Myr: 1, B: 5}}
    - resolve_all
    - {expect: {B: {life: 12}, Darksteel Myr: {zone: battlefield}}}
    - {until: main2}
    - {expect: {Darksteel Myr: {zone: graveyard}}}

- name: "Glorious Gale: a legend that cannot be countered still tempts, even with no creature"
  start: {active: B}
  players:
    A: {battlefield: [2 Island], hand: [Glorious Gale]}
    B: {battlefield: [4 Forest], hand: ["Thrun, the Last Troll"]}
  script:
    - {by: B, cast: "Thrun, the Last Troll"}
    - {by: A, cast: Glorious Gale, targets: ["Thrun, the Last Troll"]}
    - resolve_all
    - {expect: {A: {designations: [the Ring]}, "Thrun, the Last Troll": {zone: battlefield}}}

- name: "Glorious Gale: no Ring when its target is already gone"
  start: {active: B}
  players:
    A: {battlefield: [4 Island], hand: [Glorious Gale, Counterspell]}
    B: {battlefield: [3 Plains], hand: ["Spider-Man, Web-Slinger"]}
  script:
    - {by: B, cast: "Spider-Man, Web-Slinger"}
    - {by: A, cast: Glorious Gale, targets: ["Spider-Man, Web-Slinger"]}
    - {by: A, cast: Counterspell, targets: ["Spider-Man, Web-Slinger"]}
    - resolve_all
    - {expect: {A: {designations: []}}}

- name: "Stream of Thought: mills one player, and shuffles back up to four of its caster's cards"
  players:
    A: {battlefield: [Island], hand: [Stream of Thought], graveyard: [Shock, Forest, Swamp, Plains, Hill Giant]}
    B: {library: [Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Stream of Thought, targets: [B], with: [replicate]}}
    - {by: A, cast: Stream of Thought, targets: [B]}
    - resolve
    - {illegal: {by: A, choose: [Grizzly Bears]}}
    - {illegal: {by: A, choose: [Shock, Forest, Swamp, Plains, Hill Giant]}}
    - {by: A, choose: [Shock, Forest, Swamp, Plains]}
    - {expect: {A: {graveyard: [Hill Giant, Stream of Thought], library_size: 24}, B: {graveyard_size: 4}}}

- name: "Stream of Thought: replicated twice, with one copy aimed at its caster"
  players:
    A: {battlefield: [9 Island], hand: [Stream of Thought], library: [Shock]}
    B: {}
  script:
    - {by: A, cast: Stream of Thought, targets: [B], with: [replicate, replicate]}
    - resolve
    - {by: A, choose: false}
    - {by: A, choose: [A]}
    - {expect: {stack: 3}}
    - resolve
    - {by: A, choose: [Shock, 3 Wastes]}
    - resolve_all
    - {expect: {A: {graveyard: [Stream of Thought], library_size: 21}, B: {graveyard_size: 8}}}

- name: "Stream of Thought: the copy of a countered original can shuffle it back"
  players:
    A: {battlefield: [5 Island], hand: [Stream of Thought]}
    B: {battlefield: [2 Island], hand: [Counterspell]}
  script:
    - {by: A, cast: Stream of Thought, targets: [B], with: [replicate]}
    - {by: B, cast: Counterspell, targets: [Stream of Thought]}
    - resolve_all
    - {by: A, choose: false}
    - resolve
    - {by: A, choose: [Stream of Thought]}
    - {expect: {A: {graveyard: [], library_size: 21}, B: {graveyard_size: 5}}}

- name: "Fang Dragon: sweeps every other side, and comes from exile on a later turn"
  format: free-for-all
  players:
    A: {battlefield: [7 Mountain, Llanowar Elves], hand: [Fang Dragon]}
    B: {battlefield: [Hill Giant]}
    C: {battlefield: [Gladecover Scout]}
  script:
    - {by: A, cast: Fang Dragon, with: [Forktail Sweep]}
    - resolve
    - {expect: {Llanowar Elves: {damage: 0}, Hill Giant: {damage: 1}, Gladecover Scout: {zone: graveyard}, B: {life: 20}, A: {exile: [Fang Dragon]}}}
    - {until: upkeep, active: A}
    - {illegal: {by: A, cast: Fang Dragon}}
    - {until: main1}
    - {by: A, cast: Fang Dragon}
    - resolve
    - {expect: {Fang Dragon: {zone: battlefield, power: 6, toughness: 3, has: [flying]}}}

- name: "Fang Dragon: an opponent's copy of the Adventure sweeps the other way and leaves nothing"
  players:
    A: {battlefield: [2 Mountain, Hill Giant], hand: [Fang Dragon]}
    B: {battlefield: [3 Mountain, Grizzly Bears], hand: [Flare of Duplication]}
  script:
    - {by: A, cast: Fang Dragon, with: [Forktail Sweep]}
    - {by: B, cast: Flare of Duplication, targets: [Fang Dragon]}
    - resolve_all
    - {expect: {Hill Giant: {damage: 1}, Grizzly Bears: {damage: 1}, A: {exile: [Fang Dragon]}, B: {exile: []}}}

- name: "Mortician Beetle: may grow for anyone's sacrificed creature, mana abilities too"
  players:
    A: {battlefield: [Mortician Beetle, Tinder Wall]}
    B: {battlefield: [2 Mogg Fanatic]}
  script:
    - {by: B, activate: Mogg Fanatic, targets: [A]}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {by: B, activate: Mogg Fanatic, targets: [A]}
    - resolve
    - {by: A, choose: false}
    - resolve_all
    - {by: A, activate: Tinder Wall, ability: mana}
    - resolve
    - {by: A, choose: true}
    - {expect: {Mortician Beetle: {counters: {+1/+1: 2}}}}

- name: "Mortician Beetle: ignores other deaths and sacrificed noncreatures"
  players:
    A: {battlefield: [Mortician Beetle, Mountain, Lotus Petal], hand: [Shock]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears], mana: [Mountain]}
    - resolve
    - {by: A, activate: Lotus Petal, ability: mana, makes: B}
    - {expect: {stack: 0, Mortician Beetle: {counters: {}}}}

- name: "Mortician Beetle: once for each creature of a shared sacrifice"
  format: free-for-all
  players:
    A: {battlefield: [Mortician Beetle, 2 Swamp], hand: [Extract a Confession]}
    B: {battlefield: [Grizzly Bears]}
    C: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Extract a Confession}
    - resolve_all
    - {by: A, choose: true}
    - resolve
    - {by: A, choose: true}
    - {expect: {Mortician Beetle: {power: 3}}}

- name: "Patient Instructor: a discarded nonland recruits a Soldier"
  players:
    A: {battlefield: [3 Island], hand: [Patient Instructor, Forest], library: [Shock]}
    B: {}
  script:
    - {by: A, cast: Patient Instructor}
    - resolve_all
    - {by: A, choose: Shock}
    - expect:
        A: {hand: [Forest], graveyard: [Shock], count: {Soldier: 1}}
        Soldier: {power: 1, toughness: 1, colors: [W], subtypes: [Human, Soldier]}
        Patient Instructor: {has: [vigilance]}

- name: "Patient Instructor: a discarded land recruits nobody"
  players:
    A: {battlefield: [3 Plains], hand: [Patient Instructor, Forest], library: [Shock]}
    B: {}
  script:
    - {by: A, cast: Patient Instructor}
    - resolve_all
    - {by: A, choose: Forest}
    - {expect: {A: {hand: [Shock], count: {Soldier: 0}}}}

- name: "Patient Instructor: a discard that is exiled instead still recruits"
  players:
    A: {battlefield: [3 Plains], hand: [Patient Instructor], library: [Shock]}
    B: {battlefield: [Rest in Peace]}
  script:
    - {by: A, cast: Patient Instructor}
    - resolve_all
    - {expect: {A: {exile: [Shock], count: {Soldier: 1}}}}

- name: "Spider Umbra: grants size and reach, and is destroyed in place of a burnt creature"
  players:
    A: {battlefield: [Forest, Grizzly Bears], hand: [Spider Umbra]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {illegal: {by: A, cast: Spider Umbra, targets: [Mountain]}}
    - {by: A, cast: Spider Umbra, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 3, toughness: 3, has: [reach]}}}
    - {by: B, cast: Lightning Bolt, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {damage: 0, tapped: false, power: 2, lacks: [reach]}, Spider Umbra: {zone: graveyard}}}

- name: "Spider Umbra: is not regeneration, and saves from a sweep that takes it too"
  players:
    A: {battlefield: [Grizzly Bears, {card: Spider Umbra, attached_to: Grizzly Bears}, 8 Plains], hand: [Planar Cleansing]}
    B: {battlefield: [Hill Giant, {card: Spider Umbra, attached_to: Hill Giant}]}
  script:
    - {by: A, cast: Planar Cleansing}
    - resolve
    - {expect: {Grizzly Bears: {zone: battlefield}, B: {battlefield: [Hill Giant], graveyard: [Spider Umbra]}}}

- name: "Spider Umbra: no help against a sacrifice or no toughness"
  players:
    A: {battlefield: [4 Swamp], hand: [Extract a Confession, Last Gasp]}
    B: {battlefield: [Grizzly Bears, {card: Spider Umbra, attached_to: Grizzly Bears}, Hill Giant, {card: Spider Umbra, attached_to: Hill Giant}]}
  script:
    - {by: A, cast: Last Gasp, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Extract a Confession}
    - resolve
    - {expect: {B: {battlefield: []}}}

- name: "Spider Umbra: of two, only the chosen one goes, for lethal deathtouch damage"
  players:
    A: {battlefield: [Llanowar Elves, {card: Spider Umbra, as: one, attached_to: Llanowar Elves}, {card: Spider Umbra, as: two, attached_to: Llanowar Elves}]}
    B: {battlefield: [{card: Giant Scorpion, counters: {+1/+1: 2}}]}
  script:
    - {by: A, attack: [Llanowar Elves]}
    - {by: B, block: {Giant Scorpion: Llanowar Elves}}
    - {until: damage}
    - {by: A, choose: two}
    - {expect: {Llanowar Elves: {damage: 0, power: 2}, one: {zone: battlefield}, two: {zone: graveyard}}}

- name: "Spider Umbra: saves a creature that cannot be regenerated, and stays on an indestructible one"
  players:
    A: {battlefield: [4 Plains], hand: [Wrath of God]}
    B: {battlefield: [Hill Giant, {card: Spider Umbra, as: one, attached_to: Hill Giant}, Darksteel Myr, {card: Spider Umbra, as: two, attached_to: Darksteel Myr}]}
  script:
    - {by: A, cast: Wrath of God}
    - resolve
    - {expect: {Hill Giant: {zone: battlefield}, one: {zone: graveyard}, two: {zone: battlefield}}}

- name: "Summon: Fat Chocobo: a Bird, three turns of trample, then it is sacrificed"
  players:
    A: {battlefield: [5 Forest, Grizzly Bears], hand: [{card: "Summon: Fat Chocobo", as: saga}]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: saga}
    - resolve_all
    - {expect: {saga: {counters: {lore: 1}, power: 4}, Bird: {power: 2, toughness: 2, colors: [G]}, Grizzly Bears: {lacks: [trample]}}}
    - {until: main1, active: A}
    - resolve_all
    - {expect: {saga: {counters: {lore: 2}, has: [trample]}, Grizzly Bears: {has: [trample]}, Hill Giant: {lacks: [trample]}}}
    - {until: main1, active: B}
    - {expect: {saga: {counters: {lore: 2}}, Grizzly Bears: {lacks: [trample]}}}
    - {until: main1, active: A}
    - resolve_all
    - {expect: {saga: {counters: {lore: 3}}, Grizzly Bears: {has: [trample]}}}
    - {until: main1, active: A}
    - {expect: {stack: 1, saga: {zone: battlefield}}}
    - resolve_all
    - {expect: {saga: {zone: graveyard}, Grizzly Bears: {has: [trample]}, A: {count: {Bird: 1}}}}

- name: "Summon: Fat Chocobo: the Bird comes though the Saga dies, and grows for its side's lands"
  players:
    A: {battlefield: [5 Forest], hand: [{card: "Summon: Fat Chocobo", as: saga}, Island]}
    B: {battlefield: [2 Forest], hand: [Naturalize, Swamp]}
  script:
    - {by: A, cast: saga}
    - resolve
    - {by: B, cast: Naturalize, targets: [saga]}
    - resolve_all
    - {by: A, play: Island}
    - resolve_all
    - {expect: {Bird: {power: 3, toughness: 2}, saga: {zone: graveyard}}}
    - {until: main1, active: B}
    - {by: B, play: Swamp}
    - resolve_all
    - {expect: {Bird: {power: 2}}}

- name: "Summon: Fat Chocobo: blinked in answer to its last chapter, it starts again"
  start: {step: draw}
  players:
    A: {battlefield: [Plains, Grizzly Bears, {card: "Summon: Fat Chocobo", as: saga, counters: {lore: 3}}], hand: [Ephemerate]}
    B: {}
  script:
    - {until: main1}
    - {by: A, cast: Ephemerate, targets: [saga]}
    - resolve_all
    - {expect: {saga: {zone: battlefield, counters: {lore: 1}}, Bird: {power: 2, has: [trample]}}}

- name: "Summon: Fat Chocobo: proliferating turns a page"
  players:
    A: {battlefield: [3 Island, {card: "Summon: Fat Chocobo", as: saga, counters: {lore: 1}}], hand: [Steady Progress]}
    B: {}
  script:
    - {by: A, cast: Steady Progress}
    - resolve
    - {by: A, choose: [saga]}
    - resolve_all
    - {expect: {saga: {counters: {lore: 2}, has: [trample]}}}

- name: "Rowan's Grim Search: unbargained, two cards for two life"
  players:
    A: {battlefield: [3 Swamp, Grizzly Bears], hand: [Rowan's Grim Search], library: [Shock, Forest, Island]}
    B: {}
  script:
    - {illegal: {by: A, cast: Rowan's Grim Search, with: [bargain]}}
    - {by: A, cast: Rowan's Grim Search}
    - resolve
    - {expect: {A: {life: 18, hand: [Shock, Forest], library_top: [Island]}}}

- name: "Rowan's Grim Search: bargained, it keeps two of four and draws them"
  players:
    A: {battlefield: [3 Swamp, Ornithopter], hand: [Rowan's Grim Search], library: [Shock, Forest, Island, Hill Giant, Plains]}
    B: {}
  script:
    - {by: A, cast: Rowan's Grim Search, with: [bargain], pay: [Ornithopter]}
    - resolve
    - {illegal: {by: A, choose: [Shock, Forest, Island]}}
    - {by: A, choose: [Hill Giant, Forest]}
    - {by: A, order: [Forest, Hill Giant]}
    - {expect: {A: {life: 18, hand: [Hill Giant, Forest], graveyard: [Ornithopter, Shock, Island, Rowan's Grim Search], library_top: [Plains]}}}

- name: "Rowan's Grim Search: a copy is bargained too, and may keep nothing"
  players:
    A: {battlefield: [3 Swamp, 3 Mountain, Ornithopter], hand: [Rowan's Grim Search, Flare of Duplication], library: [Shock, Forest, Island, Hill Giant, Plains, Mountain]}
    B: {}
  script:
    - {by: A, cast: Rowan's Grim Search, with: [bargain], pay: [Ornithopter], mana: [3 Swamp]}
    - {by: A, cast: Flare of Duplication, targets: [Rowan's Grim Search]}
    - resolve_all
    - {by: A, choose: []}
    - {expect: {stack: 1, A: {life: 18, hand: [Plains, Mountain], graveyard_size: 6}}}

- name: "Circle of the Land Druid: mills four, and returns a land when it dies"
  players:
    A: {battlefield: [2 Forest], hand: [Circle of the Land Druid], library: [Island, Swamp, Hill Giant, Sol Ring]}
    B: {battlefield: [Mountain], hand: [Shock], graveyard: [Plains]}
  script:
    - {by: A, cast: Circle of the Land Druid}
    - resolve_all
    - {by: A, choose: true}
    - {by: B, cast: Shock, targets: [Circle of the Land Druid]}
    - resolve
    - {illegal: {by: A, choose: Hill Giant}}
    - {illegal: {by: A, choose: Plains}}
    - {by: A, choose: Swamp}
    - resolve
    - {expect: {A: {hand: [Swamp], library_size: 20, graveyard_size: 4}}}

- name: "Circle of the Land Druid: may decline, and exile is not dying"
  players:
    A: {battlefield: [2 Forest, 2 Mountain], hand: [Circle of the Land Druid, Fanged Flames], graveyard: [Island]}
    B: {}
  script:
    - {by: A, cast: Circle of the Land Druid, mana: [2 Forest]}
    - resolve_all
    - {by: A, choose: false}
    - {by: A, cast: Fanged Flames, targets: [Circle of the Land Druid]}
    - resolve_all
    - {expect: {A: {hand: [], library_size: 20}}}

- name: "Town Greeter: a Town comes with two life"
  players:
    A: {battlefield: [2 Forest], hand: [Town Greeter], library: [Island, Capital City, Shock, Hill Giant], graveyard: [Swamp]}
    B: {}
  script:
    - {by: A, cast: Town Greeter}
    - resolve_all
    - {illegal: {by: A, choose: Shock}}
    - {illegal: {by: A, choose: Swamp}}
    - {by: A, choose: Capital City}
    - {expect: {A: {life: 22, hand: [Capital City], graveyard: [Swamp, Island, Shock, Hill Giant]}}}

- name: "Town Greeter: no life for another land, or for none"
  players:
    A: {battlefield: [4 Forest], hand: [2 Town Greeter], library: [Island, Capital City, Shock, Hill Giant, Capital City]}
    B: {}
  script:
    - {by: A, cast: Town Greeter}
    - resolve_all
    - {by: A, choose: Island}
    - {by: A, cast: Town Greeter}
    - resolve_all
    - {by: A, choose: false}
    - {expect: {A: {life: 20, hand: [Island], graveyard_size: 7}}}
