- name: "Ragavan, Nimble Pilferer: dashes in, steals a card for the turn, and returns"
  players:
    A: {hand: ["Ragavan, Nimble Pilferer"], battlefield: [2 Mountain]}
    B: {library: [Lightning Bolt]}
  script:
    - {by: A, cast: "Ragavan, Nimble Pilferer", with: [dash]}
    - resolve_all
    - {by: A, attack: ["Ragavan, Nimble Pilferer"]}
    - {until: main2}
    - {expect: {A: {count: {Treasure: 1}}, Lightning Bolt: {zone: exile}}}
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 15, graveyard: [Lightning Bolt]}}}
    - {until: end}
    - resolve_all
    - {expect: {A: {hand: ["Ragavan, Nimble Pilferer"]}}}

- name: "Ragavan, Nimble Pilferer: stays, and has no haste, for its mana cost"
  players:
    A: {hand: ["Ragavan, Nimble Pilferer"], battlefield: [Mountain]}
  script:
    - {by: A, cast: "Ragavan, Nimble Pilferer"}
    - resolve_all
    - {expect: {"Ragavan, Nimble Pilferer": {lacks: [haste]}}}
    - {until: upkeep, active: B}
    - {expect: {"Ragavan, Nimble Pilferer": {zone: battlefield}}}

- name: "Pinnacle Emissary: warps in, and is cast from exile on a later turn only"
  players:
    A: {hand: [Pinnacle Emissary, Ornithopter], battlefield: [2 Island, 2 Mountain]}
  script:
    - {by: A, cast: Pinnacle Emissary, with: [warp]}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {expect: {A: {count: {Drone: 1}}}}
    - {until: end}
    - resolve_all
    - {expect: {Pinnacle Emissary: {zone: exile}}}
    - {until: main1, active: A}
    - {illegal: {by: A, cast: Pinnacle Emissary, with: [warp]}}
    - {by: A, cast: Pinnacle Emissary}
    - resolve_all
    - {until: upkeep, active: B}
    - {expect: {Pinnacle Emissary: {zone: battlefield}}}

- name: "Nova Hellkite: is not exiled if it has left"
  players:
    A: {hand: [Nova Hellkite], battlefield: [3 Mountain]}
    B: {battlefield: [Llanowar Elves, Island], hand: [Unsummon]}
  script:
    - {by: A, cast: Nova Hellkite, with: [warp]}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: graveyard}}}
    - {by: B, cast: Unsummon, targets: [Nova Hellkite]}
    - resolve_all
    - {until: upkeep, active: B}
    - {expect: {Nova Hellkite: {zone: hand}}}

- name: "Nova Hellkite: is exiled after a warp"
  players:
    A: {hand: [Nova Hellkite], battlefield: [5 Mountain]}
  script:
    - {by: A, cast: Nova Hellkite, with: [warp]}
    - resolve_all
    - {until: main1, active: A}
    - {expect: {Nova Hellkite: {zone: exile}}}
    - {by: A, cast: Nova Hellkite}
    - resolve_all
    - {expect: {Nova Hellkite: {zone: battlefield}}}

- name: "Haliya, Guided by Light: gains life, and draws at the end step before it is exiled"
  players:
    A: {hand: ["Haliya, Guided by Light", 2 Ornithopter], battlefield: [3 Plains]}
  script:
    - {by: A, cast: "Haliya, Guided by Light", with: [warp]}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {until: end}
    - resolve_all
    - {expect: {A: {life: 23, hand_size: 1}, "Haliya, Guided by Light": {zone: exile}}}
    - {until: main1, active: A}
    - {by: A, cast: "Haliya, Guided by Light"}
    - resolve_all
    - {expect: {"Haliya, Guided by Light": {zone: battlefield}}}

- name: "Starfield Shepherd: warps in to find a Plains"
  players:
    A: {hand: [Starfield Shepherd], battlefield: [5 Plains], library: [Island, Plains]}
  script:
    - {by: A, cast: Starfield Shepherd, with: [warp]}
    - resolve_all
    - {by: A, choose: Plains}
    - {expect: {A: {hand: [Plains]}}}
    - {until: main1, active: A}
    - {by: A, cast: Starfield Shepherd}
    - resolve
    - {expect: {Starfield Shepherd: {zone: battlefield}}}

- name: "Exalted Sunborn: doubles tokens while it is warped in"
  players:
    A: {hand: [Exalted Sunborn, Raise the Alarm], battlefield: [5 Plains]}
  script:
    - {by: A, cast: Exalted Sunborn, with: [warp]}
    - resolve_all
    - {by: A, cast: Raise the Alarm}
    - resolve_all
    - {expect: {A: {count: {Soldier: 4}}}}
    - {until: main1, active: A}
    - {by: A, cast: Exalted Sunborn}
    - resolve_all
    - {expect: {Exalted Sunborn: {zone: battlefield}}}

- name: "Anticausal Vestige: being exiled by warp draws and puts a permanent in"
  players:
    A: {hand: [Anticausal Vestige], battlefield: [6 Forest], library: [Grizzly Bears]}
  script:
    - {by: A, cast: Anticausal Vestige, with: [warp]}
    - resolve_all
    - {until: end}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {expect: {Grizzly Bears: {tapped: true}}}
    - {until: main1, active: A}
    - {by: A, cast: Anticausal Vestige}
    - resolve_all
    - {expect: {Anticausal Vestige: {zone: battlefield}}}

- name: "Susurian Voidborn: drains while it is warped in"
  players:
    A: {hand: [Susurian Voidborn, Shock], battlefield: [3 Swamp, Mountain, Ornithopter]}
  script:
    - {by: A, cast: Susurian Voidborn, with: [warp]}
    - resolve_all
    - {by: A, cast: Shock, targets: [Ornithopter]}
    - resolve_all
    - {expect: {A: {life: 21}, B: {life: 19}}}
    - {until: main1, active: A}
    - {by: A, cast: Susurian Voidborn}
    - resolve_all
    - {expect: {Susurian Voidborn: {zone: battlefield}}}

- name: "Timeline Culler: warps from the graveyard, and only so"
  players:
    A: {graveyard: [Timeline Culler], battlefield: [2 Swamp]}
  script:
    - {by: A, cast: Timeline Culler}
    - resolve_all
    - {expect: {A: {life: 18}}}
    - {until: main1, active: A}
    - {expect: {Timeline Culler: {zone: exile}}}
    - {by: A, cast: Timeline Culler}
    - resolve_all
    - {expect: {A: {life: 18}, Timeline Culler: {zone: battlefield}}}

