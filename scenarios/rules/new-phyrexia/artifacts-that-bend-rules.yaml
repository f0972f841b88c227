- name: Caged Sun boosts your creatures of its colour and adds mana without using the stack
  covers: [nph/caged-sun/1]
  players:
    A:
      hand: [Caged Sun, Grizzly Bears, Silvercoat Lion]
      battlefield: [6 Wastes, Forest, Plains, Glistener Elf, Wind Drake]
    B: {battlefield: [Runeclaw Bear]}
  script:
    - {by: A, cast: Caged Sun, mana: [6 Wastes]}
    - resolve
    - {by: A, choose: green}
    - expect:
        Glistener Elf: {power: 2, toughness: 2}
        Wind Drake: {power: 2}
        Runeclaw Bear: {power: 2}
    - illegal: {by: A, cast: Silvercoat Lion, mana: [Plains]}
    - {by: A, cast: Grizzly Bears, mana: [Forest]}
    - expect: {stack: 1, Plains: {tapped: false}}

- name: Gremlin Mine blasts an artifact creature or drains a noncreature artifact
  players:
    A: {battlefield: [2 Gremlin Mine, 2 Wastes]}
    B:
      battlefield:
        - Grizzly Bears
        - Spellskite
        - {card: Surge Node, counters: {charge: 6}}
  script:
    - illegal: {by: A, activate: Gremlin Mine, ability: 1, targets: [Grizzly Bears]}
    - illegal: {by: A, activate: Gremlin Mine, ability: 2, targets: [Spellskite]}
    - {by: A, activate: Gremlin Mine, ability: 1, targets: [Spellskite]}
    - resolve
    - {by: A, activate: Gremlin Mine, ability: 2, targets: [Surge Node]}
    - resolve
    - illegal: {by: A, choose: 5}
    - {by: A, choose: 4}
    - expect:
        A: {graveyard: [2 Gremlin Mine]}
        B: {graveyard: [Spellskite]}
        Surge Node: {counters: {charge: 2}}

- name: Hex Parasite grows by what it removed, however large X was
  covers: [nph/hex-parasite/1]
  players:
    A: {battlefield: [Hex Parasite, 5 Swamp]}
    B: {battlefield: [{card: Surge Node, counters: {charge: 2}}]}
  script:
    - {by: A, activate: Hex Parasite, x: 4, targets: [Surge Node]}
    - resolve
    - {by: A, choose: 2}
    - expect: {Hex Parasite: {power: 3, toughness: 1}, Surge Node: {counters: {charge: 0}}}
    - {until: upkeep}
    - expect: {Hex Parasite: {power: 1}}

- name: Hex Parasite's controller splits X among the kinds of counter on resolution
  covers: [nph/hex-parasite/2]
  players:
    A: {battlefield: [Hex Parasite, 4 Swamp]}
    B: {battlefield: [{card: Hovermyr, counters: {"+1/+1": 3, charge: 3}}]}
  script:
    - {by: A, activate: Hex Parasite, x: 3, targets: [Hovermyr]}
    - resolve
    - {by: A, choose: 1}
    - illegal: {by: A, choose: 3}
    - {by: A, choose: 2}
    - expect: {Hex Parasite: {power: 4}, Hovermyr: {counters: {"+1/+1": 2, charge: 1}}}

- name: Karn Liberated has a player exile a card that they pick from their hand
  players:
    A: {battlefield: [Karn Liberated]}
    B: {hand: [Shock, Forest]}
  script:
    - {by: A, activate: Karn Liberated, ability: 1, targets: [B]}
    - resolve
    - {by: B, choose: Shock}
    - expect: {B: {hand: [Forest], exile: [Shock]}, Karn Liberated: {counters: {loyalty: 10}}}

- name: Karn Liberated exiles a permanent of any type
  players:
    A: {battlefield: [Karn Liberated]}
    B: {battlefield: [Forest]}
  script:
    - {by: A, activate: Karn Liberated, ability: 2, targets: [Forest]}
    - resolve
    - expect: {B: {exile: [Forest]}, Karn Liberated: {counters: {loyalty: 3}}}

- name: Mindcrank mills an opponent for damage and for life paid, but not for poison
  players:
    A: {hand: [2 Shock], battlefield: [Mindcrank, 2 Mountain, Glistener Elf]}
    B: {hand: [Gut Shot]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, cast: Shock, targets: [A]}
    - resolve_all
    - expect: {A: {library_size: 20}, B: {library_size: 18, graveyard: [2 Wastes]}}
    - {by: B, cast: Gut Shot, targets: [A], life: 2}
    - resolve_all
    - {by: A, attack: [Glistener Elf]}
    - {until: main2}
    - expect: {A: {library_size: 20}, B: {library_size: 16, counters: {poison: 1}}}

- name: Omen Machine replaces draws with a land or a spell that nobody may decline
  covers: [nph/omen-machine/1]
  start: {step: end}
  players:
    A: {hand: [Think Twice], battlefield: [Omen Machine, 2 Island], library: [Serra Angel]}
    B: {library: [Forest]}
  script:
    - {by: A, cast: Think Twice}
    - resolve
    - {until: main1, active: B}
    - expect: {A: {hand: []}, B: {hand: [], battlefield: [Forest]}}
    - {until: main1, active: A}
    - expect: {A: {hand: []}, Serra Angel: {zone: battlefield, controller: A}}

