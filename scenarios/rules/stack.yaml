- name: The last spell cast resolves first
  rules: ["405.5", "117.4"]
  players:
    A: {hand: [Lightning Bolt], battlefield: [Mountain]}
    B: {hand: [Giant Growth], battlefield: [Forest, Grizzly Bears]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
    - {by: B, cast: Giant Growth}
    - expect: {stack: 2, Lightning Bolt: {zone: stack}}
    - resolve
    - expect: {stack: 1, Grizzly Bears: {toughness: 5, damage: 0}}
    - resolve
    - expect: {Grizzly Bears: {zone: battlefield, damage: 3}, A: {graveyard: [Lightning Bolt]}}

- name: Only instants and flash can be cast in response, or on another turn
  rules: ["117.1a", "702.8a"]
  players:
    A: {hand: [2 Grizzly Bears], battlefield: [4 Forest]}
    B: {hand: [Gluttonous Slime, Llanowar Elves], battlefield: [4 Forest]}
  script:
    - illegal: {by: B, cast: Llanowar Elves}
    - {by: A, cast: Grizzly Bears}
    - illegal: {by: A, cast: Grizzly Bears}
    - {by: B, cast: Gluttonous Slime}
    - resolve
    - expect: {Gluttonous Slime: {zone: battlefield}, stack: 1}

- name: Countering a counterspell saves the first spell
  rules: ["701.6a", "115.5"]
  players:
    A: {hand: [Shock, {card: Counterspell, as: mine}], battlefield: [Mountain, 2 Island]}
    B: {hand: [{card: Counterspell, as: theirs}], battlefield: [2 Island]}
  script:
    - illegal: {by: B, cast: theirs}
    - {by: A, cast: Shock, targets: [B]}
    - illegal: {by: B, cast: theirs, targets: [theirs]}
    - {by: B, cast: theirs, targets: [Shock]}
    - {by: A, cast: mine, targets: [theirs]}
    - resolve_all
    - expect: {B: {life: 18, graveyard: [theirs]}}

- name: Mana Leak counters unless it is paid for
  rules: ["118.12a"]
  players:
    A: {hand: [2 Shock], battlefield: [5 Mountain]}
    B: {hand: [2 Mana Leak], battlefield: [4 Island]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Mana Leak}
    - resolve
    - {by: A, choose: true}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Mana Leak}
    - resolve_all
    - expect: {B: {life: 18}, A: {graveyard: [2 Shock]}}

- name: Ceremonious Rejection counters only colourless spells
  covers: [nph/phyrexian-mana-symbols/2]
  players:
    A: {hand: [Birthing Pod, Sol Ring], battlefield: [4 Wastes]}
    B: {hand: [Ceremonious Rejection], battlefield: [Island]}
  script:
    - {by: A, cast: Birthing Pod, life: 2}
    - illegal: {by: B, cast: Ceremonious Rejection}
    - resolve
    - {by: A, cast: Sol Ring}
    - {by: B, cast: Ceremonious Rejection}
    - resolve_all
    - expect: {Sol Ring: {zone: graveyard}, Birthing Pod: {colors: [G]}}

- name: Stifle counters abilities but not spells, and the cost stays paid
  rules: ["113.9", "701.6b"]
  players:
    A: {hand: [Kitchen Finks], battlefield: [3 Forest, Evolving Wilds]}
    B: {hand: [2 Stifle], battlefield: [2 Island]}
  script:
    - {by: A, cast: Kitchen Finks}
    - illegal: {by: B, cast: Stifle}
    - resolve
    - {by: A, activate: Evolving Wilds}
    - {by: B, cast: Stifle, targets: [Kitchen Finks]}
    - {by: B, cast: Stifle, targets: [Evolving Wilds]}
    - resolve_all
    - expect: {A: {life: 20, battlefield: [3 Forest, Kitchen Finks], graveyard: [Evolving Wilds]}}

- name: A spell with no legal target does none of its text
  covers: [kld/fateful-showdown/2]
  rules: ["608.2b", "400.7"]
  players:
    A: {hand: [Fateful Showdown, Fog], battlefield: [4 Mountain]}
    B: {hand: [Cloudshift], battlefield: [Plains, Llanowar Elves]}
  script:
    - {by: A, cast: Fateful Showdown, targets: [Llanowar Elves]}
    - {by: B, cast: Cloudshift}
    - resolve_all
    - expect: {A: {hand: [Fog], graveyard: [Fateful Showdown]}, Llanowar Elves: {zone: battlefield}}

- name: A spell with one legal target left affects that one
  covers: [nph/leeching-bite/1, nph/leeching-bite/2]
  players:
    A: {hand: [Leeching Bite], battlefield: [2 Forest, Grizzly Bears]}
    B: {hand: [Shock], battlefield: [Mountain, Serra Angel]}
  script:
    - illegal: {by: A, cast: Leeching Bite, targets: [Grizzly Bears, Grizzly Bears]}
    - {by: A, cast: Leeching Bite, targets: [Grizzly Bears, Serra Angel]}
    - {by: B, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {Serra Angel: {power: 3, toughness: 3}}

- name: A target that no longer fits its description is illegal
  rules: ["608.2b"]
  players:
    A: {hand: [Doom Blade], battlefield: [2 Swamp]}
    B: {hand: [Prismatic Lace], battlefield: [Island, Wind Drake]}
  script:
    - {by: A, cast: Doom Blade}
    - {by: B, cast: Prismatic Lace, targets: [Wind Drake]}
    - resolve
    - {by: B, choose: [black, green]}
    - resolve
    - {until: upkeep}
    - expect: {Wind Drake: {zone: battlefield, colors: [B, G]}}

- name: An ability resolves without its source, using what the source last was
  rules: ["113.7a", "608.2h"]
  players:
    A: {hand: [Murderous Redcap, Giant Growth], battlefield: [4 Mountain, Forest]}
    B: {hand: [Swords to Plowshares], battlefield: [Plains]}
  script:
    - {by: A, cast: Murderous Redcap}
    - resolve
    - {by: A, choose: B}
    - {by: A, cast: Giant Growth}
    - resolve
    - {by: B, cast: Swords to Plowshares}
    - resolve_all
    - expect: {B: {life: 15}, A: {life: 25, exile: [Murderous Redcap]}}

- name: Shroud stops everyone's targeting, and hexproof only opponents'
  rules: ["702.18a", "702.11b"]
  players:
    A:
      counters: {energy: 3}
      hand: [Giant Growth]
      battlefield: [Forest, Island, Sighted-Caste Sorcerer, Bristling Hydra]
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, activate: Sighted-Caste Sorcerer}
    - {by: A, activate: Bristling Hydra}
    - resolve_all
    - illegal: {by: A, cast: Giant Growth, targets: [Sighted-Caste Sorcerer]}
    - illegal: {by: B, cast: Shock, targets: [Bristling Hydra]}
    - {by: A, cast: Giant Growth, targets: [Bristling Hydra]}
    - resolve
    - expect: {Bristling Hydra: {power: 8}}
