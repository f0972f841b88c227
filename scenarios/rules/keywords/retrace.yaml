- name: Flame Jab returns once for each land discarded
  rules: ["702.81a"]
  covers: [keywords/retrace/1, keywords/retrace/2, keywords/retrace/3]
  players:
    A: {hand: [Flame Jab, 2 Island, Shock], battlefield: [4 Mountain]}
  script:
    - {by: A, cast: Flame Jab, targets: [B]}
    - resolve
    - expect: {A: {hand_size: 3}}
    - {by: A, cast: Flame Jab, targets: [B], with: [retrace], pay: [Island]}
    - resolve
    - {by: A, cast: Flame Jab, targets: [B], with: [retrace], pay: [Island]}
    - resolve
    - illegal: {by: A, cast: Flame Jab, targets: [B], with: [retrace]}
    - expect: {B: {life: 17}, A: {graveyard: [Flame Jab, 2 Island], exile: []}}

- name: Retrace needs the mana as well, and your own graveyard
  covers: [keywords/retrace/1, keywords/retrace/2]
  players:
    A: {hand: [Island], graveyard: [Savage Conception], battlefield: [3 Forest, Mountain]}
    B: {graveyard: [Flame Jab]}
  script:
    - illegal: {by: A, cast: Savage Conception, with: [retrace]}
    - illegal: {by: A, cast: Flame Jab, targets: [B], with: [retrace]}

