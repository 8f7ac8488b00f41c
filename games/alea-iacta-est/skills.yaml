# `attribute` is preselected, and `also` is the other usual pairing. The list is open to skills of a player's own.

groups:
  skills:
    entries:
      # Fighting
      Archery: { origin: added, attribute: Coordination, text: Bows and crossbows. }
      Brawling: { origin: added, attribute: Coordination, also: Body, text: "Fists, feet and furniture." }
      Dodge: { origin: added, attribute: Reflexes, text: Not being where the blow lands. }
      Handgun: { origin: added, attribute: Coordination, text: Pistols and revolvers. }
      Heavy Weapons: { origin: added, attribute: Coordination, also: Technical, text: Anything that needs a tripod. }
      Melee: { origin: added, attribute: Coordination, also: Reflexes, text: Blades and clubs. }
      Rifle: { origin: added, attribute: Coordination, text: Rifles and shotguns. }
      Submachine Gun: { origin: added, attribute: Coordination, text: Small automatic weapons. }
      Tactics: { origin: added, attribute: Intelligence, text: Reading a fight before it starts. }

      # Moving
      Athletics: { origin: added, attribute: Reflexes, also: Body, text: "Jumping, climbing and throwing." }
      Driving: { origin: added, attribute: Reflexes, also: Coordination, text: "Cars, bikes and trucks." }
      Endurance: { origin: added, attribute: Body, also: Willpower, text: "Going on without food, air or sleep." }
      Piloting: { origin: added, attribute: Coordination, also: Technical, text: Boats and aircraft. }
      Sleight of Hand: { origin: added, attribute: Coordination, text: Palming and picking pockets. }
      Stealth: { origin: added, attribute: Reflexes, also: Coordination, text: Going unnoticed. }
      Swimming: { origin: added, attribute: Body, text: "Staying up, and getting across." }

      # Knowing
      Awareness: { origin: added, attribute: Intelligence, also: Empathy, text: Noticing what matters. }
      Business: { origin: added, attribute: Intelligence, also: Charisma, text: "Deals, books and where the money went." }
      History: { origin: added, attribute: Intelligence, text: "What happened, and who says so." }
      Investigation: { origin: added, attribute: Intelligence, text: Searching a scene and drawing conclusions. }
      Languages: { origin: added, attribute: Intelligence, also: Empathy, text: Getting by in other tongues. }
      Law: { origin: added, attribute: Intelligence, text: "What is allowed, and what can be proved." }
      Navigation: { origin: added, attribute: Intelligence, also: Technical, text: Finding the way. }
      Research: { origin: added, attribute: Intelligence, also: Willpower, text: Digging through records. }
      Science: { origin: added, attribute: Intelligence, also: Technical, text: Laboratory work and theory. }
      Survival: { origin: added, attribute: Intelligence, also: Willpower, text: Living off the land. }
      Tracking: { origin: added, attribute: Intelligence, text: Following a trail or a person. }

      # Making and mending
      Computers: { origin: added, attribute: Technical, also: Intelligence, text: "Using them, with or without permission." }
      Demolitions: { origin: added, attribute: Technical, text: Setting charges and making them safe. }
      Electronics: { origin: added, attribute: Technical, text: "Radios, cameras and alarms." }
      First Aid: { origin: added, attribute: Technical, text: Keeping someone alive until help comes. }
      Forgery: { origin: added, attribute: Technical, also: Coordination, text: Papers that pass. }
      Gunsmithing: { origin: added, attribute: Technical, text: Repairing and altering weapons. }
      Lockpicking: { origin: added, attribute: Technical, also: Coordination, text: Locks and safes. }
      Mechanics: { origin: added, attribute: Technical, text: Engines and machinery. }
      Medicine: { origin: added, attribute: Intelligence, also: Technical, text: Diagnosis and surgery. }

      # People
      Animal Handling: { origin: added, attribute: Empathy, also: Willpower, text: Calming and training animals. }
      Composure: { origin: added, attribute: Willpower, text: "Standing up to fear, pain and questioning." }
      Deception: { origin: added, attribute: Charisma, also: Empathy, text: Lying well. }
      Disguise: { origin: added, attribute: Charisma, also: Technical, text: Passing as someone else. }
      Gambling: { origin: added, attribute: Intelligence, also: Luck, text: Knowing the odds and the players. }
      Insight: { origin: added, attribute: Empathy, text: Telling what someone feels or hides. }
      Intimidation: { origin: added, attribute: Willpower, also: Body, text: Making a threat believed. }
      Leadership: { origin: added, attribute: Charisma, also: Willpower, text: Getting people to follow. }
      Performance: { origin: added, attribute: Charisma, also: Coordination, text: Holding an audience. }
      Persuasion: { origin: added, attribute: Charisma, also: Empathy, text: Bringing someone round. }
      Streetwise: { origin: added, attribute: Charisma, also: Intelligence, text: "Who sells what, and who is owed." }
