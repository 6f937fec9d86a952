"""The brain teasers: searches in which guessing the middle loses. One file each."""