- name: "Workshop Warchief: blitzes, is sacrificed, and draws"
  players:
    A: {hand: [Workshop Warchief], battlefield: [6 Forest]}
  script:
    - {by: A, cast: Workshop Warchief, with: [blitz]}
    - resolve_all
    - {expect: {A: {life: 23}, Workshop Warchief: {has: [haste]}}}
    - {until: end}
    - resolve_all
    - {expect: {A: {hand_size: 1, count: {Warrior: 1}}, Workshop Warchief: {zone: graveyard}}}

- name: "Overlord of the Mistmoors: is no creature until its last time counter goes"
  players:
    A: {hand: [Overlord of the Mistmoors], battlefield: [4 Plains]}
  script:
    - {by: A, cast: Overlord of the Mistmoors, with: [impending]}
    - resolve_all
    - {expect: {Overlord of the Mistmoors: {types: [Enchantment], counters: {time: 4}}, A: {count: {Insect: 2}}}}
    - {until: upkeep, active: A}
    - {until: upkeep, active: A}
    - {until: upkeep, active: A}
    - {expect: {Overlord of the Mistmoors: {types: [Enchantment], counters: {time: 1}}}}
    - {until: upkeep, active: B}
    - {expect: {Overlord of the Mistmoors: {types: [Enchantment, Creature], counters: {}}}}

- name: "Overlord of the Hauntwoods: is a creature at once for its mana cost"
  players:
    A: {hand: [Overlord of the Hauntwoods], battlefield: [5 Forest]}
  script:
    - {by: A, cast: Overlord of the Hauntwoods}
    - resolve_all
    - {expect: {Overlord of the Hauntwoods: {types: [Enchantment, Creature], counters: {}}, Everywhere: {tapped: true}}}

- name: "Overlord of the Hauntwoods: counts down when impending"
  players:
    A: {hand: [Overlord of the Hauntwoods], battlefield: [3 Forest]}
  script:
    - {by: A, cast: Overlord of the Hauntwoods, with: [impending]}
    - resolve_all
    - {until: upkeep, active: B}
    - {expect: {Overlord of the Hauntwoods: {types: [Enchantment], counters: {time: 3}}}}

- name: "Overlord of the Floodpits: loots as it enters impending"
  players:
    A: {hand: [Overlord of the Floodpits, Mountain], battlefield: [3 Island]}
  script:
    - {by: A, cast: Overlord of the Floodpits, with: [impending]}
    - resolve_all
    - {by: A, choose: Mountain}
    - {until: upkeep, active: B}
    - {expect: {A: {hand_size: 2}, Overlord of the Floodpits: {types: [Enchantment], counters: {time: 3}}}}

- name: "Rakshasa Debaser: encores to attack, and is sacrificed"
  players:
    A: {graveyard: [Rakshasa Debaser], battlefield: [8 Swamp]}
    B: {graveyard: [Grizzly Bears]}
  script:
    - {by: A, activate: Rakshasa Debaser, ability: encore}
    - resolve_all
    - {illegal: {by: A, attack: []}}
    - {by: A, attack: [Rakshasa Debaser]}
    - resolve_all
    - {until: end}
    - resolve_all
    - {expect: {B: {life: 14}, A: {exile: [Rakshasa Debaser], count: {Rakshasa Debaser: 0, Grizzly Bears: 1}}}}

- name: "Rift Bolt: is suspended at sorcery speed, and cast as the counter goes"
  players:
    A: {hand: [2 Rift Bolt], battlefield: [2 Mountain]}
  script:
    - {by: A, activate: Rift Bolt, ability: suspend}
    - {expect: {A: {exile: [Rift Bolt]}}}
    - {until: end}
    - {illegal: {by: A, activate: Rift Bolt, ability: suspend}}
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, cast: Rift Bolt, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 17}, A: {graveyard: [Rift Bolt]}}}

- name: "Rift Bolt: stays in exile if it is declined"
  players:
    A: {hand: [Rift Bolt], battlefield: [Mountain]}
  script:
    - {by: A, activate: Rift Bolt, ability: suspend}
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: false}
    - {until: main1, active: A}
    - {illegal: {by: A, cast: Rift Bolt, targets: [B]}}
    - {until: upkeep, active: A}
    - {expect: {stack: 0, Rift Bolt: {zone: exile, counters: {}}}}

- name: "Lotus Bloom: waits three upkeeps, and cannot be cast from the hand"
  players:
    A: {hand: [Lotus Bloom]}
  script:
    - {illegal: {by: A, cast: Lotus Bloom}}
    - {by: A, activate: Lotus Bloom, ability: suspend}
    - {until: main1, active: A}
    - {until: main1, active: A}
    - {expect: {Lotus Bloom: {zone: exile, counters: {time: 1}}}}
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {by: A, activate: Lotus Bloom, ability: mana, makes: G}
    - {expect: {A: {mana: 3, graveyard: [Lotus Bloom]}}}

- name: "Crashing Footfalls: makes two Rhinos off suspend"
  players:
    A: {exile: [{card: Crashing Footfalls, counters: {time: 1}}], hand: [{card: Crashing Footfalls, as: second}], battlefield: [Forest]}
  script:
    - {by: A, activate: second, ability: suspend}
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {count: {Rhino: 2}}, second: {counters: {time: 3}}}}

- name: "Profane Tutor: searches after two turns"
  players:
    A: {hand: [Profane Tutor], battlefield: [2 Swamp], library: [Wastes, Wastes, Shock]}
  script:
    - {by: A, activate: Profane Tutor, ability: suspend}
    - {until: main1, active: A}
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {by: A, choose: Shock}
    - {expect: {Shock: {zone: hand}}}

- name: "Inevitable Betrayal: takes a creature from a library"
  players:
    A: {hand: [Inevitable Betrayal], battlefield: [3 Island]}
    B: {library: [4 Wastes, Grizzly Bears]}
  script:
    - {by: A, activate: Inevitable Betrayal, ability: suspend}
    - {until: main1, active: A}
    - {until: main1, active: A}
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, cast: Inevitable Betrayal, targets: [B]}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {expect: {Grizzly Bears: {zone: battlefield, controller: A}}}

- name: "Keldon Halberdier: has haste off suspend, until another player controls it"
  players:
    A: {exile: [{card: Keldon Halberdier, counters: {time: 1}}]}
    B: {hand: [Mind Control], battlefield: [5 Island]}
  script:
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Keldon Halberdier: {zone: battlefield, has: [haste]}}}
    - {until: main1, active: B}
    - {by: B, cast: Mind Control, targets: [Keldon Halberdier]}
    - resolve_all
    - {expect: {Keldon Halberdier: {controller: B, lacks: [haste]}}}

