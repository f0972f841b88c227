# Invented cards, as in play.yaml, whose triggers are narrower than their events.

- name: Damage to a permanent is not damage to a player
  invented:
    Spark Ox: "{R} | Creature — Ox | Whenever this creature deals damage to a permanent, you gain 3 life. | 1/9"
  players:
    A: {battlefield: [Spark Ox]}
    B: {}
  script:
    - {by: A, attack: [Spark Ox]}
    - {until: main2}
    - expect: {A: {life: 20}, B: {life: 19}}

- name: Damage to a blocker is damage to a permanent
  invented:
    Spark Ox: "{R} | Creature — Ox | Whenever this creature deals damage to a permanent, you gain 3 life. | 1/9"
    Post: "{1} | Artifact Creature — Wall |  | 0/9"
  players:
    A: {battlefield: [Spark Ox]}
    B: {battlefield: [Post]}
  script:
    - {by: A, attack: [Spark Ox]}
    - {by: B, block: {Post: Spark Ox}}
    - {until: main2}
    - expect: {A: {life: 23}, B: {life: 20}}

- name: A reflexive ability's X is of the sacrificed creature as it last was (608.2h)
  invented:
    Toll: "{0} | Sorcery | Sacrifice a creature. When you do, you gain X life, where X is the sacrificed creature's toughness."
    Banner: "{1} | Artifact | Creatures you control get +0/+2."
    Post: "{1} | Artifact Creature — Wall |  | 0/3"
  players:
    A: {battlefield: [Banner, Post], hand: [Toll]}
    B: {}
  script:
    - {by: A, cast: Toll}
    - resolve_all
    - expect: {A: {life: 25}, Post: {zone: graveyard}}

- name: A sentence after a delayed return is followed at once, unless it speaks of what returns
  invented:
    Blink Ward: "{0} | Instant | Exile target creature. Return that card to the battlefield under its owner's control at the beginning of the next end step. Prevent all damage that would be dealt to you this turn."
    Post: "{1} | Artifact Creature — Wall |  | 0/3"
  players:
    A: {battlefield: [Mountain, Post], hand: [Blink Ward, Shock]}
    B: {}
  script:
    - {by: A, cast: Blink Ward, targets: [Post]}
    - resolve_all
    - {by: A, cast: Shock, targets: [A]}
    - resolve_all
    - expect: {A: {life: 20}, Post: {zone: exile}}
