- name: "Nowhere to Run: hexproof and ward are no defence"
  start: {step: upkeep}
  players:
    A: {hand: [Nowhere to Run, Shock], battlefield: [2 Swamp, Mountain]}
    B: {battlefield: [Gladecover Scout, Tomakul Honor Guard]}
  script:
    - {by: A, cast: Nowhere to Run}
    - resolve
    - {by: A, choose: Gladecover Scout}
    - {by: A, cast: Shock, targets: [Tomakul Honor Guard]}
    - resolve_all
    - expect: {B: {graveyard: [Gladecover Scout, Tomakul Honor Guard]}}
- name: "Thief of Existence: the ability that the spell gains stays with the creature"
  players:
    A: {hand: [Thief of Existence, Unsummon], battlefield: [2 Forest, Wastes, Island]}
    B: {battlefield: [Sol Ring]}
  script:
    - {by: A, cast: Thief of Existence}
    - {by: A, choose: Sol Ring}
    - resolve_all
    - expect: {Sol Ring: {zone: exile}, Thief of Existence: {colors: []}}
    - {by: A, cast: Unsummon, targets: [Thief of Existence]}
    - resolve_all
    - expect: {B: {hand_size: 1}}
- name: "Thief of Existence: with nothing exiled it gains nothing"
  players: {A: {hand: [Thief of Existence, Unsummon], battlefield: [2 Forest, Wastes, Island]}}
  script:
    - {by: A, cast: Thief of Existence}
    - resolve_all
    - {by: A, cast: Unsummon, targets: [Thief of Existence]}
    - resolve_all
    - expect: {B: {hand_size: 0}}
- name: "Scion of Draco: two mana with domain, and a keyword for each colour"
  players: {A: {hand: [Scion of Draco], battlefield: [Plains, Island, Swamp, Mountain, Forest, Sliver Legion, Grizzly Bears]}}
  script:
    - {by: A, cast: Scion of Draco}
    - resolve
    - expect:
        Sliver Legion: {has: [vigilance, hexproof, lifelink, first strike, trample]}
        Grizzly Bears: {has: [trample], lacks: [hexproof]}
        Scion of Draco: {has: [flying], lacks: [trample]}
