- name: "Vitu-Ghazi Inspector: evidence buys a counter and life"
  players:
    A: {battlefield: [2 Forest, Grizzly Bears], hand: [Vitu-Ghazi Inspector], graveyard: [Craw Wurm]}
    B: {}
  script:
    - {by: A, cast: Vitu-Ghazi Inspector, with: [collect evidence], pay: [Craw Wurm]}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {expect: {A: {life: 22, exile: [Craw Wurm]}, Grizzly Bears: {counters: {+1/+1: 1}}, Vitu-Ghazi Inspector: {power: 1, has: [reach]}}}

- name: "Vitu-Ghazi Inspector: no trigger without evidence"
  players:
    A: {battlefield: [2 Forest], hand: [Vitu-Ghazi Inspector], graveyard: [Craw Wurm]}
    B: {}
  script:
    - {by: A, cast: Vitu-Ghazi Inspector}
    - resolve
    - {expect: {stack: 0, A: {life: 20, graveyard: [Craw Wurm]}}}

- name: "Vitu-Ghazi Inspector: no life if the target dies, and a blink forgets the evidence"
  players:
    A: {battlefield: [2 Forest, Plains, Grizzly Bears], hand: [Vitu-Ghazi Inspector, Ephemerate], graveyard: [Craw Wurm]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Vitu-Ghazi Inspector, with: [collect evidence], pay: [Craw Wurm], mana: [2 Forest]}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, cast: Ephemerate, targets: [Vitu-Ghazi Inspector]}
    - resolve
    - {expect: {stack: 0, A: {life: 20}}}

- name: "Vitu-Ghazi Inspector: the evidence still counts after it has died"
  players:
    A: {battlefield: [2 Forest, Grizzly Bears], hand: [Vitu-Ghazi Inspector], graveyard: [Craw Wurm]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Vitu-Ghazi Inspector, with: [collect evidence], pay: [Craw Wurm]}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {by: B, cast: Lightning Bolt, targets: [Vitu-Ghazi Inspector]}
    - resolve_all
    - {expect: {A: {life: 22}, Grizzly Bears: {power: 3}}}

