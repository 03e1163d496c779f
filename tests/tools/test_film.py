from datetime import date

from tools import film
from tools.driving import driven


def test_every_shoot_has_the_same_chance_and_day(tmp_path):
    def shoot(folder):
        with driven(speech=False) as driver:
            takes.append((driver.game.deal, date.today()))

    takes = []
    for _ in range(2):
        film.on_a_fresh_set(shoot, tmp_path)
    assert takes == [(takes[0][0], film.EVENING.date())] * 2
