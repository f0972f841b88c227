- name: Aetherflux Reservoir gains nothing for itself, then counts itself and a countered spell
  covers: [kld/aetherflux-reservoir/1, kld/aetherflux-reservoir/2, kld/aetherflux-reservoir/4]
  players:
    A: {hand: [Shock, Aetherflux Reservoir, Lightning Bolt], battlefield: [6 Mountain]}
    B: {hand: [Counterspell], battlefield: [2 Island]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Counterspell, targets: [Shock]}
    - resolve_all
    - {by: A, cast: Aetherflux Reservoir}
    - resolve_all
    - expect: {A: {life: 20}}
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve_all
    - expect: {A: {life: 23}}

- name: Aetherflux Reservoir counts on resolution
  covers: [kld/aetherflux-reservoir/3]
  players:
    A: {hand: [Shock, Lightning Bolt], battlefield: [Aetherflux Reservoir, 2 Mountain]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve_all
    - expect: {A: {life: 24}}

- name: Aetherflux Reservoir turns 50 life into 50 damage
  players:
    A: {life: 51, battlefield: [Aetherflux Reservoir]}
    B: {life: 60}
  script:
    - {by: A, activate: Aetherflux Reservoir, targets: [B]}
    - resolve
    - expect: {A: {life: 1}, B: {life: 10}}
    - illegal: {by: A, activate: Aetherflux Reservoir, targets: [B]}

- name: Aetherworks Marvel sees itself and what dies with it
  covers: [kld/aetherworks-marvel/1]
  players:
    A:
      hand: [Wrath of God]
      battlefield: [Aetherworks Marvel, March of the Machines, Grizzly Bears, 4 Plains]
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, cast: Wrath of God}
    - resolve_all
    - expect: {A: {counters: {energy: 2}}, Aetherworks Marvel: {zone: graveyard}}

- name: Aetherworks Marvel sees a token die
  covers: [kld/aetherworks-marvel/2]
  players:
    A: {hand: [Servo Exhibition, Shock], battlefield: [Aetherworks Marvel, 2 Plains, Mountain]}
  script:
    - {by: A, cast: Servo Exhibition}
    - resolve
    - {by: A, cast: Shock, targets: [Servo]}
    - resolve_all
    - expect: {A: {counters: {energy: 1}}}

- name: Aetherworks Marvel casts one of six cards and buries the others
  players:
    A:
      counters: {energy: 6}
      battlefield: [Aetherworks Marvel]
      library: [5 Forest, Serra Angel, Grizzly Bears]
  script:
    - {by: A, activate: Aetherworks Marvel}
    - resolve
    - illegal: {by: A, choose: Grizzly Bears}
    - {by: A, choose: Serra Angel}
    - resolve_all
    - expect:
        Serra Angel: {zone: battlefield}
        A: {counters: {energy: 0}, library_top: [Grizzly Bears], library_bottom: [5 Forest]}

- name: Aetherworks Marvel allows no emerge, but allows kicker
  covers: [kld/aetherworks-marvel/4]
  players:
    A:
      counters: {energy: 6}
      battlefield: [Aetherworks Marvel, Grizzly Bears, 4 Island]
      library: [Wretched Gryff, Burst Lightning]
  script:
    - {by: A, activate: Aetherworks Marvel}
    - resolve
    - illegal: {by: A, cast: Wretched Gryff, with: [emerge], pay: [Grizzly Bears]}
    - {by: A, cast: Burst Lightning, with: [kicker], targets: [B]}
    - resolve_all
    - expect: {B: {life: 16}}

- name: Aetherworks Marvel does not waive a sacrifice
  covers: [kld/aetherworks-marvel/4]
  players:
    A: {counters: {energy: 6}, battlefield: [Aetherworks Marvel], library: [Incendiary Sabotage]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Aetherworks Marvel}
    - resolve
    - {by: A, choose: Incendiary Sabotage}
    - resolve_all
    - expect: {Aetherworks Marvel: {zone: graveyard}, Grizzly Bears: {zone: graveyard}}

