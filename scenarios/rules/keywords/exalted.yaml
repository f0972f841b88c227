- name: Exalted counts the attackers of this combat only
  covers: [keywords/exalted/2]
  rules: ["702.83b", "506.5"]
  players:
    A: {battlefield: [Aven Squire, Runeclaw Bear]}
    B: {battlefield: [Sigiled Behemoth]}
  script:
    - {by: A, attack: [Aven Squire, Runeclaw Bear]}
    - expect: {stack: 0}
    - {until: main1, active: A}
    - expect: {B: {life: 17}}
    - {by: A, attack: [Runeclaw Bear]}
    - expect: {stack: 1}
    - resolve_all
    - expect: {Runeclaw Bear: {power: 3, toughness: 3}, Aven Squire: {power: 1}}

- name: The last attacker left of several gets nothing from exalted
  covers: [keywords/exalted/5]
  players:
    A: {hand: [Unsummon], battlefield: [Island, Aven Squire, Runeclaw Bear, Silvercoat Lion]}
  script:
    - {by: A, attack: [Runeclaw Bear, Silvercoat Lion]}
    - {by: A, cast: Unsummon, targets: [Silvercoat Lion]}
    - resolve_all
    - {until: main2}
    - expect: {B: {life: 18}, Runeclaw Bear: {power: 2}}

- name: Shroud does not keep exalted's bonus off
  covers: [keywords/exalted/6]
  players:
    A: {battlefield: [Island, Sighted-Caste Sorcerer]}
  script:
    - {by: A, activate: Sighted-Caste Sorcerer}
    - resolve
    - {by: A, attack: [Sighted-Caste Sorcerer]}
    - resolve_all
    - expect: {Sighted-Caste Sorcerer: {power: 2, toughness: 2, has: [shroud]}}

- name: Angelic Benediction taps a would-be blocker
  players:
    A: {battlefield: [Angelic Benediction, Runeclaw Bear]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, attack: [Runeclaw Bear]}
    - {by: A, choose: Serra Angel}
    - resolve_all
    - {by: A, choose: true}
    - {until: main2}
    - expect: {B: {life: 17}, Serra Angel: {tapped: true}}

- name: Two Battlegrace Angels give two bonuses, but life only once
  players:
    A: {battlefield: [2 Battlegrace Angel, Runeclaw Bear]}
  script:
    - {by: A, attack: [Runeclaw Bear]}
    - {until: main2}
    - expect: {A: {life: 24}, B: {life: 16}}

- name: Dawnray Archer shoots only creatures in combat
  players:
    A: {battlefield: [Plains, Dawnray Archer, Runeclaw Bear]}
    B: {battlefield: [Llanowar Elves]}
  script:
    - illegal: {by: A, activate: Dawnray Archer, targets: [Llanowar Elves]}
    - {by: A, attack: [Runeclaw Bear]}
    - resolve_all
    - {by: B, block: {Llanowar Elves: Runeclaw Bear}}
    - {by: A, activate: Dawnray Archer, targets: [Llanowar Elves]}
    - resolve
    - expect: {step: blockers, B: {graveyard: [Llanowar Elves]}, Runeclaw Bear: {power: 3}}

- name: Frontline Sage can discard the card that it drew
  players:
    A: {hand: [Shock], library: [Fog], battlefield: [Island, Frontline Sage]}
  script:
    - {by: A, activate: Frontline Sage}
    - resolve
    - {by: A, choose: Fog}
    - expect: {A: {hand: [Shock], graveyard: [Fog]}, Frontline Sage: {tapped: true}}

- name: Noble Hierarch makes green, white or blue
  players:
    A:
      hand: [Shock, Fog, Akrasan Squire, Unsummon]
      battlefield: [3 Noble Hierarch, Runeclaw Bear]
  script:
    - illegal: {by: A, cast: Shock, targets: [B]}
    - {by: A, cast: Akrasan Squire}
    - {by: A, cast: Fog}
    - {by: A, cast: Unsummon, targets: [Runeclaw Bear]}
    - expect: {stack: 3}

- name: Qasali Pridemage's bonus outlasts its sacrifice
  players:
    A: {battlefield: [Plains, Qasali Pridemage, Runeclaw Bear]}
    B: {battlefield: [Sol Ring, Forest]}
  script:
    - {by: A, attack: [Runeclaw Bear]}
    - illegal: {by: A, activate: Qasali Pridemage, targets: [Forest]}
    - {by: A, activate: Qasali Pridemage, targets: [Sol Ring]}
    - {until: main2}
    - expect: {A: {graveyard: [Qasali Pridemage]}, B: {life: 17, graveyard: [Sol Ring]}}

- name: Rafiq makes a lone attacker hit twice
  players:
    A: {battlefield: [Rafiq of the Many, Runeclaw Bear]}
  script:
    - {by: A, attack: [Runeclaw Bear]}
    - {until: main2}
    - expect: {B: {life: 14}, Rafiq of the Many: {lacks: [double strike]}}

- name: Rhox Bodyguard brings three life
  players:
    A: {hand: [Rhox Bodyguard], battlefield: [4 Forest, Plains]}
  script:
    - {by: A, cast: Rhox Bodyguard}
    - resolve_all
    - expect: {A: {life: 23}, Rhox Bodyguard: {has: [exalted]}}