- name: "Winternight Stories: a tapped creature's power pays for harmonize"
  players:
    A: {graveyard: [Winternight Stories], battlefield: [3 Island, Grizzly Bears], library: [Llanowar Elves]}
  script:
    - {by: A, cast: Winternight Stories, pay: [Grizzly Bears]}
    - resolve_all
    - {by: A, choose: Llanowar Elves}
    - {expect: {Winternight Stories: {zone: exile}, Grizzly Bears: {tapped: true}, A: {hand_size: 2}}}

- name: "Wild Ride: harmonizes with no creature tapped"
  players:
    A: {graveyard: [Wild Ride], battlefield: [5 Mountain, {card: Grizzly Bears, tapped: true}]}
  script:
    - {by: A, cast: Wild Ride, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Wild Ride: {zone: exile}, Grizzly Bears: {power: 5, has: [haste]}}}

- name: "Nature's Rhythm: a creature's power pays for X"
  players:
    A: {graveyard: [Nature's Rhythm], battlefield: [4 Forest, Hill Giant], library: [Grizzly Bears]}
  script:
    - {by: A, cast: Nature's Rhythm, x: 3, pay: [Hill Giant]}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {expect: {Grizzly Bears: {zone: battlefield}, Nature's Rhythm: {zone: exile}}}

- name: "Channeled Dragonfire: power pays for no coloured mana"
  players:
    A: {graveyard: [Channeled Dragonfire], battlefield: [Mountain, 5 Wastes, Craw Wurm], hand: [Mountain]}
  script:
    - {illegal: {by: A, cast: Channeled Dragonfire, targets: [B]}}
    - {by: A, play: Mountain}
    - {by: A, cast: Channeled Dragonfire, targets: [B], pay: [Craw Wurm]}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "Carnage, Crimson Chaos: has mayhem only in the turn that it is discarded"
  players:
    A: {hand: ["Carnage, Crimson Chaos", Faithless Looting], battlefield: [2 Mountain, 2 Swamp], graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: Faithless Looting}
    - resolve_all
    - {by: A, choose: ["Carnage, Crimson Chaos", Wastes]}
    - {by: A, cast: "Carnage, Crimson Chaos"}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}, "Carnage, Crimson Chaos": {zone: battlefield}}}

- name: "Carnage, Crimson Chaos: has no mayhem if it was not discarded"
  players:
    A: {graveyard: ["Carnage, Crimson Chaos"], battlefield: [2 Mountain, 2 Swamp]}
  script:
    - {illegal: {by: A, cast: "Carnage, Crimson Chaos"}}

- name: "Skewer the Critics: costs one once an opponent has lost life"
  players:
    A: {hand: [Skewer the Critics, Shock], battlefield: [2 Mountain]}
  script:
    - {illegal: {by: A, cast: Skewer the Critics, targets: [B], with: [spectacle]}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, cast: Skewer the Critics, targets: [B], with: [spectacle]}
    - resolve_all
    - {expect: {B: {life: 15}}}

- name: "Light Up the Stage: its cards last through the next turn"
  players:
    A: {hand: [Light Up the Stage, Shock], battlefield: [2 Mountain], library: [Lightning Bolt, Forest]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, cast: Light Up the Stage, with: [spectacle]}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, play: Forest}
    - {until: upkeep, active: B}
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}

- name: "Reckless Bushwhacker: surges after another spell"
  players:
    A: {hand: [Reckless Bushwhacker, Ornithopter], battlefield: [2 Mountain]}
  script:
    - {illegal: {by: A, cast: Reckless Bushwhacker, with: [surge]}}
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, cast: Reckless Bushwhacker, with: [surge]}
    - resolve_all
    - {expect: {Ornithopter: {power: 1, has: [haste]}}}

- name: "Morsel Theft: prowls after a Rogue has hit"
  players:
    A: {hand: [Morsel Theft], battlefield: [2 Swamp, Prickly Boggart]}
  script:
    - {illegal: {by: A, cast: Morsel Theft, targets: [B], with: [prowl]}}
    - {by: A, attack: [Prickly Boggart]}
    - {until: main2}
    - {by: A, cast: Morsel Theft, targets: [B], with: [prowl]}
    - resolve_all
    - {expect: {B: {life: 16}, A: {life: 23, hand_size: 1}}}

- name: "Terminus: is a miracle as the first card drawn"
  players:
    A: {library: [Terminus], battlefield: [Plains]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {until: upkeep, active: A}
    - {until: draw}
    - {by: A, choose: true}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {B: {library_bottom: [Grizzly Bears]}, Terminus: {zone: graveyard}}}

- name: "Terminus: is no miracle as the second card drawn, or from the hand"
  players:
    A: {library: [Wastes, Terminus], battlefield: [Plains, 3 Island], hand: [Divination]}
  script:
    - {by: A, cast: Divination, mana: [3 Island]}
    - resolve_all
    - {expect: {stack: 0}}
    - {illegal: {by: A, cast: Terminus, with: [miracle]}}

- name: "Mindbreak Trap: is free after three spells"
  players:
    A: {hand: [3 Shock], battlefield: [3 Mountain]}
    B: {hand: [Mindbreak Trap]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, cast: Shock, targets: [B]}
    - {illegal: {by: B, cast: Mindbreak Trap, targets: [Shock], with: [instead of its mana cost]}}
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Mindbreak Trap, targets: [3 Shock], with: [instead of its mana cost]}
    - resolve_all
    - {expect: {A: {exile: [3 Shock]}, B: {life: 20}}}

- name: "Archive Trap: is free after a search"
  players:
    A: {battlefield: [Evolving Wilds], library: [Forest]}
    B: {hand: [Archive Trap]}
  script:
    - {illegal: {by: B, cast: Archive Trap, targets: [A], with: [instead of its mana cost]}}
    - {by: A, activate: Evolving Wilds}
    - resolve_all
    - {by: A, choose: Forest}
    - {by: B, cast: Archive Trap, targets: [A], with: [instead of its mana cost]}
    - resolve_all
    - {expect: {A: {graveyard_size: 14}}}

