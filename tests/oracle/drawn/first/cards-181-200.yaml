- name: "Clinging Mists: at five life it also freezes the attackers"
  players:
    A: {battlefield: [Serra Angel, Grizzly Bears, {card: Silvercoat Lion, tapped: true}]}
    B: {battlefield: [3 Forest], hand: [Clinging Mists], life: 5}
  script:
    - {by: A, attack: [Serra Angel, Grizzly Bears]}
    - {by: B, cast: Clinging Mists}
    - resolve
    - {expect: {Serra Angel: {tapped: true}}}
    - {until: main1, active: A}
    - {expect: {B: {life: 5}, Serra Angel: {tapped: true}, Grizzly Bears: {tapped: true}, Silvercoat Lion: {tapped: false}}}
    - {until: main1, active: A}
    - {expect: {Serra Angel: {tapped: false}}}

- name: "Clinging Mists: at six life it is only a fog"
  players:
    A: {battlefield: [Serra Angel, Grizzly Bears], life: 3}
    B: {battlefield: [3 Forest], hand: [Clinging Mists], life: 6}
  script:
    - {by: A, attack: [Serra Angel, Grizzly Bears]}
    - {by: B, cast: Clinging Mists}
    - resolve
    - {expect: {Serra Angel: {tapped: false}}}
    - {until: main1, active: A}
    - {expect: {B: {life: 6}, Grizzly Bears: {tapped: false}}}

- name: "Clinging Mists: a borrowed attacker stays tapped for its owner"
  players:
    A: {battlefield: [5 Mountain], hand: [Act of Aggression]}
    B: {battlefield: [3 Forest, Grizzly Bears], hand: [Clinging Mists], life: 5}
  script:
    - {by: A, cast: Act of Aggression, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Grizzly Bears]}
    - {by: B, cast: Clinging Mists}
    - resolve
    - {until: main1, active: B}
    - {expect: {Grizzly Bears: {controller: B, tapped: true}}}

- name: "Scroll Thief: draws on a hit"
  players:
    A: {battlefield: [{card: Scroll Thief, as: one}, {card: Scroll Thief, as: two}]}
    B: {battlefield: [Tasseled Dromedary]}
  script:
    - {by: A, attack: [one, two]}
    - {by: B, block: {Tasseled Dromedary: one}}
    - {until: main2}
    - {expect: {A: {hand_size: 1}, B: {life: 19, hand_size: 0}}}

- name: "Feral Abomination: kills anything that it touches"
  players:
    A: {battlefield: [Feral Abomination]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, attack: [Feral Abomination]}
    - {by: B, block: {Enormous Baloth: Feral Abomination}}
    - {until: main2}
    - {expect: {Enormous Baloth: {zone: graveyard}}}

- name: "Humble: counters still count"
  players:
    A: {battlefield: [2 Plains], hand: [Humble]}
    B: {battlefield: [{card: Serra Angel, counters: {+1/+1: 1}}]}
  script:
    - {by: A, cast: Humble, targets: [Serra Angel]}
    - resolve
    - {expect: {Serra Angel: {power: 1, toughness: 2, lacks: [flying, vigilance]}}}
    - {until: upkeep}
    - {expect: {Serra Angel: {power: 5, toughness: 5, has: [flying]}}}

- name: "Humble: abilities gained later are kept"
  players:
    A: {battlefield: [4 Plains], hand: [Humble, Angelic Gift]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Humble, targets: [Serra Angel]}
    - resolve
    - {by: A, cast: Angelic Gift, targets: [Serra Angel]}
    - resolve_all
    - {expect: {Serra Angel: {power: 0, toughness: 1, has: [flying], lacks: [vigilance]}}}

- name: "Primal Command: life and a tuck"
  players:
    A: {battlefield: [5 Forest], hand: [Primal Command]}
    B: {battlefield: [Sol Ring, Phyrexian Hulk]}
  script:
    - {illegal: {by: A, cast: Primal Command, targets: [B, Phyrexian Hulk], modes: [1, 2]}}
    - {illegal: {by: A, cast: Primal Command, targets: [B], modes: [1]}}
    - {by: A, cast: Primal Command, targets: [B, Sol Ring], modes: [1, 2]}
    - resolve
    - {expect: {B: {life: 27, library_top: [Sol Ring]}, A: {life: 20}}}

