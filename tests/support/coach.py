"""The small game of the window's tests, and what the coach has drawn on it."""

from tests.support.boards import picture

OPENED = picture("00000 01110 01.21 01...")


def win(player, after_ms):
    player.time.ms += after_ms
    player.click((3, 2))
    player.click((3, 3))
    player.settle()


def marks(player):
    activity = player.app.coach.activity
    looks = activity.layer.looks if activity else {}
    assert bool(player.canvas.find_withtag("marks")) == bool(looks)
    return {cell: look.mark for cell, look in looks.items()}


def odds(player):
    return {cell: look.percent for cell, look in player.app.coach.overlay.layer.looks.items()}
