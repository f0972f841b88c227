- name: Blood Celebrant turns black mana and a life into any colour
  players:
    A: {hand: [Shock], battlefield: [{card: Blood Celebrant, sick: true}, Swamp]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - expect: {A: {life: 19}, B: {life: 18}, Blood Celebrant: {tapped: false}}

- name: Blood Celebrant works more than once, and only on black mana
  players:
    A:
      hand: [Counterspell, Shock, Unsummon]
      battlefield: [Blood Celebrant, 2 Swamp, Mountain, Wastes]
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, cast: Counterspell, targets: [Shock]}
    - resolve_all
    - expect: {A: {life: 18}, B: {life: 20}}
    - illegal: {by: A, cast: Unsummon, targets: [Blood Celebrant]}

- name: Goblin Clearcutter makes three green
  covers: [lgn/goblin-clearcutter/1]
  players:
    A:
      hand: [Llanowar Elves, Defiant Elf, Patron of the Wild]
      battlefield: [Goblin Clearcutter, {card: Forest, tapped: true}]
  script:
    - {by: A, activate: Goblin Clearcutter, ability: mana, makes: [G, G, G]}
    - {by: A, cast: Llanowar Elves}
    - resolve
    - {by: A, cast: Defiant Elf}
    - resolve
    - {by: A, cast: Patron of the Wild}
    - resolve
    - expect: {Forest: {zone: graveyard}, A: {hand: []}}

- name: Goblin Clearcutter makes three red
  covers: [lgn/goblin-clearcutter/1]
  players:
    A: {hand: [3 Shock], battlefield: [Goblin Clearcutter, {card: Forest, tapped: true}]}
  script:
    - {by: A, activate: Goblin Clearcutter, ability: mana, makes: [R, R, R]}
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - expect: {B: {life: 14}}

- name: Goblin Clearcutter makes a red and two green
  covers: [lgn/goblin-clearcutter/1]
  players:
    A:
      hand: [Shock, Llanowar Elves, Fog]
      battlefield: [Goblin Clearcutter, {card: Forest, tapped: true}]
  script:
    - {by: A, activate: Goblin Clearcutter, ability: mana, makes: [R, G, G]}
    - {by: A, cast: Llanowar Elves}
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, cast: Fog}
    - resolve_all
    - expect: {A: {hand: []}}

- name: Goblin Clearcutter makes two red and a green, and no more
  covers: [lgn/goblin-clearcutter/1]
  players:
    A: {hand: [3 Shock, Fog], battlefield: [Goblin Clearcutter, {card: Forest, tapped: true}]}
  script:
    - {by: A, activate: Goblin Clearcutter, ability: mana, makes: [R, R, G]}
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, cast: Fog}
    - {by: A, cast: Shock, targets: [B]}
    - illegal: {by: A, cast: Shock, targets: [B]}

- name: Caller of the Claw replaces the cards that you lost this turn
  players:
    A: {hand: [Wrath of God], battlefield: [Serra Angel, 4 Plains]}
    B:
      hand: [Caller of the Claw]
      battlefield: [{card: Warbreak Trumpeter, face_down: true}, Llanowar Elves, 3 Mountain, 3 Forest]
  script:
    - {by: B, turn_up: Warbreak Trumpeter, x: 1, mana: [3 Mountain]}
    - resolve
    - {by: A, cast: Wrath of God}
    - resolve
    - {by: B, cast: Caller of the Claw}
    - resolve_all
    - expect: {B: {count: {Bear: 2}}, Bear: {power: 2, toughness: 2, colors: [G]}}

- name: Caller of the Claw goes by owner, and forgets the turn before
  players:
    A: {hand: [2 Shock, Caller of the Claw], battlefield: [Fugitive Wizard, 2 Mountain, 3 Forest]}
    B: {battlefield: [{card: Llanowar Elves, owner: A}]}
  script:
    - {by: A, cast: Shock, targets: [Fugitive Wizard]}
    - resolve
    - {until: upkeep, active: B}
    - {by: A, cast: Shock, targets: [Llanowar Elves]}
    - resolve
    - {by: A, cast: Caller of the Claw}
    - resolve_all
    - expect: {A: {count: {Bear: 1}}}

