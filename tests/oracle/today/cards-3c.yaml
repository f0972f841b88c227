- name: "Waterbending Lesson: with no way to pay, draws three and discards one"
  players:
    A: {battlefield: [4 Island, Memnite], hand: [Waterbending Lesson], library: [Forest, Plains, Swamp]}
  script:
    - {by: A, cast: Waterbending Lesson}
    - resolve
    - {by: A, choose: Forest}
    - {expect: {A: {hand: [Plains, Swamp]}, Memnite: {tapped: false}}}

- name: "Waterbending Lesson: mana keeps the card"
  players:
    A: {battlefield: [6 Island], hand: [Waterbending Lesson, Opt]}
  script:
    - {by: A, cast: Waterbending Lesson}
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {hand_size: 4}}}
    - {illegal: {by: A, cast: Opt}}

- name: "Waterbending Lesson: an artifact and a sick creature keep the card"
  players:
    A: {battlefield: [4 Island, Bonesplitter, {card: Grizzly Bears, sick: true}], hand: [Waterbending Lesson]}
  script:
    - {by: A, cast: Waterbending Lesson}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: [Bonesplitter, Grizzly Bears]}
    - {expect: {A: {hand_size: 3}, Bonesplitter: {tapped: true}, Grizzly Bears: {tapped: true}}}

- name: "Waterbending Lesson: a mana creature counts only once"
  players:
    A: {battlefield: [4 Island, Llanowar Elves], hand: [Waterbending Lesson]}
  script:
    - {by: A, cast: Waterbending Lesson, mana: [4 Island]}
    - resolve
    - {expect: {stack: 0, A: {hand_size: 2}, Llanowar Elves: {tapped: false}}}

- name: "Waterbending Lesson: creatures do not help with the spell's own cost"
  players:
    A: {battlefield: [3 Island, 2 Memnite], hand: [Waterbending Lesson]}
  script:
    - {illegal: {by: A, cast: Waterbending Lesson}}

- name: "Behold the Multiverse: scries before drawing"
  players:
    A: {battlefield: [4 Island], hand: [Behold the Multiverse], library: [Forest, Plains, Swamp]}
  script:
    - {by: A, cast: Behold the Multiverse}
    - resolve
    - {by: A, choose: [Plains]}
    - {expect: {A: {hand: [Forest, Swamp], library_bottom: [Plains]}}}

- name: "Behold the Multiverse: foretold in the end step, and cast for two on the next turn only"
  start: {step: end}
  players:
    A: {battlefield: [4 Island], hand: [Behold the Multiverse]}
  script:
    - {by: A, activate: Behold the Multiverse, ability: foretell}
    - {expect: {stack: 0, Behold the Multiverse: {zone: exile, face_down: true}}}
    - {illegal: {by: A, cast: Behold the Multiverse}}
    - {until: upkeep}
    - {by: A, cast: Behold the Multiverse}
    - resolve
    - {by: A, choose: []}
    - {expect: {A: {hand_size: 2, graveyard: [Behold the Multiverse]}}}

- name: "Behold the Multiverse: no foretelling on another's turn, and no foretell cost from the hand"
  start: {active: B}
  players:
    A: {battlefield: [3 Island], hand: [Behold the Multiverse]}
  script:
    - {illegal: {by: A, activate: Behold the Multiverse, ability: foretell}}
    - {illegal: {by: A, cast: Behold the Multiverse}}

- name: "Behold the Multiverse: a tax falls on the cast and not on foretelling"
  players:
    A: {battlefield: [2 Island], hand: [Behold the Multiverse, Forest]}
    B: {battlefield: ["Thalia, Guardian of Thraben"]}
  script:
    - {by: A, activate: Behold the Multiverse, ability: foretell}
    - {until: upkeep, active: A}
    - {illegal: {by: A, cast: Behold the Multiverse}}
    - {until: main1}
    - {by: A, play: Forest}
    - {by: A, cast: Behold the Multiverse}

