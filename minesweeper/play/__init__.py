"""A game being played. No Tk and no files; time is passed in."""
