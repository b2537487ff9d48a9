"""The autopilot file."""
