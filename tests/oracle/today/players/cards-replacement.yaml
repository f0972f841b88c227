- name: "Quantum Riddler: one more card with an empty hand, and none more with two"
  players:
    A: {hand: [Quantum Riddler, Divination], battlefield: [8 Island]}
  script:
    - {by: A, cast: Quantum Riddler}
    - resolve_all
    - {expect: {A: {hand_size: 3}, Quantum Riddler: {has: [flying]}}}
    - {by: A, cast: Divination}
    - resolve_all
    - {expect: {A: {hand_size: 4}}}

- name: "Quantum Riddler: adds one to the whole draw, and warps"
  players:
    A: {hand: [Quantum Riddler, Divination, Wastes], battlefield: [5 Island]}
  script:
    - {by: A, cast: Quantum Riddler, with: [warp]}
    - resolve_all
    - {by: A, play: Wastes}
    - {by: A, cast: Divination}
    - resolve_all
    - {expect: {A: {hand_size: 4}}}
    - {until: end}
    - resolve_all
    - {expect: {Quantum Riddler: {zone: exile}}}

- name: "Containment Priest: exiles what is put in, but not what is cast or a token"
  players:
    A: {hand: [Zombify, Grizzly Bears, Raise the Alarm], graveyard: [Hill Giant], battlefield: [4 Swamp, 2 Forest, 2 Plains]}
    B: {hand: [Containment Priest], battlefield: [2 Plains]}
  script:
    - {by: A, cast: Zombify, targets: [Hill Giant]}
    - {by: B, cast: Containment Priest}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {by: A, cast: Raise the Alarm}
    - resolve_all
    - {expect: {Hill Giant: {zone: exile}, Grizzly Bears: {zone: battlefield}, A: {count: {Soldier: 2}}}}

- name: "Hallowed Moonlight: stops tokens for a turn"
  players:
    A: {hand: [Hallowed Moonlight]  , battlefield: [2 Plains]}
    B: {hand: [2 Raise the Alarm], battlefield: [4 Plains]}
  script:
    - {by: A, cast: Hallowed Moonlight}
    - resolve_all
    - {by: B, cast: Raise the Alarm}
    - resolve_all
    - {expect: {A: {hand_size: 1}, B: {count: {Soldier: 0}}}}
    - {until: main1, active: B}
    - {by: B, cast: Raise the Alarm}
    - resolve_all
    - {expect: {B: {count: {Soldier: 2}}}}

- name: "Mistcaller: exiles what is reanimated"
  players:
    A: {hand: [Zombify], graveyard: [Hill Giant], battlefield: [4 Swamp, Mistcaller]}
  script:
    - {by: A, activate: Mistcaller}
    - resolve_all
    - {by: A, cast: Zombify, targets: [Hill Giant]}
    - resolve_all
    - {expect: {Hill Giant: {zone: exile}, Mistcaller: {zone: graveyard}}}

- name: "Dauthi Voidwalker: casts what it exiled for nothing"
  players:
    A: {hand: [Shock], battlefield: [Dauthi Voidwalker, Mountain]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {expect: {Dauthi Voidwalker: {has: [shadow]}}}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile, counters: {void: 1}}, Shock: {zone: graveyard}}}
    - {by: A, activate: Dauthi Voidwalker}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield, controller: A}}}

- name: "Narset, Parter of Veils: one card a turn"
  players:
    A: {battlefield: ["Narset, Parter of Veils"], library: [Grizzly Bears, Shock, Forest, Hill Giant]}
    B: {hand: [Divination, Quick Study], battlefield: [6 Island]}
  script:
    - {by: A, activate: "Narset, Parter of Veils"}
    - resolve_all
    - {by: A, choose: Shock}
    - {expect: {A: {hand: [Shock], library_top: [Wastes]}}}
    - {by: B, cast: Quick Study}
    - resolve_all
    - {expect: {B: {hand_size: 2}}}
    - {until: main1, active: B}
    - {by: B, cast: Divination}
    - resolve_all
    - {expect: {B: {hand_size: 2}}}

