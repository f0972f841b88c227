- name: "Fatal Push: destroys only what is cheap"
  players:
    A: {hand: [2 Fatal Push], battlefield: [2 Swamp]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Fatal Push, targets: [Hill Giant]}
    - resolve_all
    - {by: A, cast: Fatal Push, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Hill Giant: {zone: battlefield}, Grizzly Bears: {zone: graveyard}}}

- name: "Fatal Push: reaches four after a permanent of yours has left"
  players:
    A: {hand: [2 Fatal Push, Unsummon], battlefield: [Llanowar Elves, 2 Swamp, Island]}
    B: {battlefield: [Craw Wurm, Hill Giant]}
  script:
    - {by: A, cast: Unsummon, targets: [Llanowar Elves]}
    - resolve_all
    - {by: A, cast: Fatal Push, targets: [Craw Wurm]}
    - resolve_all
    - {by: A, cast: Fatal Push, targets: [Hill Giant]}
    - resolve_all
    - {expect: {Hill Giant: {zone: graveyard}, Craw Wurm: {zone: battlefield}}}

- name: "Fatal Push: an opponent's loss is no revolt"
  players:
    A: {hand: [2 Fatal Push], battlefield: [2 Swamp]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Fatal Push, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, cast: Fatal Push, targets: [Hill Giant]}
    - resolve_all
    - {expect: {Hill Giant: {zone: battlefield}}}

- name: "Force of Negation: is free on another's turn, and exiles"
  start: {active: B}
  players:
    A: {hand: [Force of Negation, Wind Drake]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, cast: Force of Negation, targets: [Shock], with: [instead of its mana cost], pay: [Wind Drake]}
    - resolve_all
    - {expect: {Shock: {zone: exile}, Wind Drake: {zone: exile}, A: {life: 20}}}

- name: "Boomerang Basics: draws only for your own"
  players:
    A: {hand: [2 Boomerang Basics], battlefield: [Llanowar Elves, 2 Island]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Boomerang Basics, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: hand}, A: {hand_size: 1}}}
    - {by: A, cast: Boomerang Basics, targets: [Llanowar Elves]}
    - resolve_all
    - {expect: {A: {hand: [Llanowar Elves, Wastes]}}}

- name: "Geistwave: draws only for your own"
  players:
    A: {hand: [2 Geistwave], battlefield: [Llanowar Elves, 4 Island]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Geistwave, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: hand}, A: {hand_size: 1}}}
    - {by: A, cast: Geistwave, targets: [Llanowar Elves]}
    - resolve_all
    - {expect: {A: {hand: [Llanowar Elves, Wastes]}}}

- name: "Gleeful Demolition: makes Goblins only of your own"
  players:
    A: {hand: [2 Gleeful Demolition], battlefield: [Ornithopter, 2 Mountain]}
    B: {battlefield: [Bonesplitter]}
  script:
    - {by: A, cast: Gleeful Demolition, targets: [Bonesplitter]}
    - resolve_all
    - {expect: {Bonesplitter: {zone: graveyard}, A: {count: {Goblin: 0}}}}
    - {by: A, cast: Gleeful Demolition, targets: [Ornithopter]}
    - resolve_all
    - {expect: {A: {count: {Goblin: 3}}}}

- name: "Flow State: takes one card without both types"
  players:
    A: {hand: [Flow State], graveyard: [Shock], library: [Grizzly Bears, Llanowar Elves, Hill Giant], battlefield: [2 Island]}
  script:
    - {by: A, cast: Flow State}
    - resolve_all
    - {by: A, choose: Llanowar Elves}
    - resolve_all
    - {expect: {A: {hand: [Llanowar Elves], library_top: [Wastes]}}}

- name: "Flow State: takes two with an instant and a sorcery"
  players:
    A: {hand: [Flow State], graveyard: [Shock, Divination], library: [Grizzly Bears, Llanowar Elves, Hill Giant], battlefield: [2 Island]}
  script:
    - {by: A, cast: Flow State}
    - resolve_all
    - {by: A, choose: [Llanowar Elves, Hill Giant]}
    - resolve_all
    - {expect: {A: {hand: [Llanowar Elves, Hill Giant], library_bottom: [Grizzly Bears]}}}

- name: "Beza, the Bounding Spring: catches up in every way"
  players:
    A: {hand: ["Beza, the Bounding Spring"], battlefield: [4 Plains], life: 10}
    B: {hand: [Llanowar Elves], battlefield: [2 Grizzly Bears, 5 Forest]}
  script:
    - {by: A, cast: "Beza, the Bounding Spring"}
    - resolve_all
    - {expect: {A: {life: 14, hand_size: 1, count: {Treasure: 1, Fish: 2}}}}

- name: "Beza, the Bounding Spring: a tie is not more"
  players:
    A: {hand: ["Beza, the Bounding Spring"], battlefield: [4 Plains]}
    B: {battlefield: [Grizzly Bears, 4 Forest]}
  script:
    - {by: A, cast: "Beza, the Bounding Spring"}
    - resolve_all
    - {expect: {A: {life: 20, hand_size: 0, count: {Treasure: 0, Fish: 0}}}}

