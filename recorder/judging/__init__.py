"""What a figure is, where it lies in a recording, and how well it was flown."""
