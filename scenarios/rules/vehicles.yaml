- name: Crewing makes a Vehicle a creature until end of turn, with creatures that just arrived
  covers: [kld/vehicles-and-crew/3, kld/vehicles-and-crew/4, kld/vehicles-and-crew/9, kld/vehicles-and-crew/14]
  rules: ["702.122a", "301.7"]
  players:
    A: {battlefield: [Sky Skiff, {card: Grizzly Bears, sick: true}]}
  script:
    - illegal: {by: A, attack: [Sky Skiff]}
    - {by: A, activate: Sky Skiff, ability: crew, pay: [Grizzly Bears]}
    - expect: {Grizzly Bears: {tapped: true}, Sky Skiff: {types: [Artifact]}}
    - {by: A, attack: [Sky Skiff]}
    - expect:
        Sky Skiff: {types: [Artifact, Creature], subtypes: [Vehicle], power: 2, toughness: 3, has: [flying]}
    - {until: upkeep}
    - expect: {Sky Skiff: {types: [Artifact]}, B: {life: 18}}

- name: A crew needs enough power, untapped and your own, and may have more
  covers: [kld/vehicles-and-crew/10]
  players:
    A:
      battlefield: [Bomat Bazaar Barge, 2 Grizzly Bears, Llanowar Elves, {card: Serra Angel, tapped: true}]
    B: {battlefield: [Terrain Elemental]}
  script:
    - illegal: {by: A, activate: Bomat Bazaar Barge, pay: [Grizzly Bears]}
    - illegal: {by: A, activate: Bomat Bazaar Barge, pay: [Serra Angel]}
    - illegal: {by: A, activate: Bomat Bazaar Barge, pay: [Terrain Elemental]}
    - {by: A, activate: Bomat Bazaar Barge, pay: [2 Grizzly Bears, Llanowar Elves]}
    - resolve
    - expect: {Bomat Bazaar Barge: {power: 5, toughness: 5}, Llanowar Elves: {tapped: true}}

- name: Bomat Bazaar Barge draws a card, and is summoning sick once crewed
  covers: [kld/vehicles-and-crew/13]
  players:
    A: {hand: [Bomat Bazaar Barge], battlefield: [4 Plains, Terrain Elemental]}
  script:
    - {by: A, cast: Bomat Bazaar Barge}
    - resolve_all
    - expect: {A: {hand: [Wastes]}}
    - {by: A, activate: Bomat Bazaar Barge, ability: crew}
    - illegal: {by: A, attack: [Bomat Bazaar Barge]}

- name: A Vehicle crews another but not itself, and crewing it again changes nothing
  covers: [kld/vehicles-and-crew/13, kld/vehicles-and-crew/15]
  players:
    A: {battlefield: [Ovalchase Dragster, Demolition Stomper, 2 Llanowar Elves]}
  script:
    - {by: A, activate: Ovalchase Dragster, pay: [Llanowar Elves]}
    - resolve
    - illegal: {by: A, activate: Ovalchase Dragster, pay: [Ovalchase Dragster]}
    - {by: A, activate: Ovalchase Dragster, pay: [Llanowar Elves]}
    - resolve
    - {by: A, activate: Demolition Stomper, pay: [Ovalchase Dragster]}
    - resolve
    - expect:
        Ovalchase Dragster: {power: 6, toughness: 1, tapped: true, has: [trample, haste]}
        Demolition Stomper: {power: 10}

- name: A Vehicle is crewed after attackers are declared, to block
  covers: [kld/vehicles-and-crew/16, kld/vehicles-and-crew/12]
  players:
    A: {battlefield: [Serra Angel]}
    B: {battlefield: [Sky Skiff, Grizzly Bears]}
  script:
    - {by: A, attack: [Serra Angel]}
    - {by: B, activate: Sky Skiff}
    - {by: B, block: {Sky Skiff: Serra Angel}}
    - {until: damage}
    - expect: {B: {life: 20, battlefield: [Grizzly Bears]}, Serra Angel: {damage: 2}}

