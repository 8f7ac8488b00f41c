name: Moves
text: Roll 2d6 and a stat. The outcome says what happens next, and fights have no turns.

groups:
  stats:
    fields: { score: { type: number, signed: yes } }
    entries: [Bold, Calm, Sharp]

methods:
  Place three scores: { for: stats, array: [2, 1, -1] }

tracks:
  harm: { goes: up, max: 6, show: clock }
  experience: { goes: up, max: 5, show: boxes }

effects:
  Forward: { text: Add 1 to your next roll., modifiers: { change: move.total, add: 1 } }

checks:
  move:
    inputs: { stat: stats }
    roll: 2d6 + stat
    outcomes:
      hit:
        when: total >= 7
        text: You do it.
        steps:
          - stop: Forward
          - choose: What else goes your way?
            pick: 2
            options:
              Catch your breath: [{ change: harm, by: -1 }]
              Find an opening: [{ start: Forward }]
              Make an impression: [{ say: Everyone here will remember it. }]
      miss:
        when: otherwise
        text: "It goes badly, and you mark experience."
        steps: [{ stop: Forward }, { change: experience, by: 1 }]
    success: outcome = hit

actions:
  clash:
    inputs: { target: enemy }
    steps:
      - { check: move, with: { stat: Bold }, success: [{ change: target.harm, by: 3 }], failure: [{ change: harm, by: 2 }] }

initiative: none
roles: { health: harm, attacks: [clash] }

intended: { unused: { experience: This recipe stops short of advancement. } }

examples:
  A bonus is used up by the next roll:
    characters: { Mo: { stats: { Bold: 2 }, harm: 1 } }
    steps:
      - { check: Bold, dice: [3, 2], choices: [[Find an opening, Make an impression]], expect: { outcome: hit, harm: 1 } }
      - { check: Bold, dice: [1, 2], expect: { total: 6, experience: 1, Forward in effects: no } }
  Anyone acts at any time:
    characters: { Mo: {}, Rat: {} }
    steps:
      - fight: { Us: [Mo], Them: [Rat] }
      - { who: Rat, act: clash, dice: [1, 1], expect: { Rat.experience: 1, Rat.harm: 2 } }
