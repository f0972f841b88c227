- name: "Battlefield Forge: only colored mana hurts"
  players:
    A: {battlefield: [2 Battlefield Forge]}
  script:
    - {by: A, activate: Battlefield Forge, ability: mana, makes: C}
    - {expect: {A: {life: 20}}}
    - {illegal: {by: A, activate: Battlefield Forge, ability: mana, makes: G}}
    - {by: A, activate: Battlefield Forge, ability: mana, makes: R}
    - {expect: {A: {life: 19, mana: 2}}}
- name: "Llanowar Wastes: only colored mana hurts"
  players:
    A: {battlefield: [2 Llanowar Wastes]}
  script:
    - {by: A, activate: Llanowar Wastes, ability: mana, makes: C}
    - {expect: {A: {life: 20}}}
    - {illegal: {by: A, activate: Llanowar Wastes, ability: mana, makes: R}}
    - {by: A, activate: Llanowar Wastes, ability: mana, makes: B}
    - {expect: {A: {life: 19, mana: 2}}}
- name: "Talisman of Resilience: only colored mana hurts"
  players:
    A: {battlefield: [2 Talisman of Resilience]}
  script:
    - {by: A, activate: Talisman of Resilience, ability: mana, makes: C}
    - {expect: {A: {life: 20}}}
    - {illegal: {by: A, activate: Talisman of Resilience, ability: mana, makes: R}}
    - {by: A, activate: Talisman of Resilience, ability: mana, makes: B}
    - {expect: {A: {life: 19, mana: 2}}}
- name: "Talisman of Curiosity: only colored mana hurts"
  players:
    A: {battlefield: [2 Talisman of Curiosity]}
  script:
    - {by: A, activate: Talisman of Curiosity, ability: mana, makes: C}
    - {expect: {A: {life: 20}}}
    - {illegal: {by: A, activate: Talisman of Curiosity, ability: mana, makes: R}}
    - {by: A, activate: Talisman of Curiosity, ability: mana, makes: U}
    - {expect: {A: {life: 19, mana: 2}}}
- name: "Bleachbone Verge: white needs a Plains or a Swamp"
  players:
    A: {battlefield: [2 Bleachbone Verge], hand: [Swamp]}
  script:
    - {illegal: {by: A, activate: Bleachbone Verge, ability: mana, makes: W}}
    - {by: A, activate: Bleachbone Verge, ability: mana, makes: B}
    - {by: A, play: Swamp}
    - {by: A, activate: Bleachbone Verge, ability: mana, makes: W}
    - {expect: {A: {mana: 2}}}
- name: "Brightclimb Pathway: either side"
  players:
    A: {hand: [Brightclimb Pathway, {card: Brightclimb Pathway, as: back}]}
  script:
    - {by: A, play: Brightclimb Pathway}
    - {illegal: {by: A, activate: Brightclimb Pathway, ability: mana, makes: B}}
    - {by: A, activate: Brightclimb Pathway, ability: mana, makes: W}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, play: back, with: [Grimclimb Pathway]}
    - {illegal: {by: A, activate: back, ability: mana, makes: W}}
    - {by: A, activate: back, ability: mana, makes: B}
    - {expect: {A: {mana: 1}}}
- name: "Clearwater Pathway: either side"
  players:
    A: {hand: [Clearwater Pathway, {card: Clearwater Pathway, as: back}]}
  script:
    - {by: A, play: Clearwater Pathway}
    - {illegal: {by: A, activate: Clearwater Pathway, ability: mana, makes: B}}
    - {by: A, activate: Clearwater Pathway, ability: mana, makes: U}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, play: back, with: [Murkwater Pathway]}
    - {illegal: {by: A, activate: back, ability: mana, makes: U}}
    - {by: A, activate: back, ability: mana, makes: B}
    - {expect: {A: {mana: 1}}}
