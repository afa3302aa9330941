"""One module for each kind of question. app/assessment/kind.py says what a kind declares."""
