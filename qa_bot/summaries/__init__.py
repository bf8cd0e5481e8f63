"""From a passage to claims: sentence kinds, the T5 summarisers and the guard."""
