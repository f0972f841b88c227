- name: "Glorybringer: exerted, it burns a creature and misses an untap"
  players: {A: {battlefield: [Glorybringer]}, B: {battlefield: [Hill Giant]}}
  script:
    - {by: A, attack: [Glorybringer]}
    - {by: A, choose: true}
    - {until: upkeep, active: A}
    - expect: {Hill Giant: {zone: graveyard}, Glorybringer: {tapped: true}}
    - {until: upkeep, active: A}
    - expect: {Glorybringer: {tapped: false}}
- name: "Glorybringer: not exerted, it does neither"
  players: {A: {battlefield: [Glorybringer]}, B: {battlefield: [Hill Giant]}}
  script:
    - {by: A, attack: [Glorybringer]}
    - {by: A, choose: false}
    - {until: upkeep, active: A}
    - expect: {Hill Giant: {zone: battlefield}, Glorybringer: {tapped: false}}
- name: "Battlefield Scavenger: exerting loots"
  players: {A: {hand: [Shock], battlefield: [Battlefield Scavenger]}}
  script:
    - {by: A, attack: [Battlefield Scavenger]}
    - {by: A, choose: true}
    - resolve
    - {by: A, choose: true}
    - expect: {A: {hand: [Wastes], graveyard: [Shock]}}
- name: "Combat Celebrant: it is exerted once a turn"
  players: {A: {battlefield: [Combat Celebrant, Wind Drake, Always Watching]}}
  script:
    - {by: A, attack: [Combat Celebrant, Wind Drake]}
    - {by: A, choose: true}
    - {until: end_combat}
    - {by: A, attack: [Combat Celebrant, Wind Drake]}
    - {until: main2}
    - expect: {B: {life: 4}}
- name: "Barbed Servitor: suspected, it has menace and can't block, until it is cleared"
  players:
    A: {hand: [Barbed Servitor, Absolving Lammasu], battlefield: [4 Swamp, 5 Plains]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Barbed Servitor}
    - {by: B, attack: [Hill Giant]}
    - illegal: {by: A, block: {Barbed Servitor: Hill Giant}}
    - {until: main1, active: A}
    - expect: {Barbed Servitor: {has: [menace]}}
    - {by: A, cast: Absolving Lammasu}
    - resolve_all
    - expect: {Barbed Servitor: {lacks: [menace]}}
- name: "Mogg Flunkies: it blocks only with another"
  players: {A: {battlefield: [Hill Giant, Grizzly Bears]}, B: {battlefield: [Mogg Flunkies, Ornithopter]}}
  script:
    - {by: A, attack: [Hill Giant, Grizzly Bears]}
    - illegal: {by: B, block: {Mogg Flunkies: Grizzly Bears}}
    - {by: B, block: {Mogg Flunkies: Grizzly Bears, Ornithopter: Hill Giant}}
    - {until: main2}
    - expect: {Grizzly Bears: {zone: graveyard}}
- name: "Mogg Flunkies: with no company it is not bound by a lure"
  players: {A: {battlefield: [Taunting Elf]}, B: {battlefield: [Mogg Flunkies]}}
  script: [{by: A, attack: [Taunting Elf]}, {until: main2}, {expect: {Taunting Elf: {zone: battlefield}}}]
- name: "Belligerent Brontodon: toughness is what is dealt"
  players: {A: {battlefield: [Belligerent Brontodon, Ornithopter]}}
  script: [{by: A, attack: [Belligerent Brontodon, Ornithopter]}, {until: main2}, {expect: {B: {life: 12}}}]
- name: "Ophidian: a card in place of damage"
  players: {A: {battlefield: [Ophidian]}}
  script: [{by: A, attack: [Ophidian]}, {until: main2}, {by: A, choose: true}, {until: main2}, {expect: {B: {life: 20}, A: {hand_size: 1}}}]
- name: "Sphere of Safety: each attacker costs one for each enchantment"
  players: {A: {battlefield: [Wind Drake, Hill Giant, 3 Island]}, B: {battlefield: [Sphere of Safety, Greater Auramancy]}}
  script: [{illegal: {by: A, attack: [Wind Drake, Hill Giant]}}, {by: A, attack: [Wind Drake]}, {until: main2}, {expect: {B: {life: 18}}}]
