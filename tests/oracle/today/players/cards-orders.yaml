- name: "Worship: life gained by a prevention is part of the same event"
  rules: ["120.4d"]
  players:
    A: {battlefield: [Craw Wurm, Durkwood Boars]}
    B: {life: 2, hand: [Awe Strike], battlefield: [Worship, Grizzly Bears, Plains]}
  script:
    - {by: A, attack: [Craw Wurm, Durkwood Boars]}
    - {by: B, cast: Awe Strike, targets: [Craw Wurm]}
    - {until: main2}
    - {expect: {B: {life: 4}}}

- name: "Worship: so is life gained by lifelink"
  players:
    A: {battlefield: [Craw Wurm, Wall of Wood, Runeclaw Bear]}
    B: {life: 2, battlefield: [Worship, Vampire Nighthawk]}
  script:
    - {by: A, attack: [Craw Wurm, Runeclaw Bear]}
    - {by: B, block: {Vampire Nighthawk: Runeclaw Bear}}
    - {until: main2}
    - {expect: {B: {life: 1}}}

- name: "Worship: applied after a doubling of the loss, it saves its player"
  rules: ["616.1"]
  players: &floor
    A: {hand: [Lightning Bolt], battlefield: [Mountain, Bloodletter of Aclazotz]}
    B: {life: 3, battlefield: [Worship, Grizzly Bears]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve
    - {by: B, order: [Bloodletter of Aclazotz, Worship]}
    - {expect: {B: {life: 1}}}

- name: "Worship: applied before a doubling of the loss, it does not"
  players: *floor
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - resolve
    - {by: B, order: [Worship, Bloodletter of Aclazotz]}
    - {expect: {B: {life: -1, lost: true}}}

- name: "Rain of Gore: life for prevented damage is lost instead"
  players:
    A: {hand: [Shock], battlefield: [Mountain, Rain of Gore]}
    B: {battlefield: [Purity]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {B: {life: 18}}}

- name: "Rain of Gore: a doubled gain is still caused by the opponent's spell"
  players:
    A: {hand: [Swords to Plowshares], battlefield: [Plains, Rain of Gore]}
    B: {battlefield: [Boon Reflection, Grizzly Bears]}
  script:
    - {by: A, cast: Swords to Plowshares, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {B: {life: 24}}}

- name: "Pact of the Titan: mana that is floating must be paid"
  rules: ["118.3c"]
  players:
    A: {hand: [Pact of the Titan], battlefield: [5 Mountain]}
  script:
    - {by: A, cast: Pact of the Titan}
    - {until: upkeep, active: A}
    - &red {by: A, activate: Mountain, ability: mana}
    - *red
    - *red
    - *red
    - *red
    - resolve
    - {expect: {stack: 0, A: {lost: false, mana: 0}}}

- name: "Cheering Crowd: the player whose turn it is puts the counter on"
  start: {active: B, step: draw}
  players:
    A: {battlefield: [Cheering Crowd]}
    B: {battlefield: ["Vorinclex, Monstrous Raider"]}
  script:
    - {until: main1}
    - resolve
    - {by: B, choose: true}
    - {expect: {Cheering Crowd: {counters: {+1/+1: 2}}, B: {mana: 2}}}

- name: "Terastodon: each player gets a token for each of their own"
  rules: ["101.4"]
  players:
    A: {hand: [Terastodon], battlefield: [8 Forest]}
    B: {battlefield: [Island, Swamp]}
  script:
    - {by: A, cast: Terastodon}
    - resolve
    - {by: A, choose: [Forest, Island, Swamp]}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {count: {Elephant: 1}}, B: {count: {Elephant: 2}}}}

- name: "Healing Salve: a shield can be used up in place of protection"
  players:
    A: {hand: [Anger of the Gods, Healing Salve, Hornet Sting], battlefield: [3 Mountain, Plains, Forest, Silver Knight]}
  script:
    - {by: A, cast: Healing Salve, modes: [2], targets: [Silver Knight]}
    - resolve
    - {by: A, cast: Anger of the Gods}
    - resolve
    - {by: A, order: [Healing Salve, Silver Knight]}
    - {by: A, cast: Hornet Sting, targets: [Silver Knight]}
    - resolve
    - {expect: {Silver Knight: {damage: 1}}}

- name: "Chaos Defiler: only one of those chosen is destroyed"
  format: free-for-all
  players:
    A: {hand: [Chaos Defiler], battlefield: [4 Swamp, Mountain]}
    B: {battlefield: [{card: Grizzly Bears, owner: A}]}
    C: {battlefield: [{card: Hill Giant, owner: A}]}
  script:
    - {by: A, cast: Chaos Defiler}
    - resolve_all
    - {expect: {A: {graveyard_size: 1}}}

- name: "Containment Priest: a creature can devour before it is exiled"
  rules: ["616.1e"]
  players: &priest
    A: {hand: [Reanimate], graveyard: [Thorn-Thrash Viashino], battlefield: [Swamp, Grizzly Bears]}
    B: {battlefield: [Containment Priest]}
  script:
    - {by: A, cast: Reanimate, targets: [Thorn-Thrash Viashino]}
    - resolve
    - {by: A, order: [Thorn-Thrash Viashino, Containment Priest]}
    - {by: A, choose: [Grizzly Bears]}
    - {expect: {A: {exile: [Thorn-Thrash Viashino], graveyard: [Reanimate, Grizzly Bears]}}}

- name: "Containment Priest: or it is exiled first, and devours nothing"
  players: *priest
  script:
    - {by: A, cast: Reanimate, targets: [Thorn-Thrash Viashino]}
    - resolve
    - {by: A, order: [Containment Priest, Thorn-Thrash Viashino]}
    - {expect: {A: {exile: [Thorn-Thrash Viashino], graveyard: [Reanimate]}}}
