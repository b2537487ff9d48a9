# The inside loop.
elements: [loop]
cold: true # it starts with the engine off, where magnetos and a starter are known to work it
