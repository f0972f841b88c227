- name: "Starting Town: is untapped early"
  players:
    A: {hand: [Starting Town]}
  script:
    - {by: A, play: Starting Town}
    - resolve_all
    - {expect: {Starting Town: {tapped: false}}}

- name: "Starting Town: is tapped from your fourth turn on"
  players:
    A: {hand: [Starting Town]}
  script:
    - {until: upkeep, active: B}
    - {until: upkeep, active: A}
    - {until: upkeep, active: B}
    - {until: upkeep, active: A}
    - {until: upkeep, active: B}
    - {until: upkeep, active: A}
    - {until: main1}
    - {by: A, play: Starting Town}
    - resolve_all
    - {expect: {Starting Town: {tapped: true}}}

- name: "Emrakul, the Aeons Torn: takes a turn, and ignores colored spells"
  players:
    A: {hand: ["Emrakul, the Aeons Torn"], battlefield: [15 Wastes]}
    B: {hand: [Murder], battlefield: [3 Swamp]}
  script:
    - {by: A, cast: "Emrakul, the Aeons Torn"}
    - resolve_all
    - {illegal: {by: B, cast: Murder, targets: ["Emrakul, the Aeons Torn"]}}
    - {until: upkeep}
    - {expect: {active: A}}

- name: "Emrakul, the Aeons Torn: shuffles a graveyard back"
  start: {active: B}
  players:
    A: {hand: ["Emrakul, the Aeons Torn"], graveyard: [Grizzly Bears]}
    B: {hand: [Mind Rot], battlefield: [3 Swamp]}
  script:
    - {by: B, cast: Mind Rot, targets: [A]}
    - resolve_all
    - {expect: {"Emrakul, the Aeons Torn": {zone: library}, Grizzly Bears: {zone: library}}}

- name: "Emrakul, the Aeons Torn: annihilates six"
  players:
    A: {battlefield: ["Emrakul, the Aeons Torn"]}
    B: {battlefield: [6 Swamp]}
  script:
    - {by: A, attack: ["Emrakul, the Aeons Torn"]}
    - resolve_all
    - {expect: {B: {graveyard_size: 6}}}

- name: "Barrowgoyf: counts both graveyards, and digs"
  players:
    A: {battlefield: [Barrowgoyf], graveyard: [Shock], library: [Grizzly Bears]}
    B: {graveyard: [Forest, Lightning Bolt]}
  script:
    - {expect: {Barrowgoyf: {power: 2, toughness: 3}}}
    - {by: A, attack: [Barrowgoyf]}
    - resolve_all
    - {until: damage}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: hand}, A: {life: 22}}}

- name: "Cosmogoyf: counts your cards in exile"
  players:
    A: {battlefield: [Cosmogoyf], exile: [Grizzly Bears, Llanowar Elves]}
    B: {exile: [Hill Giant]}
  script:
    - {expect: {Cosmogoyf: {power: 2, toughness: 3}}}

- name: "Pyrogoyf: deals its power as it enters"
  players:
    A: {hand: [Pyrogoyf], graveyard: [Shock], battlefield: [4 Mountain]}
    B: {graveyard: [Ornithopter]}
  script:
    - {by: A, cast: Pyrogoyf}
    - resolve_all
    - {by: A, choose: B}
    - resolve_all
    - {expect: {B: {life: 17}, Pyrogoyf: {toughness: 4}}}

- name: "Hearth Elemental: counts spells and Adventures"
  players:
    A: {hand: [Hearth Elemental], graveyard: [Shock, Divination, Bonecrusher Giant, Grizzly Bears], battlefield: [3 Mountain]}
  script:
    - {by: A, cast: Hearth Elemental}
    - resolve_all
    - {expect: {Hearth Elemental: {zone: battlefield}}}

- name: "Hearth Elemental: replaces a hand"
  players:
    A: {hand: [Hearth Elemental, Grizzly Bears], battlefield: [2 Mountain]}
  script:
    - {by: A, cast: Stoke Genius}
    - resolve_all
    - {expect: {A: {hand: [2 Wastes]}, Grizzly Bears: {zone: graveyard}}}

