# Phyrexian mana, infect, proliferate, living weapon and the set's odd ways to win.

- name: Paid in blood
  puzzle: easy
  players:
    A:
      life: 5
      hand: [2 Mutagenic Growth, Gut Shot]
      battlefield: [Blighted Agent, Glistener Elf]
    B:
      counters: {poison: 5}
      battlefield: [Tasseled Dromedary]
  script:
    - {by: A, attack: [Blighted Agent]}
    - {by: A, cast: Mutagenic Growth, targets: [Blighted Agent], life: 2}
    - resolve
    - {by: A, cast: Mutagenic Growth, targets: [Blighted Agent], life: 2}
    - {until: main2}
    - expect: {A: {won: true}}

- name: A better host
  puzzle: easy
  players:
    A:
      life: 5
      hand: [Lashwrithe, Swamp, Sickleslicer]
      battlefield: [4 Swamp, Blighted Agent, Phyrexian Hulk]
    B:
      counters: {poison: 4}
      battlefield: [Rotted Hystrix]
  script:
    - {by: A, play: Swamp}
    - {by: A, cast: Lashwrithe}
    - resolve_all
    - {by: A, activate: Lashwrithe, ability: equip, targets: [Blighted Agent], life: 4}
    - {by: A, attack: [Blighted Agent]}
    - {until: main2}
    - expect: {A: {won: true}}

- name: Dead dogs bite
  puzzle: easy
  players:
    A:
      life: 3
      hand: [Artillerize, Mutagenic Growth]
      battlefield: [4 Mountain, Mortis Dogs]
    B:
      life: 11
      battlefield: [Tasseled Dromedary]
  script:
    - {by: A, attack: [Mortis Dogs]}
    - resolve
    - {by: A, cast: Mutagenic Growth, targets: [Mortis Dogs], life: 2}
    - resolve
    - {by: A, cast: Artillerize, targets: [B], pay: [Mortis Dogs]}
    - {by: A, choose: [B]}
    - resolve_all
    - expect: {A: {won: true}}

