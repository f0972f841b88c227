- name: Whipgrass Entangler's costs add up
  covers: [lgn/whipgrass-entangler/1]
  players:
    A: {battlefield: [Grizzly Bears, 2 Forest]}
    B: {battlefield: [Whipgrass Entangler, 4 Plains]}
  script:
    - {by: B, activate: Whipgrass Entangler, targets: [Grizzly Bears]}
    - {by: B, activate: Whipgrass Entangler, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, attack: [Grizzly Bears]}
    - expect: {Grizzly Bears: {tapped: true}, Forest: {tapped: true}}

- name: Whipgrass Entangler used twice prices out a player with one land
  covers: [lgn/whipgrass-entangler/1]
  players:
    A: {battlefield: [Grizzly Bears, Forest]}
    B: {battlefield: [Whipgrass Entangler, 4 Plains]}
  script:
    - {by: B, activate: Whipgrass Entangler, targets: [Grizzly Bears]}
    - {by: B, activate: Whipgrass Entangler, targets: [Grizzly Bears]}
    - resolve_all
    - illegal: {by: A, attack: [Grizzly Bears]}

- name: Whipgrass Entangler counts a Cleric that arrives before the attack
  covers: [lgn/whipgrass-entangler/2]
  players:
    A: {hand: [Daru Mender], battlefield: [Grizzly Bears, 2 Plains]}
    B: {battlefield: [Whipgrass Entangler, 2 Plains]}
  script:
    - {by: B, activate: Whipgrass Entangler, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Daru Mender}
    - resolve
    - illegal: {by: A, attack: [Grizzly Bears]}

- name: Whipgrass Entangler charges nothing once no Cleric is left
  covers: [lgn/whipgrass-entangler/2]
  players:
    A: {battlefield: [Whipgrass Entangler, Serra Angel, Grizzly Bears, 2 Plains]}
    B: {hand: [Lightning Bolt], battlefield: [Wall of Deceit, Mountain]}
  script:
    - {by: A, activate: Whipgrass Entangler, targets: [Wall of Deceit]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, cast: Lightning Bolt, targets: [Whipgrass Entangler]}
    - resolve
    - {by: B, block: {Wall of Deceit: Grizzly Bears}}
    - {until: main2}
    - expect: {B: {life: 20}}

- name: A creature cannot block without the mana for Whipgrass Entangler
  players:
    A: {battlefield: [Whipgrass Entangler, 2 Plains]}
    B: {battlefield: [Wall of Deceit]}
  script:
    - {by: A, activate: Whipgrass Entangler, targets: [Wall of Deceit]}
    - resolve
    - {by: A, attack: [Whipgrass Entangler]}
    - illegal: {by: B, block: {Wall of Deceit: Whipgrass Entangler}}

- name: Windborn Muse charges for each attacker
  players:
    A: {battlefield: [Grizzly Bears, Serra Angel, 3 Forest]}
    B: {battlefield: [Windborn Muse]}
  script:
    - illegal: {by: A, attack: [Grizzly Bears, Serra Angel]}
    - {by: A, attack: [Serra Angel]}
    - {until: main2}
    - expect: {B: {life: 16}}

- name: Two Windborn Muses charge double
  covers: [lgn/windborn-muse/1]
  players:
    A: {hand: [Forest], battlefield: [Grizzly Bears, 3 Forest]}
    B: {battlefield: [2 Windborn Muse]}
  script:
    - illegal: {by: A, attack: [Grizzly Bears]}
    - {by: A, play: Forest}
    - {by: A, attack: [Grizzly Bears]}
    - expect: {Forest: {tapped: true}}

- name: Windborn Muse does not guard planeswalkers
  players:
    A: {battlefield: [Grizzly Bears]}
    B: {battlefield: [Windborn Muse, Liliana Vess]}
  script:
    - illegal: {by: A, attack: [Grizzly Bears]}
    - {by: A, attack: {Grizzly Bears: Liliana Vess}}
    - {until: main2}
    - expect: {Liliana Vess: {counters: {loyalty: 3}}}

- name: An attacker is tapped before it could make mana for Windborn Muse
  rules: ["508.1f", "508.1i"]
  players:
    A: {battlefield: [Llanowar Elves, Grizzly Bears, Forest]}
    B: {battlefield: [Windborn Muse]}
  script:
    - illegal: {by: A, attack: [Llanowar Elves]}
    - {by: A, attack: [Grizzly Bears]}
    - expect: {Llanowar Elves: {tapped: true}}

- name: Goblin Goon attacks only with the larger army
  players:
    A: {hand: [Goblin Grappler], battlefield: [Goblin Goon, Mountain]}
    B: {battlefield: [Grizzly Bears, Liliana Vess]}
  script:
    - illegal: {by: A, attack: [Goblin Goon]}
    - illegal: {by: A, attack: {Goblin Goon: Liliana Vess}}
    - {by: A, cast: Goblin Grappler}
    - resolve
    - {by: A, attack: [Goblin Goon]}
    - {until: main2}
    - expect: {B: {life: 14}}

