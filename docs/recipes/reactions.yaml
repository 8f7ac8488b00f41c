name: Reactions
text: A d20 fight in which people act out of turn.
unit: step

fields: { armor: { type: number, default: 12 } }

tracks:
  health: 20
  action: { max: 1, resets: turn }
  reaction: { max: 1, resets: turn }
  movement: { max: 6, resets: turn }
  slots: { label: Spell slots, max: 2, resets: [short_rest, long_rest], show: pips }

events: { short_rest: {}, long_rest: {}, hit: { inputs: { score: number } } }

effects:
  Parrying: { modifiers: { change: armor, add: 5 } }
  Concentrating: { text: It ends when you are wounded. }
  Blessed: { modifiers: { change: [attack.total, save.total], add: d4 } }

checks:
  attack: { inputs: { armor_class: number }, roll: d20 + 4, goal: armor_class, success: total >= goal }
  save: { roll: d20, goal: 12, success: total >= goal }

procedures:
  wound: { inputs: { harm: number }, steps: [{ change: health, by: -harm }, { stop: Concentrating }] }
  swing:
    inputs: { target: enemy }
    steps:
      - check: attack
        with: { armor_class: target.armor }
        success:
          - { raise: hit, on: target, with: { score: attack.total } }
          - if: attack.total >= target.armor
            then: [{ do: wound, on: target, with: { harm: d8 } }]
            else: [{ say: "{target} turns it aside." }]
          - { stop: Parrying, on: target }

reactions:
  Parry:
    on: hit
    ask: You are hit. Spend your reaction for 5 more armor?
    cost: { reaction: 1 }
    default: score < armor + 5
    steps: [{ start: Parrying }]
  Parting blow:
    on: enemy_moves
    when: before <= 1 and after > 1
    ask: "{mover} is leaving your reach. Attack?"
    cost: { reaction: 1 }
    steps: [{ do: swing, with: { target: mover } }]

actions:
  strike: { inputs: { target: enemy }, range: 1, cost: { action: 1 }, steps: [{ do: swing, with: { target: target } }] }
  bless:
    inputs: { target: ally }
    cost: { action: 1, slots: 1 }
    steps: [{ start: Concentrating }, { start: Blessed, on: target, while: Concentrating }]
  scorch:
    inputs: { target: enemy }
    cost: { action: 1, slots: 1 }
    steps:
      - roll: { fire: 3d6 }
      - { check: save, on: target }
      - { do: wound, on: target, with: { harm: if save.success then floor(fire / 2) else fire } }
  short rest: { during: peace, steps: [{ raise: short_rest }] }
  long rest: { during: peace, steps: [{ raise: long_rest }, { reset: health }] }

initiative: d20
roles: { health: health, speed: 6, movement: movement, attacks: [strike] }

examples:
  A parry, and a parting blow:
    characters: { Ana: {}, Bo: {} }
    steps:
      - { fight: { Red: [Ana], Blue: [Bo] }, at: { Ana: [0, 0], Bo: [1, 0] }, dice: [15, 3] }
      - { act: strike, dice: [10], choices: [yes], expect: { Bo.health: 20, Bo.reaction: 0 } }
      - end: turn
      - { move: [4, 0], dice: [9, 6], choices: [yes, no], expect: { Bo.health: 14, Ana.reaction: 0 } }
  A blessing ends with its caster's concentration:
    characters: { Ana: {}, Cy: {}, Bo: {} }
    steps:
      - { fight: { Red: [Ana, Cy], Blue: [Bo] }, dice: [15, 10, 3] }
      - { act: bless, with: { target: Cy }, expect: { slots: 1 } }
      - end: turn
      - { act: strike, dice: [2, 3], expect: { total: 9 } }
      - end: turn
      - { act: scorch, with: { target: Ana }, dice: [[2, 3, 4], 12], expect: { Ana.health: 16, Blessed in Cy.effects: no } }
      - end: fight
      - { act: short rest, expect: { slots: 2 } }