- name: Aetherworks Marvel casts with X as 0
  covers: [kld/aetherworks-marvel/5]
  players:
    A:
      counters: {energy: 6}
      battlefield: [Aetherworks Marvel, 4 Forest]
      library: [Protean Hydra]
  script:
    - {by: A, activate: Aetherworks Marvel}
    - resolve
    - illegal: {by: A, cast: Protean Hydra, x: 2}
    - {by: A, choose: Protean Hydra}
    - resolve_all
    - expect: {Protean Hydra: {zone: graveyard}}

- name: Animation Module triggers for each permanent, and makes one Servo each time
  covers: [kld/animation-module/1, kld/animation-module/3]
  players:
    A: {hand: [Verdurous Gearhulk], battlefield: [Animation Module, Grizzly Bears, 9 Forest]}
  script:
    - {by: A, cast: Verdurous Gearhulk}
    - resolve
    - {by: A, choose: {Verdurous Gearhulk: 2, Grizzly Bears: 2}}
    - resolve
    - expect: {stack: 2}
    - resolve
    - {by: A, choose: true}
    - resolve
    - {by: A, choose: true}
    - expect: {stack: 0, A: {count: {Servo: 2}}}

- name: Animation Module triggers on a permanent that enters with counters
  covers: [kld/animation-module/2]
  players:
    A: {hand: [Protean Hydra], battlefield: [Animation Module, 4 Forest]}
  script:
    - {by: A, cast: Protean Hydra, x: 2}
    - resolve_all
    - {by: A, choose: true}
    - expect: {A: {count: {Servo: 1}}}

- name: Animation Module gives a player another counter of a chosen kind
  players:
    A: {battlefield: [Animation Module, 3 Wastes]}
    B: {counters: {energy: 1, poison: 1}}
  script:
    - {by: A, activate: Animation Module, targets: [B]}
    - resolve
    - {by: A, choose: poison}
    - expect: {B: {counters: {energy: 1, poison: 2}}}

- name: Animation Module feeds its own trigger
  players:
    A: {battlefield: [Animation Module, {card: Grizzly Bears, counters: {+1/+1: 1}}, 4 Wastes]}
  script:
    - {by: A, activate: Animation Module, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, choose: true}
    - expect: {Grizzly Bears: {power: 4, toughness: 4}, A: {count: {Servo: 1}}}

- name: Each Bomat Courier returns only its own cards, even for an empty hand
  covers: [kld/bomat-courier/1, kld/bomat-courier/3]
  players:
    A:
      battlefield: [{card: Bomat Courier, as: one}, {card: Bomat Courier, as: two}, Mountain]
      library: [Forest, Island]
  script:
    - {by: A, attack: [one, two]}
    - {by: A, order: [one, two]}
    - resolve_all
    - expect: {Forest: {zone: exile, face_down: true}}
    - {by: A, activate: two}
    - resolve
    - expect: {A: {hand: [Island], exile: [Forest]}}

- name: Bomat Courier takes the whole hand as its cost
  players:
    A: {hand: [Shock, Grizzly Bears], battlefield: [Bomat Courier, Mountain], library: [Forest]}
  script:
    - {by: A, attack: [Bomat Courier]}
    - resolve_all
    - {by: A, activate: Bomat Courier}
    - expect: {A: {hand: [], graveyard: [Shock, Grizzly Bears, Bomat Courier]}}
    - resolve
    - expect: {A: {hand: [Forest]}}

- name: Bomat Courier forgets its cards when it leaves and comes back
  covers: [kld/bomat-courier/2]
  players:
    A: {hand: [Cloudshift], battlefield: [Bomat Courier, Mountain, Plains], library: [Forest]}
  script:
    - {by: A, attack: [Bomat Courier]}
    - resolve_all
    - {by: A, cast: Cloudshift, targets: [Bomat Courier]}
    - resolve
    - {by: A, activate: Bomat Courier}
    - resolve
    - expect: {A: {hand: []}, Forest: {zone: exile, face_down: true}}

- name: Eager Construct lets the active player scry first
  covers: [kld/eager-construct/1]
  start: {active: B}
  players:
    A: {library: [Forest, Island]}
    B: {hand: [Eager Construct], battlefield: [2 Wastes], library: [Swamp, Plains]}
  script:
    - {by: B, cast: Eager Construct}
    - resolve_all
    - illegal: {by: A, choose: true}
    - {by: B, choose: true}
    - {by: B, choose: [Swamp]}
    - {by: A, choose: true}
    - {by: A, choose: [Forest]}
    - expect: {A: {library_top: [Island]}, B: {library_top: [Plains]}}