- name: Omen Machine forces its victim to aim a spell at their own creature
  covers: [nph/omen-machine/1]
  start: {step: end}
  players:
    A: {battlefield: [Omen Machine]}
    B: {library: [Doom Blade], battlefield: [Grizzly Bears]}
  script:
    - {until: main1, active: B}
    - expect: {B: {graveyard: [Doom Blade, Grizzly Bears]}}

- name: A spell that Omen Machine finds no target for is stranded in exile
  covers: [nph/omen-machine/2]
  start: {step: end}
  players:
    A: {battlefield: [Omen Machine]}
    B: {library: [Doom Blade], hand: [Grizzly Bears], battlefield: [4 Forest, 2 Swamp]}
  script:
    - {until: main1, active: B}
    - {by: B, cast: Grizzly Bears}
    - resolve
    - illegal: {by: B, cast: Doom Blade, targets: [Grizzly Bears]}
    - expect: {B: {exile: [Doom Blade], hand: []}}

- name: Soul Conduit swaps life totals by loss and gain, which Mindcrank sees
  covers: [nph/soul-conduit/2]
  players:
    A: {life: 3, battlefield: [Soul Conduit, Mindcrank, 6 Wastes]}
    B: {life: 8}
  script:
    - illegal: {by: A, activate: Soul Conduit, targets: [A, A]}
    - {by: A, activate: Soul Conduit, targets: [A, B]}
    - resolve_all
    - expect: {A: {life: 8}, B: {life: 3, graveyard_size: 5}}

- name: Soul Conduit does nothing when the poorer player cannot gain life
  covers: [nph/soul-conduit/3]
  players:
    A: {battlefield: [Soul Conduit, Stigma Lasher, 6 Wastes]}
    B: {life: 10}
  script:
    - {by: A, attack: [Stigma Lasher]}
    - {until: main2}
    - {by: A, activate: Soul Conduit, targets: [A, B]}
    - resolve
    - expect: {A: {life: 20}, B: {life: 8}}

- name: Torpor Orb silences a creature's own arrival and those who watch for it
  covers: [nph/torpor-orb/1]
  players:
    A: {hand: [Blade Splicer], battlefield: [3 Plains, Suture Priest]}
    B: {battlefield: [Torpor Orb, Suture Priest]}
  script:
    - {by: A, cast: Blade Splicer}
    - resolve
    - expect: {stack: 0, A: {life: 20, count: {Golem: 0}}}

- name: Under Torpor Orb, Amulet of Vigor untaps a land but not a creature
  covers: [nph/torpor-orb/2, nph/torpor-orb/3]
  players:
    A: {hand: [Grizzly Bears, Jungle Shrine], battlefield: [2 Forest, Amulet of Vigor]}
    B: {battlefield: [Torpor Orb, Urabrask the Hidden]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {by: A, play: Jungle Shrine}
    - resolve_all
    - expect: {Grizzly Bears: {tapped: true}, Jungle Shrine: {tapped: false}}

- name: Torpor Orb leaves starting counters and Clone's choice alone
  covers: [nph/torpor-orb/3, nph/torpor-orb/4]
  players:
    A: {hand: [Etched Monstrosity, Clone], battlefield: [9 Island]}
    B: {battlefield: [Torpor Orb, Serra Angel]}
  script:
    - {by: A, cast: Etched Monstrosity}
    - resolve
    - {by: A, cast: Clone}
    - resolve
    - {by: A, choose: Serra Angel}
    - expect: {Etched Monstrosity: {counters: {"-1/-1": 5}}, Clone: {power: 4, has: [flying]}}

- name: An animated Torpor Orb hides its own arrival
  covers: [nph/torpor-orb/5]
  players:
    A: {hand: [Torpor Orb], battlefield: [2 Wastes, March of the Machines, Suture Priest]}
  script:
    - {by: A, cast: Torpor Orb}
    - resolve
    - expect: {stack: 0, Torpor Orb: {power: 2}}

- name: Unwinding Clock untaps all your artifacts, and only those, in the opponent's turn
  covers: [nph/unwinding-clock/1]
  start: {step: end}
  players:
    A:
      battlefield:
        - Unwinding Clock
        - {card: Rust Tick, tapped: true}
        - {card: Sol Ring, tapped: true}
        - {card: Grizzly Bears, tapped: true}
    B: {battlefield: [{card: Forest, tapped: true}]}
  script:
    - {until: upkeep, active: B}
    - expect:
        Rust Tick: {tapped: false}
        Sol Ring: {tapped: false}
        Forest: {tapped: false}
        Grizzly Bears: {tapped: true}

- name: Numbing Dose does not hold an artifact down against Unwinding Clock
  covers: [nph/unwinding-clock/2]
  start: {step: end}
  players:
    A: {battlefield: [Unwinding Clock, {card: Sol Ring, tapped: true}]}
    B: {battlefield: [{card: Numbing Dose, attached_to: Sol Ring}]}
  script:
    - {until: upkeep, active: B}
    - expect: {Sol Ring: {tapped: false}}

- name: Torpor Orb silences a creature that arrives together with it
  covers: [nph/torpor-orb/6]
  players:
    A: {hand: [Warp World], battlefield: [8 Mountain]}
    B: {battlefield: [Torpor Orb, Blade Splicer], library_filler: 0}
  script:
    - {by: A, cast: Warp World}
    - resolve
    - expect: {stack: 0, B: {battlefield: [Torpor Orb, Blade Splicer]}}
