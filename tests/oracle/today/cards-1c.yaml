- name: "Witch's Cottage: three other Swamps put a creature back on top"
  players:
    A: {battlefield: [3 Swamp], hand: [Witch's Cottage], graveyard: [Grizzly Bears, Hill Giant, Shock]}
    B: {graveyard: [Wind Drake]}
  script:
    - {by: A, play: Witch's Cottage}
    - {illegal: {by: A, choose: Shock}}
    - {illegal: {by: A, choose: Wind Drake}}
    - {by: A, choose: Hill Giant}
    - {by: A, activate: Witch's Cottage, ability: mana, makes: B}
    - resolve
    - {by: A, choose: true}
    - {expect: {A: {library_top: [Hill Giant], mana: 1}}}

- name: "Witch's Cottage: may decline"
  players:
    A: {battlefield: [2 Swamp, Witch's Cottage], hand: [Witch's Cottage], graveyard: [Grizzly Bears]}
    B: {}
  script:
    - {by: A, play: Witch's Cottage}
    - resolve
    - {by: A, choose: false}
    - {expect: {Grizzly Bears: {zone: graveyard}}}

- name: "Witch's Cottage: tapped and idle with two Swamps"
  players:
    A: {battlefield: [2 Swamp, Forest], hand: [Witch's Cottage], graveyard: [Grizzly Bears]}
    B: {battlefield: [Swamp]}
  script:
    - {by: A, play: Witch's Cottage}
    - {expect: {stack: 0, Witch's Cottage: {tapped: true}}}

- name: "Oroku Saki, Shredder Rising: sneaks at the same player, and draws for a life"
  format: free-for-all
  players:
    A: {battlefield: [2 Swamp, Wind Drake, Grizzly Bears], hand: ["Oroku Saki, Shredder Rising"]}
    B: {}
    C: {}
  script:
    - {by: A, attack: {Wind Drake: C, Grizzly Bears: B}}
    - {until: blockers}
    - {by: A, cast: "Oroku Saki, Shredder Rising", with: [sneak], pay: [Wind Drake]}
    - {until: main2}
    - {expect: {A: {life: 19, hand: [Wind Drake, Wastes]}, B: {life: 18}, C: {life: 17}}}

- name: "Oroku Saki, Shredder Rising: sneaks at the same planeswalker, for no card"
  players:
    A: {battlefield: [2 Swamp, Wind Drake], hand: ["Oroku Saki, Shredder Rising"]}
    B: {battlefield: ["Chandra, Pyrogenius"]}
  script:
    - {by: A, attack: {Wind Drake: "Chandra, Pyrogenius"}}
    - {until: blockers}
    - {by: A, cast: "Oroku Saki, Shredder Rising", with: [sneak], pay: [Wind Drake]}
    - {until: main2}
    - {expect: {A: {life: 20, hand_size: 1}, B: {life: 20}, "Chandra, Pyrogenius": {counters: {loyalty: 2}}}}

- name: "Oroku Saki, Shredder Rising: enters outside combat if the attacked player has left"
  rules: ["506.3c"]
  format: free-for-all
  players:
    A: {battlefield: [2 Swamp, Wind Drake], hand: ["Oroku Saki, Shredder Rising"]}
    B: {}
    C: {}
  script:
    - {by: A, attack: {Wind Drake: C}}
    - {until: blockers}
    - {by: A, cast: "Oroku Saki, Shredder Rising", with: [sneak], pay: [Wind Drake]}
    - {by: C, concede: true}
    - resolve
    - {expect: {"Oroku Saki, Shredder Rising": {tapped: true, attacking: false}}}
    - {until: main2}
    - {expect: {A: {life: 20}, B: {life: 20}}}

- name: "Oroku Saki, Shredder Rising: an attacker whose blocker has died is still blocked"
  players:
    A: {battlefield: [2 Swamp, Mountain, Hill Giant], hand: ["Oroku Saki, Shredder Rising", Shock]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: A, attack: [Hill Giant]}
    - {by: B, block: {Grizzly Bears: Hill Giant}}
    - {by: A, cast: Shock, targets: [Grizzly Bears]}
    - resolve
    - {illegal: {by: A, cast: "Oroku Saki, Shredder Rising", with: [sneak], pay: [Hill Giant]}}

- name: "Fallaji Archaeologist: takes a milled spell, and gets no counter"
  players:
    A: {battlefield: [2 Island], hand: [Fallaji Archaeologist], library: [Shock, Forest, Ornithopter], graveyard: [Divination]}
    B: {}
  script:
    - {by: A, cast: Fallaji Archaeologist}
    - resolve_all
    - {illegal: {by: A, choose: Forest}}
    - {illegal: {by: A, choose: Ornithopter}}
    - {illegal: {by: A, choose: Divination}}
    - {by: A, choose: Shock}
    - {expect: {A: {hand: [Shock], graveyard: [Forest, Ornithopter, Divination]}, Fallaji Archaeologist: {counters: {}}}}

- name: "Fallaji Archaeologist: grows when it declines, or has nothing to take"
  players:
    A: {battlefield: [4 Island], hand: [{card: Fallaji Archaeologist, as: one}, {card: Fallaji Archaeologist, as: two}], library: [Shock]}
    B: {}
  script:
    - {by: A, cast: one}
    - resolve_all
    - {by: A, choose: false}
    - {by: A, cast: two}
    - resolve_all
    - {expect: {A: {hand: [], graveyard_size: 6}, one: {counters: {+1/+1: 1}}, two: {power: 1, toughness: 4}}}

- name: "Fallaji Archaeologist: finds a milled card that was exiled instead"
  rules: ["701.17c"]
  players:
    A: {battlefield: [2 Island], hand: [Fallaji Archaeologist], library: [Shock]}
    B: {battlefield: [Rest in Peace]}
  script:
    - {by: A, cast: Fallaji Archaeologist}
    - resolve_all
    - {by: A, choose: Shock}
    - {expect: {A: {hand: [Shock], exile: [2 Wastes]}}}

- name: "Land Grant: free with no land in hand, and finds any Forest"
  players:
    A: {hand: [2 Land Grant, Shock], library: [Island, Gingerbread Cabin, Forest]}
    B: {hand: [Swamp]}
  script:
    - {by: A, cast: Land Grant, with: [instead of its mana cost]}
    - resolve
    - {illegal: {by: A, choose: Island}}
    - {by: A, choose: Gingerbread Cabin}
    - {expect: {A: {hand: [Land Grant, Shock, Gingerbread Cabin]}}}
    - {illegal: {by: A, cast: Land Grant, with: [instead of its mana cost]}}
    - {by: A, play: Gingerbread Cabin}
    - {by: A, cast: Land Grant, with: [instead of its mana cost]}
    - {expect: {stack: 1}}

- name: "Land Grant: paid with mana despite a land in hand"
  players:
    A: {battlefield: [2 Forest], hand: [Land Grant, Island], library: [Forest]}
    B: {}
  script:
    - {by: A, cast: Land Grant}
    - resolve
    - {by: A, choose: Forest}
    - {expect: {A: {hand: [Island, Forest]}}}

- name: "Land Grant: free as the only card in hand, but only as a sorcery"
  start: {step: upkeep}
  players:
    A: {hand: [Land Grant], library: [Ornithopter]}
    B: {}
  script:
    - {illegal: {by: A, cast: Land Grant, with: [instead of its mana cost]}}
    - {until: main1}
    - {by: A, cast: Ornithopter}
    - resolve
    - {by: A, cast: Land Grant, with: [instead of its mana cost]}
    - {expect: {stack: 1}}

- name: "Chain Lightning: goes back and forth while each side pays"
  players:
    A: {battlefield: [3 Mountain], hand: [Chain Lightning]}
    B: {battlefield: [2 Mountain, Hill Giant]}
  script:
    - {by: A, cast: Chain Lightning, targets: [B]}
    - resolve
    - {by: B, choose: true}
    - {by: B, choose: true}
    - {by: B, choose: [A]}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: true}
    - {by: A, choose: [Hill Giant]}
    - resolve_all
    - {expect: {A: {life: 17, graveyard: [Chain Lightning]}, B: {life: 17, graveyard: [Hill Giant]}}}

- name: "Chain Lightning: a dying creature's controller is offered the copy"
  format: free-for-all
  players:
    A: {battlefield: [Mountain], hand: [Chain Lightning]}
    B: {battlefield: [2 Mountain]}
    C: {battlefield: [2 Mountain, {card: Grizzly Bears, owner: B}]}
  script:
    - {by: A, cast: Chain Lightning, targets: [Grizzly Bears]}
    - resolve
    - {by: C, choose: true}
    - {by: C, choose: true}
    - {by: C, choose: [B]}
    - {expect: {copy of Chain Lightning: {controller: C}}}
    - resolve
    - {by: B, choose: false}
    - {expect: {stack: 0, B: {life: 17, graveyard: [Grizzly Bears]}}}

- name: "Chain Lightning: no copy without two red mana, or when the target is gone"
  players:
    A: {battlefield: [2 Mountain], hand: [2 Chain Lightning]}
    B: {battlefield: [Mountain, Island, Tinder Wall]}
  script:
    - {by: A, cast: Chain Lightning, targets: [Tinder Wall]}
    - {by: B, activate: Tinder Wall, ability: mana}
    - resolve
    - {expect: {stack: 0}}
    - {until: main2}
    - {by: A, cast: Chain Lightning, targets: [B]}
    - resolve
    - {expect: {stack: 0, B: {life: 17}}}

- name: "Tinder Wall: cannot attack, and makes two red at once"
  players:
    A: {battlefield: [Tinder Wall, Forest], hand: [{card: Tinder Wall, as: new}, Goblin Piker]}
    B: {}
  script:
    - {illegal: {by: A, attack: [Tinder Wall]}}
    - {by: A, cast: new}
    - resolve
    - {by: A, cast: Goblin Piker, mana: [new]}
    - resolve
    - {expect: {new: {zone: graveyard}, Goblin Piker: {zone: battlefield}}}

- name: "Tinder Wall: burns only the creature that it blocks"
  start: {active: B}
  players:
    A: {battlefield: [Tinder Wall, Mountain, Tasseled Dromedary]}
    B: {battlefield: [Grizzly Bears, Silvercoat Lion]}
  script:
    - {by: B, attack: [Grizzly Bears, Silvercoat Lion]}
    - {illegal: {by: A, activate: Tinder Wall, targets: [Grizzly Bears]}}
    - {by: A, block: {Tinder Wall: Grizzly Bears, Tasseled Dromedary: Silvercoat Lion}}
    - {illegal: {by: A, activate: Tinder Wall, targets: [Silvercoat Lion]}}
    - {by: A, activate: Tinder Wall, targets: [Grizzly Bears]}
    - resolve
    - {expect: {Grizzly Bears: {zone: graveyard}, Tinder Wall: {zone: graveyard}}}

- name: "Tinder Wall: cannot pay for its own burn"
  start: {active: B}
  players:
    A: {battlefield: [Tinder Wall]}
    B: {battlefield: [Grizzly Bears]}
  script:
    - {by: B, attack: [Grizzly Bears]}
    - {by: A, block: {Tinder Wall: Grizzly Bears}}
    - {illegal: {by: A, activate: Tinder Wall, targets: [Grizzly Bears]}}

- name: "Boros Garrison: returns a land of its side, and later makes both colours"
  players:
    A: {battlefield: [Forest], hand: [Boros Garrison, Swiftblade Vindicator]}
    B: {battlefield: [Island]}
  script:
    - {by: A, play: Boros Garrison}
    - resolve
    - {illegal: {by: A, choose: Island}}
    - {by: A, choose: Forest}
    - {expect: {Boros Garrison: {tapped: true}, Forest: {zone: hand}}}
    - {until: main1, active: A}
    - {by: A, cast: Swiftblade Vindicator}
    - {expect: {stack: 1, A: {mana: 0}}}

- name: "Boros Garrison: alone, it returns itself"
  players:
    A: {hand: [Boros Garrison]}
    B: {}
  script:
    - {by: A, play: Boros Garrison}
    - resolve
    - {expect: {A: {hand: [Boros Garrison]}}}
    - {illegal: {by: A, play: Boros Garrison}}

- name: "Wrenn's Resolve: two cards, playable now and through the next turn"
  players:
    A: {battlefield: [2 Mountain], hand: [Wrenn's Resolve], library: [Forest, Shock, Island]}
    B: {}
  script:
    - {by: A, cast: Wrenn's Resolve}
    - resolve
    - {expect: {A: {exile: [Forest, Shock]}}}
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {by: A, play: Forest}
    - {until: end, active: B}
    - {until: end, active: A}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - {expect: {B: {life: 18}}}

- name: "Wrenn's Resolve: gives no extra land, and runs out"
  players:
    A: {battlefield: [2 Mountain], hand: [Wrenn's Resolve, Island], library: [Forest, Shock]}
    B: {}
  script:
    - {by: A, cast: Wrenn's Resolve}
    - resolve
    - {by: A, play: Island}
    - {illegal: {by: A, play: Forest}}
    - {until: upkeep, active: A}
    - {until: upkeep, active: B}
    - {illegal: {by: A, cast: Shock, targets: [B]}}
    - {expect: {A: {exile: [Forest, Shock]}}}

- name: "Circle of Protection: Blue: stops one chosen blue attacker"
  start: {active: B}
  players:
    A: {battlefield: [Plains, "Circle of Protection: Blue"]}
    B: {battlefield: [Wind Drake, Wave-Wing Elemental, Hill Giant]}
  script:
    - {by: B, attack: [Wind Drake, Wave-Wing Elemental, Hill Giant]}
    - {by: A, activate: "Circle of Protection: Blue"}
    - resolve
    - {illegal: {by: A, choose: Hill Giant}}
    - {by: A, choose: Wave-Wing Elemental}
    - {until: main2}
    - {expect: {A: {life: 15}}}

- name: "Circle of Protection: Blue: only the next damage to its controller"
  players:
    A: {battlefield: [Plains, "Circle of Protection: Blue", Hill Giant]}
    B: {battlefield: [2 Forest, Prodigal Sorcerer], hand: [2 Vitalize]}
  script:
    - {by: A, activate: "Circle of Protection: Blue"}
    - resolve
    - {by: A, choose: Prodigal Sorcerer}
    - {by: B, activate: Prodigal Sorcerer, targets: [Hill Giant]}
    - {by: B, cast: Vitalize}
    - resolve_all
    - {by: B, activate: Prodigal Sorcerer, targets: [A]}
    - {by: B, cast: Vitalize}
    - resolve_all
    - {expect: {A: {life: 20}, Hill Giant: {damage: 1}}}
    - {by: B, activate: Prodigal Sorcerer, targets: [A]}
    - resolve
    - {expect: {A: {life: 19}}}

- name: "Circle of Protection: Blue: a spell can be the source"
  players:
    A: {battlefield: [Plains, "Circle of Protection: Blue"]}
    B: {battlefield: [3 Island, Wind Drake], hand: [Psionic Blast]}
  script:
    - {by: B, cast: Psionic Blast, targets: [A]}
    - {by: A, activate: "Circle of Protection: Blue"}
    - resolve
    - {by: A, choose: Psionic Blast}
    - resolve
    - {expect: {A: {life: 20}, B: {life: 18}}}

- name: "Circle of Protection: Blue: a source that has died with its ability waiting"
  rules: ["609.7a"]
  players:
    A: {battlefield: [Plains, Mountain, "Circle of Protection: Blue"], hand: [Shock]}
    B: {battlefield: [Prodigal Sorcerer, Wind Drake]}
  script:
    - {by: B, activate: Prodigal Sorcerer, targets: [A]}
    - {by: A, cast: Shock, targets: [Prodigal Sorcerer]}
    - resolve
    - {by: A, activate: "Circle of Protection: Blue"}
    - resolve
    - {by: A, choose: Prodigal Sorcerer}
    - resolve
    - {expect: {A: {life: 20}}}

- name: "Circle of Protection: Blue: a source that stops being blue gets through"
  rules: ["609.7b"]
  start: {active: B}
  players:
    A: {battlefield: [Plains, "Circle of Protection: Blue"]}
    B: {battlefield: [Wild Mongrel], hand: [2 Forest]}
  script:
    - {by: B, activate: Wild Mongrel, pay: [Forest]}
    - resolve
    - {by: B, choose: blue}
    - {by: A, activate: "Circle of Protection: Blue"}
    - resolve
    - {by: A, choose: Wild Mongrel}
    - {by: B, activate: Wild Mongrel, pay: [Forest]}
    - resolve
    - {by: B, choose: red}
    - {by: B, attack: [Wild Mongrel]}
    - {until: main2}
    - {expect: {A: {life: 16}}}

- name: "Reaping the Graves: a copy takes a second creature"
  players:
    A: {battlefield: [3 Swamp], hand: [Reaping the Graves, Ornithopter], graveyard: [Grizzly Bears, Hill Giant, Shock]}
    B: {graveyard: [Wind Drake]}
  script:
    - {by: A, cast: Ornithopter}
    - {illegal: {by: A, cast: Reaping the Graves, targets: [Shock]}}
    - {illegal: {by: A, cast: Reaping the Graves, targets: [Wind Drake]}}
    - {by: A, cast: Reaping the Graves, targets: [Grizzly Bears]}
    - resolve
    - {by: A, choose: [Hill Giant]}
    - resolve_all
    - {expect: {A: {hand: [Grizzly Bears, Hill Giant]}}}

- name: "Reaping the Graves: a copy is re-aimed after the first target is exiled"
  players:
    A: {battlefield: [3 Swamp], hand: [Reaping the Graves, Ornithopter], graveyard: [Grizzly Bears, Hill Giant, Wind Drake]}
    B: {battlefield: [2 Swamp], hand: [Shred Memory]}
  script:
    - {by: A, cast: Ornithopter}
    - {by: A, cast: Reaping the Graves, targets: [Grizzly Bears]}
    - {by: B, cast: Shred Memory, targets: [Grizzly Bears]}
    - resolve_all
    - {by: A, choose: [Hill Giant]}
    - resolve_all
    - {expect: {A: {hand: [Hill Giant], graveyard: [Wind Drake, Reaping the Graves]}}}

- name: "Black Mage's Rod: arms a Hero, who pings for noncreature spells only"
  format: free-for-all
  players:
    A: {battlefield: [2 Swamp, Mountain], hand: [Black Mage's Rod, Shock, Ornithopter]}
    B: {battlefield: [Mountain], hand: [Lightning Bolt]}
    C: {}
  script:
    - {by: A, cast: Black Mage's Rod, mana: [2 Swamp]}
    - resolve_all
    - {expect: {Hero: {power: 2, toughness: 1, colors: [], subtypes: [Hero, Wizard]}, Black Mage's Rod: {attached_to: Hero}}}
    - {by: A, cast: Ornithopter}
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Lightning Bolt, targets: [A]}
    - resolve_all
    - {expect: {A: {life: 17}, B: {life: 17}, C: {life: 19}}}

- name: "Black Mage's Rod: equips for three, and the creature deals the damage"
  players:
    A: {battlefield: [4 Mountain, {card: Black Mage's Rod, attached_to: Grizzly Bears}, Grizzly Bears, Child of Night], hand: [Shock]}
    B: {}
  script:
    - {by: A, activate: Black Mage's Rod, ability: equip, targets: [Child of Night], mana: [3 Mountain]}
    - resolve
    - {by: A, cast: Shock, targets: [B]}
    - resolve_all
    - {expect: {A: {life: 21}, B: {life: 17}, Grizzly Bears: {power: 2, subtypes: [Bear]}, Child of Night: {power: 3, subtypes: [Vampire, Wizard]}}}

- name: "Black Mage's Rod: the Hero comes though the Rod is destroyed first"
  players:
    A: {battlefield: [2 Swamp], hand: [Black Mage's Rod]}
    B: {battlefield: [2 Forest], hand: [Naturalize]}
  script:
    - {by: A, cast: Black Mage's Rod}
    - resolve
    - {by: B, cast: Naturalize, targets: [Black Mage's Rod]}
    - resolve_all
    - {expect: {Hero: {zone: battlefield, power: 1, subtypes: [Hero]}}}

- name: "Black Mage's Rod: on an opponent's creature it answers to that player's spells"
  players:
    A: {battlefield: [Mountain, {card: Black Mage's Rod, attached_to: Grizzly Bears}], hand: [Shock]}
    B: {battlefield: [Forest, Grizzly Bears], hand: [Giant Growth]}
  script:
    - {by: A, cast: Shock, targets: [B]}
    - {by: B, cast: Giant Growth, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {A: {life: 19}, B: {life: 18}}}

- name: "Smaug, the Great Calamity: burns a creature, then flies in from exile"
  players:
    A: {battlefield: [12 Mountain], hand: ["Smaug, the Great Calamity"]}
    B: {battlefield: [Enormous Baloth]}
  script:
    - {illegal: {by: A, cast: "Smaug, the Great Calamity", with: [Spew Flame], targets: [B]}}
    - {by: A, cast: "Smaug, the Great Calamity", with: [Spew Flame], targets: [Enormous Baloth]}
    - resolve
    - {expect: {Enormous Baloth: {damage: 5}, "Smaug, the Great Calamity": {zone: exile}}}
    - {illegal: {by: A, cast: "Smaug, the Great Calamity", with: [Spew Flame], targets: [Enormous Baloth]}}
    - {by: A, cast: "Smaug, the Great Calamity"}
    - resolve
    - {expect: {"Smaug, the Great Calamity": {zone: battlefield, power: 5, toughness: 5, has: [flying]}}}

- name: "Smaug, the Great Calamity: an Adventure that loses its target goes to the graveyard"
  players:
    A: {battlefield: [5 Mountain], hand: ["Smaug, the Great Calamity"]}
    B: {battlefield: [Island, Grizzly Bears], hand: [Unsummon]}
  script:
    - {by: A, cast: "Smaug, the Great Calamity", with: [Spew Flame], targets: [Grizzly Bears]}
    - {by: B, cast: Unsummon, targets: [Grizzly Bears]}
    - resolve_all
    - {expect: {"Smaug, the Great Calamity": {zone: graveyard}}}

- name: "Smaug, the Great Calamity: exiled some other way, it cannot be cast"
  players:
    A: {battlefield: [7 Mountain], exile: ["Smaug, the Great Calamity"]}
    B: {}
  script:
    - {illegal: {by: A, cast: "Smaug, the Great Calamity"}}

- name: "Dwarven Forge-Chanter: ward counters unless two life is paid"
  players:
    A: {battlefield: [Mountain, Prodigal Pyromancer], hand: [Lightning Bolt]}
    B: {battlefield: [Dwarven Forge-Chanter]}
  script:
    - {by: A, activate: Prodigal Pyromancer, targets: [Dwarven Forge-Chanter]}
    - resolve
    - {by: A, choose: false}
    - {expect: {stack: 0, Dwarven Forge-Chanter: {damage: 0}}}
    - {by: A, cast: Lightning Bolt, targets: [Dwarven Forge-Chanter]}
    - resolve
    - {by: A, choose: true}
    - resolve_all
    - {expect: {A: {life: 18}, Dwarven Forge-Chanter: {zone: graveyard}}}

- name: "Dwarven Forge-Chanter: one life cannot pay the ward"
  players:
    A: {life: 1, battlefield: [Mountain], hand: [Lightning Bolt]}
    B: {battlefield: [Dwarven Forge-Chanter]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [Dwarven Forge-Chanter]}
    - resolve_all
    - {expect: {stack: 0, A: {life: 1}, Dwarven Forge-Chanter: {damage: 0}}}

- name: "Dwarven Forge-Chanter: prowess, and no ward against its controller"
  players:
    A: {battlefield: [Mountain, Dwarven Forge-Chanter], hand: [Lightning Bolt, Ornithopter]}
    B: {}
  script:
    - {by: A, cast: Ornithopter}
    - {by: A, cast: Lightning Bolt, targets: [Dwarven Forge-Chanter]}
    - resolve_all
    - {expect: {A: {life: 20}, Dwarven Forge-Chanter: {power: 2, toughness: 4, damage: 3}}}
    - {until: upkeep}
    - {expect: {Dwarven Forge-Chanter: {power: 1}}}

- name: "Dwarven Forge-Chanter: a copy aimed at it meets the ward too"
  players:
    A: {battlefield: [4 Mountain], hand: [Lightning Bolt, Flare of Duplication]}
    B: {battlefield: [Dwarven Forge-Chanter]}
  script:
    - {by: A, cast: Lightning Bolt, targets: [B]}
    - {by: A, cast: Flare of Duplication, targets: [Lightning Bolt]}
    - resolve
    - {by: A, choose: [Dwarven Forge-Chanter]}
    - resolve
    - {by: A, choose: false}
    - resolve_all
    - {expect: {B: {life: 17}, Dwarven Forge-Chanter: {damage: 0}}}

- name: "Circle of Protection: Blue: a chosen creature spell is covered once it has entered"
  rules: ["609.7a"]
  start: {active: B}
  players:
    A: {battlefield: [Plains, "Circle of Protection: Blue"]}
    B: {battlefield: [3 Island, Fervor, Wave-Wing Elemental], hand: [Wind Drake]}
  script:
    - {by: B, cast: Wind Drake}
    - {by: A, activate: "Circle of Protection: Blue"}
    - resolve
    - {by: A, choose: Wind Drake}
    - resolve
    - {by: B, attack: [Wind Drake]}
    - {until: main2}
    - {expect: {A: {life: 20}}}

- name: "Tinder Wall: a blocked creature that leaves combat in response is no longer a target"
  start: {active: B}
  players:
    A: {battlefield: [Tinder Wall, Mountain]}
    B: {battlefield: [Swamp, Drudge Skeletons, Mountain], hand: [Shock]}
  script:
    - {by: B, attack: [Drudge Skeletons]}
    - {by: A, block: {Tinder Wall: Drudge Skeletons}}
    - {by: A, activate: Tinder Wall, targets: [Drudge Skeletons]}
    - {by: B, cast: Shock, targets: [Drudge Skeletons]}
    - {by: B, activate: Drudge Skeletons}
    - resolve_all
    - {expect: {Drudge Skeletons: {zone: battlefield, attacking: false}}}

- name: "Chain Lightning: a player may pay and make no copy"
  players:
    A: {battlefield: [Mountain], hand: [Chain Lightning]}
    B: {battlefield: [2 Mountain]}
  script:
    - {by: A, cast: Chain Lightning, targets: [B]}
    - resolve
    - {by: B, choose: true}
    - {by: B, choose: false}
    - {expect: {stack: 0, B: {life: 17}, Mountain: {controller: B, tapped: true}}}
