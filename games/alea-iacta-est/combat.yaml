principles:
  Actions:
    chapter: fights
    origin: inherited
    text: >-
      The first action of a turn is free. The second adds 3 to its target, the third 6, and so on. Running is an action.
  Plain dice:
    chapter: fights
    origin: inherited
    text: Hit location, damage and saves use plain dice, which never explode.

options:
  open_initiative:
    label: Open-ended initiative
    origin: inherited
    text: Initiative uses the open-ended d10 of skill rolls, in place of a plain one.
    default: no

roles:
  check: skill
  health: damage
  out: dead or stunned
  lingering: not dead
  speed: run
  movement: movement_left
  dash: run
  attacks: [shoot, strike]
  ready: [reload]
  improvise:
    Attributes: { default: 6, set: attributes.score }
    Skills: { default: 3, set: skills.level }

initiative:
  origin: inherited
  text: Every round, roll d10 and add Reflexes and what Combat Sense gives. Ties go to Reflexes, and then to d10s.
  every: round
  roll: (if open_initiative then open_d10 else d10) + Reflexes + initiative_bonus
  ties: [Reflexes, d10]

tables:
  band_target:
    origin: inherited
    text: The target number of a shot at each range.
    rows: { point blank: 10, close: 15, medium: 20, long: 25, extreme: 30 }

fields:
  innate:
    label: Natural weapons
    type: items
    many: yes
    default: [Punch, Kick]
    hidden: yes
    origin: inherited
    text: Everyone can punch and kick. A creature may bite instead.

values:
  initiative_bonus: { origin: written, formula: 0, signed: yes, text: "What Combat Sense gives, if you have it." }
  best_defense:
    origin: inherited
    text: A defender in melee uses Athletics, Brawling, Dodge or Melee, whichever is highest.
    formula: best(level for skills where skill = Dodge or skill = Melee or skill = Brawling or skill = Athletics)
    hidden: yes
  haste:
    label: Further actions
    formula: if fighting then 3 * max(0, actions_taken - 1) else 0
    hidden: yes

tracks:
  actions_taken: { origin: inherited, goes: up, resets: turn }
  movement_left: { origin: inherited, label: Movement, start: 0, min: 0, resets: turn, unit: m }
  runs_left: { max: 1, resets: turn, hidden: yes, spent: You can run only once in a round. }
  aims_left: { max: 1, resets: turn, hidden: yes, spent: Aiming takes the round. }
  aim: { origin: inherited, label: Rounds aimed, goes: up, max: 3, resets: fight_end, when: aim > 0 }

lists:
  items:
    one: item
    origin: added
    text: An item counts only while it is equipped.
    carried: yes
    cost: { money: price }
    fields:
      price: { type: number, min: 0 }
      skill: { type: skills, text: The skill that attacks with it. }
      damage: dice
      accuracy: { type: number, signed: yes }
      range: { type: number, unit: m, text: Long range. A weapon without one is for melee. }
      shots: { type: number, aliases: [magazine], text: "Rounds in a full load. Without it, the weapon never runs out." }
      rate:
        label: Rate of fire
        type: number
        aliases: [rate_of_fire, rof]
        text: "Rounds in one action: 3 allows a burst, and more allows full auto."
      reach: { type: number, unit: m, text: "In melee, 1 m unless it is given." }
      weight: { type: number, min: 0, text: For the record. No rule reads it. }
    values:
      is_weapon: { formula: item.skill != nothing and item.damage != nothing, hidden: yes }
      is_gun: { formula: is_weapon and range > 0, hidden: yes }
    tracks:
      ammo: { label: Ammunition, origin: inherited, max: shots, when: shots > 0, spent: Not enough rounds are loaded. }
    entries:
      Punch: { origin: inherited, hidden: yes, skill: Brawling, damage: ceil(d6 / 2) }
      Kick: { origin: inherited, hidden: yes, skill: Brawling, damage: d6 }