- name: "Cragcrown Pathway: either side"
  players:
    A: {hand: [Cragcrown Pathway, {card: Cragcrown Pathway, as: back}]}
  script:
    - {by: A, play: Cragcrown Pathway}
    - {illegal: {by: A, activate: Cragcrown Pathway, ability: mana, makes: G}}
    - {by: A, activate: Cragcrown Pathway, ability: mana, makes: R}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, play: back, with: [Timbercrown Pathway]}
    - {illegal: {by: A, activate: back, ability: mana, makes: R}}
    - {by: A, activate: back, ability: mana, makes: G}
    - {expect: {A: {mana: 1}}}
- name: "Riverglide Pathway: either side"
  players:
    A: {hand: [Riverglide Pathway, {card: Riverglide Pathway, as: back}]}
  script:
    - {by: A, play: Riverglide Pathway}
    - {illegal: {by: A, activate: Riverglide Pathway, ability: mana, makes: R}}
    - {by: A, activate: Riverglide Pathway, ability: mana, makes: U}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, play: back, with: [Lavaglide Pathway]}
    - {illegal: {by: A, activate: back, ability: mana, makes: U}}
    - {by: A, activate: back, ability: mana, makes: R}
    - {expect: {A: {mana: 1}}}
- name: "Castle Locthwain: tapped without the land that it asks for"
  players:
    A: {hand: [Castle Locthwain], battlefield: [Plains]}
  script:
    - {by: A, play: Castle Locthwain}
    - {expect: {Castle Locthwain: {tapped: true}}}
- name: "Woodland Cemetery: tapped without the land that it asks for"
  players:
    A: {hand: [Woodland Cemetery], battlefield: [Plains]}
  script:
    - {by: A, play: Woodland Cemetery}
    - {expect: {Woodland Cemetery: {tapped: true}}}
- name: "Castle Locthwain: untapped beside a Swamp"
  players:
    A: {hand: [Castle Locthwain], battlefield: [Swamp]}
  script:
    - {by: A, play: Castle Locthwain}
    - {by: A, activate: Castle Locthwain, ability: mana, makes: B}
    - {expect: {A: {mana: 1}}}
- name: "Woodland Cemetery: untapped beside a Swamp"
  players:
    A: {hand: [Woodland Cemetery], battlefield: [Swamp]}
  script:
    - {by: A, play: Woodland Cemetery}
    - {by: A, activate: Woodland Cemetery, ability: mana, makes: B}
    - {expect: {A: {mana: 1}}}
- name: "Castle Locthwain: the card drawn counts towards the loss"
  players:
    A: {battlefield: [Castle Locthwain, 3 Swamp], hand: [Grizzly Bears]}
  script:
    - {by: A, activate: Castle Locthwain}
    - resolve
    - {expect: {A: {hand_size: 2, life: 18}}}
- name: "Cephalid Coliseum: its mana hurts, and six cards are too few"
  players:
    A: {battlefield: [2 Cephalid Coliseum, Island], graveyard: [6 Grizzly Bears]}
  script:
    - {illegal: {by: A, activate: Cephalid Coliseum, targets: [B]}}
    - {by: A, activate: Cephalid Coliseum, ability: mana, makes: U}
    - {expect: {A: {life: 19, mana: 1}}}
- name: "Cephalid Coliseum: three cards in and out"
  players:
    A: {battlefield: [Cephalid Coliseum, Island], graveyard: [7 Grizzly Bears]}
    B: {hand: [Shock], library: [3 Grizzly Bears]}
  script:
    - {by: A, activate: Cephalid Coliseum, targets: [B]}
    - resolve
    - {by: B, choose: [Shock, Grizzly Bears, Grizzly Bears]}
    - {expect: {B: {hand: [Grizzly Bears], graveyard_size: 3}}}
- name: "Cori Mountain Monastery: tapped without a Plains or an Island"
  players:
    A: {hand: [Cori Mountain Monastery], battlefield: [Mountain]}
  script:
    - {by: A, play: Cori Mountain Monastery}
    - {expect: {Cori Mountain Monastery: {tapped: true}}}
