- name: Altered Ego resolves through Counterspell as a larger copy
  players:
    A: {hand: [Altered Ego], battlefield: [5 Forest, Island]}
    B: {hand: [Counterspell], battlefield: [2 Island, Kitchen Finks]}
  script:
    - {by: A, cast: Altered Ego, x: 2}
    - {by: B, cast: Counterspell, targets: [Altered Ego]}
    - resolve_all
    - {by: A, choose: Kitchen Finks}
    - resolve_all
    - expect: {A: {life: 22}, Altered Ego: {power: 5, toughness: 4, counters: {+1/+1: 2}}}

- name: Altered Ego gets no counters if it copies nothing
  players:
    A: {hand: [Altered Ego], battlefield: [5 Forest, Island, Runeclaw Bear]}
  script:
    - {by: A, cast: Altered Ego, x: 2}
    - resolve
    - {by: A, choose: false}
    - expect: {Altered Ego: {zone: graveyard}}

- name: Altered Ego's X also feeds the entering ability that it copies
  rules: ["107.3m"]
  players:
    A:
      hand: [Altered Ego]
      battlefield: [5 Forest, Island, {card: Protean Hydra, counters: {+1/+1: 5}}]
  script:
    - {by: A, cast: Altered Ego, x: 2}
    - resolve
    - {by: A, choose: Protean Hydra}
    - expect: {Altered Ego: {counters: {+1/+1: 4}}}

- name: Conspiracy retypes your creatures, your spells and your cards
  players:
    A:
      hand: [Conspiracy, Runeclaw Bear]
      battlefield: [5 Swamp, Forest, Bramblewood Paragon, Brighthearth Banneret]
      graveyard: [Serra Angel, Hunting Triad]
    B: {battlefield: [Silvercoat Lion], graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: Conspiracy, mana: [5 Swamp]}
    - resolve
    - {by: A, choose: Warrior}
    - {by: A, cast: Runeclaw Bear}
    - resolve
    - expect:
        Runeclaw Bear: {subtypes: [Warrior], counters: {+1/+1: 1}}
        Bramblewood Paragon: {subtypes: [Warrior]}
        Serra Angel: {subtypes: [Warrior]}
        Hunting Triad: {subtypes: [Elf]}
        Silvercoat Lion: {subtypes: [Cat]}
        Grizzly Bears: {subtypes: [Bear]}

- name: Elite Arcanist casts copies for the card's mana value
  players:
    A: {hand: [Elite Arcanist, Think Twice, Flame Jab], battlefield: [4 Island]}
  script:
    - {by: A, cast: Elite Arcanist}
    - resolve_all
    - illegal: {by: A, choose: Flame Jab}
    - {by: A, choose: Think Twice}
    - {until: upkeep, active: A}
    - illegal: {by: A, activate: Elite Arcanist, mana: [Island]}
    - {by: A, activate: Elite Arcanist, mana: [2 Island]}
    - resolve
    - {by: A, choose: Think Twice}
    - resolve_all
    - expect: {A: {hand: [Flame Jab, Wastes], exile: [Think Twice], graveyard: []}}

- name: Elvish Spirit Guide pays from the hand
  players:
    A: {hand: [Elvish Spirit Guide, Llanowar Elves]}
  script:
    - {by: A, cast: Llanowar Elves}
    - expect: {stack: 1, A: {exile: [Elvish Spirit Guide]}}

- name: Elvish Spirit Guide makes no mana on the battlefield
  players:
    A: {hand: [Llanowar Elves], battlefield: [Elvish Spirit Guide]}
  script:
    - illegal: {by: A, cast: Llanowar Elves}

- name: Everglove Courier's gift outlasts a change of type, until it untaps
  players:
    A: {battlefield: [Everglove Courier, Twinblade Slasher, Imagecrafter, 3 Forest]}
  script:
    - illegal: {by: A, activate: Everglove Courier, targets: [Imagecrafter]}
    - {by: A, activate: Everglove Courier, targets: [Twinblade Slasher]}
    - resolve
    - {by: A, activate: Imagecrafter, targets: [Twinblade Slasher]}
    - resolve
    - illegal: {by: A, choose: Wall}
    - {by: A, choose: Goblin}
    - expect: {Twinblade Slasher: {subtypes: [Goblin], power: 3, toughness: 3, has: [trample]}}
    - {until: upkeep, active: A}
    - {by: A, choose: false}
    - expect: {Twinblade Slasher: {subtypes: [Elf, Warrior], power: 3}}
    - {until: main1}
    - {until: upkeep, active: A}
    - {by: A, choose: true}
    - expect: {Twinblade Slasher: {power: 1, lacks: [trample]}}

