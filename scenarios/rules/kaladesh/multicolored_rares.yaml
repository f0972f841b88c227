- name: Depala helps other Dwarves and crewed Vehicles, and digs when she crews
  players:
    A:
      battlefield: ["Depala, Pilot Exemplar", Aerial Responder, Sky Skiff, 3 Plains]
      library: [Gearshift Ace, Forest, Aradara Express, Island]
  script:
    - {by: A, activate: Sky Skiff, pay: ["Depala, Pilot Exemplar"]}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: 3}
    - resolve_all
    - expect:
        A: {hand: [Gearshift Ace, Aradara Express], library_top: [Island], library_bottom: [Forest]}
        Sky Skiff: {power: 3, toughness: 4}
        Aerial Responder: {power: 3, toughness: 4}
        "Depala, Pilot Exemplar": {power: 3, toughness: 3}

- name: Depala cannot tap herself, but triggers on attacking
  covers: [kld/depala-pilot-exemplar/1]
  players:
    A: {battlefield: ["Depala, Pilot Exemplar", Plains], library: [Sky Skiff]}
  script:
    - illegal: {by: A, activate: "Depala, Pilot Exemplar"}
    - {by: A, attack: ["Depala, Pilot Exemplar"]}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: 1}
    - expect: {A: {hand: [Sky Skiff]}}

- name: Depala does not trigger when she is already tapped
  covers: [kld/depala-pilot-exemplar/2]
  players:
    A:
      hand: [Pressure Point]
      battlefield: [{card: "Depala, Pilot Exemplar", tapped: true}, 3 Plains]
  script:
    - {by: A, cast: Pressure Point, targets: ["Depala, Pilot Exemplar"]}
    - resolve
    - expect: {stack: 0}

- name: Dovin Baan weakens any creature until your next turn, or none
  covers: [kld/dovin-baan/1]
  players:
    A: {battlefield: [Dovin Baan]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, activate: Dovin Baan, targets: [Serra Angel]}
    - {until: end, active: B}
    - expect: {Serra Angel: {power: 1, toughness: 4}}
    - {until: main1, active: A}
    - expect: {Serra Angel: {power: 4, toughness: 4}}
    - {by: A, activate: Dovin Baan, targets: []}
    - resolve
    - expect: {Dovin Baan: {counters: {loyalty: 5}}, Serra Angel: {power: 4, toughness: 4}}

