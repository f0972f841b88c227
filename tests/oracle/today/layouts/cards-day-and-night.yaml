- name: "Graveyard Trespasser // Graveyard Glutton: makes it day, and a turn with no spell makes it night"
  rules: ["702.145d", "731.2a"]
  players:
    A: {hand: [Graveyard Trespasser], battlefield: [3 Swamp]}
    B: {graveyard: [3 Memnite]}
  script:
    - {by: A, cast: Graveyard Trespasser}
    - resolve
    - {by: A, choose: Memnite}
    - resolve
    - {until: upkeep}
    - expect: {daytime: day, A: {life: 21}, B: {life: 19}, Graveyard Trespasser: {power: 3}}
    - {by: A, attack: [Graveyard Trespasser]}
    - {by: A, choose: [2 Memnite]}
    - {until: main2}
    - expect: {daytime: night, A: {life: 23}, B: {life: 13, graveyard: []}}
- name: "Graveyard Trespasser // Graveyard Glutton: has ward by day"
  players:
    A: {battlefield: [Graveyard Trespasser]}
    B: {hand: [Murder], battlefield: [3 Swamp]}
  script:
    - {by: B, cast: Murder, targets: [Graveyard Trespasser]}
    - resolve_all
    - expect: {Graveyard Trespasser: {zone: battlefield}}
- name: "Graveyard Trespasser // Graveyard Glutton: has ward by night"
  start: {daytime: night}
  players:
    A: {battlefield: [Graveyard Trespasser]}
    B: {hand: [Murder], battlefield: [3 Swamp]}
  script:
    - {by: B, cast: Murder, targets: [Graveyard Trespasser]}
    - resolve_all
    - expect: {Graveyard Trespasser: {zone: battlefield, name: Graveyard Glutton}}
- name: "Reckless Stormseeker // Storm-Charged Slasher: enters transformed at night, and two spells bring the day"
  rules: ["702.145b", "731.2b"]
  start: {daytime: night}
  players:
    A: {hand: [Reckless Stormseeker, Shock], battlefield: [4 Mountain]}
  script:
    - {by: A, cast: Reckless Stormseeker}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - {until: begin_combat}
    - resolve
    - expect: {Reckless Stormseeker: {power: 5, has: [trample, haste]}}
    - {until: upkeep}
    - expect: {daytime: day, Reckless Stormseeker: {name: Reckless Stormseeker}}
- name: "Reckless Stormseeker // Storm-Charged Slasher: by day gives +1/+0 and haste"
  players:
    A: {battlefield: [Reckless Stormseeker]}
  script:
    - {until: begin_combat}
    - resolve
    - expect: {Reckless Stormseeker: {power: 3, has: [haste], lacks: [trample]}}
- name: "Outland Liberator // Frenzied Trapbreaker: by day it is sacrificed to destroy"
  players:
    A: {battlefield: [Outland Liberator, Forest]}
    B: {battlefield: [Memnite]}
  script:
    - {by: A, activate: Outland Liberator, targets: [Memnite]}
    - resolve
    - expect: {daytime: day, B: {graveyard: [Memnite]}}
- name: "Outland Liberator // Frenzied Trapbreaker: by night it also destroys as it attacks"
  start: {daytime: night}
  players:
    A: {battlefield: [Outland Liberator, Forest]}
    B: {battlefield: [Memnite, Bonesplitter]}
  script:
    - {by: A, attack: [Outland Liberator]}
    - {by: A, choose: Memnite}
    - resolve
    - {by: A, activate: Outland Liberator, targets: [Bonesplitter]}
    - resolve
    - expect: {B: {graveyard: [Memnite, Bonesplitter]}}
- name: "Outland Liberator // Frenzied Trapbreaker: one spell leaves it night, and two turn it back"
  start: {daytime: night}
  players:
    A: {hand: [Memnite], battlefield: [Outland Liberator]}
    B: {hand: [2 Memnite]}
  script:
    - {by: A, cast: Memnite}
    - {until: main1, active: B}
    - expect: {daytime: night, Outland Liberator: {power: 3}}
    - {by: B, cast: Memnite}
    - resolve
    - {by: B, cast: Memnite}
    - {until: upkeep}
    - expect: {daytime: day, Outland Liberator: {power: 2}}
