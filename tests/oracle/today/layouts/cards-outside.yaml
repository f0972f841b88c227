- name: "Quicksilver, Brash Blur: begins the game on the battlefield"
  start: {step: opening}
  players:
    A: {hand: ["Quicksilver, Brash Blur"]}
  script:
    - {by: A, choose: true}
    - expect: {"Quicksilver, Brash Blur": {zone: battlefield, has: [haste]}}
- name: "Quicksilver, Brash Blur: powers up"
  players:
    A: {battlefield: ["Quicksilver, Brash Blur", 5 Mountain]}
  script:
    - {by: A, activate: "Quicksilver, Brash Blur"}
    - resolve
    - expect: {"Quicksilver, Brash Blur": {power: 2, has: [double strike]}}
- name: "Gemstone Caverns: the second player begins with it, for a card, and it makes any colour"
  rules: ["103.6a"]
  start: {step: opening}
  players:
    B: {hand: [Gemstone Caverns, Shock, Forest]}
  script:
    - {by: B, choose: Gemstone Caverns}
    - {by: B, choose: Forest}
    - expect: {Gemstone Caverns: {zone: battlefield, counters: {luck: 1}}, Forest: {zone: exile}}
    - {by: B, cast: Shock, targets: [A]}
    - resolve
    - expect: {A: {life: 18}}
- name: "Gemstone Caverns: the starting player must play it, and it makes only colourless mana"
  start: {step: opening}
  players:
    A: {hand: [Gemstone Caverns, Shock, Bonesplitter]}
  script:
    - illegal: {by: A, choose: Gemstone Caverns}
    - {until: main1}
    - {by: A, play: Gemstone Caverns}
    - illegal: {by: A, cast: Shock, targets: [B]}
    - {by: A, cast: Bonesplitter}
    - resolve
    - expect: {Bonesplitter: {zone: battlefield}}
- name: "Gemstone Caverns: one can be exiled for another"
  start: {step: opening}
  players:
    B: {hand: [2 Gemstone Caverns]}
  script:
    - {by: B, choose: [2 Gemstone Caverns]}
    - {until: main1}
    - expect: {B: {battlefield: [Gemstone Caverns], exile: [Gemstone Caverns]}}
- name: "Yorion, Sky Nomad: is fetched as a companion, and exiles permanents until the end step"
  players:
    A:
      battlefield: [8 Island, {card: Hill Giant, tapped: true}, Memnite]
      outside: [{card: "Yorion, Sky Nomad", companion: true}]
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: "Yorion, Sky Nomad", ability: companion}
    - {by: A, cast: "Yorion, Sky Nomad"}
    - resolve_all
    - illegal: {by: A, choose: [Grizzly Bears]}
    - {by: A, choose: [Hill Giant]}
    - expect: {Hill Giant: {zone: exile}, Memnite: {zone: battlefield}}
    - {until: end}
    - resolve_all
    - expect: {Hill Giant: {zone: battlefield, tapped: false}}
- name: "Kaheera, the Orphanguard: is fetched as a companion, and helps other Cats and Beasts"
  players:
    A:
      battlefield: [6 Plains, Silvercoat Lion, Hill Giant]
      outside: [{card: "Kaheera, the Orphanguard", companion: true}]
  script:
    - {by: A, activate: "Kaheera, the Orphanguard", ability: companion}
    - {by: A, cast: "Kaheera, the Orphanguard"}
    - resolve
    - expect: {Silvercoat Lion: {power: 3, has: [vigilance]}, Hill Giant: {power: 3}, "Kaheera, the Orphanguard": {power: 3}}
- name: "Zirda, the Dawnwaker: is fetched as a companion, and makes abilities cheaper, down to one mana"
  players:
    A:
      battlefield: [6 Plains, Jade Mage, Forest]
      outside: [{card: "Zirda, the Dawnwaker", companion: true}]
  script:
    - {by: A, activate: "Zirda, the Dawnwaker", ability: companion, mana: [3 Plains]}
    - {by: A, cast: "Zirda, the Dawnwaker", mana: [3 Plains]}
    - resolve
    - {by: A, activate: Jade Mage}
    - resolve
    - expect: {A: {count: {Saproling: 1}}}
