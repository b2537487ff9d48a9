# An aileron roll.
elements: [roll]
