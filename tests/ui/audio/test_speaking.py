import wave

import pygame
import pytest

from hockey.engine.calls import Call
from hockey.speech import voice
from hockey.speech.accents import NARRATOR, pieces, speakable
from hockey.speech.voice import Engine
from hockey.ui.audio import NO_DEVICE, NO_VOICE, OTHER_VOICE, Audio, AudioSettings
from hockey.ui.audio.mixer import EFFECT_CHANNELS
from hockey.ui.audio.speaker import MAX_NARRATIONS
from hockey.ui.navigator import Place
from tests.speech.voices import AMIGA, FakeVoice, sound_of

LONG = 60


@pytest.fixture
def fake_voice(monkeypatch, tmp_path):
    monkeypatch.setattr(voice, "SECONDS_TO_RECORD", 60)
    return lambda *acts, **options: FakeVoice(monkeypatch, tmp_path, *acts, **options)


def spoken(room, *texts):
    """Those of the texts that were heard, in the order heard."""
    tape = room.heard()
    places = {text: tape.find(sound_of(text)) for text in texts}
    return sorted((text for text in texts if places[text] >= 0), key=places.get)


def test_a_real_taunt_reaches_the_mixer_byte_for_byte_whatever_the_volume(room, home):
    room.set(volume=2, muted=True)
    room.say("I am the Amiga.")
    room.run_until_quiet()
    (cached,) = home.glob("cache/speech/*.wav")
    with wave.open(str(cached)) as file:
        samples = file.readframes(file.getnframes())
    assert any(samples)
    assert samples in room.heard()


def test_three_taunts_in_a_row_leave_no_backlog(room, fake_voice):
    fake_voice()
    for text in "One", "Two", "Three":
        room.say(text)
    room.run_until_quiet()
    assert spoken(room, "One", "Two", "Three") == ["Three"]


def test_a_taunt_that_has_waited_too_long_is_dropped(room, fake_voice):
    fake_voice()
    room.say("Stale")
    room.now += 10
    room.run_until_quiet()
    assert spoken(room, "Stale") == []


def test_speech_off_stops_mid_word_and_speech_on_starts_again(room, fake_voice):
    fake_voice(seconds=LONG)
    room.say("One")
    room.run_until_speaking()
    room.listen(0.2)
    room.say("Two")
    room.set(speech=False)
    room.say("Three")
    room.call("Four")
    assert not room.audio.busy
    assert room.audio.mouth is None
    room.listen(0.5)
    room.set(speech=True)
    room.say("Five")
    room.run_until_speaking()
    assert spoken(room, "One", "Two", "Three", "Four", "Five") == ["One", "Five"]
    tape = room.tape.read_bytes()
    assert bytes(4410) in tape[tape.find(sound_of("One")) : tape.find(sound_of("Five"))]


def test_a_hung_voice_holds_up_neither_the_game_nor_quitting(room, fake_voice):
    fake = fake_voice("hang")
    room.say("One")
    room.run_until(lambda: fake.orders)
    for text in "Two", "Three":
        room.say(text)
    room.now += 10
    room.run_until_quiet()
    room.audio.close()
    assert fake.texts == ["One"]
    assert fake.left_nothing_behind()


def test_quitting_mid_speech_leaves_nothing_behind(room, fake_voice):
    fake = fake_voice("speak", "hang", seconds=LONG)
    room.say("One")
    room.run_until_speaking()
    room.audio.prepare_calls(AMIGA)
    room.run_until(lambda: fake.orders[1:])
    room.audio.close()
    assert len(fake.orders) == 2
    assert fake.left_nothing_behind()


@pytest.mark.parametrize("fault", ["crash", "empty"])
def test_with_no_voice_it_plays_on_and_says_so_once(room, fake_voice, fault):
    fake_voice(fault)
    notices = []
    for text in "One", "Two", "Three":
        room.say(text)
        room.run_until_quiet()
        notices += room.audio.notices()
    room.audio.play("goal")
    assert notices == [NO_VOICE]
    assert any(room.heard())