- name: "Urza's Workshop: counts Urza's lands"
  players:
    A: {battlefield: [Urza's Workshop, Urza's Mine, Forest, 3 Ornithopter], hand: [Palladium Myr]}
  script:
    - {by: A, cast: Palladium Myr, mana: [Urza's Workshop, Urza's Mine]}
    - resolve_all
    - {expect: {Palladium Myr: {zone: battlefield}}}

- name: "Mockingbird: copies what costs no more than was spent"
  players:
    A: {hand: [Mockingbird], battlefield: [2 Island]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Mockingbird, x: 1}
    - resolve_all
    - {illegal: {by: A, choose: Hill Giant}}
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {Mockingbird: {power: 2, subtypes: [Bear, Bird], has: [flying]}}}

- name: "Memory Deluge: looks at as many as were spent"
  players:
    A: {hand: [Memory Deluge], library: [Grizzly Bears, Llanowar Elves, Hill Giant, Craw Wurm, Wind Drake], battlefield: [4 Island]}
  script:
    - {by: A, cast: Memory Deluge}
    - resolve_all
    - {illegal: {by: A, choose: [Wind Drake, Llanowar Elves]}}
    - {by: A, choose: [Craw Wurm, Llanowar Elves]}
    - resolve_all
    - {expect: {A: {hand: [Craw Wurm, Llanowar Elves], library_top: [Wind Drake]}}}

- name: "Shadows' Verdict: exiles the cheap from both places"
  players:
    A: {hand: [Shadows' Verdict], graveyard: [Llanowar Elves, Hill Giant], battlefield: [5 Swamp]}
    B: {battlefield: [Grizzly Bears, Craw Wurm], graveyard: [Jace Beleren]}
  script:
    - {by: A, cast: Shadows' Verdict}
    - resolve_all
    - {expect: {A: {exile: [Llanowar Elves]}, B: {exile: [Grizzly Bears, Jace Beleren]}}}

- name: "Swallowed by Leviathan: counts what it surveilled"
  players:
    A: {hand: [Swallowed by Leviathan], library: [Grizzly Bears, Llanowar Elves], battlefield: [3 Island]}
    B: {hand: [Shock], battlefield: [2 Mountain]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Swallowed by Leviathan, targets: [Shock]}
    - resolve_all
    - {by: A, choose: [Grizzly Bears, Llanowar Elves]}
    - resolve_all
    - {expect: {A: {life: 20, graveyard_size: 3}, Shock: {zone: graveyard}}}

- name: "Tokka & Rahzar, Terrible Twos: hurts for a discount"
  players:
    A: {hand: [Frogmite, Ornithopter], battlefield: ["Tokka & Rahzar, Terrible Twos", Bonesplitter, 2 Wastes]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {expect: {A: {life: 20}}}
    - {by: A, cast: Frogmite}
    - resolve_all
    - {expect: {A: {life: 17}}}

- name: "Astelli Reclaimer: returns what costs no more than was spent"
  players:
    A: {hand: [Astelli Reclaimer], graveyard: [Glorious Anthem, Grizzly Bears, Gilded Lotus], battlefield: [3 Plains]}
  script:
    - {by: A, cast: Astelli Reclaimer, with: [warp]}
    - resolve_all
    - {expect: {Glorious Anthem: {zone: battlefield}, Gilded Lotus: {zone: graveyard}}}

- name: "Drop of Honey: destroys the weakest, and goes with the last"
  start: {active: B}
  players:
    A: {battlefield: [Drop of Honey]}
    B: {battlefield: [Llanowar Elves, Grizzly Bears]}
  script:
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}}
    - {until: upkeep, active: B}
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {Drop of Honey: {zone: graveyard}}}

- name: "Braided Net: taps and stops abilities"
  players:
    A: {hand: [Braided Net], battlefield: [3 Island]}
    B: {battlefield: [Mogg Fanatic]}
  script:
    - {by: A, cast: Braided Net}
    - resolve_all
    - {by: A, activate: Braided Net, targets: [Mogg Fanatic], ability: 1}
    - resolve_all
    - {expect: {Mogg Fanatic: {tapped: true}, Braided Net: {counters: {net: 2}}}}
    - {illegal: {by: B, activate: Mogg Fanatic, targets: [A]}}

- name: "Braided Net: is crafted into a Quipu that draws"
  players:
    A: {battlefield: [Braided Net, Ornithopter, Bonesplitter, 6 Island]}
  script:
    - {by: A, activate: Braided Net, ability: craft, pay: [Bonesplitter]}
    - resolve_all
    - {by: A, activate: Braided Net}
    - resolve_all
    - {expect: {A: {hand_size: 2, library_top: [Wastes, Wastes, Braided Net]}}}

- name: "Analyze the Pollen: finds a basic land"
  players:
    A: {hand: [Analyze the Pollen], library: [Grizzly Bears, Swamp], battlefield: [Forest]}
  script:
    - {by: A, cast: Analyze the Pollen}
    - resolve_all
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Swamp}
    - resolve_all
    - {expect: {Swamp: {zone: hand}}}

