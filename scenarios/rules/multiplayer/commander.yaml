- name: Command Tower makes no mana for a player with no commander
  rules: ["903.4f"]
  players:
    A: {battlefield: [Command Tower], hand: [Llanowar Elves]}
    B: {}
  script:
    - illegal: {by: A, cast: Llanowar Elves}

- name: Command Tower makes the colours of its controller's commander, wherever that is
  rules: ["903.4"]
  format: commander
  players:
    A:
      hand: [Shock, Fog, Unsummon, {card: Rafiq of the Many, commander: true}]
      battlefield: [2 Command Tower]
    B: {command: [Pia Nalaar], battlefield: [Grizzly Bears]}
  script:
    - illegal: {by: A, cast: Shock, targets: [B]}
    - {by: A, cast: Fog}
    - {by: A, cast: Unsummon, targets: [Grizzly Bears]}
    - expect: {stack: 2}

- name: Command Tower makes no mana for a colourless commander
  rules: ["903.4"]
  format: commander
  players:
    A: {command: ["Skysovereign, Consul Flagship"], hand: [Sol Ring], battlefield: [Command Tower]}
  script:
    - illegal: {by: A, cast: Sol Ring}

- name: A Commander game of two begins at 40 life, and the first player skips the draw
  rules: ["903.7", "103.8a"]
  format: commander
  start: {step: opening}
  script:
    - {until: main1}
    - expect: {A: {life: 40, hand_size: 0}, B: {life: 40}}

- name: In a Commander game of three the first player draws
  rules: ["103.8c"]
  format: commander
  start: {step: opening}
  players: {C: {}}
  script:
    - {until: main1}
    - expect: {A: {hand_size: 1}, C: {life: 40}}

- name: Only its owner casts a commander, at the usual times
  rules: ["903.8"]
  format: commander
  players:
    A:
      command: [&oviya {card: "Oviya Pashiri, Sage Lifecrafter", as: oviya}]
      battlefield: [4 Mountain, Forest]
    B: {command: [Pia Nalaar], battlefield: [3 Mountain]}
  script:
    - illegal: {by: A, cast: Pia Nalaar}
    - illegal: {by: B, cast: Pia Nalaar}
    - {by: A, cast: oviya}
    - resolve
    - expect: {A: {command: []}, oviya: {zone: battlefield}}

- name: Each cast from the command zone costs 2 more than the last, even if it was countered
  rules: ["903.8", "903.9a"]
  format: commander
  players:
    A: {command: [*oviya], hand: [Forest], battlefield: [8 Forest]}
    B: {hand: [Shock, Counterspell], battlefield: [Mountain, 2 Island]}
  script:
    - {by: A, cast: oviya}
    - {by: B, cast: Counterspell, targets: [oviya]}
    - resolve
    - {by: A, choose: true}
    - illegal: {by: A, cast: oviya, mana: [2 Forest]}
    - {by: A, cast: oviya, mana: [3 Forest]}
    - resolve
    - {by: B, cast: Shock, targets: [oviya]}
    - resolve
    - {by: A, choose: true}
    - expect: {A: {command: [oviya], commander_tax: 4}, B: {commander_tax: 0}}
    - illegal: {by: A, cast: oviya}
    - {by: A, play: Forest}
    - {by: A, cast: oviya}
    - expect: {oviya: {zone: stack}}

- name: A commander left in its owner's hand is cast from there without tax
  rules: ["903.8", "903.9b"]
  format: commander
  players:
    A: {command: [*oviya], battlefield: [2 Forest]}
    B: {hand: [Unsummon], battlefield: [Island]}
  script:
    - {by: A, cast: oviya}
    - resolve
    - {by: B, cast: Unsummon, targets: [oviya]}
    - resolve
    - {by: A, choose: false}
    - {by: A, cast: oviya}
    - resolve
    - expect: {oviya: {zone: battlefield}, A: {commander_tax: 2}}

- name: A commander dies before it goes home, and is asked only once
  rules: ["903.9a"]
  format: commander
  players:
    A: {hand: [Wrath of God], battlefield: [4 Plains, &pia {card: Pia Nalaar, commander: true}]}
    B: {battlefield: [Demon of Dark Schemes, &rafiq {card: Rafiq of the Many, commander: true}]}
  script:
    - {by: A, cast: Wrath of God}
    - resolve
    - {by: A, choose: false}
    - {by: B, choose: true}
    - {until: main1, active: B}
    - expect:
        A: {graveyard: [Wrath of God, Pia Nalaar]}
        B: {counters: {energy: 2}, command: [Rafiq of the Many]}

- name: A commander goes home in place of a library, by its owner's choice
  rules: ["903.9b"]
  format: commander
  players:
    A:
      hand: [Excommunicate]
      battlefield: [3 Plains, {card: Pia Nalaar, commander: true, owner: B}]
  script:
    - {by: A, cast: Excommunicate, targets: [Pia Nalaar]}
    - resolve
    - illegal: {by: A, choose: true}
    - {by: B, choose: true}
    - expect: {B: {command: [Pia Nalaar], library_size: 20}}

