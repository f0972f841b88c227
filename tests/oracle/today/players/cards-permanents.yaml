- name: "Bridge from Below: a Zombie for your creature, and exiled for theirs"
  players:
    A: {hand: [2 Shock], battlefield: [2 Mountain, Grizzly Bears], graveyard: [Bridge from Below]}
    B: {battlefield: [Savannah Lions]}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, cast: Shock, targets: [Savannah Lions]}
    - resolve_all
    - {expect: {A: {count: {Zombie: 1}, exile: [Bridge from Below]}}}

- name: "Chalice of the Void: counters spells of exactly its number"
  players:
    A: {hand: [Chalice of the Void, Shock, Grizzly Bears], battlefield: [2 Wastes, Mountain, 2 Forest]}
  script:
    - {by: A, cast: Chalice of the Void, x: 1, mana: [2 Wastes]}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {B: {life: 20}, Grizzly Bears: {zone: battlefield}, A: {graveyard: [Shock]}}}

- name: "Claws of Gix: a life for a permanent"
  players:
    A: {battlefield: [Claws of Gix, Forest, Grizzly Bears]}
  script:
    - {by: A, activate: Claws of Gix, pay: [Grizzly Bears]}
    - resolve
    - {expect: {A: {life: 21, graveyard: [Grizzly Bears]}}}

- name: "Cursed Totem: stops creatures, even for mana"
  players:
    A: {battlefield: [Cursed Totem, Mind Stone, Llanowar Elves]}
  script:
    - {illegal: {by: A, activate: Llanowar Elves, ability: mana, makes: G}}
    - {by: A, activate: Mind Stone, ability: mana, makes: C}
    - {expect: {A: {mana: 1}}}

- name: "Null Rod: stops artifacts, even for mana"
  players:
    A: {battlefield: [Null Rod, Mind Stone, Llanowar Elves]}
  script:
    - {illegal: {by: A, activate: Mind Stone, ability: mana, makes: C}}
    - {by: A, activate: Llanowar Elves, ability: mana, makes: G}
    - {expect: {A: {mana: 1}}}

- name: "Experimental Synthesizer: a card on entering and on leaving, and a Samurai"
  players:
    A: {hand: [Experimental Synthesizer], battlefield: [4 Mountain], library: [Island, Ornithopter]}
  script:
    - {by: A, cast: Experimental Synthesizer}
    - resolve_all
    - {by: A, play: Island}
    - {by: A, activate: Experimental Synthesizer}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - resolve
    - {expect: {Ornithopter: {zone: battlefield}, Samurai: {power: 2, has: [vigilance]}}}

- name: "Extinguisher Battleship: clears the board, and is stationed"
  players:
    A: {hand: [Extinguisher Battleship], battlefield: [8 Wastes, Colossal Dreadmaw]}
    B: {battlefield: [Mind Stone, Serra Angel]}
  script:
    - {by: A, cast: Extinguisher Battleship}
    - resolve
    - {by: A, choose: Mind Stone}
    - resolve
    - {expect: {B: {graveyard: [Mind Stone, Serra Angel]}, Colossal Dreadmaw: {damage: 4}, Extinguisher Battleship: {types: [Artifact]}}}
    - {by: A, activate: Extinguisher Battleship, pay: [Colossal Dreadmaw]}
    - resolve
    - {expect: {Extinguisher Battleship: {types: [Artifact, Creature], power: 10, has: [flying, trample]}}}

