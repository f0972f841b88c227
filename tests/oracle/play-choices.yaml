- name: A card is exiled from each graveyard, and not one from them all
  invented: {Sift the Tombs: "{B} | Sorcery | Exile a creature card from each graveyard."}
  players:
    A: {battlefield: [Swamp], hand: [Sift the Tombs], graveyard: [Grizzly Bears]}
    B: {graveyard: [Llanowar Elves, Shock]}
  script:
    - {by: A, cast: Sift the Tombs}
    - resolve_all
    - expect: {Grizzly Bears: {zone: exile}, Llanowar Elves: {zone: exile}, Shock: {zone: graveyard}}

- name: Of "a creature card and/or a land card", the land alone can be chosen
  invented:
    Open the Gates: "{G} | Sorcery | You may put a creature card and/or a land card from your hand onto the battlefield."
  players:
    A: {battlefield: [Forest], hand: [Open the Gates, Island]}
    B: {}
  script:
    - {by: A, cast: Open the Gates}
    - resolve
    - {by: A, choose: []}
    - {by: A, choose: [Island]}
    - expect: {Island: {zone: battlefield}}

- name: Cards "revealed this way" are only those revealed, and not all that were looked at
  invented:
    Peer Ahead: "{G} | Sorcery | Look at the top two cards of your library. Reveal up to one land card from among them. Put all land cards revealed this way onto the battlefield."
  players:
    A: {battlefield: [Forest], hand: [Peer Ahead], library: [Island, Swamp]}
    B: {}
  script:
    - {by: A, cast: Peer Ahead}
    - resolve
    - {by: A, choose: [Island]}
    - expect: {Island: {zone: battlefield}, Swamp: {zone: library}}

- name: A chosen Equipment is attached to "that permanent", which is not itself
  invented:
    Rise Armed: "{B} | Sorcery | Return target creature card from your graveyard to the battlefield. Attach an Equipment you control to that permanent."
    Club: "{1} | Artifact — Equipment | Equipped creature gets +2/+0."
  players:
    A: {battlefield: [Swamp, Club], hand: [Rise Armed], graveyard: [Grizzly Bears]}
    B: {}
  script:
    - {by: A, cast: Rise Armed, targets: [Grizzly Bears]}
    - resolve_all
    - expect: {Grizzly Bears: {power: 4}}
