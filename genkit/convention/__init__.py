"""From a sign-up list to a packet for every table."""
