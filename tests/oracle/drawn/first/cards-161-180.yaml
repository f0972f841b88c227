- name: "Shivan Gorge: pings each opponent"
  format: free-for-all
  players:
    A: {battlefield: [3 Mountain, Shivan Gorge]}
    B: {}
    C: {battlefield: [Forest]}
  script:
    - {by: A, activate: Shivan Gorge}
    - resolve
    - {expect: {A: {life: 20}, B: {life: 19}, C: {life: 19}, Shivan Gorge: {tapped: true}}}

- name: "Shivan Gorge: taps for colourless"
  players:
    A: {battlefield: [Shivan Gorge], hand: [Sol Ring, Shock]}
    B: {}
  script:
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {by: A, cast: Sol Ring}
    - resolve
    - {expect: {Sol Ring: {zone: battlefield}, Shivan Gorge: {tapped: true}}}

- name: "Frantic Search: loots, then untaps anyone's lands"
  players:
    A: {battlefield: [{card: Island, as: i}, {card: Island, as: j}, {card: Island, as: k}], hand: [Frantic Search, Shock], library: [Grizzly Bears, Silvercoat Lion]}
    B: {battlefield: [{card: Forest, tapped: true}]}
  script:
    - {by: A, cast: Frantic Search}
    - resolve
    - {by: A, choose: [Shock, Silvercoat Lion]}
    - {by: A, choose: [i, j, Forest]}
    - {expect: {A: {hand: [Grizzly Bears]}, i: {tapped: false}, j: {tapped: false}, k: {tapped: true}, Forest: {tapped: false}}}

- name: "Puncturing Light: small creatures in combat"
  players:
    A: {battlefield: [Grizzly Bears, Enormous Baloth, Silvercoat Lion]}
    B: {battlefield: [4 Plains, Tasseled Dromedary], hand: [2 Puncturing Light]}
  script:
    - {by: A, attack: [Grizzly Bears, Enormous Baloth]}
    - {by: B, block: {Tasseled Dromedary: Enormous Baloth}}
    - {illegal: {by: B, cast: Puncturing Light, targets: [Enormous Baloth]}}
    - {illegal: {by: B, cast: Puncturing Light, targets: [Silvercoat Lion]}}
    - {by: B, cast: Puncturing Light, targets: [Grizzly Bears]}
    - resolve
    - {by: B, cast: Puncturing Light, targets: [Tasseled Dromedary]}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}, Tasseled Dromedary: {zone: graveyard}}}

- name: "Mirror-Sigil Sergeant: copies itself, and so does the copy"
  start: {active: B, step: end}
  players:
    A: {battlefield: [Mirror-Sigil Sergeant, Fugitive Wizard]}
    B: {}
  script:
    - {until: upkeep}
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {count: {Mirror-Sigil Sergeant: 2}}, Mirror-Sigil Sergeant: {has: [trample]}}}
    - {until: upkeep, active: A}
    - {expect: {stack: 2}}

- name: "Mirror-Sigil Sergeant: an opponent's blue is no use"
  start: {active: B, step: end}
  players:
    A: {battlefield: [Mirror-Sigil Sergeant, Island]}
    B: {battlefield: [Wind Drake]}
  script:
    - {until: upkeep}
    - {expect: {stack: 0}}

- name: "Mirror-Sigil Sergeant: copied as it last was"
  start: {active: B, step: end}
  players:
    A: {battlefield: [Mirror-Sigil Sergeant, Fugitive Wizard]}
    B: {battlefield: [2 Swamp], hand: [Doom Blade]}
  script:
    - {until: upkeep}
    - {by: B, cast: Doom Blade, targets: [Mirror-Sigil Sergeant]}
    - resolve
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {count: {Mirror-Sigil Sergeant: 1}, graveyard_size: 1}}}

