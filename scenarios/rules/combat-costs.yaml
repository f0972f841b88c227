- name: Elvish Spirit Guide's mana pays a cost to attack
  rules: ["508.1i"]
  players:
    A: {hand: [Elvish Spirit Guide], battlefield: [Grizzly Bears, Runeclaw Bear, Forest]}
    B: {battlefield: [Windborn Muse]}
  script:
    - illegal: {by: A, attack: [Grizzly Bears, Runeclaw Bear]}
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - expect: {A: {exile: [Elvish Spirit Guide]}, B: {life: 18}, Forest: {tapped: true}}

- name: Elvish Spirit Guide stays in hand when lands pay for the attack
  players:
    A: {hand: [Elvish Spirit Guide], battlefield: [Grizzly Bears, 2 Forest]}
    B: {battlefield: [Windborn Muse]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - expect: {A: {hand: [Elvish Spirit Guide]}, B: {life: 18}}

- name: Elvish Spirit Guide pays for an attack in place of a land that could
  rules: ["508.1i"]
  players:
    A: {hand: [Elvish Spirit Guide], battlefield: [Grizzly Bears, Forest, Island]}
    B: {battlefield: [Windborn Muse]}
  script:
    - {by: A, attack: [Grizzly Bears], mana: [Elvish Spirit Guide, Island]}
    - expect: {A: {exile: [Elvish Spirit Guide]}, Forest: {tapped: false}, Island: {tapped: true}}

- name: Goblin Clearcutter pays for another creature's attack, but not for its own
  rules: ["508.1f", "508.1i"]
  players:
    A: {battlefield: [Goblin Clearcutter, Grizzly Bears, {card: Forest, tapped: true}]}
    B: {battlefield: [Windborn Muse]}
  script:
    - illegal: {by: A, attack: [Goblin Clearcutter]}
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - expect: {A: {graveyard: [Forest]}, B: {life: 18}, Goblin Clearcutter: {tapped: true}}

- name: Elvish Spirit Guide's mana pays a cost to block
  rules: ["509.1e"]
  players:
    A: {battlefield: [Whipgrass Entangler, 2 Plains, Grizzly Bears]}
    B: {hand: [Elvish Spirit Guide], battlefield: [Serra Angel]}
  script:
    - {by: A, activate: Whipgrass Entangler, targets: [Serra Angel]}
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Serra Angel: Grizzly Bears}}
    - {until: main2}
    - expect: {B: {life: 20, exile: [Elvish Spirit Guide]}, Grizzly Bears: {zone: graveyard}}

- name: Each teammate pays for their own attackers, one with Elvish Spirit Guides
  rules: ["508.1i", "810.5"]
  format: two-headed-giant
  players:
    A: {battlefield: [Grizzly Bears, 4 Forest]}
    B: {hand: [2 Elvish Spirit Guide], battlefield: [2 Runeclaw Bear]}
    C: {battlefield: [Windborn Muse]}
  script:
    - illegal: {by: B, attack: {2 Runeclaw Bear: C}}
    - {by: A, attack: {Grizzly Bears: C}}
    - {by: B, attack: {Runeclaw Bear: C}}
    - {until: main2}
    - expect: {B: {exile: [2 Elvish Spirit Guide]}, C: {life: 26}}

- name: Goblin Clearcutter with vigilance pays for its own attack
  rules: ["508.1i", "702.20b"]
  players:
    A:
      hand: [Engineered Might]
      battlefield: [Goblin Clearcutter, Forest, 4 Plains]
    B: {battlefield: [Windborn Muse]}
  script:
    - {by: A, cast: Engineered Might, modes: [2]}
    - {by: A, attack: [Goblin Clearcutter]}
    - {until: main2}
    - expect: {B: {life: 15}, Forest: {zone: graveyard}}