- name: Isochron Scepter holds a cheap instant, and copies it even once destroyed
  players:
    A: {hand: [Isochron Scepter, Shock, Capsize, Flame Jab], battlefield: [4 Wastes]}
    B: {hand: [Naturalize], battlefield: [2 Forest]}
  script:
    - {by: A, cast: Isochron Scepter}
    - resolve_all
    - illegal: {by: A, choose: Capsize}
    - illegal: {by: A, choose: Flame Jab}
    - {by: A, choose: Shock}
    - {by: A, activate: Isochron Scepter}
    - {by: B, cast: Naturalize, targets: [Isochron Scepter]}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - expect: {B: {life: 18}, A: {exile: [Shock], graveyard: [Isochron Scepter]}}

- name: Isochron Scepter with two cards casts a copy of each
  rules: ["607.3"]
  players:
    A: {hand: [Isochron Scepter, Shock, Think Twice], battlefield: [4 Wastes, Panharmonicon]}
  script:
    - {by: A, cast: Isochron Scepter}
    - resolve_all
    - {by: A, choose: Shock}
    - resolve_all
    - {by: A, choose: Think Twice}
    - {by: A, activate: Isochron Scepter}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, choose: Think Twice}
    - resolve_all
    - expect: {B: {life: 18}, A: {hand: [Wastes]}}

- name: Leyline of the Void exiles the opponent's cards from anywhere, and not yours
  players:
    A:
      hand: [Memory Sluice, Wrath of God]
      battlefield: [Leyline of the Void, Island, 4 Plains, {card: Runeclaw Bear, owner: B}]
    B: {hand: [Shock], battlefield: [Mountain, Safehold Elite, {card: Serra Angel, owner: A}]}
  script:
    - {by: A, cast: Memory Sluice, targets: [B]}
    - {by: B, cast: Shock, targets: [A]}
    - resolve_all
    - {by: A, cast: Wrath of God}
    - resolve_all
    - expect:
        A: {graveyard: [Memory Sluice, Wrath of God, Serra Angel]}
        B: {graveyard: [], exile: [Shock, 4 Wastes, Safehold Elite, Runeclaw Bear]}

- name: A token still dies under Leyline of the Void
  players:
    A:
      hand: [Savage Conception, Cauldron Haze, Terror]
      battlefield: [5 Forest, 4 Swamp]
    B: {battlefield: [Leyline of the Void]}
  script:
    - {by: A, cast: Savage Conception}
    - resolve
    - {by: A, cast: Terror, targets: [Beast]}
    - {by: A, cast: Cauldron Haze, targets: [Beast]}
    - resolve
    - resolve
    - expect: {stack: 1, A: {count: {Beast: 0}}}

- name: Mycosynth Lattice makes permanents artifacts, everything colorless and any mana do
  players:
    A: {hand: [Doom Blade, Shock], battlefield: [2 Wastes], graveyard: [Serra Angel]}
    B: {battlefield: [Mycosynth Lattice, Halo Hunter, Forest]}
  script:
    - {by: A, cast: Doom Blade, targets: [Halo Hunter]}
    - expect:
        Forest: {types: [Artifact, Land]}
        Doom Blade: {types: [Instant], colors: []}
        Shock: {colors: []}
        Serra Angel: {types: [Creature], colors: []}
    - resolve
    - expect: {Halo Hunter: {zone: graveyard}}

- name: An Aura that Mycosynth Lattice and March of the Machines animate falls off
  rules: ["303.4d"]
  players:
    A:
      hand: [Mycosynth Lattice]
      battlefield:
        [6 Wastes, March of the Machines, Rust Tick, {card: Pacifism, attached_to: Rust Tick}]
  script:
    - {by: A, cast: Mycosynth Lattice}
    - resolve
    - expect: {A: {graveyard: [6 Wastes, Pacifism]}}

- name: Platinum Angel holds off every loss until it leaves
  players:
    A:
      life: 0
      counters: {poison: 10}
      hand: [Think Twice]
      battlefield: [Platinum Angel, 2 Island]
      library_filler: 0
    B: {hand: [Naturalize], battlefield: [2 Forest]}
  script:
    - {by: A, cast: Think Twice}
    - resolve
    - expect: {A: {lost: false}}
    - {by: B, cast: Naturalize, targets: [Platinum Angel]}
    - resolve
    - expect: {A: {lost: true}, B: {won: true}}

