- name: A creature that is mutated over has the top card's body and every card's abilities
  rules: ["702.140e", "730.2c"]
  players:
    A: {hand: [Vulpikeet, Majestic Auricorn], battlefield: [7 Plains, Llanowar Elves]}
  script:
    - {by: A, cast: Vulpikeet, with: [mutate], targets: [Llanowar Elves]}
    - resolve
    - {by: A, choose: 1}
    - resolve_all
    - {by: A, cast: Majestic Auricorn, with: [mutate], targets: [Llanowar Elves], mana: [4 Plains]}
    - resolve
    - {by: A, choose: 2}
    - resolve_all
    - {by: A, attack: [Llanowar Elves]}
    - expect:
        A: {life: 24}
        Llanowar Elves: {name: Vulpikeet, power: 4, colors: [W], subtypes: [Fox, Bird], has: [flying, vigilance]}
- name: Mutate needs a non-Human creature of the spell's owner
  rules: ["702.140a"]
  players:
    A: {hand: [Vulpikeet], battlefield: [3 Plains, Elite Vanguard, {card: Hill Giant, owner: B}]}
  script:
    - illegal: {by: A, cast: Vulpikeet, with: [mutate], targets: [Elite Vanguard]}
    - illegal: {by: A, cast: Vulpikeet, with: [mutate], targets: [Hill Giant]}
- name: With its target gone, a mutating spell enters as a creature
  rules: ["702.140b"]
  players:
    A: {hand: [Vulpikeet], battlefield: [3 Plains, Memnite]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: Vulpikeet, with: [mutate], targets: [Memnite]}
    - {by: B, cast: Shock, targets: [Memnite]}
    - resolve_all
    - expect: {Vulpikeet: {zone: battlefield, counters: {}}}
- name: All the cards of a merged permanent leave together, and a token on top leaves none of its own
  rules: ["730.3", "730.2d"]
  players:
    A: {hand: [Raise the Alarm, Vulpikeet], battlefield: [5 Plains]}
    B: {hand: [Unsummon], battlefield: [Island]}
  script:
    - {by: A, cast: Raise the Alarm}
    - resolve
    - {by: A, cast: Vulpikeet, with: [mutate], targets: [Soldier]}
    - resolve
    - {by: A, choose: 2}
    - resolve_all
    - expect: {Soldier: {power: 2, has: [flying]}}
    - {by: B, cast: Unsummon, targets: [Soldier]}
    - resolve
    - expect: {A: {hand: [Vulpikeet], count: {Soldier: 1}}}
- name: The number of times that a creature has mutated
  players:
    A: {hand: [Porcuparrot, Vulpikeet], battlefield: [3 Mountain, 3 Plains, Memnite]}
  script:
    - {by: A, cast: Porcuparrot, with: [mutate], targets: [Memnite], mana: [3 Mountain]}
    - resolve
    - {by: A, choose: 2}
    - {by: A, cast: Vulpikeet, with: [mutate], targets: [Memnite]}
    - resolve
    - {by: A, choose: 2}
    - resolve_all
    - {by: A, activate: Memnite, targets: [B]}
    - resolve
    - expect: {B: {life: 18}}
- name: Under a face-down creature a card gives its abilities, and the top card can still be turned up
  rules: ["730.2e", "730.2f"]
  players:
    A: {hand: [Vulpikeet], battlefield: [5 Plains, {card: Dog Walker, face_down: true}]}
  script:
    - {by: A, cast: Vulpikeet, with: [mutate], targets: [Dog Walker]}
    - resolve
    - {by: A, choose: 2}
    - resolve_all
    - expect: {Dog Walker: {face_down: true, power: 3, has: [flying], lacks: [vigilance]}}
    - {by: A, turn_up: Dog Walker}
    - resolve_all
    - expect: {Dog Walker: {face_down: false, power: 4, has: [flying, vigilance]}, A: {count: {Dog: 2}}}