- name: "Leovold, Emissary of Trest: one card a turn, and a card for being targeted"
  players:
    A: {battlefield: ["Leovold, Emissary of Trest"]}
    B: {hand: [Shock, Quick Study], battlefield: [3 Island, Mountain]}
  script:
    - {by: B, cast: Quick Study}
    - resolve_all
    - {by: B, cast: Shock, targets: [A]}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {hand_size: 1}, B: {hand_size: 1}}}

- name: "Mox Diamond: enters for a land, and otherwise never does"
  players:
    A: {hand: [{card: Mox Diamond, as: one}, {card: Mox Diamond, as: two}, Forest, Llanowar Elves]}
  script:
    - {by: A, cast: one}
    - resolve_all
    - {by: A, choose: Forest}
    - {by: A, cast: two}
    - resolve_all
    - {expect: {one: {zone: battlefield}, two: {zone: graveyard}, Forest: {zone: graveyard}}}
    - {by: A, cast: Llanowar Elves}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: battlefield}}}

- name: "Kalitas, Traitor of Ghet: a Zombie for each, to feed on"
  players:
    A: {hand: [Pyroclasm], battlefield: ["Kalitas, Traitor of Ghet", Llanowar Elves, 2 Mountain, 3 Swamp]}
    B: {battlefield: [2 Grizzly Bears]}
  script:
    - {by: A, cast: Pyroclasm, mana: [2 Mountain]}
    - resolve_all
    - {expect: {B: {exile: [2 Grizzly Bears]}, Llanowar Elves: {zone: graveyard}, A: {count: {Zombie: 2}}}}
    - {by: A, activate: "Kalitas, Traitor of Ghet", pay: [Zombie]}
    - resolve_all
    - {expect: {"Kalitas, Traitor of Ghet": {power: 5, has: [lifelink]}}}

- name: "Kalitas, Traitor of Ghet: applies as it dies too"
  players:
    A: {hand: [Wrath of God], battlefield: ["Kalitas, Traitor of Ghet", 4 Plains]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Wrath of God}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}, A: {count: {Zombie: 1}}}}

