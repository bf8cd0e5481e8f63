"""Choosing the passage that answers a question."""