- name: "Cori Mountain Monastery: untapped beside an Island"
  players:
    A: {hand: [Cori Mountain Monastery], battlefield: [Island]}
  script:
    - {by: A, play: Cori Mountain Monastery}
    - {by: A, activate: Cori Mountain Monastery, ability: mana, makes: R}
    - {expect: {A: {mana: 1}}}
- name: "Cori Mountain Monastery: the card can be played next turn"
  players:
    A: {battlefield: [Cori Mountain Monastery, 4 Mountain], library: [Shock]}
  script:
    - {by: A, activate: Cori Mountain Monastery}
    - resolve
    - {expect: {Shock: {zone: exile}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {expect: {B: {life: 18}}}
- name: "Crumbling Vestige: a mana as it enters, and colorless later"
  players:
    A: {hand: [Crumbling Vestige, Shock]}
  script:
    - {by: A, play: Crumbling Vestige}
    - resolve
    - {by: A, choose: red}
    - {expect: {Crumbling Vestige: {tapped: true}}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Crumbling Vestige, ability: mana, makes: C}
    - {expect: {A: {mana: 1}, B: {life: 18}}}
- name: "Dwarven Ruins: enters tapped, and later taps for one"
  players:
    A: {hand: [Dwarven Ruins, Shock]}
  script:
    - {by: A, play: Dwarven Ruins}
    - {expect: {Dwarven Ruins: {tapped: true}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, cast: Shock, targets: [B]}
    - {expect: {Dwarven Ruins: {zone: battlefield}}}
- name: "Dwarven Ruins: is sacrificed for two"
  players:
    A: {battlefield: [Dwarven Ruins], hand: [Lightning Strike]}
  script:
    - {by: A, cast: Lightning Strike, targets: [B]}
    - resolve
    - {expect: {Dwarven Ruins: {zone: graveyard}, B: {life: 17}}}
- name: "Gathering Place: colors as it enters, or beside a basic land"
  players:
    A: {battlefield: [{card: Gathering Place, as: old}], hand: [{card: Gathering Place, as: new}]}
  script:
    - {illegal: {by: A, activate: old, ability: mana, makes: G}}
    - {by: A, activate: old, ability: mana, makes: C}
    - {by: A, play: new}
    - {by: A, activate: new, ability: mana, makes: W}
    - {expect: {A: {mana: 2}}}
- name: "Gathering Place: colors beside a basic land"
  players:
    A: {battlefield: [Gathering Place, Island]}
  script:
    - {by: A, activate: Gathering Place, ability: mana, makes: G}
    - {expect: {A: {mana: 1}}}
- name: "Hallowed Fountain: untapped for two life"
  players:
    A: {hand: [Hallowed Fountain]}
  script:
    - {by: A, play: Hallowed Fountain}
    - {by: A, choose: true}
    - {by: A, activate: Hallowed Fountain, ability: mana, makes: W}
    - {expect: {A: {life: 18, mana: 1}}}
- name: "Hallowed Fountain: tapped otherwise"
  players:
    A: {hand: [Hallowed Fountain]}
  script:
    - {by: A, play: Hallowed Fountain}
    - {by: A, choose: false}
    - {expect: {A: {life: 20}, Hallowed Fountain: {tapped: true}}}
- name: "Hashep Oasis: green costs life"
  players:
    A: {battlefield: [2 Hashep Oasis]}
  script:
    - {by: A, activate: Hashep Oasis, ability: mana, makes: C}
    - {by: A, activate: Hashep Oasis, ability: mana, makes: G}
    - {expect: {A: {life: 19, mana: 2}}}
- name: "Hashep Oasis: a Desert for three more power"
  players:
    A: {battlefield: [Hashep Oasis, 3 Forest, Grizzly Bears]}
  script:
    - {by: A, activate: Hashep Oasis, pay: [Hashep Oasis], targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 5, toughness: 5}, Hashep Oasis: {zone: graveyard}}}
- name: "Ipnu Rivulet: blue costs life"
  players:
    A: {battlefield: [2 Ipnu Rivulet]}
  script:
    - {by: A, activate: Ipnu Rivulet, ability: mana, makes: C}
    - {by: A, activate: Ipnu Rivulet, ability: mana, makes: U}
    - {expect: {A: {life: 19, mana: 2}}}
- name: "Ipnu Rivulet: a Desert mills four"
  players:
    A: {battlefield: [Ipnu Rivulet, 2 Island]}
  script:
    - {by: A, activate: Ipnu Rivulet, pay: [Ipnu Rivulet], targets: [B]}
    - resolve
    - {expect: {B: {graveyard_size: 4}, Ipnu Rivulet: {zone: graveyard}}}
- name: "Hedge Maze: enters tapped and surveils"
  players:
    A: {hand: [Hedge Maze], library: [Grizzly Bears]}
  script:
    - {by: A, play: Hedge Maze}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - {expect: {Hedge Maze: {tapped: true}, Grizzly Bears: {zone: graveyard}}}
- name: "Lush Portico: enters tapped and surveils"
  players:
    A: {hand: [Lush Portico], library: [Grizzly Bears]}
  script:
    - {by: A, play: Lush Portico}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - {expect: {Lush Portico: {tapped: true}, Grizzly Bears: {zone: graveyard}}}
- name: "Meticulous Archive: enters tapped and surveils"
  players:
    A: {hand: [Meticulous Archive], library: [Grizzly Bears]}
  script:
    - {by: A, play: Meticulous Archive}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - {expect: {Meticulous Archive: {tapped: true}, Grizzly Bears: {zone: graveyard}}}
- name: "Raucous Theater: enters tapped and surveils"
  players:
    A: {hand: [Raucous Theater], library: [Grizzly Bears]}
  script:
    - {by: A, play: Raucous Theater}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - {expect: {Raucous Theater: {tapped: true}, Grizzly Bears: {zone: graveyard}}}
- name: "Shadowy Backstreet: enters tapped and surveils"
  players:
    A: {hand: [Shadowy Backstreet], library: [Grizzly Bears]}
  script:
    - {by: A, play: Shadowy Backstreet}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - {expect: {Shadowy Backstreet: {tapped: true}, Grizzly Bears: {zone: graveyard}}}
- name: "Thundering Falls: enters tapped and surveils"
  players:
    A: {hand: [Thundering Falls], library: [Grizzly Bears]}
  script:
    - {by: A, play: Thundering Falls}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - {expect: {Thundering Falls: {tapped: true}, Grizzly Bears: {zone: graveyard}}}
- name: "Underground Mortuary: enters tapped and surveils"
  players:
    A: {hand: [Underground Mortuary], library: [Grizzly Bears]}
  script:
    - {by: A, play: Underground Mortuary}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - {expect: {Underground Mortuary: {tapped: true}, Grizzly Bears: {zone: graveyard}}}
- name: "Hickory Woodlot: two uses"
  players:
    A: {hand: [Hickory Woodlot]}
  script:
    - {by: A, play: Hickory Woodlot}
    - {expect: {Hickory Woodlot: {tapped: true, counters: {depletion: 2}}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Hickory Woodlot, ability: mana, makes: G}
    - {expect: {A: {mana: 2}, Hickory Woodlot: {zone: battlefield}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Hickory Woodlot, ability: mana, makes: G}
    - {expect: {A: {mana: 2}, Hickory Woodlot: {zone: graveyard}}}
- name: "Sandstone Needle: two uses"
  players:
    A: {hand: [Sandstone Needle]}
  script:
    - {by: A, play: Sandstone Needle}
    - {expect: {Sandstone Needle: {tapped: true, counters: {depletion: 2}}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Sandstone Needle, ability: mana, makes: R}
    - {expect: {A: {mana: 2}, Sandstone Needle: {zone: battlefield}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Sandstone Needle, ability: mana, makes: R}
    - {expect: {A: {mana: 2}, Sandstone Needle: {zone: graveyard}}}
- name: "Karakas: returns only a legend"
  players:
    A: {battlefield: [Karakas]}
    B: {battlefield: [Grizzly Bears, Tony Stark]}
  script:
    - {illegal: {by: A, activate: Karakas, targets: [Grizzly Bears]}}
    - {by: A, activate: Karakas, targets: [Tony Stark]}
    - resolve
    - {expect: {B: {hand_size: 1}}}
- name: "Karakas: makes white"
  players:
    A: {battlefield: [Karakas]}
  script:
    - {by: A, activate: Karakas, ability: mana, makes: W}
    - {expect: {A: {mana: 1}}}
- name: "Lotus Field: costs two lands, and makes three mana"
  players:
    A: {hand: [Lotus Field], battlefield: [Forest, Island, Mountain]}
  script:
    - {by: A, play: Lotus Field}
    - resolve
    - {by: A, choose: [Forest, Island]}
    - {expect: {Lotus Field: {tapped: true, has: [hexproof]}, A: {graveyard_size: 2}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Lotus Field, ability: mana, makes: B}
    - {expect: {A: {mana: 3}}}
- name: "Nurturing Peatland: mana for life, or a card"
  players:
    A: {battlefield: [2 Nurturing Peatland]}
  script:
    - {by: A, activate: Nurturing Peatland, ability: mana, makes: G}
    - {by: A, activate: Nurturing Peatland}
    - resolve
    - {expect: {A: {life: 19, hand_size: 1, graveyard_size: 1}}}
- name: "Promising Vein: fetches a tapped basic land"
  players:
    A: {battlefield: [2 Promising Vein], library: [Forest]}
  script:
    - {by: A, activate: Promising Vein, ability: mana, makes: C}
    - {by: A, activate: Promising Vein}
    - resolve
    - {by: A, choose: Forest}
    - {expect: {Forest: {tapped: true}, A: {graveyard_size: 1}}}
- name: "Razorverge Thicket: untapped as the third land"
  players:
    A: {hand: [Razorverge Thicket], battlefield: [2 Island]}
  script:
    - {by: A, play: Razorverge Thicket}
    - {by: A, activate: Razorverge Thicket, ability: mana, makes: G}
    - {expect: {A: {mana: 1}}}
- name: "Razorverge Thicket: tapped as the fourth"
  players:
    A: {hand: [Razorverge Thicket], battlefield: [3 Island]}
  script:
    - {by: A, play: Razorverge Thicket}
    - {expect: {Razorverge Thicket: {tapped: true}}}
- name: "Sundown Pass: untapped as the third land"
  players:
    A: {hand: [Sundown Pass], battlefield: [2 Island]}
  script:
    - {by: A, play: Sundown Pass}
    - {by: A, activate: Sundown Pass, ability: mana, makes: R}
    - {expect: {A: {mana: 1}}}
- name: "Sundown Pass: tapped as the second"
  players:
    A: {hand: [Sundown Pass], battlefield: [Island]}
  script:
    - {by: A, play: Sundown Pass}
    - {expect: {Sundown Pass: {tapped: true}}}
- name: "Restless Cottage: enters tapped, and later makes mana"
  players:
    A: {hand: [Restless Cottage]}
  script:
    - {by: A, play: Restless Cottage}
    - {expect: {Restless Cottage: {tapped: true}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Restless Cottage, ability: mana, makes: G}
    - {expect: {A: {mana: 1}}}
- name: "Restless Vinestalk: enters tapped, and later makes mana"
  players:
    A: {hand: [Restless Vinestalk]}
  script:
    - {by: A, play: Restless Vinestalk}
    - {expect: {Restless Vinestalk: {tapped: true}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Restless Vinestalk, ability: mana, makes: G}
    - {expect: {A: {mana: 1}}}
- name: "Restless Cottage: attacks for a Food and a card"
  players:
    A: {battlefield: [Restless Cottage, 2 Swamp, 2 Forest]}
    B: {graveyard: [Grizzly Bears]}
  script:
    - {by: A, activate: Restless Cottage, mana: [Swamp, Swamp, Forest, Forest]}
    - resolve
    - {expect: {Restless Cottage: {types: [Land, Creature], subtypes: [Horror], colors: [B, G]}}}
    - {by: A, attack: [Restless Cottage]}
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {until: main2}
    - {expect: {A: {count: {Food: 1}}, B: {life: 16}, Grizzly Bears: {zone: exile}}}
- name: "Restless Vinestalk: attacks and resizes another creature"
  players:
    A: {battlefield: [Restless Vinestalk, 3 Island, 2 Forest]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, activate: Restless Vinestalk, mana: [Island, Island, Island, Forest, Forest]}
    - resolve
    - {expect: {Restless Vinestalk: {subtypes: [Plant], colors: [U, G], has: [trample]}}}
    - {by: A, attack: [Restless Vinestalk]}
    - {by: A, choose: Enormous Baloth}
    - resolve
    - {until: main2}
    - {expect: {Enormous Baloth: {power: 3, toughness: 3}, B: {life: 15}}}
- name: "Secluded Starforge: power for each artifact tapped"
  players:
    A: {battlefield: [Secluded Starforge, 2 Wastes, Grizzly Bears, Ornithopter, Bonesplitter]}
  script:
    - {by: A, activate: Secluded Starforge, x: 2, pay: [Ornithopter, Bonesplitter], targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 4, toughness: 2}, Bonesplitter: {tapped: true}}}
- name: "Secluded Starforge: makes a Robot"
  players:
    A: {battlefield: [2 Secluded Starforge, 4 Wastes]}
  script:
    - {by: A, activate: Secluded Starforge, ability: mana, makes: C}
    - {by: A, activate: Secluded Starforge, ability: 2}
    - resolve
    - {expect: {Robot: {power: 2, types: [Artifact, Creature]}}}
- name: "Vault of Whispers: an artifact that makes black"
  players:
    A: {battlefield: [Vault of Whispers]}
  script:
    - {by: A, activate: Vault of Whispers, ability: mana, makes: B}
    - {expect: {A: {mana: 1}, Vault of Whispers: {types: [Artifact, Land]}}}
- name: "Wasteland: destroys only a nonbasic land"
  players:
    A: {battlefield: [2 Wasteland]}
    B: {battlefield: [Forest, Evolving Wilds]}
  script:
    - {illegal: {by: A, activate: Wasteland, targets: [Forest]}}
    - {by: A, activate: Wasteland, targets: [Evolving Wilds]}
    - resolve
    - {by: A, activate: Wasteland, ability: mana, makes: C}
    - {expect: {Evolving Wilds: {zone: graveyard}, A: {mana: 1, graveyard_size: 1}}}
- name: "Ziatora's Proving Ground: enters tapped, or is cycled"
  players:
    A: {hand: [2 Ziatora's Proving Ground], battlefield: [3 Wastes]}
  script:
    - {by: A, play: Ziatora's Proving Ground}
    - {expect: {Ziatora's Proving Ground: {tapped: true}}}
    - {by: A, activate: Ziatora's Proving Ground, ability: cycling}
    - resolve
    - {expect: {A: {hand: [Wastes], graveyard_size: 1}}}
- name: "Waterlogged Teachings: finds a card with flash"
  players:
    A: {library: [Grizzly Bears, Dress Down], hand: [Waterlogged Teachings], battlefield: [4 Island]}
  script:
    - {by: A, cast: Waterlogged Teachings}
    - resolve
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Dress Down}
    - {expect: {A: {hand: [Dress Down]}}}
- name: "Waterlogged Teachings: is a tapped land on the back"
  players:
    A: {hand: [Waterlogged Teachings]}
  script:
    - {by: A, play: Inundated Archive}
    - {expect: {Waterlogged Teachings: {tapped: true}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Waterlogged Teachings, ability: mana, makes: B}
    - {expect: {A: {mana: 1}}}
