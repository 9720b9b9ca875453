// The styles and small parts of the sheet. Typst remembers each call by its arguments.
#let values = json("values.json")
#let (ink, muted, line: faint, accent, tint) = (
  values.colors.pairs().map(((name, hex)) => (name, rgb(hex))).to-dict()
)

#let setup(body) = {
  set text(font: "Fira Sans", stretch: 75%, size: 9pt, fill: ink, lang: "en")
  set text(kerning: false, ligatures: false, hyphenate: false, fallback: false)
  set par(leading: 0.48em, spacing: 0pt)
  set block(spacing: 0pt)
  body
}

#let display = text.with(font: "Grenze", weight: "bold", stretch: 100%)
#let number = text.with(weight: 600, stretch: 100%)
#let bold = text.with(weight: 600)
#let italic = text.with(style: "italic")
#let label = bold.with(size: 7.5pt, fill: muted)
#let fine = text.with(size: 7pt, fill: muted)
// A PDF image is stored once, where an SVG would be drawn again at each use.
#let art(name, size) = image(name + ".pdf", width: size, height: size)
#let beside(gap, ..parts) = grid(
  columns: parts.pos().len(), column-gutter: gap, align: horizon, ..parts,
)
#let dotted = (paint: ink, thickness: 0.6pt, dash: (1.2pt, 1.2pt))

// Boxes at the corners given, as one path.
#let boxes(corners, size, stroke) = place(curve(
  stroke: stroke,
  ..corners.map(((x, y)) => (
    curve.move((x, y)), curve.line((x + size, y)), curve.line((x + size, y + size)),
    curve.line((x, y + size)), curve.close(mode: "straight"),
  )).flatten(),
))
#let dots(count, corners, size) = for (x, y) in corners.slice(0, count) {
  place(dx: x + size / 2 - 1.6pt, dy: y + size / 2 - 1.6pt, circle(radius: 1.6pt, fill: ink))
}
#let track(count, across, size, gap, group) = range(count).map(i => {
  let (row, column) = (calc.quo(i, across), calc.rem(i, across))
  (column * (size + gap) + calc.quo(column, group) * 4pt, row * (size + gap))
})
#let damage-track = track(30, 15, 16pt, 1.5pt, 3)
#let roll-track = track(5, 5, 13pt, 2pt, 5)
#let pack-track = track(20, 20, 11pt, 0pt, 2)
#let pip-track = track(2, 2, 9pt, 2pt, 2)
#let solid(count, corners, size) = boxes(corners.slice(0, count), size, 0.7pt + ink)

#let seal(c) = rotate(c.turn * 1deg, box(width: 66pt, height: 66pt, {
  for part in c.seal { place(art(part, 66pt)) }
}))
#let identity(c) = stack(
  spacing: 7pt, display(size: 30pt, c.name), bold(size: 11.5pt, fill: accent, c.trade),
  italic(size: 10pt, c.hook),
)
#let stamps(roles) = stack(dir: ltr, spacing: 4pt, ..roles.map(role => box(
  stroke: 1.3pt + accent, radius: 2pt, inset: (x: 6pt, y: 4.5pt), bold(8.5pt, accent, role),
)))
#let target(words, easy) = box(
  width: 44pt, height: 27pt, fill: if easy { tint },
  stroke: if easy { 1.8pt + accent } else { 1pt + ink },
  align(center + horizon, number(19pt, if easy { accent } else { ink }, words)),
)
#let best(row) = stack(
  spacing: 4pt, bold(10.5pt, row.item),
  beside(3pt, art(row.mark, 8pt), text(muted, row.quality)),
)
#let damage(hp, heal) = [
  #bold[Damage.] Dead at #bold[#hp]. Friends may heal you at #bold[#heal HP] or less.
]
#let described(item) = text(9.5pt)[#bold(item.name) #italic(item.line) #item.flair]
#let profile(aspects) = grid(
  columns: 3, column-gutter: 3pt, align: horizon,
  ..aspects.map(((icon, mark, words)) => (art(icon, 10pt), art(mark, 7pt), words)).flatten(),
)