- name: "Analyze the Pollen: finds a creature with evidence"
  players:
    A: {hand: [Analyze the Pollen], graveyard: [Craw Wurm, Hill Giant], library: [Grizzly Bears], battlefield: [Forest]}
  script:
    - {by: A, cast: Analyze the Pollen, with: [collect evidence], pay: [Craw Wurm, Hill Giant]}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: hand}}}

- name: "Chandra's Incinerator: is cheaper by noncombat damage only, and passes it on"
  players:
    A: {hand: [Chandra's Incinerator, Lightning Bolt, Shock], battlefield: [Grizzly Bears, 5 Mountain]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - resolve_all
    - {until: main2}
    - {by: A, cast: Lightning Bolt, targets: [B], mana: [Mountain]}
    - resolve_all
    - {illegal: {by: A, cast: Chandra's Incinerator, mana: [2 Mountain]}}
    - {by: A, cast: Chandra's Incinerator, mana: [3 Mountain]}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {Hill Giant: {damage: 2}}}

- name: "Wildgrowth Archaic: gives counters by colors"
  players:
    A: {hand: [Wildgrowth Archaic, Grizzly Bears], battlefield: [3 Forest, Island]}
  script:
    - {by: A, cast: Wildgrowth Archaic, mana: [2 Forest]}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {Wildgrowth Archaic: {power: 1}, Grizzly Bears: {power: 4}}}

- name: "Angel of Serenity: exiles from both places until it leaves"
  players:
    A: {hand: [Angel of Serenity, Murder], graveyard: [Llanowar Elves], battlefield: [7 Plains, 3 Swamp]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Angel of Serenity, mana: [7 Plains]}
    - resolve_all
    - {by: A, choose: [Grizzly Bears, Llanowar Elves]}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}, Llanowar Elves: {zone: exile}}}
    - {by: A, cast: Murder, targets: [Angel of Serenity]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: hand}, Llanowar Elves: {zone: hand}}}

- name: "Kellan, Inquisitive Prodigy: draws for your own artifact"
  players:
    A: {battlefield: ["Kellan, Inquisitive Prodigy", Bonesplitter]}
  script:
    - {by: A, attack: ["Kellan, Inquisitive Prodigy"]}
    - {by: A, choose: Bonesplitter}
    - resolve_all
    - {expect: {Bonesplitter: {zone: graveyard}, A: {hand_size: 1}}}

- name: "Kellan, Inquisitive Prodigy: investigates, with one more land"
  players:
    A: {hand: ["Kellan, Inquisitive Prodigy", 2 Swamp], battlefield: [Forest, Island]}
  script:
    - {by: A, cast: Tail the Suspect}
    - resolve_all
    - {by: A, play: Swamp}
    - resolve_all
    - {by: A, play: Swamp}
    - resolve_all
    - {expect: {A: {count: {Clue: 1, Swamp: 2}}}}

