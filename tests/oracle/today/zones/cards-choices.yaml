- name: "Murktide Regent: it counts the instants that it delved, and grows as another leaves"
  players:
    A: {battlefield: [3 Island, 2 Forest], hand: [Murktide Regent, Regrowth], graveyard: [2 Shock, Divination, Grizzly Bears, Lightning Bolt]}
  script:
    - {by: A, cast: Murktide Regent, pay: [2 Shock, Divination, Grizzly Bears], mana: [3 Island]}
    - resolve_all
    - {expect: {Murktide Regent: {counters: {+1/+1: 3}}}}
    - {by: A, cast: Regrowth, targets: [Lightning Bolt]}
    - resolve_all
    - {expect: {Murktide Regent: {counters: {+1/+1: 4}}}}
- name: "Endurance: a graveyard goes under its library"
  players:
    A: {battlefield: [3 Forest], hand: [Endurance]}
    B: {graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: Endurance}
    - resolve
    - {by: A, choose: B}
    - resolve_all
    - {expect: {B: {library_bottom: [Grizzly Bears], graveyard_size: 0}}}
- name: "Karn, the Great Creator: an artifact comes from outside the game or from exile"
  players:
    A: {battlefield: ["Karn, the Great Creator"], outside: [Ornithopter, Grizzly Bears], exile: [Mind Stone]}
  script:
    - {by: A, activate: "Karn, the Great Creator", ability: 2}
    - resolve
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Ornithopter}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: "Karn, the Great Creator", ability: 2}
    - resolve
    - {by: A, choose: Mind Stone}
    - {expect: {A: {hand: [Ornithopter, Wastes, Mind Stone]}}}
- name: "Karn, the Great Creator: their artifacts are silenced, and one becomes a creature"
  players:
    A: {battlefield: ["Karn, the Great Creator"]}
    B: {battlefield: [Mind Stone]}
  script:
    - {illegal: {by: B, activate: Mind Stone, ability: mana, makes: C}}
    - {by: A, activate: "Karn, the Great Creator", ability: 1, targets: [Mind Stone]}
    - resolve_all
    - {expect: {Mind Stone: {power: 2, toughness: 2}}}
- name: "Accumulate Wisdom: one card, or all with three Lessons"
  players:
    A: {battlefield: [4 Island], hand: [2 Accumulate Wisdom], graveyard: [2 Accumulate Wisdom], library: [Grizzly Bears, Hill Giant, Craw Wurm, Shock, Wind Drake, Ornithopter]}
  script:
    - {by: A, cast: Accumulate Wisdom}
    - resolve
    - {by: A, choose: Hill Giant}
    - {expect: {A: {hand: [Accumulate Wisdom, Hill Giant], library_top: [Shock]}}}
    - {by: A, cast: Accumulate Wisdom}
    - resolve_all
    - {expect: {A: {hand: [Hill Giant, Shock, Wind Drake, Ornithopter]}}}
- name: "Animate Dead: the creature is yours, smaller, and goes with the Aura"
  players:
    A: {battlefield: [2 Swamp, 2 Forest], hand: [Animate Dead, Naturalize]}
    B: {graveyard: [Craw Wurm]}
  script:
    - {by: A, cast: Animate Dead, targets: [Craw Wurm], mana: [2 Swamp]}
    - resolve_all
    - {expect: {Craw Wurm: {controller: A, power: 5, toughness: 4}, Animate Dead: {attached_to: Craw Wurm}}}
    - {by: A, cast: Naturalize, targets: [Animate Dead]}
    - resolve_all
    - {expect: {Craw Wurm: {zone: graveyard}}}
- name: "Animate Dead: it falls off a card that cannot enter"
  players:
    A: {battlefield: [2 Swamp, Grafdigger's Cage], hand: [Animate Dead], graveyard: [Craw Wurm]}
  script:
    - {by: A, cast: Animate Dead, targets: [Craw Wurm]}
    - resolve_all
    - {expect: {A: {graveyard: [Craw Wurm, Animate Dead]}}}
- name: "Animate Dead: nothing returns if it leaves first"
  players:
    A: {battlefield: [2 Swamp, 2 Forest], hand: [Animate Dead, Naturalize], graveyard: [Craw Wurm]}
  script:
    - {by: A, cast: Animate Dead, targets: [Craw Wurm], mana: [2 Swamp]}
    - resolve
    - {expect: {Craw Wurm: {power: 6, toughness: 4}}}
    - {by: A, cast: Naturalize, targets: [Animate Dead]}
    - resolve_all
    - {expect: {Craw Wurm: {zone: graveyard}}}
- name: "Valki, God of Lies: he takes a creature card, becomes it, and gives it back"
  players:
    A: {battlefield: [6 Swamp], hand: ["Valki, God of Lies"]}
    B: {hand: [Hill Giant, Lightning Bolt], battlefield: [Mountain]}
  script:
    - {by: A, cast: "Valki, God of Lies"}
    - resolve_all
    - {expect: {Hill Giant: {zone: exile}}}
    - {by: A, activate: "Valki, God of Lies", x: 4}
    - resolve_all
    - {expect: {"Valki, God of Lies": {power: 3, toughness: 3}}}
    - {by: B, cast: Lightning Bolt, targets: ["Valki, God of Lies"]}
    - resolve_all
    - {expect: {Hill Giant: {zone: hand}}}
- name: "Valki, God of Lies: Tibalt's emblem plays what he exiles"
  players:
    A: {battlefield: [7 Swamp, Mountain], hand: ["Valki, God of Lies"]}
    B: {battlefield: [Llanowar Elves]}
  script:
    - {by: A, cast: "Tibalt, Cosmic Impostor"}
    - resolve_all
    - {by: A, activate: "Valki, God of Lies", ability: 2, targets: [Llanowar Elves]}
    - resolve_all
    - {by: A, cast: Llanowar Elves}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: battlefield, controller: A}}}
