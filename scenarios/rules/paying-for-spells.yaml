- name: A card that comes back as a spell is paid for sees that spell become cast
  rules: ["610.3", "601.2i"]
  players:
    A: {hand: [Fairgrounds Warden, Morbid Curiosity], battlefield: [3 Plains, 3 Swamp]}
    B: {battlefield: ["Kambal, Consul of Allocation"]}
  script:
    - {by: A, cast: Fairgrounds Warden, mana: [3 Plains]}
    - resolve_all
    - expect: {B: {battlefield: []}}
    - {by: A, cast: Morbid Curiosity, pay: [Fairgrounds Warden]}
    - resolve_all
    - expect: {A: {life: 18, hand_size: 3}, B: {life: 22}}

- name: The creatures that conspire are not among those sacrificed for the spell
  rules: ["702.78a", "707.10"]
  players:
    A:
      hand: [Glamerdye, Morbid Curiosity]
      battlefield:
        - 2 Island
        - 3 Swamp
        - {card: "Wort, the Raidmother", as: wort}
        - Grizzly Bears
        - Lawless Broker
        - Smoldering Butcher
    B: {}
  script:
    - {by: A, cast: Glamerdye, targets: [wort], mana: [2 Island]}
    - resolve
    - {by: A, choose: [red, black]}
    - by: A
      cast: Morbid Curiosity
      with: [conspire]
      pay: [Grizzly Bears, Lawless Broker, Smoldering Butcher]
    - resolve_all
    - expect: {A: {hand_size: 4}}

- name: Goblin Clearcutter pays for a spell as it is cast, after the Forest has made its mana
  rules: ["601.2g", "605.3a"]
  players:
    A: {hand: [Terror of the Fairgrounds], battlefield: [Goblin Clearcutter, Forest]}
  script:
    - {by: A, cast: Terror of the Fairgrounds}
    - resolve
    - expect: {Terror of the Fairgrounds: {zone: battlefield}, A: {graveyard: [Forest], mana: 0}}

- name: A step need not say which Forest Goblin Clearcutter sacrifices
  players:
    A:
      hand: [Terror of the Fairgrounds]
      battlefield: [Goblin Clearcutter, Forest, {card: Forest, tapped: true}]
  script:
    - {by: A, cast: Terror of the Fairgrounds}
    - resolve
    - expect: {Terror of the Fairgrounds: {zone: battlefield}, A: {graveyard: [Forest]}}

- name: A step need not say what Goblin Clearcutter's spare mana is
  players:
    A: {hand: [Shock], battlefield: [Goblin Clearcutter, {card: Forest, tapped: true}]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - expect: {B: {life: 18}, A: {mana: 2}}
