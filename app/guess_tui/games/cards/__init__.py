"""The games with cards: Magic lists, the lie detector, and Be the magician."""
