- name: A planeswalker enters with its loyalty, and uses one ability a turn as a sorcery
  rules: ["306.5b", "606.3", "606.6"]
  players:
    A: {hand: [{card: "Chandra, Pyrogenius", as: chandra}], battlefield: [6 Mountain]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: chandra}
    - resolve
    - illegal: {by: A, activate: chandra, ability: 3, targets: [B]}
    - {by: A, activate: chandra, ability: 1}
    - expect: {chandra: {counters: {loyalty: 7}, types: [Planeswalker]}, B: {life: 20}}
    - resolve
    - illegal: {by: A, activate: chandra, ability: 2, targets: [Serra Angel]}
    - {until: main1, active: B}
    - illegal: {by: A, activate: chandra}
    - {until: upkeep, active: A}
    - illegal: {by: A, activate: chandra}
    - {until: main2}
    - {by: A, activate: chandra, ability: 2, targets: [Serra Angel]}
    - resolve
    - expect: {chandra: {counters: {loyalty: 4}}, A: {life: 20}, B: {life: 18, graveyard: [Serra Angel]}}

- name: Chandra's last ability hits the player and all their creatures, after she has died
  covers: [kld/chandra-pyrogenius/1]
  rules: ["704.5i"]
  players:
    A:
      battlefield: [{card: "Chandra, Pyrogenius", as: chandra, counters: {loyalty: 10}}, Grizzly Bears]
    B: {counters: {energy: 3}, battlefield: [Bristling Hydra, Serra Angel, Liliana Vess]}
  script:
    - {by: A, activate: chandra, ability: 3, targets: [B]}
    - expect: {chandra: {zone: graveyard}}
    - {by: B, activate: Bristling Hydra}
    - resolve_all
    - expect: {B: {life: 14, battlefield: [Liliana Vess]}, Grizzly Bears: {damage: 0}}

- name: Chandra's last ability can aim at a planeswalker, and hits its controller's creatures
  players:
    A: {battlefield: [{card: "Chandra, Pyrogenius", as: chandra, counters: {loyalty: 11}}]}
    B: {battlefield: [Serra Angel, Liliana Vess]}
  script:
    - {by: A, activate: chandra, ability: 3, targets: [Liliana Vess]}
    - resolve
    - expect: {B: {life: 20, battlefield: []}}

- name: Nissa, Nature's Artisan gains life, then sorts the top two cards
  players:
    A:
      battlefield: [{card: "Nissa, Nature's Artisan", as: nissa}]
      library: [Fog, Woodland Stream, Shock]
  script:
    - {by: A, activate: nissa}
    - {until: main1, active: A}
    - {by: A, activate: nissa, ability: 2}
    - resolve
    - expect:
        A: {life: 23, hand: [Fog, Shock], library_size: 20}
        Woodland Stream: {zone: battlefield, tapped: true}
        nissa: {counters: {loyalty: 4}}

- name: Nissa's last ability misses creatures that come later
  covers: [kld/nissa-natures-artisan/1]
  rules: ["611.2c"]
  players:
    A:
      hand: [Brazen Scourge]
      battlefield: [3 Mountain, {card: "Nissa, Nature's Artisan", as: nissa, counters: {loyalty: 12}}, Grizzly Bears]
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, activate: nissa, ability: 3}
    - resolve
    - {by: A, cast: Brazen Scourge}
    - resolve
    - expect:
        Grizzly Bears: {power: 7, toughness: 7, has: [trample]}
        Brazen Scourge: {power: 3, lacks: [trample]}
        Wind Drake: {power: 2}

- name: Nissa, Vital Force's land is a creature until your next turn
  covers: [kld/nissa-vital-force/2]
  players:
    A: {battlefield: [{card: "Nissa, Vital Force", as: nissa}, {card: Forest, tapped: true, sick: true}]}
  script:
    - {by: A, activate: nissa, targets: [Forest]}
    - {by: A, attack: [Forest]}
    - {until: end, active: B}
    - expect:
        B: {life: 15}
        Forest: {types: [Land, Creature], subtypes: [Forest, Elemental], power: 5, colors: []}
    - {until: upkeep}
    - expect: {Forest: {types: [Land], subtypes: [Forest]}}

- name: An emblem outlives its planeswalker
  rules: ["114.4"]
  players:
    A: {hand: [Forest], battlefield: [{card: "Nissa, Vital Force", as: nissa, counters: {loyalty: 6}}]}
  script:
    - {by: A, activate: nissa, ability: 3}
    - resolve
    - {by: A, play: Forest}
    - resolve
    - {by: A, choose: true}
    - expect: {A: {hand: [Wastes]}, nissa: {zone: graveyard}}

- name: Nissa, Vital Force returns only a permanent card of yours
  covers: [kld/nissa-vital-force/3]
  players:
    A: {graveyard: [Shock, Sol Ring], battlefield: [{card: "Nissa, Vital Force", as: nissa}]}
    B: {graveyard: [Forest]}
  script:
    - illegal: {by: A, activate: nissa, ability: 2, targets: [Shock]}
    - illegal: {by: A, activate: nissa, ability: 2, targets: [Forest]}
    - {by: A, activate: nissa, ability: 2, targets: [Sol Ring]}
    - resolve
    - expect: {A: {hand: [Sol Ring]}}