- name: In the other player's turn only an instant can be retraced
  covers: [keywords/retrace/4]
  start: {active: B}
  players:
    A: {hand: [Forest], graveyard: [Flame Jab, Oona's Grace], battlefield: [Mountain, 2 Island]}
  script:
    - illegal: {by: A, cast: Flame Jab, targets: [B], with: [retrace]}
    - {by: A, cast: Oona's Grace, targets: [B], with: [retrace]}
    - resolve
    - expect: {A: {hand: []}, B: {hand: [Wastes]}}

- name: A retraced spell keeps its mana value, as cascade shows
  covers: [keywords/retrace/5]
  players:
    A:
      hand: [Island]
      graveyard: [Cenn's Enlistment]
      battlefield: [6 Plains, Maelstrom Nexus, Glowrider]
      library: [Wrath of God, Glorious Anthem]
  script:
    - {by: A, cast: Cenn's Enlistment, with: [retrace]}
    - resolve
    - {by: A, choose: Glorious Anthem}
    - expect: {A: {library_bottom: [Wrath of God]}}

- name: Glowrider taxes a retraced spell
  covers: [keywords/retrace/6]
  players:
    A: {hand: [Swamp, Island], graveyard: [Raven's Crime], battlefield: [Swamp]}
    B: {hand: [Shock], battlefield: [Glowrider]}
  script:
    - illegal: {by: A, cast: Raven's Crime, targets: [B], with: [retrace]}
    - {by: A, play: Island}
    - {by: A, cast: Raven's Crime, targets: [B], with: [retrace]}
    - resolve
    - expect: {B: {graveyard: [Shock]}, Island: {tapped: true}}

- name: A countered Syphon Life can be retraced again
  covers: [keywords/retrace/7]
  players:
    A: {hand: [2 Forest], graveyard: [Syphon Life], battlefield: [6 Swamp]}
    B: {hand: [Counterspell], battlefield: [2 Island]}
  script:
    - {by: A, cast: Syphon Life, targets: [B], with: [retrace]}
    - {by: B, cast: Counterspell, targets: [Syphon Life]}
    - resolve_all
    - expect: {Syphon Life: {zone: graveyard}}
    - {by: A, cast: Syphon Life, targets: [B], with: [retrace]}
    - resolve
    - expect: {A: {life: 22}, B: {life: 18}}

- name: Three retraced spells make their tokens
  players:
    A:
      hand: [3 Swamp]
      graveyard: [Call the Skybreaker, Cenn's Enlistment, Savage Conception]
      battlefield: [7 Island, 4 Plains, 5 Forest]
  script:
    - {by: A, cast: Call the Skybreaker, with: [retrace], mana: [7 Island]}
    - resolve
    - {by: A, cast: Cenn's Enlistment, with: [retrace], mana: [4 Plains]}
    - resolve
    - {by: A, cast: Savage Conception, with: [retrace]}
    - resolve
    - expect:
        A: {count: {Elemental: 1, Soldier: 2, Beast: 1}}
        Elemental: {power: 5, toughness: 5, colors: [U, R], has: [flying]}
        Soldier: {power: 1, toughness: 1, colors: [W], subtypes: [Kithkin, Soldier]}
        Beast: {power: 3, toughness: 3, colors: [G]}

- name: Spitting Image copies a creature without what Monstrify gave it
  players:
    A: {hand: [2 Swamp], graveyard: [Monstrify, Spitting Image], battlefield: [10 Forest]}
    B: {battlefield: [{card: Kitchen Finks, as: finks}]}
  script:
    - {by: A, cast: Monstrify, targets: [finks], with: [retrace]}
    - resolve
    - {by: A, cast: Spitting Image, targets: [finks], with: [retrace]}
    - resolve_all
    - expect:
        A: {life: 22}
        finks: {power: 7, toughness: 6}
        Kitchen Finks: {controller: A, power: 3, toughness: 2}

- name: Worm Harvest counts the land that paid for it
  players:
    A: {hand: [Island], graveyard: [Worm Harvest, 2 Plains, Shock], battlefield: [5 Swamp]}
    B: {graveyard: [Forest]}
  script:
    - {by: A, cast: Worm Harvest, with: [retrace]}
    - resolve
    - expect: {A: {count: {Worm: 3}}, Worm: {power: 1, toughness: 1, colors: [B, G]}}

- name: Waves of Aggression gives a second and a third attack
  players:
    A:
      hand: [Waves of Aggression, Island]
      battlefield: [10 Plains, Runeclaw Bear, {card: Silvercoat Lion, tapped: true}]
  script:
    - {by: A, attack: [Runeclaw Bear]}
    - {until: main2}
    - {by: A, cast: Waves of Aggression}
    - resolve
    - expect: {Runeclaw Bear: {tapped: false}, Silvercoat Lion: {tapped: true}}
    - {by: A, attack: [Runeclaw Bear]}
    - {until: main2}
    - {by: A, cast: Waves of Aggression, with: [retrace]}
    - resolve
    - {by: A, attack: [Runeclaw Bear]}
    - {until: end}
    - expect: {active: A, B: {life: 14, hand_size: 0}}

- name: Glamerdye turns Doom Blade against its own target
  rules: ["612.2"]
  players:
    A: {hand: [Doom Blade], battlefield: [2 Swamp]}
    B: {hand: [Forest], graveyard: [Glamerdye], battlefield: [2 Island, Runeclaw Bear]}
  script:
    - {by: A, cast: Doom Blade, targets: [Runeclaw Bear]}
    - {by: B, cast: Glamerdye, targets: [Doom Blade], with: [retrace]}
    - resolve
    - {by: B, choose: [black, green]}
    - resolve_all
    - expect: {Runeclaw Bear: {zone: battlefield}}

- name: Glamerdye's change follows a creature spell onto the battlefield and leaves its color
  rules: ["400.7a"]
  players:
    A: {hand: [Skirk Shaman, Glamerdye], battlefield: [3 Mountain, 2 Island]}
    B: {battlefield: [Runeclaw Bear, Bladetusk Boar]}
  script:
    - {by: A, cast: Skirk Shaman}
    - {by: A, cast: Glamerdye, targets: [Skirk Shaman]}
    - resolve
    - {by: A, choose: [red, green]}
    - resolve_all
    - {until: upkeep, active: A}
    - {by: A, attack: [Skirk Shaman]}
    - illegal: {by: B, block: {Bladetusk Boar: Skirk Shaman}}
    - {by: B, block: {Runeclaw Bear: Skirk Shaman}}
    - expect: {Skirk Shaman: {colors: [R]}}

- name: Glamerdye changes the color that a creature is protected from
  players:
    A: {hand: [Glamerdye, Shock, Giant Growth], battlefield: [2 Island, Mountain, Forest]}
    B: {battlefield: [{card: "Akroma, Angel of Wrath", as: akroma}]}
  script:
    - {by: A, cast: Glamerdye, targets: [akroma], mana: [2 Island]}
    - resolve
    - {by: A, choose: [red, green]}
    - illegal: {by: A, cast: Giant Growth, targets: [akroma]}
    - {by: A, cast: Shock, targets: [akroma]}
    - resolve
    - expect: {akroma: {damage: 2}}
