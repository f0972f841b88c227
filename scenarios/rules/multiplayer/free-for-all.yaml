- name: With three players, the first of them draws on the first turn
  rules: ["103.8c", "800.7"]
  format: free-for-all
  start: {step: opening, active: B}
  script:
    - {until: main1}
    - expect: {active: B, A: {life: 20, hand_size: 0}, B: {hand_size: 1}, C: {hand_size: 0}}

- name: Turns go round the table
  rules: ["101.4"]
  format: free-for-all
  start: {active: C}
  players: {D: {}}
  script:
    - {until: draw}
    - expect: {active: D, D: {hand_size: 1}}
    - {until: draw}
    - expect: {active: A, A: {hand_size: 1}, B: {hand_size: 0}}

- name: Each attacker has a defender of its own
  rules: ["802.2", "802.3"]
  format: free-for-all
  players:
    A: {battlefield: [Grizzly Bears, Serra Angel, Wind Drake]}
    D: {battlefield: [Karn Liberated]}
  script:
    - illegal: {by: A, attack: {Grizzly Bears: A}}
    - {by: A, attack: {Grizzly Bears: B, Serra Angel: C, Wind Drake: Karn Liberated}}
    - {until: main2}
    - expect:
        B: {life: 18}
        C: {life: 16}
        D: {life: 20}
        Karn Liberated: {counters: {loyalty: 4}}

- name: A player blocks only what attacks them or their planeswalkers
  rules: ["802.4", "802.4a"]
  format: free-for-all
  players:
    A: {battlefield: [Grizzly Bears, Runeclaw Bear]}
    B: {battlefield: [Serra Angel]}
    C: {battlefield: [Tasseled Dromedary, Karn Liberated]}
    D: {battlefield: [Wind Drake]}
  script:
    - {by: A, attack: {Grizzly Bears: B, Runeclaw Bear: Karn Liberated}}
    - illegal: {by: B, block: {Serra Angel: Runeclaw Bear}}
    - illegal: {by: C, block: {Tasseled Dromedary: Grizzly Bears}}
    - illegal: {by: D, block: {Wind Drake: Grizzly Bears}}
    - {by: B, block: {Serra Angel: Grizzly Bears}}
    - {by: C, block: {Tasseled Dromedary: Runeclaw Bear}}
    - {until: main2}
    - expect:
        A: {battlefield: [Runeclaw Bear]}
        B: {life: 20}
        Tasseled Dromedary: {damage: 2}
        Karn Liberated: {counters: {loyalty: 6}}

- name: Block triggers wait for every defender, and go on the stack in turn order
  rules: ["802.4", "603.3b"]
  format: free-for-all
  start: {active: B}
  players:
    A: {battlefield: [{card: Slinking Giant, as: last}]}
    B: {battlefield: [Grizzly Bears, Runeclaw Bear]}
    C: {battlefield: [{card: Slinking Giant, as: first}]}
  script:
    - {by: B, attack: {Grizzly Bears: A, Runeclaw Bear: C}}
    - {by: C, block: {first: Runeclaw Bear}}
    - {by: A, block: {last: Grizzly Bears}}
    - expect: {stack: 2}
    - resolve
    - expect: {last: {power: 1}, first: {power: 4}}

- name: A cost to attack one player is not paid to attack another
  rules: ["802.3a"]
  format: free-for-all
  players:
    A: {battlefield: [Grizzly Bears, Runeclaw Bear, 2 Forest]}
    B: {battlefield: [Windborn Muse]}
  script:
    - illegal: {by: A, attack: {Grizzly Bears: B, Runeclaw Bear: B}}
    - {by: A, attack: {Grizzly Bears: B, Runeclaw Bear: C}}
    - {until: main2}
    - expect: {B: {life: 18}, C: {life: 18}, Forest: {tapped: true}}

- name: Creatures that attack different players do not attack alone
  rules: ["802.3a", "702.83b"]
  format: free-for-all
  players:
    A: {battlefield: [Trusty Companion, Akrasan Squire]}
  script:
    - {by: A, attack: {Trusty Companion: B, Akrasan Squire: C}}
    - {until: main2}
    - expect: {B: {life: 17}, C: {life: 19}}

