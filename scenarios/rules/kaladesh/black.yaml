- name: Demon of Dark Schemes shrinks only the other creatures that are there
  covers: [kld/demon-of-dark-schemes/1]
  players:
    A: {hand: [Demon of Dark Schemes, Grizzly Bears], battlefield: [Wind Drake, 7 Swamp, Forest]}
    B: {battlefield: [Curio Vendor, Serra Angel]}
  script:
    - {by: A, cast: Demon of Dark Schemes}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - expect:
        Demon of Dark Schemes: {power: 5}
        Serra Angel: {power: 2, toughness: 2}
        Grizzly Bears: {toughness: 2}
        A: {counters: {energy: 2}}

- name: Demon of Dark Schemes counts any death, even at the moment of its own
  covers: [kld/demon-of-dark-schemes/2, kld/demon-of-dark-schemes/3]
  players:
    A: {hand: [Wrath of God], battlefield: [Demon of Dark Schemes, Grizzly Bears, 4 Plains]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Wrath of God}
    - resolve_all
    - expect: {A: {counters: {energy: 2}}}

- name: Demon of Dark Schemes raises an opponent's creature tapped
  players:
    A: {counters: {energy: 4}, battlefield: [Demon of Dark Schemes, 3 Swamp]}
    B: {graveyard: [Serra Angel]}
  script:
    - {by: A, activate: Demon of Dark Schemes, targets: [Serra Angel]}
    - resolve
    - expect:
        Serra Angel: {zone: battlefield, controller: A, tapped: true}
        A: {counters: {energy: 0}}

- name: Dhund Operative is deadly while you have an artifact
  players:
    A: {hand: [Darksteel Relic], battlefield: [Dhund Operative]}
    B: {battlefield: [Sky Skiff]}
  script:
    - expect: {Dhund Operative: {power: 2, lacks: [deathtouch]}}
    - {by: A, cast: Darksteel Relic}
    - resolve
    - expect: {Dhund Operative: {power: 3, toughness: 2, has: [deathtouch]}}