- name: "Hope of Ghirapur: silences only whom it hit"
  players:
    A: {battlefield: [Hope of Ghirapur]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {illegal: {by: A, activate: Hope of Ghirapur, targets: [B]}}
    - {by: A, attack: [Hope of Ghirapur]}
    - resolve_all
    - {until: main2}
    - {by: A, activate: Hope of Ghirapur, targets: [B]}
    - resolve_all
    - {illegal: {by: B, cast: Shock, targets: [A]}}

- name: "Run Afoul: takes a flier"
  players:
    A: {hand: [Run Afoul], battlefield: [Forest]}
    B: {battlefield: [Grizzly Bears, Wind Drake]}
  script:
    - {by: A, cast: Run Afoul, targets: [B]}
    - resolve_all
    - {expect: {Wind Drake: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}}

- name: "See the Truth: takes one from the hand, and all from elsewhere"
  players:
    A: {hand: [See the Truth, Flashback], library: [Grizzly Bears, Llanowar Elves, Hill Giant], battlefield: [4 Island, Mountain]}
  script:
    - {by: A, cast: See the Truth, mana: [2 Island]}
    - resolve_all
    - {by: A, choose: Llanowar Elves}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}
    - {by: A, cast: Flashback, targets: [See the Truth], mana: [Mountain]}
    - resolve_all
    - {by: A, cast: See the Truth}
    - resolve_all
    - {expect: {A: {hand: [Llanowar Elves, 3 Wastes]}}}

- name: "Break the Ice: destroys what is snow or makes colorless"
  players:
    A: {hand: [2 Break the Ice], battlefield: [4 Swamp]}
    B: {battlefield: [Snow-Covered Forest, Mutavault, Island]}
  script:
    - {illegal: {by: A, cast: Break the Ice, targets: [Island]}}
    - {by: A, cast: Break the Ice, targets: [Mutavault]}
    - resolve_all
    - {by: A, cast: Break the Ice, targets: [Snow-Covered Forest]}
    - resolve_all
    - {expect: {B: {battlefield: [Island]}}}

- name: "Dyadrine, Synthesis Amalgam: trades two counters for a card and a Robot"
  players:
    A: {hand: ["Dyadrine, Synthesis Amalgam"], battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 1}}, 2 Forest, Plains]}
  script:
    - {by: A, cast: "Dyadrine, Synthesis Amalgam", x: 1}
    - resolve_all
    - {expect: {"Dyadrine, Synthesis Amalgam": {power: 3}}}
    - {by: A, attack: [Grizzly Bears]}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {"Dyadrine, Synthesis Amalgam": {power: 2}, Grizzly Bears: {power: 2}, A: {hand_size: 1, count: {Robot: 1}}}}

- name: "Dyadrine, Synthesis Amalgam: needs two creatures with counters"
  players:
    A: {battlefield: [{card: "Dyadrine, Synthesis Amalgam", counters: {"+1/+1": 2}}, Grizzly Bears]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - resolve_all
    - {expect: {"Dyadrine, Synthesis Amalgam": {power: 2}, A: {hand_size: 0}}}

- name: "Suppression Ray: stuns only what it tapped"
  players:
    A: {hand: [Suppression Ray], battlefield: [5 Plains], counters: {energy: 2}}
    B: {battlefield: [Grizzly Bears, {card: Llanowar Elves, tapped: true}]}
  script:
    - {by: A, cast: Suppression Ray, targets: [B]}
    - resolve_all
    - {by: A, choose: 2}
    - {illegal: {by: A, choose: [Llanowar Elves]}}
    - {by: A, choose: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {tapped: true, counters: {stun: 1}}}}

- name: "Goblin Welder: trades within one player's cards"
  players:
    A: {battlefield: [Goblin Welder, Bonesplitter], graveyard: [Juggernaut]}
    B: {graveyard: [Ornithopter]}
  script:
    - {illegal: {by: A, activate: Goblin Welder, targets: [Bonesplitter, Ornithopter]}}
    - {by: A, activate: Goblin Welder, targets: [Bonesplitter, Juggernaut]}
    - resolve_all
    - {expect: {Bonesplitter: {zone: graveyard}, Juggernaut: {zone: battlefield}}}

- name: "Goblin Welder: does nothing if one target is gone"
  players:
    A: {battlefield: [Goblin Welder, Bonesplitter], graveyard: [Juggernaut]}
    B: {hand: [Naturalize], battlefield: [2 Forest]}
  script:
    - {by: A, activate: Goblin Welder, targets: [Bonesplitter, Juggernaut]}
    - {by: B, cast: Naturalize, targets: [Bonesplitter]}
    - resolve_all
    - {expect: {Juggernaut: {zone: graveyard}}}