- name: "Troll of Khazad-dûm: takes three blockers"
  players:
    A: {battlefield: [Troll of Khazad-dûm]}
    B: {battlefield: [Memnite, Ornithopter, Grizzly Bears]}
  script:
    - {by: A, attack: [Troll of Khazad-dûm]}
    - {illegal: {by: B, block: {Memnite: Troll of Khazad-dûm}}}
    - {illegal: {by: B, block: {Memnite: Troll of Khazad-dûm, Ornithopter: Troll of Khazad-dûm}}}
    - {by: B, block: {Memnite: Troll of Khazad-dûm, Ornithopter: Troll of Khazad-dûm, Grizzly Bears: Troll of Khazad-dûm}}
    - {until: damage}
    - {by: A, choose: {Memnite: 2, Ornithopter: 2, Grizzly Bears: 2}}
    - {expect: {B: {life: 20, battlefield: []}, Troll of Khazad-dûm: {damage: 3}}}

- name: "Troll of Khazad-dûm: cycles for any Swamp on another's turn, with no draw"
  start: {active: B}
  players:
    A: {battlefield: [Forest], hand: [Troll of Khazad-dûm], library: [Island, Watery Grave, Swamp]}
  script:
    - {by: A, activate: Troll of Khazad-dûm}
    - {expect: {A: {graveyard: [Troll of Khazad-dûm]}}}
    - resolve
    - {illegal: {by: A, choose: Island}}
    - {by: A, choose: Watery Grave}
    - {expect: {A: {hand: [Watery Grave]}, Forest: {tapped: true}}}

- name: "Troll of Khazad-dûm: no cycling from the battlefield or without mana"
  players:
    A: {battlefield: [Swamp, {card: Troll of Khazad-dûm, as: out}]}
    B: {hand: [{card: Troll of Khazad-dûm, as: held}]}
  script:
    - {illegal: {by: A, activate: out}}
    - {illegal: {by: B, activate: held}}

- name: "Torch the Tower: 2 damage, exiling what it kills, and never at a player"
  players:
    A: {battlefield: [Mountain], hand: [Torch the Tower]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Torch the Tower, targets: [B]}}
    - {by: A, cast: Torch the Tower, targets: [Grizzly Bears]}
    - resolve
    - {expect: {stack: 0, Grizzly Bears: {zone: exile}}}

- name: "Torch the Tower: bargained, it deals 3, scries and exiles a planeswalker"
  players:
    A: {battlefield: [Mountain, Memnite, Grizzly Bears], hand: [Torch the Tower], library: [Forest]}
    B: {battlefield: [Jace Beleren]}
  script:
    - {illegal: {by: A, cast: Torch the Tower, with: [bargain], pay: [Grizzly Bears], targets: [Jace Beleren]}}
    - {by: A, cast: Torch the Tower, with: [bargain], pay: [Memnite], targets: [Jace Beleren]}
    - resolve
    - {by: A, choose: [Forest]}
    - {expect: {Jace Beleren: {zone: exile}, Memnite: {zone: graveyard}, A: {library_bottom: [Forest]}}}

- name: "Torch the Tower: a token is bargained away for exactly 3"
  players:
    A: {battlefield: [Mountain, 2 Plains], hand: [Torch the Tower, Raise the Alarm]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, cast: Raise the Alarm}
    - resolve
    - {by: A, cast: Torch the Tower, with: [bargain], pay: [Soldier], targets: [Enormous Baloth]}
    - resolve
    - {by: A, choose: []}
    - {expect: {Enormous Baloth: {damage: 3}, A: {count: {Soldier: 1}}}}

- name: "Torch the Tower: a later death this turn is an exile, with no death trigger"
  players:
    A: {battlefield: [Mountain, 3 Swamp], hand: [Torch the Tower, Murder]}
    B: {battlefield: [Eldrazi Repurposer]}
  script:
    - {by: A, cast: Torch the Tower, targets: [Eldrazi Repurposer]}
    - resolve
    - {expect: {Eldrazi Repurposer: {damage: 2}}}
    - {by: A, cast: Murder, targets: [Eldrazi Repurposer]}
    - resolve_all
    - {expect: {Eldrazi Repurposer: {zone: exile}, B: {battlefield: []}}}

- name: "Torch the Tower: a death on the next turn is ordinary"
  players:
    A: {battlefield: [Mountain, 3 Swamp], hand: [Torch the Tower, Murder]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Torch the Tower, targets: [Hill Giant]}
    - {until: upkeep}
    - {by: A, cast: Murder, targets: [Hill Giant]}
    - resolve
    - {expect: {Hill Giant: {zone: graveyard}}}

