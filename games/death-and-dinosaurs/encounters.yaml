encounters:
  The broken axle:
    origin: added
    text: >-
      Your wagon has snapped an axle on the Fern Road, two hours short of Stilt Town and one hour short of dark. In the
      back is the medicine that the town has been waiting for. The insects have just gone quiet. Call for Awareness:
      those who succeed see feathered tails moving through the ferns, on both sides of the road.
    distance: 20
    sides:
      The party: &party [Juniper Vane, Big Oda, Tobias Ash, Doc Marisol]
      The pack: [{ creature: Velociraptor, count: 3 }, Deinonychus]
  The egg thieves:
    origin: added
    text: >-
      Poachers have emptied a nest, and are camped under a fallen overpass with a dozen warm eggs. The mother is
      following the scent, and Stilt Town lies in her way. Get the eggs back by talk, by stealth or by force.
    distance: 30
    sides:
      The party: *party
      Poachers: [Poacher boss, { creature: Egg poacher, count: 4 }]
  The mother:
    origin: added
    text: >-
      She has come for her eggs, and she is early. The town needs a few minutes to haul up its ladders. This is a
      fight that can be lost, and a signal flare may do more than a sword.
    distance: 40
    sides:
      The party: *party
      The mother: [Tyrannosaurus]
