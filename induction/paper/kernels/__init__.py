"""The compiled parts of the paper's labelling."""
