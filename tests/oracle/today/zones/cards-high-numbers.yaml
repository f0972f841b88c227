- name: "Sanctum Prelate: the number may be over forty"
  players:
    A: {hand: [Sanctum Prelate, Blaze], battlefield: [3 Plains, 43 Mountain]}
  script:
    - {by: A, cast: Sanctum Prelate, mana: [3 Plains]}
    - resolve
    - {by: A, choose: a higher number}
    - {by: A, choose: 42}
    - illegal: {by: A, cast: Blaze, x: 41, targets: [B]}
    - {by: A, cast: Blaze, x: 42, targets: [B]}
    - expect: {stack: 1}
