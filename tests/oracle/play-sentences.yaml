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

- name: A tempting offer gives X more tokens for each opponent who accepts
  format: free-for-all
  invented:
    Lure: "{X}{R} | Sorcery | Create X 1/1 red Ox creature tokens with haste. Each opponent may create X 1/1 red Ox creature tokens with haste. For each opponent who does, create X 1/1 red Ox creature tokens with haste."
  players: {A: {battlefield: [3 Mountain], hand: [Lure]}, B: {}, C: {}, D: {}}
  script:
    - {by: A, cast: Lure, x: 2}
    - resolve
    - {by: B, choose: true}
    - {by: C, choose: false}
    - {by: D, choose: true}
    - expect: {A: {count: {Ox: 6}}, B: {count: {Ox: 2}}, C: {battlefield: []}, D: {count: {Ox: 2}}}

- name: A tempting offer that is declined gives only the first X tokens
  invented:
    Lure: "{X}{R} | Sorcery | Create X 1/1 red Ox creature tokens with haste. Each opponent may create X 1/1 red Ox creature tokens with haste. For each opponent who does, create X 1/1 red Ox creature tokens with haste."
  players: {A: {battlefield: [3 Mountain], hand: [Lure]}, B: {}}
  script:
    - {by: A, cast: Lure, x: 2}
    - resolve
    - {by: B, choose: false}
    - expect: {A: {count: {Ox: 2}}, B: {battlefield: []}}

- name: A creature that must block, and could block two, need block only one (509.1c)
  invented:
    Alarm: "{0} | Sorcery | Each creature blocks this turn if able."
    Wide Ox: "{G} | Creature — Ox | This creature can block an additional creature each combat. | 0/9"
  players:
    A: {battlefield: [{card: Grizzly Bears, as: one}, {card: Grizzly Bears, as: two}], hand: [Alarm]}
    B: {battlefield: [Wide Ox]}
  script:
    - {by: A, cast: Alarm}
    - resolve
    - {by: A, attack: [one, two]}
    - illegal: {by: B, block: {}}
    - {by: B, block: {Wide Ox: one}}
    - {until: main2}
    - expect: {B: {life: 18}, Wide Ox: {damage: 2}}
