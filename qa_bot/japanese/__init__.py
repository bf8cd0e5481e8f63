"""Japanese text: normalising, sentences, words, numerals and dates."""
