- name: Aphetto Exterminator shrinks a creature when its cost is paid
  covers: [lgn/morph-triggered-abilities/1]
  players:
    A: {battlefield: [{card: Aphetto Exterminator, face_down: true}, 4 Swamp]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, turn_up: Aphetto Exterminator}
    - {by: A, choose: Serra Angel}
    - resolve
    - expect: {Serra Angel: {power: 1, toughness: 1}}

- name: Skirk Alarmist sets off Skirk Marauder and then loses it
  covers: [lgn/morph-triggered-abilities/1, lgn/skirk-alarmist/1]
  players:
    A: {battlefield: [{card: Skirk Alarmist, sick: true}, {card: Skirk Marauder, face_down: true}]}
    B: {battlefield: [{card: Willbender, face_down: true}]}
  script:
    - illegal: {by: A, activate: Skirk Alarmist, targets: [Willbender]}
    - illegal: {by: A, activate: Skirk Alarmist, targets: [Skirk Alarmist]}
    - {by: A, activate: Skirk Alarmist, targets: [Skirk Marauder]}
    - resolve
    - {by: A, choose: B}
    - resolve
    - expect: {B: {life: 18}}
    - {until: end}
    - resolve
    - expect: {Skirk Marauder: {zone: graveyard}, Skirk Alarmist: {zone: battlefield}}

- name: Used in an end step, Skirk Alarmist lends the creature for another turn
  covers: [lgn/skirk-alarmist/2]
  start: {active: B, step: end}
  players:
    A: {battlefield: [Skirk Alarmist, {card: Rockshard Elemental, face_down: true}]}
  script:
    - {by: A, activate: Skirk Alarmist, targets: [Rockshard Elemental]}
    - resolve
    - {until: main2, active: A}
    - expect: {Rockshard Elemental: {zone: battlefield}}
    - {until: end}
    - resolve
    - expect: {Rockshard Elemental: {zone: graveyard}}

- name: Skirk Alarmist costs nothing if the creature turns up in response
  rules: ["608.2b"]
  players:
    A: {battlefield: [Skirk Alarmist, {card: Branchsnap Lorian, face_down: true}, Forest]}
  script:
    - {by: A, activate: Skirk Alarmist, targets: [Branchsnap Lorian]}
    - {by: A, turn_up: Branchsnap Lorian}
    - resolve
    - {until: upkeep, active: B}
    - expect: {Branchsnap Lorian: {zone: battlefield}}

- name: Bloodstoke Howler strengthens your Beasts only
  players:
    A:
      battlefield: [{card: Bloodstoke Howler, face_down: true}, Hundroog, Grizzly Bears, 7 Mountain]
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, turn_up: Bloodstoke Howler}
    - resolve
    - expect:
        Bloodstoke Howler: {power: 6, toughness: 4}
        Hundroog: {power: 7}
        Grizzly Bears: {power: 2}
        Enormous Baloth: {power: 7}

- name: Chromeshell Crab trades another creature, which cannot attack yet
  covers: [lgn/chromeshell-crab/1]
  players:
    A: {battlefield: [{card: Chromeshell Crab, face_down: true}, Fugitive Wizard, 5 Island]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, turn_up: Chromeshell Crab}
    - {by: A, choose: [Fugitive Wizard, Serra Angel]}
    - resolve
    - {by: A, choose: true}
    - illegal: {by: A, attack: [Serra Angel]}
    - {until: upkeep, active: B}
    - expect:
        Serra Angel: {controller: A}
        Fugitive Wizard: {controller: B}
        Chromeshell Crab: {controller: A}

- name: Chromeshell Crab's trade can be turned down at the last moment
  covers: [lgn/chromeshell-crab/2]
  players:
    A: {battlefield: [{card: Chromeshell Crab, face_down: true}, Fugitive Wizard, 5 Island]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, turn_up: Chromeshell Crab}
    - {by: A, choose: [Fugitive Wizard, Serra Angel]}
    - expect: {stack: 1}
    - resolve
    - {by: A, choose: false}
    - expect: {Serra Angel: {controller: B}, Fugitive Wizard: {controller: A}}

