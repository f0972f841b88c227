- name: "Ghost Vacuum: the creature cards that it exiled return as flying 1/1 Spirits"
  players:
    A: {battlefield: [Ghost Vacuum, 6 Wastes], exile: [Hill Giant]}
    B: {graveyard: [Craw Wurm]}
  script:
    - {by: A, activate: Ghost Vacuum, ability: 1, targets: [Craw Wurm]}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: Ghost Vacuum, ability: 2}
    - resolve_all
    - {expect: {Craw Wurm: {zone: battlefield, controller: A, power: 1, toughness: 1, has: [flying], subtypes: [Wurm, Spirit]}, Hill Giant: {zone: exile}}}
- name: "Emperor of Bones: what it exiled returns for a turn"
  players:
    A: {battlefield: [Emperor of Bones, 2 Swamp]}
    B: {graveyard: [Craw Wurm]}
  script:
    - {until: begin_combat}
    - {by: A, choose: Craw Wurm}
    - resolve_all
    - {by: A, activate: Emperor of Bones}
    - resolve_all
    - {expect: {Emperor of Bones: {counters: {+1/+1: 2}}, Craw Wurm: {controller: A, has: [haste], counters: {finality: 1}}}}
    - {until: end}
    - resolve_all
    - {expect: {Craw Wurm: {zone: exile}}}
