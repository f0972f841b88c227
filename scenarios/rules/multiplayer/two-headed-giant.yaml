- name: Teams begin with 30 life, and the first skips its draw
  rules: ["810.4", "810.6", "805.4b"]
  format: two-headed-giant
  start: {step: opening}
  script:
    - {until: main1}
    - expect: {A: {life: 30, hand_size: 0}, B: {life: 30, hand_size: 0}, D: {life: 30}}
    - {until: main1, active: C}
    - expect: {active: D, B: {hand_size: 0}, C: {hand_size: 1}, D: {hand_size: 1}}

- name: Each teammate plays a land and casts sorceries in the team's turn, with their own mana
  rules: ["805.4c", "805.5a", "810.5"]
  format: two-headed-giant
  players:
    A: {hand: [Forest, Island, Grizzly Bears]}
    B: {hand: [Plains, Swamp, Akrasan Squire]}
    C: {hand: [Mountain]}
  script:
    - {by: B, play: Plains}
    - {by: A, play: Forest}
    - illegal: {by: A, play: Island}
    - illegal: {by: B, play: Swamp}
    - illegal: {by: C, play: Mountain}
    - illegal: {by: A, cast: Grizzly Bears}
    - {by: B, cast: Akrasan Squire}
    - resolve
    - expect: {step: main1, B: {battlefield: [Plains, Akrasan Squire]}}

- name: Both teammates untap, lose summoning sickness and discard to their own hand size
  rules: ["805.4", "514.1"]
  format: two-headed-giant
  players:
    A: {hand: [8 Forest]}
    B: {hand: [9 Island]}
    C: {battlefield: [{card: Swamp, tapped: true}]}
    D: {battlefield: [{card: Grizzly Bears, tapped: true, sick: true}]}
  script:
    - {by: D, attack: {Grizzly Bears: A}}
    - expect: {A: {graveyard: [Forest]}, B: {graveyard: [2 Island]}, Swamp: {tapped: false}}

- name: Damage, payments and gains of either player change the team's life
  rules: ["810.9"]
  format: two-headed-giant
  players:
    A: {hand: [Gut Shot]}
    B: {hand: [Syphon Life], battlefield: [3 Swamp]}
  script:
    - {by: A, cast: Gut Shot, targets: [C], life: 2}
    - resolve
    - expect: {B: {life: 28}, D: {life: 29}}
    - {by: B, cast: Syphon Life, targets: [D]}
    - resolve
    - expect: {A: {life: 30}, C: {life: 27}}

- name: A team with no life loses as one
  rules: ["810.8a", "810.8c"]
  format: two-headed-giant
  players:
    B: {hand: [Shock], battlefield: [Mountain]}
    C: {life: 2}
  script:
    - {by: B, cast: Shock, targets: [D]}
    - resolve
    - expect: {A: {won: true}, B: {won: true}, C: {lost: true}, D: {lost: true}}

- name: A player who concedes takes their teammate with them
  rules: ["810.8b"]
  format: two-headed-giant
  script:
    - {by: B, concede: true}
    - expect: {A: {lost: true}, C: {won: true}, D: {won: true}}

- name: A team loses when one of its players cannot draw
  rules: ["810.8a", "104.3c"]
  format: two-headed-giant
  players: {D: {library_filler: 0}}
  script:
    - {until: main1, active: C}
    - expect: {C: {lost: true}, A: {won: true}}

- name: Platinum Angel keeps its controller's teammate from losing
  rules: ["810.8a"]
  format: two-headed-giant
  players:
    A: {battlefield: [Phage the Untouchable]}
    C: {life: 4, battlefield: [Platinum Angel]}
  script:
    - {by: A, attack: {Phage the Untouchable: D}}
    - {until: main2}
    - expect: {D: {life: 0, lost: false}, A: {won: false}}

- name: Phyrexian Unlife keeps a team in the game, and gives infect only to its controller's damage
  rules: ["810.8a", "810.9a"]
  format: two-headed-giant
  players:
    A: {hand: [2 Shock], battlefield: [2 Mountain]}
    D: {life: 0, battlefield: [Phyrexian Unlife]}
  script:
    - {by: A, cast: Shock, targets: [C]}
    - {by: A, cast: Shock, targets: [D]}
    - resolve_all
    - expect: {C: {life: -2, counters: {poison: 2}, lost: false}}

