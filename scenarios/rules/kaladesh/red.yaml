- name: Aethertorch Renegade brings four energy
  players:
    A: {hand: [Aethertorch Renegade], battlefield: [3 Mountain]}
  script:
    - {by: A, cast: Aethertorch Renegade}
    - resolve_all
    - expect: {A: {counters: {energy: 4}}}

- name: Aethertorch Renegade shoots a creature for two energy, or a player for eight
  players:
    A: {counters: {energy: 10}, battlefield: [2 Aethertorch Renegade]}
    B: {battlefield: [Serra Angel]}
  script:
    - illegal: {by: A, activate: Aethertorch Renegade, targets: [B]}
    - {by: A, activate: Aethertorch Renegade, targets: [Serra Angel]}
    - resolve
    - {by: A, activate: Aethertorch Renegade, targets: [B], ability: 2}
    - resolve
    - expect: {Serra Angel: {damage: 1}, B: {life: 14}, A: {counters: {energy: 0}}}

- name: Built to Smash adds trample to the bonus for an artifact creature only
  covers: [kld/built-to-smash/1]
  players:
    A: {hand: [2 Built to Smash], battlefield: [Grizzly Bears, Narnam Cobra, 2 Mountain]}
  script:
    - illegal: {by: A, cast: Built to Smash, targets: [Grizzly Bears]}
    - {by: A, attack: [Grizzly Bears, Narnam Cobra]}
    - {by: A, cast: Built to Smash, targets: [Grizzly Bears]}
    - {by: A, cast: Built to Smash, targets: [Narnam Cobra]}
    - resolve_all
    - expect:
        Grizzly Bears: {power: 5, lacks: [trample]}
        Narnam Cobra: {power: 5, toughness: 4, has: [trample]}

- name: Combustible Gearhulk leaves no time to act between the refusal and the damage
  covers: [kld/combustible-gearhulk/3]
  players:
    A:
      hand: [Combustible Gearhulk]
      battlefield: [6 Mountain]
      library: [Serra Angel, Grizzly Bears, Shock]
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: Combustible Gearhulk}
    - resolve_all
    - illegal: {by: B, cast: Shock, targets: [A]}
    - {by: B, choose: false}
    - expect: {stack: 0, B: {life: 12}, A: {graveyard_size: 3}}

- name: Gearhulks have the colour of their costs
  covers: [kld/gearhulks/1]
  players:
    A: {battlefield: [Combustible Gearhulk, Noxious Gearhulk]}
  script:
    - expect:
        Combustible Gearhulk: {colors: [R], types: [Artifact, Creature]}
        Noxious Gearhulk: {colors: [B]}

- name: Demolish destroys an artifact or a land
  players:
    A: {hand: [2 Demolish], battlefield: [8 Mountain]}
    B: {battlefield: [Grizzly Bears, Sky Skiff, Island]}
  script:
    - illegal: {by: A, cast: Demolish, targets: [Grizzly Bears]}
    - {by: A, cast: Demolish, targets: [Sky Skiff]}
    - resolve
    - {by: A, cast: Demolish, targets: [Island]}
    - resolve
    - expect: {B: {battlefield: [Grizzly Bears]}}

- name: Giant Spectacle gives size and menace
  players:
    A: {hand: [Giant Spectacle], battlefield: [Grizzly Bears, 2 Mountain]}
  script:
    - {by: A, cast: Giant Spectacle, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {power: 4, toughness: 3, has: [menace]}}

- name: Hijack borrows an artifact, untapped and with haste
  players:
    A: {hand: [Hijack], battlefield: [Grizzly Bears, 3 Mountain]}
    B: {battlefield: [{card: Sky Skiff, tapped: true}]}
  script:
    - {by: A, cast: Hijack, targets: [Sky Skiff]}
    - resolve
    - {by: A, activate: Sky Skiff, pay: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Sky Skiff]}
    - {until: upkeep}
    - expect: {B: {life: 18}, Sky Skiff: {controller: B}}