rules:
  A whole weapon:
    origin: added
    text: An item that does damage should name a skill.
    for: items
    warn: yes
    require: item.damage = nothing or item.skill != nothing
    message: "{item} names no skill, so nobody can attack with it."
  Guns have a range:
    origin: added
    text: A gun should list a range.
    for: items
    warn: yes
    require: range > 0 or not (item.skill = Handgun or item.skill = Rifle or item.skill = Submachine_Gun)
    message: "{item} has no range, so it counts as a melee weapon."

procedures:
  fire:
    origin: inherited
    text: >-
      Roll Coordination, the skill and the weapon's accuracy against the target of the range band. Point blank is up to
      1 m, and does maximum damage. Close is up to a quarter of the weapon's range, medium half, long all of it, and
      extreme double.
    inputs:
      target: combatant
      weapon: items
      attribute: attributes
      meters: number
      mode: { choices: [single, burst, auto] }
      rounds: { type: number, default: 1 }
      called: text
      circumstance: number
      bonus: number
      luck: number
    steps:
      - let:
          band: >-
            if meters <= 1 then "point blank" else if meters <= weapon.range / 4 then "close"
            else if meters <= weapon.range / 2 then "medium" else if meters <= weapon.range then "long" else "extreme"
          range_target: band_target(band)
          automatic_fire: >-
            if mode = burst then (if band = "long" or band = "extreme" then 0 else -3)
            else if mode = auto then floor(rounds / 10) * (if band = "point blank" or band = "close" then -1 else 1) else 0
          called_shot: if called = nothing then 0 else 4
          aiming: aim
      - { set: aim, to: 0 }
      - say: "{meters} m is {band} range."
      - check: skill
        as: shot
        with:
          skill: weapon.skill
          attribute: attribute
          bonus: weapon.accuracy + bonus
          luck: input.luck
          in_combat: yes
          target: range_target + automatic_fire + called_shot - aiming + haste
          circumstance: circumstance
        success:
          - if: mode = single
            then:
              - { do: bullet, with: { target: target, weapon: weapon, point_blank: meters <= 1, called: called } }
            else:
              - roll:
                  landed: if mode = burst then ceil(d6 / 2) else min(rounds, shot.total - shot.goal)
              - repeat: landed
                label: "{landed} of {rounds} rounds hit {target}"
                each: Round
                until: target.dead
                steps:
                  - { do: bullet, with: { target: target, weapon: weapon, point_blank: meters <= 1 } }

  bullet:
    origin: inherited
    text: For each bullet that hits, roll its location and then the weapon's damage. Finish that wound before the next.
    inputs: { target: combatant, weapon: items, point_blank: yes or no, called: text }
    steps:
      - roll:
          location: if called = nothing then hit_location(d10) else called
          hit: if point_blank then maximum(weapon.damage) else weapon.damage
      - { do: wound, on: target, with: { location: first(target.locations where name = roll.location), amount: hit } }

