- name: "Thieving Amalgam: manifests the opponent's card, whose death drains its owner"
  players:
    A: {battlefield: [Thieving Amalgam, Mountain], hand: [Shock]}
    B: {library: [Hill Giant]}
  script:
    - {until: upkeep, active: B}
    - resolve
    - {expect: {Hill Giant: {controller: A, owner: B, face_down: true, power: 2, toughness: 2}}}
    - {by: A, cast: Shock, targets: [Hill Giant]}
    - resolve_all
    - {expect: {A: {life: 22}, B: {life: 18, graveyard: [Hill Giant]}}}

- name: "Thieving Amalgam: its own creatures drain nobody"
  players:
    A: {battlefield: [Thieving Amalgam, Mountain, Grizzly Bears], hand: [Shock]}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {life: 20}, B: {life: 20}}}

- name: "Thieving Amalgam: it sees what dies beside it"
  players:
    A: {battlefield: [Thieving Amalgam, {card: Grizzly Bears, owner: B}, 4 Plains], hand: [Wrath of God]}
  script:
    - {by: A, cast: Wrath of God}
    - resolve_all
    - {expect: {A: {life: 22}, B: {life: 18}}}

- name: "Thieving Amalgam: a card from each of two opponents"
  format: two-headed-giant
  players:
    A: {battlefield: [Thieving Amalgam]}
    B: {life: 30}
    C: {life: 30}
  script:
    - {until: main1, active: C}
    - {expect: {C: {library_size: 18}, D: {library_size: 18}}}

- name: "Thieving Amalgam: the manifested creature can be turned up"
  players:
    A: {battlefield: [Thieving Amalgam, 2 Forest]}
    B: {library: [Grizzly Bears]}
  script:
    - {until: upkeep, active: B}
    - resolve
    - {by: A, turn_up: Grizzly Bears}
    - {expect: {Grizzly Bears: {face_down: false, controller: A}}}

- name: "Topiary Lecturer: grows for a dearer spell only, and makes that much mana"
  players:
    A: {battlefield: [Topiary Lecturer, 3 Forest], hand: [Grizzly Bears, Llanowar Elves]}
  script:
    - {by: A, cast: Llanowar Elves, mana: [Forest]}
    - resolve_all
    - {expect: {Topiary Lecturer: {power: 1, toughness: 2}}}
    - {by: A, cast: Grizzly Bears, mana: [2 Forest]}
    - resolve_all
    - {by: A, activate: Topiary Lecturer, ability: mana}
    - {expect: {Topiary Lecturer: {power: 2, toughness: 3}, A: {mana: 2}}}

- name: "Topiary Lecturer: pays for a spell with all of its mana"
  players:
    A: {battlefield: [{card: Topiary Lecturer, counters: {+1/+1: 2}}], hand: [Ferocious Pup]}
  script:
    - {by: A, cast: Ferocious Pup}
    - resolve_all
    - {expect: {Ferocious Pup: {zone: battlefield}, Topiary Lecturer: {counters: {+1/+1: 2}}}}

- name: "Spiketail Hatchling: the spell's controller may pay"
  players:
    A: {battlefield: [2 Spiketail Hatchling]}
    B: {battlefield: [3 Mountain], hand: [2 Shock]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, activate: Spiketail Hatchling, targets: [Shock]}
    - resolve
    - {by: B, choose: true}
    - resolve_all
    - {expect: {A: {life: 18}}}
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, activate: Spiketail Hatchling, targets: [Shock]}
    - resolve_all
    - {expect: {A: {life: 18}, B: {graveyard_size: 2}}}

- name: "Beaming Defiance: saves from a spell"
  players:
    A: {battlefield: [2 Plains, Grizzly Bears], hand: [Beaming Defiance]}
    B: {battlefield: [3 Swamp, Hill Giant], hand: [Murder]}
  script:
    - {illegal: {by: A, cast: Beaming Defiance, targets: [Hill Giant]}}
    - {by: B, cast: Murder, targets: [Grizzly Bears]}
    - {by: A, cast: Beaming Defiance, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield, power: 4, toughness: 4}}}

- name: "Wormwood Treefolk: each walk hurts its controller"
  players:
    A: {battlefield: [Wormwood Treefolk, 2 Forest, 2 Swamp]}
    B: {battlefield: [Swamp, Grizzly Bears]}
  script:
    - {by: A, activate: Wormwood Treefolk, ability: 1}
    - resolve
    - {expect: {Wormwood Treefolk: {has: [forestwalk], lacks: [swampwalk]}}}
    - {by: A, activate: Wormwood Treefolk, ability: 2}
    - resolve
    - {by: A, attack: [Wormwood Treefolk]}
    - {illegal: {by: B, block: {Grizzly Bears: Wormwood Treefolk}}}
    - {expect: {A: {life: 16}}}

- name: "Rosecot Knight: a card and no counter"
  players:
    A: {battlefield: [5 Plains], hand: [Rosecot Knight], library: [Grizzly Bears, Glorious Anthem]}
  script:
    - {by: A, cast: Rosecot Knight}
    - resolve_all
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Glorious Anthem}
    - {expect: {A: {hand: [Glorious Anthem]}, Rosecot Knight: {counters: {}, has: [vigilance]}}}