- name: "Goblin Welder: what goes still changes how the other enters"
  players:
    A: {battlefield: [Goblin Welder]}
    B: {battlefield: [Orb of Dreams], graveyard: [Juggernaut]}
  script:
    - {by: A, activate: Goblin Welder, targets: [Orb of Dreams, Juggernaut]}
    - resolve_all
    - {expect: {Juggernaut: {controller: B, tapped: true}}}

- name: "Botanical Brawler: grows once for each permanent"
  players:
    A: {hand: [Botanical Brawler, 2 Snakeskin Veil], battlefield: [Grizzly Bears, 3 Forest, Plains]}
  script:
    - {by: A, cast: Botanical Brawler, mana: [Forest, Plains]}
    - resolve_all
    - {by: A, cast: Snakeskin Veil, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, cast: Snakeskin Veil, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Botanical Brawler: {power: 3}}}

- name: "Bringer of the Last Gift: swaps the living and the dead"
  players:
    A: {hand: [Bringer of the Last Gift], battlefield: [Llanowar Elves, 8 Swamp], graveyard: [Hill Giant]}
    B: {battlefield: [Grizzly Bears], graveyard: [Craw Wurm]}
  script:
    - {by: A, cast: Bringer of the Last Gift}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: graveyard}, Grizzly Bears: {zone: graveyard}, Hill Giant: {controller: A, zone: battlefield}, Craw Wurm: {controller: B, zone: battlefield}, Bringer of the Last Gift: {zone: battlefield}}}

- name: "River of Tears: is black on a turn with a land"
  players:
    A: {hand: [Forest, Duress, Opt], battlefield: [River of Tears]}
  script:
    - {illegal: {by: A, cast: Duress, targets: [B]}}
    - {by: A, play: Forest}
    - resolve_all
    - {illegal: {by: A, cast: Opt}}
    - {by: A, cast: Duress, targets: [B]}
    - resolve_all
    - {expect: {Duress: {zone: graveyard}}}

- name: "Steamcore Scholar: discards one flier"
  players:
    A: {hand: [Steamcore Scholar], library: [Wind Drake, Grizzly Bears], battlefield: [3 Island]}
  script:
    - {by: A, cast: Steamcore Scholar}
    - resolve_all
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Wind Drake}
    - resolve_all
    - {expect: {A: {hand: [Grizzly Bears]}}}

- name: "Steamcore Scholar: or else two"
  players:
    A: {hand: [Steamcore Scholar], library: [Llanowar Elves, Grizzly Bears], battlefield: [3 Island]}
  script:
    - {by: A, cast: Steamcore Scholar}
    - resolve_all
    - {expect: {A: {hand_size: 0, graveyard_size: 2}}}

- name: "Declaration in Stone: gives a Clue for each card"
  players:
    A: {hand: [Declaration in Stone], battlefield: [Grizzly Bears, 2 Plains]}
    B: {battlefield: [{card: Grizzly Bears, as: first}, Grizzly Bears, Llanowar Elves]}
  script:
    - {by: A, cast: Declaration in Stone, targets: [first]}
    - resolve_all
    - {expect: {B: {exile: [2 Grizzly Bears], count: {Clue: 2}}, A: {count: {Grizzly Bears: 1}}}}

- name: "Mjölnir, Hammer of Thor: is for the worthy, whose damage it doubles"
  players:
    A: {hand: ["Mjölnir, Hammer of Thor"], battlefield: ["Katara, the Fearless", Savannah Lions, 5 Mountain]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: "Mjölnir, Hammer of Thor"}
    - resolve_all
    - {by: A, choose: Hill Giant}
    - resolve_all
    - {illegal: {by: A, activate: "Mjölnir, Hammer of Thor", targets: [Savannah Lions]}}
    - {by: A, activate: "Mjölnir, Hammer of Thor", targets: ["Katara, the Fearless"]}
    - resolve_all
    - {by: A, attack: ["Katara, the Fearless"]}
    - resolve_all
    - {until: main2}
    - {expect: {Hill Giant: {zone: graveyard}, B: {life: 14}}}

- name: "Mjölnir, Hammer of Thor: is discarded to sweep"
  players:
    A: {hand: ["Mjölnir, Hammer of Thor"], battlefield: [3 Mountain]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: "Mjölnir, Hammer of Thor", ability: 2}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Vren, the Relentless: makes a Rat for each creature exiled"
  players:
    A: {hand: [2 Shock], battlefield: ["Vren, the Relentless", Llanowar Elves, 2 Mountain]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, cast: Shock, targets: [Llanowar Elves]}
    - resolve_all
    - {until: end}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}, A: {count: {Rat: 1}}, Rat: {power: 2}}}

