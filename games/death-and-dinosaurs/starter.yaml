# What the draft mentions and never supplies. All of it is ours, and can be replaced.

principles:
  Going down:
    chapter: fights
    origin: added
    text: At 0 hit points you are down and out of the fight. Whether you die is up to the GM.

lists:
  classes:
    one: class
    origin: added
    fields:
      initiative_die: { type: dice, default: d6 }
      hit_points: { type: number, text: "At level 1, before Fortitude. Each later level adds a third as many, rounded up." }
      trained: { type: skills, many: yes }
      hobby: { type: skills, many: yes }
      abilities: { type: abilities, many: yes }

  abilities:
    one: ability
    origin: added
    text: Your class gives you these. One that names a level is yours from that level on.
    when: level >= from_level
    fields:
      from_level: { type: number, default: 1 }
      uses: { type: number, text: How often it can be used. A night's rest brings them all back. }
    tracks:
      uses_left: { max: uses, resets: rest, when: uses > 0 }

  items:
    one: item
    origin: added
    text: An item counts only while it is equipped. Its Defense, if it has any, adds to yours.
    carried: yes
    cost: { money: price }
    fields:
      weight: { type: number, unit: lb, min: 0 }
      price: { type: number, min: 0 }
      skill:
        type: skills
        text: The skill that attacks with it. Unless it is given, the range decides between Ranged and Melee Combat.
        default: if damage = nothing then nothing else if range > 0 then Ranged_Combat else Melee_Combat
      damage: dice
      reach: { type: number, unit: yd, text: "Hand to hand, 1 yard unless it is given." }
      range:
        text: How far it shoots or is thrown. A ranged weapon that lists none reaches 30 yards.
        type: number
        unit: yd
      defense: { type: number, signed: yes }
      armor: { type: yes or no, text: Only one armor can be worn at a time. }
    values:
      is_weapon: { formula: item.skill != nothing and damage != nothing, hidden: yes }
      hand_to_hand: { formula: range = 0 and item.skill != Ranged_Combat, hidden: yes }
      reaches:
        label: Full reach
        formula: if range > 0 then range else if reach > 0 then reach else if hand_to_hand then 1 else 30
        hidden: yes
    modifiers:
      - { change: defense, add: item.defense }
    entries:
      Unarmed: { hidden: yes, skill: Unarmed Combat, damage: 1d4, text: Fists and feet. }

values:
  max_hp:
    label: Max hit points
    origin: added
    text: >-
      Start with your class's hit points, and add a third as many, rounded up, at each later level. Add your Fortitude
      modifier for every level. You have at least 1 a level. If the class lists no hit points, use your Fortitude score.
    formula: >-
      if class.hit_points = 0 then Fortitude
      else max(level, class.hit_points + (level - 1) * ceil(class.hit_points / 3) + level * Fortitude.modifier)
  armors_worn: { formula: count(gear where equipped and armor), hidden: yes }

rules:
  One armor:
    origin: added
    text: You wear no more than one armor.
    require: armors_worn <= 1
    message: Only one armor can be worn at a time.

tracks:
  hp:
    label: Hit points
    origin: added
    text: Damage takes them away, and healing gives them back, up to your max.
    max: max_hp
  money:
    origin: added
    text: A new character has 100. A creature has only what its entry gives it.
    start: if creature then 0 else 100
    min: 0
  treatments: { max: 1, start: 0, hidden: yes }

events:
  rest: { text: A night's rest. }

reactions:
  Wounds to dress:
    origin: added
    text: After each fight, Medicine can help once.
    on: fight_end
    steps:
      - { set: treatments, to: 1 }

actions:
  rest:
    label: Rest for the night
    origin: added
    text: >-
      Sleep gives back as many hit points as your level and Fortitude modifier together, and never fewer than 1. It also
      brings back the uses of your abilities.
    even_when_out: yes
    during: peace
    steps:
      - { change: hp, by: "max(1, level + Fortitude.modifier)" }
      - raise: rest

  treat:
    label: Treat wounds
    origin: added
    text: A successful Medicine roll restores 1d6 hit points. Each patient gets one try after each fight.
    during: peace
    inputs:
      patient: combatant
    requires:
      - require: patient.treatments > 0
        message: "{patient} has no fresh wounds to treat. Medicine helps once after each fight."
    steps:
      - { set: patient.treatments, to: 0 }
      - check: skill
        with: { skill: Medicine }
        success:
          - roll: { healing: 1d6 }
          - { change: patient.hp, by: healing }
