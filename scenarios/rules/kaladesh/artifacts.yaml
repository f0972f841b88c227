- name: A Vehicle has its printed size only once it is crewed
  covers: [kld/vehicles-and-crew/1, kld/vehicles-and-crew/2, kld/vehicles-and-crew/7]
  players:
    A: {hand: [Giant Growth], battlefield: [Aradara Express, Grizzly Bears, Wind Drake, Forest]}
  script:
    - expect: {Aradara Express: {types: [Artifact], subtypes: [Vehicle]}}
    - illegal: {by: A, cast: Giant Growth, targets: [Aradara Express]}
    - illegal: {by: A, activate: Aradara Express, pay: [Grizzly Bears]}
    - {by: A, activate: Aradara Express, pay: [Grizzly Bears, Wind Drake]}
    - resolve
    - expect:
        Aradara Express: {types: [Artifact, Creature], power: 8, toughness: 6, has: [menace]}

- name: The crew is tapped before anyone can remove it
  covers: [kld/vehicles-and-crew/11]
  players:
    A: {battlefield: [Aradara Express, Serra Angel]}
    B: {hand: [Unsummon], battlefield: [Island]}
  script:
    - {by: A, activate: Aradara Express, pay: [Serra Angel]}
    - expect: {Serra Angel: {tapped: true}, stack: 1}
    - {by: B, cast: Unsummon, targets: [Serra Angel]}
    - resolve_all
    - expect: {Aradara Express: {types: [Artifact, Creature]}}

- name: Ballista Charger shoots a creature before it can block
  covers: [kld/ballista-charger/1]
  players:
    A: {battlefield: [Ballista Charger, Cowl Prowler]}
    B: {battlefield: [Curio Vendor]}
  script:
    - {by: A, activate: Ballista Charger, pay: [Cowl Prowler]}
    - resolve
    - {by: A, attack: [Ballista Charger]}
    - {by: A, choose: [Curio Vendor]}
    - resolve
    - expect: {step: attackers, Curio Vendor: {zone: graveyard}}
    - {until: main2}
    - expect: {B: {life: 14}}

- name: Bastion Mastodon stays tapped if it gains vigilance after attacking
  covers: [kld/bastion-mastodon/1]
  players:
    A: {battlefield: [Bastion Mastodon, Plains]}
  script:
    - {by: A, attack: [Bastion Mastodon]}
    - {by: A, activate: Bastion Mastodon}
    - resolve
    - expect: {Bastion Mastodon: {tapped: true, has: [vigilance]}}

- name: Chief of the Foundry strengthens your other artifact creatures
  players:
    A: {battlefield: [Chief of the Foundry, Narnam Cobra, Grizzly Bears]}
    B: {battlefield: [Consulate Skygate]}
  script:
    - expect:
        Chief of the Foundry: {power: 2}
        Narnam Cobra: {power: 3, toughness: 2}
        Grizzly Bears: {power: 2}
        Consulate Skygate: {power: 0}