- name: "Dawn's Truce: with the gift, indestructible as well"
  players:
    A: {hand: [Dawn's Truce], battlefield: [2 Plains, Wind Drake]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: Dawn's Truce, with: [gift]}
    - resolve
    - illegal: {by: B, cast: Shock, targets: [A]}
    - expect: {Wind Drake: {has: [hexproof, indestructible]}, B: {hand_size: 2}}
- name: "Blossoming Calm: hexproof through the opponent's turn, and again on the rebound"
  players:
    A: {hand: [Blossoming Calm], battlefield: [Plains]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: Blossoming Calm}
    - {until: main1, active: B}
    - illegal: {by: B, cast: Shock, targets: [A]}
    - {until: upkeep, active: A}
    - {by: B, cast: Shock, targets: [A]}
    - resolve_all
    - {by: A, choose: true}
    - resolve
    - expect: {A: {life: 22}}
- name: "Captain America, Super-Soldier: his shield guards you and other Heroes"
  players:
    A: {hand: [{card: "Captain America, Super-Soldier", as: cap}], battlefield: [3 Plains, The Vision]}
    B: {hand: [2 Shock], battlefield: [2 Mountain]}
  script:
    - {by: A, cast: cap}
    - resolve
    - illegal: {by: B, cast: Shock, targets: [A]}
    - expect: {The Vision: {has: [hexproof]}, cap: {has: [first strike], lacks: [hexproof]}}
    - {by: B, cast: Shock, targets: [cap]}
    - resolve
    - {by: B, cast: Shock, targets: [A]}
- name: "The Stasis Coffin: protection from everything prevents combat damage to you"
  start: {active: B}
  players: {A: {battlefield: [The Stasis Coffin, 2 Plains]}, B: {battlefield: [Wind Drake]}}
  script:
    - {by: A, activate: The Stasis Coffin}
    - {by: B, attack: [Wind Drake]}
    - {until: main2}
    - expect: {A: {life: 20}}
- name: "Serra's Emissary: you and your creatures are safe from a card type"
  players:
    A: {hand: [Serra's Emissary], battlefield: [7 Plains]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, cast: Serra's Emissary}
    - resolve
    - {by: A, choose: instant}
    - illegal: {by: B, cast: Shock, targets: [A]}
    - illegal: {by: B, cast: Shock, targets: [Serra's Emissary]}
    - expect: {Serra's Emissary: {has: [flying]}}
- name: "True-Name Nemesis: the chosen player can neither target nor block it"
  players:
    A: {hand: [{card: True-Name Nemesis, as: it}], battlefield: [3 Island]}
    B: {hand: [Shock], battlefield: [Mountain, Hill Giant]}
  script:
    - {by: A, cast: it}
    - resolve
    - {by: A, choose: B}
    - illegal: {by: B, cast: Shock, targets: [it]}
    - {until: main1, active: A}
    - {by: A, attack: [it]}
    - illegal: {by: B, block: {Hill Giant: it}}
- name: "Mondo Gecko: it turns red, and has hexproof from red"
  players:
    A: {hand: [Forest], battlefield: [Mondo Gecko, Island, Grizzly Bears]}
    B: {hand: [Shock], battlefield: [Mountain]}
  script:
    - {by: A, activate: Mondo Gecko, pay: [Forest]}
    - resolve
    - {by: A, choose: red}
    - illegal: {by: B, cast: Shock, targets: [Mondo Gecko]}
    - {by: A, attack: [Mondo Gecko]}
    - {until: main2}
    - expect: {Mondo Gecko: {colors: [R]}, A: {hand_size: 2}}
- name: "Earnest Fellowship: each is safe from its own colours"
  players: {A: {hand: [Unsummon], battlefield: [Earnest Fellowship, Island, Wind Drake, Grizzly Bears]}}
  script: [{illegal: {by: A, cast: Unsummon, targets: [Wind Drake]}}, {by: A, cast: Unsummon, targets: [Grizzly Bears]}]
- name: "White Ward: it stays, while another white Aura goes"
  rules: ["702.16n"]
  players: {A: {hand: [White Ward], battlefield: [Plains, Wind Drake, {card: Pacifism, attached_to: Wind Drake}]}}
  script:
    - {by: A, cast: White Ward, targets: [Wind Drake]}
    - resolve
    - expect: {White Ward: {attached_to: Wind Drake}, Pacifism: {zone: graveyard}}
- name: "Flickering Ward: two that guard against white remove each other"
  players: {A: {hand: [Flickering Ward], battlefield: [Plains, Wind Drake, {card: Flickering Ward, as: old, attached_to: Wind Drake}]}}
  script:
    - {by: A, cast: Flickering Ward, targets: [Wind Drake]}
    - resolve
    - {by: A, choose: white}
    - expect: {old: {zone: graveyard}, A: {count: {Flickering Ward: 1}}}
- name: "Karplusan Strider: blue spells cannot target it, but a blue ability can"
  players: {A: {hand: [Unsummon], battlefield: [Island, Prodigal Sorcerer]}, B: {battlefield: [Karplusan Strider]}}
  script:
    - illegal: {by: A, cast: Unsummon, targets: [Karplusan Strider]}
    - {by: A, activate: Prodigal Sorcerer, targets: [Karplusan Strider]}
    - resolve
    - expect: {Karplusan Strider: {damage: 1}}
- name: "Silent Gravestone: nothing targets a graveyard, until it exiles them all"
  players: {A: {hand: [Raise Dead], battlefield: [Silent Gravestone, 5 Swamp], graveyard: [Wind Drake]}, B: {graveyard: [Shock]}}
  script:
    - illegal: {by: A, cast: Raise Dead, targets: [Wind Drake]}
    - {by: A, activate: Silent Gravestone}
    - resolve
    - expect: {A: {hand_size: 2, exile: [Silent Gravestone, Wind Drake]}, B: {exile: [Shock]}}
- name: "Ground Seal: a card, and no targets in graveyards"
  players: {A: {hand: [Ground Seal, Raise Dead], battlefield: [2 Forest, Swamp], graveyard: [Wind Drake]}}
  script:
    - {by: A, cast: Ground Seal}
    - resolve_all
    - illegal: {by: A, cast: Raise Dead, targets: [Wind Drake]}
    - expect: {A: {hand_size: 2}}
- name: "Dennick, Pious Apprentice // Dennick, Pious Apparition: he guards graveyards, and comes back to investigate"
  players: {A: {hand: [Raise Dead, 3 Shock, Lightning Bolt], battlefield: [{card: "Dennick, Pious Apprentice", as: it}, Swamp, 3 Mountain, 2 Plains, 2 Island, Wind Drake], graveyard: [Hill Giant]}}
  script:
    - illegal: {by: A, cast: Raise Dead, targets: [Hill Giant]}
    - expect: {it: {has: [lifelink]}}
    - {by: A, cast: Lightning Bolt, targets: [it]}
    - resolve
    - {by: A, cast: it, mana: [Plains, Plains, Island, Island]}
    - resolve
    - {by: A, cast: Shock, targets: [Wind Drake]}
    - resolve_all
    - expect: {A: {count: {Clue: 1}}, it: {has: [flying]}}
    - {by: A, cast: Shock, targets: [it]}
    - resolve_all
    - expect: {it: {zone: exile}}
- name: "Greater Auramancy: other enchantments and enchanted creatures have shroud"
  players: {A: {battlefield: [Greater Auramancy, Wind Drake, Hill Giant, {card: Pacifism, attached_to: Wind Drake}]}}
  script: [{expect: {Wind Drake: {has: [shroud]}, Pacifism: {has: [shroud]}, Hill Giant: {lacks: [shroud]}, Greater Auramancy: {lacks: [shroud]}}}]
- name: "Anger: haste from the graveyard, with a Mountain"
  players: {A: {hand: [Shock], battlefield: [Anger, Mountain, Wind Drake]}}
  script:
    - expect: {Anger: {has: [haste]}, Wind Drake: {lacks: [haste]}}
    - {by: A, cast: Shock, targets: [Anger]}
    - resolve
    - expect: {Wind Drake: {has: [haste]}}
- name: "Anger: nothing without a Mountain"
  players: {A: {battlefield: [Wind Drake], graveyard: [Anger]}}
  script: [{expect: {Wind Drake: {lacks: [haste]}}}]
- name: "Blood Sun: a card, and lands that only make mana"
  players: {A: {hand: [Blood Sun, Izzet Guildgate, Unsummon], battlefield: [3 Mountain, Evolving Wilds, Wind Drake]}}
  script:
    - {by: A, cast: Blood Sun}
    - resolve_all
    - illegal: {by: A, activate: Evolving Wilds}
    - {by: A, play: Izzet Guildgate}
    - {by: A, cast: Unsummon, targets: [Wind Drake]}
    - expect: {A: {hand_size: 1}}
- name: "Rune of Sustenance: lifelink on a creature, or through an Equipment"
  players:
    A: {hand: [Rune of Sustenance], battlefield: [2 Plains, Wind Drake, Hill Giant, {card: Bonesplitter, attached_to: Wind Drake}, {card: Rune of Sustenance, attached_to: Hill Giant}]}
  script:
    - {by: A, cast: Rune of Sustenance, targets: [Bonesplitter]}
    - resolve_all
    - expect: {Wind Drake: {has: [lifelink]}, Hill Giant: {has: [lifelink]}, A: {hand_size: 1}}
- name: "Heartflame Duelist // Heartflame Slash: its own kind of spell gains life"
  players: {A: {hand: [Heartflame Duelist], battlefield: [Heartflame Duelist, 3 Mountain]}}
  script: [{by: A, cast: Heartflame Slash, targets: [B]}, resolve, {expect: {A: {life: 23}, B: {life: 17}}}]
- name: "Necrotic Ooze: it taps as the dead could"
  players: {A: {battlefield: [Necrotic Ooze], graveyard: [Llanowar Elves]}, B: {graveyard: [Prodigal Sorcerer]}}
  script:
    - {by: A, activate: Necrotic Ooze, targets: [B]}
    - {until: main1, active: A}
    - {by: A, activate: Necrotic Ooze, ability: mana, makes: G}
    - expect: {B: {life: 19}, A: {mana: 1}}
- name: "Archetype of Courage: a later grant does not give first strike"
  players: {A: {hand: [Sure Strike], battlefield: [Wind Drake, 2 Mountain]}, B: {battlefield: [Archetype of Courage]}}
  script: [{by: A, cast: Sure Strike, targets: [Wind Drake]}, resolve, {expect: {Wind Drake: {power: 5, lacks: [first strike]}}}]
- name: "Majestic Myriarch: it gains each keyword that your creatures have"
  players: {A: {battlefield: [Majestic Myriarch, Wind Drake, Gladecover Scout]}}
  script: [{until: begin_combat}, resolve, {expect: {Majestic Myriarch: {has: [flying, hexproof], lacks: [trample]}}}]
- name: "Urborg Scavengers: it has the keywords of what it exiled"
  players: {A: {battlefield: [Urborg Scavengers]}, B: {graveyard: [Gladecover Scout]}}
  script: [{by: A, attack: [Urborg Scavengers]}, resolve, {expect: {Urborg Scavengers: {has: [hexproof], lacks: [flying]}}}]
- name: "Bastion Protector: only a commander gets the bonus"
  format: commander
  players: {A: {battlefield: [Bastion Protector, {card: Tifa Lockhart, commander: true}]}, B: {}}
  script: [{expect: {Tifa Lockhart: {power: 3, has: [indestructible]}, Bastion Protector: {power: 3}}}]
- name: "Tek: each land type brings its own bonus"
  players: {A: {battlefield: [Tek, Island, Swamp]}}
  script: [{expect: {Tek: {power: 4, toughness: 2, has: [flying], lacks: [trample, first strike]}}}]
- name: "Petrified Hamlet: the named land keeps only its mana abilities, and gains one"
  players:
    A: {hand: [Petrified Hamlet, Sol Ring], battlefield: [Evolving Wilds]}
  script:
    - {by: A, play: Petrified Hamlet}
    - resolve
    - {by: A, choose: Evolving Wilds}
    - illegal: {by: A, activate: Evolving Wilds}
    - {by: A, cast: Sol Ring, mana: [Evolving Wilds]}
    - {by: A, activate: Petrified Hamlet, ability: mana, makes: C}
    - expect: {A: {mana: 1}, Evolving Wilds: {tapped: true}}
- name: "Kemba, Kha Enduring: a new Cat picks up Equipment and grows"
  players: {A: {battlefield: ["Kemba, Kha Enduring", Bonesplitter, 5 Plains]}}
  script:
    - {by: A, activate: "Kemba, Kha Enduring"}
    - resolve
    - {by: A, choose: Bonesplitter}
    - resolve_all
    - expect: {Cat: {power: 5, toughness: 3}, "Kemba, Kha Enduring": {power: 2}}
- name: "Toxicrene: lands make any colour and do nothing else"
  players: {A: {hand: [Shock], battlefield: [Toxicrene, Evolving Wilds]}}
  script:
    - illegal: {by: A, activate: Evolving Wilds}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - expect: {B: {life: 18}, Toxicrene: {has: [reach, deathtouch]}}
- name: "The Reality Chip: cards are played from the top only while it is attached"
  players: {A: {battlefield: [The Reality Chip, Grizzly Bears, 6 Island, Mountain], library: [Forest, Shock]}}
  script:
    - illegal: {by: A, play: Forest}
    - {by: A, activate: The Reality Chip, targets: [Grizzly Bears], mana: [3 Island]}
    - resolve
    - {by: A, play: Forest}
    - {by: A, cast: Shock, targets: [B]}
    - resolve
    - expect: {B: {life: 18}, The Reality Chip: {types: [Artifact]}}
    - {by: A, activate: The Reality Chip, ability: 2}
    - resolve
    - expect: {The Reality Chip: {attached_to: null}}
- name: "The Mind Stone: it flickers at the end step once harnessed"
  players: {A: {battlefield: [The Mind Stone, 6 Plains, {card: Grizzly Bears, tapped: true}]}}
  script:
    - {by: A, activate: The Mind Stone}
    - resolve
    - {until: end}
    - {by: A, choose: Grizzly Bears}
    - resolve_all
    - expect: {Grizzly Bears: {tapped: false}, The Mind Stone: {has: [indestructible]}}
- name: "The Mind Stone: until then it only makes mana"
  players: {A: {battlefield: [The Mind Stone, Grizzly Bears]}}
  script:
    - {until: end}
    - {by: A, activate: The Mind Stone, ability: mana, makes: W}
    - expect: {stack: 0, A: {mana: 1}}
- name: "Conspicuous Snoop: it has the abilities of a Goblin on top, and casts it from there"
  players: {A: {battlefield: [Conspicuous Snoop, Mountain], library: [Mogg Fanatic, Prodigal Sorcerer]}}
  script:
    - {by: A, activate: Conspicuous Snoop, targets: [B]}
    - resolve
    - expect: {B: {life: 19}, A: {graveyard: [Conspicuous Snoop]}}
- name: "Conspicuous Snoop: the next card is no Goblin, and lends nothing"
  players: {A: {battlefield: [Conspicuous Snoop, Mountain], library: [Mogg Fanatic, Prodigal Sorcerer]}}
  script:
    - {by: A, cast: Mogg Fanatic}
    - resolve
    - illegal: {by: A, activate: Conspicuous Snoop, targets: [B]}
- name: "Drana and Linvala: she alone uses an opponent's creature's ability, with any mana"
  players:
    A: {battlefield: [Drana and Linvala, Plains]}
    B: {battlefield: [Shivan Dragon, Mountain]}
  script:
    - {by: A, activate: Drana and Linvala}
    - illegal: {by: B, activate: Shivan Dragon}
    - resolve
    - expect: {Drana and Linvala: {power: 4, has: [flying, vigilance]}}
- name: "The Enigma Jewel // Locus of Enlightenment: each ability of its materials works once a turn, twice over"
  players:
    A:
      battlefield: [The Enigma Jewel, 9 Island, 2 Mountain]
      graveyard: [Mogg Fanatic, Sol Ring, Fountain of Youth, Treasure Trove]
  script:
    - {by: A, activate: The Enigma Jewel, ability: craft, pay: [Treasure Trove, Mogg Fanatic, Sol Ring, Fountain of Youth], mana: [9 Island]}
    - resolve_all
    - {until: upkeep, active: A}
    - {by: A, activate: The Enigma Jewel, ability: 1, mana: [4 Island]}
    - resolve_all
    - expect: {A: {hand_size: 2}}
    - illegal: {by: A, activate: The Enigma Jewel, ability: 1, mana: [4 Island]}
- name: "The Enigma Jewel // Locus of Enlightenment: it enters tapped, and its mana is for abilities"
  players: {A: {hand: [The Enigma Jewel, Sol Ring], battlefield: [{card: Island, as: sea}, Fountain of Youth]}}
  script:
    - {by: A, cast: The Enigma Jewel}
    - resolve
    - expect: {The Enigma Jewel: {tapped: true}}
    - {until: main1, active: B}
    - {until: main1, active: A}
    - illegal: {by: A, cast: Sol Ring, mana: [The Enigma Jewel]}
    - {by: A, activate: Fountain of Youth}
    - resolve
    - expect: {A: {life: 21}}
- name: "Citizen's Crowbar: its Citizen gives it up to destroy an artifact"
  players:
    A: {hand: [Citizen's Crowbar], battlefield: [3 Plains, Bonesplitter]}
    B: {battlefield: [Sol Ring]}
  script:
    - {by: A, cast: Citizen's Crowbar}
    - resolve_all
    - expect: {Citizen: {power: 2, toughness: 2}}
    - {until: upkeep, active: A}
    - illegal: {by: A, activate: Citizen, targets: [Sol Ring], pay: [Bonesplitter]}
    - {by: A, activate: Citizen, targets: [Sol Ring]}
    - resolve
    - expect: {A: {graveyard: [Citizen's Crowbar]}, B: {graveyard: [Sol Ring]}, Citizen: {power: 1, tapped: true}}
- name: "Citizen's Crowbar: it can be moved"
  players: {A: {battlefield: [Citizen's Crowbar, 2 Plains, Grizzly Bears]}}
  script:
    - {by: A, activate: Citizen's Crowbar, targets: [Grizzly Bears]}
    - resolve
    - expect: {Grizzly Bears: {power: 3}}
- name: "The Dominion Bracelet: its wearer's power pays for part of the ability"
  players: {A: {battlefield: [The Dominion Bracelet, Craw Wurm, 9 Island]}}
  script:
    - {by: A, activate: The Dominion Bracelet, targets: [Craw Wurm]}
    - resolve
    - {by: A, activate: Craw Wurm, targets: [B]}
    - resolve
    - expect: {A: {exile: [The Dominion Bracelet]}, Craw Wurm: {power: 6}}
- name: "Volatile Stormdrake: the energy keeps a cheap creature"
  players:
    A: {hand: [Volatile Stormdrake], battlefield: [2 Island]}
    B: {battlefield: [Hill Giant]}
  script:
    - {by: A, cast: Volatile Stormdrake}
    - resolve_all
    - {by: A, choose: true}
    - expect: {Hill Giant: {controller: A, zone: battlefield}, Volatile Stormdrake: {controller: B, has: [flying]}, A: {counters: {energy: 0}}}
- name: "Volatile Stormdrake: one that costs more is sacrificed"
  players:
    A: {hand: [Volatile Stormdrake], battlefield: [2 Island]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, cast: Volatile Stormdrake}
    - resolve_all
    - expect: {B: {graveyard: [Craw Wurm]}, A: {counters: {energy: 4}}}
- name: "Volatile Stormdrake: spells can target it, abilities can't, and with no exchange there is no energy"
  players:
    A: {hand: [Volatile Stormdrake], battlefield: [2 Island]}
    B: {hand: [Shock], battlefield: [Prodigal Sorcerer, Mountain]}
  script:
    - {by: A, cast: Volatile Stormdrake}
    - resolve
    - illegal: {by: B, activate: Prodigal Sorcerer, targets: [Volatile Stormdrake]}
    - {by: B, cast: Shock, targets: [Volatile Stormdrake]}
    - resolve_all
    - expect: {A: {graveyard: [Volatile Stormdrake], counters: {}}, Prodigal Sorcerer: {controller: B}}
- name: "Gilded Drake: it trades places"
  players:
    A: {hand: [Gilded Drake], battlefield: [2 Island]}
    B: {battlefield: [Craw Wurm]}
  script:
    - {by: A, cast: Gilded Drake}
    - resolve
    - {by: A, choose: Craw Wurm}
    - resolve
    - expect: {A: {battlefield: [2 Island, Craw Wurm]}, B: {battlefield: [Gilded Drake]}, Gilded Drake: {has: [flying]}}
- name: "Gilded Drake: it is sacrificed even if its target has gone"
  players:
    A: {hand: [Gilded Drake], battlefield: [2 Island]}
    B: {hand: [Unsummon], battlefield: [Craw Wurm, Island]}
  script:
    - {by: A, cast: Gilded Drake}
    - resolve
    - {by: A, choose: Craw Wurm}
    - {by: B, cast: Unsummon, targets: [Craw Wurm]}
    - resolve_all
    - expect: {A: {graveyard: [Gilded Drake]}}
- name: "Emrakul, the World Anew: she takes a player's creatures, and they go when she does"
  players:
    A: {hand: ["Emrakul, the World Anew"], battlefield: [12 Wastes]}
    B: {hand: [Shock], battlefield: [Grizzly Bears, Mountain, Plains, Island, Seal of Removal]}
  script:
    - {by: A, cast: "Emrakul, the World Anew"}
    - {by: A, choose: B}
    - resolve_all
    - expect: {Grizzly Bears: {controller: A}, "Emrakul, the World Anew": {has: [flying]}}
    - illegal: {by: B, cast: Shock, targets: ["Emrakul, the World Anew"]}
    - {by: B, activate: Seal of Removal, targets: ["Emrakul, the World Anew"]}
    - resolve_all
    - expect: {B: {graveyard: [Grizzly Bears, Seal of Removal]}}
- name: "Emrakul, the World Anew: a permanent can't target her in the turn that it was cast"
  players:
    A: {hand: [Seal of Removal], battlefield: [Island]}
    B: {battlefield: ["Emrakul, the World Anew"]}
  script:
    - {by: A, cast: Seal of Removal}
    - resolve
    - illegal: {by: A, activate: Seal of Removal, targets: ["Emrakul, the World Anew"]}
    - {until: upkeep}
    - {by: A, activate: Seal of Removal, targets: ["Emrakul, the World Anew"]}
- name: "Emrakul, the World Anew: madness for six colourless mana"
  players: {A: {hand: ["Emrakul, the World Anew"], battlefield: [6 Wastes, Wild Mongrel]}}
  script:
    - {by: A, activate: Wild Mongrel, pay: ["Emrakul, the World Anew"]}
    - resolve
    - {by: A, choose: true}
    - {by: A, choose: B}
    - resolve
    - resolve
    - expect: {"Emrakul, the World Anew": {zone: battlefield}}
- name: "Emrakul, the World Anew: if she is not cast for madness she goes to the graveyard"
  players: {A: {hand: ["Emrakul, the World Anew"], battlefield: [6 Wastes, Wild Mongrel]}}
  script:
    - {by: A, activate: Wild Mongrel, pay: ["Emrakul, the World Anew"]}
    - resolve
    - {by: A, choose: false}
    - expect: {A: {graveyard: ["Emrakul, the World Anew"]}}
