- name: Amulet of Vigor untaps only your own permanents that enter tapped
  players:
    A: {hand: [Jungle Shrine, Llanowar Elves], battlefield: [Amulet of Vigor]}
    B: {hand: [Savage Lands]}
  script:
    - {by: A, play: Jungle Shrine}
    - expect: {stack: 1, Jungle Shrine: {tapped: true}}
    - resolve
    - {by: A, cast: Llanowar Elves}
    - resolve
    - expect: {stack: 0}
    - {until: main1, active: B}
    - {by: B, play: Savage Lands}
    - expect: {stack: 0, Savage Lands: {tapped: true}}

- name: Birds of Paradise makes each of the five colours
  players:
    A:
      hand: [Akrasan Squire, Guul Draz Vampire, Unsummon, Shock, Fog]
      battlefield: [5 Birds of Paradise]
  script:
    - {by: A, cast: Akrasan Squire}
    - resolve
    - {by: A, cast: Guul Draz Vampire}
    - {by: A, cast: Unsummon, targets: [Akrasan Squire]}
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, cast: Fog}
    - expect: {stack: 4}

- name: Liliana Vess has a player discard a card of their choice
  players:
    A: {battlefield: [Liliana Vess]}
    B: {hand: [Forest, Shock]}
  script:
    - {by: A, activate: Liliana Vess, targets: [B]}
    - resolve
    - {by: B, choose: Forest}
    - expect: {B: {hand: [Shock]}, Liliana Vess: {counters: {loyalty: 6}}}

- name: Pia and Kiran Nalaar make two Thopters and throw one
  players:
    A: {hand: [Pia and Kiran Nalaar], battlefield: [7 Mountain]}
  script:
    - {by: A, cast: Pia and Kiran Nalaar}
    - resolve_all
    - expect: {A: {count: {Thopter: 2}}, Thopter: {types: [Artifact, Creature], has: [flying]}}
    - {by: A, activate: Pia and Kiran Nalaar, targets: [B], pay: [Thopter]}
    - resolve
    - expect: {A: {count: {Thopter: 1}}, B: {life: 18}}

- name: Repercussion passes on all the damage, even from creatures that die of it
  players:
    A: {battlefield: [Repercussion, Smoldering Butcher]}
    B: {battlefield: [Runeclaw Bear]}
  script:
    - {by: A, attack: [Smoldering Butcher]}
    - {by: B, block: {Runeclaw Bear: Smoldering Butcher}}
    - {until: main2}
    - expect: {A: {life: 18}, B: {life: 16}}

- name: Sculpting Steel copies an artifact, without its counters or its being tapped
  players:
    A: {hand: [Sculpting Steel], battlefield: [3 Wastes]}
    B: {battlefield: [{card: Ethercaste Knight, tapped: true, counters: {+1/+1: 2}}, Runeclaw Bear]}
  script:
    - {by: A, cast: Sculpting Steel}
    - resolve
    - illegal: {by: A, choose: Runeclaw Bear}
    - {by: A, choose: Ethercaste Knight}
    - expect:
        Sculpting Steel: {power: 1, toughness: 3, colors: [W, U], tapped: false, has: [exalted]}

- name: Skirk Shaman is blocked only by red and artifact creatures
  players:
    A: {battlefield: [Skirk Shaman]}
    B: {battlefield: [Runeclaw Bear, Fang Skulkin, Bladetusk Boar]}
  script:
    - {by: A, attack: [Skirk Shaman]}
    - illegal: {by: B, block: {Runeclaw Bear: Skirk Shaman}}
    - {by: B, block: {Fang Skulkin: Skirk Shaman, Bladetusk Boar: Skirk Shaman}}

- name: Pacifism stops a block
  players:
    A: {battlefield: [Grizzly Bears, {card: Pacifism, attached_to: Wind Drake}]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - illegal: {by: B, block: {Wind Drake: Grizzly Bears}}
