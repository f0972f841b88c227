- name: A player who loses takes all their cards out of a game that goes on
  rules: ["800.4", "800.4a"]
  format: free-for-all
  players:
    A: {hand: [Shock], battlefield: [Mountain]}
    B: {life: 2, hand: [Fog], battlefield: [Serra Angel], graveyard: [Terror], exile: [Clone]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - expect:
        A: {won: false, lost: false}
        B: {lost: true, hand: [], battlefield: [], graveyard: [], exile: [], library_size: 0}
        C: {won: false, lost: false}
        Serra Angel: {zone: nowhere}

- name: The last of six players wins
  rules: ["104.2a", "104.3a"]
  format: free-for-all
  players: {F: {}}
  script:
    - {by: B, concede: true}
    - {by: A, concede: true}
    - {by: F, concede: true}
    - {by: D, concede: true}
    - expect: {C: {won: false}, E: {won: false}}
    - {by: C, concede: true}
    - expect: {C: {lost: true}, E: {won: true}}

- name: A player who has left cannot be targeted or attacked, and is no longer an opponent
  rules: ["800.4a", "802.2"]
  format: free-for-all
  players:
    A: {hand: [Shock], battlefield: [Mountain, Night Market Lookout, Mycosynth Fiend]}
    B: {counters: {poison: 3}}
    C: {counters: {poison: 1}}
  script:
    - expect: {Mycosynth Fiend: {power: 6}}
    - {by: B, concede: true}
    - expect: {Mycosynth Fiend: {power: 3}}
    - illegal: {by: A, cast: Shock, targets: [B]}
    - illegal: {by: A, attack: {Night Market Lookout: B}}
    - {by: A, attack: {Night Market Lookout: C}}
    - {until: main2}
    - expect: {A: {life: 21}, C: {life: 18}}

- name: A spell whose only target has left the game does not resolve
  rules: ["800.4a", "608.2b"]
  format: free-for-all
  players:
    A: {hand: [Syphon Life], battlefield: [3 Swamp]}
  script:
    - {by: A, cast: Syphon Life, targets: [C]}
    - {by: C, concede: true}
    - resolve
    - expect: {A: {life: 20, graveyard: [Syphon Life]}}

- name: The spells and abilities of a player who leaves never resolve, and the others' do
  rules: ["800.4a"]
  format: free-for-all
  players:
    A: {hand: [Shock], battlefield: [Mountain]}
    B: {life: 1, hand: [Lightning Bolt], battlefield: [Mountain, Vithian Stinger]}
    C: {hand: [Gut Shot]}
  script:
    - {by: A, cast: Shock, targets: [C]}
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - {by: B, activate: Vithian Stinger, targets: [A]}
    - {by: C, cast: Gut Shot, targets: [B], life: 2}
    - resolve
    - expect: {stack: 1, B: {lost: true}}
    - resolve
    - expect: {A: {life: 20}, C: {life: 16}}

- name: A trigger of a player who leaves is not put on the stack
  rules: ["800.4d"]
  format: free-for-all
  players:
    A: {battlefield: [{card: "Chandra, Pyrogenius", as: chandra, counters: {loyalty: 11}}]}
    B: {life: 6, battlefield: [Havoc Demon]}
    C: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, activate: chandra, ability: 3, targets: [B]}
    - resolve
    - expect: {stack: 0, B: {lost: true}, Grizzly Bears: {zone: battlefield, toughness: 2}}

- name: A permanent that leaves with its owner leaves the battlefield, but does not die
  rules: ["603.6c", "800.4a"]
  format: free-for-all
  players:
    A: {battlefield: [Ninth Bridge Patrol, Demon of Dark Schemes, {card: Wind Drake, owner: B}]}
  script:
    - {by: B, concede: true}
    - resolve_all
    - expect: {A: {counters: {energy: 0}}, Ninth Bridge Patrol: {counters: {+1/+1: 1}}}