- name: "Agadeem's Awakening: the mana values must differ"
  players:
    A: {battlefield: [6 Swamp], hand: [Agadeem's Awakening], graveyard: [Grizzly Bears, Wind Drake, Hill Giant, Runeclaw Bear]}
  script:
    - {illegal: {by: A, cast: Agadeem's Awakening, targets: [Grizzly Bears, Runeclaw Bear], x: 3}}
    - {illegal: {by: A, cast: Agadeem's Awakening, targets: [Hill Giant], x: 3}}
    - {by: A, cast: Agadeem's Awakening, targets: [Grizzly Bears, Wind Drake], x: 3}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}, Wind Drake: {zone: battlefield}}}
- name: "Necromentia: a Zombie for each copy from the hand"
  players:
    A: {battlefield: [3 Swamp], hand: [Necromentia]}
    B: {hand: [Grizzly Bears], library: [Grizzly Bears]}
  script:
    - {by: A, cast: Necromentia, targets: [B]}
    - resolve
    - {illegal: {by: A, choose: Swamp}}
    - {by: A, choose: Grizzly Bears}
    - {by: A, choose: [2 Grizzly Bears]}
    - {expect: {B: {exile: [2 Grizzly Bears], count: {Zombie: 1}}}}
- name: "Emergent Ultimatum: the opponent takes one away, and the others are cast"
  players:
    A: {battlefield: [2 Swamp, 3 Forest, 2 Island], hand: [Emergent Ultimatum], library: [Grizzly Bears, Hill Giant, Craw Wurm]}
  script:
    - {by: A, cast: Emergent Ultimatum}
    - resolve
    - {by: A, choose: [Grizzly Bears, Hill Giant, Craw Wurm]}
    - {by: B, choose: Craw Wurm}
    - {by: A, choose: Grizzly Bears}
    - {by: A, choose: Hill Giant}
    - resolve_all
    - {expect: {Craw Wurm: {zone: library}, Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: battlefield}, Emergent Ultimatum: {zone: exile}}}
- name: "Turntimber Symbiosis: only a cheap creature gets counters"
  players:
    A: {battlefield: [14 Forest], hand: [2 Turntimber Symbiosis], library: [Grizzly Bears, 6 Island, Craw Wurm]}
  script:
    - {by: A, cast: Turntimber Symbiosis}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {by: A, cast: Turntimber Symbiosis}
    - resolve
    - {by: A, choose: Craw Wurm}
    - {expect: {Grizzly Bears: {counters: {+1/+1: 3}}, Craw Wurm: {zone: battlefield, counters: {}}}}
- name: "Zack Fair: his counters and his Equipment pass on"
  players:
    A: {battlefield: [{card: Zack Fair, counters: {+1/+1: 1}}, {card: Bonesplitter, attached_to: Zack Fair}, Grizzly Bears, Wastes]}
  script:
    - {by: A, activate: Zack Fair, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 5, toughness: 3, has: [indestructible]}}}
- name: "Spoils of the Vault: a life for each card before the one named"
  players:
    A: {battlefield: [Swamp], hand: [Spoils of the Vault], library: [Grizzly Bears, Hill Giant, Craw Wurm]}
  script:
    - {by: A, cast: Spoils of the Vault}
    - resolve
    - {by: A, choose: Craw Wurm}
    - {expect: {A: {life: 18, hand: [Craw Wurm], exile: [Grizzly Bears, Hill Giant]}}}
- name: "Kayla's Reconstruction: up to X cheap cards"
  players:
    A: {battlefield: [5 Plains], hand: [Kayla's Reconstruction], library: [Grizzly Bears, Ornithopter, Wind Drake, Craw Wurm]}
  script:
    - {by: A, cast: Kayla's Reconstruction, x: 2}
    - resolve
    - {illegal: {by: A, choose: Craw Wurm}}
    - {by: A, choose: [Grizzly Bears, Ornithopter]}
    - {expect: {Grizzly Bears: {zone: battlefield}, Ornithopter: {zone: battlefield}, A: {library_top: [Wastes]}}}
- name: "Portent of Calamity: four types, of which one is cast"
  players:
    A: {battlefield: [6 Island], hand: [Portent of Calamity], library: [Grizzly Bears, Hill Giant, Island, Shock, Glorious Anthem]}
  script:
    - {by: A, cast: Portent of Calamity, x: 5}
    - resolve
    - {illegal: {by: A, choose: [Grizzly Bears, Hill Giant]}}
    - {by: A, choose: [Grizzly Bears, Island, Shock, Glorious Anthem]}
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {A: {hand: [Island, Shock, Glorious Anthem], graveyard: [Hill Giant, Portent of Calamity]}, Grizzly Bears: {zone: battlefield}}}
- name: "Helm of Obedience: it stops at a creature, and takes it"
  players:
    A: {battlefield: [Helm of Obedience, 4 Wastes]}
    B: {library: [Shock, Craw Wurm, Grizzly Bears]}
  script:
    - {by: A, activate: Helm of Obedience, targets: [B], x: 4}
    - resolve_all
    - {expect: {Craw Wurm: {zone: battlefield, controller: A}, Helm of Obedience: {zone: graveyard}, B: {library_top: [Grizzly Bears]}}}
- name: "Helm of Obedience: cards that are exiled instead do not count"
  players:
    A: {battlefield: [Helm of Obedience, Wastes, Rest in Peace]}
    B: {library: [Craw Wurm]}
  script:
    - {by: A, activate: Helm of Obedience, targets: [B], x: 1}
    - resolve_all
    - {expect: {B: {library_size: 0}, Helm of Obedience: {zone: battlefield}}}
- name: "Break Out: a cheap creature enters with haste, and a dear one goes to hand"
  players:
    A: {battlefield: [2 Mountain, 2 Forest], hand: [2 Break Out], library: [Grizzly Bears, 5 Island, Craw Wurm]}
  script:
    - {by: A, cast: Break Out}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {by: A, choose: true}
    - {by: A, cast: Break Out}
    - resolve
    - {by: A, choose: Craw Wurm}
    - {expect: {Grizzly Bears: {zone: battlefield, has: [haste]}, Craw Wurm: {zone: hand}, A: {library_top: [Wastes]}}}
- name: "Sanctum Prelate: noncreature spells of the chosen value are barred"
  players:
    A: {battlefield: [3 Plains], hand: [Sanctum Prelate]}
    B: {battlefield: [2 Mountain], hand: [Shock, Lightning Strike]}
  script:
    - {by: A, cast: Sanctum Prelate}
    - resolve
    - {by: A, choose: 1}
    - {illegal: {by: B, cast: Shock, targets: [A]}}
    - {by: B, cast: Lightning Strike, targets: [A]}
    - resolve_all
    - {expect: {A: {life: 17}}}
- name: "Gollum, Riddle Master: only spells of the chosen parity count"
  players:
    A: {battlefield: [2 Swamp], hand: ["Gollum, Riddle Master"]}
    B: {battlefield: [3 Mountain], hand: [Shock, Lightning Strike]}
  script:
    - {by: A, cast: "Gollum, Riddle Master"}
    - resolve
    - {by: A, choose: odd}
    - {by: B, cast: Lightning Strike, targets: [A]}
    - resolve_all
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, choose: 1}
    - resolve_all
    - {expect: {"Gollum, Riddle Master": {counters: {+1/+1: 1}}}}
- name: "Northampton Farm: one creature returns, and the rest go to hand"
  players:
    A: {battlefield: [Northampton Farm, Grizzly Bears, Hill Giant, 2 Wastes]}
  script:
    - {by: A, activate: Northampton Farm, ability: 1, targets: [Grizzly Bears]}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Northampton Farm, ability: 1, targets: [Hill Giant]}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Northampton Farm, ability: 2}
    - resolve
    - {by: A, choose: Hill Giant}
    - {expect: {Hill Giant: {zone: battlefield}, Grizzly Bears: {zone: hand}}}
- name: "Creative Technique: the first nonland card is cast for nothing"
  players:
    A: {battlefield: [5 Mountain], hand: [Creative Technique], library: [Craw Wurm]}
  script:
    - {by: A, cast: Creative Technique}
    - resolve
    - {by: A, choose: false}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Craw Wurm: {zone: battlefield}}}
- name: "Haunting Echoes: the copies of what was in the graveyard go too"
  players:
    A: {battlefield: [5 Swamp], hand: [Haunting Echoes]}
    B: {graveyard: [Grizzly Bears, Island], library: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Haunting Echoes, targets: [B]}
    - resolve
    - {illegal: {by: A, choose: Hill Giant}}
    - {by: A, choose: [Grizzly Bears]}
    - {expect: {B: {exile: [2 Grizzly Bears], graveyard: [Island]}}}
- name: "Urban Retreat: it enters from the hand for a tapped creature"
  players:
    A: {battlefield: [{card: Grizzly Bears, tapped: true}, 2 Wastes], hand: [Urban Retreat]}
  script:
    - {by: A, activate: Urban Retreat}
    - resolve_all
    - {expect: {Urban Retreat: {tapped: true}, Grizzly Bears: {zone: hand}}}
- name: "Oblivion Stone: a fate counter saves a permanent once"
  players:
    A: {battlefield: [Oblivion Stone, Grizzly Bears, Hill Giant, 5 Wastes]}
  script:
    - {by: A, activate: Oblivion Stone, ability: 1, targets: [Grizzly Bears]}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Oblivion Stone, ability: 2}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield, counters: {}}, Hill Giant: {zone: graveyard}}}
