"""The method of Alexandrov and others (2011). docs/paper.md maps its sections to these modules."""
