lists:
  abilities:
    entries:
      First to Know:
        text: Add 2 to initiative.
        modifiers: { change: initiative_bonus, add: 2 }
      Crack Shot:
        text: Add 1 to attacks with Ranged Combat.
        modifiers: { change: attack.total, when: skill = Ranged_Combat, add: 1 }
      Sound the Alarm:
        text: Without using your action, raise an ally's initiative by 1d6 for the rest of the fight.
        from_level: 2
        uses: 2
        action:
          inputs: { friend: ally }
          range: 30
          cost: { uses_left: 1 }
          steps:
            - roll: { head_start: 1d6 }
            - { start: Quickened, on: friend, amount: head_start }

      Dig In:
        text: Guard gives you 2 more Defense.
        modifiers: { change: guard_bonus, add: 2 }
      Cover a Friend:
        text: Use your action to give your Guard to an ally within 2 yards, until your next turn begins.
        action:
          inputs: { friend: ally }
          range: 2
          cost: { actions_left: 1 }
          steps:
            - roll: { guard: 1d4 + guard_bonus }
            - { start: Covered, on: friend, amount: guard, turns: 1, until: start }
      Wide Swing:
        text: Everyone else within 2 yards, friend or foe, makes a Prowess defense roll against 12 or takes 1d10.
        from_level: 2
        uses: 2
        action:
          cost: { actions_left: 1, uses_left: 1 }
          steps:
            - roll: { damage: 1d10 }
            - area: 2
              steps:
                - if: victim != self
                  then:
                    - check: defense
                      on: victim
                      with: { attribute: victim.Prowess, threshold: 12 }
                      failure: [{ change: victim.hp, by: -damage }]

      Field Dressing:
        text: Restore 1d6 + your level hit points to an ally within a yard, even one who is down.
        uses: 3
        action:
          during: any
          inputs: { patient: ally }
          range: 1
          cost: { actions_left: 1, uses_left: 1 }
          steps:
            - roll: { healing: 1d6 + level }
            - { change: patient.hp, by: healing }
      Wake-up Shot:
        text: An ally within a yard gains 1d8 initiative for the rest of the fight.
        uses: 1
        action:
          inputs: { patient: ally }
          range: 1
          cost: { actions_left: 1, uses_left: 1 }
          steps:
            - roll: { jolt: 1d8 }
            - { start: Quickened, on: patient, amount: jolt }
      Knows Where It Hurts:
        text: Add 1 to your attacks.
        from_level: 3
        modifiers: { change: attack.total, add: 1 }

      Never There:
        text: Add 1 to Defense while you are not overloaded.
        modifiers: { change: defense, when: not overloaded, add: 1 }
      Pocket Sand:
        text: Without using your action, blind an enemy within 3 yards who fails a Prowess defense roll against 12.
        uses: 2
        action:
          inputs: { target: enemy }
          range: 3
          cost: { uses_left: 1 }
          steps:
            - check: defense
              on: target
              with: { attribute: target.Prowess, threshold: 12 }
              failure: [{ start: Blinded, on: target, turns: 1, until: end, whose: target }]
      Pack Rat:
        text: Your load limit is 30 lb higher.
        from_level: 2
        modifiers: { change: load_limit, add: 30 }

      Hard Hands:
        text: Add 1 to attacks with Unarmed Combat.
        modifiers: { change: attack.total, when: skill = Unarmed_Combat, add: 1 }
      Sway:
        text: While you wear no armor, add 2 to Defense and 1 to Guard.
        modifiers:
          - { change: defense, when: armors_worn = 0, add: 2 }
          - { change: guard_bonus, when: armors_worn = 0, add: 1 }
      Flurry:
        text: Once your action is spent, take another.
        from_level: 2
        uses: 2
        action:
          requires: { require: actions_left = 0, message: Use your own action first. }
          cost: { uses_left: 1 }
          steps:
            - { change: actions_left, by: 1 }
