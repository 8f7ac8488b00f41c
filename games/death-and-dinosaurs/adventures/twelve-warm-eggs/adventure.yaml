name: Twelve Warm Eggs
text: A wagon of medicine, a robbed nest, and a town that has until dawn.
scenes:
  The Fern Road:
    picture: pictures/fern-road.webp
    size: [36, 24]
    fog: sight
    range: 22
    entrance: [12.5, 12.5]
    walls:
      - wall: [[8.8, 5], [8.2, 6.5], [6.6, 6.8], [5.7, 5.6], [5.5, 4.3], [6.6, 3.2], [8, 3.8], [8.8, 5]]
      - wall: [[17.7, 18.5], [17, 19.8], [15.5, 20.5], [14.2, 19.3], [14.5, 17.8], [15.6, 16.8], [17.3, 16.8], [17.7, 18.5]]
      - wall: [[21.4, 5], [21, 6.2], [19.7, 6.5], [18.7, 5.6], [18.7, 4.4], [19.7, 3.7], [21, 3.8], [21.4, 5]]
      - wall: [[31.4, 19.5], [31, 20.8], [29.6, 21.1], [28.4, 20.3], [28.6, 18.8], [29.6, 17.8], [30.9, 18.4], [31.4, 19.5]]
      - wall: [[6.2, 20], [5.7, 20.9], [4.8, 21], [3.9, 20.5], [3.9, 19.5], [4.8, 19], [5.8, 19], [6.2, 20]]
      - wall: [[28, 8], [26, 8], [26, 3], [32, 3], [32, 4]]
      - window: [[32, 4], [32, 6]]
      - wall: [[32, 6], [32, 8], [29, 8]]
      - shut: [[28, 8], [29, 8]]
  The overpass:
    picture: pictures/overpass.webp
    size: [36, 24]
    fog: sight
    range: 24
    entrance: [2.5, 14.5]
    walls:
      - wall: [[22, 12], [22, 13], [23, 13]]
      - wall: [[22, 10], [22, 8]]
      - window: [[22, 8], [22, 6]]
      - wall: [[22, 6], [22, 4], [33, 4], [33, 6]]
      - secret: [[33, 6], [33, 7]]
      - wall: [[33, 7], [33, 13], [26, 13]]
      - window: [[23, 13], [26, 13]]
      - shut: [[22, 10], [22, 12]]
      - wall: [[28, 4], [28, 6]]
      - locked: [[28, 6], [28, 7]]
      - wall: [[28, 7], [28, 11]]
      - shut: [[28, 11], [28, 12]]
      - wall: [[28, 12], [28, 13]]
      - wall: [[28, 9], [33, 9]]
      - wall: [[10, 4], [11, 4], [11, 6], [10, 6], [10, 4]]
      - wall: [[10, 11], [11, 11], [11, 13], [10, 13], [10, 11]]
      - wall: [[10, 18], [11, 18], [11, 20], [10, 20], [10, 18]]
      - wall: [[15, 4], [16, 4], [16, 6], [15, 6], [15, 4]]
      - wall: [[15, 18], [16, 18], [16, 20], [15, 20], [15, 18]]
      - wall: [[24, 18], [31, 18], [31, 20], [24, 20], [24, 18]]
  Stilt Town:
    picture: pictures/stilt-town.webp
    size: [36, 24]
    fog: sight
    entrance: [14.5, 15.5]
    walls:
      - wall: [[7, 6], [4, 6], [4, 2], [10, 2], [10, 6], [8, 6]]
      - shut: [[7, 6], [8, 6]]
      - wall: [[16, 6], [13, 6], [13, 1], [21, 1], [21, 6], [17, 6]]
      - shut: [[16, 6], [17, 6]]
      - wall: [[26, 6], [24, 6], [24, 2], [29, 2], [29, 6], [27, 6]]
      - locked: [[26, 6], [27, 6]]
      - window: [[2, 9], [11, 9]]
      - window: [[12, 9], [22, 9]]
      - window: [[23, 9], [31, 9], [31, 6], [29, 6]]
      - window: [[2, 9], [2, 6], [4, 6]]
      - window: [[10, 6], [13, 6]]
      - window: [[21, 6], [24, 6]]
encounters:
  The broken axle:
    text: They run when the deinonychus falls.
    scene: The Fern Road
    sides:
      The pack:
        - { creature: Velociraptor, at: [17.5, 6.5] }
        - { creature: Velociraptor, at: [21.5, 15.5] }
        - { creature: Velociraptor, at: [11.5, 18.5] }
        - { creature: Deinonychus, at: [24.5, 11.5] }
  The egg thieves:
    text: They surrender when Sable falls, or when two of them have.
    scene: The overpass
    sides:
      Poachers:
        - { person: Sable Quill, at: [21.5, 13.5] }
        - { creature: Egg poacher, count: 3, at: [19.5, 14.5] }
  The mother:
    text: At half her hit points she takes what eggs she can and goes.
    scene: Stilt Town
    sides:
      The mother:
        - { creature: Tyrannosaurus, at: [25.5, 20.5] }
