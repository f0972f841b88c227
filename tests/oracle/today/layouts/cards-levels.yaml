- name: "Stormchaser's Talent: each level adds its ability, in order"
  rules: ["716.2a"]
  players:
    A: {hand: ["Stormchaser's Talent"], battlefield: [11 Island, 2 Mountain], graveyard: [Shock]}
  script:
    - {by: A, cast: "Stormchaser's Talent"}
    - resolve_all
    - illegal: {by: A, activate: "Stormchaser's Talent", ability: 2}
    - {by: A, activate: "Stormchaser's Talent", ability: 1}
    - resolve_all
    - expect: {A: {hand: [Shock], count: {Otter: 1}}, "Stormchaser's Talent": {level_2: true, level_3: false}}
    - illegal: {by: A, activate: "Stormchaser's Talent", ability: 1}
    - {by: A, activate: "Stormchaser's Talent", ability: 2}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - expect: {A: {count: {Otter: 2}}, Otter: {power: 2, colors: [U, R]}}
- name: "Stormchaser's Talent: below level 3 a spell makes no Otter, and a level is gained as a sorcery"
  players:
    A: {hand: [Shock], battlefield: [{card: "Stormchaser's Talent", level_2: true}, 6 Island, Mountain]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - illegal: {by: A, activate: "Stormchaser's Talent", ability: 2}
    - resolve_all
    - expect: {A: {count: {Otter: 0}}}
- name: "Does Machines: mills and loots, returns artifacts, then animates one"
  players:
    A: {hand: [Does Machines], battlefield: [9 Island, Bonesplitter], library: [Ornithopter, Memnite, Forest, Plains]}
  script:
    - {by: A, cast: Does Machines}
    - resolve_all
    - expect: {A: {hand: [], graveyard: [Ornithopter, Memnite, Forest, Plains]}}
    - {by: A, activate: Does Machines, ability: 1}
    - resolve
    - {by: A, choose: [Ornithopter, Memnite]}
    - resolve_all
    - {by: A, activate: Does Machines, ability: 2}
    - resolve_all
    - {until: begin_combat}
    - resolve_all
    - expect: {A: {hand: [Ornithopter, Memnite]}, Bonesplitter: {power: 3, toughness: 3, subtypes: [Equipment, Robot]}}
- name: "Does Machines: a Vehicle that it animates is 0/0 before its counters"
  players:
    A: {battlefield: [{card: Does Machines, level_2: true, level_3: true}, Sky Skiff]}
  script:
    - {until: begin_combat}
    - resolve_all
    - expect: {Sky Skiff: {power: 3, toughness: 3}}
- name: "Hunter's Talent: bites, then pumps an attacker, then draws"
  players:
    A: {hand: ["Hunter's Talent"], battlefield: [8 Forest, Hill Giant]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: "Hunter's Talent"}
    - resolve_all
    - {by: A, activate: "Hunter's Talent", ability: 1}
    - resolve_all
    - {by: A, activate: "Hunter's Talent", ability: 2}
    - resolve_all
    - {by: A, attack: [Hill Giant]}
    - resolve_all
    - {until: end}
    - resolve_all
    - expect: {A: {hand_size: 1}, B: {life: 16, graveyard: [Grizzly Bears]}, Hill Giant: {has: [trample]}}
- name: "Cool but Rude: rummages on an attack, burns on a discard, and tutors at level 3"
  players:
    A: {hand: [Forest], battlefield: [Cool but Rude, 4 Mountain, Grizzly Bears], library: [Plains, Shock]}
  script:
    - {by: A, activate: Cool but Rude, ability: 1}
    - resolve_all
    - {by: A, attack: [Grizzly Bears]}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {until: main2}
    - expect: {A: {hand: [Plains]}, B: {life: 16}}
    - {by: A, play: Plains}
    - {by: A, activate: Cool but Rude, ability: 2}
    - resolve_all
    - {by: A, choose: Shock}
    - resolve_all
    - expect: {A: {hand: [], graveyard: [Forest, Shock]}, B: {life: 14}}
- name: "Artist's Talent: rummages, makes spells cheaper, and adds to noncombat damage"
  players:
    A: {hand: [Lightning Strike, Forest], battlefield: ["Artist's Talent", 7 Mountain], library: [Plains]}
  script:
    - {by: A, activate: "Artist's Talent", ability: 1}
    - resolve_all
    - {by: A, activate: "Artist's Talent", ability: 2}
    - resolve_all
    - {by: A, cast: Lightning Strike, targets: [B]}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - expect: {A: {hand: [Plains]}, B: {life: 15}}
- name: "Scavenger's Talent: one Food a turn, mills for a sacrifice, and trades three permanents for a creature"
  players:
    A: {hand: [2 Shock], battlefield: ["Scavenger's Talent", 5 Swamp, 2 Mountain, Grizzly Bears, Llanowar Elves, Ornithopter, Memnite]}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, cast: Shock, targets: [Llanowar Elves]}
    - resolve_all
    - expect: {A: {count: {Food: 1}}}
    - {by: A, activate: "Scavenger's Talent", ability: 1}
    - resolve_all
    - {by: A, activate: "Scavenger's Talent", ability: 2}
    - resolve_all
    - {until: end}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: Grizzly Bears}
    - {by: A, choose: B}
    - {by: A, choose: B}
    - {by: A, choose: B}
    - resolve_all
    - expect: {B: {graveyard_size: 6}, Grizzly Bears: {zone: battlefield, counters: {finality: 1}}}
