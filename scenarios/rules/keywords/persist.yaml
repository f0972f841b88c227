- name: Aerie Ouphes deals three damage, and then two
  players:
    A: {battlefield: [Aerie Ouphes]}
    B: {battlefield: [{card: Serra Angel, counters: {+1/+1: 3}}, Runeclaw Bear]}
  script:
    - illegal: {by: A, activate: Aerie Ouphes, targets: [Runeclaw Bear]}
    - {by: A, activate: Aerie Ouphes, targets: [Serra Angel]}
    - resolve_all
    - expect: {Serra Angel: {damage: 3}, Aerie Ouphes: {zone: battlefield, power: 2}}
    - {by: A, activate: Aerie Ouphes, targets: [Serra Angel]}
    - resolve_all
    - expect: {Serra Angel: {damage: 5}, Aerie Ouphes: {zone: graveyard}}

- name: Antler Skulkin saves a white creature once
  players:
    A: {hand: [Shock], battlefield: [2 Wastes, Mountain, Antler Skulkin, Silvercoat Lion]}
  script:
    - illegal: {by: A, activate: Antler Skulkin, targets: [Antler Skulkin]}
    - {by: A, activate: Antler Skulkin, targets: [Silvercoat Lion]}
    - resolve
    - {by: A, cast: Shock, targets: [Silvercoat Lion]}
    - resolve_all
    - expect: {Silvercoat Lion: {zone: battlefield, counters: {-1/-1: 1}, lacks: [persist]}}

- name: Glen Elendra Archmage counters two noncreature spells
  players:
    A: {hand: [Llanowar Elves, 2 Shock], battlefield: [Forest, 2 Mountain]}
    B: {battlefield: [2 Island, Glen Elendra Archmage]}
  script:
    - {by: A, cast: Llanowar Elves}
    - illegal: {by: B, activate: Glen Elendra Archmage, targets: [Llanowar Elves]}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, activate: Glen Elendra Archmage, targets: [Shock]}
    - resolve_all
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, activate: Glen Elendra Archmage, targets: [Shock]}
    - resolve_all
    - expect: {A: {graveyard: [2 Shock]}, B: {life: 20, graveyard: [Glen Elendra Archmage]}}

- name: Grazing Kelpie puts a card under its owner's library
  players:
    A: {battlefield: [Island, Grazing Kelpie]}
    B: {graveyard: [Shock, Fog]}
  script:
    - {by: A, activate: Grazing Kelpie, targets: [Shock]}
    - resolve_all
    - expect:
        B: {graveyard: [Fog], library_bottom: [Shock]}
        Grazing Kelpie: {zone: battlefield, toughness: 2}

- name: Heartmender takes one counter off each of your creatures
  start: {active: B}
  players:
    A:
      battlefield:
        - {card: Heartmender, counters: {-1/-1: 1}}
        - {card: Serra Angel, counters: {-1/-1: 2}}
    B: {battlefield: [{card: Runeclaw Bear, counters: {-1/-1: 1}}]}
  script:
    - {until: draw, active: A}
    - expect: {Heartmender: {power: 2}, Serra Angel: {power: 3}, Runeclaw Bear: {power: 1}}

- name: Kithkin Spellduster destroys an enchantment and returns
  players:
    A: {battlefield: [2 Plains, Kithkin Spellduster]}
    B: {battlefield: [Glorious Anthem, Sol Ring]}
  script:
    - illegal: {by: A, activate: Kithkin Spellduster, targets: [Sol Ring]}
    - {by: A, activate: Kithkin Spellduster, targets: [Glorious Anthem]}
    - resolve_all
    - expect:
        B: {graveyard: [Glorious Anthem]}
        Kithkin Spellduster: {zone: battlefield, power: 1}

- name: What Puppeteer Clique takes on an opponent's turn stays until your own end step
  start: {active: B}
  players:
    A: {battlefield: [Puppeteer Clique], graveyard: [Silvercoat Lion]}
    B: {hand: [Shock], battlefield: [Mountain], graveyard: [Runeclaw Bear, Serra Angel]}
  script:
    - {by: B, cast: Shock, targets: [Puppeteer Clique]}
    - resolve_all
    - illegal: {by: A, choose: Silvercoat Lion}
    - {by: A, choose: Serra Angel}
    - {until: main1, active: A}
    - expect: {Serra Angel: {zone: battlefield, controller: A, has: [haste]}}
    - {until: end}
    - resolve_all
    - expect: {B: {exile: [Serra Angel]}}

- name: Rattleblaze and Wingrattle Scarecrows look at their own side's colours
  players:
    A:
      hand: [Kathari Screecher, Scuzzback Scrapper, Sickle Ripper]
      battlefield: [3 Island, Mountain, 2 Swamp, Rattleblaze Scarecrow, Wingrattle Scarecrow]
    B: {battlefield: [Sedraxis Specter]}
  script:
    - expect:
        Rattleblaze Scarecrow: {lacks: [haste, persist]}
        Wingrattle Scarecrow: {lacks: [flying, persist]}
    - {by: A, cast: Sickle Ripper, mana: [2 Swamp]}
    - resolve
    - expect:
        Rattleblaze Scarecrow: {has: [persist], lacks: [haste]}
        Wingrattle Scarecrow: {has: [persist], lacks: [flying]}
    - {by: A, cast: Scuzzback Scrapper}
    - resolve
    - expect: {Rattleblaze Scarecrow: {has: [haste]}, Wingrattle Scarecrow: {lacks: [flying]}}
    - {by: A, cast: Kathari Screecher}
    - resolve
    - expect: {Wingrattle Scarecrow: {has: [flying]}}

