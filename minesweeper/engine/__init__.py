"""The rules. No Tk, no files, no clock."""
