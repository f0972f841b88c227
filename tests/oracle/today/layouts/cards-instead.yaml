- name: "Gather the Pack: takes one creature, and the spells that it reveals do not count"
  players:
    A: {hand: [Gather the Pack], battlefield: [2 Forest], library: [Hill Giant, Memnite, Shock, Opt, Island]}
  script:
    - {by: A, cast: Gather the Pack}
    - resolve
    - illegal: {by: A, choose: [Hill Giant, Memnite]}
    - {by: A, choose: Hill Giant}
    - resolve_all
    - expect: {A: {hand: [Hill Giant]}, Memnite: {zone: graveyard}, Island: {zone: graveyard}}
- name: "Gather the Pack: takes two creatures with spell mastery"
  players:
    A: {hand: [Gather the Pack], battlefield: [2 Forest], graveyard: [Shock, Opt], library: [Hill Giant, Memnite, Ornithopter]}
  script:
    - {by: A, cast: Gather the Pack}
    - resolve
    - {by: A, choose: [Hill Giant, Memnite]}
    - resolve_all
    - expect: {A: {hand: [Hill Giant, Memnite]}, Ornithopter: {zone: graveyard}}
- name: "The Eagles Are Coming!: trades one creature for a Bird in the next upkeep"
  players:
    A: {hand: ["The Eagles Are Coming!"], battlefield: [2 Plains, Memnite, Hill Giant]}
  script:
    - illegal: {by: A, cast: "The Eagles Are Coming!", targets: [Memnite, Hill Giant]}
    - {by: A, cast: "The Eagles Are Coming!", targets: [Memnite]}
    - resolve
    - expect: {A: {hand: [Memnite], count: {Soldier: 0}}}
    - {until: upkeep}
    - resolve_all
    - expect: {A: {count: {Soldier: 1}}, Soldier: {power: 4, has: [flying]}}
- name: "The Eagles Are Coming!: kicked, trades any number"
  players:
    A: {hand: ["The Eagles Are Coming!"], battlefield: [6 Plains, Memnite, Hill Giant]}
  script:
    - {by: A, cast: "The Eagles Are Coming!", with: [kicker], targets: [Memnite, Hill Giant]}
    - resolve
    - {until: upkeep}
    - resolve_all
    - expect: {A: {hand: [Memnite, Hill Giant], count: {Soldier: 2}}}
- name: A kicked spell has its other target for all that follows
  rules: ["601.2c"]
  players:
    A: {hand: [Expel the Unworthy], battlefield: [5 Plains]}
    B: {battlefield: [Hill Giant, Memnite]}
  script:
    - illegal: {by: A, cast: Expel the Unworthy, targets: [Hill Giant]}
    - {by: A, cast: Expel the Unworthy, with: [kicker], targets: [Hill Giant]}
    - resolve
    - expect: {B: {life: 24, exile: [Hill Giant]}}
- name: "The Eagles Are Coming!: a target that has died gives no Bird"
  players:
    A: {hand: ["The Eagles Are Coming!"], battlefield: [6 Plains, Memnite, Hill Giant]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: "The Eagles Are Coming!", with: [kicker], targets: [Memnite, Hill Giant]}
    - {by: B, cast: Shock, targets: [Memnite]}
    - resolve_all
    - {until: upkeep}
    - resolve_all
    - expect: {A: {hand: [Hill Giant], count: {Soldier: 1}}}
