# Cascade, conspire, devour, exalted, intimidate, persist, reinforce, retrace, unearth and wither.

- name: Send one champion
  puzzle: easy
  players:
    A:
      hand: [Noble Hierarch]
      battlefield: [Forest, Rafiq of the Many, Aven Squire, Akrasan Squire]
    B:
      life: 10
      battlefield: [Cowl Prowler, Tasseled Dromedary]
  script:
    - {by: A, cast: Noble Hierarch}
    - {by: A, attack: [Aven Squire]}
    - {until: main2}
    - expect: {A: {won: true}}

- name: The smell of blood
  puzzle: easy
  players:
    A:
      hand: [Lightning Bolt, Mountain]
      battlefield: [2 Guul Draz Vampire, Surrakar Marauder]
    B:
      life: 11
      battlefield: [Grizzly Bears, Silvercoat Lion]
  script:
    - {by: A, play: Mountain}
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - {by: A, attack: [2 Guul Draz Vampire, Surrakar Marauder]}
    - {until: main2}
    - expect: {A: {won: true}}

- name: Stay down
  puzzle: easy
  players:
    A:
      hand: [Lightning Bolt, Puncture Blast]
      battlefield: [4 Mountain, Boggart Ram-Gang]
    B:
      life: 6
      battlefield: [Kitchen Finks]
  script:
    - {by: A, cast: Puncture Blast, targets: [Kitchen Finks]}
    - {by: A, attack: [Boggart Ram-Gang]}
    - {until: main2}
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve
    - expect: {A: {won: true}}

- name: Death by small cuts
  puzzle: easy
  players:
    A:
      hand: [Flame Jab, 2 Mountain, 2 Forest]
      battlefield: [3 Mountain]
    B:
      life: 3
      battlefield: [Pristine Talisman, Fugitive Wizard]
  script:
    - {by: A, play: Mountain}
    - {by: A, cast: Flame Jab, targets: [B]}
    - resolve
    - {by: A, cast: Flame Jab, targets: [B], pay: [Forest]}
    - resolve
    - {by: A, cast: Flame Jab, targets: [B], pay: [Forest]}
    - {by: B, activate: Pristine Talisman, ability: mana}
    - resolve
    - {by: A, cast: Flame Jab, targets: [B], pay: [Mountain]}
    - resolve
    - expect: {A: {won: true}}