- name: A Scarecrow that dies together with its black creature still persists
  rules: ["603.10a"]
  players:
    A: {hand: [Wrath of God], battlefield: [4 Plains, Sickle Ripper, Wingrattle Scarecrow]}
  script:
    - {by: A, cast: Wrath of God}
    - resolve_all
    - expect: {Wingrattle Scarecrow: {zone: battlefield, power: 1, lacks: [persist]}}

- name: Restless Apparition grows for any mix of white and black
  players:
    A: {battlefield: [Plains, 2 Swamp, Restless Apparition]}
  script:
    - {by: A, activate: Restless Apparition}
    - resolve
    - expect: {Restless Apparition: {power: 5, toughness: 5}}

- name: Thunderblust tramples only once it has come back
  players:
    A: {hand: [Shock], battlefield: [Mountain, Thunderblust]}
  script:
    - expect: {Thunderblust: {lacks: [trample]}}
    - {by: A, cast: Shock, targets: [Thunderblust]}
    - resolve_all
    - expect: {Thunderblust: {power: 6, toughness: 1, has: [trample, haste]}}

- name: Woodfall Primus destroys a noncreature permanent as it returns
  players:
    A: {hand: [Terror], battlefield: [2 Swamp, Woodfall Primus]}
    B: {battlefield: [Forest, Runeclaw Bear]}
  script:
    - {by: A, cast: Terror, targets: [Woodfall Primus]}
    - resolve_all
    - illegal: {by: A, choose: Runeclaw Bear}
    - {by: A, choose: Forest}
    - resolve
    - expect: {B: {graveyard: [Forest]}, Woodfall Primus: {power: 5}}

- name: Four creatures with persist outlive Wrath of God
  players:
    A:
      hand: [Wrath of God]
      battlefield:
        - 4 Plains
        - Gravelgill Axeshark
        - Rendclaw Trow
        - Scuzzback Marauders
        - Trapjaw Kelpie
  script:
    - {by: A, cast: Wrath of God}
    - resolve_all
    - expect: {A: {graveyard: [Wrath of God]}, Scuzzback Marauders: {power: 4, toughness: 1}}

- name: Cauldron Haze saves the creatures that it targets, once
  players:
    A: {hand: [Cauldron Haze, Wrath of God], battlefield: [6 Plains, Runeclaw Bear, Serra Angel]}
    B: {battlefield: [Silvercoat Lion, Grizzly Bears]}
  script:
    - {by: A, cast: Cauldron Haze, targets: [Runeclaw Bear, Serra Angel, Silvercoat Lion]}
    - resolve
    - {by: A, cast: Wrath of God}
    - resolve_all
    - expect:
        B: {battlefield: [Silvercoat Lion]}
        Runeclaw Bear: {zone: battlefield}
        Serra Angel: {power: 3, lacks: [persist]}

- name: Cauldron of Souls gives persist for the turn, or targets nothing
  players:
    A: {battlefield: [2 Cauldron of Souls, Runeclaw Bear, Serra Angel]}
  script:
    - {by: A, activate: Cauldron of Souls, targets: []}
    - {by: A, activate: Cauldron of Souls, targets: [Runeclaw Bear, Serra Angel]}
    - resolve_all
    - expect: {Runeclaw Bear: {has: [persist]}, Serra Angel: {has: [persist]}}
    - {until: upkeep}
    - expect: {Runeclaw Bear: {lacks: [persist]}}

- name: River Kelpie draws for its own return and for another's, but not for a cast creature
  players:
    A: {hand: [Sol Ring], battlefield: [River Kelpie, Wastes]}
    B: {hand: [2 Lightning Bolt], battlefield: [2 Mountain, Safehold Elite]}
  script:
    - {by: A, cast: Sol Ring}
    - resolve_all
    - expect: {A: {hand_size: 0}}
    - {by: B, cast: Lightning Bolt, targets: [River Kelpie]}
    - resolve_all
    - expect: {A: {hand_size: 1}}
    - {by: B, cast: Lightning Bolt, targets: [Safehold Elite]}
    - resolve_all
    - expect: {A: {hand_size: 2}}

- name: River Kelpie sees what returns beside it
  players:
    A:
      battlefield: [{card: Liliana Vess, counters: {loyalty: 8}}]
      graveyard: [Runeclaw Bear, River Kelpie]
  script:
    - {by: A, activate: Liliana Vess, ability: 3}
    - resolve_all
    - expect: {A: {hand_size: 2}}

- name: River Kelpie draws for anyone's flashback or retrace
  players:
    A: {hand: [Island], graveyard: [Flame Jab], battlefield: [River Kelpie, Mountain]}
    B: {graveyard: [Think Twice], battlefield: [3 Island]}
  script:
    - {by: A, cast: Flame Jab, targets: [B], with: [retrace]}
    - {by: B, cast: Think Twice}
    - resolve_all
    - expect: {A: {hand: [2 Wastes]}}

- name: Twilight Shepherd recovers only your cards that died this turn
  players:
    A:
      hand: [Wrath of God]
      battlefield: [4 Plains, Twilight Shepherd, Runeclaw Bear, Evolving Wilds]
      graveyard: [Serra Angel]
      library: [Forest]
    B: {battlefield: [Silvercoat Lion, {card: Grizzly Bears, owner: A}]}
  script:
    - {by: A, activate: Evolving Wilds}
    - resolve
    - {by: A, choose: Forest}
    - {by: A, cast: Wrath of God}
    - resolve_all
    - expect:
        A:
          hand: [Runeclaw Bear, Evolving Wilds, Grizzly Bears]
          graveyard: [Serra Angel, Wrath of God]
        B: {graveyard: [Silvercoat Lion]}
        Twilight Shepherd: {power: 4}
