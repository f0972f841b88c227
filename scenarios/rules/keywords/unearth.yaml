- name: A discount on spells does not reach unearth
  covers: [keywords/unearth/5]
  rules: ["702.84a"]
  players:
    A:
      hand: [{card: Hellspark Elemental, as: held}]
      battlefield: [Brighthearth Banneret, Mountain]
      graveyard: [{card: Hellspark Elemental, as: buried}]
  script:
    - illegal: {by: A, activate: buried, ability: unearth}
    - {by: A, cast: held}
    - resolve
    - expect: {held: {zone: battlefield}}

- name: A tax on spells does not reach unearth
  covers: [keywords/unearth/5]
  players:
    A: {battlefield: [Swamp], graveyard: [Dregscape Zombie]}
    B: {battlefield: [Glowrider]}
  script:
    - {by: A, activate: Dregscape Zombie, ability: unearth}
    - resolve
    - expect: {Dregscape Zombie: {zone: battlefield}}

- name: Anathemancer counts only its target's nonbasic lands
  players:
    A: {hand: [Anathemancer], battlefield: [Swamp, Mountain, Savage Lands]}
    B: {battlefield: [Forest, Wastes, Jungle Shrine, Evolving Wilds, Sol Ring]}
  script:
    - {by: A, cast: Anathemancer}
    - resolve
    - {by: A, choose: B}
    - resolve
    - expect: {A: {life: 20}, B: {life: 18}}

- name: Brackwater Elemental lasts until the end step after it attacks or blocks
  players:
    A: {battlefield: [{card: Brackwater Elemental, as: attacker}, Runeclaw Bear]}
    B: {battlefield: [{card: Brackwater Elemental, as: blocker}, Brackwater Elemental]}
  script:
    - {by: A, attack: [attacker, Runeclaw Bear]}
    - resolve_all
    - {by: B, block: {blocker: Runeclaw Bear}}
    - {until: end}
    - expect: {stack: 2, attacker: {zone: battlefield}, blocker: {zone: battlefield}}
    - resolve_all
    - expect:
        attacker: {zone: graveyard}
        blocker: {zone: graveyard}
        B: {count: {Brackwater Elemental: 1}}

- name: Corpse Connoisseur buries a creature from the library
  players:
    A:
      battlefield: [4 Swamp]
      graveyard: [Corpse Connoisseur]
      library: [Shock, Runeclaw Bear]
  script:
    - {by: A, activate: Corpse Connoisseur, ability: unearth}
    - resolve_all
    - {by: A, choose: true}
    - illegal: {by: A, choose: Shock}
    - {by: A, choose: Runeclaw Bear}
    - expect: {A: {graveyard: [Runeclaw Bear], library_size: 21}}

- name: Extractor Demon sees a creature that leaves with it, but not itself
  players:
    A: {hand: [Wrath of God], battlefield: [4 Plains, Extractor Demon, Runeclaw Bear]}
    B: {library: [Shock, Fog, Forest]}
  script:
    - {by: A, cast: Wrath of God}
    - resolve
    - {by: A, choose: B}
    - expect: {stack: 1}
    - resolve
    - {by: A, choose: true}
    - expect: {B: {graveyard: [Shock, Fog], library_top: [Forest]}}

- name: Fatestitcher taps or untaps any permanent but itself
  players:
    A:
      battlefield: [{card: Island, as: island}, {card: Fatestitcher, as: first}]
      graveyard: [{card: Fatestitcher, as: second}]
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, activate: second, ability: unearth}
    - resolve
    - illegal: {by: A, activate: first, targets: [first]}
    - {by: A, activate: first, targets: [island]}
    - resolve
    - {by: A, choose: untap}
    - {by: A, activate: second, targets: [Serra Angel]}
    - resolve
    - {by: A, choose: tap}
    - expect: {island: {tapped: false}, Serra Angel: {tapped: true}}

- name: Grixis Slavedriver leaves a Zombie when unearth exiles it
  players:
    A: {battlefield: [4 Swamp], graveyard: [Grixis Slavedriver]}
  script:
    - {by: A, activate: Grixis Slavedriver, ability: unearth}
    - resolve
    - {until: end}
    - resolve_all
    - expect:
        A: {exile: [Grixis Slavedriver], count: {Zombie: 1}}
        Zombie: {power: 2, toughness: 2, colors: [B]}

