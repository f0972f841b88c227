- name: "Ghostly Prison: a creature attacks, and is sacrificed for the mana that lets another attack"
  rules: ["508.1i"]
  players:
    A: {battlefield: [Ashnod's Altar, 2 Forest, Grizzly Bears, Hill Giant]}
    B: {battlefield: [Ghostly Prison]}
  script:
    - {by: A, attack: [Grizzly Bears, Hill Giant]}
    - {by: A, choose: Grizzly Bears}
    - {until: main2}
    - {expect: {A: {graveyard: [Grizzly Bears]}, B: {life: 17}}}

- name: "Ghostly Prison: an attacker is tapped too soon to be tapped for mana"
  rules: ["508.1f"]
  players:
    A: {battlefield: [Springleaf Drum, Forest, Grizzly Bears]}
    B: {battlefield: [Ghostly Prison]}
  script:
    - {illegal: {by: A, attack: [Grizzly Bears]}}

- name: "Ghostly Prison: an attacker with vigilance is tapped for mana"
  rules: ["508.1i"]
  players:
    A: {battlefield: [Springleaf Drum, Forest, Serra Angel]}
    B: {battlefield: [Ghostly Prison]}
  script:
    - {by: A, attack: [Serra Angel]}
    - {until: main2}
    - {expect: {B: {life: 16}, Serra Angel: {tapped: true}}}

- name: "Ghostly Prison: an attacker sacrifices itself for mana"
  rules: ["508.1i"]
  players:
    A: {battlefield: [3 Forest, Wild Cantor, Hill Giant]}
    B: {battlefield: [Ghostly Prison]}
  script:
    - {by: A, attack: [Wild Cantor, Hill Giant]}
    - {until: main2}
    - {expect: {B: {life: 17}, A: {graveyard: [Wild Cantor]}}}

- name: "Edgewalker: of two hybrid symbols, the one that can be paid is kept"
  players:
    A: {battlefield: [2 Edgewalker, Maskwood Nexus, Forest], hand: ["Rigo, Streetwise Mentor"]}
  script:
    - {by: A, cast: "Rigo, Streetwise Mentor"}
    - resolve_all
    - {expect: {"Rigo, Streetwise Mentor": {zone: battlefield}, Forest: {tapped: true}}}

- name: "Nikya of the Old Ways: sacrificed for a land's mana, she adds none"
  rules: ["106.12a"]
  players:
    A: {battlefield: [Nikya of the Old Ways, Phyrexian Tower], hand: [Vampire Nighthawk]}
  script:
    - {illegal: {by: A, cast: Vampire Nighthawk}}
    - {by: A, activate: Phyrexian Tower, ability: mana, makes: B, pay: [Nikya of the Old Ways]}
    - {expect: {A: {mana: 2}}}

- name: "Ashling, Rekindled: its mana casts a spell whose X makes it large enough"
  rules: ["202.3e"]
  start: {step: upkeep}
  players:
    A: {battlefield: [{card: "Ashling, Rekindled", transformed: true}, 2 Wastes], hand: [Blaze]}
  script:
    - {until: main1}
    - resolve_all
    - {by: A, choose: R}
    - resolve_all
    - {by: A, choose: false}
    - {illegal: {by: A, cast: Blaze, x: 2, targets: [B]}}
    - {by: A, cast: Blaze, x: 3, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 17}}}

- name: "Reckoner Bankbuster: the last counter brings a Treasure and a Pilot that can crew it"
  players:
    A: {battlefield: [{card: Reckoner Bankbuster, counters: {charge: 1}}, 2 Wastes]}
  script:
    - {by: A, activate: Reckoner Bankbuster}
    - resolve_all
    - {expect: {A: {hand_size: 1, count: {Treasure: 1, Pilot: 1}}, Pilot: {power: 1}}}
    - {by: A, activate: Reckoner Bankbuster, ability: crew, pay: [Pilot]}
    - resolve_all
    - {expect: {Reckoner Bankbuster: {types: [Artifact, Creature]}}}

- name: "Reckoner Bankbuster: it enters with three counters, and the first makes no tokens"
  players:
    A: {battlefield: [4 Wastes], hand: [Reckoner Bankbuster]}
  script:
    - {by: A, cast: Reckoner Bankbuster}
    - resolve_all
    - {by: A, activate: Reckoner Bankbuster}
    - resolve_all
    - {expect: {A: {hand_size: 1, count: {Treasure: 0, Pilot: 0}}, Reckoner Bankbuster: {counters: {charge: 2}}}}