- name: "Phlage, Titan of Fire's Fury: is sacrificed, escapes and stays"
  players:
    A: {hand: ["Phlage, Titan of Fire's Fury"], graveyard: [5 Wastes], battlefield: [3 Mountain, 4 Plains]}
  script:
    - {by: A, cast: "Phlage, Titan of Fire's Fury", mana: [Mountain, 2 Plains]}
    - resolve_all
    - {by: A, choose: B}
    - resolve_all
    - {expect: {"Phlage, Titan of Fire's Fury": {zone: graveyard}, A: {life: 23}, B: {life: 17}}}
    - {by: A, cast: "Phlage, Titan of Fire's Fury"}
    - resolve_all
    - {by: A, choose: B}
    - resolve_all
    - {expect: {"Phlage, Titan of Fire's Fury": {zone: battlefield}, B: {life: 14}}}

- name: "Uro, Titan of Nature's Wrath: is sacrificed unless it escaped"
  players:
    A: {hand: ["Uro, Titan of Nature's Wrath"], library: [Swamp], battlefield: [2 Forest, Island]}
  script:
    - {by: A, cast: "Uro, Titan of Nature's Wrath"}
    - resolve_all
    - {by: A, choose: Swamp}
    - resolve_all
    - {expect: {"Uro, Titan of Nature's Wrath": {zone: graveyard}, Swamp: {zone: battlefield}, A: {life: 23}}}

- name: "Kroxa, Titan of Death's Hunger: hurts who discards no nonland card"
  format: free-for-all
  players:
    A: {hand: ["Kroxa, Titan of Death's Hunger"], battlefield: [Swamp, Mountain]}
    B: {hand: [Forest]}
    C: {hand: [Grizzly Bears]}
    D: {}
  script:
    - {by: A, cast: "Kroxa, Titan of Death's Hunger"}
    - resolve_all
    - {expect: {"Kroxa, Titan of Death's Hunger": {zone: graveyard}, B: {life: 17, hand_size: 0}, C: {life: 20, hand_size: 0}, D: {life: 17}, A: {life: 20}}}

- name: "Phelia, Exuberant Shepherd: grows when your own comes back"
  players:
    A: {battlefield: ["Phelia, Exuberant Shepherd", Llanowar Elves]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: ["Phelia, Exuberant Shepherd"]}
    - {by: A, choose: Llanowar Elves}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: exile}}}
    - {until: end}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: battlefield}, "Phelia, Exuberant Shepherd": {power: 3}}}

- name: "Phelia, Exuberant Shepherd: does not grow for another's"
  players:
    A: {battlefield: ["Phelia, Exuberant Shepherd", Llanowar Elves]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: ["Phelia, Exuberant Shepherd"]}
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {until: end}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}, "Phelia, Exuberant Shepherd": {power: 2}}}

- name: "Sunderflock: bounces if it was cast"
  players:
    A: {hand: [Sunderflock], battlefield: [Mulldrifter, 4 Island]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Sunderflock}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: hand}, Mulldrifter: {zone: battlefield}}}

- name: "Sunderflock: does nothing if it was not"
  players:
    A: {hand: [Zombify], graveyard: [Sunderflock], battlefield: [4 Swamp]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Zombify, targets: [Sunderflock]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}, Sunderflock: {zone: battlefield}}}

- name: "The One Ring: protects, draws and burdens"
  players:
    A: {hand: [The One Ring], battlefield: [4 Wastes]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: The One Ring}
    - resolve_all
    - {by: A, activate: The One Ring}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}
    - {illegal: {by: B, cast: Shock, targets: [A]}}
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {A: {life: 19}}}

- name: "Zacama, Primal Calamity: untaps the lands that cast it"
  players:
    A: {hand: ["Zacama, Primal Calamity"], battlefield: [3 Mountain, 3 Forest, 3 Plains]}
    B: {battlefield: [Hill Giant, Bonesplitter]}
  script:
    - {by: A, cast: "Zacama, Primal Calamity"}
    - resolve_all
    - {by: A, activate: "Zacama, Primal Calamity", targets: [Hill Giant], ability: 1, mana: [3 Mountain]}
    - resolve_all
    - {by: A, activate: "Zacama, Primal Calamity", targets: [Bonesplitter], ability: 2, mana: [3 Forest]}
    - resolve_all
    - {by: A, activate: "Zacama, Primal Calamity", ability: 3}
    - resolve_all
    - {expect: {Hill Giant: {zone: graveyard}, Bonesplitter: {zone: graveyard}, A: {life: 23}}}

- name: "Yathan Roadwatcher: mills and returns if it was cast"
  players:
    A: {hand: [Yathan Roadwatcher], library: [Grizzly Bears, Hill Giant], battlefield: [2 Plains, Swamp, Forest]}
  script:
    - {by: A, cast: Yathan Roadwatcher}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: graveyard}, A: {graveyard_size: 3}}}

- name: "Fblthp, the Lost: draws one from the hand, and gets lost"
  players:
    A: {hand: ["Fblthp, the Lost", Shock], battlefield: [2 Island, Mountain]}
  script:
    - {by: A, cast: "Fblthp, the Lost"}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}
    - {by: A, cast: Shock, targets: ["Fblthp, the Lost"]}
    - resolve_all
    - {expect: {"Fblthp, the Lost": {zone: library}}}

- name: "Fblthp, the Lost: draws two from the library"
  players:
    A: {hand: [Collected Company], library: ["Fblthp, the Lost"], battlefield: [4 Forest]}
  script:
    - {by: A, cast: Collected Company}
    - resolve_all
    - {by: A, choose: ["Fblthp, the Lost"]}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}

