// Mastery by topic. Each row is (title, concepts known, to revise, not yet met).
// The fills differ in lightness, and each has its count, for those who cannot tell colours apart.
#let fills = (rgb("#1f6f43"), rgb("#f5a742"), rgb("#e3e5e8"))
#let inks = (white, black, luma(70))

#let stacked(counts) = {
  let parts = counts.enumerate().filter(((_, count)) => count > 0)
  grid(
    columns: parts.map(((_, count)) => calc.max(count, counts.sum() / 12) * 1fr),
    rows: 15pt,
    column-gutter: 1pt,
    align: center + horizon,
    ..parts.map(((part, count)) => grid.cell(
      fill: fills.at(part),
      text(fill: inks.at(part), size: if count > 99 { 7pt } else { 10.5pt }, weight: "bold")[#count],
    )),
  )
}

#let mastery(rows) = {
  set page(width: 320pt, height: auto, margin: 10pt, fill: white)
  set text(size: 12pt, hyphenate: false)
  set par(justify: false, leading: 0.35em)
  let swatch(part, name) = [#box(rect(width: 9pt, height: 9pt, fill: fills.at(part))) #name]
  block(below: 9pt, text(size: 11pt)[
    Concepts: #h(1fr) #swatch(0)[known] #h(1fr) #swatch(1)[to revise] #h(1fr) #swatch(2)[not yet met]
  ])
  grid(
    columns: (138pt, 1fr),
    column-gutter: 7pt,
    row-gutter: 4pt,
    align: (right + horizon, left + horizon),
    ..for (title, ..counts) in rows { (title, stacked(counts)) },
  )
}