- name: "Once Upon a Time: is free as the first spell of the game only"
  players:
    A: {hand: [2 Once Upon a Time], library: [Grizzly Bears, 4 Island, Shock]}
  script:
    - {by: A, cast: Once Upon a Time, with: [instead of its mana cost]}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {hand: [Once Upon a Time, Grizzly Bears], library_top: [Shock]}}}
    - {until: main1, active: A}
    - {illegal: {by: A, cast: Once Upon a Time, with: [instead of its mana cost]}}

- name: "Disrupting Shoal: X is the exiled card's mana value"
  players:
    A: {hand: [Grizzly Bears], battlefield: [2 Forest]}
    B: {hand: [Disrupting Shoal, Counterspell, Unsummon]}
  script:
    - {by: A, cast: Grizzly Bears}
    - {by: B, cast: Disrupting Shoal, targets: [Grizzly Bears], with: [instead of its mana cost], pay: [Counterspell]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, B: {hand: [Unsummon]}}}

- name: "Nourishing Shoal: gains the exiled card's mana value"
  players:
    A: {hand: [Nourishing Shoal, Craw Wurm, Shock]}
  script:
    - {illegal: {by: A, cast: Nourishing Shoal, with: [instead of its mana cost], pay: [Shock]}}
    - {by: A, cast: Nourishing Shoal, with: [instead of its mana cost], pay: [Craw Wurm]}
    - resolve_all
    - {expect: {A: {life: 26}}}

- name: "Harbinger of the Tides: has flash for two more"
  start: {active: B}
  players:
    A: {hand: [Harbinger of the Tides], battlefield: [4 Island]}
    B: {battlefield: [{card: Grizzly Bears, tapped: true}]}
  script:
    - {illegal: {by: A, cast: Harbinger of the Tides}}
    - {by: A, cast: Harbinger of the Tides, with: [as though it had flash]}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {Grizzly Bears: {zone: hand}}}

- name: "Ox of Agonas: escapes with a counter"
  players:
    A: {graveyard: [Ox of Agonas, 8 Wastes], battlefield: [2 Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Ox of Agonas}
    - resolve_all
    - {expect: {Ox of Agonas: {counters: {+1/+1: 1}}, A: {hand_size: 3, graveyard: [Shock]}}}

- name: "Woe Strider: escapes with two counters, and scries"
  players:
    A: {graveyard: [Woe Strider, 4 Wastes], battlefield: [5 Swamp], library: [Shock]}
  script:
    - {by: A, cast: Woe Strider}
    - resolve_all
    - {by: A, activate: Woe Strider, pay: [Goat]}
    - resolve_all
    - {by: A, choose: [Shock]}
    - {expect: {Woe Strider: {counters: {+1/+1: 2}}, A: {library_bottom: [Shock]}}}

- name: "Pawpatch Recruit: has an offspring, and answers targeting with counters"
  players:
    A: {hand: [{card: Pawpatch Recruit, as: parent}], battlefield: [3 Forest]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: Pawpatch Recruit, with: [offspring]}
    - resolve_all
    - {by: B, cast: Shock, targets: [parent]}
    - resolve_all
    - {expect: {Pawpatch Recruit: {zone: battlefield, power: 3, toughness: 3, has: [trample]}}}

- name: "Thundertrap Trainer: it and its offspring each look"
  players:
    A: {hand: [Thundertrap Trainer], battlefield: [6 Island], library: [Shock, 3 Island, Lightning Bolt, 3 Island, Forest]}
  script:
    - {by: A, cast: Thundertrap Trainer, with: [offspring]}
    - resolve_all
    - {by: A, choose: Shock}
    - resolve_all
    - {by: A, choose: Lightning Bolt}
    - {expect: {A: {hand: [Shock, Lightning Bolt], library_top: [Forest]}}}

- name: "Starscape Cleric: drains twice with its offspring"
  players:
    A: {hand: [Starscape Cleric, Healing Salve], battlefield: [5 Swamp, Plains]}
  script:
    - {by: A, cast: Starscape Cleric, with: [offspring]}
    - resolve_all
    - {by: A, cast: Healing Salve, targets: [A], modes: [1]}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "Agate Instigator: sees its offspring enter"
  players:
    A: {hand: [Agate Instigator], battlefield: [4 Mountain]}
  script:
    - {by: A, cast: Agate Instigator, with: [offspring]}
    - resolve_all
    - {expect: {B: {life: 19}}}

- name: "Iridescent Vinelasher: has two landfalls with its offspring"
  players:
    A: {hand: [Iridescent Vinelasher, Forest], battlefield: [3 Swamp]}
  script:
    - {by: A, cast: Iridescent Vinelasher, with: [offspring]}
    - resolve_all
    - {by: A, play: Forest}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "Scrapshooter: gives its gift as it enters"
  players:
    A: {hand: [Scrapshooter], battlefield: [3 Forest]}
    B: {battlefield: [Ornithopter]}
  script:
    - {by: A, cast: Scrapshooter, with: [gift]}
    - resolve_all
    - {expect: {B: {hand_size: 1, graveyard: [Ornithopter]}, A: {hand_size: 0}}}

- name: "Make Disappear: is copied for a casualty"
  players:
    A: {hand: [Shock], battlefield: [4 Mountain]}
    B: {hand: [Make Disappear], battlefield: [2 Island, Grizzly Bears, Ornithopter]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {illegal: {by: B, cast: Make Disappear, targets: [Shock], with: [casualty 1], pay: [Ornithopter]}}
    - {by: B, cast: Make Disappear, targets: [Shock], with: [casualty 1], pay: [Grizzly Bears]}
    - resolve_all
    - {by: B, choose: false}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {B: {life: 20}, Shock: {zone: graveyard}}}

- name: "Everflowing Chalice: counts its kicks"
  players:
    A: {hand: [Everflowing Chalice], battlefield: [4 Wastes]}
  script:
    - {by: A, cast: Everflowing Chalice, with: [kicker, kicker]}
    - resolve_all
    - {expect: {Everflowing Chalice: {counters: {charge: 2}}}}
    - {by: A, activate: Everflowing Chalice, ability: mana}
    - {expect: {A: {mana: 2}}}

- name: "Thunderscape Battlemage: tells its kickers apart"
  players:
    A: {hand: [Thunderscape Battlemage], battlefield: [3 Mountain, 2 Swamp, Forest]}
    B: {battlefield: [Glorious Anthem], hand: [2 Wastes]}
  script:
    - {by: A, cast: Thunderscape Battlemage, with: ["kicker {G}"]}
    - resolve_all
    - {expect: {B: {hand_size: 2, graveyard: [Glorious Anthem]}}}

- name: "Decorum Dissertation: comes back as a copy in each first main phase"
  players:
    A: {hand: [2 Decorum Dissertation], battlefield: [10 Swamp]}
  script:
    - {by: A, cast: Decorum Dissertation, targets: [B]}
    - resolve_all
    - {by: A, cast: Decorum Dissertation, targets: [B]}
    - resolve_all
    - {expect: {A: {exile: [2 Decorum Dissertation]}, B: {life: 16, hand_size: 4}}}
    - {until: main1, active: A}
    - {expect: {stack: 1}}
    - resolve_all
    - {by: A, cast: Decorum Dissertation, targets: [A]}
    - resolve_all
    - {expect: {A: {life: 18}}}
    - {until: main1, active: A}
    - {expect: {stack: 1}}

- name: "Germination Practicum: grows creatures each turn"
  players:
    A: {hand: [Germination Practicum], battlefield: [5 Forest, Grizzly Bears]}
  script:
    - {by: A, cast: Germination Practicum}
    - resolve_all
    - {until: main1, active: A}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 6}, A: {exile: [Germination Practicum]}}}

