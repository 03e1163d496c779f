"""Every reason is read back as a person would read it, and checked against the table."""

import re
from collections import Counter
from typing import NamedTuple

import pytest

from hockey import Card, Game
from hockey.coach import hint, judge, review
from hockey.coach.phrases import NUMBERS, Tense, in_words
from hockey.coach.reasons import contrast, error_kind
from hockey.coach.rules_of_thumb import taught
from hockey.engine.cards import RANKS, rank_label, rank_name
from hockey.engine.rules import RULES
from hockey.players.ruthless.policy import choices
from tests.engine.games import played_out, random_game, stacked
from tests.players.ruthless.test_last_hand import by_search

RANK_NAMED = {rank_name(rank): rank for rank in RANKS}
WORDS = {
    "<good>": f"(?P<good>{'|'.join(RANK_NAMED)})",
    "<bad>": f"(?P<bad>{'|'.join(RANK_NAMED)})",
    "<again>": "(?P=good)",
    "<is>": "(?:is|was|are|were)",
    "<will>": "(?:will|would)",
    "<can>": "(?:can|could)",
    "<cannot>": "(?:cannot|could not)",
    "<has>": "(?:has|had)",
    "<pass>": "(?P<word>pass|breakaway)",
    "<n>": r"(?P<n>\w+)",
    "<chance>": r"(?P<chance>[\d.]+%)",
}


class Table(NamedTuple):
    """The real game, and the ranks and figures that a reason names."""

    game: Game
    good: str
    bad: str
    said: dict

    @property
    def view(self):
        return self.game.view(self.game.turn)

    @property
    def left(self):
        return (self.game.turn + 1) % self.game.rules.seats

    def card(self, rank):
        return next(card for card in self.view.legal if card.rank == rank)

    def does(self, rank):
        """The kinds of event that the engine gives, if the card is played."""
        return {
            event.kind for event in self.game.rewound(len(self.game.moves)).play(self.card(rank))
        }

    def out(self, rank):
        """Copies that really are in another hand or in the stock."""
        others = [hand for seat, hand in enumerate(self.game.hands) if seat != self.game.turn]
        return sum(card.rank == rank for cards in (*others, self.game.stock) for card in cards)

    def count(self, rank, cards):
        return [card.rank for card in cards].count(rank)

    def chance(self, rank):
        return f"{hint(self.view).appraisal.by_rank[rank]:.1%}"

    def loss(self, card):
        return judge(self.view, card).loss

    def safe_from_a_goal(self):
        return self.view.pass_holder != self.left

    def gap(self):
        good, bad = (by_search(self.view, self.card(rank)) for rank in (self.good, self.bad))
        return not self.game.stock and good - bad == NUMBERS.index(self.said["n"])

    def played_by_next(self):
        plays = [*zip(self.view.played, self.view.played_by, strict=True)][self.view.hand_start :]
        return [card.rank for card, seat in plays if seat == self.left]

    def passed_up(self):
        for index in range(len(self.game.moves) - 1, -1, -1):
            then = self.game.rewound(index)
            view, move = then.view(then.turn), self.game.moves[index]
            if (view.period, view.hand_start) != (self.view.period, self.view.hand_start):
                return False
            faced = view.seat == self.left and view.top and view.top.rank == self.good
            if faced and isinstance(move, Card) and move.rank != self.good:
                return True
        return False


def takes_the_pass(t):
    wild, match = t.good in t.game.rules.wild, t.view.top and t.view.top.rank == t.good
    holder = {"win": None, "keep": t.game.turn, "steal": t.left}[t.said["verb"]]
    true_cause = wild if t.said["how"] == "wild" else match
    return true_cause and t.view.pass_holder == holder and t.does(t.good) & {"pass", "steal"}


