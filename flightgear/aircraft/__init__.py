"""What is known of an aircraft: from a profile, from its own files, and from flying it."""
