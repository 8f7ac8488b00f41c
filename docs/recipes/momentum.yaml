name: Momentum
text: Beat two d10s with a d6 and a stat, or burn the momentum that you have built up.

groups:
  stats:
    fields:
      score: { type: number, default: 1, min: 1, max: 3 }
    entries: [Edge, Heart, Wits]

tracks:
  momentum: { start: 2, max: 10 }

checks:
  move:
    text: Your score, which is at most 10, must be higher than each d10.
    inputs:
      using: { type: stats, optional: yes }
      stat: { type: number, default: using.score }
    roll:
      total: min(10, d6 + stat)
      first_d10: d10
      second_d10: d10
    outcomes:
      strong:
        when: total > first_d10 and total > second_d10
        text: You are in control.
      weak: total > first_d10 or total > second_d10
      miss: otherwise
    success: outcome != miss
    choices:
      burn:
        text: Use your momentum as the score. It then drops to 2.
        set: { total: momentum }
        steps: [{ set: momentum, to: 2 }]

examples:
  Burn only when it helps:
    characters: { Kit: { momentum: 8, stats: { Edge: 2 } } }
    steps:
      - { check: Edge, dice: [3, 4, 9], expect: { outcome: weak, momentum: 8, chance: { strong: 49%, weak: 42%, miss: 9% } } }
      - { check: Edge, dice: [3, 4, 7], expect: { outcome: strong, total: 8, momentum: 2 } }
