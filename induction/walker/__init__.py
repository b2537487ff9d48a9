"""The experiment of the post on hyperdimensional transitions: Gymnasium's BipedalWalker."""
