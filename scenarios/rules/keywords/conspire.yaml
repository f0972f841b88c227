- name: Two tapped creatures buy a second Burn Trail with a target of its own
  rules: ["702.78a"]
  covers: [keywords/conspire/1, keywords/conspire/3]
  players:
    A:
      hand: [Burn Trail]
      battlefield: [4 Mountain, Skirk Shaman, {card: Bladetusk Boar, sick: true}]
    B: {battlefield: [Runeclaw Bear]}
  script:
    - {by: A, cast: Burn Trail, targets: [B], with: [conspire], pay: [Skirk Shaman, Bladetusk Boar]}
    - expect: {stack: 2, Skirk Shaman: {tapped: true}, Bladetusk Boar: {tapped: true}}
    - resolve
    - {by: A, choose: Runeclaw Bear}
    - resolve
    - expect: {B: {life: 20, graveyard: [Runeclaw Bear]}}
    - resolve
    - expect: {B: {life: 17}, A: {graveyard: [Burn Trail]}}

- name: Conspire is optional
  covers: [keywords/conspire/1, keywords/conspire/3]
  players:
    A: {hand: [Burn Trail], battlefield: [4 Mountain, 2 Skirk Shaman]}
  script:
    - {by: A, cast: Burn Trail, targets: [B]}
    - resolve_all
    - expect: {B: {life: 17}, Skirk Shaman: {tapped: false}}

- name: Conspirators are untapped, yours, and of the spell's color
  covers: [keywords/conspire/1, keywords/conspire/5]
  players:
    A:
      hand: [Burn Trail]
      battlefield:
        [4 Mountain, Skirk Shaman, {card: Bladetusk Boar, tapped: true}, Runeclaw Bear, Rust Tick]
    B: {battlefield: [Hateflayer]}
  script:
    - illegal: {by: A, cast: Burn Trail, targets: [B], with: [conspire]}

- name: Four creatures buy only one copy, which cannot be conspired in turn
  covers: [keywords/conspire/4, keywords/conspire/6]
  players:
    A: {hand: [Giantbaiting], battlefield: [3 Forest, 2 Runeclaw Bear, 2 Grizzly Bears]}
  script:
    - illegal: {by: A, cast: Giantbaiting, with: [conspire, conspire]}
    - {by: A, cast: Giantbaiting, with: [conspire], pay: [2 Runeclaw Bear]}
    - resolve_all
    - expect:
        A: {count: {Warrior: 2}}
        Grizzly Bears: {tapped: false}
        Warrior: {power: 4, toughness: 4, colors: [R, G], subtypes: [Giant, Warrior], has: [haste]}
    - {until: end}
    - resolve_all
    - expect: {A: {count: {Warrior: 0}}}

- name: A white and a blue creature conspire on Aethertow
  covers: [keywords/conspire/5]
  start: {active: B}
  players:
    A: {hand: [Aethertow], battlefield: [4 Island, Silvercoat Lion, Imagecrafter]}
    B: {battlefield: [Runeclaw Bear, Serra Angel, Grizzly Bears]}
  script:
    - {by: B, attack: [Runeclaw Bear, Serra Angel]}
    - illegal: {by: A, cast: Aethertow, targets: [Grizzly Bears]}
    - by: A
      cast: Aethertow
      targets: [Runeclaw Bear]
      with: [conspire]
      pay: [Silvercoat Lion, Imagecrafter]
    - resolve
    - {by: A, choose: Serra Angel}
    - resolve_all
    - expect: {B: {library_top: [Runeclaw Bear, Serra Angel]}}

- name: The copy is made even after its original is countered
  covers: [keywords/conspire/7]
  players: &countered
    A: {hand: [{card: Giantbaiting, as: original}], battlefield: [3 Forest, 2 Runeclaw Bear]}
    B: {hand: [Counterspell], battlefield: [2 Island]}
  script:
    - {by: A, cast: original, with: [conspire]}
    - {by: B, cast: Counterspell, targets: [original]}
    - resolve_all
    - expect: {A: {count: {Warrior: 1}}}

