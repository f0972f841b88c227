- name: "Orzhov Basilica: enters tapped, returns a land, and later makes both colours at once"
  players:
    A: {battlefield: [Wastes, Craw Wurm], hand: [Orzhov Basilica, Cloudshift, Disfigure, Shock], library: [Forest]}
    B: {battlefield: [Island]}
  script:
    - {by: A, play: Orzhov Basilica}
    - resolve
    - {illegal: {by: A, choose: Island}}
    - {by: A, choose: Wastes}
    - {expect: {Orzhov Basilica: {tapped: true}, A: {battlefield: [Orzhov Basilica, Craw Wurm], hand_size: 4}}}
    - {until: main1, active: A}
    - {illegal: {by: A, cast: Shock, targets: [Craw Wurm]}}
    - {by: A, cast: Cloudshift, targets: [Craw Wurm]}
    - {by: A, cast: Disfigure, targets: [Craw Wurm]}
    - {expect: {stack: 2, A: {mana: 0}}}

- name: "Orzhov Basilica: alone it returns itself"
  players:
    A: {hand: [Orzhov Basilica]}
  script:
    - {by: A, play: Orzhov Basilica}
    - resolve
    - {expect: {A: {hand: [Orzhov Basilica], battlefield: []}}}
    - {illegal: {by: A, play: Orzhov Basilica}}

- name: "Rakdos Carnarium: enters tapped, returns a land, and later makes both colours at once"
  players:
    A: {battlefield: [Wastes, Craw Wurm], hand: [Rakdos Carnarium, Shock, Disfigure, Unsummon], library: [Forest]}
    B: {battlefield: [Island]}
  script:
    - {by: A, play: Rakdos Carnarium}
    - resolve
    - {illegal: {by: A, choose: Island}}
    - {by: A, choose: Wastes}
    - {expect: {Rakdos Carnarium: {tapped: true}, A: {battlefield: [Rakdos Carnarium, Craw Wurm], hand_size: 4}}}
    - {until: main1, active: A}
    - {illegal: {by: A, cast: Unsummon, targets: [Craw Wurm]}}
    - {by: A, cast: Shock, targets: [Craw Wurm]}
    - {by: A, cast: Disfigure, targets: [Craw Wurm]}
    - {expect: {stack: 2, A: {mana: 0}}}

- name: "Rakdos Carnarium: alone it returns itself"
  players:
    A: {hand: [Rakdos Carnarium]}
  script:
    - {by: A, play: Rakdos Carnarium}
    - resolve
    - {expect: {A: {hand: [Rakdos Carnarium], battlefield: []}}}
    - {illegal: {by: A, play: Rakdos Carnarium}}

- name: "Golgari Rot Farm: enters tapped, returns a land, and later makes both colours at once"
  players:
    A: {battlefield: [Wastes, Craw Wurm], hand: [Golgari Rot Farm, Giant Growth, Disfigure, Shock], library: [Forest]}
    B: {battlefield: [Island]}
  script:
    - {by: A, play: Golgari Rot Farm}
    - resolve
    - {illegal: {by: A, choose: Island}}
    - {by: A, choose: Wastes}
    - {expect: {Golgari Rot Farm: {tapped: true}, A: {battlefield: [Golgari Rot Farm, Craw Wurm], hand_size: 4}}}
    - {until: main1, active: A}
    - {illegal: {by: A, cast: Shock, targets: [Craw Wurm]}}
    - {by: A, cast: Giant Growth, targets: [Craw Wurm]}
    - {by: A, cast: Disfigure, targets: [Craw Wurm]}
    - {expect: {stack: 2, A: {mana: 0}}}

- name: "Golgari Rot Farm: alone it returns itself"
  players:
    A: {hand: [Golgari Rot Farm]}
  script:
    - {by: A, play: Golgari Rot Farm}
    - resolve
    - {expect: {A: {hand: [Golgari Rot Farm], battlefield: []}}}
    - {illegal: {by: A, play: Golgari Rot Farm}}

