lists:
  classes:
    entries:
      Outrider:
        text: You scout ahead of the caravans with a rifle across your saddle, and you are rarely the second to shoot.
        initiative_die: d8
        hit_points: 12
        trained: [Ranged Combat, Animal Handling, Survival, Awareness]
        hobby: [Stealth, Running, Climbing, Melee Combat]
        abilities: [First to Know, Crack Shot, Sound the Alarm]
      Bulwark:
        text: Somebody has to stand between the teeth and the people. You have the shoulders for it.
        initiative_die: d4
        hit_points: 18
        trained: [Melee Combat, Might, Intimidate]
        hobby: [Unarmed Combat, Ranged Combat, Awareness, Swimming]
        abilities: [Dig In, Cover a Friend, Wide Swing]
      Hexer:
        text: Old lizards were not all that came back. You have learned some of the other things' names.
        initiative_die: d6
        hit_points: 9
        trained: [Lore, Academics, Intimidate]
        hobby: [Ranged Combat, Charm, Investigation, Disguise]
        abilities: [Cinder Bloom, Amber Skin, Tar Pit, Borrowed Seconds]
      Sawbones:
        text: You know what a bite does to a body, and how much of it can be put back.
        initiative_die: d6
        hit_points: 12
        trained: [Medicine, Forensics, Cookery]
        hobby: [Ranged Combat, Animal Handling, Awareness, Academics]
        abilities: [Field Dressing, Wake-up Shot, Knows Where It Hurts]
      Scrounger:
        text: The drowned cities are full of things that nobody is using. Most are locked, and some are nested in.
        initiative_die: d8
        hit_points: 10
        trained: [Thievery, Stealth, Streetwise, Engineer]
        hobby: [Melee Combat, Demolitions, Escapology, Vehicle Operation, Forgery]
        abilities: [Never There, Pocket Sand, Pack Rat]
      Tail Dancer:
        text: Your school learned to fight by watching raptors, and teaches that a weapon only slows you down.
        initiative_die: d8
        hit_points: 14
        trained: [Unarmed Combat, Acrobatics, Running]
        hobby: [Stealth, Climbing, Etiquette, Awareness]
        abilities: [Hard Hands, Sway, Flurry]
