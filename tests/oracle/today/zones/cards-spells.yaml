- name: "Abrupt Decay: it cannot be countered"
  players:
    A: {hand: [Abrupt Decay], battlefield: [Swamp, Forest]}
    B: {battlefield: [Grizzly Bears, Hill Giant, 2 Island], hand: [Counterspell]}
  script:
    - {illegal: {by: A, cast: Abrupt Decay, targets: [Hill Giant]}}
    - {by: A, cast: Abrupt Decay, targets: [Grizzly Bears]}
    - {by: B, cast: Counterspell, targets: [Abrupt Decay]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}
- name: "Ancestral Anger: it counts its namesakes"
  players:
    A: {hand: [Ancestral Anger], battlefield: [Mountain, Grizzly Bears], graveyard: [2 Ancestral Anger]}
  script:
    - {by: A, cast: Ancestral Anger, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 5, toughness: 2, has: [trample]}, A: {hand_size: 1}}}
- name: "Annul: it counters an artifact"
  players:
    A: {hand: [Ornithopter, Llanowar Elves], battlefield: [Forest]}
    B: {hand: [Annul], battlefield: [Island]}
  script:
    - {by: A, cast: Llanowar Elves}
    - {illegal: {by: B, cast: Annul, targets: [Llanowar Elves]}}
    - resolve_all
    - {by: A, cast: Ornithopter}
    - {by: B, cast: Annul, targets: [Ornithopter]}
    - resolve_all
    - {expect: {Ornithopter: {zone: graveyard}}}
- name: "Arcane Omens: a discard for each colour"
  players:
    A: {hand: [Arcane Omens], battlefield: [Swamp, Mountain, 3 Wastes]}
    B: {hand: [Grizzly Bears, Hill Giant, Craw Wurm]}
  script:
    - {by: A, cast: Arcane Omens, targets: [B]}
    - resolve
    - {by: B, choose: [Grizzly Bears, Hill Giant]}
    - {expect: {B: {hand: [Craw Wurm]}}}
- name: "Assassin's Trophy: any permanent, for a basic land"
  players:
    A: {hand: [Assassin's Trophy], battlefield: [Swamp, Forest]}
    B: {battlefield: [Hill Giant], library: [Island]}
  script:
    - {by: A, cast: Assassin's Trophy, targets: [Hill Giant]}
    - resolve
    - {by: B, choose: Island}
    - {expect: {Hill Giant: {zone: graveyard}, Island: {controller: B, tapped: false}}}
- name: "Bofur, Reliable Guardian: its Adventure protects"
  players:
    A: {hand: ["Bofur, Reliable Guardian"], battlefield: [2 Plains, Wastes, Grizzly Bears]}
  script:
    - {by: A, cast: Concerted Care, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, cast: "Bofur, Reliable Guardian"}
    - resolve_all
    - {expect: {Grizzly Bears: {has: [hexproof, indestructible]}, "Bofur, Reliable Guardian": {zone: battlefield, has: [lifelink]}}}
- name: "Bonecrusher Giant: it punishes a spell that targets it"
  players:
    A: {battlefield: [Bonecrusher Giant]}
    B: {hand: [Giant Growth], battlefield: [Forest]}
  script:
    - {by: B, cast: Giant Growth, targets: [Bonecrusher Giant]}
    - resolve_all
    - {expect: {B: {life: 18}}}
- name: "Bonecrusher Giant: Stomp's damage is not prevented"
  players:
    A: {hand: [Bonecrusher Giant], battlefield: [Mountain, Wastes]}
    B: {battlefield: [Grizzly Bears, Plains], hand: [Healing Salve]}
  script:
    - {by: A, cast: Stomp, targets: [Grizzly Bears]}
    - {by: B, cast: Healing Salve, targets: [Grizzly Bears], modes: [2]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Bonecrusher Giant: {zone: exile}}}
- name: "Bounce Off: it returns a Vehicle"
  players:
    A: {hand: [Bounce Off], battlefield: [Island]}
    B: {battlefield: [Sky Skiff, Sol Ring]}
  script:
    - {illegal: {by: A, cast: Bounce Off, targets: [Sol Ring]}}
    - {by: A, cast: Bounce Off, targets: [Sky Skiff]}
    - resolve_all
    - {expect: {Sky Skiff: {zone: hand}}}
- name: "Cabal Ritual: three mana"
  players:
    A: {hand: [Cabal Ritual], battlefield: [Swamp, Wastes], graveyard: [6 Grizzly Bears]}
  script:
    - {by: A, cast: Cabal Ritual}
    - resolve
    - {expect: {A: {mana: 3}}}
- name: "Cabal Ritual: five with threshold"
  players:
    A: {hand: [Cabal Ritual], battlefield: [Swamp, Wastes], graveyard: [7 Grizzly Bears]}
  script:
    - {by: A, cast: Cabal Ritual}
    - resolve
    - {expect: {A: {mana: 5}}}
- name: "Cling to Dust: life for a creature card"
  players:
    A: {hand: [Cling to Dust], battlefield: [Swamp]}
    B: {graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: Cling to Dust, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}, A: {life: 23, hand_size: 0}}}
- name: "Cling to Dust: it escapes, and draws for another card"
  players:
    A: {graveyard: [Cling to Dust, 5 Grizzly Bears], battlefield: [Swamp, 3 Wastes]}
    B: {graveyard: [Lightning Bolt]}
  script:
    - {by: A, cast: Cling to Dust, targets: [Lightning Bolt]}
    - resolve_all
    - {expect: {Lightning Bolt: {zone: exile}, A: {life: 20, hand_size: 1, graveyard: [Cling to Dust]}}}
