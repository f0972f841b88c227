- name: "Shifting Woodland: what it exiled as one copy is not linked to the next"
  players:
    A: {battlefield: [Shifting Woodland, 4 Forest, 8 Wastes], graveyard: [Keen-Eyed Curator, Opt, Divination, Mind Stone]}
    B: {graveyard: [Grizzly Bears, Shock, Forest, Glorious Anthem]}
  script:
    - {by: A, activate: Shifting Woodland, targets: [Keen-Eyed Curator], mana: [Forest, Forest, Wastes, Wastes]}
    - resolve
    - {by: A, activate: Shifting Woodland, targets: [Grizzly Bears]}
    - resolve
    - {by: A, activate: Shifting Woodland, targets: [Shock]}
    - resolve
    - {by: A, activate: Shifting Woodland, targets: [Forest]}
    - resolve
    - {by: A, activate: Shifting Woodland, targets: [Glorious Anthem]}
    - resolve
    - expect: {Shifting Woodland: {power: 7}}
    - {until: upkeep, active: A}
    - {by: A, activate: Shifting Woodland, targets: [Keen-Eyed Curator]}
    - resolve
    - expect: {Shifting Woodland: {power: 3}}
- name: "Cytoshape: a copy has neither the links of its own abilities, nor loses them for good"
  players:
    A: {hand: [Cytoshape], battlefield: [{card: Keen-Eyed Curator, as: mine}, Forest, Island, 5 Wastes]}
    B: {battlefield: [{card: Keen-Eyed Curator, as: theirs}], graveyard: [Grizzly Bears, Shock, Forest, Glorious Anthem]}
  script:
    - {by: A, activate: mine, targets: [Grizzly Bears], mana: [Wastes]}
    - resolve
    - {by: A, activate: mine, targets: [Shock], mana: [Wastes]}
    - resolve
    - {by: A, activate: mine, targets: [Forest], mana: [Wastes]}
    - resolve
    - {by: A, activate: mine, targets: [Glorious Anthem], mana: [Wastes]}
    - resolve
    - expect: {mine: {power: 7}}
    - {by: A, cast: Cytoshape, targets: [mine]}
    - resolve
    - {by: A, choose: theirs}
    - expect: {mine: {power: 3}}
    - {until: upkeep}
    - expect: {mine: {power: 7}}
- name: "Cytoshape: no type is chosen for a copy, and its own choice comes back"
  players:
    A: {hand: [Cytoshape, {card: Adaptive Automaton, as: mine}], battlefield: [Grizzly Bears, Forest, Island, 4 Wastes]}
    B: {battlefield: [{card: Adaptive Automaton, as: theirs}]}
  script:
    - {by: A, cast: mine, mana: [Wastes, Wastes, Wastes]}
    - resolve
    - {by: A, choose: Bear}
    - expect: {Grizzly Bears: {power: 3}}
    - {by: A, cast: Cytoshape, targets: [mine]}
    - resolve
    - {by: A, choose: theirs}
    - expect: {Grizzly Bears: {power: 2}}
    - {until: upkeep}
    - expect: {Grizzly Bears: {power: 3}}
- name: "Myr Welder: a borrowed ability does not find the cards that it exiled itself"
  players:
    A: {battlefield: [Myr Welder, Mountain], graveyard: [Bomat Courier], hand: [Opt]}
  script:
    - {by: A, activate: Myr Welder, targets: [Bomat Courier]}
    - resolve
    - {by: A, activate: Myr Welder, ability: 2}
    - resolve
    - expect: {Bomat Courier: {zone: exile}, Myr Welder: {zone: graveyard}, Opt: {zone: graveyard}}
- name: "Dark Impostor: what a borrowed ability exiles is not linked to its own"
  players:
    A: {battlefield: [Dark Impostor, 2 Swamp, 5 Wastes]}
    B: {battlefield: [Keen-Eyed Curator], graveyard: [Llanowar Elves]}
  script:
    - {by: A, activate: Dark Impostor, targets: [Keen-Eyed Curator]}
    - resolve
    - {by: A, activate: Dark Impostor, ability: 2, targets: [Llanowar Elves]}
    - resolve
    - expect: {Llanowar Elves: {zone: exile}}
    - illegal: {by: A, activate: Dark Impostor, ability: mana, makes: G}
- name: "Aladdin: control that is lost and regained before the ability resolves ends the duration"
  players:
    A: {hand: [{card: Flash Conscription, as: mine}], battlefield: [Aladdin, 3 Mountain, 6 Wastes]}
    B: {hand: [{card: Flash Conscription, as: theirs}], battlefield: [Mind Stone, Mountain, 5 Wastes]}
  script:
    - {by: A, activate: Aladdin, targets: [Mind Stone], mana: [Mountain, Mountain, Wastes]}
    - {by: B, cast: theirs, targets: [Aladdin]}
    - resolve
    - {by: A, cast: mine, targets: [Aladdin]}
    - resolve_all
    - expect: {Aladdin: {controller: A}, Mind Stone: {controller: B}}
- name: "Rubinia Soulsinger: untapping and tapping again before the ability resolves ends the duration"
  players:
    A: {battlefield: [Rubinia Soulsinger, Icy Manipulator, Aphetto Alchemist, Wastes]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Rubinia Soulsinger, targets: [Grizzly Bears]}
    - {by: A, activate: Aphetto Alchemist, targets: [Rubinia Soulsinger]}
    - resolve
    - {by: A, activate: Icy Manipulator, targets: [Rubinia Soulsinger]}
    - resolve_all
    - expect: {Rubinia Soulsinger: {tapped: true}, Grizzly Bears: {controller: B}}
- name: "Archetype of Courage: first strike that a creature can't have earns it nothing"
  players:
    A: {battlefield: [Archetype of Courage]}
    B: {hand: [Kindled Fury], battlefield: [Grizzly Bears, "Kwende, Pride of Femeref", Mountain]}
  script:
    - {by: B, cast: Kindled Fury, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {power: 3, lacks: [first strike, double strike]}}
- name: "Mogg Flunkies: a teammate's creature keeps it company against menace"
  format: two-headed-giant
  players:
    A: {battlefield: [Boggart Brute]}
    C: {battlefield: [Mogg Flunkies]}
    D: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: {Boggart Brute: C}}
    - {by: C, block: {Mogg Flunkies: Boggart Brute}}
    - {by: D, block: {Grizzly Bears: Boggart Brute}}
    - {until: main2}
    - {by: A, choose: {Grizzly Bears: 3}}
    - expect: {C: {life: 30}, Boggart Brute: {zone: graveyard}}
- name: "Cleansing Wildfire: under a ban nobody can choose to search"
  players:
    A: {hand: [Cleansing Wildfire, Shadow of Doubt], battlefield: [Mountain, 2 Island, Wastes]}
    B: {battlefield: [Forest], library: [Island, Swamp, Plains]}
  script:
    - {by: A, cast: Shadow of Doubt, mana: [Island, Island]}
    - resolve
    - {by: A, cast: Cleansing Wildfire, targets: [Forest]}
    - resolve
    - expect: {stack: 0, B: {library_top: [Island, Swamp, Plains]}}
