# Energy, Vehicles, fabricate and the artifacts that reward them.

- name: A new pilot
  puzzle: easy
  players:
    A:
      hand: [Veteran Motorist, Torch Gauntlet]
      battlefield: [Mountain, Plains, Sky Skiff, Wind Drake]
    B:
      life: 5
      battlefield: [Cowl Prowler]
  script:
    - {by: A, cast: Veteran Motorist}
    - resolve_all
    - {by: A, choose: []}
    - {by: A, activate: Sky Skiff, ability: crew, pay: [Veteran Motorist]}
    - {by: A, attack: [Sky Skiff, Wind Drake]}
    - {until: main2}
    - expect: {A: {won: true}}

- name: The great train robbery
  puzzle: easy
  players:
    A:
      hand: [Hijack]
      battlefield: [3 Mountain, Terror of the Fairgrounds]
    B:
      life: 8
      battlefield: [Aradara Express, Tasseled Dromedary, {card: Curio Vendor, tapped: true}]
  script:
    - {by: A, cast: Hijack, targets: [Aradara Express]}
    - resolve
    - {by: A, activate: Aradara Express, ability: crew, pay: [Terror of the Fairgrounds]}
    - {by: A, attack: [Aradara Express]}
    - {until: main2}
    - expect: {A: {won: true}}

- name: Everything twice
  puzzle: easy
  players:
    A:
      hand: [Panharmonicon, Weaponcraft Enthusiast, Ambitious Aetherborn, Prakhata Pillar-Bug]
      battlefield: [7 Swamp, Reckless Fireweaver]
    B:
      life: 10
      battlefield: [Tasseled Dromedary]
  script:
    - {by: A, cast: Panharmonicon}
    - resolve_all
    - {by: A, cast: Weaponcraft Enthusiast}
    - resolve_all
    - {by: A, choose: false}
    - resolve_all
    - {by: A, choose: false}
    - resolve_all
    - expect: {A: {won: true}}

- name: Cut the strings
  puzzle: medium
  players:
    A:
      hand: [Marionette Master, Darksteel Relic]
      battlefield: [8 Swamp, Syndicate Trafficker, Darksteel Relic]
    B:
      life: 8
      battlefield: [Tasseled Dromedary]
  script:
    - {by: A, cast: Darksteel Relic}
    - resolve
    - {by: A, cast: Marionette Master}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, activate: Syndicate Trafficker, pay: [Darksteel Relic]}
    - resolve_all
    - {by: A, activate: Syndicate Trafficker, pay: [Darksteel Relic]}
    - resolve_all
    - expect: {A: {won: true}}

- name: Going nowhere fast
  puzzle: medium
  players:
    A:
      hand: [Dramatic Reversal, Ornamental Courage, Wind Drake, Curio Vendor]
      battlefield:
        - 2 Island
        - Forest
        - Sky Skiff
        - {card: Night Market Lookout, as: lookout, sick: true}
        - {card: Spireside Infiltrator, as: infiltrator, sick: true}
    B:
      life: 5
      battlefield: [Tasseled Dromedary, Consulate Skygate]
  script:
    - &both {by: A, activate: Sky Skiff, ability: crew, pay: [lookout, infiltrator]}
    - resolve_all
    - {by: A, cast: Dramatic Reversal}
    - resolve
    - *both
    - resolve_all
    - {by: A, cast: Ornamental Courage, targets: [lookout]}
    - resolve
    - {by: A, activate: Sky Skiff, ability: crew, pay: [lookout]}
    - resolve_all
    - expect: {A: {won: true}}

- name: A borrowed Gearhulk
  puzzle: medium
  players:
    A:
      battlefield: [Saheeli Rai, {card: Verdurous Gearhulk, sick: true}, Wind Drake]
    B:
      life: 6
      battlefield: [Cowl Prowler]
  script:
    - {by: A, activate: Saheeli Rai, ability: 2, targets: [Verdurous Gearhulk]}
    - resolve
    - {by: A, choose: [Wind Drake]}
    - {by: A, attack: [Wind Drake]}
    - {until: main2}
    - expect: {A: {won: true}}

- name: Feed the Gorger
  puzzle: medium
  players:
    A:
      hand: [Aether Hub, Attune with Aether, Harnessed Lightning]
      battlefield: [Forest, Mountain, Territorial Gorger]
    B:
      life: 8
      battlefield: [Cowl Prowler]
  script:
    - {by: A, cast: Attune with Aether}
    - resolve
    - {by: A, choose: []}
    - resolve_all
    - {by: A, play: Aether Hub}
    - resolve_all
    - {by: A, cast: Harnessed Lightning, targets: [Cowl Prowler]}
    - resolve
    - {by: A, choose: 6}
    - {by: A, attack: [Territorial Gorger]}
    - {until: main2}
    - expect: {A: {won: true}}

