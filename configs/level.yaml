# Straight and level flight, from a bank and a climb or a dive.
elements: [line]
