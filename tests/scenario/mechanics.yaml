# One scenario for each way of answering that the rarer questions have.
- name: Casting face down and turning up with X
  players:
    A: {hand: [Bane of the Living], battlefield: [7 Swamp]}
    B: {battlefield: [Grizzly Bears], exile: [{card: Shock, face_down: true}]}
  script:
    - {by: A, cast: Bane of the Living, face_down: true}
    - resolve
    - expect: {Bane of the Living: {face_down: true, power: 2}, Shock: {face_down: true}}
    - illegal: {by: A, turn_up: Bane of the Living, x: 3}
    - {by: A, turn_up: Bane of the Living, x: 2}
    - resolve
    - expect:
        Bane of the Living: {face_down: false, power: 2, has: [morph]}
        B: {battlefield: []}

- name: A card is not cast face down unless the step says so
  players: {A: {hand: [Bane of the Living, Grizzly Bears], battlefield: [3 Forest]}}
  script:
    - illegal: {by: A, cast: Bane of the Living}
    - illegal: {by: A, cast: Grizzly Bears, face_down: true}

- name: Conspire, new targets, and aiming at a copy
  players:
    A: {hand: [Burn Trail], battlefield: [4 Mountain, 2 Goblin Grappler]}
    B: {hand: [Counterspell], battlefield: [2 Island, Grizzly Bears]}
  script:
    - {by: A, cast: Burn Trail, targets: [B], with: [conspire], pay: [2 Goblin Grappler]}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - expect: {stack: 2}
    - {by: B, cast: Counterspell, targets: [copy of Burn Trail]}
    - resolve_all
    - expect: {B: {life: 17, count: {Grizzly Bears: 1}}}

- name: A copy keeps its targets
  players: {A: {hand: [Burn Trail], battlefield: [4 Mountain, 2 Goblin Grappler]}}
  script:
    - {by: A, cast: Burn Trail, targets: [B], with: [conspire]}
    - resolve
    - {by: A, choose: false}
    - resolve_all
    - expect: {B: {life: 14}}

- name: Retrace, buyback and emerge
  players:
    A:
      hand: [Forest, Capsize, Wretched Gryff]
      graveyard: [Flame Jab]
      battlefield: [Mountain, 10 Island, Grizzly Bears]
  script:
    - {by: A, cast: Flame Jab, with: [retrace], targets: [B], pay: [Forest]}
    - resolve
    - {by: A, cast: Wretched Gryff, with: [emerge], pay: [Grizzly Bears]}
    - resolve_all
    - {by: A, cast: Capsize, with: [buyback], targets: [Wretched Gryff]}
    - resolve
    - expect: {A: {hand: [Capsize, Wretched Gryff, Wastes]}, B: {life: 19}}

- name: Cascade, answered with true
  players: &cascade
    A: {hand: [Bloodbraid Elf], library: [Shock], battlefield: [2 Mountain, 2 Forest]}
  script:
    - {by: A, cast: Bloodbraid Elf}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: [B]}
    - resolve_all
    - expect: {B: {life: 18}}

- name: Cascade, answered with a cast step
  players: *cascade
  script:
    - {by: A, cast: Bloodbraid Elf}
    - resolve
    - illegal: {by: A, cast: Shock, targets: [Mountain]}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - expect: {B: {life: 18}}

- name: Cascade, declined
  players: *cascade
  script:
    - {by: A, cast: Bloodbraid Elf}
    - resolve
    - {by: A, choose: false}
    - expect: {A: {library_bottom: [Shock]}}

- name: Words
  players:
    A:
      hand: [Artificial Evolution, Lost Legacy]
      battlefield: [Island, 3 Swamp, Grizzly Bears]
    B: {hand: [Shock]}
  script:
    - {by: A, cast: Artificial Evolution, targets: [Grizzly Bears]}
    - resolve
    - illegal: {by: A, choose: [Bear, Wall]}
    - {by: A, choose: [bear, Elf]}
    - {by: A, cast: Lost Legacy, targets: [B]}
    - resolve
    - illegal: {by: A, choose: Sol Ring}
    - {by: A, choose: Doom Blade}
    - expect: {Grizzly Bears: {subtypes: [Elf]}, B: {hand: [Shock]}}

