# Half a roll and half a loop. It ends lower, and heading back.
elements: [roll 1/2, loop 1/2]
