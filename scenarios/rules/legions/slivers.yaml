- name: Blade Sliver and Plated Sliver add up on every player's Slivers
  players:
    A: {battlefield: [2 Blade Sliver, Grizzly Bears]}
    B: {battlefield: [Plated Sliver]}
  script:
    - expect:
        Blade Sliver: {power: 4, toughness: 3}
        Plated Sliver: {power: 3, toughness: 2}
        Grizzly Bears: {power: 2}

- name: A Sliver's granted ability goes with it, and a trigger is not granted at all
  covers: [lgn/slivers/1]
  players:
    A: {hand: [Ovinize], battlefield: [Spectral Sliver, Plated Sliver, Synapse Sliver, 6 Island]}
    B: {hand: [Lightning Bolt], battlefield: [Mountain]}
  script:
    - {by: A, activate: Plated Sliver}
    - resolve
    - expect: {Plated Sliver: {power: 2, toughness: 3}, Spectral Sliver: {power: 2}}
    - {by: B, cast: Lightning Bolt, targets: [Spectral Sliver]}
    - resolve
    - illegal: {by: A, activate: Plated Sliver}
    - {by: A, cast: Ovinize, targets: [Plated Sliver]}
    - resolve
    - {by: A, attack: [Plated Sliver]}
    - {until: damage}
    - resolve
    - {by: A, choose: true}
    - expect: {A: {hand_size: 1}, B: {life: 19}}

- name: Brood Sliver's token goes to whoever controls the attacker
  covers: [lgn/brood-sliver/1]
  players:
    A: {battlefield: [Plated Sliver]}
    B: {battlefield: [Brood Sliver]}
  script:
    - {by: A, attack: [Plated Sliver]}
    - {until: damage}
    - resolve
    - illegal: {by: B, choose: true}
    - {by: A, choose: true}
    - expect: {A: {count: {Sliver: 1}}, B: {count: {Sliver: 0}}, Sliver: {power: 1, colors: []}}

- name: Crypt Sliver lets any Sliver regenerate another
  players:
    A: {battlefield: [Blade Sliver, Plated Sliver, Grizzly Bears]}
    B: {hand: [Doom Blade], battlefield: [Crypt Sliver, 2 Swamp]}
  script:
    - {by: B, cast: Doom Blade, targets: [Blade Sliver]}
    - illegal: {by: A, activate: Plated Sliver, targets: [Grizzly Bears]}
    - {by: A, activate: Plated Sliver, targets: [Blade Sliver]}
    - resolve_all
    - expect: {Blade Sliver: {zone: battlefield, tapped: true}}

- name: Magma Sliver arms opposing Slivers, which count on resolution
  covers: [lgn/magma-sliver/1, lgn/magma-sliver/2]
  players:
    A: {battlefield: [Shifting Sliver, Crypt Sliver]}
    B: {hand: [Shock], battlefield: [Magma Sliver, Mountain, Synapse Sliver]}
  script:
    - {by: A, activate: Shifting Sliver, targets: [Shifting Sliver], ability: 2}
    - {by: B, cast: Shock, targets: [Crypt Sliver]}
    - resolve_all
    - expect: {Shifting Sliver: {power: 5, toughness: 2}}

- name: Shifting Sliver shields opposing Slivers too
  covers: [lgn/shifting-sliver/1]
  players:
    A: {battlefield: [Plated Sliver]}
    B: {battlefield: [Shifting Sliver, Grizzly Bears]}
  script:
    - {by: A, attack: [Plated Sliver]}
    - illegal: {by: B, block: {Grizzly Bears: Plated Sliver}}
    - {by: B, block: {Shifting Sliver: Plated Sliver}}
    - {until: main2}
    - expect: {Plated Sliver: {zone: graveyard}}

- name: Synapse Sliver's card goes to whoever controls the attacker
  players:
    A: {battlefield: [Plated Sliver]}
    B: {battlefield: [Synapse Sliver]}
  script:
    - {by: A, attack: [Plated Sliver]}
    - {until: damage}
    - resolve
    - {by: A, choose: true}
    - expect: {A: {hand_size: 1}, B: {hand_size: 0}}

- name: Toxin Sliver's victims cannot regenerate
  players:
    A: {battlefield: [Toxin Sliver, Plated Sliver]}
    B: {battlefield: [Goblin Turncoat, Goblin Lookout, Glorious Anthem]}
  script:
    - {by: A, attack: [Plated Sliver]}
    - {by: B, block: {Goblin Turncoat: Plated Sliver}}
    - {by: B, activate: Goblin Turncoat, pay: [Goblin Lookout]}
    - resolve
    - {until: main2}
    - expect: {Goblin Turncoat: {zone: graveyard}}
