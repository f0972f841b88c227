- name: A Siege is attacked by its controller, defended by its protector, and cast transformed when defeated
  rules: ["310.8b", "310.8c", "310.11b"]
  players:
    A: {hand: [Invasion of Belenon], battlefield: [3 Plains, 2 Hill Giant, Grizzly Bears]}
    B: {battlefield: [Wall of Omens]}
  script:
    - {by: A, cast: Invasion of Belenon}
    - resolve_all
    - expect: {Invasion of Belenon: {counters: {defense: 5}}}
    - {by: A, attack: {Hill Giant: Invasion of Belenon, Grizzly Bears: Invasion of Belenon}}
    - {by: B, block: {Wall of Omens: Grizzly Bears}}
    - {until: main2}
    - expect: {B: {life: 20}, Invasion of Belenon: {counters: {defense: 2}}}
    - {by: A, attack: {Hill Giant: Invasion of Belenon}}
    - {until: damage}
    - expect: {stack: 1, Invasion of Belenon: {zone: battlefield}}
    - resolve
    - {by: A, choose: true}
    - resolve
    - expect: {Invasion of Belenon: {zone: battlefield, types: [Enchantment]}, Grizzly Bears: {power: 3}}
- name: A battle's protector cannot attack it, and can aim damage at it
  rules: ["310.8b", "310.6"]
  start: {active: B}
  players:
    A: {battlefield: [Invasion of Belenon]}
    B: {hand: [Shock], battlefield: [Mountain, Hill Giant]}
  script:
    - {by: B, cast: Shock, targets: [Invasion of Belenon]}
    - resolve
    - illegal: {by: B, attack: {Hill Giant: Invasion of Belenon}}
    - expect: {Invasion of Belenon: {counters: {defense: 3}}}
- name: A Siege whose trigger is countered goes to the graveyard
  rules: ["704.5v"]
  players:
    A: {hand: [Shock], battlefield: [{card: Invasion of Belenon, counters: {defense: 2}}, Mountain]}
    B: {hand: [Stifle], battlefield: [Island]}
  script:
    - {by: A, cast: Shock, targets: [Invasion of Belenon]}
    - resolve
    - {by: B, cast: Stifle, targets: [Invasion of Belenon]}
    - resolve
    - expect: {stack: 0, Invasion of Belenon: {zone: graveyard}}
- name: With several opponents, the one who is chosen protects a Siege, and another can attack it
  rules: ["310.11a"]
  format: free-for-all
  players:
    A: {hand: [Invasion of Belenon], battlefield: [3 Plains]}
    B: {battlefield: [Hill Giant]}
    C: {battlefield: [Wall of Omens]}
  script:
    - {by: A, cast: Invasion of Belenon}
    - resolve
    - {by: A, choose: C}
    - {by: B, attack: {Hill Giant: Invasion of Belenon}}
    - illegal: {by: A, block: {Knight: Hill Giant}}
    - {by: C, block: {Wall of Omens: Hill Giant}}
    - {until: main2}
    - expect: {Invasion of Belenon: {counters: {defense: 5}}}
- name: "Invasion of Ikoria // Zilortha, Apex of Ikoria: finds a creature of mana value X, and enters with its defense"
  players:
    A: {hand: [Invasion of Ikoria], battlefield: [4 Forest], library: [Hill Giant, Grizzly Bears]}
  script:
    - {by: A, cast: Invasion of Ikoria, x: 2}
    - resolve_all
    - {by: A, choose: library}
    - illegal: {by: A, choose: Hill Giant}
    - {by: A, choose: Grizzly Bears}
    - expect: {Grizzly Bears: {zone: battlefield}, Invasion of Ikoria: {counters: {defense: 6}}}
- name: "Invasion of Ikoria // Zilortha, Apex of Ikoria: once defeated, lets a blocked creature hit the player"
  players:
    A: {hand: [Shock], battlefield: [{card: Invasion of Ikoria, counters: {defense: 2}}, Mountain, Hill Giant]}
    B: {battlefield: [Wall of Omens]}
  script:
    - {by: A, cast: Shock, targets: [Invasion of Ikoria]}
    - resolve_all
    - {by: A, choose: true}
    - resolve
    - {by: A, attack: [Hill Giant]}
    - {by: B, block: {Wall of Omens: Hill Giant}}
    - {until: damage}
    - {by: A, choose: true}
    - expect: {B: {life: 17}, Invasion of Ikoria: {has: [reach]}}
- name: "Invasion of Gobakhan // Lightshield Array: the card that it exiles costs two more"
  players:
    A: {hand: [Invasion of Gobakhan], battlefield: [2 Plains]}
    B: {hand: [Shock, Mountain], battlefield: [2 Mountain]}
  script:
    - {by: A, cast: Invasion of Gobakhan}
    - resolve_all
    - {by: A, choose: Shock}
    - illegal: {by: B, cast: Shock, targets: [A]}
    - {until: main1, active: B}
    - {by: B, play: Mountain}
    - {by: B, cast: Shock, targets: [A]}
    - resolve
    - expect: {A: {life: 18}, Invasion of Gobakhan: {counters: {defense: 3}}}
- name: "Invasion of Gobakhan // Lightshield Array: rewards attackers, and is sacrificed to protect them"
  players:
    A: {battlefield: [Invasion of Gobakhan, Hill Giant]}
  script:
    - {by: A, attack: {Hill Giant: Invasion of Gobakhan}}
    - {until: damage}
    - resolve
    - {by: A, choose: true}
    - {until: end}
    - resolve
    - {by: A, activate: Invasion of Gobakhan}
    - resolve
    - expect: {Hill Giant: {power: 4, has: [hexproof, indestructible]}}
- name: A battle that the damaged player protects can be the target
  rules: ["310.8e"]
  players:
    A: {battlefield: [Rampaging Raptor, Invasion of Belenon]}
    B: {battlefield: [Invasion of Xerex]}
  script:
    - {by: A, attack: {Rampaging Raptor: B}}
    - {until: main2}
    - expect: {Invasion of Belenon: {counters: {defense: 1}}, Invasion of Xerex: {counters: {defense: 4}}}
- name: A creature that has attacked a battle
  players:
    A: {battlefield: [War Historian, Invasion of Belenon]}
  script:
    - expect: {War Historian: {lacks: [indestructible]}}
    - {by: A, attack: {War Historian: Invasion of Belenon}}
    - expect: {War Historian: {has: [indestructible]}}
- name: A battle that is a creature can neither attack nor block
  rules: ["508.1a", "509.1a"]
  players:
    A: {battlefield: [Invasion of Zendikar, Enchanted Evening, Opalescence, Grizzly Bears]}
    B: {battlefield: [Hill Giant]}
  script:
    - expect: {Invasion of Zendikar: {power: 4}}
    - illegal: {by: A, attack: [Invasion of Zendikar]}
    - {by: B, attack: {Hill Giant: A}}
    - illegal: {by: A, block: {Invasion of Zendikar: Hill Giant}}
