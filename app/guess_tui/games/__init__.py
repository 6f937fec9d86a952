"""Each game in a folder of its own, with its rules and its sentences side by side."""