- name: Static abilities end with their controller, and Auras on their permanents fall off
  rules: ["800.4a", "704.5m"]
  format: free-for-all
  players:
    A: {battlefield: [Serra Angel, {card: Pacifism, attached_to: elesh}]}
    B: {battlefield: [{card: "Elesh Norn, Grand Cenobite", as: elesh}]}
  script:
    - expect: {Serra Angel: {power: 2}}
    - {by: B, concede: true}
    - expect: {Serra Angel: {power: 4}, A: {graveyard: [Pacifism]}}

- name: A creature goes back when the owner of Mind Control leaves
  rules: ["800.4a"]
  format: free-for-all
  players:
    A: {battlefield: [{card: Mind Control, attached_to: Serra Angel}]}
    B: {battlefield: [Serra Angel]}
  script:
    - expect: {Serra Angel: {controller: A}}
    - {by: A, concede: true}
    - expect: {Serra Angel: {zone: battlefield, controller: B}}

- name: What Confiscation Coup took leaves with its owner
  covers: [kld/confiscation-coup/5]
  format: free-for-all
  players: &coup
    A: {hand: [Confiscation Coup], battlefield: [5 Island]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, cast: Confiscation Coup, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: true}
    - expect: {Grizzly Bears: {controller: A}}
    - {by: B, concede: true}
    - expect: {Grizzly Bears: {zone: nowhere}, A: {battlefield: [5 Island]}}

- name: What Confiscation Coup took goes back when its caster leaves
  covers: [kld/confiscation-coup/5]
  format: free-for-all
  players: *coup
  script:
    - {by: A, cast: Confiscation Coup, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: true}
    - {by: A, concede: true}
    - expect: {Grizzly Bears: {zone: battlefield, controller: B}}

- name: A player who leaves after Shrewd Negotiation takes what they gave and returns what they got
  covers: [kld/shrewd-negotiation/3]
  format: free-for-all
  players:
    A: {hand: [Shrewd Negotiation], battlefield: [5 Island, Darksteel Relic]}
    C: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Shrewd Negotiation, targets: [Darksteel Relic, Serra Angel]}
    - resolve
    - expect: {Serra Angel: {controller: A}, C: {battlefield: [Darksteel Relic]}}
    - {by: A, concede: true}
    - expect: {Darksteel Relic: {zone: nowhere}, C: {battlefield: [Serra Angel]}}

- name: An earlier control effect applies again when the later one's player leaves
  rules: ["800.4a", "613.7"]
  format: free-for-all
  players:
    A: {hand: [Act of Treason], battlefield: [3 Mountain]}
    B: {battlefield: [{card: Mind Control, attached_to: Serra Angel}]}
    C: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Act of Treason, targets: [Serra Angel]}
    - resolve
    - {by: A, concede: true}
    - expect: {Serra Angel: {zone: battlefield, controller: B}}

- name: What Demon of Dark Schemes brought back leaves with its owner
  covers: [kld/demon-of-dark-schemes/4]
  format: free-for-all
  players: &demon
    A: {counters: {energy: 4}, battlefield: [Demon of Dark Schemes, 3 Swamp]}
    B: {graveyard: [Serra Angel]}
  script:
    - {by: A, activate: Demon of Dark Schemes, targets: [Serra Angel]}
    - resolve
    - expect: {Serra Angel: {zone: battlefield, controller: A}}
    - {by: B, concede: true}
    - expect: {Serra Angel: {zone: nowhere}}

- name: What Demon of Dark Schemes brought back is exiled when its controller leaves
  covers: [kld/demon-of-dark-schemes/4]
  format: free-for-all
  players: *demon
  script:
    - {by: A, activate: Demon of Dark Schemes, targets: [Serra Angel]}
    - resolve
    - {by: A, concede: true}
    - expect: {B: {exile: [Serra Angel], battlefield: []}}