- name: "Primal Command: the target reshuffles and the caster searches"
  players:
    A: {battlefield: [5 Forest], hand: [Primal Command], library: [Shock, Grizzly Bears, Silvercoat Lion], graveyard: [Forest]}
    B: {graveyard: [Wind Drake, Lightning Bolt]}
  script:
    - {by: A, cast: Primal Command, targets: [B], modes: [3, 4]}
    - resolve
    - {illegal: {by: A, choose: Shock}}
    - {by: A, choose: Grizzly Bears}
    - {expect: {A: {hand: [Grizzly Bears], graveyard_size: 2}, B: {graveyard_size: 0, library_size: 22}}}

- name: "Mentor of the Meek: other small creatures on its side"
  players:
    A: {battlefield: [9 Plains, 4 Forest], hand: [Mentor of the Meek, Silvercoat Lion, Terrain Elemental]}
    B: {battlefield: [Island], hand: [Fugitive Wizard]}
  script:
    - {by: A, cast: Mentor of the Meek}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Terrain Elemental}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Silvercoat Lion}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {A: {hand_size: 1}}}
    - {until: main1, active: B}
    - {by: B, cast: Fugitive Wizard}
    - resolve
    - {expect: {stack: 0}}

- name: "Mentor of the Meek: an anthem counts as the creature arrives"
  players:
    A: {battlefield: [3 Plains, Mentor of the Meek, Glorious Anthem], hand: [Silvercoat Lion]}
    B: {}
  script:
    - {by: A, cast: Silvercoat Lion}
    - resolve
    - {expect: {stack: 0}}

- name: "Mentor of the Meek: growing in response does not stop the card"
  players:
    A: {battlefield: [3 Plains, Forest, Mentor of the Meek], hand: [Silvercoat Lion, Giant Growth]}
    B: {}
  script:
    - {by: A, cast: Silvercoat Lion}
    - resolve
    - {by: A, cast: Giant Growth, targets: [Silvercoat Lion]}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {hand_size: 1}}}

- name: "Bull Aurochs: counts the other attacking Aurochs"
  players:
    A: {battlefield: [{card: Bull Aurochs, as: one}, {card: Bull Aurochs, as: two}, {card: Bull Aurochs, as: home}, Mistform Ultimus, Grizzly Bears]}
    B: {}
  script:
    - {by: A, attack: [one, two, Mistform Ultimus, Grizzly Bears]}
    - resolve_all
    - {expect: {one: {power: 4, toughness: 1, has: [trample]}, two: {power: 4, toughness: 1}, home: {power: 2, toughness: 1}}}
    - {until: upkeep}
    - {expect: {one: {power: 2, toughness: 1}}}

- name: "Bull Aurochs: counts on resolution"
  players:
    A: {battlefield: [{card: Bull Aurochs, as: one}, {card: Bull Aurochs, as: two}]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: A, attack: [one, two]}
    - {by: B, cast: Shock, targets: [two]}
    - resolve_all
    - {expect: {one: {power: 2, toughness: 1}}}

- name: "Violent Ultimatum: three different permanents"
  players:
    A: {battlefield: [2 Swamp, 3 Mountain, 2 Forest], hand: [Violent Ultimatum]}
    B: {battlefield: [Island, Grizzly Bears, Glorious Anthem]}
  script:
    - {illegal: {by: A, cast: Violent Ultimatum, targets: [Island, Grizzly Bears, Grizzly Bears]}}
    - {by: A, cast: Violent Ultimatum, targets: [Island, Grizzly Bears, Glorious Anthem]}
    - resolve
    - {expect: {B: {battlefield: [], graveyard_size: 3}}}

- name: "Gridlock: exactly X, and no lands"
  players:
    A: {battlefield: [3 Island], hand: [Gridlock]}
    B: {battlefield: [Forest, Grizzly Bears, Torch Gauntlet, Silvercoat Lion]}
  script:
    - {illegal: {by: A, cast: Gridlock, targets: [Forest, Grizzly Bears], x: 2}}
    - {illegal: {by: A, cast: Gridlock, targets: [Silvercoat Lion, Grizzly Bears], x: 1}}
    - {by: A, cast: Gridlock, targets: [Grizzly Bears, Torch Gauntlet], x: 2}
    - resolve
    - {expect: {Grizzly Bears: {tapped: true}, Torch Gauntlet: {tapped: true}, Silvercoat Lion: {tapped: false}}}

