- name: "Abhorrent Oculus: manifests dread in an opponent's upkeep, and the card turns up for its mana cost"
  rules: ["701.62a", "701.40b"]
  players:
    A: {hand: [Abhorrent Oculus], battlefield: [3 Island, 4 Mountain], graveyard: [6 Plains], library: [Hill Giant, Shock]}
  script:
    - {by: A, cast: Abhorrent Oculus, mana: [3 Island]}
    - resolve_all
    - {until: upkeep}
    - resolve
    - {by: A, choose: Hill Giant}
    - expect: {A: {graveyard: [Shock]}, Hill Giant: {face_down: true, power: 2, colors: []}, Abhorrent Oculus: {has: [flying]}}
    - {by: A, turn_up: Hill Giant}
    - expect: {Hill Giant: {face_down: false, power: 3, manifested: false}}
- name: "Under the Skin: a manifested instant cannot be turned up, and the other card can come back"
  players:
    A: {hand: [Under the Skin], battlefield: [3 Forest, Mountain], library: [Hill Giant, Shock]}
  script:
    - {by: A, cast: Under the Skin, mana: [3 Forest]}
    - resolve
    - {by: A, choose: Shock}
    - {by: A, choose: Hill Giant}
    - illegal: {by: A, turn_up: Shock}
    - expect: {A: {hand: [Hill Giant]}, Shock: {zone: battlefield, types: [Creature]}}
- name: "Turn Inside Out: +3/+0, and manifests dread when the creature dies"
  players:
    A: {hand: [Turn Inside Out, Shock], battlefield: [2 Mountain, Grizzly Bears], library: [Hill Giant, Forest]}
  script:
    - {by: A, cast: Turn Inside Out, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {power: 5}}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, choose: Hill Giant}
    - expect: {Hill Giant: {zone: battlefield, face_down: true}, Forest: {zone: graveyard}}
- name: "Dissection Tools: is attached to what it manifests, and moves for a sacrifice"
  players:
    A: {hand: [Dissection Tools], battlefield: [5 Swamp, Memnite], library: [Hill Giant, Forest]}
  script:
    - {by: A, cast: Dissection Tools}
    - resolve_all
    - {by: A, choose: Forest}
    - expect: {Forest: {power: 4, has: [deathtouch, lifelink]}, A: {graveyard: [Hill Giant]}}
    - {by: A, activate: Dissection Tools, ability: equip, targets: [Memnite], pay: [Forest]}
    - resolve
    - expect: {Memnite: {power: 3}}
- name: "Growing Dread: manifests at instant speed, and gives a counter to what is turned up"
  start: {step: end}
  players:
    A: {hand: [Growing Dread], battlefield: [Forest, Island], library: [Memnite, Plains]}
  script:
    - {by: A, cast: Growing Dread}
    - resolve_all
    - {by: A, choose: Memnite}
    - {by: A, turn_up: Memnite}
    - resolve_all
    - expect: {Memnite: {counters: {+1/+1: 1}}, A: {graveyard: [Plains]}}
- name: "Valgavoth's Onslaught: manifests dread X times, with X counters on each"
  players:
    A: {hand: ["Valgavoth's Onslaught"], battlefield: [5 Forest], library: [Memnite, Plains, Shock, Island]}
  script:
    - {by: A, cast: "Valgavoth's Onslaught", x: 2}
    - resolve
    - {by: A, choose: Memnite}
    - {by: A, choose: Island}
    - expect: {Memnite: {power: 4}, Island: {power: 4}, A: {graveyard: [Plains, Shock, "Valgavoth's Onslaught"]}}
- name: "Cryptic Coat: cloaks a card, which has ward, and can return to the hand"
  rules: ["701.58a"]
  players:
    A: {hand: [Cryptic Coat], battlefield: [5 Island], library: [Hill Giant]}
    B: {hand: [Shock], battlefield: [Mountain, Grizzly Bears]}
  script:
    - {by: A, cast: Cryptic Coat}
    - resolve_all
    - {by: B, cast: Shock, targets: [Hill Giant]}
    - resolve_all
    - expect: {Hill Giant: {zone: battlefield, face_down: true, power: 3}}
    - {until: main1, active: A}
    - {by: A, attack: [Hill Giant]}
    - illegal: {by: B, block: {Grizzly Bears: Hill Giant}}
    - {until: main2}
    - {by: A, activate: Cryptic Coat}
    - resolve
    - expect: {Cryptic Coat: {zone: hand}}
