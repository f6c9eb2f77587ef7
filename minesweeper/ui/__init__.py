"""The window. It draws and forwards input; the rules are elsewhere."""
