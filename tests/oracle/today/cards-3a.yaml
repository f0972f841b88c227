- name: "Eldrazi Repurposer: a Spawn on casting and another on dying, none on entering"
  players:
    A: {battlefield: [3 Forest], hand: [Eldrazi Repurposer]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Eldrazi Repurposer}
    - resolve
    - {expect: {A: {count: {Spawn: 1}}, Eldrazi Repurposer: {zone: stack, colors: []}}}
    - resolve_all
    - {expect: {A: {count: {Spawn: 1}}, Spawn: {power: 0, toughness: 1, colors: [], subtypes: [Eldrazi, Spawn]}}}
    - {by: B, cast: Lightning Bolt, targets: [Eldrazi Repurposer]}
    - resolve_all
    - {expect: {A: {count: {Spawn: 2}}, B: {count: {Spawn: 0}}}}
    - {by: A, activate: Spawn, ability: mana, makes: C}
    - {expect: {A: {mana: 1, count: {Spawn: 1}}}}

- name: "Eldrazi Repurposer: countered, it leaves exactly one Spawn"
  players:
    A: {battlefield: [3 Forest], hand: [Eldrazi Repurposer]}
    B: {battlefield: [2 Island], hand: [Counterspell]}
  script:
    - {by: A, cast: Eldrazi Repurposer}
    - {by: B, cast: Counterspell, targets: [Eldrazi Repurposer]}
    - resolve_all
    - {expect: {A: {count: {Spawn: 1}, graveyard: [Eldrazi Repurposer]}}}

- name: "Eldrazi Repurposer: a Clone of it gets only the death trigger"
  players:
    A: {battlefield: [4 Island, Mountain], hand: [Clone, Lightning Bolt]}
    B: {battlefield: [Eldrazi Repurposer]}
  script:
    - {by: A, cast: Clone}
    - resolve
    - {by: A, choose: Eldrazi Repurposer}
    - {expect: {stack: 0, A: {count: {Spawn: 0}}, Clone: {colors: [], power: 3}}}
    - {by: A, cast: Lightning Bolt, targets: [Clone]}
    - resolve_all
    - {expect: {A: {count: {Spawn: 1}}, B: {count: {Spawn: 0}}}}

- name: "Eldrazi Repurposer: exiled instead of dying, it makes nothing"
  players:
    A: {battlefield: [Mountain, Rest in Peace, Eldrazi Repurposer], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [Eldrazi Repurposer]}
    - resolve_all
    - {expect: {A: {count: {Spawn: 0}}, Eldrazi Repurposer: {zone: exile}}}

- name: "Writhing Chrysalis: two Spawn come first, and grow it only once it is there"
  players:
    A: {battlefield: [2 Forest, 2 Mountain], hand: [Writhing Chrysalis]}
  script:
    - {by: A, cast: Writhing Chrysalis}
    - resolve
    - {expect: {A: {count: {Spawn: 2}}, Writhing Chrysalis: {zone: stack}}}
    - {by: A, activate: Spawn, ability: mana, makes: C}
    - resolve_all
    - {expect: {Writhing Chrysalis: {zone: battlefield, power: 2, colors: [], has: [reach]}}}
    - {by: A, activate: Spawn, ability: mana, makes: C}
    - resolve_all
    - {expect: {A: {mana: 2}, Writhing Chrysalis: {power: 3, toughness: 4}}}

- name: "Writhing Chrysalis: Spawn spent on a spell trigger it above that spell"
  players:
    A: {battlefield: [2 Forest, 2 Mountain], hand: [Writhing Chrysalis, Mind Stone]}
  script:
    - {by: A, cast: Writhing Chrysalis}
    - resolve_all
    - {by: A, cast: Mind Stone}
    - {expect: {stack: 3}}
    - resolve_all
    - {expect: {A: {count: {Spawn: 0}}, Writhing Chrysalis: {power: 4, toughness: 5}}}