- name: A team cannot gain life if one of its players cannot
  rules: ["810.9g"]
  format: two-headed-giant
  players:
    A: {battlefield: [Stigma Lasher]}
    D: {battlefield: [Pristine Talisman]}
  script:
    - {by: A, attack: {Stigma Lasher: C}}
    - {until: main2}
    - {by: D, activate: Pristine Talisman, ability: mana}
    - expect: {D: {life: 28}}

- name: Soul Conduit exchanges the life of two teams, and does nothing within one
  covers: [nph/soul-conduit/4]
  rules: ["810.9a", "810.9e"]
  format: two-headed-giant
  players:
    A: {life: 5, battlefield: [2 Soul Conduit, 12 Wastes]}
    C: {life: 22, battlefield: [Mindcrank]}
  script:
    - {by: A, activate: Soul Conduit, targets: [A, B]}
    - resolve
    - expect: {stack: 0, A: {life: 5}, C: {life: 22}}
    - {by: A, activate: Soul Conduit, targets: [B, D]}
    - resolve
    - expect: {A: {life: 22}, B: {life: 22}, C: {life: 5}, D: {life: 5}}

- name: Only the player who is dealt damage loses the life
  rules: ["810.9"]
  format: two-headed-giant
  players:
    A: {hand: [Shock], battlefield: [Mindcrank, Mountain]}
  script:
    - {by: A, cast: Shock, targets: [D]}
    - resolve_all
    - expect: {C: {life: 28, graveyard_size: 0}, D: {graveyard_size: 2}}

- name: A team survives fourteen poison counters and loses at fifteen
  covers:
    - nph/poison-counters-in-two-headed-giant-games/1
    - nph/poison-counters-in-two-headed-giant-games/2
  rules: ["810.8d", "810.10"]
  format: two-headed-giant
  players:
    A: {hand: [Caress of Phyrexia], battlefield: [5 Swamp, Glistener Elf]}
    C: {counters: {poison: 11}}
  script:
    - {by: A, cast: Caress of Phyrexia, targets: [D]}
    - resolve
    - expect: {C: {counters: {poison: 14}, lost: false, hand_size: 0}, D: {counters: {poison: 14}}}
    - {by: A, attack: {Glistener Elf: C}}
    - {until: main2}
    - expect: {C: {lost: true}, D: {lost: true}, B: {won: true}}

- name: A player's poison counters are the team's, which count once among opponents
  covers: [nph/poison-counters-in-two-headed-giant-games/3]
  rules: ["810.10a"]
  format: two-headed-giant
  players:
    A: {battlefield: [Glistener Elf, Whispering Specter, Mycosynth Fiend]}
    D: {hand: [3 Forest]}
  script:
    - {by: A, attack: {Glistener Elf: C, Whispering Specter: D}}
    - {until: main2}
    - {by: A, choose: true}
    - expect: {D: {hand: [Forest]}, Mycosynth Fiend: {power: 4}}

- name: A player is poisoned by a counter that their teammate got
  covers: [nph/poison-counters-in-two-headed-giant-games/5]
  rules: ["810.10d"]
  format: two-headed-giant
  players:
    A: {hand: [Corrupted Resolve], battlefield: [Glistener Elf, 2 Island]}
    D: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, attack: {Glistener Elf: C}}
    - {until: main2}
    - {by: D, cast: Shock, targets: [A]}
    - {by: A, cast: Corrupted Resolve, targets: [Shock]}
    - resolve
    - expect: {stack: 0, A: {life: 30}, Shock: {zone: graveyard}}

- name: Melira keeps poison from her controller's teammate
  rules: ["810.10c"]
  format: two-headed-giant
  players:
    A: {hand: [Caress of Phyrexia], battlefield: [5 Swamp]}
    C: {battlefield: ["Melira, Sylvok Outcast"]}
  script:
    - {by: A, cast: Caress of Phyrexia, targets: [D]}
    - resolve
    - expect: {D: {life: 27, counters: {poison: 0}}}