- name: "Giant's Boulder: scries, filters mana and destroys"
  players:
    A: {hand: [Giant's Boulder], battlefield: [7 Wastes], library: [Grizzly Bears, Hill Giant, Shock]}
    B: {battlefield: [Island]}
  script:
    - {by: A, cast: Giant's Boulder}
    - resolve_all
    - {by: A, choose: [Grizzly Bears, Hill Giant]}
    - {by: A, activate: Giant's Boulder, ability: mana, makes: U}
    - {expect: {A: {library_top: [Shock], mana: 1}}}
    - {until: main1, active: A}
    - {by: A, activate: Giant's Boulder, targets: [Island]}
    - resolve
    - {expect: {B: {graveyard: [Island]}}}

- name: "Hawkeye's Bow: the bearer pings when it is tapped"
  players:
    A: {battlefield: [Hawkeye's Bow, Grizzly Bears, Mountain]}
  script:
    - {by: A, activate: Hawkeye's Bow, ability: equip, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - {expect: {B: {life: 16}, Grizzly Bears: {has: [reach]}}}

- name: "Leyline of Resonance: copies a spell for its controller's creature only"
  players:
    A: {hand: [2 Giant Growth], battlefield: [Leyline of Resonance, 2 Forest, Grizzly Bears]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Giant Growth, targets: [Hill Giant]}
    - {expect: {stack: 1}}
    - resolve
    - {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: false}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 8}}}

- name: "Leyline of Resonance: begins on the battlefield"
  start: {step: opening}
  players:
    A: {hand: [Leyline of Resonance]}
  script:
    - {by: A, choose: Leyline of Resonance}
    - {expect: {Leyline of Resonance: {zone: battlefield}}}

- name: "Lumbering Worldwagon: finds lands on entering and attacking"
  players:
    A: {hand: [Lumbering Worldwagon], battlefield: [3 Forest, Craw Wurm], library: [Island, Mountain]}
  script:
    - {by: A, cast: Lumbering Worldwagon}
    - resolve_all
    - {by: A, choose: Island}
    - {expect: {Island: {tapped: true}}}
    - {until: main1, active: A}
    - {by: A, activate: Lumbering Worldwagon, ability: crew, pay: [Craw Wurm]}
    - resolve
    - {by: A, attack: [Lumbering Worldwagon]}
    - resolve
    - {by: A, choose: Wastes}
    - {until: main2}
    - {expect: {B: {life: 15}}}

- name: "Manifold Key: untaps an artifact, and makes a creature unblockable"
  players:
    A: {battlefield: [2 Manifold Key, 4 Wastes, Grizzly Bears, {card: Mind Stone, tapped: true}]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, activate: Manifold Key, ability: 1, targets: [Mind Stone]}
    - resolve
    - {by: A, activate: Manifold Key, ability: 2, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, block: {Hill Giant: Grizzly Bears}}}
    - {expect: {Mind Stone: {tapped: false}}}

- name: "Meltstrider's Resolve: a fight, and only one blocker"
  players:
    A: {hand: [Meltstrider's Resolve], battlefield: [Forest, Hill Giant]}
    B: {battlefield: [Grizzly Bears, Savannah Lions, Wind Drake]}
  script:
    - {by: A, cast: Meltstrider's Resolve, targets: [Hill Giant]}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {expect: {Hill Giant: {toughness: 5, damage: 2}, B: {graveyard: [Grizzly Bears]}}}
    - {by: A, attack: [Hill Giant]}
    - {illegal: {by: B, block: {Savannah Lions: Hill Giant, Wind Drake: Hill Giant}}}

- name: "Mind Stone: mana, or a card"
  players:
    A: {battlefield: [2 Mind Stone]}
  script:
    - {by: A, activate: Mind Stone, ability: mana, makes: C}
    - {by: A, activate: Mind Stone}
    - resolve
    - {expect: {A: {hand_size: 1, graveyard: [Mind Stone]}}}

- name: "Nihil Spellbomb: exiles a graveyard, and draws for black"
  players:
    A: {battlefield: [Nihil Spellbomb, Swamp]}
    B: {graveyard: [Grizzly Bears]}
  script:
    - {by: A, activate: Nihil Spellbomb, targets: [B]}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {hand_size: 1}, B: {exile: [Grizzly Bears]}}}

- name: "Paradox Engine: a spell untaps all but lands"
  players:
    A: {hand: [Shock], battlefield: [Paradox Engine, Mountain, {card: Grizzly Bears, tapped: true}]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {Grizzly Bears: {tapped: false}, Mountain: {tapped: true}}}

- name: "Professor Dellian Fel: its emblem drains by the life gained"
  players:
    A: {battlefield: [{card: Professor Dellian Fel, counters: {loyalty: 7}}]}
  script:
    - {by: A, activate: Professor Dellian Fel, ability: 4}
    - resolve
    - {until: main1, active: A}
    - {by: A, activate: Professor Dellian Fel, ability: 1}
    - resolve_all
    - {expect: {A: {life: 23}, B: {life: 17}}}

- name: "Professor Dellian Fel: draws, and destroys"
  players:
    A: {battlefield: [Professor Dellian Fel]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Professor Dellian Fel, ability: 2}
    - resolve
    - {expect: {A: {life: 19, hand_size: 1}}}
    - {until: main1, active: A}
    - {by: A, activate: Professor Dellian Fel, ability: 3, targets: [Grizzly Bears]}
    - resolve
    - {expect: {B: {graveyard: [Grizzly Bears]}, Professor Dellian Fel: {counters: {loyalty: 2}}}}

- name: "Pyrite Spellbomb: damage, or a card"
  players:
    A: {battlefield: [2 Pyrite Spellbomb, 2 Mountain]}
  script:
    - {by: A, activate: Pyrite Spellbomb, ability: 1, targets: [B]}
    - resolve
    - {by: A, activate: Pyrite Spellbomb, ability: 2}
    - resolve
    - {expect: {B: {life: 18}, A: {hand_size: 1, graveyard_size: 2}}}

- name: "Sapling Nursery: cheap with Forests, makes Treefolk and protects them"
  players:
    A: {hand: [Sapling Nursery, Island], battlefield: [6 Forest, Grizzly Bears]}
  script:
    - {by: A, cast: Sapling Nursery}
    - resolve
    - {by: A, play: Island}
    - resolve
    - {by: A, activate: Sapling Nursery}
    - resolve
    - {expect: {Treefolk: {power: 3, toughness: 4, has: [reach, indestructible]}, Forest: {has: [indestructible]}, Grizzly Bears: {lacks: [indestructible]}}}

- name: "Search for Azcanta: the seventh card turns it into a land that finds spells"
  start: {active: B, step: end}
  players:
    A: {battlefield: [Search for Azcanta, 3 Island], graveyard: [6 Forest], library: [Grizzly Bears, Mountain, Hill Giant, Shock, Plains, Craw Wurm, Wind Drake]}
  script:
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - {by: A, choose: true}
    - {until: main1}
    - {by: A, activate: Search for Azcanta}
    - resolve
    - {illegal: {by: A, choose: Hill Giant}}
    - {by: A, choose: Shock}
    - {expect: {A: {hand: [Mountain, Shock], library_top: [Wind Drake]}}}
    - {until: main1, active: A}
    - {by: A, activate: Search for Azcanta, ability: mana, makes: U}
    - {expect: {A: {mana: 1}}}

- name: "Sewer-veillance Cam: taps on entering, untaps on leaving, and draws"
  start: {step: upkeep}
  players:
    A: {hand: [Sewer-veillance Cam], battlefield: [5 Island]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Sewer-veillance Cam}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, choose: tap}
    - {expect: {Grizzly Bears: {tapped: true}}}
    - {by: A, activate: Sewer-veillance Cam}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, choose: untap}
    - resolve_all
    - {expect: {Grizzly Bears: {tapped: false}, A: {hand_size: 2}}}

- name: "Sheltered by Ghosts: holds a permanent until it leaves"
  players:
    A: {hand: [Sheltered by Ghosts], battlefield: [2 Plains, Grizzly Bears]}
    B: {hand: [Shock, Naturalize], battlefield: [Mind Stone, Mountain, 2 Forest]}
  script:
    - {by: A, cast: Sheltered by Ghosts, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {B: {exile: [Mind Stone]}, Grizzly Bears: {power: 3, has: [lifelink]}}}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {by: B, choose: false}
    - {by: B, cast: Naturalize, targets: [Sheltered by Ghosts]}
    - resolve
    - {expect: {Mind Stone: {zone: battlefield}, Grizzly Bears: {damage: 0}}}

- name: "Sphere of Resistance: every spell costs one more"
  players:
    A: {hand: [Ornithopter, Shock], battlefield: [Sphere of Resistance, Mountain]}
  script:
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {by: A, cast: Ornithopter}
    - {expect: {Mountain: {tapped: true}}}

- name: "The Meathook Massacre: shrinks all, and drains for each side's dead"
  players:
    A: {hand: [The Meathook Massacre], battlefield: [4 Swamp, Grizzly Bears]}
    B: {battlefield: [Savannah Lions, Wind Drake, Hill Giant]}
  script:
    - {by: A, cast: The Meathook Massacre, x: 2}
    - resolve_all
    - {expect: {A: {life: 22}, B: {life: 19, battlefield: [Hill Giant]}, Hill Giant: {power: 1}}}

- name: "Tinybones Joins Up: discards, then mills and drains for a legend"
  players:
    A: {hand: [Tinybones Joins Up, 'Skrelv, Defector Mite'], battlefield: [Swamp, Plains]}
    B: {hand: [Grizzly Bears]}
  script:
    - {by: A, cast: Tinybones Joins Up}
    - resolve
    - {by: A, choose: [B]}
    - resolve
    - {by: A, cast: 'Skrelv, Defector Mite'}
    - resolve
    - {by: A, choose: [A, B]}
    - resolve
    - {expect: {B: {life: 19, graveyard: [Grizzly Bears, Wastes]}, A: {life: 19, graveyard_size: 1}}}

- name: "Tormod's Crypt: exiles a graveyard"
  players:
    A: {battlefield: [Tormod's Crypt]}
    B: {graveyard: [Grizzly Bears, Shock]}
  script:
    - {by: A, activate: Tormod's Crypt, targets: [B]}
    - resolve
    - {expect: {B: {exile: [Grizzly Bears, Shock]}, A: {graveyard: [Tormod's Crypt]}}}

- name: "Welding Jar: regenerates an artifact"
  players:
    A: {hand: [Shock], battlefield: [Welding Jar, Ornithopter, Mountain]}
  script:
    - {by: A, activate: Welding Jar, targets: [Ornithopter]}
    - resolve
    - {by: A, cast: Shock, targets: [Ornithopter]}
    - resolve
    - {expect: {Ornithopter: {tapped: true, damage: 0}}}

- name: "Damocles Base, Sword of Kang: the damaged player may choose to sacrifice"
  players:
    A: {battlefield: ['Damocles Base, Sword of Kang', Hill Giant]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: 'Damocles Base, Sword of Kang', ability: crew, pay: [Hill Giant]}
    - resolve
    - {by: A, attack: ['Damocles Base, Sword of Kang']}
    - {until: main2}
    - {by: B, choose: 1}
    - {expect: {B: {life: 15, graveyard: [Grizzly Bears]}, A: {hand_size: 0}}}

- name: "Damocles Base, Sword of Kang: a player with no creature may still choose to sacrifice"
  players:
    A: {battlefield: ['Damocles Base, Sword of Kang', Hill Giant]}
  script:
    - {by: A, activate: 'Damocles Base, Sword of Kang', ability: crew, pay: [Hill Giant]}
    - resolve
    - {by: A, attack: ['Damocles Base, Sword of Kang']}
    - {until: main2}
    - {by: B, choose: 1}
    - {expect: {B: {life: 15}, A: {hand_size: 0}}}

- name: "Damocles Base, Sword of Kang: the other choice gives its controller cards"
  players:
    A: {battlefield: ['Damocles Base, Sword of Kang', Hill Giant]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: 'Damocles Base, Sword of Kang', ability: crew, pay: [Hill Giant]}
    - resolve
    - {by: A, attack: ['Damocles Base, Sword of Kang']}
    - {until: main2}
    - {by: B, choose: 2}
    - {expect: {B: {life: 13, graveyard_size: 0}, A: {hand_size: 2}}}

- name: "The Dalek Emperor: the opponent's choice makes a token for its controller"
  players:
    A: {battlefield: [The Dalek Emperor]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {until: begin_combat}
    - resolve
    - {by: B, choose: 2}
    - {expect: {A: {count: {Dalek: 1}}, B: {battlefield: [Grizzly Bears]}}}
