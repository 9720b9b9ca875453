// Only the values, at fixed places on the blank sheet, which is compiled beforehand.
#import "parts.typ": *
#show: setup

#let at(x, y, body) = place(dx: x * 1pt, dy: y * 1pt, body)
#let centred(x, y, body) = place(top + center, dx: (x - 306) * 1pt, dy: y * 1pt, body)
#let flush(x, y, body) = place(top + right, dx: (x - 612) * 1pt, dy: y * 1pt, body)
#let within(width, height, body) = block(width: width * 1pt, height: height * 1pt, body)

// What repeats from sheet to sheet is a block of fixed size, which Typst lays out once.
#let target(die, roll, miss, can-be-off) = within(58, 70, {
  if die != "die" { place(shape(die, 58pt, 58pt)) }
  place(top + center, dy: 22pt, number(20pt, roll))
  place(top + center, dy: 61pt, [Miss #bold(miss)#if can-be-off [ #box(tick) Off]])
})
#let working(words, marked, side) = within(124, 10, align(side)[#text(muted, words) #box(pips(marked))])
#let aspect(index, own) = {
  let y = 109 + 75 * calc.rem(index, 3)
  at(if index < 3 { 162 } else { 392 }, y, target(own.die, own.roll, own.miss, index == 0))
  if index < 3 { flush(158, y + 21.5, bold(10pt, own.item)) } else { at(454, y + 21.5, bold(10pt, own.item)) }
  at(if index < 3 { 34 } else { 454 }, y + 32, working(own.working, own.pips, if index < 3 { right } else { left }))
}
#let plate(seal, trade) = within(156, 48, {
  at(0, 2, art(seal, 44pt, 44pt))
  at(44, 0, within(112, 48, align(center + horizon, display(15pt, accent, trade))))
})

// An item in a box of that size. The picture and the words each have an x, y, width and height.
#let item(own, size, title, picture, words) = within(..size, packed({
  at(title.x, 5, display(title.size, own.name))
  at(size.first() - 13, 5, tick)
  at(..picture.slice(0, 2), art(own.picture, picture.at(2) * 1pt, picture.at(3) * 1pt))
  at(..words.slice(0, 2), within(..words.slice(2), described(own)))
  for (index, (icon, mark)) in own.marks.enumerate() {
    at(words.first() + 33 * index, size.last() - 12, art(icon, 9pt, 9pt))
    at(words.first() + 33 * index + 11, size.last() - 10, bold(8pt, mark))
  }
  place(bottom + right, dx: -5pt, dy: -4.5pt, text(8pt, muted, own.price))
}))
#let half(own) = item(own, (134, 55), (x: 4, size: 11pt), (4, 14, 38, 40), (44, 17, 87, 26))
#let pocket(held) = {
  let (kind, items) = held
  if kind == "room" { within(134, 113, room("One slot, or two halves", 5)) }
  else if kind == "shut" { within(134, 113, shut) }
  else if kind == "big" { item(items.first(), (271, 113), (x: 126, size: 15pt), (6, 8, 112, 96), (126, 36, 139, 56)) }
  else if kind == "whole" { item(items.first(), (134, 113), (x: 5, size: 12pt), (5, 18, 124, 56), (5, 76, 124, 26)) }
  else { within(134, 113, {
    at(0, 0, half(items.first()))
    at(0, 58, if items.len() > 1 { half(items.last()) } else { within(134, 55, room("Half a slot", 2)) })
  }) }
}

#for c in values.sheets {
  page("us-letter", margin: 0pt, background: image("blank.pdf"), {
    centred(306, 41, display(28pt, c.name))
    if c.roles != () { at(34, 63, stamps(c.roles)) }
    centred(306, 91, italic(11pt, c.hook))
    at(224, 109, art(c.portrait, 164pt, 174pt))
    at(228, 283, plate(c.seal, c.trade))
    for (index, own) in c.aspects.enumerate() { aspect(index, own) }
    for (index, pool) in c.pools.enumerate() {
      centred(58 + 136 * index, 382, number(18pt, pool.worth))
      at(86 + 136 * index, 399, pool.start)
    }
    at(34, 422, damage(c.hp, c.heal))
    at(34, 431.5, damage-track(0, calc.min(c.hp, 24), c.hp, numbered: false))
    if c.boxes > 24 { at(34, 431.5, damage-track(24, c.boxes, c.hp)) }
    at(329.5, 424, roll-track(c.rolls, c.rolls))
    centred(483, 458)[#bold[Sp]: #c.sp]
    centred(549, 458)[#bold[Level]: #c.level]
    flush(578, 476, text(muted, c.load))
    for (row, pockets) in c.pockets.enumerate() {
      let column = 0
      for held in pockets {
        at(34 + 136.75 * column, 493 + 116 * row, pocket(held))
        column += held.span
      }
    }
    at(34, 760, fine(c.credit))
  })
}