- name: "Nurturing Pixie: grows if it returned something"
  players:
    A: {hand: [Nurturing Pixie], battlefield: [Llanowar Elves, Plains]}
  script:
    - {by: A, cast: Nurturing Pixie}
    - resolve_all
    - {by: A, choose: Llanowar Elves}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: hand}, Nurturing Pixie: {power: 2}}}

- name: "Nurturing Pixie: does not grow otherwise"
  players:
    A: {hand: [Nurturing Pixie], battlefield: [Llanowar Elves, Plains]}
  script:
    - {by: A, cast: Nurturing Pixie}
    - resolve_all
    - {by: A, choose: []}
    - resolve_all
    - {expect: {Nurturing Pixie: {power: 1}}}

- name: "Spelunking: gains life for a Cave, which enters untapped"
  players:
    A: {hand: [Spelunking], library: [Hidden Cataract], battlefield: [3 Forest]}
  script:
    - {by: A, cast: Spelunking}
    - resolve_all
    - {by: A, choose: Hidden Cataract}
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {life: 24}, Hidden Cataract: {tapped: false}}}

- name: "Spelunking: gains none for another land"
  players:
    A: {hand: [Spelunking], battlefield: [3 Forest]}
  script:
    - {by: A, cast: Spelunking}
    - resolve_all
    - {by: A, choose: Wastes}
    - resolve_all
    - {expect: {A: {life: 20, hand_size: 0}}}

- name: "Cache Grab: makes Food for a Squirrel"
  players:
    A: {hand: [Cache Grab], library: [Squirrel Sovereign, Grizzly Bears], battlefield: [2 Forest]}
  script:
    - {by: A, cast: Cache Grab}
    - resolve_all
    - {by: A, choose: Squirrel Sovereign}
    - resolve_all
    - {expect: {A: {hand: [Squirrel Sovereign], graveyard_size: 4, count: {Food: 1}}}}

- name: "Cache Grab: makes none for another card"
  players:
    A: {hand: [Cache Grab], library: [Squirrel Sovereign, Grizzly Bears], battlefield: [2 Forest]}
  script:
    - {by: A, cast: Cache Grab}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {A: {hand: [Grizzly Bears], count: {Food: 0}}}}

- name: "Krang, Master Mind: draws up to four"
  players:
    A: {hand: ["Krang, Master Mind", Llanowar Elves], battlefield: [2 Ornithopter, 6 Island]}
  script:
    - {by: A, cast: "Krang, Master Mind"}
    - resolve_all
    - {expect: {A: {hand_size: 4}, "Krang, Master Mind": {power: 3}}}

- name: "The Ten Rings: draws up to ten, and keeps them"
  players:
    A: {hand: [Llanowar Elves], battlefield: [The Ten Rings]}
  script:
    - {until: end}
    - resolve_all
    - {until: upkeep, active: B}
    - {expect: {A: {hand_size: 10}}}

- name: "Proft's Eidetic Memory: counts the draws after the first"
  players:
    A: {hand: [Proft's Eidetic Memory, Divination], battlefield: [Grizzly Bears, 5 Island]}
  script:
    - {by: A, cast: Proft's Eidetic Memory}
    - resolve_all
    - {by: A, cast: Divination}
    - resolve_all
    - {until: begin_combat}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 4}}}

- name: "Proft's Eidetic Memory: one draw is not enough"
  players:
    A: {hand: [Proft's Eidetic Memory], battlefield: [Grizzly Bears, 2 Island]}
  script:
    - {by: A, cast: Proft's Eidetic Memory}
    - resolve_all
    - {until: main2}
    - {expect: {Grizzly Bears: {power: 2}, A: {hand_size: 1}}}

- name: "Arid Archway: surveils for another Desert"
  players:
    A: {hand: [Arid Archway], battlefield: [Sunscorched Desert], library: [Grizzly Bears]}
  script:
    - {by: A, play: Arid Archway}
    - resolve_all
    - {by: A, choose: Sunscorched Desert}
    - {by: A, choose: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Sunscorched Desert: {zone: hand}, Arid Archway: {tapped: true}}}

- name: "Arid Archway: is not another Desert itself"
  players:
    A: {hand: [Arid Archway]}
  script:
    - {by: A, play: Arid Archway}
    - resolve_all
    - {expect: {Arid Archway: {zone: hand}, A: {graveyard_size: 0}}}

- name: "Sand Scout: fetches a Desert when behind, and mourns a land"
  players:
    A: {hand: [Sand Scout], library: [Sunscorched Desert], battlefield: [2 Plains]}
    B: {hand: [Stone Rain], battlefield: [3 Mountain]}
  script:
    - {by: A, cast: Sand Scout}
    - resolve_all
    - {by: A, choose: Sunscorched Desert}
    - {by: A, choose: B}
    - resolve_all
    - {expect: {Sunscorched Desert: {tapped: true}}}
    - {until: main1, active: B}
    - {by: B, cast: Stone Rain, targets: [Plains]}
    - resolve_all
    - {expect: {A: {count: {Warrior: 1}}}}

- name: "Tainted Indulgence: discards below five mana values"
  players:
    A: {hand: [Tainted Indulgence], graveyard: [Forest, Llanowar Elves, Grizzly Bears, Wind Drake, Shock], battlefield: [Island, Swamp]}
  script:
    - {by: A, cast: Tainted Indulgence}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}

- name: "Tainted Indulgence: keeps both at five"
  players:
    A: {hand: [Tainted Indulgence], graveyard: [Forest, Llanowar Elves, Grizzly Bears, Wind Drake, Hill Giant], battlefield: [Island, Swamp]}
  script:
    - {by: A, cast: Tainted Indulgence}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}