- name: "Improvisation Capstone: casts what it exiles"
  players:
    A: {hand: [Improvisation Capstone], battlefield: [7 Mountain], library: [Grizzly Bears, Wastes, Hill Giant, Shock]}
  script:
    - {by: A, cast: Improvisation Capstone}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {by: A, choose: Hill Giant}
    - resolve_all
    - {expect: {A: {exile: [Improvisation Capstone, Wastes], count: {Grizzly Bears: 1, Hill Giant: 1}}}}
    - {until: main1, active: A}
    - {expect: {stack: 1}}

- name: "Trumpeting Carnosaur: discovers, and takes into the hand what is not cast"
  players:
    A: {hand: [2 Trumpeting Carnosaur], battlefield: [9 Mountain], library: [Forest, Craw Wurm, Grizzly Bears]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Trumpeting Carnosaur}
    - resolve_all
    - {by: A, choose: false}
    - {expect: {Grizzly Bears: {zone: hand}, Craw Wurm: {zone: library}}}
    - {by: A, activate: Trumpeting Carnosaur, targets: [Hill Giant]}
    - resolve_all
    - {expect: {Hill Giant: {zone: graveyard}}}

- name: "Trumpeting Carnosaur: casts what it discovers"
  players:
    A: {hand: [Trumpeting Carnosaur], battlefield: [6 Mountain], library: [Grizzly Bears]}
  script:
    - {by: A, cast: Trumpeting Carnosaur}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}}}

- name: "Hands of Binding: is cast again when the encoded creature hits"
  players:
    A: {hand: [Hands of Binding], battlefield: [2 Island, Wind Drake]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Hands of Binding, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, choose: Wind Drake}
    - {expect: {Hands of Binding: {zone: exile}}}
    - {by: A, attack: [Wind Drake]}
    - {until: damage}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, cast: Hands of Binding, targets: [Hill Giant]}
    - resolve_all
    - {until: upkeep, active: B}
    - {expect: {Hill Giant: {tapped: true}, Grizzly Bears: {tapped: true}}}

- name: "Coastal Discovery: awakens a land"
  players:
    A: {hand: [Coastal Discovery], battlefield: [6 Island, Forest]}
  script:
    - {by: A, cast: Coastal Discovery, targets: [Forest], with: [awaken]}
    - resolve_all
    - {expect: {Forest: {types: [Land, Creature], subtypes: [Forest, Elemental], power: 4, has: [haste]}, A: {hand_size: 2}}}

- name: "Stormscale Scion: its storm copies become tokens"
  players:
    A: {hand: [{card: Stormscale Scion, as: scion}, Ornithopter], battlefield: [6 Mountain]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, cast: Stormscale Scion}
    - resolve_all
    - {expect: {scion: {power: 5}, A: {count: {Stormscale Scion: 2}}}}

- name: "Massacre: is free against a Plains"
  players:
    A: {hand: [Massacre], battlefield: [Swamp]}
    B: {battlefield: [Plains, Grizzly Bears]}
  script:
    - {by: A, cast: Massacre, with: [instead of its mana cost]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Submerge: is free against a Forest only"
  players:
    A: {hand: [Submerge], battlefield: [Island, Grizzly Bears]}
    B: {hand: [Forest]}
  script:
    - {illegal: {by: A, cast: Submerge, targets: [Grizzly Bears], with: [instead of its mana cost]}}
    - {until: main1, active: B}
    - {by: B, play: Forest}
    - {by: A, cast: Submerge, targets: [Grizzly Bears], with: [instead of its mana cost]}
    - resolve_all
    - {expect: {A: {library_top: [Grizzly Bears]}}}

- name: "Path of Peril: loses its bracketed words when cleaved"
  players:
    A: {hand: [2 Path of Peril], battlefield: [8 Swamp, Plains, Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Path of Peril, mana: [3 Swamp]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Hill Giant: {zone: battlefield}}}
    - {by: A, cast: Path of Peril, with: [cleave]}
    - resolve_all
    - {expect: {Hill Giant: {zone: graveyard}}}

- name: "Baleful Mastery: gives a card for its cheaper cost only"
  players:
    A: {hand: [2 Baleful Mastery], battlefield: [6 Swamp]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Baleful Mastery, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {B: {hand_size: 0}}}
    - {by: A, cast: Baleful Mastery, targets: [Hill Giant], with: [instead of its mana cost]}
    - resolve_all
    - {expect: {B: {hand_size: 1, exile: [Grizzly Bears, Hill Giant]}}}

- name: "Asmoranomardicadaistinaculdacar: can be cast only after a discard"
  players:
    A: {hand: [Asmoranomardicadaistinaculdacar, Faithless Looting], battlefield: [2 Mountain], library: [2 Wastes, The Underworld Cookbook]}
  script:
    - {illegal: {by: A, cast: Asmoranomardicadaistinaculdacar, with: [instead of its mana cost]}}
    - {by: A, cast: Faithless Looting}
    - resolve_all
    - {by: A, choose: [2 Wastes]}
    - {by: A, cast: Asmoranomardicadaistinaculdacar, with: [instead of its mana cost]}
    - resolve_all
    - {by: A, choose: The Underworld Cookbook}
    - {expect: {A: {hand_size: 1}}}

- name: "Sickening Shoal: shrinks by the exiled card's mana value"
  players:
    A: {hand: [Sickening Shoal, Scathe Zombies]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, cast: Sickening Shoal, targets: [Craw Wurm], with: [instead of its mana cost]}
    - resolve_all
    - {expect: {Craw Wurm: {power: 3, toughness: 1}}}

- name: "Reforge the Soul: is a miracle, and can be declined"
  players:
    A: {library: [Reforge the Soul], battlefield: [2 Mountain]}
    B: {hand: [Shock]}
  script:
    - {until: upkeep, active: A}
    - {until: draw}
    - {by: A, choose: true}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {hand_size: 7}, B: {hand_size: 7, graveyard: [Shock, Wastes]}}}