- name: Two traitors
  puzzle: easy
  players:
    A:
      hand: [Traitor's Roar]
      battlefield: [5 Mountain, Goblin Firebug, Sickle Ripper]
    B:
      life: 13
      battlefield: [Enormous Baloth, Cowl Prowler, Hundroog]
  script:
    - {by: A, cast: Traitor's Roar, targets: [Enormous Baloth], with: [conspire], pay: [Goblin Firebug, Sickle Ripper]}
    - resolve
    - {by: A, choose: [Cowl Prowler]}
    - resolve_all
    - expect: {A: {won: true}}

- name: A change of colour
  puzzle: medium
  players:
    A:
      hand: [Prismatic Lace]
      battlefield: [Island, Halo Hunter]
    B:
      life: 6
      battlefield: [Prakhata Club Security, Sickle Ripper, Cowl Prowler, Silvercoat Lion, Curio Vendor]
  script:
    - {by: A, cast: Prismatic Lace, targets: [Halo Hunter]}
    - resolve
    - {by: A, choose: [red]}
    - {by: A, attack: [Halo Hunter]}
    - {until: main2}
    - expect: {A: {won: true}}

- name: One counter is enough
  puzzle: medium
  players:
    A:
      hand: [Earthbrawn]
      battlefield: [2 Forest, Bramblewood Paragon, Enormous Baloth]
    B:
      life: 7
      battlefield: [Fugitive Wizard, Curio Vendor]
  script:
    - {by: A, attack: [Bramblewood Paragon, Enormous Baloth]}
    - {by: B, block: {Fugitive Wizard: Enormous Baloth, Curio Vendor: Bramblewood Paragon}}
    - {by: A, activate: Earthbrawn, ability: reinforce, targets: [Enormous Baloth]}
    - {until: damage}
    - {by: A, choose: {Fugitive Wizard: 1, B: 7}}
    - expect: {A: {won: true}}

- name: Work before dinner
  puzzle: medium
  players:
    A:
      hand: [Voracious Dragon]
      battlefield: [5 Mountain, Murderous Redcap, Goblin Turncoat, Skirk Shaman]
    B:
      life: 9
      battlefield: [2 Tasseled Dromedary]
  script:
    - {by: A, attack: [Skirk Shaman]}
    - {until: main2}
    - {by: A, cast: Voracious Dragon}
    - resolve
    - {by: A, choose: [Murderous Redcap, Goblin Turncoat, Skirk Shaman]}
    - {by: A, choose: [B]}
    - resolve_all
    - {by: A, choose: [B]}
    - resolve_all
    - expect: {A: {won: true}}

- name: Second helpings
  puzzle: medium
  players:
    A:
      hand: [Predator Dragon]
      battlefield: [6 Mountain, Aerie Ouphes, Safehold Elite]
    B:
      life: 8
      battlefield: [Aerial Responder, Cowl Prowler, Tasseled Dromedary]
  script:
    - {by: A, activate: Aerie Ouphes, targets: [Aerial Responder]}
    - resolve_all
    - {by: A, cast: Predator Dragon}
    - resolve
    - {by: A, choose: [Aerie Ouphes, Safehold Elite]}
    - {by: A, attack: [Predator Dragon]}
    - {until: main2}
    - expect: {A: {won: true}}

- name: Friendly fire
  puzzle: medium
  players:
    A:
      hand: [Shock]
      battlefield: [Mountain, Thunderblust]
    B:
      life: 4
      battlefield: [Fugitive Wizard, Akrasan Squire]
  script:
    - {by: A, cast: Shock, targets: [Thunderblust]}
    - {by: A, attack: [Thunderblust]}
    - {by: B, block: {Fugitive Wizard: Thunderblust, Akrasan Squire: Thunderblust}}
    - {until: damage}
    - {by: A, choose: {Fugitive Wizard: 1, Akrasan Squire: 1, B: 4}}
    - expect: {A: {won: true}}

- name: The Devil comes last
  puzzle: medium
  players:
    A:
      battlefield: [Island, 5 Mountain]
      graveyard: [Scourge Devil, Hellspark Elemental, Fatestitcher, Hell's Thunder]
    B:
      life: 8
      battlefield: [Cowl Prowler]
  script:
    - {by: A, activate: Fatestitcher, ability: unearth}
    - resolve
    - {by: A, activate: Hellspark Elemental, ability: unearth}
    - resolve
    - {by: A, activate: Scourge Devil, ability: unearth}
    - resolve_all
    - {by: A, activate: Fatestitcher, targets: [Cowl Prowler]}
    - resolve
    - {by: A, choose: tap}
    - {by: A, attack: [Scourge Devil, Hellspark Elemental]}
    - {until: main2}
    - expect: {A: {won: true}}

- name: Before and after the flood
  puzzle: medium
  players:
    A:
      battlefield: [7 Island, 2 Mountain, Vithian Stinger]
      graveyard: [Kederekt Leviathan, Hellspark Elemental]
    B:
      life: 9
      battlefield: [Platinum Angel, Cowl Prowler, Norn's Annex]
  script:
    - {by: A, activate: Vithian Stinger, targets: [B]}
    - resolve
    - {by: A, activate: Kederekt Leviathan, ability: unearth, mana: [7 Island]}
    - resolve_all
    - {by: A, activate: Hellspark Elemental, ability: unearth}
    - {by: A, attack: [Kederekt Leviathan, Hellspark Elemental]}
    - {until: main2}
    - expect: {A: {won: true}}

- name: Stack the deck
  puzzle: medium
  players:
    A:
      life: 3
      hand: [Bloodbraid Elf, Noxious Revival]
      battlefield: [2 Mountain, 2 Forest]
      graveyard: [Flame Lash, Lightning Bolt, Hell's Thunder, Giantbaiting]
    B:
      life: 4
      battlefield: [Cowl Prowler]
  script:
    - {by: A, cast: Noxious Revival, targets: [Hell's Thunder], life: 2}
    - resolve
    - {by: A, cast: Bloodbraid Elf}
    - resolve
    - {by: A, choose: true}
    - {by: A, attack: [Hell's Thunder]}
    - {until: main2}
    - expect: {A: {won: true}}

- name: Wave after wave
  puzzle: medium
  players:
    A:
      hand: [Waves of Aggression, 2 Mountain]
      battlefield: [9 Plains, Aven Squire, Akrasan Squire]
    B:
      life: 15
      battlefield: [Tasseled Dromedary]
  script:
    - {by: A, play: Mountain}
    - {by: A, attack: [Aven Squire]}
    - {until: main2}
    - {by: A, cast: Waves of Aggression}
    - {by: A, attack: [Aven Squire]}
    - {until: main2}
    - {by: A, cast: Waves of Aggression, pay: [Mountain]}
    - {by: A, attack: [Aven Squire]}
    - {until: main2}
    - expect: {A: {won: true}}

- name: A planned outburst
  puzzle: medium
  players:
    A:
      life: 3
      hand: [Violent Outburst, Noxious Revival]
      battlefield: [2 Mountain, Forest, Ridgetop Raptor, Grizzly Bears]
      graveyard: [Shock, Giant Growth, Flame Lash, Gut Shot]
    B:
      life: 6
      battlefield: [Hundroog]
  script:
    - {by: A, attack: [Ridgetop Raptor, Grizzly Bears]}
    - {by: B, block: {Hundroog: Ridgetop Raptor}}
    - {by: A, cast: Noxious Revival, targets: [Giant Growth], life: 2}
    - resolve
    - {by: A, cast: Violent Outburst}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: [Grizzly Bears]}
    - {until: main2}
    - expect: {A: {won: true}}

- name: Once more, with feeling
  puzzle: hard
  players:
    A:
      battlefield: [Finest Hour, Angelic Benediction, Rhox Charger, Grizzly Bears]
    B:
      life: 11
      battlefield: [Cowl Prowler, Tasseled Dromedary]
  script:
    - {by: A, attack: [Rhox Charger]}
    - {by: A, choose: [Cowl Prowler]}
    - resolve_all
    - {by: A, choose: true}
    - {by: B, block: {Tasseled Dromedary: Rhox Charger}}
    - {until: damage}
    - {by: A, choose: {Tasseled Dromedary: 4, B: 2}}
    - {by: A, attack: [Rhox Charger]}
    - {by: A, choose: [Cowl Prowler]}
    - resolve_all
    - {by: A, choose: true}
    - {until: main2}
    - expect: {A: {won: true}}

- name: Silence the Archmage
  puzzle: hard
  players:
    A:
      life: 3
      hand: [Burn Trail, Pith Driller]
      battlefield: [8 Mountain, {card: Goblin Firebug, sick: true}, {card: Terror of the Fairgrounds, sick: true}]
    B:
      life: 3
      battlefield: [2 Island, Glen Elendra Archmage]
  script:
    - {by: A, cast: Pith Driller, life: 2}
    - resolve
    - {by: A, choose: [Glen Elendra Archmage]}
    - resolve
    - {by: A, cast: Burn Trail, targets: [B], with: [conspire], pay: [Goblin Firebug, Terror of the Fairgrounds]}
    - {by: B, activate: Glen Elendra Archmage, targets: [Burn Trail]}
    - resolve_all
    - {by: A, choose: false}
    - resolve_all
    - expect: {A: {won: true}}

- name: Again and again
  puzzle: hard
  players:
    A:
      hand: ["Melira, Sylvok Outcast"]
      battlefield: [2 Forest, Murderous Redcap, {card: Clickslither, tapped: true}]
    B:
      life: 6
      battlefield: [Tasseled Dromedary]
  script:
    - {by: A, cast: "Melira, Sylvok Outcast"}
    - resolve
    - &sacrifice {by: A, activate: Clickslither, pay: [Murderous Redcap]}
    - resolve
    - &aim {by: A, choose: [B]}
    - resolve_all
    - *sacrifice
    - resolve
    - *aim
    - resolve_all
    - *sacrifice
    - resolve
    - *aim
    - resolve_all
    - expect: {A: {won: true}}

- name: Marked for the Knight
  puzzle: hard
  players:
    A:
      hand: [Everlasting Torment, Chandra's Pyrohelix]
      battlefield: [5 Mountain, Kulrath Knight, Smoldering Butcher]
    B:
      life: 7
      battlefield: [Serra Angel, Aven Redeemer]
  script:
    - {by: A, cast: Everlasting Torment}
    - resolve
    - {by: A, cast: Chandra's Pyrohelix, targets: [Serra Angel, Aven Redeemer], divide: [1, 1]}
    - {by: A, attack: [Kulrath Knight, Smoldering Butcher]}
    - {until: main2}
    - expect: {A: {won: true}}