- name: "Stoic Sphinx: has hexproof until you cast a spell"
  players:
    A: {hand: [Shock], battlefield: [Stoic Sphinx, Mountain]}
  script:
    - {expect: {Stoic Sphinx: {has: [hexproof]}}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {Stoic Sphinx: {lacks: [hexproof]}}}
    - {until: upkeep, active: B}
    - {expect: {Stoic Sphinx: {has: [hexproof]}}}

- name: "Visions of Beyond: twenty cards must be in one graveyard"
  players:
    A: {hand: [2 Visions of Beyond], graveyard: [19 Wastes], battlefield: [2 Island]}
    B: {graveyard: [19 Wastes]}
  script:
    - {by: A, cast: Visions of Beyond}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}
    - {by: A, cast: Visions of Beyond}
    - resolve_all
    - {expect: {A: {hand_size: 4}}}

- name: "Valakut, the Molten Pinnacle: needs five other Mountains"
  players:
    A: {hand: [Mountain], battlefield: ["Valakut, the Molten Pinnacle", 5 Mountain]}
  script:
    - {by: A, play: Mountain}
    - {by: A, choose: B}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {B: {life: 17}}}

- name: "Valakut, the Molten Pinnacle: the new Mountain is not one of the five"
  players:
    A: {hand: [Mountain], battlefield: ["Valakut, the Molten Pinnacle", 4 Mountain]}
  script:
    - {by: A, play: Mountain}
    - {expect: {stack: 0}}

- name: "Grindstone: goes on while the two share a color"
  players:
    A: {battlefield: [Grindstone, 3 Wastes]}
    B: {library: [Grizzly Bears, Llanowar Elves, Shock, Wind Drake, Hill Giant]}
  script:
    - {by: A, activate: Grindstone, targets: [B]}
    - resolve_all
    - {expect: {B: {graveyard_size: 4, library_top: [Hill Giant]}}}

- name: "Vengevine: returns for the second creature spell"
  players:
    A: {hand: [3 Ornithopter, Shock], graveyard: [Vengevine], battlefield: [Mountain]}
  script:
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {Vengevine: {zone: graveyard}}}
    - {by: A, cast: Ornithopter}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Vengevine: {zone: battlefield}}}

- name: "Lunar Convocation: needs a gain and a loss for the Bat"
  players:
    A: {hand: [Sacred Nectar], battlefield: [Lunar Convocation, 2 Plains, 2 Swamp]}
  script:
    - {by: A, cast: Sacred Nectar, mana: [2 Plains]}
    - resolve_all
    - {by: A, activate: Lunar Convocation}
    - resolve_all
    - {until: end}
    - resolve_all
    - {expect: {B: {life: 19}, A: {hand_size: 1, count: {Bat: 1}}}}

- name: "Lunar Convocation: a gain alone only drains"
  players:
    A: {hand: [Sacred Nectar], battlefield: [Lunar Convocation, 2 Plains]}
  script:
    - {by: A, cast: Sacred Nectar}
    - resolve_all
    - {until: end}
    - resolve_all
    - {expect: {B: {life: 19}, A: {count: {Bat: 0}}}}

- name: "Phoenix Fleet Airship: copies itself after a sacrifice"
  players:
    A: {battlefield: [Phoenix Fleet Airship, Mogg Fanatic]}
  script:
    - {by: A, activate: Mogg Fanatic, targets: [B]}
    - resolve_all
    - {until: end}
    - resolve_all
    - {expect: {A: {count: {Phoenix Fleet Airship: 2}}}}

- name: "Phoenix Fleet Airship: is a creature among eight"
  players:
    A: {battlefield: [8 Phoenix Fleet Airship]}
  script:
    - {expect: {Phoenix Fleet Airship: {types: [Artifact, Creature]}}}

- name: "Dust Animus: is larger with five lands left untapped"
  players:
    A: {hand: [2 Dust Animus], battlefield: [7 Plains]}
  script:
    - {by: A, cast: Dust Animus}
    - resolve_all
    - {expect: {Dust Animus: {power: 4, has: [lifelink]}}}
    - {by: A, cast: Dust Animus}
    - resolve_all
    - {until: main1, active: B}
    - {expect: {A: {count: {Dust Animus: 2}}}}

- name: "Nashi, Searcher in the Dark: takes legends and enchantments"
  players:
    A: {battlefield: ["Nashi, Searcher in the Dark"], library: [Glorious Anthem, Gaddock Teeg]}
  script:
    - {by: A, attack: ["Nashi, Searcher in the Dark"]}
    - resolve_all
    - {until: main2}
    - {by: A, choose: [Glorious Anthem, Gaddock Teeg]}
    - resolve_all
    - {expect: {A: {hand_size: 2}, "Nashi, Searcher in the Dark": {power: 2}}}