- name: "Entreat the Angels: has an X as a miracle, in another player's turn"
  start: {active: B}
  players:
    A: {library: [Entreat the Angels], battlefield: [4 Plains, Island], hand: [Reach Through Mists]}
  script:
    - {by: A, cast: Reach Through Mists}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {by: A, cast: Entreat the Angels, with: [miracle], x: 2}
    - resolve_all
    - {expect: {A: {count: {Angel: 2}}}}

- name: "Wheel of Fate: wheels off suspend"
  players:
    A: {exile: [{card: Wheel of Fate, counters: {time: 2}}], hand: [Shock]}
  script:
    - {until: main1, active: A}
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {hand_size: 7}, Shock: {zone: graveyard}}}

- name: "Riftmarked Knight: triggers as its last counter goes"
  players:
    A: {exile: [{card: Riftmarked Knight, counters: {time: 1}}]}
  script:
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {count: {Knight: 1}}, Riftmarked Knight: {has: [haste]}}}

- name: "Deep-Sea Kraken: loses a counter for each opposing spell"
  players:
    A: {hand: [Shock], battlefield: [Mountain]}
    B: {exile: [{card: Deep-Sea Kraken, counters: {time: 3}}]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {Deep-Sea Kraken: {counters: {time: 2}}}}

- name: "Epochrasite: is exiled with time counters, and gains suspend"
  players:
    A: {battlefield: [Epochrasite, Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Shock, targets: [Epochrasite]}
    - resolve_all
    - {until: main1, active: A}
    - {until: main1, active: A}
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Epochrasite: {zone: battlefield, power: 4, has: [haste]}}}

- name: "Overlord of the Boilerbilges: deals damage as it enters impending"
  players:
    A: {hand: [Overlord of the Boilerbilges], battlefield: [4 Mountain]}
  script:
    - {by: A, cast: Overlord of the Boilerbilges, with: [impending]}
    - resolve_all
    - {by: A, choose: B}
    - resolve_all
    - {until: upkeep, active: B}
    - {expect: {B: {life: 16}, Overlord of the Boilerbilges: {types: [Enchantment], counters: {time: 3}}}}

- name: "Starfield Vocalist: doubles a trigger while it is warped in"
  players:
    A: {hand: [Starfield Vocalist, Venerable Monk], battlefield: [4 Island, 3 Plains]}
  script:
    - {by: A, cast: Starfield Vocalist, with: [warp], mana: [2 Island]}
    - resolve_all
    - {by: A, cast: Venerable Monk}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, cast: Starfield Vocalist}
    - resolve_all
    - {expect: {A: {life: 24}, Starfield Vocalist: {zone: battlefield}}}

- name: "Weftstalker Ardent: pings while it is warped in"
  players:
    A: {hand: [Weftstalker Ardent, Ornithopter], battlefield: [3 Mountain]}
  script:
    - {by: A, cast: Weftstalker Ardent, with: [warp]}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, cast: Weftstalker Ardent}
    - resolve_all
    - {expect: {B: {life: 19}, Weftstalker Ardent: {zone: battlefield}}}

- name: "Flowerfoot Swordmaster: pumps its offspring too"
  players:
    A: {hand: [{card: Flowerfoot Swordmaster, as: parent}, Giant Growth], battlefield: [3 Plains, Forest]}
  script:
    - {by: A, cast: Flowerfoot Swordmaster, with: [offspring], mana: [3 Plains]}
    - resolve_all
    - {by: A, cast: Giant Growth, targets: [parent]}
    - resolve_all
    - {expect: {parent: {power: 5}, A: {count: {Flowerfoot Swordmaster: 2}}}}

- name: "Restoration Seminar: returns a card each turn"
  players:
    A: {hand: [Restoration Seminar], battlefield: [7 Plains], graveyard: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Restoration Seminar, targets: [Grizzly Bears]}
    - resolve_all
    - {until: main1, active: A}
    - resolve_all
    - {by: A, cast: Restoration Seminar, targets: [Hill Giant]}
    - resolve_all
    - {expect: {A: {count: {Grizzly Bears: 1, Hill Giant: 1}, exile: [Restoration Seminar]}}}

- name: "Ob Nixilis, the Adversary: its copy has the casualty's power as loyalty"
  players:
    A: {hand: [{card: "Ob Nixilis, the Adversary", as: first}], battlefield: [2 Swamp, Mountain, Craw Wurm, Hill Giant]}
  script:
    - {by: A, cast: "Ob Nixilis, the Adversary", with: [casualty], pay: [Craw Wurm]}
    - resolve_all
    - {expect: {A: {count: {"Ob Nixilis, the Adversary": 2}}, first: {counters: {loyalty: 3}}}}
    - {by: A, activate: first, ability: 2}
    - resolve_all
    - {by: A, activate: "Ob Nixilis, the Adversary", ability: 1}
    - resolve_all
    - {expect: {B: {life: 18}, A: {life: 22}}}
    - {until: main1, active: A}
    - {by: A, activate: "Ob Nixilis, the Adversary", ability: 3, targets: [A]}
    - resolve_all
    - {expect: {A: {life: 15, hand_size: 8}}}

- name: "Jace, the Perfected Mind: has less loyalty for life"
  players:
    A: {hand: ["Jace, the Perfected Mind"], battlefield: [3 Island]}
  script:
    - {by: A, cast: "Jace, the Perfected Mind", life: 2}
    - resolve_all
    - {expect: {"Jace, the Perfected Mind": {counters: {loyalty: 3}}, A: {life: 18}}}

- name: "Kavu Titan: has trample only when kicked"
  players:
    A: {hand: [{card: Kavu Titan, as: plain}, {card: Kavu Titan, as: big}], battlefield: [7 Forest]}
  script:
    - {by: A, cast: plain}
    - resolve_all
    - {by: A, cast: big, with: [kicker]}
    - resolve_all
    - {expect: {plain: {power: 2, lacks: [trample]}, big: {power: 5, has: [trample]}}}

