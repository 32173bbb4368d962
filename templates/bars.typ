// How a room answered. Each row is (label, count, whether it is right).
#let bars(rows) = {
  let most = calc.max(1, ..rows.map(row => row.at(1)))
  let total = calc.max(1, rows.map(row => row.at(1)).sum())
  let worded = rows.any(row => row.at(0).clusters().len() > 14)
  set page(width: 280pt, height: auto, margin: 10pt, fill: white)
  set text(size: 13pt, hyphenate: false)
  set par(justify: false, leading: 0.4em)
  grid(
    columns: (if worded { 110pt } else { auto }, 1fr, auto, auto),
    column-gutter: 7pt,
    row-gutter: 7pt,
    align: (right + horizon, left + horizon, right + horizon, right + horizon),
    ..for (label, count, right) in rows {
      let weight = if right { "bold" } else { "regular" }
      (
        // The tick says what the colour does, for those who cannot tell colours apart.
        text(weight: weight, size: if worded { 11pt } else { 13pt })[#if right [$checkmark$ ]#label],
        rect(width: 99% * count / most + 1%, height: 16pt, fill: rgb(if right { "#2e8b57" } else { "#b4b8bf" })),
        text(weight: weight)[#count],
        text(fill: luma(90), size: 11pt)[#calc.round(100 * count / total)%],
      )
    },
  )
}