- name: "Sorceress's Schemes: returns an exiled card with flashback"
  players:
    A: {hand: [Sorceress's Schemes], exile: [Think Twice, Shock], battlefield: [4 Mountain]}
  script:
    - {illegal: {by: A, cast: Sorceress's Schemes, targets: [Shock]}}
    - {by: A, cast: Sorceress's Schemes, targets: [Think Twice]}
    - resolve_all
    - {expect: {Think Twice: {zone: hand}, A: {mana: 1}}}

- name: "Kid Loki: guards what you put counters on"
  players:
    A: {hand: [Divination], battlefield: [Kid Loki, 3 Island]}
  script:
    - {expect: {Kid Loki: {lacks: [hexproof]}}}
    - {by: A, cast: Divination}
    - resolve_all
    - {expect: {Kid Loki: {power: 2, has: [hexproof]}}}
    - {until: upkeep, active: B}
    - {expect: {Kid Loki: {lacks: [hexproof]}}}

- name: "Super-Adaptoid: takes what it lacks"
  players:
    A: {hand: [Super-Adaptoid], battlefield: [2 Wastes]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Super-Adaptoid}
    - resolve_all
    - {expect: {Super-Adaptoid: {power: 1, counters: {flying: 1, vigilance: 1, haste: 0}}}}

- name: "Light-Paws, Emperor's Voice: finds a new Aura that is no dearer"
  players:
    A: {hand: [Holy Strength], battlefield: ["Light-Paws, Emperor's Voice", Plains], library: [Holy Strength, Rancor, Pacifism]}
  script:
    - {by: A, cast: Holy Strength, targets: ["Light-Paws, Emperor's Voice"]}
    - resolve_all
    - {illegal: {by: A, choose: Pacifism}}
    - {illegal: {by: A, choose: Holy Strength}}
    - {by: A, choose: Rancor}
    - resolve_all
    - {expect: {Rancor: {attached_to: "Light-Paws, Emperor's Voice"}}}

- name: "Eden, Seat of the Sanctum: returns another card"
  players:
    A: {battlefield: ["Eden, Seat of the Sanctum", 5 Wastes], library: [Grizzly Bears, Shock]}
  script:
    - {by: A, activate: "Eden, Seat of the Sanctum", mana: [5 Wastes]}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: hand}, "Eden, Seat of the Sanctum": {zone: graveyard}}}

- name: "Karai, Future of the Foot: returns to the hand"
  players:
    A: {battlefield: ["Karai, Future of the Foot"], graveyard: [Grizzly Bears]}
  script:
    - {by: A, attack: ["Karai, Future of the Foot"]}
    - resolve_all
    - {until: main2}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: hand}}}

- name: "Karai, Future of the Foot: returns to the battlefield after sneaking"
  players:
    A: {hand: ["Karai, Future of the Foot"], battlefield: [Llanowar Elves, 3 Plains, Swamp], graveyard: [Grizzly Bears]}
  script:
    - {by: A, attack: [Llanowar Elves]}
    - resolve_all
    - {until: blockers}
    - {by: A, cast: "Karai, Future of the Foot", with: [sneak], pay: [Llanowar Elves]}
    - resolve_all
    - {until: main2}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}}}

- name: "Break the Spell: draws for your own only"
  players:
    A: {hand: [2 Break the Spell], battlefield: [Glorious Anthem, 2 Plains]}
    B: {battlefield: [Spelunking]}
  script:
    - {by: A, cast: Break the Spell, targets: [Spelunking]}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}
    - {by: A, cast: Break the Spell, targets: [Glorious Anthem]}
    - resolve_all
    - {expect: {A: {hand: [Wastes]}, Glorious Anthem: {zone: graveyard}}}

- name: "Valakut Exploration: burns for what was not played"
  players:
    A: {hand: [Forest], battlefield: [Valakut Exploration], library: [Grizzly Bears]}
  script:
    - {by: A, play: Forest}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}}}
    - {until: end}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, B: {life: 19}}}
