name: Invoke
text: Roll four Fate dice and a skill. Each fate point that you spend adds 2.

groups:
  slots:
    label: Stress and consequences
    fields:
      absorbs: { type: number, fixed: yes }
    tracks:
      marked: { goes: up, max: 1, show: boxes }
    entries: { Light stress: 1, Heavy stress: 2, Sprain: 4, Broken bone: 6 }

fields: { brawl: { type: number, default: 1 }, taken_out: yes or no }
tracks: { fate: { max: 5, start: 3, show: pips } }

checks:
  overcome:
    inputs: { skill: number, goal: { type: number, default: 2, gm: yes } }
    roll: 4dF + skill
    goal: input.goal
    success: total >= input.goal
    choices:
      invoke: { text: Each point adds 2., amount: any, cost: { fate: amount }, add: 2 * amount }

actions:
  attack:
    inputs: { target: enemy }
    steps:
      - check: overcome
        with: { skill: brawl, goal: target.brawl + 1 }
        success:
          - let: { hit: overcome.total - target.brawl }
          - choose: What takes this hit of {hit}?
            on: target
            from: target.slots
            where: marked = 0 and absorbs >= hit
          - { if: slot = nothing, then: [{ set: target.taken_out, to: yes }], else: [{ change: slot.marked, by: 1 }] }

roles: { out: taken_out, attacks: [attack] }

examples:
  Just enough, if there is enough:
    characters: { Lu: { fate: 1 } }
    steps:
      - { check: overcome, with: { skill: 1, goal: 4 }, dice: [0, 0, 1, -1], expect: { success: no, fate: 1, chance: 38.27% } }
      - { check: overcome, with: { skill: 1, goal: 4 }, dice: [0, 0, 1, 0], expect: { total: 4, fate: 0 } }
  Whoever is hit picks what takes it:
    characters: { Lu: {}, Thug: {} }
    steps:
      - fight: { Us: [Lu], Them: [Thug] }
      - { act: attack, dice: [1, 1, 0, 0], choices: [Sprain], expect: { Thug.Sprain.marked: 1, Thug.Heavy_stress.marked: 0 } }