- name: "Nashi, Searcher in the Dark: grows if nothing is taken"
  players:
    A: {battlefield: ["Nashi, Searcher in the Dark"], library: [Grizzly Bears]}
  script:
    - {by: A, attack: ["Nashi, Searcher in the Dark"]}
    - resolve_all
    - {until: damage}
    - resolve_all
    - {expect: {A: {hand_size: 0, graveyard_size: 2}, "Nashi, Searcher in the Dark": {power: 3}}}

- name: "Lithomantic Barrage: is stronger against white and blue"
  players:
    A: {hand: [2 Lithomantic Barrage], battlefield: [2 Mountain]}
    B: {battlefield: [Serra Angel, Grizzly Bears]}
  script:
    - {by: A, cast: Lithomantic Barrage, targets: [Serra Angel]}
    - resolve_all
    - {by: A, cast: Lithomantic Barrage, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Serra Angel: {zone: graveyard}, Grizzly Bears: {damage: 1}}}

- name: "Battlefield Improvisation: arms an attacker"
  players:
    A: {hand: [Battlefield Improvisation], battlefield: [Grizzly Bears, Bonesplitter, 2 Plains]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - resolve_all
    - {by: A, cast: Battlefield Improvisation, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, choose: [Bonesplitter]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 6}}}

- name: "Wedding Announcement: draws after two attackers, and transforms"
  players:
    A: {battlefield: [{card: Wedding Announcement, counters: {invitation: 2}}, Grizzly Bears, Llanowar Elves]}
  script:
    - {by: A, attack: [Grizzly Bears, Llanowar Elves]}
    - resolve_all
    - {until: end}
    - resolve_all
    - {expect: {A: {hand_size: 1, count: {Human: 0}}, Grizzly Bears: {power: 3}}}

- name: "Wedding Announcement: makes a Human after one"
  players:
    A: {battlefield: [Wedding Announcement, Grizzly Bears]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - resolve_all
    - {until: end}
    - resolve_all
    - {expect: {A: {hand_size: 0, count: {Human: 1}}, Grizzly Bears: {power: 2}}}

- name: "Warden of the Inner Sky: counts counters of every kind"
  players:
    A: {battlefield: [{card: Warden of the Inner Sky, counters: {oil: 2}}, 2 Ornithopter], library: [Grizzly Bears]}
  script:
    - {expect: {Warden of the Inner Sky: {lacks: [flying]}}}
    - {by: A, activate: Warden of the Inner Sky, pay: [Warden of the Inner Sky, Ornithopter, Ornithopter]}
    - resolve_all
    - {by: A, choose: [Grizzly Bears]}
    - resolve_all
    - {expect: {Warden of the Inner Sky: {power: 2, has: [flying, vigilance]}, A: {library_bottom: [Grizzly Bears]}}}

- name: "Corpses of the Lost: returns after you descend"
  players:
    A: {hand: [Corpses of the Lost, Shock], battlefield: [Llanowar Elves, 3 Swamp, Mountain]}
  script:
    - {by: A, cast: Corpses of the Lost, mana: [3 Swamp]}
    - resolve_all
    - {expect: {Pirate: {power: 3, has: [haste]}}}
    - {by: A, cast: Shock, targets: [Llanowar Elves]}
    - resolve_all
    - {until: end}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Corpses of the Lost: {zone: hand}, A: {life: 19}}}

- name: "Stalactite Stalker: grows after you descend, and shrinks another"
  players:
    A: {hand: [Shock], battlefield: [Stalactite Stalker, Llanowar Elves, 3 Swamp, Mountain]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [Llanowar Elves]}
    - resolve_all
    - {until: end}
    - resolve_all
    - {expect: {Stalactite Stalker: {power: 2}}}
    - {by: A, activate: Stalactite Stalker, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Tide Shaper: floods a land and grows"
  players:
    A: {hand: [Tide Shaper], battlefield: [2 Island]}
    B: {battlefield: [Forest]}
  script:
    - {by: A, cast: Tide Shaper, with: [kicker]}
    - resolve_all
    - {by: A, choose: Forest}
    - resolve_all
    - {expect: {Forest: {subtypes: [Island]}, Tide Shaper: {power: 2}}}

- name: "Renegade Rallier: returns a card after revolt"
  players:
    A: {hand: [Renegade Rallier], battlefield: [Mogg Fanatic, 2 Forest, Plains]}
  script:
    - {by: A, activate: Mogg Fanatic, targets: [B]}
    - resolve_all
    - {by: A, cast: Renegade Rallier}
    - resolve_all
    - {expect: {Mogg Fanatic: {zone: battlefield}}}

- name: "Galvanize: is stronger after two draws"
  players:
    A: {hand: [2 Galvanize, Divination], battlefield: [4 Mountain, 3 Island]}
    B: {battlefield: [Craw Wurm, Serra Angel]}
  script:
    - {by: A, cast: Galvanize, targets: [Craw Wurm], mana: [2 Mountain]}
    - resolve_all
    - {expect: {Craw Wurm: {damage: 3}}}
    - {by: A, cast: Divination, mana: [3 Island]}
    - resolve_all
    - {by: A, cast: Galvanize, targets: [Serra Angel]}
    - resolve_all
    - {expect: {Serra Angel: {zone: graveyard}}}

- name: "Werewolf Pack Leader: draws for six power, as it was declared"
  players:
    A: {battlefield: [Werewolf Pack Leader, Hill Giant, 4 Forest]}
    B: {hand: [Shock, Lightning Bolt], battlefield: [Mountain]}
  script:
    - {by: A, attack: [Werewolf Pack Leader, Hill Giant]}
    - {by: B, cast: Lightning Bolt, targets: [Hill Giant]}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}
    - {by: A, activate: Werewolf Pack Leader}
    - resolve_all
    - {expect: {Werewolf Pack Leader: {power: 5, subtypes: [Werewolf], has: [trample]}}}

