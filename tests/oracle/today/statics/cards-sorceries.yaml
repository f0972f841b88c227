- name: "Bridgeworks Battle: grows and fights, or is a land for 3 life"
  players:
    A: {hand: [{card: Bridgeworks Battle, as: spell}, {card: Bridgeworks Battle, as: land}], battlefield: [Grizzly Bears, 2 Wastes]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, play: land}
    - {by: A, choose: true}
    - {by: A, cast: spell, targets: [Grizzly Bears, Hill Giant]}
    - resolve
    - expect: {Hill Giant: {zone: graveyard}, Grizzly Bears: {power: 4, toughness: 4, damage: 3}, A: {life: 17}}
- name: "Burning Inquiry: empty hands draw three and lose them"
  players:
    A: {hand: [Burning Inquiry], library: [Grizzly Bears, Hill Giant, Opt], battlefield: [Mountain]}
  script:
    - {by: A, cast: Burning Inquiry}
    - resolve
    - expect: {A: {hand: [], graveyard: [Burning Inquiry, Grizzly Bears, Hill Giant, Opt]}, B: {hand: [], graveyard_size: 3}}
- name: "Claim // Fame: returns a small creature, and then hastens it"
  players:
    A: {hand: [Claim], graveyard: [Grizzly Bears, Hill Giant], battlefield: [Swamp, Mountain, Wastes]}
  script:
    - illegal: {by: A, cast: Claim, targets: [Hill Giant]}
    - {by: A, cast: Claim, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Fame, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {zone: battlefield, power: 4, has: [haste]}, Claim // Fame: {zone: exile}}
- name: "Cleansing Wildfire: the land is replaced, and you draw"
  players:
    A: {hand: [Cleansing Wildfire], battlefield: [Mountain, Wastes]}
    B: {battlefield: [Ancient Tomb], library: [Forest]}
  script:
    - {by: A, cast: Cleansing Wildfire, targets: [Ancient Tomb]}
    - resolve
    - {by: B, choose: true}
    - {by: B, choose: Forest}
    - expect: {Ancient Tomb: {zone: graveyard}, Forest: {tapped: true, controller: B}, A: {hand_size: 1}}
- name: "Consign // Oblivion: returns a permanent, and then takes two cards"
  players:
    A: {hand: [Consign], battlefield: [Island, Swamp, 5 Wastes]}
    B: {hand: [Opt], battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Consign, targets: [Grizzly Bears], mana: [Island, Wastes]}
    - resolve
    - {by: A, cast: Oblivion, targets: [B]}
    - resolve
    - expect: {B: {graveyard: [Opt, Grizzly Bears]}, Consign // Oblivion: {zone: exile}}
- name: "Dark Petition: adds mana with spell mastery"
  players:
    A: {hand: [Dark Petition], graveyard: [Opt, Shock], library: [Grizzly Bears], battlefield: [2 Swamp, 3 Wastes]}
  script:
    - {by: A, cast: Dark Petition}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - expect: {A: {hand: [Grizzly Bears], mana: 3}}
- name: "Deep Analysis: is flashed back for 3 life"
  players:
    A: {hand: [Deep Analysis], battlefield: [6 Island]}
  script:
    - {by: A, cast: Deep Analysis, targets: [A]}
    - resolve
    - {by: A, cast: Deep Analysis, targets: [A]}
    - resolve
    - expect: {A: {hand_size: 4, life: 17, exile: [Deep Analysis]}}
- name: "Devout Decree: exiles a red creature and scries"
  players:
    A: {hand: [Devout Decree], library: [Opt], battlefield: [Plains, Wastes]}
    B: {battlefield: [Hill Giant, Grizzly Bears]}
  script:
    - illegal: {by: A, cast: Devout Decree, targets: [Grizzly Bears]}
    - {by: A, cast: Devout Decree, targets: [Hill Giant]}
    - resolve
    - {by: A, choose: [Opt]}
    - expect: {Hill Giant: {zone: exile}, A: {library_bottom: [Opt]}}
- name: "Dread Return: is flashed back with three creatures"
  players:
    A: {battlefield: [3 Grizzly Bears], graveyard: [Dread Return, Serra Angel]}
  script:
    - {by: A, cast: Dread Return, targets: [Serra Angel]}
    - resolve
    - expect: {A: {battlefield: [Serra Angel], exile: [Dread Return]}}
- name: "Duress: takes a noncreature, nonland card"
  players:
    A: {hand: [Duress], battlefield: [Swamp]}
    B: {hand: [Grizzly Bears, Forest, Opt, Shock]}
  script:
    - {by: A, cast: Duress, targets: [B]}
    - resolve
    - illegal: {by: A, choose: Grizzly Bears}
    - illegal: {by: A, choose: Forest}
    - {by: A, choose: Opt}
    - expect: {B: {graveyard: [Opt]}}
- name: "Hop to It: makes three Rabbits"
  players:
    A: {hand: [Hop to It], battlefield: [Plains, 2 Wastes]}
  script:
    - {by: A, cast: Hop to It}
    - resolve
    - expect: {A: {count: {Rabbit: 3}}, Rabbit: {power: 1, toughness: 1, colors: [W]}}
- name: "Mind into Matter: draws X, and puts in a permanent within X"
  players:
    A: {hand: [Mind into Matter, Hill Giant], library: [Grizzly Bears, Opt], battlefield: [Forest, Island, 2 Wastes]}
  script:
    - {by: A, cast: Mind into Matter, x: 2}
    - resolve
    - illegal: {by: A, choose: Hill Giant}
    - {by: A, choose: Grizzly Bears}
    - expect: {Grizzly Bears: {tapped: true}, A: {hand: [Hill Giant, Opt]}}
- name: "Neoform: finds a creature that costs one more"
  players:
    A: {hand: [Neoform], battlefield: [Grizzly Bears, Forest, Island], library: [Wind Drake, Hill Giant]}
  script:
    - {by: A, cast: Neoform}
    - resolve
    - illegal: {by: A, choose: Hill Giant}
    - {by: A, choose: Wind Drake}
    - expect: {Wind Drake: {zone: battlefield, counters: {+1/+1: 1}}, Grizzly Bears: {zone: graveyard}}
- name: "Oust: second from the top, and 3 life"
  players:
    A: {hand: [Oust], battlefield: [Plains]}
    B: {battlefield: [Grizzly Bears], library: [Opt]}
  script:
    - {by: A, cast: Oust, targets: [Grizzly Bears]}
    - resolve
    - expect: {B: {life: 23, library_top: [Opt, Grizzly Bears]}}
- name: "Pest Control: destroys what is cheap, or cycles"
  players:
    A: {hand: [2 Pest Control], battlefield: [Ornithopter, Plains, Swamp, 2 Wastes], library: [Opt]}
    B: {battlefield: [Llanowar Elves, Grizzly Bears, Forest]}
  script:
    - {by: A, cast: Pest Control}
    - resolve
    - {by: A, activate: Pest Control, ability: cycling}
    - resolve
    - expect: {B: {battlefield: [Grizzly Bears, Forest]}, Ornithopter: {zone: graveyard}, A: {hand: [Opt]}}
- name: "Ponder: orders three and draws"
  players:
    A: {hand: [Ponder], library: [Grizzly Bears, Shock, Opt], battlefield: [Island]}
  script:
    - {by: A, cast: Ponder}
    - resolve
    - {by: A, order: [Opt, Grizzly Bears, Shock]}
    - {by: A, choose: false}
    - expect: {A: {hand: [Opt], library_top: [Grizzly Bears, Shock]}}
- name: "Rite of Flame: counts its namesakes in every graveyard"
  players:
    A: {hand: [{card: Rite of Flame, as: spell}], graveyard: [Rite of Flame], battlefield: [Mountain]}
    B: {graveyard: [Rite of Flame]}
  script:
    - {by: A, cast: spell}
    - resolve
    - expect: {A: {mana: 4}}
- name: "Scorching Shot: deals 5"
  players:
    A: {hand: [Scorching Shot], battlefield: [2 Mountain]}
    B: {battlefield: [Colossal Dreadmaw]}
  script:
    - {by: A, cast: Scorching Shot, targets: [Colossal Dreadmaw]}
    - resolve
    - expect: {Colossal Dreadmaw: {damage: 5}}
- name: "Slagstorm: hits creatures or players"
  players:
    A: {hand: [2 Slagstorm], battlefield: [Grizzly Bears, 6 Mountain]}
    B: {battlefield: [Colossal Dreadmaw]}
  script:
    - {by: A, cast: Slagstorm, modes: [1]}
    - resolve
    - expect: {B: {life: 20}}
    - {by: A, cast: Slagstorm, modes: [2]}
    - resolve
    - expect: {Grizzly Bears: {zone: graveyard}, Colossal Dreadmaw: {damage: 3}, A: {life: 17}, B: {life: 17}}
- name: "Smallpox: each player loses one of each"
  players:
    A: {hand: [Smallpox, Opt], battlefield: [Grizzly Bears, 2 Swamp]}
    B: {hand: [Shock], battlefield: [Hill Giant, Forest]}
  script:
    - {by: A, cast: Smallpox}
    - resolve
    - expect: {A: {life: 19, hand: [], battlefield: [Swamp]}, B: {life: 19, graveyard: [Shock, Hill Giant, Forest]}}
- name: "Soul Search: a cheap card earns a Spirit"
  players:
    A: {hand: [2 Soul Search], battlefield: [2 Plains, 2 Swamp]}
    B: {hand: [Opt, Hill Giant, Forest]}
  script:
    - {by: A, cast: Soul Search, targets: [B], mana: [Plains, Swamp]}
    - resolve
    - {by: A, choose: Hill Giant}
    - expect: {A: {count: {Spirit: 0}}}
    - {by: A, cast: Soul Search, targets: [B]}
    - resolve
    - expect: {B: {exile: [Hill Giant, Opt]}, Spirit: {controller: A, has: [flying]}}
- name: "Split Up: destroys the tapped or the untapped"
  players:
    A: {hand: [2 Split Up], battlefield: [6 Plains]}
    B: {battlefield: [{card: Grizzly Bears, tapped: true}, Hill Giant]}
  script:
    - {by: A, cast: Split Up, modes: [1]}
    - resolve
    - expect: {B: {battlefield: [Hill Giant]}}
    - {by: A, cast: Split Up, modes: [2]}
    - resolve
    - expect: {Hill Giant: {zone: graveyard}}
- name: "Steelshaper's Gift: finds an Equipment"
  players:
    A: {hand: [Steelshaper's Gift], library: [Mind Stone, Bonesplitter], battlefield: [Plains]}
  script:
    - {by: A, cast: Steelshaper's Gift}
    - resolve
    - illegal: {by: A, choose: Mind Stone}
    - {by: A, choose: Bonesplitter}
    - expect: {Bonesplitter: {zone: hand}}
- name: "Strike It Rich: makes a Treasure twice"
  players:
    A: {hand: [Strike It Rich], battlefield: [4 Mountain]}
  script:
    - {by: A, cast: Strike It Rich}
    - resolve
    - {by: A, cast: Strike It Rich, mana: [Mountain, Mountain, Mountain]}
    - resolve
    - expect: {A: {count: {Treasure: 2}, exile: [Strike It Rich]}}
- name: "Sundering Eruption: the land is replaced, and its back is a land for 3 life"
  players:
    A: {hand: [{card: Sundering Eruption, as: spell}, {card: Sundering Eruption, as: land}], battlefield: [2 Wastes]}
    B: {battlefield: [Ancient Tomb], library: [Forest]}
  script:
    - {by: A, play: land}
    - {by: A, choose: true}
    - {by: A, cast: spell, targets: [Ancient Tomb]}
    - resolve
    - {by: B, choose: true}
    - {by: B, choose: Forest}
    - expect: {Ancient Tomb: {zone: graveyard}, Forest: {tapped: true}, A: {life: 17}}
- name: "Thought Erasure: takes a card and surveils"
  players:
    A: {hand: [Thought Erasure], library: [Grizzly Bears], battlefield: [Island, Swamp]}
    B: {hand: [Forest, Opt, Shock]}
  script:
    - {by: A, cast: Thought Erasure, targets: [B]}
    - resolve
    - illegal: {by: A, choose: Forest}
    - {by: A, choose: Opt}
    - {by: A, choose: [Grizzly Bears]}
    - expect: {Opt: {zone: graveyard}, Grizzly Bears: {zone: graveyard}}
- name: "Thoughtcast: costs one with four artifacts"
  players:
    A: {hand: [Thoughtcast], battlefield: [4 Ornithopter, Island]}
  script:
    - {by: A, cast: Thoughtcast}
    - resolve
    - expect: {A: {hand_size: 2}}
- name: "True Ancestry: returns a permanent card and investigates"
  players:
    A: {hand: [True Ancestry], graveyard: [Grizzly Bears, Opt], battlefield: [Forest, Wastes]}
  script:
    - illegal: {by: A, cast: True Ancestry, targets: [Opt]}
    - {by: A, cast: True Ancestry, targets: [Grizzly Bears]}
    - resolve
    - expect: {A: {hand: [Grizzly Bears], count: {Clue: 1}}}
- name: "Unearth: returns a small creature, or cycles"
  players:
    A: {hand: [2 Unearth], graveyard: [Wind Drake, Hill Giant], library: [Opt], battlefield: [Swamp, 2 Wastes]}
  script:
    - illegal: {by: A, cast: Unearth, targets: [Hill Giant]}
    - {by: A, cast: Unearth, targets: [Wind Drake]}
    - resolve
    - {by: A, activate: Unearth, ability: cycling}
    - resolve
    - expect: {Wind Drake: {zone: battlefield}, A: {hand: [Opt]}}
