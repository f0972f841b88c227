- name: "Grafdigger's Cage: a creature card stays in the graveyard, and flashback is barred"
  players:
    A: {battlefield: [Grafdigger's Cage, 4 Swamp, 3 Island], hand: [Zombify], graveyard: [Grizzly Bears, Think Twice]}
  script:
    - {by: A, cast: Zombify, targets: [Grizzly Bears], mana: [4 Swamp]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}
    - {illegal: {by: A, cast: Think Twice}}
- name: "Grafdigger's Cage: a creature that is found stays in the library, and a land does not"
  players:
    A: {battlefield: [Grafdigger's Cage, 5 Forest], hand: [Green Sun's Zenith, Rampant Growth], library: [Grizzly Bears, Island]}
  script:
    - {by: A, cast: Green Sun's Zenith, x: 2}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {expect: {Grizzly Bears: {zone: library}}}
    - {by: A, cast: Rampant Growth}
    - resolve
    - {by: A, choose: Island}
    - {expect: {Island: {zone: battlefield}}}
- name: "Soulless Jailer: nothing returns, and no instant is cast from a graveyard"
  players:
    A: {battlefield: [Soulless Jailer, 4 Swamp, 3 Island], hand: [Zombify], graveyard: [Grizzly Bears, Think Twice]}
  script:
    - {by: A, cast: Zombify, targets: [Grizzly Bears], mana: [4 Swamp]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}
    - {illegal: {by: A, cast: Think Twice}}
- name: "Weathered Runestone: nothing returns, and nothing is cast from a graveyard"
  players:
    A: {battlefield: [Weathered Runestone, 4 Swamp, 3 Island], hand: [Zombify], graveyard: [Grizzly Bears, Think Twice]}
  script:
    - {by: A, cast: Zombify, targets: [Grizzly Bears], mana: [4 Swamp]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}
    - {illegal: {by: A, cast: Think Twice}}
- name: "Superior Spider-Man: he copies a card in a graveyard, which is then exiled"
  players:
    A: {battlefield: [2 Island, 2 Swamp], hand: [Superior Spider-Man]}
    B: {graveyard: [Wind Drake]}
  script:
    - {by: A, cast: Superior Spider-Man}
    - resolve
    - {by: A, choose: Wind Drake}
    - resolve_all
    - {expect: {Superior Spider-Man: {power: 4, toughness: 4, has: [flying], name: Superior Spider-Man, subtypes: [Drake, Spider, Human, Hero]}, B: {exile: [Wind Drake]}}}
- name: "Echoing Deeps: it enters tapped as a land in a graveyard, and is a Cave"
  players:
    A: {hand: [Echoing Deeps]}
    B: {graveyard: [Forest]}
  script:
    - {by: A, play: Echoing Deeps}
    - {by: A, choose: Forest}
    - {expect: {Echoing Deeps: {tapped: true, subtypes: [Forest, Cave]}}}
- name: "Vesuva: it is tapped only if it copies"
  players:
    A: {hand: [{card: Vesuva, as: one}, {card: Vesuva, as: two}]}
    B: {battlefield: [Forest]}
  script:
    - {by: A, play: one}
    - {by: A, choose: Forest}
    - {expect: {one: {tapped: true, name: Forest}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, play: two}
    - {by: A, choose: false}
    - {expect: {two: {tapped: false}}}
- name: "Omni-Changeling: the copy has every creature type"
  players:
    A: {battlefield: [5 Island], hand: [Omni-Changeling]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Omni-Changeling}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {expect: {Omni-Changeling: {power: 2, toughness: 2, name: Grizzly Bears}}}
- name: "Spark Double: the copy is not legendary and has a counter"
  players:
    A: {battlefield: [4 Island, Doctor Doom], hand: [Spark Double]}
  script:
    - {by: A, cast: Spark Double}
    - resolve
    - {by: A, choose: Doctor Doom}
    - resolve_all
    - {expect: {Spark Double: {zone: battlefield, power: 4, toughness: 4}, A: {graveyard_size: 0}}}
- name: "Estrid's Invocation: each upkeep it can become something else"
  players:
    A: {battlefield: [3 Island, Glorious Anthem, Grizzly Bears], hand: [Estrid's Invocation]}
  script:
    - {by: A, cast: Estrid's Invocation}
    - resolve
    - {by: A, choose: Glorious Anthem}
    - {expect: {Grizzly Bears: {power: 4, toughness: 4}}}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: false}
    - {expect: {Grizzly Bears: {power: 3, toughness: 3}, Estrid's Invocation: {zone: battlefield}}}
- name: "The Wandering Minstrel: a land that is put onto the battlefield tapped is untapped"
  players:
    A: {battlefield: [The Wandering Minstrel, 2 Forest], hand: [Rampant Growth, Jungle Hollow], library: [Island]}
  script:
    - {by: A, cast: Rampant Growth}
    - resolve
    - {by: A, choose: Island}
    - {expect: {Island: {tapped: false}}}
    - {by: A, play: Jungle Hollow}
    - {by: A, choose: true}
    - {expect: {Jungle Hollow: {tapped: false}}}
- name: "The Wandering Minstrel: five Towns make an Elemental and a large bonus"
  players:
    A: {battlefield: [The Wandering Minstrel, 5 Adventurer's Inn, Plains, Island, Swamp, Mountain, Forest]}
  script:
    - {until: begin_combat}
    - resolve_all
    - {by: A, activate: The Wandering Minstrel}
    - resolve_all
    - {expect: {Elemental: {power: 7, toughness: 7, colors: [W, U, B, R, G]}, The Wandering Minstrel: {power: 1, toughness: 3}}}
- name: "Slumbering Trudge: a small X leaves it tapped and stunned"
  players:
    A: {battlefield: [2 Forest], hand: [Slumbering Trudge]}
  script:
    - {by: A, cast: Slumbering Trudge, x: 1}
    - resolve_all
    - {expect: {Slumbering Trudge: {tapped: true, counters: {stun: 2}}}}
- name: "Arachne, Psionic Weaver: spells of the type that she names cost more"
  players:
    A: {battlefield: [3 Plains], hand: ["Arachne, Psionic Weaver"]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: "Arachne, Psionic Weaver"}
    - resolve
    - {illegal: {by: A, choose: creature}}
    - {by: A, choose: instant}
    - {illegal: {by: B, cast: Lightning Bolt, targets: ["Arachne, Psionic Weaver"]}}
- name: "Enduring Curiosity: it draws, and returns once as an enchantment"
  players:
    A: {battlefield: [Enduring Curiosity, 3 Swamp, 2 Forest], hand: [Murder, Naturalize]}
  script:
    - {by: A, attack: [Enduring Curiosity]}
    - {until: main2}
    - {expect: {A: {hand_size: 3}}}
    - {by: A, cast: Murder, targets: [Enduring Curiosity], mana: [3 Swamp]}
    - resolve_all
    - {expect: {Enduring Curiosity: {zone: battlefield, types: [Enchantment]}}}
    - {by: A, cast: Naturalize, targets: [Enduring Curiosity]}
    - resolve_all
    - {expect: {Enduring Curiosity: {zone: graveyard}}}
- name: "Enduring Vitality: it still gives mana as an enchantment"
  players:
    A: {battlefield: [Enduring Vitality, Grizzly Bears, 3 Swamp], hand: [Murder]}
  script:
    - {by: A, cast: Murder, targets: [Enduring Vitality], mana: [3 Swamp]}
    - resolve_all
    - {by: A, activate: Grizzly Bears, ability: mana, makes: U}
    - {expect: {Enduring Vitality: {zone: battlefield, types: [Enchantment]}, A: {mana: 1}}}
- name: "Enduring Tenacity: it still drains as an enchantment"
  players:
    A: {battlefield: [Enduring Tenacity, 3 Swamp, 2 Plains], hand: [Murder, Revitalize]}
  script:
    - {by: A, cast: Murder, targets: [Enduring Tenacity], mana: [3 Swamp]}
    - resolve_all
    - {by: A, cast: Revitalize}
    - resolve_all
    - {expect: {Enduring Tenacity: {zone: battlefield, types: [Enchantment]}, B: {life: 17}}}
- name: "Zhur-Taa Goblin: riot is a counter or haste"
  players:
    A: {battlefield: [2 Mountain, 2 Forest], hand: [{card: Zhur-Taa Goblin, as: one}, {card: Zhur-Taa Goblin, as: two}]}
  script:
    - {by: A, cast: one}
    - resolve
    - {by: A, choose: true}
    - {by: A, cast: two}
    - resolve
    - {by: A, choose: false}
    - {expect: {one: {power: 3, toughness: 3, lacks: [haste]}, two: {power: 2, toughness: 2, has: [haste]}}}
- name: "Rhythm of the Wild: it gives riot"
  players:
    A: {battlefield: [Rhythm of the Wild, 2 Forest], hand: [Grizzly Bears]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve
    - {by: A, choose: false}
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - {expect: {B: {life: 18}}}
- name: "Rakdos Cackler: unleashed, it cannot block"
  players:
    A: {battlefield: [Mountain], hand: [Rakdos Cackler]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Rakdos Cackler}
    - resolve
    - {by: A, choose: true}
    - {expect: {Rakdos Cackler: {power: 2, toughness: 2}}}
    - {by: B, attack: [Grizzly Bears]}
    - {illegal: {by: A, block: {Rakdos Cackler: Grizzly Bears}}}
- name: "Snake of the Golden Grove: the opponent decides on the tribute"
  players:
    A: {battlefield: [10 Forest], hand: [{card: Snake of the Golden Grove, as: one}, {card: Snake of the Golden Grove, as: two}]}
  script:
    - {by: A, cast: one}
    - resolve
    - {by: B, choose: true}
    - resolve_all
    - {expect: {one: {counters: {+1/+1: 3}}, A: {life: 20}}}
    - {by: A, cast: two}
    - resolve
    - {by: B, choose: false}
    - resolve_all
    - {expect: {two: {counters: {}}, A: {life: 24}}}
- name: "Tyrant Guard: ravenous draws for an X of five"
  players:
    A: {battlefield: [8 Forest], hand: [Tyrant Guard]}
  script:
    - {by: A, cast: Tyrant Guard, x: 5}
    - resolve_all
    - {expect: {Tyrant Guard: {counters: {+1/+1: 5}}, A: {hand_size: 1}}}
- name: "Frostcliff Siege: only the chosen ability works"
  players:
    A: {battlefield: [2 Island, Mountain, Grizzly Bears], hand: [Frostcliff Siege]}
  script:
    - {by: A, cast: Frostcliff Siege}
    - resolve
    - {by: A, choose: Temur}
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - {expect: {B: {life: 17}, A: {hand_size: 0}}}
- name: "Frostcliff Siege: the other ability draws"
  players:
    A: {battlefield: [2 Island, Mountain, Grizzly Bears], hand: [Frostcliff Siege]}
  script:
    - {by: A, cast: Frostcliff Siege}
    - resolve
    - {by: A, choose: Jeskai}
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - {expect: {B: {life: 18}, A: {hand_size: 1}}}
- name: "Dauntless Bodyguard: it guards the creature that it chose"
  players:
    A: {battlefield: [Plains, Grizzly Bears, Hill Giant], hand: [Dauntless Bodyguard]}
  script:
    - {by: A, cast: Dauntless Bodyguard}
    - resolve
    - {by: A, choose: Hill Giant}
    - {by: A, activate: Dauntless Bodyguard}
    - resolve_all
    - {expect: {Hill Giant: {has: [indestructible]}, Grizzly Bears: {lacks: [indestructible]}}}
- name: "Shimatsu the Bloodcloaked: a counter for each permanent that is sacrificed"
  players:
    A: {battlefield: [4 Mountain, Grizzly Bears, Ornithopter], hand: [Shimatsu the Bloodcloaked]}
  script:
    - {by: A, cast: Shimatsu the Bloodcloaked}
    - resolve
    - {by: A, choose: [Grizzly Bears, Ornithopter]}
    - {expect: {Shimatsu the Bloodcloaked: {counters: {+1/+1: 2}}, A: {graveyard_size: 2}}}
- name: "Agent's Toolkit: it enters with four kinds of counter"
  players:
    A: {battlefield: [2 Forest, Island], hand: [Agent's Toolkit]}
  script:
    - {by: A, cast: Agent's Toolkit}
    - resolve_all
    - {expect: {Agent's Toolkit: {counters: {+1/+1: 1, flying: 1, deathtouch: 1, shield: 1}}}}
- name: "Thunderous Velocipede: dear creatures get three counters"
  players:
    A: {battlefield: [Thunderous Velocipede, 8 Forest], hand: [Grizzly Bears, Craw Wurm]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {by: A, cast: Craw Wurm}
    - resolve_all
    - {expect: {Grizzly Bears: {counters: {+1/+1: 1}}, Craw Wurm: {counters: {+1/+1: 3}}}}
- name: "Qarsi Revenant: renew gives three kinds of counter"
  players:
    A: {battlefield: [Grizzly Bears, 3 Swamp], graveyard: [Qarsi Revenant]}
  script:
    - {by: A, activate: Qarsi Revenant, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {has: [flying, deathtouch, lifelink]}}}
- name: "Abigale, Eloquent First-Year: the creature has only what its counters give"
  players:
    A: {battlefield: [2 Plains, Giant Spider], hand: ["Abigale, Eloquent First-Year"]}
  script:
    - {by: A, cast: "Abigale, Eloquent First-Year"}
    - resolve
    - {by: A, choose: Giant Spider}
    - resolve_all
    - {expect: {Giant Spider: {has: [flying, first strike, lifelink], lacks: [reach]}}}
- name: "Vampire Hexmage: it removes every kind of counter"
  players:
    A: {battlefield: [Vampire Hexmage]}
    B: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2, flying: 1}}]}
  script:
    - {by: A, activate: Vampire Hexmage, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {counters: {}}}}
- name: "Essence Channeler: it grows with life, and leaves its counters to another"
  players:
    A: {battlefield: [{card: Essence Channeler, counters: {vigilance: 1}}, Grizzly Bears, 3 Swamp, 2 Plains], hand: [Murder, Revitalize]}
  script:
    - {by: A, cast: Revitalize, mana: [2 Plains]}
    - resolve_all
    - {by: A, cast: Murder, targets: [Essence Channeler]}
    - resolve_all
    - {expect: {Grizzly Bears: {counters: {+1/+1: 1, vigilance: 1}}}}
- name: "Miles Morales: his back doubles each kind of counter"
  players:
    A: {battlefield: [3 Forest, 3 Mountain, 2 Plains, 2 Wastes], hand: [Miles Morales]}
  script:
    - {by: A, cast: Miles Morales, mana: [2 Forest]}
    - resolve
    - {by: A, choose: [Miles Morales]}
    - resolve_all
    - {by: A, activate: Miles Morales}
    - resolve_all
    - {by: A, activate: Miles Morales}
    - resolve_all
    - {expect: {Miles Morales: {counters: {+1/+1: 2}, has: [hexproof], colors: []}}}
    - {by: A, attack: [Miles Morales]}
    - resolve_all
    - {expect: {Miles Morales: {counters: {+1/+1: 4}}}}
- name: "Lost in the Maze: only their creatures are stunned"
  players:
    A: {battlefield: [4 Island, Grizzly Bears], hand: [Lost in the Maze]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Lost in the Maze, x: 2}
    - resolve
    - {by: A, choose: [Grizzly Bears, Hill Giant]}
    - resolve_all
    - {expect: {Grizzly Bears: {counters: {}, has: [hexproof]}, Hill Giant: {tapped: true, counters: {stun: 1}}}}
- name: "Medicine Runner: you choose the kind of counter"
  players:
    A: {battlefield: [2 Forest], hand: [Medicine Runner]}
    B: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1, flying: 1}}]}
  script:
    - {by: A, cast: Medicine Runner}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: flying}
    - {expect: {Grizzly Bears: {counters: {+1/+1: 1, flying: 0}}}}
- name: "Quarry Hauler: one more or one fewer of each kind"
  players:
    A: {battlefield: [4 Forest, {card: Grizzly Bears, counters: {+1/+1: 1, stun: 1}}], hand: [Quarry Hauler]}
  script:
    - {by: A, cast: Quarry Hauler}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: false}
    - {expect: {Grizzly Bears: {counters: {+1/+1: 2, stun: 0}}}}
- name: "Vivien, Monsters' Advocate: her Beast gets a counter of your choice"
  players:
    A: {battlefield: ["Vivien, Monsters' Advocate"]}
  script:
    - {by: A, activate: "Vivien, Monsters' Advocate", ability: 1}
    - resolve
    - {by: A, choose: 2}
    - {expect: {Beast: {power: 3, toughness: 3, has: [reach], lacks: [vigilance]}}}
- name: "Vivien, Monsters' Advocate: a creature from the top finds a cheaper one"
  players:
    A: {battlefield: ["Vivien, Monsters' Advocate", 6 Forest], library: [Craw Wurm, Grizzly Bears]}
  script:
    - {by: A, activate: "Vivien, Monsters' Advocate", ability: 2}
    - resolve_all
    - {by: A, cast: Craw Wurm}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}, Craw Wurm: {zone: battlefield}}}
