# As play.yaml: how far a condition reaches.

- name: What follows "either way" is outside the condition
  invented:
    Omen: "{0} | Instant | If you control an Elf, you gain 2 life. Either way, you gain 1 life."
  players: {A: {hand: [Omen]}, B: {}}
  script:
    - {by: A, cast: Omen}
    - resolve
    - expect: {A: {life: 21}}

- name: A "then if" is asked after the clause before it, and only within its branch
  invented:
    Tonic: "{0} | Instant | If you control an Elf, you gain 5 life, then if you have 25 or more life, draw a card."
    Scout: "{0} | Creature — Elf | | 1/1"
  players: {A: {battlefield: [Scout], hand: [Tonic]}, B: {life: 30, hand: [Tonic]}}
  script:
    - {by: A, cast: Tonic}
    - resolve
    - {by: B, cast: Tonic}
    - resolve
    - expect: {A: {life: 25, hand_size: 1}, B: {life: 30, hand_size: 0}}

- name: A condition after "otherwise" is asked only if the first fails
  invented:
    Ration: "{0} | Instant | If you control an Elf, you gain 3 life. Otherwise, if you control a land, you gain 1 life."
    Scout: "{0} | Creature — Elf | | 1/1"
  players:
    A: {battlefield: [Scout, Forest], hand: [Ration]}
    B: {battlefield: [Forest], hand: [Ration]}
  script:
    - {by: A, cast: Ration}
    - resolve
    - {by: B, cast: Ration}
    - resolve
    - expect: {A: {life: 23}, B: {life: 21}}
