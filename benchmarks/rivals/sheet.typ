// The whole sheet. With `none` for a character, it is the blank that stamped.typ writes on.
#import "parts.typ": *

#let frame = {
  place(dx: 20pt, dy: 20pt, rect(width: 572pt, height: 752pt, stroke: 1pt + ink))
  place(dx: 22.5pt, dy: 22.5pt, block(width: 567pt, height: 747pt, stroke: 0.4pt + ink, {
    place(top + left, shape("corner", 15pt, 15pt))
    place(top + right, shape("corner mirrored", 15pt, 15pt))
    place(bottom + left, shape("corner upended", 15pt, 15pt))
    place(bottom + right, shape("corner mirrored upended", 15pt, 15pt))
  }))
}
#let write-on = line(length: 100%, stroke: 0.6pt + faint)
#let ledger(title, note) = grid(
  columns: (auto, 1fr), rows: 19pt, align: (horizon, horizon + right), stroke: (bottom: 1pt + ink),
  display(15pt, accent, title), text(muted, note),
)
#let in-shape(picture, side, words) = box(width: side, height: side, {
  place(art(picture, side, side))
  place(center + horizon, words)
})

#let heading(name, roles) = grid(
  columns: (108pt, 1fr, 108pt), rows: 52pt, column-gutter: 6pt, align: horizon,
  stack(spacing: 4pt, art(values.logotype, 108pt, 24pt), stamps(roles)),
  {
    place(bottom + left, shape("ribbon-end", 40pt, 42pt))
    place(bottom + right, shape("ribbon-end mirrored", 40pt, 42pt))
    place(top + center, block(
      width: 264pt, height: 42pt, fill: white, stroke: 1.2pt + ink,
      align(center + horizon, display(28pt, name)),
    ))
  },
  stack(spacing: 4pt, v(14pt), write-on, bold(7pt, muted)[PLAYER]),
)

#let target(die, roll, miss, can-be-off) = align(center, stack(
  spacing: 3pt, in-shape(values.shapes.at(die), 58pt, number(20pt, roll)),
  if miss != "" { beside(2pt, [Miss #bold(miss)], ..if can-be-off { (tick, [Off]) }) },
))
#let aspect(fixed, own, side) = {
  let facing(..parts) = if side == left { parts.pos() } else { parts.pos().rev() }
  grid(
    columns: facing(58pt, 1fr), rows: 75pt, column-gutter: 4pt,
    ..facing(
      target(own.die, own.roll, own.miss, fixed.label == "Dark Magic"),
      grid(
        columns: 1fr, rows: (19pt, 12pt, 12pt, auto), align: side + horizon,
        beside(4pt, ..facing(art(fixed.icon, 15pt, 15pt), display(18pt, fixed.label))),
        bold(10pt, own.item),
        if own.working != "" { beside(2pt, text(muted, own.working), pips(own.pips)) },
        pad(top: 2pt, fixed.effect),
      ),
    ),
  )
}
#let aspects(rows, side) = stack(..rows.map(pair => aspect(..pair, side)))
#let plate(seal, trade) = block(stroke: 0.8pt + ink, radius: 4pt, inset: (x: 4pt), grid(
  columns: (44pt, 1fr), rows: 48pt, align: center + horizon,
  if seal != none { art(seal, 44pt, 44pt) }, display(15pt, accent, trade),
))

#let pool(fixed, own) = beside(4pt, in-shape(fixed.shape, 48pt, number(18pt, own.worth)), grid(
  rows: (16pt, 12pt, 16pt), align: horizon, display(15pt, fixed.name), text(muted, fixed.rate),
  beside(2pt, box(width: 50pt, own.start), rect(width: 19pt, height: 15pt, radius: 2pt, stroke: 0.6pt + ink)),
))
#let keepsake(picture, name, start) = align(center, stack(
  spacing: 2pt, shape(picture, 40pt, 38pt), if start != "" [#bold(name): #start],
))
#let tracks(hp, heal, boxes, rolls, sp, level) = grid(
  columns: (222pt, 1fr, 58pt, 58pt), rows: 50pt, column-gutter: 8pt, align: horizon,
  grid(rows: (12pt, 31pt), if hp > 0 { damage(hp, heal) }, damage-track(0, boxes, hp)),
  grid(
    columns: (auto, 1fr), rows: 21pt, column-gutter: 4pt,
    bold[Make-Rolls used], roll-track(5, rolls), bold[Expertise], align(bottom, write-on),
  ),
  keepsake("purse", "Sp", sp), keepsake("pennant", "Level", level),
)

