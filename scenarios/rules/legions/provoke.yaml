- name: Goblin Grappler untaps a defender's creature and makes it block
  covers: [lgn/provoke/1]
  rules: ["702.39a"]
  players:
    A: {battlefield: [Goblin Grappler, Grizzly Bears]}
    B: {battlefield: [{card: Fugitive Wizard, tapped: true}, Wall of Hope]}
  script:
    - {by: A, attack: [Goblin Grappler, Grizzly Bears]}
    - illegal: {by: A, choose: Grizzly Bears}
    - {by: A, choose: Fugitive Wizard}
    - resolve
    - {by: A, choose: true}
    - expect: {Fugitive Wizard: {tapped: false}}
    - illegal: {by: B, block: {}}
    - illegal: {by: B, block: {Fugitive Wizard: Grizzly Bears}}
    - illegal: {by: B, block: {Wall of Hope: Goblin Grappler}}
    - {by: B, block: {Fugitive Wizard: Goblin Grappler}}
    - {until: main2}
    - expect: {Fugitive Wizard: {zone: graveyard}, B: {life: 18}}

- name: Declining to provoke leaves the creature tapped
  covers: [lgn/provoke/4]
  players:
    A: {battlefield: [Goblin Grappler]}
    B: {battlefield: [{card: Grizzly Bears, tapped: true}]}
  script:
    - {by: A, attack: [Goblin Grappler]}
    - resolve
    - {by: A, choose: false}
    - {until: main2}
    - expect: {Grizzly Bears: {tapped: true}, B: {life: 19}}

- name: Declining to provoke leaves an untapped creature free
  covers: [lgn/provoke/4]
  players:
    A: {battlefield: [Goblin Grappler]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: [Goblin Grappler]}
    - resolve
    - {by: A, choose: false}
    - {by: B, block: {}}
    - {until: main2}
    - expect: {B: {life: 19}}

- name: Crested Craghorn attacks at once and provokes an untapped creature
  covers: [lgn/provoke/3]
  players:
    A: {hand: [Crested Craghorn], battlefield: [5 Mountain]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Crested Craghorn}
    - resolve
    - {by: A, attack: [Crested Craghorn]}
    - resolve
    - {by: A, choose: true}
    - illegal: {by: B, block: {}}
    - {by: B, block: {Serra Angel: Crested Craghorn}}
    - {until: main2}
    - expect: {Serra Angel: {zone: graveyard}}

- name: A creature that cannot block can be provoked, and only untaps
  covers: [lgn/provoke/3]
  players:
    A: {battlefield: [Lowland Tracker]}
    B: {battlefield: [{card: Dripping Dead, tapped: true}]}
  script:
    - {by: A, attack: [Lowland Tracker]}
    - resolve
    - {by: A, choose: true}
    - illegal: {by: B, block: {Dripping Dead: Lowland Tracker}}
    - {until: first_damage}
    - expect: {Dripping Dead: {tapped: false}, B: {life: 18}}

- name: Tapping the provoked creature gets it out of blocking
  covers: [lgn/provoke/5]
  players:
    A: {battlefield: [Brontotherium]}
    B: {battlefield: [{card: Timberwatch Elf, tapped: true}]}
  script:
    - {by: A, attack: [Brontotherium]}
    - resolve
    - {by: A, choose: true}
    - {by: B, activate: Timberwatch Elf, targets: [Timberwatch Elf]}
    - resolve
    - illegal: {by: B, block: {Timberwatch Elf: Brontotherium}}
    - {until: main2}
    - expect: {B: {life: 15}}

- name: Brontotherium tramples over what it provokes
  players:
    A: {battlefield: [Brontotherium]}
    B: {battlefield: [{card: Fugitive Wizard, tapped: true}]}
  script:
    - {by: A, attack: [Brontotherium]}
    - resolve
    - {by: A, choose: true}
    - {by: B, block: {Fugitive Wizard: Brontotherium}}
    - {until: damage}
    - {by: A, choose: {Fugitive Wizard: 1, B: 4}}
    - expect: {B: {life: 16}}