- name: Liliana Vess puts the card on top after shuffling
  players:
    A: {battlefield: [Liliana Vess], library: [Fog, Fog, Shock]}
  script:
    - {by: A, activate: Liliana Vess, ability: 2}
    - resolve
    - illegal: {by: A, choose: []}
    - {by: A, choose: Shock}
    - expect: {A: {library_top: [Shock], library_size: 23}}

- name: Damage to a planeswalker removes loyalty, and its controller may block for it
  rules: ["120.3c", "509.1a"]
  players:
    A: {hand: [Shock], battlefield: [Mountain, Grizzly Bears, Wind Drake]}
    B: {battlefield: [Liliana Vess, Wall of Hope]}
  script:
    - {by: A, cast: Shock, targets: [Liliana Vess]}
    - {by: A, attack: {Grizzly Bears: Liliana Vess, Wind Drake: Liliana Vess}}
    - {by: B, block: {Wall of Hope: Grizzly Bears}}
    - {until: damage}
    - expect: {Liliana Vess: {counters: {loyalty: 1}}, B: {life: 20}}

- name: An attacker whose planeswalker has gone deals no damage, even with trample
  rules: ["510.1b", "702.19f"]
  players:
    A: {hand: [Beast Within], battlefield: [3 Forest, Arborback Stomper]}
    B: {battlefield: [Liliana Vess]}
  script:
    - {by: A, attack: {Arborback Stomper: Liliana Vess}}
    - {by: A, cast: Beast Within, targets: [Liliana Vess]}
    - {until: main2}
    - expect: {B: {life: 20, battlefield: [Beast]}}

- name: Doubling Season doubles starting loyalty but not a loyalty cost
  players:
    A: {hand: [Liliana Vess], battlefield: [5 Swamp, Doubling Season]}
  script:
    - {by: A, cast: Liliana Vess}
    - resolve
    - {by: A, activate: Liliana Vess, targets: [B]}
    - expect: {Liliana Vess: {counters: {loyalty: 11}}}

- name: Your own planeswalker cannot be attacked
  players:
    A: {battlefield: [Liliana Vess, Grizzly Bears]}
  script:
    - illegal: {by: A, attack: {Grizzly Bears: Liliana Vess}}
    - illegal: {by: A, attack: {Grizzly Bears: A}}

- name: Renegade Firebrand and Guardian of the Great Conduit each need their own planeswalker
  players:
    A:
      hand: [{card: "Nissa, Nature's Artisan", as: nissa}]
      battlefield: [6 Forest, Renegade Firebrand, Guardian of the Great Conduit]
    B:
      battlefield: ["Chandra, Pyrogenius", {card: Renegade Firebrand, as: hers}, "Nissa, Vital Force"]
  script:
    - expect:
        hers: {power: 4, toughness: 2, has: [first strike]}
        Guardian of the Great Conduit: {power: 2, has: [reach], lacks: [vigilance]}
    - {by: A, cast: nissa}
    - resolve
    - expect:
        Renegade Firebrand: {controller: A, power: 3, lacks: [first strike]}
        Guardian of the Great Conduit: {power: 4, toughness: 4, has: [vigilance]}

- name: Liberating Combustion fetches Chandra from the graveyard or the library, or neither
  players:
    A:
      hand: [3 Liberating Combustion]
      battlefield: [15 Mountain]
      graveyard: [{card: "Chandra, Pyrogenius", as: dead}]
      library: [{card: "Chandra, Pyrogenius", as: hidden}]
    B: {battlefield: [3 Aethersquall Ancient]}
  script:
    - {by: A, cast: Liberating Combustion}
    - resolve
    - {by: A, choose: false}
    - {by: A, cast: Liberating Combustion}
    - resolve
    - {by: A, choose: graveyard}
    - expect: {dead: {zone: hand}, A: {library_top: [hidden]}}
    - {by: A, cast: Liberating Combustion}
    - resolve
    - {by: A, choose: hidden}
    - expect: {hidden: {zone: hand}, B: {graveyard_size: 3}}

- name: Liberating Combustion does not search if its target has gone
  covers: [kld/liberating-combustion/1]
  players:
    A: {hand: [Liberating Combustion], battlefield: [5 Mountain], graveyard: ["Chandra, Pyrogenius"]}
    B: {hand: [Cloudshift], battlefield: [Plains, Wind Drake]}
  script:
    - {by: A, cast: Liberating Combustion}
    - {by: B, cast: Cloudshift}
    - resolve_all
    - expect: {A: {hand: []}, Wind Drake: {zone: battlefield}}

- name: Verdant Crescendo finds a tapped land and Nissa
  players:
    A:
      hand: [Verdant Crescendo]
      battlefield: [4 Forest]
      library: [{card: "Nissa, Nature's Artisan", as: nissa}, Island, "Nissa, Vital Force"]
  script:
    - {by: A, cast: Verdant Crescendo}
    - resolve
    - {by: A, choose: Island}
    - illegal: {by: A, choose: "Nissa, Vital Force"}
    - {by: A, choose: nissa}
    - expect: {Island: {zone: battlefield, tapped: true}, A: {hand: [nissa], library_size: 21}}