- name: Proliferating both players gives a team one poison counter, and each their own energy
  covers:
    - nph/poison-counters-in-two-headed-giant-games/6
    - nph/poison-counters-in-two-headed-giant-games/7
  rules: ["701.34a", "701.34b"]
  format: two-headed-giant
  players:
    A: {battlefield: [Viral Drake, 8 Island]}
    C: {counters: {poison: 2, energy: 1}}
    D: {counters: {energy: 4}}
  script:
    - {by: A, activate: Viral Drake}
    - resolve
    - illegal: {by: A, choose: [B]}
    - {by: A, choose: [C, D]}
    - expect: {C: {counters: {poison: 3, energy: 2}}, D: {counters: {poison: 3, energy: 5}}}
    - {by: A, activate: Viral Drake}
    - resolve
    - {by: A, choose: [D]}
    - expect: {C: {counters: {poison: 4, energy: 2}}, D: {counters: {energy: 6}}}

- name: Teammates attack together, each creature a player or planeswalker of the other team
  rules: ["805.10a", "805.10b"]
  format: two-headed-giant
  players:
    A: {battlefield: [Grizzly Bears]}
    B: {battlefield: [Serra Angel, Sedraxis Specter, Dovin Baan]}
    C: {hand: [Fog], battlefield: [Karn Liberated]}
    D: {hand: [Shock]}
  script:
    - illegal: {by: A, attack: {Grizzly Bears: B}}
    - illegal: {by: A, attack: {Grizzly Bears: Dovin Baan}}
    - {by: A, attack: {Grizzly Bears: C}}
    - {by: B, attack: {Serra Angel: Karn Liberated, Sedraxis Specter: D}}
    - {until: main2}
    - expect:
        C: {life: 25, hand: [Fog]}
        D: {hand: []}
        Karn Liberated: {counters: {loyalty: 2}}

- name: A creature blocks an attacker of its controller's teammate
  rules: ["805.10d"]
  format: two-headed-giant
  players:
    B: {battlefield: [Grizzly Bears]}
    D: {battlefield: [Serra Angel]}
  script:
    - {by: B, attack: {Grizzly Bears: C}}
    - {by: D, block: {Serra Angel: Grizzly Bears}}
    - {until: main2}
    - expect: {C: {life: 30}, Grizzly Bears: {zone: graveyard}}

- name: A creature from each teammate is enough to block through menace
  rules: ["805.10d", "702.111b"]
  format: two-headed-giant
  players:
    A: {battlefield: [Wayward Giant]}
    C: {battlefield: [Grizzly Bears]}
    D: {battlefield: [Serra Angel]}
  script:
    - {by: A, attack: {Wayward Giant: C}}
    - illegal: {by: C, block: {Grizzly Bears: Wayward Giant}}
    - illegal: {by: D, block: {Serra Angel: Wayward Giant}}
    - {by: C, block: {Grizzly Bears: Wayward Giant}}
    - {by: D, block: {Serra Angel: Wayward Giant}}
    - {until: damage}
    - {by: A, choose: {Serra Angel: 4}}
    - expect: {C: {life: 30}, Wayward Giant: {zone: graveyard}, Serra Angel: {zone: graveyard}}

- name: Swampwalk against one player stops their teammate's blocks too
  rules: ["805.10e", "702.14c"]
  format: two-headed-giant
  players:
    A: {battlefield: [{card: "Sheoldred, Whispering One", as: praetor}]}
    C: {battlefield: [Swamp]}
    D: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: {praetor: C}}
    - illegal: {by: D, block: {Grizzly Bears: praetor}}

