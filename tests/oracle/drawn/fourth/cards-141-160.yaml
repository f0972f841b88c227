- name: "Manipulate Fate: must find three"
  players:
    A: {battlefield: [2 Island], hand: [Manipulate Fate], library: [Grizzly Bears, Hill Giant, Shock]}
  script:
    - {by: A, cast: Manipulate Fate}
    - resolve
    - {illegal: {by: A, choose: [Grizzly Bears]}}
    - {by: A, choose: [Grizzly Bears, Hill Giant, Shock]}
    - {expect: {A: {exile: [Grizzly Bears, Hill Giant, Shock], hand: [Wastes]}}}

- name: "Manipulate Fate: a short library gives what it has"
  players:
    A: {battlefield: [2 Island], hand: [Manipulate Fate], library: [Grizzly Bears], library_filler: 0}
  script:
    - {by: A, cast: Manipulate Fate}
    - resolve
    - {expect: {Grizzly Bears: {zone: exile}, A: {lost: true}}}

- name: "Barbed Spike: a Thopter carries it"
  players:
    A: {battlefield: [4 Plains, Grizzly Bears], hand: [Barbed Spike]}
  script:
    - {by: A, cast: Barbed Spike}
    - resolve_all
    - {expect: {Thopter: {power: 2, toughness: 1, has: [flying], colors: []}}}
    - {by: A, activate: Barbed Spike, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 3, toughness: 2}}}

- name: "Barbed Spike: of two Thopters, one is chosen to carry it"
  players:
    A: {battlefield: [2 Plains, Anointed Procession], hand: [Barbed Spike]}
  script:
    - {by: A, cast: Barbed Spike}
    - resolve_all
    - {expect: {A: {count: {Thopter: 2}}, Barbed Spike: {attached_to: Thopter}}}

- name: "Ornitharch: tribute refused and paid"
  players:
    A: {battlefield: [10 Plains], hand: [{card: Ornitharch, as: one}, {card: Ornitharch, as: two}]}
  script:
    - {by: A, cast: one}
    - resolve
    - {by: B, choose: false}
    - resolve_all
    - {by: A, cast: two}
    - resolve
    - {by: B, choose: true}
    - resolve_all
    - {expect: {A: {count: {Bird: 2}}, one: {power: 3, toughness: 3}, two: {power: 5, toughness: 5}}}

- name: "Ornitharch: killed in response, there are still Birds"
  players:
    A: {battlefield: [5 Plains], hand: [Ornitharch]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Ornitharch}
    - resolve
    - {by: B, choose: false}
    - {by: B, cast: Lightning Bolt, targets: [Ornitharch]}
    - resolve_all
    - {expect: {A: {count: {Bird: 2}}}}

- name: "Ornitharch: tribute is offered when it is not cast"
  players:
    A: {battlefield: [4 Swamp], graveyard: [Ornitharch], hand: [Zombify]}
  script:
    - {by: A, cast: Zombify, targets: [Ornitharch]}
    - resolve
    - {by: B, choose: true}
    - resolve_all
    - {expect: {Ornitharch: {power: 5, toughness: 5}, A: {count: {Bird: 0}}}}

- name: "Knotvine Mystic: filters one into three"
  players:
    A: {battlefield: [Knotvine Mystic, Wastes], hand: [Woolly Thoctar]}
  script:
    - {by: A, cast: Woolly Thoctar}
    - resolve
    - {expect: {Woolly Thoctar: {zone: battlefield}}}

- name: "Pinecrest Ridge: coloured mana costs an untap"
  players:
    A: {battlefield: [{card: Pinecrest Ridge, as: one}, {card: Pinecrest Ridge, as: two}]}
  script:
    - {by: A, activate: one, ability: mana, makes: G}
    - {by: A, activate: two, ability: mana, makes: C}
    - {until: upkeep, active: A}
    - {expect: {one: {tapped: true}, two: {tapped: false}}}
    - {until: upkeep, active: A}
    - {expect: {one: {tapped: false}}}

