effects:
  Quickened:
    origin: added
    text: A higher initiative score, from the next round to the end of the fight.
    modifiers: { change: initiative, add: amount }
    reactions: { on: fight_end, steps: [stop: Quickened] }
  Slowed:
    origin: added
    text: A lower initiative score, from the next round to the end of the fight.
    modifiers: { change: initiative, add: -amount }
    reactions: { on: fight_end, steps: [stop: Slowed] }
  Covered:
    origin: added
    text: An ally's Guard raises your Defense.
    modifiers: { change: defense, add: amount }
  Cased in Amber:
    origin: added
    text: 3 more Defense.
    modifiers: { change: defense, add: 3 }
  Mired:
    origin: added
    text: Half your move, and 2 less Defense.
    modifiers:
      - { change: move, divide: 2, round: down }
      - { change: defense, add: -2 }
  Blinded:
    origin: added
    text: 4 less on attacks, and 2 less Defense.
    modifiers:
      - { change: attack.total, add: -4 }
      - { change: defense, add: -2 }
  Shaken:
    origin: added
    text: 2 less on attacks and skill rolls.
    modifiers: { change: [attack.total, skill.total], add: -2 }