- name: "Emergency Eject: the victim gets a Lander"
  players:
    A: {battlefield: [3 Plains], hand: [Emergency Eject]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Emergency Eject, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {B: {graveyard: [Grizzly Bears], count: {Lander: 1}}}}
- name: "The Sackville-Bagginses: a sacrifice draws, and their Treasure drains"
  players:
    A: {battlefield: [2 Swamp, Ornithopter], hand: [The Sackville-Bagginses]}
  script:
    - {by: A, cast: The Sackville-Bagginses}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {by: A, activate: Treasure, ability: mana, makes: B}
    - resolve_all
    - {expect: {A: {hand_size: 1}, B: {life: 19}}}
- name: "Slogurk, the Overslime: a land grows it, and comes back when it leaves"
  players:
    A: {battlefield: [{card: "Slogurk, the Overslime", counters: {+1/+1: 2}}, Evolving Wilds]}
  script:
    - {by: A, activate: Evolving Wilds}
    - resolve_all
    - {by: A, choose: []}
    - {by: A, activate: "Slogurk, the Overslime"}
    - resolve
    - {by: A, choose: [Evolving Wilds]}
    - resolve_all
    - {expect: {A: {hand: ["Slogurk, the Overslime", Evolving Wilds]}}}
- name: "Vraska the Unseen: what damages her is destroyed, and she destroys"
  players:
    A: {battlefield: [Vraska the Unseen]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, activate: Vraska the Unseen, ability: 1}
    - resolve_all
    - {by: B, attack: {Grizzly Bears: Vraska the Unseen}}
    - {until: main2}
    - {expect: {Grizzly Bears: {zone: graveyard}}}
    - {until: main1, active: A}
    - {by: A, activate: Vraska the Unseen, ability: 2, targets: [Hill Giant]}
    - resolve_all
    - {expect: {Hill Giant: {zone: graveyard}}}