- name: A creature provoked twice blocks either attacker
  covers: [lgn/provoke/6]
  players:
    A: {battlefield: [Goblin Grappler, Deftblade Elite, Grizzly Bears]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, attack: [Goblin Grappler, Deftblade Elite, Grizzly Bears]}
    - resolve
    - {by: A, choose: true}
    - resolve
    - {by: A, choose: true}
    - illegal: {by: B, block: {}}
    - illegal: {by: B, block: {Serra Angel: Grizzly Bears}}
    - {by: B, block: {Serra Angel: Goblin Grappler}}
    - {until: main2}
    - expect: {A: {graveyard: [Goblin Grappler]}}

- name: A creature provoked twice can as well block the other attacker
  covers: [lgn/provoke/6]
  players:
    A: {battlefield: [Goblin Grappler, Deftblade Elite]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, attack: [Goblin Grappler, Deftblade Elite]}
    - resolve
    - {by: A, choose: true}
    - resolve
    - {by: A, choose: true}
    - {by: B, block: {Serra Angel: Deftblade Elite}}
    - {until: main2}
    - expect: {A: {graveyard: [Deftblade Elite]}}

- name: Two Hunter Slivers let one Sliver provoke two creatures
  covers: [lgn/provoke/2]
  players:
    A: {battlefield: [2 Hunter Sliver, Plated Sliver]}
    B: {battlefield: [{card: Aven Envoy, tapped: true}, {card: Wall of Deceit, tapped: true}]}
  script:
    - {by: A, attack: [Plated Sliver]}
    - {by: A, choose: Aven Envoy}
    - {by: A, choose: Wall of Deceit}
    - expect: {stack: 2}
    - resolve
    - {by: A, choose: true}
    - resolve
    - {by: A, choose: true}
    - illegal: {by: B, block: {Aven Envoy: Plated Sliver}}
    - illegal: {by: B, block: {Wall of Deceit: Plated Sliver}}
    - {by: B, block: {Aven Envoy: Plated Sliver, Wall of Deceit: Plated Sliver}}

- name: Hunter Sliver gives provoke to the other side's Slivers too
  covers: [lgn/hunter-sliver/1]
  players:
    A: {battlefield: [Plated Sliver, Grizzly Bears]}
    B: {battlefield: [{card: Hunter Sliver, tapped: true}]}
  script:
    - expect: {Hunter Sliver: {has: [provoke]}, Grizzly Bears: {lacks: [provoke]}}
    - {by: A, attack: [Plated Sliver]}
    - resolve
    - {by: A, choose: true}
    - illegal: {by: B, block: {}}
    - {by: B, block: {Hunter Sliver: Plated Sliver}}

- name: Swooping Talon cannot drag a ground creature into the air
  rules: ["509.1c"]
  players:
    A: {battlefield: [Swooping Talon]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: [Swooping Talon]}
    - resolve
    - {by: A, choose: true}
    - illegal: {by: B, block: {Grizzly Bears: Swooping Talon}}
    - {until: main2}
    - expect: {B: {life: 18}}

- name: Swooping Talon lands after provoking, and must then be blocked
  rules: ["509.1c"]
  players:
    A: {battlefield: [Swooping Talon, Plains]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: [Swooping Talon]}
    - resolve
    - {by: A, choose: true}
    - {by: A, activate: Swooping Talon}
    - resolve
    - illegal: {by: B, block: {}}
    - {by: B, block: {Grizzly Bears: Swooping Talon}}
    - {until: upkeep, active: B}
    - expect: {Grizzly Bears: {zone: graveyard}, Swooping Talon: {has: [flying]}}

