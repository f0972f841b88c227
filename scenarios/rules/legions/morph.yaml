- name: A morph is cast for any three mana as a blank 2/2
  rules: ["702.37c", "708.4"]
  players:
    A: {hand: [Sootfeather Flock], battlefield: [3 Wastes]}
  script:
    - illegal: {by: A, cast: Sootfeather Flock}
    - {by: A, cast: Sootfeather Flock, face_down: true}
    - expect: {Sootfeather Flock: {zone: stack, face_down: true, colors: []}}
    - resolve
    - expect:
        Sootfeather Flock: {face_down: true, power: 2, toughness: 2, colors: [], subtypes: [], lacks: [flying]}

- name: Casting face down takes morph, three mana and a main phase
  rules: ["702.37c", "702.37d"]
  players:
    A: {hand: [Grizzly Bears, Daru Mender], battlefield: [3 Forest]}
    B: {hand: [Willbender], battlefield: [2 Island]}
  script:
    - illegal: {by: A, cast: Grizzly Bears, face_down: true}
    - {until: end}
    - illegal: {by: A, cast: Daru Mender, face_down: true}
    - {until: main1, active: B}
    - illegal: {by: B, cast: Willbender, face_down: true}

- name: Turning up costs the morph cost, skips the stack and keeps priority
  rules: ["702.37e", "116.2b"]
  players:
    A:
      hand: [Giant Growth]
      battlefield: [{card: Sootfeather Flock, face_down: true}, {card: Branchsnap Lorian, face_down: true}, 2 Forest, 2 Wastes]
  script:
    - illegal: {by: A, turn_up: Sootfeather Flock}
    - illegal: {by: B, turn_up: Branchsnap Lorian}
    - {by: A, turn_up: Branchsnap Lorian}
    - expect:
        stack: 0
        step: main1
        Branchsnap Lorian: {face_down: false, power: 4, toughness: 1, colors: [G], has: [trample]}
    - illegal: {by: A, turn_up: Branchsnap Lorian}
    - {by: A, cast: Giant Growth, targets: [Branchsnap Lorian]}
    - resolve
    - expect: {step: main1, Branchsnap Lorian: {power: 7}}

- name: Damage, counters, Auras and boosts stay through turning up
  rules: ["708.8"]
  players:
    A:
      hand: [Giant Growth]
      battlefield: [{card: Branchsnap Lorian, face_down: true, tapped: true, damage: 1, counters: {+1/+1: 1}}, {card: Pacifism, attached_to: Branchsnap Lorian}, 2 Forest]
  script:
    - {by: A, cast: Giant Growth, targets: [Branchsnap Lorian]}
    - resolve
    - {by: A, turn_up: Branchsnap Lorian}
    - expect:
        Branchsnap Lorian: {power: 8, toughness: 5, damage: 1, tapped: true}
        Pacifism: {attached_to: Branchsnap Lorian}

- name: Turning up into too little toughness is fatal
  rules: ["704.5g"]
  players:
    A: {battlefield: [{card: Branchsnap Lorian, face_down: true, damage: 1}, Forest]}
  script:
    - {by: A, turn_up: Branchsnap Lorian}
    - expect: {Branchsnap Lorian: {zone: graveyard}}

- name: Turning up is not entering, and does not cure summoning sickness
  rules: ["708.8", "302.6"]
  players:
    A: {hand: [Branchsnap Lorian], battlefield: [Totem Speaker, 4 Forest]}
  script:
    - {by: A, cast: Branchsnap Lorian, face_down: true}
    - resolve
    - expect: {stack: 0}
    - {by: A, turn_up: Branchsnap Lorian}
    - expect: {stack: 0}
    - illegal: {by: A, attack: [Branchsnap Lorian]}

- name: A spell stays on its target through turning up, unless it no longer fits
  rules: ["608.2b"]
  players:
    A: {hand: [Doom Blade, Shock], battlefield: [2 Swamp, Mountain]}
    B: {battlefield: [{card: Sootfeather Flock, face_down: true}, 4 Swamp]}
  script:
    - {by: A, cast: Shock, targets: [Sootfeather Flock]}
    - {by: A, cast: Doom Blade, targets: [Sootfeather Flock]}
    - {by: B, turn_up: Sootfeather Flock}
    - resolve
    - expect: {Sootfeather Flock: {zone: battlefield}}
    - resolve
    - expect: {Sootfeather Flock: {zone: graveyard}}

