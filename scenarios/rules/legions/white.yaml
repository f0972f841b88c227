- name: Akroma's Devoted gives every player's Clerics vigilance
  covers: [lgn/akromas-devoted/1]
  players:
    A: {battlefield: [Akroma's Devoted, Grizzly Bears]}
    B: {battlefield: [Starlight Invoker]}
  script:
    - expect:
        Akroma's Devoted: {has: [vigilance]}
        Starlight Invoker: {has: [vigilance]}
        Grizzly Bears: {lacks: [vigilance]}

- name: Celestial Gatekeeper returns a Bird and a Cleric
  players:
    A: {battlefield: [Celestial Gatekeeper], graveyard: [Aven Envoy, Planar Guide, Grizzly Bears]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [Celestial Gatekeeper]}
    - resolve
    - illegal: {by: A, choose: [Grizzly Bears]}
    - {by: A, choose: [Aven Envoy, Planar Guide]}
    - resolve
    - expect: {A: {battlefield: [Aven Envoy, Planar Guide], exile: [Celestial Gatekeeper]}}

- name: Celestial Gatekeeper can aim at itself but ends in exile
  covers: [lgn/celestial-gatekeeper/1]
  players:
    A: {battlefield: [Celestial Gatekeeper], graveyard: [Aven Envoy]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [Celestial Gatekeeper]}
    - resolve
    - {by: A, choose: [Celestial Gatekeeper, Aven Envoy]}
    - resolve
    - expect: {A: {battlefield: [Aven Envoy], exile: [Celestial Gatekeeper]}}

- name: Cloudreach Cavalry needs a Bird of your own
  players:
    A: {hand: [Aven Envoy], battlefield: [Cloudreach Cavalry, Island]}
    B: {battlefield: [Keeneye Aven]}
  script:
    - expect: {Cloudreach Cavalry: {power: 1, lacks: [flying]}}
    - {by: A, cast: Aven Envoy}
    - resolve
    - expect: {Cloudreach Cavalry: {power: 3, toughness: 3, has: [flying]}}

- name: Planar Guide returns creatures to their owners without Auras or counters
  covers: [lgn/planar-guide/1]
  players:
    A:
      battlefield:
        - Planar Guide
        - 4 Plains
        - {card: Grizzly Bears, owner: B, counters: {+1/+1: 2}}
        - {card: Pacifism, attached_to: Grizzly Bears}
  script:
    - {by: A, activate: Planar Guide}
    - resolve
    - expect: {Grizzly Bears: {zone: exile}, Pacifism: {zone: graveyard}}
    - {until: end}
    - resolve
    - expect:
        Grizzly Bears: {zone: battlefield, controller: B, power: 2}
        Planar Guide: {zone: exile}

- name: Planar Guide loses tokens and repeats entry triggers
  covers: [lgn/planar-guide/2, lgn/planar-guide/4]
  players:
    A: {hand: [Servo Exhibition], battlefield: [Planar Guide, 6 Plains, Merchant of Secrets]}
  script:
    - {by: A, cast: Servo Exhibition}
    - resolve
    - {by: A, activate: Planar Guide}
    - resolve
    - {until: end}
    - resolve_all
    - expect: {A: {count: {Servo: 0, Merchant of Secrets: 1}, hand_size: 1}}

- name: Planar Guide used in an end step waits for the next one
  covers: [lgn/planar-guide/5]
  start: {step: end}
  players:
    A: {battlefield: [Planar Guide, 4 Plains, Grizzly Bears]}
  script:
    - {by: A, activate: Planar Guide}
    - resolve
    - {until: main2, active: B}
    - expect: {Grizzly Bears: {zone: exile}}
    - {until: end}
    - resolve
    - expect: {Grizzly Bears: {zone: battlefield}}

- name: Starlight Invoker gains 5 life
  players:
    A: {battlefield: [Starlight Invoker, 8 Plains]}
  script:
    - {by: A, activate: Starlight Invoker}
    - resolve
    - expect: {A: {life: 25}}

- name: Sunstrike Legionnaire taps cheap creatures, and untaps only when a creature arrives
  players:
    A: {hand: [Llanowar Elves], battlefield: [Sunstrike Legionnaire, Forest]}
    B: {battlefield: [Wind Drake, Loxodon Convert]}
  script:
    - illegal: {by: A, activate: Sunstrike Legionnaire, targets: [Loxodon Convert]}
    - {by: A, activate: Sunstrike Legionnaire, targets: [Wind Drake]}
    - resolve
    - expect: {Wind Drake: {tapped: true}}
    - {until: main1, active: A}
    - expect: {Sunstrike Legionnaire: {tapped: true}}
    - {by: A, cast: Llanowar Elves}
    - resolve_all
    - expect: {Sunstrike Legionnaire: {tapped: false}}

- name: A second first strike adds no damage
  covers: [lgn/double-strike/9]
  players:
    A: {battlefield: [2 Blade Splicer, Phyrexian Hulk]}
  script:
    - {by: A, attack: [Phyrexian Hulk]}
    - {until: first_damage}
    - expect: {B: {life: 15}}
    - {until: main2}
    - expect: {B: {life: 15}}