- name: Incendiary Sabotage costs an artifact and burns every creature
  players:
    A: {hand: [Incendiary Sabotage], battlefield: [Sky Skiff, Grizzly Bears, 4 Mountain]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Incendiary Sabotage, pay: [Sky Skiff]}
    - resolve
    - expect:
        A: {graveyard: [Sky Skiff, Grizzly Bears, Incendiary Sabotage]}
        Serra Angel: {damage: 3}

- name: Inventor's Apprentice is bigger while you have an artifact
  players:
    A: {hand: [Darksteel Relic], battlefield: [Inventor's Apprentice]}
  script:
    - expect: {Inventor's Apprentice: {power: 1}}
    - {by: A, cast: Darksteel Relic}
    - resolve
    - expect: {Inventor's Apprentice: {power: 2, toughness: 3}}

- name: Maulfist Doorbuster brings two energy
  players:
    A: {hand: [Maulfist Doorbuster], battlefield: [4 Mountain]}
  script:
    - {by: A, cast: Maulfist Doorbuster}
    - resolve_all
    - expect: {A: {counters: {energy: 2}}}

- name: Maulfist Doorbuster stops a creature from blocking any attacker
  covers: [kld/maulfist-doorbuster/1]
  players:
    A: {counters: {energy: 1}, battlefield: [Maulfist Doorbuster, Grizzly Bears]}
    B: {battlefield: [Serra Angel, Tasseled Dromedary]}
  script:
    - {by: A, attack: [Maulfist Doorbuster, Grizzly Bears]}
    - {by: A, choose: [Serra Angel]}
    - resolve
    - {by: A, choose: true}
    - illegal: {by: B, block: {Serra Angel: Grizzly Bears}}
    - illegal: {by: B, block: {Serra Angel: Maulfist Doorbuster}}
    - {by: B, block: {Tasseled Dromedary: Grizzly Bears}}
    - expect: {A: {counters: {energy: 0}}}

- name: Pia Nalaar does not undo a block
  covers: [kld/pia-nalaar/1]
  players:
    A: {battlefield: [Pia Nalaar, Sky Skiff, Wastes]}
    B: {battlefield: [Tasseled Dromedary]}
  script:
    - {by: A, attack: [Pia Nalaar]}
    - {by: B, block: {Tasseled Dromedary: Pia Nalaar}}
    - {by: A, activate: Pia Nalaar, targets: [Tasseled Dromedary], ability: 2, pay: [Sky Skiff]}
    - {until: main2}
    - expect: {B: {life: 20}, Tasseled Dromedary: {damage: 2}}

- name: Pia Nalaar brings a Thopter, and pumps artifact creatures
  players:
    A: {hand: [Pia Nalaar], battlefield: [5 Mountain]}
  script:
    - {by: A, cast: Pia Nalaar}
    - resolve_all
    - illegal: {by: A, activate: Pia Nalaar, targets: [Pia Nalaar]}
    - {by: A, activate: Pia Nalaar, targets: [Thopter]}
    - resolve
    - expect: {Thopter: {power: 2, toughness: 1, has: [flying]}}

- name: Pia Nalaar can stand beside a legend with a similar name
  covers: [kld/pia-nalaar/2]
  players:
    A: {hand: [Pia Nalaar], battlefield: [Pia and Kiran Nalaar, 3 Mountain]}
  script:
    - {by: A, cast: Pia Nalaar}
    - resolve_all
    - expect: {Pia Nalaar: {zone: battlefield}, Pia and Kiran Nalaar: {zone: battlefield}}

- name: Reckless Fireweaver deals one damage for each artifact
  players:
    A: {hand: [Servo Exhibition], battlefield: [Reckless Fireweaver, 2 Plains]}
  script:
    - {by: A, cast: Servo Exhibition}
    - resolve_all
    - expect: {B: {life: 18}, A: {life: 20}}

- name: Renegade Tactics stops a blocker and draws
  players:
    A: {hand: [Renegade Tactics], battlefield: [Grizzly Bears, Mountain]}
    B: {battlefield: [Serra Angel, Tasseled Dromedary]}
  script:
    - {by: A, cast: Renegade Tactics, targets: [Serra Angel]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - illegal: {by: B, block: {Serra Angel: Grizzly Bears}}
    - {by: B, block: {Tasseled Dromedary: Grizzly Bears}}
    - expect: {A: {hand_size: 1}}

- name: Ruinous Gremlin is sacrificed to destroy an artifact
  players:
    A: {battlefield: [Ruinous Gremlin, 3 Mountain]}
    B: {battlefield: [Sky Skiff]}
  script:
    - {by: A, activate: Ruinous Gremlin, targets: [Sky Skiff]}
    - resolve
    - expect: {Ruinous Gremlin: {zone: graveyard}, Sky Skiff: {zone: graveyard}}

- name: Salivating Gremlins grows for each artifact
  players:
    A: {hand: [Servo Exhibition], battlefield: [Salivating Gremlins, 2 Plains]}
  script:
    - {by: A, cast: Servo Exhibition}
    - resolve_all
    - expect: {Salivating Gremlins: {power: 6, toughness: 3, has: [trample]}}

- name: Skyship Stalker buys power, first strike and haste
  players:
    A: {battlefield: [Skyship Stalker, 3 Mountain]}
  script:
    - {by: A, activate: Skyship Stalker}
    - {by: A, activate: Skyship Stalker, ability: 2}
    - {by: A, activate: Skyship Stalker, ability: 3}
    - resolve_all
    - expect: {Skyship Stalker: {power: 4, toughness: 3, has: [first strike, haste]}}

- name: Spontaneous Artist spends its energy on haste
  players:
    A: {hand: [Spontaneous Artist], battlefield: [4 Mountain]}
  script:
    - {by: A, cast: Spontaneous Artist}
    - resolve_all
    - {by: A, activate: Spontaneous Artist, targets: [Spontaneous Artist]}
    - resolve
    - {by: A, attack: [Spontaneous Artist]}
    - {until: main2}
    - expect: {B: {life: 17}, A: {counters: {energy: 0}}}

- name: Start Your Engines animates and then pumps only what is there
  covers: [kld/start-your-engines/1, kld/start-your-engines/2]
  players:
    A:
      hand: [Start Your Engines, Curio Vendor, Ovalchase Dragster]
      battlefield: [Sky Skiff, Grizzly Bears, 9 Mountain, Island]
    B: {battlefield: [Aradara Express]}
  script:
    - {by: A, cast: Start Your Engines}
    - resolve
    - {by: A, cast: Curio Vendor}
    - resolve
    - {by: A, cast: Ovalchase Dragster}
    - resolve
    - expect:
        Sky Skiff: {types: [Artifact, Creature], power: 4, toughness: 3}
        Grizzly Bears: {power: 4}
        Curio Vendor: {power: 2}
        Ovalchase Dragster: {types: [Artifact]}
        Aradara Express: {types: [Artifact]}

- name: Territorial Gorger grows once each time that you get energy
  covers: [kld/territorial-gorger/1]
  players:
    A: {hand: [Woodweaver's Puzzleknot], battlefield: [Territorial Gorger, 5 Forest]}
  script:
    - {by: A, cast: Woodweaver's Puzzleknot}
    - resolve_all
    - expect: {Territorial Gorger: {power: 4}}
    - {by: A, activate: Woodweaver's Puzzleknot}
    - resolve_all
    - expect: {Territorial Gorger: {power: 6, toughness: 6}}

- name: Welding Sparks deals three with no artifacts
  covers: [kld/welding-sparks/1]
  players:
    A: {hand: [Welding Sparks], battlefield: [3 Mountain]}
    B: {battlefield: [Serra Angel, Sky Skiff]}
  script:
    - {by: A, cast: Welding Sparks, targets: [Serra Angel]}
    - resolve
    - expect: {Serra Angel: {damage: 3}}

- name: Thriving Grubs brings the energy for its first attack
  players:
    A: {hand: [Thriving Grubs], battlefield: [2 Mountain]}
  script:
    - {by: A, cast: Thriving Grubs}
    - resolve_all
    - expect: {A: {counters: {energy: 2}}}
    - {until: upkeep, active: A}
    - {by: A, attack: [Thriving Grubs]}
    - resolve
    - {by: A, choose: true}
    - {until: main2}
    - expect: {A: {counters: {energy: 0}}, B: {life: 17}, Thriving Grubs: {counters: {+1/+1: 1}}}
