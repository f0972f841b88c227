- name: "Engulf the Shore: measured by the caster's Islands"
  players:
    A: {battlefield: [2 Island, 2 Wastes, Grizzly Bears], hand: [Engulf the Shore]}
    B: {battlefield: [3 Island, Silvercoat Lion, Brazen Scourge, Dross Crocodile]}
  script:
    - {by: A, cast: Engulf the Shore}
    - resolve
    - {expect: {A: {hand: [Grizzly Bears]}, B: {hand: [Silvercoat Lion, Dross Crocodile]}, Brazen Scourge: {zone: battlefield}}}

- name: "Icatian Priest: pumps without tapping"
  players:
    A: {battlefield: [3 Plains, Icatian Priest]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Icatian Priest, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 3, toughness: 3}, Icatian Priest: {tapped: false}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {power: 2, toughness: 2}}}

- name: "Teeka's Dragon: rampages over three blockers"
  players:
    A: {battlefield: [Teeka's Dragon]}
    B: {battlefield: [Wind Drake, Hovermyr, Consulate Skygate, Grizzly Bears]}
  script:
    - {by: A, attack: [Teeka's Dragon]}
    - {illegal: {by: B, block: {Grizzly Bears: Teeka's Dragon}}}
    - {by: B, block: {Wind Drake: Teeka's Dragon, Hovermyr: Teeka's Dragon, Consulate Skygate: Teeka's Dragon}}
    - resolve_all
    - {expect: {Teeka's Dragon: {power: 13, toughness: 13, has: [trample]}}}

- name: "Nissa's Renewal: basic lands arrive tapped"
  players:
    A: {battlefield: [6 Forest], hand: [Nissa's Renewal], library: [Island, Stone Quarry, Swamp, Plains]}
    B: {}
  script:
    - {by: A, cast: Nissa's Renewal}
    - resolve
    - {illegal: {by: A, choose: [Stone Quarry]}}
    - {by: A, choose: [Island, Swamp, Plains]}
    - {expect: {Island: {zone: battlefield, tapped: true}, Swamp: {tapped: true}, Plains: {tapped: true}, A: {life: 27}}}

- name: "Hound of Griselbrand: returns once and hits twice"
  players:
    A: {battlefield: [2 Mountain, Hound of Griselbrand], hand: [2 Lightning Bolt]}
    B: {}
  script:
    - {by: A, attack: [Hound of Griselbrand]}
    - {until: main2}
    - {expect: {B: {life: 16}}}
    - {by: A, cast: Lightning Bolt, targets: [Hound of Griselbrand]}
    - resolve_all
    - {expect: {Hound of Griselbrand: {zone: battlefield, power: 3, toughness: 3}}}
    - {by: A, cast: Lightning Bolt, targets: [Hound of Griselbrand]}
    - resolve_all
    - {expect: {Hound of Griselbrand: {zone: graveyard}}}

- name: "Deathbringer Liege: boosts others of each colour"
  players:
    A: {battlefield: [Deathbringer Liege, Silvercoat Lion, Prakhata Club Security, Harvest Gwyllion, Grizzly Bears]}
    B: {battlefield: [Serra Angel]}
  script:
    - {expect: {Deathbringer Liege: {power: 3, toughness: 4}, Silvercoat Lion: {power: 3, toughness: 3}, Prakhata Club Security: {power: 4, toughness: 5}, Harvest Gwyllion: {power: 4, toughness: 6}, Grizzly Bears: {power: 2, toughness: 2}, Serra Angel: {power: 4, toughness: 4}}}

- name: "Deathbringer Liege: taps on white and destroys the tapped on black"
  players:
    A: {battlefield: [Plains, 2 Swamp, Deathbringer Liege], hand: [Tasseled Dromedary, 2 Raise Dead], graveyard: [Silvercoat Lion, Wind Drake]}
    B: {battlefield: [Grizzly Bears, Serra Angel]}
  script:
    - {by: A, cast: Tasseled Dromedary}
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Grizzly Bears: {tapped: true}}}
    - {by: A, cast: Raise Dead, targets: [Silvercoat Lion]}
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Deathbringer Liege: {zone: battlefield}}}

- name: "Deathbringer Liege: an untapped target survives"
  players:
    A: {battlefield: [Swamp, Deathbringer Liege], hand: [Raise Dead], graveyard: [Silvercoat Lion]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Raise Dead, targets: [Silvercoat Lion]}
    - {by: A, choose: Serra Angel}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {Serra Angel: {zone: battlefield}}}

- name: "Deathbringer Liege: a spell of both colours triggers both"
  players:
    A: {battlefield: [4 Plains, Deathbringer Liege], hand: [Harvest Gwyllion]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Harvest Gwyllion}
    - {by: A, choose: Serra Angel}
    - {by: A, choose: Serra Angel}
    - {expect: {stack: 3}}

- name: "Ostracize: the caster picks a creature"
  players:
    A: {battlefield: [Swamp], hand: [Ostracize]}
    B: {hand: [Grizzly Bears, Silvercoat Lion, Shock]}
  script:
    - {illegal: {by: A, cast: Ostracize, targets: [A]}}
    - {by: A, cast: Ostracize, targets: [B]}
    - resolve
    - {illegal: {by: A, choose: Shock}}
    - {by: A, choose: Silvercoat Lion}
    - {expect: {B: {hand: [Grizzly Bears, Shock], graveyard: [Silvercoat Lion]}}}

- name: "Faerie Impostor: kept by returning another"
  players:
    A: {battlefield: [Island, Grizzly Bears, Silvercoat Lion], hand: [Faerie Impostor]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, cast: Faerie Impostor}
    - resolve_all
    - {by: A, choose: true}
    - {illegal: {by: A, choose: Faerie Impostor}}
    - {illegal: {by: A, choose: Wind Drake}}
    - {by: A, choose: Grizzly Bears}
    - {expect: {Faerie Impostor: {zone: battlefield, has: [flying]}, Grizzly Bears: {zone: hand}}}

- name: "Faerie Impostor: alone it is sacrificed"
  players:
    A: {battlefield: [Island], hand: [Faerie Impostor]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, cast: Faerie Impostor}
    - resolve_all
    - {expect: {Faerie Impostor: {zone: graveyard}}}

- name: "Titanic Growth: four more for the turn"
  players:
    A: {battlefield: [2 Forest, Grizzly Bears], hand: [Titanic Growth]}
    B: {}
  script:
    - {by: A, cast: Titanic Growth, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 6, toughness: 6}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {power: 2, toughness: 2}}}

- name: "Volley Veteran: counts its controller's Goblins"
  players:
    A: {battlefield: [4 Mountain, Scuzzback Scrapper], hand: [Volley Veteran]}
    B: {battlefield: [Enormous Baloth, Goblin Grappler]}
  script:
    - {by: A, cast: Volley Veteran}
    - resolve
    - {illegal: {by: A, choose: Scuzzback Scrapper}}
    - {by: A, choose: Enormous Baloth}
    - resolve
    - {expect: {Enormous Baloth: {damage: 2}}}

- name: "Volley Veteran: counts on resolution, after it has died"
  players:
    A: {battlefield: [4 Mountain, Scuzzback Scrapper, Goblin Grappler], hand: [Volley Veteran]}
    B: {battlefield: [Mountain, Enormous Baloth], hand: [Shock]}
  script:
    - {by: A, cast: Volley Veteran}
    - resolve
    - {by: B, cast: Shock, targets: [Volley Veteran]}
    - resolve_all
    - {expect: {Enormous Baloth: {damage: 2}}}

- name: "Charge: only those there at the time"
  players:
    A: {battlefield: [Plains, 2 Forest, Silvercoat Lion], hand: [Charge, Grizzly Bears]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, cast: Charge}
    - resolve
    - {by: A, cast: Grizzly Bears}
    - resolve
    - {expect: {Silvercoat Lion: {power: 3, toughness: 3}, Grizzly Bears: {power: 2, toughness: 2}, Wind Drake: {power: 2, toughness: 2}}}
    - {until: upkeep}
    - {expect: {Silvercoat Lion: {power: 2, toughness: 2}}}

- name: "Voidwielder: the bounce is optional"
  players:
    A: {battlefield: [10 Island], hand: [2 Voidwielder]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Voidwielder}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {by: A, choose: false}
    - {expect: {Grizzly Bears: {zone: battlefield}}}
    - {by: A, cast: Voidwielder}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {by: A, choose: true}
    - {expect: {B: {hand: [Grizzly Bears]}}}

- name: "Emrakul's Influence: a big Eldrazi creature only"
  players:
    A: {battlefield: [25 Forest, Emrakul's Influence], hand: [Enormous Baloth, Eldrazi Devastator, Skittering Invasion, Mistform Ultimus, Island]}
    B: {}
  script:
    - {by: A, play: Island}
    - {by: A, cast: Mistform Ultimus}
    - {expect: {stack: 1}}
    - resolve
    - {by: A, cast: Enormous Baloth}
    - {expect: {stack: 1}}
    - resolve
    - {by: A, cast: Skittering Invasion}
    - {expect: {stack: 1}}
    - resolve
    - {by: A, cast: Eldrazi Devastator}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}

- name: "Primeval Shambler: pumps for the turn"
  players:
    A: {battlefield: [Swamp, Primeval Shambler]}
    B: {}
  script:
    - {by: A, activate: Primeval Shambler}
    - resolve
    - {expect: {Primeval Shambler: {power: 4, toughness: 4}}}
    - {until: upkeep}
    - {expect: {Primeval Shambler: {power: 3, toughness: 3}}}

- name: "Frostwind Invoker: lifts its own side"
  players:
    A: {battlefield: [8 Wastes, Frostwind Invoker, Grizzly Bears]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, activate: Frostwind Invoker}
    - resolve
    - {expect: {Grizzly Bears: {has: [flying]}, Silvercoat Lion: {lacks: [flying]}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {lacks: [flying]}, Frostwind Invoker: {has: [flying]}}}

- name: "Devils' Playground: each token pings as it dies"
  players:
    A: {battlefield: [7 Mountain], hand: [Devils' Playground, Shock]}
    B: {}
  script:
    - {by: A, cast: Devils' Playground}
    - resolve
    - {expect: {A: {count: {Devil: 4}}, Devil: {power: 1, toughness: 1, colors: [R]}}}
    - {until: main1, active: B}
    - {by: A, cast: Shock, targets: [Devil]}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {expect: {B: {life: 19}, A: {count: {Devil: 3}}}}

- name: "Tooth Collector: shrinks on arrival and on the opponent's upkeep"
  players:
    A: {battlefield: [3 Swamp, Silvercoat Lion], hand: [Tooth Collector], graveyard: [Shock, Mind Rot, Phyrexian Hulk]}
    B: {battlefield: [Grizzly Bears, Serra Angel]}
  script:
    - {by: A, cast: Tooth Collector}
    - resolve
    - {illegal: {by: A, choose: Silvercoat Lion}}
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {expect: {Grizzly Bears: {power: 1, toughness: 1}}}
    - {until: upkeep, active: B}
    - {illegal: {by: A, choose: Silvercoat Lion}}
    - {by: A, choose: Serra Angel}
    - resolve
    - {expect: {Grizzly Bears: {power: 2, toughness: 2}, Serra Angel: {power: 3, toughness: 3}}}
    - {until: upkeep, active: A}
    - {expect: {stack: 0, Serra Angel: {power: 4, toughness: 4}}}

- name: "Tooth Collector: three types are too few"
  players:
    A: {battlefield: [Tooth Collector], graveyard: [Shock, Phyrexian Hulk, Grizzly Bears]}
    B: {battlefield: [Serra Angel]}
  script:
    - {until: upkeep, active: B}
    - {expect: {stack: 0}}

- name: "Tooth Collector: only the player whose upkeep it is"
  format: free-for-all
  players:
    A: {battlefield: [Tooth Collector], graveyard: [Shock, Mind Rot, Phyrexian Hulk]}
    B: {battlefield: [Grizzly Bears, Serra Angel]}
    C: {battlefield: [Silvercoat Lion]}
  script:
    - {until: upkeep, active: B}
    - {illegal: {by: A, choose: Silvercoat Lion}}
    - {by: A, choose: Serra Angel}
    - resolve
    - {expect: {Serra Angel: {power: 3, toughness: 3}}}

- name: "Tooth Collector: the types are counted again on resolution"
  players:
    A: {battlefield: [Tooth Collector], graveyard: [Shock, Mind Rot, Phyrexian Hulk]}
    B: {battlefield: [Swamp, Serra Angel], hand: [Vile Rebirth]}
  script:
    - {until: upkeep, active: B}
    - {by: B, cast: Vile Rebirth, targets: [Phyrexian Hulk]}
    - resolve_all
    - {expect: {Serra Angel: {power: 4, toughness: 4}}}

- name: "Verdant Succession: the dead creature's controller fetches its namesake"
  players:
    A: {battlefield: [2 Mountain, Verdant Succession], hand: [2 Shock], library: [{card: Grizzly Bears, as: mine}]}
    B: {battlefield: [{card: Grizzly Bears, as: dead}, Silvercoat Lion], library: [Runeclaw Bear, {card: Grizzly Bears, as: next}, {card: Silvercoat Lion, as: spare}]}
  script:
    - {by: A, cast: Shock, targets: [Silvercoat Lion]}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Shock, targets: [dead]}
    - resolve_all
    - {by: B, choose: true}
    - {illegal: {by: B, choose: Runeclaw Bear}}
    - {by: B, choose: next}
    - {expect: {next: {zone: battlefield, controller: B}, mine: {zone: library}}}

- name: "Verdant Succession: declining leaves the library as it was"
  players:
    A: {battlefield: [Mountain, Verdant Succession], hand: [Shock]}
    B: {battlefield: [{card: Grizzly Bears, as: dead}], library: [Runeclaw Bear, Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: A, cast: Shock, targets: [dead]}
    - resolve_all
    - {by: B, choose: false}
    - {expect: {B: {library_top: [Runeclaw Bear, Grizzly Bears, Silvercoat Lion]}}}

- name: "Verdant Succession: a copy fetches the name that it had, for its last controller"
  players:
    A: {battlefield: [4 Island, Mountain, Verdant Succession], hand: [{card: Phyrexian Metamorph, as: copy}, Shock], library: [{card: Phyrexian Metamorph, as: spare}, {card: Grizzly Bears, as: next}]}
    B: {battlefield: [{card: Grizzly Bears, as: model}]}
  script:
    - {by: A, cast: copy}
    - resolve
    - {by: A, choose: model}
    - {by: A, cast: Shock, targets: [copy]}
    - resolve_all
    - {by: A, choose: true}
    - {illegal: {by: A, choose: spare}}
    - {by: A, choose: next}
    - {expect: {next: {zone: battlefield}}}

- name: "Verdant Succession: a stolen creature's controller searches, and a token does nothing"
  players:
    A: {battlefield: [2 Mountain, 5 Forest, Verdant Succession, {card: Grizzly Bears, as: dead, owner: B}], hand: [2 Shock, Savage Conception, Lightning Bolt], library: [{card: Grizzly Bears, as: next}]}
    B: {}
  script:
    - {by: A, cast: Shock, targets: [dead]}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, choose: next}
    - {expect: {next: {zone: battlefield, controller: A}}}
    - {by: A, cast: Savage Conception}
    - resolve
    - {by: A, cast: Lightning Bolt, targets: [Beast]}
    - resolve
    - {expect: {stack: 0}}

- name: "Morbid Plunder: two creatures of the caster's"
  players:
    A: {battlefield: [3 Swamp], hand: [Morbid Plunder], graveyard: [Grizzly Bears, Silvercoat Lion, Shock]}
    B: {graveyard: [Wind Drake]}
  script:
    - {illegal: {by: A, cast: Morbid Plunder, targets: [Wind Drake]}}
    - {illegal: {by: A, cast: Morbid Plunder, targets: [Shock]}}
    - {by: A, cast: Morbid Plunder, targets: [Grizzly Bears, Silvercoat Lion]}
    - resolve
    - {expect: {A: {hand: [Grizzly Bears, Silvercoat Lion]}}}

- name: "Morbid Plunder: no targets at all"
  players:
    A: {battlefield: [3 Swamp], hand: [Morbid Plunder], graveyard: [Grizzly Bears]}
    B: {}
  script:
    - {by: A, cast: Morbid Plunder, targets: []}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}, Morbid Plunder: {zone: graveyard}}}

- name: "Silkbind Faerie: untaps as a cost"
  players:
    A: {battlefield: [2 Plains, 2 Island, {card: Silkbind Faerie, tapped: true}]}
    B: {battlefield: [Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: A, activate: Silkbind Faerie, targets: [Grizzly Bears]}
    - {expect: {Silkbind Faerie: {tapped: false, has: [flying]}}}
    - resolve
    - {expect: {Grizzly Bears: {tapped: true}}}
    - {illegal: {by: A, activate: Silkbind Faerie, targets: [Silvercoat Lion]}}

- name: "Silkbind Faerie: not while summoning sick"
  players:
    A: {battlefield: [2 Plains, {card: Silkbind Faerie, tapped: true, sick: true}]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {illegal: {by: A, activate: Silkbind Faerie, targets: [Grizzly Bears]}}
