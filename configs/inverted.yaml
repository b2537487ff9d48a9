# A level pass upside down.
elements: [roll 1/2, line 4 s, roll 1/2]