- name: "Werewolf Pack Leader: five power is not enough"
  players:
    A: {battlefield: [Werewolf Pack Leader, Grizzly Bears]}
  script:
    - {by: A, attack: [Werewolf Pack Leader, Grizzly Bears]}
    - resolve_all
    - {expect: {A: {hand_size: 0}}}

- name: "Battle Cry Goblin: makes a Goblin for six power"
  players:
    A: {battlefield: [Battle Cry Goblin, Hill Giant, 2 Mountain]}
  script:
    - {by: A, activate: Battle Cry Goblin}
    - resolve_all
    - {by: A, attack: [Battle Cry Goblin, Hill Giant]}
    - resolve_all
    - {until: main2}
    - {expect: {B: {life: 13}}}

- name: "Inscribed Tablet: takes a land"
  players:
    A: {battlefield: [Inscribed Tablet, Wastes], library: [Forest, 4 Grizzly Bears]}
  script:
    - {by: A, activate: Inscribed Tablet}
    - resolve_all
    - {expect: {A: {hand: [Forest], library_top: [Wastes]}}}

- name: "Inscribed Tablet: draws if there was none"
  players:
    A: {battlefield: [Inscribed Tablet, Wastes], library: [5 Grizzly Bears]}
  script:
    - {by: A, activate: Inscribed Tablet}
    - resolve_all
    - {expect: {A: {hand: [Wastes]}}}

- name: "Demon Wall: attacks with a counter"
  players:
    A: {battlefield: [Demon Wall, 6 Swamp]}
  script:
    - {by: A, activate: Demon Wall}
    - resolve_all
    - {by: A, attack: [Demon Wall]}
    - resolve_all
    - {until: main2}
    - {expect: {B: {life: 15}}}

- name: "Demon Wall: cannot attack without one"
  players:
    A: {battlefield: [Demon Wall]}
  script:
    - {illegal: {by: A, attack: [Demon Wall]}}

- name: "Sab-Sunen, Luxa Embodied: draws on odd, and cannot attack"
  start: {step: upkeep}
  players:
    A: {battlefield: ["Sab-Sunen, Luxa Embodied"]}
  script:
    - {until: main1}
    - resolve_all
    - {expect: {A: {hand_size: 3}, "Sab-Sunen, Luxa Embodied": {power: 7}}}
    - {illegal: {by: A, attack: ["Sab-Sunen, Luxa Embodied"]}}

- name: "Sab-Sunen, Luxa Embodied: attacks on even"
  start: {step: upkeep}
  players:
    A: {battlefield: [{card: "Sab-Sunen, Luxa Embodied", counters: {"+1/+1": 1}}]}
  script:
    - {until: main1}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}
    - {by: A, attack: ["Sab-Sunen, Luxa Embodied"]}
    - resolve_all
    - {until: main2}
    - {expect: {B: {life: 12}}}

- name: "Faller's Faithful: pays for an undamaged creature"
  players:
    A: {hand: [Faller's Faithful], battlefield: [3 Swamp]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Faller's Faithful}
    - resolve_all
    - {by: A, choose: Hill Giant}
    - resolve_all
    - {expect: {Hill Giant: {zone: graveyard}, B: {hand_size: 2}}}

- name: "Faller's Faithful: pays nothing for a damaged one"
  players:
    A: {hand: [Faller's Faithful, Shock], battlefield: [3 Swamp, Mountain]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Shock, targets: [Hill Giant]}
    - resolve_all
    - {by: A, cast: Faller's Faithful}
    - resolve_all
    - {by: A, choose: Hill Giant}
    - resolve_all
    - {expect: {Hill Giant: {zone: graveyard}, B: {hand_size: 0}}}

- name: "Genji Glove: adds one combat only"
  players:
    A: {battlefield: [Grizzly Bears, {card: Genji Glove, attached_to: Grizzly Bears}]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {tapped: false}}}
    - {until: end_combat}
    - {by: A, attack: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {tapped: true}}}
    - {until: main2}
    - {expect: {B: {life: 12}}}

- name: "The Destined White Mage: gives one counter without a full party"
  players:
    A: {battlefield: [The Destined White Mage, Grizzly Bears, Plains]}
  script:
    - {by: A, activate: The Destined White Mage, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, attack: [Grizzly Bears]}
    - resolve_all
    - {until: damage}
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3}, A: {life: 22}}}

- name: "The Destined White Mage: gives three with one"
  players:
    A: {hand: [Sacred Nectar], battlefield: [The Destined White Mage, Changeling Outcast, Prodigal Sorcerer, Elvish Warrior, 2 Plains]}
  script:
    - {by: A, cast: Sacred Nectar}
    - resolve_all
    - {by: A, choose: Elvish Warrior}
    - resolve_all
    - {expect: {Elvish Warrior: {power: 5}}}