- name: "Detective's Phoenix: bestowed, it gives +2/+2, flying and haste"
  players:
    A: {battlefield: [Mountain, Grizzly Bears], hand: [Detective's Phoenix], graveyard: [Craw Wurm]}
  script:
    - {by: A, cast: Detective's Phoenix, with: [bestow], targets: [Grizzly Bears], pay: [Craw Wurm]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 4, toughness: 4, has: [flying, haste]}}}

- name: "Nick Fury, Agent of S.H.I.E.L.D.: a double-faced Equipment may be transformed"
  players:
    A: {battlefield: [Plains, Island, Swamp, Mountain, Forest, "Nick Fury, Agent of S.H.I.E.L.D."], library: [Neglected Heirloom]}
  script:
    - {by: A, activate: "Nick Fury, Agent of S.H.I.E.L.D."}
    - resolve_all
    - {by: A, choose: Neglected Heirloom}
    - {by: A, choose: true}
    - {expect: {Neglected Heirloom: {zone: battlefield, name: Ashmouth Blade}}}

- name: "Mana Reflection: doubled mana in any combination comes in pairs"
  players:
    A: {battlefield: [Mana Reflection, "Gwenna, Eyes of Gaea"], hand: [Woolly Thoctar, Crackling Drake]}
  script:
    - {illegal: {by: A, cast: Woolly Thoctar}}
    - {by: A, cast: Crackling Drake}
    - {expect: {stack: 1, A: {mana: 0}}}

- name: "Oath of Nissa: it does not help to pay for a mana ability"
  players:
    A: {battlefield: [Oath of Nissa, Satyr Hedonist, Forest], hand: [Jace Beleren]}
  script:
    - {illegal: {by: A, cast: Jace Beleren}}

- name: "Agatha's Soul Cauldron: it helps to pay for a creature's mana ability"
  players:
    A: {battlefield: [Agatha's Soul Cauldron, Satyr Hedonist, Forest], hand: [Ball Lightning]}
  script:
    - {by: A, cast: Ball Lightning}
    - {expect: {stack: 1, A: {graveyard: [Satyr Hedonist]}}}

- name: "Celestial Reunion: a card of the type that was beheld goes to the battlefield"
  players:
    A: {battlefield: [3 Forest, Elvish Warrior], hand: [Celestial Reunion, Llanowar Elves, Grizzly Bears], library: [Elvish Visionary]}
  script:
    - {illegal: {by: A, cast: Celestial Reunion, x: 2, with: [additional cost], pay: [Elvish Warrior, Grizzly Bears]}}
    - {by: A, cast: Celestial Reunion, x: 2, with: [additional cost], pay: [Elvish Warrior, Llanowar Elves]}
    - resolve
    - {by: A, choose: Elvish Visionary}
    - {expect: {Elvish Visionary: {zone: battlefield}, Llanowar Elves: {zone: hand}}}

- name: "Celestial Reunion: one of two shared types is chosen, and a card of the other goes to the hand"
  players:
    A: {battlefield: [3 Forest, {card: Elvish Warrior, as: first}, {card: Elvish Warrior, as: second}], hand: [Celestial Reunion], library: [Elvish Visionary]}
  script:
    - {by: A, cast: Celestial Reunion, x: 2, with: [additional cost], pay: [first, second]}
    - {by: A, choose: Warrior}
    - resolve
    - {by: A, choose: Elvish Visionary}
    - {expect: {Elvish Visionary: {zone: hand}}}

- name: "Celestial Reunion: with no two creatures of a type, the card goes to the hand"
  players:
    A: {battlefield: [3 Forest, Elvish Warrior], hand: [Celestial Reunion, Grizzly Bears], library: [Elvish Visionary, Craw Wurm]}
  script:
    - {illegal: {by: A, cast: Celestial Reunion, x: 2, with: [additional cost]}}
    - {by: A, cast: Celestial Reunion, x: 2}
    - resolve
    - {illegal: {by: A, choose: Craw Wurm}}
    - {by: A, choose: Elvish Visionary}
    - {expect: {Elvish Visionary: {zone: hand}}}
