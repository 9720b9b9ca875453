"""Things to hold, around the hand that holds them."""

from genkit.games.kobie.art.pen import (
    BLUE,
    CREAM,
    FINE,
    GOLD,
    LEAF,
    ORANGE,
    PINK,
    RED,
    SKY,
    STEEL,
    TAN,
    WHITE,
    WOOD,
    Parts,
    both,
    daub,
    dots,
    inked,
    oval,
    spark,
    stroke,
    tint,
    whole,
)  # fmt: skip


def _stick(top: int) -> Parts:
    return (inked(f"M -3 {top} L 3 {top} L 3 16 Q 0 20 -3 16 Z", WOOD, FINE),)


# These are raised beside the head, leaning away from it.
HIGH_PROPS: dict[str, Parts] = {
    "sword": (inked(whole("M 0 -62 L 8 -50 L 7 -12"), TAN, 3), *_stick(-10),
              inked(whole("M 0 -15 L 13 -15 Q 17 -11 13 -8"), WOOD, 3),
              stroke("M 0 -48 L 0 -22", 2)),
    "spoon": (*_stick(-36), inked(oval(0, -47, 12, 16), STEEL, 3),
              daub("M -4 -54 Q -7 -48 -4 -42", WHITE, 3)),
    "wand": (*_stick(-36), inked(spark(0, -46, 18), GOLD, 3)),
    "flag": (inked("M 2 -64 Q 12 -62 26 -54 Q 16 -44 2 -40", "cloth", 3), *_stick(-68)),
    "lollipop": (*_stick(-30), inked(oval(2, -43, 16), PINK, 3),
                 daub("M 2 -43 C 8 -47 8 -35 1 -36 C -10 -38 -8 -54 3 -53 Q 11 -52 13 -44",
                      WHITE, 3)),
    "flower": (stroke("M 0 16 Q -3 -14 2 -36", 3.4),
               inked("M 0 -14 Q 4 -28 18 -25 Q 14 -12 0 -14 Z", LEAF, FINE),
               inked("M -3 -54 C -8 -70 14 -70 9 -54 C 25 -59 26 -39 12 -41 C 20 -26 0 -24 3 -37"
                     " C -4 -23 -19 -34 -6 -42 C -21 -42 -17 -61 -3 -54 Z", WHITE, FINE),
               inked(oval(3, -47, 6), GOLD, 2.2)),
    "torch": (*_stick(-24),
              inked("M 0 -26 C -18 -28 -14 -44 -8 -51 L -4 -45 Q -4 -58 5 -65"
                    " C 6 -52 26 -30 0 -26 Z",
                    ORANGE, 3),
              tint("M 0 -29 C -10 -32 -2 -40 2 -46 C 6 -38 10 -30 0 -29", GOLD),
              inked(whole("M 0 -27 L 9 -27 L 6 -18"), STEEL, FINE)),
    "ice cream": (inked("M -11 -22 L 0 16 L 11 -22 Z", TAN, 3), inked(oval(1, -43, 10), CREAM, 3),
                  inked("M -12 -25 C -16 -45 16 -45 12 -25 C 16 -16 4 -18 0 -20 "
                        "C -4 -18 -16 -16 -12 -25 Z", PINK, 3),
                  inked(oval(2, -55, 4), RED, 2.2)),
    "carrot": (inked("M -2 -34 C -18 -56 -4 -58 0 -47 C 0 -68 14 -62 7 -45 "
                     "C 20 -54 22 -42 3 -33", LEAF, FINE),
               inked(whole("M 0 -37 C 20 -37 9 -6 0 20"), ORANGE, 3),
               stroke("M -9 -26 L -2 -26 M 8 -17 L 2 -17", 2)),
    "pickaxe": (*_stick(-48), inked(whole("M 0 -52 Q 14 -52 21 -34 Q 10 -42 0 -41"), STEEL, 3)),
    "balloon": (stroke("M 0 14 Q -4 -16 4 -40", 2),
                inked("M 4 -42 C -20 -52 -14 -80 4 -80 C 22 -80 27 -52 4 -42 L 8 -37 L 0 -37 Z",
                      RED, 3),
                daub("M -5 -64 Q -5 -71 1 -73", WHITE, 3)),
    "drumstick": (inked("M -3 -16 L -3 10 C -12 18 -2 23 0 17 C 2 23 12 18 3 10 L 3 -16", WHITE,
                        FINE),
                  inked(whole("M 0 -50 C 22 -50 16 -22 5 -13"), "#d98a4e", 3),
                  daub("M -7 -35 Q -7 -42 -2 -43", CREAM, 3)),
    "pencil": (inked(whole("M 0 -56 L 7 -39 L 7 18"), GOLD, 3),
               inked("M -7 -39 L 0 -56 L 7 -39 Z", CREAM, FINE),
               stroke("M 0 -54 L 0 -51", 4.5), stroke("M 0 -38 L 0 0", 1.6)),
    "magnifier": (*_stick(-22), inked(oval(1, -35, 15), SKY, 4.5),
                  daub("M -7 -35 Q -7 -42 0 -43", WHITE, 3)),
}  # fmt: skip

