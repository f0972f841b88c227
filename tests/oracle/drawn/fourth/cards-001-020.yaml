- name: "Heal: one point is prevented, and the card comes in the opponent's upkeep"
  players:
    A: {battlefield: [Plains], hand: [Heal]}
    B: {battlefield: [2 Mountain], hand: [2 Shock]}
  script:
    - {by: A, cast: Heal, targets: [A]}
    - resolve
    - {by: B, cast: Shock, targets: [A]}
    - resolve
    - {by: B, cast: Shock, targets: [A]}
    - resolve
    - {expect: {A: {life: 17, hand_size: 0}}}
    - {until: upkeep, active: B}
    - resolve_all
    - {expect: {A: {hand_size: 1}, B: {hand_size: 0}}}

- name: "Zenith Festival: the cards last through the next turn and no longer"
  players:
    A: {battlefield: [5 Mountain], hand: [Zenith Festival], library: [Forest, Shock, Lightning Bolt]}
  script:
    - {by: A, cast: Zenith Festival, x: 3}
    - resolve
    - {by: A, play: Forest}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {expect: {B: {life: 18}}}
    - {until: upkeep, active: B}
    - {illegal: {by: A, cast: Lightning Bolt, targets: [B]}}

- name: "Zenith Festival: harmonize is reduced by power"
  players:
    A: {battlefield: [2 Mountain, Hill Giant], graveyard: [Zenith Festival]}
  script:
    - {by: A, cast: Zenith Festival, x: 3, pay: [Hill Giant]}
    - resolve
    - {expect: {A: {library_size: 17}, Zenith Festival: {zone: exile}, Hill Giant: {tapped: true}}}

- name: "Zenith Festival: the cards keep their timing and costs"
  players:
    A: {battlefield: [4 Mountain], hand: [Zenith Festival], library: [Shock, Lava Spike]}
  script:
    - {by: A, cast: Zenith Festival, x: 2}
    - resolve
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {until: upkeep, active: A}
    - {illegal: {by: A, cast: Lava Spike, targets: [B]}}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {expect: {B: {life: 18}}}