- name: "Scavenger's Talent: its Food gives life"
  players:
    A: {hand: [Shock], battlefield: ["Scavenger's Talent", 3 Mountain, Memnite]}
  script:
    - {by: A, cast: Shock, targets: [Memnite]}
    - resolve_all
    - {by: A, activate: Food}
    - resolve_all
    - expect: {A: {life: 23}}
- name: "Innkeeper's Talent: a counter each combat, ward for what has one, and twice as many at level 3"
  players:
    A: {battlefield: ["Innkeeper's Talent", 5 Forest, Grizzly Bears]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, activate: "Innkeeper's Talent", ability: 1}
    - resolve_all
    - {by: A, activate: "Innkeeper's Talent", ability: 2}
    - resolve_all
    - {until: begin_combat}
    - resolve_all
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {Grizzly Bears: {counters: {+1/+1: 2}, damage: 0}}
- name: "Caretaker's Talent: one card a turn for tokens, a copy at level 2, and +2/+2 at level 3"
  players:
    A: {hand: [Raise the Alarm], battlefield: ["Caretaker's Talent", 7 Plains]}
  script:
    - {by: A, cast: Raise the Alarm}
    - resolve_all
    - {by: A, activate: "Caretaker's Talent", ability: 1}
    - resolve
    - {by: A, choose: Soldier}
    - resolve_all
    - expect: {A: {hand_size: 1, count: {Soldier: 3}}, Soldier: {power: 1}}
    - {by: A, activate: "Caretaker's Talent", ability: 2}
    - resolve_all
    - expect: {Soldier: {power: 3, toughness: 3}}
- name: "Intermediate Chirography: an Inkling, a counter for lost life, and another for a modified creature"
  players:
    A: {hand: [Intermediate Chirography, 2 Shock], battlefield: [7 Swamp, 2 Mountain]}
  script:
    - {by: A, cast: Intermediate Chirography}
    - resolve_all
    - {by: A, activate: Intermediate Chirography, ability: 1}
    - resolve_all
    - {by: A, activate: Intermediate Chirography, ability: 2}
    - resolve_all
    - {by: A, cast: Shock, targets: [A]}
    - resolve_all
    - expect: {Inkling: {power: 3, has: [flying]}}
    - {by: A, cast: Shock, targets: [Inkling]}
    - resolve_all
    - {until: end}
    - resolve_all
    - expect: {A: {count: {Inkling: 1}}}
- name: "Blacksmith's Talent: a Sword, attached each combat, with double strike and haste"
  players:
    A: {hand: ["Blacksmith's Talent"], battlefield: [8 Mountain, {card: Grizzly Bears, sick: true}]}
  script:
    - {by: A, cast: "Blacksmith's Talent"}
    - resolve_all
    - {by: A, activate: "Blacksmith's Talent", ability: 1}
    - resolve_all
    - {by: A, activate: "Blacksmith's Talent", ability: 2}
    - resolve_all
    - {until: begin_combat}
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - expect: {B: {life: 14}}
- name: "Case of the Crimson Pulse: is solved with an empty hand, and then renews the hand each upkeep"
  rules: ["719.3a"]
  players:
    A: {hand: [Case of the Crimson Pulse, Plains], battlefield: [4 Mountain], library: [Forest, Shock, Island, Swamp]}
  script:
    - {by: A, cast: Case of the Crimson Pulse}
    - resolve_all
    - {by: A, play: Forest}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {until: end}
    - resolve_all
    - {until: upkeep, active: A}
    - resolve_all
    - expect: {A: {hand: [Island, Swamp], graveyard: [Plains, Shock]}, Case of the Crimson Pulse: {solved: true}}
- name: "Case of the Crimson Pulse: once solved, it discards the hand"
  start: {active: B, step: end}
  players:
    A: {hand: [Plains], battlefield: [{card: Case of the Crimson Pulse, solved: true}]}
  script:
    - {until: upkeep}
    - resolve_all
    - expect: {A: {hand_size: 2, graveyard: [Plains]}}
- name: "Case of the Crimson Pulse: with a card in hand it stays unsolved, and does nothing"
  players:
    A: {hand: [Plains], battlefield: [Case of the Crimson Pulse]}
  script:
    - {until: upkeep, active: A}
    - expect: {stack: 0, Case of the Crimson Pulse: {solved: false}}