- name: "Faerie Fencing: remembers a Faerie that has since left"
  players:
    A: {hand: [Faerie Fencing], battlefield: [2 Swamp, Faerie Miscreant]}
    B: {battlefield: [Craw Wurm, Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Faerie Fencing, targets: [Craw Wurm], x: 1}
    - {by: B, cast: Shock, targets: [Faerie Miscreant]}
    - resolve_all
    - {expect: {Craw Wurm: {zone: graveyard}}}

- name: "Herigast, Erupting Nullkite: emerges for a new hand, and gives emerge"
  players:
    A: {hand: ["Herigast, Erupting Nullkite", Shock], battlefield: [2 Mountain, 2 Forest, Craw Wurm, Hill Giant], library: [Colossal Dreadmaw]}
  script:
    - {by: A, cast: "Herigast, Erupting Nullkite", with: [emerge], pay: [Craw Wurm]}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {by: A, cast: Colossal Dreadmaw, with: [emerge], pay: [Hill Giant]}
    - resolve_all
    - {expect: {A: {hand_size: 2, exile: [Shock], count: {Colossal Dreadmaw: 1}}}}

- name: "Hatchery Sliver: each replicate counts its own payments"
  players:
    A: {hand: [Hatchery Sliver, Predatory Sliver], battlefield: [10 Forest]}
  script:
    - {by: A, cast: Hatchery Sliver, with: [replicate]}
    - resolve_all
    - {by: A, cast: Predatory Sliver, with: [replicate]}
    - resolve_all
    - {expect: {A: {count: {Hatchery Sliver: 2, Predatory Sliver: 2}}}}

- name: "Lorehold, the Historian: gives miracle to a sorcery drawn in another turn"
  players:
    A: {battlefield: ["Lorehold, the Historian", 2 Mountain], hand: [Forest], library: [Divination]}
  script:
    - {until: upkeep, active: B}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, choose: Divination}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {hand_size: 2, graveyard: [Forest, Divination]}}}

- name: "Aloe Alchemist: triggers as it is plotted, and is cast later"
  players:
    A: {hand: [Aloe Alchemist], battlefield: [2 Forest, Grizzly Bears]}
  script:
    - {by: A, activate: Aloe Alchemist, ability: plot}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 5, has: [trample]}}}
    - {illegal: {by: A, cast: Aloe Alchemist}}
    - {until: main1, active: A}
    - {by: A, cast: Aloe Alchemist}
    - resolve_all
    - {expect: {Aloe Alchemist: {zone: battlefield}}}

- name: "Aloe Alchemist: triggers when another card plots it"
  players:
    A: {hand: [Aloe Alchemist], battlefield: [2 Forest, Grizzly Bears]}
    B: {hand: [Aven Interrupter], battlefield: [3 Plains]}
  script:
    - {by: A, cast: Aloe Alchemist}
    - {by: B, cast: Aven Interrupter}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 5}}}

- name: "Dream Halls: any spell is cast for a card of its colour"
  players:
    A: {battlefield: [Dream Halls], hand: [Craw Wurm, Shock, Grizzly Bears]}
    B: {hand: [Unsummon, Counterspell]}
  script:
    - {illegal: {by: A, cast: Shock, targets: [B], with: [a given cost]}}
    - {by: A, cast: Craw Wurm, with: [a given cost]}
    - {by: B, cast: Counterspell, targets: [Craw Wurm], with: [a given cost]}
    - resolve_all
    - {expect: {A: {hand: [Shock]}, B: {hand: []}, Craw Wurm: {zone: graveyard}}}

- name: "Dream Halls: serves each colour"
  players:
    A: {battlefield: [Dream Halls], hand: [2 Shock, 2 Walking Corpse, 2 Savannah Lions]}
  script:
    - {by: A, cast: Shock, targets: [B], with: [a given cost]}
    - resolve_all
    - {by: A, cast: Walking Corpse, with: [a given cost]}
    - resolve_all
    - {by: A, cast: Savannah Lions, with: [a given cost]}
    - resolve_all
    - {expect: {A: {hand: []}}}

- name: "Bloodbraid Marauder: cascades with delirium only"
  players:
    A: {hand: [2 Bloodbraid Marauder, Shock], battlefield: [5 Mountain], graveyard: [Forest, Divination, Grizzly Bears], library: [Ornithopter]}
  script:
    - {by: A, cast: Bloodbraid Marauder}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, cast: Bloodbraid Marauder}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Ornithopter: {zone: battlefield}}}

- name: "Nissa, Ascended Animist: is compleated twice"
  players:
    A: {hand: ["Nissa, Ascended Animist"], battlefield: [5 Forest]}
    B: {battlefield: [Ornithopter]}
  script:
    - {by: A, cast: "Nissa, Ascended Animist", life: 4}
    - resolve_all
    - {by: A, activate: "Nissa, Ascended Animist", ability: 1}
    - resolve_all
    - {expect: {Horror: {power: 4}}}
    - {until: main1, active: A}
    - {by: A, activate: "Nissa, Ascended Animist", ability: 2, targets: [Ornithopter]}
    - resolve_all
    - {expect: {Ornithopter: {zone: graveyard}}}

- name: "Nissa, Ascended Animist: overruns by Forests"
  players:
    A: {battlefield: ["Nissa, Ascended Animist", 2 Forest, Grizzly Bears]}
  script:
    - {by: A, activate: "Nissa, Ascended Animist", ability: 3}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 4, has: [trample]}}}

- name: "Jace, the Perfected Mind: shrinks and mills"
  players:
    A: {battlefield: ["Jace, the Perfected Mind"]}
    B: {battlefield: [Grizzly Bears], graveyard: [14 Island]}
  script:
    - {by: A, activate: "Jace, the Perfected Mind", ability: 1, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: -1}}}
    - {until: main1, active: A}
    - {by: A, activate: "Jace, the Perfected Mind", ability: 2, targets: [B]}
    - resolve_all
    - {expect: {A: {hand_size: 2}, B: {graveyard_size: 17}}}
    - {until: main1, active: A}
    - {by: A, activate: "Jace, the Perfected Mind", ability: 2, targets: [B]}
    - resolve_all
    - {expect: {A: {hand_size: 6}}}
    - {until: main1, active: A}
    - {by: A, activate: "Jace, the Perfected Mind", ability: 3, targets: [B], x: 1}
    - resolve_all
    - {expect: {B: {graveyard_size: 23}}}

- name: "Winternight Stories: discards two cards with no creature card"
  players:
    A: {hand: [Winternight Stories], battlefield: [3 Island]}
  script:
    - {by: A, cast: Winternight Stories}
    - resolve_all
    - {by: A, choose: [2 Wastes]}
    - {expect: {A: {hand_size: 1}}}

