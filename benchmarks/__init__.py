"""Measurements behind docs/evaluation.md and docs/speed.md."""