CLAIMS = {
    "the <good> follow(?:s|ed) a lesson's advice": lambda t: t.good in taught(t.view),
    "the game <is> all but decided. In goals, the <good> beats? the <bad>": lambda t: (
        t.view.score[0] != t.view.score[1] or not t.view.rules.passes
    ),
    "there <is> no other rank to play": lambda t: len({c.rank for c in t.view.legal}) == 1,
    "the <good> <is> as good as any other card": lambda t: not any(map(t.loss, t.view.legal)),
    "the win chance <is> <chance> with the <good>": lambda t: t.chance(t.good) == t.said["chance"],
    r"the win chance was <chance> with the <good> against (?P<less>\S+) with the <bad>": lambda t: (
        (t.chance(t.good), t.chance(t.bad)) == (t.said["chance"], t.said["less"])
    ),
    "counted to the end, the <good> is <n> goals? better than the <bad>": Table.gap,
    r"by the count, the other hand held (?:one )?(?P<hand>.+)\. played out, the <good> was <n>"
    " goals? better than the <bad>": lambda t: (
        t.gap() and t.said["hand"].split() == [rank_label(c.rank) for c in t.game.hands[t.left]]
    ),
    "the <good> <will> score at once": lambda t: "goal" in t.does(t.good),
    "the <good> <is> (?P<how>wild|a match), and <will> (?P<verb>win|keep|steal) the <pass>": (
        takes_the_pass
    ),
    "the <good> <will> take the <pass> too, so the wild <bad> <can> wait": lambda t: (
        t.bad in t.game.rules.wild and t.does(t.good) & {"pass", "steal"}
    ),
    "no goal <is> threatened, so the wild <bad> <can> wait": lambda t: (
        t.bad in t.game.rules.wild and t.safe_from_a_goal()
    ),
    "no goal <is> threatened, so the unmatchable <bad> <can> wait": lambda t: (
        not t.out(t.bad) and t.safe_from_a_goal()
    ),
    "the <bad> <will> score on any later turn": lambda t: t.bad in t.game.rules.scorers,
    "the <good> <will> score now, and the <bad> <will> score on any later turn": lambda t: (
        "goal" in t.does(t.good) and t.bad in t.game.rules.scorers
    ),
    "the <good> <is> a save: matching it <will> score nothing": lambda t: (
        t.good in t.game.rules.saves
    ),
    "three <good>s <is> gone, so the <again> <cannot> be matched": lambda t: (
        t.count(t.good, t.view.played) == 3
    ),
    "every <good> left <is> in this hand, so the <again> <cannot> be matched": lambda t: (
        not t.out(t.good)
    ),
    "a check <has> shown that the next seat <can> match the <bad>": lambda t: (
        t.count(t.bad, t.game.hands[t.left]) and t.count(t.bad, (c for _, c in t.view.shown))
    ),
    "played last, the wild <bad> <can> carry the <pass> into the next hand": lambda t: (
        t.bad in t.game.rules.wild and len(t.view.hand) == 2 and t.game.stock
    ),
    r"with only <n> <good>s? in (?P<all>\d+) unseen cards, the wild <bad> <can> wait": lambda t: (
        t.bad in t.game.rules.wild
        and t.said["n"] == NUMBERS[t.out(t.good)]
        and int(t.said["all"]) == len(t.game.stock) + len(t.game.hands[t.left])
    ),
    "with <n> <bad>s? still out, (?:a|the) match <can> be stolen straight back": lambda t: (
        t.view.top.rank == t.bad and t.said["n"] == NUMBERS[t.out(t.bad)] != "no"
    ),
    "no goal <is> threatened, so the safer <bad> <can> wait: only <n> (?P=bad)s? out": lambda t: (
        t.safe_from_a_goal() and NUMBERS.index(t.said["n"]) == t.out(t.bad) < t.out(t.good)
    ),
    "the next player <has> played one <bad> in this hand, and (?:may|might) hold another": (
        lambda t: t.out(t.bad) and t.bad in t.played_by_next()
    ),
    "one <good> <is> spare, and the only <bad> <can> yet make a match": lambda t: (
        t.count(t.good, t.view.hand) > 1 == t.count(t.bad, t.view.hand)
        and t.out(t.bad)
        and t.bad not in t.game.rules.saves
    ),
    "the next player <has> already passed up a match of the <good>": Table.passed_up,
    "a lure: if the <good> <is> matched, another <again> <will> steal the <pass>": lambda t: (
        t.count(t.good, t.view.hand) > 1 and t.out(t.good) and t.safe_from_a_goal()
    ),
    r"only <n> <good>s? <can> still match it, against (?P<more>\w+) <bad>s?": lambda t: (
        (t.said["n"], t.said["more"]) == (NUMBERS[t.out(t.good)], NUMBERS[t.out(t.bad)])
        and t.out(t.good) < t.out(t.bad)
    ),
}
PATTERNS = {
    re.compile(re.sub(r"(?<!P)<\w+>", lambda word: WORDS[word[0]], text) + r"\.", re.I): text
    for text in CLAIMS
}


