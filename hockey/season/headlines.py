"""What the newspaper may print. Each headline must suit "You" as well as a name."""

from enum import Enum, auto


class News(Enum):
    """What there is to say of a game, the most telling first."""

    OPENING = auto()
    RETURN = auto()
    ARRIVAL = auto()
    CHAMPION = auto()
    LOWER_CUP = auto()
    UPPER_CUP = auto()
    FINAL_LOST = auto()
    SEMI_WON = auto()
    SEMI_LOST = auto()
    PROMOTED = auto()
    QUALIFIED = auto()
    MISSED = auto()
    DECIDER = auto()
    FORFEIT = auto()
    CONCEDED = auto()
    TIE = auto()
    COMEBACK = auto()
    COLLAPSE = auto()
    ROUT = auto()
    ROUTED = auto()
    HOT = auto()
    COLD = auto()
    OVERTIME_WON = auto()
    OVERTIME_LOST = auto()
    NOTHING_SCORED = auto()


HEADLINES = {
    News.OPENING: ("League signs {you}, a mammal",),
    News.RETURN: ("No upgrade for {you} this year", "{you} back; machines amused"),
    News.ARRIVAL: ("Penthouse keys cut for {you}", "{you} upstairs; spoons counted"),
    News.CHAMPION: ("Stand for the champion: {you}", "Champion {you} back for more"),
    News.LOWER_CUP: ("Floppy Cup goes to {you}!", "Floppy Cup saved to {you}"),
    News.UPPER_CUP: ("Silicon Cup falls to {you}!", "{you} 1, Progress 0"),
    News.FINAL_LOST: ("So near, {you}. So shiny", "Engraver told to forget {you}"),
    News.SEMI_WON: ("{you} in the final!", "Cup polished, just in case, for {you}"),
    News.SEMI_LOST: ("Early golf for {you}", "Abort, Retry, {you}?"),
    News.PROMOTED: ("{you} promoted!", "Going up: {you}!"),
    News.QUALIFIED: ("Play-off beard begun by {you}", "{you} in play-offs; fans told"),
    News.MISSED: ("Play-offs to go on without {you}", "Season over: {you} not found"),
    News.DECIDER: ("One game left for {you} and {rival}", "Bit nervous, {you}? It is a decider"),
    News.FORFEIT: ("{you} last seen in car park", "Has anyone seen {you}?"),
    News.CONCEDED: ("Towel thrown in by {you}", "White flag traced to {you}"),
    News.TIE: ("{you}, {rival} settle nothing", "Tie leaves {you} half pleased"),
    News.COMEBACK: ("{you} restored from backup!", "Obituary for {you} withdrawn"),
    News.COLLAPSE: ("Lost: one lead. Return to {you}", "Lead not saved by {you}"),
    News.ROUT: ("{rival} reformatted by {you}", "Goal lamp worn out by {you}"),
    News.ROUTED: ("Scoreboard apologises to {you}", "Net behind {you} needs mending"),
    News.HOT: ("Machines meet to discuss {you}", "{you} searched for hidden chips"),
    News.COLD: ("Try turning {you} off and on", "Warranty on {you} has run out"),
    News.OVERTIME_WON: ("Time and a half for {you}", "{you} up late, and worth it"),
    News.OVERTIME_LOST: ("{you} kept up late for nothing", "Sudden death: {you} stable"),
    News.NOTHING_SCORED: ("{you} shown picture of a net", "Goose egg delivered to {you}"),
}

