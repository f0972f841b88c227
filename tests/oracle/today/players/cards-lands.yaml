- name: "Arid Mesa: finds either type, for 1 life"
  players:
    A: {battlefield: [2 Arid Mesa], library: [Wastes, Mountain, Plains]}
  script:
    - {by: A, activate: Arid Mesa}
    - resolve
    - {illegal: {by: A, choose: Wastes}}
    - {by: A, choose: Mountain}
    - {by: A, activate: Arid Mesa}
    - resolve
    - {by: A, choose: Plains}
    - {expect: {A: {life: 18, battlefield: [Mountain, Plains], graveyard_size: 2}, Mountain: {tapped: false}}}

- name: "Bloodstained Mire: finds either type, for 1 life"
  players:
    A: {battlefield: [2 Bloodstained Mire], library: [Wastes, Swamp, Mountain]}
  script:
    - {by: A, activate: Bloodstained Mire}
    - resolve
    - {illegal: {by: A, choose: Wastes}}
    - {by: A, choose: Swamp}
    - {by: A, activate: Bloodstained Mire}
    - resolve
    - {by: A, choose: Mountain}
    - {expect: {A: {life: 18, battlefield: [Swamp, Mountain], graveyard_size: 2}, Swamp: {tapped: false}}}

- name: "Marsh Flats: finds either type, for 1 life"
  players:
    A: {battlefield: [2 Marsh Flats], library: [Wastes, Plains, Swamp]}
  script:
    - {by: A, activate: Marsh Flats}
    - resolve
    - {illegal: {by: A, choose: Wastes}}
    - {by: A, choose: Plains}
    - {by: A, activate: Marsh Flats}
    - resolve
    - {by: A, choose: Swamp}
    - {expect: {A: {life: 18, battlefield: [Plains, Swamp], graveyard_size: 2}, Plains: {tapped: false}}}

- name: "Misty Rainforest: finds either type, for 1 life"
  players:
    A: {battlefield: [2 Misty Rainforest], library: [Wastes, Forest, Island]}
  script:
    - {by: A, activate: Misty Rainforest}
    - resolve
    - {illegal: {by: A, choose: Wastes}}
    - {by: A, choose: Forest}
    - {by: A, activate: Misty Rainforest}
    - resolve
    - {by: A, choose: Island}
    - {expect: {A: {life: 18, battlefield: [Forest, Island], graveyard_size: 2}, Forest: {tapped: false}}}

- name: "Polluted Delta: finds either type, for 1 life"
  players:
    A: {battlefield: [2 Polluted Delta], library: [Wastes, Island, Swamp]}
  script:
    - {by: A, activate: Polluted Delta}
    - resolve
    - {illegal: {by: A, choose: Wastes}}
    - {by: A, choose: Island}
    - {by: A, activate: Polluted Delta}
    - resolve
    - {by: A, choose: Swamp}
    - {expect: {A: {life: 18, battlefield: [Island, Swamp], graveyard_size: 2}, Island: {tapped: false}}}

- name: "Windswept Heath: finds either type, for 1 life"
  players:
    A: {battlefield: [2 Windswept Heath], library: [Wastes, Forest, Plains]}
  script:
    - {by: A, activate: Windswept Heath}
    - resolve
    - {illegal: {by: A, choose: Wastes}}
    - {by: A, choose: Forest}
    - {by: A, activate: Windswept Heath}
    - resolve
    - {by: A, choose: Plains}
    - {expect: {A: {life: 18, battlefield: [Forest, Plains], graveyard_size: 2}, Forest: {tapped: false}}}

- name: "Copperline Gorge: untapped as the third land, and tapped as the fourth"
  players:
    A: {hand: [{card: Copperline Gorge, as: first}, {card: Copperline Gorge, as: second}], battlefield: [2 Wastes]}
  script:
    - {by: A, play: first}
    - {by: A, activate: first, ability: mana, makes: R}
    - {until: main1, active: A}
    - {by: A, play: second}
    - {by: A, activate: first, ability: mana, makes: G}
    - {expect: {second: {tapped: true}, A: {mana: 1}}}

