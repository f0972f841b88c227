- name: Wither three times over gives no more counters than once
  covers: [keywords/wither/4]
  players:
    A:
      battlefield:
        - Sickle Ripper
        - Corrosive Mentor
        - {card: Blight Sickle, attached_to: Sickle Ripper}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, attack: [Sickle Ripper]}
    - {by: B, block: {Serra Angel: Sickle Ripper}}
    - {until: main2}
    - expect: {Serra Angel: {counters: {-1/-1: 3}, damage: 0}}

- name: Damage with wither sets off Repercussion
  covers: [keywords/wither/6]
  players:
    A: {hand: [Puncture Blast], battlefield: [3 Mountain, Repercussion]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Puncture Blast, targets: [Serra Angel]}
    - resolve_all
    - expect: {B: {life: 17}, Serra Angel: {counters: {-1/-1: 3}}}

- name: Prevented damage with wither leaves no counters
  covers: [keywords/wither/6]
  players:
    A: {battlefield: [Wildslayer Elves]}
    B: {hand: [Fog], battlefield: [Forest, Serra Angel]}
  script:
    - {by: A, attack: [Wildslayer Elves]}
    - {by: B, block: {Serra Angel: Wildslayer Elves}}
    - {by: B, cast: Fog}
    - {until: main2}
    - expect: {Serra Angel: {counters: {-1/-1: 0}, damage: 0}}

- name: Wither shrinks a blocker that has shroud
  covers: [keywords/wither/7]
  players:
    A: {battlefield: [Scuzzback Scrapper]}
    B: {battlefield: [Island, {card: Sighted-Caste Sorcerer, as: sorcerer}, Glorious Anthem]}
  script:
    - {by: B, activate: sorcerer}
    - resolve
    - {by: A, attack: [Scuzzback Scrapper]}
    - {by: B, block: {sorcerer: Scuzzback Scrapper}}
    - {until: main2}
    - expect: {sorcerer: {has: [shroud], counters: {-1/-1: 1}}}

- name: Blazethorn and Thornwatch Scarecrows look at their own side's colours
  players:
    A:
      hand: [Llanowar Elves, Akrasan Squire, Scuzzback Scrapper]
      battlefield: [Forest, Plains, Mountain, Blazethorn Scarecrow, Thornwatch Scarecrow]
    B: {battlefield: [Boggart Ram-Gang, Silvercoat Lion]}
  script:
    - expect:
        Blazethorn Scarecrow: {lacks: [haste, wither]}
        Thornwatch Scarecrow: {lacks: [vigilance, wither]}
    - {by: A, cast: Llanowar Elves}
    - resolve
    - expect:
        Blazethorn Scarecrow: {has: [wither], lacks: [haste]}
        Thornwatch Scarecrow: {has: [wither], lacks: [vigilance]}
    - {by: A, cast: Akrasan Squire}
    - resolve
    - expect: {Blazethorn Scarecrow: {lacks: [haste]}, Thornwatch Scarecrow: {has: [vigilance]}}
    - {by: A, cast: Scuzzback Scrapper}
    - resolve
    - expect: {Blazethorn Scarecrow: {has: [haste]}}

- name: Blight Sickle gives wither to damage from abilities too
  players:
    A: {battlefield: [2 Wastes, Blight Sickle, Vithian Stinger]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, activate: Blight Sickle, targets: [Vithian Stinger]}
    - resolve
    - {by: A, activate: Vithian Stinger, targets: [Serra Angel]}
    - resolve
    - expect: {Vithian Stinger: {power: 1, toughness: 1}, Serra Angel: {counters: {-1/-1: 1}}}

- name: Corrosive Mentor teaches only your black creatures
  players:
    A: {battlefield: [Corrosive Mentor, Dregscape Zombie, Runeclaw Bear]}
    B: {battlefield: [Rotting Rats]}
  script:
    - expect:
        Corrosive Mentor: {has: [wither]}
        Dregscape Zombie: {has: [wither]}
        Runeclaw Bear: {lacks: [wither]}
        Rotting Rats: {lacks: [wither]}

