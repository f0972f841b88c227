- name: A modal spell needs a target only for the mode chosen
  rules: ["700.2a", "601.2b"]
  players:
    A: {hand: [2 Take Down], battlefield: [2 Forest, Birds of Paradise]}
    B: {battlefield: [Serra Angel, Llanowar Elves]}
  script:
    - illegal: {by: A, cast: Take Down, modes: [1, 2]}
    - illegal: {by: A, cast: Take Down, modes: [1], targets: [Llanowar Elves]}
    - {by: A, cast: Take Down, modes: [1], targets: [Serra Angel]}
    - resolve
    - {by: A, cast: Take Down, modes: [2]}
    - resolve
    - expect: {B: {battlefield: [Llanowar Elves]}, Birds of Paradise: {zone: graveyard}}

- name: One or both modes, which may share a target
  rules: ["700.2", "115.3"]
  players:
    A: {hand: [2 Subtle Strike], battlefield: [4 Swamp, Llanowar Elves]}
    B: {battlefield: [Glistener Elf]}
  script:
    - illegal: {by: A, cast: Subtle Strike, modes: []}
    - illegal: {by: A, cast: Subtle Strike, modes: [1, 1]}
    - {by: A, cast: Subtle Strike, modes: [1, 2], targets: [Llanowar Elves, Llanowar Elves]}
    - resolve
    - {by: A, cast: Subtle Strike, modes: [1], targets: [Glistener Elf]}
    - resolve
    - expect: {Llanowar Elves: {toughness: 1, counters: {+1/+1: 1}}, Glistener Elf: {zone: graveyard}}

- name: Two targets must be two different things
  covers: [kld/furious-reprisal/1]
  players:
    A: {hand: [Furious Reprisal], battlefield: [4 Mountain]}
  script:
    - illegal: {by: A, cast: Furious Reprisal, targets: [B, B]}
    - illegal: {by: A, cast: Furious Reprisal, targets: [B]}
    - {by: A, cast: Furious Reprisal, targets: [B, A]}
    - resolve
    - expect: {A: {life: 18}, B: {life: 18}}