- name: "Case of the Uneaten Feast: five life solves it, and then the graveyard's creatures can be cast"
  players:
    A: {hand: [5 Memnite], battlefield: [Case of the Uneaten Feast], graveyard: [Ornithopter]}
  script:
    - illegal: {by: A, activate: Case of the Uneaten Feast}
    - {by: A, cast: Memnite}
    - resolve_all
    - {by: A, cast: Memnite}
    - resolve_all
    - {by: A, cast: Memnite}
    - resolve_all
    - {by: A, cast: Memnite}
    - resolve_all
    - {by: A, cast: Memnite}
    - resolve_all
    - {until: upkeep, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Case of the Uneaten Feast}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - resolve_all
    - expect: {A: {life: 25}, Ornithopter: {zone: battlefield}}
- name: "Case of the Stashed Skeleton: is solved once the suspect is gone, and then tutors"
  players:
    A: {hand: [Case of the Stashed Skeleton, Shock], battlefield: [2 Swamp, Mountain], library: [Forest, Hill Giant]}
  script:
    - {by: A, cast: Case of the Stashed Skeleton}
    - resolve_all
    - expect: {Skeleton: {has: [menace], power: 2}}
    - {by: A, cast: Shock, targets: [Skeleton]}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, activate: Case of the Stashed Skeleton}
    - resolve_all
    - {by: A, choose: Hill Giant}
    - expect: {A: {hand: [Forest, Hill Giant]}}
- name: "Case of the Gateway Express: each creature deals 1, and three attackers solve it"
  players:
    A: {hand: [Case of the Gateway Express], battlefield: [2 Plains, 3 Memnite]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Case of the Gateway Express}
    - resolve_all
    - {by: A, attack: [3 Memnite]}
    - {until: end}
    - resolve_all
    - expect: {B: {life: 17, graveyard: [Hill Giant]}, Memnite: {power: 2}}
- name: "Hexdrinker: grows at levels 3 and 8, with protection from instants and then everything"
  rules: ["711.2"]
  players:
    A: {battlefield: [{card: Hexdrinker, counters: {level: 2}}, 6 Forest]}
    B: {hand: [Shock], battlefield: [Mountain, Grizzly Bears]}
  script:
    - expect: {Hexdrinker: {power: 2}}
    - {by: A, activate: Hexdrinker, ability: level up}
    - resolve_all
    - expect: {Hexdrinker: {power: 4, toughness: 4}}
    - illegal: {by: B, cast: Shock, targets: [Hexdrinker]}
- name: "Hexdrinker: at level 8 nothing can block it"
  players:
    A: {battlefield: [{card: Hexdrinker, counters: {level: 8}}]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: [Hexdrinker]}
    - illegal: {by: B, block: {Grizzly Bears: Hexdrinker}}
    - {until: main2}
    - expect: {B: {life: 14}}
- name: "Student of Warfare: a level's abilities end where its range does"
  players:
    A: {battlefield: [{card: Student of Warfare, counters: {level: 6}}, Plains]}
  script:
    - expect: {Student of Warfare: {power: 3, has: [first strike]}}
    - {by: A, activate: Student of Warfare, ability: level up}
    - resolve_all
    - expect: {Student of Warfare: {power: 4, has: [double strike], lacks: [first strike]}}
- name: "The Soul Stone: returns a creature card each upkeep once it is harnessed"
  rules: ["701.64a", "702.186b"]
  players:
    A: {battlefield: [The Soul Stone, 7 Swamp, Memnite], graveyard: [Hill Giant, Shock]}
  script:
    - {by: A, activate: The Soul Stone, ability: 1}
    - resolve
    - expect: {Memnite: {zone: exile}, The Soul Stone: {tapped: true}}
    - {until: upkeep}
    - {until: main1}
    - expect: {Hill Giant: {zone: graveyard}}
    - {until: upkeep}
    - resolve_all
    - expect: {Hill Giant: {zone: battlefield}}
- name: "The Soul Stone: until then it only makes black mana and survives destruction"
  players:
    A: {hand: [Shatter, Dark Ritual], battlefield: [The Soul Stone, 2 Mountain], graveyard: [Hill Giant]}
  script:
    - {by: A, cast: Shatter, targets: [The Soul Stone], mana: [2 Mountain]}
    - resolve
    - {by: A, cast: Dark Ritual}
    - resolve
    - {until: upkeep}
    - {until: main1}
    - {until: upkeep}
    - {until: main1}
    - expect: {The Soul Stone: {zone: battlefield}, Hill Giant: {zone: graveyard}}
- name: "Throes of Chaos: cascades, does nothing itself, and is cast again by retrace"
  players:
    A: {hand: [Throes of Chaos, Forest], battlefield: [8 Mountain], library: [Memnite, Ornithopter]}
  script:
    - {by: A, cast: Throes of Chaos}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - expect: {Memnite: {zone: battlefield}, A: {graveyard: [Throes of Chaos]}}
    - {by: A, cast: Throes of Chaos}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - expect: {Ornithopter: {zone: battlefield}, A: {graveyard: [Forest, Throes of Chaos]}}
