- name: Alloy Myr makes any colour
  players:
    A: {hand: [Shock], battlefield: [Alloy Myr]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - expect: {B: {life: 18}, Alloy Myr: {tapped: true}}

- name: Blinding Souleater taps a creature for 2 life
  players:
    A: {battlefield: [Blinding Souleater]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Blinding Souleater, targets: [Grizzly Bears], life: 2}
    - resolve
    - expect: {Grizzly Bears: {tapped: true}, Blinding Souleater: {tapped: true}, A: {life: 18}}

- name: Conversion Chamber turns a dead artifact into a Golem
  players:
    A: {battlefield: [Conversion Chamber, 2 Forest]}
    B: {graveyard: [Sol Ring]}
  script:
    - illegal: {by: A, activate: Conversion Chamber, ability: 2}
    - {by: A, activate: Conversion Chamber, targets: [Sol Ring]}
    - resolve
    - {until: main1, active: A}
    - {by: A, activate: Conversion Chamber, ability: 2}
    - resolve
    - expect:
        Sol Ring: {zone: exile}
        Golem: {power: 3}
        Conversion Chamber: {counters: {charge: 0}}

- name: Conversion Chamber gets no counter without its target
  covers: [nph/conversion-chamber/1]
  players:
    A: {battlefield: [Conversion Chamber, 2 Forest]}
    B: {graveyard: [Sol Ring], battlefield: [Withered Wretch, Swamp]}
  script:
    - {by: A, activate: Conversion Chamber, targets: [Sol Ring]}
    - {by: B, activate: Withered Wretch, targets: [Sol Ring]}
    - resolve_all
    - expect: {Conversion Chamber: {counters: {charge: 0}}}

- name: Darksteel Relic survives destruction and has nothing to activate
  covers: [nph/darksteel-relic/1]
  players:
    A: {hand: [Disenchant, Gut Shot], battlefield: [Darksteel Relic, 2 Plains]}
  script:
    - {by: A, cast: Disenchant, targets: [Darksteel Relic]}
    - resolve
    - illegal: {by: A, activate: Darksteel Relic}
    - illegal: {by: A, cast: Gut Shot, targets: [B]}
    - expect: {Darksteel Relic: {zone: battlefield}}

- name: Etched Monstrosity sheds its counters for three cards
  players:
    A:
      hand: [Etched Monstrosity]
      battlefield: [5 Wastes, Plains, Island, Swamp, Mountain, Forest]
  script:
    - {by: A, cast: Etched Monstrosity, mana: [5 Wastes]}
    - resolve
    - expect: {Etched Monstrosity: {power: 5, counters: {-1/-1: 5}}}
    - {by: A, activate: Etched Monstrosity, targets: [B]}
    - resolve
    - expect: {Etched Monstrosity: {power: 10}, B: {hand_size: 3}}

- name: Immolating Souleater and Insatiable Souleater improve themselves for life
  players:
    A: {battlefield: [Immolating Souleater, Insatiable Souleater]}
  script:
    - {by: A, activate: Immolating Souleater, life: 2}
    - {by: A, activate: Insatiable Souleater, life: 2}
    - resolve_all
    - expect:
        Immolating Souleater: {power: 2, toughness: 1}
        Insatiable Souleater: {has: [trample]}

- name: Isolation Cell asks for {2} or takes 2 life
  players:
    A: {hand: [2 Llanowar Elves], battlefield: [4 Forest]}
    B: {battlefield: [Isolation Cell]}
  script:
    - {by: A, cast: Llanowar Elves}
    - resolve
    - {by: A, choose: false}
    - resolve
    - expect: {A: {life: 18}}
    - {by: A, cast: Llanowar Elves}
    - resolve
    - {by: A, choose: true}
    - resolve
    - expect: {A: {life: 18, count: {Llanowar Elves: 2}}}

- name: Jor Kadeen needs a third artifact
  players:
    A: {hand: [Darksteel Relic], battlefield: ["Jor Kadeen, the Prevailer", Hovermyr, Sol Ring]}
    B: {battlefield: [Phyrexian Hulk]}
  script:
    - expect: {Hovermyr: {power: 1}}
    - {by: A, cast: Darksteel Relic}
    - resolve
    - expect:
        Hovermyr: {power: 4, toughness: 2}
        "Jor Kadeen, the Prevailer": {power: 8}
        Phyrexian Hulk: {power: 5}

- name: Kiln Walker attacks for 3
  players:
    A: {battlefield: [Kiln Walker]}
  script:
    - {by: A, attack: [Kiln Walker]}
    - {until: main2}
    - expect: {B: {life: 17}}

- name: Lashwrithe counts your Swamps, and moves for 4 life
  players:
    A: {hand: [Lashwrithe], battlefield: [3 Swamp, Forest, Grizzly Bears]}
    B: {battlefield: [Swamp]}
  script:
    - {by: A, cast: Lashwrithe}
    - resolve_all
    - expect: {Germ: {power: 3, toughness: 3}}
    - {by: A, activate: Lashwrithe, targets: [Grizzly Bears], life: 4}
    - resolve
    - expect: {Grizzly Bears: {power: 5}, A: {count: {Germ: 0}, life: 16}}

- name: Mycosynth Wellspring triggers again before its first trigger resolves
  covers: [nph/mycosynth-wellspring/1]
  players:
    A: {hand: [Mycosynth Wellspring], battlefield: [2 Forest], library: [Island, Swamp]}
    B: {hand: [Disenchant], battlefield: [2 Plains]}
  script:
    - {by: A, cast: Mycosynth Wellspring}
    - resolve
    - {by: B, cast: Disenchant, targets: [Mycosynth Wellspring]}
    - resolve
    - expect: {stack: 2}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: Island}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: Swamp}
    - expect: {A: {hand: [Island, Swamp]}}