- name: "Forbidding Spirit: the tax lasts until your next turn"
  players: {A: {hand: [Forbidding Spirit], battlefield: [3 Plains]}, B: {battlefield: [Wind Drake]}}
  script:
    - {by: A, cast: Forbidding Spirit}
    - {until: main1, active: B}
    - illegal: {by: B, attack: [Wind Drake]}
    - {until: main1, active: B}
    - {by: B, attack: [Wind Drake]}
- name: "Brainwash: attacking costs mana, and blocking does not"
  players: {A: {battlefield: [Hill Giant, {card: Brainwash, attached_to: Hill Giant}]}, B: {battlefield: [Grizzly Bears]}}
  script:
    - illegal: {by: A, attack: [Hill Giant]}
    - {by: B, attack: [Grizzly Bears]}
    - {by: A, block: {Hill Giant: Grizzly Bears}}
- name: "Blazing Archon: your planeswalkers can still be attacked"
  players: {A: {battlefield: [Hill Giant]}, B: {battlefield: [Blazing Archon, {card: "Oko, Thief of Crowns", as: oko}]}}
  script: [{illegal: {by: A, attack: {Hill Giant: B}}}, {by: A, attack: {Hill Giant: oko}}]
- name: "Alluring Siren: the creature must attack you, and not your planeswalker"
  players: {A: {battlefield: [Hill Giant]}, B: {battlefield: [Alluring Siren, {card: "Oko, Thief of Crowns", as: oko}]}}
  script:
    - {by: B, activate: Alluring Siren, targets: [Hill Giant]}
    - resolve
    - illegal: {by: A, attack: []}
    - illegal: {by: A, attack: {Hill Giant: oko}}
    - {by: A, attack: {Hill Giant: B}}
- name: "Alluring Siren: if it cannot attack you, it need not attack at all"
  players: {A: {battlefield: [Hill Giant]}, B: {battlefield: [Alluring Siren, Blazing Archon, "Oko, Thief of Crowns"]}}
  script:
    - {by: B, activate: Alluring Siren, targets: [Hill Giant]}
    - {until: main2}
    - expect: {Hill Giant: {tapped: false}}
- name: "Wall of Dust: what it blocked sits out one turn"
  players: {A: {battlefield: [Hill Giant]}, B: {battlefield: [Wall of Dust]}}
  script:
    - {by: A, attack: [Hill Giant]}
    - {by: B, block: {Wall of Dust: Hill Giant}}
    - {until: main1, active: A}
    - illegal: {by: A, attack: [Hill Giant]}
    - {until: main1, active: A}
    - {by: A, attack: [Hill Giant]}
- name: "Bloodthirsty Blade: its bearer attacks someone else"
  format: free-for-all
  players: {A: {battlefield: [Hill Giant]}, B: {battlefield: [{card: Bloodthirsty Blade, attached_to: Hill Giant}]}, C: {}}
  script: [{illegal: {by: A, attack: []}}, {illegal: {by: A, attack: {Hill Giant: B}}}, {by: A, attack: {Hill Giant: C}}]
- name: "Vantress Gargoyle: it attacks only a player with a full graveyard"
  format: free-for-all
  players: {A: {battlefield: [Vantress Gargoyle]}, B: {graveyard: [6 Forest]}, C: {graveyard: [7 Forest]}}
  script: [{illegal: {by: A, attack: {Vantress Gargoyle: B}}}, {by: A, attack: {Vantress Gargoyle: C}}]
- name: "Undertow: islandwalk is no evasion, and swampwalk still is"
  players: {A: {battlefield: [Pale Bears, Bog Wraith]}, B: {battlefield: [Undertow, Island, Swamp, Hill Giant]}}
  script:
    - {by: A, attack: [Pale Bears, Bog Wraith]}
    - illegal: {by: B, block: {Hill Giant: Bog Wraith}}
    - {by: B, block: {Hill Giant: Pale Bears}}
- name: "Hammerheim: without its landwalk a creature can be blocked"
  players: {A: {battlefield: [Bog Wraith]}, B: {battlefield: [Hammerheim, Swamp, Hill Giant]}}
  script:
    - {by: B, activate: Hammerheim, targets: [Bog Wraith]}
    - {by: A, attack: [Bog Wraith]}
    - {by: B, block: {Hill Giant: Bog Wraith}}
    - expect: {Bog Wraith: {lacks: [swampwalk]}}
