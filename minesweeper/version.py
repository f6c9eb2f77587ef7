"""The release number."""

VERSION = "1.0.0"