- name: "Urza's Mine: two mana with both partners"
  players:
    A: {battlefield: [Urza's Mine, Urza's Tower, Urza's Power Plant]}
    B: {}
  script:
    - {by: A, activate: Urza's Mine, ability: mana}
    - {expect: {A: {mana: 2}}}

- name: "Urza's Mine: one mana when a partner is the opponent's"
  players:
    A: {battlefield: [2 Urza's Mine, Urza's Tower]}
    B: {battlefield: [Urza's Power Plant]}
  script:
    - {by: A, activate: Urza's Mine, ability: mana}
    - {expect: {A: {mana: 1}}}

- name: "Urza's Mine: one mana without a Tower"
  players:
    A: {battlefield: [Urza's Mine, Urza's Power Plant]}
    B: {}
  script:
    - {by: A, activate: Urza's Mine, ability: mana}
    - {expect: {A: {mana: 1}}}

- name: "Urza's Mine: the three lands pay for seven and not eight"
  players:
    A: {battlefield: [Urza's Mine, Urza's Tower, Urza's Power Plant], hand: [Endless One]}
    B: {}
  script:
    - {illegal: {by: A, cast: Endless One, x: 8}}
    - {by: A, cast: Endless One, x: 7}
    - resolve
    - {expect: {Endless One: {power: 7}}}

- name: "Call Damage Control: any two kinds, but not three or one twice"
  players:
    A: {battlefield: [4 Forest], hand: [2 Call Damage Control], graveyard: [Sol Ring, Grizzly Bears, Hill Giant, Glorious Anthem, Island]}
    B: {graveyard: [Swamp]}
  script:
    - {illegal: {by: A, cast: Call Damage Control, modes: [1, 2, 3], targets: [Sol Ring, Grizzly Bears, Glorious Anthem]}}
    - {illegal: {by: A, cast: Call Damage Control, modes: [2, 2], targets: [Hill Giant, Grizzly Bears]}}
    - {illegal: {by: A, cast: Call Damage Control, modes: [4], targets: [Swamp]}}
    - {illegal: {by: A, cast: Call Damage Control, modes: [1], targets: [Hill Giant]}}
    - {by: A, cast: Call Damage Control, modes: [1, 2], targets: [Sol Ring, Grizzly Bears]}
    - resolve
    - {by: A, cast: Call Damage Control, modes: [3, 4], targets: [Glorious Anthem, Island]}
    - resolve
    - {expect: {A: {hand: [Sol Ring, Grizzly Bears, Glorious Anthem, Island]}}}

- name: "Call Damage Control: one target survives the loss of the other"
  players:
    A: {battlefield: [2 Forest], hand: [Call Damage Control], graveyard: [Sol Ring, Grizzly Bears]}
    B: {battlefield: [2 Swamp], hand: [Shred Memory]}
  script:
    - {by: A, cast: Call Damage Control, modes: [1, 2], targets: [Sol Ring, Grizzly Bears]}
    - {by: B, cast: Shred Memory, targets: [Sol Ring]}
    - resolve_all
    - {expect: {A: {hand: [Grizzly Bears], exile: [Sol Ring]}}}

- name: "Call Damage Control: no mode at all"
  players:
    A: {battlefield: [2 Forest], hand: [Call Damage Control], graveyard: [Ornithopter]}
    B: {}
  script:
    - {by: A, cast: Call Damage Control, modes: []}
    - resolve
    - {expect: {A: {hand: [], graveyard: [Ornithopter, Call Damage Control]}}}

- name: "Leonardo, Big Brother: sneaks in for an unblocked attacker, once blockers are declared"
  players:
    A: {battlefield: [Plains, Wind Drake, Grizzly Bears, Hill Giant], hand: [&leo "Leonardo, Big Brother"]}
    B: {battlefield: [Tasseled Dromedary]}
  script:
    - {by: A, attack: [Wind Drake, Grizzly Bears]}
    - {illegal: {by: A, cast: *leo, with: [sneak], pay: [Wind Drake]}}
    - {by: B, block: {Tasseled Dromedary: Grizzly Bears}}
    - {illegal: {by: A, cast: *leo, with: [sneak], pay: [Grizzly Bears]}}
    - {illegal: {by: A, cast: *leo, with: [sneak], pay: [Hill Giant]}}
    - {by: A, cast: *leo, with: [sneak], pay: [Wind Drake]}
    - resolve
    - {expect: {"Leonardo, Big Brother": {power: 3, toughness: 3, tapped: true, attacking: true}, A: {hand: [Wind Drake]}}}
    - {until: main2}
    - {expect: {B: {life: 17}}}

- name: "Leonardo, Big Brother: no sneaking after the blockers step, and no flash at full price"
  players:
    A: {battlefield: [3 Plains, Youthful Knight], hand: ["Leonardo, Big Brother"]}
    B: {}
  script:
    - {by: A, attack: [Youthful Knight]}
    - {until: blockers}
    - {illegal: {by: A, cast: "Leonardo, Big Brother", mana: [3 Plains]}}
    - {until: first_damage}
    - {illegal: {by: A, cast: "Leonardo, Big Brother", with: [sneak], pay: [Youthful Knight]}}
    - {until: end_combat}
    - {illegal: {by: A, cast: "Leonardo, Big Brother", with: [sneak], pay: [Youthful Knight]}}
    - {until: main2}
    - {by: A, cast: "Leonardo, Big Brother"}
    - resolve
    - {expect: {"Leonardo, Big Brother": {power: 2, tapped: false, attacking: false}}}

- name: "Leonardo, Big Brother: sneaking is casting, so it can be countered"
  players:
    A: {battlefield: [Plains, Wind Drake], hand: ["Leonardo, Big Brother"]}
    B: {battlefield: [2 Island], hand: [Essence Scatter]}
  script:
    - {by: A, attack: [Wind Drake]}
    - {until: blockers}
    - {by: A, cast: "Leonardo, Big Brother", with: [sneak], pay: [Wind Drake]}
    - {by: B, cast: Essence Scatter, targets: ["Leonardo, Big Brother"]}
    - {until: main2}
    - {expect: {A: {hand: [Wind Drake], graveyard: ["Leonardo, Big Brother"]}, B: {life: 20}}}

- name: "Spider-Man, Web-Slinger: swings in for a tapped creature of its caster's, which goes to its owner"
  players:
    A: {battlefield: [Plains, {card: Grizzly Bears, tapped: true, owner: B}, Hill Giant], hand: ["Spider-Man, Web-Slinger"]}
    B: {battlefield: [{card: Wind Drake, tapped: true}]}
  script:
    - {illegal: {by: A, cast: "Spider-Man, Web-Slinger", with: [web-slinging], pay: [Hill Giant]}}
    - {illegal: {by: A, cast: "Spider-Man, Web-Slinger", with: [web-slinging], pay: [Wind Drake]}}
    - {by: A, cast: "Spider-Man, Web-Slinger", with: [web-slinging], pay: [Grizzly Bears]}
    - {expect: {B: {hand: [Grizzly Bears]}}}
    - resolve
    - {expect: {"Spider-Man, Web-Slinger": {tapped: false, power: 3, toughness: 3}}}

- name: "Spider-Man, Web-Slinger: keeps a creature's timing"
  players:
    A: {battlefield: [Plains, Grizzly Bears], hand: ["Spider-Man, Web-Slinger"]}
    B: {}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {until: blockers}
    - {illegal: {by: A, cast: "Spider-Man, Web-Slinger", with: [web-slinging], pay: [Grizzly Bears]}}
    - {until: main2}
    - {by: A, cast: "Spider-Man, Web-Slinger", with: [web-slinging], pay: [Grizzly Bears]}
    - resolve
    - {expect: {A: {hand: [Grizzly Bears]}}}

- name: "Spider-Man, Web-Slinger: returns the creature that was tapped for its mana"
  rules: ["601.2g", "601.2h"]
  players:
    A: {battlefield: [Avacyn's Pilgrim], hand: ["Spider-Man, Web-Slinger"]}
    B: {}
  script:
    - {by: A, cast: "Spider-Man, Web-Slinger", with: [web-slinging], pay: [Avacyn's Pilgrim]}
    - resolve
    - {expect: {A: {hand: [Avacyn's Pilgrim], battlefield: ["Spider-Man, Web-Slinger"]}}}

- name: "Blood Fountain: makes Blood, then brings back two creatures"
  players:
    A: {battlefield: [5 Swamp], hand: [Blood Fountain], graveyard: [Grizzly Bears, Hill Giant, Wind Drake, Shock]}
    B: {graveyard: [Serra Angel]}
  script:
    - {by: A, cast: Blood Fountain}
    - resolve_all
    - {illegal: {by: A, activate: Blood Fountain, targets: [Shock]}}
    - {illegal: {by: A, activate: Blood Fountain, targets: [Serra Angel]}}
    - {illegal: {by: A, activate: Blood Fountain, targets: [Grizzly Bears, Hill Giant, Wind Drake]}}
    - {by: A, activate: Blood Fountain, targets: [Grizzly Bears, Hill Giant]}
    - resolve
    - {expect: {A: {hand: [Grizzly Bears, Hill Giant], count: {Blood: 1}}, Blood Fountain: {zone: graveyard}}}

- name: "Blood Fountain: must be untapped, and needs no target"
  players:
    A: {battlefield: [4 Swamp, {card: Blood Fountain, tapped: true}]}
    B: {}
  script:
    - {illegal: {by: A, activate: Blood Fountain, targets: []}}
    - {until: upkeep, active: A}
    - {by: A, activate: Blood Fountain, targets: []}
    - {expect: {Blood Fountain: {zone: graveyard}}}

- name: "Refurbished Familiar: artifacts pay the generic part, and a discard draws nothing"
  players:
    A: {battlefield: [Swamp, 3 Ornithopter], hand: [Refurbished Familiar]}
    B: {hand: [Shock, Forest]}
  script:
    - {by: A, cast: Refurbished Familiar}
    - resolve_all
    - {by: B, choose: Forest}
    - {expect: {A: {hand: []}, B: {hand: [Shock]}, Refurbished Familiar: {has: [flying]}}}

- name: "Refurbished Familiar: affinity pays no black and ignores an opponent's artifacts"
  players:
    A: {battlefield: [Island, 4 Ornithopter], hand: [Refurbished Familiar]}
    B: {battlefield: [Swamp, 2 Ornithopter], hand: [Refurbished Familiar]}
  script:
    - {illegal: {by: A, cast: Refurbished Familiar}}
    - {until: main1, active: B}
    - {illegal: {by: B, cast: Refurbished Familiar}}

- name: "Refurbished Familiar: a card for each empty hand, but not for a last card discarded"
  format: free-for-all
  players:
    A: {battlefield: [4 Swamp], hand: [Refurbished Familiar]}
    B: {}
    C: {hand: [Shock]}
    D: {}
  script:
    - {by: A, cast: Refurbished Familiar}
    - resolve_all
    - {expect: {A: {hand_size: 2}, C: {graveyard: [Shock]}}}

- name: "Coalition Honor Guard: draws an opponent's spells and abilities, but not its controller's"
  players:
    A: {battlefield: [Mountain, Prodigal Pyromancer], hand: [Shock]}
    B: {battlefield: [Mountain, Coalition Honor Guard, Grizzly Bears], hand: [Lightning Bolt]}
  script:
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {illegal: {by: A, activate: Prodigal Pyromancer, targets: [Grizzly Bears]}}
    - {by: A, cast: Shock, targets: [Coalition Honor Guard]}
    - {by: A, activate: Prodigal Pyromancer, targets: [Coalition Honor Guard]}
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - resolve_all
    - {expect: {A: {life: 17}, Coalition Honor Guard: {damage: 3}}}

- name: "Coalition Honor Guard: no hold on a spell that cannot target it, or on a trigger"
  players:
    A: {battlefield: [5 Mountain, 3 Plains], hand: [Burning Fields, Affa Guard Hound]}
    B: {battlefield: [Coalition Honor Guard]}
  script:
    - {by: A, cast: Burning Fields, targets: [B], mana: [5 Mountain]}
    - resolve
    - {by: A, cast: Affa Guard Hound}
    - resolve
    - {by: A, choose: Affa Guard Hound}
    - resolve
    - {expect: {B: {life: 15}, Affa Guard Hound: {toughness: 5}}}

- name: "Coalition Honor Guard: one of several targets is enough, and any Flagbearer will do"
  players:
    A: {battlefield: [4 Mountain, Standard Bearer], hand: [Arc Trail, Shock]}
    B: {battlefield: [Coalition Honor Guard, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Arc Trail, targets: [Grizzly Bears, B]}}
    - {by: A, cast: Arc Trail, targets: [Grizzly Bears, Coalition Honor Guard]}
    - {by: A, cast: Shock, targets: [Standard Bearer]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}, Standard Bearer: {zone: graveyard}}}

- name: "Coalition Honor Guard: a copy may aim elsewhere"
  players:
    A: {battlefield: [4 Mountain], hand: [Shock, Flare of Duplication]}
    B: {battlefield: [Coalition Honor Guard]}
  script:
    - {by: A, cast: Shock, targets: [Coalition Honor Guard]}
    - {by: A, cast: Flare of Duplication, targets: [Shock]}
    - resolve
    - {by: A, choose: [B]}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "Coalition Honor Guard: does not force a mode, and lets go when it has shroud"
  players:
    A: {battlefield: [3 Mountain], hand: [Siege Smash, Shock]}
    B: {battlefield: [Coalition Honor Guard, Sol Ring, Lightning Greaves]}
  script:
    - {by: A, cast: Siege Smash, modes: [1], targets: [Sol Ring]}
    - {until: main1, active: B}
    - {by: B, activate: Lightning Greaves, ability: equip, targets: [Coalition Honor Guard]}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {expect: {Sol Ring: {zone: graveyard}, B: {life: 18}}}

- name: "Troublemaker Ouphe: bargained with a token, it exiles an opponent's enchantment"
  players:
    A: {battlefield: [2 Plains, 2 Forest, Grizzly Bears, Ornithopter], hand: [Troublemaker Ouphe, Raise the Alarm]}
    B: {battlefield: [Glorious Anthem, Sol Ring, Hill Giant]}
  script:
    - {by: A, cast: Raise the Alarm, mana: [2 Plains]}
    - resolve
    - {illegal: {by: A, cast: Troublemaker Ouphe, with: [bargain], pay: [Grizzly Bears]}}
    - {illegal: {by: A, cast: Troublemaker Ouphe, with: [bargain], pay: [Sol Ring]}}
    - {by: A, cast: Troublemaker Ouphe, with: [bargain], pay: [Soldier]}
    - resolve
    - {illegal: {by: A, choose: Ornithopter}}
    - {illegal: {by: A, choose: Hill Giant}}
    - {by: A, choose: Glorious Anthem}
    - resolve
    - {expect: {B: {exile: [Glorious Anthem]}, A: {count: {Soldier: 1}}}}

- name: "Troublemaker Ouphe: bargained with an enchantment, it exiles an artifact though killed"
  players:
    A: {battlefield: [2 Forest, Glorious Anthem], hand: [Troublemaker Ouphe]}
    B: {battlefield: [Sol Ring, Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Troublemaker Ouphe, with: [bargain], pay: [Glorious Anthem]}
    - resolve
    - {by: B, cast: Shock, targets: [Troublemaker Ouphe]}
    - resolve_all
    - {expect: {B: {exile: [Sol Ring]}, A: {graveyard: [Glorious Anthem, Troublemaker Ouphe]}}}

- name: "Troublemaker Ouphe: no trigger without a bargain"
  players:
    A: {battlefield: [2 Forest, Ornithopter], hand: [Troublemaker Ouphe]}
    B: {battlefield: [Sol Ring]}
  script:
    - {by: A, cast: Troublemaker Ouphe}
    - resolve
    - {expect: {stack: 0, Ornithopter: {zone: battlefield}}}

- name: "Desperate Ritual: spliced onto another, it stays in hand to be cast"
  players:
    A: {battlefield: [4 Mountain], hand: [{card: Desperate Ritual, as: one}, {card: Desperate Ritual, as: two}]}
    B: {}
  script:
    - {illegal: {by: A, cast: one, splice: [one]}}
    - {by: A, cast: one, splice: [two]}
    - resolve
    - {expect: {A: {mana: 6}, two: {zone: hand}}}
    - {by: A, cast: two}
    - resolve
    - {expect: {A: {mana: 7}}}

- name: "Desperate Ritual: splices only onto Arcane, and only if paid for"
  players:
    A: {battlefield: [3 Mountain], hand: [Desperate Ritual, Shock, Lava Spike, Path of Anger's Flame]}
    B: {}
  script:
    - {illegal: {by: A, cast: Shock, targets: [B], splice: [Desperate Ritual]}}
    - {illegal: {by: A, cast: Path of Anger's Flame, splice: [Desperate Ritual]}}
    - {by: A, cast: Lava Spike, targets: [B], splice: [Desperate Ritual]}
    - resolve
    - {expect: {A: {mana: 3}, B: {life: 17}}}

- name: "Desperate Ritual: no mana if the spell that it joined loses its target"
  players:
    A: {battlefield: [4 Mountain], hand: [Desperate Ritual, Unnatural Speed]}
    B: {battlefield: [Island, Grizzly Bears], hand: [Unsummon]}
  script:
    - {by: A, cast: Unnatural Speed, targets: [Grizzly Bears], splice: [Desperate Ritual]}
    - {by: B, cast: Unsummon, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {mana: 0, hand: [Desperate Ritual]}}}

- name: "Desperate Ritual: a copy keeps the spliced text"
  players:
    A: {battlefield: [6 Mountain], hand: [Desperate Ritual, Lava Spike, Flare of Duplication]}
    B: {}
  script:
    - {by: A, cast: Lava Spike, targets: [B], splice: [Desperate Ritual], mana: [3 Mountain]}
    - {by: A, cast: Flare of Duplication, targets: [Lava Spike]}
    - resolve
    - {by: A, choose: false}
    - resolve_all
    - {expect: {A: {mana: 6}, B: {life: 14}}}

- name: "Glimpse the Impossible: cards are played, and the one left over becomes a Spawn"
  players:
    A: {battlefield: [4 Mountain], hand: [Glimpse the Impossible], library: [Shock, Forest, Hill Giant]}
    B: {}
  script:
    - {by: A, cast: Glimpse the Impossible}
    - resolve
    - {by: A, play: Forest}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {illegal: {by: A, cast: Hill Giant}}
    - {until: end}
    - resolve_all
    - expect:
        A: {exile: [], graveyard: [Glimpse the Impossible, Shock, Hill Giant], count: {Spawn: 1}}
        Spawn: {power: 0, toughness: 1, colors: [], subtypes: [Eldrazi, Spawn]}
    - {by: A, activate: Spawn, ability: mana, makes: C}
    - {expect: {A: {mana: 1, count: {Spawn: 0}}}}

- name: "Glimpse the Impossible: three Spawn for three cards, once"
  players:
    A: {battlefield: [3 Mountain], hand: [Glimpse the Impossible]}
    B: {}
  script:
    - {by: A, cast: Glimpse the Impossible}
    - {until: end, active: B}
    - {expect: {stack: 0, A: {graveyard_size: 4, count: {Spawn: 3}}}}

- name: "Glimpse the Impossible: a spell cast from exile does not rebound, and makes no Spawn"
  players:
    A: {battlefield: [3 Mountain, Plains, Grizzly Bears], hand: [Glimpse the Impossible], library: [Ephemerate]}
    B: {}
  script:
    - {by: A, cast: Glimpse the Impossible, mana: [3 Mountain]}
    - resolve
    - {by: A, cast: Ephemerate, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Ephemerate: {zone: graveyard}}}
    - {until: upkeep}
    - {expect: {A: {count: {Spawn: 2}}}}

- name: "Glimpse the Impossible: a card on an Adventure stays there"
  players:
    A: {battlefield: [5 Mountain], hand: [Glimpse the Impossible], library: [Fang Dragon]}
    B: {}
  script:
    - {by: A, cast: Glimpse the Impossible}
    - resolve
    - {by: A, cast: Fang Dragon, with: [Forktail Sweep]}
    - {until: upkeep}
    - {expect: {A: {exile: [Fang Dragon], count: {Spawn: 2}}}}

- name: "Glimpse the Impossible: no Spawn for cards that never reach the graveyard"
  players:
    A: {battlefield: [3 Mountain], hand: [Glimpse the Impossible]}
    B: {battlefield: [Rest in Peace]}
  script:
    - {by: A, cast: Glimpse the Impossible}
    - {until: upkeep}
    - {expect: {A: {graveyard: [], count: {Spawn: 0}}}}

- name: "Manamorphose: two different colours and a card"
  players:
    A: {battlefield: [2 Forest, Grizzly Bears], hand: [Manamorphose, Shock, Unsummon], library: [Swamp]}
    B: {}
  script:
    - {by: A, cast: Manamorphose}
    - resolve
    - {by: A, choose: [blue, red]}
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, cast: Unsummon, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {mana: 0, hand: [Swamp, Grizzly Bears]}, B: {life: 18}}}

- name: "Manamorphose: two of one colour, paid with red"
  players:
    A: {battlefield: [2 Mountain], hand: [Manamorphose, White Knight]}
    B: {}
  script:
    - {by: A, cast: Manamorphose}
    - resolve
    - {by: A, choose: [white, white]}
    - {by: A, cast: White Knight}
    - {expect: {stack: 1, A: {mana: 0}}}

- name: "Cryogen Relic: draws coming and going, and stuns a tapped creature for one untap"
  players:
    A: {battlefield: [4 Island], hand: [Cryogen Relic]}
    B: {battlefield: [{card: Grizzly Bears, tapped: true}, Hill Giant]}
  script:
    - {by: A, cast: Cryogen Relic}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}
    - {illegal: {by: A, activate: Cryogen Relic, targets: [Hill Giant]}}
    - {by: A, activate: Cryogen Relic, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {hand_size: 2}, Grizzly Bears: {counters: {stun: 1}}}}
    - {until: upkeep, active: B}
    - {expect: {Grizzly Bears: {tapped: true, counters: {}}}}
    - {until: upkeep, active: B}
    - {expect: {Grizzly Bears: {tapped: false}}}

- name: "Cryogen Relic: draws when bounced, or sacrificed with no target"
  players:
    A: {battlefield: [4 Island, {card: Cryogen Relic, as: one}, {card: Cryogen Relic, as: two}], hand: [Boomerang]}
    B: {}
  script:
    - {by: A, cast: Boomerang, targets: [one]}
    - resolve_all
    - {by: A, activate: two, targets: []}
    - resolve_all
    - {expect: {A: {hand: [Cryogen Relic, 2 Wastes]}}}

- name: "Cryogen Relic: a target that untaps in response escapes, and a stun counter stops a spell's untap"
  players:
    A: {battlefield: [4 Island, 2 Cryogen Relic]}
    B: {battlefield: [2 Forest, {card: Grizzly Bears, tapped: true}, {card: Hill Giant, tapped: true}], hand: [Vitalize]}
  script:
    - {by: A, activate: Cryogen Relic, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, activate: Cryogen Relic, targets: [Hill Giant]}
    - {by: B, cast: Vitalize}
    - resolve_all
    - {expect: {Grizzly Bears: {tapped: true, counters: {}}, Hill Giant: {tapped: false, counters: {}}, A: {hand_size: 2}}}

- name: "Fanged Flames: is colourless, and exiles what it kills"
  players:
    A: {battlefield: [2 Mountain], hand: [Fanged Flames]}
    B: {battlefield: [Kor Firewalker, Mortician Beetle]}
  script:
    - {illegal: {by: A, cast: Fanged Flames, targets: [B]}}
    - {by: A, cast: Fanged Flames, targets: [Kor Firewalker]}
    - {expect: {Fanged Flames: {colors: []}, stack: 1}}
    - resolve
    - {expect: {Kor Firewalker: {zone: exile}}}

- name: "Fanged Flames: a planeswalker that dies later in the turn is exiled"
  players:
    A: {battlefield: [3 Mountain], hand: [Fanged Flames, Shock]}
    B: {battlefield: ["Chandra, Pyrogenius"]}
  script:
    - {by: A, cast: Fanged Flames, targets: ["Chandra, Pyrogenius"]}
    - resolve
    - {expect: {"Chandra, Pyrogenius": {counters: {loyalty: 1}}}}
    - {by: A, cast: Shock, targets: ["Chandra, Pyrogenius"]}
    - resolve
    - {expect: {"Chandra, Pyrogenius": {zone: exile}}}

- name: "Fanged Flames: the exile holds for any death this turn, and not the next"
  players:
    A: {battlefield: [4 Mountain, 4 Swamp], hand: [2 Fanged Flames, 2 Doom Blade]}
    B: {battlefield: [{card: Enormous Baloth, as: one}, {card: Enormous Baloth, as: two}]}
  script:
    - {by: A, cast: Fanged Flames, targets: [one], mana: [2 Mountain]}
    - resolve
    - {by: A, cast: Fanged Flames, targets: [two], mana: [2 Mountain]}
    - resolve
    - {by: A, cast: Doom Blade, targets: [one]}
    - {until: upkeep}
    - {by: A, cast: Doom Blade, targets: [two]}
    - resolve
    - {expect: {one: {zone: exile}, two: {zone: graveyard}}}
