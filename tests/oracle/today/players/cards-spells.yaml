- name: "Abandon Attachments: two cards for one"
  players:
    A: {hand: [Abandon Attachments, Grizzly Bears], battlefield: [2 Island]}
  script:
    - {by: A, cast: Abandon Attachments}
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {hand: [2 Wastes], graveyard: [Abandon Attachments, Grizzly Bears]}}}

- name: "Ancient Stirrings: takes a colourless card of five"
  players:
    A: {hand: [Ancient Stirrings], battlefield: [Forest], library: [Grizzly Bears, Hill Giant, Shock, Lightning Bolt, Ornithopter, Craw Wurm]}
  script:
    - {by: A, cast: Ancient Stirrings}
    - resolve
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Ornithopter}
    - {expect: {A: {hand: [Ornithopter], library_top: [Craw Wurm]}}}

- name: "Assault Strobe: double strike"
  players:
    A: {hand: [Assault Strobe], battlefield: [Mountain, Grizzly Bears]}
  script:
    - {by: A, cast: Assault Strobe, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - {expect: {B: {life: 16}}}

- name: "Avengers Disassembled: both modes"
  players:
    A: {hand: [Avengers Disassembled], battlefield: [3 Mountain, Grizzly Bears]}
    B: {battlefield: [Hill Giant, Craw Wurm, Island], library: [Forest]}
  script:
    - {by: A, cast: Avengers Disassembled, targets: [Island], modes: [1, 2]}
    - resolve
    - {by: B, choose: true}
    - {by: B, choose: Forest}
    - {expect: {A: {graveyard: [Avengers Disassembled, Grizzly Bears]}, B: {graveyard: [Hill Giant, Island]}, Forest: {tapped: true, controller: B}, Craw Wurm: {damage: 3}}}

- name: "Bovine Intervention: the victim's controller gets the Ox"
  players:
    A: {hand: [Bovine Intervention], battlefield: [2 Plains]}
    B: {battlefield: [Mind Stone]}
  script:
    - {by: A, cast: Bovine Intervention, targets: [Mind Stone]}
    - resolve
    - {expect: {B: {graveyard: [Mind Stone], count: {Ox: 1}}, Ox: {power: 2, colors: [W]}}}

- name: "Bring to Light: three colours find and cast a card that costs three"
  players:
    A: {hand: [Bring to Light], battlefield: [3 Forest, Island, Mountain], library: [Hill Giant, Wind Drake]}
  script:
    - {by: A, cast: Bring to Light}
    - resolve
    - {illegal: {by: A, choose: Hill Giant}}
    - {by: A, choose: Wind Drake}
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Wind Drake: {zone: battlefield}}}

- name: "Bump in the Night: twice, with flashback"
  players:
    A: {hand: [Bump in the Night], battlefield: [Swamp, 6 Mountain]}
  script:
    - {illegal: {by: A, cast: Bump in the Night, targets: [A]}}
    - {by: A, cast: Bump in the Night, targets: [B]}
    - resolve
    - {by: A, cast: Bump in the Night, targets: [B]}
    - resolve
    - {expect: {B: {life: 14}, A: {exile: [Bump in the Night]}}}

- name: "Careful Study: draws before discarding"
  players:
    A: {hand: [Careful Study, Grizzly Bears], battlefield: [Island], library: [Hill Giant, Craw Wurm]}
  script:
    - {by: A, cast: Careful Study}
    - resolve
    - {by: A, choose: [Grizzly Bears, Hill Giant]}
    - {expect: {A: {hand: [Craw Wurm], graveyard: [Careful Study, Grizzly Bears, Hill Giant]}}}

- name: "Celestial Purge: only black or red"
  players:
    A: {hand: [Celestial Purge], battlefield: [2 Plains]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {illegal: {by: A, cast: Celestial Purge, targets: [Grizzly Bears]}}
    - {by: A, cast: Celestial Purge, targets: [Hill Giant]}
    - resolve
    - {expect: {B: {exile: [Hill Giant]}}}

- name: "Combustion Technique: counts Lessons, and exiles"
  players:
    A: {hand: [Combustion Technique], battlefield: [2 Mountain], graveyard: [Firebending Lesson, Shock]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Combustion Technique, targets: [Hill Giant]}
    - resolve
    - {expect: {B: {exile: [Hill Giant]}}}

- name: "Consider: surveils before drawing"
  players:
    A: {hand: [Consider], battlefield: [Island], library: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Consider}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - {expect: {A: {hand: [Hill Giant], graveyard: [Consider, Grizzly Bears]}}}

- name: "Corrupted Conviction: two cards for a creature"
  players:
    A: {hand: [Corrupted Conviction], battlefield: [Swamp, Grizzly Bears]}
  script:
    - {by: A, cast: Corrupted Conviction, pay: [Grizzly Bears]}
    - resolve
    - {expect: {A: {hand_size: 2, graveyard: [Corrupted Conviction, Grizzly Bears]}}}

- name: "Village Rites: two cards for a creature"
  players:
    A: {hand: [Village Rites], battlefield: [Swamp, Grizzly Bears]}
  script:
    - {by: A, cast: Village Rites, pay: [Grizzly Bears]}
    - resolve
    - {expect: {A: {hand_size: 2, graveyard: [Village Rites, Grizzly Bears]}}}

- name: "Daydream: the creature comes back new, with one counter"
  players:
    A: {hand: [Daydream], battlefield: [4 Plains, {card: Grizzly Bears, tapped: true}]}
  script:
    - {by: A, cast: Daydream, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Daydream, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {tapped: false, counters: {+1/+1: 1}}, A: {exile: [Daydream]}}}