- name: "Darkslick Shores: untapped as the third land, and tapped as the fourth"
  players:
    A: {hand: [{card: Darkslick Shores, as: first}, {card: Darkslick Shores, as: second}], battlefield: [2 Wastes]}
  script:
    - {by: A, play: first}
    - {by: A, activate: first, ability: mana, makes: U}
    - {until: main1, active: A}
    - {by: A, play: second}
    - {by: A, activate: first, ability: mana, makes: B}
    - {expect: {second: {tapped: true}, A: {mana: 1}}}

- name: "Seachrome Coast: untapped as the third land, and tapped as the fourth"
  players:
    A: {hand: [{card: Seachrome Coast, as: first}, {card: Seachrome Coast, as: second}], battlefield: [2 Wastes]}
  script:
    - {by: A, play: first}
    - {by: A, activate: first, ability: mana, makes: W}
    - {until: main1, active: A}
    - {by: A, play: second}
    - {by: A, activate: first, ability: mana, makes: U}
    - {expect: {second: {tapped: true}, A: {mana: 1}}}

- name: "Deserted Beach: tapped as the second land, and untapped as the third"
  players:
    A: {hand: [{card: Deserted Beach, as: first}, {card: Deserted Beach, as: second}], battlefield: [Wastes]}
  script:
    - {by: A, play: first}
    - {expect: {first: {tapped: true}}}
    - {until: main1, active: A}
    - {by: A, play: second}
    - {by: A, activate: first, ability: mana, makes: W}
    - {by: A, activate: second, ability: mana, makes: U}
    - {expect: {A: {mana: 2}}}

- name: "Dreamroot Cascade: tapped as the second land, and untapped as the third"
  players:
    A: {hand: [{card: Dreamroot Cascade, as: first}, {card: Dreamroot Cascade, as: second}], battlefield: [Wastes]}
  script:
    - {by: A, play: first}
    - {expect: {first: {tapped: true}}}
    - {until: main1, active: A}
    - {by: A, play: second}
    - {by: A, activate: first, ability: mana, makes: G}
    - {by: A, activate: second, ability: mana, makes: U}
    - {expect: {A: {mana: 2}}}

- name: "Shipwreck Marsh: tapped as the second land, and untapped as the third"
  players:
    A: {hand: [{card: Shipwreck Marsh, as: first}, {card: Shipwreck Marsh, as: second}], battlefield: [Wastes]}
  script:
    - {by: A, play: first}
    - {expect: {first: {tapped: true}}}
    - {until: main1, active: A}
    - {by: A, play: second}
    - {by: A, activate: first, ability: mana, makes: U}
    - {by: A, activate: second, ability: mana, makes: B}
    - {expect: {A: {mana: 2}}}

- name: "Stormcarved Coast: tapped as the second land, and untapped as the third"
  players:
    A: {hand: [{card: Stormcarved Coast, as: first}, {card: Stormcarved Coast, as: second}], battlefield: [Wastes]}
  script:
    - {by: A, play: first}
    - {expect: {first: {tapped: true}}}
    - {until: main1, active: A}
    - {by: A, play: second}
    - {by: A, activate: first, ability: mana, makes: U}
    - {by: A, activate: second, ability: mana, makes: R}
    - {expect: {A: {mana: 2}}}

- name: "Drowned Catacomb: tapped until there is a land of its types"
  players:
    A: {hand: [{card: Drowned Catacomb, as: first}, {card: Drowned Catacomb, as: second}, Swamp]}
  script:
    - {by: A, play: first}
    - {expect: {first: {tapped: true}}}
    - {until: main1, active: A}
    - {by: A, play: Swamp}
    - {until: main1, active: A}
    - {by: A, play: second}
    - {by: A, activate: first, ability: mana, makes: U}
    - {by: A, activate: second, ability: mana, makes: B}
    - {expect: {A: {mana: 2}}}

- name: "Hinterland Harbor: tapped until there is a land of its types"
  players:
    A: {hand: [{card: Hinterland Harbor, as: first}, {card: Hinterland Harbor, as: second}, Island]}
  script:
    - {by: A, play: first}
    - {expect: {first: {tapped: true}}}
    - {until: main1, active: A}
    - {by: A, play: Island}
    - {until: main1, active: A}
    - {by: A, play: second}
    - {by: A, activate: first, ability: mana, makes: G}
    - {by: A, activate: second, ability: mana, makes: U}
    - {expect: {A: {mana: 2}}}

