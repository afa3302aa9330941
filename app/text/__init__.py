"""Texts as people write and read them: two languages, Markdown, maths, direction and numbers."""