- name: "Writhing Chrysalis: not for other types, an opponent's sacrifice or itself"
  players:
    A: {battlefield: [Writhing Chrysalis, Grizzly Bears, Ashnod's Altar]}
    B: {battlefield: [Ulamog's Crusher, Carrion Feeder]}
  script:
    - {by: B, activate: Carrion Feeder, pay: [Ulamog's Crusher]}
    - resolve_all
    - {by: A, activate: Ashnod's Altar, ability: mana, pay: [Grizzly Bears]}
    - {expect: {stack: 0, Writhing Chrysalis: {counters: {}}}}
    - {by: A, activate: Ashnod's Altar, ability: mana, pay: [Writhing Chrysalis]}
    - {expect: {stack: 0}}

- name: "Dimir Aqueduct: enters tapped, returns a land, and makes two colours"
  players:
    A: {battlefield: [Forest], hand: [Dimir Aqueduct, Sneaky Snacker]}
    B: {battlefield: [Plains]}
  script:
    - {by: A, play: Dimir Aqueduct}
    - resolve
    - {illegal: {by: A, choose: Plains}}
    - {by: A, choose: Forest}
    - {expect: {Dimir Aqueduct: {tapped: true}, Forest: {zone: hand}}}
    - {illegal: {by: A, play: Forest}}
    - {until: upkeep, active: A}
    - {until: main1}
    - {by: A, cast: Sneaky Snacker}
    - resolve
    - {expect: {Sneaky Snacker: {zone: battlefield}, A: {mana: 0}}}

- name: "Dimir Aqueduct: alone, it returns itself"
  players:
    A: {hand: [Dimir Aqueduct]}
  script:
    - {by: A, play: Dimir Aqueduct}
    - resolve_all
    - {expect: {A: {hand: [Dimir Aqueduct], battlefield: []}}}

- name: "Gruul Turf: a borrowed land goes to its owner"
  players:
    A: {battlefield: [{card: Forest, owner: B}], hand: [Gruul Turf]}
  script:
    - {by: A, play: Gruul Turf}
    - resolve
    - {by: A, choose: Forest}
    - {expect: {Gruul Turf: {tapped: true}, A: {hand: []}, B: {hand: [Forest]}}}

- name: "Gruul Turf: one red and one green, the rest floating"
  players:
    A: {battlefield: [Gruul Turf, Grizzly Bears], hand: [Shock, Lightning Bolt, Giant Growth]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {expect: {A: {mana: 1}}}
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}
    - {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {B: {life: 18}, Grizzly Bears: {power: 5}}}

- name: "Simic Growth Chamber: bounced in response, it still takes another land"
  players:
    A: {battlefield: [Forest], hand: [Simic Growth Chamber]}
    B: {battlefield: [2 Island], hand: [Boomerang]}
  script:
    - {by: A, play: Simic Growth Chamber}
    - {expect: {Simic Growth Chamber: {tapped: true}}}
    - {by: B, cast: Boomerang, targets: [Simic Growth Chamber]}
    - resolve_all
    - {expect: {A: {hand: [Forest, Simic Growth Chamber]}}}

- name: "Simic Growth Chamber: one green and one blue"
  players:
    A: {battlefield: [Simic Growth Chamber, Grizzly Bears], hand: [Giant Growth, Unsummon, Boomerang]}
  script:
    - {illegal: {by: A, cast: Boomerang, targets: [Grizzly Bears]}}
    - {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
    - {by: A, cast: Unsummon, targets: [Grizzly Bears]}
    - {expect: {stack: 2, A: {mana: 0}}}

- name: "Mukotai Ambusher: ninjutsu only for an unblocked attacker, then lifelink"
  players:
    A: {battlefield: [2 Swamp, Grizzly Bears, Hill Giant], hand: [Mukotai Ambusher]}
    B: {battlefield: [Tasseled Dromedary]}
  script:
    - {by: A, attack: [Grizzly Bears, Hill Giant]}
    - {illegal: {by: A, activate: Mukotai Ambusher, ability: ninjutsu, pay: [Grizzly Bears]}}
    - {by: B, block: {Tasseled Dromedary: Hill Giant}}
    - {illegal: {by: A, activate: Mukotai Ambusher, ability: ninjutsu, pay: [Hill Giant]}}
    - {by: A, activate: Mukotai Ambusher, ability: ninjutsu, pay: [Grizzly Bears]}
    - {expect: {A: {hand: [Grizzly Bears, Mukotai Ambusher]}}}
    - resolve
    - {expect: {Mukotai Ambusher: {tapped: true, attacking: true}}}
    - {until: main2}
    - {expect: {A: {life: 23}, B: {life: 17}}}

- name: "Mukotai Ambusher: attacks the player that the returned creature attacked"
  format: free-for-all
  players:
    A: {battlefield: [2 Swamp, Grizzly Bears, Memnite], hand: [Mukotai Ambusher]}
    C: {}
  script:
    - {by: A, attack: {Grizzly Bears: C, Memnite: B}}
    - {until: blockers}
    - {by: A, activate: Mukotai Ambusher, ability: ninjutsu, pay: [Grizzly Bears]}
    - {until: main2}
    - {expect: {A: {life: 23}, B: {life: 19}, C: {life: 17}}}

- name: "Mukotai Ambusher: deals damage after the first striker that it replaces"
  players:
    A: {battlefield: [2 Swamp, White Knight], hand: [Mukotai Ambusher]}
  script:
    - {by: A, attack: [White Knight]}
    - {until: first_damage}
    - {by: A, activate: Mukotai Ambusher, ability: ninjutsu, pay: [White Knight]}
    - {until: main2}
    - {expect: {A: {life: 23}, B: {life: 15}}}

- name: "Okiba-Gang Shinobi: comes in by ninjutsu and takes two cards"
  players:
    A: {battlefield: [4 Swamp, Memnite], hand: [Okiba-Gang Shinobi]}
    B: {hand: [Forest, Island, Plains]}
  script:
    - {by: A, attack: [Memnite]}
    - {until: blockers}
    - {by: A, activate: Okiba-Gang Shinobi, ability: ninjutsu, pay: [Memnite]}
    - {until: main2}
    - {by: B, choose: [Forest, Island]}
    - {expect: {A: {hand: [Memnite]}, B: {life: 17, hand: [Plains]}}}

- name: "Okiba-Gang Shinobi: three lands are too few, and after damage it takes no cards"
  players:
    A: {battlefield: [3 Swamp, Memnite], hand: [Okiba-Gang Shinobi, Swamp]}
    B: {hand: [Forest]}
  script:
    - {by: A, attack: [Memnite]}
    - {until: blockers}
    - {illegal: {by: A, activate: Okiba-Gang Shinobi, ability: ninjutsu, pay: [Memnite]}}
    - {until: main2}
    - {by: A, play: Swamp}
    - {by: A, attack: [Memnite]}
    - {until: end_combat}
    - {by: A, activate: Okiba-Gang Shinobi, ability: ninjutsu, pay: [Memnite]}
    - {until: main2}
    - {expect: {Okiba-Gang Shinobi: {tapped: true}, B: {life: 18, hand_size: 2}}}

- name: "Okiba-Gang Shinobi: only the damaged player discards, and a planeswalker is no player"
  format: free-for-all
  players:
    A: {battlefield: [{card: Okiba-Gang Shinobi, as: one}, {card: Okiba-Gang Shinobi, as: two}]}
    B: {battlefield: [Jace Beleren], hand: [Forest]}
    C: {hand: [Island]}
  script:
    - {by: A, attack: {one: Jace Beleren, two: C}}
    - {until: main2}
    - {expect: {B: {hand: [Forest]}, C: {hand: []}}}

- name: "Thorn of the Black Rose: the monarch draws at their own end step only"
  players:
    A: {battlefield: [4 Swamp], hand: [Thorn of the Black Rose]}
  script:
    - {by: A, cast: Thorn of the Black Rose}
    - resolve_all
    - {expect: {A: {designations: [the monarch], hand_size: 0}}}
    - {until: upkeep, active: A}
    - {expect: {A: {hand_size: 1}, B: {hand_size: 1}}}

- name: "Thorn of the Black Rose: kills what it blocks, but an unblocked creature takes the crown"
  players:
    A: {battlefield: [4 Swamp], hand: [Thorn of the Black Rose]}
    B: {battlefield: [Craw Wurm, Memnite]}
  script:
    - {by: A, cast: Thorn of the Black Rose}
    - resolve_all
    - {by: B, attack: [Craw Wurm, Memnite]}
    - {by: A, block: {Thorn of the Black Rose: Craw Wurm}}
    - {until: upkeep}
    - {expect: {A: {designations: []}, B: {designations: [the monarch], hand_size: 2, graveyard: [Craw Wurm]}}}

- name: "Thorn of the Black Rose: killed in response, it still crowns, and noncombat damage takes nothing"
  players:
    A: {battlefield: [4 Swamp], hand: [Thorn of the Black Rose]}
    B: {battlefield: [Mountain, Prodigal Sorcerer], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Thorn of the Black Rose}
    - resolve
    - {by: B, cast: Lightning Bolt, targets: [Thorn of the Black Rose]}
    - resolve_all
    - {by: B, activate: Prodigal Sorcerer, targets: [A]}
    - resolve_all
    - {expect: {A: {life: 19, designations: [the monarch]}, B: {designations: []}}}

- name: "Palace Sentinels: the active player inherits from a monarch who leaves"
  format: free-for-all
  players:
    A: {battlefield: [4 Plains], hand: [Palace Sentinels]}
    C: {}
  script:
    - {by: A, cast: Palace Sentinels}
    - resolve_all
    - {until: main1, active: C}
    - {by: A, concede: true}
    - {expect: {B: {designations: []}, C: {designations: [the monarch]}}}

- name: "Palace Sentinels: the next player inherits from an active monarch who leaves"
  format: free-for-all
  players:
    A: {battlefield: [4 Plains], hand: [Palace Sentinels]}
    C: {}
  script:
    - {by: A, cast: Palace Sentinels}
    - resolve_all
    - {by: A, concede: true}
    - {expect: {B: {designations: [the monarch]}, C: {designations: []}}}

- name: "Palace Sentinels: the old monarch still draws if the crown moves in response"
  players:
    A: {battlefield: [4 Plains], hand: [{card: Palace Sentinels, as: mine}]}
    B: {battlefield: [Plains, {card: Palace Sentinels, as: theirs}], hand: [Cloudshift]}
  script:
    - {by: A, cast: mine}
    - resolve_all
    - {until: end}
    - {by: B, cast: Cloudshift, targets: [theirs]}
    - resolve_all
    - {expect: {A: {designations: [], hand_size: 1}, B: {designations: [the monarch], hand_size: 0}}}

- name: "Palace Sentinels: damage to the monarch's planeswalker, or prevented, moves nothing"
  players:
    A: {battlefield: [4 Plains, Forest, Jace Beleren], hand: [Palace Sentinels, Fog]}
    B: {battlefield: [Memnite]}
  script:
    - {by: A, cast: Palace Sentinels}
    - resolve_all
    - {by: B, attack: {Memnite: Jace Beleren}}
    - {until: main2}
    - {by: B, attack: {Memnite: A}}
    - {by: A, cast: Fog}
    - {until: main2}
    - {expect: {A: {life: 20, designations: [the monarch]}}}

- name: "Azure Fleet Admiral: crowns, is blockable by others, and slips past the monarch"
  players:
    A: {battlefield: [4 Island], hand: [Azure Fleet Admiral]}
    B: {battlefield: [Tasseled Dromedary, Memnite]}
  script:
    - {by: A, cast: Azure Fleet Admiral}
    - resolve_all
    - {expect: {A: {designations: [the monarch]}}}
    - {until: upkeep}
    - {by: A, attack: [Azure Fleet Admiral]}
    - {by: B, block: {Tasseled Dromedary: Azure Fleet Admiral}}
    - {by: B, attack: [Memnite]}
    - {by: A, attack: [Azure Fleet Admiral]}
    - {expect: {B: {designations: [the monarch]}}}
    - {illegal: {by: B, block: {Tasseled Dromedary: Azure Fleet Admiral}}}
    - {until: main2}
    - {expect: {A: {designations: [the monarch]}, B: {life: 17}}}

- name: "Azure Fleet Admiral: blockable with no monarch, and stays blocked by a new one"
  players:
    A: {battlefield: [Azure Fleet Admiral]}
    B: {battlefield: [Plains, Tasseled Dromedary, Palace Sentinels], hand: [Cloudshift]}
  script:
    - {by: A, attack: [Azure Fleet Admiral]}
    - {by: B, block: {Tasseled Dromedary: Azure Fleet Admiral}}
    - {by: B, cast: Cloudshift, targets: [Palace Sentinels]}
    - {until: main2}
    - {expect: {B: {life: 20, designations: [the monarch]}, Tasseled Dromedary: {damage: 3}}}

- name: "Azure Fleet Admiral: a third player's crown does not stop the defender"
  format: free-for-all
  players:
    A: {battlefield: [Azure Fleet Admiral]}
    B: {battlefield: [Tasseled Dromedary]}
    C: {battlefield: [Plains, Palace Sentinels], hand: [Cloudshift]}
  script:
    - {by: C, cast: Cloudshift, targets: [Palace Sentinels]}
    - resolve_all
    - {by: A, attack: {Azure Fleet Admiral: B}}
    - {by: B, block: {Tasseled Dromedary: Azure Fleet Admiral}}
    - {until: main2}
    - {expect: {B: {life: 20}, C: {designations: [the monarch]}}}

- name: "Unexpected Fangs: both counters last, and the host's controller gains"
  players:
    A: {battlefield: [2 Swamp], hand: [Unexpected Fangs]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Unexpected Fangs, targets: [Grizzly Bears]}
    - resolve
    - {by: B, attack: [Grizzly Bears]}
    - {until: main2}
    - {expect: {A: {life: 17}, B: {life: 23}, Grizzly Bears: {counters: {+1/+1: 1, lifelink: 1}}}}

- name: "Unexpected Fangs: doubled counters give lifelink only once"
  players:
    A: {battlefield: [2 Swamp, Doubling Season, Grizzly Bears], hand: [Unexpected Fangs]}
  script:
    - {by: A, cast: Unexpected Fangs, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - {expect: {A: {life: 24}, Grizzly Bears: {counters: {+1/+1: 2, lifelink: 2}}}}

- name: "Unexpected Fangs: a counter later than a loss of abilities gives lifelink"
  rules: ["613.7c"]
  players:
    A: {battlefield: [2 Swamp, Grizzly Bears], hand: [Unexpected Fangs]}
    B: {battlefield: [{card: Unable to Scream, attached_to: Grizzly Bears}]}
  script:
    - {by: A, cast: Unexpected Fangs, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 1, toughness: 3, has: [lifelink]}}}

- name: "Unexpected Fangs: a later loss of abilities wins, until a second counter"
  rules: ["613.7c"]
  players:
    A: {battlefield: [4 Swamp, Grizzly Bears], hand: [2 Unexpected Fangs]}
    B: {battlefield: [2 Island], hand: [Turn to Frog]}
  script:
    - {by: A, cast: Unexpected Fangs, targets: [Grizzly Bears]}
    - resolve
    - {by: B, cast: Turn to Frog, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 2, lacks: [lifelink]}}}
    - {by: A, cast: Unexpected Fangs, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 3, has: [lifelink]}}}

- name: "Galvanic Blast: 2 with two artifacts, 4 with three, and an opponent's do not count"
  players:
    A: {battlefield: [2 Mountain, 2 Memnite], hand: [2 Galvanic Blast, Ornithopter]}
    B: {battlefield: [3 Memnite]}
  script:
    - {by: A, cast: Galvanic Blast, targets: [B]}
    - resolve
    - {expect: {B: {life: 18}}}
    - {by: A, cast: Ornithopter}
    - resolve
    - {by: A, cast: Galvanic Blast, targets: [B]}
    - resolve
    - {expect: {B: {life: 14}}}

- name: "Galvanic Blast: artifacts are counted on resolution"
  players:
    A: {battlefield: [Mountain, 3 Memnite], hand: [Galvanic Blast]}
    B: {battlefield: [Mountain, Craw Wurm], hand: [Shock]}
  script:
    - {by: A, cast: Galvanic Blast, targets: [Craw Wurm]}
    - {by: B, cast: Shock, targets: [Memnite]}
    - resolve_all
    - {expect: {Craw Wurm: {damage: 2}}}

- name: "Reckless Impulse: a land and a spell, at their usual costs and times"
  players:
    A: {battlefield: [2 Mountain], hand: [Reckless Impulse], library: [Forest, Llanowar Elves, Island]}
  script:
    - {by: A, cast: Reckless Impulse}
    - resolve
    - {expect: {A: {exile: [Forest, Llanowar Elves], library_top: [Island]}}}
    - {illegal: {by: A, cast: Llanowar Elves}}
    - {by: A, play: Forest}
    - {until: end}
    - {illegal: {by: A, cast: Llanowar Elves}}
    - {until: main1, active: A}
    - {by: A, cast: Llanowar Elves}
    - resolve
    - {expect: {Llanowar Elves: {zone: battlefield}}}

- name: "Reckless Impulse: lasts to the next own end step and no longer"
  players:
    A: {battlefield: [2 Mountain], hand: [Reckless Impulse], library: [Shock, Lightning Bolt]}
    B: {battlefield: [Mountain]}
  script:
    - {by: A, cast: Reckless Impulse}
    - resolve
    - {illegal: {by: B, cast: Shock, targets: [A]}}
    - {until: upkeep, active: A}
    - {until: end}
    - {by: A, cast: Shock, targets: [B]}
    - {until: upkeep}
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}
    - {expect: {B: {life: 18}, A: {exile: [Lightning Bolt]}}}

- name: "Reckless Impulse: gives no second land drop, and a spent card is not cast again"
  players:
    A: {battlefield: [4 Mountain], hand: [Reckless Impulse, Island], library: [Forest, Shock]}
  script:
    - {by: A, play: Island}
    - {by: A, cast: Reckless Impulse}
    - resolve
    - {illegal: {by: A, play: Forest}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {illegal: {by: A, cast: Shock, targets: [B]}}

- name: "Crossover Collaboration: without teamwork no Treasure; cast on another's turn, it ends with the next own turn"
  start: {active: B}
  players:
    A: {battlefield: [3 Mountain, Grizzly Bears], hand: [Crossover Collaboration], library: [Forest, Shock]}
  script:
    - {by: A, cast: Crossover Collaboration}
    - resolve
    - {expect: {A: {exile: [Forest, Shock], count: {Treasure: 0}}, Grizzly Bears: {tapped: false}}}
    - {until: main1, active: A}
    - {by: A, play: Forest}
    - {until: upkeep}
    - {illegal: {by: A, cast: Shock, targets: [B]}}

- name: "Crossover Collaboration: two small creatures team up, sick or not, and the Treasure pays"
  players:
    A: {battlefield: [3 Mountain, Memnite, {card: Prodigal Sorcerer, sick: true}], hand: [Crossover Collaboration], library: [Forest, Shock]}
  script:
    - {by: A, cast: Crossover Collaboration, with: [teamwork], pay: [Memnite, Prodigal Sorcerer]}
    - {expect: {Memnite: {tapped: true}, Prodigal Sorcerer: {tapped: true}}}
    - resolve
    - {expect: {A: {count: {Treasure: 1}}}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {expect: {A: {count: {Treasure: 0}}, B: {life: 18}}}

- name: "Crossover Collaboration: too little power, tapped creatures and an opponent's cannot team up"
  players:
    A: {battlefield: [3 Mountain, Memnite, {card: Hill Giant, tapped: true}], hand: [Crossover Collaboration]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Crossover Collaboration, with: [teamwork], pay: [Memnite]}}
    - {illegal: {by: A, cast: Crossover Collaboration, with: [teamwork], pay: [Hill Giant]}}
    - {illegal: {by: A, cast: Crossover Collaboration, with: [teamwork], pay: [Grizzly Bears]}}

- name: "Crossover Collaboration: one creature cannot both make mana and team up"
  players:
    A: {battlefield: [2 Mountain, Llanowar Elves, Memnite], hand: [Crossover Collaboration]}
  script:
    - {illegal: {by: A, cast: Crossover Collaboration, with: [teamwork], pay: [Memnite, Llanowar Elves]}}
    - {by: A, cast: Crossover Collaboration}

- name: "Crossover Collaboration: more power than is needed may be tapped"
  players:
    A: {battlefield: [3 Mountain, Grizzly Bears, Hill Giant], hand: [Crossover Collaboration]}
  script:
    - {by: A, cast: Crossover Collaboration, with: [teamwork], pay: [Grizzly Bears, Hill Giant]}
    - resolve
    - {expect: {A: {count: {Treasure: 1}}, Grizzly Bears: {tapped: true}, Hill Giant: {tapped: true}}}

- name: "Tolarian Terror: only its caster's instants and sorceries count, and no Omen"
  players:
    A: {battlefield: [4 Island], hand: [Tolarian Terror, Island], graveyard: [Shock, Divination, Grizzly Bears, Sagu Wildling]}
    B: {graveyard: [3 Shock]}
  script:
    - {illegal: {by: A, cast: Tolarian Terror}}
    - {by: A, play: Island}
    - {by: A, cast: Tolarian Terror}
    - resolve
    - {expect: {Tolarian Terror: {zone: battlefield, power: 5}}}

- name: "Tolarian Terror: always needs its blue mana"
  players:
    A: {battlefield: [Mountain], hand: [Tolarian Terror, Island], graveyard: [8 Shock]}
  script:
    - {illegal: {by: A, cast: Tolarian Terror}}
    - {by: A, play: Island}
    - {by: A, cast: Tolarian Terror, mana: [Island]}

- name: "Tolarian Terror: ward counters an unpaid spell or ability, but not its controller's"
  players:
    A: {battlefield: [Tolarian Terror, Mountain], hand: [Shock]}
    B: {battlefield: [2 Mountain, Prodigal Sorcerer], hand: [Lightning Bolt]}
  script:
    - {by: B, cast: Lightning Bolt, targets: [Tolarian Terror]}
    - resolve_all
    - {by: B, activate: Prodigal Sorcerer, targets: [Tolarian Terror]}
    - resolve_all
    - {by: A, cast: Shock, targets: [Tolarian Terror]}
    - resolve_all
    - {expect: {Tolarian Terror: {damage: 2}, Lightning Bolt: {zone: graveyard}}}

- name: "Tolarian Terror: ward paid"
  players:
    A: {battlefield: [Tolarian Terror]}
    B: {battlefield: [3 Mountain], hand: [Lightning Bolt, Shock]}
  script:
    - {by: B, cast: Lightning Bolt, targets: [Tolarian Terror]}
    - resolve
    - {by: B, choose: true}
    - resolve_all
    - {expect: {Tolarian Terror: {damage: 3}}}
    - {illegal: {by: B, cast: Shock, targets: [A]}}

- name: "Tolarian Terror: ward meets a changed target"
  players:
    A: {battlefield: [Tolarian Terror, Memnite]}
    B: {battlefield: [Mountain, 2 Island], hand: [Lightning Bolt, Redirect]}
  script:
    - {by: B, cast: Lightning Bolt, targets: [Memnite]}
    - {by: B, cast: Redirect, targets: [Lightning Bolt]}
    - resolve
    - {by: B, choose: [Tolarian Terror]}
    - {expect: {stack: 2}}
    - resolve_all
    - {expect: {Tolarian Terror: {damage: 0}, Memnite: {zone: battlefield}}}
