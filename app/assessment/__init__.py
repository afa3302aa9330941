"""Asking questions, and the one record of answers and marks."""
