- name: "Avenging Hunter: Forge, Trap!, Archives and the Throne, then a new dungeon"
  players:
    A: {battlefield: [5 Forest, Mountain], hand: [Avenging Hunter]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Avenging Hunter}
    - resolve_all
    - {by: A, choose: Wastes}
    - {expect: {A: {designations: [the initiative], room: Secret Entrance, hand: [Wastes]}}}
    - {until: main1, active: B}
    - {expect: {A: {room: Secret Entrance}, B: {room: null}}}
    - {until: upkeep, active: A}
    - resolve
    - {illegal: {by: A, choose: Arena}}
    - {by: A, choose: Forge}
    - {by: A, choose: Avenging Hunter}
    - resolve_all
    - {expect: {Avenging Hunter: {power: 7, toughness: 6, counters: {+1/+1: 2}}}}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: Trap!}
    - {by: A, choose: B}
    - resolve_all
    - {expect: {B: {life: 15}, A: {hand_size: 2}}}
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {A: {room: Archives, hand_size: 4}}}
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {A: {room: null, hand_size: 5, designations: [the initiative]}}}
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: []}
    - {expect: {A: {room: Secret Entrance}}}

- name: "Avenging Hunter: Lost Well, Stash, Catacombs and a creature on the Throne"
  players:
    A:
      battlefield: [5 Forest]
      hand: [Avenging Hunter]
      library: [4 Serra Angel]
      library_filler: 5
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Avenging Hunter}
    - resolve_all
    - {illegal: {by: A, choose: Serra Angel}}
    - {by: A, choose: Wastes}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: Lost Well}
    - resolve
    - {by: A, choose: []}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: Stash}
    - resolve_all
    - {expect: {A: {count: {Treasure: 1}}}}
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {Skeleton: {power: 4, toughness: 1, colors: [B], has: [menace]}}}
    - {until: upkeep, active: A}
    - resolve_all
    - {by: A, choose: Serra Angel}
    - {expect: {Serra Angel: {zone: battlefield, counters: {+1/+1: 3}, has: [hexproof]}, A: {room: null, library_size: 4}}}
    - {until: main1, active: B}
    - {illegal: {by: B, cast: Shock, targets: [Serra Angel]}}
    - {until: upkeep, active: A}
    - {expect: {Serra Angel: {zone: battlefield, lacks: [hexproof]}}}

- name: "Avenging Hunter: the Arena goads a creature away from the venturer"
  format: free-for-all
  players:
    A: {battlefield: [5 Forest], hand: [Avenging Hunter]}
    B: {battlefield: [Grizzly Bears]}
    C: {}
  script:
    - {by: A, cast: Avenging Hunter}
    - resolve_all
    - {by: A, choose: []}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: Forge}
    - {by: A, choose: Avenging Hunter}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: Arena}
    - {by: A, choose: Grizzly Bears}
    - {until: main1, active: B}
    - {illegal: {by: B, attack: []}}
    - {illegal: {by: B, attack: {Grizzly Bears: A}}}
    - {by: B, attack: {Grizzly Bears: C}}
    - {until: upkeep, active: A}
    - resolve
    - {illegal: {by: A, choose: Stash}}
    - {by: A, choose: Catacombs}
    - resolve_all
    - {expect: {C: {life: 18}, A: {count: {Skeleton: 1}}}}

- name: "Avenging Hunter: two attackers take the initiative once, and trample takes it back"
  players:
    A: {battlefield: [5 Forest], hand: [Avenging Hunter]}
    B: {battlefield: [Grizzly Bears, Silvercoat Lion, Llanowar Elves]}
  script:
    - {by: A, cast: Avenging Hunter}
    - resolve_all
    - {by: A, choose: []}
    - {by: B, attack: [Grizzly Bears, Silvercoat Lion]}
    - {until: damage}
    - {expect: {stack: 1}}
    - resolve_all
    - {by: B, choose: Wastes}
    - {until: main1, active: A}
    - {expect: {A: {designations: [], room: Secret Entrance}, B: {designations: [the initiative], room: Secret Entrance}}}
    - {by: A, attack: [Avenging Hunter]}
    - {by: B, block: {Llanowar Elves: Avenging Hunter}}
    - {until: damage}
    - {by: A, choose: {Llanowar Elves: 1, B: 4}}
    - resolve_all
    - {by: A, choose: Lost Well}
    - {expect: {B: {life: 16, designations: []}, A: {designations: [the initiative], room: Lost Well}}}