- name: "Thought-Stalker Warlock: chooses the card after a loss of life"
  players:
    A: {hand: [Thought-Stalker Warlock, Shock], battlefield: [3 Swamp, Mountain]}
    B: {hand: [Grizzly Bears, Llanowar Elves, Forest]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {by: A, cast: Thought-Stalker Warlock}
    - resolve_all
    - {by: A, choose: Llanowar Elves}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: graveyard}}}

- name: "Thought-Stalker Warlock: otherwise they choose"
  players:
    A: {hand: [Thought-Stalker Warlock], battlefield: [3 Swamp]}
    B: {hand: [Grizzly Bears, Forest]}
  script:
    - {by: A, cast: Thought-Stalker Warlock}
    - resolve_all
    - {by: B, choose: Forest}
    - resolve_all
    - {expect: {Forest: {zone: graveyard}}}

- name: "Elenda, Saint of Dusk: grows with life above the start"
  players:
    A: {hand: [3 Sacred Nectar], battlefield: ["Elenda, Saint of Dusk", 6 Plains]}
  script:
    - {expect: {"Elenda, Saint of Dusk": {power: 4}}}
    - {by: A, cast: Sacred Nectar}
    - resolve_all
    - {expect: {"Elenda, Saint of Dusk": {power: 5, has: [menace]}}}
    - {by: A, cast: Sacred Nectar}
    - resolve_all
    - {by: A, cast: Sacred Nectar}
    - resolve_all
    - {expect: {"Elenda, Saint of Dusk": {power: 10}}}

- name: "Corpse Appraiser: looks only if it exiled"
  players:
    A: {hand: [Corpse Appraiser], library: [Llanowar Elves, Hill Giant, Craw Wurm], battlefield: [Island, Swamp, Mountain]}
    B: {graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: Corpse Appraiser}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {by: A, choose: Hill Giant}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}, A: {hand: [Hill Giant], graveyard_size: 2}}}

- name: "Blackbloom Rogue: grows at eight cards"
  players:
    A: {hand: [Shock], battlefield: [Blackbloom Rogue, Mountain]}
    B: {battlefield: [Llanowar Elves], graveyard: [7 Wastes]}
  script:
    - {expect: {Blackbloom Rogue: {power: 2}}}
    - {by: A, cast: Shock, targets: [Llanowar Elves]}
    - resolve_all
    - {expect: {Blackbloom Rogue: {power: 5}}}

- name: "Cosmic Rebirth: puts a cheap card onto the battlefield, and a dear one in hand"
  players:
    A: {hand: [2 Cosmic Rebirth], graveyard: [Grizzly Bears, Hill Giant], battlefield: [4 Forest, 2 Plains]}
  script:
    - {by: A, cast: Cosmic Rebirth, targets: [Grizzly Bears], mana: [2 Forest, Plains]}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {by: A, cast: Cosmic Rebirth, targets: [Hill Giant]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: hand}, A: {life: 26}}}

- name: "Tunnel Ignus: burns for the second land"
  start: {active: B}
  players:
    A: {battlefield: [Tunnel Ignus]}
    B: {hand: [Evolving Wilds], library: [Forest]}
  script:
    - {by: B, play: Evolving Wilds}
    - resolve_all
    - {expect: {B: {life: 20}}}
    - {by: B, activate: Evolving Wilds}
    - resolve_all
    - {by: B, choose: Forest}
    - resolve_all
    - {expect: {B: {life: 17}}}

- name: "Timely Reinforcements: helps where you are behind"
  players:
    A: {hand: [2 Timely Reinforcements], battlefield: [6 Plains], life: 15}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Timely Reinforcements}
    - resolve_all
    - {expect: {A: {life: 21, count: {Soldier: 3}}}}
    - {by: A, cast: Timely Reinforcements}
    - resolve_all
    - {expect: {A: {life: 21, count: {Soldier: 3}}}}

- name: "Field of the Dead: needs seven names"
  players:
    A: {hand: [Mountain], battlefield: [Field of the Dead, Plains, Island, Swamp, Forest, Wastes]}
  script:
    - {by: A, play: Mountain}
    - resolve_all
    - {expect: {A: {count: {Zombie: 1}}}}

- name: "Field of the Dead: seven lands are not enough"
  players:
    A: {hand: [Forest], battlefield: [Field of the Dead, Plains, Island, Swamp, Forest, Wastes]}
  script:
    - {by: A, play: Forest}
    - resolve_all
    - {expect: {A: {count: {Zombie: 0}}}}

- name: "Omnath, Locus of Creation: gains, adds mana, then burns"
  players:
    A: {hand: ["Omnath, Locus of Creation", Evolving Wilds, Rampant Growth], library: [Wastes, Swamp, Island], battlefield: [Mountain, Forest, Plains, Island]}
  script:
    - {by: A, cast: "Omnath, Locus of Creation"}
    - resolve_all
    - {by: A, play: Evolving Wilds}
    - resolve_all
    - {expect: {A: {life: 24, hand_size: 2}}}
    - {by: A, activate: Evolving Wilds}
    - resolve_all
    - {by: A, choose: Swamp}
    - resolve_all
    - {expect: {A: {mana: 4}}}
    - {by: A, cast: Rampant Growth}
    - resolve_all
    - {by: A, choose: Island}
    - resolve_all
    - {expect: {B: {life: 16}}}

- name: "Belladonna Took: gains, draws, then gives counters"
  players:
    A: {hand: [Spectral Procession], battlefield: [Belladonna Took, 3 Plains]}
  script:
    - {by: A, cast: Spectral Procession}
    - resolve_all
    - {expect: {A: {life: 21, hand_size: 1}, Belladonna Took: {power: 3}}}