- name: Save your energy
  puzzle: medium
  players:
    A:
      counters: {energy: 3}
      hand: [Harnessed Lightning, Die Young]
      battlefield: [2 Mountain, 2 Swamp, Aethertorch Renegade]
    B:
      life: 6
      battlefield: [Curio Vendor, Wind Drake]
  script:
    - {by: A, cast: Harnessed Lightning, targets: [Wind Drake]}
    - resolve
    - {by: A, choose: 0}
    - {by: A, cast: Die Young, targets: [Curio Vendor]}
    - resolve
    - {by: A, choose: 0}
    - {by: A, activate: Aethertorch Renegade, ability: 2, targets: [B]}
    - resolve
    - expect: {A: {won: true}}

- name: Lead by example
  puzzle: medium
  players:
    A:
      hand: [Built to Smash]
      battlefield: [Mountain, Cultivator of Blades, Wind Drake, Aerial Responder]
    B:
      life: 12
      battlefield: [Cowl Prowler]
  script:
    - {by: A, attack: [Cultivator of Blades, Wind Drake, Aerial Responder]}
    - {by: A, cast: Built to Smash, targets: [Cultivator of Blades]}
    - resolve_all
    - {by: A, choose: true}
    - {by: B, block: {Cowl Prowler: Cultivator of Blades}}
    - {until: main2}
    - expect: {A: {won: true}}

- name: Mind the mine
  puzzle: hard
  players:
    A:
      counters: {energy: 6}
      hand: [Larger Than Life, Blossoming Defense]
      battlefield: [3 Forest, Electrostatic Pummeler]
    B:
      life: 24
      battlefield: [Wastes, Gremlin Mine, Tasseled Dromedary]
  script:
    - {by: A, cast: Larger Than Life, targets: [Electrostatic Pummeler]}
    - {by: B, activate: Gremlin Mine, targets: [Electrostatic Pummeler]}
    - {by: A, cast: Blossoming Defense, targets: [Electrostatic Pummeler]}
    - resolve_all
    - {by: A, activate: Electrostatic Pummeler}
    - {by: A, activate: Electrostatic Pummeler}
    - {by: A, attack: [Electrostatic Pummeler]}
    - {by: B, block: {Tasseled Dromedary: Electrostatic Pummeler}}
    - {until: damage}
    - {by: A, choose: {Tasseled Dromedary: 4, B: 24}}
    - expect: {A: {won: true}}

- name: Fifty-one
  puzzle: hard
  players:
    A:
      life: 42
      hand: [Darksteel Relic, Shock, Giant Growth, Llanowar Elves, Grizzly Bears]
      battlefield: [Mountain, Forest, Aetherflux Reservoir]
    B:
      life: 30
      battlefield: [Cowl Prowler]
  script:
    - {by: A, cast: Darksteel Relic}
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, cast: Giant Growth, targets: [Cowl Prowler]}
    - resolve_all
    - {by: A, activate: Aetherflux Reservoir, targets: [B]}
    - resolve
    - expect: {A: {won: true}}

- name: Make them choose first
  puzzle: hard
  players:
    A:
      hand: [Built to Smash]
      battlefield: [Mountain, Snare Thopter, Wind Drake]
    B:
      life: 5
      counters: {energy: 2}
      battlefield: [Consulate Surveillance]
  script:
    - {by: A, attack: [Snare Thopter, Wind Drake]}
    - {until: blockers}
    - {by: B, activate: Consulate Surveillance}
    - resolve
    - {by: B, choose: Snare Thopter}
    - {by: A, cast: Built to Smash, targets: [Wind Drake]}
    - {until: main2}
    - expect: {A: {won: true}}

- name: Ground the fleet
  puzzle: hard
  players:
    A:
      hand: [Pia Nalaar]
      battlefield: [5 Mountain, Terror of the Fairgrounds, Darksteel Relic]
    B:
      life: 5
      battlefield: [Curio Vendor, Sky Skiff]
  script:
    - {by: A, cast: Pia Nalaar}
    - {by: A, attack: [Terror of the Fairgrounds]}
    - {by: A, activate: Pia Nalaar, ability: 2, targets: [Curio Vendor], pay: [Darksteel Relic]}
    - resolve
    - {by: B, activate: Sky Skiff, ability: crew, pay: [Curio Vendor]}
    - resolve
    - {by: A, activate: Pia Nalaar, ability: 2, targets: [Sky Skiff], pay: [Thopter]}
    - {until: main2}
    - expect: {A: {won: true}}
