"""Every picture in the game, as shapes that any scale can be made from. No Tk."""
