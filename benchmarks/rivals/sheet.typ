// The whole sheet. With `none` for a character, it is the blank that stamped.typ writes on.
#import "parts.typ": *

#let frame = {
  place(dx: 20pt, dy: 20pt, rect(width: 572pt, height: 752pt, stroke: 1.4pt + ink))
  place(dx: 22.5pt, dy: 22.5pt, rect(width: 567pt, height: 747pt, stroke: 0.4pt + ink))
}
#let write-in(words) = grid(
  columns: (auto, 1fr), rows: 16pt, column-gutter: 4pt, align: bottom,
  label(words), line(length: 100%, stroke: 0.6pt + faint),
)
#let ledger(title, middle, note) = grid(
  columns: (42pt, 1fr, auto), rows: 20pt, align: horizon, stroke: (bottom: 1pt + ink),
  display(16pt, accent, title), middle, text(muted, note),
)
#let ticks(count, corners, size, marked: 0) = {
  let (x, y) = corners.last()
  box(width: x + size, height: y + size, align(top + left, {
    solid(count, corners, size)
    boxes(corners.slice(count), size, dotted)
    dots(marked, corners, size)
  }))
}
#let damage-numbers = for (i, (x, y)) in damage-track.enumerate() {
  place(dx: x, dy: y + 5.5pt, box(width: 16pt, align(center, label(size: 7pt, str(i + 1)))))
}
#let pips(marked) = box(width: 20pt, height: 9pt, align(top, {
  for (x, _) in pip-track { place(dx: x, circle(radius: 4.5pt, stroke: 0.7pt + ink)) }
  dots(marked, pip-track, 9pt)
}))
#let tick = square(size: 9pt, stroke: 0.7pt + ink)

#let heading(c) = grid(
  columns: (66pt, 1fr, 158pt), rows: 66pt, column-gutter: 10pt, align: horizon,
  ..if c == none { ([], []) } else { (seal(c), identity(c)) },
  grid(
    columns: 1fr, rows: (20pt, 22pt, 20pt), align: right + horizon,
    display(14pt, values.title), write-in("PLAYER"), if c != none { stamps(c.stamps) },
  ),
)

#let aspect-row(aspect, row) = (
  beside(6pt, art(aspect.icon, 21pt), display(13pt, aspect.label)),
  ..if row == none { (target("", false), [], pips(0), []) } else {(
    target(row.target, row.easy), best(row), beside(3pt, pips(row.pips), bold(row.bonus)),
    number(12pt, row.miss),
  )},
  if aspect.label != "Dark Magic" { aspect.effect } else {
    beside(4pt, box(width: 155pt, aspect.effect), stack(spacing: 2pt, tick, label("OFF")))
  },
)
#let aspects(rows) = grid(
  columns: (106pt, 50pt, 130pt, 42pt, 30pt, 1fr), rows: (13pt, 39pt), inset: (x: 3pt),
  align: (x, _) => horizon + if x in (1, 4) { center } else { left },
  stroke: (_, y) => (bottom: if y == 0 { 1pt + ink } else { 0.4pt + faint }),
  ..("ASPECT", "ROLL", "BEST ITEM", "PIPS", "MISS", "SPECIAL").map(label),
  ..values.aspects.zip(rows).map(pair => aspect-row(..pair)).flatten(),
)

#let pool(fixed, own) = block(fill: tint, stroke: 0.5pt + faint, inset: (x: 5pt, y: 4pt), grid(
  columns: (15pt, 1fr, 34pt), rows: (19pt, 10pt), column-gutter: 3pt,
  grid.cell(rowspan: 2, align: horizon, art(fixed.icon, 15pt)),
  grid.cell(align: horizon, bold(11pt, own.worth)),
  rect(width: 34pt, height: 19pt, fill: white, stroke: 0.6pt + ink),
  fixed.rate, grid.cell(align: center + bottom, text(7.5pt, own.start)),
))

#let tracks(c) = grid(
  columns: (1fr, 224pt), rows: (16pt, 19pt, 19pt), column-gutter: 14pt, align: horizon,
  if "heal" in c { damage(c.hp, c.heal) },
  grid(columns: (1fr, auto), bold("Make-Rolls used"), ticks(c.rolls, roll-track, 13pt)),
  grid.cell(rowspan: 2, align: top, { damage-numbers; ticks(c.hp, damage-track, 16pt) }),
  grid(columns: (2fr, 1fr), column-gutter: 8pt, write-in(c.coins), write-in(c.level)),
  write-in("EXPERTISE"),
)

#let item-row(item) = if item == none { ([], [], [], [], tick) } else {
  (described(item), profile(item.aspects), text(10pt, item.slots), item.price, tick)
}
#let gear(items) = grid(
  columns: (1fr, 112pt, 28pt, 44pt, 28pt), rows: (11pt, 22pt), stroke: (bottom: 0.4pt + faint),
  align: (x, _) => horizon + if x > 1 { center } else { left },
  ..("ITEM", "ASPECTS", "SLOTS", "BUY / SELL", "WORN").map(label),
  ..range(8).map(i => item-row(items.at(i, default: none))).flatten(),
)

#let closing = stack(
  spacing: 10pt,
  grid(
    columns: (16pt, 1fr) * 3, column-gutter: 6pt,
    ..values.steps.enumerate().map(((i, (lead, rest))) => (
      square(size: 16pt, inset: 0pt, fill: ink, align(center + horizon, number(white)[#(i + 1)])),
      [#bold(lead) #rest],
    )).flatten(),
  ),
  fine[#values.credit #h(1fr) #values.imprint],
)

#let nobody = (
  aspects: (none,) * 6, pools: ((worth: "", start: ""),) * 4, gear: (),
  hp: 0, rolls: 0, halves: 0, filled: 0, coins: "", level: "", load: "",
)
#let sheet(character) = page("us-letter", margin: (x: 36pt, top: 32pt, bottom: 29pt), background: frame, {
  let c = if character == none { nobody } else { character }
  stack(
    spacing: 6pt,
    heading(character),
    aspects(c.aspects),
    ledger("Points", none, values.share),
    grid(columns: (1fr,) * 4, gutter: 5pt, ..values.pools.zip(c.pools).map(pair => pool(..pair))),
    tracks(c),
    ledger("Pack", ticks(c.halves, pack-track, 11pt, marked: c.filled), c.load),
    gear(c.gear),
    1fr,
    closing,
  )
})
