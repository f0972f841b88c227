- name: "Winding Way: takes the creatures of the top four"
  players:
    A: {battlefield: [2 Forest], hand: [Winding Way], library: [Grizzly Bears, Island, Shock, Ornithopter, Hill Giant]}
    B: {}
  script:
    - {by: A, cast: Winding Way}
    - resolve
    - {by: A, choose: creature}
    - {expect: {A: {hand: [Grizzly Bears, Ornithopter], graveyard: [Island, Shock, Winding Way], library_top: [Hill Giant]}}}

- name: "Winding Way: takes the lands of a short library"
  players:
    A: {battlefield: [2 Forest], hand: [Winding Way], library: [Grizzly Bears, Island, Swamp], library_filler: 0}
    B: {}
  script:
    - {by: A, cast: Winding Way}
    - resolve
    - {illegal: {by: A, choose: artifact}}
    - {by: A, choose: land}
    - {expect: {A: {hand: [Island, Swamp], graveyard: [Grizzly Bears, Winding Way], lost: false}}}

- name: "Call Damage Control: one card for two modes"
  rules: ["115.3", "400.7"]
  players:
    A: {battlefield: [2 Forest], hand: [Call Damage Control], graveyard: [Ornithopter]}
    B: {}
  script:
    - {by: A, cast: Call Damage Control, modes: [1, 2], targets: [Ornithopter, Ornithopter]}
    - resolve
    - {expect: {A: {hand: [Ornithopter], graveyard: [Call Damage Control]}}}

- name: "Circle of the Land Druid: cannot choose to mill four of three"
  rules: ["701.17b"]
  players:
    A: {battlefield: [2 Forest], hand: [Circle of the Land Druid], library_filler: 3}
    B: {}
  script:
    - {by: A, cast: Circle of the Land Druid}
    - resolve_all
    - {illegal: {by: A, choose: true}}
    - {expect: {A: {library_size: 3}}}

- name: "Bramble Familiar: cascade cannot cast its dearer Adventure"
  rules: ["702.85a"]
  players:
    A: {battlefield: [5 Mountain], hand: [Noise Marine], library: [Bramble Familiar]}
  script:
    - {by: A, cast: Noise Marine}
    - resolve
    - illegal: {by: A, cast: Bramble Familiar, with: [Fetch Quest]}
    - {by: A, cast: Bramble Familiar}
    - resolve
    - {expect: {Bramble Familiar: {zone: battlefield}}}

- name: "Esika, God of the Tree: cascade cannot cast its dearer back"
  rules: ["702.85a"]
  players:
    A: {battlefield: [5 Mountain], hand: [Noise Marine], library: [{card: "Esika, God of the Tree", as: god}]}
  script:
    - {by: A, cast: Noise Marine}
    - resolve
    - illegal: {by: A, cast: god, with: [The Prismatic Bridge]}
    - {by: A, cast: god}
    - resolve
    - {expect: {god: {zone: battlefield, types: [Creature]}}}

- name: "Weapon Surge: `with: [overload]` is enough to overload it"
  players:
    A: {battlefield: [2 Mountain, Hill Giant, Grizzly Bears], hand: [Weapon Surge]}
  script:
    - {by: A, cast: Weapon Surge, with: [overload]}
    - resolve_all
    - {expect: {Hill Giant: {power: 4}, Grizzly Bears: {power: 3}}}

- name: "Hullbreaker Horror: may choose no mode"
  players:
    A: {battlefield: [Mountain, Hullbreaker Horror], hand: [Shock]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, choose: []}
    - resolve_all
    - {expect: {Hullbreaker Horror: {zone: battlefield}, B: {life: 18}}}


- name: "Satsuki, the Living Lore: returns a Saga that is not a creature"
  players:
    A: {battlefield: ["Satsuki, the Living Lore", {card: History of Benalia, counters: {lore: 1}}, Nyxborn Triton, Mountain], hand: [Lightning Bolt]}
    B: {}
  script:
    - {by: A, cast: Lightning Bolt, targets: ["Satsuki, the Living Lore"]}
    - resolve
    - {by: A, choose: 1}
    - {by: A, choose: History of Benalia}
    - resolve_all
    - {expect: {History of Benalia: {zone: hand}}}