- name: "Collected Company: two cheap creatures of six cards"
  players:
    A: {hand: [Collected Company], battlefield: [Forest, 3 Wastes], library: [Grizzly Bears, Hill Giant, Wind Drake, Lightning Bolt, Lightning Bolt, Lightning Bolt, Craw Wurm]}
  script:
    - {by: A, cast: Collected Company}
    - resolve
    - {illegal: {by: A, choose: [Hill Giant]}}
    - {by: A, choose: [Grizzly Bears, Wind Drake]}
    - {expect: {Grizzly Bears: {zone: battlefield}, Wind Drake: {zone: battlefield}, A: {library_top: [Craw Wurm]}}}
- name: "Crash: a Mountain pays for it"
  players:
    A: {hand: [Crash], battlefield: [{card: Mountain, tapped: true}]}
    B: {battlefield: [Sol Ring]}
  script:
    - {by: A, cast: Crash, targets: [Sol Ring], with: [instead of its mana cost]}
    - resolve_all
    - {expect: {Sol Ring: {zone: graveyard}, Mountain: {zone: graveyard}}}
- name: "Day of Judgment: every creature dies"
  players:
    A: {hand: [Day of Judgment], battlefield: [2 Plains, 2 Wastes, Grizzly Bears]}
    B: {battlefield: [Hill Giant, Sol Ring]}
  script:
    - {by: A, cast: Day of Judgment}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Hill Giant: {zone: graveyard}, Sol Ring: {zone: battlefield}}}
- name: "Deadly Dispute: two cards and a Treasure"
  players:
    A: {hand: [Deadly Dispute], battlefield: [Swamp, Wastes, Ornithopter]}
  script:
    - {by: A, cast: Deadly Dispute, pay: [Ornithopter]}
    - resolve_all
    - {expect: {Ornithopter: {zone: graveyard}, A: {hand_size: 2, count: {Treasure: 1}}}}
- name: "Debt to the Deathless: twice X from each opponent"
  format: free-for-all
  players:
    A: {hand: [Debt to the Deathless], battlefield: [2 Plains, 2 Swamp, 2 Wastes]}
    B: {life: 20}
    C: {life: 20}
  script:
    - {by: A, cast: Debt to the Deathless, x: 2}
    - resolve_all
    - {expect: {A: {life: 28}, B: {life: 16}, C: {life: 16}}}
- name: "Destroy the Evidence: they mill through a land"
  players:
    A: {hand: [Destroy the Evidence], battlefield: [Swamp, 4 Wastes]}
    B: {battlefield: [Forest], library: [Grizzly Bears, Island, Hill Giant]}
  script:
    - {by: A, cast: Destroy the Evidence, targets: [Forest]}
    - resolve_all
    - {expect: {B: {graveyard: [Forest, Grizzly Bears, Island], library_top: [Hill Giant]}}}
