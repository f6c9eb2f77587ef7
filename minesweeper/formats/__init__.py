"""Bytes and text, to and from boards, positions and recordings."""