- name: Duergar Cave-Guard grows for red or white
  players:
    A: {battlefield: [Mountain, Plains, Forest, Duergar Cave-Guard]}
  script:
    - {by: A, activate: Duergar Cave-Guard}
    - {by: A, activate: Duergar Cave-Guard}
    - illegal: {by: A, activate: Duergar Cave-Guard}
    - resolve_all
    - expect: {Duergar Cave-Guard: {power: 3, toughness: 3}}

- name: Fang Skulkin lends wither to a black creature for the turn
  players:
    A: {battlefield: [2 Wastes, Fang Skulkin, Dregscape Zombie]}
  script:
    - illegal: {by: A, activate: Fang Skulkin, targets: [Fang Skulkin]}
    - {by: A, activate: Fang Skulkin, targets: [Dregscape Zombie]}
    - resolve
    - expect: {Dregscape Zombie: {has: [wither]}}
    - {until: upkeep}
    - expect: {Dregscape Zombie: {lacks: [wither]}}

- name: Fists of the Demigod gives a bonus for each of its colours
  players:
    A:
      battlefield:
        - Anathemancer
        - Dregscape Zombie
        - Bladetusk Boar
        - Runeclaw Bear
        - {card: Fists of the Demigod, attached_to: Anathemancer}
        - {card: Fists of the Demigod, attached_to: Dregscape Zombie}
        - {card: Fists of the Demigod, attached_to: Bladetusk Boar}
        - {card: Fists of the Demigod, attached_to: Runeclaw Bear}
  script:
    - expect:
        Anathemancer: {power: 4, toughness: 4, has: [wither, first strike]}
        Dregscape Zombie: {power: 3, toughness: 2, has: [wither], lacks: [first strike]}
        Bladetusk Boar: {power: 4, toughness: 3, has: [first strike], lacks: [wither]}
        Runeclaw Bear: {power: 2, lacks: [wither, first strike]}

- name: Kulrath Knight keeps opposing creatures with any counter out of combat
  players:
    A: {battlefield: [Kulrath Knight, {card: Silvercoat Lion, counters: {+1/+1: 1}}]}
    B: {battlefield: [{card: Serra Angel, counters: {+1/+1: 1}}, Runeclaw Bear]}
  script:
    - {by: A, attack: [Silvercoat Lion]}
    - illegal: {by: B, block: {Serra Angel: Silvercoat Lion}}
    - {until: main1, active: B}
    - illegal: {by: B, attack: [Serra Angel]}
    - {by: B, attack: [Runeclaw Bear]}

- name: Lockjaw Snapper adds one counter where there is one already
  players:
    A:
      hand: [Shock]
      battlefield: [Mountain, Lockjaw Snapper, {card: Runeclaw Bear, counters: {+1/+1: 1}}]
    B: {battlefield: [{card: Serra Angel, counters: {-1/-1: 2}}]}
  script:
    - {by: A, cast: Shock, targets: [Lockjaw Snapper]}
    - resolve_all
    - expect: {Serra Angel: {counters: {-1/-1: 3}}, Runeclaw Bear: {power: 3}}

- name: Midnight Banshee shrinks nonblack creatures in its own upkeep only
  players:
    A: {battlefield: [Midnight Banshee, Runeclaw Bear]}
    B: {battlefield: [Serra Angel, Anathemancer]}
  script:
    - {until: draw, active: A}
    - expect:
        Runeclaw Bear: {power: 1}
        Serra Angel: {power: 3}
        Anathemancer: {power: 2}
        Midnight Banshee: {power: 5}

- name: Necroskitter takes only what died with a -1/-1 counter
  players:
    A: {hand: [Shock, Puncture Blast], battlefield: [4 Mountain, Necroskitter]}
    B: {battlefield: [Runeclaw Bear, Silvercoat Lion]}
  script:
    - {by: A, cast: Shock, targets: [Silvercoat Lion]}
    - resolve
    - expect: {stack: 0}
    - {by: A, cast: Puncture Blast, targets: [Runeclaw Bear]}
    - resolve_all
    - {by: A, choose: true}
    - expect: {Runeclaw Bear: {zone: battlefield, controller: A, counters: {-1/-1: 0}}}

