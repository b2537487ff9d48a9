# Half a loop and half a roll. It ends higher, and heading back.
elements: [loop 1/2, roll 1/2]