- name: Paradoxical Outcome draws no card for a commander that goes home
  rules: ["903.9b"]
  format: commander
  players:
    A: {hand: [Paradoxical Outcome], battlefield: [4 Island, *pia, Sol Ring]}
  script:
    - {by: A, cast: Paradoxical Outcome, targets: [Pia Nalaar, Sol Ring]}
    - resolve
    - {by: A, choose: true}
    - expect: {A: {hand: [Sol Ring, Wastes], command: [Pia Nalaar]}}

- name: A commander that is exiled and returned by one effect is never offered the command zone
  rules: ["903.9a"]
  format: commander
  players:
    A: {hand: [Cloudshift], battlefield: [Plains, *rafiq]}
  script:
    - {by: A, cast: Cloudshift, targets: [Rafiq of the Many]}
    - resolve
    - expect: {Rafiq of the Many: {zone: battlefield}}

- name: Exclusion Ritual does not stop a commander that went home
  covers: [nph/exclusion-ritual/2]
  rules: ["903.9a"]
  format: commander
  players:
    A: {hand: [Exclusion Ritual], battlefield: [6 Plains]}
    B: {battlefield: [*rafiq, 2 Forest, Plains, Island]}
  script:
    - {by: A, cast: Exclusion Ritual}
    - resolve
    - {by: A, choose: Rafiq of the Many}
    - resolve
    - {by: B, choose: true}
    - {until: main1, active: B}
    - {by: B, cast: Rafiq of the Many}
    - expect: {Rafiq of the Many: {zone: stack}}

- name: Phage cast from the command zone was not cast from a hand
  rules: ["903.8"]
  format: commander
  players:
    A: {command: [Phage the Untouchable], battlefield: [7 Swamp]}
  script:
    - {by: A, cast: Phage the Untouchable}
    - resolve_all
    - expect: {A: {lost: true}}

- name: Twenty combat damage from a commander is survived, and another creature's is not added
  rules: ["903.10a"]
  format: commander
  players:
    A: {battlefield: [{card: Pia Nalaar, commander: true, counters: {+1/+1: 18}}, Grizzly Bears]}
  script:
    - {by: A, attack: [Pia Nalaar, Grizzly Bears]}
    - {until: main2}
    - expect: {B: {life: 18, lost: false, commander_damage: {A: 20}}}

- name: Commander damage adds up over zone changes, and loses the game at 21
  rules: ["903.10a"]
  format: commander
  players:
    A:
      hand: [Cloudshift]
      battlefield: [{card: Rafiq of the Many, commander: true, counters: {+1/+1: 5}}, Plains]
    C: {}
  script:
    - {by: A, attack: {Rafiq of the Many: B}}
    - {until: main2}
    - {by: A, cast: Cloudshift, targets: [Rafiq of the Many]}
    - resolve
    - expect: {B: {life: 22, commander_damage: {A: 18}}}
    - {by: A, attack: {Rafiq of the Many: B}}
    - {until: main2}
    - expect: {B: {life: 18, lost: true}, C: {lost: false}}

- name: Each commander's damage is counted apart, whoever controls it
  rules: ["903.10a"]
  format: commander
  players:
    A:
      battlefield:
        - {card: Pia Nalaar, commander: true, counters: {+1/+1: 9}}
        - {card: Rafiq of the Many, commander: true, owner: C, counters: {+1/+1: 9}}
    C: {}
  script:
    - {by: A, attack: {Pia Nalaar: B, Rafiq of the Many: B}}
    - {until: main2}
    - expect: {B: {life: 17, lost: false, commander_damage: {A: 11, C: 12}}}

- name: A player loses to 21 damage from their own commander
  rules: ["903.10a"]
  format: commander
  players:
    A: {battlefield: [{card: Pia Nalaar, commander: true, owner: B, counters: {+1/+1: 19}}]}
  script:
    - {by: A, attack: [Pia Nalaar]}
    - {until: main2}
    - expect: {B: {life: 19, lost: true}}

- name: A commander's noncombat damage is not commander damage
  rules: ["903.10a"]
  format: commander
  players:
    A: {battlefield: [{card: Pia and Kiran Nalaar, commander: true}, 3 Mountain, Darksteel Relic]}
  script:
    - {by: A, activate: Pia and Kiran Nalaar, targets: [B], pay: [Darksteel Relic]}
    - resolve
    - expect: {B: {life: 38, commander_damage: {A: 0}}}

- name: A face-down commander is still one
  rules: ["903.3"]
  format: commander
  players:
    A: {battlefield: [{card: Pia Nalaar, commander: true, face_down: true}]}
  script:
    - {by: A, attack: [Pia Nalaar]}
    - {until: main2}
    - expect: {B: {commander_damage: {A: 2}}}