- name: Fleetwheel Cruiser drives itself on the turn it arrives
  players:
    A: {hand: [Fleetwheel Cruiser], battlefield: [4 Mountain]}
  script:
    - {by: A, cast: Fleetwheel Cruiser}
    - {by: A, attack: [Fleetwheel Cruiser]}
    - {until: upkeep}
    - expect: {B: {life: 15}, Fleetwheel Cruiser: {types: [Artifact], has: [trample]}}

- name: Renegade Freighter grows and tramples when it attacks
  players:
    A: {battlefield: [Renegade Freighter, Grizzly Bears]}
  script:
    - {by: A, activate: Renegade Freighter}
    - resolve
    - expect: {Renegade Freighter: {power: 4, toughness: 3, lacks: [trample]}}
    - {by: A, attack: [Renegade Freighter]}
    - resolve
    - expect: {Renegade Freighter: {power: 5, toughness: 4, has: [trample]}}

- name: Each Pilot that crews gives its bonus, even if it dies first
  covers: [kld/gearshift-ace/1, kld/speedway-fanatic/1, kld/veteran-motorist/1, kld/veteran-motorist/2, kld/vehicles-and-crew/5]
  players:
    A:
      battlefield: [{card: Sky Skiff, sick: true}, Gearshift Ace, Speedway Fanatic, Veteran Motorist]
    B: {hand: [Chandra's Pyrohelix], battlefield: [2 Mountain]}
  script:
    - {by: A, activate: Sky Skiff, pay: [Gearshift Ace, Speedway Fanatic, Veteran Motorist]}
    - expect: {stack: 4}
    - {by: B, cast: Chandra's Pyrohelix, targets: [Gearshift Ace, Veteran Motorist], divide: [1, 1]}
    - {by: A, attack: [Sky Skiff]}
    - expect: {Sky Skiff: {power: 3, toughness: 4, has: [first strike, haste]}, A: {graveyard_size: 2}}

- name: Spireside Infiltrator triggers on crewing and attacking, but not when already tapped
  covers: [kld/spireside-infiltrator/1, kld/spireside-infiltrator/2]
  players:
    A:
      hand: [Malfunction]
      battlefield: [4 Island, Sky Skiff, {card: Spireside Infiltrator, as: pilot}, Spireside Infiltrator]
  script:
    - {by: A, activate: Sky Skiff, pay: [pilot]}
    - resolve_all
    - {by: A, cast: Malfunction, targets: [pilot]}
    - resolve_all
    - expect: {B: {life: 19}, A: {life: 20}}
    - {by: A, attack: [Spireside Infiltrator]}
    - resolve_all
    - expect: {B: {life: 18}}

- name: Revoke Privileges stops attacking and crewing
  covers: [kld/vehicles-and-crew/6]
  players:
    A: {battlefield: [Sky Skiff, Grizzly Bears]}
    B: {battlefield: [{card: Revoke Privileges, attached_to: Grizzly Bears}]}
  script:
    - illegal: {by: A, activate: Sky Skiff}
    - illegal: {by: A, attack: [Grizzly Bears]}

- name: Auras and Equipment fall off when a Vehicle stops being a creature
  rules: ["704.5m", "704.5n"]
  players:
    A:
      hand: [Pacifism]
      battlefield: [4 Plains, Sky Skiff, Grizzly Bears, Sword of War and Peace, Smuggler's Copter, Wind Drake]
  script:
    - {by: A, activate: Sky Skiff, pay: [Grizzly Bears]}
    - {by: A, activate: Smuggler's Copter, pay: [Wind Drake]}
    - resolve_all
    - {by: A, cast: Pacifism, targets: [Sky Skiff]}
    - resolve
    - {by: A, activate: Sword of War and Peace, ability: equip, targets: [Smuggler's Copter]}
    - resolve
    - expect: {Smuggler's Copter: {power: 5}, Pacifism: {attached_to: Sky Skiff}}
    - {until: upkeep}
    - expect: {Pacifism: {zone: graveyard}, Sword of War and Peace: {attached_to: null}}

- name: Becoming a creature is not entering, and a copy of a crewed Vehicle is no creature
  covers: [kld/vehicles-and-crew/17, kld/vehicles-and-crew/18]
  players:
    A: {hand: [Clone], battlefield: [4 Island, Sky Skiff, Aetherstorm Roc]}
  script:
    - {by: A, activate: Sky Skiff}
    - resolve_all
    - {by: A, cast: Clone}
    - resolve
    - {by: A, choose: Sky Skiff}
    - resolve_all
    - expect: {Clone: {zone: battlefield, types: [Artifact]}, A: {counters: {energy: 0}}}

- name: March of the Machines overwrites a Vehicle's power and toughness
  covers: [kld/vehicles-and-crew/8]
  players:
    A: {battlefield: [March of the Machines, Demolition Stomper]}
  script:
    - expect: {Demolition Stomper: {power: 6, toughness: 6}}

- name: Cultivator's Caravan makes mana at once, unless it is crewed
  covers: [kld/cultivators-caravan/1]
  players:
    A: {hand: [Shock], battlefield: [{card: Cultivator's Caravan, sick: true}, Terrain Elemental]}
  script:
    - {by: A, activate: Cultivator's Caravan, ability: crew}
    - resolve
    - illegal: {by: A, cast: Shock, targets: [B]}
    - {until: upkeep}
    - {by: A, cast: Shock, targets: [B]}
    - expect: {Cultivator's Caravan: {tapped: true}}

- name: Smuggler's Copter draws and then discards
  players:
    A: {hand: [Fog], library: [Shock], battlefield: [Smuggler's Copter, Grizzly Bears]}
  script:
    - {by: A, activate: Smuggler's Copter}
    - {by: A, attack: [Smuggler's Copter]}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: Fog}
    - expect: {A: {hand: [Shock], graveyard: [Fog]}}

- name: Skysovereign shoots as it enters, at an opponent's creature or planeswalker
  players:
    A: {hand: ["Skysovereign, Consul Flagship"], battlefield: [5 Wastes, Grizzly Bears]}
    B: {battlefield: [Wind Drake, Liliana Vess]}
  script:
    - {by: A, cast: "Skysovereign, Consul Flagship"}
    - resolve
    - illegal: {by: A, choose: Grizzly Bears}
    - illegal: {by: A, choose: B}
    - {by: A, choose: Liliana Vess}
    - resolve
    - expect: {Liliana Vess: {counters: {loyalty: 2}}}

- name: Demolition Stomper stays blocked when its blocker shrinks
  covers: [kld/demolition-stomper/1]
  players:
    A: {hand: [Ovinize], battlefield: [2 Island, Demolition Stomper, Gorger Wurm]}
    B: {battlefield: [Grizzly Bears, Terrain Elemental]}
  script:
    - {by: A, activate: Demolition Stomper}
    - {by: A, attack: [Demolition Stomper]}
    - illegal: {by: B, block: {Grizzly Bears: Demolition Stomper}}
    - {by: B, block: {Terrain Elemental: Demolition Stomper}}
    - {by: A, cast: Ovinize, targets: [Terrain Elemental]}
    - {until: main2}
    - expect: {B: {life: 20, graveyard: [Terrain Elemental]}}

- name: Fabricate makes counters or Servos
  covers: [kld/fabricate/1, kld/fabricate/3]
  players:
    A:
      hand: [{card: Glint-Sleeve Artisan, as: big}, {card: Glint-Sleeve Artisan, as: small}]
      battlefield: [6 Plains]
  script:
    - {by: A, cast: big}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, cast: small}
    - resolve_all
    - {by: A, choose: false}
    - expect:
        big: {power: 3}
        small: {power: 2}
        A: {count: {Servo: 1}}
        Servo: {types: [Artifact, Creature], colors: [], power: 1, toughness: 1}

- name: Fabricate makes Servos if its creature has died in response
  covers: [kld/fabricate/4, kld/fabricate/5]
  players:
    A: {hand: [Glint-Sleeve Artisan], battlefield: [3 Plains]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: Glint-Sleeve Artisan}
    - resolve
    - {by: B, cast: Shock, targets: [Glint-Sleeve Artisan]}
    - resolve_all
    - expect: {A: {battlefield: [3 Plains, Servo]}}