- name: "Oblivious Bookworm: draws and discards"
  players:
    A: {battlefield: [Oblivious Bookworm], library: [Forest]}
  script:
    - {until: end}
    - resolve
    - {by: A, choose: true}
    - expect: {A: {graveyard: [Forest]}}
- name: "Oblivious Bookworm: keeps the card if a permanent was turned face up"
  players:
    A: {battlefield: [Oblivious Bookworm, {card: Memnite, face_down: true, manifested: true}], library: [Forest]}
  script:
    - {by: A, turn_up: Memnite}
    - {until: end}
    - resolve
    - {by: A, choose: true}
    - expect: {A: {hand: [Forest]}}
- name: "Dog Walker: in disguise it has ward, until it is turned up"
  rules: ["702.168a"]
  players:
    A: {hand: [Dog Walker], battlefield: [5 Plains]}
    B: {hand: [2 Shock], battlefield: [2 Mountain]}
  script:
    - {by: A, cast: Dog Walker, face_down: true}
    - resolve
    - {by: B, cast: Shock, targets: [Dog Walker]}
    - resolve_all
    - {by: A, turn_up: Dog Walker}
    - resolve_all
    - expect: {A: {count: {Dog: 2}}, Dog Walker: {power: 3, has: [vigilance]}}
    - {by: B, cast: Shock, targets: [Dog Walker]}
    - resolve_all
    - expect: {Dog Walker: {zone: graveyard}}
- name: A creature gets counters as it is turned up, before it can die
  rules: ["708.11"]
  players:
    A: {battlefield: [{card: Hooded Hydra, face_down: true}, 5 Forest]}
  script:
    - {by: A, turn_up: Hooded Hydra}
    - expect: {stack: 0, Hooded Hydra: {power: 5, zone: battlefield}}
- name: "Reality Shift: the creature's controller manifests"
  players:
    A: {hand: [Reality Shift], battlefield: [2 Island]}
    B: {battlefield: [Hill Giant], library: [Forest]}
  script:
    - {by: A, cast: Reality Shift, targets: [Hill Giant]}
    - resolve
    - expect: {B: {exile: [Hill Giant]}, Forest: {controller: B, face_down: true}}
- name: A manifested instant stays face down
  rules: ["701.40g"]
  players:
    A: {hand: [Break Open], battlefield: [2 Mountain]}
    B: {battlefield: [{card: Shock, face_down: true, manifested: true}]}
  script:
    - {by: A, cast: Break Open, targets: [Shock]}
    - resolve
    - expect: {Shock: {zone: battlefield, face_down: true}}
- name: "Doomsday Excruciator: leaves each library six cards, and draws in the upkeep"
  players:
    A: {hand: [Doomsday Excruciator], battlefield: [6 Swamp]}
    B: {library: [Shock]}
  script:
    - {by: A, cast: Doomsday Excruciator}
    - resolve_all
    - expect: {A: {library_size: 6}, B: {library_size: 6}, Shock: {zone: exile, face_down: true}, Doomsday Excruciator: {has: [flying]}}
    - {until: main1, active: A}
    - expect: {A: {hand_size: 2}}
- name: "Pyxis of Pandemonium: each player gets the permanents that it exiled"
  players:
    A: {battlefield: [Pyxis of Pandemonium, 7 Forest], library: [Shock]}
    B: {library: [Hill Giant]}
  script:
    - {by: A, activate: Pyxis of Pandemonium, ability: 1}
    - resolve
    - expect: {Hill Giant: {zone: exile, face_down: true}}
    - {until: main1, active: A}
    - {by: A, activate: Pyxis of Pandemonium, ability: 2}
    - resolve
    - expect: {Hill Giant: {zone: battlefield, controller: B}, Shock: {zone: exile, face_down: false}}
- name: "The Creation of Avacyn: finds a card, shows it at a price, and puts it onto the battlefield"
  players:
    A: {hand: [The Creation of Avacyn], battlefield: [3 Swamp], library: [Hill Giant]}
  script:
    - {by: A, cast: The Creation of Avacyn}
    - resolve_all
    - {by: A, choose: Hill Giant}
    - expect: {Hill Giant: {zone: exile, face_down: true}}
    - {until: main1, active: A}
    - resolve_all
    - expect: {A: {life: 16}}
    - {until: main1, active: A}
    - resolve
    - {by: A, choose: true}
    - expect: {Hill Giant: {zone: battlefield}}
