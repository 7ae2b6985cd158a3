from support.saves import saved


def tune(device, keys):
    device.machine.tones.clear()
    device.keys(keys + " . .")
    assert device.machine.tones[-1][1] == 0
    return tuple(pitch for _, pitch in device.machine.tones if pitch)


def test_each_kind_of_throw_has_its_own_sound(plug_in, board):
    device = plug_in(board, saved())
    tunes = [tune(device, keys) for keys in ("5 5", "3 3", "miss", "6 6", "5 5")]
    assert all(tunes) and len(set(tunes)) == 5
    assert device.screen == "win"


def test_keys_are_lit_by_function_and_in_the_throwers_colour(plug_in):
    device = plug_in(memory=saved()).keys(".")
    red, blue = device.key_colours(), device.keys("miss .").key_colours()
    assert set(red[:6]) == {red[11]} == {(40, 0, 0)}
    assert set(blue[:6]) == {blue[11]} == {(0, 5, 40)}
    assert red[6:11] == blue[6:11] and len(set(red[6:11])) == 4
    assert set(device.keys("1 1").key_colours()) == {(0, 40, 0)}
    assert device.machine.pins["LED"].level
    assert device.keys(".").key_colours() == red


def test_nothing_flashes_more_than_three_times_a_second(plug_in):
    device = plug_in(memory=saved(table=(1, 0, 0, 0, 0, -1), target=200))
    changes, lights = [], None
    for key in ["1", "1", "miss", "6", "6", "undo"] * 15:
        for down in (True, False):
            device.set_key(key, down)
            for _ in range(8):
                device.wait(5)
                if device.key_colours() != lights:
                    lights = device.key_colours()
                    changes.append(device.machine.now)
    assert len(changes) > 20
    assert min(b - a for a, b in zip(changes, changes[6:], strict=False)) >= 1000


def test_mute_and_brightness_are_remembered(plug_in, board):
    device = plug_in(board, saved())
    contrast = device.machine.panel.contrast
    device.keys("menu").choose("Settings").choose("Sound").choose("Brightness").power_on()
    assert device.machine.panel.contrast == 255 > contrast
    assert tune(device, "5 5") == ()


def test_it_dims_then_sleeps_and_the_waking_press_does_nothing_else(plug_in, board):
    device = plug_in(board, saved())
    panel, bright = device.machine.panel, device.machine.panel.contrast
    device.wait(119_000)
    assert panel.contrast == bright
    device.wait(2000)
    assert panel.contrast < 10
    assert (device.keys("miss").state()["throws"], panel.contrast) == (1, bright)
    device.wait(599_000)
    assert panel.on
    device.wait(2000)
    assert (panel.on, set(device.key_colours())) == (False, {(0, 0, 0)})
    assert (device.keys("miss").state()["throws"], panel.on, panel.contrast) == (1, True, bright)
    assert device.keys("miss").state()["throws"] == 2