- name: "Pinecrest Ridge: paying for a spell costs the untap only if it needs the colour"
  players:
    A: {battlefield: [{card: Pinecrest Ridge, as: one}, {card: Pinecrest Ridge, as: two}], hand: [Llanowar Elves, Bonesplitter]}
  script:
    - {by: A, cast: Llanowar Elves, mana: [one]}
    - resolve
    - {by: A, cast: Bonesplitter}
    - resolve
    - {until: upkeep, active: A}
    - {expect: {one: {tapped: true}, two: {tapped: false}}}

- name: "Condescend: scries even if they pay"
  players:
    A: {battlefield: [3 Island], hand: [Condescend], library: [Grizzly Bears, Hill Giant]}
    B: {battlefield: [3 Mountain], hand: [Shock]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Condescend, targets: [Shock], x: 2}
    - resolve
    - {by: B, choose: true}
    - {by: A, choose: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {life: 18, library_top: [Hill Giant]}}}

- name: "Condescend: counters if they cannot"
  players:
    A: {battlefield: [3 Island], hand: [Condescend], library: [Grizzly Bears, Hill Giant]}
    B: {battlefield: [2 Mountain], hand: [Shock]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Condescend, targets: [Shock], x: 2}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {life: 20}}}

- name: "Condescend: scries though the spell cannot be countered"
  start: {active: B}
  players:
    A: {battlefield: [Island], hand: [Condescend], library: [Grizzly Bears, Hill Giant]}
    B: {battlefield: [5 Forest], hand: [Kavu Chameleon]}
  script:
    - {by: B, cast: Kavu Chameleon}
    - {by: A, cast: Condescend, targets: [Kavu Chameleon], x: 0}
    - resolve
    - {by: B, choose: false}
    - {by: A, choose: [Grizzly Bears]}
    - resolve_all
    - {expect: {Kavu Chameleon: {zone: battlefield}, A: {library_top: [Hill Giant]}}}

- name: "Shrieking Affliction: one card hurts, two do not"
  players:
    A: {battlefield: [Shrieking Affliction]}
    B: {hand: [Grizzly Bears]}
  script:
    - {until: main1, active: B}
    - {expect: {B: {life: 17}}}
    - {until: main1, active: A}
    - {until: main1, active: B}
    - {expect: {B: {life: 17}, A: {life: 20}}}

- name: "Shrieking Affliction: each of two opponents in one upkeep"
  format: two-headed-giant
  players:
    A: {battlefield: [Shrieking Affliction]}
    B: {life: 30}
    C: {hand: [Grizzly Bears]}
  script:
    - {until: main1, active: C}
    - {expect: {C: {life: 24}, A: {life: 30}}}

- name: "Orgg: is afraid of an untapped Giant"
  players:
    A: {battlefield: [Orgg]}
    B: {battlefield: [Hill Giant, Grizzly Bears]}
  script:
    - {illegal: {by: A, attack: [Orgg]}}
    - {by: B, attack: [Hill Giant, Grizzly Bears]}
    - {illegal: {by: A, block: {Orgg: Hill Giant}}}
    - {by: A, block: {Orgg: Grizzly Bears}}
    - {until: main2}
    - {expect: {Grizzly Bears: {zone: graveyard}}}
    - {by: A, attack: [Orgg]}
    - {until: main2}
    - {expect: {B: {life: 14}}}

- name: "Orgg: only the defending player matters"
  format: free-for-all
  players:
    A: {battlefield: [Orgg]}
    B: {battlefield: [Hill Giant]}
    C: {battlefield: [Grizzly Bears]}
  script:
    - {illegal: {by: A, attack: {Orgg: B}}}
    - {by: A, attack: {Orgg: C}}
    - {until: main2}
    - {expect: {C: {life: 14}}}

- name: "Orgg: nor can it attack that player's planeswalker"
  players:
    A: {battlefield: [Orgg]}
    B: {battlefield: [Hill Giant, Jace Beleren]}
  script:
    - {illegal: {by: A, attack: {Orgg: Jace Beleren}}}

