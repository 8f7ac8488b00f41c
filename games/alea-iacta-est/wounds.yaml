options:
  head_doubling:
    label: When head wounds double
    origin: inherited
    text: Tables differ on whether the Body Type Modifier comes off before or after the doubling.
    default: last
    choices: { last: After the Body Type Modifier is subtracted, before_btm: Before the Body Type Modifier is subtracted }

tables:
  body_type:
    origin: inherited
    text: The Body Type Modifier of each Body.
    rows: { 2 or less: 0, 3-4: 1, 5-7: 2, 8-9: 3, 10: 4, 11 or more: 5 }
  body_damage:
    origin: inherited
    text: What each Body adds to melee damage.
    rows: { 2 or less: -2, 3-4: -1, 5-7: 0, 8-9: 1, 10: 2, 11-12: 4, 13-14: 6, 15 or more: 8 }
  hit_location:
    origin: inherited
    text: Where a hit lands, on a d10.
    rows: { 1: Head, 2-4: Torso, 5: Right arm, 6: Left arm, 7-8: Right leg, 9-10: Left leg }
  wound_state:
    origin: inherited
    text: The state that each total of damage leaves one in.
    rows:
      0: Unhurt
      1-4: Light
      5-8: Serious
      9-12: Critical
      13-16: Mortal 0
      17-20: Mortal 1
      21-24: Mortal 2
      25-28: Mortal 3
      29-32: Mortal 4
      33-36: Mortal 5
      37-40: Mortal 6
      41 or more: Dead

groups:
  locations:
    one: location
    label: Armor by location
    origin: inherited
    text: Each location has the best armor that is worn on it.
    fields:
      limb: { type: yes or no, fixed: yes, hidden: yes }
      destroyed: { type: yes or no, when: destroyed }
    values:
      armor: { formula: 0, text: It comes off each hit that lands there. A bare location has none. }
    entries:
      Head: {}
      Torso: {}
      Right arm: { limb: yes }
      Left arm: { limb: yes }
      Right leg: { limb: yes }
      Left leg: { limb: yes }

tracks:
  damage:
    origin: inherited
    text: Every four points is one wound state worse, and 41 is death.
    goes: up
    bands: wound_state

values:
  btm:
    label: Body Type Modifier
    origin: inherited
    text: It goes by your Body, and is taken off each wound.
    formula: body_type(Body)
  damage_bonus:
    origin: inherited
    text: It goes by your Body, and is added to melee damage.
    formula: body_damage(Body)
    signed: yes
  stun_number:
    label: Stun save
    origin: inherited
    text: Your Body, less 1 for each wound state past Light.
    formula: Body - max(0, ceil(damage / 4) - 1)
  death_number:
    label: Death save
    origin: inherited
    text: Your Body, less the number of your Mortal state. At Mortal 2, it is Body − 2.
    formula: Body - max(0, ceil(damage / 4) - 4)
  mortal: { formula: damage >= 13, hidden: yes }
  dead: { formula: damage >= 41 or Dead in effects, hidden: yes }
  stunned: { formula: Stunned in effects, hidden: yes }
  dying: { formula: mortal and not dead and not (Stabilized in effects), hidden: yes }

modifiers:
  Serious wounds:
    origin: inherited
    text: At 5 to 8 damage, Reflexes and Coordination are 2 lower.
    change: [Reflexes, Coordination]
    when: damage >= 5 and damage <= 8
    add: -2
  Critical wounds:
    origin: inherited
    text: At 9 to 12 damage, Reflexes, Coordination, Intelligence and Willpower are halved, rounding up.
    change: [Reflexes, Coordination, Intelligence, Willpower]
    when: damage >= 9 and damage <= 12
    divide: 2
    round: up
  Mortal wounds:
    origin: inherited
    text: From 13 damage, Reflexes, Coordination, Intelligence and Willpower are a third, rounding up.
    change: [Reflexes, Coordination, Intelligence, Willpower]
    when: mortal
    divide: 3
    round: up

effects:
  Stunned: { origin: inherited, text: You can do nothing but try the stun save again on each of your turns. }
  Stabilized: { origin: inherited, text: No more death saves until a new wound. }
  Dead: { origin: inherited, text: You are out of the fight for good. }

checks:
  stun_save:
    origin: inherited
    text: After every wound, roll a d10. If it is over your stun save, you are stunned, and out of action.
    roll: { total: d10 }
    goal: stun_number
    success: total <= goal
  death_save:
    origin: inherited
    text: >-
      Roll a d10, and die if it is over your death save. You roll when a hit destroys a limb or leaves you Mortal, and
      on every turn that you are Mortal and not stabilized.
    roll: { total: d10 }
    goal: death_number
    success: total <= goal

procedures:
  wound:
    origin: inherited
    text: >-
      Take the location's armor off the hit. If anything is left, that armor drops by 1, and you subtract the Body Type
      Modifier, leaving at least 1. Double it on the head, and add it to the victim's damage. A single wound of 9 or
      more is fatal on the head, and destroys an arm or a leg. Then roll any death save, and the stun save.
    inputs: { location: locations, amount: number }
    steps:
      - let:
          through: amount - location.armor
      - if: through <= 0
        then:
          - say: The hit does no harm.
        else:
          - if: location.armor > 0
            then:
              - { raise: pierced, with: { location: location } }
          - let:
              taken: >-
                if location != Head then max(1, through - btm)
                else if head_doubling = last then 2 * max(1, through - btm) else max(1, 2 * through - btm)
              maimed: location.limb and taken >= 9
          - { change: damage, by: taken }
          - stop: Stabilized
          - if: damage >= 41 or (location = Head and taken >= 9)
            then:
              - do: die
            else:
              - if: maimed
                then:
                  - { set: location.destroyed, to: yes }
              - if: (maimed or mortal) and not dead
                then:
                  - { check: death_save, failure: [do: die] }
              - if: not dead
                then:
                  - { check: stun_save, failure: [start: Stunned] }
  die:
    hidden: yes
    steps:
      - start: Dead
      - stop: Stunned

reactions:
  Bleeding out:
    origin: inherited
    text: A Mortal wound calls for a death save on each of your turns, until someone stabilizes you.
    on: turn
    when: dying
    steps:
      - { check: death_save, failure: [do: die] }
  Coming round:
    origin: inherited
    text: A stunned combatant tries the stun save again on each of their turns.
    on: turn
    when: stunned and not dead
    steps:
      - { check: stun_save, success: [stop: Stunned] }

actions:
  come_round:
    origin: inherited
    text: Once the fight is over, one who is stunned goes on trying the stun save.
    during: peace
    even_when_out: yes
    requires:
      - { require: stunned, message: "{self} is not stunned." }
    steps:
      - { check: stun_save, success: [stop: Stunned] }

  stabilize:
    origin: inherited
    text: >-
      Roll Technical and First Aid on someone else within 1 m, with all their damage as the target. A success ends their
      death saves until they are hurt again.
    during: any
    inputs:
      patient: other
      bonus: number
      luck: { label: Luck to spend, type: number, whole: yes, min: 0, max: luck_left, when: spend_luck and luck_timing = before }
    range: 1
    requires:
      - { require: patient.damage > 0 and not patient.dead, message: "First aid can do nothing for {patient}." }
    cost: { actions_taken: 1 }
    steps:
      - check: skill
        with:
          { skill: First_Aid, attribute: Technical, target: patient.damage, circumstance: haste, bonus: bonus, luck: input.luck }
        success:
          - { start: Stabilized, on: patient }