- name: Necropouncer's Germ attacks at once
  players:
    A: {hand: [Necropouncer], battlefield: [6 Forest]}
  script:
    - {by: A, cast: Necropouncer}
    - resolve_all
    - {by: A, attack: [Germ]}
    - {until: main2}
    - expect: {B: {life: 17}, Germ: {toughness: 1}}

- name: Pestilent Souleater gains nothing from a second infect
  covers: [nph/pestilent-souleater/1]
  players:
    A: {battlefield: [Pestilent Souleater, 2 Swamp]}
  script:
    - {by: A, activate: Pestilent Souleater}
    - {by: A, activate: Pestilent Souleater}
    - resolve_all
    - {by: A, attack: [Pestilent Souleater]}
    - {until: main2}
    - expect: {B: {life: 20, counters: {poison: 3}}}

- name: Phyrexia's Core has eaten its artifact before anyone can respond
  covers: [nph/phyrexias-core/1]
  players:
    A: {battlefield: [Phyrexia's Core, Forest, Sickleslicer]}
    B: {hand: [Disenchant], battlefield: [2 Plains]}
  script:
    - {by: A, activate: Phyrexia's Core, pay: [Sickleslicer]}
    - illegal: {by: B, cast: Disenchant, targets: [Sickleslicer]}
    - resolve
    - expect: {A: {life: 21, graveyard: [Sickleslicer]}}

- name: Phyrexia's Core makes colourless mana
  players:
    A: {hand: [Sol Ring, Shock], battlefield: [Phyrexia's Core]}
  script:
    - illegal: {by: A, cast: Shock, targets: [B]}
    - {by: A, cast: Sol Ring}
    - resolve
    - expect: {Sol Ring: {zone: battlefield}}

- name: Each Shrine charges in your upkeep and for spells of its colour
  start: {active: B, step: end}
  players:
    A:
      hand: [Gut Shot, Marrow Shards]
      battlefield:
        - Shrine of Burning Rage
        - Shrine of Loyal Legions
        - Shrine of Limitless Power
        - Shrine of Piercing Vision
  script:
    - {until: main1, active: A}
    - {by: A, cast: Gut Shot, targets: [B], life: 2}
    - resolve_all
    - expect:
        Shrine of Burning Rage: {counters: {charge: 2}}
        Shrine of Loyal Legions: {counters: {charge: 1}}
    - {by: A, cast: Marrow Shards, life: 2}
    - resolve_all
    - expect:
        Shrine of Loyal Legions: {counters: {charge: 2}}
        Shrine of Limitless Power: {counters: {charge: 1}}
        Shrine of Piercing Vision: {counters: {charge: 1}}

- name: Shrine of Boundless Growth charges for a green spell and pays it back as mana
  players:
    A:
      hand: [Llanowar Elves, Hovermyr]
      battlefield: [{card: Shrine of Boundless Growth, counters: {charge: 1}}, Forest]
  script:
    - {by: A, cast: Llanowar Elves}
    - resolve_all
    - {by: A, cast: Hovermyr}
    - resolve
    - expect: {Hovermyr: {zone: battlefield}, Shrine of Boundless Growth: {zone: graveyard}}

- name: Shrine of Burning Rage and Shrine of Loyal Legions pay out their counters
  players:
    A:
      battlefield:
        - {card: Shrine of Burning Rage, counters: {charge: 4}}
        - {card: Shrine of Loyal Legions, counters: {charge: 3}}
        - 6 Forest
  script:
    - {by: A, activate: Shrine of Burning Rage, targets: [B]}
    - {by: A, activate: Shrine of Loyal Legions}
    - resolve_all
    - expect:
        B: {life: 16}
        A: {count: {Myr: 3}, graveyard_size: 2}
        Myr: {power: 1, types: [Artifact, Creature]}

- name: Shrine of Limitless Power can take the card just drawn
  covers: [nph/shrine-of-limitless-power/1]
  players:
    A:
      hand: [Dismember]
      battlefield:
        - {card: Shrine of Limitless Power, counters: {charge: 1}}
        - 7 Swamp
        - Grizzly Bears
    B: {hand: [Fog], library: [Forest]}
  script:
    - {by: A, cast: Dismember, targets: [Grizzly Bears]}
    - resolve_all
    - {until: draw, active: B}
    - {by: A, activate: Shrine of Limitless Power, targets: [B]}
    - resolve
    - expect: {step: draw, B: {graveyard: [Fog, Forest]}}

- name: Shrine of Limitless Power cannot take a spell that is being answered
  covers: [nph/shrine-of-limitless-power/2]
  players:
    A: {hand: [Grizzly Bears, Fog], battlefield: [2 Forest]}
    B: {battlefield: [{card: Shrine of Limitless Power, counters: {charge: 2}}, 4 Swamp]}
  script:
    - {by: A, cast: Grizzly Bears}
    - {by: B, activate: Shrine of Limitless Power, targets: [A]}
    - resolve_all
    - expect: {Grizzly Bears: {zone: battlefield}, A: {graveyard: [Fog]}}

- name: Shrine of Piercing Vision keeps one card and buries the others
  players:
    A:
      hand: [Mental Misstep, Sol Ring]
      battlefield: [{card: Shrine of Piercing Vision, counters: {charge: 2}}, Plains]
      library: [Shock, Fog, Forest, Island]
  script:
    - {by: A, cast: Sol Ring}
    - {by: A, cast: Mental Misstep, targets: [Sol Ring], life: 2}
    - resolve_all
    - {by: A, activate: Shrine of Piercing Vision}
    - resolve
    - illegal: {by: A, choose: Island}
    - {by: A, choose: Fog}
    - {by: A, order: [Forest, Shock]}
    - expect: {A: {hand: [Fog], library_top: [Island], library_bottom: [Forest, Shock]}}

- name: Sickleslicer arrives as a 2/2
  players:
    A: {hand: [Sickleslicer], battlefield: [3 Forest]}
  script:
    - {by: A, cast: Sickleslicer}
    - resolve_all
    - expect: {Germ: {power: 2, toughness: 2}, Sickleslicer: {attached_to: Germ}}

- name: Trespassing Souleater slips past blockers
  players:
    A: {battlefield: [Trespassing Souleater, Island]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: Trespassing Souleater}
    - resolve
    - {by: A, attack: [Trespassing Souleater]}
    - illegal: {by: B, block: {Grizzly Bears: Trespassing Souleater}}
    - {until: main2}
    - expect: {B: {life: 18}}

- name: Enslave on a token hurts the player who made it
  covers: [nph/enslave/2]
  players:
    A: {hand: [Beast Within, Enslave], battlefield: [3 Forest, 6 Swamp]}
    B: {battlefield: [Sol Ring]}
  script:
    - {by: A, cast: Beast Within, targets: [Sol Ring], mana: [3 Forest]}
    - resolve
    - {by: A, cast: Enslave, targets: [Beast]}
    - resolve
    - {until: main1, active: B}
    - {until: main1, active: A}
    - expect: {Beast: {controller: A, owner: B}, A: {life: 20}, B: {life: 19}}