- name: Ghirapur Orrery gives either player a second land, at the usual times
  covers: [kld/ghirapur-orrery/1]
  players:
    A: {hand: [Forest, Island, Swamp, Shock], battlefield: [Mountain]}
    B: {battlefield: [Ghirapur Orrery]}
  script:
    - {by: A, play: Forest}
    - {by: A, cast: Shock, targets: [B]}
    - illegal: {by: A, play: Island}
    - resolve
    - {by: A, play: Island}
    - illegal: {by: A, play: Swamp}

- name: Two copies of Ghirapur Orrery give three lands
  covers: [kld/ghirapur-orrery/2]
  players:
    A: {hand: [Forest, Island, Swamp, Plains], battlefield: [2 Ghirapur Orrery]}
  script:
    - {by: A, play: Forest}
    - {by: A, play: Island}
    - {by: A, play: Swamp}
    - illegal: {by: A, play: Plains}

- name: Ghirapur Orrery does not trigger for a player with a card
  covers: [kld/ghirapur-orrery/3]
  players:
    A: {battlefield: [Ghirapur Orrery]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {until: upkeep, active: B}
    - expect: {stack: 0}
    - {by: B, cast: Shock, targets: [A]}
    - {until: main1}
    - expect: {B: {hand_size: 1}}

- name: Two copies of Ghirapur Orrery draw three cards, before the draw step
  covers: [kld/ghirapur-orrery/4, kld/ghirapur-orrery/5]
  players:
    A: {battlefield: [2 Ghirapur Orrery]}
  script:
    - {until: upkeep, active: B}
    - expect: {stack: 2}
    - resolve_all
    - expect: {B: {hand_size: 3}}
    - {until: main1}
    - expect: {B: {hand_size: 4}, A: {hand_size: 0}}

- name: Perpetual Timepiece mills, and shuffles its targets back
  players:
    A: {battlefield: [Perpetual Timepiece, 2 Wastes], library: [Forest, Island, Swamp]}
  script:
    - {by: A, activate: Perpetual Timepiece}
    - resolve
    - expect: {A: {graveyard: [Forest, Island]}}
    - {by: A, activate: Perpetual Timepiece, ability: 2, targets: [Forest]}
    - resolve
    - expect: {A: {graveyard: [Island], exile: [Perpetual Timepiece], library_size: 22}}

- name: Perpetual Timepiece shuffles with no targets
  covers: [kld/perpetual-timepiece/1]
  players:
    A: {battlefield: [Perpetual Timepiece, 2 Wastes]}
    B: {battlefield: [Psychic Surgery]}
  script:
    - {by: A, activate: Perpetual Timepiece, ability: 2, targets: []}
    - resolve
    - expect: {stack: 1}

- name: Perpetual Timepiece does not shuffle if its targets have all gone
  covers: [kld/perpetual-timepiece/1]
  players:
    A: {battlefield: [Perpetual Timepiece, 2 Wastes], graveyard: [Shock], library: [Forest, Swamp]}
    B: {battlefield: [Psychic Surgery, Grazing Kelpie, Island]}
  script:
    - {by: A, activate: Perpetual Timepiece, ability: 2, targets: [Shock]}
    - {by: B, activate: Grazing Kelpie, targets: [Shock]}
    - resolve
    - resolve
    - resolve
    - expect: {stack: 0, A: {library_top: [Forest, Swamp], library_bottom: [Shock]}}

- name: Prophetic Prism draws a card and filters mana
  players:
    A: {hand: [Prophetic Prism, Shock], battlefield: [3 Forest]}
  script:
    - {by: A, cast: Prophetic Prism}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - expect: {A: {hand: [Wastes]}, B: {life: 18}, Prophetic Prism: {tapped: true}}

- name: Prophetic Prism makes no mana alone
  players:
    A: {hand: [Shock], battlefield: [Prophetic Prism]}
  script:
    - illegal: {by: A, cast: Shock, targets: [B]}