- name: "Blazemire Verge: its second colour needs a land of its types"
  players:
    A: {hand: [Swamp], battlefield: [2 Blazemire Verge]}
  script:
    - {illegal: {by: A, activate: Blazemire Verge, ability: mana, makes: R}}
    - {by: A, activate: Blazemire Verge, ability: mana, makes: B}
    - {by: A, play: Swamp}
    - {by: A, activate: Blazemire Verge, ability: mana, makes: R}
    - {expect: {A: {mana: 2}}}

- name: "Floodfarm Verge: its second colour needs a land of its types"
  players:
    A: {hand: [Plains], battlefield: [2 Floodfarm Verge]}
  script:
    - {illegal: {by: A, activate: Floodfarm Verge, ability: mana, makes: U}}
    - {by: A, activate: Floodfarm Verge, ability: mana, makes: W}
    - {by: A, play: Plains}
    - {by: A, activate: Floodfarm Verge, ability: mana, makes: U}
    - {expect: {A: {mana: 2}}}

- name: "Sunbillow Verge: its second colour needs a land of its types"
  players:
    A: {hand: [Plains], battlefield: [2 Sunbillow Verge]}
  script:
    - {illegal: {by: A, activate: Sunbillow Verge, ability: mana, makes: R}}
    - {by: A, activate: Sunbillow Verge, ability: mana, makes: W}
    - {by: A, play: Plains}
    - {by: A, activate: Sunbillow Verge, ability: mana, makes: R}
    - {expect: {A: {mana: 2}}}

- name: "Thornspire Verge: its second colour needs a land of its types"
  players:
    A: {hand: [Mountain], battlefield: [2 Thornspire Verge]}
  script:
    - {illegal: {by: A, activate: Thornspire Verge, ability: mana, makes: G}}
    - {by: A, activate: Thornspire Verge, ability: mana, makes: R}
    - {by: A, play: Mountain}
    - {by: A, activate: Thornspire Verge, ability: mana, makes: G}
    - {expect: {A: {mana: 2}}}

- name: "Dark Fortress: colours only as it is new, or beside a basic land"
  players:
    A: {hand: [{card: Dark Fortress, as: new}, Plains], battlefield: [{card: Dark Fortress, as: old}]}
  script:
    - {illegal: {by: A, activate: old, ability: mana, makes: B}}
    - {by: A, activate: old, ability: mana, makes: C}
    - {by: A, play: new}
    - {by: A, activate: new, ability: mana, makes: B}
    - {until: main1, active: A}
    - {illegal: {by: A, activate: new, ability: mana, makes: R}}
    - {by: A, play: Plains}
    - {by: A, activate: new, ability: mana, makes: R}
    - {expect: {A: {mana: 1}}}

- name: "Training Compound: colours only as it is new, or beside a basic land"
  players:
    A: {hand: [{card: Training Compound, as: new}, Plains], battlefield: [{card: Training Compound, as: old}]}
  script:
    - {illegal: {by: A, activate: old, ability: mana, makes: R}}
    - {by: A, activate: old, ability: mana, makes: C}
    - {by: A, play: new}
    - {by: A, activate: new, ability: mana, makes: R}
    - {until: main1, active: A}
    - {illegal: {by: A, activate: new, ability: mana, makes: G}}
    - {by: A, play: Plains}
    - {by: A, activate: new, ability: mana, makes: G}
    - {expect: {A: {mana: 1}}}

- name: "Sulfurous Springs: only coloured mana hurts"
  players:
    A: {battlefield: [3 Sulfurous Springs]}
  script:
    - {by: A, activate: Sulfurous Springs, ability: mana, makes: C}
    - {expect: {A: {life: 20}}}
    - {by: A, activate: Sulfurous Springs, ability: mana, makes: B}
    - {by: A, activate: Sulfurous Springs, ability: mana, makes: R}
    - {expect: {A: {life: 18, mana: 3}}}

- name: "Yavimaya Coast: only coloured mana hurts"
  players:
    A: {battlefield: [3 Yavimaya Coast]}
  script:
    - {by: A, activate: Yavimaya Coast, ability: mana, makes: C}
    - {expect: {A: {life: 20}}}
    - {by: A, activate: Yavimaya Coast, ability: mana, makes: G}
    - {by: A, activate: Yavimaya Coast, ability: mana, makes: U}
    - {expect: {A: {life: 18, mana: 3}}}