- name: Goblin Goon and Chained Throatseeker look at the player whom they attack
  rules: ["802.2a", "802.3a"]
  format: free-for-all
  players:
    A: {battlefield: [Goblin Goon, Chained Throatseeker]}
    B: {counters: {poison: 1}, battlefield: [2 Grizzly Bears]}
    C: {battlefield: [Runeclaw Bear]}
  script:
    - illegal: {by: A, attack: {Goblin Goon: B}}
    - illegal: {by: A, attack: {Chained Throatseeker: C}}
    - {by: A, attack: {Goblin Goon: C, Chained Throatseeker: B}}
    - {until: main2}
    - expect: {B: {counters: {poison: 6}}, C: {life: 14}}

- name: Provoke targets only a creature of the player attacked
  rules: ["802.2a", "702.39a"]
  format: free-for-all
  players:
    A: {battlefield: [Goblin Grappler]}
    B: {battlefield: [Grizzly Bears]}
    C: {battlefield: [Serra Angel, {card: Wind Drake, tapped: true}]}
  script:
    - {by: A, attack: {Goblin Grappler: C}}
    - illegal: {by: A, choose: Grizzly Bears}
    - {by: A, choose: Wind Drake}
    - resolve
    - {by: A, choose: true}
    - {until: main2}
    - expect: {Goblin Grappler: {zone: graveyard}, Wind Drake: {damage: 1}, Serra Angel: {damage: 0}}

- name: Swampwalk looks only at the lands of the player attacked
  rules: ["802.2a", "702.14c"]
  format: free-for-all
  players:
    A: {battlefield: [{card: "Sheoldred, Whispering One", as: praetor}]}
    B: {battlefield: [Swamp]}
    C: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: {praetor: C}}
    - {by: C, block: {Grizzly Bears: praetor}}
    - {until: main2}
    - expect: {C: {life: 20, graveyard: [Grizzly Bears]}}

- name: Trample goes over to the player attacked and no other
  rules: ["702.19b"]
  format: free-for-all
  players:
    A: {battlefield: [Thundering Tanadon]}
    C: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: {Thundering Tanadon: C}}
    - {by: C, block: {Grizzly Bears: Thundering Tanadon}}
    - {until: damage}
    - illegal: {by: A, choose: {Grizzly Bears: 2, B: 3}}
    - {by: A, choose: {Grizzly Bears: 2, C: 3}}
    - expect: {B: {life: 20}, C: {life: 17}}

- name: Players choose their discards in turn order from the active player, and then all discard
  rules: ["101.4"]
  format: free-for-all
  start: {active: B}
  players:
    A: {hand: [Shock, Forest]}
    B: {hand: [Rotting Rats, Fog, Island], battlefield: [2 Swamp]}
    C: {hand: [Terror, Plains]}
  script:
    - {by: B, cast: Rotting Rats}
    - resolve_all
    - illegal: {by: A, choose: Shock}
    - {by: B, choose: Fog}
    - illegal: {by: A, choose: Shock}
    - {by: C, choose: Terror}
    - illegal: {by: C, choose: Plains}
    - expect: {B: {graveyard: []}, C: {graveyard: []}}
    - {by: A, choose: Shock}
    - expect: {A: {graveyard: [Shock]}, B: {graveyard: [Fog]}, C: {graveyard: [Terror]}}

- name: Cataclysmic Gearhulk asks each player in turn order before anything is sacrificed
  rules: ["101.4"]
  format: free-for-all
  start: {active: B}
  players:
    A: {battlefield: [Grizzly Bears, Wind Drake]}
    B: {hand: [Cataclysmic Gearhulk], battlefield: [5 Plains]}
    C: {battlefield: [Runeclaw Bear, Serra Angel]}
  script:
    - {by: B, cast: Cataclysmic Gearhulk}
    - resolve_all
    - {by: C, choose: Serra Angel}
    - illegal: {by: A, choose: Serra Angel}
    - expect: {Runeclaw Bear: {zone: battlefield}}
    - {by: A, choose: Wind Drake}
    - expect: {A: {battlefield: [Wind Drake]}, C: {battlefield: [Serra Angel]}}

- name: The trigger of the last player in turn order resolves first
  rules: ["603.3b"]
  format: free-for-all
  start: {active: B}
  players:
    A: {battlefield: [Filigree Familiar]}
    B: {hand: [Wrath of God], battlefield: [Filigree Familiar, 4 Plains]}
    C: {battlefield: [Filigree Familiar]}
  script:
    - {by: B, cast: Wrath of God}
    - resolve
    - resolve
    - expect: {A: {hand_size: 1}, B: {hand_size: 0}, C: {hand_size: 0}}
    - resolve
    - expect: {B: {hand_size: 0}, C: {hand_size: 1}}