- name: "Torch the Tower: no exile if its damage was all prevented"
  players:
    A: {battlefield: [Mountain, 3 Swamp], hand: [Torch the Tower, Murder]}
    B: {battlefield: [Plains, Hill Giant], hand: [Healing Salve]}
  script:
    - {by: A, cast: Torch the Tower, targets: [Hill Giant]}
    - {by: B, cast: Healing Salve, modes: [2], targets: [Hill Giant]}
    - resolve_all
    - {by: A, cast: Murder, targets: [Hill Giant]}
    - resolve
    - {expect: {Hill Giant: {zone: graveyard}}}

- name: "Torch the Tower: no scry when its target is gone"
  players:
    A: {battlefield: [Mountain, Glorious Anthem], hand: [Torch the Tower], library: [Forest]}
    B: {battlefield: [Island, Hill Giant], hand: [Unsummon]}
  script:
    - {by: A, cast: Torch the Tower, with: [bargain], pay: [Glorious Anthem], targets: [Hill Giant]}
    - {by: B, cast: Unsummon, targets: [Hill Giant]}
    - resolve_all
    - {expect: {stack: 0, A: {graveyard: [Torch the Tower, Glorious Anthem]}}}

- name: "Balustrade Spy: mills through the first land"
  players:
    A: {battlefield: [4 Swamp], hand: [Balustrade Spy]}
    B: {library: [Shock, Memnite, Gruul Turf, Hill Giant]}
  script:
    - {by: A, cast: Balustrade Spy}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {expect: {B: {graveyard: [Shock, Memnite, Gruul Turf], library_top: [Hill Giant]}, Balustrade Spy: {has: [flying]}}}

- name: "Balustrade Spy: a landless library goes whole, and the loss waits for a draw"
  players:
    A: {battlefield: [4 Swamp], hand: [Balustrade Spy], library: [Shock, Memnite], library_filler: 0}
  script:
    - {by: A, cast: Balustrade Spy}
    - resolve
    - {by: A, choose: A}
    - resolve
    - {expect: {A: {graveyard: [Shock, Memnite], library_size: 0, lost: false}}}