- name: A division is fixed on casting, with at least one for each target
  covers: [kld/chandras-pyrohelix/1, kld/chandras-pyrohelix/2]
  rules: ["601.2d"]
  players:
    A: {hand: [2 Chandra's Pyrohelix], battlefield: [4 Mountain]}
    B: {hand: [Unsummon], battlefield: [Island, Wind Drake, Grizzly Bears]}
  script:
    - illegal: {by: A, cast: Chandra's Pyrohelix, targets: [B, Wind Drake], divide: [2, 0]}
    - illegal: {by: A, cast: Chandra's Pyrohelix, targets: [B, A, Wind Drake]}
    - {by: A, cast: Chandra's Pyrohelix, targets: [B], divide: [2]}
    - {by: A, cast: Chandra's Pyrohelix, targets: [Grizzly Bears, Wind Drake], divide: [1, 1]}
    - {by: B, cast: Unsummon, targets: [Wind Drake]}
    - resolve_all
    - expect: {Grizzly Bears: {damage: 1}, B: {life: 18}}

- name: X is any amount that can be paid
  rules: ["107.3a"]
  players:
    A: {hand: [Corrosive Gale], battlefield: [3 Mountain]}
    B: {battlefield: [Serra Angel, Grizzly Bears]}
  script:
    - illegal: {by: A, cast: Corrosive Gale, x: 4, life: 2}
    - illegal: {by: A, cast: Corrosive Gale, x: 2}
    - {by: A, cast: Corrosive Gale, x: 3, life: 2}
    - resolve
    - expect: {Serra Angel: {damage: 3}, Grizzly Bears: {damage: 0}, A: {life: 18}}

- name: An ability with X, a tap and a sacrifice
  rules: ["602.2b"]
  players:
    A: {battlefield: [Goblin Dynamo, 4 Mountain]}
  script:
    - illegal: {by: A, activate: Goblin Dynamo, ability: 2, x: 4, targets: [B]}
    - {by: A, activate: Goblin Dynamo, ability: 2, x: 3, targets: [B]}
    - expect: {Goblin Dynamo: {zone: graveyard}}
    - resolve
    - expect: {B: {life: 17}}

- name: Green Sun's Zenith finds up to X and goes back into the library
  players:
    A:
      hand: [Green Sun's Zenith]
      battlefield: [3 Forest]
      library: [Thriving Rhino, Dregscape Zombie, Llanowar Elves]
  script:
    - {by: A, cast: Green Sun's Zenith, x: 2}
    - resolve
    - illegal: {by: A, choose: Thriving Rhino}
    - illegal: {by: A, choose: Dregscape Zombie}
    - {by: A, choose: Llanowar Elves}
    - expect: {Llanowar Elves: {zone: battlefield}, Green Sun's Zenith: {zone: library}}

- name: Kicker is optional, and changes the effect
  rules: ["702.33a", "702.33d"]
  players:
    A: {hand: [2 Burst Lightning], battlefield: [6 Mountain]}
  script:
    - {by: A, cast: Burst Lightning, targets: [B], with: [kicker]}
    - illegal: {by: A, cast: Burst Lightning, targets: [B], with: [kicker]}
    - {by: A, cast: Burst Lightning, targets: [B]}
    - resolve
    - expect: {B: {life: 18}}
    - resolve
    - expect: {B: {life: 14}}

- name: Cathartic Reunion discards two other cards as a cost
  covers: [kld/cathartic-reunion/1]
  rules: ["601.2h"]
  players:
    A: {hand: [2 Cathartic Reunion, Fog, Shock], battlefield: [4 Mountain]}
  script:
    - {by: A, cast: Cathartic Reunion, pay: [Shock, Fog]}
    - expect: {A: {hand: [Cathartic Reunion], graveyard: [Fog, Shock]}}
    - resolve
    - expect: {A: {hand: [Cathartic Reunion, 3 Wastes]}}

- name: Cathartic Reunion cannot discard itself
  covers: [kld/cathartic-reunion/1]
  players:
    A: {hand: [Cathartic Reunion, Fog], battlefield: [2 Mountain]}
  script:
    - illegal: {by: A, cast: Cathartic Reunion}

- name: A land can be tapped for mana and then returned as a cost
  rules: ["601.2g", "601.2h"]
  players:
    A: {hand: [Shock], battlefield: [Mountain]}
    B: {hand: [Disappearing Act], battlefield: [3 Island]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Disappearing Act, targets: [Shock], pay: [Island]}
    - resolve_all
    - expect: {B: {life: 20, hand: [Island], battlefield: [2 Island]}}

- name: Flashback has its own cost, and exiles the card however it leaves the stack
  rules: ["702.34a", "118.9"]
  players:
    A: {graveyard: [2 Think Twice], battlefield: [8 Island]}
    B: {hand: [Counterspell], battlefield: [2 Island]}
  script:
    - {by: A, cast: Think Twice, with: [flashback]}
    - resolve
    - {by: A, cast: Think Twice}
    - {by: B, cast: Counterspell}
    - resolve_all
    - expect: {A: {hand_size: 1, exile: [2 Think Twice]}}

- name: A cost increase applies to an alternative cost and to both players
  rules: ["118.9d", "601.2f"]
  players:
    A: {hand: [Thriving Turtle], graveyard: [Think Twice], battlefield: [3 Island, Glowrider]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - illegal: {by: A, cast: Think Twice}
    - illegal: {by: B, cast: Shock}
    - {by: A, cast: Thriving Turtle, mana: [Island]}
    - expect: {stack: 1}

- name: Increases and reductions are added up, and a cost cannot go below nothing
  rules: ["601.2f"]
  players:
    A: {hand: [Darksteel Relic, Sky Skiff], battlefield: [2 Foundry Inspector, Glowrider, Wastes]}
    B: {hand: [Sol Ring], battlefield: [Wastes]}
  script:
    - {by: A, cast: Darksteel Relic, mana: []}
    - resolve
    - illegal: {by: A, cast: Sky Skiff, mana: []}
    - {by: A, cast: Sky Skiff, mana: [Wastes]}
    - {until: main1, active: B}
    - illegal: {by: B, cast: Sol Ring}

- name: A discount never reduces coloured mana
  covers: [kld/gearseeker-serpent/3]
  players:
    A: {hand: [2 Gearseeker Serpent], battlefield: [3 Island, 7 Darksteel Relic]}
  script:
    - {by: A, cast: Gearseeker Serpent}
    - resolve
    - illegal: {by: A, cast: Gearseeker Serpent}

- name: The total cost is locked in before an artifact is sacrificed for mana
  covers: [kld/gearseeker-serpent/1]
  players:
    A:
      hand: [Gearseeker Serpent]
      battlefield: [2 Island, 2 Darksteel Relic, {card: Shrine of Boundless Growth, counters: {charge: 2}}]
  script:
    - {by: A, cast: Gearseeker Serpent}
    - resolve
    - expect: {Gearseeker Serpent: {zone: battlefield}, Shrine of Boundless Growth: {zone: graveyard}}

- name: Each Phyrexian symbol is paid with its colour or with two life
  covers: [nph/phyrexian-mana-symbols/4, nph/phyrexian-mana-symbols/5]
  rules: ["107.4f", "119.4"]
  players:
    A: {life: 3, hand: [Dismember, Gitaxian Probe], battlefield: [Swamp, Mountain]}
    B: {battlefield: [Serra Angel]}
  script:
    - illegal: {by: A, cast: Dismember}
    - illegal: {by: A, cast: Dismember, life: 4}
    - {by: A, cast: Dismember, life: 2}
    - resolve
    - expect: {A: {life: 1}, Serra Angel: {zone: graveyard}}
    - illegal: {by: A, cast: Gitaxian Probe, life: 2}

- name: Paying your last life loses before the spell resolves
  rules: ["119.4", "704.5a"]
  players:
    A: {life: 2, hand: [Gitaxian Probe]}
  script:
    - {by: A, cast: Gitaxian Probe, targets: [B], life: 2}
    - expect: {A: {lost: true, hand: []}, B: {won: true}}

- name: Birthing Pod looks for one more than the creature sacrificed
  covers: [nph/birthing-pod/1, nph/birthing-pod/3]
  players:
    A:
      hand: [Clone]
      battlefield: [4 Island, 2 Forest, Birthing Pod, Grizzly Bears]
      library: [Serra Angel, Wind Drake, Terrain Elemental]
  script:
    - {by: A, cast: Clone}
    - resolve
    - {by: A, choose: Grizzly Bears}
    - {by: A, activate: Birthing Pod, pay: [Clone]}
    - resolve
    - illegal: {by: A, choose: Serra Angel}
    - illegal: {by: A, choose: Terrain Elemental}
    - {by: A, choose: Wind Drake}
    - expect: {Wind Drake: {zone: battlefield}, Clone: {zone: graveyard}}

- name: Tapping creatures as a cost ignores summoning sickness
  rules: ["302.6"]
  players:
    A: {battlefield: [{card: Crookclaw Elder, sick: true}, Skyswirl Harrier, Grizzly Bears]}
  script:
    - illegal: {by: A, activate: Crookclaw Elder, ability: 2}
    - illegal: {by: A, activate: Crookclaw Elder, pay: [Crookclaw Elder, Grizzly Bears]}
    - {by: A, activate: Crookclaw Elder, pay: [Skyswirl Harrier, Crookclaw Elder]}
    - resolve
    - expect: {A: {hand_size: 1}, Crookclaw Elder: {tapped: true}}

- name: Surge Node enters with counters and spends them
  covers: [nph/surge-node/1]
  players:
    A: {hand: [Surge Node], battlefield: [2 Wastes, Darksteel Relic]}
  script:
    - {by: A, cast: Surge Node}
    - resolve
    - {by: A, activate: Surge Node, targets: [Darksteel Relic]}
    - resolve
    - expect: {Surge Node: {counters: {charge: 5}}, Darksteel Relic: {counters: {charge: 1}}}

- name: Scrapheap Scrounger exiles another creature card to return
  players:
    A: {graveyard: [Scrapheap Scrounger, Shock, Grizzly Bears], battlefield: [2 Swamp]}
    B: {graveyard: [Wind Drake]}
  script:
    - illegal: {by: A, activate: Scrapheap Scrounger, pay: [Scrapheap Scrounger]}
    - illegal: {by: A, activate: Scrapheap Scrounger, pay: [Wind Drake]}
    - {by: A, activate: Scrapheap Scrounger, pay: [Grizzly Bears]}
    - resolve
    - expect: {Scrapheap Scrounger: {zone: battlefield}, A: {exile: [Grizzly Bears]}}

- name: Cycling and reinforce work only from the hand, at any time
  covers: [keywords/reinforce/1, keywords/reinforce/3]
  rules: ["702.29a"]
  start: {active: B}
  players:
    A:
      hand: [Viscera Dragger, Hunting Triad]
      battlefield: [8 Forest, {card: Viscera Dragger, as: played}]
  script:
    - illegal: {by: A, activate: played, ability: cycling}
    - {by: A, activate: Viscera Dragger, ability: cycling}
    - {by: A, activate: Hunting Triad, ability: reinforce, targets: [played]}
    - resolve_all
    - expect: {A: {hand: [Wastes], graveyard_size: 2}, played: {power: 6}}

- name: An activation's condition is checked only on activating
  covers: [kld/inventors-fair/3]
  players:
    A: {battlefield: [Inventors' Fair, 4 Forest, 2 Darksteel Relic, Sky Skiff], library: [Sol Ring]}
    B: {hand: [Disenchant], battlefield: [6 Plains, Inventors' Fair]}
  script:
    - illegal: {by: B, activate: Inventors' Fair}
    - {by: A, activate: Inventors' Fair}
    - {by: B, cast: Disenchant, targets: [Sky Skiff]}
    - resolve_all
    - {by: A, choose: Sol Ring}
    - expect: {A: {hand: [Sol Ring]}}

- name: Up to one target can be none
  covers: [kld/key-to-the-city/1]
  players:
    A: {hand: [Fog], battlefield: [Key to the City, Grizzly Bears]}
  script:
    - {by: A, activate: Key to the City, targets: []}
    - expect: {stack: 1, Fog: {zone: graveyard}}
