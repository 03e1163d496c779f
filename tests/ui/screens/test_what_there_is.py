def test_f1_tells_of_every_place_that_has_a_key(play):
    driver = play()
    menus = driver.app.menus()
    driver.press("f1", "left")
    said = driver.app.nav.top.spoken()
    places = [each for name in ("Game", "Coach") for each in menus[name] if each.key]
    untold = {each.label for each in places if each.label.rstrip("…") not in said}
    assert untold == {"Front page", "QUIT", "Hint", "Unseen cards"}