- name: Goblin Goon blocks by the creatures of the attacker's controller alone
  rules: ["805.10c"]
  format: two-headed-giant
  players:
    A: {battlefield: [Grizzly Bears, Wind Drake]}
    B: {battlefield: [Runeclaw Bear]}
    C: {battlefield: [Goblin Goon, Aven Envoy]}
    D: {battlefield: [3 Fugitive Wizard]}
  script:
    - {by: A, attack: {Grizzly Bears: C, Runeclaw Bear: C}}
    - illegal: {by: C, block: {Goblin Goon: Grizzly Bears}}
    - {by: C, block: {Goblin Goon: Runeclaw Bear}}
    - {until: main2}
    - expect: {C: {life: 28}, Runeclaw Bear: {zone: graveyard}}

- name: Only the lone attacker's controller gets exalted
  covers: [keywords/exalted/8]
  format: two-headed-giant
  players: &squires
    A: {battlefield: [Akrasan Squire, Aven Squire]}
    B: {battlefield: [Rhox Charger]}
  script:
    - {by: B, attack: [Rhox Charger]}
    - expect: {stack: 1}
    - {until: main2}
    - expect: {C: {life: 26}}

- name: One attacker from each teammate is not alone
  covers: [keywords/exalted/8]
  format: two-headed-giant
  players: *squires
  script:
    - {by: A, attack: [Akrasan Squire]}
    - {by: B, attack: [Rhox Charger]}
    - expect: {stack: 0}
    - {until: main2}
    - expect: {C: {life: 26}}

- name: Trusty Companion attacks beside a teammate's creature
  covers: [kld/trusty-companion/5]
  format: two-headed-giant
  players:
    A: {battlefield: [Trusty Companion]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - illegal: {by: A, attack: [Trusty Companion]}
    - {by: A, attack: [Trusty Companion]}
    - {by: B, attack: [Grizzly Bears]}
    - {until: main2}
    - expect: {C: {life: 25}}

- name: Norn's Annex taxes attacks on its controller and their planeswalkers, not on a teammate
  covers: [nph/norns-annex/5]
  rules: ["805.10b"]
  format: two-headed-giant
  players:
    A: {battlefield: [Grizzly Bears, Wind Drake]}
    B: {battlefield: [Runeclaw Bear, Serra Angel]}
    C: {battlefield: [Norn's Annex, Karn Liberated]}
    D: {battlefield: [Dovin Baan]}
  script:
    - {by: A, attack: {Grizzly Bears: C, Wind Drake: Dovin Baan}}
    - {by: B, attack: {Runeclaw Bear: Karn Liberated, Serra Angel: D}}
    - {until: main2}
    - expect: {A: {life: 26}, C: {life: 24}, Dovin Baan: {counters: {loyalty: 1}}}

- name: Teammates cannot together pay more life to attack than they have
  rules: ["810.9b"]
  format: two-headed-giant
  players:
    A: {life: 3, battlefield: [Grizzly Bears]}
    B: {battlefield: [Runeclaw Bear]}
    C: {battlefield: [Norn's Annex]}
  script:
    - {by: A, attack: {Grizzly Bears: C}}
    - illegal: {by: B, attack: {Runeclaw Bear: C}}
    - expect: {A: {life: 1}}

- name: A skipped turn is the whole team's
  rules: ["805.8"]
  format: two-headed-giant
  players:
    B: {battlefield: [{card: Unstable Hulk, face_down: true}, 5 Mountain]}
  script:
    - {by: B, turn_up: Unstable Hulk}
    - {until: draw}
    - {until: draw}
    - expect: {active: C, A: {hand_size: 0}, C: {hand_size: 2}}
    - {until: draw}
    - expect: {active: A, A: {hand_size: 1}}

- name: A team orders its triggers together, under those of the other team
  rules: ["805.7"]
  format: two-headed-giant
  start: {step: end}
  players:
    A: {battlefield: [Lavaborn Muse]}
    C: {hand: [3 Forest], battlefield: [Fretwork Colony]}
    D: {battlefield: [Aethersquall Ancient]}
  script:
    - {until: upkeep}
    - {by: C, order: [Fretwork Colony, Aethersquall Ancient]}
    - resolve
    - expect: {C: {life: 27}}
    - resolve
    - expect: {C: {life: 26}, D: {counters: {energy: 0}}}
    - resolve
    - expect: {C: {counters: {energy: 0}}, D: {counters: {energy: 3}}}
