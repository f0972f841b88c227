- name: An Aura targets as a spell, and goes to its owner's graveyard with its creature
  rules: ["303.4a", "704.5m"]
  players:
    A: {hand: [Pacifism, Shock], battlefield: [2 Plains, Mountain]}
    B: {battlefield: [Grizzly Bears, Sky Skiff]}
  script:
    - illegal: {by: A, cast: Pacifism, targets: [Sky Skiff]}
    - {by: A, cast: Pacifism, targets: [Grizzly Bears], mana: [2 Plains]}
    - resolve
    - expect: {Pacifism: {attached_to: Grizzly Bears, controller: A}}
    - illegal: {by: B, attack: [Grizzly Bears]}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - expect: {A: {graveyard: [Shock, Pacifism]}}

- name: An Aura whose target has gone never enters
  rules: ["608.3b"]
  players:
    A: {hand: [Malfunction], battlefield: [4 Island, Wind Drake]}
    B: {hand: [Cloudshift], battlefield: [Plains, Grizzly Bears]}
  script:
    - {by: A, cast: Malfunction, targets: [Grizzly Bears]}
    - {by: B, cast: Cloudshift}
    - resolve_all
    - expect: {Malfunction: {zone: graveyard}, Grizzly Bears: {tapped: false}}

- name: An Aura's trigger finds its permanent after the Aura has gone
  rules: ["608.2h"]
  players:
    A: {hand: [Malfunction], battlefield: [4 Island]}
    B: {hand: [Disenchant], battlefield: [2 Plains, Grizzly Bears]}
  script:
    - {by: A, cast: Malfunction}
    - resolve
    - {by: B, cast: Disenchant}
    - resolve_all
    - expect: {Grizzly Bears: {tapped: true}}

- name: Enslave's creature damages its owner, with its own abilities
  covers: [nph/enslave/1]
  start: {active: B, step: end}
  players:
    A: {battlefield: [{card: Enslave, attached_to: Aerial Responder}]}
    B: {battlefield: [Aerial Responder]}
  script:
    - {until: draw}
    - expect: {A: {life: 21}, B: {life: 19}, Aerial Responder: {controller: A, owner: B}}

- name: Equip is a sorcery-speed move to your own creature
  rules: ["702.6a", "301.5b"]
  players:
    A:
      battlefield: [4 Wastes, Grizzly Bears, Wind Drake, {card: Sword of War and Peace, as: sword, attached_to: Wind Drake}]
    B: {battlefield: [Serra Angel]}
  script:
    - illegal: {by: A, activate: sword, ability: equip, targets: [Serra Angel]}
    - {by: A, activate: sword, ability: equip, targets: [Grizzly Bears]}
    - illegal: {by: A, activate: sword, ability: equip, targets: [Wind Drake]}
    - resolve
    - expect: {Grizzly Bears: {power: 4, has: [protection from red]}, Wind Drake: {power: 2}}

- name: Equipment stays where it was if its new bearer has gone
  players:
    A: {battlefield: [2 Wastes, Grizzly Bears, Wind Drake, {card: Sword of War and Peace, as: sword, attached_to: Wind Drake}]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, activate: sword, targets: [Grizzly Bears]}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {sword: {attached_to: Wind Drake}}

- name: Sword of War and Peace counts both hands on resolution
  covers: [nph/sword-of-war-and-peace/1]
  players:
    A: {hand: [Forest], battlefield: [Grizzly Bears, {card: Sword of War and Peace, attached_to: Grizzly Bears}]}
    B: {hand: [Fog, 3 Island], battlefield: [Forest]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {until: damage}
    - {by: B, cast: Fog}
    - resolve_all
    - expect: {B: {life: 13}, A: {life: 21}}

- name: Protection sheds Auras of its colour and, from artifacts, Equipment
  covers: [nph/apostles-blessing/1, nph/apostles-blessing/2]
  rules: ["702.16c", "702.16d"]
  players:
    A: {hand: [2 Apostle's Blessing], battlefield: [4 Plains, Grizzly Bears, {card: Batterskull, attached_to: Grizzly Bears}]}
    B: {battlefield: [{card: Pacifism, attached_to: Grizzly Bears}]}
  script:
    - {by: A, cast: Apostle's Blessing, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: artifacts}
    - expect: {Batterskull: {zone: battlefield, attached_to: null}, Pacifism: {zone: battlefield}}
    - {by: A, cast: Apostle's Blessing, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: white}
    - expect: {Pacifism: {zone: graveyard}}

- name: Living weapon makes a Germ that lives only while it is equipped
  covers: [nph/batterskull/1]
  rules: ["702.92a"]
  players:
    A: {hand: [Batterskull], battlefield: [11 Wastes]}
  script:
    - {by: A, cast: Batterskull}
    - resolve_all
    - expect: {Germ: {power: 4, toughness: 4, colors: [B], has: [vigilance, lifelink]}}
    - {by: A, activate: Batterskull}
    - resolve
    - expect: {A: {hand: [Batterskull], count: {Germ: 0}}}
    - illegal: {by: A, activate: Batterskull}

- name: Of two Germs, one is equipped and the other dies
  rules: ["301.5c"]
  players:
    A: {hand: [Batterskull], battlefield: [5 Wastes, Doubling Season]}
  script:
    - {by: A, cast: Batterskull}
    - resolve_all
    - expect: {A: {count: {Germ: 1}}, Batterskull: {attached_to: Germ}}

- name: Equipment stays on a creature that changes hands
  rules: ["301.5d"]
  players:
    A: {hand: [Act of Treason], battlefield: [3 Mountain]}
    B: {battlefield: [Grizzly Bears, {card: Batterskull, attached_to: Grizzly Bears}]}
  script:
    - {by: A, cast: Act of Treason}
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - expect: {A: {life: 26}, B: {life: 14}, Batterskull: {controller: B}}