- name: Krosan Vorine duels the creature that it provokes
  covers: [lgn/krosan-vorine/1]
  players:
    A: {battlefield: [Krosan Vorine]}
    B: {battlefield: [Fugitive Wizard, Serra Angel]}
  script:
    - {by: A, attack: [Krosan Vorine]}
    - {by: A, choose: Fugitive Wizard}
    - resolve
    - {by: A, choose: true}
    - illegal: {by: B, block: {Serra Angel: Krosan Vorine}}
    - illegal: {by: B, block: {Serra Angel: Krosan Vorine, Fugitive Wizard: Krosan Vorine}}
    - {by: B, block: {Fugitive Wizard: Krosan Vorine}}

- name: Provoke with menace drags in a second blocker
  rules: ["509.1c", "702.111b"]
  players:
    A: {battlefield: [Wayward Giant, Imagecrafter, Hunter Sliver, Grizzly Bears]}
    B: {battlefield: [Fugitive Wizard, Serra Angel]}
  script:
    - {by: A, activate: Imagecrafter, targets: [Wayward Giant]}
    - resolve
    - {by: A, choose: Sliver}
    - {by: A, attack: [Wayward Giant, Grizzly Bears]}
    - {by: A, choose: Fugitive Wizard}
    - resolve
    - {by: A, choose: true}
    - illegal: {by: B, block: {}}
    - illegal: {by: B, block: {Serra Angel: Grizzly Bears}}
    - illegal: {by: B, block: {Fugitive Wizard: Wayward Giant}}
    - {by: B, block: {Fugitive Wizard: Wayward Giant, Serra Angel: Wayward Giant}}

- name: Provoke with menace asks nothing of a lone creature
  rules: ["509.1c", "702.111b"]
  players:
    A: {battlefield: [Wayward Giant, Imagecrafter, Hunter Sliver, Grizzly Bears]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, activate: Imagecrafter, targets: [Wayward Giant]}
    - resolve
    - {by: A, choose: Sliver}
    - {by: A, attack: [Wayward Giant, Grizzly Bears]}
    - resolve
    - {by: A, choose: true}
    - illegal: {by: B, block: {Serra Angel: Wayward Giant}}
    - {by: B, block: {Serra Angel: Grizzly Bears}}

- name: Provoke with menace does not make a second blocker pay
  rules: ["509.1c"]
  players:
    A: {battlefield: [Wayward Giant, Imagecrafter, Hunter Sliver, Whipgrass Entangler, 2 Plains]}
    B: {battlefield: [Fugitive Wizard, Serra Angel, Plains]}
  script:
    - {by: A, activate: Whipgrass Entangler, targets: [Serra Angel]}
    - {by: A, activate: Imagecrafter, targets: [Wayward Giant]}
    - resolve
    - {by: A, choose: Sliver}
    - resolve
    - {by: A, attack: [Wayward Giant]}
    - {by: A, choose: Fugitive Wizard}
    - resolve
    - {by: A, choose: true}
    - {by: B, block: {}}
    - {until: main2}
    - expect: {B: {life: 16}}

- name: Two blockers obey as many requirements as they can
  rules: ["509.1c"]
  players:
    A: {battlefield: [Inescapable Brute, Goblin Grappler]}
    B: {battlefield: [Fugitive Wizard, Serra Angel]}
  script:
    - {by: A, attack: [Inescapable Brute, Goblin Grappler]}
    - {by: A, choose: Fugitive Wizard}
    - resolve
    - {by: A, choose: true}
    - illegal: {by: B, block: {Fugitive Wizard: Inescapable Brute}}
    - illegal: {by: B, block: {Fugitive Wizard: Goblin Grappler}}
    - illegal: {by: B, block: {Fugitive Wizard: Inescapable Brute, Serra Angel: Goblin Grappler}}
    - {by: B, block: {Fugitive Wizard: Goblin Grappler, Serra Angel: Inescapable Brute}}

- name: A provoked creature need not pay to block
  covers: [lgn/provoke/7]
  players:
    A: {battlefield: [Goblin Grappler, Whipgrass Entangler, 2 Plains]}
    B: {battlefield: [Grizzly Bears, Forest]}
  script:
    - {by: A, activate: Whipgrass Entangler, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Goblin Grappler]}
    - resolve
    - {by: A, choose: true}
    - {by: B, block: {}}
    - {until: main2}
    - expect: {B: {life: 19}, Forest: {tapped: false}}