- name: "Azorius Chancery: enters tapped, returns a land, and later makes both colours at once"
  players:
    A: {battlefield: [Wastes, Craw Wurm], hand: [Azorius Chancery, Cloudshift, Unsummon, Shock], library: [Forest]}
    B: {battlefield: [Island]}
  script:
    - {by: A, play: Azorius Chancery}
    - resolve
    - {illegal: {by: A, choose: Island}}
    - {by: A, choose: Wastes}
    - {expect: {Azorius Chancery: {tapped: true}, A: {battlefield: [Azorius Chancery, Craw Wurm], hand_size: 4}}}
    - {until: main1, active: A}
    - {illegal: {by: A, cast: Shock, targets: [Craw Wurm]}}
    - {by: A, cast: Cloudshift, targets: [Craw Wurm]}
    - {by: A, cast: Unsummon, targets: [Craw Wurm]}
    - {expect: {stack: 2, A: {mana: 0}}}

- name: "Azorius Chancery: alone it returns itself"
  players:
    A: {hand: [Azorius Chancery]}
  script:
    - {by: A, play: Azorius Chancery}
    - resolve
    - {expect: {A: {hand: [Azorius Chancery], battlefield: []}}}
    - {illegal: {by: A, play: Azorius Chancery}}

- name: "Rakdos Carnarium: gone in response, another land still goes, to its owner"
  players:
    A: {battlefield: [{card: Forest, owner: B}], hand: [Rakdos Carnarium]}
    B: {battlefield: [2 Island], hand: [Boomerang]}
  script:
    - {by: A, play: Rakdos Carnarium}
    - {by: B, cast: Boomerang, targets: [Rakdos Carnarium]}
    - resolve_all
    - {expect: {A: {battlefield: []}, B: {hand: [Forest]}}}