- name: "Rosecot Knight: declined, a counter"
  players:
    A: {battlefield: [5 Plains], hand: [Rosecot Knight], library: [Grizzly Bears, Glorious Anthem]}
  script:
    - {by: A, cast: Rosecot Knight}
    - resolve_all
    - {by: A, choose: false}
    - {expect: {A: {hand_size: 0, library_top: [Wastes]}, Rosecot Knight: {counters: {+1/+1: 1}}}}

- name: "Rosecot Knight: nothing to find, a counter"
  players:
    A: {battlefield: [5 Plains], hand: [Rosecot Knight]}
  script:
    - {by: A, cast: Rosecot Knight}
    - resolve_all
    - {expect: {Rosecot Knight: {counters: {+1/+1: 1}}}}

- name: "Kavu Chameleon: is not countered, and changes colour"
  players:
    A: {battlefield: [6 Forest], hand: [Kavu Chameleon]}
    B: {battlefield: [2 Island], hand: [Counterspell]}
  script:
    - {by: A, cast: Kavu Chameleon}
    - {by: B, cast: Counterspell, targets: [Kavu Chameleon]}
    - resolve_all
    - {by: A, activate: Kavu Chameleon}
    - resolve
    - {by: A, choose: blue}
    - {expect: {Kavu Chameleon: {zone: battlefield, colors: [U]}}}
    - {until: upkeep}
    - {expect: {Kavu Chameleon: {colors: [G]}}}

- name: "Hydroid Krasis: half of five, even if countered"
  players:
    A: {battlefield: [6 Forest, Island], hand: [Hydroid Krasis]}
    B: {battlefield: [2 Island], hand: [Counterspell]}
  script:
    - {by: A, cast: Hydroid Krasis, x: 5}
    - {by: B, cast: Counterspell, targets: [Hydroid Krasis]}
    - resolve_all
    - {expect: {A: {life: 22, hand_size: 2}, Hydroid Krasis: {zone: graveyard}}}

- name: "Hydroid Krasis: enters with X counters"
  players:
    A: {battlefield: [4 Forest, Island], hand: [Hydroid Krasis]}
  script:
    - {by: A, cast: Hydroid Krasis, x: 3}
    - resolve_all
    - {expect: {A: {life: 21, hand_size: 1}, Hydroid Krasis: {power: 3, toughness: 3, has: [flying, trample]}}}

- name: "Trespasser il-Vec: shadow for a card"
  players:
    A: {battlefield: [Trespasser il-Vec], hand: [Hill Giant]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Trespasser il-Vec, pay: [Hill Giant]}
    - resolve
    - {by: A, attack: [Trespasser il-Vec]}
    - {illegal: {by: B, block: {Grizzly Bears: Trespasser il-Vec}}}
    - {until: main2}
    - {expect: {B: {life: 17}}}

- name: "Atarka Monument: makes mana and becomes a Dragon"
  players:
    A: {battlefield: [Atarka Monument, 5 Mountain]}
  script:
    - {by: A, activate: Atarka Monument}
    - resolve
    - {expect: {Atarka Monument: {power: 4, toughness: 4, tapped: true, colors: [R, G], types: [Artifact, Creature], subtypes: [Dragon], has: [flying]}}}
    - {until: upkeep}
    - {expect: {Atarka Monument: {types: [Artifact]}}}

- name: "Renegade Demon: is a 5/3"
  players:
    A: {battlefield: [5 Swamp], hand: [Renegade Demon]}
  script:
    - {by: A, cast: Renegade Demon}
    - resolve
    - {expect: {Renegade Demon: {zone: battlefield, power: 5, toughness: 3}}}

- name: "Lifegift: an opponent's land counts"
  start: {active: B}
  players:
    A: {battlefield: [Lifegift]}
    B: {hand: [Forest]}
  script:
    - {by: B, play: Forest}
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {life: 21}, B: {life: 20}}}

- name: "Lupinflower Village: white only for creatures"
  players:
    A: {battlefield: [Lupinflower Village], hand: [Savannah Lions, Holy Strength]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Holy Strength, targets: [Grizzly Bears]}}
    - {by: A, cast: Savannah Lions}
    - resolve
    - {expect: {Savannah Lions: {zone: battlefield}}}

- name: "Lupinflower Village: digs for a Bat"
  players:
    A: {battlefield: [Lupinflower Village, 2 Plains], library: [Grizzly Bears, Kelinore Bat]}
  script:
    - {by: A, activate: Lupinflower Village}
    - resolve
    - {illegal: {by: A, choose: Grizzly Bears}}
    - {by: A, choose: Kelinore Bat}
    - {expect: {A: {hand: [Kelinore Bat], graveyard: [Lupinflower Village], library_top: [Wastes]}}}

- name: "Lupinflower Village: a changeling is found, and the white mana pays for no ability"
  players:
    A: {battlefield: [{card: Lupinflower Village, as: one}, {card: Lupinflower Village, as: two}, Wastes, Plains], library: [Changeling Berserker]}
  script:
    - {illegal: {by: A, activate: one, mana: [two, Wastes]}}
    - {by: A, activate: one, mana: [two, Plains]}
    - resolve
    - {by: A, choose: Changeling Berserker}
    - {expect: {Changeling Berserker: {zone: hand}}}