- name: "Zirda, the Dawnwaker: keeps a creature from blocking"
  players:
    A: {battlefield: ["Zirda, the Dawnwaker", Plains, Hill Giant]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: "Zirda, the Dawnwaker", targets: [Grizzly Bears]}
    - resolve
    - expect: {Plains: {tapped: true}}
    - {by: A, attack: [Hill Giant]}
    - illegal: {by: B, block: {Grizzly Bears: Hill Giant}}
- name: "Umori, the Collector: is fetched as a companion, and discounts the chosen type"
  players:
    A:
      hand: [Bonesplitter, Llanowar Elves]
      battlefield: [7 Forest]
      outside: [{card: "Umori, the Collector", companion: true}]
  script:
    - {by: A, activate: "Umori, the Collector", ability: companion}
    - {by: A, cast: "Umori, the Collector"}
    - resolve
    - {by: A, choose: artifact}
    - illegal: {by: A, cast: Llanowar Elves}
    - {by: A, cast: Bonesplitter}
    - resolve
    - expect: {Bonesplitter: {zone: battlefield}}
- name: "Gyruda, Doom of Depths: is fetched as a companion, and takes an even creature from those milled"
  players:
    A:
      battlefield: [9 Swamp]
      library: [Grizzly Bears, Llanowar Elves]
      outside: [{card: "Gyruda, Doom of Depths", companion: true}]
    B: {library: [Hill Giant], graveyard: [Memnite]}
  script:
    - {by: A, activate: "Gyruda, Doom of Depths", ability: companion}
    - {by: A, cast: "Gyruda, Doom of Depths"}
    - resolve_all
    - illegal: {by: A, choose: Llanowar Elves}
    - illegal: {by: A, choose: Memnite}
    - {by: A, choose: Hill Giant}
    - expect: {Hill Giant: {zone: battlefield, controller: A}, Grizzly Bears: {zone: graveyard}}
- name: "Lutri, the Spellchaser: is fetched as a companion, and copies a spell"
  players:
    A:
      hand: [Shock]
      battlefield: [7 Mountain]
      outside: [{card: "Lutri, the Spellchaser", companion: true}]
  script:
    - {by: A, activate: "Lutri, the Spellchaser", ability: companion}
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, cast: "Lutri, the Spellchaser"}
    - resolve
    - resolve
    - {by: A, choose: B}
    - resolve_all
    - expect: {B: {life: 16}}
- name: "Keruga, the Macrosage: is fetched as a companion, and draws for other dear permanents"
  players:
    A:
      battlefield: [8 Forest, Hill Giant, Grizzly Bears]
      outside: [{card: "Keruga, the Macrosage", companion: true}]
  script:
    - {by: A, activate: "Keruga, the Macrosage", ability: companion}
    - {by: A, cast: "Keruga, the Macrosage"}
    - resolve_all
    - expect: {A: {hand: [Wastes]}}
- name: "North Wind Avatar: when cast, fetches a card from outside the game"
  players:
    A: {hand: [North Wind Avatar], battlefield: [4 Island, Mountain], outside: [Shock, Forest]}
  script:
    - {by: A, cast: North Wind Avatar}
    - resolve_all
    - {by: A, choose: Shock}
    - expect: {A: {hand: [Shock]}}
- name: "North Wind Avatar: fetches nothing if it was not cast"
  players:
    A: {hand: [Zombify], battlefield: [4 Swamp], graveyard: [North Wind Avatar], outside: [Shock]}
  script:
    - {by: A, cast: Zombify, targets: [North Wind Avatar]}
    - resolve_all
    - illegal: {by: A, choose: Shock}
    - expect: {A: {hand: []}}
