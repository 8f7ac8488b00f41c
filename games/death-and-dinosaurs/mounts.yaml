principles:
  A mount's load:
    chapter: play
    origin: added
    text: >-
      A mount has its own gear and its own load limit. What you hand to it no longer weighs on you, and you do not count
      against its limit.

fields:
  mount:
    type: character
    origin: added
    text: The beast that you ride. You share its place, and move as one on your turn.
  rideable: { type: yes or no, hidden: yes, origin: added }

roles:
  mount: mount

modifiers:
  Mounted:
    origin: added
    text: A rider moves at the mount's speed.
    change: move
    when: mount != nothing and mount.hp > 0
    set: mount.move

reactions:
  Keeping your seat:
    origin: added
    text: >-
      At the start of your turn on a mount that has lost half its hit points, roll Animal Handling or be thrown. A mount
      that falls always throws you.
    on: turn
    when: mount != nothing and 2 * mount.hp <= mount.max_hp
    steps:
      - if: mount.hp > 0 and hp > 0
        then: [{ check: skill, with: { skill: Animal_Handling }, failure: [{ do: thrown }] }]
        else: [{ do: thrown }]
  Being ridden:
    origin: added
    text: A mount moves on its rider's turn. On its own turn, it only acts.
    on: turn
    when: rideable and any(allies where mount = self)
    steps: [{ set: movement_left, to: 0 }]

procedures:
  thrown:
    origin: added
    text: A rider who is thrown is on foot, with their own move.
    steps:
      - say: "{self} is thrown from {mount}."
      - { set: mount, to: nothing }
      - reset: movement_left

actions:
  ride:
    origin: added
    text: >-
      Outside a fight, roll Animal Handling to get on a beast that can be ridden. To get off, change Mount on your
      sheet.
    during: peace
    inputs:
      beast: { type: other, where: beast.rideable }
    steps:
      - check: skill
        with: { skill: Animal_Handling }
        success: [{ set: mount, to: beast }]
        failure: [{ say: "{beast} will not have it." }]