def check(reason, game, good, bad=None):
    """Returns the claim that `reason` makes. A reason of no known form fails."""
    ((said, claim),) = [
        (found.groupdict(), text)
        for pattern, text in PATTERNS.items()
        if (found := pattern.fullmatch(reason))
    ]
    named = [RANK_NAMED.get(said.get(key)) for key in ("good", "bad")]
    assert named[0] in (None, good.rank)
    assert named[1] is None or any(card.rank == named[1] for card in game.hands[game.turn])
    assert named[1] is None or bad is None or named[1] == bad.rank
    assert said.get("word") in (None, game.rules.pass_word)
    assert CLAIMS[claim](Table(game, good.rank, named[1], said)), reason
    return claim


@pytest.mark.parametrize("rules", RULES)
def test_every_reason_in_a_review_or_a_hint_is_true(rules):
    for deal in range(2):
        game = random_game(rules, deal)
        for play in review(game).plays:
            then = game.rewound(play.index)
            check(play.reason, then, *((play.best, play.card) if play.loss else (play.card,)))
            assert len(play.reason) <= 110
            if play.index % 3 == deal:
                advice = hint(then.view(play.seat))
                check(advice.reason, then, advice.card)
                assert len(advice.reason) <= 76


def test_whichever_card_the_weights_prefer_its_reason_is_true():
    made = Counter()
    for rules in RULES:
        for deal in range(150):
            game = random_game(rules, deal, deal % 52)
            view = game.view(game.turn)
            cards = choices(view)[deal % 2 :][:4]
            for good, bad in ((a, b) for a in cards for b in cards if a != b):
                for tense, longest in ((Tense.NOW, 76), (Tense.THEN, 110)):
                    if why := contrast(view, good, [bad]):
                        reason = in_words(why, tense)
                        made[check(reason, game, good, bad)] += 1
                        assert len(reason) <= longest
    assert set(CLAIMS) - set(made) == set(list(CLAIMS)[:6])


def test_three_9s_were_gone():
    game = Game("canadian", dealer=1, packs=[stacked("9 9 9 J 9 4 K 5 6 7")])
    for card in game.pack(1)[:4]:
        game.play(card)
    reason = contrast(game.view(0), Card.parse("9S"), [Card.parse("KC")])
    assert in_words(reason, Tense.THEN) == "Three 9s were gone, so the 9 could not be matched."


def test_no_reason_is_invented_for_one_of_two_like_cards():
    game = Game("amiga", dealer=1, packs=[stacked("9 3 K 4 5 6 7 8 Q A")])
    assert contrast(game.view(0), Card.parse("9C"), [Card.parse("KC")]) is None


@pytest.mark.parametrize(
    ("pack", "played", "best", "card", "kind"),
    [
        ("9 3 J 4 5 6 7 8 Q A", 0, "9", "J", "wild"),
        ("9 9 K J 5 6 7 8 Q A", 1, "9", "J", "wild"),
        ("J 9 5 4 9 6 2 8 K Q", 2, "9", "2", "wild"),
        ("J 9 5 4 9 6 2 8 K Q", 2, "9", "5", "match"),
        ("9 9 K 4 5 6 7 8 Q A", 1, "4", "9", "match"),
        ("9 3 K 4 9 6 7 8 Q A", 0, "9", "K", "lure"),
        ("3 9 4 5 9 6 K 8 Q A", 4, "9", "K", "count"),
        ("3 9 4 5 9 6 K 8 Q A", 4, "K", "9", "safe-card"),
        ("3 9 4 5 7 6 9 8 K A", 6, "K", "9", "last-card"),
        ("9 3 K 4 5 6 7 8 Q A", 0, "9", "K", "other"),
    ],
)
def test_the_kind_of_an_error(pack, played, best, card, kind):
    game = Game("amiga", dealer=1, packs=[stacked(pack)])
    for each in game.pack(1)[:played]:
        game.play(each)
    table = Table(game, best, card, {})
    assert error_kind(table.view, table.card(best), table.card(card)) == kind


def test_a_false_reason_is_caught():
    game, _ = played_out("amiga", "4 5")
    card = game.hands[0][0]
    name = rank_name(card.rank)
    with pytest.raises(AssertionError):
        check(f"Three {name}s were gone, so the {name} could not be matched.", game, card)