# These stay below the chin, clear of a long snout.
LOW_PROPS: dict[str, Parts] = {
    "lantern": (daub(dots((2, 19)), "#fff0a8", 40), stroke("M -6 10 C -8 -6 12 -6 10 10"),
                inked("M -9 13 L 13 13 L 11 33 L -7 33 Z", GOLD, 3),
                inked("M -11 13 Q 2 2 15 13 Z M -10 32 L 14 32 L 14 36 L -10 36 Z", WOOD, FINE),
                daub("M 2 21 L 2 26", WHITE, 6)),
    "shield": (inked("M 8 -24 Q 18 -17 28 -18 C 30 6 22 18 8 25 C -6 18 -14 6 -12 -18 "
                     "Q -2 -17 8 -24 Z", "cloth"),
               inked(spark(10, -1, 11), "trim", 2)),
    "book": (inked("M -1 -22 L 29 -20 L 29 18 L -1 16 Z", WHITE, 3),
             inked("M -4 -22 L 23 -24 L 23 14 L -4 16 Z", BLUE, 3), tint(spark(11, -8, 8), GOLD)),
    "bucket": (stroke("M -12 15 C -12 -6 16 -6 16 15"),
               inked("M -13 14 L 17 14 L 13 36 L -9 36 Z", STEEL, 3),
               daub("M -8 23 L 12 23", BLUE, 4)),
    "fish": (inked("M 6 -3 L -6 -12 L -5 12 L 6 4 C 14 20 32 14 39 0 C 32 -15 14 -19 6 -3 Z",
                   SKY, 3),
             stroke(dots((30, -3)), 3.6), stroke("M 23 -8 Q 19 0 23 8", 2)),
    "potion": (inked("M 7 -26 L 15 -26 L 15 -18 L 7 -18 Z", WOOD, FINE),
               inked("M 5 -19 L 17 -19 L 16 -11 C 34 -4 30 18 11 18 C -8 18 -12 -4 6 -11 Z",
                     WHITE, 3),
               tint("M -2 1 Q 11 -3 24 1 C 26 20 -4 20 -2 1", "#b57be0"),
               daub(dots((16, 7), (12, -5)), PINK, 4)),
    "cheese": (inked("M -2 -6 L 22 -22 Q 33 -16 34 -6 L 34 12 L -2 12 Z", GOLD, 3),
               stroke("M -2 -6 L 34 -6", 2.2), daub(dots((15, 4), (26, 1), (21, -14)), ORANGE, 6)),
    "gem": (inked("M 2 -21 L 22 -21 L 31 -9 L 12 13 L -7 -9 Z", "#8fe6e6", 3),
            stroke("M -7 -9 L 31 -9 M 8 -21 L 5 -9 L 12 13 L 19 -9 L 16 -21", 1.8)),
    "basket": (inked(both(oval(7, 14, 6)), RED, FINE), stroke("M -16 18 C -16 -6 16 -6 16 18", 3),
               inked(whole("M 0 17 L 18 17 Q 17 36 8 36"), TAN, 3),
               stroke("M -15 26 L 15 26 M -6 18 L -5 35 M 6 18 L 5 35", 1.6)),
    "pebble": (inked("M -4 0 C -6 -26 30 -28 32 -2 C 33 14 -2 16 -4 0 Z", STEEL, 3),
               stroke(dots((11, -9), (23, -9)), 3.2), stroke("M 13 -2 Q 17 2 21 -2", 2)),
}  # fmt: skip