- name: "Codecracker Hound: warped, and cast again later"
  players:
    A: {battlefield: [6 Island], hand: [Codecracker Hound], library: [Grizzly Bears, Hill Giant, Wind Drake, Shock, Lightning Bolt]}
  script:
    - {by: A, cast: Codecracker Hound, with: [warp]}
    - resolve_all
    - {by: A, choose: Hill Giant}
    - {expect: {A: {hand: [Hill Giant], graveyard: [Grizzly Bears]}}}
    - {until: end}
    - resolve_all
    - {expect: {Codecracker Hound: {zone: exile}}}
    - {until: main1, active: A}
    - {by: A, cast: Codecracker Hound}
    - resolve_all
    - {by: A, choose: Shock}
    - {until: end}
    - resolve_all
    - {expect: {Codecracker Hound: {zone: battlefield}}}

- name: "Codecracker Hound: blinked, it is not exiled"
  players:
    A: {battlefield: [3 Island, Plains], hand: [Codecracker Hound, Cloudshift], library: [Grizzly Bears, Hill Giant, Wind Drake, Shock]}
  script:
    - {by: A, cast: Codecracker Hound, with: [warp], mana: [3 Island]}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {by: A, cast: Cloudshift, targets: [Codecracker Hound]}
    - resolve_all
    - {by: A, choose: Wind Drake}
    - {until: end}
    - resolve_all
    - {expect: {Codecracker Hound: {zone: battlefield}}}

- name: "Cosmos Elixir: life at twenty, and a card above"
  players:
    A: {battlefield: [Cosmos Elixir]}
  script:
    - {until: end}
    - resolve_all
    - {expect: {A: {life: 22, hand_size: 0}}}
    - {until: upkeep}
    - {until: end, active: A}
    - resolve_all
    - {expect: {A: {life: 22, hand_size: 2}}}

- name: "Cosmos Elixir: the format's starting life"
  format: commander
  players:
    A: {battlefield: [Cosmos Elixir], life: 30}
  script:
    - {until: end}
    - resolve_all
    - {expect: {A: {life: 32, hand_size: 0}}}

- name: "Tajic, Legion's Edge: mentors, and shields others from noncombat damage"
  players:
    A: {battlefield: ["Tajic, Legion's Edge", Grizzly Bears, Mountain, Plains]}
    B: {battlefield: [2 Mountain, Hill Giant], hand: [2 Shock]}
  script:
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {by: A, activate: "Tajic, Legion's Edge"}
    - resolve
    - {by: A, attack: ["Tajic, Legion's Edge", Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {counters: {+1/+1: 1}, damage: 0}, "Tajic, Legion's Edge": {has: [first strike, haste]}}}
    - {by: B, block: {Hill Giant: Grizzly Bears}}
    - {until: main2}
    - {expect: {Grizzly Bears: {zone: graveyard}}}
    - {by: B, cast: Shock, targets: ["Tajic, Legion's Edge"]}
    - resolve
    - {expect: {"Tajic, Legion's Edge": {zone: graveyard}}}

- name: "Tajic, Legion's Edge: it shields as it dies, and creatures without abilities too"
  players:
    A: {battlefield: ["Tajic, Legion's Edge", Grizzly Bears, 2 Mountain, 2 Island], hand: [Pyroclasm, Turn to Frog]}
  script:
    - {by: A, cast: Turn to Frog, targets: [Grizzly Bears], mana: [2 Island]}
    - resolve
    - {by: A, cast: Pyroclasm}
    - resolve
    - {expect: {Grizzly Bears: {damage: 0}, "Tajic, Legion's Edge": {zone: graveyard}}}

