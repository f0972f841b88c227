- name: Devour gives its number of counters for each creature sacrificed
  covers: [keywords/devour/1, keywords/devour/3, keywords/devour/4]
  rules: ["702.82a"]
  players:
    A: {hand: [Thunder-Thrash Elder], battlefield: [3 Mountain, 2 Grizzly Bears, Wind Drake]}
  script:
    - {by: A, cast: Thunder-Thrash Elder}
    - resolve
    - {by: A, choose: [Wind Drake, Grizzly Bears]}
    - expect:
        A: {graveyard: [Wind Drake, Grizzly Bears], count: {Grizzly Bears: 1}}
        Thunder-Thrash Elder: {power: 7, toughness: 7, counters: {+1/+1: 6}, has: [devour]}

- name: Devouring is optional, and takes only your own creatures
  covers: [keywords/devour/1]
  players:
    A: {hand: [Gorger Wurm], battlefield: [4 Mountain, Forest, Grizzly Bears]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, cast: Gorger Wurm}
    - resolve
    - illegal: {by: A, choose: [Wind Drake]}
    - illegal: {by: A, choose: [Forest]}
    - illegal: {by: A, choose: [Gorger Wurm]}
    - {by: A, choose: []}
    - expect: {Gorger Wurm: {power: 5, counters: {+1/+1: 0}}, Grizzly Bears: {zone: battlefield}}

- name: A countered devour spell costs no creature
  covers: [keywords/devour/5]
  players:
    A: {hand: [Thunder-Thrash Elder], battlefield: [3 Mountain, Grizzly Bears]}
    B: {hand: [Counterspell], battlefield: [2 Island]}
  script:
    - {by: A, cast: Thunder-Thrash Elder}
    - {by: B, cast: Counterspell, targets: [Thunder-Thrash Elder]}
    - resolve_all
    - expect: {A: {graveyard: [Thunder-Thrash Elder], count: {Grizzly Bears: 1}}}

- name: Devour works when the creature is not cast
  covers: [keywords/devour/6]
  players:
    A: {hand: [Cloudshift], battlefield: [Plains, Mycoloth, Grizzly Bears]}
  script:
    - {by: A, cast: Cloudshift, targets: [Mycoloth]}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - expect: {Mycoloth: {power: 6, toughness: 6}}
    - {until: upkeep, active: A}
    - resolve_all
    - expect: {A: {count: {Saproling: 2}}, Saproling: {power: 1, toughness: 1, colors: [G]}}

- name: Creatures that enter together devour neither each other nor the same creature
  covers: [keywords/devour/7, keywords/devour/8]
  players:
    A:
      battlefield: [{card: Liliana Vess, counters: {loyalty: 8}}, Grizzly Bears, Llanowar Elves]
      graveyard: [Gorger Wurm, Thunder-Thrash Elder, Wind Drake]
  script:
    - {by: A, activate: Liliana Vess, ability: 3}
    - resolve
    - illegal: {by: A, choose: [Wind Drake]}
    - {by: A, choose: [Grizzly Bears]}
    - illegal: {by: A, choose: [Grizzly Bears]}
    - illegal: {by: A, choose: [Gorger Wurm]}
    - {by: A, choose: [Llanowar Elves]}
    - expect:
        Gorger Wurm: {power: 6}
        Thunder-Thrash Elder: {power: 4}
        A: {graveyard: [Liliana Vess, Grizzly Bears, Llanowar Elves]}

- name: Marrow Chomper counts the tokens that it devoured
  covers: [keywords/devour/2]
  rules: ["702.82b"]
  players:
    A: {hand: [Servo Exhibition, Marrow Chomper], battlefield: [5 Plains, Swamp, Forest]}
  script:
    - {by: A, cast: Servo Exhibition}
    - resolve
    - {by: A, cast: Marrow Chomper}
    - resolve
    - {by: A, choose: [2 Servo]}
    - resolve_all
    - expect: {A: {life: 24, count: {Servo: 0}}, Marrow Chomper: {power: 7}}

- name: Skullmulcher draws for what it devoured, even once it has gone
  covers: [keywords/devour/2]
  players:
    A: {hand: [Skullmulcher], battlefield: [5 Forest, 2 Grizzly Bears]}
    B: {hand: [Doom Blade], battlefield: [2 Swamp]}
  script:
    - {by: A, cast: Skullmulcher}
    - resolve
    - {by: A, choose: [2 Grizzly Bears]}
    - {by: B, cast: Doom Blade, targets: [Skullmulcher]}
    - resolve_all
    - expect: {A: {hand_size: 2}, Skullmulcher: {zone: graveyard}}

- name: Voracious Dragon deals two damage for each Goblin that it devoured
  players:
    A: {hand: [Voracious Dragon], battlefield: [5 Mountain, 2 Boggart Ram-Gang, Grizzly Bears]}
  script:
    - {by: A, cast: Voracious Dragon}
    - resolve
    - {by: A, choose: [2 Boggart Ram-Gang, Grizzly Bears]}
    - {by: A, choose: B}
    - resolve
    - expect: {B: {life: 16}, Voracious Dragon: {power: 7, has: [flying]}}