- name: "Kalitas, Traitor of Ghet: the creature's controller picks between two effects"
  players:
    A: {hand: [Shock], battlefield: ["Kalitas, Traitor of Ghet", Mountain, Rest in Peace]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {by: B, choose: Rest in Peace}
    - {expect: {Grizzly Bears: {zone: exile}, A: {count: {Zombie: 0}}}}

- name: "Gaea's Will: plays from the graveyard, and exiles"
  players:
    A: {hand: [Gaea's Will], graveyard: [Shock, Mountain], battlefield: [Forest]}
  script:
    - {by: A, activate: Gaea's Will, ability: suspend}
    - {until: upkeep, active: A}
    - resolve_all
    - {until: upkeep, active: A}
    - resolve_all
    - {until: upkeep, active: A}
    - resolve_all
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {until: main1}
    - {by: A, play: Mountain}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {Shock: {zone: exile}, Gaea's Will: {zone: exile}, B: {life: 18}}}

- name: "Necrodominance: pays life for cards, keeps five and skips the draw"
  players:
    A: {battlefield: [Necrodominance]}
  script:
    - {until: end}
    - resolve_all
    - {by: A, choose: 7}
    - {expect: {A: {life: 13, hand_size: 7}}}
    - {until: main1, active: A}
    - {expect: {A: {hand_size: 5, exile: [2 Wastes], graveyard: []}}}

- name: "Sanctifier en-Vec: exiles only black and red cards"
  players:
    A: {hand: [Sanctifier en-Vec, Shock], graveyard: [Lightning Bolt, Giant Growth], battlefield: [2 Plains, Mountain]}
    B: {graveyard: [Murder], battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Sanctifier en-Vec}
    - resolve_all
    - {illegal: {by: A, cast: Shock, targets: [Sanctifier en-Vec]}}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {exile: [Lightning Bolt, Shock], graveyard: [Giant Growth]}, B: {exile: [Murder], graveyard: [Grizzly Bears]}}}

- name: "Jace, Wielder of Mysteries: wins by drawing from nothing"
  players:
    A: {battlefield: ["Jace, Wielder of Mysteries"], library: [2 Forest], library_filler: 0}
  script:
    - {by: A, activate: "Jace, Wielder of Mysteries", ability: 1, targets: [A]}
    - resolve_all
    - {expect: {A: {won: true, graveyard_size: 2}}}

- name: "Jace, Wielder of Mysteries: wins after seven cards, though he is gone"
  players:
    A: {battlefield: [{card: "Jace, Wielder of Mysteries", counters: {loyalty: 8}}], library_filler: 3}
  script:
    - {by: A, activate: "Jace, Wielder of Mysteries", ability: 2}
    - resolve_all
    - {expect: {A: {won: true, hand_size: 3}}}

- name: "Vizier of Remedies: one counter fewer"
  players:
    A: {battlefield: [Vizier of Remedies, Hill Giant]}
    B: {battlefield: [Soul-Scar Mage, Mountain], hand: [Shock]}
  script:
    - {by: B, cast: Shock, targets: [Hill Giant]}
    - resolve_all
    - {expect: {Hill Giant: {counters: {-1/-1: 1}, damage: 0}}}

- name: "Progenitus: is shuffled away when discarded"
  players:
    A: {hand: [Mind Rot], battlefield: [3 Swamp]}
    B: {hand: [Progenitus, Forest]}
  script:
    - {by: A, cast: Mind Rot, targets: [B]}
    - resolve_all
    - {expect: {B: {graveyard: [Forest], library_size: 21}}}

- name: "Progenitus: cannot be targeted, and is shuffled away when destroyed"
  players:
    A: {hand: [Shock, Wrath of God], battlefield: [Mountain, 4 Plains, Progenitus]}
  script:
    - {illegal: {by: A, cast: Shock, targets: [Progenitus]}}
    - {by: A, cast: Wrath of God}
    - resolve_all
    - {expect: {A: {graveyard: [Wrath of God], library_size: 21}}}

- name: "Hullbreacher: Treasures for all but the turn's own draw"
  players:
    A: {battlefield: [Hullbreacher]}
    B: {hand: [Divination], battlefield: [3 Island]}
  script:
    - {until: main1, active: B}
    - {by: B, cast: Divination}
    - resolve_all
    - {expect: {B: {hand_size: 1}, A: {count: {Treasure: 2}}, Hullbreacher: {has: [flash]}}}

- name: "Dryad Militant: exiles spells but not creatures"
  players:
    A: {hand: [Shock], battlefield: [Dryad Militant, Mountain]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Shock: {zone: exile}, Grizzly Bears: {zone: graveyard}}}

- name: "Leyline of Hope: one more life, and a bonus at 27"
  players:
    A: {life: 19, hand: [Angel's Mercy], battlefield: [Leyline of Hope, Grizzly Bears, 4 Plains]}
  script:
    - {expect: {Grizzly Bears: {power: 2}}}
    - {by: A, cast: Angel's Mercy}
    - resolve_all
    - {expect: {A: {life: 27}, Grizzly Bears: {power: 4}}}

- name: "Leyline of Hope: begins on the battlefield"
  start: {step: opening}
  players:
    A: {hand: [Leyline of Hope]}
  script:
    - {by: A, choose: true}
    - {expect: {Leyline of Hope: {zone: battlefield}}}

- name: "Leyline of Hope: the player orders it with a doubler"
  players:
    A: {hand: [Angel's Mercy], battlefield: [Leyline of Hope, Boon Reflection, 4 Plains]}
  script:
    - {by: A, cast: Angel's Mercy}
    - resolve_all
    - {by: A, order: [Leyline of Hope, Boon Reflection]}
    - {expect: {A: {life: 36}}}

- name: "Chains of Mephistopheles: discards and draws, or mills"
  players:
    A: {hand: [Divination, Forest], library: [Grizzly Bears, Hill Giant], battlefield: [Chains of Mephistopheles, 3 Island]}
    B: {hand: [Quick Study], battlefield: [3 Island]}
  script:
    - {by: A, cast: Divination}
    - resolve_all
    - {expect: {A: {hand: [Hill Giant], graveyard: [Forest, Grizzly Bears, Divination]}}}
    - {by: B, cast: Quick Study}
    - resolve_all
    - {expect: {B: {hand_size: 0, graveyard: [2 Wastes, Quick Study]}}}

- name: "Bloodletter of Aclazotz: doubles loss on its controller's turn only"
  players:
    A: {hand: [2 Shock], battlefield: [Bloodletter of Aclazotz, 2 Mountain]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 16}, Bloodletter of Aclazotz: {has: [flying]}}}
    - {until: main1, active: B}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 14}}}

- name: "Head of the Hunt: a Wolf by a trigger"
  players:
    A: {hand: [Shock], battlefield: [Head of the Hunt, Mountain]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {expect: {stack: 1, Grizzly Bears: {zone: exile}}}
    - resolve_all
    - {expect: {A: {count: {Wolf: 1}}, Head of the Hunt: {has: [flash]}}}

- name: "Malicious Eclipse: exiles only opposing creatures"
  players:
    A: {hand: [Malicious Eclipse], battlefield: [3 Swamp, Llanowar Elves]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Malicious Eclipse}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}, Llanowar Elves: {zone: graveyard}}}

- name: "Solemnity: no counters on creatures or players"
  players:
    A: {hand: [Burst of Strength], battlefield: [Solemnity, Forest, Glistener Elf]}
  script:
    - {by: A, cast: Burst of Strength, targets: [Glistener Elf]}
    - resolve_all
    - {by: A, attack: [Glistener Elf]}
    - {until: main2}
    - {expect: {Glistener Elf: {counters: {}}, B: {counters: {}, life: 20}}}

- name: "Wheel of Sun and Moon: cards go to the bottom"
  players:
    A: {hand: [Wheel of Sun and Moon, Shock], battlefield: [2 Forest, Mountain]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Wheel of Sun and Moon, targets: [B]}
    - resolve_all
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {B: {library_bottom: [Grizzly Bears]}, Shock: {zone: graveyard}}}

