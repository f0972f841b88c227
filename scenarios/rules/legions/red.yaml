- name: Clickslither eats a Goblin Firebug, which costs a land
  players:
    A: {battlefield: [Clickslither, Goblin Firebug, Mountain]}
  script:
    - {by: A, activate: Clickslither}
    - resolve_all
    - expect:
        Clickslither: {power: 5, toughness: 5, has: [trample]}
        A: {graveyard: [Goblin Firebug, Mountain]}

- name: Goblin Firebug costs a land however it leaves
  players:
    A: {hand: [Unsummon], battlefield: [Goblin Firebug, Island]}
  script:
    - {by: A, cast: Unsummon, targets: [Goblin Firebug]}
    - resolve_all
    - expect: {A: {battlefield: []}}

- name: Flamewave Invoker hits players but not creatures
  players:
    A: {battlefield: [Flamewave Invoker, 8 Mountain]}
  script:
    - illegal: {by: A, activate: Flamewave Invoker, targets: [Flamewave Invoker]}
    - {by: A, activate: Flamewave Invoker, targets: [B]}
    - resolve
    - expect: {B: {life: 15}}

- name: Frenetic Raptor stops both players' Beasts from blocking
  covers: [lgn/frenetic-raptor/1]
  players:
    A: {battlefield: [Frenetic Raptor, Grizzly Bears]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {by: A, attack: [Grizzly Bears]}
    - illegal: {by: B, block: {Enormous Baloth: Grizzly Bears}}
    - {until: main2}
    - {by: B, attack: [Enormous Baloth]}
    - illegal: {by: A, block: {Frenetic Raptor: Enormous Baloth}}
    - {until: main2}
    - expect: {A: {life: 13}, B: {life: 18}}

- name: A second double strike adds no third hit
  covers: [lgn/double-strike/5]
  players:
    A: {battlefield: [Ridgetop Raptor, Rafiq of the Many]}
  script:
    - {by: A, attack: [Ridgetop Raptor]}
    - {until: main2}
    - expect: {B: {life: 14}}

- name: Goblin Lookout rallies every player's Goblins
  players:
    A: {battlefield: [Goblin Lookout, Goblin Turncoat]}
    B: {battlefield: [Flamewave Invoker, Grizzly Bears]}
  script:
    - {by: A, activate: Goblin Lookout, pay: [Goblin Turncoat]}
    - resolve
    - expect:
        Goblin Lookout: {power: 3, toughness: 2}
        Flamewave Invoker: {power: 4}
        Grizzly Bears: {power: 2}

- name: Skirk Drill Sergeant recruits a Goblin and bins anything else
  players:
    A:
      battlefield: [Skirk Drill Sergeant, 6 Mountain]
      library: [Flamewave Invoker, Grizzly Bears]
    B: {hand: [2 Shock], battlefield: [2 Mountain, Goblin Lookout]}
  script:
    - {by: B, cast: Shock, targets: [Goblin Lookout]}
    - resolve_all
    - {by: A, choose: true}
    - expect: {Flamewave Invoker: {zone: battlefield}}
    - {by: B, cast: Shock, targets: [Skirk Drill Sergeant]}
    - resolve_all
    - {by: A, choose: true}
    - expect: {A: {graveyard: [Skirk Drill Sergeant, Grizzly Bears]}}

- name: Skirk Outrider needs a Beast of your own
  players:
    A: {battlefield: [{card: Skirk Outrider, as: mounted}, Enormous Baloth]}
    B: {battlefield: [{card: Skirk Outrider, as: walking}]}
  script:
    - expect:
        mounted: {power: 4, toughness: 4, has: [trample]}
        walking: {power: 2, lacks: [trample]}