- name: Hell's Thunder and Hellspark Elemental go at anyone's end step
  players:
    A: {battlefield: [Hell's Thunder]}
    B: {battlefield: [Hellspark Elemental]}
  script:
    - {until: end}
    - resolve_all
    - expect: {A: {graveyard: [Hell's Thunder]}, B: {graveyard: [Hellspark Elemental]}}

- name: Kathari Bomber turns into two Goblins when it connects
  players:
    A: {battlefield: [Kathari Bomber]}
  script:
    - {by: A, attack: [Kathari Bomber]}
    - {until: main2}
    - expect:
        A: {graveyard: [Kathari Bomber], count: {Goblin: 2}}
        B: {life: 18}
        Goblin: {power: 1, toughness: 1, colors: [R]}

- name: Kederekt Leviathan leaves only itself and the lands
  players:
    A: {battlefield: [7 Island, Runeclaw Bear], graveyard: [Kederekt Leviathan]}
    B: {battlefield: [Forest, Sol Ring, Glorious Anthem, Liliana Vess]}
  script:
    - {by: A, activate: Kederekt Leviathan, ability: unearth}
    - resolve_all
    - expect:
        A: {hand: [Runeclaw Bear], battlefield: [7 Island, Kederekt Leviathan]}
        B: {hand: [Sol Ring, Glorious Anthem, Liliana Vess], battlefield: [Forest]}

- name: Rotting Rats has both players discard, the active one choosing first
  players:
    A: {hand: [Shock, Fog], battlefield: [2 Swamp], graveyard: [Rotting Rats]}
    B: {hand: [Forest, Island]}
  script:
    - {by: A, activate: Rotting Rats, ability: unearth}
    - resolve_all
    - {by: A, choose: Fog}
    - {by: B, choose: Island}
    - expect: {A: {hand: [Shock]}, B: {hand: [Forest]}}

- name: Scourge Devil strengthens the creatures that are there, itself included
  players:
    A:
      hand: [Llanowar Elves]
      battlefield: [3 Mountain, Forest, Runeclaw Bear]
      graveyard: [Scourge Devil]
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, activate: Scourge Devil, ability: unearth}
    - resolve_all
    - {by: A, cast: Llanowar Elves}
    - resolve
    - expect:
        Scourge Devil: {power: 4, toughness: 3}
        Runeclaw Bear: {power: 3}
        Llanowar Elves: {power: 1}
        Silvercoat Lion: {power: 2}

- name: Sedraxis Specter takes one card
  players:
    A: {battlefield: [2 Swamp], graveyard: [Sedraxis Specter]}
    B: {hand: [Forest, Island]}
  script:
    - {by: A, activate: Sedraxis Specter, ability: unearth}
    - resolve
    - {by: A, attack: [Sedraxis Specter]}
    - {until: main2}
    - {by: B, choose: Island}
    - expect: {B: {life: 17, hand: [Forest]}}

- name: Shambling Remains cannot block
  players:
    A: {battlefield: [Runeclaw Bear]}
    B: {battlefield: [Shambling Remains, Silvercoat Lion]}
  script:
    - {by: A, attack: [Runeclaw Bear]}
    - illegal: {by: B, block: {Shambling Remains: Runeclaw Bear}}
    - {by: B, block: {Silvercoat Lion: Runeclaw Bear}}

- name: Undead Leotau trades toughness for power
  players:
    A: {battlefield: [2 Mountain, Undead Leotau]}
  script:
    - {by: A, activate: Undead Leotau}
    - {by: A, activate: Undead Leotau}
    - resolve_all
    - expect: {Undead Leotau: {power: 5, toughness: 2}}

- name: An unearthed Vithian Stinger can tap at once
  players:
    A: {battlefield: [2 Mountain], graveyard: [Vithian Stinger]}
  script:
    - {by: A, activate: Vithian Stinger, ability: unearth}
    - resolve
    - {by: A, activate: Vithian Stinger, targets: [B]}
    - resolve
    - expect: {B: {life: 19}, Vithian Stinger: {tapped: true}}

- name: Three unearthed creatures attack and are exiled
  players:
    A:
      battlefield: [3 Island, 2 Swamp, Mountain, 3 Wastes]
      graveyard: [Etherium Abomination, Fire-Field Ogre, Kathari Screecher]
  script:
    - {by: A, activate: Fire-Field Ogre, ability: unearth}
    - resolve
    - {by: A, activate: Etherium Abomination, ability: unearth, mana: [Island, Swamp, Wastes]}
    - resolve
    - {by: A, activate: Kathari Screecher, ability: unearth}
    - resolve
    - {by: A, attack: [Etherium Abomination, Fire-Field Ogre, Kathari Screecher]}
    - {until: upkeep}
    - expect:
        A: {exile: [Etherium Abomination, Fire-Field Ogre, Kathari Screecher]}
        B: {life: 10}

- name: Sedris gives unearth to your creature cards alone
  players:
    A: {battlefield: ["Sedris, the Traitor King", 3 Swamp], graveyard: [Serra Angel, Sol Ring]}
    B: {battlefield: [3 Swamp], graveyard: [Runeclaw Bear]}
  script:
    - illegal: {by: A, activate: Sol Ring, ability: unearth}
    - {by: A, activate: Serra Angel, ability: unearth}
    - resolve
    - {by: A, attack: [Serra Angel]}
    - {until: main1, active: B}
    - illegal: {by: B, activate: Runeclaw Bear, ability: unearth}
    - expect: {B: {life: 16}, A: {exile: [Serra Angel]}}

- name: Sedris adds a second unearth, which resolves without him
  players:
    A: {battlefield: ["Sedris, the Traitor King", 3 Swamp], graveyard: [Fatestitcher, Serra Angel]}
    B: {hand: [Unsummon], battlefield: [Island]}
  script:
    - {by: A, activate: Fatestitcher, ability: unearth}
    - {by: B, cast: Unsummon, targets: ["Sedris, the Traitor King"]}
    - resolve_all
    - expect: {Fatestitcher: {zone: battlefield, has: [haste]}}

- name: Extractor Demon cannot have a player mill more cards than their library holds
  rules: ["608.2d", "701.17b"]
  players:
    A: {hand: [Shock], battlefield: [Extractor Demon, Mountain]}
    B: {battlefield: [Grizzly Bears], library: [Forest], library_filler: 0}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: B}
    - resolve_all
    - expect: {stack: 0, B: {library_size: 1}}
