#set text(font: "New Computer Modern")
#show math.equation: set text(font: ("New Computer Modern Math", "New Computer Modern"))
#set list(indent: 0.6em)
#set enum(indent: 0.6em)

// Shrinks what is wider than its place.
#let fitted(body) = layout(place => {
  let width = measure(body).width
  if width <= place.width { body } else {
    scale(place.width / width * 100%, reflow: true, box(width: width + 0.01pt, body))
  }
})

#let displayed(formula) = block(width: auto, fitted(formula))

#let pictured(name, alt) = layout(place => {
  let size = measure(image(name))
  let factor = calc.min(1, place.width / size.width, 11cm / size.height)
  image(name, alt: alt, width: size.width * factor)
})

#let ruled(alignments, header, ..cells) = {
  let body = table(
    columns: alignments.len(), align: alignments, stroke: none, inset: (x: 0.6em, y: 0.38em),
    table.hline(stroke: 0.8pt), table.header(..header), table.hline(stroke: 0.45pt),
    ..cells, table.hline(stroke: 0.8pt),
  )
  block(fitted(body))
}

#let listing(code, language) = block(
  fill: luma(246), inset: 0.6em, radius: 2pt, fitted(raw(code, lang: language, block: true, theme: none)),
)

#let quotation(body) = block(stroke: (left: 1.5pt + luma(170)), inset: (left: 0.8em, y: 0.2em), body)

#let words(body) = text(font: "New Computer Modern", weight: 400, math.upright(body))
#let boldwords(body) = math.bold(math.upright(body))
#let italicwords(body) = math.italic(body)
#let stacked(top, bottom) = math.vec(delim: none, top, bottom)
#let boxed(body) = box(stroke: 0.4pt, inset: 0.3em, baseline: 0.3em, $body$)
#let phantom(body) = hide(body)
#let vphantom(body) = box(width: 0pt, hide($body$))