- name: Goblin Assassin triggers for itself and for other Goblins only
  players:
    A: {hand: [Goblin Assassin, Grizzly Bears], battlefield: [5 Mountain, 2 Forest]}
    B: {hand: [Stifle], battlefield: [Island]}
  script:
    - {by: A, cast: Goblin Assassin, mana: [5 Mountain]}
    - resolve
    - expect: {stack: 1}
    - {by: B, cast: Stifle, targets: [Goblin Assassin]}
    - resolve
    - {by: A, cast: Grizzly Bears}
    - resolve
    - expect: {stack: 0}

- name: Riptide Mangler keeps the power that it took
  covers: [lgn/riptide-mangler/1]
  players:
    A: {battlefield: [Riptide Mangler, 2 Island]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, activate: Riptide Mangler, targets: [Serra Angel]}
    - resolve
    - {until: main1, active: B}
    - expect: {Riptide Mangler: {power: 4, toughness: 3}}

- name: Riptide Mangler can lock in its own boosted power
  covers: [lgn/riptide-mangler/2]
  players:
    A: {hand: [Giant Growth], battlefield: [Riptide Mangler, 2 Island, Forest]}
  script:
    - {by: A, cast: Giant Growth, targets: [Riptide Mangler]}
    - resolve
    - {by: A, activate: Riptide Mangler, targets: [Riptide Mangler]}
    - resolve
    - expect: {Riptide Mangler: {power: 6}}
    - {until: upkeep, active: B}
    - expect: {Riptide Mangler: {power: 3, toughness: 3}}

- name: Counters add to the base power that Riptide Mangler took last
  covers: [lgn/riptide-mangler/3]
  rules: ["613.4b", "613.4c"]
  players:
    A: {battlefield: [{card: Riptide Mangler, counters: {+1/+1: 1}}, 4 Island]}
    B: {battlefield: [Serra Angel, Grizzly Bears]}
  script:
    - {by: A, activate: Riptide Mangler, targets: [Serra Angel]}
    - resolve
    - expect: {Riptide Mangler: {power: 5}}
    - {by: A, activate: Riptide Mangler, targets: [Grizzly Bears]}
    - resolve
    - expect: {Riptide Mangler: {power: 3}}

- name: Seedborn Muse untaps everything of yours on the other turn, unasked
  covers: [lgn/seedborn-muse/1]
  players:
    A:
      battlefield: [{card: Seedborn Muse, tapped: true}, {card: Forest, tapped: true}, {card: Sol Ring, tapped: true}, {card: Everglove Courier, tapped: true}]
  script:
    - {until: upkeep, active: B}
    - expect:
        Seedborn Muse: {tapped: false}
        Forest: {tapped: false}
        Sol Ring: {tapped: false}
        Everglove Courier: {tapped: false}

- name: Seedborn Muse gets round what holds back your own untap step
  covers: [lgn/seedborn-muse/2]
  players:
    A:
      battlefield: [Seedborn Muse, {card: Forest, tapped: true}, {card: Island, tapped: true}, {card: Swamp, tapped: true}, {card: Sunstrike Legionnaire, tapped: true}, {card: Everglove Courier, tapped: true}]
    B: {battlefield: [Static Orb]}
  script:
    - {until: upkeep, active: B}
    - expect:
        Forest: {tapped: false}
        Island: {tapped: false}
        Swamp: {tapped: false}
        Sunstrike Legionnaire: {tapped: false}
        Everglove Courier: {tapped: false}

- name: Seedborn Muse does nothing for the opponent
  start: {active: B}
  players:
    A: {battlefield: [Seedborn Muse]}
    B: {battlefield: [{card: Island, tapped: true}]}
  script:
    - {until: upkeep, active: A}
    - expect: {Island: {tapped: true}}

- name: Vexing Beetle cannot be countered, and is large while unopposed
  players:
    A: {hand: [Vexing Beetle, Shock], battlefield: [5 Forest, Mountain]}
    B: {hand: [Counterspell], battlefield: [Grizzly Bears, 2 Island]}
  script:
    - {by: A, cast: Vexing Beetle}
    - {by: B, cast: Counterspell, targets: [Vexing Beetle]}
    - resolve_all
    - expect: {Vexing Beetle: {zone: battlefield, power: 3}}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - expect: {Vexing Beetle: {power: 6, toughness: 6}}