- name: Chromeshell Crab trades nothing once one half is gone
  rules: ["701.12a"]
  players:
    A: {battlefield: [{card: Chromeshell Crab, face_down: true}, Fugitive Wizard, 5 Island]}
    B: {hand: [Shock], battlefield: [Serra Angel, Mountain]}
  script:
    - {by: A, turn_up: Chromeshell Crab}
    - {by: A, choose: [Fugitive Wizard, Serra Angel]}
    - {by: B, cast: Shock, targets: [Fugitive Wizard]}
    - resolve_all
    - {by: A, choose: true}
    - expect: {Serra Angel: {controller: B}}

- name: Daru Mender saves a creature from a Bolt
  players:
    A: {battlefield: [{card: Daru Mender, face_down: true}, Grizzly Bears, Plains]}
    B: {hand: [Lightning Bolt], battlefield: [Mountain]}
  script:
    - {by: B, cast: Lightning Bolt, targets: [Grizzly Bears]}
    - {by: A, turn_up: Daru Mender}
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - expect: {Grizzly Bears: {zone: battlefield, tapped: true, damage: 0}}

- name: Daru Sanctifier destroys an enchantment, even your own
  players:
    A: {battlefield: [{card: Daru Sanctifier, face_down: true}, Glorious Anthem, 2 Plains]}
    B: {battlefield: [Sol Ring]}
  script:
    - {by: A, turn_up: Daru Sanctifier}
    - resolve
    - expect: {Glorious Anthem: {zone: graveyard}, Sol Ring: {zone: battlefield}}

- name: Defender of the Order toughens your side
  players:
    A: {battlefield: [{card: Defender of the Order, face_down: true}, Grizzly Bears, 2 Plains]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, turn_up: Defender of the Order}
    - resolve
    - expect:
        Defender of the Order: {toughness: 6}
        Grizzly Bears: {power: 2, toughness: 4}
        Serra Angel: {toughness: 4}

- name: Dermoplasm swaps itself for a morph, whose trigger stays quiet
  covers: [lgn/dermoplasm/1]
  players:
    A:
      hand: [Unstable Hulk, Serra Angel]
      battlefield: [{card: Dermoplasm, face_down: true}, 4 Island]
  script:
    - {by: A, turn_up: Dermoplasm}
    - resolve
    - illegal: {by: A, choose: Serra Angel}
    - {by: A, choose: Unstable Hulk}
    - expect:
        stack: 0
        Unstable Hulk: {zone: battlefield, face_down: false, power: 2}
        Dermoplasm: {zone: hand}

- name: Dermoplasm stays if nothing takes its place
  covers: [lgn/dermoplasm/2]
  players:
    A: {hand: [Unstable Hulk], battlefield: [{card: Dermoplasm, face_down: true}, 4 Island]}
  script:
    - {by: A, turn_up: Dermoplasm}
    - resolve
    - {by: A, choose: false}
    - expect: {Dermoplasm: {zone: battlefield, has: [flying]}, A: {hand: [Unstable Hulk]}}

- name: Echo Tracer bounces a creature
  players:
    A: {battlefield: [{card: Echo Tracer, face_down: true}, 3 Island]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, turn_up: Echo Tracer}
    - {by: A, choose: Serra Angel}
    - resolve
    - expect: {B: {hand: [Serra Angel]}}

- name: Imperial Hellkite fetches a Dragon, and Mistform Ultimus is one
  players:
    A:
      battlefield: [{card: Imperial Hellkite, face_down: true}, 8 Mountain]
      library: [Serra Angel, Kilnmouth Dragon, Mistform Ultimus]
  script:
    - {by: A, turn_up: Imperial Hellkite}
    - resolve
    - {by: A, choose: true}
    - illegal: {by: A, choose: Serra Angel}
    - {by: A, choose: Mistform Ultimus}
    - expect: {A: {hand: [Mistform Ultimus]}}

- name: Infernal Caretaker hands every player their Zombies, unasked
  covers: [lgn/infernal-caretaker/1]
  players:
    A:
      battlefield: [{card: Infernal Caretaker, face_down: true}, 4 Swamp]
      graveyard: [Zombie Brute, Grizzly Bears]
    B: {graveyard: [Skinthinner, Dripping Dead]}
  script:
    - {by: A, turn_up: Infernal Caretaker}
    - resolve
    - expect: {A: {hand: [Zombie Brute]}, B: {hand: [Skinthinner, Dripping Dead]}}