- name: A provoked creature that pays blocks its provoker
  covers: [lgn/provoke/7]
  players:
    A: {battlefield: [Goblin Grappler, Whipgrass Entangler, 2 Plains]}
    B: {battlefield: [Grizzly Bears, Forest]}
  script:
    - {by: A, activate: Whipgrass Entangler, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Goblin Grappler, Whipgrass Entangler]}
    - resolve
    - {by: A, choose: true}
    - illegal: {by: B, block: {Grizzly Bears: Whipgrass Entangler}}
    - {by: B, block: {Grizzly Bears: Goblin Grappler}}
    - {until: main2}
    - expect: {Goblin Grappler: {zone: graveyard}, Forest: {tapped: true}}

- name: The provoked creature is free once the provoker is gone
  players:
    A: {battlefield: [Goblin Grappler, Grizzly Bears]}
    B: {hand: [Shock], battlefield: [{card: Serra Angel, tapped: true}, Mountain]}
  script:
    - {by: A, attack: [Goblin Grappler, Grizzly Bears]}
    - {by: B, cast: Shock, targets: [Goblin Grappler]}
    - resolve_all
    - {by: A, choose: true}
    - {by: B, block: {Serra Angel: Grizzly Bears}}
    - {until: main2}
    - expect: {Grizzly Bears: {zone: graveyard}}

- name: Provoke lasts for one combat
  rules: ["702.39a"]
  players:
    A: {hand: [Waves of Aggression], battlefield: [Goblin Grappler, 5 Mountain]}
    B: {battlefield: [Wall of Deceit]}
  script:
    - {by: A, attack: [Goblin Grappler]}
    - resolve
    - {by: A, choose: true}
    - {by: B, block: {Wall of Deceit: Goblin Grappler}}
    - {until: main2}
    - {by: A, cast: Waves of Aggression}
    - resolve
    - {by: A, attack: [Goblin Grappler]}
    - resolve
    - {by: A, choose: false}
    - {by: B, block: {}}
    - {until: end}
    - expect: {B: {life: 19}}

- name: Protection keeps a creature from being provoked
  players:
    A: {battlefield: [Goblin Grappler]}
    B: {battlefield: ["Akroma, Angel of Wrath"]}
  script:
    - {by: A, attack: [Goblin Grappler]}
    - expect: {stack: 0}
    - {by: B, block: {}}

- name: Deftblade Elite ties a creature up with no combat damage either way
  players:
    A: {battlefield: [Deftblade Elite, 2 Plains]}
    B: {hand: [Shock], battlefield: [Serra Angel, Mountain]}
  script:
    - {by: A, attack: [Deftblade Elite]}
    - resolve
    - {by: A, choose: true}
    - {by: B, block: {Serra Angel: Deftblade Elite}}
    - {by: A, activate: Deftblade Elite}
    - resolve
    - {until: main2}
    - expect: {Deftblade Elite: {zone: battlefield, damage: 0}, Serra Angel: {damage: 0}}
    - {by: B, cast: Shock, targets: [Deftblade Elite]}
    - resolve
    - expect: {Deftblade Elite: {zone: graveyard}}

- name: Deftblade Elite's shield also spares a player
  players:
    A: {battlefield: [Deftblade Elite, Grizzly Bears, 2 Plains]}
  script:
    - {by: A, activate: Deftblade Elite}
    - resolve
    - {by: A, attack: [Deftblade Elite, Grizzly Bears]}
    - {until: main2}
    - expect: {B: {life: 18}}

- name: Feral Throwback amplifies by two and has provoke
  players:
    A: {hand: [Feral Throwback, Hundroog], battlefield: [6 Forest]}
  script:
    - {by: A, cast: Feral Throwback}
    - resolve
    - {by: A, choose: [Hundroog]}
    - expect: {Feral Throwback: {power: 5, has: [provoke]}}
