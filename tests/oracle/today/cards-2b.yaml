- name: "Boulderbranch Golem: full size for seven"
  players:
    A: {battlefield: [7 Wastes], hand: [Boulderbranch Golem]}
  script:
    - {illegal: {by: A, cast: Boulderbranch Golem, with: [prototype]}}
    - {by: A, cast: Boulderbranch Golem}
    - resolve_all
    - {expect: {A: {life: 26}, Boulderbranch Golem: {power: 6, toughness: 5, colors: []}}}

- name: "Boulderbranch Golem: a green prototype, full size after a flicker"
  players:
    A: {battlefield: [4 Forest, Plains], hand: [Boulderbranch Golem, Cloudshift]}
  script:
    - {by: A, cast: Boulderbranch Golem, with: [prototype]}
    - resolve_all
    - {expect: {A: {life: 23}, Boulderbranch Golem: {power: 3, toughness: 3, colors: [G], types: [Artifact, Creature]}}}
    - {by: A, cast: Cloudshift, targets: [Boulderbranch Golem]}
    - resolve_all
    - {expect: {A: {life: 29}, Boulderbranch Golem: {power: 6, colors: []}}}

- name: "Boulderbranch Golem: a copy of a prototype is small"
  players:
    A: {battlefield: [4 Forest, 4 Island], hand: [Boulderbranch Golem, Clone]}
  script:
    - {by: A, cast: Boulderbranch Golem, with: [prototype], mana: [4 Forest]}
    - resolve_all
    - {by: A, cast: Clone}
    - resolve
    - {by: A, choose: Boulderbranch Golem}
    - resolve_all
    - {expect: {A: {life: 26}, Clone: {power: 3, colors: [G]}}}

- name: "Boulderbranch Golem: a green spell for discounts, and its last power when killed"
  players:
    A: {battlefield: [3 Forest, Goblin Anarchomancer], hand: [Boulderbranch Golem]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Boulderbranch Golem, with: [prototype]}
    - resolve
    - {by: B, cast: Lightning Bolt, targets: [Boulderbranch Golem]}
    - resolve_all
    - {expect: {A: {life: 23}, Boulderbranch Golem: {zone: graveyard, power: 6, colors: []}}}

