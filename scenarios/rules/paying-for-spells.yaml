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