- name: "Gruesome Encore: exiled rather than bounced"
  players:
    A: {hand: [Gruesome Encore, Unsummon], battlefield: [3 Swamp, Island]}
    B: {graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: Gruesome Encore, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {controller: A, has: [haste]}}}
    - {by: A, cast: Unsummon, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}}}

- name: "Gruesome Encore: exiled at the end step"
  players:
    A: {hand: [Gruesome Encore], battlefield: [3 Swamp]}
    B: {graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: Gruesome Encore, targets: [Grizzly Bears]}
    - resolve_all
    - {until: end}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}}}

- name: "From the Catacombs: exiled rather than dying"
  players:
    A: {hand: [From the Catacombs, Shock], battlefield: [5 Swamp, Mountain]}
    B: {graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: From the Catacombs, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, choose: []}
    - {expect: {Grizzly Bears: {controller: A, counters: {corpse: 1}}, A: {designations: [the initiative]}}}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}}}

- name: "From the Catacombs: escapes"
  players:
    A: {graveyard: [From the Catacombs, 5 Forest], battlefield: [5 Swamp]}
    B: {graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: From the Catacombs, targets: [Grizzly Bears], pay: [5 Forest]}
    - resolve
    - {expect: {Grizzly Bears: {controller: A, zone: battlefield}}}

- name: "Nexus of Fate: another turn, and back into the library"
  players:
    A: {hand: [Nexus of Fate], battlefield: [7 Island]}
  script:
    - {by: A, cast: Nexus of Fate}
    - resolve_all
    - {expect: {A: {graveyard: [], library_size: 21}}}
    - {until: upkeep}
    - {expect: {active: A}}