- name: Countering the copy leaves the original
  covers: [keywords/conspire/7]
  players: *countered
  script:
    - {by: A, cast: original, with: [conspire]}
    - resolve
    - {by: B, cast: Counterspell, targets: [copy of Giantbaiting]}
    - resolve
    - expect: {stack: 1, original: {zone: stack}, A: {graveyard: []}}
    - resolve
    - expect: {A: {count: {Warrior: 1}}}

- name: Countering the original leaves the copy
  covers: [keywords/conspire/7]
  players: *countered
  script:
    - {by: A, cast: original, with: [conspire]}
    - resolve
    - {by: B, cast: Counterspell, targets: [original]}
    - resolve
    - expect: {stack: 1, original: {zone: graveyard}}
    - resolve
    - expect: {A: {count: {Warrior: 1}}}

- name: Wort's conspire and a printed one make a copy each
  rules: ["702.78b"]
  covers: [keywords/conspire/2, keywords/conspire/4]
  players: &twice
    A: {hand: [Giantbaiting], battlefield: [3 Forest, "Wort, the Raidmother", 4 Runeclaw Bear]}
  script:
    - {by: A, cast: Giantbaiting, with: [conspire, conspire], pay: [4 Runeclaw Bear]}
    - resolve_all
    - expect: {A: {count: {Warrior: 3}}}

- name: Paying one of two conspires makes one copy
  covers: [keywords/conspire/2]
  players: *twice
  script:
    - {by: A, cast: Giantbaiting, with: [conspire], pay: [2 Runeclaw Bear]}
    - resolve_all
    - expect: {A: {count: {Warrior: 2}}}

- name: The same two creatures cannot pay for two conspires
  covers: [keywords/conspire/2]
  players:
    A: {hand: [Giantbaiting], battlefield: [3 Forest, "Wort, the Raidmother", 2 Runeclaw Bear]}
  script:
    - illegal: {by: A, cast: Giantbaiting, with: [conspire, conspire]}

- name: Wort's Goblins conspire on a red instant, but not on a creature
  players:
    A: {hand: ["Wort, the Raidmother", Shock, Skirk Shaman], battlefield: [10 Mountain]}
  script:
    - {by: A, cast: "Wort, the Raidmother"}
    - resolve_all
    - expect: {Warrior: {power: 1, toughness: 1, colors: [R, G], subtypes: [Goblin, Warrior]}}
    - illegal: {by: A, cast: Skirk Shaman, with: [conspire]}
    - {by: A, cast: Shock, targets: [B], with: [conspire], pay: [2 Warrior]}
    - resolve
    - {by: A, choose: B}
    - resolve_all
    - expect: {B: {life: 16}}

- name: Wort gives nothing to blue spells or to the opponent's
  players:
    A: {hand: [Think Twice], battlefield: [2 Island, "Wort, the Raidmother", 2 Imagecrafter]}
    B: {hand: [Shock], battlefield: [Mountain, 2 Skirk Shaman]}
  script:
    - illegal: {by: A, cast: Think Twice, with: [conspire]}
    - illegal: {by: B, cast: Shock, targets: [A], with: [conspire]}

- name: Sacrificing Wort to the spell loses the conspire that it gave
  players:
    A: {hand: [Artillerize], battlefield: [4 Mountain, "Wort, the Raidmother", 2 Skirk Shaman]}
  script:
    - by: A
      cast: Artillerize
      targets: [B]
      with: [conspire]
      pay: ["Wort, the Raidmother", 2 Skirk Shaman]
    - expect: {stack: 1}

- name: Wort's conspire goes with retrace
  players:
    A:
      hand: [Island]
      graveyard: [Savage Conception]
      battlefield: [5 Forest, "Wort, the Raidmother", Runeclaw Bear]
  script:
    - {by: A, cast: Savage Conception, with: [retrace, conspire]}
    - resolve_all
    - expect: {A: {count: {Beast: 2}, graveyard: [Island, Savage Conception]}}

