# Whom the words on a card mean in Two-Headed Giant.
- name: Chandra, Pyrogenius deals a team 4 damage
  covers: [kld/chandra-pyrogenius/2]
  format: two-headed-giant
  players: {A: {battlefield: [{card: "Chandra, Pyrogenius", as: chandra}]}}
  script:
    - {by: A, activate: chandra}
    - resolve
    - expect: {A: {life: 30}, C: {life: 26}}

- name: Chandra, Torch of Defiance deals a team 4 damage
  covers: [kld/chandra-torch-of-defiance/7]
  format: two-headed-giant
  players: {B: {battlefield: [{card: "Chandra, Torch of Defiance", as: chandra}]}}
  script:
    - {by: B, activate: chandra}
    - resolve
    - expect: {A: {life: 30}, C: {life: 26}}

- name: Saheeli Rai deals a team 2 damage
  covers: [kld/saheeli-rai/8]
  format: two-headed-giant
  players: {A: {battlefield: [Saheeli Rai]}}
  script:
    - {by: A, activate: Saheeli Rai}
    - resolve
    - {by: A, choose: []}
    - expect: {A: {life: 30}, C: {life: 28}}

- name: Night Market Lookout takes 2 life from a team
  covers: [kld/night-market-lookout/3]
  format: two-headed-giant
  players: {A: {battlefield: [Night Market Lookout]}}
  script:
    - {by: A, attack: [Night Market Lookout]}
    - resolve
    - expect: {A: {life: 31}, C: {life: 28}}

- name: Reckless Fireweaver deals a team 2 damage, and ignores a teammate's artifact
  covers: [kld/reckless-fireweaver/1]
  format: two-headed-giant
  players:
    A: {hand: [Darksteel Relic], battlefield: [Reckless Fireweaver]}
    B: {hand: [Darksteel Relic]}
  script:
    - {by: B, cast: Darksteel Relic}
    - resolve_all
    - expect: {C: {life: 30}}
    - {by: A, cast: Darksteel Relic}
    - resolve_all
    - expect: {A: {life: 30}, C: {life: 28}}

- name: Underhanded Designs takes 2 life from a team and gains 1
  covers: [kld/underhanded-designs/3]
  format: two-headed-giant
  players: {A: {hand: [Darksteel Relic], battlefield: [Underhanded Designs, Swamp]}}
  script:
    - {by: A, cast: Darksteel Relic}
    - resolve_all
    - {by: A, choose: true}
    - expect: {A: {life: 31}, C: {life: 28}}

- name: Ghirapur Orrery looks at the hand of each teammate
  covers: [kld/ghirapur-orrery/6]
  rules: ["805.4d"]
  format: two-headed-giant
  players:
    A: {battlefield: [Ghirapur Orrery]}
    C: {hand: [Fog]}
  script:
    - {until: upkeep}
    - expect: {stack: 1}
    - resolve
    - expect: {C: {hand_size: 1}, D: {hand_size: 3}}
    - {until: upkeep}
    - expect: {stack: 2}
    - resolve_all
    - expect: {A: {hand_size: 3}, B: {hand_size: 3}}

- name: Sheoldred makes each opponent sacrifice a creature of their own
  covers: [nph/sheoldred-whispering-one/2]
  rules: ["805.4d"]
  format: two-headed-giant
  players:
    A: {battlefield: ["Sheoldred, Whispering One"]}
    B: {battlefield: [Aven Envoy]}
    C: {battlefield: [Grizzly Bears, Wind Drake]}
    D: {battlefield: [Serra Angel]}
  script:
    - {until: upkeep}
    - expect: {stack: 2}
    - resolve_all
    - illegal: {by: C, choose: Serra Angel}
    - {by: C, choose: Wind Drake}
    - resolve_all
    - expect: {C: {battlefield: [Grizzly Bears]}, D: {battlefield: []}}
    - {until: main1, active: B}
    - expect: {B: {battlefield: [Aven Envoy]}}

- name: An ability that names no player triggers once in a team's upkeep
  rules: ["805.4d"]
  format: two-headed-giant
  players: {B: {battlefield: [Dragon Broodmother]}}
  script:
    - {until: upkeep}
    - expect: {stack: 1}

- name: Chancellor of the Dross drains each opponent once in the shared first upkeep
  rules: ["805.4d"]
  format: two-headed-giant
  start: {step: opening}
  players: {B: {hand: [Chancellor of the Dross]}}
  script:
    - {by: B, choose: [Chancellor of the Dross]}
    - {until: main1}
    - expect: {A: {life: 36}, C: {life: 24}}

- name: Omen Machine and Dreamborn Muse act on each player of a team
  rules: ["805.4d"]
  format: two-headed-giant
  players:
    A: {battlefield: [Omen Machine, Dreamborn Muse]}
    C: {hand: [Fog], library: [Island, Forest]}
    D: {hand: [2 Shock], library: [2 Plains, Swamp]}
  script:
    - {until: main1, active: C}
    - expect:
        C: {graveyard: [Island], battlefield: [Forest]}
        D: {graveyard: [2 Plains], battlefield: [Swamp]}

