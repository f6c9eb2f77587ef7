"""What differs between operating systems. No Tk and no rules."""