def test_with_no_audio_device_it_plays_on_and_says_so_once(fake_voice, monkeypatch, capfd):
    fake = fake_voice()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    audio = Audio(AudioSettings())
    audio.say("Hooray", AMIGA)
    audio.call("Goal", AMIGA)
    audio.narrate("Goal")
    audio.play("goal")
    audio.apply(AudioSettings(speech=False, volume=3))
    audio.update()
    assert (audio.notices(), audio.notices()) == ([NO_DEVICE], [])
    assert not audio.busy
    audio.close()
    assert not fake.orders
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("chosen", Engine)
def test_each_voice_stands_in_for_the_other_and_says_so_once(room, fake_voice, chosen):
    fake = fake_voice("crash", "crash", "speak")
    room.set(system_voice=chosen is Engine.SYSTEM)
    for text in "One", "Two":
        room.say(text)
        room.run_until_quiet()
    by_system = [order["voice"] == "system" for order in fake.orders]
    assert by_system == [chosen is Engine.SYSTEM] * 2 + [chosen is Engine.BUNDLED] * 2
    assert room.audio.notices() == [OTHER_VOICE[chosen]]
    assert spoken(room, "One", "Two") == ["One", "Two"]


def test_taunts_and_the_spoken_table_each_have_their_speed(room, fake_voice):
    fake = fake_voice()
    room.set(taunt_speed=200, table_speed=300)
    room.audio.narrate("One")
    room.say("Two")
    room.run_until_quiet()
    assert [order["rate"] for order in fake.orders] == [3 * NARRATOR.rate, 2 * AMIGA.rate]


def test_the_effects_drop_while_a_line_is_spoken(room, fake_voice):
    fake_voice(seconds=LONG)
    room.audio.play("horn")
    horn = pygame.mixer.Channel(EFFECT_CHANNELS[0]).get_sound()
    full = horn.get_volume()
    room.say("Hooray")
    room.run_until_speaking()
    assert 0 < horn.get_volume() < full
    room.audio.hush()
    room.audio.update()
    assert horn.get_volume() == full


def test_the_voice_is_given_words_alone(room, fake_voice):
    fake = fake_voice()
    room.audio.narrate("\0\1")
    room.audio.narrate("<b>Ann\0 [[wins]]")
    room.run_until_quiet()
    assert fake.texts == ["b Ann wins"]


def test_a_call_comes_before_the_taunt_about_the_same_play(room, fake_voice):
    fake_voice()
    room.say("Hooray")
    room.call("Goal")
    room.run_until_quiet()
    assert spoken(room, "Hooray", *Call) == ["Goal", "Hooray"]


def test_the_calls_are_recorded_ahead_but_after_the_greeting(room, fake_voice):
    fake = fake_voice()
    room.audio.prepare_calls(AMIGA)
    room.say("Hello")
    room.run_until(lambda: [*Call][-1] in fake.texts)
    assert fake.texts == ["Hello", *Call]
    assert spoken(room, "Hello", *Call) == ["Hello"]


def test_a_call_gives_way_to_the_next_and_cuts_off_no_taunt(room, fake_voice):
    fake_voice(seconds=LONG)
    for text in "Shoots", "Goal":
        room.call(text)
        room.run_until_speaking()
        room.listen(0.2)
    room.audio.hush()
    room.say("Hooray")
    room.run_until_speaking()
    room.call("Save")
    assert room.audio.mouth is not None
    assert spoken(room, "Hooray", *Call) == ["Shoots", "Goal", "Hooray"]


def test_the_spoken_table_comes_first_and_in_order(room, fake_voice):
    fake_voice()
    room.say("Hooray")
    room.audio.narrate("One")
    room.audio.narrate("Two")
    assert room.audio.narrating
    room.run_until_quiet()
    assert spoken(room, "Hooray", "One", "Two") == ["One", "Two", "Hooray"]


def test_the_spoken_table_needs_no_taunts_and_keeps_only_the_newest_lines(room, fake_voice):
    fake_voice()
    room.set(speech=False)
    lines = [f"Line {number}." for number in range(MAX_NARRATIONS + 3)]
    for line in lines:
        room.audio.narrate(line)
    room.run_until_quiet()
    assert spoken(room, *lines) == lines[3:]


def test_the_speeds_are_set_on_the_settings_page(play):
    driver = play()
    driver.app.nav.go(Place.SETTINGS)
    driver.press("down", "down", "down", "left", "down", "right", "right")
    settings = play().app.settings
    assert (settings.taunt_speed, settings.table_speed) == (85, 130)


def test_a_screen_that_is_longer_than_a_voice_takes_is_read_whole():
    sentences = [f"This is sentence number {number}." for number in range(60)]
    read = [speakable(piece) for piece in pieces(" ".join(sentences))]
    assert len(read) == 3 and " ".join(read) == " ".join(sentences)