actions:
  shoot:
    origin: inherited
    text: Fire one round. A called shot raises the target by 4, and hits the location that you name.
    inputs:
      target: enemy
      weapon: { type: items, where: weapon.is_gun }
      attribute: &attack_attribute { type: attributes, default: Coordination, origin: ruling }
      called: { label: Called shot, type: locations, optional: yes }
      circumstance: &circumstance { type: number, gm: yes, text: Added to the target. }
      bonus: &bonus { type: number, text: From equipment and the like. }
      luck: &luck { label: Luck to spend, type: number, whole: yes, min: 0, max: luck_left, when: spend_luck and luck_timing = before }
    range: 2 * weapon.range
    cost:
      actions_taken: 1
      weapon.ammo: if weapon.shots > 0 then 1 else 0
    steps:
      - do: fire
        with:
          <<: &shot
            target: target
            weapon: weapon
            attribute: attribute
            meters: distance
            circumstance: circumstance
            bonus: bonus
            luck: input.luck
          mode: single
          called: called.name

  burst:
    origin: inherited
    text: >-
      Fire three rounds, if the rate of fire allows. The target is 3 lower at medium range or nearer, and on a hit half
      a d6 of them land, rounded up.
    inputs:
      target: enemy
      weapon: { type: items, where: weapon.is_gun and weapon.rate >= 3 }
      attribute: *attack_attribute
      circumstance: *circumstance
      bonus: *bonus
      luck: *luck
    range: 2 * weapon.range
    cost: { actions_taken: 1, weapon.ammo: if weapon.shots > 0 then 3 else 0 }
    steps:
      - { do: fire, with: { <<: *shot, mode: burst, rounds: 3 } }

  full_auto:
    origin: inherited
    text: >-
      With a rate of fire above 3, fire up to that many rounds. Every whole 10 make the shot 1 easier out to close
      range, and 1 harder farther off. As many rounds hit as the margin by which you beat the target, up to the number
      fired.
    inputs:
      target: enemy
      weapon: { type: items, where: weapon.is_gun and weapon.rate > 3 }
      rounds:
        type: number
        whole: yes
        min: 1
        max: weapon.rate
        default: if weapon.shots > 0 then max(1, min(weapon.rate, weapon.ammo)) else weapon.rate
      attribute: *attack_attribute
      circumstance: *circumstance
      bonus: *bonus
      luck: *luck
    range: 2 * weapon.range
    cost: { actions_taken: 1, weapon.ammo: if weapon.shots > 0 then rounds else 0 }
    steps:
      - { do: fire, with: { <<: *shot, mode: auto, rounds: rounds } }

  strike:
    origin: inherited
    text: >-
      Within 1 m, roll Coordination and the weapon's skill against the defender's Reflexes and best defense. On a hit,
      roll its location, and the weapon's damage plus your damage bonus.
    inputs:
      target: enemy
      weapon: { type: items, where: weapon.is_weapon and not weapon.is_gun }
      attribute: *attack_attribute
      circumstance: *circumstance
      bonus: *bonus
      luck: *luck
    range: max(1, weapon.reach)
    cost: { actions_taken: 1 }
    steps:
      - { set: aim, to: 0 }
      - check: skill
        with:
          skill: weapon.skill
          attribute: attribute
          luck: input.luck
          circumstance: circumstance + haste
          bonus: bonus
          in_combat: yes
        against: target
        their: { skill: target.best_defense, attribute: target.Reflexes, in_combat: yes }
        success:
          - roll:
              location: hit_location(d10)
              hit: weapon.damage + damage_bonus
          - { do: wound, on: target, with: { location: first(target.locations where name = roll.location), amount: hit } }

  run:
    origin: inherited
    text: Running is an action, and covers up to your Run in meters. You can run once in a round.
    cost: { actions_taken: 1, runs_left: 1 }
    steps:
      - { change: movement_left, by: run }

  take_aim:
    label: Aim
    origin: inherited
    text: >-
      Aim a gun, once in a round. Your next shot is 1 easier for every round that you aim, up to three. A strike spoils
      the aim.
    requires:
      - { require: any(gear where is_gun and equipped), message: There is no gun in hand to aim. }
    cost: { actions_taken: 1, aims_left: 1 }
    steps:
      - { change: aim, by: 1 }

  reload:
    origin: inherited
    text: Reloading is an action, and fills the weapon.
    during: any
    inputs:
      weapon: { type: items, where: weapon.ammo < weapon.shots }
    cost: { actions_taken: 1 }
    steps:
      - reset: weapon.ammo

  use_skill:
    label: Use a skill
    origin: inherited
    text: Any other skill roll is an action too.
    inputs:
      skill: skills
      attribute: { type: attributes, default: skill.attribute }
      target: { type: number, default: 15, gm: yes }
      bonus: number
      luck: *luck
    cost: { actions_taken: 1 }
    steps:
      - check: skill
        with: { skill: skill, attribute: attribute, target: target, circumstance: haste, bonus: bonus, luck: input.luck }