- name: "Harbinger of the Hunt: the ground, then the other fliers"
  players:
    A: {battlefield: [3 Mountain, 3 Forest, Harbinger of the Hunt, Grizzly Bears]}
    B: {battlefield: [Wind Drake, Silvercoat Lion]}
  script:
    - {by: A, activate: Harbinger of the Hunt, ability: 1, mana: [3 Mountain]}
    - resolve
    - {expect: {Grizzly Bears: {damage: 1}, Silvercoat Lion: {damage: 1}, Wind Drake: {damage: 0}}}
    - {by: A, activate: Harbinger of the Hunt, ability: 2}
    - resolve
    - {expect: {Wind Drake: {damage: 1}, Silvercoat Lion: {damage: 1}, Harbinger of the Hunt: {damage: 0}}}

- name: "Faith of the Devoted: cycling triggers it once"
  players:
    A: {battlefield: [4 Wastes, Faith of the Devoted], hand: [Keeneye Aven]}
    B: {}
  script:
    - {by: A, activate: Keeneye Aven, ability: cycling}
    - {expect: {stack: 2}}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {life: 22}, B: {life: 18}}}

- name: "Faith of the Devoted: once for each card its controller discards"
  format: free-for-all
  players:
    A: {battlefield: [8 Swamp, Faith of the Devoted], hand: [2 Mind Rot, 2 Forest]}
    B: {hand: [2 Island]}
    C: {battlefield: [Forest]}
  script:
    - {by: A, cast: Mind Rot, targets: [B]}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Mind Rot, targets: [A]}
    - resolve
    - {expect: {stack: 2}}
    - resolve
    - {by: A, choose: true}
    - resolve
    - {by: A, choose: false}
    - {expect: {A: {life: 22}, B: {life: 18}, C: {life: 18}}}

- name: "Gideon, Martial Paragon: untaps and pumps all of its side"
  players:
    A: {battlefield: ['Gideon, Martial Paragon', {card: Grizzly Bears, tapped: true}, Silvercoat Lion]}
    B: {battlefield: [{card: Wind Drake, tapped: true}]}
  script:
    - {by: A, activate: 'Gideon, Martial Paragon', ability: 1}
    - resolve
    - {expect: {'Gideon, Martial Paragon': {counters: {loyalty: 7}}, Grizzly Bears: {tapped: false, power: 3, toughness: 3}, Silvercoat Lion: {power: 3, toughness: 3}, Wind Drake: {tapped: true, power: 2, toughness: 2}}}
    - {illegal: {by: A, activate: 'Gideon, Martial Paragon', ability: 2}}
    - {until: upkeep}
    - {expect: {Silvercoat Lion: {power: 2, toughness: 2}}}

- name: "Gideon, Martial Paragon: fights unharmed for a turn"
  players:
    A: {battlefield: ['Gideon, Martial Paragon']}
    B: {battlefield: [2 Mountain, Phyrexian Hulk], hand: [2 Shock]}
  script:
    - {by: A, activate: 'Gideon, Martial Paragon', ability: 2}
    - resolve
    - {by: B, cast: Shock, targets: ['Gideon, Martial Paragon']}
    - resolve
    - {expect: {'Gideon, Martial Paragon': {power: 5, toughness: 5, types: [Creature, Planeswalker], subtypes: [Gideon, Human, Soldier], has: [indestructible], damage: 0}}}
    - {by: A, attack: ['Gideon, Martial Paragon']}
    - {by: B, block: {Phyrexian Hulk: 'Gideon, Martial Paragon'}}
    - {until: upkeep}
    - {expect: {Phyrexian Hulk: {zone: graveyard}, 'Gideon, Martial Paragon': {types: [Planeswalker], counters: {loyalty: 5}}}}
    - {by: B, cast: Shock, targets: ['Gideon, Martial Paragon']}
    - resolve
    - {expect: {'Gideon, Martial Paragon': {counters: {loyalty: 3}}}}

- name: "Gideon, Martial Paragon: the last ability"
  players:
    A: {battlefield: [{card: 'Gideon, Martial Paragon', counters: {loyalty: 10}}, Grizzly Bears]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, activate: 'Gideon, Martial Paragon', ability: 3}
    - resolve
    - {expect: {'Gideon, Martial Paragon': {zone: graveyard}, Grizzly Bears: {power: 4, toughness: 4, tapped: false}, Wind Drake: {tapped: true, power: 2, toughness: 2}}}

- name: "Shamble Back: a Zombie and life for the caster"
  players:
    A: {battlefield: [Swamp], hand: [Shamble Back]}
    B: {graveyard: [Grizzly Bears, Shock]}
  script:
    - {illegal: {by: A, cast: Shamble Back, targets: [Shock]}}
    - {by: A, cast: Shamble Back, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: exile}, Zombie: {controller: A, power: 2, toughness: 2, colors: [B]}, A: {life: 22}}}