- name: A borrowed creature is exiled if it would go back to a player who has left
  rules: ["800.4c"]
  format: free-for-all
  players:
    A: {hand: [Act of Treason], battlefield: [3 Mountain]}
    B: {battlefield: [{card: Serra Angel, owner: C}]}
  script:
    - {by: A, cast: Act of Treason, targets: [Serra Angel]}
    - resolve
    - {by: B, concede: true}
    - {until: end}
    - expect: {Serra Angel: {zone: battlefield, controller: A}}
    - {until: upkeep}
    - expect: {active: C, Serra Angel: {zone: exile}}

- name: What Fairgrounds Warden exiled returns when the Warden's owner leaves
  covers: [kld/fairgrounds-warden/5]
  format: free-for-all
  players:
    A: {hand: [Fairgrounds Warden], battlefield: [3 Plains]}
    C: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Fairgrounds Warden}
    - resolve_all
    - expect: {Serra Angel: {zone: exile}}
    - {by: A, concede: true}
    - expect: {stack: 0, Serra Angel: {zone: battlefield, controller: C}}

- name: What Gonti exiled stays face down for good when its controller leaves
  covers: [kld/gonti-lord-of-luxury/6]
  format: free-for-all
  players:
    A: {hand: [&gonti "Gonti, Lord of Luxury"], battlefield: [4 Swamp]}
    B: {library: [Llanowar Elves], battlefield: [Forest]}
  script:
    - {by: A, cast: *gonti}
    - resolve
    - {by: A, choose: B}
    - resolve
    - {by: A, choose: Llanowar Elves}
    - {by: A, concede: true}
    - {until: main1, active: B}
    - illegal: {by: B, cast: Llanowar Elves}
    - expect: {Llanowar Elves: {zone: exile, face_down: true}}

- name: A spell that a player cast from another's cards is exiled when they leave
  rules: ["800.4a"]
  format: free-for-all
  players:
    A: {hand: [Chancellor of the Spires], battlefield: [7 Island]}
    B: {graveyard: [Shock]}
  script:
    - {by: A, cast: Chancellor of the Spires}
    - resolve_all
    - {by: A, cast: Shock, targets: [C]}
    - {by: A, concede: true}
    - expect: {stack: 0, B: {exile: [Shock]}, C: {life: 20}}

- name: The delayed trigger of a player who has left returns nothing
  rules: ["800.4d"]
  format: free-for-all
  players:
    A: {battlefield: [Serra Angel]}
    B: {hand: [Turn to Mist], battlefield: [2 Island]}
  script:
    - {by: B, cast: Turn to Mist, targets: [Serra Angel]}
    - resolve
    - {by: B, concede: true}
    - {until: main1, active: C}
    - expect: {Serra Angel: {zone: exile}}

- name: A turn goes on without its player, and theirs never begins again
  rules: ["800.4j", "800.4k"]
  format: free-for-all
  players:
    B: {hand: [Giant Growth], battlefield: [Forest, Grizzly Bears]}
  script:
    - {by: A, concede: true}
    - {by: B, cast: Giant Growth, targets: [Grizzly Bears]}
    - {until: end}
    - expect: {Grizzly Bears: {power: 5}, B: {hand_size: 0}}
    - {until: main1}
    - expect: {active: B, Grizzly Bears: {power: 2}}
    - {until: upkeep}
    - expect: {active: C}
    - {until: upkeep}
    - expect: {active: B}

- name: An effect until a departed player's next turn lasts until that turn would have begun
  rules: ["800.4m"]
  format: free-for-all
  players:
    A: {battlefield: [Dovin Baan]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, activate: Dovin Baan, targets: [Serra Angel]}
    - resolve
    - {by: A, concede: true}
    - {until: end, active: C}
    - expect: {Serra Angel: {power: 1}}
    - {until: upkeep}
    - expect: {active: B, Serra Angel: {power: 4}}