- name: "Builder's Bane: each player takes damage for the artifacts that they controlled"
  format: free-for-all
  players:
    A: {battlefield: [9 Mountain, Ornithopter], hand: [Builder's Bane]}
    B: {battlefield: [Mind Stone, {card: Memnite, owner: C}]}
    C: {battlefield: [Darksteel Relic]}
  script:
    - {by: A, cast: Builder's Bane, x: 4, targets: [Ornithopter, Mind Stone, Memnite, Darksteel Relic]}
    - resolve
    - {expect: {A: {life: 19}, B: {life: 18, battlefield: []}, C: {life: 20, graveyard: [Memnite]}}}

- name: "Builder's Bane: needs exactly X different targets and twice X mana"
  players:
    A: {battlefield: [6 Mountain], hand: [Builder's Bane]}
    B: {battlefield: [Mind Stone, Memnite, Ornithopter]}
  script:
    - {illegal: {by: A, cast: Builder's Bane, x: 3, targets: [Mind Stone, Memnite, Ornithopter]}}
    - {illegal: {by: A, cast: Builder's Bane, x: 2, targets: [Memnite]}}
    - {illegal: {by: A, cast: Builder's Bane, x: 2, targets: [Memnite, Memnite]}}
    - {by: A, cast: Builder's Bane, x: 0}
    - resolve
    - {expect: {B: {life: 20, graveyard: []}}}

- name: "Builder's Bane: an artifact that regenerates or is sacrificed first does no damage"
  players:
    A: {battlefield: [7 Mountain], hand: [Builder's Bane]}
    B: {battlefield: [Welding Jar, Memnite, Ornithopter]}
  script:
    - {by: A, cast: Builder's Bane, x: 3, targets: [Welding Jar, Memnite, Ornithopter]}
    - {by: B, activate: Welding Jar, targets: [Memnite]}
    - resolve_all
    - {expect: {B: {life: 19, battlefield: [Memnite]}}}

- name: "Builder's Bane: an artifact exiled instead does no damage"
  players:
    A: {battlefield: [3 Mountain, Rest in Peace], hand: [Builder's Bane]}
    B: {battlefield: [Memnite]}
  script:
    - {by: A, cast: Builder's Bane, x: 1, targets: [Memnite]}
    - resolve
    - {expect: {B: {life: 20, exile: [Memnite]}}}

- name: "Builder's Bane: tokens count"
  players:
    A: {battlefield: [5 Mountain, 2 Swamp], hand: [Builder's Bane, Vampire's Kiss]}
  script:
    - {by: A, cast: Vampire's Kiss, targets: [B]}
    - resolve
    - {by: A, cast: Builder's Bane, x: 2, targets: [2 Blood]}
    - resolve
    - {expect: {A: {life: 20, count: {Blood: 0}}, B: {life: 18}}}

- name: "Axebane Guardian: one mana for each of its controller's defenders, in any colours"
  players:
    A: {battlefield: [Axebane Guardian, Wall of Wood, Grizzly Bears], hand: [Lightning Helix, Divination]}
    B: {battlefield: [2 Wall of Wood]}
  script:
    - {illegal: {by: A, cast: Divination}}
    - {by: A, cast: Lightning Helix, targets: [B]}
    - resolve
    - {expect: {A: {life: 23, mana: 0}, Axebane Guardian: {tapped: true}}}

- name: "Axebane Guardian: cannot attack, and makes no mana while sick"
  players:
    A: {battlefield: [{card: Axebane Guardian, as: old}, {card: Axebane Guardian, as: new, sick: true}, Memnite]}
  script:
    - {illegal: {by: A, attack: [old]}}
    - {illegal: {by: A, activate: new, ability: mana, makes: [U, B]}}
    - {by: A, activate: old, ability: mana, makes: [U, B]}
    - {expect: {stack: 0, A: {mana: 2}}}

- name: "Vampire's Kiss: drains and leaves two Blood, which rummage"
  players:
    A: {battlefield: [4 Swamp], hand: [Vampire's Kiss, Forest], library: [Island]}
  script:
    - {by: A, cast: Vampire's Kiss, targets: [B]}
    - resolve
    - {expect: {A: {life: 22, count: {Blood: 2}}, B: {life: 18}, Blood: {types: [Artifact]}}}
    - {by: A, activate: Blood, pay: [Forest]}
    - {illegal: {by: A, activate: Blood}}
    - resolve
    - {expect: {A: {hand: [Island], count: {Blood: 1}, graveyard: [Vampire's Kiss, Forest]}}}

- name: "Vampire's Kiss: its caster survives aiming it at themself on 2 life"
  players:
    A: {life: 2, battlefield: [2 Swamp, Doubling Season], hand: [Vampire's Kiss, Forest]}
  script:
    - {by: A, cast: Vampire's Kiss, targets: [A]}
    - resolve
    - {expect: {A: {life: 2, lost: false, count: {Blood: 4}}}}
    - {illegal: {by: A, activate: Blood, pay: [Forest]}}

- name: "Vampire's Kiss: does nothing if its target leaves the game"
  format: free-for-all
  players:
    A: {battlefield: [2 Swamp], hand: [Vampire's Kiss]}
    C: {}
  script:
    - {by: A, cast: Vampire's Kiss, targets: [C]}
    - {by: C, concede: true}
    - resolve
    - {expect: {A: {life: 20, count: {Blood: 0}}}}

- name: "Mardu Devotee: scries 2, and filters at once, but once a turn"
  players:
    A: {battlefield: [Plains, 2 Wastes], hand: [Mardu Devotee, 2 Shock], library: [Forest, Island, Swamp]}
  script:
    - {by: A, cast: Mardu Devotee}
    - resolve_all
    - {by: A, choose: [Island]}
    - {expect: {A: {library_top: [Forest, Swamp], library_bottom: [Island]}}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {until: upkeep}
    - {by: A, cast: Shock, targets: [B]}

- name: "Mardu Devotee: white and black but no green, and afresh after a blink"
  players:
    A: {battlefield: [2 Wastes, Mardu Devotee], hand: [Giant Growth, Cloudshift, Disfigure]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Giant Growth, targets: [Mardu Devotee]}}
    - {by: A, cast: Cloudshift, targets: [Mardu Devotee]}
    - resolve_all
    - {by: A, choose: []}
    - {by: A, cast: Disfigure, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Heaped Harvest: a land on entering, and another before the life"
  players:
    A: {battlefield: [5 Forest], hand: [Heaped Harvest], library: [Island, Plains, Watery Grave]}
  script:
    - {by: A, cast: Heaped Harvest}
    - resolve_all
    - {illegal: {by: A, choose: Watery Grave}}
    - {by: A, choose: Island}
    - {by: A, activate: Heaped Harvest}
    - resolve
    - {by: A, choose: Plains}
    - {expect: {A: {life: 20}, Island: {tapped: true}, Plains: {tapped: true}}}
    - resolve
    - {expect: {A: {life: 23, graveyard: [Heaped Harvest]}}}

- name: "Heaped Harvest: sacrificed to something else and exiled, it still searches"
  players:
    A: {battlefield: [Heaped Harvest, Atog, Rest in Peace], library: [Island]}
  script:
    - {by: A, activate: Atog, pay: [Heaped Harvest]}
    - resolve
    - {by: A, choose: Island}
    - resolve_all
    - {expect: {A: {life: 20}, Island: {tapped: true}}}

- name: "Heaped Harvest: not for another sacrifice or for being destroyed, and no meal while tapped"
  players:
    A: {battlefield: [{card: Heaped Harvest, tapped: true}, Tormod's Crypt, 2 Mountain], hand: [Shatter]}
  script:
    - {illegal: {by: A, activate: Heaped Harvest}}
    - {by: A, activate: Tormod's Crypt, targets: [B]}
    - {expect: {stack: 1}}
    - resolve
    - {by: A, cast: Shatter, targets: [Heaped Harvest]}
    - resolve
    - {expect: {stack: 0, A: {library_size: 20}}}

- name: "Unable to Scream: a 0/2 Toy that keeps its types and counters, until the Aura goes"
  players:
    A: {battlefield: [Island], hand: [Unable to Scream]}
    B: {battlefield: [2 Forest, {card: Serra Angel, counters: {+1/+1: 1}}], hand: [Naturalize]}
  script:
    - {illegal: {by: A, cast: Unable to Scream, targets: [Forest]}}
    - {by: A, cast: Unable to Scream, targets: [Serra Angel]}
    - resolve
    - {expect: {Serra Angel: {power: 1, toughness: 3, types: [Artifact, Creature], subtypes: [Angel, Toy], colors: [W], lacks: [flying, vigilance]}}}
    - {by: B, cast: Naturalize, targets: [Unable to Scream]}
    - resolve
    - {expect: {Serra Angel: {power: 5, types: [Creature], has: [flying]}}}

- name: "Unable to Scream: a morph stays face down"
  players:
    A: {battlefield: [Island], hand: [Unable to Scream]}
    B: {battlefield: [6 Forest, {card: Woolly Loxodon, face_down: true}]}
  script:
    - {by: A, cast: Unable to Scream, targets: [Woolly Loxodon]}
    - resolve
    - {illegal: {by: B, turn_up: Woolly Loxodon}}
    - {expect: {Woolly Loxodon: {face_down: true, power: 0, toughness: 2}}}

- name: "Unable to Scream: an effect cannot turn it face up either"
  players:
    A: {battlefield: [2 Mountain, {card: Unable to Scream, attached_to: Woolly Loxodon}], hand: [Break Open]}
    B: {battlefield: [{card: Woolly Loxodon, face_down: true}]}
  script:
    - {by: A, cast: Break Open, targets: [Woolly Loxodon]}
    - resolve
    - {expect: {Woolly Loxodon: {face_down: true}}}

- name: "Unable to Scream: no death trigger, and it is an artifact to Shatter"
  players:
    A: {battlefield: [2 Mountain, {card: Unable to Scream, attached_to: Eldrazi Repurposer}], hand: [Shatter]}
    B: {battlefield: [Eldrazi Repurposer]}
  script:
    - {by: A, cast: Shatter, targets: [Eldrazi Repurposer]}
    - resolve_all
    - {expect: {B: {battlefield: []}}}

- name: "Temporal Intervention: the caster picks a nonland card of an opponent"
  players:
    A: {battlefield: [3 Swamp], hand: [Temporal Intervention]}
    B: {hand: [Forest, Shock, Hill Giant]}
  script:
    - {illegal: {by: A, cast: Temporal Intervention, targets: [A]}}
    - {by: A, cast: Temporal Intervention, targets: [B]}
    - resolve
    - {illegal: {by: A, choose: Forest}}
    - {by: A, choose: Shock}
    - {expect: {B: {hand: [Forest, Hill Giant], graveyard: [Shock]}}}

- name: "Temporal Intervention: a land leaving is no discount, but an opponent's bounced creature is"
  players:
    A: {battlefield: [Swamp], hand: [Temporal Intervention]}
    B: {battlefield: [3 Island, Forest, Memnite], hand: [Boomerang, Unsummon]}
  script:
    - {by: B, cast: Boomerang, targets: [Forest]}
    - resolve
    - {illegal: {by: A, cast: Temporal Intervention, targets: [B]}}
    - {by: B, cast: Unsummon, targets: [Memnite]}
    - resolve
    - {by: A, cast: Temporal Intervention, targets: [B]}
    - resolve
    - {expect: {B: {hand: [Forest]}}}

- name: "Temporal Intervention: last turn's departure does not count"
  start: {active: B}
  players:
    A: {battlefield: [Swamp, Tormod's Crypt], hand: [Temporal Intervention]}
  script:
    - {by: A, activate: Tormod's Crypt, targets: [B]}
    - {until: main1, active: A}
    - {illegal: {by: A, cast: Temporal Intervention, targets: [B]}}

- name: "Temporal Intervention: a token's departure counts"
  players:
    A: {battlefield: [Swamp, 2 Plains, Carrion Feeder], hand: [Temporal Intervention, Raise the Alarm]}
    B: {hand: [Forest]}
  script:
    - {by: A, cast: Raise the Alarm, mana: [2 Plains]}
    - resolve
    - {by: A, activate: Carrion Feeder, pay: [Soldier]}
    - resolve
    - {by: A, cast: Temporal Intervention, targets: [B]}
    - resolve
    - {expect: {B: {hand: [Forest]}}}

- name: "Stonehorn Dignitary: one combat is skipped, and the next is not"
  players:
    A: {battlefield: [4 Plains], hand: [Stonehorn Dignitary]}
    B: {battlefield: [Memnite]}
  script:
    - {by: A, cast: Stonehorn Dignitary}
    - resolve_all
    - {until: main1, active: B}
    - {until: begin_combat}
    - {expect: {active: A}}
    - {until: begin_combat}
    - {expect: {active: B}}

- name: "Stonehorn Dignitary: two triggers skip two combats"
  players:
    A: {battlefield: [5 Plains], hand: [Stonehorn Dignitary, Cloudshift]}
  script:
    - {by: A, cast: Stonehorn Dignitary}
    - resolve_all
    - {by: A, cast: Cloudshift, targets: [Stonehorn Dignitary]}
    - resolve_all
    - {until: upkeep}
    - {until: begin_combat}
    - {expect: {active: A}}
    - {until: begin_combat}
    - {expect: {active: A}}
    - {until: begin_combat}
    - {expect: {active: B, B: {hand_size: 3}}}

- name: "Stonehorn Dignitary: a combat under way goes on, and the next is skipped"
  start: {active: B}
  players:
    A: {battlefield: [Plains, Stonehorn Dignitary], hand: [Cloudshift]}
    B: {battlefield: [Memnite]}
  script:
    - {until: begin_combat}
    - {by: A, cast: Cloudshift, targets: [Stonehorn Dignitary]}
    - resolve_all
    - {by: B, attack: [Memnite]}
    - {until: main2}
    - {expect: {A: {life: 19}, B: {hand_size: 0}}}
    - {until: upkeep, active: B}
    - {until: begin_combat}
    - {expect: {active: A}}

- name: "Stonehorn Dignitary: only the target skips, and keeps a second main phase"
  format: free-for-all
  players:
    A: {battlefield: [4 Plains], hand: [Stonehorn Dignitary]}
    C: {}
  script:
    - {by: A, cast: Stonehorn Dignitary}
    - resolve
    - {illegal: {by: A, choose: A}}
    - {by: A, choose: C}
    - {until: begin_combat, active: B}
    - {until: main2, active: C}
    - {expect: {B: {hand_size: 1}, C: {hand_size: 1}}}
    - {until: begin_combat, active: C}
    - {expect: {C: {hand_size: 2}}}

- name: "Stonehorn Dignitary: the whole team skips"
  rules: ["805.8"]
  format: two-headed-giant
  players:
    A: {battlefield: [4 Plains], hand: [Stonehorn Dignitary]}
  script:
    - {by: A, cast: Stonehorn Dignitary}
    - resolve
    - {by: A, choose: D}
    - {until: begin_combat, active: C}
    - {expect: {C: {hand_size: 2}}}