- name: Dovin Baan stops a keyword that is an activated ability
  covers: [kld/dovin-baan/2]
  players:
    A: {battlefield: [Dovin Baan]}
    B: {battlefield: [Sky Skiff, Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: B, activate: Sky Skiff, pay: [Grizzly Bears]}
    - resolve
    - {by: A, activate: Dovin Baan, targets: [Sky Skiff]}
    - resolve
    - illegal: {by: B, activate: Sky Skiff, pay: [Silvercoat Lion]}

- name: Dovin Baan gains life and draws
  players:
    A: {battlefield: [Dovin Baan]}
  script:
    - {by: A, activate: Dovin Baan, ability: 2}
    - resolve
    - expect: {A: {life: 22, hand_size: 1}, Dovin Baan: {counters: {loyalty: 2}}}

- name: Under Dovin Baan's emblem the opponent picks two permanents to untap
  covers: [kld/dovin-baan/3]
  players:
    A: {battlefield: [{card: Dovin Baan, counters: {loyalty: 7}}]}
    B:
      battlefield:
        - {card: Forest, tapped: true}
        - {card: Island, tapped: true}
        - {card: Grizzly Bears, tapped: true}
  script:
    - {by: A, activate: Dovin Baan, ability: 3}
    - {until: upkeep, active: B}
    - illegal: {by: A, choose: [Forest, Island]}
    - {by: B, choose: [Island, Grizzly Bears]}
    - expect: {Forest: {tapped: true}, Island: {tapped: false}, Grizzly Bears: {tapped: false}}

- name: Rashmi puts a land into the hand, for the first spell of any turn
  covers: [kld/rashmi-eternities-crafter/1, kld/rashmi-eternities-crafter/2]
  start: {active: B}
  players:
    A:
      hand: [Shock, Lightning Bolt]
      battlefield: ["Rashmi, Eternities Crafter", 2 Mountain]
      library: [Forest]
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve_all
    - expect: {A: {hand: [Forest]}}

- name: Rashmi does not trigger in the turn that she is the first spell
  covers: [kld/rashmi-eternities-crafter/3]
  players:
    A: {hand: ["Rashmi, Eternities Crafter", Shock], battlefield: [2 Forest, 2 Island, Mountain]}
  script:
    - {by: A, cast: "Rashmi, Eternities Crafter"}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - expect: {A: {hand: []}}

- name: Rashmi does not trigger if she pays for the spell
  covers: [kld/rashmi-eternities-crafter/3]
  players:
    A: {hand: [Morbid Curiosity], battlefield: ["Rashmi, Eternities Crafter", 3 Swamp]}
  script:
    - {by: A, cast: Morbid Curiosity, pay: ["Rashmi, Eternities Crafter"]}
    - expect: {stack: 1}

- name: Rashmi's creature is cast over an instant and resolves first
  covers: [kld/rashmi-eternities-crafter/4, kld/rashmi-eternities-crafter/7]
  start: {active: B}
  players:
    A:
      hand: [Flame Lash]
      battlefield: ["Rashmi, Eternities Crafter", 4 Mountain]
      library: [Grizzly Bears]
  script:
    - {by: A, cast: Flame Lash, targets: [B]}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - expect: {Grizzly Bears: {zone: battlefield}, Flame Lash: {zone: stack}}

- name: Rashmi puts an uncast card into the hand, where it is not free
  covers: [kld/rashmi-eternities-crafter/7]
  players:
    A:
      hand: [Flame Lash]
      battlefield: ["Rashmi, Eternities Crafter", 4 Mountain]
      library: [Grizzly Bears]
  script:
    - {by: A, cast: Flame Lash, targets: [B]}
    - resolve
    - {by: A, choose: false}
    - resolve_all
    - expect: {Grizzly Bears: {zone: hand}}
    - illegal: {by: A, cast: Grizzly Bears}

- name: Rashmi does not cast a card of equal mana value
  players:
    A:
      hand: [Grizzly Bears]
      battlefield: ["Rashmi, Eternities Crafter", 2 Forest]
      library: [Silvercoat Lion]
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - expect: {Silvercoat Lion: {zone: hand}}

- name: Rashmi counts X on the stack, and casts with X as 0
  covers: [kld/rashmi-eternities-crafter/5, kld/rashmi-eternities-crafter/9]
  players:
    A:
      hand: [Corrosive Gale]
      battlefield: ["Rashmi, Eternities Crafter", 5 Forest]
      library: [Protean Hydra]
  script:
    - {by: A, cast: Corrosive Gale, x: 1}
    - resolve
    - illegal: {by: A, cast: Protean Hydra, x: 1}
    - {by: A, choose: Protean Hydra}
    - resolve_all
    - expect: {Protean Hydra: {zone: graveyard}}

- name: Rashmi remembers a countered spell's X
  covers: [kld/rashmi-eternities-crafter/6]
  players:
    A:
      hand: [Corrosive Gale]
      battlefield: ["Rashmi, Eternities Crafter", 3 Forest]
      library: [Grizzly Bears]
    B: {hand: [Counterspell], battlefield: [2 Island]}
  script:
    - {by: A, cast: Corrosive Gale, x: 2}
    - {by: B, cast: Counterspell, targets: [Corrosive Gale]}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - resolve
    - expect: {Grizzly Bears: {zone: battlefield}}

- name: Rashmi does not waive a discard
  covers: [kld/rashmi-eternities-crafter/8]
  players:
    A:
      hand: [Flame Lash, Forest, Island]
      battlefield: ["Rashmi, Eternities Crafter", 4 Mountain]
      library: [Cathartic Reunion]
  script:
    - {by: A, cast: Flame Lash, targets: [B]}
    - resolve
    - {by: A, cast: Cathartic Reunion, pay: [Forest, Island]}
    - resolve
    - expect: {A: {hand: [3 Wastes], graveyard: [Forest, Island, Cathartic Reunion]}}

- name: Rashmi allows no emerge
  covers: [kld/rashmi-eternities-crafter/8]
  players:
    A:
      hand: [Corrosive Gale]
      battlefield: ["Rashmi, Eternities Crafter", 10 Island]
      library: [Wretched Gryff]
  script:
    - {by: A, cast: Corrosive Gale, x: 7, life: 2}
    - resolve
    - illegal: {by: A, cast: Wretched Gryff, with: [emerge], pay: ["Rashmi, Eternities Crafter"]}
    - {by: A, choose: Wretched Gryff}
    - expect: {Wretched Gryff: {zone: stack}}
