- name: Exclusion Ritual bars both players from casting the name until it leaves
  players:
    A: {hand: [Exclusion Ritual, Spellskite], battlefield: [8 Plains]}
    B:
      hand: [Spellskite, Hovermyr, Disenchant]
      battlefield: [{card: Spellskite, as: first}, 6 Plains]
  script:
    - {by: A, cast: Exclusion Ritual}
    - resolve
    - illegal: {by: A, choose: Plains}
    - {by: A, choose: first}
    - resolve
    - illegal: {by: A, cast: Spellskite}
    - {until: main1, active: B}
    - illegal: {by: B, cast: Spellskite}
    - {by: B, cast: Hovermyr}
    - resolve
    - {by: B, cast: Disenchant, targets: [Exclusion Ritual]}
    - resolve
    - {by: B, cast: Spellskite}
    - expect: {stack: 1, first: {zone: exile}}

- name: Invader Parasite punishes only an opponent's lands of the exiled name
  players:
    A: {hand: [Invader Parasite, Forest], battlefield: [5 Mountain]}
    B:
      hand: [Island, Rampant Growth]
      battlefield: [{card: Forest, as: victim}, Llanowar Elves]
      library: [Wastes, Forest]
  script:
    - {by: A, cast: Invader Parasite}
    - resolve
    - {by: A, choose: victim}
    - resolve
    - {by: A, play: Forest}
    - {until: main1, active: B}
    - {by: B, play: Island}
    - expect: {stack: 0, victim: {zone: exile}}
    - {by: B, cast: Rampant Growth}
    - resolve
    - {by: B, choose: Forest}
    - resolve
    - expect: {A: {life: 20}, B: {life: 18}}

- name: Phyrexian Ingester adds the exiled card's size, not the permanent's
  covers: [nph/phyrexian-ingester/1]
  players:
    A: {hand: [Phyrexian Ingester], battlefield: [7 Island]}
    B: {battlefield: [{card: Rotted Hystrix, counters: {"+1/+1": 2}}, Glorious Anthem]}
  script:
    - {by: A, cast: Phyrexian Ingester}
    - resolve
    - {by: A, choose: Rotted Hystrix}
    - resolve
    - {by: A, choose: true}
    - expect: {Phyrexian Ingester: {power: 6, toughness: 9}, Rotted Hystrix: {zone: exile}}

- name: Phyrexian Ingester follows an exiled Slag Fiend as graveyards fill
  covers: [nph/phyrexian-ingester/2]
  players:
    A: {hand: [Phyrexian Ingester], battlefield: [7 Island]}
    B: {hand: [Disenchant], battlefield: [Slag Fiend, Mindcrank, 2 Plains], graveyard: [2 Hovermyr]}
  script:
    - {by: A, cast: Phyrexian Ingester}
    - resolve
    - {by: A, choose: Slag Fiend}
    - resolve
    - {by: A, choose: true}
    - expect: {Phyrexian Ingester: {power: 5, toughness: 5}}
    - {by: B, cast: Disenchant, targets: [Mindcrank]}
    - resolve
    - expect: {Phyrexian Ingester: {power: 6, toughness: 6}}

- name: An exiled Vehicle gives Phyrexian Ingester nothing
  covers: [nph/phyrexian-ingester/3]
  players:
    A: {hand: [Phyrexian Ingester], battlefield: [7 Island]}
    B: {battlefield: [Sky Skiff, Grizzly Bears]}
  script:
    - {by: B, activate: Sky Skiff, ability: crew, pay: [Grizzly Bears]}
    - resolve
    - {by: A, cast: Phyrexian Ingester}
    - resolve
    - {by: A, choose: Sky Skiff}
    - resolve
    - {by: A, choose: true}
    - expect: {Phyrexian Ingester: {power: 3, toughness: 3}, Sky Skiff: {zone: exile}}

- name: Exclusion Ritual does not stop the named card from being cast face down
  rules: ["708.4"]
  players:
    A: {hand: [Exclusion Ritual, Branchsnap Lorian], battlefield: [6 Plains, 3 Forest]}
    B: {battlefield: [{card: Branchsnap Lorian, as: first}]}
  script:
    - {by: A, cast: Exclusion Ritual, mana: [6 Plains]}
    - resolve
    - {by: A, choose: first}
    - resolve
    - illegal: {by: A, cast: Branchsnap Lorian}
    - {by: A, cast: Branchsnap Lorian, face_down: true}
    - expect: {stack: 1}

- name: A blinked Phyrexian Ingester forgets what it exiled
  rules: ["400.7"]
  players:
    A: {hand: [Phyrexian Ingester, Cloudshift], battlefield: [7 Island, Plains]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Phyrexian Ingester, mana: [7 Island]}
    - resolve
    - {by: A, choose: Serra Angel}
    - resolve
    - {by: A, choose: true}
    - {by: A, cast: Cloudshift, targets: [Phyrexian Ingester]}
    - resolve_all
    - {by: A, choose: false}
    - expect: {Phyrexian Ingester: {power: 3}, Serra Angel: {zone: exile}}