- name: A copy of a commander is not one
  rules: ["903.3"]
  format: commander
  players:
    A: {hand: [Clone, Unsummon], battlefield: [5 Island, Urabrask the Hidden]}
    B: {battlefield: [{card: "Kambal, Consul of Allocation", as: kambal, commander: true}]}
  script:
    - {by: A, cast: Clone}
    - resolve
    - {by: A, choose: kambal}
    - {by: A, attack: [Clone]}
    - {until: main2}
    - expect: {B: {life: 38, commander_damage: {A: 0, B: 0}}}
    - {by: A, cast: Unsummon, targets: [Clone]}
    - resolve_all
    - expect: {A: {hand: [Clone]}}

- name: A restart sends commanders home, and forgets their tax and damage
  covers: [nph/karn-liberated/10, nph/karn-liberated/11]
  rules: ["727.1", "903.6"]
  format: commander
  players:
    A:
      command: [Urabrask the Hidden]
      battlefield: [5 Mountain, {card: Karn Liberated, counters: {loyalty: 14}}]
    B: {library: [*pia]}
  script:
    - {by: A, cast: Urabrask the Hidden}
    - {by: A, attack: [Urabrask the Hidden]}
    - {until: main2}
    - expect: {A: {commander_tax: 2}, B: {commander_damage: {A: 4}}}
    - {by: A, activate: Karn Liberated, ability: 3}
    - resolve
    - {until: main1}
    - expect:
        A: {command: [Urabrask the Hidden], commander_tax: 0, hand_size: 7, library_size: 19}
        B: {command: [Pia Nalaar], commander_damage: {A: 0}, life: 40, library_size: 13}

- name: A commander that Karn exiled begins the new game on his side, and is still a commander
  covers: [nph/karn-liberated/12]
  rules: ["727.5a"]
  format: commander
  players:
    A: {battlefield: [{card: Karn Liberated, counters: {loyalty: 17}}]}
    B: {battlefield: [*rafiq]}
  script:
    - {by: A, activate: Karn Liberated, ability: 2, targets: [Rafiq of the Many]}
    - resolve
    - {by: B, choose: false}
    - {until: upkeep, active: A}
    - {until: main1}
    - {by: A, activate: Karn Liberated, ability: 3}
    - resolve
    - {until: main1}
    - expect: {A: {battlefield: [Rafiq of the Many]}, B: {command: []}}
    - {by: A, attack: [Rafiq of the Many]}
    - {until: main2}
    - expect: {B: {life: 32, commander_damage: {B: 8}}}

- name: A commander leaves the game with its owner
  rules: ["800.4a"]
  format: commander
  players:
    A: {battlefield: [{card: Pia Nalaar, commander: true, owner: B}]}
    C: {command: [Rafiq of the Many]}
    D: {}
  script:
    - {by: B, concede: true}
    - {by: C, concede: true}
    - expect: {A: {battlefield: []}, B: {command: []}, C: {command: []}}

- name: A commander exiled because its controller left may go home
  rules: ["800.4a", "903.9a"]
  format: commander
  players:
    B: {battlefield: [{card: Pia Nalaar, commander: true, owner: C}]}
    C: {}
  script:
    - {by: B, concede: true}
    - {by: C, choose: true}
    - expect: {C: {command: [Pia Nalaar]}}

- name: A commander goes home from Warp World before any card is revealed
  rules: ["903.9b"]
  format: commander
  players:
    A: {hand: [Warp World], battlefield: [8 Mountain]}
    B: {battlefield: [*rafiq], library_filler: 0}
  script:
    - {by: A, cast: Warp World}
    - resolve
    - {by: B, choose: true}
    - expect: {B: {command: [Rafiq of the Many], battlefield: []}}

- name: An unearthed commander that would be bounced can go home
  rules: ["903.9", "702.84a"]
  format: commander
  players:
    A:
      battlefield: ["Sedris, the Traitor King", 3 Swamp]
      graveyard: [*rafiq]
    B: {hand: [Unsummon], battlefield: [Island]}
  script:
    - {by: A, activate: Rafiq of the Many, ability: unearth}
    - resolve
    - {by: B, cast: Unsummon, targets: [Rafiq of the Many]}
    - resolve
    - {by: A, choose: true}
    - expect: {A: {command: [Rafiq of the Many]}}

- name: Combat damage from a commander with infect is commander damage
  rules: ["903.10a"]
  format: commander
  players:
    A: {battlefield: [*pia, {card: Glistening Oil, attached_to: Pia Nalaar}]}
  script:
    - {by: A, attack: [Pia Nalaar]}
    - {until: main2}
    - expect: {B: {life: 40, counters: {poison: 2}, commander_damage: {A: 2}}}
