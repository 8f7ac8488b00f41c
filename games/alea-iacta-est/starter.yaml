# What the draft leaves to the table. All of it is ours, and can be replaced.

tracks:
  money:
    origin: added
    text: A new character has 1,000. An opponent has only what its entry gives it.
    start: if creature then 0 else 1000
    min: 0

actions:
  rest:
    label: Rest for a day
    origin: added
    text: Once the wounds are stabilized, a day's rest heals 1 damage. Rest also ends a stun.
    during: peace
    even_when_out: yes
    requires:
      - { require: not dead, message: The dead do not heal. }
      - { require: damage = 0 or Stabilized in effects, message: "{self} must be stabilized before rest can help." }
    steps:
      - stop: Stunned
      - { change: damage, by: -1 }
      - if: damage = 0
        then:
          - stop: Stabilized
