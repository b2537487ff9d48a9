"""The teachers: a person, and the scripted pilot."""
