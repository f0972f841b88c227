- name: Acrobatic Maneuver brings back a new object, out of combat and bare
  covers: [kld/acrobatic-maneuver/1]
  players:
    A:
      hand: [Acrobatic Maneuver]
      battlefield:
        - {card: Grizzly Bears, counters: {+1/+1: 1}}
        - {card: Giant Spectacle, attached_to: Grizzly Bears}
        - {card: Torch Gauntlet, attached_to: Grizzly Bears}
        - 3 Plains
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: A, cast: Acrobatic Maneuver, targets: [Grizzly Bears]}
    - resolve
    - {until: main2}
    - expect:
        Grizzly Bears: {zone: battlefield, power: 2, tapped: false}
        Torch Gauntlet: {attached_to: null}
        A: {hand_size: 1, graveyard: [Giant Spectacle, Acrobatic Maneuver]}
        B: {life: 20}

- name: Acrobatic Maneuver loses a token for good
  covers: [kld/acrobatic-maneuver/2]
  players:
    A: {hand: [Servo Exhibition, Acrobatic Maneuver], battlefield: [5 Plains]}
  script:
    - {by: A, cast: Servo Exhibition}
    - resolve
    - {by: A, cast: Acrobatic Maneuver, targets: [Servo]}
    - resolve
    - expect: {A: {count: {Servo: 1}, hand_size: 1, exile: []}}

- name: Acrobatic Maneuver returns a borrowed creature to its owner
  players:
    A: {hand: [Acrobatic Maneuver], battlefield: [{card: Grizzly Bears, owner: B}, 3 Plains]}
  script:
    - {by: A, cast: Acrobatic Maneuver, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {zone: battlefield, controller: B}}

- name: Angel of Invention strengthens its own Servos, but not itself
  players:
    A: {hand: [Angel of Invention], battlefield: [5 Plains]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Angel of Invention}
    - resolve_all
    - {by: A, choose: false}
    - expect:
        A: {count: {Servo: 2}}
        Servo: {power: 2, toughness: 2}
        Angel of Invention: {power: 2, toughness: 1}
        Grizzly Bears: {power: 2}

