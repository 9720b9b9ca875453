// The styles and small parts of the sheet. Typst remembers each call by its arguments.
#let values = json("values.json")
#let (ink, muted, line: faint, accent, wash) = (
  values.colors.pairs().map(((name, hex)) => (name, rgb(hex))).to-dict()
)

#let setup(body) = {
  set text(font: "Fira Sans", stretch: 75%, size: 9pt, fill: ink, lang: "en")
  set text(kerning: false, ligatures: false, hyphenate: false, fallback: false)
  set par(leading: 0.36em, spacing: 0pt)
  set block(spacing: 0pt)
  body
}

#let display = text.with(font: "Grenze", weight: "bold", stretch: 100%, kerning: true)
#let number = text.with(weight: 600, stretch: 100%)
#let bold = text.with(weight: 600)
#let italic = text.with(style: "italic")
#let fine = text.with(size: 7pt, fill: muted)
#let art(page, width, height) = image("art.pdf", page: page, width: width, height: height, fit: "contain")
#let shape(name, width, height) = art(values.shapes.at(name), width, height)
#let beside(gap, ..parts) = grid(columns: parts.pos().len(), column-gutter: gap, align: horizon, ..parts)
#let dashed(paint, dash) = (paint: paint, thickness: 0.6pt, dash: (dash, dash))
#let tick = square(size: 8pt, fill: white, stroke: 0.75pt + ink)

#let stamps(roles) = stack(dir: ltr, spacing: 2pt, ..roles.map(role => box(
  stroke: 1.2pt + accent, radius: 2pt, inset: 4pt, bold(7pt, accent, role),
)))
#let pips(marked) = box(width: 18pt, height: 8pt, align(top + left, for i in range(2) {
  place(dx: i * 10pt, circle(radius: 4pt, stroke: 0.75pt + ink))
  if i < marked { place(dx: i * 10pt + 2.7pt, dy: 2.7pt, circle(radius: 1.3pt, fill: ink)) }
}))
#let damage(hp, heal) = [
  #bold[Damage.] Dead at #bold[#hp]. Friends may heal you at #bold[#heal HP] or less.
]
// Numbered circles from `first` up to `last`, which are solid as far as `hp`.
#let damage-track(first, last, hp, numbered: true) = box(width: 222pt, height: 31pt, align(top + left, {
  for i in range(first, last) {
    let (row, column) = (calc.quo(i, 12), calc.rem(i, 12))
    place(dx: column * 16pt + calc.quo(column, 3) * 5pt, dy: row * 16pt, circle(
      radius: 7.5pt, inset: 0pt, stroke: if i < hp { 0.75pt + accent } else { dashed(accent, 1.5pt) },
      if numbered { align(center + horizon, bold(7pt, muted, str(i + 1))) },
    ))
  }
}))
#let roll-track(count, solid) = stack(dir: ltr, spacing: 2pt, ..range(count).map(i => square(
  size: 13pt, radius: (top-left: 3pt, bottom-right: 3pt),
  stroke: if i < solid { 0.75pt + ink } else { dashed(ink, 1.5pt) },
)))

#let described(item) = {
  italic(item.line)
  if item.flair != "" [ #bold[Flair.] #italic(item.flair)]
}
#let packed = block.with(width: 100%, height: 100%, stroke: 0.8pt + ink, radius: 4pt, fill: wash)
#let unpacked = block.with(width: 100%, height: 100%, radius: 4pt, inset: (x: 5pt, y: 4pt))
#let room(words, lines) = unpacked(stroke: dashed(muted, 3pt), grid(
  columns: (1fr, 8pt), rows: (1fr,) * lines + (12pt,), align: bottom,
  stroke: (_, y) => if y < lines { (bottom: 0.5pt + faint) },
  ..([],) * (2 * lines), fine(words), tick,
))
#let shut = unpacked(stroke: dashed(faint, 1.2pt), grid(
  columns: 1fr, rows: (1fr, 8pt), align: center + horizon,
  shape("buckled", 85%, 85%), fine[Shut until a point moves to Slots],
))
