name: Cards
text: Cards say who goes first, and each player holds a hand of tricks that nobody else sees.

lists:
  cards:
    deck:
      ranks: [2, 3, 4, 5, 6, 7, 8, 9, 10, Jack, Queen, King, Ace]
      suits: [Clubs, Diamonds, Hearts, Spades]
      shuffle_after: [Black joker, Red joker]
    entries: [Black joker, Red joker]
  tricks:
    deck: yes
    fields: { power: number }
    entries:
      Feint: { power: 1, copies: 6 }
      Lunge: { power: 2, copies: 4 }
      Masterstroke: { power: 5, copies: 2 }

fields:
  hand: { type: tricks, many: yes, private: yes }

tracks:
  health: 8

actions:
  draw a trick:
    during: any
    requires: { require: count(hand) < 3, message: A hand holds three tricks. }
    steps: [{ draw: tricks, into: hand }]
  strike:
    inputs: { target: enemy }
    steps:
      - { choose: Play a trick?, from: hand, optional: yes, default: best(power for hand) }
      - { if: trick != nothing, then: [{ say: "{name} plays {trick}." }] }
      - roll: { damage: d4 + trick.power }
      - { change: target.health, by: -damage }
      - remove: trick

initiative: { draw: cards, every: round }
roles: { health: health, attacks: [strike] }

examples:
  A joker has the deck shuffled:
    text: A die picks each card from those that are left, in the order of the deck.
    characters: { Ana: {}, Bo: {} }
    steps:
      - { fight: { Red: [Ana], Blue: [Bo] }, dice: [1, 53], expect: { order: [Bo, Ana] } }
      - end: turn
      - { end: turn, dice: [54, 1], expect: { order: [Ana, Bo] } }
  A trick is played from the hand:
    characters: { Ana: {}, Bo: {} }
    steps:
      - { act: draw a trick, dice: [12], expect: { Masterstroke in hand: yes } }
      - { fight: { Red: [Ana], Blue: [Bo] }, dice: [30, 1] }
      - { act: strike, dice: [2], expect: { Bo.health: 1, count(hand): 0, said: plays Masterstroke } }