- name: Down to the last drop
  puzzle: medium
  players:
    A:
      life: 9
      hand: [Apostle's Blessing, Gut Shot]
      battlefield: [Mountain, Immolating Souleater]
    B:
      life: 4
      battlefield: [Grizzly Bears, Rotted Hystrix]
  script:
    - {by: A, attack: [Immolating Souleater]}
    - {by: A, cast: Apostle's Blessing, targets: [Immolating Souleater], life: 2}
    - resolve
    - {by: A, choose: green}
    - {by: A, activate: Immolating Souleater, life: 2}
    - {by: A, activate: Immolating Souleater, life: 2}
    - {by: A, activate: Immolating Souleater, life: 2}
    - {until: main2}
    - expect: {A: {won: true}}

- name: The outcast goes first
  puzzle: medium
  players:
    A:
      life: 5
      hand: [Volt Charge, Dismember]
      battlefield: [4 Mountain, Blighted Agent]
    B:
      counters: {poison: 8}
      battlefield: ["Melira, Sylvok Outcast", Serra Angel]
  script:
    - {by: A, cast: Dismember, targets: ["Melira, Sylvok Outcast"], life: 4}
    - {by: A, attack: [Blighted Agent]}
    - {until: main2}
    - {by: A, cast: Volt Charge, targets: [B]}
    - resolve
    - {by: A, choose: [B]}
    - expect: {A: {won: true}}

- name: Life after zero
  puzzle: medium
  players:
    A:
      life: 7
      hand: [Lightning Bolt]
      battlefield: [Mountain, Moltensteel Dragon]
    B:
      life: 2
      counters: {poison: 3}
      battlefield: [Phyrexian Unlife, Pristine Talisman, Loxodon Convert]
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - {by: A, attack: [Moltensteel Dragon]}
    - {by: A, activate: Moltensteel Dragon, life: 2}
    - {by: A, activate: Moltensteel Dragon, life: 2}
    - {by: A, activate: Moltensteel Dragon, life: 2}
    - {until: main2}
    - expect: {A: {won: true}}

- name: Two Cenobites
  puzzle: medium
  players:
    A:
      life: 7
      hand: [Phyrexian Metamorph, Dismember]
      battlefield: [4 Island, Phyrexian Hulk, Thundering Tanadon]
    B:
      life: 14
      battlefield: ["Elesh Norn, Grand Cenobite", Grizzly Bears]
  script:
    - {by: A, cast: Phyrexian Metamorph, life: 2}
    - resolve
    - {by: A, choose: "Elesh Norn, Grand Cenobite"}
    - {by: A, cast: Dismember, targets: ["Elesh Norn, Grand Cenobite"], life: 4}
    - {by: A, attack: [Phyrexian Hulk, Thundering Tanadon]}
    - {until: main2}
    - expect: {A: {won: true}}

- name: Extract the rage
  puzzle: medium
  players:
    A:
      life: 9
      hand: [Thundering Tanadon, Act of Aggression, Dismember]
      battlefield: [4 Wastes, Rage Extractor]
    B:
      life: 12
      battlefield: [Serra Angel, Wind Drake, Tasseled Dromedary]
  script:
    - {by: A, cast: Act of Aggression, targets: [Serra Angel], life: 4}
    - {by: A, choose: [B]}
    - resolve_all
    - {by: A, cast: Dismember, targets: [Wind Drake], life: 4}
    - {by: A, choose: [B]}
    - {by: A, attack: [Serra Angel]}
    - {until: main2}
    - expect: {A: {won: true}}

- name: Five counters, two threats
  puzzle: medium
  players:
    A:
      life: 3
      battlefield: [5 Wastes, Hex Parasite, {card: Etched Monstrosity, counters: {-1/-1: 5}}]
    B:
      life: 6
      battlefield: [Hundroog]
  script:
    - {by: A, attack: [Hex Parasite, Etched Monstrosity]}
    - {by: B, block: {Hundroog: Etched Monstrosity}}
    - {by: A, activate: Hex Parasite, x: 5, targets: [Etched Monstrosity], life: 2}
    - resolve
    - {by: A, choose: 5}
    - {until: main2}
    - expect: {A: {won: true}}

- name: Through the Annex
  puzzle: medium
  players:
    A:
      life: 5
      hand: [Triumph of the Hordes, Plains, Mycosynth Fiend]
      battlefield: [4 Forest, Phyrexian Hulk, Flameborn Viron, Loxodon Convert]
    B:
      counters: {poison: 6}
      battlefield: [Norn's Annex, Enormous Baloth, Hundroog]
  script:
    - {by: A, cast: Triumph of the Hordes}
    - resolve
    - {by: A, play: Plains}
    - {by: A, attack: [Phyrexian Hulk, Flameborn Viron, Loxodon Convert], life: 4}
    - {by: B, block: {Enormous Baloth: Flameborn Viron, Hundroog: Phyrexian Hulk}}
    - {until: main2}
    - expect: {A: {won: true}}

- name: Nothing left to draw
  puzzle: hard
  players:
    A:
      life: 3
      hand: [Caress of Phyrexia, Mindcrank, Gut Shot]
      battlefield: [7 Swamp, Spined Thopter]
    B:
      library_filler: 5
      battlefield: [Loxodon Convert]
  script:
    - {by: A, cast: Mindcrank}
    - resolve
    - {by: A, cast: Gut Shot, targets: [B], life: 2}
    - {by: A, attack: [Spined Thopter]}
    - {until: main2}
    - {by: A, cast: Caress of Phyrexia, targets: [B]}
    - resolve
    - expect: {A: {won: true}}

- name: Trading places
  puzzle: hard
  players:
    A:
      life: 9
      hand: [Gut Shot, Phyrexian Hulk, Kiln Walker]
      battlefield: [6 Wastes, Soul Conduit, Immolating Souleater]
    B:
      battlefield: [Tasseled Dromedary]
  script:
    - {by: A, activate: Immolating Souleater, life: 2}
    - {by: A, activate: Immolating Souleater, life: 2}
    - {by: A, activate: Immolating Souleater, life: 2}
    - {by: A, activate: Immolating Souleater, life: 2}
    - {by: A, activate: Soul Conduit, targets: [A, B]}
    - resolve
    - {by: A, cast: Gut Shot, targets: [B], life: 2}
    - resolve
    - expect: {A: {won: true}}

- name: Too poor to interfere
  puzzle: hard
  players:
    A:
      life: 5
      hand: [Mutagenic Growth, Gut Shot]
      battlefield: [Blighted Agent]
    B:
      life: 3
      counters: {poison: 7}
      battlefield: [Spellskite]
  script:
    - {by: A, cast: Gut Shot, targets: [B], life: 2}
    - {by: B, activate: Spellskite, targets: [Gut Shot], life: 2}
    - {by: A, attack: [Blighted Agent]}
    - {by: A, cast: Mutagenic Growth, targets: [Blighted Agent], life: 2}
    - {until: main2}
    - expect: {A: {won: true}}
