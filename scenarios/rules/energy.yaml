- name: Energy belongs to the player, and outlasts its source and the turn
  covers: [kld/energy/1, kld/energy/3]
  rules: ["107.14", "122.1"]
  players:
    A: {hand: [Sage of Shaila's Claim], battlefield: [2 Forest]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: Sage of Shaila's Claim}
    - resolve
    - {by: B, cast: Shock, targets: [Sage of Shaila's Claim]}
    - {until: main1, active: A}
    - expect: {A: {counters: {energy: 3}, graveyard_size: 1}, B: {counters: {energy: 0}}}

- name: Thriving Rhino brings its own energy, and pays once for each attack
  covers: [kld/energy/4]
  players:
    A: {counters: {energy: 3}, hand: [Thriving Rhino], battlefield: [3 Forest]}
  script:
    - {by: A, cast: Thriving Rhino}
    - {until: main1, active: A}
    - {by: A, attack: [Thriving Rhino]}
    - resolve
    - {by: A, choose: true}
    - {until: main2}
    - expect: {A: {counters: {energy: 3}}, B: {life: 17}, Thriving Rhino: {power: 3, toughness: 4}}

- name: Thriving Turtle may decline to pay
  players:
    A: {hand: [Thriving Turtle], battlefield: [Island]}
  script:
    - {by: A, cast: Thriving Turtle}
    - {until: main1, active: A}
    - {by: A, attack: [Thriving Turtle]}
    - resolve
    - {by: A, choose: false}
    - expect: {A: {counters: {energy: 2}}, Thriving Turtle: {power: 0, toughness: 3}}

- name: Two attackers cannot spend the same energy
  covers: [kld/energy/2]
  players:
    A: {counters: {energy: 3}, battlefield: [Thriving Grubs, Thriving Turtle]}
  script:
    - {by: A, attack: [Thriving Grubs, Thriving Turtle]}
    - {by: A, order: [Thriving Turtle, Thriving Grubs]}
    - resolve
    - {by: A, choose: true}
    - resolve
    - illegal: {by: A, choose: true}
    - expect: {A: {counters: {energy: 1}}, Thriving Turtle: {power: 1}, Thriving Grubs: {power: 2}}

- name: Longtusk Cub earns energy from players only, and spends it at any time
  covers: [kld/energy/2]
  players:
    A: {counters: {energy: 1}, battlefield: [{card: Longtusk Cub, as: cub}, Longtusk Cub]}
    B: {battlefield: [Liliana Vess]}
  script:
    - illegal: {by: A, activate: cub}
    - {by: A, attack: {cub: B, Longtusk Cub: Liliana Vess}}
    - {until: end_combat}
    - expect: {A: {counters: {energy: 3}}}
    - {by: A, activate: cub}
    - expect: {A: {counters: {energy: 1}}, cub: {power: 2}}
    - resolve
    - expect: {cub: {power: 3, toughness: 3}}

- name: Empyreal Voyager gets energy for the damage that tramples over
  players:
    A: {hand: [Giant Growth], battlefield: [Forest, Empyreal Voyager]}
    B: {battlefield: [Wind Drake]}
  script:
    - {by: A, attack: [Empyreal Voyager]}
    - {by: B, block: {Wind Drake: Empyreal Voyager}}
    - {by: A, cast: Giant Growth, targets: [Empyreal Voyager]}
    - {until: damage}
    - {by: A, choose: {Wind Drake: 2, B: 3}}
    - resolve_all
    - expect: {A: {counters: {energy: 3}}, B: {life: 17}}

- name: Servant of the Conduit turns energy into any colour
  players:
    A: {hand: [Servant of the Conduit, Shock], battlefield: [2 Forest]}
  script:
    - {by: A, cast: Servant of the Conduit}
    - resolve_all
    - illegal: {by: A, cast: Shock, targets: [B]}
    - {until: main1, active: A}
    - {by: A, cast: Shock, targets: [B]}
    - expect: {A: {counters: {energy: 1}}, Servant of the Conduit: {tapped: true}, stack: 1}

- name: Two Servants cannot share one energy
  players:
    A: {counters: {energy: 1}, hand: [Grizzly Bears], battlefield: [2 Servant of the Conduit]}
  script:
    - illegal: {by: A, cast: Grizzly Bears}

- name: Aether Hub needs its energy only for colour
  players:
    A: {hand: [Aether Hub, Sol Ring, Shock]}
  script:
    - {by: A, play: Aether Hub}
    - resolve
    - {by: A, cast: Sol Ring}
    - expect: {A: {counters: {energy: 1}}}
    - {until: main1, active: A}
    - {by: A, cast: Shock, targets: [B]}
    - expect: {A: {counters: {energy: 0}}}

- name: Bristling Hydra slips out from under a spell
  rules: ["702.11b", "608.2b"]
  players:
    A: {hand: [Bristling Hydra], battlefield: [4 Forest]}
    B: {hand: [Doom Blade], battlefield: [2 Swamp]}
  script:
    - {by: A, cast: Bristling Hydra}
    - resolve_all
    - {by: B, cast: Doom Blade, targets: [Bristling Hydra]}
    - {by: A, activate: Bristling Hydra}
    - resolve_all
    - expect: {Bristling Hydra: {power: 5, toughness: 4, has: [hexproof]}, A: {counters: {energy: 0}}}
    - {until: upkeep}
    - expect: {Bristling Hydra: {zone: battlefield, power: 5, lacks: [hexproof]}}

- name: Riparian Tiger's bonus lasts the turn
  players:
    A: {hand: [Riparian Tiger], battlefield: [5 Forest]}
  script:
    - {by: A, cast: Riparian Tiger}
    - {until: main1, active: A}
    - {by: A, attack: [Riparian Tiger]}
    - resolve
    - {by: A, choose: true}
    - expect: {Riparian Tiger: {power: 6, toughness: 6, has: [trample]}, A: {counters: {energy: 0}}}
    - {until: upkeep}
    - expect: {Riparian Tiger: {power: 4}, B: {life: 14}}

- name: Janjeet Sentry taps or untaps, as chosen on resolution
  players:
    A:
      counters: {energy: 4}
      hand: [Janjeet Sentry]
      battlefield: [3 Island, 3 Janjeet Sentry, {card: Sol Ring, tapped: true}]
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Janjeet Sentry}
    - resolve_all
    - illegal: {by: A, activate: Janjeet Sentry, targets: [Island]}
    - {by: A, activate: Janjeet Sentry, targets: [Serra Angel]}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: tap}
    - {by: A, activate: Janjeet Sentry, targets: [Sol Ring]}
    - resolve
    - {by: A, choose: untap}
    - {by: A, activate: Janjeet Sentry, targets: [Sol Ring]}
    - resolve
    - {by: A, choose: false}
    - expect: {Serra Angel: {tapped: true}, Sol Ring: {tapped: false}, A: {counters: {energy: 0}}}

- name: Aethersquall Ancient saves up to return every other creature, as a sorcery
  start: {active: B, step: end}
  players:
    A: {counters: {energy: 5}, battlefield: [Aethersquall Ancient, Grizzly Bears, Sky Skiff]}
    B: {battlefield: [Wind Drake]}
  script:
    - {until: draw}
    - expect: {A: {counters: {energy: 8}}}
    - illegal: {by: A, activate: Aethersquall Ancient}
    - {until: main1}
    - {by: A, activate: Aethersquall Ancient}
    - resolve
    - expect:
        A: {battlefield: [Aethersquall Ancient, Sky Skiff], hand: [Grizzly Bears, Wastes]}
        B: {hand: [Wind Drake]}

- name: Attune with Aether finds a basic land, and gives energy even if it finds none
  rules: ["701.23b"]
  players:
    A: {hand: [2 Attune with Aether], battlefield: [2 Forest], library: [Aether Hub, Island]}
  script:
    - {by: A, cast: Attune with Aether}
    - resolve
    - illegal: {by: A, choose: Aether Hub}
    - {by: A, choose: Island}
    - {by: A, cast: Attune with Aether}
    - resolve
    - {by: A, choose: []}
    - expect: {A: {hand: [Island], library_size: 21, counters: {energy: 4}}}

- name: Harnessed Lightning takes any amount, up to all the energy there is
  covers: [kld/harnessed-lightning/1]
  players:
    A: {counters: {energy: 2}, hand: [2 Harnessed Lightning], battlefield: [4 Mountain]}
    B: {battlefield: [Serra Angel, Grizzly Bears]}
  script:
    - {by: A, cast: Harnessed Lightning, targets: [Serra Angel]}
    - resolve
    - illegal: {by: A, choose: 6}
    - {by: A, choose: 4}
    - {by: A, cast: Harnessed Lightning, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: 0}
    - expect: {A: {counters: {energy: 4}}, B: {graveyard: [Serra Angel]}, Grizzly Bears: {damage: 0}}

- name: A large amount of energy can be paid exactly
  players:
    A: {counters: {energy: 5000}, hand: [Harnessed Lightning], battlefield: [2 Mountain]}
    B: {battlefield: [Wall of Hope]}
  script:
    - {by: A, cast: Harnessed Lightning, targets: [Wall of Hope]}
    - resolve
    - {by: A, choose: 4321}
    - resolve_all
    - expect: {A: {counters: {energy: 682}}, B: {life: 4341}}

- name: With its target gone, Harnessed Lightning gives no energy
  covers: [kld/harnessed-lightning/2]
  players:
    A: {hand: [Harnessed Lightning], battlefield: [2 Mountain]}
    B: {hand: [Unsummon], battlefield: [Island, Wind Drake]}
  script:
    - {by: A, cast: Harnessed Lightning, targets: [Wind Drake]}
    - {by: B, cast: Unsummon, targets: [Wind Drake]}
    - resolve_all
    - expect: {A: {counters: {energy: 0}}}

- name: Die Young shrinks a creature by the energy paid
  covers: [kld/die-young/1]
  players:
    A: {counters: {energy: 2}, hand: [Die Young], battlefield: [2 Swamp]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Die Young}
    - resolve
    - {by: A, choose: 3}
    - expect: {Serra Angel: {power: 1, toughness: 1}, A: {counters: {energy: 1}}}

- name: Lathnu Hellion stays only while its energy is paid
  players:
    A: {hand: [Lathnu Hellion], battlefield: [3 Mountain]}
  script:
    - {by: A, cast: Lathnu Hellion}
    - {until: end}
    - resolve
    - {by: A, choose: true}
    - {until: main2, active: A}
    - expect: {Lathnu Hellion: {zone: battlefield}}
    - {until: upkeep}
    - expect: {Lathnu Hellion: {zone: graveyard}}

- name: A stolen Lathnu Hellion asks its new controller for the energy
  rules: ["701.21a"]
  players:
    A: {hand: [Act of Treason], battlefield: [3 Mountain]}
    B: {counters: {energy: 2}, battlefield: [Lathnu Hellion]}
  script:
    - {by: A, cast: Act of Treason}
    - {until: upkeep}
    - expect: {B: {graveyard: [Lathnu Hellion], counters: {energy: 2}}}

- name: Aetherstorm Roc taps a would-be blocker
  covers: [kld/aetherstorm-roc/2]
  players:
    A: {hand: [Servo Exhibition], battlefield: [2 Plains, Aetherstorm Roc]}
    B: {battlefield: [Serra Angel]}
  script:
    - {by: A, cast: Servo Exhibition}
    - {by: A, attack: [Aetherstorm Roc]}
    - illegal: {by: A, choose: [Servo]}
    - {by: A, choose: [Serra Angel]}
    - resolve
    - {by: A, choose: true}
    - illegal: {by: B, block: {Serra Angel: Aetherstorm Roc}}
    - {until: main2}
    - expect: {B: {life: 16}, A: {counters: {energy: 0}}}

- name: A trigger whose target is gone offers no payment
  covers: [kld/energy/5, kld/aetherstorm-roc/3]
  players:
    A: {counters: {energy: 2}, battlefield: [Aetherstorm Roc]}
    B: {hand: [Unsummon], battlefield: [Island, Serra Angel]}
  script:
    - {by: A, attack: [Aetherstorm Roc]}
    - {by: A, choose: [Serra Angel]}
    - {by: B, cast: Unsummon, targets: [Serra Angel]}
    - resolve_all
    - expect: {A: {counters: {energy: 2}}, Aetherstorm Roc: {power: 3}}

- name: Fabrication Module triggers once for each time energy is gained
  covers: [kld/fabrication-module/1]
  players:
    A: {hand: [Sage of Shaila's Claim], battlefield: [6 Forest, Fabrication Module]}
  script:
    - {by: A, cast: Sage of Shaila's Claim}
    - resolve_all
    - {by: A, activate: Fabrication Module}
    - resolve_all
    - expect: {A: {counters: {energy: 4}}, Sage of Shaila's Claim: {counters: {+1/+1: 2}}}

- name: Doubling Season does not double a player's counters
  players:
    A: {hand: [Voltaic Brawler], battlefield: [Mountain, Forest, Doubling Season]}
  script:
    - {by: A, cast: Voltaic Brawler}
    - resolve_all
    - expect: {A: {counters: {energy: 2}}}

- name: Deadlock Trap stops activated abilities for the turn
  covers: [kld/deadlock-trap/1]
  players:
    A: {counters: {energy: 1}, battlefield: [Deadlock Trap]}
    B: {counters: {energy: 2}, battlefield: [Longtusk Cub]}
  script:
    - {by: A, activate: Deadlock Trap, targets: [Longtusk Cub]}
    - resolve
    - illegal: {by: B, activate: Longtusk Cub}
    - expect: {Longtusk Cub: {tapped: true}, A: {counters: {energy: 0}}}
    - {until: upkeep}
    - {by: B, activate: Longtusk Cub}
    - expect: {stack: 1}
