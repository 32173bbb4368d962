// A question as a card for a phone: as wide as its content needs, and white on any theme.
#let card(tallest, body) = {
  set page(width: auto, height: auto, margin: 9pt, fill: white)
  set text(size: 12pt)
  context {
    let fitting = block(width: calc.max(120pt, calc.min(measure(body).width + 0.5pt, 270pt)), body)
    assert(measure(fitting).height <= tallest, message: "this is too long for one picture")
    fitting
  }
}

// An image alone, at its own size or less.
#let alone(name, longest) = {
  set page(width: auto, height: auto, margin: 0pt, fill: white)
  context {
    let size = measure(image(name))
    let factor = calc.min(1, longest / calc.max(size.width, size.height))
    image(name, width: size.width * factor, height: size.height * factor)
  }
}