- name: A double-faced part of a merged permanent transforms
  rules: ["730.2i"]
  players:
    A: {hand: [Vulpikeet, Shock], battlefield: [3 Plains, Mountain, {card: Thing in the Ice, counters: {ice: 1}}]}
  script:
    - {by: A, cast: Vulpikeet, with: [mutate], targets: [Thing in the Ice], mana: [3 Plains]}
    - resolve
    - {by: A, choose: 2}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - expect: {Thing in the Ice: {name: Awoken Horror, power: 8, has: [flying]}}
- name: The owner orders the cards of a merged permanent that goes on top of their library
  rules: ["730.3a"]
  players:
    A: {hand: [Vulpikeet, Time Ebb], battlefield: [3 Plains, 3 Island, Grizzly Bears]}
  script:
    - {by: A, cast: Vulpikeet, with: [mutate], targets: [Grizzly Bears], mana: [3 Plains]}
    - resolve
    - {by: A, choose: 2}
    - resolve_all
    - {by: A, cast: Time Ebb, targets: [Grizzly Bears]}
    - resolve
    - {by: A, order: [Grizzly Bears, Vulpikeet]}
    - expect: {A: {library_top: [Grizzly Bears, Vulpikeet]}}
- name: A card under a token is found where the permanent went
  rules: ["730.3c"]
  players:
    A: {hand: [Vulpikeet, Raise the Alarm, Cloudshift], battlefield: [6 Plains]}
  script:
    - {by: A, cast: Raise the Alarm}
    - resolve
    - {by: A, cast: Vulpikeet, with: [mutate], targets: [Soldier]}
    - resolve
    - {by: A, choose: 2}
    - resolve_all
    - {by: A, cast: Cloudshift, targets: [Vulpikeet]}
    - resolve_all
    - expect: {A: {count: {Soldier: 1, Vulpikeet: 1}, exile: []}}
- name: An effect on cards that go to a graveyard takes a card from under a token
  rules: ["730.3e"]
  players:
    A: {hand: [Vulpikeet, Raise the Alarm], battlefield: [5 Plains]}
    B: {hand: [Pyroclasm], battlefield: [Leyline of the Void, 2 Mountain]}
  script:
    - {by: A, cast: Raise the Alarm}
    - resolve
    - {by: A, cast: Vulpikeet, with: [mutate], targets: [Soldier]}
    - resolve
    - {by: A, choose: 2}
    - resolve_all
    - {until: main1, active: B}
    - {by: B, cast: Pyroclasm}
    - resolve_all
    - expect: {A: {graveyard: [], exile: [Raise the Alarm, Vulpikeet]}}
- name: A merge applies on top of an earlier copy effect, and outlasts it
  rules: ["730.2a"]
  players:
    A: {hand: [Vulpikeet], battlefield: [5 Plains, {card: Mirage Mirror, as: host}]}
    B: {battlefield: [Colossal Dreadmaw]}
  script:
    - {by: A, activate: host, targets: [Colossal Dreadmaw]}
    - resolve
    - {by: A, cast: Vulpikeet, with: [mutate], targets: [host]}
    - resolve
    - {by: A, choose: 1}
    - resolve_all
    - expect: {host: {name: Vulpikeet, power: 3, has: [flying, trample]}}
    - {until: upkeep}
    - expect: {host: {name: Vulpikeet, power: 3, has: [flying], lacks: [trample]}}
- name: An effect on a mutating spell goes on to the merged permanent
  rules: ["702.140f"]
  players:
    A: {hand: [Vulpikeet], battlefield: [2 Plains, Hall of the Bandit Lord, {card: Memnite, sick: true}]}
  script:
    - {by: A, activate: Hall of the Bandit Lord, ability: mana}
    - {by: A, cast: Vulpikeet, with: [mutate], targets: [Memnite]}
    - resolve
    - {by: A, choose: 2}
    - resolve_all
    - expect: {Memnite: {has: [haste, flying]}}