- name: Consul's Shieldguard brings two energy
  players:
    A: {hand: [Consul's Shieldguard], battlefield: [4 Plains]}
  script:
    - {by: A, cast: Consul's Shieldguard}
    - resolve_all
    - expect: {A: {counters: {energy: 2}}}

- name: Consul's Shieldguard protects another attacker
  players:
    A:
      counters: {energy: 1}
      battlefield: [Consul's Shieldguard, Grizzly Bears, Wind Drake, Curio Vendor]
  script:
    - {by: A, attack: [Consul's Shieldguard, Grizzly Bears, Wind Drake]}
    - illegal: {by: A, choose: [Consul's Shieldguard]}
    - illegal: {by: A, choose: [Curio Vendor]}
    - {by: A, choose: [Grizzly Bears]}
    - resolve
    - {by: A, choose: true}
    - expect: {Grizzly Bears: {has: [indestructible]}, A: {counters: {energy: 0}}}

- name: Eddytrail Hawk brings two energy
  players:
    A: {hand: [Eddytrail Hawk], battlefield: [2 Plains]}
  script:
    - {by: A, cast: Eddytrail Hawk}
    - resolve_all
    - expect: {A: {counters: {energy: 2}}}

- name: Eddytrail Hawk lifts another attacker
  players:
    A: {counters: {energy: 1}, battlefield: [Eddytrail Hawk, Grizzly Bears]}
  script:
    - {by: A, attack: [Eddytrail Hawk, Grizzly Bears]}
    - resolve
    - {by: A, choose: true}
    - expect: {Grizzly Bears: {has: [flying]}, A: {counters: {energy: 0}}}

- name: Fragmentize reaches mana value four and no further
  players:
    A: {hand: [2 Fragmentize], battlefield: [2 Plains]}
    B: {battlefield: [Aradara Express, Bomat Bazaar Barge, Glorious Anthem]}
  script:
    - illegal: {by: A, cast: Fragmentize, targets: [Aradara Express]}
    - {by: A, cast: Fragmentize, targets: [Bomat Bazaar Barge]}
    - resolve
    - {by: A, cast: Fragmentize, targets: [Glorious Anthem]}
    - resolve
    - expect: {B: {battlefield: [Aradara Express]}}

- name: Herald of the Fair gives a bonus for the turn
  players:
    A: {hand: [Herald of the Fair], battlefield: [Grizzly Bears, 3 Plains]}
  script:
    - {by: A, cast: Herald of the Fair}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {power: 3, toughness: 3}}
    - {until: upkeep}
    - expect: {Grizzly Bears: {power: 2}}

- name: Impeccable Timing hits only an attacker or a blocker
  players:
    A: {hand: [2 Impeccable Timing], battlefield: [Cowl Prowler, 4 Plains]}
    B: {battlefield: [Serra Angel, Grizzly Bears]}
  script:
    - {by: A, attack: [Cowl Prowler]}
    - {by: B, block: {Serra Angel: Cowl Prowler}}
    - illegal: {by: A, cast: Impeccable Timing, targets: [Grizzly Bears]}
    - {by: A, cast: Impeccable Timing, targets: [Serra Angel]}
    - {by: A, cast: Impeccable Timing, targets: [Cowl Prowler]}
    - resolve_all
    - expect: {Serra Angel: {damage: 3}, Cowl Prowler: {damage: 3}}

- name: Inspired Charge misses creatures that come later
  covers: [kld/inspired-charge/1]
  players:
    A: {hand: [Inspired Charge, Curio Vendor], battlefield: [Grizzly Bears, 5 Plains, Island]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Inspired Charge}
    - resolve
    - {by: A, cast: Curio Vendor}
    - resolve
    - expect:
        Grizzly Bears: {power: 4, toughness: 3}
        Curio Vendor: {power: 2}
        Serra Angel: {power: 4}

- name: Master Trinketeer makes Servos, and strengthens them and Thopters
  players:
    A: {battlefield: [Master Trinketeer, Snare Thopter, 4 Plains]}
  script:
    - {by: A, activate: Master Trinketeer}
    - resolve
    - expect:
        Servo: {power: 2, toughness: 2}
        Snare Thopter: {power: 4}
        Master Trinketeer: {power: 3}

- name: Pressure Point taps and draws
  players:
    A: {hand: [Pressure Point], battlefield: [2 Plains]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Pressure Point, targets: [Serra Angel]}
    - resolve
    - expect: {Serra Angel: {tapped: true}, A: {hand_size: 1}}

- name: Refurbish returns an artifact of yours to the battlefield
  players:
    A: {hand: [Refurbish], battlefield: [4 Plains], graveyard: [Sky Skiff, Grizzly Bears]}
    B: {graveyard: [Torch Gauntlet]}
  script:
    - illegal: {by: A, cast: Refurbish, targets: [Grizzly Bears]}
    - illegal: {by: A, cast: Refurbish, targets: [Torch Gauntlet]}
    - {by: A, cast: Refurbish, targets: [Sky Skiff]}
    - resolve
    - expect: {Sky Skiff: {zone: battlefield}}

- name: Skywhaler's Shot destroys a big creature and scries
  players:
    A: {hand: [Skywhaler's Shot], battlefield: [3 Plains], library: [Fog]}
    B: {battlefield: [Serra Angel, Grizzly Bears]}
  script:
    - illegal: {by: A, cast: Skywhaler's Shot, targets: [Grizzly Bears]}
    - {by: A, cast: Skywhaler's Shot, targets: [Serra Angel]}
    - resolve
    - {by: A, choose: [Fog]}
    - expect: {Serra Angel: {zone: graveyard}, A: {library_bottom: [Fog]}}

- name: Skywhaler's Shot does nothing if its target shrinks
  covers: [kld/skywhalers-shot/1]
  players:
    A: {hand: [Skywhaler's Shot], battlefield: [3 Plains], library: [Fog]}
    B: {hand: [Aether Meltdown], battlefield: [Serra Angel, 2 Island]}
  script:
    - {by: A, cast: Skywhaler's Shot, targets: [Serra Angel]}
    - {by: B, cast: Aether Meltdown, targets: [Serra Angel]}
    - resolve_all
    - illegal: {by: A, choose: [Fog]}
    - expect: {Serra Angel: {zone: battlefield}, stack: 0}

- name: Thriving Ibex spends its own energy on a counter
  players:
    A: {hand: [Thriving Ibex], battlefield: [4 Plains]}
  script:
    - {by: A, cast: Thriving Ibex}
    - {until: main1, active: A}
    - {by: A, attack: [Thriving Ibex]}
    - resolve
    - {by: A, choose: true}
    - expect: {Thriving Ibex: {power: 3, toughness: 5}, A: {counters: {energy: 0}}}

- name: Wispweaver Angel brings a creature back without its Aura, Equipment or counters
  covers: [kld/wispweaver-angel/1]
  players:
    A:
      hand: [Wispweaver Angel]
      battlefield:
        - {card: Grizzly Bears, counters: {+1/+1: 1}}
        - {card: Giant Spectacle, attached_to: Grizzly Bears}
        - {card: Torch Gauntlet, attached_to: Grizzly Bears}
        - 6 Plains
  script:
    - {by: A, cast: Wispweaver Angel}
    - resolve_all
    - {by: A, choose: true}
    - expect:
        Grizzly Bears: {zone: battlefield, power: 2}
        Torch Gauntlet: {zone: battlefield, attached_to: null}
        Giant Spectacle: {zone: graveyard}

- name: Wispweaver Angel loses a token for good
  covers: [kld/wispweaver-angel/2]
  players:
    A: {hand: [Servo Exhibition, Wispweaver Angel], battlefield: [8 Plains]}
  script:
    - {by: A, cast: Servo Exhibition}
    - resolve
    - {by: A, cast: Wispweaver Angel}
    - resolve_all
    - {by: A, choose: true}
    - expect: {A: {count: {Servo: 1}, exile: []}}

- name: Two Wispweaver Angels take turns in exile until you stop
  covers: [kld/wispweaver-angel/3]
  players:
    A: {hand: [Wispweaver Angel], battlefield: [Wispweaver Angel, Decoction Module, 6 Plains]}
  script:
    - {by: A, cast: Wispweaver Angel}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {by: A, choose: false}
    - resolve_all
    - expect: {stack: 0, A: {count: {Wispweaver Angel: 2}, counters: {energy: 4}}}

- name: Revoke Privileges stops a block
  players:
    A: {battlefield: [Grizzly Bears, {card: Revoke Privileges, attached_to: Wind Drake}]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - illegal: {by: B, block: {Wind Drake: Grizzly Bears}}
