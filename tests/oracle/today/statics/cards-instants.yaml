- name: "Archmage's Charm: counters, draws or steals"
  players:
    A: {hand: [3 Archmage's Charm], battlefield: [9 Island]}
    B: {hand: [Shock], battlefield: [Llanowar Elves, Grizzly Bears, Mountain]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Archmage's Charm, targets: [Shock], modes: [1]}
    - resolve
    - {by: A, cast: Archmage's Charm, targets: [A], modes: [2]}
    - resolve
    - illegal: {by: A, cast: Archmage's Charm, targets: [Grizzly Bears], modes: [3]}
    - {by: A, cast: Archmage's Charm, targets: [Llanowar Elves], modes: [3]}
    - resolve
    - expect: {A: {life: 20, hand_size: 2}, Shock: {zone: graveyard}, Llanowar Elves: {controller: A}}
- name: "Battle Menu: each of its four modes"
  players:
    A: {hand: [4 Battle Menu], battlefield: [Grizzly Bears, 8 Plains]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Battle Menu, modes: [1]}
    - resolve
    - {by: A, cast: Battle Menu, targets: [Grizzly Bears], modes: [2]}
    - resolve
    - illegal: {by: A, cast: Battle Menu, targets: [Grizzly Bears], modes: [3]}
    - {by: A, cast: Battle Menu, targets: [Serra Angel], modes: [3]}
    - resolve
    - {by: A, cast: Battle Menu, modes: [4]}
    - resolve
    - expect: {Knight: {power: 2, toughness: 2}, Grizzly Bears: {power: 2, toughness: 6}, Serra Angel: {zone: graveyard}, A: {life: 24}}
- name: "Bedeck // Bedazzle: the first half trades toughness for power"
  players:
    A: {hand: [Bedeck], battlefield: [Swamp, Mountain]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Bedeck, targets: [Serra Angel]}
    - resolve
    - expect: {Serra Angel: {power: 7, toughness: 1}}
- name: "Bedeck // Bedazzle: the second half destroys a nonbasic land and deals 2"
  players:
    A: {hand: [Bedazzle], battlefield: [Swamp, Mountain, 4 Wastes]}
    B: {battlefield: [Ancient Tomb]}
  script:
    - {by: A, cast: Bedazzle, targets: [Ancient Tomb, B]}
    - resolve
    - expect: {Ancient Tomb: {zone: graveyard}, B: {life: 18}}
- name: "Brainstorm: draws three and puts two back"
  players:
    A: {hand: [Brainstorm, Grizzly Bears], library: [Opt, Shock, Hill Giant], battlefield: [Island]}
  script:
    - {by: A, cast: Brainstorm}
    - resolve
    - {by: A, choose: [Grizzly Bears, Shock]}
    - {by: A, order: [Grizzly Bears, Shock]}
    - expect: {A: {hand: [Opt, Hill Giant], library_top: [Grizzly Bears, Shock]}}
- name: "Broadside Barrage: deals 5 and loots"
  players:
    A: {hand: [Broadside Barrage, Grizzly Bears], library: [Opt], battlefield: [Island, Mountain, Wastes]}
    B: {battlefield: [Colossal Dreadmaw]}
  script:
    - {by: A, cast: Broadside Barrage, targets: [Colossal Dreadmaw]}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - expect: {Colossal Dreadmaw: {damage: 5}, A: {hand: [Opt]}}
- name: "Chandra's Defeat: against Chandra it rummages too"
  players:
    A: {hand: [Chandra's Defeat, Grizzly Bears], library: [Opt], battlefield: [Mountain]}
    B: {battlefield: ["Chandra, Torch of Defiance", Wind Drake]}
  script:
    - illegal: {by: A, cast: Chandra's Defeat, targets: [Wind Drake]}
    - {by: A, cast: Chandra's Defeat, targets: ["Chandra, Torch of Defiance"]}
    - resolve
    - {by: A, choose: true}
    - expect: {"Chandra, Torch of Defiance": {zone: graveyard}, A: {hand: [Opt]}, Grizzly Bears: {zone: graveyard}}
- name: "Chandra's Defeat: against a creature it only deals damage"
  players:
    A: {hand: [Chandra's Defeat, Grizzly Bears], battlefield: [Mountain]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Chandra's Defeat, targets: [Hill Giant]}
    - resolve
    - expect: {Hill Giant: {zone: graveyard}, A: {hand: [Grizzly Bears]}}
- name: "Chord of Calling: is convoked, and finds a creature within X"
  players:
    A: {hand: [Chord of Calling], battlefield: [2 Grizzly Bears, 2 Forest], library: [Hill Giant, Llanowar Elves]}
  script:
    - {by: A, cast: Chord of Calling, x: 1, pay: [Grizzly Bears, Grizzly Bears]}
    - resolve
    - illegal: {by: A, choose: Hill Giant}
    - {by: A, choose: Llanowar Elves}
    - expect: {Llanowar Elves: {zone: battlefield}}
- name: "Crop Rotation: trades a land for any land"
  players:
    A: {hand: [Crop Rotation], library: [Ancient Tomb], battlefield: [Forest]}
  script:
    - {by: A, cast: Crop Rotation}
    - resolve
    - {by: A, choose: Ancient Tomb}
    - expect: {Forest: {zone: graveyard}, Ancient Tomb: {tapped: false}}
- name: "Cyclonic Rift: returns one permanent, or overloaded all of theirs"
  players:
    A: {hand: [2 Cyclonic Rift], battlefield: [Wind Drake, 9 Island]}
    B: {battlefield: [Grizzly Bears, Hill Giant, Mind Stone, Forest]}
  script:
    - {by: A, cast: Cyclonic Rift, targets: [Grizzly Bears]}
    - resolve
    - expect: {B: {hand: [Grizzly Bears]}}
    - {by: A, cast: Cyclonic Rift, with: [overload]}
    - resolve
    - expect: {B: {hand: [Grizzly Bears, Hill Giant, Mind Stone]}, Wind Drake: {zone: battlefield}}
- name: "Daze: is cast by returning an Island"
  players:
    A: {hand: [Shock], battlefield: [Mountain]}
    B: {hand: [Daze], battlefield: [{card: Island, tapped: true}]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Daze, targets: [Shock], with: [instead of its mana cost]}
    - resolve_all
    - expect: {B: {life: 20, hand: [Island]}, Shock: {zone: graveyard}}
- name: "Dispel: counters only an instant"
  players:
    A: {hand: [Grizzly Bears, Shock], battlefield: [Mountain, Forest, Wastes]}
    B: {hand: [Dispel], battlefield: [Island]}
  script:
    - {by: A, cast: Grizzly Bears, mana: [Forest, Wastes]}
    - {by: A, cast: Shock, targets: [B]}
    - illegal: {by: B, cast: Dispel, targets: [Grizzly Bears]}
    - {by: B, cast: Dispel, targets: [Shock]}
    - resolve_all
    - expect: {B: {life: 20}, Grizzly Bears: {zone: battlefield}}
- name: "Echoing Truth: returns every permanent of that name"
  players:
    A: {hand: [Echoing Truth], battlefield: [Grizzly Bears, Island, Wastes]}
    B: {battlefield: [{card: Grizzly Bears, as: one}, Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Echoing Truth, targets: [one]}
    - resolve
    - expect: {A: {hand: [Grizzly Bears]}, B: {hand: [2 Grizzly Bears], battlefield: [Hill Giant]}}
- name: "Essence Scatter: counters a creature spell"
  players:
    A: {hand: [Grizzly Bears], battlefield: [Forest, Wastes]}
    B: {hand: [Essence Scatter], battlefield: [Island, Wastes]}
  script:
    - {by: A, cast: Grizzly Bears}
    - {by: B, cast: Essence Scatter, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {Grizzly Bears: {zone: graveyard}}
- name: "Fell the Profane: destroys a creature, or is a land for 3 life"
  players:
    A: {hand: [{card: Fell the Profane, as: spell}, {card: Fell the Profane, as: land}], battlefield: [Swamp, 2 Wastes]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, play: land}
    - {by: A, choose: true}
    - {by: A, cast: spell, targets: [Serra Angel]}
    - resolve
    - expect: {Serra Angel: {zone: graveyard}, land: {tapped: true}}
- name: "Flowstone Infusion: gives +2/-2"
  players:
    A: {hand: [Flowstone Infusion], battlefield: [Mountain]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Flowstone Infusion, targets: [Hill Giant]}
    - resolve
    - expect: {Hill Giant: {power: 5, toughness: 1}}
- name: "Force of Will: costs a life and a blue card"
  players:
    A: {hand: [Shock], battlefield: [Mountain]}
    B: {hand: [Force of Will, Opt, Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Force of Will, targets: [Shock], with: [instead of its mana cost], pay: [Opt]}
    - resolve_all
    - expect: {B: {life: 19, exile: [Opt]}}
- name: "Frontline Rush: makes Goblins, or counts your creatures"
  players:
    A: {hand: [2 Frontline Rush], battlefield: [Grizzly Bears, 2 Mountain, 2 Plains]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Frontline Rush, modes: [1], mana: [Mountain, Plains]}
    - resolve
    - {by: A, cast: Frontline Rush, targets: [Grizzly Bears], modes: [2]}
    - resolve
    - expect: {Grizzly Bears: {power: 5, toughness: 5}, A: {count: {Goblin: 2}}}
- name: "Gather Courage: is convoked by its own target"
  players:
    A: {hand: [Gather Courage], battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Gather Courage, targets: [Grizzly Bears], pay: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {power: 4, toughness: 4, tapped: true}}
- name: "Inevitable Defeat: can't be countered, exiles and drains"
  players:
    A: {hand: [Inevitable Defeat], battlefield: [Mountain, Plains, Swamp, Wastes]}
    B: {hand: [Counterspell], battlefield: [Grizzly Bears, 2 Island]}
  script:
    - {by: A, cast: Inevitable Defeat, targets: [Grizzly Bears]}
    - {by: B, cast: Counterspell, targets: [Inevitable Defeat]}
    - resolve_all
    - expect: {Grizzly Bears: {zone: exile}, A: {life: 23}, B: {life: 17}}
- name: "Into the Flood Maw: returns a noncreature only with the gift"
  players:
    A: {hand: [2 Into the Flood Maw], battlefield: [2 Island]}
    B: {battlefield: [Grizzly Bears, Mind Stone]}
  script:
    - illegal: {by: A, cast: Into the Flood Maw, targets: [Mind Stone], with: []}
    - {by: A, cast: Into the Flood Maw, targets: [Grizzly Bears], with: []}
    - resolve
    - {by: A, cast: Into the Flood Maw, targets: [Mind Stone], with: [gift]}
    - resolve
    - expect: {B: {hand: [Grizzly Bears, Mind Stone], count: {Fish: 1}}, Fish: {tapped: true}}
- name: "Magic Damper: untaps, grows and shields"
  players:
    A: {hand: [Magic Damper], battlefield: [{card: Grizzly Bears, tapped: true}, Island]}
  script:
    - {by: A, cast: Magic Damper, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {tapped: false, power: 3, toughness: 3, has: [hexproof]}}
- name: "Mana Tithe: counters what can't be paid for"
  players:
    A: {hand: [Shock], battlefield: [Mountain]}
    B: {hand: [Mana Tithe], battlefield: [Plains]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Mana Tithe, targets: [Shock]}
    - resolve_all
    - expect: {B: {life: 20}, Shock: {zone: graveyard}}
- name: "Nature's Chant: destroys an enchantment"
  players:
    A: {hand: [Nature's Chant], battlefield: [Plains, Wastes]}
    B: {battlefield: [Glorious Anthem, Grizzly Bears]}
  script:
    - illegal: {by: A, cast: Nature's Chant, targets: [Grizzly Bears]}
    - {by: A, cast: Nature's Chant, targets: [Glorious Anthem]}
    - resolve
    - expect: {Glorious Anthem: {zone: graveyard}}
- name: "Opt: scries and then draws"
  players:
    A: {hand: [Opt], library: [Grizzly Bears, Shock], battlefield: [Island]}
  script:
    - {by: A, cast: Opt}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - expect: {A: {hand: [Shock], library_bottom: [Grizzly Bears]}}
- name: "Overprotect: gives size and three keywords"
  players:
    A: {hand: [Overprotect], battlefield: [Grizzly Bears, Forest, Wastes]}
  script:
    - {by: A, cast: Overprotect, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {power: 5, toughness: 5, has: [trample, hexproof, indestructible]}}
- name: "Parting Gust: the creature returns only without the gift"
  players:
    A: {hand: [2 Parting Gust], battlefield: [Grizzly Bears, 4 Plains]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Parting Gust, targets: [Grizzly Bears], with: []}
    - resolve
    - {by: A, cast: Parting Gust, targets: [Hill Giant], with: [gift]}
    - resolve
    - expect: {Grizzly Bears: {zone: exile}}
    - {until: end}
    - resolve_all
    - expect: {Grizzly Bears: {zone: battlefield, counters: {+1/+1: 1}}, Hill Giant: {zone: exile}, Fish: {tapped: true, controller: B}}
- name: "Pawpatch Formation: each of its three modes"
  players:
    A: {hand: [3 Pawpatch Formation], battlefield: [6 Forest]}
    B: {battlefield: [Serra Angel, Glorious Anthem]}
  script:
    - {by: A, cast: Pawpatch Formation, targets: [Serra Angel], modes: [1]}
    - resolve
    - {by: A, cast: Pawpatch Formation, targets: [Glorious Anthem], modes: [2]}
    - resolve
    - {by: A, cast: Pawpatch Formation, modes: [3]}
    - resolve
    - expect: {B: {graveyard: [Serra Angel, Glorious Anthem]}, A: {hand_size: 1, count: {Food: 1}}}
- name: "Planar Genesis: puts a land onto the battlefield"
  players:
    A: {hand: [Planar Genesis], library: [Grizzly Bears, Swamp, Shock, Opt, Hill Giant], battlefield: [Forest, Island]}
  script:
    - {by: A, cast: Planar Genesis}
    - resolve
    - {by: A, choose: Swamp}
    - expect: {Swamp: {tapped: true}, A: {hand: [], library_top: [Hill Giant]}}
- name: "Planar Genesis: without a land it takes a card"
  players:
    A: {hand: [Planar Genesis], library: [Grizzly Bears, Swamp, Shock, Opt, Hill Giant], battlefield: [Forest, Island]}
  script:
    - {by: A, cast: Planar Genesis}
    - resolve
    - {by: A, choose: false}
    - {by: A, choose: Shock}
    - expect: {A: {hand: [Shock], library_top: [Hill Giant]}}
- name: "Prismari Command: damage and looting"
  players:
    A: {hand: [Prismari Command, Grizzly Bears], library: [Opt, Shock], battlefield: [Island, Mountain, Wastes]}
  script:
    - {by: A, cast: Prismari Command, targets: [B, A], modes: [1, 2]}
    - resolve
    - {by: A, choose: [Grizzly Bears, Opt]}
    - expect: {B: {life: 18}, A: {hand: [Shock]}}
- name: "Prismari Command: a Treasure and an artifact"
  players:
    A: {hand: [Prismari Command], battlefield: [Island, Mountain, Wastes]}
    B: {battlefield: [Ornithopter]}
  script:
    - {by: A, cast: Prismari Command, targets: [B, Ornithopter], modes: [3, 4]}
    - resolve
    - expect: {B: {battlefield: [Treasure]}}
- name: "Punishing Punch: costs one with two dead creatures, and deals twice the power"
  players:
    A: {hand: [Punishing Punch], battlefield: [Grizzly Bears, Forest], graveyard: [Hill Giant, Wind Drake]}
    B: {battlefield: [Colossal Dreadmaw]}
  script:
    - {by: A, cast: Punishing Punch, targets: [Grizzly Bears, Colossal Dreadmaw]}
    - resolve
    - expect: {Colossal Dreadmaw: {damage: 4}, Grizzly Bears: {damage: 0}}
- name: "Pyroblast: affects only what is blue"
  players:
    A: {hand: [3 Pyroblast], battlefield: [3 Mountain]}
    B: {hand: [Opt], battlefield: [Wind Drake, Grizzly Bears, Island]}
  script:
    - {by: B, cast: Opt}
    - {by: A, cast: Pyroblast, targets: [Opt], modes: [1]}
    - resolve_all
    - {by: A, cast: Pyroblast, targets: [Wind Drake], modes: [2]}
    - resolve
    - {by: A, cast: Pyroblast, targets: [Grizzly Bears], modes: [2]}
    - resolve
    - expect: {B: {hand: [], graveyard: [Opt, Wind Drake]}}
- name: "Quick Study: draws two"
  players:
    A: {hand: [Quick Study], battlefield: [Island, 2 Wastes]}
  script:
    - {by: A, cast: Quick Study}
    - resolve
    - expect: {A: {hand_size: 2}}
- name: "Rain of Filth: a tapped land can be sacrificed for mana"
  players:
    A: {hand: [Rain of Filth], battlefield: [Swamp]}
  script:
    - {by: A, cast: Rain of Filth}
    - resolve
    - {by: A, activate: Swamp, ability: mana, makes: B}
    - expect: {A: {mana: 1}, Swamp: {zone: graveyard}}
- name: "Rebel Salvo: is cheaper for Equipment, and kills through indestructible"
  players:
    A: {hand: [Rebel Salvo], battlefield: [2 Bonesplitter, Mountain]}
    B: {battlefield: [Darksteel Myr]}
  script:
    - {by: A, cast: Rebel Salvo, targets: [Darksteel Myr]}
    - resolve
    - expect: {Darksteel Myr: {zone: graveyard}}
- name: "Rending Volley: can't be countered"
  players:
    A: {hand: [Rending Volley], battlefield: [Mountain]}
    B: {hand: [Counterspell], battlefield: [Serra Angel, Grizzly Bears, 2 Island]}
  script:
    - illegal: {by: A, cast: Rending Volley, targets: [Grizzly Bears]}
    - {by: A, cast: Rending Volley, targets: [Serra Angel]}
    - {by: B, cast: Counterspell, targets: [Rending Volley]}
    - resolve_all
    - expect: {Serra Angel: {zone: graveyard}}
- name: "Rewind: counters, and untaps four lands"
  players:
    A: {hand: [Shock], battlefield: [Mountain]}
    B: {hand: [Rewind], battlefield: [4 Island]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Rewind, targets: [Shock]}
    - resolve
    - {by: B, choose: [4 Island]}
    - expect: {Shock: {zone: graveyard}, Island: {tapped: false}, B: {life: 20}}
- name: "Searing Blaze: deals 1, or 3 after a land"
  players:
    A: {hand: [2 Searing Blaze, Wastes], battlefield: [4 Mountain]}
    B: {battlefield: [Colossal Dreadmaw]}
  script:
    - {by: A, cast: Searing Blaze, targets: [B, Colossal Dreadmaw]}
    - resolve
    - expect: {B: {life: 19}, Colossal Dreadmaw: {damage: 1}}
    - {by: A, play: Wastes}
    - {by: A, cast: Searing Blaze, targets: [B, Colossal Dreadmaw]}
    - resolve
    - expect: {B: {life: 16}, Colossal Dreadmaw: {damage: 4}}
- name: "Skullcrack: stops prevention and the gaining of life"
  players:
    A: {hand: [Skullcrack], battlefield: [Grizzly Bears, Mountain, Wastes]}
    B: {hand: [Fog, Chaplain's Blessing, Sacred Nectar, Rest for the Weary], battlefield: [Forest, Plains, Wastes]}
  script:
    - {by: A, cast: Skullcrack, targets: [B]}
    - resolve
    - {by: B, cast: Rest for the Weary, targets: [B], mana: [Plains, Wastes]}
    - resolve
    - {by: B, cast: Fog}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - expect: {B: {life: 15}}
- name: "Snakeskin Veil: a counter and hexproof"
  players:
    A: {hand: [Snakeskin Veil], battlefield: [Grizzly Bears, Forest]}
  script:
    - {by: A, cast: Snakeskin Veil, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {counters: {+1/+1: 1}, has: [hexproof]}}
- name: "Sokka's Haiku: counters, draws, mills and untaps"
  players:
    A: {hand: [Shock], battlefield: [Mountain]}
    B: {hand: [Sokka's Haiku], library: [Opt], battlefield: [5 Island]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Sokka's Haiku, targets: [Shock, Mountain]}
    - resolve
    - expect: {B: {life: 20, hand: [Opt], graveyard_size: 4}, Mountain: {tapped: false}, stack: 0}
- name: "Spell Pierce: one spare mana is not enough"
  players:
    A: {hand: [Shock], battlefield: [2 Mountain]}
    B: {hand: [Spell Pierce], battlefield: [Island]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Spell Pierce, targets: [Shock]}
    - resolve_all
    - expect: {B: {life: 20}, Shock: {zone: graveyard}}
- name: "Spikefield Hazard: exiles what it kills, or is a tapped land"
  players:
    A: {hand: [{card: Spikefield Hazard, as: spell}, {card: Spikefield Hazard, as: land}], battlefield: [Mountain]}
    B: {battlefield: [Llanowar Elves]}
  script:
    - {by: A, cast: spell, targets: [Llanowar Elves]}
    - resolve
    - {by: A, play: land}
    - expect: {Llanowar Elves: {zone: exile}, land: {tapped: true}}
    - {until: upkeep, active: A}
    - {by: A, activate: land, ability: mana, makes: R}
    - expect: {A: {mana: 1}}
- name: "Sublime Epiphany: all five modes at once"
  players:
    A: {hand: [Shock], battlefield: [Prodigal Pyromancer, Mind Stone, Mountain]}
    B: {hand: [Sublime Epiphany], battlefield: [Grizzly Bears, 2 Island, 4 Wastes]}
  script:
    - {by: A, cast: Shock, targets: [B], mana: [Mountain]}
    - {by: A, activate: Prodigal Pyromancer, targets: [B]}
    - {by: B, cast: Sublime Epiphany, targets: [Shock, Prodigal Pyromancer, Mind Stone, Grizzly Bears, B], modes: [1, 2, 3, 4, 5]}
    - resolve_all
    - expect: {B: {life: 20, hand_size: 1, count: {Grizzly Bears: 2}}, Mind Stone: {zone: hand}}
- name: "This Town Ain't Big Enough: costs two with a target of your own"
  players:
    A: {hand: [This Town Ain't Big Enough], battlefield: [Grizzly Bears, Island, Wastes]}
    B: {battlefield: [Hill Giant, Wind Drake]}
  script:
    - illegal: {by: A, cast: This Town Ain't Big Enough, targets: [Hill Giant, Wind Drake]}
    - {by: A, cast: This Town Ain't Big Enough, targets: [Grizzly Bears, Hill Giant]}
    - resolve
    - expect: {Grizzly Bears: {zone: hand}, Hill Giant: {zone: hand}}
- name: "Trapmaker's Snare: finds a Trap"
  players:
    A: {hand: [Trapmaker's Snare], library: [Opt, Mindbreak Trap], battlefield: [Island, Wastes]}
  script:
    - {by: A, cast: Trapmaker's Snare}
    - resolve
    - illegal: {by: A, choose: Opt}
    - {by: A, choose: Mindbreak Trap}
    - expect: {Mindbreak Trap: {zone: hand}}
- name: "Untimely Malfunction: each of its three modes"
  players:
    A: {hand: [3 Untimely Malfunction], battlefield: [Grizzly Bears, 6 Mountain]}
    B: {hand: [Shock], battlefield: [Ornithopter, Hill Giant, Wind Drake, Mountain]}
  script:
    - {by: A, cast: Untimely Malfunction, targets: [Ornithopter], modes: [1]}
    - resolve
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - {by: A, cast: Untimely Malfunction, targets: [Shock], modes: [2]}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {by: A, cast: Untimely Malfunction, targets: [Hill Giant, Wind Drake], modes: [3]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - illegal: {by: B, block: {Hill Giant: Grizzly Bears}}
    - {until: main2}
    - expect: {Ornithopter: {zone: graveyard}, B: {life: 16}}
- name: "Violent Urge: double strike needs delirium"
  players:
    A: {hand: [2 Violent Urge], battlefield: [Grizzly Bears, Hill Giant, 2 Mountain], graveyard: [Wind Drake, Forest, Divination]}
  script:
    - {by: A, cast: Violent Urge, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Violent Urge, targets: [Hill Giant]}
    - resolve
    - expect: {Grizzly Bears: {power: 3, has: [first strike], lacks: [double strike]}, Hill Giant: {power: 4, has: [double strike]}}
- name: "Wear // Tear: fused, it destroys both"
  players:
    A: {hand: [Wear // Tear], battlefield: [Mountain, Plains, Wastes]}
    B: {battlefield: [Ornithopter, Glorious Anthem]}
  script:
    - {by: A, cast: Wear // Tear, targets: [Ornithopter, Glorious Anthem], with: [fuse]}
    - resolve
    - expect: {B: {graveyard: [Ornithopter, Glorious Anthem]}}
- name: "Wipe Away: allows no response"
  players:
    A: {hand: [Wipe Away], battlefield: [2 Island, Wastes]}
    B: {hand: [Counterspell], battlefield: [Grizzly Bears, 2 Island]}
  script:
    - {by: A, cast: Wipe Away, targets: [Grizzly Bears]}
    - illegal: {by: B, cast: Counterspell, targets: [Wipe Away]}
    - resolve
    - expect: {Grizzly Bears: {zone: hand}}
- name: "Witherbloom Charm: each of its three modes"
  players:
    A: {hand: [3 Witherbloom Charm], battlefield: [Ornithopter, 3 Swamp, 3 Forest]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Witherbloom Charm, modes: [1], mana: [Swamp, Forest]}
    - resolve
    - {by: A, choose: Ornithopter}
    - {by: A, cast: Witherbloom Charm, modes: [2], mana: [Swamp, Forest]}
    - resolve
    - illegal: {by: A, cast: Witherbloom Charm, targets: [Hill Giant], modes: [3]}
    - {by: A, cast: Witherbloom Charm, targets: [Grizzly Bears], modes: [3]}
    - resolve
    - expect: {A: {life: 25, hand_size: 2}, Ornithopter: {zone: graveyard}, Grizzly Bears: {zone: graveyard}}