- name: Barkshell Blessing's copy may keep its target
  players:
    A: {hand: [Barkshell Blessing], battlefield: [Plains, Runeclaw Bear, Silvercoat Lion]}
  script:
    - {by: A, cast: Barkshell Blessing, targets: [Runeclaw Bear], with: [conspire]}
    - resolve
    - {by: A, choose: Runeclaw Bear}
    - resolve_all
    - expect: {Runeclaw Bear: {power: 6, toughness: 6}}

- name: Disturbing Plot reaches either graveyard
  players:
    A:
      hand: [Disturbing Plot]
      battlefield: [2 Swamp, 2 Halo Hunter]
      graveyard: [Runeclaw Bear, Shock]
    B: {graveyard: [Serra Angel]}
  script:
    - illegal: {by: A, cast: Disturbing Plot, targets: [Shock]}
    - {by: A, cast: Disturbing Plot, targets: [Runeclaw Bear], with: [conspire]}
    - resolve
    - {by: A, choose: Serra Angel}
    - resolve_all
    - expect: {A: {hand: [Runeclaw Bear]}, B: {hand: [Serra Angel]}}

- name: Ghastly Discovery twice over
  players:
    A:
      hand: [Ghastly Discovery]
      battlefield: [3 Island, 2 Imagecrafter]
      library: [Shock, Fog, Terror, Clone]
  script:
    - {by: A, cast: Ghastly Discovery, with: [conspire]}
    - resolve_all
    - {by: A, choose: Fog}
    - resolve_all
    - {by: A, choose: Shock}
    - expect: {A: {hand: [Terror, Clone]}}

- name: Gleeful Sabotage takes an artifact and an enchantment
  players:
    A: {hand: [Gleeful Sabotage], battlefield: [2 Forest, 2 Runeclaw Bear]}
    B: {battlefield: [Sol Ring, Glorious Anthem]}
  script:
    - {by: A, cast: Gleeful Sabotage, targets: [Sol Ring], with: [conspire]}
    - resolve
    - {by: A, choose: Glorious Anthem}
    - resolve_all
    - expect: {B: {battlefield: []}}

- name: Memory Sluice mills four for each copy
  players:
    A: {hand: [Memory Sluice], battlefield: [Swamp, Imagecrafter, Halo Hunter]}
  script:
    - {by: A, cast: Memory Sluice, targets: [B], with: [conspire]}
    - resolve
    - {by: A, choose: A}
    - resolve_all
    - expect: {A: {library_size: 16}, B: {graveyard: [4 Wastes]}}

- name: Mine Excavation returns an artifact and an enchantment to their owners
  players:
    A:
      hand: [Mine Excavation]
      battlefield: [2 Plains, 2 Silvercoat Lion]
      graveyard: [Sol Ring, Runeclaw Bear]
    B: {graveyard: [Pacifism]}
  script:
    - illegal: {by: A, cast: Mine Excavation, targets: [Runeclaw Bear]}
    - {by: A, cast: Mine Excavation, targets: [Sol Ring], with: [conspire]}
    - resolve
    - {by: A, choose: Pacifism}
    - resolve_all
    - expect: {A: {hand: [Sol Ring]}, B: {hand: [Pacifism]}}

- name: The copy of Traitor's Roar spoils the original's target
  players:
    A: {hand: [Traitor's Roar], battlefield: [5 Swamp, 2 Skirk Shaman]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Traitor's Roar, targets: [Serra Angel], with: [conspire]}
    - resolve_all
    - expect: {B: {life: 16}, Serra Angel: {tapped: true}}

- name: A copy keeps the X of its original
  rules: ["707.10"]
  players:
    A:
      hand: [Green Sun's Zenith]
      battlefield: [3 Forest, "Wort, the Raidmother", Runeclaw Bear]
      library: [Grizzly Bears, Safehold Elite]
  script:
    - {by: A, cast: Green Sun's Zenith, x: 2, with: [conspire]}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {by: A, choose: Safehold Elite}
    - expect: {A: {count: {Grizzly Bears: 1, Safehold Elite: 1}, library_size: 21}}
