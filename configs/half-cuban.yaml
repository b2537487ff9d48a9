# Over the top, half a roll on the way down, and out heading back.
elements: [loop 5/8, line, roll 1/2, line, loop 1/8]