- name: "Sulfuric Vortex: no life is gained"
  players:
    A: {hand: [Angel's Mercy], battlefield: [Sulfuric Vortex, 4 Plains]}
  script:
    - {by: A, cast: Angel's Mercy}
    - resolve_all
    - {until: main1, active: B}
    - {expect: {A: {life: 20}, B: {life: 18}}}

- name: "Halo Forager: casts from a graveyard and exiles"
  players:
    A: {hand: [Halo Forager], battlefield: [2 Island, 2 Swamp]}
    B: {graveyard: [Shock]}
  script:
    - {by: A, cast: Halo Forager}
    - resolve_all
    - {by: A, choose: 1}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {Shock: {zone: exile}, B: {life: 18}, Halo Forager: {has: [flying]}}}

- name: "The Dawning Archaic: cheaper for spells in the graveyard"
  players:
    A: {hand: [The Dawning Archaic], graveyard: [2 Shock], battlefield: [8 Island]}
  script:
    - {by: A, cast: The Dawning Archaic}
    - resolve_all
    - {expect: {The Dawning Archaic: {zone: battlefield, has: [reach]}}}

- name: "The Dawning Archaic: casts as it attacks, and exiles"
  players:
    A: {battlefield: [The Dawning Archaic], graveyard: [Shock]}
  script:
    - {by: A, attack: [The Dawning Archaic]}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {Shock: {zone: exile}, B: {life: 18}}}

- name: "Thought Reflection: two of them draw four"
  players:
    A: {hand: [Reach Through Mists], battlefield: [2 Thought Reflection, Island]}
  script:
    - {by: A, cast: Reach Through Mists}
    - resolve_all
    - {expect: {A: {hand_size: 4}}}

- name: "Tainted Remedy: gain becomes loss"
  players:
    A: {battlefield: [Tainted Remedy]}
    B: {hand: [Angel's Mercy], battlefield: [4 Plains]}
  script:
    - {by: B, cast: Angel's Mercy}
    - resolve_all
    - {expect: {B: {life: 13}}}

- name: "Branching Evolution: doubles counters"
  players:
    A: {hand: [Burst of Strength], battlefield: [Branching Evolution, Grizzly Bears, Forest]}
  script:
    - {by: A, cast: Burst of Strength, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 4}}}

- name: "Chatterfang, Squirrel General: as many Squirrels, and then feeds on them"
  players:
    A: {hand: [Raise the Alarm], battlefield: ["Chatterfang, Squirrel General", 2 Plains, Swamp]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Raise the Alarm}
    - resolve_all
    - {expect: {A: {count: {Soldier: 2, Squirrel: 2}}, "Chatterfang, Squirrel General": {has: [forestwalk]}}}
    - {by: A, activate: "Chatterfang, Squirrel General", x: 2, targets: [Grizzly Bears], pay: [2 Squirrel]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Academy Manufactor: two of them make three of each"
  players:
    A: {hand: [Thraben Inspector], battlefield: [2 Academy Manufactor, Plains]}
  script:
    - {by: A, cast: Thraben Inspector}
    - resolve_all
    - {expect: {A: {count: {Clue: 3, Food: 3, Treasure: 3}}}}

- name: "Xorn: applies once there is a Treasure"
  players:
    A: {hand: [Thraben Inspector], battlefield: [Xorn, Academy Manufactor, Plains]}
  script:
    - {by: A, cast: Thraben Inspector}
    - resolve_all
    - {expect: {A: {count: {Clue: 1, Food: 1, Treasure: 2}}}}

- name: "Quina, Qu Gourmet: the order with a doubler matters"
  players:
    A: {hand: [Raise the Alarm], battlefield: ["Quina, Qu Gourmet", Anointed Procession, 2 Plains]}
  script:
    - {by: A, cast: Raise the Alarm}
    - resolve_all
    - {by: A, order: ["Quina, Qu Gourmet", Anointed Procession]}
    - {expect: {A: {count: {Soldier: 4, Frog: 2}}}}

- name: "Divine Visitation: Angels for creatures only"
  players:
    A: {hand: [Raise the Alarm, Thraben Inspector], battlefield: [Divine Visitation, 3 Plains]}
  script:
    - {by: A, cast: Raise the Alarm}
    - resolve_all
    - {by: A, cast: Thraben Inspector}
    - resolve_all
    - {expect: {A: {count: {Angel: 2, Soldier: 0, Clue: 1}}}}

- name: "Vorinclex, Monstrous Raider: by who puts them on"
  players:
    A: {hand: [Burst of Strength], battlefield: ["Vorinclex, Monstrous Raider", Forest]}
    B: {hand: [Burst of Strength], battlefield: [Grizzly Bears, Forest]}
  script:
    - {by: A, cast: Burst of Strength, targets: [Grizzly Bears]}
    - resolve_all
    - {by: B, cast: Burst of Strength, targets: ["Vorinclex, Monstrous Raider"]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 4}, "Vorinclex, Monstrous Raider": {power: 6}}}
