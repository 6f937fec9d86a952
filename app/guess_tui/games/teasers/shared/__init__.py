"""What all the teasers share."""