- name: A blocked morph stays blocked when it turns out to fly
  rules: ["509.1h"]
  players:
    A: {battlefield: [{card: Sootfeather Flock, face_down: true}, 4 Swamp]}
    B: {battlefield: [Needleshot Gourna, Wall of Deceit]}
  script:
    - {by: A, attack: [Sootfeather Flock]}
    - {by: B, block: {Wall of Deceit: Sootfeather Flock}}
    - {by: A, turn_up: Sootfeather Flock}
    - {until: main2}
    - expect: {B: {life: 20}, Wall of Deceit: {damage: 3}, Sootfeather Flock: {has: [flying]}}

- name: Rockshard Elemental strikes twice when turned up after blocks
  players:
    A: {battlefield: [{card: Rockshard Elemental, face_down: true}, 6 Mountain]}
  script:
    - {by: A, attack: [Rockshard Elemental]}
    - {until: blockers}
    - {by: A, turn_up: Rockshard Elemental}
    - {until: main2}
    - expect: {B: {life: 12}}

- name: A face-down creature is no Elf, and has mana value 0
  rules: ["708.2"]
  players:
    A: {hand: [Patron of the Wild], battlefield: [Wirewood Hivemaster, 3 Forest]}
    B: {battlefield: [Sunstrike Legionnaire, {card: Krosan Cloudscraper, face_down: true}]}
  script:
    - {by: A, cast: Patron of the Wild, face_down: true}
    - resolve_all
    - expect: {A: {count: {Insect: 0}}}
    - {by: B, activate: Sunstrike Legionnaire, targets: [Krosan Cloudscraper]}
    - resolve
    - expect: {Krosan Cloudscraper: {tapped: true}}

- name: A countered morph goes to the graveyard as itself
  rules: ["708.9"]
  players:
    A: {hand: [Skinthinner, Raise Dead], battlefield: [4 Swamp]}
    B: {hand: [Counterspell], battlefield: [2 Island]}
  script:
    - {by: A, cast: Skinthinner, face_down: true}
    - {by: B, cast: Counterspell, targets: [Skinthinner]}
    - resolve
    - expect: {stack: 0, Skinthinner: {zone: graveyard, face_down: false, subtypes: [Zombie]}}
    - {by: A, cast: Raise Dead, targets: [Skinthinner]}
    - resolve
    - expect: {A: {hand: [Skinthinner]}}

- name: Dying, being bounced or being exiled face down sets nothing off
  covers: [lgn/morph-triggered-abilities/2]
  rules: ["708.9"]
  players:
    A: {hand: [Shock, Unsummon, Swords to Plowshares], battlefield: [Mountain, Island, Plains]}
    B:
      battlefield: [{card: Skirk Marauder, face_down: true}, {card: Unstable Hulk, face_down: true}, {card: Infernal Caretaker, face_down: true}]
  script:
    - {by: A, cast: Shock, targets: [Skirk Marauder]}
    - resolve
    - expect: {stack: 0, Skirk Marauder: {zone: graveyard, face_down: false}}
    - {by: A, cast: Unsummon, targets: [Unstable Hulk]}
    - resolve
    - expect: {stack: 0, Unstable Hulk: {zone: hand, face_down: false}}
    - {by: A, cast: Swords to Plowshares, targets: [Infernal Caretaker]}
    - resolve
    - expect: {stack: 0, B: {life: 22}, Infernal Caretaker: {zone: exile, face_down: false}}

- name: A dying face-down Goblin was no Goblin
  rules: ["603.10a"]
  players:
    A:
      hand: [Shock]
      battlefield: [Skirk Drill Sergeant, {card: Skirk Marauder, face_down: true}, 4 Mountain]
  script:
    - {by: A, cast: Shock, targets: [Skirk Marauder]}
    - resolve
    - expect: {stack: 0}

- name: A morph cast face up triggers nothing
  players:
    A: {hand: [Skirk Marauder], battlefield: [2 Mountain]}
  script:
    - {by: A, cast: Skirk Marauder}
    - resolve
    - expect: {stack: 0, Skirk Marauder: {face_down: false, toughness: 1}}