- name: Cogworker's Puzzleknot makes a Servo coming and going
  players:
    A: {hand: [Cogworker's Puzzleknot], battlefield: [4 Plains]}
  script:
    - {by: A, cast: Cogworker's Puzzleknot}
    - resolve_all
    - {by: A, activate: Cogworker's Puzzleknot}
    - resolve
    - expect: {A: {count: {Servo: 2}, graveyard: [Cogworker's Puzzleknot]}}

- name: Deadlock Trap does not stop an ability that is already on the stack, or one in response
  covers: [kld/deadlock-trap/2, kld/deadlock-trap/3]
  players:
    A: {counters: {energy: 1}, battlefield: [Deadlock Trap]}
    B: {counters: {energy: 4}, battlefield: [Longtusk Cub]}
  script:
    - {by: B, activate: Longtusk Cub}
    - {by: A, activate: Deadlock Trap, targets: [Longtusk Cub]}
    - {by: B, activate: Longtusk Cub}
    - resolve_all
    - expect: {Longtusk Cub: {tapped: true, counters: {+1/+1: 2}}}

- name: Deadlock Trap comes too late for a new planeswalker, which can be attacked while tapped
  covers: [kld/deadlock-trap/4, kld/deadlock-trap/5]
  start: {active: B}
  players:
    A: {counters: {energy: 1}, battlefield: [Deadlock Trap, Grizzly Bears]}
    B: {hand: ["Chandra, Pyrogenius"], battlefield: [6 Mountain]}
  script:
    - {by: B, cast: "Chandra, Pyrogenius"}
    - resolve
    - {by: B, activate: "Chandra, Pyrogenius"}
    - {by: A, activate: Deadlock Trap, targets: ["Chandra, Pyrogenius"]}
    - resolve_all
    - expect: {A: {life: 18}, "Chandra, Pyrogenius": {tapped: true}}
    - {by: A, attack: {Grizzly Bears: "Chandra, Pyrogenius"}}
    - {until: main2}
    - expect: {"Chandra, Pyrogenius": {tapped: true, counters: {loyalty: 5}}}

- name: Deadlock Trap enters tapped, with two energy
  players:
    A: {hand: [Deadlock Trap], battlefield: [3 Wastes]}
  script:
    - {by: A, cast: Deadlock Trap}
    - resolve_all
    - expect: {Deadlock Trap: {tapped: true}, A: {counters: {energy: 2}}}

- name: Decoction Module gives energy for a creature, and takes it back to hand
  players:
    A: {hand: [Grizzly Bears], battlefield: [Decoction Module, 6 Forest]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - illegal: {by: A, activate: Decoction Module, targets: [Wind Drake]}
    - {by: A, activate: Decoction Module, targets: [Grizzly Bears]}
    - resolve
    - expect: {A: {hand: [Grizzly Bears], counters: {energy: 1}}}

- name: Dukhara Peafowl stays blocked when it gains flying
  covers: [kld/dukhara-peafowl/1]
  players:
    A: {battlefield: [Dukhara Peafowl, Island]}
    B: {battlefield: [Tasseled Dromedary]}
  script:
    - {by: A, attack: [Dukhara Peafowl]}
    - {by: B, block: {Tasseled Dromedary: Dukhara Peafowl}}
    - {by: A, activate: Dukhara Peafowl}
    - {until: main2}
    - expect: {Dukhara Peafowl: {has: [flying]}, B: {life: 20}, Tasseled Dromedary: {damage: 2}}

- name: Dynavolt Tower charges before the spell resolves
  covers: [kld/dynavolt-tower/1]
  players:
    A:
      counters: {energy: 3}
      hand: [Grizzly Bears, Shock]
      battlefield: [Dynavolt Tower, 2 Forest, Mountain]
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - expect: {stack: 1, A: {counters: {energy: 5}}, B: {life: 20}}
    - {by: A, activate: Dynavolt Tower, targets: [B]}
    - resolve_all
    - expect: {B: {life: 15}, A: {counters: {energy: 0}}}

- name: Electrostatic Pummeler reads its power on each resolution
  covers: [kld/electrostatic-pummeler/1]
  players:
    A: {counters: {energy: 3}, hand: [Electrostatic Pummeler], battlefield: [3 Wastes]}
  script:
    - {by: A, cast: Electrostatic Pummeler}
    - resolve_all
    - {by: A, activate: Electrostatic Pummeler}
    - {by: A, activate: Electrostatic Pummeler}
    - resolve_all
    - expect: {Electrostatic Pummeler: {power: 4, toughness: 4}, A: {counters: {energy: 0}}}

- name: Electrostatic Pummeler does not shrink with negative power
  covers: [kld/electrostatic-pummeler/2]
  rules: ["107.1b"]
  players:
    A: {counters: {energy: 3}, battlefield: [Electrostatic Pummeler]}
    B: {battlefield: [{card: Aether Meltdown, attached_to: Electrostatic Pummeler}]}
  script:
    - {by: A, activate: Electrostatic Pummeler}
    - resolve
    - expect: {Electrostatic Pummeler: {zone: battlefield, power: -3, toughness: 1}}

- name: Filigree Familiar gains life as it enters, and draws as it dies
  players:
    A: {hand: [Filigree Familiar], battlefield: [3 Wastes]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: Filigree Familiar}
    - resolve_all
    - {by: B, cast: Shock, targets: [Filigree Familiar]}
    - resolve_all
    - expect: {A: {life: 22, hand_size: 1}}

- name: Fireforger's Puzzleknot deals one damage coming and going
  players:
    A: {hand: [Fireforger's Puzzleknot], battlefield: [5 Mountain]}
    B: {battlefield: [Curio Vendor]}
  script:
    - {by: A, cast: Fireforger's Puzzleknot}
    - resolve
    - {by: A, choose: [B]}
    - resolve
    - {by: A, activate: Fireforger's Puzzleknot, targets: [Curio Vendor]}
    - resolve
    - expect: {B: {life: 19, graveyard: [Curio Vendor]}, Fireforger's Puzzleknot: {zone: graveyard}}

- name: Foundry Inspector has given its discount before anyone can remove it
  covers: [kld/foundry-inspector/2]
  players:
    A: {hand: [Sky Skiff], battlefield: [Foundry Inspector, Wastes]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: Sky Skiff}
    - {by: B, cast: Shock, targets: [Foundry Inspector]}
    - resolve_all
    - expect: {Sky Skiff: {zone: battlefield}, Foundry Inspector: {zone: graveyard}}

- name: Glassblower's Puzzleknot scries and charges coming and going
  players:
    A:
      hand: [Glassblower's Puzzleknot]
      battlefield: [5 Island]
      library: [Shock, Fog, Grizzly Bears]
  script:
    - {by: A, cast: Glassblower's Puzzleknot}
    - resolve_all
    - {by: A, choose: [Shock]}
    - {by: A, activate: Glassblower's Puzzleknot}
    - resolve
    - {by: A, choose: [Fog, Grizzly Bears]}
    - expect:
        A: {library_bottom: [Shock, Fog, Grizzly Bears], counters: {energy: 4}, graveyard: [Glassblower's Puzzleknot]}

- name: Inventor's Goggles jumps to an Artificer, or is equipped
  players:
    A: {hand: [Reckless Fireweaver], battlefield: [Inventor's Goggles, Grizzly Bears, 4 Mountain]}
  script:
    - {by: A, cast: Reckless Fireweaver}
    - resolve_all
    - {by: A, choose: true}
    - expect: {Reckless Fireweaver: {power: 2, toughness: 5}}
    - {by: A, activate: Inventor's Goggles, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {power: 3, toughness: 4}}

- name: Inventor's Goggles stays put if the Artificer has gone
  covers: [kld/inventors-goggles/1]
  players:
    A:
      hand: [Reckless Fireweaver]
      battlefield:
        - Grizzly Bears
        - {card: Inventor's Goggles, attached_to: Grizzly Bears}
        - 2 Mountain
    B: {hand: [Unsummon], battlefield: [Island]}
  script:
    - {by: A, cast: Reckless Fireweaver}
    - resolve
    - {by: B, cast: Unsummon, targets: [Reckless Fireweaver]}
    - resolve_all
    - {by: A, choose: true}
    - expect: {Inventor's Goggles: {attached_to: Grizzly Bears}}

- name: Key to the City does not undo a block
  covers: [kld/key-to-the-city/2]
  players:
    A: {hand: [Fog], battlefield: [Key to the City, Grizzly Bears]}
    B: {battlefield: [Tasseled Dromedary]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, block: {Tasseled Dromedary: Grizzly Bears}}
    - {by: A, activate: Key to the City, targets: [Grizzly Bears], pay: [Fog]}
    - {until: main2}
    - expect: {B: {life: 20}, Tasseled Dromedary: {damage: 2}}

- name: Metalspinner's Puzzleknot trades a life for a card coming and going
  players:
    A: {hand: [Metalspinner's Puzzleknot], battlefield: [5 Swamp]}
  script:
    - {by: A, cast: Metalspinner's Puzzleknot}
    - resolve_all
    - {by: A, activate: Metalspinner's Puzzleknot}
    - resolve
    - expect: {A: {life: 18, hand_size: 2, graveyard: [Metalspinner's Puzzleknot]}}

- name: Metalwork Colossus is free with enough noncreature artifacts
  covers: [kld/metalwork-colossus/3]
  players:
    A: {hand: [Metalwork Colossus], battlefield: [2 Demolition Stomper]}
  script:
    - {by: A, cast: Metalwork Colossus}
    - resolve
    - expect: {Metalwork Colossus: {zone: battlefield}}

- name: Metalwork Colossus gets nothing off for artifact creatures or an opponent's artifacts
  players:
    A: {hand: [Metalwork Colossus], battlefield: [Demolition Stomper, Bastion Mastodon, 4 Wastes]}
    B: {battlefield: [Aradara Express]}
  script:
    - illegal: {by: A, cast: Metalwork Colossus}

- name: Metalwork Colossus has its cost fixed before anyone can remove an artifact
  covers: [kld/metalwork-colossus/4]
  players:
    A: {hand: [Metalwork Colossus], battlefield: [Demolition Stomper, 5 Wastes]}
    B: {hand: [Disenchant], battlefield: [2 Plains]}
  script:
    - {by: A, cast: Metalwork Colossus}
    - {by: B, cast: Disenchant, targets: [Demolition Stomper]}
    - resolve_all
    - expect: {Metalwork Colossus: {zone: battlefield}}

- name: Metalwork Colossus has its cost fixed before an artifact is sacrificed for mana
  covers: [kld/metalwork-colossus/2]
  players:
    A:
      hand: [Metalwork Colossus]
      battlefield: [Aradara Express, {card: Shrine of Boundless Growth, counters: {charge: 3}}]
  script:
    - {by: A, cast: Metalwork Colossus}
    - expect: {Metalwork Colossus: {zone: stack}, Shrine of Boundless Growth: {zone: graveyard}}

- name: Metalwork Colossus returns only from the graveyard
  covers: [kld/metalwork-colossus/5]
  players:
    A:
      battlefield: [{card: Metalwork Colossus, as: standing}, Sky Skiff, Torch Gauntlet]
      graveyard: [{card: Metalwork Colossus, as: fallen}]
  script:
    - illegal: {by: A, activate: standing, pay: [Sky Skiff, Torch Gauntlet]}
    - {by: A, activate: fallen, pay: [Sky Skiff, Torch Gauntlet]}
    - resolve
    - expect: {fallen: {zone: hand}, A: {graveyard: [Sky Skiff, Torch Gauntlet]}}

- name: Multiform Wonder picks its keyword or its shape on resolution
  covers: [kld/multiform-wonder/1]
  players:
    A: {hand: [Multiform Wonder], battlefield: [5 Wastes]}
  script:
    - {by: A, cast: Multiform Wonder}
    - resolve_all
    - {by: A, activate: Multiform Wonder}
    - expect: {stack: 1}
    - resolve
    - {by: A, choose: vigilance}
    - {by: A, activate: Multiform Wonder, ability: 2}
    - resolve
    - {by: A, choose: 1}
    - expect:
        Multiform Wonder: {power: 5, toughness: 1, has: [vigilance], lacks: [flying, lifelink]}
    - {by: A, activate: Multiform Wonder, ability: 2}
    - resolve
    - {by: A, choose: 2}
    - expect: {Multiform Wonder: {power: 3, toughness: 3}, A: {counters: {energy: 0}}}

- name: Multiform Wonder gains life once with lifelink twice
  covers: [kld/multiform-wonder/2]
  players:
    A: {counters: {energy: 2}, battlefield: [Multiform Wonder]}
  script:
    - {by: A, activate: Multiform Wonder}
    - resolve
    - {by: A, choose: lifelink}
    - {by: A, activate: Multiform Wonder}
    - resolve
    - {by: A, choose: lifelink}
    - {by: A, attack: [Multiform Wonder]}
    - {until: main2}
    - expect: {A: {life: 23}}

- name: Prakhata Pillar-Bug gains life once with lifelink twice
  covers: [kld/prakhata-pillar-bug/1]
  players:
    A: {battlefield: [Prakhata Pillar-Bug, 2 Swamp]}
  script:
    - {by: A, activate: Prakhata Pillar-Bug}
    - {by: A, activate: Prakhata Pillar-Bug}
    - resolve_all
    - {by: A, attack: [Prakhata Pillar-Bug]}
    - {until: main2}
    - expect: {A: {life: 22}}

- name: Self-Assembler finds another of its kind
  players:
    A:
      hand: [Self-Assembler]
      battlefield: [5 Wastes]
      library: [Grizzly Bears, {card: Self-Assembler, as: twin}]
  script:
    - {by: A, cast: Self-Assembler}
    - resolve_all
    - {by: A, choose: true}
    - illegal: {by: A, choose: Grizzly Bears}
    - {by: A, choose: twin}
    - expect: {twin: {zone: hand}}

- name: Torch Gauntlet adds two power
  players:
    A: {battlefield: [Torch Gauntlet, Grizzly Bears, 2 Wastes]}
  script:
    - {by: A, activate: Torch Gauntlet, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {power: 4, toughness: 2}}

- name: Weldfast Monitor needs only two blockers with menace twice
  covers: [kld/weldfast-monitor/2]
  players:
    A: {battlefield: [Weldfast Monitor, 2 Mountain]}
    B: {battlefield: [Tasseled Dromedary, Consulate Skygate]}
  script:
    - {by: A, activate: Weldfast Monitor}
    - {by: A, activate: Weldfast Monitor}
    - resolve_all
    - {by: A, attack: [Weldfast Monitor]}
    - illegal: {by: B, block: {Tasseled Dromedary: Weldfast Monitor}}
    - {by: B, block: {Tasseled Dromedary: Weldfast Monitor, Consulate Skygate: Weldfast Monitor}}
    - expect: {step: blockers}

- name: Whirlermaker taps to make a Thopter
  players:
    A: {battlefield: [Whirlermaker, 4 Wastes]}
  script:
    - {by: A, activate: Whirlermaker}
    - resolve
    - expect: {Thopter: {power: 1, has: [flying]}, Whirlermaker: {tapped: true}}

- name: Woodweaver's Puzzleknot gives life and energy coming and going
  players:
    A: {hand: [Woodweaver's Puzzleknot], battlefield: [5 Forest]}
  script:
    - {by: A, cast: Woodweaver's Puzzleknot}
    - resolve_all
    - {by: A, activate: Woodweaver's Puzzleknot}
    - resolve
    - expect: {A: {life: 26, counters: {energy: 6}, graveyard: [Woodweaver's Puzzleknot]}}

- name: Workshop Assistant can return an artifact that died with it, but not itself
  covers: [kld/workshop-assistant/1]
  players:
    A:
      hand: [Wrath of God]
      battlefield: [Workshop Assistant, Consulate Skygate, 4 Plains]
      graveyard: [Sky Skiff]
  script:
    - {by: A, cast: Wrath of God}
    - resolve
    - illegal: {by: A, choose: [Workshop Assistant]}
    - {by: A, choose: [Consulate Skygate]}
    - resolve
    - expect: {A: {hand: [Consulate Skygate]}}

- name: Key to the City keeps a creature from being blocked
  players:
    A: {hand: [Fog], battlefield: [Key to the City, Grizzly Bears]}
    B: {battlefield: [Tasseled Dromedary]}
  script:
    - {by: A, activate: Key to the City, targets: [Grizzly Bears], pay: [Fog]}
    - {by: A, attack: [Grizzly Bears]}
    - illegal: {by: B, block: {Tasseled Dromedary: Grizzly Bears}}
    - {until: main2}
    - expect: {B: {life: 18}}