- name: "Bubble Matrix: shields every creature and no player"
  players:
    A: {battlefield: [Bubble Matrix, Hill Giant, 2 Mountain], hand: [2 Shock]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {by: A, attack: [Hill Giant]}
    - {by: B, block: {Grizzly Bears: Hill Giant}}
    - {until: main2}
    - {expect: {Grizzly Bears: {damage: 0}, Hill Giant: {damage: 0}, B: {life: 18}}}

- name: "Bubble Matrix: infect and lifelink get nothing"
  players:
    A: {battlefield: [Bubble Matrix, Phyrexian Digester, Felidar Savior]}
    B: {battlefield: [Grizzly Bears, Hill Giant]}
  script:
    - {by: A, attack: [Phyrexian Digester, Felidar Savior]}
    - {by: B, block: {Grizzly Bears: Phyrexian Digester, Hill Giant: Felidar Savior}}
    - {until: main2}
    - {expect: {A: {life: 20}, Grizzly Bears: {counters: {}}}}

- name: "Crown of Suspicion: sacrificed, it spreads to the same type on both sides"
  players:
    A: {battlefield: [2 Swamp, Hill Giant, Grizzly Bears], hand: [Crown of Suspicion]}
    B: {battlefield: [Stone Giant]}
  script:
    - {by: A, cast: Crown of Suspicion, targets: [Hill Giant]}
    - resolve
    - {expect: {Hill Giant: {power: 5, toughness: 2}}}
    - {by: A, activate: Crown of Suspicion}
    - resolve
    - {expect: {Hill Giant: {power: 5, toughness: 2}, Stone Giant: {power: 5, toughness: 3}, Grizzly Bears: {power: 2, toughness: 2}}}
    - {until: upkeep}
    - {expect: {Hill Giant: {power: 3, toughness: 3}}}

- name: "Crown of Suspicion: the creature's last types count if it has left"
  players:
    A: {battlefield: [{card: Crown of Suspicion, attached_to: Hill Giant}, Hill Giant, Stone Giant]}
    B: {battlefield: [Island], hand: [Unsummon]}
  script:
    - {by: A, activate: Crown of Suspicion}
    - {by: B, cast: Unsummon, targets: [Hill Giant]}
    - resolve_all
    - {expect: {Stone Giant: {power: 5, toughness: 3}}}

- name: "Oran-Rief Hydra: two for a Forest, one for another land, none for an opponent's"
  players:
    A: {battlefield: [Oran-Rief Hydra], hand: [Forest, Island]}
    B: {hand: [Plains]}
  script:
    - {by: A, play: Forest}
    - resolve_all
    - {expect: {Oran-Rief Hydra: {counters: {+1/+1: 2}, has: [trample]}}}
    - {until: main1, active: B}
    - {by: B, play: Plains}
    - resolve_all
    - {until: main1, active: A}
    - {by: A, play: Island}
    - resolve_all
    - {expect: {Oran-Rief Hydra: {counters: {+1/+1: 3}}}}

- name: "Oran-Rief Hydra: a Forest that has left was a Forest"
  players:
    A: {battlefield: [Oran-Rief Hydra, Zuran Orb], hand: [Forest]}
  script:
    - {by: A, play: Forest}
    - {by: A, activate: Zuran Orb}
    - resolve_all
    - {expect: {Oran-Rief Hydra: {counters: {+1/+1: 2}}}}

- name: "Haliya, Ascendant Cadet: counters on entering and attacking, and one card for two hits"
  players:
    A: {battlefield: [3 Forest, 2 Plains, Grizzly Bears], hand: ["Haliya, Ascendant Cadet"]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: "Haliya, Ascendant Cadet"}
    - resolve
    - {illegal: {by: A, choose: Hill Giant}}
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {by: A, attack: ["Haliya, Ascendant Cadet", Grizzly Bears]}
    - {by: A, choose: "Haliya, Ascendant Cadet"}
    - resolve_all
    - {until: main2}
    - {expect: {B: {life: 13}, A: {hand_size: 2}}}

- name: "Haliya, Ascendant Cadet: no card for a creature without a counter"
  players:
    A: {battlefield: ["Haliya, Ascendant Cadet", Grizzly Bears]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - {until: main2}
    - {expect: {A: {hand_size: 0}, B: {life: 18}}}

- name: "Haliya, Ascendant Cadet: a trampler that dies still draws"
  players:
    A: {battlefield: ["Haliya, Ascendant Cadet", {card: Guardian of the Halls, counters: {+1/+1: 1}}]}
    B: {battlefield: [Kelinore Bat, {card: Savannah Lions, counters: {+1/+0: 1}}]}
  script:
    - {by: A, attack: [Guardian of the Halls]}
    - {by: B, block: {Savannah Lions: Guardian of the Halls}}
    - {until: damage}
    - {by: A, choose: {Savannah Lions: 1, B: 2}}
    - resolve_all
    - {expect: {A: {hand_size: 1}, Guardian of the Halls: {zone: graveyard}}}

- name: "Haliya, Ascendant Cadet: a card for each player hit"
  format: free-for-all
  players:
    A: {battlefield: ["Haliya, Ascendant Cadet", {card: Grizzly Bears, counters: {+1/+1: 1}}, {card: Hill Giant, counters: {+1/+1: 1}}]}
    C: {life: 20}
  script:
    - {by: A, attack: {Grizzly Bears: B, Hill Giant: C}}
    - {until: main2}
    - {expect: {A: {hand_size: 2}}}

- name: "Oaken Brawler: wins a clash"
  players:
    A: {battlefield: [4 Plains], hand: [Oaken Brawler], library: [Hill Giant]}
    B: {library: [Grizzly Bears]}
  script:
    - {by: A, cast: Oaken Brawler}
    - resolve_all
    - {by: A, choose: false}
    - {by: B, choose: true}
    - {expect: {Oaken Brawler: {counters: {+1/+1: 1}}, B: {library_bottom: [Grizzly Bears]}, A: {library_top: [Hill Giant]}}}

- name: "Oaken Brawler: a tie is no win"
  players:
    A: {battlefield: [4 Plains], hand: [Oaken Brawler], library: [Walking Corpse]}
    B: {library: [Grizzly Bears]}
  script:
    - {by: A, cast: Oaken Brawler}
    - resolve_all
    - {by: A, choose: false}
    - {by: B, choose: false}
    - {expect: {Oaken Brawler: {counters: {}}}}

- name: "Oaken Brawler: the active player decides first, and a card put away still wins"
  players:
    A: {battlefield: [4 Plains], hand: [Oaken Brawler], library: [Hill Giant]}
    B: {library: [Grizzly Bears]}
  script:
    - {by: A, cast: Oaken Brawler}
    - resolve_all
    - {illegal: {by: B, choose: true}}
    - {by: A, choose: true}
    - {by: B, choose: false}
    - {expect: {Oaken Brawler: {counters: {+1/+1: 1}}, A: {library_bottom: [Hill Giant]}}}

- name: "Torrent of Fire: counts only its caster's permanents"
  players:
    A: {battlefield: [5 Mountain, Hill Giant, Grizzly Bears], hand: [Torrent of Fire]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, cast: Torrent of Fire, targets: [B]}
    - resolve
    - {expect: {B: {life: 16}}}

- name: "Torrent of Fire: a back face has its front's mana value"
  players:
    A: {battlefield: [5 Mountain, {card: "Aclazotz, Deepest Betrayal // Temple of the Dead", transformed: true}, {card: Craw Wurm, face_down: true}], hand: [Torrent of Fire]}
  script:
    - {by: A, cast: Torrent of Fire, targets: [B]}
    - resolve
    - {expect: {B: {life: 15}}}

- name: "Blood Price: two of four"
  players:
    A: {battlefield: [4 Swamp], hand: [Blood Price], library: [Grizzly Bears, Hill Giant, Wind Drake, Craw Wurm, Shock]}
  script:
    - {by: A, cast: Blood Price}
    - resolve
    - {illegal: {by: A, choose: [Grizzly Bears]}}
    - {by: A, choose: [Grizzly Bears, Craw Wurm]}
    - {by: A, order: [Hill Giant, Wind Drake]}
    - {expect: {A: {life: 18, hand: [Grizzly Bears, Craw Wurm], library_top: [Shock], library_bottom: [Hill Giant, Wind Drake]}}}

- name: "Gruul Scrapper: haste with red mana"
  players:
    A: {battlefield: [3 Forest, Mountain], hand: [Gruul Scrapper]}
  script:
    - {by: A, cast: Gruul Scrapper}
    - resolve_all
    - {expect: {Gruul Scrapper: {has: [haste]}}}

- name: "Gruul Scrapper: none without"
  players:
    A: {battlefield: [4 Forest], hand: [Gruul Scrapper]}
  script:
    - {by: A, cast: Gruul Scrapper}
    - resolve_all
    - {expect: {Gruul Scrapper: {lacks: [haste]}}}

- name: "Changeling Berserker: champions a creature and gives it back"
  players:
    A: {battlefield: [5 Mountain, Grizzly Bears], hand: [Changeling Berserker, Lightning Bolt]}
  script:
    - {by: A, cast: Changeling Berserker}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - {expect: {Grizzly Bears: {zone: exile}, Changeling Berserker: {has: [haste]}}}
    - {by: A, cast: Lightning Bolt, targets: [Changeling Berserker]}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: battlefield}}}