- name: "Vraska the Unseen: an Assassin ends the game"
  players:
    A: {battlefield: [{card: Vraska the Unseen, counters: {loyalty: 7}}]}
  script:
    - {by: A, activate: Vraska the Unseen, ability: 3}
    - resolve_all
    - {until: main1, active: B}
    - {by: A, attack: [Assassin]}
    - {until: main2}
    - {expect: {B: {lost: true}}}
- name: "Edge Rover: everyone gets a Lander"
  players:
    A: {battlefield: [Edge Rover, Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Shock, targets: [Edge Rover]}
    - resolve_all
    - {expect: {A: {count: {Lander: 1}}, B: {count: {Lander: 1}}}}
- name: "Scolding Administrator: it grows, and leaves its counters"
  players:
    A: {battlefield: [Scolding Administrator, Hill Giant, Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [Scolding Administrator]}
    - resolve_all
    - {by: A, choose: Hill Giant}
    - resolve_all
    - {expect: {Hill Giant: {counters: {+1/+1: 1}}}}
- name: "The Ozolith: it keeps counters, and passes them on"
  players:
    A: {battlefield: [The Ozolith, {card: Grizzly Bears, counters: {+1/+1: 2, flying: 1}}, Hill Giant, Island], hand: [Unsummon]}
  script:
    - {by: A, cast: Unsummon, targets: [Grizzly Bears]}
    - resolve_all
    - {until: begin_combat}
    - resolve
    - {by: A, choose: true}
    - {expect: {Hill Giant: {counters: {+1/+1: 2, flying: 1}}, The Ozolith: {counters: {}}}}
- name: "Legion's End: every copy goes, from hand and graveyard too"
  players:
    A: {battlefield: [2 Swamp], hand: [Legion's End]}
    B: {battlefield: [2 Grizzly Bears, Hill Giant], hand: [Grizzly Bears, Shock], graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: Legion's End, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {B: {exile: [4 Grizzly Bears], hand: [Shock], battlefield: [Hill Giant]}}}
- name: "Aang's Journey: kicked, it finds a Shrine too"
  players:
    A: {battlefield: [4 Wastes], hand: [Aang's Journey], library: [Forest, Kyoshi Island Plaza]}
  script:
    - {by: A, cast: Aang's Journey, with: [kicker]}
    - resolve
    - {by: A, choose: Forest}
    - {by: A, choose: Kyoshi Island Plaza}
    - {expect: {A: {life: 22, hand_size: 2}}}
- name: "Kavu Titan: kicked, it has counters and trample"
  players:
    A: {battlefield: [5 Forest], hand: [Kavu Titan]}
  script:
    - {by: A, cast: Kavu Titan, with: [kicker]}
    - resolve_all
    - {expect: {Kavu Titan: {power: 5, toughness: 5, has: [trample]}}}
- name: "Helica Glider: it enters with the counter that you choose"
  players:
    A: {battlefield: [3 Plains], hand: [Helica Glider]}
  script:
    - {by: A, cast: Helica Glider}
    - resolve
    - {by: A, choose: flying}
    - {expect: {Helica Glider: {has: [flying], lacks: [first strike]}}}
- name: "Combine Guildmage: creatures that enter this turn have a counter"
  players:
    A: {battlefield: [Combine Guildmage, 4 Forest], hand: [Grizzly Bears]}
  script:
    - {by: A, activate: Combine Guildmage, ability: 1}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {counters: {+1/+1: 1}}}}
- name: "Legate Lanius, Caesar's Ace: a tenth is rounded up"
  players:
    A: {battlefield: [3 Swamp, Mountain], hand: ["Legate Lanius, Caesar's Ace"]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: "Legate Lanius, Caesar's Ace"}
    - resolve_all
    - {by: B, choose: Grizzly Bears}
    - {expect: {B: {graveyard: [Grizzly Bears]}}}
- name: "Elspeth Tirel: lands and tokens are spared"
  players:
    A: {battlefield: [{card: Elspeth Tirel, counters: {loyalty: 7}}, Plains]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Elspeth Tirel, ability: 2}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Elspeth Tirel, ability: 3}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, A: {count: {Soldier: 3, Plains: 1}}}}
- name: "Misinformation: you order their cards"
  players:
    A: {battlefield: [Swamp], hand: [Misinformation]}
    B: {graveyard: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Misinformation, targets: [Grizzly Bears, Hill Giant]}
    - resolve
    - {by: A, order: [Hill Giant, Grizzly Bears]}
    - {expect: {B: {library_top: [Hill Giant, Grizzly Bears]}}}
- name: "Harness Infinity: hand and graveyard change places"
  players:
    A: {battlefield: [4 Swamp, 3 Forest], hand: [Harness Infinity, Grizzly Bears], graveyard: [Hill Giant]}
  script:
    - {by: A, cast: Harness Infinity}
    - resolve_all
    - {expect: {A: {hand: [Hill Giant], graveyard: [Grizzly Bears], exile: [Harness Infinity]}}}
- name: "Keldon Firebombers: each player keeps three lands"
  players:
    A: {battlefield: [5 Mountain], hand: [Keldon Firebombers]}
    B: {battlefield: [2 Island]}
  script:
    - {by: A, cast: Keldon Firebombers}
    - resolve_all
    - {expect: {A: {count: {Mountain: 3}}, B: {count: {Island: 2}}}}
- name: "Cellar Door: the bottom card is the one that counts"
  players:
    A: {battlefield: [Cellar Door, 3 Wastes]}
    B: {library: [Island, Grizzly Bears], library_filler: 0}
  script:
    - {by: A, activate: Cellar Door, targets: [B]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, A: {count: {Zombie: 1}}}}
- name: "Karn, Scion of Urza: the card that is exiled with a counter can be fetched"
  players:
    A: {battlefield: ["Karn, Scion of Urza"], library: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, activate: "Karn, Scion of Urza", ability: 1}
    - resolve
    - {by: B, choose: Grizzly Bears}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: "Karn, Scion of Urza", ability: 2}
    - resolve_all
    - {expect: {A: {hand: [Grizzly Bears, Wastes, Hill Giant]}}}
- name: "Gustcloak Runner: it leaves combat when it is blocked"
  players:
    A: {battlefield: [Gustcloak Runner]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, attack: [Gustcloak Runner]}
    - {by: B, block: {Hill Giant: Gustcloak Runner}}
    - resolve
    - {by: A, choose: true}
    - {until: main2}
    - {expect: {Gustcloak Runner: {zone: battlefield, tapped: false}, Hill Giant: {damage: 0}, B: {life: 20}}}
- name: "Intuition: the opponent chooses which of three you keep"
  players:
    A: {battlefield: [3 Island], hand: [Intuition], library: [Grizzly Bears, Hill Giant, Craw Wurm, Shock]}
    B: {}
  script:
    - {by: A, cast: Intuition, targets: [B]}
    - resolve
    - {by: A, choose: [Grizzly Bears, Hill Giant, Craw Wurm]}
    - {by: B, choose: Grizzly Bears}
    - {expect: {A: {hand: [Grizzly Bears], graveyard: [Hill Giant, Craw Wurm, Intuition]}}}
- name: "Aven Mindcensor: an opponent finds only among the top four"
  players:
    A: {battlefield: [2 Forest], hand: [Rampant Growth], library: [Grizzly Bears, Hill Giant, Craw Wurm, Plains, Island]}
    B: {battlefield: [Aven Mindcensor]}
  script:
    - {by: A, cast: Rampant Growth}
    - resolve
    - {illegal: {by: A, choose: Island}}
    - {by: A, choose: Plains}
    - {expect: {Plains: {zone: battlefield}, Island: {zone: library}}}
- name: "Aven Mindcensor: its controller searches as usual"
  players:
    A: {battlefield: [2 Forest, Aven Mindcensor], hand: [Rampant Growth], library: [Grizzly Bears, Hill Giant, Craw Wurm, Plains, Island]}
  script:
    - {by: A, cast: Rampant Growth}
    - resolve
    - {by: A, choose: Island}
    - {expect: {Island: {zone: battlefield}}}
- name: "Opposition Agent: you choose what they find, and may cast it with any mana"
  players:
    A: {battlefield: [3 Swamp], hand: [Grim Tutor], library: [Grizzly Bears, Shock]}
    B: {battlefield: [Opposition Agent, 1 Plains]}
  script:
    - {by: A, cast: Grim Tutor}
    - resolve
    - {by: A, choose: Shock}
    - {expect: {Shock: {zone: exile}, A: {life: 17, hand: []}}}
    - {by: B, cast: Shock, targets: [A]}
    - resolve_all
    - {expect: {A: {life: 15}}}
- name: "Opposition Agent: a fetched land does not enter"
  players:
    A: {battlefield: [Evolving Wilds], library: [Grizzly Bears, Plains]}
    B: {battlefield: [Opposition Agent]}
  script:
    - {by: A, activate: Evolving Wilds}
    - resolve
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {expect: {A: {controller: B}}}
    - {by: A, choose: Plains}
    - {expect: {Plains: {zone: exile}, A: {controller: A}}}
- name: "Ulamog, the Defiler: its annihilator is its counters"
  players:
    A: {battlefield: [10 Wastes], hand: ["Ulamog, the Defiler"]}
    B: {library: [Grizzly Bears, Llanowar Elves, Ornithopter]}
  script:
    - {by: A, cast: "Ulamog, the Defiler"}
    - resolve_all
    - {expect: {"Ulamog, the Defiler": {counters: {+1/+1: 2}}, Ornithopter: {zone: exile}}}
- name: "Ulamog, the Defiler: the defender sacrifices one for each counter"
  players:
    A: {battlefield: [{card: "Ulamog, the Defiler", counters: {+1/+1: 2}}]}
    B: {battlefield: [Grizzly Bears, Hill Giant, Craw Wurm]}
  script:
    - {by: A, attack: ["Ulamog, the Defiler"]}
    - resolve
    - {by: B, choose: [Grizzly Bears, Hill Giant]}
    - {expect: {B: {graveyard: [Grizzly Bears, Hill Giant]}}}
- name: "Adeline, Resplendent Cathar: a Human attacks with the others"
  players:
    A: {battlefield: ["Adeline, Resplendent Cathar", Grizzly Bears]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - resolve_all
    - {expect: {"Adeline, Resplendent Cathar": {power: 3}}}
    - {until: main2}
    - {expect: {B: {life: 17}}}
- name: "Settle the Wreckage: a land for each attacker"
  start: {active: B}
  players:
    A: {battlefield: [4 Plains], hand: [Settle the Wreckage]}
    B: {battlefield: [Grizzly Bears, Hill Giant, Craw Wurm], library: [Island, Swamp, Forest]}
  script:
    - {by: B, attack: [Grizzly Bears, Hill Giant]}
    - {by: A, cast: Settle the Wreckage, targets: [B]}
    - resolve
    - {by: B, choose: true}
    - {by: B, choose: [Island, Swamp]}
    - {expect: {Grizzly Bears: {zone: exile}, Hill Giant: {zone: exile}, Craw Wurm: {zone: battlefield}, Swamp: {zone: battlefield, tapped: true}, Forest: {zone: library}}}
- name: "Zimone's Experiment: only what was revealed is put anywhere"
  players:
    A: {battlefield: [4 Forest], hand: [Zimone's Experiment], library: [Grizzly Bears, Island, Hill Giant, Swamp, Shock, Craw Wurm]}
  script:
    - {by: A, cast: Zimone's Experiment}
    - resolve
    - {by: A, choose: [Grizzly Bears, Island]}
    - {expect: {A: {hand: [Grizzly Bears]}, Island: {zone: battlefield, tapped: true}, Swamp: {zone: library}, Hill Giant: {zone: library}}}
- name: "Eladamri, Korvecdal: a creature from the top of the library"
  players:
    A: {battlefield: ["Eladamri, Korvecdal", 1 Forest, Grizzly Bears, Llanowar Elves], hand: [Shock], library: [Craw Wurm]}
  script:
    - {by: A, activate: "Eladamri, Korvecdal", mana: [Forest]}
    - resolve
    - {by: A, choose: top}
    - {expect: {Craw Wurm: {zone: battlefield}}}
- name: "Eladamri, Korvecdal: a creature from the hand"
  players:
    A: {battlefield: ["Eladamri, Korvecdal", 1 Forest, Grizzly Bears, Llanowar Elves], hand: [Hill Giant, Shock], library: [Craw Wurm]}
  script:
    - {by: A, activate: "Eladamri, Korvecdal", mana: [Forest]}
    - resolve
    - {by: A, choose: hand}
    - {by: A, choose: Hill Giant}
    - {expect: {Hill Giant: {zone: battlefield}, Craw Wurm: {zone: library}}}
- name: "Black Widow, Super Spy: their card in place of a counter"
  players:
    A: {battlefield: ["Black Widow, Super Spy", 1 Swamp]}
    B: {library: [Island, Shock, Grizzly Bears]}
  script:
    - {by: A, attack: ["Black Widow, Super Spy"]}
    - {until: damage}
    - resolve
    - {by: A, choose: false}
    - {expect: {Island: {zone: exile}}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 16}, "Black Widow, Super Spy": {counters: {+1/+1: 0}}}}
- name: "Black Widow, Super Spy: a counter in place of their card"
  players:
    A: {battlefield: ["Black Widow, Super Spy", 1 Swamp]}
    B: {library: [Island, Shock, Grizzly Bears]}
  script:
    - {by: A, attack: ["Black Widow, Super Spy"]}
    - {until: damage}
    - resolve
    - {by: A, choose: true}
    - {expect: {"Black Widow, Super Spy": {counters: {+1/+1: 1}}}}
    - {illegal: {by: A, cast: Shock, targets: [B]}}
- name: "The Last Ronin's Technique: cast as usual, the tokens are untapped"
  players:
    A: {battlefield: [4 Plains], hand: [The Last Ronin's Technique]}
  script:
    - {by: A, cast: The Last Ronin's Technique}
    - resolve_all
    - {expect: {A: {count: {Spirit: 3}}}}
- name: "The Skullspore Nexus: a token as big as what died"
  players:
    A: {battlefield: [The Skullspore Nexus, Hill Giant, 3 Swamp], hand: [Murder]}
  script:
    - {by: A, activate: The Skullspore Nexus, targets: [Hill Giant], mana: [2 Swamp]}
    - resolve_all
    - {expect: {Hill Giant: {power: 6}}}
- name: "The Skullspore Nexus: the token has the power of the dead"
  players:
    A: {battlefield: [The Skullspore Nexus, Hill Giant, 3 Swamp], hand: [Murder]}
  script:
    - {by: A, cast: Murder, targets: [Hill Giant]}
    - resolve_all
    - {expect: {Dinosaur: {power: 3, toughness: 3}}}
- name: "Thought Distortion: only what is neither creature nor land goes"
  players:
    A: {battlefield: [6 Swamp], hand: [Thought Distortion]}
    B: {hand: [Shock, Grizzly Bears, Island], graveyard: [Murder, Hill Giant]}
  script:
    - {by: A, cast: Thought Distortion, targets: [B]}
    - resolve_all
    - {expect: {B: {hand: [Grizzly Bears, Island], graveyard: [Hill Giant], exile: [Shock, Murder]}}}
- name: "Worldsoul's Rage: lands from both zones"
  players:
    A: {battlefield: [2 Mountain, 2 Forest], hand: [Worldsoul's Rage, Island], graveyard: [Swamp, Plains]}
  script:
    - {by: A, cast: Worldsoul's Rage, targets: [B], x: 2}
    - resolve
    - {by: A, choose: [Island, Swamp]}
    - {expect: {B: {life: 18}, Island: {zone: battlefield, tapped: true}, Swamp: {zone: battlefield}, Plains: {zone: graveyard}}}
- name: "Summon: Yojimbo: its first chapter exiles a tapped creature"
  players:
    A: {battlefield: [4 Plains], hand: ["Summon: Yojimbo"]}
    B: {battlefield: [{card: Hill Giant, tapped: true}, Grizzly Bears]}
  script:
    - {by: A, cast: "Summon: Yojimbo"}
    - resolve_all
    - {expect: {Hill Giant: {zone: exile}}}
- name: "The Gitrog, Ravenous Ride: the rider becomes cards and lands"
  players:
    A: {battlefield: ["The Gitrog, Ravenous Ride", Grizzly Bears], hand: [Island], library: [Swamp, Shock, Craw Wurm]}
  script:
    - {by: A, activate: "The Gitrog, Ravenous Ride"}
    - resolve_all
    - {by: A, attack: ["The Gitrog, Ravenous Ride"]}
    - {until: damage}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {by: A, choose: [Island, Swamp]}
    - {expect: {A: {hand: [Shock], graveyard: [Grizzly Bears]}, Swamp: {zone: battlefield, tapped: true}}}
- name: "Brimaz, King of Oreskos: its Cat blocks beside it"
  start: {active: B}
  players:
    A: {battlefield: ["Brimaz, King of Oreskos"]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: B, attack: [Craw Wurm]}
    - {by: A, block: {"Brimaz, King of Oreskos": Craw Wurm}}
    - resolve_all
    - {until: damage}
    - {by: B, choose: {"Brimaz, King of Oreskos": 6}}
    - {expect: {Craw Wurm: {zone: graveyard}, Soldier: {zone: battlefield}}}
- name: "Brimaz, King of Oreskos: its Cat attacks beside it"
  players:
    A: {battlefield: ["Brimaz, King of Oreskos"]}
  script:
    - {by: A, attack: ["Brimaz, King of Oreskos"]}
    - resolve_all
    - {until: main2}
    - {expect: {B: {life: 16}}}
- name: "Eureka: the players go round until both decline"
  players:
    A: {battlefield: [4 Forest], hand: [Eureka, Craw Wurm, Hill Giant, Shock]}
    B: {hand: [Wind Drake, Grizzly Bears]}
  script:
    - {by: A, cast: Eureka}
    - resolve
    - {by: A, choose: Craw Wurm}
    - {by: B, choose: false}
    - {by: A, choose: Hill Giant}
    - {by: B, choose: Wind Drake}
    - {by: B, choose: false}
    - {expect: {Craw Wurm: {zone: battlefield}, Hill Giant: {zone: battlefield}, Wind Drake: {zone: battlefield, controller: B}, Grizzly Bears: {zone: hand}}}
- name: "Soulflayer: it has the keywords of what it delved"
  players:
    A: {battlefield: [4 Swamp], hand: [Soulflayer], graveyard: [Wind Drake, Shock, Vampire Nighthawk]}
  script:
    - {by: A, cast: Soulflayer, pay: [Wind Drake, Shock]}
    - resolve_all
    - {expect: {Soulflayer: {has: [flying], lacks: [deathtouch]}}}
- name: "Sanctuary Warden: only a permanent with a counter can be chosen"
  players:
    A: {battlefield: [6 Plains, Grizzly Bears], hand: [Sanctuary Warden]}
  script:
    - {by: A, cast: Sanctuary Warden}
    - resolve
    - resolve
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Sanctuary Warden}
    - {expect: {Sanctuary Warden: {counters: {shield: 1}}, Citizen: {zone: battlefield}}}
- name: "Mutated Cultist: the counters removed pay for the next spell"
  players:
    A: {battlefield: [3 Swamp, 2 Forest], hand: [Mutated Cultist, Craw Wurm]}
    B: {battlefield: [{card: Hill Giant, counters: {+1/+1: 4}}]}
  script:
    - {by: A, cast: Mutated Cultist, mana: [3 Swamp]}
    - {by: A, choose: Hill Giant}
    - resolve_all
    - {expect: {Hill Giant: {counters: {+1/+1: 0}}}}
    - {by: A, cast: Craw Wurm}
    - resolve_all
    - {expect: {Craw Wurm: {zone: battlefield}}}
- name: "Mutable Explorer: it brings a land that can be a creature"
  players:
    A: {battlefield: [3 Forest], hand: [Mutable Explorer]}
  script:
    - {by: A, cast: Mutable Explorer}
    - resolve_all
    - {expect: {Mutavault: {zone: battlefield, tapped: true}}}
- name: "Glimpse of Tomorrow: as many cards as permanents come back"
  start: {active: B}
  players:
    A: {battlefield: [{card: Wastes, counters: {charge: 1}}], exile: [{card: Glimpse of Tomorrow, counters: {time: 1}}], library: [Hill Giant], library_filler: 300}
  script:
    - {until: upkeep, active: A}
    - resolve
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {battlefield: [Wastes], library_size: 301}, Glimpse of Tomorrow: {zone: graveyard}}}