- name: Liege of the Axe untaps in the middle of its attack
  players:
    A: {battlefield: [{card: Liege of the Axe, face_down: true}, 2 Plains]}
  script:
    - {by: A, attack: [Liege of the Axe]}
    - expect: {Liege of the Axe: {tapped: true}}
    - {by: A, turn_up: Liege of the Axe}
    - resolve
    - {until: main2}
    - expect: {Liege of the Axe: {tapped: false, has: [vigilance]}, B: {life: 18}}

- name: Master of the Veil can hide itself again and again
  covers: [lgn/master-of-the-veil/1]
  players:
    A:
      battlefield: [{card: Master of the Veil, face_down: true}, Willbender, Grizzly Bears, {card: Echo Tracer, face_down: true}, 6 Island]
  script:
    - {by: A, turn_up: Master of the Veil}
    - illegal: {by: A, choose: Grizzly Bears}
    - illegal: {by: A, choose: Echo Tracer}
    - {by: A, choose: Master of the Veil}
    - resolve
    - {by: A, choose: true}
    - expect: {Master of the Veil: {face_down: true, toughness: 2}}
    - {by: A, turn_up: Master of the Veil}
    - {by: A, choose: Master of the Veil}
    - resolve
    - {by: A, choose: false}
    - expect: {Master of the Veil: {face_down: false, toughness: 3}}

- name: Nantuko Vigilante destroys an artifact or an enchantment
  players:
    A: {battlefield: [{card: Nantuko Vigilante, face_down: true}, 2 Forest]}
    B: {battlefield: [Sol Ring, Glorious Anthem, Grizzly Bears]}
  script:
    - {by: A, turn_up: Nantuko Vigilante}
    - illegal: {by: A, choose: Grizzly Bears}
    - {by: A, choose: Sol Ring}
    - resolve
    - expect: {B: {graveyard: [Sol Ring]}}

- name: Patron of the Wild boosts a creature
  players:
    A: {battlefield: [{card: Patron of the Wild, face_down: true}, Grizzly Bears, 3 Forest]}
  script:
    - {by: A, turn_up: Patron of the Wild}
    - {by: A, choose: Grizzly Bears}
    - resolve
    - expect: {Grizzly Bears: {power: 5, toughness: 5}}

- name: Shaleskin Plower destroys a land
  players:
    A: {battlefield: [{card: Shaleskin Plower, face_down: true}, 5 Mountain]}
    B: {battlefield: [Island]}
  script:
    - {by: A, turn_up: Shaleskin Plower}
    - {by: A, choose: Island}
    - resolve
    - expect: {Island: {zone: graveyard}}

- name: Skinthinner kills a nonblack creature through regeneration
  players:
    A: {battlefield: [{card: Skinthinner, face_down: true}, 5 Swamp]}
    B: {battlefield: [Crypt Sliver, Plated Sliver, Grizzly Bears]}
  script:
    - {by: A, turn_up: Skinthinner}
    - illegal: {by: A, choose: Crypt Sliver}
    - {by: A, choose: Plated Sliver}
    - {by: B, activate: Crypt Sliver, targets: [Plated Sliver]}
    - resolve_all
    - expect: {Plated Sliver: {zone: graveyard}}

- name: Tribal Forcemage boosts one tribe on both sides
  players:
    A: {battlefield: [{card: Tribal Forcemage, face_down: true}, Grizzly Bears, 2 Forest]}
    B: {battlefield: [Llanowar Elves]}
  script:
    - {by: A, turn_up: Tribal Forcemage}
    - resolve
    - {by: A, choose: Elf}
    - expect:
        Tribal Forcemage: {power: 3, has: [trample]}
        Llanowar Elves: {toughness: 3}
        Grizzly Bears: {power: 2, lacks: [trample]}

- name: Unstable Hulk hits for eight and costs a turn
  players:
    A: {battlefield: [{card: Unstable Hulk, face_down: true}, 5 Mountain]}
  script:
    - {by: A, turn_up: Unstable Hulk}
    - resolve
    - expect: {Unstable Hulk: {power: 8, toughness: 8, has: [trample]}}
    - {until: main1, active: B}
    - {until: upkeep}
    - expect: {active: B, A: {hand_size: 0}}
    - {until: end}
    - {until: upkeep}
    - expect: {active: A}

