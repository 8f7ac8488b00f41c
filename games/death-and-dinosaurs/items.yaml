lists:
  items:
    entries:
      # Hand to hand
      Tooth dagger: { skill: Melee Combat, damage: 1d4, weight: 1, price: 3, text: It is still serrated. }
      Machete: { skill: Melee Combat, damage: 1d6, weight: 2, price: 8, text: Mostly for ferns. }
      Leaf-spring sword: { skill: Melee Combat, damage: 1d8, weight: 4, price: 20, text: Ground from the bones of a truck. }
      Herding pike: { skill: Melee Combat, damage: 1d8, reach: 3, weight: 8, price: 18, text: It keeps the teeth three yards off. }
      Tail-club maul: { skill: Melee Combat, damage: 1d10, weight: 14, price: 30, text: Its first owner swung it harder. }
      Ripsaw: { skill: Melee Combat, damage: 1d12, weight: 22, price: 70, text: Everything within a mile hears it start. }
      Claw wraps: { skill: Unarmed Combat, damage: 1d6, weight: 1, price: 12, text: Sickle claws laced over the knuckles. }

      # At a distance
      Sling: { skill: Ranged Combat, damage: 1d4, range: 30, weight: 0.5, price: 1 }
      Javelins: { skill: Ranged Combat, damage: 1d6, range: 20, weight: 6, price: 6 }
      Horn bow: { skill: Ranged Combat, damage: 1d6, range: 60, weight: 3, price: 18 }
      Dart pistol: { skill: Ranged Combat, damage: 1d6, range: 25, weight: 2, price: 15, text: Made for vets. }
      Scattergun: { skill: Ranged Combat, damage: 1d10, range: 12, weight: 8, price: 40 }
      Coil rifle: { skill: Ranged Combat, damage: 1d8, range: 120, weight: 9, price: 45, text: An hour of sun charges it. }
      Harpoon gun: { skill: Ranged Combat, damage: 2d6, range: 30, weight: 35, price: 90 }

      # Protection
      Hide coat: { defense: 1, armor: yes, weight: 8, price: 12 }
      Scute mail: { defense: 2, armor: yes, weight: 25, price: 35, text: Bony plates on a canvas shirt. }
      Keeper's plate: { defense: 3, armor: yes, weight: 55, price: 80, text: From the days when there were fences. }
      Frill shield:
        text: It also adds 1 to Guard.
        defense: 1
        weight: 10
        price: 15
        modifiers: { change: guard_bonus, add: 1 }

      # Tools
      Climbing kit:
        { weight: 10, price: 10, text: Add 2 to Climbing., modifiers: { change: skill.total, when: input.skill = Climbing, add: 2 } }
      Fern cloak:
        { weight: 3, price: 12, text: Add 1 to Stealth., modifiers: { change: skill.total, when: input.skill = Stealth, add: 1 } }
      Lock picks:
        { weight: 1, price: 12, text: Add 1 to Thievery., modifiers: { change: skill.total, when: input.skill = Thievery, add: 1 } }
      Surgeon's roll:
        { weight: 4, price: 20, text: Add 1 to Medicine., modifiers: { change: skill.total, when: input.skill = Medicine, add: 1 } }
      Tool belt:
        { weight: 8, price: 15, text: Add 1 to Engineer., modifiers: { change: skill.total, when: input.skill = Engineer, add: 1 } }
      Book of names:
        { weight: 3, price: 25, text: Add 1 to Lore., modifiers: { change: skill.total, when: input.skill = Lore, add: 1 } }

      # Used up
      Ginkgo tonic:
        text: Restores 1d8 hit points to you or an ally within a yard.
        weight: 0.5
        price: 10
        action:
          during: any
          inputs: { patient: ally }
          range: 1
          requires: &one_left { require: quantity > 0, message: There is none left. }
          cost: { actions_left: 1 }
          steps:
            - { change: quantity, by: -1 }
            - roll: { healing: 1d8 }
            - { change: patient.hp, by: healing }
      Quarry charge:
        text: Thrown up to 15 yards. Everyone within 1d4 yards makes a Prowess defense roll against 12 or takes 2d8.
        weight: 2
        price: 25
        action:
          inputs: { target: enemy }
          range: 15
          requires: *one_left
          cost: { actions_left: 1 }
          steps:
            - { change: quantity, by: -1 }
            - roll: { damage: 2d8 }
            - area: 1d4
              around: target
              steps:
                - check: defense
                  on: victim
                  with: { attribute: victim.Prowess, threshold: 12 }
                  failure: [{ change: victim.hp, by: -roll.damage }]

      # For the road
      Rope: { weight: 8, price: 3, text: Twenty yards. }
      Crank lantern: { weight: 2, price: 5 }
      Day's rations: { weight: 2, price: 1, text: It tastes like chicken. }
      Canteen: { weight: 4, price: 2 }
      Tree hammock: { weight: 5, price: 4, text: Hang it higher than you think you need to. }
      Spyglass: { weight: 1, price: 15 }
      Signal flare: { weight: 1, price: 3, text: Big hunters follow the light. }
      Saddle: { weight: 30, price: 25, text: It fits anything with a duck's bill. }