- name: "Changeling Berserker: alone it is sacrificed"
  players:
    A: {battlefield: [4 Mountain], hand: [Changeling Berserker]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Changeling Berserker}
    - resolve_all
    - {expect: {Changeling Berserker: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}}

- name: "Changeling Berserker: killed in response, it may exile a creature for good"
  players:
    A: {battlefield: [5 Mountain, Grizzly Bears], hand: [Changeling Berserker, Lightning Bolt]}
  script:
    - {by: A, cast: Changeling Berserker}
    - resolve
    - {by: A, cast: Lightning Bolt, targets: [Changeling Berserker]}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: exile}}}

- name: "Tunneler Wurm: regenerates for a card"
  players:
    A: {battlefield: [Tunneler Wurm], hand: [Grizzly Bears]}
    B: {battlefield: [3 Swamp], hand: [Murder]}
  script:
    - {by: A, activate: Tunneler Wurm, pay: [Grizzly Bears]}
    - resolve
    - {illegal: {by: A, activate: Tunneler Wurm}}
    - {by: B, cast: Murder, targets: [Tunneler Wurm]}
    - resolve
    - {expect: {Tunneler Wurm: {tapped: true}, Grizzly Bears: {zone: graveyard}}}

- name: "Elvish Vatkeeper: transforms and doubles its Incubator"
  players:
    A: {battlefield: [4 Swamp, 4 Forest], hand: [Elvish Vatkeeper]}
  script:
    - {by: A, cast: Elvish Vatkeeper}
    - resolve_all
    - {expect: {Incubator: {counters: {+1/+1: 2}, types: [Artifact]}}}
    - {by: A, activate: Elvish Vatkeeper, targets: [Incubator]}
    - resolve
    - {expect: {Phyrexian: {power: 4, toughness: 4, types: [Artifact, Creature]}}}

