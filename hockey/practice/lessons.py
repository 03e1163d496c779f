"""The lessons: stacked hands, played with a word of advice at each turn.

Every choice of strategy names its rule of thumb, and a test holds the lesson to it. The keys are
digits, so a prompt names no rank by its number, and nor does other advice if a key has that number.
"""

from dataclasses import dataclass
from typing import NamedTuple

from hockey.coach import rules_of_thumb
from hockey.coach.rules_of_thumb import RuleOfThumb
from hockey.engine.cards import PACK, Card
from hockey.engine.seats import Seat, SeatKind
from hockey.engine.view import View
from hockey.game import Game
from hockey.practice.last_hand import perfect_ranks


class Turn(NamedTuple):
    """`wanted` is the ranks to point at, or a rule by which the pupil must find the card alone."""

    said: str
    prompt: str
    wanted: str | RuleOfThumb
    # What the opponent says to any other card.
    otherwise: str = "Not that one. Play the card with the yellow star under it."

    def ranks(self, view: View) -> set[str]:
        return {*self.wanted} if isinstance(self.wanted, str) else self.wanted(view)


@dataclass(frozen=True)
class Example:
    """`ranks` are the top of the pack in the order of play: the pupil joins at the `|`.

    Whatever the pupil plays, the opponent keeps to this order.
    """

    ranks: str
    pupil_leads: bool
    turns: tuple[Turn, ...]
    moral: str
    # Whether the opponent answers the pupil's last card.
    answered: bool = False

    @property
    def line(self) -> str:
        return self.ranks.replace("|", "").replace(" ", "")

    @property
    def start(self) -> int:
        return self.ranks.replace(" ", "").index("|")

    @property
    def end(self) -> int:
        opponent_first = self.start % 2 == self.pupil_leads
        return self.start + opponent_first + 2 * len(self.turns) - 1 + self.answered

    def game(self, person: str, opponent: str) -> Game:
        # The suits turn with the place in the pack, so that a hand is not all clubs.
        rest: list[Card] = sorted(PACK, key=lambda card: (card.index + card.index // 4) % 4)
        top = [rest.pop([card.rank for card in rest].index(rank)) for rank in self.line]
        seats = Seat(SeatKind.PERSON, person), Seat(SeatKind.COMPUTER, opponent)
        game = Game(deal=0, dealer=int(self.pupil_leads), packs=[top + rest], seats=seats)
        for card in top[: self.start]:
            game.play(card)
        return game


@dataclass(frozen=True)
class Lesson:
    name: str
    title: str
    question: str
    introduction: str
    examples: tuple[Example, ...]
    opponent: str = "amiga"
    # Whether the panel of unseen cards is open.
    counting: bool = False


_YOUR_CHOICE = "Your choice. Which card?"

FIRST = Lesson(
    "first",
    "Pass, steal and goal",
    "New here? The whole game in two minutes.",
    "You and the Amiga take turns to play one card. All that matters is whether it matches the "
    "card before: a 7 on a 7, a King on a King. Suits never count.",
    (
        Example(
            "|7 7 9 9 K 4 4 4 Q 7  5 3 3 J 6 6 T A K 2",
            False,
            (
                Turn(
                    "I played a 7. Match it, and you win the PASS: a chance to score.",
                    "Click the starred card, or press its key.",
                    "7",
                ),
                Turn(
                    "You hold the pass. Match my very next card, and it's a GOAL.",
                    "Match my card, and score.",
                    "9",
                ),
                Turn(
                    "Beginner's luck. With no match, just play any card you can spare.",
                    "You have no King. Play the starred card.",
                    "4",
                ),
                Turn(
                    "I matched, so the pass is mine. Match me back, and you STEAL it.",
                    "Match it with the starred card.",
                    "4",
                ),
                Turn(
                    "A pass lasts one turn. You have no Queen, so this one is lost.",
                    "Play your last card, and we each get five more.",
                    "7",
                ),
                Turn(
                    "Play goes on from one hand to the next. You have no match for my card.",
                    "Play the starred card.",
                    "3",
                ),
                Turn(
                    "My pass! But Jacks and 2s are WILD: they win the pass on any card.",
                    "Steal it with a wild card, or the Amiga may score.",
                    "J2",
                ),
                Turn(
                    "A wild card never scores. A goal always takes a real match.",
                    "You hold the pass. Find the goal!",
                    lambda view: {view.played[-1].rank},
                    "That would not score. Match my last card.",
                ),
            ),
            "That is the whole game. A match or a wild card wins the pass, or steals it. Match "
            "again on your next turn for a goal. A period is one pack, and most goals in three "
            "periods wins.",
        ),
    ),
)

WILD_CARDS = Lesson(
    "wild",
    "Wild cards",
    "What should you do with several wild cards?",
    "A wild card can steal any pass, which stops the shot and gives you one. With several, "
    "meet every attack with one. With only one, do not spend it on a quiet table.",
    (
        Example(
            "8 5 5 |2 9 9 K 4 Q J",
            False,
            (
                Turn(
                    "I hold the pass. You hold two wild cards, and can spare one.",
                    _YOUR_CHOICE,
                    rules_of_thumb.steal_with_a_spare_wild,
                    "I might match that, and score. Why risk it, with a wild card to spare?",
                ),
                Turn("Stolen. And now I seem to have played a 9.", "Take your goal.", "9"),
            ),
            "A plain card would have risked a goal. The spare wild card risked nothing, and you "
            "still have another for the next attack.",
        ),
        Example(
            "8 |9 3 Q 6 4 K 2 T 7",
            False,
            (
                Turn(
                    "Nobody holds the pass, and you have one wild card. Tempted?",
                    _YOUR_CHOICE,
                    rules_of_thumb.keep_a_lone_wild,
                    "That is your only sure defence, and nothing threatens you yet.",
                ),
            ),
            "A pass is only a chance, so a lone wild card buys little on a quiet table. Keep it "
            "for an attack, or for the last card of the hand.",
        ),
    ),
)

THE_COUNT = Lesson(
    "count",
    "The count",
    "How do the cards already played change your play?",
    "A pack has four of each rank. The more of them you have seen, the less likely yours is to "
    "be matched. The panel on the right shows a dot for each card that you have not seen.",
    (
        Example(
            "T Q 3 Q 6 T 3 4 A 8  8 |Q 3 K A 5 4 7 6 9",
            False,
            (
                Turn(
                    "My pass, and you cannot steal it. Which card am I least likely to match?",
                    "Your choice. Find your rank with the fewest dots.",
                    rules_of_thumb.defend_with_the_safest,
                    "You hold a safer rank than that. Count the dots in the panel.",
                ),
            ),
            "Two Queens had gone and you held a third, so only one could hurt you. When you "
            "cannot steal, play the rank with the fewest unseen.",
            answered=True,
        ),
        Example(
            "8 K 8 5 3 8 Q 6 T 4  9 7 7 |8 Q J K A 3 5",
            False,
            (
                Turn(
                    "My pass again. A wild card would stop me. Is there a cheaper way?",
                    _YOUR_CHOICE,
                    rules_of_thumb.dead_card_before_wild,
                    "One of your ranks has no dots. I cannot match it, and it costs nothing.",
                ),
            ),
            "Three 8s had gone, so yours was dead: it could not be matched. A dead card stops a "
            "shot for nothing, and your only wild card is still there for later.",
            answered=True,
        ),
    ),
    counting=True,
)

THE_LURE = Lesson(
    "lure",
    "The lure",
    "How can a pair set a trap?",
    "A match hands your opponent the pass, unless you can match straight back. So when the table "
    "is quiet and you have no match, play from a pair.",
    (
        Example(
            "|6 6 6 Q Q 3 9 8 4 K",
            True,
            (
                Turn(
                    "Your lead. I do love a match, and I take nearly every one.",
                    "Your choice. Which card is bait?",
                    rules_of_thumb.lead_from_a_pair,
                    "If I match that, you cannot match me back. Play from your pair.",
                ),
                Turn("My pass! That was almost too easy.", "Spring the trap.", "6"),
                Turn("Oh. You had another. And I have played a Queen.", "Take your goal.", "Q"),
            ),
            "The Amiga spent its match, and the pass ended up with you. Had it not bitten, you "
            "would still have had a 6 to match with.",
        ),
        Example(
            "K 3 5 |9 9 9 A Q 7 4",
            False,
            (
                Turn(
                    "A quiet table, and you have no match. I shall not be fooled twice.",
                    _YOUR_CHOICE,
                    rules_of_thumb.lead_from_a_pair,
                    "A single card gives the pass away if it is matched. Look for a pair.",
                ),
                Turn("I have been fooled twice.", "Steal it back.", "9"),
            ),
            "A steal is a shot, and not always a goal. The lure gains only a little each time, "
            "but the chance comes often.",
        ),
    ),
)

LOGIC = Lesson(
    "logic",
    "Robbing logic",
    "How do you beat an opponent who reasons perfectly?",
    "Gumshoe leads from pairs, and reasons that what you did not match, you cannot hold. So hide "
    "your match. Take the pass with a wild card, and it will come back to that rank for safety.",
    (
        Example(
            "7 |J 7 7 4 3 Q 9 5 K",
            False,
            (
                Turn(
                    "A 7. If you had one, you'd match it. Everybody does.",
                    "You could match. Take the pass another way.",
                    rules_of_thumb.hide_a_match,
                    "Off the record? Hide the 7, and take the pass with the Jack.",
                ),
                Turn("No match, so no 7. My other 7 is safe. Case closed.", "Reopen it.", "7"),
            ),
            "Its logic was perfect, and its evidence was planted. A plain match would have been "
            "matched straight back.",
        ),
        Example(
            "A 5 Q |2 Q Q 8 3 4 T",
            False,
            (
                Turn(
                    "A Queen, the first in town. Got anything to say about her?",
                    _YOUR_CHOICE,
                    rules_of_thumb.hide_a_match,
                    "A smart crook would hide his Queen, and take the pass anyway.",
                ),
                Turn("Just as I figured. No Queen.", "Show it the Queen.", "Q"),
            ),
            "This trick is for Gumshoe, and for people who think like it. It costs a wild card, "
            "so do not try it on Ruthless, which mixes its play.",
        ),
    ),
    opponent="gumshoe",
)

LAST_CARD = Lesson(
    "last-card",
    "The last card",
    "How should you use the last card of a hand?",
    "The pass carries over into the next hand. End a hand on a wild card, and you take your shot "
    "with five fresh cards to match from, rather than one.",
    (
        Example(
            "K 4 9 Q 3 T |5 A J 8  8 6 K 7 3 9 Q T 4 6",
            True,
            (
                Turn(
                    "Two cards left, and a quiet table. The order is everything.",
                    "Your choice. Which goes first?",
                    rules_of_thumb.end_on_the_wild,
                    "Then you would shoot with only one card. Keep the wild card for last.",
                ),
                Turn("Now the wild card, and I must answer it blind.", "Play your Jack.", "J"),
                Turn("Five new cards, and one of them just had to be an 8.", "Score!", "8"),
            ),
            "Five cards match far more often than one. But this does not work in a period's last "
            "hand: there the pass ends with the pack.",
        ),
        Example(
            "6 T 4 K Q 3 9 |7 5 2  A A 8 4 K 6 J 9 3 T",
            False,
            (
                Turn(
                    "This time you dealt, so the very last card is yours.",
                    _YOUR_CHOICE,
                    rules_of_thumb.end_on_the_wild,
                    "Then no pass goes into the new hand. Which card should be last?",
                ),
                Turn("I can see where this is going.", "End the hand on your wild card.", "2"),
                Turn("I had to lead into five cards that I have never seen.", "Score!", "A"),
            ),
            "It works whoever deals. With a wild card and a plain one left on a quiet table, play "
            "the plain one first.",
        ),
    ),
)

LAST_HAND = Lesson(
    "last-hand",
    "The last hand",
    "How do you work out the other hand, and plan against it?",
    "In a period's last hand the pack is empty, so every card that you have not seen is in the "
    "other hand. The panel on the right has a dot for each. First read that hand. Then plan.",
    (
        Example(
            "3 7 Q A 2 6 A T 4 Q  5 2 9 J 8 3 5 2 5 K  A J 8 4 J 9 A T 3 8  T 6 Q 2 4 8 7 6 T K  "
            "3 6 4 5 J |Q 7 7 9 9 K K",
            False,
            (
                Turn(
                    "My pass. I hold three cards, and the panel has three dots. Work them out.",
                    "Your choice. Which card can I not match?",
                    perfect_ranks,
                    "That rank has a dot, so I hold it, and I would score. Find one with none.",
                ),
            ),
            "The dots said 7, 9 and King, so those were the Amiga's cards, and only the Queen was "
            "safe. In the last hand you need never guess.",
            answered=True,
        ),
        Example(
            "5 J T A 9 2 8 3 K 2  A 2 T Q K 9 3 5 J 3  J 4 Q K 5 7 6 A 7 J  7 9 Q 6 2 4 K 6 4 8  "
            "5 Q 3 7 4 9 6 |A 8 8 T T",
            False,
            (
                Turn(
                    "Two dots, two cards. You can match them both, if I have to play first.",
                    "Your choice. Which card can you spare?",
                    perfect_ranks,
                    "You will need that one. Keep the ranks with a dot, and play the other.",
                ),
                Turn("Whichever I played, you could match it.", "Take the pass.", "8"),
                Turn("And you knew what my last card was.", "Take your goal.", "T"),
            ),
            "You kept a match for each of the Amiga's cards, and played the spare one first. One "
            "match won the pass, and the next one scored.",
        ),
        Example(
            "2 T 8 7 6 J 7 5 7 2  A K T Q 2 A Q 4 2 4  3 Q K 3 5 6 5 6 9 4  Q 9 J 7 3 8 J T 8 A  "
            "8 4 T 3 6 A 5 |J 9 9 K K",
            False,
            (
                Turn(
                    "You can match both my cards again. This time, get the pass before I play.",
                    "Your choice. Plan it to the last card.",
                    perfect_ranks,
                    "That leaves me a way out. Which card wins the pass right now?",
                ),
                Turn("I had no safe card, and no way to steal.", "Take your goal.", "9"),
            ),
            "Earlier in a period you would keep a lone wild card. Here the dots showed a sure "
            "goal. In every last hand, read their cards, and try each of yours against them.",
        ),
    ),
    counting=True,
)

LESSONS = (FIRST, WILD_CARDS, THE_COUNT, THE_LURE, LOGIC, LAST_CARD, LAST_HAND)
