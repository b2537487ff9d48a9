"""The automaton: its predicates, its file, and its runner as a pilot."""