- name: "Urza's Power Plant: two mana with both others"
  players:
    A: {battlefield: [Urza's Power Plant, {card: Urza's Mine, tapped: true}, {card: Urza's Tower, tapped: true}], hand: [Sky Skiff]}
  script:
    - {by: A, cast: Sky Skiff}
    - {expect: {stack: 1, A: {mana: 0}}}

- name: "Urza's Power Plant: one mana if the Tower is an opponent's"
  players:
    A: {battlefield: [Urza's Power Plant, Urza's Mine]}
    B: {battlefield: [Urza's Tower]}
  script:
    - {by: A, activate: Urza's Power Plant, ability: mana, makes: C}
    - {expect: {A: {mana: 1}}}

- name: "Urza's Power Plant: a Mine that has become an Island is no Mine"
  players:
    A: {battlefield: [Urza's Power Plant, Urza's Mine, Urza's Tower]}
    B: {battlefield: [{card: Spreading Seas, attached_to: Urza's Mine}]}
  script:
    - {by: A, activate: Urza's Power Plant, ability: mana, makes: C}
    - {expect: {A: {mana: 1}}}

- name: "Kaervek's Torch: three lands cannot counter it"
  players:
    A: {battlefield: [4 Mountain], hand: [Kaervek's Torch]}
    B: {battlefield: [3 Island], hand: [Counterspell]}
  script:
    - {by: A, cast: Kaervek's Torch, x: 3, targets: [B]}
    - {illegal: {by: B, cast: Counterspell, targets: [Kaervek's Torch]}}
    - resolve
    - {expect: {B: {life: 17}}}

- name: "Kaervek's Torch: four lands can"
  players:
    A: {battlefield: [4 Mountain], hand: [Kaervek's Torch]}
    B: {battlefield: [4 Island], hand: [Counterspell]}
  script:
    - {by: A, cast: Kaervek's Torch, x: 3, targets: [B]}
    - {by: B, cast: Counterspell, targets: [Kaervek's Torch]}
    - resolve_all
    - {expect: {B: {life: 20}, Kaervek's Torch: {zone: graveyard}}}

- name: "Kaervek's Torch: taxes no spell aimed elsewhere, nor at the card in a graveyard"
  players:
    A: {battlefield: [4 Mountain], hand: [Kaervek's Torch, Shock]}
    B: {battlefield: [2 Island, Swamp, Grizzly Bears], hand: [Counterspell, Cremate]}
  script:
    - {by: A, cast: Kaervek's Torch, x: 2, targets: [Grizzly Bears]}
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Counterspell, targets: [Shock]}
    - resolve_all
    - {by: B, cast: Cremate, targets: [Kaervek's Torch]}
    - resolve
    - {expect: {B: {life: 20}, Grizzly Bears: {zone: graveyard}, Kaervek's Torch: {zone: exile}}}

- name: "Lunarch Veteran: life for its controller's other creatures only"
  players:
    A: {battlefield: [3 Plains], hand: [Lunarch Veteran, Raise the Alarm]}
    B: {battlefield: [2 Plains], hand: [Raise the Alarm]}
  script:
    - {by: A, cast: Lunarch Veteran}
    - resolve_all
    - {by: A, cast: Raise the Alarm}
    - {by: B, cast: Raise the Alarm}
    - resolve_all
    - {expect: {A: {life: 22}, B: {life: 20}}}

- name: "Lunarch Veteran: disturbed, it flies, minds departures and is exiled"
  players:
    A: {battlefield: [2 Plains, Grizzly Bears], graveyard: [Lunarch Veteran], hand: [Ornithopter]}
    B: {battlefield: [2 Island, Mountain, Hill Giant], hand: [2 Unsummon, Shock]}
  script:
    - {by: A, cast: Lunarch Veteran}
    - resolve
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {expect: {A: {life: 20}, Lunarch Veteran: {name: Luminous Phantom, has: [flying], colors: [W], subtypes: [Spirit, Cleric]}}}
    - {by: B, cast: Unsummon, targets: [Grizzly Bears]}
    - {by: B, cast: Unsummon, targets: [Hill Giant]}
    - resolve_all
    - {by: B, cast: Shock, targets: [Lunarch Veteran]}
    - resolve_all
    - {expect: {A: {life: 21, exile: [Lunarch Veteran]}}}

- name: "Lunarch Veteran: a countered Phantom is exiled"
  players:
    A: {battlefield: [2 Plains], graveyard: [Lunarch Veteran]}
    B: {battlefield: [2 Island], hand: [Counterspell]}
  script:
    - {by: A, cast: Lunarch Veteran}
    - {by: B, cast: Counterspell, targets: [Lunarch Veteran]}
    - resolve_all
    - {expect: {Lunarch Veteran: {zone: exile}}}

- name: "Lunarch Veteran: the front dies normally, and disturb has its cost and timing"
  players:
    A: {battlefield: [Plains, Mountain, Lunarch Veteran], hand: [Shock, Island, {card: Lunarch Veteran, as: held}]}
  script:
    - {illegal: {by: A, cast: held, with: [disturb]}}
    - {by: A, cast: Shock, targets: [Lunarch Veteran]}
    - resolve
    - {illegal: {by: A, cast: Lunarch Veteran, with: [disturb]}}
    - {by: A, play: Island}
    - {until: end}
    - {illegal: {by: A, cast: Lunarch Veteran, with: [disturb]}}
    - {expect: {A: {graveyard: [Shock, Lunarch Veteran]}}}

- name: "Lunarch Veteran: the Phantom sees those that die with it"
  players:
    A: {battlefield: [6 Plains, Grizzly Bears, Hill Giant], graveyard: [Lunarch Veteran], hand: [Wrath of God]}
  script:
    - {by: A, cast: Lunarch Veteran}
    - resolve
    - {by: A, cast: Wrath of God}
    - resolve_all
    - {expect: {A: {life: 22, exile: [Lunarch Veteran]}}}

- name: "Lunarch Veteran: a flickered Phantom comes back as the front"
  players:
    A: {battlefield: [3 Plains], graveyard: [Lunarch Veteran], hand: [Cloudshift]}
  script:
    - {by: A, cast: Lunarch Veteran}
    - resolve
    - {by: A, cast: Cloudshift, targets: [Lunarch Veteran]}
    - resolve_all
    - {expect: {Lunarch Veteran: {zone: battlefield, name: Lunarch Veteran, lacks: [flying]}}}

- name: "Martyr of Sands: three life for each white card shown"
  players:
    A: {battlefield: [Wastes, {card: Martyr of Sands, sick: true}], hand: [Serra Angel, Pacifism, Plains, Shock]}
  script:
    - {illegal: {by: A, activate: Martyr of Sands, pay: [Serra Angel, Pacifism, Plains]}}
    - {illegal: {by: A, activate: Martyr of Sands, pay: [Shock]}}
    - {by: A, activate: Martyr of Sands, pay: [Serra Angel, Pacifism]}
    - {expect: {Martyr of Sands: {zone: graveyard}, Wastes: {tapped: true}}}
    - resolve
    - {expect: {A: {life: 26, hand_size: 4}}}

- name: "Martyr of Sands: X may be zero"
  players:
    A: {battlefield: [Wastes, Martyr of Sands], hand: [Serra Angel]}
  script:
    - {by: A, activate: Martyr of Sands}
    - {by: A, choose: []}
    - resolve
    - {expect: {A: {life: 20, graveyard: [Martyr of Sands]}}}

- name: "Hunter's Blowgun: deathtouch on its controller's turn, reach on others"
  players:
    A: {battlefield: [2 Wastes, Hunter's Blowgun, Grizzly Bears]}
  script:
    - {by: A, activate: Hunter's Blowgun, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 3, toughness: 3, has: [deathtouch], lacks: [reach]}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {power: 3, has: [reach], lacks: [deathtouch]}}}

- name: "Hunter's Blowgun: goes by the Equipment's controller, not the creature's"
  players:
    A: {battlefield: [{card: Hunter's Blowgun, attached_to: Grizzly Bears}, 2 Wastes, Hill Giant]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {expect: {Grizzly Bears: {has: [deathtouch], lacks: [reach]}}}
    - {until: main1, active: B}
    - {illegal: {by: A, activate: Hunter's Blowgun, targets: [Hill Giant]}}
    - {expect: {Grizzly Bears: {has: [reach], lacks: [deathtouch]}}}

- name: "Highway Robbery: a discard draws two"
  players:
    A: {battlefield: [2 Mountain], hand: [Highway Robbery, Shock, Hill Giant]}
  script:
    - {by: A, cast: Highway Robbery}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: Shock}
    - {expect: {A: {hand: [Hill Giant, 2 Wastes], battlefield: [2 Mountain], graveyard: [Shock, Highway Robbery]}}}

- name: "Highway Robbery: plotted, it is free on a later turn, and a land pays"
  players:
    A: {battlefield: [Mountain, Forest], hand: [Highway Robbery]}
  script:
    - {by: A, activate: Highway Robbery, ability: plot}
    - {expect: {stack: 0, Highway Robbery: {zone: exile}, Forest: {tapped: true}}}
    - {illegal: {by: A, cast: Highway Robbery}}
    - {until: upkeep, active: A}
    - {illegal: {by: A, cast: Highway Robbery}}
    - {until: main1}
    - {by: A, cast: Highway Robbery}
    - resolve
    - {by: A, choose: false}
    - {by: A, choose: true}
    - {by: A, choose: Forest}
    - {expect: {A: {hand_size: 3, graveyard: [Forest, Highway Robbery]}, Mountain: {tapped: false}}}

- name: "Highway Robbery: declined, it draws nothing"
  players:
    A: {battlefield: [2 Mountain], hand: [Highway Robbery, Shock]}
  script:
    - {by: A, cast: Highway Robbery}
    - resolve
    - {by: A, choose: false}
    - {by: A, choose: false}
    - {expect: {A: {hand: [Shock], battlefield: [2 Mountain]}}}

- name: "Fanatical Offering: a creature buys two cards and a Map, which finds a land"
  players:
    A: {battlefield: [3 Swamp, Grizzly Bears, Hill Giant], hand: [Fanatical Offering], library: [2 Island, Forest]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, cast: Fanatical Offering, pay: [Grizzly Bears]}
    - resolve
    - {illegal: {by: A, activate: Map, targets: [Silvercoat Lion]}}
    - {by: A, activate: Map, targets: [Hill Giant]}
    - resolve
    - {expect: {A: {hand: [2 Island, Forest], count: {Map: 0}}, Grizzly Bears: {zone: graveyard}, Hill Giant: {counters: {}}}}

- name: "Fanatical Offering: an artifact pays, and the Map waits for a main phase"
  players:
    A: {battlefield: [3 Swamp, Bonesplitter, Hill Giant], hand: [Fanatical Offering], library: [2 Island, Shock]}
  start: {step: begin_combat}
  script:
    - {by: A, cast: Fanatical Offering, pay: [Bonesplitter]}
    - resolve
    - {illegal: {by: A, activate: Map, targets: [Hill Giant]}}
    - {until: main2}
    - {by: A, activate: Map, targets: [Hill Giant]}
    - resolve
    - {by: A, choose: true}
    - {expect: {Shock: {zone: graveyard}, Hill Giant: {counters: {+1/+1: 1}}}}

- name: "Fanatical Offering: needs something to sacrifice"
  players:
    A: {battlefield: [3 Swamp, Glorious Anthem], hand: [Fanatical Offering]}
    B: {battlefield: [Ornithopter]}
  script:
    - {illegal: {by: A, cast: Fanatical Offering}}

- name: "Cruel Alliance: alone it takes only a cheap creature, and gains nothing"
  players:
    A: {battlefield: [3 Swamp, Grizzly Bears], hand: [Cruel Alliance]}
    B: {battlefield: [Hill Giant, Wind Drake]}
  script:
    - {illegal: {by: A, cast: Cruel Alliance, with: [], pay: [], targets: [Hill Giant]}}
    - {by: A, cast: Cruel Alliance, targets: [Wind Drake]}
    - resolve
    - {expect: {A: {life: 20}, Wind Drake: {zone: exile}, Grizzly Bears: {tapped: false}}}

- name: "Cruel Alliance: two new creatures team up for any creature and 3 life"
  players:
    A: {battlefield: [3 Swamp, {card: Gladecover Scout, sick: true}, {card: Mogg Fanatic, sick: true}, {card: Grizzly Bears, tapped: true}], hand: [Cruel Alliance]}
    B: {battlefield: [Hill Giant]}
  script:
    - {illegal: {by: A, cast: Cruel Alliance, with: [teamwork], pay: [Mogg Fanatic], targets: [Hill Giant]}}
    - {illegal: {by: A, cast: Cruel Alliance, with: [teamwork], pay: [Grizzly Bears], targets: [Hill Giant]}}
    - {by: A, cast: Cruel Alliance, with: [teamwork], pay: [Gladecover Scout, Mogg Fanatic], targets: [Hill Giant]}
    - resolve
    - {expect: {A: {life: 23}, Hill Giant: {zone: exile}, Mogg Fanatic: {tapped: true}, Gladecover Scout: {tapped: true}}}

- name: "Cruel Alliance: no life if the target is gone"
  players:
    A: {battlefield: [3 Swamp, Grizzly Bears], hand: [Cruel Alliance]}
    B: {battlefield: [Hill Giant, Island], hand: [Unsummon]}
  script:
    - {by: A, cast: Cruel Alliance, with: [teamwork], pay: [Grizzly Bears], targets: [Hill Giant]}
    - {by: B, cast: Unsummon, targets: [Hill Giant]}
    - resolve_all
    - {expect: {A: {life: 20}, Hill Giant: {zone: hand}}}

- name: "First Day of Class: each of its controller's arrivals this turn grows and has haste"
  players:
    A: {battlefield: [2 Mountain, 4 Forest, Hill Giant], hand: [First Day of Class, Grizzly Bears, Ornithopter, Runeclaw Bear]}
    B: {battlefield: [2 Plains], hand: [Raise the Alarm]}
  script:
    - {by: A, cast: First Day of Class}
    - resolve
    - {by: A, choose: false}
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - {by: B, cast: Raise the Alarm}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3, has: [haste]}, Ornithopter: {power: 1, has: [haste]}, Soldier: {power: 1}, Hill Giant: {power: 3, lacks: [haste]}}}
    - {until: main1, active: A}
    - {by: A, cast: Runeclaw Bear}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3, lacks: [haste]}, Runeclaw Bear: {power: 2, lacks: [haste]}}}

- name: "First Day of Class: learns a Lesson, and no other card"
  players:
    A: {battlefield: [2 Mountain], hand: [First Day of Class], outside: [Environmental Sciences, Shock]}
  script:
    - {by: A, cast: First Day of Class}
    - resolve
    - {illegal: {by: A, choose: Shock}}
    - {by: A, choose: Environmental Sciences}
    - {expect: {A: {hand: [Environmental Sciences]}}}

- name: "First Day of Class: learns by discarding, and then gets no Lesson"
  players:
    A: {battlefield: [2 Mountain], hand: [First Day of Class, Shock], outside: [Environmental Sciences]}
  script:
    - {by: A, cast: First Day of Class}
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {hand: [Wastes], graveyard: [Shock, First Day of Class]}}}

- name: "Goblin Anarchomancer: red and green spells cost one less, others not"
  players:
    A: {battlefield: [Goblin Anarchomancer, Forest, 3 Mountain, Plains], hand: [Grizzly Bears, Hill Giant, Silvercoat Lion]}
  script:
    - {by: A, cast: Grizzly Bears, mana: [Forest]}
    - resolve
    - {by: A, cast: Hill Giant, mana: [3 Mountain]}
    - resolve
    - {illegal: {by: A, cast: Silvercoat Lion}}
    - {expect: {Hill Giant: {zone: battlefield}}}

- name: "Goblin Anarchomancer: once for a spell of both colours, and never coloured mana"
  players:
    A: {battlefield: [Goblin Anarchomancer, Forest, Mountain], hand: [Shock, Wastes, Rhox Brute]}
  script:
    - {illegal: {by: A, cast: Rhox Brute}}
    - {by: A, play: Wastes}
    - {by: A, cast: Rhox Brute}
    - resolve
    - {illegal: {by: A, cast: Shock, targets: [B]}}

- name: "Goblin Anarchomancer: no discount for an opponent"
  start: {active: B}
  players:
    A: {battlefield: [Goblin Anarchomancer]}
    B: {battlefield: [Forest], hand: [Grizzly Bears]}
  script:
    - {illegal: {by: B, cast: Grizzly Bears}}

- name: "Seize the Storm: the token counts the graveyard and exiled flashback cards, as they change"
  players:
    A: {battlefield: [6 Mountain], hand: [Seize the Storm, Shock], graveyard: [Think Twice, Grizzly Bears], exile: [Faithless Looting, Lightning Bolt]}
    B: {graveyard: [Murder], exile: [Momentary Blink]}
  script:
    - {by: A, cast: Seize the Storm}
    - resolve
    - {expect: {Elemental: {power: 3, toughness: 3, colors: [R], has: [trample]}}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {expect: {Elemental: {power: 4, toughness: 4}}}

- name: "Seize the Storm: flashed back, it counts itself in exile"
  players:
    A: {battlefield: [6 Mountain], hand: [Mountain], graveyard: [Seize the Storm]}
  script:
    - {illegal: {by: A, cast: Seize the Storm}}
    - {by: A, play: Mountain}
    - {by: A, cast: Seize the Storm}
    - resolve
    - {expect: {Seize the Storm: {zone: exile}, Elemental: {zone: battlefield, power: 1, toughness: 1}}}

- name: "Seize the Storm: a copy of the token counts for its own controller"
  players:
    A: {battlefield: [5 Mountain], hand: [Seize the Storm]}
    B: {battlefield: [4 Island], hand: [Clone], graveyard: [3 Shock]}
  script:
    - {by: A, cast: Seize the Storm}
    - resolve
    - {until: main1, active: B}
    - {by: B, cast: Clone}
    - resolve
    - {by: B, choose: Elemental}
    - {expect: {Clone: {power: 3, toughness: 3, has: [trample]}, Elemental: {controller: A, power: 1}}}

- name: "Seize the Storm: a face-down card in exile has no flashback"
  players:
    A: {battlefield: [5 Mountain], hand: [Seize the Storm], exile: [{card: Think Twice, face_down: true}]}
  script:
    - {by: A, cast: Seize the Storm}
    - resolve
    - {expect: {Elemental: {power: 1}}}

- name: "Lose Focus: paying two saves the spell"
  players:
    A: {battlefield: [3 Mountain], hand: [Shock]}
    B: {battlefield: [2 Island], hand: [Lose Focus]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {illegal: {by: B, cast: Lose Focus, with: [replicate], targets: [Shock]}}
    - {by: B, cast: Lose Focus, targets: [Shock]}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "Lose Focus: replicated, it asks twice"
  players:
    A: {battlefield: [4 Mountain], hand: [Shock]}
    B: {battlefield: [3 Island], hand: [Lose Focus]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Lose Focus, with: [replicate], targets: [Shock]}
    - resolve
    - {by: B, choose: false}
    - {expect: {stack: 3}}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {B: {life: 20, graveyard: [Lose Focus]}, Shock: {zone: graveyard}}}

- name: "Lose Focus: two copies with their own targets, though the original is countered"
  players:
    A: {battlefield: [2 Mountain, 2 Island], hand: [Shock, Lightning Bolt, Counterspell]}
    B: {battlefield: [4 Island], hand: [Lose Focus]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - {by: B, cast: Lose Focus, with: [replicate, replicate], targets: [Shock]}
    - {by: A, cast: Counterspell, targets: [Lose Focus]}
    - resolve
    - resolve
    - {by: B, choose: [Lightning Bolt]}
    - {by: B, choose: false}
    - resolve_all
    - {expect: {B: {life: 20}, A: {graveyard_size: 3}}}

- name: "Crypt Rats: X to everything, from black mana only"
  format: free-for-all
  players:
    A: {battlefield: [Crypt Rats, 2 Swamp, Mountain]}
    B: {battlefield: [Hill Giant, Jace Beleren]}
    C: {battlefield: [Wind Drake]}
  script:
    - {illegal: {by: A, activate: Crypt Rats, x: 3}}
    - {by: A, activate: Crypt Rats, x: 2}
    - resolve
    - {expect: {A: {life: 18, graveyard: [Crypt Rats]}, B: {life: 18}, C: {life: 18, battlefield: []}, Hill Giant: {damage: 2}, Mountain: {tapped: false}, Jace Beleren: {counters: {loyalty: 3}}}}

- name: "Crypt Rats: killed in response, it deals the damage with the deathtouch it had"
  players:
    A: {battlefield: [Crypt Rats, Orzhov Basilica, {card: Hunter's Blowgun, attached_to: Crypt Rats}]}
    B: {battlefield: [Craw Wurm, Mountain], hand: [Shock]}
  script:
    - {illegal: {by: A, activate: Crypt Rats, x: 2}}
    - {by: A, activate: Crypt Rats, x: 1}
    - {by: B, cast: Shock, targets: [Crypt Rats]}
    - resolve_all
    - {expect: {A: {life: 19}, B: {life: 19}, Craw Wurm: {zone: graveyard}}}

- name: "Of One Mind: one mana with a Human and a non-Human"
  players:
    A: {battlefield: [Island, Elite Vanguard, Grizzly Bears], hand: [Of One Mind]}
  script:
    - {by: A, cast: Of One Mind}
    - resolve
    - {expect: {A: {hand_size: 2}}}

- name: "Of One Mind: Humans alone, a changeling among them, get no discount"
  players:
    A: {battlefield: [2 Island, Elite Vanguard, Changeling Outcast, Bonesplitter], hand: [Of One Mind, Island]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Of One Mind}}
    - {by: A, play: Island}
    - {by: A, cast: Of One Mind}
    - resolve
    - {expect: {A: {hand_size: 2}}}

- name: "Of One Mind: an opponent's Human is no use"
  players:
    A: {battlefield: [2 Island, Grizzly Bears], hand: [Of One Mind]}
    B: {battlefield: [Elite Vanguard]}
  script:
    - {illegal: {by: A, cast: Of One Mind}}
