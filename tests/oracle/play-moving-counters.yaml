# A counter is moved in whole or not at all (122.5). Expected values are from the rules.

- name: Graft keeps its counter if the newcomer cannot have one (702.58a, 122.5)
  invented:
    Bud: "{0} | Creature — Plant | Graft 2 | 1/1"
    Slick Eel: "{0} | Creature — Fish | Slick Eel can't have counters put on it. | 1/1"
  players:
    A: {battlefield: [{card: Bud, counters: {+1/+1: 2}}], hand: [Slick Eel]}
    B: {}
  script:
    - {by: A, cast: Slick Eel}
    - resolve_all
    - expect: {Bud: {power: 3}, Slick Eel: {power: 1}}

- name: A counter is not moved onto a creature that cannot have it (122.5)
  invented:
    Bud: "{0} | Creature — Plant | {0}: Move a +1/+1 counter from Bud onto target creature. | 1/1"
    Slick Eel: "{0} | Creature — Fish | Slick Eel can't have counters put on it. | 1/1"
    Dry Eel: "{0} | Creature — Fish | Dry Eel can't have -1/-1 counters put on it. | 1/1"
  players:
    A: {battlefield: [{card: Bud, counters: {+1/+1: 2}}, Slick Eel, Dry Eel]}
    B: {}
  script:
    - {by: A, activate: Bud, targets: [Slick Eel]}
    - resolve_all
    - expect: {Bud: {power: 3}, Slick Eel: {power: 1}}
    - {by: A, activate: Bud, targets: [Dry Eel]}
    - resolve_all
    - expect: {Bud: {power: 2}, Dry Eel: {power: 2}}

- name: A -1/-1 counter is not moved onto a creature that Melira protects (122.5)
  invented:
    Burr: "{0} | Creature — Plant | {0}: Move a -1/-1 counter from Burr onto target creature. | 3/3"
    Post: "{1} | Artifact Creature — Wall |  | 0/9"
  players:
    A: {battlefield: [{card: Burr, counters: {-1/-1: 2}}]}
    B: {battlefield: ["Melira, Sylvok Outcast", Post]}
  script:
    - {by: A, activate: Burr, targets: [Post]}
    - resolve_all
    - expect: {Burr: {power: 1}, Post: {toughness: 9}}

- name: Aetherborn Marauder takes no counters that it cannot have (122.5)
  invented:
    Wax: "{0} | Enchantment | Creatures with flying can't have counters put on them."
    Post: "{1} | Artifact Creature — Wall |  | 0/9"
  players:
    A:
      battlefield: [4 Swamp, Wax, {card: Post, counters: {+1/+1: 2}}]
      hand: [Aetherborn Marauder]
    B: {}
  script:
    - {by: A, cast: Aetherborn Marauder}
    - resolve_all
    - expect: {Post: {power: 2}, Aetherborn Marauder: {zone: battlefield, power: 2}}