- name: "Elvish Vatkeeper: an Incubator transformed in response is no target"
  players:
    A: {battlefield: [5 Swamp, 5 Forest], hand: [Elvish Vatkeeper]}
  script:
    - {by: A, cast: Elvish Vatkeeper}
    - resolve_all
    - {by: A, activate: Elvish Vatkeeper, targets: [Incubator]}
    - {by: A, activate: Incubator}
    - resolve_all
    - {expect: {Phyrexian: {power: 2, toughness: 2}}}

- name: "Sewerdreg: swampwalk, and exiles from a graveyard"
  players:
    A: {battlefield: [Sewerdreg]}
    B: {battlefield: [Swamp, Grizzly Bears], graveyard: [Hill Giant]}
  script:
    - {by: A, attack: [Sewerdreg]}
    - {illegal: {by: B, block: {Grizzly Bears: Sewerdreg}}}
    - {until: main2}
    - {by: A, activate: Sewerdreg, targets: [Hill Giant]}
    - resolve
    - {expect: {Hill Giant: {zone: exile}, Sewerdreg: {zone: graveyard}, B: {life: 17}}}

- name: "Savage Knuckleblade: each ability, the first only once"
  players:
    A: {battlefield: [6 Forest, Mountain, 3 Island, Savage Knuckleblade]}
  script:
    - {by: A, activate: Savage Knuckleblade, ability: 1, mana: [3 Forest]}
    - resolve
    - {illegal: {by: A, activate: Savage Knuckleblade, ability: 1}}
    - {by: A, activate: Savage Knuckleblade, ability: 3}
    - resolve
    - {expect: {Savage Knuckleblade: {power: 6, toughness: 6, has: [haste]}}}
    - {by: A, activate: Savage Knuckleblade, ability: 2}
    - resolve
    - {expect: {Savage Knuckleblade: {zone: hand}}}

- name: "Dragonback Lancer: a Warrior attacks and is sacrificed"
  players:
    A: {battlefield: [Dragonback Lancer]}
  script:
    - {by: A, attack: [Dragonback Lancer]}
    - resolve_all
    - {expect: {Warrior: {tapped: true, attacking: true, colors: [R]}}}
    - {until: end}
    - resolve_all
    - {expect: {B: {life: 16}, Warrior: {zone: nowhere}}}

- name: "Dragonback Lancer: the Warrior may attack a planeswalker"
  players:
    A: {battlefield: [Dragonback Lancer]}
    B: {battlefield: [Jace Beleren]}
  script:
    - {by: A, attack: {Dragonback Lancer: B}}
    - resolve
    - {by: A, choose: Jace Beleren}
    - {until: main2}
    - {expect: {Jace Beleren: {counters: {loyalty: 2}}, B: {life: 17}}}