- name: A blinked morph comes back face up with no trigger
  rules: ["400.7"]
  players:
    A: {hand: [Cloudshift], battlefield: [{card: Imperial Hellkite, face_down: true}, Plains]}
  script:
    - {by: A, cast: Cloudshift, targets: [Imperial Hellkite]}
    - resolve
    - expect: {stack: 0, Imperial Hellkite: {face_down: false, power: 6}}

- name: Planar Guide unmasks morphs for good
  covers: [lgn/planar-guide/3]
  players:
    A: {battlefield: [Planar Guide, {card: Imperial Hellkite, face_down: true}, 4 Plains]}
  script:
    - {by: A, activate: Planar Guide}
    - resolve
    - expect: {Imperial Hellkite: {zone: exile, face_down: false}}
    - {until: end}
    - resolve
    - expect: {stack: 0, Imperial Hellkite: {zone: battlefield, face_down: false, power: 6}}

- name: A copy of a face-down creature is a face-up blank with no morph
  rules: ["708.2", "707.2"]
  players:
    A: {hand: [Clone], battlefield: [{card: Wall of Deceit, face_down: true}, 5 Island]}
  script:
    - {by: A, cast: Clone}
    - resolve
    - {by: A, choose: Wall of Deceit}
    - illegal: {by: A, turn_up: Clone}
    - {by: A, turn_up: Wall of Deceit}
    - expect: {Clone: {face_down: false, power: 2, toughness: 2, colors: [], subtypes: []}}

- name: A token copy of a face-down creature is a blank too
  rules: ["707.2"]
  players:
    A:
      hand: [Spitting Image]
      battlefield: [{card: Primal Whisperer, face_down: true}, {card: Primal Whisperer, as: up}, 6 Forest]
    B: {battlefield: [{card: Imperial Hellkite, face_down: true, as: hidden}]}
  script:
    - {by: A, cast: Spitting Image, targets: [hidden]}
    - resolve
    - expect: {up: {power: 6}, A: {count: {Imperial Hellkite: 0}}}

- name: A copy that is turned down turns up for the copied cost, as the copy
  rules: ["707.3", "708.10"]
  players:
    A: {hand: [Clone], battlefield: [8 Island]}
    B: {battlefield: [Wall of Deceit]}
  script:
    - {by: A, cast: Clone}
    - resolve
    - {by: A, choose: Wall of Deceit}
    - {by: A, activate: Clone}
    - resolve
    - expect: {Clone: {face_down: true, power: 2, toughness: 2}}
    - {by: A, turn_up: Clone}
    - expect: {Clone: {face_down: false, power: 0, toughness: 5, has: [defender]}}

- name: Under Humility there is no morph cost to pay
  rules: ["702.37e"]
  players:
    A:
      hand: [Naturalize]
      battlefield: [{card: Branchsnap Lorian, face_down: true}, 3 Forest, Humility]
  script:
    - expect: {Branchsnap Lorian: {power: 1, toughness: 1}}
    - illegal: {by: A, turn_up: Branchsnap Lorian}
    - {by: A, cast: Naturalize, targets: [Humility]}
    - resolve
    - {by: A, turn_up: Branchsnap Lorian}
    - expect: {Branchsnap Lorian: {power: 4}}

- name: Humility does not stop a card being cast face down
  rules: ["702.37a"]
  players:
    A: {hand: [Branchsnap Lorian], battlefield: [Humility, 3 Wastes]}
  script:
    - {by: A, cast: Branchsnap Lorian, face_down: true}
    - resolve
    - expect: {Branchsnap Lorian: {face_down: true, power: 1}}

- name: An Ovinized morph stays down for the turn, and if turned up has no trigger
  rules: ["702.37e"]
  players:
    A:
      hand: [Ovinize]
      battlefield: [{card: Skirk Marauder, face_down: true}, Skirk Alarmist, 2 Island, 3 Mountain]
  script:
    - {by: A, cast: Ovinize, targets: [Skirk Marauder], mana: [2 Island]}
    - resolve
    - illegal: {by: A, turn_up: Skirk Marauder}
    - {by: A, activate: Skirk Alarmist, targets: [Skirk Marauder]}
    - resolve
    - expect: {stack: 0, Skirk Marauder: {face_down: false, power: 0, toughness: 1}}