- name: Needle Specter takes a card for each damage
  players:
    A: {battlefield: [Needle Specter, Glorious Anthem]}
    B: {hand: [Forest, Island, Swamp]}
  script:
    - {by: A, attack: [Needle Specter]}
    - {until: main2}
    - {by: B, choose: [Forest, Swamp]}
    - expect: {B: {life: 18, hand: [Island]}}

- name: Witherscale Wurm gives wither to each of its blockers
  players:
    A: {battlefield: [Witherscale Wurm, Grizzly Bears]}
    B: {battlefield: [Runeclaw Bear, Silvercoat Lion, Serra Angel]}
  script:
    - {by: A, attack: [Witherscale Wurm, Grizzly Bears]}
    - by: B
      block:
        Runeclaw Bear: Witherscale Wurm
        Silvercoat Lion: Witherscale Wurm
        Serra Angel: Grizzly Bears
    - resolve_all
    - expect:
        Runeclaw Bear: {has: [wither]}
        Silvercoat Lion: {has: [wither]}
        Serra Angel: {lacks: [wither]}
        Witherscale Wurm: {lacks: [wither]}

- name: Witherscale Wurm shrinks when it blocks, and recovers by hitting an opponent
  players:
    A: {battlefield: [Runeclaw Bear]}
    B: {battlefield: [Witherscale Wurm]}
  script:
    - {by: A, attack: [Runeclaw Bear]}
    - {by: B, block: {Witherscale Wurm: Runeclaw Bear}}
    - {until: main1, active: B}
    - expect: {Witherscale Wurm: {counters: {-1/-1: 2}}}
    - {by: B, attack: [Witherscale Wurm]}
    - {until: main2}
    - expect: {A: {life: 13}, Witherscale Wurm: {counters: {-1/-1: 0}}}

- name: Woodlurker Mimic needs a spell of both its colours, and keeps its bonuses
  players:
    A: {hand: [Giant Growth, Rendclaw Trow], battlefield: [4 Forest, Woodlurker Mimic]}
  script:
    - {by: A, cast: Giant Growth, targets: [Woodlurker Mimic]}
    - resolve_all
    - expect: {Woodlurker Mimic: {power: 5, toughness: 4, lacks: [wither]}}
    - {by: A, cast: Rendclaw Trow}
    - resolve_all
    - expect: {Woodlurker Mimic: {power: 7, toughness: 8, has: [wither]}}

- name: Everlasting Torment stops life gain and makes a spell's damage wither
  players:
    A: {hand: [Syphon Life, Shock], battlefield: [Everlasting Torment, 3 Swamp, Mountain]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Syphon Life, targets: [B]}
    - {by: A, cast: Shock, targets: [Serra Angel]}
    - resolve_all
    - expect: {A: {life: 20}, B: {life: 18}, Serra Angel: {damage: 0, counters: {-1/-1: 2}}}

- name: Everlasting Torment defeats Fog
  players:
    A: {battlefield: [Everlasting Torment, Skirk Shaman, Hateflayer]}
    B: {hand: [Fog], battlefield: [Forest, "Akroma, Angel of Wrath"]}
  script:
    - {by: A, attack: [Skirk Shaman, Hateflayer]}
    - {by: B, block: {"Akroma, Angel of Wrath": Hateflayer}}
    - {by: B, cast: Fog}
    - {until: main2}
    - expect: {B: {life: 18}, Hateflayer: {zone: graveyard}}

- name: Everlasting Torment gets damage past protection
  players:
    A: {battlefield: [Everlasting Torment, {card: Kathari Remnant, counters: {+1/+1: 8}}]}
    B: {battlefield: ["Akroma, Angel of Wrath"]}
  script:
    - {by: A, attack: [Kathari Remnant]}
    - {by: B, block: {"Akroma, Angel of Wrath": Kathari Remnant}}
    - {until: main2}
    - expect: {"Akroma, Angel of Wrath": {counters: {-1/-1: 2}}}

