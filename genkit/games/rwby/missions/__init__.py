"""Missions: a story, with its fights built for a team, as pages and as odds."""
