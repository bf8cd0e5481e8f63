"""NTCIR PoliInfo sheets: answering them and scoring the result."""
