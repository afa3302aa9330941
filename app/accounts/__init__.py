"""Who someone is: guests, accounts, signing in, and how often they may try."""
