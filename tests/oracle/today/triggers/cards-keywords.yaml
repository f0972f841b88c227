- name: "Sidisi's Faithful: it can exploit itself"
  players:
    A: {battlefield: [Island], hand: [Sidisi's Faithful]}
    B: {battlefield: [Hill Giant]}
  script: [{by: A, cast: Sidisi's Faithful}, resolve_all, {by: A, choose: Sidisi's Faithful}, resolve_all, {expect: {B: {hand: [Hill Giant]}, A: {graveyard: [Sidisi's Faithful]}}}]
- name: "Sidisi's Faithful: gone before exploit resolves, it exploits nothing"
  players:
    A: {battlefield: [2 Island, Grizzly Bears], hand: [Sidisi's Faithful, Unsummon]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Sidisi's Faithful}
    - resolve
    - {by: A, cast: Unsummon, targets: [Sidisi's Faithful]}
    - resolve_all
    - {by: A, choose: Grizzly Bears}
    - expect: {stack: 0, Grizzly Bears: {zone: graveyard}}
- name: "Topan Freeblade: renown happens once"
  players:
    A: {battlefield: [Topan Freeblade]}
  script: [{by: A, attack: [Topan Freeblade]}, {until: main2}, {by: A, attack: [Topan Freeblade]}, {until: main2}, {expect: {B: {life: 15}, Topan Freeblade: {power: 3}}}]
- name: "Hydra Broodmaster: the trigger knows the X of monstrosity"
  players:
    A: {battlefield: [Hydra Broodmaster, 5 Forest]}
  script: [{by: A, activate: Hydra Broodmaster, x: 2}, resolve_all, {expect: {A: {count: {Hydra: 2}}, Hydra: {power: 2}, Hydra Broodmaster: {power: 9}}}]
- name: "Apprentice Sharpshooter: it trains only beside greater power"
  players:
    A: {battlefield: [{card: Apprentice Sharpshooter, as: it}, Grizzly Bears]}
  script: [&both {by: A, attack: [it, Grizzly Bears]}, {until: main2}, *both, {expect: {stack: 0, it: {power: 2}}}]
- name: "Enraged Revolutionary: dethrone needs the most life"
  players:
    A: {battlefield: [{card: Enraged Revolutionary, as: it}]}
  script: [&attack {by: A, attack: [it]}, {until: main2}, *attack, {expect: {stack: 0, it: {power: 3}}}]
- name: "Deputized Protester: melee counts the opponents attacked"
  format: free-for-all
  players:
    A: {battlefield: [Deputized Protester, 2 Grizzly Bears]}
    C: {}
  script: [{by: A, attack: {Deputized Protester: B, Grizzly Bears: C}}, resolve, {expect: {Deputized Protester: {power: 4}}}]
- name: "Wyrm's Crossing Patrol: myriad attacks the other opponent until end of combat"
  format: free-for-all
  players:
    A: {battlefield: [Wyrm's Crossing Patrol]}
    C: {}
  script:
    - {by: A, attack: {Wyrm's Crossing Patrol: B}}
    - resolve
    - {by: A, choose: true}
    - {until: main2}
    - expect: {B: {life: 19}, C: {life: 19}, A: {battlefield: [Wyrm's Crossing Patrol]}}
- name: "Changeling Berserker: the championed creature returns when it leaves"
  players:
    A: {battlefield: [5 Mountain, Hill Giant], hand: [Changeling Berserker, Lightning Bolt]}
  script:
    - {by: A, cast: Changeling Berserker}
    - resolve_all
    - {by: A, choose: Hill Giant}
    - expect: {Hill Giant: {zone: exile}}
    - {by: A, cast: Lightning Bolt, targets: [Changeling Berserker]}
    - resolve_all
    - expect: {Hill Giant: {zone: battlefield}}
- name: "Changeling Berserker: with nothing to champion it is sacrificed"
  players:
    A: {battlefield: [4 Mountain], hand: [Changeling Berserker]}
  script: [{by: A, cast: Changeling Berserker}, resolve_all, {expect: {A: {graveyard: [Changeling Berserker]}}}]
- name: "The Elder Dragon War: read ahead skips the earlier chapters"
  players:
    A: {battlefield: [4 Mountain], hand: [The Elder Dragon War]}
  script: [{by: A, cast: The Elder Dragon War}, resolve, {by: A, choose: III}, resolve_all, {expect: {B: {life: 20}, Dragon: {power: 4}, A: {graveyard: [The Elder Dragon War]}}}]
- name: "The Elder Dragon War: from the first chapter it goes on as usual"
  players:
    A: {battlefield: [4 Mountain], hand: [The Elder Dragon War]}
  script: [{by: A, cast: The Elder Dragon War}, resolve, {by: A, choose: I}, {until: main1, active: A}, {expect: {B: {life: 18}, stack: 1}}]
- name: "Barbed Batterfist: it comes on a Rebel"
  players:
    A: {battlefield: [2 Mountain], hand: [Barbed Batterfist]}
  script: [{by: A, cast: Barbed Batterfist}, resolve_all, {expect: {Rebel: {power: 3, toughness: 1}}}]
- name: "Frenzy Sliver: unblocked, it hits harder"
  players:
    A: {battlefield: [Frenzy Sliver, Virulent Sliver]}
  script: [{by: A, attack: [Frenzy Sliver]}, {until: main2}, {expect: {B: {life: 18, counters: {poison: 1}}}}]
- name: "Renegade Krasis: evolving spreads counters"
  players:
    A: {battlefield: [Renegade Krasis, {card: Grizzly Bears, counters: {+1/+1: 1}}, 4 Mountain], hand: [Hill Giant]}
  script: [{by: A, cast: Hill Giant}, resolve_all, {expect: {Grizzly Bears: {power: 4}}}]
- name: "Wildgrowth Walker: it sees a creature explore"
  players:
    A: {battlefield: [Wildgrowth Walker, 2 Forest], hand: [Merfolk Branchwalker]}
  script: [{by: A, cast: Merfolk Branchwalker}, resolve_all, {expect: {A: {life: 23}}}]
- name: "Legion Loyalty: myriad's tokens enter together, and see each other"
  format: free-for-all
  players:
    A: {battlefield: [Legion Loyalty, Soul Warden]}
    D: {}
  script:
    - {by: A, attack: {Soul Warden: B}}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: true}
    - {until: main2}
    - expect: {A: {life: 24, count: {Soul Warden: 1}}, B: {life: 19}, C: {life: 19}, D: {life: 19}}