- name: An attacker deals no damage once the player that it attacks has left
  rules: ["800.4e"]
  format: free-for-all
  players:
    A: {battlefield: [Vault Skirge, Grizzly Bears]}
  script:
    - {by: A, attack: {Vault Skirge: B, Grizzly Bears: C}}
    - {by: B, concede: true}
    - {until: main2}
    - expect: {A: {life: 20}, C: {life: 18}}

- name: An attacker that was blocked by a departed player's creature deals no damage
  rules: ["509.1h", "800.4e"]
  format: free-for-all
  players:
    A: {battlefield: [Grizzly Bears]}
    B: {battlefield: [{card: Serra Angel, owner: C}]}
  script:
    - {by: A, attack: {Grizzly Bears: B}}
    - {by: B, block: {Serra Angel: Grizzly Bears}}
    - {by: C, concede: true}
    - {until: main2}
    - expect: {B: {life: 20}, Grizzly Bears: {zone: battlefield}}

- name: Platinum Angel does not stop a concession
  rules: ["104.3a"]
  format: free-for-all
  players: {B: {life: 0, battlefield: [Platinum Angel]}}
  script:
    - expect: {B: {lost: false}}
    - {by: B, concede: true}
    - expect: {B: {lost: true}, Platinum Angel: {zone: nowhere}}

- name: The last two players lose at once, and nobody wins
  rules: ["104.4a"]
  format: free-for-all
  players:
    A: {life: 2, hand: [Furious Reprisal], battlefield: [4 Mountain]}
    C: {life: 2}
  script:
    - {by: B, concede: true}
    - {by: A, cast: Furious Reprisal, targets: [A, C]}
    - resolve
    - expect: {A: {won: false}, B: {won: false, lost: true}, C: {won: false}}

- name: A player who has left takes no part in a restarted game
  covers: [nph/karn-liberated/3]
  rules: ["727.1"]
  format: free-for-all
  players:
    A: {battlefield: [{card: Karn Liberated, counters: {loyalty: 14}}]}
    D: {}
  script:
    - {by: B, concede: true}
    - {by: A, activate: Karn Liberated, ability: 3}
    - resolve
    - {until: main1}
    - {by: A, play: Wastes}
    - expect: {B: {lost: true, hand_size: 0, library_size: 0}, C: {hand_size: 7}}
    - {until: upkeep}
    - expect: {active: C}

- name: An emblem leaves with its owner
  rules: ["800.4a", "114.2"]
  format: free-for-all
  players:
    A: {battlefield: [{card: Dovin Baan, counters: {loyalty: 7}}]}
    B: {battlefield: [{card: 2 Forest, tapped: true}, {card: Swamp, tapped: true}]}
  script:
    - {by: A, activate: Dovin Baan, ability: 3}
    - resolve
    - {by: A, concede: true}
    - {until: upkeep}
    - expect: {Forest: {tapped: false}, Swamp: {tapped: false}}

- name: A borrowed Mind Control is exiled with its controller gone, and its creature is not
  rules: ["800.4a"]
  format: free-for-all
  players:
    A: {battlefield: [{card: Mind Control, owner: C, attached_to: Serra Angel}]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, concede: true}
    - expect: {B: {battlefield: [Serra Angel]}, C: {exile: [Mind Control]}}

- name: A player who has left creates no token and makes no choice
  rules: ["800.4b", "800.4d"]
  format: free-for-all
  players:
    A: {battlefield: [Plated Sliver]}
    B: {battlefield: [Brood Sliver]}
  script:
    - {by: A, attack: {Plated Sliver: C}}
    - {until: damage}
    - expect: {stack: 1}
    - {by: A, concede: true}
    - resolve
    - expect: {stack: 0, Sliver: {zone: nowhere}}

- name: A turn with no active player still has an end step
  rules: ["800.4j"]
  format: free-for-all
  players: {B: {battlefield: [Hell's Thunder]}}
  script:
    - {by: A, concede: true}
    - {until: upkeep}
    - expect: {B: {graveyard: [Hell's Thunder]}}