- name: "Deafening Clarion: both modes"
  players:
    A: {hand: [Deafening Clarion], battlefield: [2 Mountain, Plains, Craw Wurm]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Deafening Clarion, modes: [1, 2]}
    - resolve
    - {expect: {Craw Wurm: {damage: 3, has: [lifelink]}, B: {graveyard: [Hill Giant]}, A: {life: 20}}}

- name: "Deduce: a card and a Clue"
  players:
    A: {hand: [Deduce], battlefield: [4 Island]}
  script:
    - {by: A, cast: Deduce}
    - resolve
    - {expect: {A: {hand_size: 1}}}
    - {by: A, activate: Clue}
    - resolve
    - {expect: {A: {hand_size: 2, count: {Clue: 0}}}}

- name: "Disdainful Stroke: only mana value 4 or more"
  players:
    A: {hand: [Grizzly Bears, Hill Giant], battlefield: [2 Forest, 4 Mountain]}
    B: {hand: [Disdainful Stroke], battlefield: [2 Island]}
  script:
    - {by: A, cast: Grizzly Bears}
    - {illegal: {by: B, cast: Disdainful Stroke, targets: [Grizzly Bears]}}
    - resolve
    - {by: A, cast: Hill Giant}
    - {by: B, cast: Disdainful Stroke, targets: [Hill Giant]}
    - resolve_all
    - {expect: {A: {graveyard: [Hill Giant]}}}

- name: "Dissection Practice: drains, and changes two creatures"
  players:
    A: {hand: [Dissection Practice], battlefield: [Swamp, Grizzly Bears]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Dissection Practice, targets: [B, Grizzly Bears, Hill Giant]}
    - resolve
    - {expect: {A: {life: 21}, B: {life: 19}, Grizzly Bears: {power: 3, toughness: 3}, Hill Giant: {power: 2, toughness: 2}}}

- name: "Echo of Eons: from the graveyard, new hands for all"
  players:
    A: {hand: [Grizzly Bears], graveyard: [Echo of Eons, Shock], battlefield: [3 Island]}
    B: {hand: [Hill Giant], graveyard: [Lightning Bolt, Craw Wurm]}
  script:
    - {by: A, cast: Echo of Eons}
    - resolve
    - {expect: {A: {hand_size: 7, library_size: 15, graveyard_size: 0, exile: [Echo of Eons]}, B: {hand_size: 7, library_size: 16, graveyard_size: 0}}}

- name: "Elemental Eruption: a second Dragon by storm, and prowess"
  players:
    A: {hand: [Elemental Eruption, 2 Shock], battlefield: [8 Mountain]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {by: A, cast: Elemental Eruption}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {A: {count: {Elemental: 2}}, Elemental: {power: 5, has: [flying]}}}

- name: "End of the Hunt: the greatest mana value, of both types"
  players:
    A: {hand: [End of the Hunt], battlefield: [2 Swamp]}
    B: {battlefield: [Grizzly Bears, Jace Beleren, Glorious Anthem]}
  script:
    - {by: A, cast: End of the Hunt, targets: [B]}
    - resolve
    - {expect: {B: {exile: [Jace Beleren]}}}

- name: "Enlightened Tutor: the card ends on top"
  players:
    A: {hand: [Enlightened Tutor], battlefield: [Plains], library: [Grizzly Bears, Hill Giant, Glorious Anthem]}
  script:
    - {by: A, cast: Enlightened Tutor}
    - resolve
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Glorious Anthem}
    - {expect: {A: {library_top: [Glorious Anthem], hand_size: 0}}}

- name: "Personal Tutor: the card ends on top"
  players:
    A: {hand: [Personal Tutor], battlefield: [Island], library: [Shock, Hill Giant, Divination]}
  script:
    - {by: A, cast: Personal Tutor}
    - resolve
    - {illegal: {by: A, choose: Shock}}
    - {by: A, choose: Divination}
    - {expect: {A: {library_top: [Divination], hand_size: 0}}}