- name: "Aura Gnarlid: the weaker cannot block it"
  players: {A: {battlefield: [Aura Gnarlid]}, B: {battlefield: [Llanowar Elves, Grizzly Bears]}}
  script:
    - {by: A, attack: [Aura Gnarlid]}
    - illegal: {by: B, block: {Llanowar Elves: Aura Gnarlid}}
    - {by: B, block: {Grizzly Bears: Aura Gnarlid}}
- name: "Sneaky Homunculus: it meets only small creatures"
  players: {A: {battlefield: [Sneaky Homunculus]}, B: {battlefield: [Grizzly Bears]}}
  script:
    - {by: A, attack: [Sneaky Homunculus]}
    - illegal: {by: B, block: {Grizzly Bears: Sneaky Homunculus}}
- name: "Relentless Raptor: it must block as well as attack"
  players: {A: {battlefield: [Grizzly Bears]}, B: {battlefield: [Relentless Raptor]}}
  script: [{by: A, attack: [Grizzly Bears]}, {until: main2}, {expect: {Grizzly Bears: {zone: graveyard}}}]
- name: "Watcher in the Web: it blocks three at once"
  players: {A: {battlefield: [Grizzly Bears, Wind Drake, Ornithopter]}, B: {battlefield: [Watcher in the Web]}}
  script:
    - {by: A, attack: [Grizzly Bears, Wind Drake, Ornithopter]}
    - {by: B, block: {Watcher in the Web: [Grizzly Bears, Wind Drake, Ornithopter]}}
    - expect: {Wind Drake: {attacking: true}}
- name: "Void Winnower: even mana values neither block nor are cast"
  players: {A: {battlefield: [Void Winnower]}, B: {hand: [Disenchant, Shock], battlefield: [Grizzly Bears, Wind Drake, Sol Ring, Plains]}}
  script:
    - illegal: {by: B, cast: Disenchant, targets: [Sol Ring]}
    - {by: A, attack: [Void Winnower]}
    - illegal: {by: B, block: {Grizzly Bears: Void Winnower}}
    - {by: B, block: {Wind Drake: Void Winnower}}
- name: "Basim Ibn Ishaq: one historic spell a turn draws and lets him through"
  players: {A: {hand: [2 Ornithopter], battlefield: [Basim Ibn Ishaq]}, B: {battlefield: [Hill Giant]}}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - {by: A, attack: [Basim Ibn Ishaq]}
    - illegal: {by: B, block: {Hill Giant: Basim Ibn Ishaq}}
    - {until: main2}
    - expect: {A: {hand_size: 1}, Basim Ibn Ishaq: {power: 3}}
- name: "The Ancient One: its own discard lets it attack"
  players: {A: {hand: [Hill Giant], battlefield: [The Ancient One, 2 Island, 2 Swamp], graveyard: [7 Forest]}}
  script:
    - illegal: {by: A, attack: [The Ancient One]}
    - {by: A, activate: The Ancient One}
    - resolve
    - {by: A, choose: Hill Giant}
    - {by: A, choose: B}
    - {by: A, attack: [The Ancient One]}
    - expect: {B: {graveyard_size: 4}, A: {hand_size: 1}}
- name: "Benalish Infantry: a block of one is a block of the band, and you assign the blocker's damage"
  rules: ["702.22h", "702.22k"]
  players: {A: {battlefield: [Benalish Infantry, Wind Drake]}, B: {battlefield: [Grizzly Bears]}}
  script:
    - {by: A, attack: [Benalish Infantry, Wind Drake]}
    - {by: A, choose: Wind Drake}
    - {by: B, block: {Grizzly Bears: Benalish Infantry}}
    - {until: main2}
    - {by: A, choose: {Benalish Infantry: 1, Wind Drake: 1}}
    - expect: {B: {life: 20, graveyard: [Grizzly Bears]}, Wind Drake: {damage: 1}}
- name: "Benalish Infantry: a band takes one creature without banding"
  players: {A: {battlefield: [Benalish Infantry, Wind Drake, Hill Giant]}}
  script:
    - {by: A, attack: [Benalish Infantry, Wind Drake, Hill Giant]}
    - illegal: {by: A, choose: [Wind Drake, Hill Giant]}
    - {by: A, choose: []}
- name: "Benalish Infantry: when it blocks, its controller assigns the attacker's damage"
  rules: ["702.22j"]
  players: {A: {battlefield: [Hill Giant]}, B: {battlefield: [Benalish Infantry, Grizzly Bears]}}
  script:
    - {by: A, attack: [Hill Giant]}
    - {by: B, block: {Benalish Infantry: Hill Giant, Grizzly Bears: Hill Giant}}
    - {until: main2}
    - {by: B, choose: {Benalish Infantry: 2, Grizzly Bears: 1}}
    - expect: {B: {graveyard: []}, Hill Giant: {zone: graveyard}}
