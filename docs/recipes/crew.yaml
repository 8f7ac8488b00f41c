name: Crew
text: The party shares one sheet, with its heat, its clocks and its loot.

lists:
  goods:
    carried: yes
    entries: [Stolen ledger, Lockpicks]
  promises: {}
  timers:
    one: clock
    fields: { segments: { type: number, default: 4 } }
    tracks: { progress: { goes: up, max: segments, show: clock } }

sheets:
  crew:
    shared: yes
    tracks: { heat: { goes: up, max: 9, show: boxes } }
    fields: { clocks: { type: timers, many: yes } }

fields:
  gear: { type: goods, many: yes }
  vows: { type: promises, many: yes }

checks:
  sneak:
    text: The more heat the crew has drawn, the harder it gets for everyone.
    roll: 2d6 - crew.heat
    success: total >= 6

actions:
  steal:
    during: any
    steps:
      - check: sneak
        success: [{ add: Stolen ledger, to: gear }]
        failure: [{ add: The watch closes in, to: crew.clocks, with: { segments: 6 } }]
      - { change: crew.heat, by: 1 }
  lie low:
    during: peace
    steps:
      - { change: crew.heat, by: -2 }
      - { choose: Which clock ticks meanwhile?, from: crew.clocks }
      - { change: clock.progress, by: 1 }
  swear:
    during: any
    inputs: { words: text }
    steps: [{ add: "{words}", to: vows }]

intended: { unused: { progress: The GM says what happens when a clock fills. } }

examples:
  Two thieves share one heat:
    characters: { Ash: {}, Bea: {} }
    steps:
      - { who: Ash, act: steal, dice: [3, 3], expect: { count(gear): 1, crew.heat: 1 } }
      - { who: Bea, act: steal, dice: [3, 3], expect: { total: 5, Ash.crew.heat: 2, count(crew.clocks): 1 } }
      - { who: Ash, act: lie low, expect: { crew.heat: 0, sum(progress for crew.clocks): 1 } }
      - { who: Bea, act: swear, with: { words: Clear my name }, expect: { count(vows): 1 } }