- name: Voidmage Apprentice counters a spell
  players:
    A: {hand: [Serra Angel], battlefield: [5 Plains]}
    B: {battlefield: [{card: Voidmage Apprentice, face_down: true}, 4 Island]}
  script:
    - {by: A, cast: Serra Angel}
    - {by: B, turn_up: Voidmage Apprentice}
    - resolve
    - expect: {stack: 0, Serra Angel: {zone: graveyard}}

- name: Weaver of Lies hides any other morphs
  players:
    A:
      battlefield: [{card: Weaver of Lies, face_down: true}, Willbender, Echo Tracer, Grizzly Bears, 5 Island]
    B: {battlefield: [Imperial Hellkite]}
  script:
    - {by: A, turn_up: Weaver of Lies}
    - illegal: {by: A, choose: [Weaver of Lies]}
    - illegal: {by: A, choose: [Grizzly Bears]}
    - {by: A, choose: [Willbender, Imperial Hellkite]}
    - resolve
    - expect:
        Willbender: {face_down: true}
        Imperial Hellkite: {face_down: true, power: 2}
        Echo Tracer: {face_down: false}

- name: Willbender must send a spell at another legal target
  rules: ["115.7a"]
  players:
    A: {hand: [Lightning Bolt], battlefield: [Mountain]}
    B: {battlefield: [{card: Willbender, face_down: true}, 2 Island]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - {by: B, turn_up: Willbender}
    - resolve
    - illegal: {by: B, choose: B}
    - {by: B, choose: A}
    - resolve
    - expect: {A: {life: 17}, B: {life: 20}}

- name: Willbender redirects an ability
  players:
    A: {battlefield: [Timberwatch Elf]}
    B: {battlefield: [{card: Willbender, face_down: true}, Grizzly Bears, 2 Island]}
  script:
    - {by: A, activate: Timberwatch Elf, targets: [Timberwatch Elf]}
    - {by: B, turn_up: Willbender}
    - resolve
    - {by: B, choose: Grizzly Bears}
    - resolve
    - expect: {Grizzly Bears: {power: 3}, Timberwatch Elf: {power: 1}}

- name: Willbender leaves a spell that has nowhere else to go
  rules: ["115.7a"]
  players:
    A: {hand: [Naturalize], battlefield: [2 Forest]}
    B: {battlefield: [{card: Willbender, face_down: true}, Glorious Anthem, 2 Island]}
  script:
    - {by: A, cast: Naturalize, targets: [Glorious Anthem]}
    - {by: B, turn_up: Willbender}
    - resolve_all
    - expect: {Glorious Anthem: {zone: graveyard}}

- name: Willbender cannot touch a spell with two targets
  players:
    A: {hand: [Arc Trail], battlefield: [2 Mountain]}
    B: {battlefield: [{card: Willbender, face_down: true}, 2 Island]}
  script:
    - {by: A, cast: Arc Trail, targets: [B, Willbender]}
    - {by: B, turn_up: Willbender}
    - expect: {stack: 1}
    - resolve
    - expect: {B: {life: 18}, Willbender: {damage: 1}}

- name: Wingbeat Warrior lends first strike
  players:
    A: {battlefield: [{card: Wingbeat Warrior, face_down: true}, Grizzly Bears, 3 Plains]}
  script:
    - {by: A, turn_up: Wingbeat Warrior}
    - {by: A, choose: Grizzly Bears}
    - resolve
    - expect: {Grizzly Bears: {has: [first strike]}, Wingbeat Warrior: {has: [flying]}}

- name: Krosan Cloudscraper needs feeding only while it is face up
  start: {active: B, step: end}
  players:
    A:
      battlefield: [{card: Krosan Cloudscraper, as: fed}, {card: Krosan Cloudscraper, face_down: true, as: hidden}, 2 Forest]
  script:
    - {until: upkeep, active: A}
    - expect: {stack: 1}
    - resolve
    - {by: A, choose: true}
    - expect: {fed: {zone: battlefield}, Forest: {tapped: true}}
    - {until: upkeep, active: B}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: false}
    - expect: {fed: {zone: graveyard}, hidden: {zone: battlefield}}