- name: "Brutal Cathar // Moonrage Brute: exiles as it enters, until it leaves"
  players:
    A: {hand: [Brutal Cathar, Shock], battlefield: [3 Plains, Mountain]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Brutal Cathar, mana: [3 Plains]}
    - resolve_all
    - expect: {Hill Giant: {zone: exile}}
    - {by: A, cast: Shock, targets: [Brutal Cathar]}
    - resolve_all
    - expect: {Hill Giant: {zone: battlefield}}
- name: "Brutal Cathar // Moonrage Brute: at night it has first strike and ward, and by day it exiles again"
  start: {daytime: night}
  players:
    A: {hand: [2 Memnite], battlefield: [Brutal Cathar]}
    B: {hand: [Shock], battlefield: [Hill Giant, Mountain]}
  script:
    - {by: B, cast: Shock, targets: [Brutal Cathar]}
    - resolve
    - {by: B, choose: true}
    - resolve_all
    - expect: {B: {life: 17}, Brutal Cathar: {has: [first strike]}}
    - {by: A, cast: Memnite}
    - resolve
    - {by: A, cast: Memnite}
    - {until: main1, active: B}
    - expect: {Hill Giant: {zone: exile}}
- name: "Brutal Cathar // Moonrage Brute: its ward counters a spell that is not paid for"
  start: {daytime: night}
  players:
    A: {battlefield: [Brutal Cathar]}
    B: {hand: [Murder], battlefield: [3 Swamp]}
  script:
    - {by: B, cast: Murder, targets: [Brutal Cathar]}
    - resolve
    - {by: B, choose: false}
    - resolve_all
    - expect: {Brutal Cathar: {zone: battlefield}}
- name: "The Celestus: makes it day, changes it either way, and rewards each change"
  rules: ["731.1a"]
  players:
    A: {hand: [The Celestus], battlefield: [6 Forest], library: [Shock]}
  script:
    - {by: A, cast: The Celestus}
    - resolve
    - expect: {daytime: day, stack: 0}
    - {by: A, activate: The Celestus}
    - resolve_all
    - {by: A, choose: true}
    - expect: {daytime: night, A: {life: 21, graveyard: [Shock]}}
- name: "The Celestus: turns night into day"
  start: {daytime: night}
  players:
    A: {battlefield: [The Celestus, 3 Forest]}
  script:
    - {by: A, activate: The Celestus}
    - resolve
    - expect: {daytime: day, stack: 1}
- name: "The Celestus: makes mana of any colour"
  players:
    A: {hand: [Shock], battlefield: [The Celestus]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - expect: {stack: 1}
- name: "Moonrager's Slash: costs less at night"
  start: {daytime: night}
  players:
    A: {hand: ["Moonrager's Slash"], battlefield: [Mountain]}
  script:
    - {by: A, cast: "Moonrager's Slash", targets: [B]}
    - resolve
    - expect: {B: {life: 17}}
- name: What can't transform stays as it is when day comes
  start: {daytime: night}
  players:
    A: {hand: [2 Memnite], battlefield: [Outland Liberator, Immerwolf]}
  script:
    - {by: A, cast: Memnite}
    - resolve
    - {by: A, cast: Memnite}
    - {until: upkeep}
    - expect: {daytime: day, Outland Liberator: {name: Frenzied Trapbreaker}}
- name: No effect transforms a daybound permanent
  rules: ["702.145b"]
  players:
    A: {hand: [Waxing Moon], battlefield: [Outland Liberator, 2 Forest]}
  script:
    - {by: A, cast: Waxing Moon, targets: [Outland Liberator]}
    - resolve
    - expect: {Outland Liberator: {name: Outland Liberator, has: [trample]}}
- name: "Graveyard Trespasser // Graveyard Glutton: turns back after a turn with two spells"
  start: {daytime: night}
  players:
    A: {hand: [2 Memnite], battlefield: [Graveyard Trespasser]}
  script:
    - {by: A, cast: Memnite}
    - resolve
    - {by: A, cast: Memnite}
    - {until: upkeep}
    - expect: {Graveyard Trespasser: {power: 3}}
- name: A double-faced card that copies a daybound creature turns over at night, and stays a copy
  rules: ["702.145c", "701.27g"]
  players:
    A: {hand: [Glasspool Mimic], battlefield: [3 Island, Tavern Ruffian, Oculus Whelp]}
  script:
    - {by: A, cast: Glasspool Mimic}
    - resolve
    - {by: A, choose: Tavern Ruffian}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - expect: {Tavern Ruffian: {name: Tavern Smasher}, Glasspool Mimic: {name: Tavern Ruffian, power: 2}}