- name: "Voracious Cobra: destroys before the blocker strikes"
  players:
    A: {battlefield: [Voracious Cobra]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, attack: [Voracious Cobra]}
    - {by: B, block: {Enormous Baloth: Voracious Cobra}}
    - {until: main2}
    - {expect: {Enormous Baloth: {zone: graveyard}, Voracious Cobra: {zone: battlefield}}}

- name: "Voracious Cobra: nothing triggers for a player"
  players:
    A: {battlefield: [Voracious Cobra]}
    B: {}
  script:
    - {by: A, attack: [Voracious Cobra]}
    - {until: first_damage}
    - {expect: {stack: 0, B: {life: 18}}}

- name: "Sacred Wolf: only its controller may aim at it"
  players:
    A: {battlefield: [Forest, Sacred Wolf], hand: [Giant Growth]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {illegal: {by: B, cast: Shock, targets: [Sacred Wolf]}}
    - {by: A, cast: Giant Growth, targets: [Sacred Wolf]}
    - resolve
    - {expect: {Sacred Wolf: {power: 6, toughness: 4}}}

- name: "Wakedancer: a Zombie only after a death"
  players:
    A: {battlefield: [6 Swamp, Mountain], hand: [2 Wakedancer, Shock]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Wakedancer}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Wakedancer}
    - resolve_all
    - {expect: {A: {count: {Zombie: 1}}, Zombie: {power: 2, toughness: 2, colors: [B]}}}

- name: "Wakedancer: a token's death counts"
  players:
    A: {battlefield: [3 Swamp, 2 Plains, Mountain], hand: [Wakedancer, Shock, Servo Exhibition]}
    B: {}
  script:
    - {by: A, cast: Servo Exhibition}
    - resolve
    - {by: A, cast: Shock, targets: [Servo]}
    - resolve
    - {by: A, cast: Wakedancer}
    - resolve_all
    - {expect: {A: {count: {Zombie: 1}}}}

- name: "Wakedancer: a crewed Vehicle's death counts"
  players:
    A: {battlefield: [3 Swamp, Mountain, Sky Skiff, Grizzly Bears], hand: [Wakedancer, Lightning Bolt]}
    B: {}
  script:
    - {by: A, activate: Sky Skiff, ability: crew, pay: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Lightning Bolt, targets: [Sky Skiff]}
    - resolve
    - {by: A, cast: Wakedancer}
    - resolve_all
    - {expect: {A: {count: {Zombie: 1}}}}

- name: "Dross Crocodile: a plain body"
  players:
    A: {battlefield: [Swamp, 3 Wastes], hand: [Dross Crocodile]}
    B: {}
  script:
    - {by: A, cast: Dross Crocodile}
    - resolve
    - {expect: {Dross Crocodile: {zone: battlefield, power: 5, toughness: 1, colors: [B], subtypes: [Zombie, Crocodile]}}}

- name: "Flying Men: flies"
  players:
    A: {battlefield: [Flying Men]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: [Flying Men]}
    - {illegal: {by: B, block: {Grizzly Bears: Flying Men}}}
    - {until: main2}
    - {expect: {B: {life: 19}}}

- name: "Dragonspeaker Shaman: cheaper Dragons for its controller"
  players:
    A: {battlefield: [2 Island, Dragonspeaker Shaman], hand: [Mistform Ultimus, Wind Drake]}
    B: {battlefield: [2 Island], hand: [{card: Mistform Ultimus, as: theirs}]}
  script:
    - {illegal: {by: A, cast: Wind Drake}}
    - {by: A, cast: Mistform Ultimus}
    - resolve
    - {expect: {A: {hand: [Wind Drake]}}}
    - {until: main1, active: B}
    - {illegal: {by: B, cast: theirs}}

- name: "Dreg Mangler: hasty, then scavenged at sorcery speed"
  players:
    A: {battlefield: [4 Swamp, 4 Forest, Grizzly Bears], hand: [{card: Dreg Mangler, as: new}], graveyard: [{card: Dreg Mangler, as: dead}]}
    B: {}
  script:
    - {by: A, cast: new}
    - resolve
    - {by: A, attack: [new]}
    - {illegal: {by: A, activate: dead, ability: scavenge, targets: [Grizzly Bears]}}
    - {until: main2}
    - {by: A, activate: dead, ability: scavenge, targets: [Grizzly Bears]}
    - {expect: {dead: {zone: exile}}}
    - resolve
    - {expect: {Grizzly Bears: {counters: {+1/+1: 3}}, B: {life: 17}}}