- name: A teammate is no opponent, and is not you
  rules: ["102.3", "109.5"]
  format: two-headed-giant
  players:
    A:
      hand: [Mindculling, Act of Aggression, Blossoming Defense]
      battlefield: [6 Island, Forest, "Elesh Norn, Grand Cenobite"]
    B: {battlefield: [Grizzly Bears]}
    C: {battlefield: [Serra Angel]}
    D: {battlefield: [Cowl Prowler]}
  script:
    - illegal: {by: A, cast: Mindculling, targets: [B]}
    - illegal: {by: A, cast: Act of Aggression, targets: [Grizzly Bears], life: 4}
    - illegal: {by: A, cast: Blossoming Defense, targets: [Grizzly Bears]}
    - expect: {Grizzly Bears: {power: 2}, Serra Angel: {power: 2}, Cowl Prowler: {power: 4}}

- name: A teammate's creature is one that you don't control, and hexproof does not stop you
  rules: ["702.11b"]
  format: two-headed-giant
  players:
    A: {hand: [Hunt the Weak], battlefield: [4 Forest, Serra Angel]}
    B: {battlefield: [Hovermyr, "Padeem, Consul of Innovation"]}
    C: {hand: [Shock], battlefield: [Mountain]}
  script:
    - illegal: {by: C, cast: Shock, targets: [Hovermyr]}
    - {by: A, cast: Hunt the Weak, targets: [Serra Angel, Hovermyr]}
    - resolve
    - expect: {Hovermyr: {zone: graveyard}}

- name: Leyline of the Void and Kambal leave a teammate alone
  format: two-headed-giant
  players:
    A: {battlefield: [Leyline of the Void, "Kambal, Consul of Allocation"]}
    B: {hand: [Fog], battlefield: [Forest]}
    D: {hand: [Fog], battlefield: [Forest]}
  script:
    - {by: B, cast: Fog}
    - {by: D, cast: Fog}
    - resolve_all
    - expect: {B: {life: 32, graveyard: [Fog]}, D: {life: 28, exile: [Fog]}}

- name: Static Orb lets each teammate untap two permanents
  rules: ["805.6"]
  format: two-headed-giant
  players:
    A: {battlefield: [Static Orb]}
    C: {battlefield: [{card: 2 Forest, tapped: true}]}
    D:
      battlefield:
        - {card: Island, tapped: true}
        - {card: Swamp, tapped: true}
        - {card: Plains, tapped: true}
  script:
    - {until: upkeep}
    - {by: D, choose: [Island, Swamp]}
    - expect: {Forest: {tapped: false}, Swamp: {tapped: false}, Plains: {tapped: true}}

- name: A teammate's effect until their next turn ends as the team's turn begins
  rules: ["805.4"]
  format: two-headed-giant
  players:
    B: {battlefield: [Dovin Baan]}
    C: {battlefield: [Serra Angel]}
  script:
    - {by: B, activate: Dovin Baan, targets: [Serra Angel]}
    - {until: end, active: C}
    - expect: {Serra Angel: {power: 1}}
    - {until: upkeep}
    - expect: {Serra Angel: {power: 4}}

- name: Vorinclex keeps the land of either opponent tapped for one untap step
  rules: ["805.4"]
  format: two-headed-giant
  players:
    A: {battlefield: ["Vorinclex, Voice of Hunger"]}
    D: {hand: [Fog], battlefield: [Forest]}
  script:
    - {by: D, cast: Fog}
    - {until: main1, active: D}
    - expect: {Forest: {tapped: true}}
    - {until: upkeep, active: D}
    - expect: {Forest: {tapped: false}}

- name: Finest Hour counts a team's shared combat as one
  rules: ["805.4", "805.8"]
  format: two-headed-giant
  players:
    A: {battlefield: [Wind Drake]}
    B: {battlefield: [Finest Hour, Grizzly Bears]}
  script:
    - {by: B, attack: [Grizzly Bears]}
    - resolve_all
    - expect: {Grizzly Bears: {tapped: false}}
    - {by: B, attack: [Grizzly Bears]}
    - resolve_all
    - expect: {active: B, Grizzly Bears: {tapped: true}}
    - {until: main2}
    - expect: {C: {life: 23}}

- name: A restart begins with the team of Karn's controller, at 30 life
  rules: ["727.1a", "810.4", "810.6"]
  format: two-headed-giant
  start: {active: D}
  players:
    A: {life: 3, counters: {poison: 12}}
    D: {battlefield: [{card: Karn Liberated, counters: {loyalty: 14}}]}
  script:
    - {by: D, activate: Karn Liberated, ability: 3}
    - resolve
    - {until: main1}
    - expect:
        active: C
        B: {life: 30, counters: {poison: 0}}
        C: {hand_size: 7}
        D: {hand_size: 7}
