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