- name: "The Creation of Avacyn: any other card goes to the hand"
  players:
    A: {hand: [The Creation of Avacyn], battlefield: [3 Swamp], library: [Shock]}
  script:
    - {by: A, cast: The Creation of Avacyn}
    - resolve_all
    - {by: A, choose: Shock}
    - {until: main1, active: A}
    - {until: main1, active: A}
    - resolve
    - {by: A, choose: false}
    - expect: {A: {life: 20}, Shock: {zone: hand}}
- name: "Triumph of Saint Katherine: dies into the top seven cards"
  players:
    A: {hand: [Murder], battlefield: [Triumph of Saint Katherine, 3 Swamp]}
  script:
    - expect: {Triumph of Saint Katherine: {has: [lifelink]}}
    - {by: A, cast: Murder, targets: [Triumph of Saint Katherine]}
    - resolve_all
    - expect: {A: {library_size: 21, exile: []}, Triumph of Saint Katherine: {zone: library}}
- name: "Riddles in the Dark: the opponent takes the pile that is shown, or the one that is not"
  rules: ["700.3"]
  players:
    A: {hand: [Riddles in the Dark], battlefield: [3 Island], library: [Shock, Forest, Plains, Memnite]}
  script:
    - {by: A, cast: Riddles in the Dark}
    - resolve
    - {by: A, choose: [Shock]}
    - {by: B, choose: false}
    - expect: {A: {hand: [Forest, Plains, Memnite], graveyard: [Shock, Riddles in the Dark]}}
- name: "Fact or Fiction: an opponent separates, and you choose"
  players:
    A: {hand: [Fact or Fiction], battlefield: [4 Island], library: [Shock, Forest, Plains, Memnite, Swamp]}
  script:
    - {by: A, cast: Fact or Fiction}
    - resolve
    - {by: B, choose: [Shock, Swamp]}
    - {by: A, choose: true}
    - expect: {A: {hand: [Shock, Swamp], graveyard_size: 4}}
- name: A player sacrifices the pile of their choice
  players:
    A: {battlefield: [{card: Liliana of the Veil, counters: {loyalty: 7}}]}
    B: {battlefield: [Forest, Plains, Memnite]}
  script:
    - {by: A, activate: Liliana of the Veil, ability: 3, targets: [B]}
    - resolve
    - {by: A, choose: [Memnite]}
    - {by: B, choose: false}
    - expect: {B: {battlefield: [Memnite], graveyard: [Forest, Plains]}}
- name: A creature and a card of the library are shuffled and manifested
  players:
    A: {battlefield: [Jeskai Infiltrator], library: [Shock]}
  script:
    - {by: A, attack: [Jeskai Infiltrator]}
    - {until: main2}
    - expect: {A: {exile: []}, Shock: {zone: battlefield, manifested: true}, Jeskai Infiltrator: {face_down: true, tapped: false}}
- name: A card that returns face down can be turned up only by its morph cost
  rules: ["708.2a"]
  players:
    A: {battlefield: [{card: Memnite, face_down: true, manifested: true}, 3 Forest], graveyard: [Deathmist Raptor]}
  script:
    - {by: A, turn_up: Memnite}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: 2}
    - illegal: {by: A, turn_up: Deathmist Raptor}
    - expect: {Deathmist Raptor: {zone: battlefield, face_down: true, power: 2}}
- name: "Cabal Therapist: a sacrifice lets it name a card, which the player discards"
  players:
    A: {battlefield: [Cabal Therapist, Memnite]}
    B: {hand: [2 Shock, Opt]}
  script:
    - {until: upkeep}
    - {until: main1}
    - {until: main1}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: Memnite}
    - {by: A, choose: B}
    - resolve
    - {by: A, choose: Shock}
    - expect: {B: {graveyard: [2 Shock]}, Memnite: {zone: graveyard}}
- name: A meld card cannot be turned face down
  rules: ["712.16"]
  players:
    A: {hand: [Ixidron], battlefield: [5 Island, Graf Rats, Grizzly Bears]}
  script:
    - {by: A, cast: Ixidron}
    - resolve_all
    - expect: {Graf Rats: {face_down: false}, Grizzly Bears: {face_down: true}}
- name: Of worlds that enter one after another, the last stays
  rules: ["704.5k"]
  players:
    A: {hand: [Eureka, Concordant Crossroads, Gravity Sphere], battlefield: [4 Forest]}
  script:
    - {by: A, cast: Eureka}
    - resolve
    - {by: A, choose: Concordant Crossroads}
    - {by: A, choose: Gravity Sphere}
    - expect: {Concordant Crossroads: {zone: graveyard}, Gravity Sphere: {zone: battlefield}}