- name: "Ephara's Dispersal: cheap against an attacker"
  players:
    A: {battlefield: [Grizzly Bears, Hill Giant]}
    B: {hand: [Ephara's Dispersal], battlefield: [Island], library: [Shock, Lightning Bolt]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, cast: Ephara's Dispersal, targets: [Hill Giant]}}
    - {by: B, cast: Ephara's Dispersal, targets: [Grizzly Bears]}
    - resolve
    - {by: B, choose: [Shock]}
    - {expect: {A: {hand: [Grizzly Bears]}, B: {graveyard: [Ephara's Dispersal, Shock], library_top: [Lightning Bolt]}}}

- name: "Esper Origins: flashed back, it is a Saga with three chapters"
  players:
    A: {graveyard: [Esper Origins], battlefield: [4 Forest, Grizzly Bears], library: [Shock, Hill Giant]}
  script:
    - {by: A, cast: Esper Origins}
    - resolve
    - {by: A, choose: [Shock]}
    - resolve_all
    - {expect: {A: {life: 22, hand: [Hill Giant], graveyard: [Shock]}, Esper Origins: {counters: {finality: 1, lore: 1}}}}
    - {until: main1, active: A}
    - resolve_all
    - {expect: {A: {mana: 2}}}
    - {until: main1, active: A}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 4, toughness: 4, has: [trample]}, A: {exile: [Esper Origins]}}}

- name: "Faithless Looting: twice, with flashback"
  players:
    A: {hand: [Faithless Looting], battlefield: [4 Mountain], library: [Grizzly Bears, Hill Giant, Craw Wurm, Wind Drake]}
  script:
    - {by: A, cast: Faithless Looting}
    - resolve
    - {by: A, cast: Faithless Looting}
    - resolve
    - {expect: {A: {hand_size: 0, graveyard: [Grizzly Bears, Hill Giant, Craw Wurm, Wind Drake], exile: [Faithless Looting]}}}

- name: "Farewell: all four modes"
  players:
    A: {hand: [Farewell], battlefield: [6 Plains, Glorious Anthem], graveyard: [Shock]}
    B: {battlefield: [Mind Stone, Grizzly Bears, Jace Beleren], graveyard: [Lightning Bolt]}
  script:
    - {by: A, cast: Farewell, modes: [1, 2, 3, 4]}
    - resolve
    - {expect: {A: {exile: [Glorious Anthem, Shock], graveyard: [Farewell]}, B: {exile: [Mind Stone, Grizzly Bears, Lightning Bolt], battlefield: [Jace Beleren]}}}

- name: "Feed the Swarm: costs the mana value in life"
  players:
    A: {hand: [Feed the Swarm], battlefield: [2 Swamp, Grizzly Bears]}
    B: {battlefield: [Glorious Anthem]}
  script:
    - {illegal: {by: A, cast: Feed the Swarm, targets: [Grizzly Bears]}}
    - {by: A, cast: Feed the Swarm, targets: [Glorious Anthem]}
    - resolve
    - {expect: {A: {life: 17}, B: {graveyard: [Glorious Anthem]}}}

- name: "Firebending Lesson: 2 damage, or 5 if kicked"
  players:
    A: {hand: [2 Firebending Lesson], battlefield: [6 Mountain]}
    B: {battlefield: [Colossal Dreadmaw, Craw Wurm]}
  script:
    - {by: A, cast: Firebending Lesson, targets: [Craw Wurm]}
    - resolve
    - {by: A, cast: Firebending Lesson, targets: [Colossal Dreadmaw], with: [kicker]}
    - resolve
    - {expect: {Craw Wurm: {damage: 2}, Colossal Dreadmaw: {damage: 5}}}

- name: "Flashfreeze: only red or green"
  players:
    A: {hand: [Savannah Lions, Grizzly Bears], battlefield: [Plains, 2 Forest]}
    B: {hand: [Flashfreeze], battlefield: [2 Island]}
  script:
    - {by: A, cast: Savannah Lions}
    - {illegal: {by: B, cast: Flashfreeze, targets: [Savannah Lions]}}
    - resolve
    - {by: A, cast: Grizzly Bears}
    - {by: B, cast: Flashfreeze, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {graveyard: [Grizzly Bears]}}}

- name: "Force of Vigor: free only in another's turn"
  players:
    A: {hand: [Force of Vigor, Grizzly Bears], battlefield: [Mind Stone, Glorious Anthem]}
    B: {hand: [Force of Vigor, Craw Wurm]}
  script:
    - {illegal: {by: A, cast: Force of Vigor, targets: [Mind Stone], with: [instead of its mana cost], pay: [Grizzly Bears]}}
    - {by: B, cast: Force of Vigor, targets: [Mind Stone, Glorious Anthem], with: [instead of its mana cost], pay: [Craw Wurm]}
    - resolve
    - {expect: {A: {graveyard: [Mind Stone, Glorious Anthem]}, B: {exile: [Craw Wurm]}}}

- name: "Gamble: with no other card, the one found is discarded"
  players:
    A: {hand: [Gamble], battlefield: [Mountain], library: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Gamble}
    - resolve
    - {by: A, choose: Hill Giant}
    - {expect: {A: {hand_size: 0, graveyard: [Gamble, Hill Giant]}}}

- name: "Get Out: counters a creature, or returns what you own"
  players:
    A: {hand: [Grizzly Bears], battlefield: [2 Forest, Glorious Anthem]}
    B: {hand: [2 Get Out], battlefield: [4 Island, Hill Giant]}
  script:
    - {by: A, cast: Grizzly Bears}
    - {by: B, cast: Get Out, targets: [Grizzly Bears], modes: [1]}
    - resolve_all
    - {illegal: {by: B, cast: Get Out, targets: [Glorious Anthem], modes: [2]}}
    - {by: B, cast: Get Out, targets: [Hill Giant], modes: [2]}
    - resolve
    - {expect: {A: {graveyard: [Grizzly Bears]}, B: {hand: [Hill Giant]}}}

- name: "Gix's Command: counters come before the destruction"
  players:
    A: {hand: [Gix's Command], battlefield: [5 Swamp, Grizzly Bears]}
    B: {battlefield: [Hill Giant, Wind Drake]}
  script:
    - {by: A, cast: Gix's Command, modes: [1, 2]}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {expect: {Grizzly Bears: {zone: battlefield, power: 4, has: [lifelink]}, B: {graveyard: [Wind Drake]}}}

- name: "Gix's Command: returns two cards, and takes the greatest power"
  players:
    A: {hand: [Gix's Command], battlefield: [5 Swamp], graveyard: [Grizzly Bears, Savannah Lions, Wind Drake]}
    B: {battlefield: [Hill Giant, Craw Wurm]}
  script:
    - {by: A, cast: Gix's Command, modes: [3, 4]}
    - resolve
    - {by: A, choose: [Grizzly Bears, Savannah Lions]}
    - {expect: {A: {hand: [Grizzly Bears, Savannah Lions]}, B: {graveyard: [Craw Wurm]}}}

- name: "Glistening Deluge: green and white shrink more"
  players:
    A: {hand: [Glistening Deluge], battlefield: [3 Swamp]}
    B: {battlefield: [Hill Giant, Craw Wurm, Serra Angel]}
  script:
    - {by: A, cast: Glistening Deluge}
    - resolve
    - {expect: {Hill Giant: {toughness: 2}, Craw Wurm: {power: 3, toughness: 1}, Serra Angel: {toughness: 1}}}

- name: "Go for the Throat: not an artifact"
  players:
    A: {hand: [Go for the Throat], battlefield: [2 Swamp]}
    B: {battlefield: [Ornithopter, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Go for the Throat, targets: [Ornithopter]}}
    - {by: A, cast: Go for the Throat, targets: [Grizzly Bears]}
    - resolve
    - {expect: {B: {graveyard: [Grizzly Bears]}}}

- name: "Grapeshot: one copy for an earlier spell"
  players:
    A: {hand: [Grapeshot, Ornithopter], battlefield: [2 Mountain]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve
    - {by: A, cast: Grapeshot, targets: [B]}
    - resolve
    - {by: A, choose: false}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "Guiding Voice: a counter, and a Lesson from outside"
  players:
    A: {hand: [Guiding Voice], battlefield: [Plains, Grizzly Bears], outside: [Firebending Lesson]}
  script:
    - {by: A, cast: Guiding Voice, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: Firebending Lesson}
    - {expect: {Grizzly Bears: {counters: {+1/+1: 1}}, A: {hand: [Firebending Lesson]}}}

- name: "Helping Hand: a cheap creature returns tapped"
  players:
    A: {hand: [Helping Hand], battlefield: [Plains], graveyard: [Hill Giant, Wind Drake]}
  script:
    - {illegal: {by: A, cast: Helping Hand, targets: [Hill Giant]}}
    - {by: A, cast: Helping Hand, targets: [Wind Drake]}
    - resolve
    - {expect: {Wind Drake: {tapped: true}}}

- name: "Heroic Intervention: lands too, but only yours"
  players:
    A: {hand: [Heroic Intervention], battlefield: [2 Forest, Grizzly Bears]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Heroic Intervention}
    - resolve
    - {expect: {Grizzly Bears: {has: [hexproof, indestructible]}, Forest: {has: [hexproof]}, Hill Giant: {lacks: [hexproof]}}}

- name: "Intimidation Tactics: exiles from a hand, or cycles"
  players:
    A: {hand: [2 Intimidation Tactics], battlefield: [4 Swamp]}
    B: {hand: [Shock, Mind Stone, Grizzly Bears]}
  script:
    - {by: A, cast: Intimidation Tactics, targets: [B]}
    - resolve
    - {illegal: {by: A, choose: Shock}}
    - {by: A, choose: Mind Stone}
    - {by: A, activate: Intimidation Tactics, ability: cycling}
    - resolve
    - {expect: {B: {exile: [Mind Stone]}, A: {hand: [Wastes]}}}

- name: "Izzet Charm: each mode"
  players:
    A: {hand: [3 Izzet Charm, Shock], battlefield: [3 Island, 4 Mountain], library: [Hill Giant, Craw Wurm]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Izzet Charm, targets: [Grizzly Bears], modes: [2]}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, cast: Izzet Charm, targets: [Shock], modes: [1]}
    - resolve
    - {by: A, choose: false}
    - {by: A, cast: Izzet Charm, modes: [3]}
    - resolve
    - {expect: {B: {life: 20, graveyard: [Grizzly Bears]}, A: {hand_size: 0, graveyard: [3 Izzet Charm, Shock, Hill Giant, Craw Wurm]}}}

- name: "Knockout Blow: cheap against a red attacker"
  players:
    A: {battlefield: [Hill Giant, Grizzly Bears]}
    B: {hand: [Knockout Blow], battlefield: [Plains]}
  script:
    - {by: A, attack: [Hill Giant, Grizzly Bears]}
    - {illegal: {by: B, cast: Knockout Blow, targets: [Grizzly Bears]}}
    - {by: B, cast: Knockout Blow, targets: [Hill Giant]}
    - resolve
    - {expect: {A: {graveyard: [Hill Giant]}, B: {life: 22}}}

- name: "Lava Spike: not a creature"
  players:
    A: {hand: [Lava Spike], battlefield: [Mountain]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Lava Spike, targets: [Grizzly Bears]}}
    - {by: A, cast: Lava Spike, targets: [B]}
    - resolve
    - {expect: {B: {life: 17}}}

- name: "Lessons from Life: a land that was drawn enters tapped"
  players:
    A: {hand: [Lessons from Life], battlefield: [3 Forest, Island], library: [Grizzly Bears, Mountain, Hill Giant]}
  script:
    - {by: A, cast: Lessons from Life}
    - resolve
    - {by: A, choose: Mountain}
    - {expect: {Mountain: {tapped: true}, A: {hand: [Grizzly Bears, Hill Giant]}}}

- name: "Lightning Strike: 3 damage"
  players:
    A: {hand: [Lightning Strike], battlefield: [2 Mountain]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, cast: Lightning Strike, targets: [Craw Wurm]}
    - resolve
    - {expect: {Craw Wurm: {damage: 3}}}

- name: "Living End: after three upkeeps, the dead and the living swap"
  players:
    A: {hand: [Living End], battlefield: [4 Swamp, Grizzly Bears], graveyard: [Craw Wurm]}
    B: {battlefield: [Hill Giant], graveyard: [Wind Drake]}
  script:
    - {by: A, activate: Living End, ability: suspend}
    - {until: main1, active: A}
    - {until: main1, active: A}
    - {expect: {Living End: {zone: exile, counters: {time: 1}}}}
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {graveyard: [Living End, Grizzly Bears], count: {Craw Wurm: 1}}, B: {battlefield: [Wind Drake], graveyard: [Hill Giant]}}}

- name: "Long Goodbye: resolves through a counterspell"
  players:
    A: {hand: [Long Goodbye], battlefield: [2 Swamp]}
    B: {hand: [Counterspell], battlefield: [2 Island, Wind Drake, Hill Giant]}
  script:
    - {illegal: {by: A, cast: Long Goodbye, targets: [Hill Giant]}}
    - {by: A, cast: Long Goodbye, targets: [Wind Drake]}
    - {by: B, cast: Counterspell, targets: [Long Goodbye]}
    - resolve_all
    - {expect: {B: {graveyard: [Counterspell, Wind Drake]}}}

- name: "Metallic Rebuke: artifacts help to pay"
  players:
    A: {hand: [Grizzly Bears], battlefield: [4 Forest]}
    B: {hand: [Metallic Rebuke], battlefield: [Island, Bonesplitter, Ornithopter]}
  script:
    - {by: A, cast: Grizzly Bears}
    - {by: B, cast: Metallic Rebuke, targets: [Grizzly Bears], pay: [Bonesplitter, Ornithopter]}
    - resolve_all
    - {expect: {A: {graveyard: [Grizzly Bears]}, Bonesplitter: {tapped: true}}}

- name: "Natural State: mana value 3 at most"
  players:
    A: {hand: [Natural State], battlefield: [Forest]}
    B: {battlefield: [Glorious Anthem, Juggernaut]}
  script:
    - {illegal: {by: A, cast: Natural State, targets: [Juggernaut]}}
    - {by: A, cast: Natural State, targets: [Glorious Anthem]}
    - resolve
    - {expect: {B: {graveyard: [Glorious Anthem]}}}

- name: "Negate: not a creature"
  players:
    A: {hand: [Grizzly Bears, Shock], battlefield: [2 Forest, Mountain]}
    B: {hand: [Negate], battlefield: [2 Island]}
  script:
    - {by: A, cast: Grizzly Bears}
    - {illegal: {by: B, cast: Negate, targets: [Grizzly Bears]}}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Negate, targets: [Shock]}
    - resolve_all
    - {expect: {B: {life: 20}, A: {graveyard: [Shock]}}}

- name: "Path to Exile: the victim's controller finds a land"
  players:
    A: {hand: [Path to Exile], battlefield: [Plains]}
    B: {battlefield: [Grizzly Bears], library: [Forest]}
  script:
    - {by: A, cast: Path to Exile, targets: [Grizzly Bears]}
    - resolve
    - {by: B, choose: true}
    - {by: B, choose: Forest}
    - {expect: {B: {exile: [Grizzly Bears]}, Forest: {tapped: true, controller: B}}}

- name: "Pick Your Poison: each mode"
  players:
    A: {hand: [3 Pick Your Poison], battlefield: [3 Forest]}
    B: {battlefield: [Mind Stone, Glorious Anthem, Wind Drake, Grizzly Bears]}
  script:
    - {by: A, cast: Pick Your Poison, modes: [1]}
    - resolve
    - {expect: {B: {graveyard: [Mind Stone]}}}
    - {by: A, cast: Pick Your Poison, modes: [2]}
    - resolve
    - {by: A, cast: Pick Your Poison, modes: [3]}
    - resolve
    - {expect: {B: {battlefield: [Grizzly Bears]}}}

- name: "Practiced Offense: counters for one player's creatures, and a choice of keyword"
  players:
    A: {hand: [Practiced Offense], battlefield: [5 Plains, Grizzly Bears, Savannah Lions]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Practiced Offense, targets: [A, Grizzly Bears]}
    - resolve
    - {by: A, choose: 1}
    - {by: A, cast: Practiced Offense, targets: [A, Savannah Lions]}
    - resolve
    - {by: A, choose: 2}
    - {expect: {Grizzly Bears: {power: 4, has: [double strike], lacks: [lifelink]}, Savannah Lions: {power: 4, has: [lifelink]}, Hill Giant: {power: 3}}}

- name: "Price of Progress: each by their own lands"
  players:
    A: {hand: [Price of Progress], battlefield: [2 Mountain, Cloudpost]}
    B: {battlefield: [2 Glimmerpost, Forest]}
  script:
    - {by: A, cast: Price of Progress}
    - resolve
    - {expect: {A: {life: 18}, B: {life: 16}}}

- name: "Prismari Charm: each mode"
  players:
    A: {hand: [3 Prismari Charm], battlefield: [3 Island, 3 Mountain], library: [Grizzly Bears, Hill Giant]}
    B: {battlefield: [Llanowar Elves, Mind Stone]}
  script:
    - {by: A, cast: Prismari Charm, modes: [1]}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - {by: A, cast: Prismari Charm, targets: [B, Llanowar Elves], modes: [2]}
    - resolve
    - {by: A, cast: Prismari Charm, targets: [Mind Stone], modes: [3]}
    - resolve
    - {expect: {A: {hand: [Hill Giant]}, B: {life: 19, graveyard: [Llanowar Elves], hand: [Mind Stone]}}}

- name: "Quandrix Charm: each mode"
  players:
    A: {hand: [3 Quandrix Charm], battlefield: [3 Forest, 3 Island, Grizzly Bears]}
    B: {hand: [Shock], battlefield: [Mountain, Glorious Anthem]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Quandrix Charm, targets: [Shock], modes: [1]}
    - resolve_all
    - {by: A, cast: Quandrix Charm, targets: [Glorious Anthem], modes: [2]}
    - resolve
    - {by: A, cast: Quandrix Charm, targets: [Grizzly Bears], modes: [3]}
    - resolve
    - {expect: {A: {life: 20}, B: {graveyard: [Shock, Glorious Anthem]}, Grizzly Bears: {power: 5, toughness: 5}}}

- name: "Rapid Rescue: takes a milled permanent card"
  players:
    A: {hand: [Rapid Rescue], battlefield: [Forest], library: [Shock, Grizzly Bears], graveyard: [Hill Giant]}
  script:
    - {by: A, cast: Rapid Rescue}
    - resolve
    - {illegal: {by: A, choose: Hill Giant}}
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {life: 22, hand: [Grizzly Bears], graveyard: [Rapid Rescue, Shock, Hill Giant]}}}

- name: "Raze the Effigy: each mode"
  players:
    A: {hand: [2 Raze the Effigy], battlefield: [2 Mountain, Grizzly Bears]}
    B: {battlefield: [Mind Stone]}
  script:
    - {by: A, cast: Raze the Effigy, targets: [Mind Stone], modes: [1]}
    - resolve
    - {illegal: {by: A, cast: Raze the Effigy, targets: [Grizzly Bears], modes: [2]}}
    - {by: A, attack: [Grizzly Bears]}
    - {by: A, cast: Raze the Effigy, targets: [Grizzly Bears], modes: [2]}
    - {until: main2}
    - {expect: {B: {life: 16, graveyard: [Mind Stone]}}}

- name: "Reanimate: from an opponent's graveyard"
  players:
    A: {hand: [Reanimate], battlefield: [Swamp]}
    B: {graveyard: [Craw Wurm]}
  script:
    - {by: A, cast: Reanimate, targets: [Craw Wurm]}
    - resolve
    - {expect: {Craw Wurm: {zone: battlefield, controller: A}, A: {life: 14}}}

- name: "Refute: counters, draws and discards"
  players:
    A: {hand: [Grizzly Bears], battlefield: [2 Forest]}
    B: {hand: [Refute, Hill Giant], battlefield: [3 Island]}
  script:
    - {by: A, cast: Grizzly Bears}
    - {by: B, cast: Refute, targets: [Grizzly Bears]}
    - resolve
    - {by: B, choose: Hill Giant}
    - {expect: {A: {graveyard: [Grizzly Bears]}, B: {hand: [Wastes], graveyard: [Refute, Hill Giant]}}}

- name: "Repudiate: counters an ability, and its other half copies a creature"
  players:
    A: {hand: [2 Repudiate], battlefield: [3 Forest, 2 Island, Grizzly Bears]}
    B: {battlefield: [Prodigal Sorcerer]}
  script:
    - {by: B, activate: Prodigal Sorcerer, targets: [A]}
    - {by: A, cast: Repudiate, targets: [Prodigal Sorcerer]}
    - resolve_all
    - {by: A, cast: Replicate, targets: [Grizzly Bears]}
    - resolve
    - {expect: {A: {life: 20, count: {Grizzly Bears: 2}}}}

- name: "Rite of Consumption: drains by the creature's power"
  players:
    A: {hand: [Rite of Consumption], battlefield: [2 Swamp, Craw Wurm]}
  script:
    - {by: A, cast: Rite of Consumption, targets: [B], pay: [Craw Wurm]}
    - resolve
    - {expect: {A: {life: 26}, B: {life: 14}}}

- name: "Rough: one half for the ground, and one for the air"
  players:
    A: {hand: [2 Rough], battlefield: [8 Mountain]}
    B: {battlefield: [Craw Wurm, Serra Angel]}
  script:
    - {by: A, cast: Rough}
    - resolve
    - {expect: {Serra Angel: {damage: 0}}}
    - {by: A, cast: Tumble}
    - resolve
    - {expect: {Craw Wurm: {damage: 2}, B: {graveyard: [Serra Angel]}}}

- name: "Shape Anew: the other cards revealed stay in the library"
  players:
    A: {hand: [Shape Anew], battlefield: [4 Island]}
    B: {battlefield: [Ornithopter], library: [Grizzly Bears, Mind Stone]}
  script:
    - {by: A, cast: Shape Anew, targets: [Ornithopter]}
    - resolve
    - {expect: {B: {battlefield: [Mind Stone], graveyard: [Ornithopter], library_size: 21}}}

- name: "Shared Summons: two different creatures"
  players:
    A: {hand: [Shared Summons], battlefield: [5 Forest], library: [2 Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Shared Summons}
    - resolve
    - {illegal: {by: A, choose: [Grizzly Bears, Grizzly Bears]}}
    - {by: A, choose: [Grizzly Bears, Hill Giant]}
    - {expect: {A: {hand: [Grizzly Bears, Hill Giant]}}}

- name: "Sinkhole: destroys a land"
  players:
    A: {hand: [Sinkhole], battlefield: [2 Swamp]}
    B: {battlefield: [Forest]}
  script:
    - {by: A, cast: Sinkhole, targets: [Forest]}
    - resolve
    - {expect: {B: {graveyard: [Forest]}}}

- name: "Skeletal Scrying: X cards exiled, drawn and paid for"
  players:
    A: {hand: [Skeletal Scrying], battlefield: [4 Swamp], graveyard: [Grizzly Bears, Hill Giant]}
  script:
    - {illegal: {by: A, cast: Skeletal Scrying, x: 3}}
    - {by: A, cast: Skeletal Scrying, x: 2, pay: [Grizzly Bears, Hill Giant]}
    - resolve
    - {expect: {A: {hand_size: 2, life: 18, exile: [Grizzly Bears, Hill Giant]}}}

- name: "Smiting Helix: twice, with flashback"
  players:
    A: {hand: [Smiting Helix], battlefield: [4 Swamp, Mountain, Plains]}
  script:
    - {by: A, cast: Smiting Helix, targets: [B], mana: [4 Swamp]}
    - resolve
    - {by: A, cast: Smiting Helix, targets: [B]}
    - resolve
    - {expect: {A: {life: 26, exile: [Smiting Helix]}, B: {life: 14}}}

- name: "Song of Totentanz: Rats that attack at once, and cannot block"
  players:
    A: {hand: [Song of Totentanz], battlefield: [3 Mountain]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Song of Totentanz, x: 2}
    - resolve
    - {expect: {A: {count: {Rat: 2}}, Rat: {has: [haste]}}}
    - {by: B, attack: [Grizzly Bears]}
    - {illegal: {by: A, block: {Rat: Grizzly Bears}}}

- name: "Spectral Interference: unless four is paid"
  players:
    A: {hand: [Grizzly Bears], battlefield: [5 Forest]}
    B: {hand: [Spectral Interference], battlefield: [2 Island]}
  script:
    - {by: A, cast: Grizzly Bears}
    - {by: B, cast: Spectral Interference, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {graveyard: [Grizzly Bears]}}}

- name: "Splatter Technique: each mode"
  players:
    A: {hand: [2 Splatter Technique], battlefield: [6 Island, 4 Mountain]}
    B: {battlefield: [Serra Angel, Jace Beleren]}
  script:
    - {by: A, cast: Splatter Technique, modes: [1]}
    - resolve
    - {by: A, cast: Splatter Technique, modes: [2]}
    - resolve
    - {expect: {A: {hand_size: 4}, B: {life: 20, graveyard: [Serra Angel, Jace Beleren]}}}

- name: "Stern Scolding: a small creature only"
  players:
    A: {hand: [Hill Giant, Grizzly Bears], battlefield: [4 Mountain, 2 Forest]}
    B: {hand: [Stern Scolding], battlefield: [Island]}
  script:
    - {by: A, cast: Hill Giant, mana: [4 Mountain]}
    - {illegal: {by: B, cast: Stern Scolding, targets: [Hill Giant]}}
    - resolve
    - {by: A, cast: Grizzly Bears}
    - {by: B, cast: Stern Scolding, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {graveyard: [Grizzly Bears]}}}