- name: "Avenging Hunter: taking the initiative again ventures again, and burn does not take it"
  players:
    A: {battlefield: [10 Forest], hand: [2 Avenging Hunter]}
    B: {battlefield: [Prodigal Pyromancer]}
  script:
    - {by: A, cast: Avenging Hunter}
    - resolve_all
    - {by: A, choose: []}
    - {by: B, activate: Prodigal Pyromancer, targets: [A]}
    - resolve_all
    - {by: A, cast: Avenging Hunter}
    - resolve_all
    - {by: A, choose: Lost Well}
    - {expect: {A: {life: 19, designations: [the initiative], room: Lost Well}, B: {room: null}}}

- name: "Avenging Hunter: the active player takes the initiative from one who leaves"
  format: free-for-all
  players:
    A: {battlefield: [5 Forest], hand: [Avenging Hunter]}
    B: {}
    C: {}
  script:
    - {by: A, cast: Avenging Hunter}
    - resolve_all
    - {by: A, choose: []}
    - {until: main1, active: C}
    - {by: A, concede: true}
    - resolve_all
    - {by: C, choose: Wastes}
    - {expect: {C: {designations: [the initiative], room: Secret Entrance}, B: {designations: []}}}

- name: "Utopia Sprawl: only a Forest, which then pays for two colours"
  players:
    A: {battlefield: [{card: Forest, as: one}, {card: Forest, as: two}, {card: Island, tapped: true}], hand: [Utopia Sprawl, Shock, Giant Growth]}
    B: {battlefield: [Hill Giant]}
  script:
    - {illegal: {by: A, cast: Utopia Sprawl, targets: [Island]}}
    - {by: A, cast: Utopia Sprawl, targets: [two], mana: [one]}
    - resolve
    - {by: A, choose: red}
    - {by: A, activate: two, ability: mana, makes: G}
    - {expect: {stack: 0, A: {mana: 2}}}
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, cast: Giant Growth, targets: [Hill Giant]}
    - resolve_all
    - {expect: {B: {life: 18}, Hill Giant: {power: 6}}}

- name: "Utopia Sprawl: the land's controller gets the mana, of that colour only"
  players:
    A: {battlefield: [{card: Forest, as: mine}], hand: [Utopia Sprawl]}
    B: {battlefield: [{card: Forest, as: theirs}], hand: [Shock, Silvercoat Lion]}
  script:
    - {by: A, cast: Utopia Sprawl, targets: [theirs]}
    - resolve
    - {by: A, choose: white}
    - {until: main1, active: B}
    - {illegal: {by: B, cast: Shock, targets: [A]}}
    - {by: B, cast: Silvercoat Lion}
    - resolve
    - {expect: {Silvercoat Lion: {zone: battlefield}, A: {mana: 0}}}

- name: "Utopia Sprawl: falls off a land that stops being a Forest"
  players:
    A: {battlefield: [{card: Forest, as: one}, 2 Island], hand: [Utopia Sprawl, Spreading Seas]}
    B: {}
  script:
    - {by: A, cast: Utopia Sprawl, targets: [one]}
    - resolve
    - {by: A, choose: red}
    - {by: A, cast: Spreading Seas, targets: [one]}
    - resolve_all
    - {expect: {Utopia Sprawl: {zone: graveyard}}}