- name: Eight creatures with exalted give eight bonuses
  players:
    A:
      battlefield:
        - Court Archers
        - Ethercaste Knight
        - Guardians of Akrasa
        - Outrider of Jhess
        - Rhox Charger
        - Sigiled Behemoth
        - Sigiled Paladin
        - Waveskimmer Aven
  script:
    - {by: A, attack: [Sigiled Paladin]}
    - {until: main2}
    - expect: {B: {life: 10}}

- name: Finest Hour gives one more combat, straight away, and the bonuses add up
  players:
    A: {battlefield: [Finest Hour, Runeclaw Bear]}
  script:
    - {by: A, attack: [Runeclaw Bear]}
    - {until: end_combat}
    - expect: {B: {life: 17}, Runeclaw Bear: {tapped: false}}
    - {by: A, attack: [Runeclaw Bear]}
    - expect: {stack: 1}
    - {until: main2}
    - expect: {B: {life: 13, hand_size: 0}, Runeclaw Bear: {tapped: true}}
    - {by: A, attack: [Runeclaw Bear]}
    - expect: {stack: 2, B: {hand_size: 1}}

- name: Finest Hour adds nothing to a second combat, even if the first had no attack
  players:
    A: {hand: [Waves of Aggression], battlefield: [Finest Hour, Runeclaw Bear, 5 Plains]}
  script:
    - {until: main2}
    - {by: A, cast: Waves of Aggression}
    - resolve
    - {by: A, attack: [Runeclaw Bear]}
    - resolve_all
    - expect: {Runeclaw Bear: {tapped: true, power: 3}, B: {hand_size: 0}}

- name: Giltspire Avenger destroys only what has hurt you this turn
  start: {active: B}
  players:
    A: {battlefield: [Giltspire Avenger, Guardians of Akrasa]}
    B: {battlefield: [Runeclaw Bear, Silvercoat Lion]}
  script:
    - {by: B, attack: [Runeclaw Bear, Silvercoat Lion]}
    - {by: A, block: {Guardians of Akrasa: Silvercoat Lion}}
    - illegal: {by: A, activate: Giltspire Avenger, targets: [Runeclaw Bear]}
    - {until: main2}
    - illegal: {by: A, activate: Giltspire Avenger, targets: [Silvercoat Lion]}
    - {by: A, activate: Giltspire Avenger, targets: [Runeclaw Bear]}
    - resolve
    - expect: {B: {graveyard: [Runeclaw Bear]}}

- name: Giltspire Avenger forgets the last turn's damage
  start: {active: B}
  players:
    A: {battlefield: [Giltspire Avenger]}
    B: {battlefield: [Runeclaw Bear]}
  script:
    - {by: B, attack: [Runeclaw Bear]}
    - {until: upkeep}
    - illegal: {by: A, activate: Giltspire Avenger, targets: [Runeclaw Bear]}
    - {by: A, attack: [Giltspire Avenger]}
    - {until: main2}
    - expect: {A: {life: 18}, B: {life: 17}}

- name: Sovereigns of Lost Alara fetches an Aura onto an attacker with shroud
  players:
    A:
      battlefield: [Sovereigns of Lost Alara, Sighted-Caste Sorcerer, Island]
      library: [Glorious Anthem, Pacifism, Mind Control]
  script:
    - {by: A, activate: Sighted-Caste Sorcerer}
    - resolve
    - {by: A, attack: [Sighted-Caste Sorcerer]}
    - resolve_all
    - illegal: {by: A, choose: Glorious Anthem}
    - {by: A, choose: Pacifism}
    - {until: main2}
    - expect: {Pacifism: {attached_to: Sighted-Caste Sorcerer}, B: {life: 17}}

- name: Sovereigns of Lost Alara cannot find an Aura that protection keeps off
  players:
    A:
      battlefield: [Sovereigns of Lost Alara, "Akroma, Angel of Wrath"]
      library: [Pacifism, Mind Control, Parasitic Implant]
  script:
    - {by: A, attack: ["Akroma, Angel of Wrath"]}
    - resolve_all
    - illegal: {by: A, choose: Parasitic Implant}
    - {by: A, choose: Mind Control}
    - expect: {Mind Control: {attached_to: "Akroma, Angel of Wrath"}}

- name: Two Finest Hours give three combats
  players:
    A: {battlefield: [2 Finest Hour, Serra Angel]}
    B: {life: 30}
  script:
    - {by: A, attack: [Serra Angel]}
    - {by: A, attack: [Serra Angel]}
    - {by: A, attack: [Serra Angel]}
    - {until: main2}
    - expect: {B: {life: 6, hand_size: 0}}

- name: Sovereigns of Lost Alara puts no Aura on an attacker that has left
  players:
    A: {battlefield: [Sovereigns of Lost Alara, Runeclaw Bear], library: [Pacifism]}
    B: {hand: [Unsummon], battlefield: [Island]}
  script:
    - {by: A, attack: [Runeclaw Bear]}
    - {by: B, cast: Unsummon, targets: [Runeclaw Bear]}
    - resolve_all
    - illegal: {by: A, choose: Pacifism}
    - {by: A, choose: true}
    - expect: {Pacifism: {zone: library}}