- name: "Carnage, Crimson Chaos: what it returns must attack, and is sacrificed"
  players:
    A: {hand: ["Carnage, Crimson Chaos"], battlefield: [2 Mountain, 2 Swamp], graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: "Carnage, Crimson Chaos"}
    - resolve_all
    - {until: main1, active: A}
    - {illegal: {by: A, attack: []}}
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Starscape Cleric: cannot block"
  players:
    A: {battlefield: [Wind Drake]}
    B: {battlefield: [Starscape Cleric]}
  script:
    - {by: A, attack: [Wind Drake]}
    - {illegal: {by: B, block: {Starscape Cleric: Wind Drake}}}

- name: "Pinnacle Emissary: its Drone blocks only fliers"
  players:
    A: {battlefield: [Pinnacle Emissary, Grizzly Bears], hand: [Ornithopter]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {until: main1, active: B}
    - {by: B, attack: [Hill Giant]}
    - {illegal: {by: A, block: {Drone: Hill Giant}}}

- name: "Thunderscape Battlemage: has both kickers"
  players:
    A: {hand: [Thunderscape Battlemage], battlefield: [3 Mountain, 2 Swamp, Forest]}
    B: {battlefield: [Glorious Anthem], hand: [2 Wastes]}
  script:
    - {by: A, cast: Thunderscape Battlemage, with: [kicker, kicker]}
    - resolve_all
    - {by: A, choose: B}
    - resolve_all
    - {expect: {B: {hand_size: 0, graveyard_size: 3}}}

- name: "Asmoranomardicadaistinaculdacar: turns Food into damage"
  players:
    A: {battlefield: [Asmoranomardicadaistinaculdacar, 2 Gingerbrute]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, activate: Asmoranomardicadaistinaculdacar, targets: [Craw Wurm]}
    - resolve_all
    - {expect: {Craw Wurm: {zone: graveyard}}}

- name: "Ob Nixilis, the Adversary: an opponent may discard instead"
  players:
    A: {battlefield: ["Ob Nixilis, the Adversary"]}
    B: {hand: [Shock]}
  script:
    - {by: A, activate: "Ob Nixilis, the Adversary", ability: 1}
    - resolve_all
    - {by: B, choose: Shock}
    - {expect: {B: {life: 20, graveyard: [Shock]}}}

- name: "Ob Nixilis, the Adversary: its Devil deals damage as it dies"
  players:
    A: {battlefield: ["Ob Nixilis, the Adversary", Mountain], hand: [Shock]}
  script:
    - {by: A, activate: "Ob Nixilis, the Adversary", ability: 2}
    - resolve_all
    - {by: A, cast: Shock, targets: [Devil]}
    - resolve_all
    - {by: A, choose: B}
    - resolve_all
    - {expect: {B: {life: 19}}}

- name: "Overlord of the Mistmoors: does not enter as a creature when impending"
  players:
    A: {hand: [Overlord of the Mistmoors], battlefield: [4 Plains, Soul Warden]}
  script:
    - {by: A, cast: Overlord of the Mistmoors, with: [impending]}
    - resolve
    - {expect: {stack: 1}}

- name: "Armor of Thorns: is sacrificed at cleanup only if it was cast with its flash"
  players:
    A: {hand: [{card: Armor of Thorns, as: slow}, {card: Armor of Thorns, as: quick}], battlefield: [4 Forest, Grizzly Bears]}
  script:
    - {by: A, cast: slow, targets: [Grizzly Bears]}
    - resolve_all
    - {until: end}
    - {by: A, cast: quick, targets: [Grizzly Bears], with: [as though it had flash]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 6}}}
    - {until: upkeep, active: B}
    - {expect: {quick: {zone: graveyard}, slow: {zone: battlefield}}}

- name: "Ultramarines Honour Guard: makes a copy for each squad payment"
  players:
    A: {hand: [Ultramarines Honour Guard], battlefield: [8 Plains]}
  script:
    - {by: A, cast: Ultramarines Honour Guard, with: [squad, squad]}
    - resolve_all
    - {expect: {A: {count: {Ultramarines Honour Guard: 3}}, Ultramarines Honour Guard: {power: 4}}}

- name: "Excavation Technique: demonstrates, and an opponent copies it"
  players:
    A: {hand: [Excavation Technique], battlefield: [4 Plains, Ornithopter]}
    B: {battlefield: [Sol Ring, Grizzly Bears]}
  script:
    - {by: A, cast: Excavation Technique, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, choose: [Sol Ring]}
    - {by: B, choose: [Ornithopter]}
    - resolve_all
    - {expect: {B: {count: {Treasure: 4}}, Ornithopter: {zone: graveyard}}}

- name: "Sun's Bounty: is recovered for its cost, or exiled"
  players:
    A: {graveyard: [Sun's Bounty], battlefield: [2 Mountain, 4 Plains, 2 Ornithopter], hand: [2 Shock]}
  script:
    - {by: A, cast: Shock, targets: [Ornithopter]}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, cast: Sun's Bounty}
    - resolve_all
    - {by: A, cast: Shock, targets: [Ornithopter]}
    - resolve_all
    - {expect: {A: {life: 24}, Sun's Bounty: {zone: exile}}}

- name: "Surging Dementia: ripples into its namesakes"
  players:
    A: {hand: [Surging Dementia], battlefield: [2 Swamp], library: [Forest, Surging Dementia, Grizzly Bears, Island, Shock]}
    B: {hand: [3 Wastes]}
  script:
    - {by: A, cast: Surging Dementia, targets: [B]}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, cast: Surging Dementia, targets: [B]}
    - resolve_all
    - {by: A, choose: false}
    - resolve_all
    - {expect: {B: {hand_size: 1}}}

- name: "Eagle Vision: has freerunning after an Assassin has hit"
  players:
    A: {hand: [Eagle Vision], battlefield: [2 Island, Royal Assassin]}
  script:
    - {illegal: {by: A, cast: Eagle Vision, with: [freerunning]}}
    - {by: A, attack: [Royal Assassin]}
    - {until: main2}
    - {by: A, cast: Eagle Vision, with: [freerunning]}
    - resolve_all
    - {expect: {A: {hand_size: 3}}}

- name: "Bloodbraid Marauder: cannot block"
  players:
    A: {battlefield: [Grizzly Bears]}
    B: {battlefield: [Bloodbraid Marauder]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, block: {Bloodbraid Marauder: Grizzly Bears}}}