- name: "Weather the Storm: counts everyone's earlier spells, but no later ones and no copies"
  players:
    A: {battlefield: [Mountain, 4 Forest], hand: [Shock, 2 Weather the Storm]}
    B: {battlefield: [2 Mountain], hand: [2 Lightning Bolt]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - resolve_all
    - {by: A, cast: Weather the Storm}
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - resolve_all
    - {expect: {A: {life: 23}}}
    - {by: A, cast: Weather the Storm}
    - resolve_all
    - {expect: {A: {life: 38, graveyard_size: 3}}}

- name: "Weather the Storm: the copies outlive a countered original, and the count starts anew"
  players:
    A: {battlefield: [Mountain, 4 Forest], hand: [Shock, 2 Weather the Storm]}
    B: {battlefield: [2 Island], hand: [Counterspell]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: A, cast: Weather the Storm}
    - {by: B, cast: Counterspell, targets: [Weather the Storm]}
    - resolve_all
    - {expect: {A: {life: 23}}}
    - {until: upkeep}
    - {by: A, cast: Weather the Storm}
    - resolve_all
    - {expect: {A: {life: 26}}}

- name: "Extract a Confession: without evidence any creature will do"
  players:
    A: {battlefield: [2 Swamp, Silvercoat Lion], hand: [Extract a Confession], graveyard: [Serra Angel]}
    B: {battlefield: [Grizzly Bears, Hill Giant], graveyard: [Craw Wurm]}
  script:
    - {illegal: {by: A, cast: Extract a Confession, with: [collect evidence]}}
    - {by: A, cast: Extract a Confession}
    - resolve
    - {by: B, choose: Grizzly Bears}
    - {expect: {B: {battlefield: [Hill Giant]}, Silvercoat Lion: {zone: battlefield}}}

- name: "Extract a Confession: with evidence each opponent loses one of their strongest"
  format: free-for-all
  players:
    A: {battlefield: [2 Swamp, Enormous Baloth], hand: [Extract a Confession], graveyard: [Serra Angel, Shock, Forest]}
    B: {battlefield: [Grizzly Bears, Hill Giant, Centaur Courser]}
    C: {battlefield: [Llanowar Elves, Gladecover Scout, Silvercoat Lion]}
  script:
    - {illegal: {by: A, cast: Extract a Confession, with: [collect evidence], pay: [Serra Angel, Forest]}}
    - {by: A, cast: Extract a Confession, with: [collect evidence], pay: [Serra Angel, Shock]}
    - resolve
    - {illegal: {by: B, choose: Grizzly Bears}}
    - {by: B, choose: Centaur Courser}
    - expect:
        A: {exile: [Serra Angel, Shock], count: {Enormous Baloth: 1}}
        B: {graveyard: [Centaur Courser]}
        C: {graveyard: [Silvercoat Lion]}

- name: "Extract a Confession: more evidence than needed, and a copy has it too"
  players:
    A: {battlefield: [2 Swamp, 3 Mountain], hand: [Extract a Confession, Flare of Duplication], graveyard: [Craw Wurm, Shock]}
    B: {battlefield: [Llanowar Elves, Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Extract a Confession, with: [collect evidence], pay: [Craw Wurm, Shock], mana: [2 Swamp]}
    - {by: A, cast: Flare of Duplication, targets: [Extract a Confession]}
    - resolve_all
    - {expect: {B: {battlefield: [Llanowar Elves]}, A: {exile: [Craw Wurm, Shock]}}}

- name: "Ninja of the Deep Hours: swaps with an unblocked attacker only, and draws"
  players:
    A: {battlefield: [2 Island, Wind Drake, Grizzly Bears, Hill Giant], hand: [Ninja of the Deep Hours]}
    B: {battlefield: [Tasseled Dromedary]}
  script:
    - {by: A, attack: [Wind Drake, Grizzly Bears]}
    - {illegal: {by: A, activate: Ninja of the Deep Hours, ability: ninjutsu, pay: [Wind Drake]}}
    - {by: B, block: {Tasseled Dromedary: Grizzly Bears}}
    - {illegal: {by: A, activate: Ninja of the Deep Hours, ability: ninjutsu, pay: [Grizzly Bears]}}
    - {illegal: {by: A, activate: Ninja of the Deep Hours, ability: ninjutsu, pay: [Hill Giant]}}
    - {by: A, activate: Ninja of the Deep Hours, ability: ninjutsu, pay: [Wind Drake]}
    - {expect: {A: {hand: [Wind Drake, Ninja of the Deep Hours]}}}
    - resolve
    - {expect: {Ninja of the Deep Hours: {tapped: true, attacking: true}}}
    - {until: main2}
    - {by: A, choose: true}
    - {expect: {B: {life: 18}, A: {hand: [Wind Drake, Wastes]}}}

- name: "Ninja of the Deep Hours: follows first strike damage against the same player, and may decline"
  format: free-for-all
  players:
    A: {battlefield: [2 Island, Youthful Knight], hand: [Ninja of the Deep Hours]}
    B: {}
    C: {}
  script:
    - {by: A, attack: {Youthful Knight: C}}
    - {until: first_damage}
    - {by: A, activate: Ninja of the Deep Hours, ability: ninjutsu, pay: [Youthful Knight]}
    - {until: main2}
    - {by: A, choose: false}
    - {expect: {B: {life: 20}, C: {life: 16}, A: {hand: [Youthful Knight]}}}

- name: "Ninja of the Deep Hours: attacks the same planeswalker and draws nothing"
  players:
    A: {battlefield: [2 Island, Wind Drake], hand: [Ninja of the Deep Hours]}
    B: {battlefield: ["Chandra, Pyrogenius"]}
  script:
    - {by: A, attack: {Wind Drake: "Chandra, Pyrogenius"}}
    - {until: blockers}
    - {by: A, activate: Ninja of the Deep Hours, ability: ninjutsu, pay: [Wind Drake]}
    - {until: main2}
    - {expect: {B: {life: 20}, A: {hand_size: 1}, "Chandra, Pyrogenius": {counters: {loyalty: 3}}}}

- name: "Ninja of the Deep Hours: works at the end of combat, but not if discarded in response"
  players:
    A: {battlefield: [2 Island, Wind Drake, Putrid Imp], hand: [Ninja of the Deep Hours]}
    B: {}
  script:
    - {by: A, attack: [Wind Drake]}
    - {until: end_combat}
    - {by: A, activate: Ninja of the Deep Hours, ability: ninjutsu, pay: [Wind Drake]}
    - {by: A, activate: Putrid Imp, pay: [Ninja of the Deep Hours]}
    - resolve_all
    - {expect: {B: {life: 18}, A: {hand: [Wind Drake], graveyard: [Ninja of the Deep Hours]}}}

- name: "Elemental Mascot: a cheap spell only pumps, and other spells do nothing"
  players:
    A: {battlefield: [Mountain, 2 Forest, Elemental Mascot], hand: [Shock, Grizzly Bears]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - resolve_all
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {by: A, attack: [Elemental Mascot]}
    - {expect: {Elemental Mascot: {power: 2, toughness: 4, tapped: false, has: [flying]}, A: {exile: []}}}
    - {until: upkeep}
    - {expect: {Elemental Mascot: {power: 1}}}

- name: "Elemental Mascot: five mana exiles a card that lasts through the next turn"
  players:
    A: {battlefield: [14 Mountain, Elemental Mascot], hand: [3 Blaze], library: [Shock, Lightning Bolt]}
    B: {}
  script:
    - {by: A, cast: Blaze, x: 3, targets: [B]}
    - resolve_all
    - {expect: {A: {exile: []}}}
    - {by: A, cast: Blaze, x: 4, targets: [B]}
    - resolve_all
    - {by: A, cast: Blaze, x: 4, targets: [B]}
    - resolve_all
    - {expect: {A: {exile: [Shock, Lightning Bolt]}, Elemental Mascot: {power: 4}}}
    - {until: end, active: B}
    - {until: end, active: A}
    - {by: A, cast: Shock, targets: [B]}
    - {until: upkeep}
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}
    - {expect: {B: {life: 7}}}

- name: "Elemental Mascot: mana spent counts, not mana value"
  players:
    A: {battlefield: [2 Mountain, Elemental Mascot], hand: [Fireblast]}
    B: {}
  script:
    - {by: A, cast: Fireblast, with: [instead of its mana cost], targets: [B]}
    - resolve_all
    - {expect: {A: {exile: []}, Elemental Mascot: {power: 2}}}

- name: "Elemental Mascot: still exiles after it has died and the spell is countered"
  players:
    A: {battlefield: [5 Mountain, Elemental Mascot], hand: [Burning Fields], library: [Forest]}
    B: {battlefield: [2 Island, 2 Swamp], hand: [Counterspell, Doom Blade]}
  script:
    - {by: A, cast: Burning Fields, targets: [B]}
    - {by: B, cast: Counterspell, targets: [Burning Fields]}
    - {by: B, cast: Doom Blade, targets: [Elemental Mascot]}
    - resolve_all
    - {by: A, play: Forest}
    - {expect: {Forest: {zone: battlefield}, B: {life: 20}}}

- name: "Shenanigans: destroys an artifact and is dredged in the draw step"
  players:
    A: {battlefield: [2 Mountain], hand: [Shenanigans], library: [Shock]}
    B: {battlefield: [Sol Ring, Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Shenanigans, targets: [Grizzly Bears]}}
    - {by: A, cast: Shenanigans, targets: [Sol Ring]}
    - {until: main1, active: A}
    - {by: A, choose: Shenanigans}
    - {expect: {A: {hand: [Shenanigans], graveyard: [Shock], library_size: 20}, B: {graveyard: [Sol Ring], hand_size: 1}}}

- name: "Shenanigans: each draw of two is a chance to dredge"
  players:
    A: {battlefield: [3 Island], hand: [Divination], graveyard: [Shenanigans], library: [Shock, Forest]}
    B: {}
  script:
    - {by: A, cast: Divination}
    - resolve
    - {by: A, choose: false}
    - {by: A, choose: Shenanigans}
    - {expect: {A: {hand: [Shock, Shenanigans], graveyard: [Forest, Divination]}}}

- name: "Shenanigans: an empty library cannot be dredged"
  start: {step: upkeep}
  players:
    A: {graveyard: [Shenanigans], library_filler: 0}
    B: {}
  script:
    - {until: main1}
    - {expect: {A: {lost: true}}}

- name: "Voldaren Epicure: hits each opponent and leaves Blood to rummage with"
  format: free-for-all
  players:
    A: {battlefield: [2 Mountain], hand: [Voldaren Epicure, Forest], library: [Shock]}
    B: {}
    C: {}
  script:
    - {by: A, cast: Voldaren Epicure}
    - resolve_all
    - {expect: {A: {life: 20}, B: {life: 19}, C: {life: 19}, Blood: {types: [Artifact], colors: []}}}
    - {by: A, activate: Blood, pay: [Forest]}
    - resolve
    - {expect: {A: {hand: [Shock], graveyard: [Forest], count: {Blood: 0}}}}

- name: "Voldaren Epicure: works though killed first, and Blood needs a card to discard"
  players:
    A: {battlefield: [2 Mountain], hand: [Voldaren Epicure]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Voldaren Epicure}
    - resolve
    - {by: B, cast: Shock, targets: [Voldaren Epicure]}
    - resolve_all
    - {expect: {B: {life: 19}, A: {count: {Blood: 1}}}}
    - {illegal: {by: A, activate: Blood}}

- name: "Deem Inferior: the owner puts it second from the top"
  players:
    A: {battlefield: [4 Island, {card: Grizzly Bears, owner: B}], hand: [Deem Inferior]}
    B: {battlefield: [Forest], library: [Shock, Mountain]}
  script:
    - {illegal: {by: A, cast: Deem Inferior, targets: [Forest]}}
    - {by: A, cast: Deem Inferior, targets: [Grizzly Bears]}
    - resolve
    - {by: B, choose: 1}
    - {expect: {B: {library_top: [Shock, Grizzly Bears, Mountain]}}}

- name: "Deem Inferior: three draws leave one blue mana, and the bottom may be chosen"
  players:
    A: {battlefield: [2 Island], hand: [Deem Inferior, Ancestral Recall]}
    B: {battlefield: [Sol Ring]}
  script:
    - {illegal: {by: A, cast: Deem Inferior, targets: [Sol Ring]}}
    - {by: A, cast: Ancestral Recall, targets: [A]}
    - resolve
    - {by: A, cast: Deem Inferior, targets: [Sol Ring]}
    - resolve
    - {by: B, choose: 2}
    - {expect: {B: {library_bottom: [Sol Ring]}}}

- name: "Deem Inferior: the turn's draw counts, and an opponent's draws do not"
  start: {step: upkeep}
  players:
    A: {battlefield: [3 Island], hand: [Deem Inferior]}
    B: {battlefield: [Sol Ring, Island], hand: [Ancestral Recall]}
  script:
    - {by: B, cast: Ancestral Recall, targets: [B]}
    - {until: main1}
    - {illegal: {by: A, cast: Deem Inferior, targets: [Sol Ring], mana: [2 Island]}}
    - {by: A, cast: Deem Inferior, targets: [Sol Ring], mana: [3 Island]}
    - {expect: {stack: 1}}

- name: "Ephemerate: blinks, rebounds once, and ends in the graveyard"
  players:
    A: {battlefield: [Plains, {card: Kemba's Skyguard, tapped: true, counters: {+1/+1: 1}}], hand: [Ephemerate]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Ephemerate, targets: [Grizzly Bears]}}
    - {by: A, cast: Ephemerate, targets: [Kemba's Skyguard]}
    - resolve_all
    - {expect: {A: {life: 22, exile: [Ephemerate]}, Kemba's Skyguard: {tapped: false, counters: {}}}}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, cast: Ephemerate, targets: [Kemba's Skyguard]}
    - resolve_all
    - {expect: {A: {life: 24, graveyard: [Ephemerate]}, Plains: {tapped: false}}}

- name: "Ephemerate: no rebound when its target is gone"
  players:
    A: {battlefield: [Plains, Grizzly Bears], hand: [Ephemerate]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Ephemerate, targets: [Grizzly Bears]}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {graveyard: [Grizzly Bears, Ephemerate], exile: []}}}

- name: "Ephemerate: a borrowed creature goes home, and a declined rebound stays in exile"
  players:
    A: {battlefield: [Plains, {card: Grizzly Bears, owner: B}, Hill Giant], hand: [Ephemerate]}
    B: {}
  script:
    - {by: A, cast: Ephemerate, targets: [Grizzly Bears]}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: false}
    - {illegal: {by: A, cast: Ephemerate, targets: [Hill Giant]}}
    - {until: upkeep, active: A}
    - {expect: {stack: 0, Grizzly Bears: {controller: B, zone: battlefield}, Ephemerate: {zone: exile}}}

- name: "Ephemerate: a token does not come back"
  players:
    A: {battlefield: [3 Plains], hand: [Ephemerate, Raise the Alarm]}
    B: {}
  script:
    - {by: A, cast: Raise the Alarm}
    - resolve
    - {by: A, cast: Ephemerate, targets: [Soldier]}
    - resolve
    - {expect: {A: {count: {Soldier: 1}, exile: [Ephemerate]}}}

- name: "Cliffgate: enters tapped, and makes red or the chosen colour"
  players:
    A: {hand: [Cliffgate, Shock, Llanowar Elves]}
    B: {}
  script:
    - {by: A, play: Cliffgate}
    - {illegal: {by: A, choose: red}}
    - {by: A, choose: green}
    - {expect: {Cliffgate: {tapped: true, subtypes: [Gate]}}}
    - {until: main1, active: A}
    - {illegal: {by: A, activate: Cliffgate, ability: mana, makes: U}}
    - {by: A, cast: Llanowar Elves}
    - {until: main1, active: A}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {expect: {B: {life: 18}, Llanowar Elves: {zone: battlefield}}}

- name: "Prismatic Strands: stops one colour, from anyone to anything, for the turn"
  players:
    A: {battlefield: [3 Plains, Hill Giant, Grizzly Bears], hand: [Prismatic Strands]}
    B: {battlefield: [2 Mountain], hand: [2 Shock]}
  script:
    - {by: A, cast: Prismatic Strands}
    - resolve
    - {by: A, choose: red}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {by: A, attack: [Hill Giant, Grizzly Bears]}
    - {until: upkeep}
    - {by: B, cast: Shock, targets: [A]}
    - resolve
    - {expect: {A: {life: 18}, B: {life: 18}}}

- name: "Prismatic Strands: flashback taps an untapped white creature of its caster's"
  players:
    A: {battlefield: [{card: Silvercoat Lion, sick: true}, Grizzly Bears, {card: Serra Angel, tapped: true}], graveyard: [Prismatic Strands]}
    B: {battlefield: [Mountain, Youthful Knight], hand: [Shock]}
  script:
    - {by: B, cast: Shock, targets: [A]}
    - {illegal: {by: A, cast: Prismatic Strands, pay: [Grizzly Bears]}}
    - {illegal: {by: A, cast: Prismatic Strands, pay: [Serra Angel]}}
    - {illegal: {by: A, cast: Prismatic Strands, pay: [Youthful Knight]}}
    - {by: A, cast: Prismatic Strands, pay: [Silvercoat Lion]}
    - resolve
    - {by: A, choose: red}
    - resolve_all
    - {expect: {A: {life: 20, exile: [Prismatic Strands]}, Silvercoat Lion: {tapped: true}}}

- name: "Prismatic Strands: covers a source that has left, and one that turns that colour later"
  players:
    A: {battlefield: [3 Plains], hand: [Prismatic Strands]}
    B: {battlefield: [Mogg Fanatic, Wild Mongrel], hand: [Forest]}
  start: {active: B}
  script:
    - {by: B, activate: Mogg Fanatic, targets: [A]}
    - {by: A, cast: Prismatic Strands}
    - resolve
    - {by: A, choose: red}
    - resolve_all
    - {by: B, activate: Wild Mongrel, pay: [Forest]}
    - resolve
    - {by: B, choose: red}
    - {by: B, attack: [Wild Mongrel]}
    - {until: main2}
    - {expect: {A: {life: 20}}}

- name: "Stormshriek Feral: flies at once and breathes fire"
  players:
    A: {battlefield: [7 Mountain], hand: [Stormshriek Feral]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Stormshriek Feral}
    - resolve
    - {by: A, activate: Stormshriek Feral}
    - resolve
    - {by: A, attack: [Stormshriek Feral]}
    - {illegal: {by: B, block: {Grizzly Bears: Stormshriek Feral}}}
    - {until: upkeep}
    - {expect: {B: {life: 16}, Stormshriek Feral: {power: 3, toughness: 3}}}

- name: "Stormshriek Feral: the Omen trades one card for two and is shuffled away"
  players:
    A: {battlefield: [2 Mountain], hand: [Stormshriek Feral, Forest], library: [Shock, Island]}
    B: {}
  script:
    - {by: A, cast: Stormshriek Feral, with: [Flush Out]}
    - resolve
    - {expect: {A: {hand: [Shock, Island], graveyard: [Forest], library_size: 21}, Stormshriek Feral: {zone: library}}}

- name: "Stormshriek Feral: the Omen draws nothing without a discard"
  players:
    A: {battlefield: [2 Mountain], hand: [Stormshriek Feral]}
    B: {}
  script:
    - {by: A, cast: Stormshriek Feral, with: [Flush Out]}
    - resolve
    - {expect: {A: {hand: [], library_size: 21}}}

- name: "Stormshriek Feral: the Omen is a sorcery, and goes to the graveyard if countered"
  start: {step: upkeep}
  players:
    A: {battlefield: [2 Mountain], hand: [Stormshriek Feral]}
    B: {battlefield: [2 Island], hand: [Negate, Essence Scatter]}
  script:
    - {illegal: {by: A, cast: Stormshriek Feral, with: [Flush Out]}}
    - {until: main1}
    - {by: A, cast: Stormshriek Feral, with: [Flush Out]}
    - {illegal: {by: B, cast: Essence Scatter, targets: [Stormshriek Feral]}}
    - {by: B, cast: Negate, targets: [Stormshriek Feral]}
    - resolve_all
    - {expect: {A: {graveyard: [Stormshriek Feral]}}}

- name: "Gingerbread Cabin: three other Forests bring it untapped with Food"
  players:
    A: {battlefield: [3 Forest], hand: [Gingerbread Cabin, Llanowar Elves]}
    B: {}
  script:
    - {by: A, play: Gingerbread Cabin}
    - resolve
    - {by: A, cast: Llanowar Elves, mana: [Gingerbread Cabin]}
    - {by: A, activate: Food}
    - resolve_all
    - {expect: {A: {life: 23, count: {Food: 0, Llanowar Elves: 1}}}}

- name: "Gingerbread Cabin: two Forests of its own side are too few"
  players:
    A: {battlefield: [2 Forest, Island], hand: [Gingerbread Cabin]}
    B: {battlefield: [3 Forest]}
  script:
    - {by: A, play: Gingerbread Cabin}
    - {expect: {stack: 0, Gingerbread Cabin: {tapped: true}}}

- name: "Gingerbread Cabin: no Food when an effect puts it in tapped"
  players:
    A: {battlefield: [Kismet]}
    B: {battlefield: [3 Forest], hand: [Gingerbread Cabin]}
  start: {active: B}
  script:
    - {by: B, play: Gingerbread Cabin}
    - {expect: {stack: 0, Gingerbread Cabin: {tapped: true}}}

- name: "Gingerbread Cabin: tapping it in response does not stop the Food"
  players:
    A: {battlefield: [3 Forest], hand: [Gingerbread Cabin]}
    B: {}
  script:
    - {by: A, play: Gingerbread Cabin}
    - {by: A, activate: Gingerbread Cabin, ability: mana, makes: G}
    - resolve
    - {expect: {A: {count: {Food: 1}}}}

- name: "Avenging Hunter: an attacker who kills the holder takes the initiative once"
  rules: ["726.4", "800.4d"]
  format: free-for-all
  players:
    A: {life: 2, battlefield: [5 Forest], hand: [Avenging Hunter]}
    B: {battlefield: [Wind Drake]}
    C: {}
  script:
    - {by: A, cast: Avenging Hunter}
    - resolve_all
    - {by: A, choose: []}
    - {by: B, attack: {Wind Drake: A}}
    - {until: main2}
    - {by: B, choose: []}
    - {expect: {stack: 0, B: {designations: [the initiative], room: Secret Entrance}}}

- name: "Utopia Sprawl: adds nothing when the Forest is tapped some other way"
  players:
    A: {battlefield: [{card: Forest, as: one}, {card: Forest, as: two}, Wastes, Icy Manipulator], hand: [Utopia Sprawl]}
    B: {}
  script:
    - {by: A, cast: Utopia Sprawl, targets: [two], mana: [one]}
    - resolve
    - {by: A, choose: red}
    - {by: A, activate: Icy Manipulator, targets: [two], mana: [Wastes]}
    - resolve
    - {expect: {two: {tapped: true}, A: {mana: 0}}}

- name: "Ephemerate: a copy does not rebound, and the original then has no target"
  players:
    A: {battlefield: [Plains, 3 Mountain, Grizzly Bears], hand: [Ephemerate, Flare of Duplication]}
    B: {}
  script:
    - {by: A, cast: Ephemerate, targets: [Grizzly Bears]}
    - {by: A, cast: Flare of Duplication, targets: [Ephemerate]}
    - {until: upkeep, active: A}
    - {expect: {stack: 0, A: {exile: [], graveyard: [Ephemerate, Flare of Duplication]}}}

- name: "Deem Inferior: second from the top of an empty library, and a dredge is no draw"
  start: {step: upkeep}
  players:
    A: {battlefield: [4 Island], hand: [Deem Inferior], graveyard: [Shenanigans]}
    B: {battlefield: [Sol Ring], library_filler: 0}
  script:
    - {until: main1}
    - {by: A, choose: Shenanigans}
    - {until: main1}
    - {illegal: {by: A, cast: Deem Inferior, targets: [Sol Ring], mana: [3 Island]}}
    - {by: A, cast: Deem Inferior, targets: [Sol Ring]}
    - resolve
    - {by: B, choose: 1}
    - {expect: {B: {library: [Sol Ring]}}}