- name: "Tajic, Legion's Edge: not against damage that cannot be prevented"
  players:
    A: {battlefield: ["Tajic, Legion's Edge", Grizzly Bears]}
    B: {battlefield: [3 Mountain], hand: [Skullcrack, Shock]}
  script:
    - {by: B, cast: Skullcrack, targets: [A]}
    - resolve
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Goblin Assault: every player's Goblins must attack"
  players:
    A: {battlefield: [Goblin Assault]}
    B: {battlefield: [Goblin Piker, Grizzly Bears]}
  script:
    - {until: main2, active: B}
    - {expect: {A: {life: 18}}}
    - {until: main2, active: A}
    - {expect: {B: {life: 19}, Goblin: {tapped: true, has: [haste]}}}

- name: "Harness by Force: two targets cost six"
  players:
    A: {battlefield: [8 Mountain], hand: [Harness by Force]}
    B: {battlefield: [{card: Grizzly Bears, tapped: true}, Hill Giant, Wind Drake]}
  script:
    - {illegal: {by: A, cast: Harness by Force, targets: [Grizzly Bears, Hill Giant, Wind Drake]}}
    - {by: A, cast: Harness by Force, targets: [Grizzly Bears, Hill Giant]}
    - resolve
    - {by: A, attack: [Grizzly Bears, Hill Giant]}
    - {until: upkeep}
    - {expect: {B: {life: 15}, Grizzly Bears: {controller: B, lacks: [haste]}}}

- name: "Harness by Force: no target costs three"
  players:
    A: {battlefield: [3 Mountain], hand: [Harness by Force]}
  script:
    - {by: A, cast: Harness by Force, targets: []}
    - resolve
    - {expect: {Harness by Force: {zone: graveyard}}}

- name: "Elspeth, Sun's Nemesis: pumps two, then makes two"
  players:
    A: {battlefield: ["Elspeth, Sun's Nemesis", Grizzly Bears, Hill Giant]}
  script:
    - {by: A, activate: "Elspeth, Sun's Nemesis", ability: 1, targets: [Grizzly Bears, Hill Giant]}
    - resolve
    - {expect: {Grizzly Bears: {power: 4, toughness: 3}, Hill Giant: {power: 5, toughness: 4}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: "Elspeth, Sun's Nemesis", ability: 2}
    - resolve
    - {expect: {A: {count: {Soldier: 2}}, "Elspeth, Sun's Nemesis": {counters: {loyalty: 2}}}}

- name: "Elspeth, Sun's Nemesis: escapes and gains five"
  players:
    A: {battlefield: [6 Plains], graveyard: ["Elspeth, Sun's Nemesis", 4 Grizzly Bears]}
  script:
    - {by: A, cast: "Elspeth, Sun's Nemesis", pay: [4 Grizzly Bears]}
    - resolve
    - {by: A, activate: "Elspeth, Sun's Nemesis", ability: 3}
    - resolve
    - {expect: {A: {life: 25, graveyard_size: 0}, "Elspeth, Sun's Nemesis": {counters: {loyalty: 2}}}}

- name: "Mirror-Style Master: the backed-up attacker copies modified attackers"
  players:
    A: {battlefield: [6 Mountain, Grizzly Bears, Hill Giant, {card: Wind Drake, counters: {+1/+1: 1}}], hand: [Mirror-Style Master]}
  script:
    - {by: A, cast: Mirror-Style Master}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {by: A, attack: [Grizzly Bears, Hill Giant]}
    - resolve_all
    - {expect: {A: {count: {Grizzly Bears: 2, Hill Giant: 1, Wind Drake: 1}}}}
    - {until: main2}
    - {expect: {B: {life: 12}, A: {count: {Grizzly Bears: 1}}}}

- name: "Mirror-Style Master: copies itself once"
  players:
    A: {battlefield: [{card: Mirror-Style Master, as: orig, counters: {+1/+1: 1}}]}
  script:
    - {by: A, attack: [Mirror-Style Master]}
    - resolve_all
    - {by: A, choose: orig}
    - resolve_all
    - {until: main2}
    - {expect: {B: {life: 12}, A: {count: {Mirror-Style Master: 1}}}}

- name: "Mirror-Style Master: the token may attack a planeswalker"
  players:
    A: {battlefield: [{card: Mirror-Style Master, as: orig}, {card: Grizzly Bears, counters: {+1/+1: 1}}]}
    B: {battlefield: [Jace Beleren]}
  script:
    - {by: A, attack: {orig: B, Grizzly Bears: B}}
    - resolve
    - {by: A, choose: Jace Beleren}
    - {until: main2}
    - {expect: {Jace Beleren: {counters: {loyalty: 1}}, B: {life: 14}}}

- name: "Blessed Wine: life now and a card later"
  players:
    A: {battlefield: [2 Plains], hand: [Blessed Wine]}
  script:
    - {by: A, cast: Blessed Wine}
    - resolve
    - {expect: {A: {life: 21, hand_size: 0}}}
    - {until: upkeep, active: B}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}