- name: A failed draw under Platinum Angel is not held against you later
  rules: ["704.5b"]
  players:
    A: {hand: [Think Twice], battlefield: [Platinum Angel, 2 Island], library_filler: 0}
    B: {hand: [Naturalize], battlefield: [2 Forest]}
  script:
    - {by: A, cast: Think Twice}
    - resolve
    - {by: B, cast: Naturalize, targets: [Platinum Angel]}
    - resolve
    - expect: {A: {lost: false}}

- name: Protean Hydra regrows two counters for each that damage takes
  players:
    A: {hand: [Protean Hydra], battlefield: [4 Forest]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: Protean Hydra, x: 3}
    - resolve
    - {by: B, cast: Shock, targets: [Protean Hydra]}
    - resolve
    - expect: {stack: 2, Protean Hydra: {damage: 0, counters: {+1/+1: 1}}}
    - {until: end}
    - resolve_all
    - expect: {Protean Hydra: {counters: {+1/+1: 5}}}

- name: Damage that cannot be prevented costs Protean Hydra twice, and all of it regrows
  rules: ["615.12"]
  players:
    A: {battlefield: [{card: Protean Hydra, counters: {+1/+1: 5}}, Everlasting Torment]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [Protean Hydra]}
    - resolve
    - expect: {stack: 4, Protean Hydra: {counters: {+1/+1: 1, -1/-1: 0}}}
    - {until: end}
    - resolve_all
    - expect: {Protean Hydra: {power: 9}}

- name: Rust Tick holds an artifact through the step in which both could untap
  players:
    A: {battlefield: [Rust Tick, Wastes, Amulet of Vigor]}
  script:
    - {by: A, activate: Rust Tick, targets: [Amulet of Vigor]}
    - {until: upkeep, active: A}
    - {by: A, choose: true}
    - expect: {Rust Tick: {tapped: false}, Amulet of Vigor: {tapped: true}}
    - {until: main1}
    - {until: upkeep, active: A}
    - expect: {Amulet of Vigor: {tapped: false}}

- name: Rust Tick stays tapped to keep an opponent's artifact down
  players:
    A: {battlefield: [Rust Tick, Wastes]}
    B: {battlefield: [Sol Ring]}
  script:
    - {by: A, activate: Rust Tick, targets: [Sol Ring]}
    - {until: upkeep, active: A}
    - {by: A, choose: false}
    - {until: upkeep, active: B}
    - expect: {Rust Tick: {tapped: true}, Sol Ring: {tapped: true}}

- name: Two Static Orbs still let two permanents untap
  players:
    A: {battlefield: [2 Static Orb]}
    B:
      battlefield:
        [{card: Forest, tapped: true}, {card: Island, tapped: true}, {card: Swamp, tapped: true}]
  script:
    - {until: upkeep}
    - illegal: {by: B, choose: [Forest, Island, Swamp]}
    - illegal: {by: B, choose: [Forest]}
    - {by: B, choose: [Forest, Swamp]}
    - expect: {Forest: {tapped: false}, Swamp: {tapped: false}, Island: {tapped: true}}

- name: A tapped Static Orb limits nothing
  players:
    A: {battlefield: [{card: Static Orb, tapped: true}]}
    B:
      battlefield:
        [{card: Forest, tapped: true}, {card: Island, tapped: true}, {card: Swamp, tapped: true}]
  script:
    - {until: upkeep}
    - expect: {Forest: {tapped: false}, Swamp: {tapped: false}, Island: {tapped: false}}

- name: Wretched Gryff emerges for less, and draws even if countered
  rules: ["702.119a"]
  players:
    A: {hand: [Wretched Gryff], battlefield: [Island, 3 Forest, Runeclaw Bear, Imagecrafter]}
    B: {hand: [Counterspell], battlefield: [2 Island]}
  script:
    - illegal: {by: A, cast: Wretched Gryff, with: [emerge], pay: [Imagecrafter]}
    - {by: A, cast: Wretched Gryff, with: [emerge], pay: [Runeclaw Bear]}
    - {by: B, cast: Counterspell, targets: [Wretched Gryff]}
    - resolve_all
    - expect: {A: {hand: [Wastes], graveyard: [Runeclaw Bear, Wretched Gryff]}}

- name: Emerge never takes off the blue mana
  players:
    A: {hand: [Wretched Gryff, Island], battlefield: [Forest, Hateflayer]}
  script:
    - illegal: {by: A, cast: Wretched Gryff, with: [emerge]}
    - {by: A, play: Island}
    - {by: A, cast: Wretched Gryff, with: [emerge], mana: [Island]}
    - resolve_all
    - expect: {Wretched Gryff: {zone: battlefield, colors: [], has: [flying]}}

