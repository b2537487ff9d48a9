"""Learning an automaton from recordings, and choosing and refining it in flight."""
