from functools import wraps
from unittest.mock import patch

from hockey.remote.link import Signal
from hockey.ui.navigator import Place
from hockey.ui.screens.friends.visit import resume
from tests.ui.gallery.shots import shot
from tests.ui.visiting import visiting
from tools.switchboard import tell

LONGEST_CODE = "999-undercurrent-circumstance"


def friends_shot(arrange):
    @wraps(arrange)
    def taken(play, cast):
        with visiting(play) as window:
            if cast.most:
                window.app.remember(relay=f"{'w' * 180}.invalid")
            arrange(window, cast)
            window.driver.wait(0.2)
            return window.driver

    return shot(taken)


def in_play(window, cast):
    friend = window.arrive(*window.invite(), cast.other)
    window.until_my_turn()
    return friend


def deserted(window, cast):
    in_play(window, cast).link.close()
    window.friends.clear()
    window.driver.wait(0.2)


@friends_shot
def friends_none_waiting(window, cast):
    window.app.nav.go(Place.FRIEND)


@friends_shot
def friends_waiting(window, cast):
    disk = in_play(window, cast).disk
    for _ in range(8 if cast.most else 1):
        window.arrive(*window.invite("1961"), cast.other, None if cast.most else disk)
    window.app.nav.go(Place.FRIEND)


@friends_shot
def friends_kept(window, cast):
    window.befriend(cast.other)
    for name in ("Cy", "Di"):
        window.arrive(*window.invite("1961"), name)
    window.app.nav.go(Place.FRIEND)


@friends_shot
def friends_remove(window, cast):
    window.befriend(cast.other)
    window.press("j", "r")


@friends_shot
def friends_calling(window, cast):
    window.befriend(cast.other)
    window.app.remember(rules="canadian")
    window.press("j", "enter")


@friends_shot
def friends_calling_an_old_game(window, cast):
    in_play(window, cast)
    window.press("escape", "l", "j", "n")


@friends_shot
def friends_misspelt(window, cast):
    window.app.nav.go(Place.JOIN)
    window.app.nav.top.draft.code = LONGEST_CODE[:-2] + "e" if cast.most else "7 guitarist chekup"
    window.press("enter")


@friends_shot
def friends_invite(window, cast):
    window.app.nav.go(Place.INVITE)
    window.app.nav.top.draft.rules = "partners"


@friends_shot
def friends_join_refused(window, cast):
    window.app.nav.go(Place.JOIN)
    window.press("7", "enter")


@friends_shot
def friends_code(window, cast):
    window.invite()
    if cast.most:
        tell((window.board.links[-1], 1), Signal.CODE, LONGEST_CODE)


@friends_shot
def friends_three_codes(window, cast):
    first, second, _ = window.invite("partners", ("person",) * 3)
    window.arrive(first, cast.other)
    window.arrive(f"{second}s")


@friends_shot
def friends_refused(window, cast):
    window.board.refusal = ("This relay has moved. " * (9 if cast.most else 1)).strip()
    window.invite("partners", ("person",) * 3)


@friends_shot
def friends_wrong_code(window, cast):
    window.join(code="7 guitarist reward")


@friends_shot
def friends_table_held_up(window, cast):
    deserted(window, cast)


@friends_shot
def friends_time_out(window, cast):
    deserted(window, cast)
    window.press("escape")


@friends_shot
def friends_replace(window, cast):
    deserted(window, cast)
    window.press("escape", "c")


@friends_shot
def friends_give_up(window, cast):
    in_play(window, cast)
    window.press("escape", "x")


@friends_shot
def friends_undelivered(window, cast):
    deserted(window, cast)
    window.app.nav.top.play(window.driver.stage.position.view.legal[0])
    window.driver.wait(3)


@friends_shot
def friends_not_found(window, cast):
    deserted(window, cast)
    window.open()
    resume(window.app)


@friends_shot
def friends_concede(window, cast):
    in_play(window, cast)
    window.press("escape", "g")


@friends_shot
def friends_close(window, cast):
    deserted(window, cast)
    window.press("escape", "w")


@friends_shot
def friends_close_when_behind(window, cast):
    deserted(window, cast)
    with patch.object(type(window.party.end), "behind", True):
        window.press("escape", "w")


@friends_shot
def friends_call_off(window, cast):
    in_play(window, cast).party.call_off()


@friends_shot
def friends_older_copy(window, cast):
    window.forget_some_cards(in_play(window, cast))


@friends_shot
def friends_catch_up(window, cast):
    window.forget_some_cards(in_play(window, cast))
    window.press("escape", "u")


@friends_shot
def friends_time_out_of_four(window, cast):
    for code in window.invite("partners", ("person",) * 3):
        window.arrive(code, cast.other)
    window.until_my_turn()
    while window.friends:
        window.friends.pop().link.close()
    window.press("escape")


@friends_shot
def friends_conceded_to(window, cast):
    in_play(window, cast).party.concede()
    window.driver.wait(6)


@friends_shot
def friends_conceded_unheard(window, cast):
    deserted(window, cast)
    window.press("escape", "g", "y")
    window.driver.wait(6)


@friends_shot
def friends_final(window, cast):
    friend = in_play(window, cast)
    window.play()
    friend.end.take_stance(again=True)
    window.driver.wait(6)