- name: "Dromoka's Command: a counter and then a fight"
  players:
    A: {hand: [Dromoka's Command], battlefield: [Forest, Plains, Hill Giant]}
    B: {battlefield: [Centaur Courser]}
  script:
    - {by: A, cast: Dromoka's Command, targets: [Hill Giant, Hill Giant, Centaur Courser], modes: [3, 4]}
    - resolve_all
    - {expect: {Hill Giant: {power: 4, toughness: 4, damage: 3}, Centaur Courser: {zone: graveyard}}}
- name: "Dromoka's Command: it stops a burn spell and takes an enchantment"
  players:
    A: {hand: [Dromoka's Command], battlefield: [Forest, Plains]}
    B: {battlefield: [Glorious Anthem, Mountain], hand: [Lightning Bolt]}
  script:
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - {by: A, cast: Dromoka's Command, targets: [Lightning Bolt, B], modes: [1, 2]}
    - resolve_all
    - {expect: {A: {life: 20}, Glorious Anthem: {zone: graveyard}}}
- name: "Duel Tactics: a damaged creature cannot block"
  players:
    A: {graveyard: [Duel Tactics], battlefield: [Mountain, Wastes, Grizzly Bears]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Duel Tactics, targets: [Hill Giant]}
    - resolve_all
    - {expect: {Hill Giant: {damage: 1}, Duel Tactics: {zone: exile}}}
    - {by: A, attack: [Grizzly Bears]}
    - {illegal: {by: B, block: {Hill Giant: Grizzly Bears}}}
- name: "Edge of Autumn: with four lands it finds a fifth"
  players:
    A: {hand: [Edge of Autumn], battlefield: [Forest, 3 Wastes], library: [Island]}
  script:
    - {by: A, cast: Edge of Autumn}
    - resolve
    - {by: A, choose: Island}
    - {expect: {Island: {tapped: true}}}
- name: "Edge of Autumn: with five it finds none, but cycles"
  players:
    A: {hand: [2 Edge of Autumn], battlefield: [Forest, 4 Wastes], library: [Island]}
  script:
    - {by: A, cast: Edge of Autumn}
    - resolve_all
    - {expect: {Island: {zone: library}}}
    - {by: A, activate: Edge of Autumn, ability: cycling, pay: [Forest]}
    - resolve_all
    - {expect: {A: {hand: [Island]}, Forest: {zone: graveyard}}}
- name: "Environmental Sciences: a basic land and two life"
  players:
    A: {hand: [Environmental Sciences], battlefield: [2 Wastes], library: [Island]}
  script:
    - {by: A, cast: Environmental Sciences}
    - resolve
    - {by: A, choose: Island}
    - {expect: {A: {hand: [Island], life: 22}}}
- name: "Expressive Iteration: one to hand, one under, one to play"
  players:
    A: {hand: [Expressive Iteration], battlefield: [Island, Mountain], library: [Grizzly Bears, Hill Giant, Forest, Craw Wurm]}
  script:
    - {by: A, cast: Expressive Iteration}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {by: A, choose: Hill Giant}
    - {expect: {Forest: {zone: exile}}}
    - {by: A, play: Forest}
    - {expect: {A: {hand: [Grizzly Bears], library_bottom: [Hill Giant], library_top: [Craw Wurm]}}}
- name: "Faithful Mending: life, and two cards for two"
  players:
    A: {graveyard: [Faithful Mending], hand: [Grizzly Bears], battlefield: [Plains, Island, Wastes], library: [Hill Giant, Craw Wurm]}
  script:
    - {by: A, cast: Faithful Mending}
    - resolve
    - {by: A, choose: [Grizzly Bears, Craw Wurm]}
    - {expect: {A: {life: 22, hand: [Hill Giant]}, Faithful Mending: {zone: exile}}}
- name: "Fiery Impulse: two damage"
  players:
    A: {hand: [Fiery Impulse], battlefield: [Mountain], graveyard: [Lightning Bolt]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, cast: Fiery Impulse, targets: [Craw Wurm]}
    - resolve_all
    - {expect: {Craw Wurm: {damage: 2}}}
- name: "Fiery Impulse: three with spell mastery"
  players:
    A: {hand: [Fiery Impulse], battlefield: [Mountain], graveyard: [Lightning Bolt, Divination]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, cast: Fiery Impulse, targets: [Craw Wurm]}
    - resolve_all
    - {expect: {Craw Wurm: {damage: 3}}}
- name: "Fire // Ice: one half divides damage, and the other taps and draws"
  players:
    A: {hand: [2 Fire // Ice], battlefield: [Mountain, Island, 2 Wastes]}
    B: {battlefield: [Llanowar Elves, Hill Giant]}
  script:
    - {by: A, cast: Fire, targets: [Llanowar Elves, B], divide: [1, 1]}
    - resolve_all
    - {by: A, cast: Ice, targets: [Hill Giant]}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: graveyard}, Hill Giant: {tapped: true}, B: {life: 19}, A: {hand_size: 1}}}
- name: "Flare of Malice: a black creature pays, and their costliest goes"
  players:
    A: {hand: [Flare of Malice], battlefield: [Walking Corpse]}
    B: {battlefield: [Grizzly Bears, Craw Wurm]}
  script:
    - {by: A, cast: Flare of Malice, with: [instead of its mana cost]}
    - resolve_all
    - {expect: {Craw Wurm: {zone: graveyard}, Grizzly Bears: {zone: battlefield}, Walking Corpse: {zone: graveyard}}}
- name: "Force of Despair: free on their turn, against what has just entered"
  players:
    A: {hand: [Ornithopter], battlefield: [Grizzly Bears]}
    B: {hand: [Force of Despair, Murder]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: B, cast: Force of Despair, with: [instead of its mana cost]}
    - resolve_all
    - {expect: {Ornithopter: {zone: graveyard}, Grizzly Bears: {zone: battlefield}, Murder: {zone: exile}}}
- name: "Galvanic Discharge: the energy paid is the damage"
  players:
    A: {hand: [Galvanic Discharge], battlefield: [Mountain]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, cast: Galvanic Discharge, targets: [Craw Wurm]}
    - resolve
    - {by: A, choose: 2}
    - {expect: {Craw Wurm: {damage: 2}, A: {counters: {energy: 1}}}}
- name: "Get Lost: they get two Maps"
  players:
    A: {hand: [Get Lost], battlefield: [Plains, Wastes]}
    B: {battlefield: [Glorious Anthem]}
  script:
    - {by: A, cast: Get Lost, targets: [Glorious Anthem]}
    - resolve_all
    - {expect: {Glorious Anthem: {zone: graveyard}, B: {count: {Map: 2}}}}
- name: "Go Blank: the discards are exiled with the rest"
  players:
    A: {hand: [Go Blank], battlefield: [Swamp, 2 Wastes]}
    B: {hand: [Grizzly Bears, Hill Giant], graveyard: [Craw Wurm]}
  script:
    - {by: A, cast: Go Blank, targets: [B]}
    - resolve_all
    - {expect: {B: {hand: [], graveyard: [], exile: [Grizzly Bears, Hill Giant, Craw Wurm]}}}
- name: "Heritage Reclamation: each of its modes"
  players:
    A: {hand: [3 Heritage Reclamation], battlefield: [3 Forest, 3 Wastes]}
    B: {battlefield: [Sol Ring, Glorious Anthem], graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: Heritage Reclamation, targets: [Sol Ring], modes: [1]}
    - resolve_all
    - {by: A, cast: Heritage Reclamation, targets: [Glorious Anthem], modes: [2]}
    - resolve_all
    - {by: A, cast: Heritage Reclamation, targets: [Grizzly Bears], modes: [3]}
    - resolve_all
    - {expect: {B: {graveyard: [Sol Ring, Glorious Anthem]}, A: {hand_size: 1}}}
- name: "Hymn to Tourach: two cards at random"
  players:
    A: {hand: [Hymn to Tourach], battlefield: [2 Swamp]}
    B: {hand: [Grizzly Bears, Hill Giant, Craw Wurm]}
  script:
    - {by: A, cast: Hymn to Tourach, targets: [B]}
    - resolve_all
    - {expect: {B: {hand_size: 1, graveyard_size: 2}}}
- name: "Impractical Joke: its damage is not prevented"
  players:
    A: {hand: [Impractical Joke], battlefield: [Mountain]}
    B: {battlefield: [Hill Giant, Plains], hand: [Healing Salve]}
  script:
    - {by: A, cast: Impractical Joke, targets: [Hill Giant]}
    - {by: B, cast: Healing Salve, targets: [Hill Giant], modes: [2]}
    - resolve_all
    - {expect: {Hill Giant: {zone: graveyard}}}
- name: "Iroh's Demonstration: one to each of theirs, or four to one"
  players:
    A: {hand: [2 Iroh's Demonstration], battlefield: [2 Mountain, 2 Wastes, Llanowar Elves]}
    B: {battlefield: [Hill Giant, Craw Wurm]}
  script:
    - {by: A, cast: Iroh's Demonstration, modes: [1]}
    - resolve_all
    - {expect: {Hill Giant: {damage: 1}, Llanowar Elves: {zone: battlefield}}}
    - {by: A, cast: Iroh's Demonstration, targets: [Craw Wurm], modes: [2]}
    - resolve_all
    - {expect: {Craw Wurm: {zone: graveyard}}}
- name: "It'll Quench Ya!: one spare mana is not enough"
  players:
    A: {battlefield: [3 Forest], hand: [Grizzly Bears]}
    B: {battlefield: [Island, Wastes], hand: ["It'll Quench Ya!"]}
  script:
    - {by: A, cast: Grizzly Bears}
    - {by: B, cast: "It'll Quench Ya!", targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}
- name: "Kozilek's Return: two damage, and five from the graveyard"
  players:
    A: {hand: [Kozilek's Return, Ruin Processor], battlefield: [Mountain, 9 Wastes]}
    B: {battlefield: [Colossal Dreadmaw, Grizzly Bears]}
  script:
    - {by: A, cast: Kozilek's Return}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Colossal Dreadmaw: {damage: 2}, Kozilek's Return: {colors: []}}}
    - {by: A, cast: Ruin Processor}
    - resolve
    - {by: A, choose: true}
    - {expect: {Colossal Dreadmaw: {zone: graveyard}, Kozilek's Return: {zone: exile}}}
- name: "Lava Dart: a Mountain flashes it back"
  players:
    A: {hand: [Lava Dart], battlefield: [Mountain]}
  script:
    - {by: A, cast: Lava Dart, targets: [B]}
    - resolve_all
    - {by: A, cast: Lava Dart, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 18}, Mountain: {zone: graveyard}, Lava Dart: {zone: exile}}}
- name: "Lightning Helix: three damage and three life"
  players:
    A: {hand: [Lightning Helix], battlefield: [Mountain, Plains]}
  script:
    - {by: A, cast: Lightning Helix, targets: [B]}
    - resolve_all
    - {expect: {A: {life: 23}, B: {life: 17}}}
- name: "Logic Knot: delve pays for X"
  players:
    A: {battlefield: [3 Forest], hand: [Grizzly Bears]}
    B: {battlefield: [2 Island], hand: [Logic Knot], graveyard: [Lightning Bolt, Divination]}
  script:
    - {by: A, cast: Grizzly Bears}
    - {by: B, cast: Logic Knot, targets: [Grizzly Bears], x: 2, pay: [Lightning Bolt, Divination]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Lightning Bolt: {zone: exile}}}
- name: "Lórien Revealed: three cards, or an Island"
  players:
    A: {hand: [2 Lórien Revealed], battlefield: [2 Island, 4 Wastes], library: [Tundra]}
  script:
    - {by: A, activate: Lórien Revealed, ability: cycling}
    - resolve
    - {by: A, choose: Tundra}
    - {by: A, cast: Lórien Revealed}
    - resolve_all
    - {expect: {A: {hand: [Tundra, 3 Wastes]}}}
- name: "Malevolent Rumble: a permanent card and a Spawn"
  players:
    A: {hand: [Malevolent Rumble], battlefield: [Forest, Wastes], library: [Grizzly Bears, Lightning Bolt, Divination, Hill Giant]}
  script:
    - {by: A, cast: Malevolent Rumble}
    - resolve
    - {illegal: {by: A, choose: Lightning Bolt}}
    - {by: A, choose: Grizzly Bears}
    - {by: A, activate: Spawn, ability: mana, makes: C}
    - {expect: {A: {hand: [Grizzly Bears], graveyard: [Lightning Bolt, Divination, Hill Giant, Malevolent Rumble], mana: 1}}}
- name: "Meltdown: artifacts up to X"
  players:
    A: {hand: [Meltdown], battlefield: [Mountain, Wastes]}
    B: {battlefield: [Sol Ring, Ornithopter, Mind Stone]}
  script:
    - {by: A, cast: Meltdown, x: 1}
    - resolve_all
    - {expect: {Sol Ring: {zone: graveyard}, Ornithopter: {zone: graveyard}, Mind Stone: {zone: battlefield}}}
- name: "Memory's Journey: cards of that player's graveyard go back"
  players:
    A: {graveyard: [Memory's Journey, Craw Wurm], battlefield: [Forest]}
    B: {graveyard: [Grizzly Bears, Hill Giant, Lightning Bolt]}
  script:
    - {illegal: {by: A, cast: Memory's Journey, targets: [B, Craw Wurm]}}
    - {by: A, cast: Memory's Journey, targets: [B, Grizzly Bears, Hill Giant]}
    - resolve_all
    - {expect: {B: {graveyard: [Lightning Bolt], library_size: 22}, Memory's Journey: {zone: exile}}}
- name: "Minor Misstep: only a spell of one mana or less"
  players:
    A: {hand: [Grizzly Bears, Llanowar Elves], battlefield: [3 Forest]}
    B: {hand: [Minor Misstep], battlefield: [Island]}
  script:
    - {by: A, cast: Grizzly Bears}
    - {illegal: {by: B, cast: Minor Misstep, targets: [Grizzly Bears]}}
    - resolve_all
    - {by: A, cast: Llanowar Elves}
    - {by: B, cast: Minor Misstep, targets: [Llanowar Elves]}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: graveyard}}}
- name: "Natural Order: a green creature for another"
  players:
    A: {hand: [Natural Order], battlefield: [2 Forest, 2 Wastes, Llanowar Elves, Hill Giant], library: [Craw Wurm, Wind Drake]}
  script:
    - {illegal: {by: A, cast: Natural Order, pay: [Hill Giant]}}
    - {by: A, cast: Natural Order, pay: [Llanowar Elves]}
    - resolve
    - {illegal: {by: A, choose: Wind Drake}}
    - {by: A, choose: Craw Wurm}
    - {expect: {Craw Wurm: {zone: battlefield}, Llanowar Elves: {zone: graveyard}}}
- name: "Neutralize the Guards: their creatures shrink, and it surveils"
  players:
    A: {hand: [Neutralize the Guards], battlefield: [Swamp, 2 Wastes, Grizzly Bears], library: [Lightning Bolt, Craw Wurm]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Neutralize the Guards, targets: [B]}
    - resolve
    - {by: A, choose: [Lightning Bolt]}
    - {expect: {Hill Giant: {power: 2, toughness: 2}, Grizzly Bears: {power: 2, toughness: 2}, Lightning Bolt: {zone: graveyard}, A: {library_top: [Craw Wurm]}}}
- name: "Null Elemental Blast: it counters or destroys what is multicoloured"
  players:
    A: {hand: [Lightning Helix], battlefield: [Mountain, Plains, Honest Rutstein, Grizzly Bears]}
    B: {hand: [2 Null Elemental Blast], battlefield: [2 Wastes]}
  script:
    - {by: A, cast: Lightning Helix, targets: [B]}
    - {by: B, cast: Null Elemental Blast, targets: [Lightning Helix], modes: [1]}
    - resolve_all
    - {illegal: {by: B, cast: Null Elemental Blast, targets: [Grizzly Bears], modes: [2]}}
    - {by: B, cast: Null Elemental Blast, targets: [Honest Rutstein], modes: [2]}
    - resolve_all
    - {expect: {B: {life: 20}, Honest Rutstein: {zone: graveyard}}}
- name: "Red Elemental Blast: it counters or destroys what is blue"
  players:
    A: {hand: [Divination], battlefield: [3 Island, Wind Drake, Grizzly Bears]}
    B: {hand: [2 Red Elemental Blast], battlefield: [2 Mountain]}
  script:
    - {by: A, cast: Divination}
    - {by: B, cast: Red Elemental Blast, targets: [Divination], modes: [1]}
    - resolve_all
    - {illegal: {by: B, cast: Red Elemental Blast, targets: [Grizzly Bears], modes: [2]}}
    - {by: B, cast: Red Elemental Blast, targets: [Wind Drake], modes: [2]}
    - resolve_all
    - {expect: {A: {hand_size: 0}, Wind Drake: {zone: graveyard}}}
- name: "Octopus Form: it untaps and protects"
  players:
    A: {hand: [Octopus Form], battlefield: [Island, {card: Grizzly Bears, tapped: true}]}
  script:
    - {by: A, cast: Octopus Form, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3, toughness: 3, tapped: false, has: [hexproof]}}}
- name: "Shore Up: it untaps and protects"
  players:
    A: {hand: [Shore Up], battlefield: [Island, {card: Grizzly Bears, tapped: true}]}
  script:
    - {by: A, cast: Shore Up, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3, toughness: 3, tapped: false, has: [hexproof]}}}
- name: "Orim's Chant: kicked, it stops spells and attacks"
  players:
    A: {hand: [Ornithopter], battlefield: [Grizzly Bears]}
    B: {hand: [Orim's Chant], battlefield: [2 Plains]}
  script:
    - {by: B, cast: Orim's Chant, targets: [A], with: [kicker]}
    - resolve_all
    - {illegal: {by: A, cast: Ornithopter}}
    - {illegal: {by: A, attack: [Grizzly Bears]}}
- name: "Orim's Chant: unkicked, creatures still attack"
  players:
    A: {battlefield: [Grizzly Bears]}
    B: {hand: [Orim's Chant], battlefield: [Plains]}
  script:
    - {by: B, cast: Orim's Chant, targets: [A]}
    - resolve_all
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - {expect: {B: {life: 18}}}
- name: "Otherworldly Gaze: it surveils three"
  players:
    A: {graveyard: [Otherworldly Gaze], battlefield: [Island, Wastes], library: [Grizzly Bears, Hill Giant, Craw Wurm]}
  script:
    - {by: A, cast: Otherworldly Gaze}
    - resolve
    - {by: A, choose: [Grizzly Bears, Craw Wurm]}
    - {expect: {A: {graveyard: [Grizzly Bears, Craw Wurm], library_top: [Hill Giant]}}}
- name: "Persist: a nonlegendary creature returns smaller"
  players:
    A: {hand: [Persist], battlefield: [Swamp, Wastes], graveyard: [Hill Giant, Honest Rutstein]}
  script:
    - {illegal: {by: A, cast: Persist, targets: [Honest Rutstein]}}
    - {by: A, cast: Persist, targets: [Hill Giant]}
    - resolve_all
    - {expect: {Hill Giant: {zone: battlefield, power: 2, toughness: 2}}}
- name: "Plunder the Trollshaws: one card, then two"
  players:
    A: {hand: [Plunder the Trollshaws], battlefield: [2 Island, 4 Wastes]}
  script:
    - {by: A, cast: Plunder the Trollshaws}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}
    - {by: A, cast: Plunder the Trollshaws}
    - resolve_all
    - {expect: {A: {hand_size: 3}}}
- name: "Pore Over the Pages: three cards, two lands and a discard"
  players:
    A: {hand: [Pore Over the Pages], battlefield: [2 Island, 3 Wastes], library: [Grizzly Bears, Hill Giant, Craw Wurm]}
  script:
    - {by: A, cast: Pore Over the Pages}
    - resolve
    - {by: A, choose: [Island, Island]}
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {hand: [Hill Giant, Craw Wurm]}, Island: {tapped: false}}}
- name: "Price of Freedom: they get a tapped land, and you a card"
  players:
    A: {hand: [Price of Freedom], battlefield: [Mountain, Wastes]}
    B: {battlefield: [Sol Ring], library: [Island]}
  script:
    - {by: A, cast: Price of Freedom, targets: [Sol Ring]}
    - resolve
    - {by: B, choose: Island}
    - {expect: {Sol Ring: {zone: graveyard}, Island: {controller: B, tapped: true}, A: {hand_size: 1}}}
- name: "Pyretic Ritual: three red mana"
  players:
    A: {hand: [Pyretic Ritual], battlefield: [Mountain, Wastes]}
  script:
    - {by: A, cast: Pyretic Ritual}
    - resolve
    - {expect: {A: {mana: 3}}}
- name: "Pyrokinesis: a red card pays for four divided damage"
  players:
    A: {hand: [Pyrokinesis, Lightning Bolt]}
    B: {battlefield: [Llanowar Elves, Hill Giant]}
  script:
    - {by: A, cast: Pyrokinesis, targets: [Llanowar Elves, Hill Giant], divide: [1, 3], with: [instead of its mana cost]}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: graveyard}, Hill Giant: {zone: graveyard}, Lightning Bolt: {zone: exile}}}
- name: "Rakshasa's Bargain: two of four cards"
  players:
    A: {hand: [Rakshasa's Bargain], battlefield: [Swamp, Forest, 2 Wastes], library: [Grizzly Bears, Hill Giant, Craw Wurm, Wind Drake]}
  script:
    - {by: A, cast: Rakshasa's Bargain}
    - resolve
    - {by: A, choose: [Grizzly Bears, Wind Drake]}
    - {expect: {A: {hand: [Grizzly Bears, Wind Drake], graveyard: [Hill Giant, Craw Wurm, Rakshasa's Bargain]}}}
- name: "Reckless Rage: four to theirs and two to yours"
  players:
    A: {hand: [Reckless Rage], battlefield: [Mountain, Hill Giant]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, cast: Reckless Rage, targets: [Craw Wurm, Hill Giant]}
    - resolve_all
    - {expect: {Craw Wurm: {zone: graveyard}, Hill Giant: {damage: 2}}}
- name: "Reprieve: the spell goes back to hand"
  players:
    A: {hand: [Ornithopter]}
    B: {hand: [Reprieve], battlefield: [Plains, Wastes]}
  script:
    - {by: A, cast: Ornithopter}
    - {by: B, cast: Reprieve, targets: [Ornithopter]}
    - resolve_all
    - {expect: {Ornithopter: {zone: hand}, B: {hand_size: 1}}}
- name: "Rip Apart: each of its modes"
  players:
    A: {hand: [2 Rip Apart], battlefield: [2 Mountain, 2 Plains]}
    B: {battlefield: [Hill Giant, Sol Ring]}
  script:
    - {by: A, cast: Rip Apart, targets: [Hill Giant], modes: [1]}
    - resolve_all
    - {by: A, cast: Rip Apart, targets: [Sol Ring], modes: [2]}
    - resolve_all
    - {expect: {Hill Giant: {zone: graveyard}, Sol Ring: {zone: graveyard}}}
- name: "Ruination: only basic lands are left"
  players:
    A: {hand: [Ruination], battlefield: [Mountain, 3 Wastes, Tundra]}
    B: {battlefield: [Great Furnace, Forest]}
  script:
    - {by: A, cast: Ruination}
    - resolve_all
    - {expect: {Tundra: {zone: graveyard}, Great Furnace: {zone: graveyard}, Forest: {zone: battlefield}}}
- name: "Saved by the Shell: cheaper with a Turtle"
  players:
    A: {hand: [Saved by the Shell], battlefield: [Forest, Thriving Turtle]}
  script:
    - {by: A, cast: Saved by the Shell, targets: [Thriving Turtle]}
    - resolve_all
    - {expect: {Thriving Turtle: {counters: {+1/+1: 1}, has: [trample, hexproof, indestructible]}}}
- name: "Sear: four damage"
  players:
    A: {hand: [Sear], battlefield: [Mountain, Wastes]}
    B: {battlefield: [Colossal Dreadmaw]}
  script:
    - {illegal: {by: A, cast: Sear, targets: [B]}}
    - {by: A, cast: Sear, targets: [Colossal Dreadmaw]}
    - resolve_all
    - {expect: {Colossal Dreadmaw: {damage: 4}}}
- name: "Secret Identity: a Citizen or a Hero"
  players:
    A: {hand: [2 Secret Identity], battlefield: [2 Island, Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Secret Identity, targets: [Hill Giant], modes: [1]}
    - resolve_all
    - {by: A, cast: Secret Identity, targets: [Grizzly Bears], modes: [2]}
    - resolve_all
    - {expect: {Hill Giant: {power: 1, toughness: 1, subtypes: [Citizen], has: [hexproof]}, Grizzly Bears: {power: 3, toughness: 4, subtypes: [Hero], has: [flying, vigilance]}}}
- name: "Shared Roots: a tapped basic land"
  players:
    A: {hand: [Shared Roots], battlefield: [Forest, Wastes], library: [Island]}
  script:
    - {by: A, cast: Shared Roots}
    - resolve
    - {by: A, choose: Island}
    - {expect: {Island: {tapped: true}}}
- name: "Silence: only opponents cannot cast"
  players:
    A: {hand: [Silence, Ornithopter], battlefield: [Plains]}
    B: {hand: [Lightning Bolt], battlefield: [Mountain]}
  script:
    - {by: A, cast: Silence}
    - resolve_all
    - {illegal: {by: B, cast: Lightning Bolt, targets: [A]}}
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {expect: {Ornithopter: {zone: battlefield}}}
- name: "Sleight of Hand: one to hand and one under"
  players:
    A: {hand: [Sleight of Hand], battlefield: [Island], library: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Sleight of Hand}
    - resolve
    - {by: A, choose: Hill Giant}
    - {expect: {A: {hand: [Hill Giant], library_bottom: [Grizzly Bears]}}}
- name: "Spectacular Tactics: each of its modes"
  players:
    A: {hand: [2 Spectacular Tactics], battlefield: [2 Plains, 2 Wastes, Grizzly Bears]}
    B: {battlefield: [Craw Wurm, Hill Giant]}
  script:
    - {by: A, cast: Spectacular Tactics, targets: [Grizzly Bears], modes: [1]}
    - resolve_all
    - {illegal: {by: A, cast: Spectacular Tactics, targets: [Hill Giant], modes: [2]}}
    - {by: A, cast: Spectacular Tactics, targets: [Craw Wurm], modes: [2]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3, toughness: 3, has: [hexproof]}, Craw Wurm: {zone: graveyard}}}
- name: "Spirit Summoning: a red and white Spirit"
  players:
    A: {hand: [Spirit Summoning], battlefield: [Mountain, Plains, Wastes]}
  script:
    - {by: A, cast: Spirit Summoning}
    - resolve_all
    - {expect: {Spirit: {zone: battlefield, power: 3, toughness: 2, colors: [R, W]}}}
- name: "Stern Dismissal: it returns their enchantment"
  players:
    A: {hand: [Stern Dismissal], battlefield: [Island, Grizzly Bears]}
    B: {battlefield: [Glorious Anthem]}
  script:
    - {illegal: {by: A, cast: Stern Dismissal, targets: [Grizzly Bears]}}
    - {by: A, cast: Stern Dismissal, targets: [Glorious Anthem]}
    - resolve_all
    - {expect: {Glorious Anthem: {zone: hand}}}
- name: "Stock Up: two of five cards"
  players:
    A: {hand: [Stock Up], battlefield: [Island, 2 Wastes], library: [Grizzly Bears, Lightning Bolt, Lightning Bolt, Lightning Bolt, Hill Giant, Craw Wurm]}
  script:
    - {by: A, cast: Stock Up}
    - resolve
    - {by: A, choose: [Grizzly Bears, Hill Giant]}
    - {expect: {A: {hand: [Grizzly Bears, Hill Giant], library_top: [Craw Wurm], library_bottom: [3 Lightning Bolt]}}}
- name: "Storm's Wrath: creatures and planeswalkers"
  players:
    A: {hand: [Storm's Wrath], battlefield: [2 Mountain, 2 Wastes, Grizzly Bears]}
    B: {battlefield: [Craw Wurm, Vivien Reid]}
  script:
    - {by: A, cast: Storm's Wrath}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Craw Wurm: {zone: graveyard}, Vivien Reid: {counters: {loyalty: 1}}, B: {life: 20}}}
- name: "Strix Serenade: a Bird for their creature spell"
  players:
    A: {hand: [Ornithopter]}
    B: {hand: [Strix Serenade], battlefield: [Island]}
  script:
    - {by: A, cast: Ornithopter}
    - {by: B, cast: Strix Serenade, targets: [Ornithopter]}
    - resolve_all
    - {expect: {Ornithopter: {zone: graveyard}, Bird: {controller: A, power: 2, toughness: 2, has: [flying]}}}
- name: "Swan Song: a Bird for their instant"
  players:
    A: {hand: [Lightning Bolt], battlefield: [Mountain]}
    B: {hand: [Swan Song], battlefield: [Island]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - {by: B, cast: Swan Song, targets: [Lightning Bolt]}
    - resolve_all
    - {expect: {B: {life: 20}, Bird: {controller: A, power: 2, toughness: 2, has: [flying]}}}
- name: "Sudden Demise: only the chosen colour"
  players:
    A: {hand: [Sudden Demise], battlefield: [Mountain, 2 Wastes]}
    B: {battlefield: [Grizzly Bears, Wind Drake]}
  script:
    - {by: A, cast: Sudden Demise, x: 2}
    - resolve
    - {by: A, choose: green}
    - {expect: {Grizzly Bears: {zone: graveyard}, Wind Drake: {damage: 0}}}
- name: "Sylvan Scrying: it finds any land"
  players:
    A: {hand: [Sylvan Scrying], battlefield: [Forest, Wastes], library: [Great Furnace]}
  script:
    - {by: A, cast: Sylvan Scrying}
    - resolve
    - {by: A, choose: Great Furnace}
    - {expect: {A: {hand: [Great Furnace]}}}
- name: "Tear Asunder: unkicked, only an artifact or enchantment"
  players:
    A: {hand: [Tear Asunder], battlefield: [Forest, Wastes]}
    B: {battlefield: [Sol Ring, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Tear Asunder, targets: [Grizzly Bears]}}
    - {by: A, cast: Tear Asunder, targets: [Sol Ring]}
    - resolve_all
    - {expect: {Sol Ring: {zone: exile}}}
- name: "Terminate: no regeneration"
  players:
    A: {hand: [Terminate], battlefield: [Swamp, Mountain]}
    B: {battlefield: [Drudge Skeletons, Swamp]}
  script:
    - {by: A, cast: Terminate, targets: [Drudge Skeletons]}
    - {by: B, activate: Drudge Skeletons}
    - resolve_all
    - {expect: {Drudge Skeletons: {zone: graveyard}}}
- name: "Thought Scour: they mill and you draw"
  players:
    A: {hand: [Thought Scour], battlefield: [Island]}
  script:
    - {by: A, cast: Thought Scour, targets: [B]}
    - resolve_all
    - {expect: {B: {graveyard_size: 2}, A: {hand_size: 1}}}
- name: "Tragic Trajectory: far more once a permanent has left"
  players:
    A: {hand: [2 Tragic Trajectory], battlefield: [2 Swamp]}
    B: {battlefield: [Grizzly Bears, Colossal Dreadmaw, Craw Wurm]}
  script:
    - {by: A, cast: Tragic Trajectory, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}
    - {by: A, cast: Tragic Trajectory, targets: [Colossal Dreadmaw]}
    - resolve_all
    - {expect: {Colossal Dreadmaw: {zone: graveyard}}}
- name: "Tragic Trajectory: two less without void"
  players:
    A: {hand: [Tragic Trajectory], battlefield: [Swamp]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, cast: Tragic Trajectory, targets: [Craw Wurm]}
    - resolve_all
    - {expect: {Craw Wurm: {power: 4, toughness: 2}}}
- name: "Traverse the Ulvenwald: a basic land"
  players:
    A: {hand: [Traverse the Ulvenwald], battlefield: [Forest], library: [Grizzly Bears, Island], graveyard: [Ornithopter, Lightning Bolt]}
  script:
    - {by: A, cast: Traverse the Ulvenwald}
    - resolve
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Island}
    - {expect: {A: {hand: [Island]}}}
- name: "Traverse the Ulvenwald: a creature with delirium"
  players:
    A: {hand: [Traverse the Ulvenwald], battlefield: [Forest], library: [Grizzly Bears], graveyard: [Ornithopter, Lightning Bolt, Divination]}
  script:
    - {by: A, cast: Traverse the Ulvenwald}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {hand: [Grizzly Bears]}}}
- name: "Tune the Narrative: a card and two energy"
  players:
    A: {hand: [Tune the Narrative], battlefield: [Island]}
  script:
    - {by: A, cast: Tune the Narrative}
    - resolve_all
    - {expect: {A: {hand_size: 1, counters: {energy: 2}}}}
- name: "Ugin's Binding: one permanent, then all from the graveyard"
  players:
    A: {hand: [Ugin's Binding, Ruin Processor], battlefield: [Island, 9 Wastes, Llanowar Elves]}
    B: {battlefield: [Grizzly Bears, Hill Giant, Sol Ring, Forest]}
  script:
    - {by: A, cast: Ugin's Binding, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: hand}, Ugin's Binding: {colors: []}}}
    - {by: A, cast: Ruin Processor}
    - resolve
    - {by: A, choose: true}
    - resolve
    - {expect: {B: {battlefield: [Forest]}, Llanowar Elves: {zone: battlefield}, Ugin's Binding: {zone: exile}}}
- name: "United Battlefront: two cheap noncreature permanents"
  players:
    A: {hand: [United Battlefront], battlefield: [Plains, 3 Wastes], library: [Sol Ring, Glorious Anthem, Grizzly Bears, Lightning Bolt, Lightning Bolt, Lightning Bolt, Lightning Bolt, Craw Wurm]}
  script:
    - {by: A, cast: United Battlefront}
    - resolve
    - {illegal: {by: A, choose: [Grizzly Bears]}}
    - {by: A, choose: [Sol Ring, Glorious Anthem]}
    - {expect: {Sol Ring: {zone: battlefield}, Glorious Anthem: {zone: battlefield}, A: {library_top: [Craw Wurm]}}}
- name: "Vibrant Outburst: damage and a tap"
  players:
    A: {hand: [Vibrant Outburst], battlefield: [Island, Mountain]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Vibrant Outburst, targets: [B, Hill Giant]}
    - resolve_all
    - {expect: {B: {life: 17}, Hill Giant: {tapped: true}}}
- name: "Withering Curse: all shrink"
  players:
    A: {hand: [Withering Curse], battlefield: [2 Swamp, Wastes, Grizzly Bears]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, cast: Withering Curse}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Craw Wurm: {power: 4, toughness: 2}}}
- name: "Withering Curse: all die after life is gained"
  players:
    A: {hand: [Withering Curse, Lightning Helix], battlefield: [2 Swamp, Wastes, Mountain, Plains]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, cast: Lightning Helix, targets: [B]}
    - resolve_all
    - {by: A, cast: Withering Curse}
    - resolve_all
    - {expect: {Craw Wurm: {zone: graveyard}}}
- name: "Yip Yip!: only an Ally flies"
  players:
    A: {hand: ["Yip Yip!", "Yip Yip!"], battlefield: [2 Plains, Grizzly Bears, Kazandu Blademaster]}
  script:
    - {by: A, cast: "Yip Yip!", targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, cast: "Yip Yip!", targets: [Kazandu Blademaster]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 4, toughness: 4, lacks: [flying]}, Kazandu Blademaster: {power: 3, toughness: 3, has: [flying]}}}
