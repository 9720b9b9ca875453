"""The evidence for a pack's mystery that describes no crime, and secrets for its suspects."""

from genkit.games.xgear.mysteries import Crime, Exhibit, Knack, Trace

TRACE = Trace(
    name="The way they ran",
    art="a-magnifying-glass",
    text="{mark}",
    told="Someone hurried from the scene in the night. I noticed only this: {look}.",
)
CRIME = Crime(
    method="The culprit came and went over the rooftops, in the small hours.",
    motives=(
        "had an old score to settle",
        "stood to make a good deal of money",
        "had something to hide that was about to come out",
        "was heard making threats only last week",
        "owed a favour to some very bad people",
        "wanted to be talked about, for once",
    ),
    lie="I spent the evening at the fireworks, and saw every rocket go up.",
    claims=("I stood about in the park last evening, for nothing.",),
    knack=Knack(
        name="The knotted sheets",
        art="knotted-bedsheets",
        text="These hung at the scene from a chimney five floors up. The culprit came down them, "
        "and went back the same way, along a ridge no wider than a boot.",
        told="I saw someone stroll away from there along the very top of the roofs.",
        means="stand heights",
        can=(
            "Sits on a parapet, legs dangling.",
            "Mends weathercocks for fun.",
            "Nests in a loft.",
        ),
        cannot=("Goes giddy on a kerb.", "Dares not go upstairs.", "Cannot look at a ladder."),
    ),
    trace=TRACE,
    hour=Exhibit(
        name="The fallen clock",
        art="clock-that-strikes-thirteen",
        text="The culprit’s foot knocked this off a wall. It had been wound at ten, and its "
        "weight, which sinks an inch an hour, had sunk {since} inches.",
        told="I heard a crash from the scene at {hour} o’clock.",
    ),
    check=Exhibit(
        name="The damp squibs",
        art="string-of-firecrackers",
        text="They are going cheap: “Last night’s fireworks were called off. The powder got wet.”",
        told="Not one firework went up last night. The powder was wet.",
        means="The fireworks were called off",
    ),
    record=Exhibit(
        name="The Watch’s book",
        art="the-watchs-book",
        text="The Watch, across town, holds people for an hour if it does not like their faces.",
        means="held at the Watch house",
    ),
    herring=Exhibit(
        name="A dropped purse",
        art="coin-purse",
        text="It lay near the scene, quite empty. The name inside is {name}.",
        means="A pickpocket threw it there last week.",
    ),
)
SECRETS = (
    "Is living under the name of a dead parrot.",
    "Writes the rude verses on the Chancellery wall.",
    "Is engaged to two people, who are cousins.",
    "Keeps an unlicensed pig upstairs.",
    "Ran away from an indenture, and is still sought.",
    "Is rich, and ashamed of it.",
)
