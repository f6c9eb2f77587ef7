"""Text as people write it, to and from boards and positions."""