- name: The new controller of a morph turns it up and gets its trigger
  rules: ["702.37e"]
  players:
    A: {hand: [Act of Treason], battlefield: [4 Mountain]}
    B: {battlefield: [{card: Warbreak Trumpeter, face_down: true}, 3 Mountain]}
  script:
    - {by: A, cast: Act of Treason, targets: [Warbreak Trumpeter]}
    - resolve
    - illegal: {by: B, turn_up: Warbreak Trumpeter}
    - {by: A, turn_up: Warbreak Trumpeter, x: 0}
    - expect: {stack: 1, Warbreak Trumpeter: {controller: A, face_down: false, has: [haste]}}

- name: A stolen Warbreak Trumpeter makes Goblins for the thief, at two mana each
  rules: ["702.37f"]
  players:
    A: {battlefield: [{card: Mind Control, attached_to: Warbreak Trumpeter}, 6 Mountain]}
    B: {battlefield: [{card: Warbreak Trumpeter, face_down: true}]}
  script:
    - illegal: {by: A, turn_up: Warbreak Trumpeter, x: 3}
    - {by: A, turn_up: Warbreak Trumpeter, x: 2}
    - resolve
    - expect: {A: {count: {Goblin: 2}}, Goblin: {power: 1, toughness: 1, colors: [R]}}

- name: Bane of the Living shrinks everything by the X that was paid
  rules: ["702.37f"]
  players:
    A: {battlefield: [{card: Bane of the Living, face_down: true}, 4 Swamp]}
    B: {battlefield: [Grizzly Bears, Serra Angel]}
  script:
    - illegal: {by: A, turn_up: Bane of the Living, x: 3}
    - {by: A, turn_up: Bane of the Living, x: 2}
    - resolve
    - expect:
        Bane of the Living: {power: 2, toughness: 1}
        Grizzly Bears: {zone: graveyard}
        Serra Angel: {power: 2}
    - {until: upkeep, active: B}
    - expect: {Serra Angel: {power: 4}}

- name: The X of a morph cost outlasts the creature
  rules: ["702.37f"]
  players:
    A: {battlefield: [{card: Bane of the Living, face_down: true}, 4 Swamp]}
    B: {hand: [Unsummon], battlefield: [Serra Angel, Island]}
  script:
    - {by: A, turn_up: Bane of the Living, x: 2}
    - {by: B, cast: Unsummon, targets: [Bane of the Living]}
    - resolve_all
    - expect: {Serra Angel: {power: 2}}

- name: X is 0 when an effect does the turning
  rules: ["107.3"]
  players:
    A: {battlefield: [{card: Bane of the Living, face_down: true}, Skirk Alarmist, 5 Swamp]}
  script:
    - {by: A, activate: Skirk Alarmist, targets: [Bane of the Living]}
    - resolve_all
    - expect: {Bane of the Living: {power: 4}, Skirk Alarmist: {toughness: 2}}

- name: An earlier X is not used when an effect turns the creature up again
  rules: ["702.37f"]
  players:
    A:
      battlefield: [{card: Warbreak Trumpeter, face_down: true}, {card: Master of the Veil, face_down: true}, Skirk Alarmist, 3 Mountain, 3 Island]
  script:
    - {by: A, turn_up: Warbreak Trumpeter, x: 1, mana: [3 Mountain]}
    - resolve
    - {by: A, turn_up: Master of the Veil}
    - {by: A, choose: Warbreak Trumpeter}
    - resolve
    - {by: A, choose: true}
    - {by: A, activate: Skirk Alarmist, targets: [Warbreak Trumpeter]}
    - resolve_all
    - expect: {A: {count: {Goblin: 1}}, Warbreak Trumpeter: {face_down: false}}

- name: A morph trigger can be countered, and the creature stays up
  players:
    A: {battlefield: [{card: Unstable Hulk, face_down: true}, 5 Mountain]}
    B: {hand: [Stifle], battlefield: [Island]}
  script:
    - {by: A, turn_up: Unstable Hulk}
    - {by: B, cast: Stifle, targets: [Unstable Hulk]}
    - resolve_all
    - expect: {Unstable Hulk: {face_down: false, power: 2}}

