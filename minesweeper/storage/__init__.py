"""Where files live and how they are safely written."""