- name: Die Young gives no energy if its target has gone
  covers: [kld/die-young/2]
  players:
    A: {counters: {energy: 1}, hand: [Die Young], battlefield: [2 Swamp]}
    B: {hand: [Unsummon], battlefield: [Grizzly Bears, Island]}
  script:
    - {by: A, cast: Die Young, targets: [Grizzly Bears]}
    - {by: B, cast: Unsummon, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {stack: 0, A: {counters: {energy: 1}}}

- name: Dukhara Scavenger puts a card from your graveyard on top
  players:
    A:
      hand: [Dukhara Scavenger]
      battlefield: [6 Swamp]
      graveyard: [Sky Skiff, Grizzly Bears, Shock]
  script:
    - {by: A, cast: Dukhara Scavenger}
    - resolve
    - illegal: {by: A, choose: [Shock]}
    - {by: A, choose: [Sky Skiff]}
    - resolve
    - {by: A, choose: true}
    - expect: {A: {library_top: [Sky Skiff]}}

- name: Embraal Bruiser enters tapped
  players:
    A: {hand: [Embraal Bruiser], battlefield: [2 Swamp]}
  script:
    - {by: A, cast: Embraal Bruiser}
    - resolve
    - expect: {Embraal Bruiser: {tapped: true, lacks: [menace]}}

- name: Embraal Bruiser stays blocked when an artifact gives it menace
  covers: [kld/embraal-bruiser/1]
  players:
    A: {battlefield: [Embraal Bruiser, Master Trinketeer, 4 Plains]}
    B: {battlefield: [Tasseled Dromedary]}
  script:
    - {by: A, attack: [Embraal Bruiser]}
    - {by: B, block: {Tasseled Dromedary: Embraal Bruiser}}
    - {by: A, activate: Master Trinketeer}
    - {until: main2}
    - expect: {Embraal Bruiser: {has: [menace]}, B: {life: 20}, Tasseled Dromedary: {damage: 3}}

- name: Essence Extraction deals three and gains three
  players:
    A: {hand: [Essence Extraction], battlefield: [3 Swamp]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Essence Extraction, targets: [Serra Angel]}
    - resolve
    - expect: {Serra Angel: {damage: 3}, A: {life: 23}}

- name: Essence Extraction gains nothing if its target has gone
  covers: [kld/essence-extraction/1]
  players:
    A: {hand: [Essence Extraction], battlefield: [3 Swamp]}
    B: {hand: [Unsummon], battlefield: [Serra Angel, Island]}
  script:
    - {by: A, cast: Essence Extraction, targets: [Serra Angel]}
    - {by: B, cast: Unsummon, targets: [Serra Angel]}
    - resolve_all
    - expect: {A: {life: 20}}

- name: Fortuitous Find returns an artifact and a creature
  players:
    A: {hand: [Fortuitous Find], battlefield: [3 Swamp], graveyard: [Sky Skiff, Grizzly Bears]}
  script:
    - illegal: {by: A, cast: Fortuitous Find, targets: [Grizzly Bears], modes: [1]}
    - {by: A, cast: Fortuitous Find, targets: [Sky Skiff, Grizzly Bears], modes: [1, 2]}
    - resolve
    - expect: {A: {hand: [Sky Skiff, Grizzly Bears]}}

- name: Foundry Screecher hits harder while you have an artifact
  players:
    A: {hand: [Darksteel Relic], battlefield: [Foundry Screecher]}
  script:
    - expect: {Foundry Screecher: {power: 2}}
    - {by: A, cast: Darksteel Relic}
    - resolve
    - expect: {Foundry Screecher: {power: 3, toughness: 1}}

- name: Fretwork Colony grows each upkeep for one life, and cannot block
  start: {active: B}
  players:
    A: {battlefield: [Fretwork Colony]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: B, attack: [Grizzly Bears]}
    - illegal: {by: A, block: {Fretwork Colony: Grizzly Bears}}
    - {until: draw}
    - expect: {Fretwork Colony: {counters: {+1/+1: 1}}, A: {life: 17}}

- name: Fretwork Colony costs the life even if it has gone
  covers: [kld/fretwork-colony/1]
  start: {active: B, step: end}
  players:
    A: {battlefield: [Fretwork Colony]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {until: upkeep}
    - {by: B, cast: Shock, targets: [Fretwork Colony]}
    - resolve_all
    - expect: {Fretwork Colony: {zone: graveyard}, A: {life: 19}}

- name: Live Fast trades life for cards and energy
  players:
    A: {hand: [Live Fast], battlefield: [3 Swamp]}
  script:
    - {by: A, cast: Live Fast}
    - resolve
    - expect: {A: {life: 18, hand_size: 2, counters: {energy: 2}}}

- name: Make Obsolete shrinks only the opposing creatures that are there
  covers: [kld/make-obsolete/1]
  players:
    A: {hand: [Make Obsolete], battlefield: [Grizzly Bears, 3 Swamp]}
    B: {battlefield: [Serra Angel, Sky Skiff]}
  script:
    - {by: A, cast: Make Obsolete}
    - resolve
    - {by: B, activate: Sky Skiff, pay: [Serra Angel]}
    - resolve
    - expect:
        Serra Angel: {power: 3, toughness: 3}
        Sky Skiff: {power: 2, toughness: 3}
        Grizzly Bears: {power: 2}

- name: Marionette Master drains for a token, by its power on resolution
  covers: [kld/marionette-master/1, kld/marionette-master/4]
  players:
    A: {hand: [Marionette Master, Giant Growth], battlefield: [6 Swamp, Forest]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: Marionette Master}
    - resolve_all
    - {by: A, choose: false}
    - {by: B, cast: Shock, targets: [Servo]}
    - resolve
    - {by: A, cast: Giant Growth, targets: [Marionette Master]}
    - resolve_all
    - expect: {A: {count: {Servo: 2}}, B: {life: 16}}

- name: Marionette Master sees an artifact die with it, and uses its last power
  covers: [kld/marionette-master/1, kld/marionette-master/3]
  players:
    A:
      hand: [Wrath of God]
      battlefield: [{card: Marionette Master, counters: {+1/+1: 3}}, Consulate Skygate, 4 Plains]
    B: {battlefield: [Narnam Cobra]}
  script:
    - {by: A, cast: Wrath of God}
    - resolve_all
    - expect: {B: {life: 16}}

- name: Marionette Master drains nothing with negative power
  covers: [kld/marionette-master/2]
  players:
    A: {hand: [Disenchant], battlefield: [Marionette Master, Sky Skiff, 2 Plains]}
    B: {battlefield: [{card: Aether Meltdown, attached_to: Marionette Master}]}
  script:
    - {by: A, cast: Disenchant, targets: [Sky Skiff]}
    - resolve_all
    - expect: {B: {life: 20}, Sky Skiff: {zone: graveyard}}

- name: Mind Rot lets its target choose two discards
  players:
    A: {hand: [Mind Rot], battlefield: [3 Swamp]}
    B: {hand: [Shock, Fog, Grizzly Bears]}
  script:
    - {by: A, cast: Mind Rot, targets: [B]}
    - resolve
    - {by: B, choose: [Shock, Grizzly Bears]}
    - expect: {B: {hand: [Fog]}}

- name: Morbid Curiosity draws for the mana value that the permanent last had
  covers: [kld/morbid-curiosity/2]
  players:
    A: {hand: [Clone, Morbid Curiosity], battlefield: [5 Island, 2 Swamp]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Clone}
    - resolve
    - {by: A, choose: Serra Angel}
    - {by: A, cast: Morbid Curiosity, pay: [Clone]}
    - resolve
    - expect: {A: {hand_size: 5}}

- name: Night Market Lookout drains only when something turns it from untapped to tapped
  covers: [kld/night-market-lookout/1, kld/night-market-lookout/2]
  players:
    A: {hand: [Pressure Point], battlefield: [Night Market Lookout, 2 Plains]}
  script:
    - illegal: {by: A, activate: Night Market Lookout}
    - {by: A, attack: [Night Market Lookout]}
    - resolve
    - {by: A, cast: Pressure Point, targets: [Night Market Lookout]}
    - resolve_all
    - expect: {A: {life: 21}, B: {life: 19}}

- name: Ovalchase Daredevil must already be in the graveyard as the artifact enters
  covers: [kld/ovalchase-daredevil/1]
  players:
    A: {hand: [Darksteel Relic, Shock, Sky Skiff], battlefield: [Ovalchase Daredevil, 3 Mountain]}
  script:
    - {by: A, cast: Darksteel Relic}
    - resolve
    - expect: {stack: 0}
    - {by: A, cast: Shock, targets: [Ovalchase Daredevil]}
    - resolve
    - expect: {stack: 0, Ovalchase Daredevil: {zone: graveyard}}
    - {by: A, cast: Sky Skiff}
    - resolve_all
    - {by: A, choose: true}
    - expect: {Ovalchase Daredevil: {zone: hand}}

- name: Rush of Vitality gives power, lifelink and indestructible
  players:
    A: {hand: [Rush of Vitality], battlefield: [Grizzly Bears, 2 Swamp]}
  script:
    - {by: A, cast: Rush of Vitality, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {power: 3, toughness: 2, has: [lifelink, indestructible]}}

- name: Syndicate Trafficker eats an artifact to grow and survive
  players:
    A: {battlefield: [Syndicate Trafficker, Sky Skiff, Wastes]}
  script:
    - {by: A, activate: Syndicate Trafficker, pay: [Sky Skiff]}
    - resolve
    - expect:
        Syndicate Trafficker: {power: 4, toughness: 2, has: [indestructible]}
        Sky Skiff: {zone: graveyard}

- name: Thriving Rats spends its own energy on a counter
  players:
    A: {hand: [Thriving Rats], battlefield: [2 Swamp]}
  script:
    - {by: A, cast: Thriving Rats}
    - {until: main1, active: A}
    - {by: A, attack: [Thriving Rats]}
    - resolve
    - {by: A, choose: true}
    - expect: {Thriving Rats: {power: 2, toughness: 3}, A: {counters: {energy: 0}}}

- name: Tidy Conclusion counts artifacts after the creature is destroyed
  covers: [kld/tidy-conclusion/2]
  players:
    A:
      hand: [Tidy Conclusion]
      battlefield: [Consulate Skygate, Sky Skiff, Torch Gauntlet, 5 Swamp]
    B: {battlefield: [Darksteel Relic]}
  script:
    - {by: A, cast: Tidy Conclusion, targets: [Consulate Skygate]}
    - resolve
    - expect: {A: {life: 22}, Consulate Skygate: {zone: graveyard}}

- name: Tidy Conclusion gains nothing if its target has gone
  covers: [kld/tidy-conclusion/1]
  players:
    A: {hand: [Tidy Conclusion], battlefield: [Sky Skiff, 5 Swamp]}
    B: {hand: [Unsummon], battlefield: [Grizzly Bears, Island]}
  script:
    - {by: A, cast: Tidy Conclusion, targets: [Grizzly Bears]}
    - {by: B, cast: Unsummon, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {A: {life: 20}}

- name: Underhanded Designs drains once for each artifact
  covers: [kld/underhanded-designs/1]
  players:
    A: {hand: [Darksteel Relic], battlefield: [Underhanded Designs, 3 Swamp]}
  script:
    - {by: A, cast: Darksteel Relic}
    - resolve_all
    - {by: A, choose: true}
    - expect: {stack: 0, A: {life: 21}, B: {life: 19}}

- name: Underhanded Designs needs two artifacts only to be activated
  covers: [kld/underhanded-designs/2]
  players:
    A: {battlefield: [Underhanded Designs, Sky Skiff, Torch Gauntlet, 2 Swamp]}
    B: {hand: [Disenchant], battlefield: [Serra Angel, 2 Plains]}
  script:
    - {by: A, activate: Underhanded Designs, targets: [Serra Angel]}
    - {by: B, cast: Disenchant, targets: [Sky Skiff]}
    - resolve_all
    - expect: {Serra Angel: {zone: graveyard}, Underhanded Designs: {zone: graveyard}}

- name: Underhanded Designs cannot be activated with one artifact
  players:
    A: {battlefield: [Underhanded Designs, Sky Skiff, 2 Swamp]}
    B: {battlefield: [Serra Angel, Torch Gauntlet]}
  script:
    - illegal: {by: A, activate: Underhanded Designs, targets: [Serra Angel]}

- name: A created token enters under its creator's control
  covers: [kld/create/1]
  start: {active: B}
  players:
    B: {hand: [Weaponcraft Enthusiast], battlefield: [3 Swamp]}
  script:
    - {by: B, cast: Weaponcraft Enthusiast}
    - resolve_all
    - {by: B, choose: false}
    - expect: {B: {count: {Servo: 2}}, Servo: {zone: battlefield, controller: B, owner: B}}
