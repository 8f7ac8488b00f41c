# A creature states its Defense, hit points and move outright. Attributes that it leaves out are 10.

creatures:
  Compsognathus:
    text: A hen-sized scavenger. One is a nuisance, and there is never one.
    attributes: { Strength: 3, Prowess: 14, Alacrity: 14, Intellect: 3 }
    skills: { Unarmed Combat: { tier: trained, rank: 3 }, Stealth: { tier: trained, rank: 2 } }
    innate: [{ name: Nip, skill: Unarmed Combat, damage: 1d4 }]
    initiative_die: d8
    max_hp: 3
  Velociraptor:
    text: Knee-high, feathered and quick. One holds your eye while the others circle.
    attributes: { Strength: 9, Prowess: 15, Alacrity: 16, Intellect: 6, Willpower: 13 }
    skills: { Unarmed Combat: { tier: trained, rank: 2 }, Stealth: { tier: trained, rank: 2 }, Awareness: { tier: trained, rank: 1 } }
    innate: [{ name: Sickle claw, skill: Unarmed Combat, damage: 1d6 }]
    initiative_die: d8
    max_hp: 9
  Deinonychus:
    text: As tall as your chest, and it has worked out how latches open.
    attributes: { Strength: 14, Prowess: 16, Alacrity: 18, Intellect: 7, Willpower: 14 }
    skills: { Unarmed Combat: { tier: trained, rank: 2 }, Stealth: { tier: trained, rank: 3 }, Awareness: { tier: trained, rank: 2 } }
    innate: [{ name: Sickle claw, skill: Unarmed Combat, damage: 1d8 }]
    initiative_die: d8
    max_hp: 18
  Pteranodon:
    text: It drops out of the sun, and leaves with whatever was shiny.
    attributes: { Strength: 8, Prowess: 17, Alacrity: 18, Intellect: 3, Willpower: 15 }
    skills: { Unarmed Combat: { tier: trained, rank: 3 }, Awareness: { tier: trained, rank: 3 } }
    innate: [{ name: Beak, skill: Unarmed Combat, damage: 1d6, reach: 2 }]
    initiative_die: d8
    max_hp: 10
    move: 30
  Pachycephalosaurus:
    text: It settles every question with its head.
    attributes: { Strength: 16, Fortitude: 17, Alacrity: 15, Intellect: 3 }
    skills: { Unarmed Combat: { tier: trained, rank: 1 } }
    innate: [{ name: Headbutt, skill: Unarmed Combat, damage: 1d10 }]
    max_hp: 24
    rideable: yes
    defense: 12
  Parasaurolophus:
    text: The steadiest mount on the plains. Its call carries for five miles.
    attributes: { Strength: 18, Prowess: 8, Fortitude: 15, Alacrity: 18, Intellect: 3, Willpower: 14 }
    skills: { Running: { tier: trained, rank: 3 }, Awareness: { tier: trained, rank: 2 } }
    innate: [{ name: Kick, skill: Unarmed Combat, damage: 1d8 }]
    max_hp: 34
    rideable: yes
    load_limit: 600
    move: 22
  Stegosaurus:
    text: The small end does the thinking and the other end does the arguing.
    attributes: { Strength: { score: 22, modifier: 5 }, Prowess: 6, Fortitude: 18, Alacrity: 8, Intellect: 3 }
    innate: [{ name: Tail spikes, skill: Unarmed Combat, damage: 2d6, reach: 3 }]
    initiative_die: d4
    max_hp: 45
    defense: 13
  Ankylosaurus:
    text: A walking bunker. Whoever fails to hurt it up close meets the tail on the way out.
    attributes: { Strength: { score: 22, modifier: 5 }, Prowess: 5, Fortitude: 18, Alacrity: 6, Intellect: 3 }
    skills: { Unarmed Combat: { tier: trained, rank: 2, style: hard } }
    innate: [{ name: Tail club, skill: Unarmed Combat, damage: 2d6, reach: 2 }]
    initiative_die: d4
    max_hp: 48
    defense: 17
  Triceratops:
    text: Peaceful until you stand between it and anything.
    attributes: { Strength: { score: 24, modifier: 6 }, Prowess: 7, Fortitude: 18, Alacrity: 14, Intellect: 3 }
    innate: [{ name: Horns, skill: Unarmed Combat, damage: 2d8, reach: 2 }]
    initiative_die: d4
    max_hp: 55
    rideable: yes
    load_limit: 1500
    defense: 14
  Allosaurus:
    text: It follows a caravan for days, and waits for a wheel to break.
    attributes: { Strength: { score: 20, modifier: 5 }, Prowess: 12, Fortitude: 16, Alacrity: 18, Intellect: 4, Willpower: 13 }
    skills: { Unarmed Combat: { tier: trained, rank: 1 }, Awareness: { tier: trained, rank: 2 } }
    innate: [{ name: Jaws, skill: Unarmed Combat, damage: 2d6, reach: 2 }]
    max_hp: 46
    defense: 12
  Spinosaurus:
    text: That is not a sail, and there is no boat under it.
    attributes: { Strength: { score: 24, modifier: 6 }, Fortitude: 18, Alacrity: 12, Intellect: 4 }
    skills: { Unarmed Combat: { tier: trained, rank: 1 }, Swimming: { tier: trained, rank: 4 }, Stealth: { tier: hobby, rank: 3 } }
    innate: [{ name: Long jaws, skill: Unarmed Combat, damage: 2d8, reach: 3 }]
    max_hp: 65
    defense: 12
  Tyrannosaurus:
    text: The reason that towns are built on stilts, and then moved.
    attributes: { Strength: { score: 26, modifier: 7 }, Prowess: 9, Fortitude: 18, Alacrity: 16, Intellect: 4, Willpower: 15 }
    skills: { Unarmed Combat: { tier: trained, rank: 1 }, Awareness: { tier: trained, rank: 3 } }
    innate: [{ name: Jaws, skill: Unarmed Combat, damage: 2d10, reach: 3 }, Roar]
    max_hp: 90
    defense: 12
  Egg poacher:
    text: In it for the money, and will run when it stops adding up.
    attributes: { Prowess: 12, Alacrity: 12 }
    skills: { Ranged Combat: { tier: trained, rank: 1 }, Melee Combat: { tier: hobby, rank: 1 }, Stealth: { tier: hobby, rank: 1 } }
    gear: [Horn bow, Machete, Hide coat]
    money: 8
    max_hp: 9
  Poacher boss:
    text: She has lost a hand to the trade, and means to be paid for it.
    attributes: { Pull: 15, Strength: 13, Prowess: 14, Fortitude: 14, Alacrity: 12, Willpower: 13 }
    skills: { Ranged Combat: { tier: trained, rank: 3 }, Melee Combat: { tier: trained, rank: 2 }, Intimidate: { tier: trained, rank: 3 } }
    gear: [Scattergun, Leaf-spring sword, Scute mail]
    money: 60
    initiative_die: d8
    max_hp: 24
  Tar demon:
    text: All that ever drowned in the pit, standing up together.
    attributes: { Strength: 17, Prowess: 8, Fortitude: 18, Alacrity: 7, Intellect: 12, Willpower: 16 }
    skills: { Unarmed Combat: { tier: trained, rank: 2 }, Lore: { tier: trained, rank: 4 } }
    innate: [{ name: Fistful of bones, skill: Unarmed Combat, damage: 1d12, reach: 2 }, Spit tar]
    initiative_die: d4
    max_hp: 40
    defense: 13

lists:
  items:
    entries:
      Roar:
        hidden: yes
        text: Everyone else within 20 yards makes a Willpower defense roll against 12, or is shaken for 1d4 turns.
        action:
          cost: { actions_left: 1 }
          steps:
            - roll: { duration: 1d4 }
            - area: 20
              steps:
                - if: victim != self
                  then:
                    - check: defense
                      on: victim
                      with: { attribute: victim.Willpower, threshold: 12 }
                      failure: [{ start: Shaken, on: victim, turns: duration, until: end, whose: victim }]
      Spit tar:
        hidden: yes
        text: An enemy within 15 yards makes a Prowess defense roll against 12, or is mired for 1d4 turns.
        action:
          inputs: { target: enemy }
          range: 15
          cost: { actions_left: 1 }
          steps:
            - check: defense
              on: target
              with: { attribute: target.Prowess, threshold: 12 }
              failure: [{ start: Mired, on: target, turns: 1d4, until: end, whose: target }]