- name: Hateflayer untaps to wither a creature
  rules: ["107.6"]
  players:
    A: {battlefield: [Hateflayer, 6 Mountain]}
    B: {battlefield: [Woodfall Primus]}
  script:
    - illegal: {by: A, activate: Hateflayer, targets: [B]}
    - {by: A, attack: [Hateflayer]}
    - {by: A, activate: Hateflayer, targets: [Woodfall Primus]}
    - expect: {Hateflayer: {tapped: false}}
    - {until: main2}
    - expect: {Woodfall Primus: {counters: {-1/-1: 5}}, B: {life: 15}}

- name: A Hateflayer that has just arrived cannot pay by untapping
  rules: ["302.6"]
  players:
    A: {battlefield: [{card: Hateflayer, tapped: true, sick: true}, 3 Mountain]}
  script:
    - illegal: {by: A, activate: Hateflayer, targets: [B]}

- name: Inescapable Brute draws at least one blocker
  rules: ["509.1c"]
  players:
    A: {battlefield: [Inescapable Brute, Runeclaw Bear]}
    B: {battlefield: [Guardians of Akrasa, Silvercoat Lion]}
  script:
    - {by: A, attack: [Inescapable Brute, Runeclaw Bear]}
    - illegal: {by: B, block: {}}
    - illegal: {by: B, block: {Silvercoat Lion: Runeclaw Bear}}
    - {by: B, block: {Guardians of Akrasa: Inescapable Brute, Silvercoat Lion: Runeclaw Bear}}
    - {until: main2}
    - expect: {Guardians of Akrasa: {counters: {-1/-1: 3}}}

- name: Tower Above forces a block from the creature of your choice
  players:
    A: {hand: [Tower Above], battlefield: [Forest, 4 Plains, Runeclaw Bear]}
    B: {battlefield: [Guardians of Akrasa, Silvercoat Lion]}
  script:
    - {by: A, cast: Tower Above, targets: [Runeclaw Bear]}
    - resolve
    - expect: {Runeclaw Bear: {power: 6, toughness: 6, has: [trample, wither]}}
    - {by: A, attack: [Runeclaw Bear]}
    - {by: A, choose: Silvercoat Lion}
    - illegal: {by: B, block: {Guardians of Akrasa: Runeclaw Bear}}
    - {by: B, block: {Silvercoat Lion: Runeclaw Bear}}
    - {until: damage}
    - {by: A, choose: {Silvercoat Lion: 2, B: 4}}
    - expect: {B: {life: 16, graveyard: [Silvercoat Lion]}}

- name: Tower Above costs two for each missing green
  players:
    A: {hand: [Tower Above, Island], battlefield: [5 Plains, Runeclaw Bear]}
  script:
    - illegal: {by: A, cast: Tower Above, targets: [Runeclaw Bear]}
    - {by: A, play: Island}
    - {by: A, cast: Tower Above, targets: [Runeclaw Bear]}
    - expect: {Tower Above: {zone: stack, colors: [G]}}

- name: Twinblade Slasher grows once in each turn
  players:
    A: {battlefield: [Twinblade Slasher, 4 Forest]}
  script:
    - {by: A, activate: Twinblade Slasher}
    - illegal: {by: A, activate: Twinblade Slasher}
    - resolve
    - expect: {Twinblade Slasher: {power: 3, toughness: 3, has: [wither]}}
    - {until: upkeep}
    - {by: A, activate: Twinblade Slasher}
    - resolve
    - expect: {Twinblade Slasher: {power: 3}}

- name: Juvenile Gloomwidow and Oona's Gatewarden wither the flyers that they block
  players:
    A: {battlefield: [Serra Angel, Platinum Angel]}
    B: {battlefield: [Juvenile Gloomwidow, Oona's Gatewarden]}
  script:
    - {by: A, attack: [Serra Angel, Platinum Angel]}
    - {by: B, block: {Juvenile Gloomwidow: Serra Angel, Oona's Gatewarden: Platinum Angel}}
    - {until: main2}
    - expect: {Serra Angel: {counters: {-1/-1: 1}}, Platinum Angel: {counters: {-1/-1: 2}}}
