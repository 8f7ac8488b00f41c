name: The Pier Nine Ledger
text: A clerk copied the wrong page, and her container sails at dawn.
scenes:
  Pier Nine:
    picture: pictures/pier-nine.webp
    size: [36, 24]
    fog: sight
    range: 26
    entrance: [3.5, 13.5]
    walls:
      - wall: [[3, 6], [1, 6], [1, 2], [5, 2], [5, 3]]
      - window: [[5, 3], [5, 5]]
      - wall: [[5, 5], [5, 6], [4, 6]]
      - shut: [[3, 6], [4, 6]]
      - wall: [[8, 3], [15, 3], [15, 6], [8, 6], [8, 3]]
      - wall: [[8, 9], [15, 9], [15, 12], [8, 12], [8, 9]]
      - wall: [[17, 2], [20, 2], [20, 9], [17, 9], [17, 2]]
      - wall: [[11, 14], [18, 14], [18, 16], [11, 16], [11, 14]]
      - wall: [[25, 3], [25, 2], [32, 2], [32, 5], [25, 5], [25, 4]]
      - locked: [[25, 3], [25, 4]]
      - wall: [[25, 7], [25, 6], [32, 6], [32, 9], [25, 9], [25, 8]]
      - locked: [[25, 7], [25, 8]]
      - wall: [[25, 11], [25, 10], [32, 10], [32, 13], [25, 13], [25, 12]]
      - locked: [[25, 11], [25, 12]]
      - window: [[0, 19], [24, 19]]
      - window: [[25, 19], [36, 19]]
  The bonded warehouse:
    picture: pictures/warehouse.webp
    size: [36, 24]
    fog: sight
    entrance: [3.5, 11.5]
    walls:
      - wall: [[6, 10], [6, 2], [26, 2]]
      - wall: [[26, 2], [29, 2]]
      - window: [[29, 2], [31, 2]]
      - wall: [[31, 2], [34, 2], [34, 19]]
      - locked: [[34, 19], [34, 20]]
      - wall: [[34, 20], [34, 22], [20, 22]]
      - locked: [[16, 22], [20, 22]]
      - wall: [[16, 22], [6, 22], [6, 12]]
      - shut: [[6, 10], [6, 12]]
      - wall: [[6, 8], [8, 8]]
      - shut: [[8, 8], [9, 8]]
      - window: [[9, 8], [11, 8]]
      - wall: [[11, 8], [12, 8], [12, 2]]
      - wall: [[26, 2], [26, 6]]
      - locked: [[26, 6], [26, 7]]
      - wall: [[26, 7], [26, 9], [31, 9]]
      - secret: [[31, 9], [32, 9]]
      - wall: [[32, 9], [34, 9]]
      - wall: [[29, 9], [29, 13], [34, 13]]
      - wall: [[15, 4], [17, 4], [17, 10], [15, 10], [15, 4]]
      - wall: [[20, 4], [22, 4], [22, 10], [20, 10], [20, 4]]
      - wall: [[15, 13], [17, 13], [17, 19], [15, 19], [15, 13]]
      - wall: [[20, 13], [22, 13], [22, 19], [20, 19], [20, 13]]
      - wall: [[10, 14], [12, 14], [12, 20], [10, 20], [10, 14]]
  The last ferry:
    picture: pictures/ferry.webp
    size: [36, 24]
    fog: sight
    entrance: [13.5, 9.5]
    walls:
      - wall: [[3, 11], [3, 6], [5, 6]]
      - window: [[5, 6], [9, 6]]
      - wall: [[9, 6], [11, 6], [11, 8]]
      - shut: [[11, 8], [11, 9]]
      - wall: [[11, 9], [11, 15]]
      - shut: [[11, 15], [11, 16]]
      - wall: [[11, 16], [11, 18], [3, 18], [3, 12]]
      - shut: [[3, 11], [3, 12]]
      - wall: [[3, 14], [7, 14]]
      - locked: [[7, 14], [8, 14]]
      - wall: [[8, 14], [11, 14]]
      - wall: [[28, 11], [28, 9], [31, 9]]
      - window: [[31, 9], [32, 10], [32, 14], [31, 15]]
      - wall: [[31, 15], [28, 15], [28, 12]]
      - shut: [[28, 11], [28, 12]]
      - window: [[1, 6], [3, 4], [28, 4], [33, 7], [35, 12], [33, 17], [28, 20], [3, 20], [1, 18], [1, 6]]
      - wall: [[16, 11], [23, 11], [23, 13], [16, 13], [16, 11]]
encounters:
  Midnight at Pier Nine:
    text: The toughs run as soon as anyone is shot. Rusk gives up when she is wounded.
    scene: Pier Nine
    sides:
      Smugglers:
        - { person: Captain Rusk, at: [25.5, 16.5] }
        - { creature: Lookout, at: [21.5, 13.5] }
        - { creature: Dock tough, count: 2, at: [27.5, 16.5] }
  The cleaners:
    text: They come out of the office, and would rather reach the fire door than win.
    scene: The bonded warehouse
    sides:
      Hale's men:
        - { creature: Enforcer, count: 2, at: [24.5, 11.5] }
  Last ferry out:
    text: The mercenaries leave if Lark falls.
    scene: The last ferry
    sides:
      Hired guns:
        - { person: Mr. Lark, at: [22.5, 9.5] }
        - { creature: Mercenary, count: 2, at: [26.5, 9.5] }