- name: "Sazacap's Brew: with no gift, a discard and two cards for the target"
  players:
    A: {battlefield: [2 Mountain], hand: [Sazacap's Brew, Forest]}
  script:
    - {by: A, cast: Sazacap's Brew, targets: [B], pay: [Forest]}
    - {expect: {Forest: {zone: graveyard}}}
    - resolve
    - {expect: {A: {hand_size: 0}, B: {hand_size: 2, battlefield: []}}}

- name: "Sazacap's Brew: the gift is a tapped Fish for the chosen opponent"
  format: free-for-all
  players:
    A: {battlefield: [2 Mountain, Grizzly Bears], hand: [Sazacap's Brew, Forest]}
    B: {battlefield: [Hill Giant]}
  script:
    - {illegal: {by: A, cast: Sazacap's Brew, with: [gift], targets: [A, Hill Giant], pay: [Forest]}}
    - {by: A, cast: Sazacap's Brew, with: [gift], targets: [A, Grizzly Bears], pay: [Forest]}
    - {by: A, choose: C}
    - resolve
    - {expect: {A: {hand_size: 2}, Grizzly Bears: {power: 4, toughness: 2}, Fish: {controller: C, tapped: true, power: 1, toughness: 1, colors: [U]}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {power: 2}}}

- name: "Sazacap's Brew: still draws and gives if the creature is gone"
  players:
    A: {battlefield: [2 Mountain, Grizzly Bears], hand: [Sazacap's Brew, Forest]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Sazacap's Brew, with: [gift], targets: [A, Grizzly Bears], pay: [Forest]}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {hand_size: 2}, B: {count: {Fish: 1}}}}

- name: "Sazacap's Brew: no gift without a creature, and no spell without a discard"
  players:
    A: {battlefield: [2 Mountain], hand: [Sazacap's Brew, Forest]}
  script:
    - {illegal: {by: A, cast: Sazacap's Brew, with: [gift]}}
    - {by: A, play: Forest}
    - {illegal: {by: A, cast: Sazacap's Brew, targets: [A]}}

- name: "Wall of Roots: mana once each turn, even new or tapped"
  players:
    A: {battlefield: [{card: Wall of Roots, sick: true, tapped: true}, Grizzly Bears], hand: [2 Giant Growth]}
  script:
    - {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
    - {expect: {Wall of Roots: {power: 0, toughness: 4}}}
    - {illegal: {by: A, cast: Giant Growth, targets: [Grizzly Bears]}}
    - {until: upkeep}
    - {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
    - {expect: {Wall of Roots: {toughness: 3, counters: {-0/-1: 2}}}}

- name: "Wall of Roots: cannot attack, nor pay twice for one spell"
  players:
    A: {battlefield: [Wall of Roots], hand: [Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Grizzly Bears}}
    - {illegal: {by: A, attack: [Wall of Roots]}}

- name: "Wall of Roots: its last counter still makes mana"
  players:
    A: {battlefield: [{card: Wall of Roots, counters: {-0/-1: 4}}, Wastes], hand: [Grizzly Bears]}
  script:
    - {by: A, cast: Grizzly Bears}
    - resolve
    - {expect: {Wall of Roots: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}}

- name: "Wall of Roots: its counter is a cost, so not doubled, and cancels no +1/+1 counter"
  players:
    A: {battlefield: [{card: Wall of Roots, counters: {+1/+1: 1}}, Doubling Season]}
  script:
    - {by: A, activate: Wall of Roots, ability: mana, makes: G}
    - {expect: {A: {mana: 1}, Wall of Roots: {tapped: false, power: 1, toughness: 5, counters: {+1/+1: 1, -0/-1: 1}}}}

- name: "Wall of Roots: pays for the spell that sacrifices it"
  players:
    A: {battlefield: [{card: Wall of Roots, counters: {-0/-1: 4}}, Swamp], hand: [Fanatical Offering]}
  script:
    - {by: A, cast: Fanatical Offering, pay: [Wall of Roots]}
    - resolve
    - {expect: {A: {hand_size: 2}}}

- name: "Ramosian Rally: a new creature taps for it, and only those present grow"
  players:
    A: {battlefield: [{card: Plains, tapped: true}, {card: Grizzly Bears, sick: true}], hand: [2 Ramosian Rally, Ornithopter]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Ramosian Rally, with: [instead of its mana cost], pay: [Grizzly Bears]}
    - resolve
    - {illegal: {by: A, cast: Ramosian Rally, with: [instead of its mana cost]}}
    - {by: A, cast: Ornithopter}
    - resolve
    - {expect: {Grizzly Bears: {tapped: true, power: 3, toughness: 3}, Hill Giant: {power: 3}, Ornithopter: {power: 0}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {power: 2}}}

- name: "Ramosian Rally: without a Plains it costs mana"
  players:
    A: {battlefield: [Orzhov Basilica, 2 Wastes, Grizzly Bears], hand: [Ramosian Rally]}
    B: {battlefield: [Plains]}
  script:
    - {illegal: {by: A, cast: Ramosian Rally, with: [instead of its mana cost]}}
    - {by: A, cast: Ramosian Rally}
    - resolve
    - {expect: {Grizzly Bears: {tapped: false, power: 3}}}

- name: "Elite Interceptor: enters prepared, and its spell taps and draws once"
  players:
    A: {battlefield: [5 Plains], hand: [Elite Interceptor]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {illegal: {by: A, cast: Elite Interceptor, with: [Rejoinder], targets: [Grizzly Bears]}}
    - {by: A, cast: Elite Interceptor}
    - resolve
    - {expect: {Elite Interceptor: {prepared: true}}}
    - {by: A, cast: Elite Interceptor, with: [Rejoinder], targets: [Grizzly Bears]}
    - {expect: {Elite Interceptor: {zone: battlefield, prepared: false}}}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: tap}
    - {expect: {Grizzly Bears: {tapped: true}, A: {hand_size: 1, graveyard: [], exile: []}}}
    - {illegal: {by: A, cast: Elite Interceptor, with: [Rejoinder], targets: [Grizzly Bears]}}

- name: "Elite Interceptor: its spell is a sorcery, and can untap"
  players:
    A: {battlefield: [3 Plains, {card: Grizzly Bears, tapped: true}], hand: [Elite Interceptor]}
  script:
    - {by: A, cast: Elite Interceptor}
    - resolve
    - {until: begin_combat}
    - {illegal: {by: A, cast: Elite Interceptor, with: [Rejoinder], targets: [Grizzly Bears]}}
    - {until: main2}
    - {by: A, cast: Elite Interceptor, with: [Rejoinder], targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: untap}
    - {expect: {Grizzly Bears: {tapped: false}, A: {hand_size: 1}}}

- name: "Elite Interceptor: its spell goes when it dies"
  players:
    A: {battlefield: [3 Plains], hand: [Elite Interceptor]}
    B: {battlefield: [Grizzly Bears, Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Elite Interceptor}
    - resolve
    - {by: B, cast: Shock, targets: [Elite Interceptor]}
    - resolve
    - {illegal: {by: A, cast: Elite Interceptor, with: [Rejoinder], targets: [Grizzly Bears]}}
    - {expect: {A: {exile: []}}}

- name: "Elite Interceptor: a thief casts its spell, and may do neither and still draw"
  players:
    A: {battlefield: [Plains], hand: [Elite Interceptor]}
    B: {battlefield: [3 Mountain, 2 Plains, Grizzly Bears], hand: [Act of Treason]}
  script:
    - {by: A, cast: Elite Interceptor}
    - resolve
    - {until: main1, active: B}
    - {illegal: {by: B, cast: Elite Interceptor, with: [Rejoinder], targets: [Grizzly Bears]}}
    - {by: B, cast: Act of Treason, targets: [Elite Interceptor], mana: [3 Mountain]}
    - resolve
    - {by: B, cast: Elite Interceptor, with: [Rejoinder], targets: [Grizzly Bears]}
    - resolve
    - {by: B, choose: false}
    - {expect: {B: {hand_size: 2}, Grizzly Bears: {tapped: false}, Elite Interceptor: {prepared: false}}}

- name: "Elite Interceptor: a copy enters prepared, and a lost target means no card"
  players:
    A: {battlefield: [4 Island, 2 Plains], hand: [Clone]}
    B: {battlefield: [Elite Interceptor, Mogg Fanatic]}
  script:
    - {by: A, cast: Clone, mana: [4 Island]}
    - resolve
    - {by: A, choose: Elite Interceptor}
    - {by: A, cast: Clone, with: [Rejoinder], targets: [Mogg Fanatic]}
    - {by: B, activate: Mogg Fanatic, targets: [A]}
    - resolve_all
    - {expect: {A: {hand_size: 0}, Clone: {prepared: false}}}

- name: "Goliath Paladin: vigilance, and the way by Forge, Trap! and Archives to the Throne and round again"
  players:
    A: {battlefield: [5 Plains], hand: [Goliath Paladin], library: [Forest]}
  script:
    - {by: A, cast: Goliath Paladin}
    - resolve_all
    - {by: A, choose: Forest}
    - {expect: {A: {designations: [the initiative], room: Secret Entrance, hand: [Forest]}}}
    - {until: upkeep, active: A}
    - resolve
    - {illegal: {by: A, choose: Arena}}
    - {by: A, choose: Forge}
    - resolve_all
    - {by: A, attack: [Goliath Paladin]}
    - {expect: {Goliath Paladin: {tapped: false, power: 5, toughness: 8}}}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: Trap!}
    - {by: A, choose: B}
    - resolve_all
    - {expect: {B: {life: 10}, A: {hand_size: 2}}}
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {A: {room: Archives, hand_size: 4}}}
    - {until: upkeep, active: A}
    - resolve_all
    - {expect: {A: {room: null, designations: [the initiative]}}}
    - {until: upkeep, active: A}
    - resolve
    - {expect: {A: {room: Secret Entrance}}}

- name: "Goliath Paladin: taking it again ventures, by Lost Well, Stash and Catacombs to the Throne"
  players:
    A: {battlefield: [9 Plains], hand: [Goliath Paladin, 4 Cloudshift], library: [Forest, Hill Giant], library_filler: 8}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: A, cast: Goliath Paladin}
    - resolve_all
    - {by: A, choose: Forest}
    - {by: A, cast: Cloudshift, targets: [Goliath Paladin]}
    - resolve_all
    - {by: A, choose: Lost Well}
    - resolve_all
    - {by: A, choose: []}
    - {by: A, cast: Cloudshift, targets: [Goliath Paladin]}
    - resolve_all
    - {by: A, choose: Stash}
    - resolve_all
    - {expect: {A: {count: {Treasure: 1}}}}
    - {by: A, cast: Cloudshift, targets: [Goliath Paladin]}
    - resolve_all
    - {expect: {Skeleton: {power: 4, toughness: 1, colors: [B], has: [menace]}}}
    - {by: A, cast: Cloudshift, targets: [Goliath Paladin]}
    - resolve_all
    - {expect: {Hill Giant: {zone: battlefield, power: 6, has: [hexproof]}, A: {room: null}}}
    - {until: main1, active: B}
    - {illegal: {by: B, cast: Shock, targets: [Hill Giant]}}
    - {until: upkeep, active: A}
    - {expect: {Hill Giant: {power: 6, lacks: [hexproof]}}}

- name: "Goliath Paladin: the Arena goads a creature into attacking someone else"
  format: free-for-all
  players:
    A: {battlefield: [7 Plains], hand: [Goliath Paladin, 2 Cloudshift], library: [Forest]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Goliath Paladin}
    - resolve_all
    - {by: A, choose: Forest}
    - {by: A, cast: Cloudshift, targets: [Goliath Paladin]}
    - resolve_all
    - {by: A, choose: Forge}
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {by: A, cast: Cloudshift, targets: [Goliath Paladin]}
    - resolve_all
    - {by: A, choose: Arena}
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - {illegal: {by: B, attack: []}}
    - {illegal: {by: B, attack: {Grizzly Bears: A}}}
    - {by: B, attack: {Grizzly Bears: C}}
    - {until: main2}
    - {expect: {C: {life: 16}, A: {designations: [the initiative]}}}

- name: "Goliath Paladin: two attackers take the initiative once, and other damage does not"
  players:
    A: {battlefield: [5 Plains], hand: [Goliath Paladin], library: [Forest]}
    B: {battlefield: [2 Wind Drake, Prodigal Pyromancer], library: [Swamp, Island]}
  script:
    - {by: A, cast: Goliath Paladin}
    - resolve_all
    - {by: A, choose: Forest}
    - {by: B, activate: Prodigal Pyromancer, targets: [A]}
    - resolve_all
    - {expect: {A: {designations: [the initiative]}}}
    - {by: B, attack: [2 Wind Drake]}
    - {until: damage}
    - resolve_all
    - {by: B, choose: Island}
    - {until: main1, active: A}
    - {expect: {A: {designations: [], room: Secret Entrance}, B: {designations: [the initiative], room: Secret Entrance}}}

- name: "Goliath Paladin: when its holder leaves, the active player takes the initiative"
  format: free-for-all
  players:
    A: {battlefield: [5 Plains], hand: [Goliath Paladin], library: [Forest]}
    C: {library: [Swamp, Island]}
  script:
    - {by: A, cast: Goliath Paladin}
    - resolve_all
    - {by: A, choose: Forest}
    - {until: main1, active: C}
    - {by: A, concede: true}
    - resolve_all
    - {by: C, choose: Island}
    - {expect: {C: {designations: [the initiative], room: Secret Entrance}, B: {designations: []}}}

- name: "Goliath Paladin: when its holder leaves on their own turn, the next player takes it"
  format: free-for-all
  players:
    A: {battlefield: [5 Plains], hand: [Goliath Paladin], library: [Forest]}
    B: {library: [Swamp, Island]}
  script:
    - {by: A, cast: Goliath Paladin}
    - resolve_all
    - {by: A, choose: Forest}
    - {by: A, concede: true}
    - resolve_all
    - {by: B, choose: Island}
    - {expect: {B: {designations: [the initiative], room: Secret Entrance}, C: {designations: []}}}

- name: "Spinning Darkness: exiles the three black cards that went to the graveyard last"
  players:
    A: {battlefield: [3 Swamp, Mountain], hand: [Spinning Darkness, 3 Disfigure, Shock], graveyard: [Murder]}
    B: {battlefield: [Hill Giant, Walking Corpse, Enormous Baloth]}
  script:
    - {by: A, cast: Disfigure, targets: [Enormous Baloth]}
    - resolve
    - {illegal: {by: A, cast: Spinning Darkness, with: [instead of its mana cost], targets: [Hill Giant]}}
    - {by: A, cast: Disfigure, targets: [Enormous Baloth]}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {by: A, cast: Disfigure, targets: [Enormous Baloth]}
    - resolve
    - {illegal: {by: A, cast: Spinning Darkness, with: [instead of its mana cost], targets: [Walking Corpse]}}
    - {illegal: {by: A, cast: Spinning Darkness, with: [instead of its mana cost], targets: [Hill Giant], pay: [Murder, 2 Disfigure]}}
    - {by: A, cast: Spinning Darkness, with: [instead of its mana cost], targets: [Hill Giant]}
    - resolve
    - {expect: {A: {life: 23, exile: [3 Disfigure], graveyard: [Murder, Shock, Spinning Darkness]}, Hill Giant: {zone: graveyard}}}

- name: "Spinning Darkness: paid with mana, 3 damage, and no life without its target"
  players:
    A: {battlefield: [12 Swamp], hand: [2 Spinning Darkness]}
    B: {battlefield: [Craw Wurm, Island], hand: [Unsummon]}
  script:
    - {by: A, cast: Spinning Darkness, targets: [Craw Wurm]}
    - resolve
    - {expect: {A: {life: 23}, Craw Wurm: {damage: 3}}}
    - {by: A, cast: Spinning Darkness, targets: [Craw Wurm]}
    - {by: B, cast: Unsummon, targets: [Craw Wurm]}
    - resolve_all
    - {expect: {A: {life: 23}}}

- name: "You Meet in a Tavern: takes some creatures of the top five, and the rest go under"
  players:
    A: {battlefield: [4 Forest], hand: [You Meet in a Tavern], library: [Grizzly Bears, Shock, Hill Giant, Island, Wind Drake, Craw Wurm]}
  script:
    - {by: A, cast: You Meet in a Tavern, modes: [1]}
    - resolve
    - {illegal: {by: A, choose: [Shock]}}
    - {illegal: {by: A, choose: [Craw Wurm]}}
    - {by: A, choose: [Grizzly Bears, Wind Drake]}
    - {expect: {A: {hand: [Grizzly Bears, Wind Drake], library_top: [Craw Wurm], library_size: 24}}}

- name: "You Meet in a Tavern: pumps its controller's creatures for the turn"
  players:
    A: {battlefield: [4 Forest, Grizzly Bears], hand: [You Meet in a Tavern]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: You Meet in a Tavern, modes: [2]}
    - resolve
    - {expect: {Grizzly Bears: {power: 4, toughness: 4}, Hill Giant: {power: 3}, A: {hand_size: 0}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {power: 2}}}

- name: "Magmakin Artillerist: one trigger for two cards, at each opponent"
  format: free-for-all
  players:
    A: {battlefield: [Magmakin Artillerist, 6 Swamp], hand: [2 Mind Rot, Forest]}
    B: {hand: [2 Island]}
  script:
    - {by: A, cast: Mind Rot, targets: [A]}
    - resolve
    - {expect: {stack: 1}}
    - resolve
    - {expect: {A: {life: 20}, B: {life: 18}, C: {life: 18}}}

- name: "Magmakin Artillerist: cycling one pings, and the one on the battlefield sees the discard"
  players:
    A: {battlefield: [Magmakin Artillerist, 2 Mountain], hand: [{card: Magmakin Artillerist, as: held}]}
    B: {battlefield: [Magmakin Artillerist]}
  script:
    - {by: A, activate: held, ability: cycling}
    - {expect: {stack: 3}}
    - resolve_all
    - {expect: {A: {life: 20, hand: [Wastes]}, B: {life: 18}}}

- name: "Magmakin Artillerist: discarded without cycling it does nothing"
  players:
    A: {battlefield: [2 Mountain], hand: [Tormenting Voice, Magmakin Artillerist]}
  script:
    - {by: A, cast: Tormenting Voice, pay: [Magmakin Artillerist]}
    - resolve_all
    - {expect: {B: {life: 20}}}

- name: "Magmakin Artillerist: counts the discards of the cleanup step"
  players:
    A: {battlefield: [Magmakin Artillerist], hand: [10 Forest]}
  script:
    - {until: upkeep}
    - {expect: {A: {hand_size: 7}, B: {life: 17}}}