- name: "Yggdrasil, Rebirth Engine: either exile feeds it"
  players:
    A: {battlefield: [7 Wastes], hand: ["Yggdrasil, Rebirth Engine"], graveyard: [Grizzly Bears], library: [Craw Wurm]}
  script:
    - {by: A, cast: "Yggdrasil, Rebirth Engine"}
    - resolve_all
    - {by: A, activate: "Yggdrasil, Rebirth Engine", ability: 1}
    - resolve_all
    - {expect: {A: {exile: [Grizzly Bears, Craw Wurm, 2 Wastes]}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: "Yggdrasil, Rebirth Engine", ability: 2}
    - resolve
    - {by: A, choose: Craw Wurm}
    - {expect: {Craw Wurm: {zone: battlefield, has: [haste]}}}
- name: "Show and Tell: both cards enter together"
  players:
    A: {battlefield: [3 Island], hand: [Show and Tell, Craw Wurm, Shock]}
    B: {hand: [Island, Lightning Bolt]}
  script:
    - {by: A, cast: Show and Tell}
    - resolve
    - {illegal: {by: A, choose: Shock}}
    - {by: A, choose: Craw Wurm}
    - {by: B, choose: Island}
    - {expect: {Craw Wurm: {zone: battlefield, controller: A}, B: {battlefield: [Island]}}}
- name: "Stronghold Gambit: the cheapest creature enters"
  players:
    A: {battlefield: [2 Mountain], hand: [Stronghold Gambit, Craw Wurm, Shock]}
    B: {hand: [Hill Giant, Island]}
  script:
    - {by: A, cast: Stronghold Gambit}
    - resolve
    - {by: A, choose: Craw Wurm}
    - {by: B, choose: Hill Giant}
    - {expect: {Hill Giant: {zone: battlefield, controller: B}, Craw Wurm: {zone: hand}}}
- name: "Stronghold Gambit: a land does not compete"
  players:
    A: {battlefield: [2 Mountain], hand: [Stronghold Gambit, Craw Wurm, Shock]}
    B: {hand: [Hill Giant, Island]}
  script:
    - {by: A, cast: Stronghold Gambit}
    - resolve
    - {by: A, choose: Craw Wurm}
    - {by: B, choose: Island}
    - {expect: {Craw Wurm: {zone: battlefield}, B: {hand_size: 2}}}
- name: "Floodpits Drowner: it stuns a creature, and both are shuffled in"
  players:
    A: {battlefield: [2 Island], hand: [Floodpits Drowner]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Floodpits Drowner}
    - resolve_all
    - {expect: {Hill Giant: {tapped: true, counters: {stun: 1}}}}
- name: "Floodpits Drowner: each goes to its owner's library"
  players:
    A: {battlefield: [Floodpits Drowner, 2 Island]}
    B: {battlefield: [{card: Hill Giant, counters: {stun: 1}}]}
  script:
    - {by: A, activate: Floodpits Drowner, targets: [Hill Giant]}
    - resolve_all
    - {expect: {Floodpits Drowner: {zone: library}, B: {library_size: 21}}}
- name: "Raph & Mikey, Troublemakers: the first creature joins the attack"
  players:
    A: {battlefield: ["Raph & Mikey, Troublemakers"], library: [Island, Grizzly Bears]}
  script:
    - {by: A, attack: ["Raph & Mikey, Troublemakers"]}
    - resolve_all
    - {expect: {A: {library_bottom: [Island]}}}
    - {until: main2}
    - {expect: {B: {life: 11}}}
- name: "Inquisition of Kozilek: only a cheap nonland card"
  players:
    A: {battlefield: [Swamp], hand: [Inquisition of Kozilek]}
    B: {hand: [Grizzly Bears, Wind Drake, Hill Giant, Island]}
  script:
    - {by: A, cast: Inquisition of Kozilek, targets: [B]}
    - resolve
    - {illegal: {by: A, choose: Hill Giant}}
    - {illegal: {by: A, choose: Island}}
    - {by: A, choose: Wind Drake}
    - {expect: {B: {graveyard: [Wind Drake]}}}
- name: "Archdruid's Charm: a land enters tapped, and a creature goes to hand"
  players:
    A: {battlefield: [6 Forest], hand: [2 Archdruid's Charm], library: [Island, Grizzly Bears]}
  script:
    - {by: A, cast: Archdruid's Charm, modes: [1]}
    - resolve
    - {by: A, choose: Island}
    - {by: A, cast: Archdruid's Charm, modes: [1]}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {expect: {Island: {tapped: true}, Grizzly Bears: {zone: hand}}}
- name: "Archdruid's Charm: it bites, or exiles"
  players:
    A: {battlefield: [6 Forest, Grizzly Bears], hand: [2 Archdruid's Charm]}
    B: {battlefield: [Hill Giant, Ornithopter]}
  script:
    - {by: A, cast: Archdruid's Charm, targets: [Grizzly Bears, Hill Giant], modes: [2]}
    - resolve_all
    - {by: A, cast: Archdruid's Charm, targets: [Ornithopter], modes: [3]}
    - resolve_all
    - {expect: {Hill Giant: {zone: graveyard}, Ornithopter: {zone: exile}}}
- name: "Shallow Grave: the top creature card returns for a turn"
  players:
    A: {battlefield: [2 Swamp], hand: [Shallow Grave], graveyard: [Grizzly Bears, Craw Wurm, Shock]}
  script:
    - {by: A, cast: Shallow Grave}
    - resolve_all
    - {expect: {Craw Wurm: {zone: battlefield, has: [haste]}, Grizzly Bears: {zone: graveyard}}}
    - {until: end}
    - resolve_all
    - {expect: {Craw Wurm: {zone: exile}}}
- name: "Ygra, Eater of All: a creature is eaten as Food"
  players:
    A: {battlefield: ["Ygra, Eater of All", Grizzly Bears, 2 Wastes]}
  script:
    - {by: A, activate: Grizzly Bears}
    - resolve_all
    - {expect: {A: {life: 23}, "Ygra, Eater of All": {counters: {+1/+1: 2}}}}
- name: "Urza's Bauble: the card comes in the next upkeep"
  players:
    A: {battlefield: [Urza's Bauble]}
    B: {hand: [Grizzly Bears]}
  script:
    - {by: A, activate: Urza's Bauble, targets: [B]}
    - resolve_all
    - {expect: {A: {hand_size: 0}, B: {hand: [Grizzly Bears]}}}
    - {until: upkeep}
    - resolve_all
    - {expect: {A: {hand_size: 1}}}
- name: "Eldritch Evolution: up to two more than what was sacrificed"
  players:
    A: {battlefield: [3 Forest, Grizzly Bears], hand: [Eldritch Evolution], library: [Hill Giant, Craw Wurm]}
  script:
    - {by: A, cast: Eldritch Evolution, pay: [Grizzly Bears]}
    - resolve
    - {illegal: {by: A, choose: Craw Wurm}}
    - {by: A, choose: Hill Giant}
    - {expect: {Hill Giant: {zone: battlefield}, Eldritch Evolution: {zone: exile}}}
- name: "Niv-Mizzet Reborn: one card for each pair of colours"
  players:
    A: {battlefield: [Plains, Island, Swamp, Mountain, Forest], hand: [Niv-Mizzet Reborn], library: [Lightning Helix, Boros Charm, Terminate, Shock, Mantis Rider]}
  script:
    - {by: A, cast: Niv-Mizzet Reborn}
    - resolve
    - resolve
    - {by: A, choose: Boros Charm}
    - {expect: {A: {hand: [Boros Charm, Terminate], library_top: [Wastes]}}}
- name: "Doomsday: five cards in order are all that is left"
  players:
    A: {battlefield: [3 Swamp], hand: [Doomsday], graveyard: [Grizzly Bears, Hill Giant], library: [Shock, Lightning Bolt, Island, Forest]}
  script:
    - {by: A, cast: Doomsday}
    - resolve
    - {by: A, choose: [Grizzly Bears, Shock, Lightning Bolt, Island, Forest]}
    - {by: A, order: [Island, Grizzly Bears, Shock, Lightning Bolt, Forest]}
    - {expect: {A: {life: 10, library_size: 5, library_top: [Island, Grizzly Bears, Shock], graveyard: [Doomsday]}, Hill Giant: {zone: exile}}}
- name: "Deep-Cavern Bat: the card returns to the hand when it leaves"
  players:
    A: {battlefield: [2 Swamp], hand: [Deep-Cavern Bat]}
    B: {battlefield: [Mountain], hand: [Hill Giant, Shock, Island]}
  script:
    - {by: A, cast: Deep-Cavern Bat}
    - resolve_all
    - {illegal: {by: A, choose: Island}}
    - {by: A, choose: Hill Giant}
    - {expect: {Hill Giant: {zone: exile}}}
    - {by: B, cast: Shock, targets: [Deep-Cavern Bat]}
    - resolve_all
    - {expect: {Hill Giant: {zone: hand}}}
- name: "Deep-Cavern Bat: nothing is exiled if it has left already"
  players:
    A: {battlefield: [2 Swamp], hand: [Deep-Cavern Bat]}
    B: {battlefield: [Mountain], hand: [Hill Giant, Shock]}
  script:
    - {by: A, cast: Deep-Cavern Bat}
    - resolve
    - {by: B, cast: Shock, targets: [Deep-Cavern Bat]}
    - resolve_all
    - {by: A, choose: Hill Giant}
    - {expect: {Hill Giant: {zone: hand}}}
- name: "Dreams of Steel and Oil: one card from the hand and one from the graveyard"
  players:
    A: {battlefield: [Swamp], hand: [Dreams of Steel and Oil]}
    B: {hand: [Grizzly Bears, Ornithopter, Shock], graveyard: [Hill Giant, Craw Wurm]}
  script:
    - {by: A, cast: Dreams of Steel and Oil, targets: [B]}
    - resolve
    - {by: A, choose: Ornithopter}
    - {by: A, choose: Craw Wurm}
    - {expect: {B: {exile: [Ornithopter, Craw Wurm]}}}
- name: "Tasigur, the Golden Fang: the opponent picks the card"
  players:
    A: {battlefield: ["Tasigur, the Golden Fang", 4 Forest], library: [Grizzly Bears, Shock]}
  script:
    - {by: A, activate: "Tasigur, the Golden Fang"}
    - resolve
    - {by: B, choose: Shock}
    - {expect: {A: {hand: [Shock], graveyard: [Grizzly Bears]}}}
- name: "Jace, the Mind Sculptor: the library goes, and the hand takes its place"
  players:
    A: {battlefield: [{card: "Jace, the Mind Sculptor", counters: {loyalty: 12}}]}
    B: {hand: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, activate: "Jace, the Mind Sculptor", ability: 4, targets: [B]}
    - resolve_all
    - {expect: {B: {library_size: 2, hand_size: 0}}}
- name: "Jace, the Mind Sculptor: he looks, rearranges and bounces"
  players:
    A: {battlefield: ["Jace, the Mind Sculptor"], library: [Shock, Grizzly Bears, Wind Drake]}
    B: {battlefield: [Hill Giant], library: [Craw Wurm]}
  script:
    - {by: A, activate: "Jace, the Mind Sculptor", ability: 1, targets: [B]}
    - resolve
    - {by: A, choose: true}
    - {expect: {B: {library_bottom: [Craw Wurm]}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: "Jace, the Mind Sculptor", ability: 2}
    - resolve
    - {by: A, choose: [Shock, Grizzly Bears]}
    - {by: A, order: [Shock, Grizzly Bears]}
    - {expect: {A: {hand_size: 2}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: "Jace, the Mind Sculptor", ability: 3, targets: [Hill Giant]}
    - resolve_all
    - {expect: {Hill Giant: {zone: hand}}}
- name: "Tasha's Hideous Laughter: it stops at a total of twenty"
  players:
    A: {battlefield: [3 Island], hand: [Tasha's Hideous Laughter]}
    B: {library: [3 Craw Wurm, Island, Grizzly Bears, Hill Giant]}
  script:
    - {by: A, cast: Tasha's Hideous Laughter}
    - resolve_all
    - {expect: {B: {exile: [3 Craw Wurm, Island, Grizzly Bears]}}}
- name: "Wasteland Strangler: it processes a card to shrink a creature"
  players:
    A: {battlefield: [3 Swamp], hand: [Wasteland Strangler]}
    B: {battlefield: [Hill Giant], exile: [Shock]}
  script:
    - {by: A, cast: Wasteland Strangler}
    - resolve
    - {by: A, choose: Hill Giant}
    - resolve
    - {by: A, choose: Shock}
    - {expect: {B: {graveyard: [Shock, Hill Giant]}}}
- name: "Rona, Herald of Invasion: her back takes a card from whoever damages her"
  players:
    A: {battlefield: ["Rona, Herald of Invasion", 6 Swamp]}
    B: {battlefield: [Mountain], hand: [Shock, Island]}
  script:
    - {by: A, activate: "Rona, Herald of Invasion", ability: 2}
    - resolve_all
    - {by: B, cast: Shock, targets: ["Rona, Herald of Invasion"]}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {Island: {controller: A, zone: battlefield}}}
- name: "Rona, Herald of Invasion: she loots, and a legendary spell untaps her"
  players:
    A: {battlefield: ["Rona, Herald of Invasion", 2 Forest], hand: [Miles Morales], library: [Shock]}
  script:
    - {by: A, activate: "Rona, Herald of Invasion", ability: 1}
    - resolve
    - {by: A, choose: Shock}
    - {by: A, cast: Miles Morales}
    - resolve_all
    - {by: A, choose: []}
    - resolve_all
    - {expect: {"Rona, Herald of Invasion": {tapped: false}, A: {graveyard: [Shock]}}}
- name: "Lantern of Insight: it makes a player shuffle"
  players:
    A: {battlefield: [Lantern of Insight]}
    B: {library: [Craw Wurm], library_filler: 200}
  script:
    - {by: A, activate: Lantern of Insight, targets: [B]}
    - resolve_all
    - {expect: {B: {library_top: [Wastes]}}}
- name: "Breakthrough: X cards are kept"
  players:
    A: {battlefield: [2 Island], hand: [Breakthrough, Grizzly Bears], library: [Shock]}
  script:
    - {by: A, cast: Breakthrough, x: 1}
    - resolve
    - {by: A, choose: Shock}
    - {expect: {A: {hand: [Shock], graveyard_size: 5}}}
- name: "Sundering Titan: one land of each type, whoever's it is"
  players:
    A: {battlefield: [8 Wastes, Forest], hand: [Sundering Titan]}
    B: {battlefield: [2 Island, Swamp]}
  script:
    - {by: A, cast: Sundering Titan}
    - resolve_all
    - {expect: {A: {graveyard: [Forest]}, B: {graveyard: [Island, Swamp]}}}
- name: "Glarb, Calamity's Augur: it surveils, and plays from the top"
  players:
    A: {battlefield: ["Glarb, Calamity's Augur", 6 Forest], library: [Grizzly Bears, Island, Craw Wurm]}
  script:
    - {illegal: {by: A, cast: Grizzly Bears}}
    - {by: A, activate: "Glarb, Calamity's Augur"}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - {by: A, play: Island}
    - {by: A, cast: Craw Wurm}
    - resolve_all
    - {expect: {Craw Wurm: {zone: battlefield}}}
- name: "Kozilek, Butcher of Truth: it draws, and takes the graveyard with it"
  players:
    A: {battlefield: [10 Wastes, 3 Swamp], hand: ["Kozilek, Butcher of Truth", Murder], graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: "Kozilek, Butcher of Truth", mana: [10 Wastes]}
    - resolve_all
    - {by: A, cast: Murder, targets: ["Kozilek, Butcher of Truth"]}
    - resolve_all
    - {expect: {A: {hand_size: 4, graveyard_size: 0, library_size: 19}}}
- name: "Ulamog, the Infinite Gyre: it destroys, and takes the graveyard with it"
  players:
    A: {battlefield: [11 Wastes, 2 Swamp], hand: ["Ulamog, the Infinite Gyre", Diabolic Edict]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: "Ulamog, the Infinite Gyre", mana: [11 Wastes]}
    - {by: A, choose: Hill Giant}
    - resolve_all
    - {by: A, cast: Diabolic Edict, targets: [A]}
    - resolve_all
    - {expect: {Hill Giant: {zone: graveyard}, A: {graveyard_size: 0, library_size: 22}}}
- name: "Mind Roots: a discarded land is yours"
  players:
    A: {battlefield: [2 Swamp, Forest], hand: [Mind Roots]}
    B: {hand: [Grizzly Bears, Island]}
  script:
    - {by: A, cast: Mind Roots, targets: [B]}
    - resolve
    - {by: A, choose: Island}
    - {expect: {Island: {controller: A, tapped: true}, B: {graveyard: [Grizzly Bears]}}}
- name: "Finale of Devastation: the graveyard can be searched, and a large X pumps"
  players:
    A: {battlefield: [12 Forest], hand: [Finale of Devastation], graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: Finale of Devastation, x: 10}
    - resolve
    - {illegal: {by: A, choose: false}}
    - {by: A, choose: graveyard}
    - {expect: {Grizzly Bears: {zone: battlefield, power: 12, toughness: 12, has: [haste]}}}
- name: "Intuition: the opponent picks which of three you keep"
  players:
    A: {battlefield: [3 Island], hand: [Intuition], library: [Grizzly Bears, Hill Giant, Craw Wurm]}
  script:
    - {by: A, cast: Intuition, targets: [B]}
    - resolve
    - {by: A, choose: [Grizzly Bears, Hill Giant, Craw Wurm]}
    - {by: B, choose: Grizzly Bears}
    - {expect: {A: {hand: [Grizzly Bears], graveyard: [Hill Giant, Craw Wurm, Intuition]}}}
- name: "Invasive Surgery: with delirium it takes the other copies"
  start: {active: B}
  players:
    A: {battlefield: [Island], hand: [Invasive Surgery], graveyard: [Grizzly Bears, Shock, Island, Glorious Anthem]}
    B: {battlefield: [3 Island], hand: [2 Divination], library: [Divination]}
  script:
    - {by: B, cast: Divination}
    - {by: A, cast: Invasive Surgery, targets: [Divination]}
    - resolve
    - {by: A, choose: [3 Divination]}
    - {expect: {B: {exile: [3 Divination]}}}
- name: "Test of Talents: they draw for each copy from their hand"
  start: {active: B}
  players:
    A: {battlefield: [2 Island], hand: [Test of Talents]}
    B: {battlefield: [3 Island], hand: [2 Divination], library: [Divination]}
  script:
    - {by: B, cast: Divination}
    - {by: A, cast: Test of Talents, targets: [Divination]}
    - resolve
    - {by: A, choose: [3 Divination]}
    - {expect: {B: {exile: [3 Divination], hand: [Wastes]}}}
- name: "Counterbore: the copies in the graveyard cannot be spared"
  start: {active: B}
  players:
    A: {battlefield: [5 Island], hand: [Counterbore]}
    B: {battlefield: [2 Forest], hand: [Grizzly Bears], graveyard: [Grizzly Bears], library: [Grizzly Bears]}
  script:
    - {by: B, cast: Grizzly Bears}
    - {by: A, cast: Counterbore, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: []}
    - {expect: {B: {exile: [2 Grizzly Bears], graveyard_size: 0}}}
- name: "Dina's Guidance: the card can go to the graveyard"
  players:
    A: {battlefield: [2 Swamp, Forest], hand: [Dina's Guidance], library: [Grizzly Bears]}
  script:
    - {by: A, cast: Dina's Guidance}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {by: A, choose: 2}
    - {expect: {Grizzly Bears: {zone: graveyard}}}
- name: "Krosan Verge: one land of each type"
  players:
    A: {battlefield: [Krosan Verge, 2 Wastes], library: [2 Forest, Plains]}
  script:
    - {by: A, activate: Krosan Verge}
    - resolve
    - {by: A, choose: Forest}
    - {illegal: {by: A, choose: Forest}}
    - {by: A, choose: Plains}
    - {expect: {A: {count: {Forest: 1, Plains: 1}}}}
- name: "Congregation at Dawn: the cards go on top in your order"
  players:
    A: {battlefield: [2 Forest, Plains], hand: [Congregation at Dawn], library: [Grizzly Bears, Hill Giant, Craw Wurm]}
  script:
    - {by: A, cast: Congregation at Dawn}
    - resolve
    - {by: A, choose: [Grizzly Bears, Hill Giant, Craw Wurm]}
    - {by: A, order: [Craw Wurm, Grizzly Bears, Hill Giant]}
    - {expect: {A: {library_top: [Craw Wurm, Grizzly Bears, Hill Giant]}}}
- name: "Atraxa, Grand Unifier: one card for each card type"
  players:
    A: {battlefield: [4 Forest, Plains, Island, Swamp], hand: ["Atraxa, Grand Unifier"], library: [Ornithopter, Grizzly Bears, Shock, Lightning Bolt]}
  script:
    - {by: A, cast: "Atraxa, Grand Unifier"}
    - resolve
    - resolve
    - {illegal: {by: A, choose: [Shock, Lightning Bolt]}}
    - {by: A, choose: [Grizzly Bears, Wastes, Ornithopter, Shock]}
    - {expect: {A: {hand: [Grizzly Bears, Wastes, Ornithopter, Shock]}}}
- name: "Burning Wish: a sorcery from outside the game"
  players:
    A: {battlefield: [2 Mountain], hand: [Burning Wish], outside: [Divination, Shock]}
  script:
    - {by: A, cast: Burning Wish}
    - resolve
    - {illegal: {by: A, choose: Shock}}
    - {by: A, choose: Divination}
    - {expect: {A: {hand: [Divination], exile: [Burning Wish]}}}
- name: "Lash Out: the higher card wins the clash"
  players:
    A: {battlefield: [2 Mountain], hand: [Lash Out], library: [Hill Giant]}
    B: {battlefield: [Grizzly Bears], library: [Wind Drake]}
  script:
    - {by: A, cast: Lash Out, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: false}
    - {by: B, choose: true}
    - {expect: {B: {life: 17, library_bottom: [Wind Drake]}, A: {library_top: [Hill Giant]}}}
- name: "Lash Out: a tie is no win"
  players:
    A: {battlefield: [2 Mountain], hand: [Lash Out], library: [Hill Giant]}
    B: {battlefield: [Grizzly Bears], library: [Hill Giant]}
  script:
    - {by: A, cast: Lash Out, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: false}
    - {by: B, choose: false}
    - {expect: {B: {life: 20, graveyard: [Grizzly Bears]}}}
- name: "Spin into Myth: fateseal can bury the creature"
  players:
    A: {battlefield: [5 Island], hand: [Spin into Myth]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Spin into Myth, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - {expect: {B: {library_bottom: [Grizzly Bears]}}}
- name: "Cataclysm: one permanent can stand for two types"
  players:
    A: {battlefield: [4 Plains, Ornithopter, Grizzly Bears], hand: [Cataclysm]}
    B: {battlefield: [Hill Giant, Craw Wurm]}
  script:
    - {by: A, cast: Cataclysm}
    - resolve
    - {by: A, choose: Ornithopter}
    - {by: B, choose: Craw Wurm}
    - {expect: {A: {battlefield: [Plains, Ornithopter]}, B: {battlefield: [Craw Wurm]}}}
- name: "Liliana, Dreadhorde General: they keep one of each type"
  players:
    A: {battlefield: [{card: "Liliana, Dreadhorde General", counters: {loyalty: 9}}, Wind Drake]}
    B: {battlefield: [Hill Giant, Craw Wurm, 2 Island, Glorious Anthem]}
  script:
    - {by: A, activate: "Liliana, Dreadhorde General", ability: 3}
    - resolve
    - {by: B, choose: Craw Wurm}
    - {expect: {B: {battlefield: [Craw Wurm, Island, Glorious Anthem]}, Wind Drake: {zone: battlefield}}}
- name: "Liliana, Dreadhorde General: her Zombie dies with the rest, and draws"
  players:
    A: {battlefield: ["Liliana, Dreadhorde General"]}
    B: {battlefield: [Hill Giant, Craw Wurm]}
  script:
    - {by: A, activate: "Liliana, Dreadhorde General", ability: 1}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: "Liliana, Dreadhorde General", ability: 2}
    - resolve_all
    - {expect: {A: {hand_size: 2}, B: {graveyard: [Hill Giant, Craw Wurm]}}}
- name: "Slip Out the Back: the creature is away until its controller untaps"
  players:
    A: {battlefield: [Island], hand: [Slip Out the Back]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Slip Out the Back, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {phased_out: true}}}
    - {until: upkeep, active: B}
    - {expect: {Grizzly Bears: {phased_out: false, counters: {+1/+1: 1}}}}
- name: "Whelming Wave: sea monsters stay"
  players:
    A: {battlefield: [4 Island, Grizzly Bears, Sea Serpent, Island], hand: [Whelming Wave]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Whelming Wave}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: hand}, Hill Giant: {zone: hand}, Sea Serpent: {zone: battlefield}}}
- name: "Elixir of Immortality: it and the graveyard are shuffled in"
  players:
    A: {battlefield: [Elixir of Immortality, 2 Wastes], graveyard: [Grizzly Bears]}
  script:
    - {by: A, activate: Elixir of Immortality}
    - resolve_all
    - {expect: {A: {life: 25, library_size: 22, graveyard_size: 0}}}
- name: "Paradigm Shift: the graveyard becomes the library"
  players:
    A: {battlefield: [2 Island], hand: [Paradigm Shift], graveyard: [Grizzly Bears]}
  script:
    - {by: A, cast: Paradigm Shift}
    - resolve_all
    - {expect: {A: {library: [Grizzly Bears], graveyard: [Paradigm Shift]}}}
- name: "Turn the Earth: each card goes to its owner's library"
  players:
    A: {battlefield: [Forest], hand: [Turn the Earth], graveyard: [Grizzly Bears]}
    B: {graveyard: [Hill Giant]}
  script:
    - {by: A, cast: Turn the Earth, targets: [Grizzly Bears, Hill Giant]}
    - resolve_all
    - {expect: {A: {life: 22, library_size: 21}, B: {library_size: 21}}}
- name: "Aurora Awakener: a permanent card for each colour, of which you take any"
  players:
    A: {battlefield: [7 Forest, Wind Drake], hand: [Aurora Awakener], library: [Shock, Grizzly Bears, Island, Craw Wurm]}
  script:
    - {by: A, cast: Aurora Awakener}
    - resolve
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - {expect: {Grizzly Bears: {zone: battlefield}, A: {library_top: [Craw Wurm]}, Island: {zone: library}}}
- name: "Urza, Lord High Artificer: his Construct makes mana, and the top card is free"
  players:
    A: {battlefield: [8 Island], hand: ["Urza, Lord High Artificer"], library: [Craw Wurm], library_filler: 0}
  script:
    - {by: A, cast: "Urza, Lord High Artificer"}
    - resolve_all
    - {expect: {Construct: {power: 1, toughness: 1}}}
    - {by: A, activate: "Urza, Lord High Artificer", mana: [4 Island, "Urza, Lord High Artificer"]}
    - resolve_all
    - {by: A, cast: Craw Wurm}
    - resolve_all
    - {expect: {Craw Wurm: {zone: battlefield}}}
- name: "Starfall Invocation: with the gift, one of your creatures returns"
  players:
    A: {battlefield: [5 Plains, Grizzly Bears, Wind Drake], hand: [Starfall Invocation], graveyard: [Craw Wurm]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Starfall Invocation, with: [gift]}
    - resolve
    - {illegal: {by: A, choose: Craw Wurm}}
    - {illegal: {by: A, choose: Hill Giant}}
    - {by: A, choose: Grizzly Bears}
    - {expect: {Grizzly Bears: {zone: battlefield}, B: {hand_size: 1, graveyard: [Hill Giant]}}}
- name: "Zero Point Ballad: a large X brings one back"
  players:
    A: {battlefield: [7 Swamp, Grizzly Bears], hand: [Zero Point Ballad]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Zero Point Ballad, x: 6}
    - resolve
    - {by: A, choose: Hill Giant}
    - {expect: {Hill Giant: {zone: battlefield, controller: A}, A: {life: 14}}}
- name: "Gryff's Boon: it returns attached"
  players:
    A: {battlefield: [4 Plains, Grizzly Bears], graveyard: [Gryff's Boon]}
  script:
    - {by: A, activate: Gryff's Boon, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3, toughness: 2, has: [flying]}}}
- name: "Winota, Joiner of Forces: a Human joins the attack"
  players:
    A: {battlefield: ["Winota, Joiner of Forces", Grizzly Bears], library: [Elite Vanguard, Shock]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - resolve
    - {by: A, choose: Elite Vanguard}
    - {expect: {Elite Vanguard: {attacking: true, has: [indestructible]}, A: {library_top: [Wastes]}}}
- name: "The Neutrinos: a creature comes back attacking"
  players:
    A: {battlefield: [The Neutrinos, {card: Hill Giant, sick: true}]}
  script:
    - {by: A, attack: [The Neutrinos]}
    - {by: A, choose: Hill Giant}
    - resolve_all
    - {until: main2}
    - {expect: {B: {life: 14}}}
- name: "Michelangelo, Improviser: a creature and a land enter"
  players:
    A: {battlefield: ["Michelangelo, Improviser"], hand: [Craw Wurm, Island]}
  script:
    - {by: A, attack: ["Michelangelo, Improviser"]}
    - {until: damage}
    - resolve
    - {by: A, choose: Craw Wurm}
    - {by: A, choose: Island}
    - {expect: {A: {hand_size: 0}, Craw Wurm: {zone: battlefield}}}
- name: "Nicol Bolas, the Ravager: they discard, and his back draws, burns and reanimates"
  players:
    A: {battlefield: [4 Island, 4 Swamp, 3 Mountain], hand: ["Nicol Bolas, the Ravager"]}
    B: {hand: [Hill Giant], battlefield: [Craw Wurm]}
  script:
    - {by: A, cast: "Nicol Bolas, the Ravager"}
    - resolve_all
    - {expect: {B: {graveyard: [Hill Giant]}}}
    - {by: A, activate: "Nicol Bolas, the Ravager"}
    - resolve_all
    - {by: A, activate: "Nicol Bolas, the Ravager", ability: 1}
    - resolve_all
    - {expect: {A: {hand_size: 2}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: "Nicol Bolas, the Ravager", ability: 2, targets: [Craw Wurm]}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: "Nicol Bolas, the Ravager", ability: 3, targets: [Craw Wurm]}
    - resolve_all
    - {expect: {Craw Wurm: {zone: battlefield, controller: A}}}
- name: "Nicol Bolas, the Ravager: only the bottom card is left"
  players:
    A: {battlefield: ["Nicol Bolas, the Ravager", 3 Island, 2 Swamp, 2 Mountain, Reliquary Tower]}
    B: {library: [Hill Giant, Craw Wurm]}
  script:
    - {by: A, activate: "Nicol Bolas, the Ravager"}
    - resolve_all
    - {by: A, activate: "Nicol Bolas, the Ravager", ability: 1}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: "Nicol Bolas, the Ravager", ability: 1}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: "Nicol Bolas, the Ravager", ability: 1}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: "Nicol Bolas, the Ravager", ability: 4, targets: [B]}
    - resolve_all
    - {expect: {B: {library_size: 1}}}
- name: "Teferi, Temporal Pilgrim: they keep one card, and the rest is shuffled in"
  players:
    A: {battlefield: [{card: "Teferi, Temporal Pilgrim", counters: {loyalty: 12}}]}
    B: {battlefield: [Grizzly Bears, Hill Giant, Island]}
  script:
    - {by: A, activate: "Teferi, Temporal Pilgrim", ability: 3, targets: [B]}
    - resolve
    - {by: B, choose: Hill Giant}
    - {expect: {B: {hand: [Hill Giant], battlefield: [Island], library_size: 21}}}
- name: "Teferi, Temporal Pilgrim: drawing grows him and his Spirit"
  players:
    A: {battlefield: ["Teferi, Temporal Pilgrim"]}
  script:
    - {by: A, activate: "Teferi, Temporal Pilgrim", ability: 2}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: "Teferi, Temporal Pilgrim", ability: 1}
    - resolve_all
    - {expect: {"Teferi, Temporal Pilgrim": {counters: {loyalty: 4}}, Spirit: {power: 4, toughness: 4}}}
- name: "Nahiri, Heir of the Ancients: her Kor takes an Equipment, and she finds one"
  players:
    A: {battlefield: ["Nahiri, Heir of the Ancients", Bonesplitter], library: [Island, Short Sword, Shock]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: "Nahiri, Heir of the Ancients", ability: 1}
    - resolve
    - {by: A, choose: Bonesplitter}
    - {expect: {Warrior: {power: 3, toughness: 1}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: "Nahiri, Heir of the Ancients", ability: 2}
    - resolve
    - {by: A, choose: Short Sword}
    - {expect: {Short Sword: {zone: hand}, A: {library_top: [Wastes]}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, activate: "Nahiri, Heir of the Ancients", ability: 3, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}
- name: "Divergent Equation: up to X cards return"
  players:
    A: {battlefield: [5 Island], hand: [Divergent Equation], graveyard: [Shock, Divination, Grizzly Bears]}
  script:
    - {by: A, cast: Divergent Equation, targets: [Shock, Divination], x: 2}
    - resolve_all
    - {expect: {A: {hand: [Shock, Divination], exile: [Divergent Equation]}}}
- name: "Planar Void: other cards are exiled"
  players:
    A: {battlefield: [Planar Void, Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {Shock: {zone: exile}}}
- name: "Profane Memento: only their creature cards count"
  players:
    A: {battlefield: [Profane Memento, Mountain], hand: [Shock]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {life: 21}}}
- name: "Atraxa's Fall: only a creature with flying"
  players:
    A: {battlefield: [2 Forest], hand: [Atraxa's Fall]}
    B: {battlefield: [Grizzly Bears, Wind Drake]}
  script:
    - {illegal: {by: A, cast: Atraxa's Fall, targets: [Grizzly Bears]}}
    - {by: A, cast: Atraxa's Fall, targets: [Wind Drake]}
    - resolve_all
    - {expect: {Wind Drake: {zone: graveyard}}}
- name: "Hakoda, Selfless Commander: an Ally comes from the top, and he shields it"
  players:
    A: {battlefield: ["Hakoda, Selfless Commander", 2 Plains], library: [Kazandu Blademaster]}
  script:
    - {by: A, cast: Kazandu Blademaster}
    - resolve_all
    - {by: A, choose: true}
    - {by: A, activate: "Hakoda, Selfless Commander"}
    - resolve_all
    - {expect: {Kazandu Blademaster: {power: 2, toughness: 7, has: [indestructible]}}}
- name: "Bolas's Citadel: life pays for the top card, and ten permanents drain"
  players:
    A: {battlefield: [Bolas's Citadel, 8 Ornithopter], library: [Grizzly Bears]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve_all
    - {by: A, activate: Bolas's Citadel}
    - resolve_all
    - {expect: {A: {life: 18}, B: {life: 10}}}
- name: "Summon: Yojimbo: it exiles, taxes and pays out"
  players:
    A: {battlefield: [4 Plains], hand: ["Summon: Yojimbo"]}
    B: {battlefield: [{card: Hill Giant, tapped: true}, Craw Wurm]}
  script:
    - {by: A, cast: "Summon: Yojimbo"}
    - resolve_all
    - {expect: {Hill Giant: {zone: exile}}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - resolve_all
    - {illegal: {by: B, attack: [Craw Wurm]}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - resolve_all
    - {expect: {A: {count: {Treasure: 1}}}}
- name: "Storm of Memories: the card is cast for nothing and exiled"
  players:
    A: {battlefield: [5 Mountain], hand: [Storm of Memories], graveyard: [Divination, Grizzly Bears]}
  script:
    - {by: A, cast: Storm of Memories}
    - resolve_all
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {hand_size: 2, exile: [Divination]}}}