- name: "Talisman of Hierarchy: only coloured mana hurts"
  players:
    A: {battlefield: [3 Talisman of Hierarchy]}
  script:
    - {by: A, activate: Talisman of Hierarchy, ability: mana, makes: C}
    - {expect: {A: {life: 20}}}
    - {by: A, activate: Talisman of Hierarchy, ability: mana, makes: W}
    - {by: A, activate: Talisman of Hierarchy, ability: mana, makes: B}
    - {expect: {A: {life: 18, mana: 3}}}

- name: "Fiery Islet: mana for life, or a card"
  players:
    A: {battlefield: [3 Fiery Islet]}
  script:
    - {by: A, activate: Fiery Islet, ability: mana, makes: U}
    - {by: A, activate: Fiery Islet, ability: mana, makes: R}
    - {by: A, activate: Fiery Islet}
    - resolve
    - {expect: {A: {life: 18, hand_size: 1, graveyard: [Fiery Islet], mana: 1}}}

- name: "Silent Clearing: mana for life, or a card"
  players:
    A: {battlefield: [3 Silent Clearing]}
  script:
    - {by: A, activate: Silent Clearing, ability: mana, makes: W}
    - {by: A, activate: Silent Clearing, ability: mana, makes: B}
    - {by: A, activate: Silent Clearing}
    - resolve
    - {expect: {A: {life: 18, hand_size: 1, graveyard: [Silent Clearing], mana: 1}}}

- name: "Steam Vents: untapped only for 2 life"
  players:
    A: {hand: [{card: Steam Vents, as: first}, {card: Steam Vents, as: second}]}
  script:
    - {by: A, play: first}
    - {by: A, choose: false}
    - {expect: {first: {tapped: true}}}
    - {until: main1, active: A}
    - {by: A, play: second}
    - {by: A, choose: true}
    - {by: A, activate: first, ability: mana, makes: U}
    - {by: A, activate: second, ability: mana, makes: R}
    - {expect: {A: {life: 18, mana: 2}}}

- name: "Stomping Ground: untapped only for 2 life"
  players:
    A: {hand: [{card: Stomping Ground, as: first}, {card: Stomping Ground, as: second}]}
  script:
    - {by: A, play: first}
    - {by: A, choose: false}
    - {expect: {first: {tapped: true}}}
    - {until: main1, active: A}
    - {by: A, play: second}
    - {by: A, choose: true}
    - {by: A, activate: first, ability: mana, makes: R}
    - {by: A, activate: second, ability: mana, makes: G}
    - {expect: {A: {life: 18, mana: 2}}}

- name: "Indatha Triome: three colours, enters tapped, and cycles"
  players:
    A: {hand: [{card: Indatha Triome, as: first}, {card: Indatha Triome, as: second}], battlefield: [3 Indatha Triome]}
  script:
    - {by: A, play: first}
    - {expect: {first: {tapped: true}}}
    - {by: A, activate: Indatha Triome, ability: mana, makes: W}
    - {by: A, activate: Indatha Triome, ability: mana, makes: B}
    - {by: A, activate: Indatha Triome, ability: mana, makes: G}
    - {by: A, activate: second, ability: cycling}
    - resolve
    - {expect: {A: {hand: [Wastes], graveyard: [Indatha Triome]}}}

- name: "Ketria Triome: three colours, enters tapped, and cycles"
  players:
    A: {hand: [{card: Ketria Triome, as: first}, {card: Ketria Triome, as: second}], battlefield: [3 Ketria Triome]}
  script:
    - {by: A, play: first}
    - {expect: {first: {tapped: true}}}
    - {by: A, activate: Ketria Triome, ability: mana, makes: G}
    - {by: A, activate: Ketria Triome, ability: mana, makes: U}
    - {by: A, activate: Ketria Triome, ability: mana, makes: R}
    - {by: A, activate: second, ability: cycling}
    - resolve
    - {expect: {A: {hand: [Wastes], graveyard: [Ketria Triome]}}}