- name: "Mirror-Sigil Sergeant: the blue permanent must still be there"
  start: {active: B, step: end}
  players:
    A: {battlefield: [Mirror-Sigil Sergeant, Fugitive Wizard]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {until: upkeep}
    - {by: B, cast: Shock, targets: [Fugitive Wizard]}
    - resolve_all
    - {expect: {A: {count: {Mirror-Sigil Sergeant: 1}}}}

- name: "Divine Favor: the Aura's controller gains"
  players:
    A: {battlefield: [2 Plains], hand: [Divine Favor]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Divine Favor, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 3, toughness: 5}, A: {life: 23}, B: {life: 20}}}

- name: "Dwarven Song: only red, for the turn"
  players:
    A: {battlefield: [Mountain, Grizzly Bears], hand: [Dwarven Song]}
    B: {battlefield: [Phyrexian Hulk, Silvercoat Lion]}
  script:
    - {by: A, cast: Dwarven Song, targets: [Grizzly Bears, Phyrexian Hulk]}
    - resolve
    - {expect: {Grizzly Bears: {colors: [R]}, Phyrexian Hulk: {colors: [R]}, Silvercoat Lion: {colors: [W]}}}
    - {until: upkeep}
    - {expect: {Grizzly Bears: {colors: [G]}}}

- name: "Intimidator Initiate: its controller pays on anyone's red spell"
  players:
    A: {battlefield: [Wastes, Intimidator Initiate]}
    B: {battlefield: [Mountain, Forest, Grizzly Bears, Silvercoat Lion], hand: [Shock, Giant Growth]}
  script:
    - {by: B, cast: Giant Growth, targets: [Silvercoat Lion]}
    - {expect: {stack: 1}}
    - resolve
    - {by: B, cast: Shock, targets: [A]}
    - {by: A, choose: Grizzly Bears}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {by: A, attack: [Intimidator Initiate]}
    - {illegal: {by: B, block: {Grizzly Bears: Intimidator Initiate}}}
    - {by: B, block: {Silvercoat Lion: Intimidator Initiate}}
    - {until: main2}
    - {expect: {Intimidator Initiate: {zone: graveyard}}}

- name: "Nomad Outpost: tapped, three colours"
  players:
    A: {battlefield: [{card: Nomad Outpost, as: a}, {card: Nomad Outpost, as: b}, {card: Nomad Outpost, as: c}], hand: [{card: Nomad Outpost, as: new}]}
    B: {}
  script:
    - {by: A, play: new}
    - {illegal: {by: A, activate: a, ability: mana, makes: G}}
    - {by: A, activate: a, ability: mana, makes: R}
    - {by: A, activate: b, ability: mana, makes: W}
    - {by: A, activate: c, ability: mana, makes: B}
    - {expect: {new: {tapped: true}, A: {life: 20}}}

- name: "Sand Squid: holds a creature while it stays tapped"
  players:
    A: {battlefield: [Sand Squid]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Sand Squid, targets: [Grizzly Bears]}
    - resolve
    - {until: main1, active: B}
    - {expect: {Grizzly Bears: {tapped: true}}}
    - {until: upkeep, active: A}
    - {by: A, choose: false}
    - {until: main1, active: B}
    - {expect: {Grizzly Bears: {tapped: true}, Sand Squid: {tapped: true}}}
    - {until: upkeep, active: A}
    - {by: A, choose: true}
    - {until: main1, active: B}
    - {expect: {Grizzly Bears: {tapped: false}}}

- name: "Sand Squid: untapped in response, it holds nothing"
  players:
    A: {battlefield: [Forest, Sand Squid], hand: [Ornamental Courage]}
    B: {battlefield: [Grizzly Bears, Island]}
  script:
    - {by: A, activate: Sand Squid, targets: [Grizzly Bears]}
    - {by: A, cast: Ornamental Courage, targets: [Sand Squid]}
    - resolve_all
    - {expect: {Grizzly Bears: {tapped: true}}}
    - {by: A, attack: [Sand Squid]}
    - {until: main1, active: B}
    - {expect: {Grizzly Bears: {tapped: false}, Sand Squid: {tapped: true}}}

