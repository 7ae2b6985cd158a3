"""Fifty is no keyboard, mouse or instrument. The drive and the console stay on."""

import usb_hid
import usb_midi

usb_hid.disable()
usb_midi.disable()