- name: A face-down spell is a creature spell, and Glowrider leaves it alone
  rules: ["708.4"]
  players:
    A: {hand: [Willbender], battlefield: [Glowrider, 3 Wastes]}
  script:
    - {by: A, cast: Willbender, face_down: true}
    - resolve
    - expect: {Willbender: {zone: battlefield}}

- name: A creature that is turned down loses its types and static abilities
  rules: ["708.2a"]
  players:
    A:
      battlefield: [Primal Whisperer, {card: Master of the Veil, face_down: true}, {card: Willbender, face_down: true}, 3 Island]
  script:
    - expect: {Primal Whisperer: {power: 6}}
    - {by: A, turn_up: Master of the Veil}
    - {by: A, choose: Primal Whisperer}
    - expect: {Primal Whisperer: {power: 4}}
    - resolve
    - {by: A, choose: true}
    - expect: {Primal Whisperer: {face_down: true, power: 2, subtypes: [], colors: []}}

- name: Wall of Deceit attacks face down, and turning it down twice changes nothing
  rules: ["708.2b"]
  players:
    A: {battlefield: [Wall of Deceit, 7 Island]}
  script:
    - illegal: {by: A, attack: [Wall of Deceit]}
    - {by: A, activate: Wall of Deceit}
    - {by: A, activate: Wall of Deceit}
    - resolve_all
    - illegal: {by: A, activate: Wall of Deceit}
    - {by: A, attack: [Wall of Deceit]}
    - {until: main2}
    - expect: {B: {life: 18}}
    - {by: A, turn_up: Wall of Deceit}
    - expect: {Wall of Deceit: {toughness: 5, tapped: true}}

- name: An effect that set a creature type still applies after turning up
  rules: ["708.8"]
  players:
    A: {battlefield: [{card: Branchsnap Lorian, face_down: true}, Imagecrafter, Forest]}
  script:
    - {by: A, activate: Imagecrafter, targets: [Branchsnap Lorian]}
    - resolve
    - {by: A, choose: Elf}
    - {by: A, turn_up: Branchsnap Lorian}
    - expect: {Branchsnap Lorian: {subtypes: [Elf], power: 4}}

- name: A card that may be cast from exile may be cast face down
  rules: ["702.37c"]
  players:
    A: {hand: ["Gonti, Lord of Luxury"], battlefield: [8 Swamp]}
    B: {library: [Branchsnap Lorian]}
  script:
    - {by: A, cast: "Gonti, Lord of Luxury"}
    - resolve_all
    - {by: A, choose: Branchsnap Lorian}
    - {by: A, cast: Branchsnap Lorian, face_down: true}
    - resolve
    - illegal: {by: A, turn_up: Branchsnap Lorian}
    - expect: {Branchsnap Lorian: {zone: battlefield, face_down: true, controller: A, owner: B}}

- name: Cascade sees a face-down spell's mana value as 0
  rules: ["708.4"]
  players:
    A:
      hand: [Krosan Cloudscraper]
      battlefield: [Maelstrom Nexus, 3 Forest]
      library: [Llanowar Elves]
  script:
    - {by: A, cast: Krosan Cloudscraper, face_down: true}
    - resolve_all
    - expect: {Llanowar Elves: {zone: library}, Krosan Cloudscraper: {face_down: true}}

- name: A ban on a card's name does not reach it face down
  rules: ["708.4"]
  players:
    A: {hand: [Exclusion Ritual, {card: Daru Mender, as: second}], battlefield: [10 Plains]}
    B: {battlefield: [{card: Daru Mender, as: first}]}
  script:
    - {by: A, cast: Exclusion Ritual}
    - resolve
    - {by: A, choose: first}
    - resolve
    - illegal: {by: A, cast: second}
    - {by: A, cast: second, face_down: true}
    - resolve
    - expect: {second: {zone: battlefield}}

- name: A text change made face down holds once the creature is up
  rules: ["708.8"]
  players:
    A:
      hand: [Artificial Evolution]
      battlefield: [{card: Warbreak Trumpeter, face_down: true}, Island, 3 Mountain]
  script:
    - {by: A, cast: Artificial Evolution, targets: [Warbreak Trumpeter]}
    - resolve
    - {by: A, choose: [Goblin, Elf]}
    - {by: A, turn_up: Warbreak Trumpeter, x: 1}
    - resolve
    - expect: {Warbreak Trumpeter: {subtypes: [Elf]}}
