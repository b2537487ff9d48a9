# One turn of a spin, and the dive out of it.
elements: [spin 1, line, loop 1/4]
