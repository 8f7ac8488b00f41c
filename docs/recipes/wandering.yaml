name: Wandering
text: Roll on a table to see who is on the road, and whether they stand and fight.

tables:
  road:
    roll: d6
    rows:
      1-2: { text: "{count} wolves", creature: Wolf, count: 2d4 }
      3-4: "{people}"
      5: nothing
      6: "{road}, and {road}"
  people:
    roll: d66
    rows:
      11-26: a peddler with {d6} mules
      31-46: "{2d6} pilgrims"
      51-65: a tax collector
      66: the queen, in disguise

fields: { toughness: { type: number, default: 8 }, routed: yes or no, tested: { type: yes or no, hidden: yes } }
tracks: { health: toughness, action: { max: 1, resets: turn } }

checks:
  morale: { roll: 2d6, goal: 7, success: total <= goal }

actions:
  attack:
    inputs: { target: enemy }
    cost: { action: 1 }
    steps: [{ change: target.health, by: -d6 - (if round = 1 then 2 else 0) }]
    text: The first rush deals 2 more.
  travel: { during: peace, steps: [{ draw: road, secret: yes }] }

reactions:
  Morale:
    on: turn
    when: creature and not out and not tested and 2 * count(allies where out) >= count(allies) + 1
    steps:
      - { set: tested, to: yes }
      - { check: morale, failure: [{ set: routed, to: yes }, { say: "{name} runs." }] }

roles: { health: health, out: health <= 0 or routed, attacks: [attack] }

creatures:
  Wolf: { toughness: 4, rolled: { toughness: 2d4 } }

examples:
  Tables roll on tables:
    steps:
      - { draw: road, dice: [1, 3, 4], expect: { said: 7 wolves } }
      - { draw: road, dice: [6, 5, [3, 6, 6]], expect: { said: "nothing, and the queen, in disguise" } }
  Morale, once half of a side is out:
    characters: { Ana: {}, Gray: Wolf, Fang: Wolf }
    steps:
      - fight: { Us: [Ana], Wolves: [Gray, Fang] }
      - { act: attack, with: { target: Gray }, dice: [2], expect: { Gray.health: 0 } }
      - { end: turn, dice: [6, 2], expect: { said: Fang runs, winner: Us } }
