"""Everything that needs torch: `qa-bot train` and the data it makes."""