- name: Hellkite Hatchling flies only if it devoured
  players:
    A:
      hand: [{card: Hellkite Hatchling, as: fed}, {card: Hellkite Hatchling, as: hungry}]
      battlefield: [4 Mountain, 4 Forest, Grizzly Bears]
  script:
    - {by: A, cast: hungry}
    - resolve
    - {by: A, choose: []}
    - {by: A, cast: fed}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - expect:
        fed: {power: 3, has: [flying, trample]}
        hungry: {power: 2, lacks: [flying, trample]}

- name: Caldera Hellion survives its own damage by devouring
  players:
    A: {hand: [Caldera Hellion], battlefield: [5 Mountain, Grizzly Bears]}
    B: {battlefield: [Wind Drake, Serra Angel]}
  script:
    - {by: A, cast: Caldera Hellion}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - resolve
    - expect:
        Caldera Hellion: {zone: battlefield, toughness: 4, damage: 3}
        B: {battlefield: [Serra Angel], life: 20}

- name: Tar Fiend's victim chooses the discards
  players:
    A: {hand: [Tar Fiend], battlefield: [6 Swamp, 2 Grizzly Bears]}
    B: {hand: [Shock, Fog, Island]}
  script:
    - {by: A, cast: Tar Fiend}
    - resolve
    - {by: A, choose: [2 Grizzly Bears]}
    - {by: A, choose: B}
    - resolve
    - illegal: {by: B, choose: [Fog]}
    - {by: B, choose: [Fog, Island]}
    - expect: {B: {hand: [Shock]}, Tar Fiend: {power: 8}}

- name: Dragon Broodmother's token devours, in each player's upkeep
  players:
    A: {battlefield: [Dragon Broodmother, Grizzly Bears]}
  script:
    - {until: upkeep, active: B}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - expect: {Dragon: {controller: A, power: 3, colors: [R, G], has: [flying]}}

- name: Devoured creatures die together, and each sees the others go
  rules: ["603.10a"]
  players:
    A:
      hand: [Gluttonous Slime]
      battlefield: [3 Forest, Filigree Familiar, Lawless Broker, Ninth Bridge Patrol]
  start: {active: B}
  script:
    - {by: A, cast: Gluttonous Slime}
    - resolve
    - {by: A, choose: [Filigree Familiar, Lawless Broker]}
    - {by: A, choose: Gluttonous Slime}
    - expect: {stack: 4}
    - resolve_all
    - expect: {A: {hand_size: 1}, Gluttonous Slime: {power: 5}, Ninth Bridge Patrol: {power: 3}}

- name: Doubling Season doubles the counters from devour
  rules: ["614.16", "122.6"]
  players:
    A: {hand: [Predator Dragon], battlefield: [6 Mountain, Doubling Season, Grizzly Bears]}
  script:
    - {by: A, cast: Predator Dragon}
    - resolve
    - {by: A, choose: [Grizzly Bears]}
    - {by: A, attack: [Predator Dragon]}
    - {until: main2}
    - expect: {Predator Dragon: {counters: {+1/+1: 4}}, B: {life: 12}}

- name: A clone of a devour creature devours, even its model
  rules: ["614.12", "707.2"]
  players:
    A: {hand: [Clone], battlefield: [4 Island, {card: Thorn-Thrash Viashino, counters: {+1/+1: 4}}]}
  script:
    - {by: A, cast: Clone}
    - resolve
    - {by: A, choose: Thorn-Thrash Viashino}
    - {by: A, choose: [Thorn-Thrash Viashino]}
    - expect: {Clone: {power: 4, toughness: 4}, A: {graveyard: [Thorn-Thrash Viashino]}}

- name: Under Humility nothing is devoured
  rules: ["614.12"]
  players:
    A: {hand: [Thunder-Thrash Elder], battlefield: [3 Mountain, Grizzly Bears, Humility]}
  script:
    - {by: A, cast: Thunder-Thrash Elder}
    - resolve
    - expect: {Thunder-Thrash Elder: {zone: battlefield, power: 1}, A: {graveyard: []}}

- name: Bramblewood Paragon can give its counter and then be devoured
  rules: ["614.12", "616.1"]
  players:
    A: {hand: [Thunder-Thrash Elder], battlefield: [3 Mountain, Bramblewood Paragon]}
  script:
    - {by: A, cast: Thunder-Thrash Elder}
    - resolve
    - {by: A, choose: [Bramblewood Paragon]}
    - expect: {Thunder-Thrash Elder: {counters: {+1/+1: 4}}}

- name: Bramblewood Paragon gives no counter if it is devoured first
  rules: ["616.1"]
  players:
    A: {hand: [Thunder-Thrash Elder], battlefield: [3 Mountain, Bramblewood Paragon]}
  script:
    - {by: A, cast: Thunder-Thrash Elder}
    - resolve
    - {by: A, order: [Thunder-Thrash Elder, Bramblewood Paragon]}
    - {by: A, choose: [Bramblewood Paragon]}
    - expect: {Thunder-Thrash Elder: {counters: {+1/+1: 3}}}