- name: "Fae of Wishes: Granted fetches a noncreature card"
  players:
    A: {hand: [Fae of Wishes], battlefield: [4 Island], outside: [Shock, Hill Giant]}
  script:
    - {by: A, cast: Granted}
    - resolve
    - illegal: {by: A, choose: Hill Giant}
    - {by: A, choose: Shock}
    - expect: {A: {hand: [Shock], exile: [Fae of Wishes]}}
- name: "Fae of Wishes: returns to hand for two cards"
  players:
    A: {hand: [Shock, Opt], battlefield: [Fae of Wishes, 2 Island]}
  script:
    - {by: A, activate: Fae of Wishes}
    - resolve
    - expect: {A: {hand: [Fae of Wishes], graveyard: [Shock, Opt]}}
- name: "Cunning Wish: fetches an instant and is exiled"
  players:
    A: {hand: [Cunning Wish], battlefield: [3 Island], outside: [Shock, Divination]}
  script:
    - {by: A, cast: Cunning Wish}
    - resolve
    - illegal: {by: A, choose: Divination}
    - {by: A, choose: Shock}
    - expect: {A: {hand: [Shock], exile: [Cunning Wish]}}
- name: "Glittering Wish: fetches a multicoloured card and is exiled"
  players:
    A: {hand: [Glittering Wish], battlefield: [Forest, Plains], outside: [Shock, Lightning Helix]}
  script:
    - {by: A, cast: Glittering Wish}
    - resolve
    - illegal: {by: A, choose: Shock}
    - {by: A, choose: Lightning Helix}
    - expect: {A: {hand: [Lightning Helix], exile: [Glittering Wish]}}
- name: "Living Wish: fetches a creature or land and is exiled"
  players:
    A: {hand: [Living Wish], battlefield: [2 Forest], outside: [Shock, Island, Hill Giant]}
  script:
    - {by: A, cast: Living Wish}
    - resolve
    - illegal: {by: A, choose: Shock}
    - {by: A, choose: Island}
    - expect: {A: {hand: [Island], exile: [Living Wish]}}
- name: "Death Wish: fetches any card for half its caster's life"
  players:
    A: {life: 15, hand: [Death Wish], battlefield: [3 Swamp], outside: [Shock, Island]}
  script:
    - {by: A, cast: Death Wish}
    - resolve
    - {by: A, choose: Shock}
    - expect: {A: {life: 7, hand: [Shock], exile: [Death Wish]}}
- name: "Mastermind's Acquisition: takes a card from the library, or from outside the game"
  players:
    A: {hand: ["2 Mastermind's Acquisition"], battlefield: [8 Swamp], library: [Opt], outside: [Shock, Island]}
  script:
    - {by: A, cast: "Mastermind's Acquisition", modes: [1]}
    - resolve
    - {by: A, choose: Opt}
    - {by: A, cast: "Mastermind's Acquisition", modes: [2]}
    - resolve
    - {by: A, choose: Shock}
    - expect: {A: {hand: [Opt, Shock]}}
- name: "Quintorius, History Chaser: loots and mills, and makes a Spirit when a card leaves the graveyard"
  players:
    A: {hand: [Hill Giant, Raise Dead], battlefield: ["Quintorius, History Chaser", Swamp], library: [Opt, Shock, Forest]}
  script:
    - {by: A, activate: "Quintorius, History Chaser", ability: 1}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: Hill Giant}
    - expect: {A: {hand: [Raise Dead, Opt, Shock], graveyard: [Hill Giant, Forest]}}
    - {by: A, cast: Raise Dead, targets: [Hill Giant]}
    - resolve_all
    - expect: {Spirit: {power: 3, toughness: 2, colors: [W, R]}}
- name: "Quintorius, History Chaser: gives Spirits double strike and vigilance"
  players:
    A: {battlefield: ["Quintorius, History Chaser", North Wind Avatar]}
  script:
    - {by: A, activate: "Quintorius, History Chaser", ability: 2}
    - resolve
    - expect: {North Wind Avatar: {has: [double strike, vigilance]}}