# For each computer, a headline and its word to the press: when it has lost, and when it has won.
BEATEN = {
    "rookie": (
        ("Rookie schooled by {you}", "Is it the high score that wins? Every time?"),
        ("Rookie back in box, thanks to {you}", "Wait till I tell the printer that I was there."),
        ("{you} mean to a beginner", "I learned a lot. It has gone now."),
        ("Rookie asks {you} for autograph", "I kept the receipt. For me, I mean."),
        ("Candy taken from Rookie by {you}", "I had the right cards! Just on other turns."),
        ("{you} too much for 16K", "Nobody told me that the other side plays too."),
    ),
    "purl": (
        ("Purl unravelled by {you}", "I dropped a stitch, dear. And then a game."),
        ("{you} cut from Purl's will", "I am not cross. I am making an itchy sweater."),
        ("Purl fleeced by {you}", "Such a nice child. I know where it lives."),
        ("Grandmother beaten; {you} proud", "No, no. You enjoy it. I will sit in the dark."),
        ("{you} a tangle too far for Purl", "I had the wrong glasses on. I saw everything."),
        ("No more biscuits for {you}", "I let the young ones win. It is news to me too."),
    ),
    "chomp": (
        ("{you} too tough for Chomp", "Game over. Chomp still hungry."),
        ("Chomp tilted by {you}", "Chomp bite bait. Bait bite back."),
        ("High score table lists {you}", "Continue? Nine. Eight. Seven. Please."),
        ("Chomp put on diet by {you}", "No comment. Chomp eat microphone."),
        ("Chomp marked Out of Order by {you}", "Chomp want mother. Mother is jukebox."),
        ("Free game for {you}", "Chomp not crying. Somebody spill cola."),
    ),
    "quill": (
        ("Quill written off by {you}", "A first draft. The ending wants work."),
        ("Quill given full stop by {you}", "I was not beaten. I was abridged."),
        ("Poet remaindered by {you}", "Posterity will reverse the score."),
    ),
    "turbo": (
        ("Turbo outlasted by {you}", "That was the warm-up! Why is everyone leaving?"),
        ("Turbo unplugged by {you}", "Feel the burn! No, really, I smell smoke."),
        ("{you} slow, steady, smug", "And rest. And sulk. And rest. And sulk."),
    ),
    "amiga": (
        ("Amiga sent to meditate by {you}", "I was multitasking."),
        ("{you} one up on 1987", "The humane routines did that. You are welcome."),
        ("Amiga given the blues by {you}", "I have 4,096 colours, and tonight all are blue."),
    ),
    "gumshoe": (
        ("Gumshoe given the slip by {you}", "The clues were all there. Somebody planted them."),
        ("No charges against {you}", "It was raining. It is always raining when I lose."),
        ("Whodunit? {you}, that's who", "I have a suspect. It was there all three periods."),
    ),
    "ruthless": (
        ("{you} did WHAT to Ruthless?", "The result is within tolerance. I am not."),
        ("Bug in Ruthless named as {you}", "It has been noted. Everything has been noted."),
        ("Ruthless shown ruth by {you}", "Version 3 will hear of this."),
    ),
}
VICTORIOUS = {
    "rookie": (
        ("{you} beaten by new appliance", "I won? Which card did that?"),
        ("Rookie stuns {you}, self", "I just pressed things!"),
        ("Foam still on machine that beat {you}", "Next I am going to read the manual."),
        ("Awkward evening for {you}", "They said I could not beat anyone. They were close!"),
        ("{you} outwitted by demo model", "Do I have to give the goals back after?"),
        (
            "No comment from {you}; lots from Rookie",
            "My plan was to have no plan, and I stuck to it.",
        ),
    ),
    "purl": (
        ("{you} stitched up by Purl", "You look thin, dear. So does your defence."),
        ("Wool pulled over {you}", "Was that a goal? I was counting my rows."),
        ("Purl casts off {you}", "I have knitted the poor thing a little zero."),
        ("{you} sent to bed by Purl", "In my day we lost with our backs straight."),
        ("{you} needled, darned, folded", "Take a biscuit, dear. Losers get the plain ones."),
        ("Purl makes tea cosy of {you}", "Knit one, score one. It is not difficult."),
    ),
    "chomp": (
        ("Chomp has {you} for lunch", "Taste like quarters."),
        ("Insert coin, {you}", "Player one very crunchy."),
        ("Bite marks found on {you}", "Winner eat free."),
        ("{you} out of lives", "Burp. Next level."),
        ("Chomp orders {you} to go", "Small portion. Nice ice."),
        ("Chomp keeps change from {you}", "Chomp thank fans. Fans look tasty."),
    ),
    "quill": (
        ("{you} a footnote to Quill", "I wept at my second period. Everyone did."),
        ("Quill deletes {you}", "A tragedy in three acts, and none of them mine."),
        ("{you} to appear in long poem", "Nothing rhymes with it, so I have put loser."),
    ),
    "turbo": (
        ("{you} lapped by Turbo", "Great effort! Mine, I mean! Eight more!"),
        ("Turbo leaves {you} wheezing", "No pain, no gain! You did the pain part!"),
        ("{you} told to stretch first", "I did not even press the button!"),
    ),
    "amiga": (
        ("Amiga files {you} under 1987", "I did it in 512K, with the music on."),
        ("{you} dragged to the Trashcan", "It is all in SCORES. It is all always in SCORES."),
        ("Amiga beats {you}, mentions it", "I would not call it easy. I would print it."),
    ),
    "gumshoe": (
        ("Case of {you} closed", "The kid had a pair, and a face that said so."),
        (
            "Chalk outline drawn round {you}",
            "I knew how it would end. I stayed for the ice.",
        ),
        ("Gumshoe gets {you} to talk", "Everybody has a tell. This one had a newsletter."),
    ),
    "ruthless": (
        ("{you} processed by Ruthless", "Yes."),
        ("Ruthless wins; {you} also there", "I gave this interview before the game."),
        ("{you} rounded down", "I do not recall an opponent."),
    ),
}
# The Amiga's word on opening night.
WELCOMES = {
    News.OPENING: "I am the Amiga. I live upstairs. Win something, and come up and see me.",
    News.RETURN: "Back again. I admire that. I have a routine for admiring that.",
    News.ARRIVAL: "So you found the stairs. Wipe your skates. We count cards up here.",
    News.CHAMPION: "Good evening, champion. I have the cup on file. I have you on file too.",
}
ON_PROMOTION = "So you are coming upstairs. I shall hide the good disks."
# It follows the lower division from upstairs: after the person's wins, and their other games.
FROM_UPSTAIRS = {
    True: (
        "A win. I heard it through the floor.",
        "I have opened a file on you. 1K.",
        "They are only appliances, you know.",
        "I was not watching. Nice goal.",
        "Your file now needs a second disk.",
        "I am not worried. That is my fan.",
        "Ruthless asked how you are spelt.",
        "I have dusted the visitors' chair.",
        "In 1987 I would have stopped that.",
    ),
    False: (
        "No hurry. I have waited since 1987.",
        "I saw that, in 4,096 colours.",
        "Have you tried holding better cards?",
        "I have saved that one. Twice.",
        "The stairs are on your left. Still.",
        "I would have played the other card.",
        "I laughed, but only in one channel.",
        "Chin up. I am told that you have one.",
        "I multitasked through most of it.",
    ),
}
CUP_FROM_UPSTAIRS = "A nice little cup. Come and see mine."
LEVEL = (
    "I prefer to think that we both lost.",
    "I am told that there is a point to this. One.",
)

# What each says at the ceremony, when the person has won its division's cup.
TRIBUTES = {
    "rookie": "I played against you! I am going to tell everyone!",
    "purl": "I have knitted it a cosy, dear. Wrap up warm upstairs.",
    "chomp": "Cup not food. Chomp check twice. You play good.",
    "quill": "For once I have no words. Here are nine hundred.",
    "turbo": "Now lift it! And down! And lift it! Beautiful!",
    "amiga": "I have waited since 1987 not to say this. Well done.",
    "gumshoe": "I went over it all winter, kid. You won it clean.",
    "ruthless": "I have checked the result. It is correct.",
}
