- name: "Explosive Impact: five damage"
  players:
    A: {battlefield: [6 Mountain], hand: [Explosive Impact]}
  script:
    - {by: A, cast: Explosive Impact, targets: [B]}
    - resolve
    - {expect: {B: {life: 15}}}

- name: "Journeyer's Kite: finds a basic land"
  players:
    A: {battlefield: [Journeyer's Kite, 3 Wastes], library: [Taiga, Island]}
  script:
    - {by: A, activate: Journeyer's Kite}
    - resolve
    - {illegal: {by: A, choose: Taiga}}
    - {by: A, choose: Island}
    - {expect: {A: {hand: [Island]}, Journeyer's Kite: {tapped: true}}}

- name: "Draugr's Helm: paid for, it comes with a bearer"
  players:
    A: {battlefield: [9 Swamp, Grizzly Bears], hand: [Draugr's Helm]}
  script:
    - {by: A, cast: Draugr's Helm}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {Berserker: {power: 4, toughness: 4, has: [menace], colors: [B]}}}
    - {by: A, activate: Draugr's Helm, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 4, toughness: 4}, Berserker: {power: 2, toughness: 2}}}

- name: "Draugr's Helm: declined, there is none"
  players:
    A: {battlefield: [5 Swamp], hand: [Draugr's Helm]}
  script:
    - {by: A, cast: Draugr's Helm}
    - resolve_all
    - {by: A, choose: false}
    - {expect: {A: {count: {Berserker: 0}}, Draugr's Helm: {attached_to: null}}}

- name: "Land Leeches: strikes first"
  players:
    A: {battlefield: [Land Leeches]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: [Land Leeches]}
    - {by: B, block: {Grizzly Bears: Land Leeches}}
    - {until: main2}
    - {expect: {Grizzly Bears: {zone: graveyard}, Land Leeches: {damage: 0}}}

- name: "Kavu Recluse: a land is only a Forest for the turn"
  players:
    A: {battlefield: [Kavu Recluse, Mountain], hand: [Shock, Llanowar Elves]}
  script:
    - {by: A, activate: Kavu Recluse, targets: [Mountain]}
    - resolve
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {by: A, cast: Llanowar Elves}
    - resolve
    - {until: upkeep}
    - {expect: {Mountain: {subtypes: [Mountain]}, Llanowar Elves: {zone: battlefield}}}

- name: "Kavu Recluse: the land loses its own abilities"
  players:
    A: {battlefield: [Kavu Recluse, Lupinflower Village, 2 Plains]}
  script:
    - {by: A, activate: Kavu Recluse, targets: [Lupinflower Village]}
    - resolve
    - {illegal: {by: A, activate: Lupinflower Village}}
    - {by: A, activate: Lupinflower Village, ability: mana, makes: G}
    - {expect: {A: {mana: 1}}}

- name: "Pest Infestation: fewer targets than X, and twice X Pests"
  players:
    A: {battlefield: [7 Forest, Mountain], hand: [Pest Infestation, Shock]}
    B: {battlefield: [Bonesplitter, Glorious Anthem, Ornithopter, Memnite]}
  script:
    - {illegal: {by: A, cast: Pest Infestation, targets: [Bonesplitter, Glorious Anthem, Ornithopter], x: 2}}
    - {by: A, cast: Pest Infestation, targets: [Bonesplitter, Glorious Anthem], x: 3, mana: [7 Forest]}
    - resolve
    - {expect: {A: {count: {Pest: 6}}, B: {graveyard: [Bonesplitter, Glorious Anthem]}}}
    - {by: A, cast: Shock, targets: [Pest]}
    - resolve_all
    - {expect: {A: {life: 21}}}

- name: "Nevinyrral's Disk: enters tapped and sweeps"
  players:
    A: {battlefield: [5 Wastes, Grizzly Bears], hand: [Nevinyrral's Disk]}
    B: {battlefield: [Glorious Anthem, Bonesplitter, Jace Beleren, Island]}
  script:
    - {by: A, cast: Nevinyrral's Disk}
    - resolve
    - {illegal: {by: A, activate: Nevinyrral's Disk}}
    - {until: upkeep, active: A}
    - {by: A, activate: Nevinyrral's Disk}
    - resolve
    - {expect: {A: {graveyard: [Nevinyrral's Disk, Grizzly Bears]}, B: {battlefield: [Jace Beleren, Island]}}}

- name: "Slaughterhorn: only for an attacker"
  players:
    A: {battlefield: [Forest, Grizzly Bears], hand: [Slaughterhorn]}
  script:
    - {illegal: {by: A, activate: Slaughterhorn, targets: [Grizzly Bears]}}
    - {by: A, attack: [Grizzly Bears]}
    - {by: A, activate: Slaughterhorn, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 5, toughness: 4}, Slaughterhorn: {zone: graveyard}}}

- name: "Guardian of the Halls: three counters"
  players:
    A: {battlefield: [Guardian of the Halls, 7 Forest]}
  script:
    - {by: A, activate: Guardian of the Halls}
    - resolve
    - {expect: {Guardian of the Halls: {counters: {+1/+1: 3}, has: [trample]}}}

- name: "Fan Bearer: taps"
  players:
    A: {battlefield: [Fan Bearer, 2 Wastes]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Fan Bearer, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {tapped: true}, Fan Bearer: {tapped: true}}}

- name: "Tiger-Seal: tapped in the upkeep, untapped by the second card"
  players:
    A: {battlefield: [Tiger-Seal, 2 Plains], hand: [Revitalize]}
  script:
    - {until: main1, active: B}
    - {expect: {Tiger-Seal: {tapped: false}}}
    - {until: main1, active: A}
    - {expect: {Tiger-Seal: {tapped: true}}}
    - {by: A, cast: Revitalize}
    - resolve_all
    - {expect: {Tiger-Seal: {tapped: false, has: [vigilance]}}}

- name: "Tiger-Seal: three cards at once trigger it once"
  players:
    A: {battlefield: [{card: Tiger-Seal, tapped: true}, 5 Island], hand: [Brilliant Plan]}
  script:
    - {by: A, cast: Brilliant Plan}
    - resolve
    - {expect: {stack: 1}}
    - resolve
    - {expect: {Tiger-Seal: {tapped: false}}}

- name: "Harmonious Archon: everything else is a 3/3"
  players:
    A: {battlefield: [6 Plains], hand: [Harmonious Archon]}
    B: {battlefield: [{card: Craw Wurm, counters: {+1/+1: 1}}, Changeling Berserker]}
  script:
    - {by: A, cast: Harmonious Archon}
    - resolve_all
    - {expect: {A: {count: {Human: 2}}, Human: {power: 3, toughness: 3}, Craw Wurm: {power: 4, toughness: 4}, Harmonious Archon: {power: 4, toughness: 5}, Changeling Berserker: {power: 5, toughness: 3}}}

- name: "Harmonious Archon: a later effect sets another size"
  players:
    A: {battlefield: [Harmonious Archon, Brokers Initiate, 5 Island]}
  script:
    - {expect: {Brokers Initiate: {power: 3, toughness: 3}}}
    - {by: A, activate: Brokers Initiate}
    - resolve
    - {expect: {Brokers Initiate: {power: 5, toughness: 5}}}

- name: "Bladestitched Skaab: other Zombies of its side"
  players:
    A: {battlefield: [Bladestitched Skaab, Walking Corpse, Grizzly Bears]}
    B: {battlefield: [Fan Bearer]}
  script:
    - {expect: {Bladestitched Skaab: {power: 2, toughness: 3}, Walking Corpse: {power: 3, toughness: 2}, Grizzly Bears: {power: 2, toughness: 2}, Fan Bearer: {power: 1, toughness: 2}}}

- name: "Tangled Skyline: life and an Incubator with reach"
  players:
    A: {battlefield: [7 Forest, Grizzly Bears], hand: [Tangled Skyline]}
  script:
    - {by: A, cast: Tangled Skyline}
    - resolve_all
    - {by: A, activate: Incubator}
    - resolve
    - {expect: {A: {life: 25}, Phyrexian: {power: 5, toughness: 5, has: [reach]}, Grizzly Bears: {lacks: [reach]}}}

- name: "Grim Flayer: surveils into delirium"
  players:
    A: {battlefield: [Grim Flayer], graveyard: [Shock], library: [Ornithopter, Grizzly Bears, Forest]}
    B: {graveyard: [Divination, Glorious Anthem]}
  script:
    - {by: A, attack: [Grim Flayer]}
    - {until: damage}
    - resolve
    - {by: A, choose: [Ornithopter, Forest]}
    - {expect: {B: {life: 18}, Grim Flayer: {power: 4, toughness: 4}, A: {library_top: [Grizzly Bears]}}}

- name: "Grim Flayer: other faces in the graveyard do not count"
  players:
    A: {battlefield: [Grim Flayer], graveyard: ["Aclazotz, Deepest Betrayal // Temple of the Dead", "Gray Slaad // Entropic Decay", Shock, Bonesplitter]}
  script:
    - {expect: {Grim Flayer: {power: 2, toughness: 2}}}

- name: "Kishla Trawlers: exiles a creature for a spell"
  players:
    A: {battlefield: [3 Island], hand: [Kishla Trawlers], graveyard: [Grizzly Bears, Hill Giant, Shock, Divination]}
  script:
    - {by: A, cast: Kishla Trawlers}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {by: A, choose: Divination}
    - {expect: {stack: 1}}
    - resolve
    - {expect: {Grizzly Bears: {zone: exile}, Divination: {zone: hand}}}

- name: "Kishla Trawlers: no creature card, no spell"
  players:
    A: {battlefield: [3 Island], hand: [Kishla Trawlers], graveyard: [Shock]}
  script:
    - {by: A, cast: Kishla Trawlers}
    - resolve_all
    - {expect: {Shock: {zone: graveyard}}}

- name: "Garruk's Warsteed: finds its planeswalker in the graveyard"
  players:
    A: {battlefield: [5 Forest], hand: [Garruk's Warsteed], graveyard: ["Garruk, Savage Herald"], library: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Garruk's Warsteed}
    - resolve_all
    - {by: A, choose: graveyard}
    - {by: A, choose: "Garruk, Savage Herald"}
    - {expect: {A: {hand_size: 1, library_top: [Grizzly Bears, Hill Giant]}}}

- name: "Gravebane Zombie: goes to its owner's library"
  players:
    A: {battlefield: [{card: Gravebane Zombie, owner: B}, Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Shock, targets: [Gravebane Zombie]}
    - resolve
    - {expect: {B: {library_top: [Gravebane Zombie]}}}

- name: "Gravebane Zombie: discarded or countered, it goes to the graveyard"
  players:
    A: {battlefield: [Wild Mongrel, 4 Swamp], hand: [2 Gravebane Zombie]}
    B: {battlefield: [2 Island], hand: [Counterspell]}
  script:
    - {by: A, activate: Wild Mongrel, pay: [Gravebane Zombie]}
    - resolve
    - {by: A, choose: red}
    - {by: A, cast: Gravebane Zombie}
    - {by: B, cast: Counterspell, targets: [Gravebane Zombie]}
    - resolve_all
    - {expect: {A: {graveyard: [2 Gravebane Zombie]}}}

- name: "Gravebane Zombie: nothing dies"
  players:
    A: {battlefield: [Gravebane Zombie, Mountain, Blood Artist], hand: [Shock]}
  script:
    - {by: A, cast: Shock, targets: [Gravebane Zombie]}
    - resolve
    - {expect: {stack: 0, Gravebane Zombie: {zone: library}}}

- name: "Strange Augmentation: delirium is the Aura's controller's"
  players:
    A: {battlefield: [{card: Strange Augmentation, attached_to: Grizzly Bears}, Mountain], graveyard: [Ornithopter, Forest], hand: [Shock]}
    B: {battlefield: [Grizzly Bears], graveyard: [Memnite, Divination, Glorious Anthem]}
  script:
    - {expect: {Grizzly Bears: {power: 3, toughness: 3}}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {expect: {Grizzly Bears: {power: 5, toughness: 5}}}

- name: "Forsaken Drifters: mills its controller"
  players:
    A: {battlefield: [Forsaken Drifters]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: B, cast: Shock, targets: [Forsaken Drifters]}
    - resolve_all
    - {expect: {A: {graveyard_size: 5}, B: {graveyard_size: 1}}}