- name: "Raffine's Tower: three colours, enters tapped, and cycles"
  players:
    A: {hand: [{card: Raffine's Tower, as: first}, {card: Raffine's Tower, as: second}], battlefield: [3 Raffine's Tower]}
  script:
    - {by: A, play: first}
    - {expect: {first: {tapped: true}}}
    - {by: A, activate: Raffine's Tower, ability: mana, makes: W}
    - {by: A, activate: Raffine's Tower, ability: mana, makes: U}
    - {by: A, activate: Raffine's Tower, ability: mana, makes: B}
    - {by: A, activate: second, ability: cycling}
    - resolve
    - {expect: {A: {hand: [Wastes], graveyard: [Raffine's Tower]}}}

- name: "Abstergo Entertainment: returns a historic card, then exiles graveyards"
  players:
    A: {battlefield: [Abstergo Entertainment, 3 Wastes], graveyard: [Ornithopter, Grizzly Bears]}
    B: {graveyard: [Hill Giant]}
  script:
    - {illegal: {by: A, activate: Abstergo Entertainment, targets: [Grizzly Bears]}}
    - {by: A, activate: Abstergo Entertainment, targets: [Ornithopter]}
    - resolve
    - {expect: {A: {hand: [Ornithopter], exile: [Abstergo Entertainment, Grizzly Bears]}, B: {exile: [Hill Giant]}}}

- name: "Abstergo Entertainment: colourless, or filtered mana"
  players:
    A: {battlefield: [Abstergo Entertainment, Forest]}
  script:
    - {by: A, activate: Abstergo Entertainment, ability: mana, makes: C}
    - {until: main1, active: A}
    - {by: A, activate: Abstergo Entertainment, ability: mana, makes: U}
    - {expect: {A: {mana: 1}, Forest: {tapped: true}}}

- name: "Bala Ged Recovery: returns a card, or is a tapped land"
  players:
    A: {hand: [2 Bala Ged Recovery], battlefield: [3 Forest], graveyard: [Shock]}
  script:
    - {by: A, cast: Bala Ged Recovery, targets: [Shock]}
    - resolve
    - {by: A, play: Bala Ged Sanctuary}
    - {expect: {A: {hand: [Shock]}, Bala Ged Recovery: {tapped: true}}}
    - {until: main1, active: A}
    - {by: A, activate: Bala Ged Recovery, ability: mana, makes: G}
    - {expect: {A: {mana: 1}}}

- name: "Barbarian Ring: hurts for mana, and burns with threshold"
  players:
    A: {hand: [Shock], battlefield: [{card: Barbarian Ring, as: ring}, {card: Barbarian Ring, as: other}, Mountain], graveyard: [6 Forest]}
  script:
    - {illegal: {by: A, activate: ring, targets: [B]}}
    - {by: A, activate: other, ability: mana, makes: R}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {by: A, activate: ring, targets: [B]}
    - resolve
    - {expect: {A: {life: 19, graveyard_size: 8}, B: {life: 16}}}

- name: "Beyeen Veil: weakens only opponents' creatures, or is a tapped land"
  players:
    A: {hand: [2 Beyeen Veil], battlefield: [2 Island, Grizzly Bears]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Beyeen Veil}
    - resolve
    - {by: A, play: Beyeen Coast}
    - {expect: {Hill Giant: {power: 1, toughness: 3}, Grizzly Bears: {power: 2}, Beyeen Veil: {tapped: true}}}
    - {until: main1, active: A}
    - {by: A, activate: Beyeen Veil, ability: mana, makes: U}
    - {expect: {A: {mana: 1}, Hill Giant: {power: 3}}}

- name: "Boggart Trawler: exiles a graveyard"
  players:
    A: {hand: [Boggart Trawler], battlefield: [3 Swamp], graveyard: [Grizzly Bears]}
    B: {graveyard: [Hill Giant, Shock]}
  script:
    - {by: A, cast: Boggart Trawler}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {expect: {B: {exile: [Hill Giant, Shock]}, A: {graveyard_size: 1}}}

- name: "Boggart Trawler: as a land, untapped for 3 life"
  players:
    A: {hand: [Boggart Trawler]}
  script:
    - {by: A, play: Boggart Bog}
    - {by: A, choose: true}
    - {by: A, activate: Boggart Trawler, ability: mana, makes: B}
    - {expect: {A: {life: 17, mana: 1}}}

- name: "Branchloft Pathway: each side has one colour"
  players:
    A: {hand: [{card: Branchloft Pathway, as: first}, {card: Branchloft Pathway, as: second}]}
  script:
    - {by: A, play: first, with: [Boulderloft Pathway]}
    - {illegal: {by: A, activate: first, ability: mana, makes: G}}
    - {by: A, activate: first, ability: mana, makes: W}
    - {until: main1, active: A}
    - {by: A, play: second}
    - {illegal: {by: A, activate: second, ability: mana, makes: W}}
    - {by: A, activate: second, ability: mana, makes: G}
    - {expect: {A: {mana: 1}}}

- name: "City of Brass: any colour, and a trigger that hurts"
  players:
    A: {battlefield: [City of Brass]}
  script:
    - {by: A, activate: City of Brass, ability: mana, makes: G}
    - {expect: {stack: 1}}
    - resolve
    - {expect: {A: {life: 19, mana: 1}}}

- name: "Cloudpost: enters tapped, and counts every Locus"
  players:
    A: {hand: [{card: Cloudpost, as: new}], battlefield: [Cloudpost]}
    B: {battlefield: [Glimmerpost]}
  script:
    - {by: A, play: new}
    - {expect: {new: {tapped: true}}}
    - {by: A, activate: Cloudpost, ability: mana, makes: C}
    - {expect: {A: {mana: 3}}}

- name: "Crypt of Agadeem: enters tapped, and makes one black"
  players:
    A: {hand: [{card: Crypt of Agadeem, as: new}], battlefield: [Crypt of Agadeem]}
  script:
    - {by: A, play: new}
    - {expect: {new: {tapped: true}}}
    - {by: A, activate: Crypt of Agadeem, ability: mana, makes: B}
    - {expect: {A: {mana: 1}}}

- name: "Crypt of Agadeem: counts black creature cards"
  players:
    A: {hand: [Phyrexian Arena, Phyrexian Obliterator], battlefield: [Crypt of Agadeem, 2 Wastes], graveyard: [3 Walking Corpse, Grizzly Bears, Murder]}
  script:
    - {illegal: {by: A, cast: Phyrexian Obliterator}}
    - {by: A, cast: Phyrexian Arena}
    - resolve
    - {expect: {Phyrexian Arena: {zone: battlefield}}}

- name: "Fountainport: makes a Fish and a Treasure, and trades a token for a card"
  players:
    A: {battlefield: [4 Fountainport, 8 Wastes]}
  script:
    - {by: A, activate: Fountainport, ability: mana, makes: C}
    - {by: A, activate: Fountainport, ability: 2, mana: [2 Wastes]}
    - resolve
    - {by: A, activate: Fountainport, ability: 3, mana: [4 Wastes]}
    - resolve
    - {expect: {A: {life: 19, count: {Fish: 1, Treasure: 1}}}}
    - {by: A, activate: Fountainport, ability: 1, pay: [Fish], mana: [2 Wastes]}
    - resolve
    - {expect: {A: {hand_size: 1, count: {Fish: 0}}}}

- name: "Gemstone Mine: is sacrificed with its third counter"
  players:
    A: {hand: [Gemstone Mine]}
  script:
    - {by: A, play: Gemstone Mine}
    - {by: A, activate: Gemstone Mine, ability: mana, makes: R}
    - {expect: {Gemstone Mine: {counters: {mining: 2}}}}
    - {until: main1, active: A}
    - {by: A, activate: Gemstone Mine, ability: mana, makes: G}
    - {until: main1, active: A}
    - {by: A, activate: Gemstone Mine, ability: mana, makes: U}
    - {expect: {A: {mana: 1, graveyard: [Gemstone Mine]}}}

- name: "Glimmerpost: gains life for every Locus"
  players:
    A: {hand: [Glimmerpost]}
    B: {battlefield: [2 Cloudpost]}
  script:
    - {by: A, play: Glimmerpost}
    - resolve
    - {by: A, activate: Glimmerpost, ability: mana, makes: C}
    - {expect: {A: {life: 23, mana: 1}}}

- name: "Mana Confluence: any colour for 1 life"
  players:
    A: {battlefield: [Mana Confluence]}
  script:
    - {by: A, activate: Mana Confluence, ability: mana, makes: B}
    - {expect: {A: {life: 19, mana: 1}, stack: 0}}

- name: "Mirrorpool: enters tapped, and copies a creature"
  players:
    A: {hand: [{card: Mirrorpool, as: new}], battlefield: [2 Mirrorpool, 4 Wastes, Grizzly Bears]}
  script:
    - {by: A, play: new}
    - {expect: {new: {tapped: true}}}
    - {by: A, activate: Mirrorpool, ability: mana, makes: C}
    - {by: A, activate: Mirrorpool, ability: 2, targets: [Grizzly Bears]}
    - resolve
    - {expect: {A: {count: {Grizzly Bears: 2}, graveyard: [Mirrorpool]}}}

- name: "Mirrorpool: copies a spell"
  players:
    A: {hand: [Shock], battlefield: [Mirrorpool, 3 Wastes, Mountain]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, activate: Mirrorpool, ability: 1, targets: [Shock]}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - resolve_all
    - {expect: {B: {life: 18, graveyard: [Grizzly Bears]}}}

- name: "Monumental Henge: tapped without a Plains, and finds a historic card"
  players:
    A: {hand: [{card: Monumental Henge, as: new}], battlefield: [2 Monumental Henge, 3 Ancient Den], library: [Grizzly Bears, Hill Giant, Ornithopter, Shock, Lightning Bolt, Craw Wurm]}
  script:
    - {by: A, play: new}
    - {expect: {new: {tapped: true}}}
    - {by: A, activate: Monumental Henge, ability: mana, makes: W}
    - {by: A, activate: Monumental Henge}
    - resolve
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Ornithopter}
    - {expect: {A: {hand: [Ornithopter], library_top: [Craw Wurm]}}}

- name: "Mystic Monastery: enters tapped, with three colours"
  players:
    A: {hand: [{card: Mystic Monastery, as: new}], battlefield: [3 Mystic Monastery]}
  script:
    - {by: A, play: new}
    - {expect: {new: {tapped: true}}}
    - {illegal: {by: A, activate: Mystic Monastery, ability: mana, makes: G}}
    - {by: A, activate: Mystic Monastery, ability: mana, makes: U}
    - {by: A, activate: Mystic Monastery, ability: mana, makes: R}
    - {by: A, activate: Mystic Monastery, ability: mana, makes: W}
    - {expect: {A: {mana: 3}}}

- name: "Port of Karfell: mills, then returns a creature tapped"
  players:
    A: {hand: [{card: Port of Karfell, as: new}], battlefield: [2 Port of Karfell, 5 Swamp], library: [Shock, Craw Wurm, 2 Forest, Lightning Bolt], graveyard: [Grizzly Bears]}
  script:
    - {by: A, play: new}
    - {expect: {new: {tapped: true}}}
    - {by: A, activate: Port of Karfell, ability: mana, makes: U}
    - {by: A, activate: Port of Karfell}
    - resolve
    - {by: A, choose: Craw Wurm}
    - {expect: {Craw Wurm: {tapped: true}, A: {library_top: [Lightning Bolt], graveyard_size: 5}}}

- name: "Restless Anchorage: attacks as a Bird, and makes a Map"
  players:
    A: {hand: [{card: Restless Anchorage, as: new}], battlefield: [{card: Restless Anchorage, as: bird}, {card: Restless Anchorage, as: other}, 2 Island]}
  script:
    - {by: A, play: new}
    - {expect: {new: {tapped: true}}}
    - {by: A, activate: other, ability: mana, makes: W}
    - {by: A, activate: bird, mana: [2 Island]}
    - resolve
    - {by: A, attack: [bird]}
    - {until: main2}
    - {expect: {bird: {types: [Land, Creature], subtypes: [Bird], colors: [W, U], toughness: 3, has: [flying]}, A: {count: {Map: 1}}, B: {life: 18}}}

- name: "Restless Reef: attacks as a Shark, and mills"
  players:
    A: {hand: [{card: Restless Reef, as: new}], battlefield: [{card: Restless Reef, as: shark}, {card: Restless Reef, as: other}, 3 Island]}
  script:
    - {by: A, play: new}
    - {expect: {new: {tapped: true}}}
    - {by: A, activate: other, ability: mana, makes: B}
    - {by: A, activate: shark, mana: [3 Island]}
    - resolve
    - {by: A, attack: [shark]}
    - {by: A, choose: B}
    - {until: main2}
    - {expect: {shark: {types: [Land, Creature], subtypes: [Shark], colors: [U, B], has: [deathtouch]}, B: {life: 16, graveyard_size: 4}}}

- name: "Revitalizing Repast: a counter and indestructible, or a tapped land"
  players:
    A: {hand: [2 Revitalizing Repast], battlefield: [Forest, Grizzly Bears]}
  script:
    - {by: A, cast: Revitalizing Repast, targets: [Grizzly Bears]}
    - resolve
    - {by: A, play: Old-Growth Grove}
    - {expect: {Grizzly Bears: {power: 3, has: [indestructible]}, Revitalizing Repast: {tapped: true}}}
    - {until: main1, active: A}
    - {by: A, activate: Revitalizing Repast, ability: mana, makes: B}
    - {expect: {A: {mana: 1}, Grizzly Bears: {lacks: [indestructible]}}}

- name: "Rockface Village: red only for creatures, and haste for a Lizard"
  players:
    A: {hand: [Shock, Raging Goblin, Mountain], battlefield: [3 Rockface Village, Basking Broodscale, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {by: A, activate: Rockface Village, ability: mana, makes: R}
    - {by: A, cast: Raging Goblin}
    - resolve
    - {by: A, activate: Rockface Village, ability: mana, makes: C}
    - {by: A, play: Mountain}
    - {illegal: {by: A, activate: Rockface Village, targets: [Grizzly Bears]}}
    - {by: A, activate: Rockface Village, targets: [Basking Broodscale]}
    - resolve
    - {expect: {Basking Broodscale: {power: 3, has: [haste]}, A: {mana: 1}}}

- name: "Sanctum of Ugin: a large colourless spell finds a creature"
  players:
    A: {hand: [Ulamog's Crusher], battlefield: [Sanctum of Ugin, 7 Wastes], library: [Grizzly Bears, Ornithopter]}
  script:
    - {by: A, activate: Sanctum of Ugin, ability: mana, makes: C}
    - {by: A, cast: Ulamog's Crusher}
    - resolve
    - {by: A, choose: true}
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Ornithopter}
    - {expect: {A: {hand: [Ornithopter], graveyard: [Sanctum of Ugin]}}}

- name: "Scene of the Crime: two kinds of mana, or a card"
  players:
    A: {hand: [{card: Scene of the Crime, as: new}], battlefield: [2 Scene of the Crime, Grizzly Bears]}
  script:
    - {by: A, play: new}
    - {expect: {new: {tapped: true}}}
    - {by: A, activate: Scene of the Crime, ability: mana, makes: C}
    - {by: A, activate: Scene of the Crime, ability: mana, makes: R, pay: [Grizzly Bears]}
    - {by: A, activate: new}
    - resolve
    - {expect: {Grizzly Bears: {tapped: true}, A: {hand_size: 1, graveyard: [Scene of the Crime]}}}

- name: "Sejiri Steppe: protection in answer to a spell of the colour"
  players:
    A: {hand: [Sejiri Steppe, Shock], battlefield: [Grizzly Bears, Mountain]}
  script:
    - {by: A, play: Sejiri Steppe}
    - resolve
    - {by: A, choose: red}
    - {illegal: {by: A, cast: Shock, targets: [Grizzly Bears]}}
    - {expect: {Sejiri Steppe: {tapped: true}}}
    - {until: main1, active: A}
    - {by: A, activate: Sejiri Steppe, ability: mana, makes: W}
    - {by: A, cast: Shock, targets: [Grizzly Bears], mana: [Mountain]}
    - resolve
    - {expect: {A: {graveyard: [Grizzly Bears, Shock]}}}

- name: "Skyline Cascade: a creature misses one untap step"
  players:
    A: {hand: [Skyline Cascade]}
    B: {battlefield: [{card: Grizzly Bears, tapped: true}]}
  script:
    - {by: A, play: Skyline Cascade}
    - resolve
    - {expect: {Skyline Cascade: {tapped: true}}}
    - {until: main1, active: A}
    - {by: A, activate: Skyline Cascade, ability: mana, makes: U}
    - {expect: {Grizzly Bears: {tapped: true}}}
    - {until: main1, active: B}
    - {expect: {Grizzly Bears: {tapped: false}}}

- name: "Unclaimed Territory: colours only for the chosen type"
  players:
    A: {hand: [Unclaimed Territory, Llanowar Elves, Birds of Paradise]}
  script:
    - {by: A, play: Unclaimed Territory}
    - {by: A, choose: Elf}
    - {illegal: {by: A, cast: Birds of Paradise}}
    - {by: A, cast: Llanowar Elves}
    - resolve
    - {until: main1, active: A}
    - {by: A, activate: Unclaimed Territory, ability: mana, makes: C}
    - {expect: {Llanowar Elves: {zone: battlefield}, A: {mana: 1}}}