- name: Goblin Goon blocks only with the larger army
  players:
    A: {battlefield: [Grizzly Bears, Fugitive Wizard]}
    B: {hand: [Shock], battlefield: [Goblin Goon, Wall of Hope, Mountain]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - illegal: {by: B, block: {Goblin Goon: Grizzly Bears}}
    - {by: B, cast: Shock, targets: [Fugitive Wizard]}
    - resolve
    - {by: B, block: {Goblin Goon: Grizzly Bears}}

- name: Berserk Murlodont grows any blocked Beast by its blockers
  players:
    A: {battlefield: [Hundroog, Grizzly Bears]}
    B: {battlefield: [Berserk Murlodont, Wall of Hope, Wall of Deceit]}
  script:
    - {by: A, attack: [Hundroog, Grizzly Bears]}
    - {by: B, block: {Berserk Murlodont: Hundroog, Wall of Hope: Hundroog, Wall of Deceit: Grizzly Bears}}
    - expect: {stack: 1}
    - resolve
    - expect: {Hundroog: {power: 6, toughness: 9}, Berserk Murlodont: {power: 3}}

- name: Berserk Murlodont counts the blockers that are left
  players:
    A: {hand: [Shock], battlefield: [Berserk Murlodont, Mountain]}
    B: {battlefield: [Grizzly Bears, Wall of Hope]}
  script:
    - {by: A, attack: [Berserk Murlodont]}
    - {by: B, block: {Grizzly Bears: Berserk Murlodont, Wall of Hope: Berserk Murlodont}}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {Berserk Murlodont: {power: 4}}

- name: Akroma attacks at once, stays untapped and shrugs off red and black
  players:
    A: {hand: ["Akroma, Angel of Wrath"], battlefield: [8 Plains]}
    B:
      hand: [Shock, Doom Blade]
      battlefield: [Mountain, 2 Swamp, Sootfeather Flock, Aven Envoy, Grizzly Bears]
  script:
    - {by: A, cast: "Akroma, Angel of Wrath"}
    - resolve
    - illegal: {by: B, cast: Shock, targets: ["Akroma, Angel of Wrath"]}
    - illegal: {by: B, cast: Doom Blade, targets: ["Akroma, Angel of Wrath"]}
    - {by: A, attack: ["Akroma, Angel of Wrath"]}
    - illegal: {by: B, block: {Sootfeather Flock: "Akroma, Angel of Wrath"}}
    - illegal: {by: B, block: {Grizzly Bears: "Akroma, Angel of Wrath"}}
    - {by: B, block: {Aven Envoy: "Akroma, Angel of Wrath"}}
    - {until: first_damage}
    - {by: A, choose: {Aven Envoy: 2, B: 4}}
    - expect: {B: {life: 16}, "Akroma, Angel of Wrath": {tapped: false}}

- name: Beacon of Destiny takes one hit from the chosen attacker
  players:
    A: {battlefield: [Ridgetop Raptor, Grizzly Bears]}
    B: {battlefield: [Beacon of Destiny]}
  script:
    - {by: A, attack: [Ridgetop Raptor, Grizzly Bears]}
    - {by: B, activate: Beacon of Destiny}
    - resolve
    - {by: B, choose: Ridgetop Raptor}
    - {until: main2}
    - expect: {B: {life: 16}, Beacon of Destiny: {damage: 2}}

- name: Beacon of Destiny takes a spell's damage
  players:
    A: {hand: [Lightning Bolt], battlefield: [Mountain]}
    B: {battlefield: [Beacon of Destiny]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - {by: B, activate: Beacon of Destiny}
    - resolve
    - {by: B, choose: Lightning Bolt}
    - resolve
    - expect: {B: {life: 20}, Beacon of Destiny: {zone: graveyard}}

- name: Beacon of Destiny redirects nothing once it is gone
  rules: ["614.9"]
  players:
    A: {hand: [Lightning Bolt, Unsummon], battlefield: [Mountain, Island]}
    B: {battlefield: [Beacon of Destiny]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - {by: B, activate: Beacon of Destiny}
    - resolve
    - {by: B, choose: Lightning Bolt}
    - {by: A, cast: Unsummon, targets: [Beacon of Destiny]}
    - resolve_all
    - expect: {B: {life: 17}}

- name: Hollow Specter picks among the X cards that its victim shows
  covers: [lgn/hollow-specter/1]
  players:
    A: {battlefield: [Hollow Specter, 3 Swamp]}
    B: {hand: [Shock, Fog, Serra Angel]}
  script:
    - {by: A, attack: [Hollow Specter]}
    - {until: damage}
    - expect: {stack: 1, Swamp: {tapped: false}}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: 2}
    - illegal: {by: B, choose: [Shock]}
    - {by: B, choose: [Shock, Fog]}
    - illegal: {by: A, choose: Serra Angel}
    - {by: A, choose: Fog}
    - expect: {B: {hand: [Shock, Serra Angel], graveyard: [Fog]}}

- name: Hollow Specter takes nothing for an X of 0
  players:
    A: {battlefield: [Hollow Specter, Swamp]}
    B: {hand: [Shock, Fog]}
  script:
    - {by: A, attack: [Hollow Specter]}
    - {until: damage}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: 0}
    - expect: {B: {hand_size: 2}}

- name: Phage cast from the hand is safe
  covers: [lgn/phage-the-untouchable/1]
  players:
    A: {hand: [Phage the Untouchable], battlefield: [7 Swamp]}
  script:
    - {by: A, cast: Phage the Untouchable}
    - resolve
    - expect: {stack: 0, A: {lost: false}}

- name: Blinking Phage loses the game
  covers: [lgn/phage-the-untouchable/1, lgn/phage-the-untouchable/2]
  players:
    A: {hand: [Phage the Untouchable, Cloudshift], battlefield: [7 Swamp, Plains]}
  script:
    - {by: A, cast: Phage the Untouchable}
    - resolve
    - {by: A, cast: Cloudshift, targets: [Phage the Untouchable]}
    - resolve_all
    - expect: {A: {lost: true, life: 20}}

- name: Phage's trigger is not escaped by bouncing her
  players:
    A: {hand: [Cloudshift, Unsummon], battlefield: [Phage the Untouchable, Plains, Island]}
  script:
    - {by: A, cast: Cloudshift, targets: [Phage the Untouchable]}
    - resolve
    - {by: A, cast: Unsummon, targets: [Phage the Untouchable]}
    - resolve_all
    - expect: {A: {lost: true}}

- name: A Clone cast from the hand copies Phage safely
  players:
    A: {hand: [Clone], battlefield: [4 Island]}
    B: {battlefield: [Phage the Untouchable]}
  script:
    - {by: A, cast: Clone}
    - resolve
    - {by: A, choose: Phage the Untouchable}
    - expect: {stack: 0, Clone: {power: 4}}

- name: Phage's touch beats a player at any life
  covers: [lgn/phage-the-untouchable/2]
  players:
    A: {battlefield: [Phage the Untouchable]}
  script:
    - {by: A, attack: [Phage the Untouchable]}
    - {until: damage}
    - resolve
    - expect: {B: {lost: true, life: 16}}

- name: Phage destroys a blocker through regeneration
  players:
    A: {battlefield: [Phage the Untouchable]}
    B: {battlefield: [Wall of Deceit, {card: Daru Mender, face_down: true}, Plains]}
  script:
    - {by: A, attack: [Phage the Untouchable]}
    - {by: B, block: {Wall of Deceit: Phage the Untouchable}}
    - {by: B, turn_up: Daru Mender}
    - {by: B, choose: Wall of Deceit}
    - resolve
    - {until: damage}
    - resolve
    - expect: {Wall of Deceit: {zone: graveyard}}

- name: Fog keeps a player from Phage
  covers: [lgn/phage-the-untouchable/3]
  players:
    A: {battlefield: [Phage the Untouchable]}
    B: {hand: [Fog], battlefield: [Forest]}
  script:
    - {by: A, attack: [Phage the Untouchable]}
    - {by: B, cast: Fog}
    - resolve
    - {until: main2}
    - expect: {B: {lost: false}}

- name: Fog keeps a blocker from Phage
  covers: [lgn/phage-the-untouchable/3]
  players:
    A: {battlefield: [Phage the Untouchable]}
    B: {hand: [Fog], battlefield: [Forest, Grizzly Bears]}
  script:
    - {by: A, attack: [Phage the Untouchable]}
    - {by: B, block: {Grizzly Bears: Phage the Untouchable}}
    - {by: B, cast: Fog}
    - resolve
    - {until: main2}
    - expect: {Grizzly Bears: {zone: battlefield}}

- name: Hollow Specter sees the whole hand when X is larger
  players:
    A: {battlefield: [Hollow Specter, 3 Swamp]}
    B: {hand: [Shock, Fog]}
  script:
    - {by: A, attack: [Hollow Specter]}
    - {until: damage}
    - resolve
    - {by: A, choose: true}
    - illegal: {by: A, choose: 4}
    - {by: A, choose: 3}
    - {by: A, choose: Shock}
    - expect: {B: {hand: [Fog]}}

- name: Reanimating Phage loses the game
  covers: [lgn/phage-the-untouchable/1]
  players:
    A: {battlefield: [Scion of Darkness]}
    B: {graveyard: [Phage the Untouchable]}
  script:
    - {by: A, attack: [Scion of Darkness]}
    - {until: damage}
    - resolve
    - {by: A, choose: true}
    - resolve
    - expect: {A: {lost: true}}

- name: Casting Phage by cascade loses the game
  covers: [lgn/phage-the-untouchable/1]
  players:
    A:
      hand: [Krosan Cloudscraper]
      battlefield: [Maelstrom Nexus, 10 Forest]
      library: [Phage the Untouchable]
  script:
    - {by: A, cast: Krosan Cloudscraper}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - expect: {A: {lost: true}}
