- name: "Screaming Nemesis: passes damage on, and stops a player's life gain"
  players:
    A: {hand: [Shock], battlefield: [Screaming Nemesis, Mountain]}
    B: {hand: [Sacred Nectar], battlefield: [2 Plains]}
  script:
    - {by: A, cast: Shock, targets: [Screaming Nemesis]}
    - resolve_all
    - {by: A, choose: B}
    - resolve_all
    - {until: main1, active: B}
    - {by: B, cast: Sacred Nectar}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "Redcap Melee: costs a land against what is not red"
  players:
    A: {hand: [2 Redcap Melee], battlefield: [2 Mountain]}
    B: {battlefield: [Hill Giant, Grizzly Bears]}
  script:
    - {by: A, cast: Redcap Melee, targets: [Hill Giant]}
    - resolve_all
    - {expect: {Hill Giant: {zone: graveyard}, A: {count: {Mountain: 2}}}}
    - {by: A, cast: Redcap Melee, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, choose: Mountain}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, A: {count: {Mountain: 1}}}}

- name: "Goblin Charbelcher: doubles for a Mountain"
  players:
    A: {battlefield: [Goblin Charbelcher, 3 Wastes], library: [Grizzly Bears, Llanowar Elves, Mountain]}
  script:
    - {by: A, activate: Goblin Charbelcher, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 16}, A: {library_top: [Wastes]}}}

- name: "Goblin Charbelcher: deals one for each nonland card"
  players:
    A: {battlefield: [Goblin Charbelcher, 3 Wastes], library: [Grizzly Bears, Llanowar Elves, Forest]}
  script:
    - {by: A, activate: Goblin Charbelcher, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "Anoint with Affliction: exiles only the cheap"
  players:
    A: {hand: [2 Anoint with Affliction], battlefield: [4 Swamp]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Anoint with Affliction, targets: [Hill Giant]}
    - resolve_all
    - {by: A, cast: Anoint with Affliction, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Hill Giant: {zone: battlefield}, Grizzly Bears: {zone: exile}}}

- name: "Anoint with Affliction: exiles anything of a poisoned player"
  players:
    A: {hand: [Anoint with Affliction], battlefield: [2 Swamp]}
    B: {battlefield: [Hill Giant], counters: {poison: 3}}
  script:
    - {by: A, cast: Anoint with Affliction, targets: [Hill Giant]}
    - resolve_all
    - {expect: {Hill Giant: {zone: exile}}}

- name: "Tail Swipe: is stronger in your main phase"
  players:
    A: {hand: [Tail Swipe], battlefield: [Grizzly Bears, Forest]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, cast: Tail Swipe, targets: [Grizzly Bears, Wind Drake]}
    - resolve_all
    - {expect: {Wind Drake: {zone: graveyard}, Grizzly Bears: {zone: battlefield, damage: 2}}}

- name: "Tail Swipe: is a plain fight otherwise"
  start: {step: upkeep}
  players:
    A: {hand: [Tail Swipe], battlefield: [Grizzly Bears, Forest]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, cast: Tail Swipe, targets: [Grizzly Bears, Wind Drake]}
    - resolve_all
    - {expect: {Wind Drake: {zone: graveyard}, Grizzly Bears: {zone: graveyard}}}

- name: "Longstalk Brawl: gives a counter for a gift"
  players:
    A: {hand: [Longstalk Brawl], battlefield: [Grizzly Bears, Forest]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, cast: Longstalk Brawl, targets: [Grizzly Bears, Wind Drake], with: [gift]}
    - resolve_all
    - {expect: {Wind Drake: {zone: graveyard}, Grizzly Bears: {zone: battlefield, power: 3}, Fish: {tapped: true, controller: B}}}

- name: "Teachings of the Archaics: draws two when behind"
  players:
    A: {hand: [Teachings of the Archaics], battlefield: [3 Island]}
    B: {hand: [3 Grizzly Bears]}
  script:
    - {by: A, cast: Teachings of the Archaics}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}

- name: "Teachings of the Archaics: draws three when four behind"
  players:
    A: {hand: [Teachings of the Archaics], battlefield: [3 Island]}
    B: {hand: [4 Grizzly Bears]}
  script:
    - {by: A, cast: Teachings of the Archaics}
    - resolve_all
    - {expect: {A: {hand_size: 3}}}

- name: "Play with Fire: scries only for a player"
  players:
    A: {hand: [2 Play with Fire], library: [Llanowar Elves], battlefield: [2 Mountain]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Play with Fire, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, cast: Play with Fire, targets: [B]}
    - resolve_all
    - {by: A, choose: [Llanowar Elves]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, B: {life: 18}, A: {library_bottom: [Llanowar Elves]}}}
