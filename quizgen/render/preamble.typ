#set document(date: none)
// This font's ligatures would turn -- into a dash and ,, into a quotation mark.
#set text(font: "New Computer Modern", ligatures: false)
#show raw: set text(size: 1.05em)
#set list(indent: 0.6em)
#set enum(indent: 0.6em)

// Only for a displayed formula: as a rule of the whole document, it slows every inline one.
#let derivation(body) = { show math.equation: set block(breakable: true); body }

// Smaller type for what is wider than its place. Unlike a scaled box, it can still break across pages.
#let fitted(body, least: 0) = layout(place => {
  let width = measure(body).width
  if width <= place.width { body } else {
    text(size: calc.max(least, place.width / width * 0.995) * 1em, body)
  }
})

// In large print it grows with the text.
#let pictured(name, alt) = layout(place => {
  let size = measure(image(name))
  let width = calc.min(size.width * calc.max(1, text.size / 12pt), place.width, size.width * (11cm / size.height))
  image(name, alt: alt, width: width, height: size.height * (width / size.width))
})

// A table and the figure that follows it, side by side where there is room for both.
#let beside(data, name, alt) = layout(place => {
  let (gap, figure) = (2em.to-absolute(), pictured(name, alt))
  if measure(data).width + gap + measure(figure).width <= place.width {
    grid(columns: 2, column-gutter: gap, align: horizon, data, figure)
  } else { data + parbreak() + figure }
})

#let ruled(columns, alignments, header, cells) = table(
  columns: columns, align: alignments, stroke: none, inset: (x: 0.6em, y: 0.38em),
  table.hline(stroke: 0.8pt), table.header(..header, table.hline(stroke: 0.45pt)),
  ..cells, table.hline(stroke: 0.8pt),
)

// Columns of prose wrap, down to their `narrowest`. If that is not enough, the type shrinks.
// Before it gets hard to read, the table is cut into parts, which each repeat the first column.
#let squeezed(width, narrowest, alignments, header, cells) = {
  let (count, em) = (narrowest.len(), 1em.to-absolute())
  let natural = ruled(count, alignments, header, cells)
  if measure(natural).width <= width { return natural }
  let (rows, room) = ((header + cells).chunks(count), width / em)
  let most = range(count).map(i => calc.max(..rows.map(row => measure(row.at(i)).width)) / em + 1.25)
  let least = most.zip(narrowest).map(((full, narrow)) => calc.min(full, narrow))
  if count > 3 and 0.75 * least.sum() > room {
    let parts = calc.ceil(least.slice(1).sum() / calc.max(1, room / 0.75 - least.first()))
    for part in range(1, count).chunks(calc.min(calc.ceil((count - 1) / parts), count - 2)) {
      let cut(row) = (0, ..part).map(i => row.at(i))
      squeezed(width, ..(narrowest, alignments, header).map(cut), rows.slice(1).map(cut).flatten())
    }
    return
  }
  let spare = calc.max(0, room - least.sum()) / calc.max(0.01, most.sum() - least.sum())
  set text(size: calc.min(1, room / least.sum()) * 1em)
  set par(justify: false)
  ruled(least.zip(most).map(((low, high)) => (low + spare * (high - low)) * 1em), alignments, header, cells)
}

#let wide-ruled(ems, narrowest, ..table) = layout(place => if ems * text.size <= place.width {
  ruled(narrowest.len(), ..table)
} else { squeezed(place.width, narrowest, ..table) })

#let listing(code) = block(
  fill: luma(246), inset: 0.6em, radius: 2pt, fitted(least: 0.75, raw(code, block: true)),
)

#let quotation(body) = block(stroke: (left: 1.5pt + luma(170)), inset: (left: 0.8em, y: 0.2em), body)

// Typst lets a tall formula all but touch the lines beside it.
#let headroom = box(height: 1.9em, baseline: 0.7em)
#let stacked(top, bottom) = math.vec(delim: none, top, bottom)
#let boxed(body) = box(stroke: 0.4pt, inset: (x: 0.3em), outset: (y: 0.3em), $body$)
#let vphantom(body) = box(width: 0pt, hide($body$))
#let phantom = hide