#let name-line(name, size) = grid(columns: (1fr, 8pt), rows: size, align: horizon, display(size, name), tick)
#let facts(marks, price) = grid(
  columns: (auto,) * (2 * marks.len()) + (1fr,), column-gutter: 2pt, align: horizon,
  ..marks.map(((icon, words)) => (art(icon, 9pt, 9pt), bold(8pt, words))).flatten(),
  align(right, text(8pt, muted, price)),
)
#let half(item) = packed(inset: (x: 4pt, y: 2pt), grid(
  columns: (38pt, 1fr), rows: (auto, 1fr, auto), gutter: 2pt, align: horizon,
  grid.cell(colspan: 2, name-line(item.name, 11pt)),
  grid.cell(rowspan: 2, art(item.picture, 38pt, 40pt)), described(item), facts(item.marks, item.price),
))
#let whole(item) = packed(inset: (x: 5pt, y: 3pt), grid(
  columns: 1fr, rows: (auto, 1fr, auto, auto), row-gutter: 3pt,
  name-line(item.name, 12pt), art(item.picture, 100%, 100%), align(center, described(item)),
  facts(item.marks, item.price),
))
#let big(item) = packed(inset: (x: 6pt, y: 4pt), grid(
  columns: (112pt, 1fr), rows: 1fr, column-gutter: 8pt, align: horizon, art(item.picture, 112pt, 96pt),
  stack(spacing: 8pt, name-line(item.name, 15pt), described(item), facts(item.marks, item.price)),
))
#let pocket(held) = grid.cell(colspan: held.span, {
  let (kind, items) = held
  if kind == "room" { room("One slot, or two halves", 5) }
  else if kind == "shut" { shut }
  else if kind == "big" { big(items.first()) }
  else if kind == "whole" { whole(items.first()) }
  else { grid(
    columns: 1fr, rows: (1fr, 1fr), row-gutter: 3pt, half(items.first()),
    if items.len() > 1 { half(items.last()) } else { room("Half a slot", 2) },
  ) }
})

#let closing(credit) = stack(
  spacing: 6pt,
  grid(
    columns: (3fr, 4fr, 3fr), column-gutter: 6pt, inset: (left: 5pt, y: 2pt), stroke: (left: 2pt + accent),
    ..values.reminders.map(((lead, rest)) => [#bold(lead) #rest]),
  ),
  fine[#credit #h(1fr) #values.imprint],
)

#let nobody = (
  name: "", hook: "", roles: (), portrait: none, seal: none, trade: "", credit: "",
  aspects: ((die: "die", roll: "", miss: "", item: "", working: ""),) * 6,
  pools: ((worth: "", start: ""),) * 4,
  hp: 0, heal: 0, boxes: 24, rolls: 0, sp: "", level: "", load: "", pockets: (),
)
#let sheet(character) = page("us-letter", margin: (x: 34pt, top: 29pt, bottom: 27pt), background: frame, {
  let c = if character == none { nobody } else { character }
  let rows = values.aspects.zip(c.aspects)
  grid(
    columns: 1fr, rows: (52pt, 20pt, 228pt, 19pt, 48pt, 50pt, 19pt, 1fr, auto), row-gutter: 4pt,
    heading(c.name, c.roles),
    align(center + horizon, italic(11pt, c.hook)),
    grid(
      columns: (1fr, 164pt, 1fr), column-gutter: 4pt, aspects(rows.slice(0, 3), right),
      grid(rows: (174pt, 48pt), if c.portrait != none { art(c.portrait, 164pt, 174pt) }, plate(c.seal, c.trade)),
      aspects(rows.slice(3), left),
    ),
    ledger("Points", values.share),
    grid(columns: (1fr,) * 4, ..values.pools.zip(c.pools).map(pair => pool(..pair))),
    tracks(c.hp, c.heal, c.boxes, c.rolls, c.sp, c.level),
    ledger("The pack", c.load),
    block(height: 100%, grid(columns: (1fr,) * 4, rows: 1fr, gutter: 3pt, ..c.pockets.flatten().map(pocket))),
    closing(c.credit),
  )
})