- name: "Scythecat Cub: doubles the second time"
  players:
    A: {hand: [Evolving Wilds], battlefield: [{card: Scythecat Cub, counters: {"+1/+1": 2}}], library: [Forest]}
  script:
    - {by: A, play: Evolving Wilds}
    - resolve_all
    - {expect: {Scythecat Cub: {power: 5}}}
    - {by: A, activate: Evolving Wilds}
    - resolve_all
    - {by: A, choose: Forest}
    - resolve_all
    - {expect: {Scythecat Cub: {power: 8}}}

- name: "Nissa, Resurgent Animist: finds an Elf the second time"
  players:
    A: {hand: [Evolving Wilds], battlefield: ["Nissa, Resurgent Animist"], library: [Forest, Llanowar Elves]}
  script:
    - {by: A, play: Evolving Wilds}
    - resolve_all
    - {by: A, choose: green}
    - resolve_all
    - {by: A, activate: Evolving Wilds}
    - resolve_all
    - {by: A, choose: Forest}
    - resolve_all
    - {by: A, choose: green}
    - resolve_all
    - {expect: {A: {mana: 2, hand: [Llanowar Elves]}}}

- name: "South Pole Voyager: draws the second time"
  players:
    A: {hand: [2 South Pole Voyager], battlefield: [4 Plains]}
  script:
    - {by: A, cast: South Pole Voyager}
    - resolve_all
    - {expect: {A: {life: 21, hand_size: 1}}}
    - {by: A, cast: South Pole Voyager}
    - resolve_all
    - {expect: {A: {life: 23, hand_size: 1}}}

- name: "Figure of Fable: grows step by step"
  players:
    A: {battlefield: [Figure of Fable, 16 Forest]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, activate: Figure of Fable, ability: 3}
    - resolve_all
    - {expect: {Figure of Fable: {power: 1}}}
    - {by: A, activate: Figure of Fable, ability: 1}
    - resolve_all
    - {expect: {Figure of Fable: {power: 2}}}
    - {by: A, activate: Figure of Fable, ability: 2}
    - resolve_all
    - {expect: {Figure of Fable: {power: 4}}}
    - {by: A, activate: Figure of Fable, ability: 3}
    - resolve_all
    - {expect: {Figure of Fable: {power: 7}}}
    - {illegal: {by: B, cast: Shock, targets: [Figure of Fable]}}

- name: "Risen Reef: takes a nonland card"
  players:
    A: {hand: [Risen Reef], library: [Grizzly Bears], battlefield: [2 Forest, Island]}
  script:
    - {by: A, cast: Risen Reef}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: hand}}}

- name: "Risen Reef: puts a land in tapped"
  players:
    A: {hand: [Risen Reef], library: [Swamp], battlefield: [2 Forest, Island]}
  script:
    - {by: A, cast: Risen Reef}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Swamp: {tapped: true}}}

- name: "Gathering Stone: takes a card of the type, which is cheaper"
  players:
    A: {hand: [Gathering Stone], library: [Grizzly Bears], battlefield: [4 Wastes, Forest]}
  script:
    - {by: A, cast: Gathering Stone, mana: [4 Wastes]}
    - resolve_all
    - {by: A, choose: Bear}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, choose: false}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}}}

- name: "Gathering Stone: may bury another"
  players:
    A: {hand: [Gathering Stone], library: [Llanowar Elves], battlefield: [4 Wastes]}
  script:
    - {by: A, cast: Gathering Stone}
    - resolve_all
    - {by: A, choose: Bear}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Llanowar Elves: {zone: graveyard}}}

- name: "Wastescape Battlemage: does both when kicked twice"
  players:
    A: {hand: [Wastescape Battlemage], battlefield: [3 Wastes, Forest, Island]}
    B: {battlefield: [Bonesplitter, Grizzly Bears]}
  script:
    - {by: A, cast: Wastescape Battlemage, with: ["kicker {G}", "kicker {1}{U}"]}
    - resolve_all
    - {expect: {Bonesplitter: {zone: exile}, Grizzly Bears: {zone: hand}}}

- name: "Dewdrop Cure: returns two cheap creatures"
  players:
    A: {hand: [Dewdrop Cure], graveyard: [Grizzly Bears, Llanowar Elves, Savannah Lions, Hill Giant], battlefield: [3 Plains]}
  script:
    - {illegal: {by: A, cast: Dewdrop Cure, targets: [Hill Giant]}}
    - {illegal: {by: A, cast: Dewdrop Cure, targets: [Grizzly Bears, Llanowar Elves, Savannah Lions]}}
    - {by: A, cast: Dewdrop Cure, targets: [Grizzly Bears, Llanowar Elves]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}, Llanowar Elves: {zone: battlefield}}}

- name: "Dewdrop Cure: returns three for a gift"
  players:
    A: {hand: [Dewdrop Cure], graveyard: [Grizzly Bears, Llanowar Elves, Savannah Lions], battlefield: [3 Plains]}
  script:
    - {by: A, cast: Dewdrop Cure, targets: [Grizzly Bears, Llanowar Elves, Savannah Lions], with: [gift]}
    - resolve_all
    - {expect: {Savannah Lions: {zone: battlefield}, B: {hand_size: 1}}}