- name: Proliferating and removing counters
  players:
    A: {hand: [Volt Charge], battlefield: [3 Mountain, 3 Swamp, Hex Parasite]}
    B:
      counters: {poison: 1}
      battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2, charge: 1}}]
  script:
    - {by: A, cast: Volt Charge, targets: [B]}
    - resolve
    - {by: A, choose: [Grizzly Bears, B]}
    - {by: A, activate: Hex Parasite, x: 2, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: {+1/+1: 1, charge: 1}}
    - expect: {B: {counters: {poison: 2}}, Grizzly Bears: {counters: {+1/+1: 2, charge: 1}}}

- name: Choosing what untaps
  start: {active: B, step: end}
  players: {A: {battlefield: [{card: Rust Tick, tapped: true}]}}
  script:
    - {until: upkeep}
    - {by: A, choose: false}
    - expect: {Rust Tick: {tapped: true}}
    - {until: upkeep, active: B}
    - {until: upkeep, active: A}
    - {by: A, choose: true}
    - expect: {Rust Tick: {tapped: false}}

- name: Paying for attackers with mana and life
  players:
    A: {battlefield: [2 Plains, 2 Grizzly Bears]}
    B: {battlefield: [Norn's Annex]}
  script:
    - illegal: {by: A, attack: [2 Grizzly Bears], life: 6}
    - {by: A, attack: [2 Grizzly Bears], life: 2}
    - {until: main2}
    - expect: {A: {life: 18}, B: {life: 16}}

- name: Mana pays for an attacker unless the script says otherwise
  players:
    A: {battlefield: [Plains, Grizzly Bears]}
    B: {battlefield: [Norn's Annex]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - expect: {A: {life: 20}, Plains: {tapped: true}}

- name: A required block cannot be left out, and damage can pass it
  players:
    A: {battlefield: [Hunter Sliver, Spinebiter]}
    B: {battlefield: [Grizzly Bears, Serra Angel]}
  script:
    - {by: A, attack: [Hunter Sliver, Spinebiter]}
    - {by: A, choose: [Grizzly Bears]}
    - resolve
    - {by: A, choose: true}
    - illegal: {by: B, block: {}}
    - illegal: {by: B, block: {Grizzly Bears: Spinebiter}}
    - {by: B, block: {Grizzly Bears: Hunter Sliver, Serra Angel: Spinebiter}}
    - {until: damage}
    - {by: A, choose: true}
    - expect: {B: {counters: {poison: 3}}, Hunter Sliver: {zone: graveyard}}

- name: The only legal block is checked too
  players: {A: {battlefield: [Inescapable Brute]}, B: {battlefield: [Grizzly Bears]}}
  script:
    - {by: A, attack: [Inescapable Brute]}
    - illegal: {by: B, block: {}}
    - {by: B, block: {Grizzly Bears: Inescapable Brute}}
    - {until: main2}
    - expect: {B: {life: 20, battlefield: []}}

- name: Mana is floated by a step, or when nothing else pays
  players:
    A:
      hand: [Elvish Spirit Guide, Llanowar Elves, Boggart Ram-Gang, Rustic Clachan, Mosquito Guard]
      battlefield: [Goblin Clearcutter, {card: Forest, tapped: true}]
  script:
    - {by: A, activate: Goblin Clearcutter, ability: mana, makes: [R, R, R]}
    - {by: A, cast: Boggart Ram-Gang}
    - resolve
    - {by: A, cast: Llanowar Elves}
    - resolve
    - {by: A, play: Rustic Clachan}
    - {by: A, choose: true}
    - expect:
        A: {exile: [Elvish Spirit Guide], graveyard: [Forest]}
        Rustic Clachan: {tapped: false}

- name: An extra combat
  start: {step: main1}
  players: {A: {battlefield: [Finest Hour, Grizzly Bears]}}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - expect: {B: {life: 13}, active: A}

- name: A choice on resolution, by position
  players: {A: {battlefield: [Fatestitcher, {card: Island, tapped: true}]}}
  script:
    - {by: A, activate: Fatestitcher, targets: [Island]}
    - resolve
    - {by: A, choose: 2}
    - expect: {Island: {tapped: false}}

- name: A number says yes to paying X
  players:
    A: {battlefield: [Hollow Specter, 2 Swamp]}
    B: {hand: [Shock]}
  script:
    - {by: A, attack: [Hollow Specter]}
    - {until: main2}
    - {by: A, choose: 1}
    - expect: {B: {graveyard: [Shock]}}

- name: Opening hands
  start: {step: opening}
  players: {A: {hand: [Chancellor of the Dross]}}
  script:
    - {by: A, choose: [Chancellor of the Dross]}
    - {until: main1}
    - expect: {A: {life: 23, hand_size: 1}, B: {life: 17}}

- name: Passing over blockers makes the required block and no other
  players:
    A: {battlefield: [Grizzly Bears, Inescapable Brute]}
    B: {battlefield: [Serra Angel, Cowl Prowler]}
  script:
    - {by: A, attack: [Grizzly Bears, Inescapable Brute]}
    - {until: main2}
    - expect: {B: {life: 18}, Serra Angel: {power: 1}, Cowl Prowler: {power: 6}}

- name: An attacker with no defender named goes for the next opponent that it can attack
  format: free-for-all
  start: {active: B}
  players:
    B: {battlefield: [Grizzly Bears, Chained Throatseeker]}
    A: {counters: {poison: 1}}
  script:
    - {by: B, attack: [Grizzly Bears, Chained Throatseeker]}
    - {until: main2}
    - expect: {A: {life: 20, counters: {poison: 6}}, C: {life: 18}}

- name: One step declares for a whole team, or two do in either order
  format: two-headed-giant
  players:
    A: {battlefield: [Grizzly Bears]}
    B: {battlefield: [Runeclaw Bear]}
    C: {battlefield: [Serra Angel]}
    D: {battlefield: [Cowl Prowler]}
  script:
    - {by: B, attack: [Grizzly Bears, Runeclaw Bear]}
    - {by: D, block: {Cowl Prowler: Grizzly Bears}}
    - {by: C, block: {Serra Angel: Runeclaw Bear}}
    - {until: main2}
    - expect: {A: {graveyard: [Grizzly Bears]}, B: {graveyard: [Runeclaw Bear]}}

- name: A defender with no step does not block
  format: free-for-all
  players:
    A: {battlefield: [Grizzly Bears, Runeclaw Bear]}
    B: {battlefield: [Serra Angel]}
    C: {battlefield: [Cowl Prowler]}
  script:
    - {by: A, attack: {Grizzly Bears: B, Runeclaw Bear: C}}
    - {by: C, block: {Cowl Prowler: Runeclaw Bear}}
    - {until: main2}
    - expect: {A: {battlefield: [Grizzly Bears]}, B: {life: 18}, C: {life: 20}}

- name: Teammates choose in either order
  format: two-headed-giant
  players:
    A: {hand: [Rotting Rats], battlefield: [2 Swamp]}
    C: {hand: [Fog, Forest]}
    D: {hand: [Shock, Island]}
  script:
    - {by: A, cast: Rotting Rats}
    - resolve_all
    - {by: D, choose: Shock}
    - {by: C, choose: Fog}
    - expect: {C: {hand: [Forest]}, D: {hand: [Island]}}

- name: A player who has left can do nothing
  format: free-for-all
  players: {B: {hand: [Gut Shot]}}
  script:
    - {by: B, concede: true}
    - illegal: {by: B, cast: Gut Shot, targets: [A], life: 2}
    - illegal: {by: B, concede: true}