- name: "Choking Vines: an attacker with no blocker deals no damage"
  players: {A: {battlefield: [Wind Drake]}, B: {hand: [Choking Vines], battlefield: [2 Forest]}}
  script:
    - {by: A, attack: [Wind Drake]}
    - {until: blockers}
    - {by: B, cast: Choking Vines, x: 1, targets: [Wind Drake]}
    - {until: main2}
    - expect: {B: {life: 20}, Wind Drake: {damage: 1}}
- name: "The Aetherspark: attached, it gains loyalty from combat and can't be attacked"
  players:
    A: {battlefield: [The Aetherspark, Grizzly Bears]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, activate: The Aetherspark, ability: 1, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {until: upkeep}
    - expect: {The Aetherspark: {counters: {loyalty: 8}}, B: {life: 17}}
    - illegal: {by: B, attack: {Hill Giant: The Aetherspark}}
    - {by: B, attack: {Hill Giant: A}}
- name: "The Aetherspark: unattached, it draws and can be attacked"
  players:
    A: {battlefield: [{card: The Aetherspark, counters: {loyalty: 9}}]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, activate: The Aetherspark, ability: 2}
    - {until: upkeep}
    - {by: B, attack: {Hill Giant: The Aetherspark}}
    - {until: main2}
    - expect: {The Aetherspark: {counters: {loyalty: 1}}, A: {hand_size: 2}}
- name: "The Aetherspark: ten mana of one colour"
  players: {A: {battlefield: [{card: The Aetherspark, counters: {loyalty: 10}}]}}
  script:
    - {by: A, activate: The Aetherspark, ability: 3}
    - resolve
    - {by: A, choose: red}
    - expect: {A: {mana: 10}}
- name: "Nahiri, the Unforgiving: the creature must attack a player, and not her"
  players:
    A: {battlefield: ["Nahiri, the Unforgiving"]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, activate: "Nahiri, the Unforgiving", ability: 1, targets: [Hill Giant]}
    - {until: upkeep}
    - illegal: {by: B, attack: {Hill Giant: "Nahiri, the Unforgiving"}}
    - illegal: {by: B, attack: []}
    - {by: B, attack: {Hill Giant: A}}
- name: "Nahiri, the Unforgiving: she discards to draw, then copies the card for a turn"
  players: {A: {hand: [Hill Giant], battlefield: ["Nahiri, the Unforgiving"]}}
  script:
    - {by: A, activate: "Nahiri, the Unforgiving", ability: 2}
    - resolve
    - expect: {A: {hand: [Wastes], graveyard: [Hill Giant]}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: "Nahiri, the Unforgiving", ability: 3, targets: [Hill Giant]}
    - resolve
    - {by: A, attack: [Hill Giant]}
    - {until: upkeep}
    - expect: {B: {life: 17}, A: {exile: [Hill Giant], battlefield: ["Nahiri, the Unforgiving"]}}
- name: "Nahiri, the Unforgiving: life in place of mana costs her two loyalty"
  players: {A: {hand: ["Nahiri, the Unforgiving"], battlefield: [Mountain, 2 Plains]}}
  script:
    - {by: A, cast: "Nahiri, the Unforgiving", life: 2}
    - resolve
    - expect: {A: {life: 18}, "Nahiri, the Unforgiving": {counters: {loyalty: 3}}}
- name: "The Ancient One: with an empty graveyard it can't block"
  players: {A: {battlefield: [Grizzly Bears]}, B: {battlefield: [The Ancient One]}}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - illegal: {by: B, block: {The Ancient One: Grizzly Bears}}
- name: "Lavinia of the Tenth: what she detains can't block or use its abilities"
  players:
    A: {hand: [Lavinia of the Tenth], battlefield: [3 Plains, 2 Island, Grizzly Bears]}
    B: {battlefield: [Prodigal Sorcerer]}
  script:
    - {by: A, cast: Lavinia of the Tenth}
    - resolve_all
    - illegal: {by: B, activate: Prodigal Sorcerer, targets: [A]}
    - {by: A, attack: [Grizzly Bears]}
    - illegal: {by: B, block: {Prodigal Sorcerer: Grizzly Bears}}