- name: "Felidar Savior: two others of its side"
  players:
    A: {battlefield: [4 Plains, Grizzly Bears, Hill Giant], hand: [Felidar Savior]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, cast: Felidar Savior}
    - resolve
    - {illegal: {by: A, choose: [Felidar Savior]}}
    - {illegal: {by: A, choose: [Wind Drake]}}
    - {by: A, choose: [Grizzly Bears, Hill Giant]}
    - resolve
    - {expect: {Grizzly Bears: {counters: {+1/+1: 1}}, Hill Giant: {counters: {+1/+1: 1}}, Felidar Savior: {has: [lifelink]}}}

- name: "Mantle of the Wolf: Wolves for the Aura's controller"
  players:
    A: {battlefield: [4 Forest, 3 Swamp], hand: [Mantle of the Wolf, Murder]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Mantle of the Wolf, targets: [Grizzly Bears], mana: [4 Forest]}
    - resolve
    - {expect: {Grizzly Bears: {power: 6, toughness: 6}}}
    - {by: A, cast: Murder, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {count: {Wolf: 2}}}}

- name: "Mantle of the Wolf: no Wolves if it never entered"
  players:
    A: {battlefield: [4 Forest, Grizzly Bears], hand: [Mantle of the Wolf]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Mantle of the Wolf, targets: [Grizzly Bears]}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {count: {Wolf: 0}}, Mantle of the Wolf: {zone: graveyard}}}

- name: "Shadowborn Demon: destroys a non-Demon and demands a sacrifice"
  players:
    A: {battlefield: [5 Swamp, Grizzly Bears], hand: [Shadowborn Demon], graveyard: [5 Hill Giant, Shock]}
    B: {battlefield: [Wind Drake, Renegade Demon]}
  script:
    - {by: A, cast: Shadowborn Demon}
    - resolve
    - {illegal: {by: A, choose: Renegade Demon}}
    - {by: A, choose: Wind Drake}
    - resolve
    - {expect: {Wind Drake: {zone: graveyard}}}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Shadowborn Demon: six creature cards satisfy it"
  players:
    A: {battlefield: [Shadowborn Demon], graveyard: [6 Hill Giant]}
  script:
    - {until: main1, active: B}
    - {until: main1, active: A}
    - {expect: {Shadowborn Demon: {zone: battlefield}}}

- name: "Shadowborn Demon: it must destroy its own side's creature, and may end up eating itself"
  players:
    A: {battlefield: [5 Swamp, Grizzly Bears], hand: [Shadowborn Demon]}
  script:
    - {by: A, cast: Shadowborn Demon}
    - resolve_all
    - {expect: {Grizzly Bears: {zone: graveyard}}}
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {Shadowborn Demon: {zone: graveyard}}}

- name: "Ulvenwald Bear: only after a death"
  players:
    A: {battlefield: [6 Forest, Mountain, Hill Giant], hand: [{card: Ulvenwald Bear, as: one}, {card: Ulvenwald Bear, as: two}, Shock]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: one, mana: [3 Forest]}
    - resolve
    - {expect: {stack: 0}}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: two}
    - resolve
    - {by: A, choose: Hill Giant}
    - resolve
    - {expect: {Hill Giant: {counters: {+1/+1: 2}}}}

- name: "Ulvenwald Bear: a token's death counts"
  players:
    A: {battlefield: [3 Forest, 2 Plains, Mountain], hand: [Ulvenwald Bear, Raise the Alarm, Shock]}
  script:
    - {by: A, cast: Raise the Alarm, mana: [2 Plains]}
    - resolve
    - {by: A, cast: Shock, targets: [Soldier]}
    - resolve
    - {by: A, cast: Ulvenwald Bear}
    - resolve
    - {by: A, choose: Ulvenwald Bear}
    - resolve
    - {expect: {Ulvenwald Bear: {counters: {+1/+1: 2}}}}
