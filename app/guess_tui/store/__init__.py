"""What a store of games must do, and the SQLite one. docs/saving.md describes the format."""
