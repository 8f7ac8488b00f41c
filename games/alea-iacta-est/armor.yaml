# Wear belongs to the piece of armor, so it goes wherever that goes, and a new piece has none.

events:
  pierced:
    text: A hit has gone through the armor at one location.
    inputs: { location: locations }

lists:
  items:
    fields:
      armor: { type: number, min: 0 }
      covers: { type: locations, many: yes }
    tracks:
      head_holes: { origin: inherited, goes: up, max: item.armor, when: head_holes > 0 }
      torso_holes: { origin: inherited, goes: up, max: item.armor, when: torso_holes > 0 }
      right_arm_holes: { origin: inherited, goes: up, max: item.armor, when: right_arm_holes > 0 }
      left_arm_holes: { origin: inherited, goes: up, max: item.armor, when: left_arm_holes > 0 }
      right_leg_holes: { origin: inherited, goes: up, max: item.armor, when: right_leg_holes > 0 }
      left_leg_holes: { origin: inherited, goes: up, max: item.armor, when: left_leg_holes > 0 }
    modifiers:
      - change: locations.armor
        origin: inherited
        text: A piece of armor protects each location that it covers by its Armor, less 1 for each hole that it has there.
        when: location in covers
        min: >-
          item.armor - (if location = Head then head_holes else if location = Torso then torso_holes
          else if location = Right_arm then right_arm_holes else if location = Left_arm then left_arm_holes
          else if location = Right_leg then right_leg_holes else left_leg_holes)
    reactions:
      Wear:
        origin: inherited
        text: A hit that goes through takes 1 from each piece of armor at that location, and leaves the rest of it whole.
        on: pierced
        when: location in covers
        steps:
          - { if: location = Head, then: [{ change: head_holes, by: 1 }] }
          - { if: location = Torso, then: [{ change: torso_holes, by: 1 }] }
          - { if: location = Right_arm, then: [{ change: right_arm_holes, by: 1 }] }
          - { if: location = Left_arm, then: [{ change: left_arm_holes, by: 1 }] }
          - { if: location = Right_leg, then: [{ change: right_leg_holes, by: 1 }] }
          - { if: location = Left_leg, then: [{ change: left_leg_holes, by: 1 }] }

rules:
  Armor covers something:
    origin: added
    text: Armor should list what it covers.
    for: items
    warn: yes
    require: item.armor = 0 or any(locations where location in item.covers)
    message: "{item} covers no location, so it stops nothing."
