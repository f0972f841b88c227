- name: Amplify gives its number of counters for each card revealed, and the cards stay
  covers: [lgn/amplify/1, lgn/amplify/4, lgn/kilnmouth-dragon/1]
  rules: ["702.38a"]
  players:
    A:
      hand: [Kilnmouth Dragon, Predator Dragon, Voracious Dragon, Grizzly Bears]
      battlefield: [7 Mountain]
  script:
    - {by: A, cast: Kilnmouth Dragon}
    - resolve
    - illegal: {by: A, choose: [Grizzly Bears]}
    - illegal: {by: A, choose: [2 Predator Dragon]}
    - {by: A, choose: [Voracious Dragon, Predator Dragon]}
    - expect: {Kilnmouth Dragon: {power: 11, counters: {+1/+1: 6}}, A: {hand_size: 3}}
    - illegal: {by: A, activate: Kilnmouth Dragon, targets: [B]}
    - {until: main1, active: A}
    - {by: A, activate: Kilnmouth Dragon, targets: [B]}
    - resolve
    - expect: {B: {life: 14}}

- name: Aven Warhawk takes either of its types, and each card once
  covers: [lgn/aven-warhawk/1]
  players:
    A:
      hand: [Aven Warhawk, Skyswirl Harrier, Daru Stinger, Aven Warhawk, Wind Drake]
      battlefield: [5 Plains]
  script:
    - {by: A, cast: Aven Warhawk}
    - resolve
    - illegal: {by: A, choose: [Wind Drake]}
    - {by: A, choose: [Skyswirl Harrier, Daru Stinger, Aven Warhawk]}
    - expect: {Aven Warhawk: {zone: battlefield, power: 5, toughness: 5}}

- name: Fewer cards may be revealed than could be
  players:
    A: {hand: [Glowering Rogon, 3 Arborback Stomper], battlefield: [6 Forest]}
  script:
    - {by: A, cast: Glowering Rogon}
    - resolve
    - {by: A, choose: [2 Arborback Stomper]}
    - expect: {Glowering Rogon: {power: 6}}

- name: Ghastly Remains dies with nothing to reveal, and can be bought back in your upkeep
  players:
    A: {hand: [Ghastly Remains], battlefield: [3 Swamp]}
  script:
    - {by: A, cast: Ghastly Remains}
    - resolve
    - expect: {Ghastly Remains: {zone: graveyard}}
    - {until: upkeep, active: A}
    - resolve
    - {by: A, choose: true}
    - expect: {Ghastly Remains: {zone: hand}, Swamp: {tapped: true}}

- name: Ghastly Remains stays exiled if it is exiled in response
  rules: ["603.4"]
  start: {active: B, step: end}
  players:
    A: {graveyard: [Ghastly Remains], battlefield: [3 Swamp]}
    B: {battlefield: [Withered Wretch, Swamp]}
  script:
    - {until: upkeep}
    - {by: B, activate: Withered Wretch, targets: [Ghastly Remains]}
    - resolve_all
    - expect: {Ghastly Remains: {zone: exile}}

- name: The same card is revealed for two creatures that enter together, by their new controller
  covers: [lgn/amplify/3, lgn/amplify/6]
  players:
    A: {hand: [Dregscape Zombie], battlefield: [{card: Liliana Vess, counters: {loyalty: 9}}]}
    B: {hand: [2 Noxious Ghoul], graveyard: [Zombie Brute, Embalmed Brawler]}
  script:
    - {by: A, activate: Liliana Vess, ability: 3}
    - resolve
    - {by: A, choose: [Dregscape Zombie]}
    - {by: A, choose: [Dregscape Zombie]}
    - expect:
        Zombie Brute: {controller: A, power: 6, has: [trample]}
        Embalmed Brawler: {controller: A, power: 3}

- name: A clone amplifies with the types that it copies
  covers: [lgn/amplify/7]
  players:
    A: {hand: [Clone, Arborback Stomper], battlefield: [4 Island]}
    B: {battlefield: [Glowering Rogon]}
  script:
    - {by: A, cast: Clone}
    - resolve
    - {by: A, choose: Glowering Rogon}
    - {by: A, choose: [Arborback Stomper]}
    - expect: {Clone: {power: 5, subtypes: [Beast]}}

- name: Canopy Crawler's bonus is fixed as its ability resolves
  covers: [lgn/canopy-crawler/1]
  players:
    A:
      hand: [Hunting Triad]
      battlefield: [4 Forest, {card: Canopy Crawler, counters: {+1/+1: 2}}, Grizzly Bears]
  script:
    - {by: A, activate: Canopy Crawler, targets: [Grizzly Bears]}
    - resolve
    - {by: A, activate: Hunting Triad, ability: reinforce, targets: [Canopy Crawler]}
    - resolve
    - expect: {Grizzly Bears: {power: 4, toughness: 4}, Canopy Crawler: {power: 7}}

- name: Daru Stinger shoots only creatures in combat, with the counters that it last had
  covers: [lgn/daru-stinger/1]
  rules: ["608.2h"]
  players:
    A: {hand: [Doom Blade], battlefield: [2 Swamp, Grizzly Bears, Wind Drake]}
    B: {battlefield: [{card: Daru Stinger, counters: {+1/+1: 2}}]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - illegal: {by: B, activate: Daru Stinger, targets: [Wind Drake]}
    - {by: B, activate: Daru Stinger, targets: [Grizzly Bears]}
    - {by: A, cast: Doom Blade, targets: [Daru Stinger]}
    - resolve_all
    - expect: {Grizzly Bears: {zone: graveyard}, Daru Stinger: {zone: graveyard}}

- name: Embalmed Brawler costs life for its counters when it attacks or blocks
  covers: [lgn/embalmed-brawler/1]
  players:
    A: {battlefield: [{card: Embalmed Brawler, as: mine, counters: {+1/+1: 2}}]}
    B: {battlefield: [{card: Embalmed Brawler, as: theirs, counters: {+1/+1: 1}}]}
  script:
    - {by: A, attack: [mine]}
    - {by: B, block: {theirs: mine}}
    - resolve_all
    - expect: {A: {life: 18}, B: {life: 19}}

- name: Hardened Scales adds to amplify only if a card is revealed
  players:
    A:
      hand: [{card: Glowering Rogon, as: first}, {card: Glowering Rogon, as: second}]
      battlefield: [12 Forest, Hardened Scales]
  script:
    - {by: A, cast: first}
    - resolve
    - {by: A, choose: [second]}
    - {by: A, cast: second}
    - resolve
    - expect: {first: {counters: {+1/+1: 2}}, second: {zone: battlefield, counters: {+1/+1: 0}}}