- name: Dubious Challenge targets its opponent as it is cast, and only that one chooses
  covers: [kld/dubious-challenge/5]
  format: free-for-all
  players:
    A: {hand: [Dubious Challenge], battlefield: [4 Forest], library: [Serra Angel, Wind Drake]}
  script:
    - illegal: {by: A, cast: Dubious Challenge, targets: []}
    - {by: A, cast: Dubious Challenge, targets: [C]}
    - resolve
    - {by: A, choose: [Serra Angel, Wind Drake]}
    - illegal: {by: B, choose: [Serra Angel]}
    - {by: C, choose: [Serra Angel]}
    - expect: {Serra Angel: {controller: C}, Wind Drake: {zone: battlefield, controller: A}}

- name: Arm with Aether triggers for each opponent that a creature damages at once
  covers: [nph/arm-with-aether/4]
  format: free-for-all
  players:
    A: {hand: [Arm with Aether, Darksteel Relic], battlefield: [3 Island, Reckless Fireweaver]}
    B: {battlefield: [Grizzly Bears]}
    C: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Arm with Aether}
    - resolve
    - {by: A, cast: Darksteel Relic}
    - resolve
    - resolve
    - expect: {stack: 2}
    - resolve
    - {by: A, choose: true}
    - resolve
    - {by: A, choose: true}
    - expect: {B: {life: 19, hand: [Grizzly Bears]}, C: {life: 19, hand: [Serra Angel]}}

- name: A revealed Chancellor of the Annex taxes the first spell of each opponent
  covers: [nph/chancellor-of-the-annex/2]
  format: free-for-all
  start: {step: opening}
  players:
    A: {hand: [Chancellor of the Annex]}
    B: {hand: [2 Gut Shot]}
    C: {hand: [Gut Shot]}
  script:
    - {by: A, choose: [Chancellor of the Annex]}
    - {by: B, cast: Gut Shot, targets: [A], life: 2}
    - resolve_all
    - {by: B, cast: Gut Shot, targets: [A], life: 2}
    - resolve_all
    - expect: {A: {life: 19}}
    - {by: C, cast: Gut Shot, targets: [A], life: 2}
    - resolve_all
    - expect: {A: {life: 19}, C: {graveyard: [Gut Shot]}}

- name: Chancellor of the Dross gains what all its opponents lose
  format: free-for-all
  start: {step: opening}
  players:
    C: {hand: [Chancellor of the Dross]}
    D: {}
  script:
    - {by: C, choose: [Chancellor of the Dross]}
    - {until: main1}
    - expect: {A: {life: 17}, B: {life: 17}, C: {life: 29}, D: {life: 17}}

- name: That player is the opponent who cast the spell or got the creature
  format: free-for-all
  players:
    A: {hand: [Servo Exhibition], battlefield: [2 Plains]}
    B: {battlefield: ["Kambal, Consul of Allocation"]}
    C: {battlefield: [Suture Priest]}
  script:
    - {by: A, cast: Servo Exhibition}
    - resolve_all
    - {by: C, choose: true}
    - resolve
    - {by: C, choose: true}
    - expect: {A: {life: 16}, B: {life: 22}, C: {life: 20}}

- name: Seedborn Muse untaps in the untap step of every other player
  format: free-for-all
  players:
    A: {battlefield: [Seedborn Muse, {card: Vithian Stinger, tapped: true}]}
  script:
    - {until: upkeep, active: B}
    - {by: A, activate: Vithian Stinger, targets: [B]}
    - {until: upkeep, active: C}
    - expect: {B: {life: 19}, Vithian Stinger: {tapped: false}}

- name: One opponent is enough for "an opponent", and "no opponent" means none of them
  format: free-for-all
  players:
    A: {battlefield: [Guul Draz Vampire, Viridian Betrayers, Vexing Beetle]}
    C: {life: 10}
    D: {counters: {poison: 1}, battlefield: [Grizzly Bears]}
  script:
    - expect:
        Guul Draz Vampire: {power: 3}
        Viridian Betrayers: {has: [infect]}
        Vexing Beetle: {power: 3}
