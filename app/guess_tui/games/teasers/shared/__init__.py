"""What all the teasers share: their base classes, their list, and how one is opened."""