- name: A creature taps for mana before it is sacrificed to emerge
  players:
    A: {hand: [Wretched Gryff], battlefield: [4 Forest, Birds of Paradise]}
  script:
    - {by: A, cast: Wretched Gryff, with: [emerge], pay: [Birds of Paradise]}
    - expect: {Wretched Gryff: {zone: stack}}

- name: Leyline of the Void may start the game on the battlefield
  rules: ["103.6a"]
  start: {step: opening}
  players:
    A: {hand: [Leyline of the Void, Swamp]}
    B: {hand: [{card: Leyline of the Void, as: shown}, Swamp]}
  script:
    - {by: A, choose: false}
    - {by: B, choose: shown}
    - expect: {A: {battlefield: []}, B: {battlefield: [Leyline of the Void]}}

- name: Under Mycosynth Lattice no creature shares a color with a spell
  players:
    A: {hand: [Burn Trail], battlefield: [4 Wastes, Mycosynth Lattice, 2 Skirk Shaman]}
  script:
    - illegal: {by: A, cast: Burn Trail, targets: [B], with: [conspire]}
    - {by: A, cast: Burn Trail, targets: [B]}

- name: Under Mycosynth Lattice a red spell gets past protection from red
  players:
    A: {hand: [Shock], battlefield: [Wastes, Mycosynth Lattice]}
    B: {battlefield: ["Akroma, Angel of Wrath"]}
  script:
    - {by: A, cast: Shock, targets: ["Akroma, Angel of Wrath"]}
    - resolve
    - expect: {"Akroma, Angel of Wrath": {damage: 2}}

- name: Under Mycosynth Lattice a library has no green card
  players:
    A:
      hand: [Green Sun's Zenith]
      battlefield: [3 Forest, Mycosynth Lattice]
      library: [Runeclaw Bear]
  script:
    - {by: A, cast: Green Sun's Zenith, x: 2}
    - resolve
    - illegal: {by: A, choose: Runeclaw Bear}
    - expect: {Runeclaw Bear: {zone: library}}

- name: Conspiracy makes a Kithkin of a Bear in your hand
  players:
    A: {hand: [Conspiracy, Rustic Clachan, Runeclaw Bear], battlefield: [5 Swamp]}
  script:
    - {by: A, cast: Conspiracy}
    - resolve
    - {by: A, choose: Kithkin}
    - {by: A, play: Rustic Clachan}
    - {by: A, choose: Runeclaw Bear}
    - expect: {Rustic Clachan: {tapped: false}}

- name: Elite Arcanist has no cost to pay while it has exiled nothing
  players:
    A: {battlefield: [Elite Arcanist, Island]}
  script:
    - illegal: {by: A, activate: Elite Arcanist}

- name: Static Orb lets Rust Tick stay tapped and two others untap
  players:
    A: {battlefield: [Static Orb]}
    B:
      battlefield:
        [{card: Rust Tick, tapped: true}, {card: Island, tapped: true}, {card: Swamp, tapped: true}]
  script:
    - {until: upkeep}
    - illegal: {by: B, choose: [Rust Tick, Island, Swamp]}
    - {by: B, choose: [Island, Swamp]}
    - expect: {Rust Tick: {tapped: true}, Swamp: {tapped: false}, Island: {tapped: false}}

- name: Everglove Courier gives nothing if it has left before its ability resolves
  rules: ["611.2b"]
  players:
    A: {battlefield: [Everglove Courier, Twinblade Slasher, 3 Forest]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, activate: Everglove Courier, targets: [Twinblade Slasher]}
    - {by: B, cast: Shock, targets: [Everglove Courier]}
    - resolve_all
    - expect: {Twinblade Slasher: {power: 1}}

- name: Conspiracy gives its type to a crewed Vehicle
  players:
    A: {hand: [Conspiracy], battlefield: [5 Swamp, Sky Skiff, Runeclaw Bear]}
  script:
    - {by: A, cast: Conspiracy}
    - resolve
    - {by: A, choose: Elf}
    - {by: A, activate: Sky Skiff, ability: crew, pay: [Runeclaw Bear]}
    - resolve
    - expect: {Sky Skiff: {subtypes: [Vehicle, Elf]}}

- name: Platinum Angel does not protect the opponent
  players:
    A: {hand: [Shock], battlefield: [Platinum Angel, Mountain]}
    B: {life: 2}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - expect: {A: {won: true}}
