- name: A player at no life loses
  rules: ["704.5a", "104.2a"]
  players:
    A: {hand: [Flame Lash], battlefield: [4 Mountain]}
    B: {life: 4}
  script:
    - {by: A, cast: Flame Lash, targets: [B]}
    - resolve
    - expect: {A: {won: true, lost: false}, B: {life: 0, lost: true, won: false}}

- name: If both players lose at once it is a draw
  rules: ["104.4a"]
  players:
    A: {life: 2, hand: [Furious Reprisal], battlefield: [4 Mountain]}
    B: {life: 1}
  script:
    - {by: A, cast: Furious Reprisal}
    - resolve
    - expect: {A: {won: false}, B: {won: false, life: -1}}
    - illegal: {by: A, attack: []}

- name: An empty library loses only when a draw is tried
  rules: ["704.5b"]
  players:
    B: {library_filler: 0}
  script:
    - {until: upkeep}
    - expect: {B: {lost: false}}
    - {until: draw}
    - expect: {B: {lost: true}, A: {won: true}}

- name: Ten poison counters lose, and infect takes no life
  rules: ["704.5c", "702.90b"]
  players:
    A: {battlefield: [Glistener Elf]}
    B: {counters: {poison: 8}}
  script:
    - {by: A, attack: [Glistener Elf]}
    - {until: main2}
    - expect: {B: {counters: {poison: 9}, lost: false}}
    - {by: A, attack: [Glistener Elf]}
    - {until: main2}
    - expect: {B: {life: 20, lost: true}}

- name: Damage adds up through the turn, and a lower toughness can make it lethal
  rules: ["704.5g"]
  players:
    A: {hand: [Disenchant], battlefield: [2 Plains]}
    B: {battlefield: [Glorious Anthem, {card: Grizzly Bears, damage: 2}]}
  script:
    - expect: {Grizzly Bears: {zone: battlefield}}
    - {by: A, cast: Disenchant}
    - resolve
    - expect: {Grizzly Bears: {zone: graveyard}}

- name: Built to Last saves an artifact creature from damage and destruction, not from no toughness
  covers: [kld/built-to-last/1, kld/fumigate/2]
  rules: ["702.12b", "704.5f"]
  players:
    A:
      hand: [2 Built to Last, Fumigate]
      battlefield: [7 Plains, Snare Thopter, Grizzly Bears]
    B: {hand: [Flame Lash, Dismember], battlefield: [5 Mountain]}
  script:
    - {by: A, cast: Built to Last, targets: [Snare Thopter]}
    - {by: A, cast: Built to Last, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {Grizzly Bears: {power: 4, toughness: 4, lacks: [indestructible]}}
    - {by: A, cast: Fumigate}
    - {by: B, cast: Flame Lash, targets: [Snare Thopter]}
    - resolve_all
    - expect: {Snare Thopter: {power: 5, toughness: 4, damage: 4}, A: {life: 21}}
    - {by: B, cast: Dismember, life: 4}
    - resolve
    - expect: {Snare Thopter: {zone: graveyard}}

- name: Of two legends with one name and controller, that player keeps one
  rules: ["704.5j"]
  players:
    A: {hand: [{card: Pia Nalaar, as: new}], battlefield: [3 Mountain, {card: Pia Nalaar, as: old}]}
    B: {battlefield: [{card: Pia Nalaar, as: theirs}]}
  script:
    - {by: A, cast: new}
    - resolve
    - {by: A, choose: old}
    - resolve_all
    - expect: {A: {battlefield: [3 Mountain, old, Thopter], graveyard: [new]}, theirs: {zone: battlefield}}

- name: Planeswalkers follow the legend rule by name, not by type
  rules: ["704.5j", "306.4"]
  players:
    A:
      hand: [{card: "Nissa, Vital Force", as: new}]
      battlefield: [5 Forest, {card: "Nissa, Vital Force", as: old}, "Nissa, Nature's Artisan"]
  script:
    - {by: A, cast: new}
    - resolve
    - {by: A, choose: new}
    - expect: {A: {graveyard: [old]}}

- name: Opposite counters cancel, and persist works again
  rules: ["704.5q"]
  players:
    A:
      hand: [Hunting Triad, Wrath of God]
      battlefield: [4 Forest, 4 Plains, {card: Safehold Elite, counters: {-1/-1: 1}}]
  script:
    - {by: A, activate: Hunting Triad, ability: reinforce, mana: [4 Forest]}
    - resolve
    - expect: {Safehold Elite: {counters: {+1/+1: 2, -1/-1: 0}}}
    - {by: A, cast: Wrath of God}
    - resolve_all
    - expect: {Safehold Elite: {zone: battlefield, counters: {+1/+1: 0, -1/-1: 1}}}

- name: A token that leaves the battlefield ceases to exist, and cannot return
  rules: ["704.5d", "111.8"]
  players:
    A: {hand: [Servo Exhibition, Unsummon, Cloudshift], battlefield: [3 Plains, Island]}
  script:
    - {by: A, cast: Servo Exhibition, mana: [2 Plains]}
    - resolve
    - {by: A, cast: Unsummon, targets: [Servo]}
    - resolve
    - {by: A, cast: Cloudshift, targets: [Servo]}
    - resolve
    - expect: {A: {hand: [], exile: [], count: {Servo: 0}}}

- name: Both fighters deal damage before either dies
  rules: ["701.14a"]
  players:
    A: {hand: [Hunt the Weak], battlefield: [4 Forest, Aerial Responder], life: 1}
    B: {battlefield: [{card: Lingering Tormentor, counters: {+1/+1: 2}}]}
  script:
    - {by: A, cast: Hunt the Weak}
    - resolve
    - expect: {A: {life: 4}, Aerial Responder: {zone: graveyard}, Lingering Tormentor: {damage: 3}}

- name: State-based actions repeat until none applies
  rules: ["704.3"]
  players:
    A: {hand: [Lightning Bolt], battlefield: [Mountain]}
    B: {battlefield: [Opalescence, {card: Glorious Anthem, damage: 1}, Slag Fiend]}
  script:
    - expect: {Slag Fiend: {zone: battlefield}}
    - {by: A, cast: Lightning Bolt, targets: [Glorious Anthem]}
    - resolve
    - expect: {B: {battlefield: [Opalescence]}}
