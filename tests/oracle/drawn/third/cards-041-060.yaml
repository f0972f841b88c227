- name: "Reclusive Wight: goes when it has company"
  players:
    A: {battlefield: [Swamp, Reclusive Wight], hand: [Darksteel Relic]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {until: upkeep, active: A}
    - {expect: {stack: 0}}
    - {until: main1}
    - {by: A, cast: Darksteel Relic}
    - resolve
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {Reclusive Wight: {zone: graveyard}}}

- name: "Brimstone Dragon: flies at once"
  players:
    A: {battlefield: [8 Mountain], hand: [Brimstone Dragon]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Brimstone Dragon}
    - resolve
    - {by: A, attack: [Brimstone Dragon]}
    - {illegal: {by: B, block: {Grizzly Bears: Brimstone Dragon}}}
    - {until: main2}
    - {expect: {B: {life: 14}}}

- name: "Feral Abomination: deathtouch"
  players:
    A: {battlefield: [Feral Abomination]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, attack: [Feral Abomination]}
    - {by: B, block: {Enormous Baloth: Feral Abomination}}
    - {until: main2}
    - {expect: {Enormous Baloth: {zone: graveyard}}}

- name: "Battleground Geist: its side's other Spirits"
  players:
    A: {battlefield: [Battleground Geist, Spectral Shepherd, Grizzly Bears]}
    B: {battlefield: [Mistform Ultimus]}
  script:
    - {expect: {Battleground Geist: {power: 3, toughness: 3, has: [flying]}, Spectral Shepherd: {power: 3, toughness: 2}, Grizzly Bears: {power: 2, toughness: 2}, Mistform Ultimus: {power: 3, toughness: 3}}}

- name: "Flowstone Salamander: only its own blockers"
  players:
    A: {battlefield: [Mountain, Flowstone Salamander, Grizzly Bears]}
    B: {battlefield: [Silvercoat Lion, Wind Drake]}
  script:
    - {by: A, attack: [Flowstone Salamander, Grizzly Bears]}
    - {by: B, block: {Silvercoat Lion: Flowstone Salamander, Wind Drake: Grizzly Bears}}
    - {illegal: {by: A, activate: Flowstone Salamander, targets: [Wind Drake]}}
    - {by: A, activate: Flowstone Salamander, targets: [Silvercoat Lion]}
    - resolve
    - {expect: {Silvercoat Lion: {damage: 1}}}