- name: "Sweltering Suns: 3 damage to each creature, or cycles"
  players:
    A: {hand: [2 Sweltering Suns], battlefield: [6 Mountain, Craw Wurm]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Sweltering Suns}
    - resolve
    - {by: A, activate: Sweltering Suns, ability: cycling}
    - resolve
    - {expect: {Craw Wurm: {damage: 3}, B: {graveyard: [Hill Giant]}, A: {hand: [Wastes]}}}

- name: "Tamiyo's Safekeeping: protects and gains"
  players:
    A: {hand: [Tamiyo's Safekeeping], battlefield: [Forest, Mind Stone]}
  script:
    - {by: A, cast: Tamiyo's Safekeeping, targets: [Mind Stone]}
    - resolve
    - {expect: {Mind Stone: {has: [hexproof, indestructible]}, A: {life: 22}}}

- name: "Temur Battle Rage: trample only with ferocious"
  players:
    A: {hand: [2 Temur Battle Rage, Giant Growth], battlefield: [4 Mountain, Forest, Grizzly Bears]}
  script:
    - {by: A, cast: Temur Battle Rage, targets: [Grizzly Bears], mana: [2 Mountain]}
    - resolve
    - {expect: {Grizzly Bears: {has: [double strike], lacks: [trample]}}}
    - {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Temur Battle Rage, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {has: [trample]}}}

- name: "Thud: damage by the creature's power"
  players:
    A: {hand: [Thud], battlefield: [Mountain, Craw Wurm]}
  script:
    - {by: A, cast: Thud, targets: [B], pay: [Craw Wurm]}
    - resolve
    - {expect: {B: {life: 14}, A: {graveyard: [Thud, Craw Wurm]}}}

- name: "Together as One: three colours"
  players:
    A: {hand: [Together as One], battlefield: [4 Forest, Island, Mountain]}
  script:
    - {by: A, cast: Together as One, targets: [A, B]}
    - resolve
    - {expect: {A: {hand_size: 3, life: 23}, B: {life: 17}}}

- name: "Treasure Cruise: delve pays for seven"
  players:
    A: {hand: [Treasure Cruise], battlefield: [Island], graveyard: [7 Forest]}
  script:
    - {by: A, cast: Treasure Cruise, pay: [7 Forest]}
    - resolve
    - {expect: {A: {hand_size: 3, exile: [7 Forest]}}}

- name: "Unmask: free, for a black card"
  players:
    A: {hand: [Unmask, Walking Corpse]}
    B: {hand: [Forest, Grizzly Bears, Shock]}
  script:
    - {by: A, cast: Unmask, targets: [B], with: [instead of its mana cost], pay: [Walking Corpse]}
    - resolve
    - {illegal: {by: A, choose: Forest}}
    - {by: A, choose: Shock}
    - {expect: {B: {graveyard: [Shock]}, A: {exile: [Walking Corpse]}}}

- name: "Vanishing Verse: exactly one colour"
  players:
    A: {hand: [Vanishing Verse], battlefield: [Plains, Swamp]}
    B: {battlefield: [Ornithopter, Psychic Frog, Glorious Anthem]}
  script:
    - {illegal: {by: A, cast: Vanishing Verse, targets: [Ornithopter]}}
    - {illegal: {by: A, cast: Vanishing Verse, targets: [Psychic Frog]}}
    - {by: A, cast: Vanishing Verse, targets: [Glorious Anthem]}
    - resolve
    - {expect: {B: {exile: [Glorious Anthem]}}}

- name: "Vengeful Possession: borrows a creature, and trades a card"
  players:
    A: {hand: [Vengeful Possession, Shock], battlefield: [3 Mountain]}
    B: {battlefield: [{card: Hill Giant, tapped: true}]}
  script:
    - {by: A, cast: Vengeful Possession, targets: [Hill Giant]}
    - resolve
    - {by: A, choose: true}
    - {by: A, attack: [Hill Giant]}
    - {until: main1, active: B}
    - {expect: {B: {life: 17}, Hill Giant: {controller: B}, A: {hand: [Wastes], graveyard: [Vengeful Possession, Shock]}}}

- name: "Virtue's Ruin: white creatures only"
  players:
    A: {hand: [Virtue's Ruin], battlefield: [3 Swamp, Savannah Lions]}
    B: {battlefield: [Serra Angel, Grizzly Bears, Glorious Anthem]}
  script:
    - {by: A, cast: Virtue's Ruin}
    - resolve
    - {expect: {A: {graveyard: [Virtue's Ruin, Savannah Lions]}, B: {graveyard: [Serra Angel]}}}

- name: "Warping Wail: each mode"
  players:
    A: {hand: [3 Warping Wail, Divination], battlefield: [6 Wastes, 3 Island]}
    B: {battlefield: [Savannah Lions, Grizzly Bears]}
  script:
    - {by: A, cast: Divination, mana: [3 Island]}
    - {by: A, cast: Warping Wail, targets: [Divination], modes: [2]}
    - resolve_all
    - {illegal: {by: A, cast: Warping Wail, targets: [Grizzly Bears], modes: [1]}}
    - {by: A, cast: Warping Wail, targets: [Savannah Lions], modes: [1]}
    - resolve
    - {by: A, cast: Warping Wail, modes: [3]}
    - resolve
    - {by: A, activate: Scion, ability: mana, makes: C}
    - {expect: {A: {hand_size: 0, mana: 1}, B: {exile: [Savannah Lions]}}}

- name: "We Say Thee Nay!: two mana is enough without teamwork"
  players:
    A: {hand: [Grizzly Bears], battlefield: [5 Forest]}
    B: {hand: [We Say Thee Nay!], battlefield: [2 Island]}
  script:
    - {by: A, cast: Grizzly Bears}
    - {by: B, cast: We Say Thee Nay!, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: false}
    - {expect: {A: {graveyard: [Grizzly Bears]}}}

- name: "We Say Thee Nay!: three mana is too little against teamwork"
  players:
    A: {hand: [Grizzly Bears], battlefield: [5 Forest]}
    B: {hand: [We Say Thee Nay!], battlefield: [2 Island, Hill Giant]}
  script:
    - {by: A, cast: Grizzly Bears}
    - {by: B, cast: We Say Thee Nay!, targets: [Grizzly Bears], with: [teamwork], pay: [Hill Giant]}
    - resolve_all
    - {expect: {A: {graveyard: [Grizzly Bears]}, Hill Giant: {tapped: true}}}

- name: "Witchstalker Frenzy: cheaper for each attacker"
  players:
    A: {hand: [Witchstalker Frenzy], battlefield: [2 Mountain, Grizzly Bears, Hill Giant]}
    B: {battlefield: [Colossal Dreadmaw]}
  script:
    - {illegal: {by: A, cast: Witchstalker Frenzy, targets: [Colossal Dreadmaw]}}
    - {by: A, attack: [Grizzly Bears, Hill Giant]}
    - {by: A, cast: Witchstalker Frenzy, targets: [Colossal Dreadmaw]}
    - resolve
    - {expect: {Colossal Dreadmaw: {damage: 5}}}

- name: "Wizard's Lightning: cheaper with a Wizard"
  players:
    A: {hand: [Wizard's Lightning, Fugitive Wizard], battlefield: [Mountain, Island]}
  script:
    - {illegal: {by: A, cast: Wizard's Lightning, targets: [B]}}
    - {by: A, cast: Fugitive Wizard}
    - resolve
    - {by: A, cast: Wizard's Lightning, targets: [B]}
    - resolve
    - {expect: {B: {life: 17}}}

- name: "Bring to Light: a card that is not cast stays in exile"
  players:
    A: {hand: [Bring to Light], battlefield: [3 Forest, Island, Mountain], library: [Wind Drake]}
  script:
    - {by: A, cast: Bring to Light}
    - resolve
    - {by: A, choose: Wind Drake}
    - {by: A, choose: false}
    - {expect: {A: {exile: [Wind Drake]}}}

- name: "Tibalt's Trickery: the top card is always milled, and the fourth never"
  players:
    A: {hand: [Grizzly Bears], battlefield: [2 Forest], library: [Hill Giant, 2 Island, Craw Wurm]}
    B: {hand: [Tibalt's Trickery], battlefield: [2 Mountain]}
  script:
    - {by: A, cast: Grizzly Bears}
    - {by: B, cast: Tibalt's Trickery, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Craw Wurm: {zone: battlefield}, Hill Giant: {zone: graveyard}, Grizzly Bears: {zone: graveyard}}}
