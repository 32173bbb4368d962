"""LaTeX formulas: read into MathML once, then written as Typst or as Unicode text."""