- name: "Ulvenwald Captive // Ulvenwald Abomination: transforms, with its own mana, and then attacks"
  players:
    A: {battlefield: [6 Forest, Ulvenwald Captive // Ulvenwald Abomination], hand: [Llanowar Elves, Torch Gauntlet]}
    B: {}
  script:
    - {illegal: {by: A, attack: [Ulvenwald Captive // Ulvenwald Abomination]}}
    - {by: A, activate: Ulvenwald Captive // Ulvenwald Abomination}
    - resolve
    - {expect: {Ulvenwald Captive // Ulvenwald Abomination: {power: 4, toughness: 6, colors: [], subtypes: [Eldrazi, Werewolf], lacks: [defender], tapped: true}}}
    - {until: main1, active: A}
    - {illegal: {by: A, activate: Ulvenwald Captive // Ulvenwald Abomination}}
    - {illegal: {by: A, activate: Ulvenwald Captive // Ulvenwald Abomination, ability: mana, makes: G}}
    - {by: A, cast: Torch Gauntlet, mana: [Ulvenwald Captive // Ulvenwald Abomination]}
    - resolve
    - {expect: {Forest: {tapped: false}}}
    - {until: main1, active: A}
    - {by: A, attack: [Ulvenwald Captive // Ulvenwald Abomination]}
    - {until: main2}
    - {expect: {B: {life: 16}}}

- name: "Living Hive: as many as trample over"
  players:
    A: {battlefield: [Living Hive]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: [Living Hive]}
    - {by: B, block: {Grizzly Bears: Living Hive}}
    - {until: damage}
    - {by: A, choose: {Grizzly Bears: 2, B: 4}}
    - resolve_all
    - {expect: {A: {count: {Insect: 4}}, B: {life: 16}}}

- name: "Junkyo Bell: pumps and then sacrifices"
  players:
    A: {battlefield: [Junkyo Bell, Grizzly Bears, Silvercoat Lion]}
    B: {battlefield: [Wind Drake]}
  script:
    - {until: upkeep, active: A}
    - {illegal: {by: A, choose: Wind Drake}}
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {by: A, choose: true}
    - {expect: {Grizzly Bears: {power: 4, toughness: 4}}}
    - {until: end}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Silvercoat Lion: {zone: battlefield}}}

- name: "Junkyo Bell: declined"
  players:
    A: {battlefield: [Junkyo Bell, Grizzly Bears]}
    B: {}
  script:
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: false}
    - {until: end}
    - {expect: {stack: 0, Grizzly Bears: {power: 2, toughness: 2}}}

- name: "Junkyo Bell: cannot sacrifice what has changed sides"
  players:
    A: {battlefield: [Junkyo Bell, Grizzly Bears]}
    B: {battlefield: [5 Mountain], hand: [Act of Aggression]}
  script:
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: true}
    - {by: B, cast: Act of Aggression, targets: [Grizzly Bears]}
    - resolve
    - {until: end}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}}}

- name: "Icy Prison: either player can keep it, and then the creature returns"
  players:
    A: {battlefield: [2 Island, Wastes], hand: [Icy Prison]}
    B: {battlefield: [3 Wastes, Grizzly Bears]}
  script:
    - {by: A, cast: Icy Prison}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}}}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: false}
    - {by: B, choose: true}
    - {expect: {Icy Prison: {zone: battlefield}}}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: false}
    - {by: B, choose: false}
    - resolve_all
    - {expect: {Icy Prison: {zone: graveyard}, Grizzly Bears: {zone: battlefield, controller: B}}}

- name: "Silburlind Snapper: needs its controller's noncreature spell"
  players:
    A: {battlefield: [Forest, Mountain, Silburlind Snapper], hand: [Llanowar Elves, Shock]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Llanowar Elves}
    - resolve
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - resolve
    - {illegal: {by: A, attack: [Silburlind Snapper]}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {by: A, attack: [Silburlind Snapper]}
    - {until: main1, active: A}
    - {expect: {B: {life: 12}}}
    - {illegal: {by: A, attack: [Silburlind Snapper]}}

- name: "Blightspeaker: drains"
  players:
    A: {battlefield: [Blightspeaker]}
    B: {}
  script:
    - {by: A, activate: Blightspeaker, ability: 1, targets: [B]}
    - resolve
    - {expect: {B: {life: 19}, A: {life: 20}, Blightspeaker: {tapped: true}}}

- name: "Blightspeaker: fetches a cheap Rebel, even an Aura"
  players:
    A: {battlefield: [4 Wastes, Blightspeaker], library: [Grizzly Bears, Ramosian Commander, Bound in Silence]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {by: A, activate: Blightspeaker, ability: 2}
    - resolve
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {illegal: {by: A, choose: Ramosian Commander}}
    - {by: A, choose: Bound in Silence}
    - {by: A, choose: Silvercoat Lion}
    - {expect: {Bound in Silence: {attached_to: Silvercoat Lion, controller: A}}}

- name: "Nezumi Shadow-Watcher: Ninjas only"
  players:
    A: {battlefield: [Nezumi Shadow-Watcher]}
    B: {battlefield: [Mistform Ultimus, Grizzly Bears]}
  script:
    - {illegal: {by: A, activate: Nezumi Shadow-Watcher, targets: [Grizzly Bears]}}
    - {by: A, activate: Nezumi Shadow-Watcher, targets: [Mistform Ultimus]}
    - resolve
    - {expect: {Mistform Ultimus: {zone: graveyard}, Nezumi Shadow-Watcher: {zone: graveyard}}}

- name: "Slavering Nulls: its controller decides, and the player picks"
  players:
    A: {battlefield: [Swamp, Slavering Nulls]}
    B: {hand: [Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: A, attack: [Slavering Nulls]}
    - {until: damage}
    - resolve
    - {by: A, choose: true}
    - {by: B, choose: Silvercoat Lion}
    - {expect: {Silvercoat Lion: {zone: graveyard}, B: {life: 18}}}

- name: "Slavering Nulls: no Swamp of its own"
  players:
    A: {battlefield: [Slavering Nulls]}
    B: {battlefield: [Swamp], hand: [Grizzly Bears]}
  script:
    - {by: A, attack: [Slavering Nulls]}
    - {until: damage}
    - {expect: {stack: 0}}

- name: "Jiwari, the Earth Aflame: burns one on the ground, or all from the hand"
  players:
    A: {battlefield: [9 Mountain, {card: 'Jiwari, the Earth Aflame', as: out}], hand: [{card: 'Jiwari, the Earth Aflame', as: held}]}
    B: {battlefield: [Enormous Baloth, Wind Drake]}
  script:
    - {illegal: {by: A, activate: out, targets: [Wind Drake], x: 3}}
    - {by: A, activate: out, targets: [Enormous Baloth], x: 3}
    - resolve
    - {by: A, activate: held, ability: 2, x: 2}
    - resolve
    - {expect: {Enormous Baloth: {damage: 5}, out: {damage: 2, tapped: true}, Wind Drake: {zone: battlefield}, held: {zone: graveyard}, B: {life: 20}}}

- name: "Zodiac Dog: unblockable against a Mountain"
  players:
    A: {battlefield: [Zodiac Dog, Pack Leader]}
    B: {battlefield: [Mountain, Grizzly Bears]}
  script:
    - {by: A, attack: [Zodiac Dog]}
    - {illegal: {by: B, block: {Grizzly Bears: Zodiac Dog}}}
    - {until: main2}
    - {expect: {B: {life: 17}}}

- name: "Gorgon's Head: gives deathtouch"
  players:
    A: {battlefield: [2 Wastes, Gorgon's Head, Grizzly Bears, Silvercoat Lion]}
    B: {}
  script:
    - {by: A, activate: Gorgon's Head, ability: equip, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {has: [deathtouch]}, Silvercoat Lion: {lacks: [deathtouch]}}}

- name: "Supernatural Stamina: back once, tapped, to its owner"
  players:
    A: {battlefield: [Swamp, 2 Mountain, {card: Grizzly Bears, owner: B}], hand: [Supernatural Stamina, 2 Shock]}
    B: {}
  script:
    - {by: A, cast: Supernatural Stamina, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 4, toughness: 2}}}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield, tapped: true, controller: B, power: 2, toughness: 2}}}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Supernatural Stamina: not next turn"
  players:
    A: {battlefield: [Swamp, Mountain, Grizzly Bears], hand: [Supernatural Stamina, Shock]}
    B: {}
  script:
    - {by: A, cast: Supernatural Stamina, targets: [Grizzly Bears]}
    - resolve
    - {until: upkeep}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Pride of Lions: may ignore its blocker"
  players:
    A: {battlefield: [Pride of Lions]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: [Pride of Lions]}
    - {by: B, block: {Grizzly Bears: Pride of Lions}}
    - {until: damage}
    - {by: A, choose: true}
    - {expect: {B: {life: 16}, Grizzly Bears: {zone: battlefield}, Pride of Lions: {damage: 2}}}

- name: "Heaven's Gate: only white, for the turn"
  players:
    A: {battlefield: [Plains, Grizzly Bears], hand: [Heaven's Gate]}
    B: {battlefield: [Wind Drake, Prakhata Club Security]}
  script:
    - {by: A, cast: Heaven's Gate, targets: [Grizzly Bears, Wind Drake]}
    - resolve
    - {expect: {Grizzly Bears: {colors: [W]}, Wind Drake: {colors: [W]}, Prakhata Club Security: {colors: [B]}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {colors: [G]}}}

- name: "Erstwhile Trooper: once in each turn"
  players:
    A: {battlefield: [Erstwhile Trooper], hand: [Grizzly Bears, Silvercoat Lion, Forest]}
    B: {}
  script:
    - {illegal: {by: A, activate: Erstwhile Trooper, pay: [Forest]}}
    - {by: A, activate: Erstwhile Trooper, pay: [Grizzly Bears]}
    - resolve
    - {expect: {Erstwhile Trooper: {power: 4, toughness: 4, has: [trample]}}}
    - {illegal: {by: A, activate: Erstwhile Trooper}}
    - {until: upkeep}
    - {expect: {Erstwhile Trooper: {power: 2, toughness: 2, lacks: [trample]}}}
    - {by: A, activate: Erstwhile Trooper, pay: [Silvercoat Lion]}
    - resolve
    - {expect: {Erstwhile Trooper: {power: 4, toughness: 4}}}
