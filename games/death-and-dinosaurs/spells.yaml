lists:
  abilities:
    entries:
      Cinder Bloom:
        text: >-
          A spell. Fire opens around an enemy within 30 yards, out to 1d4 yards. Everyone inside takes 2d6, or half
          with a Prowess defense roll against 12.
        uses: 2
        action:
          inputs: { target: enemy }
          range: 30
          cost: { actions_left: 1, uses_left: 1 }
          steps:
            - roll: { damage: 2d6 }
            - area: 1d4
              around: target
              steps:
                - check: defense
                  on: victim
                  with: { attribute: victim.Prowess, threshold: 12 }
                  success: [{ change: victim.hp, by: -floor(damage / 2) }]
                  failure: [{ change: victim.hp, by: -damage }]
      Amber Skin:
        text: A spell. For 1d6 rounds, you or an ally within 10 yards has 3 more Defense.
        uses: 2
        action:
          inputs: { friend: ally }
          range: 10
          cost: { actions_left: 1, uses_left: 1 }
          steps:
            - roll: { duration: 1d6 }
            - { start: Cased in Amber, on: friend, turns: duration, until: start }
      Tar Pit:
        text: >-
          A spell. The ground turns to tar around an enemy within 20 yards, out to 1d6 yards. Everyone inside who fails
          a Strength defense roll against 12 is mired for 1d4 of their turns.
        from_level: 2
        uses: 1
        action:
          inputs: { target: enemy }
          range: 20
          cost: { actions_left: 1, uses_left: 1 }
          steps:
            - roll: { duration: 1d4 }
            - area: 1d6
              around: target
              steps:
                - check: defense
                  on: victim
                  with: { attribute: victim.Strength, threshold: 12 }
                  failure: [{ start: Mired, on: victim, turns: duration, until: end, whose: victim }]
      Borrowed Seconds:
        text: >-
          A spell on the mind. Roll Lore against the Awareness of an enemy within 20 yards, to take 1d8 of their
          initiative for your own.
        from_level: 2
        uses: 2
        action:
          inputs: { target: enemy }
          range: 20
          cost: { actions_left: 1, uses_left: 1 }
          steps:
            - check: skill
              with: { skill: Lore }
              against: target
              their: { skill: target.Awareness }
              success:
                - roll: { seconds: 1d8 }
                - { start: Slowed, on: target, amount: seconds }
                - { start: Quickened, amount: seconds }