- name: "Sand Squid: walks past Islands"
  players:
    A: {battlefield: [Sand Squid]}
    B: {battlefield: [Grizzly Bears, Island]}
  script:
    - {by: A, attack: [Sand Squid]}
    - {illegal: {by: B, block: {Grizzly Bears: Sand Squid}}}
    - {until: main2}
    - {expect: {B: {life: 18}}}

- name: "Sand Squid: lets go when it leaves"
  players:
    A: {battlefield: [Mountain, Sand Squid], hand: [Shock]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Sand Squid, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Shock, targets: [Sand Squid]}
    - resolve
    - {until: main1, active: B}
    - {expect: {Grizzly Bears: {tapped: false}}}

- name: "Sand Squid: tapping it again does not renew the hold"
  players:
    A: {battlefield: [Forest, Sand Squid], hand: [Ornamental Courage]}
    B: {battlefield: [Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: A, activate: Sand Squid, targets: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Ornamental Courage, targets: [Sand Squid]}
    - resolve
    - {by: A, activate: Sand Squid, targets: [Silvercoat Lion]}
    - resolve
    - {until: main1, active: B}
    - {expect: {Grizzly Bears: {tapped: false}, Silvercoat Lion: {tapped: true}}}

- name: "Sand Squid: untapped and tapped again before it resolves (611.2b)"
  players:
    A: {battlefield: [Forest, Sand Squid], hand: [Ornamental Courage]}
    B: {battlefield: [Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: A, activate: Sand Squid, targets: [Grizzly Bears]}
    - {by: A, cast: Ornamental Courage, targets: [Sand Squid]}
    - resolve
    - {by: A, activate: Sand Squid, targets: [Silvercoat Lion]}
    - resolve_all
    - {until: main1, active: B}
    - {expect: {Grizzly Bears: {tapped: false}, Silvercoat Lion: {tapped: true}}}

- name: "Shadow Guildmage: both abilities"
  players:
    A: {battlefield: [Island, Mountain, {card: Shadow Guildmage, as: one}, {card: Shadow Guildmage, as: two}, {card: Grizzly Bears, owner: B}]}
    B: {battlefield: [Silvercoat Lion]}
  script:
    - {illegal: {by: A, activate: one, ability: 1, targets: [Silvercoat Lion]}}
    - {by: A, activate: one, ability: 1, targets: [Grizzly Bears]}
    - resolve
    - {expect: {B: {library_top: [Grizzly Bears]}}}
    - {by: A, activate: two, ability: 2, targets: [B]}
    - resolve
    - {expect: {A: {life: 19}, B: {life: 19}}}

- name: "Glimmering Angel: shroud fizzles a spell"
  players:
    A: {battlefield: [Island, Forest, Glimmering Angel], hand: [Giant Growth]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: B, cast: Shock, targets: [Glimmering Angel]}
    - {by: A, activate: Glimmering Angel}
    - resolve_all
    - {expect: {Glimmering Angel: {zone: battlefield, damage: 0, has: [flying]}}}
    - {illegal: {by: A, cast: Giant Growth, targets: [Glimmering Angel]}}
    - {until: upkeep}
    - {by: A, cast: Giant Growth, targets: [Glimmering Angel]}
    - resolve
    - {expect: {Glimmering Angel: {power: 5, toughness: 5}}}

- name: "Surveilling Sprite: its controller may draw"
  players:
    A: {battlefield: [Surveilling Sprite]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {expect: {Surveilling Sprite: {has: [flying]}}}
    - {by: B, cast: Shock, targets: [Surveilling Sprite]}
    - resolve_all
    - {by: A, choose: true}
    - {expect: {A: {hand_size: 1}, B: {hand_size: 0}}}

- name: "Kiku, Night's Flower: the creature is the source"
  players:
    A: {battlefield: [4 Swamp, 'Kiku, Night''s Flower']}
    B: {battlefield: [Aerial Responder]}
  script:
    - {by: A, activate: 'Kiku, Night''s Flower', targets: [Aerial Responder]}
    - resolve
    - {expect: {Aerial Responder: {damage: 2}, B: {life: 22}, A: {life: 20}}}

- name: "Devastating Summons: as big as the lands given up"
  players:
    A: {battlefield: [Mountain, Forest, Island, Plains], hand: [Devastating Summons]}
    B: {}
  script:
    - {by: A, cast: Devastating Summons, x: 3, pay: [Forest, Island, Plains]}
    - resolve
    - {expect: {A: {count: {Elemental: 2}, graveyard_size: 4}, Elemental: {power: 3, toughness: 3, colors: [R]}}}

- name: "Devastating Summons: no lands, no survivors"
  players:
    A: {battlefield: [Mountain], hand: [Devastating Summons]}
    B: {}
  script:
    - {by: A, cast: Devastating Summons, x: 0}
    - resolve
    - {expect: {A: {battlefield: [Mountain]}}}

- name: "Touch of Brilliance: two cards"
  players:
    A: {battlefield: [4 Island], hand: [Touch of Brilliance]}
    B: {}
  script:
    - {by: A, cast: Touch of Brilliance}
    - resolve
    - {expect: {A: {hand_size: 2}}}

- name: "Viashino Skeleton: regenerates for a card"
  players:
    A: {battlefield: [2 Swamp, Viashino Skeleton], hand: [Forest]}
    B: {battlefield: [Mountain], hand: [Shock]}
  script:
    - {by: B, cast: Shock, targets: [Viashino Skeleton]}
    - {by: A, activate: Viashino Skeleton, pay: [Forest]}
    - resolve_all
    - {expect: {Viashino Skeleton: {zone: battlefield, tapped: true, damage: 0}, Forest: {zone: graveyard}}}

- name: "Trapfinder's Trick: only Traps go"
  players:
    A: {battlefield: [2 Island], hand: [Trapfinder's Trick]}
    B: {hand: [Shock, Mistform Ultimus, Stone Idol Trap]}
  script:
    - {by: A, cast: Trapfinder's Trick, targets: [B]}
    - resolve
    - {expect: {B: {hand: [Shock, Mistform Ultimus], graveyard: [Stone Idol Trap]}}}

- name: "Trapfinder's Trick: the cards are discarded"
  players:
    A: {battlefield: [2 Island], hand: [Trapfinder's Trick]}
    B: {battlefield: [Wastes, Faith of the Devoted], hand: [Stone Idol Trap]}
  script:
    - {by: A, cast: Trapfinder's Trick, targets: [B]}
    - resolve
    - {expect: {stack: 1}}

- name: "Shaper Parasite: either change, chosen on resolution"
  players:
    A: {battlefield: [6 Island, {card: Shaper Parasite, as: one, face_down: true}, {card: Shaper Parasite, as: two, face_down: true}]}
    B: {battlefield: [Enormous Baloth, Serra Angel]}
  script:
    - {by: A, turn_up: one}
    - {by: A, choose: Enormous Baloth}
    - resolve
    - {by: A, choose: 1}
    - {expect: {Enormous Baloth: {power: 9, toughness: 5}}}
    - {by: A, turn_up: two}
    - {by: A, choose: Serra Angel}
    - resolve
    - {by: A, choose: 2}
    - {expect: {Serra Angel: {power: 2, toughness: 6}}}
    - {until: upkeep}
    - {expect: {Enormous Baloth: {power: 7, toughness: 7}}}

- name: "Mortify: a creature or an enchantment"
  players:
    A: {battlefield: [3 Plains, 3 Swamp], hand: [2 Mortify]}
    B: {battlefield: [Prakhata Club Security, Glorious Anthem, Sol Ring]}
  script:
    - {illegal: {by: A, cast: Mortify, targets: [Sol Ring]}}
    - {by: A, cast: Mortify, targets: [Prakhata Club Security]}
    - resolve
    - {by: A, cast: Mortify, targets: [Glorious Anthem]}
    - resolve
    - {expect: {B: {battlefield: [Sol Ring]}}}

- name: "Dark Favor: the Aura's controller loses"
  players:
    A: {battlefield: [2 Swamp], hand: [Dark Favor]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Dark Favor, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {Grizzly Bears: {power: 5, toughness: 3}, A: {life: 19}, B: {life: 20}}}
