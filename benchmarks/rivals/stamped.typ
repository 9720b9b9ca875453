// Only the values, at fixed places on the blank sheet, which is compiled beforehand.
#import "parts.typ": *
#show: setup

#let at(x, y, body) = place(dx: x * 1pt, dy: y * 1pt, body)
#let centred(x, y, body) = place(top + center, dx: (x - 306) * 1pt, dy: y * 1pt, body)
#let flush(x, y, body) = place(top + right, dx: (x - 612) * 1pt, dy: y * 1pt, body)

#let aspect-row(y, row) = {
  if row.easy { at(145, y + 6, target(row.target, true)) }
  else { centred(167, y + 13, number(19pt, row.target)) }
  at(195, y + 10, bold(10.5pt, row.item))
  at(195, y + 21, art(row.mark, 8pt))
  at(206, y + 22, text(muted, row.quality))
  if row.pips > 0 { at(325, y + 15, dots(row.pips, pip-track, 9pt)) }
  at(348, y + 16.5, bold(row.bonus))
  centred(379, y + 15.5, number(12pt, row.miss))
}
#let item-row(y, item) = {
  at(36, y + 7.5, described(item))
  for (i, (icon, mark, words)) in item.aspects.enumerate() {
    let top = y + 11 + 10 * i - 5 * item.aspects.len()
    at(364, top, art(icon, 10pt))
    at(377, top + 1.5, art(mark, 7pt))
    at(387, top + 2, words)
  }
  centred(490, y + 7.5, text(10pt, item.slots))
  centred(526, y + 8, item.price)
}

#for c in values.sheets {
  page("us-letter", margin: 0pt, background: image("blank.pdf"), {
    at(36, 32, seal(c))
    at(112, 32, box(width: 296pt, height: 66pt, align(horizon, identity(c))))
    if c.stamps != () { flush(576, 78, stamps(c.stamps)) }
    for (i, row) in c.aspects.enumerate() { aspect-row(117 + 39 * i, row) }
    for (i, pool) in c.pools.enumerate() {
      at(59 + 136.25 * i, 392.5, bold(11pt, pool.worth))
      centred(145.25 + 136.25 * i, 411, text(7.5pt, pool.start))
    }
    at(36, 431, damage(c.hp, c.heal))
    at(36, 442, solid(c.hp, damage-track, 16pt))
    at(503, 427.5, solid(c.rolls, roll-track, 13pt))
    at(352, 452, label(c.coins))
    at(504, 452, label(c.level))
    at(78, 490.5, { solid(c.halves, pack-track, 11pt); dots(c.filled, pack-track, 11pt) })
    flush(576, 493, text(muted, c.load))
    for (i, item) in c.gear.enumerate() { item-row(523 + 22 * i, item) }
  })
}
