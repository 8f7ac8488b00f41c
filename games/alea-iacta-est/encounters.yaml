encounters:
  Midnight at Pier Nine:
    origin: added
    text: >-
      A harbor clerk copied the wrong ledger, and now she is locked in a container that sails at dawn. Her brother has
      paid you all that he has. It is raining on Pier Nine, and four figures are sheltering under the crane. Call for
      Stealth to get close, or Deception to walk up as the relief shift. If that fails, someone reaches for a gun.
    distance: 12
    sides:
      The crew: &crew [Ines Calder, Teo Brandt, Noor Haddad, Felix Orsini]
      Smugglers: [Smuggler, Lookout, { creature: Dock tough, count: 2 }]
  The bonded warehouse:
    origin: added
    text: >-
      The ledger points to a warehouse that customs never opens. The proof is in the upstairs office. The guards
      below are honest, and the two who have come to burn the files are not.
    distance: 20
    sides:
      The crew: *crew
      Night watch: [{ creature: Enforcer, count: 2 }, { creature: Security guard, count: 3 }, { creature: Guard dog, count: 2 }]
  Last ferry out:
    origin: added
    text: >-
      The clerk testifies in the morning, across the bay. Halfway over, the engine stops and the lights on the car
      deck go out. These people are professionals, so aim, spend your Luck, and keep the medic alive.
    distance: 24
    sides:
      The crew: *crew
      Hired guns: [Contract killer, { creature: Mercenary, count: 2 }]
