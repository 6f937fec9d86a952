"""What all the teasers share: their base classes, their menu, and how one is opened."""
