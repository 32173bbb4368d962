// A question as a card for a phone: as wide as its content needs, and white on any theme.
#let card(body) = {
  set page(width: auto, height: auto, margin: 9pt, fill: white)
  set text(size: 12pt)
  context block(width: calc.max(120pt, calc.min(measure(body).width + 0.5pt, 270pt)), body)
}