- name: "Soaring Show-Off: both draw"
  players:
    A: {battlefield: [3 Island], hand: [Soaring Show-Off]}
  script:
    - {by: A, cast: Soaring Show-Off}
    - resolve_all
    - {expect: {A: {hand_size: 1}, B: {hand_size: 1}}}

- name: "Searing Rays: each by their own creatures"
  players:
    A: {battlefield: [3 Mountain, Grizzly Bears, Hill Giant], hand: [Searing Rays]}
    B: {battlefield: [Craw Wurm, Llanowar Elves, Wind Drake]}
  script:
    - {by: A, cast: Searing Rays}
    - resolve
    - {by: A, choose: green}
    - {expect: {A: {life: 19}, B: {life: 18}}}

- name: "Searing Rays: the colour is chosen on resolution, and gold counts"
  players:
    A: {battlefield: [3 Mountain], hand: [Searing Rays]}
    B: {battlefield: [Jacques le Vert, Ornithopter]}
  script:
    - {by: A, cast: Searing Rays}
    - resolve
    - {by: A, choose: white}
    - {expect: {A: {life: 20}, B: {life: 19}}}

- name: "Aeolipile: two damage"
  players:
    A: {battlefield: [Aeolipile, Wastes]}
  script:
    - {by: A, activate: Aeolipile, targets: [B]}
    - resolve
    - {expect: {B: {life: 18}, Aeolipile: {zone: graveyard}}}

- name: "Vengeful Rebirth: damage by the returned card, then exile"
  players:
    A: {battlefield: [5 Mountain, Forest], hand: [Vengeful Rebirth], graveyard: [Hill Giant]}
  script:
    - {by: A, cast: Vengeful Rebirth, targets: [Hill Giant, B]}
    - resolve
    - {expect: {B: {life: 16}, Hill Giant: {zone: hand}, Vengeful Rebirth: {zone: exile}}}

- name: "Vengeful Rebirth: no damage if the card has gone"
  players:
    A: {battlefield: [5 Mountain, Forest], hand: [Vengeful Rebirth], graveyard: [Hill Giant]}
    B: {battlefield: [Sewerdreg]}
  script:
    - {by: A, cast: Vengeful Rebirth, targets: [Hill Giant, B]}
    - {by: B, activate: Sewerdreg, targets: [Hill Giant]}
    - resolve_all
    - {expect: {B: {life: 20}, Vengeful Rebirth: {zone: exile}}}

- name: "Vengeful Rebirth: the card returns though the other target has gone"
  players:
    A: {battlefield: [5 Mountain, Forest], hand: [Vengeful Rebirth], graveyard: [Hill Giant]}
    B: {battlefield: [Grizzly Bears, Island], hand: [Unsummon]}
  script:
    - {by: A, cast: Vengeful Rebirth, targets: [Hill Giant, Grizzly Bears]}
    - {by: B, cast: Unsummon, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Hill Giant: {zone: hand}, Vengeful Rebirth: {zone: exile}}}

- name: "Might of the Meek: no bonus without a Mouse"
  players:
    A: {battlefield: [Mountain, Grizzly Bears], hand: [Might of the Meek]}
    B: {battlefield: [Changeling Berserker]}
  script:
    - {by: A, cast: Might of the Meek, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 2, toughness: 2, has: [trample]}, A: {hand_size: 1}}}

- name: "Might of the Meek: with a Mouse"
  players:
    A: {battlefield: [Mountain, Grizzly Bears, Changeling Berserker], hand: [Might of the Meek]}
  script:
    - {by: A, cast: Might of the Meek, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {power: 3, toughness: 2}, A: {hand_size: 1}}}

- name: "Sidewinder Sliver: an opponent's Sliver flanks too"
  players:
    A: {battlefield: [Metallic Sliver]}
    B: {battlefield: [Sidewinder Sliver, Grizzly Bears]}
  script:
    - {by: A, attack: [Metallic Sliver]}
    - {by: B, block: {Grizzly Bears: Metallic Sliver}}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 1, toughness: 1}, Sidewinder Sliver: {has: [flanking]}}}

- name: "Sidewinder Sliver: two give flanking twice"
  players:
    A: {battlefield: [Metallic Sliver, 2 Sidewinder Sliver]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, attack: [Metallic Sliver]}
    - {by: B, block: {Hill Giant: Metallic Sliver}}
    - resolve_all
    - {expect: {Hill Giant: {power: 1, toughness: 1}}}

- name: "Springjaw Trap: flashed in and sprung"
  start: {active: B}
  players:
    A: {battlefield: [5 Wastes], hand: [Springjaw Trap]}
  script:
    - {by: A, cast: Springjaw Trap}
    - resolve
    - {by: A, activate: Springjaw Trap, targets: [B]}
    - resolve
    - {expect: {B: {life: 17}, Springjaw Trap: {zone: graveyard}}}
