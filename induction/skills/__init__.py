"""Adding a skill to a frozen autopilot."""