- name: "Vivien of the Arkbow: counters, then a one-sided blow"
  players:
    A: {battlefield: [Vivien of the Arkbow, Grizzly Bears]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, activate: Vivien of the Arkbow, ability: 1, targets: [Grizzly Bears]}
    - resolve
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {illegal: {by: A, activate: Vivien of the Arkbow, ability: 2, targets: [Serra Angel, Grizzly Bears]}}
    - {by: A, activate: Vivien of the Arkbow, ability: 2, targets: [Grizzly Bears, Serra Angel]}
    - resolve
    - {expect: {Serra Angel: {zone: graveyard}, Grizzly Bears: {damage: 0}, Vivien of the Arkbow: {counters: {loyalty: 4}}}}

- name: "Vivien of the Arkbow: the ultimate"
  players:
    A: {battlefield: [{card: Vivien of the Arkbow, counters: {loyalty: 9}}, Grizzly Bears]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, activate: Vivien of the Arkbow, ability: 3}
    - resolve
    - {expect: {Grizzly Bears: {power: 6, toughness: 6, has: [trample]}, Hill Giant: {power: 3, toughness: 3}}}

- name: "Vivien of the Arkbow: no damage if the source has gone"
  players:
    A: {battlefield: [Vivien of the Arkbow, Hill Giant]}
    B: {battlefield: [Grizzly Bears, Island], hand: [Unsummon]}
  script:
    - {by: A, activate: Vivien of the Arkbow, ability: 2, targets: [Hill Giant, Grizzly Bears]}
    - {by: B, cast: Unsummon, targets: [Hill Giant]}
    - resolve_all
    - {expect: {Grizzly Bears: {damage: 0}}}

- name: "Worldly Counsel: counts types, not lands"
  players:
    A: {battlefield: [3 Island, Taiga], hand: [Worldly Counsel], library: [Grizzly Bears, Hill Giant, Wind Drake, Shock]}
    B: {battlefield: [Plains]}
  script:
    - {by: A, cast: Worldly Counsel}
    - resolve
    - {illegal: {by: A, choose: Shock}}
    - {by: A, choose: Wind Drake}
    - {by: A, order: [Hill Giant, Grizzly Bears]}
    - {expect: {A: {hand: [Wind Drake], library_top: [Shock], library_bottom: [Hill Giant, Grizzly Bears]}}}

- name: "Rakish Crew: its Mercenary pumps, and drains as it dies"
  players:
    A: {battlefield: [3 Swamp, 2 Mountain, Grizzly Bears], hand: [Rakish Crew, 2 Shock]}
  script:
    - {by: A, cast: Rakish Crew}
    - resolve_all
    - {until: upkeep, active: A}
    - {illegal: {by: A, activate: Mercenary, targets: [Grizzly Bears]}}
    - {until: main1}
    - {by: A, activate: Mercenary, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 3, toughness: 2}}}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, cast: Shock, targets: [Mercenary]}
    - resolve_all
    - {expect: {A: {life: 21}, B: {life: 19}}}

- name: "Perilous Research: draws, then sacrifices"
  players:
    A: {battlefield: [2 Island, Grizzly Bears], hand: [Perilous Research]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Perilous Research}
    - resolve
    - {illegal: {by: A, choose: Hill Giant}}
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {hand_size: 2}, Grizzly Bears: {zone: graveyard}}}
