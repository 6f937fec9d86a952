"""The plain page: line mode as an ordinary web page, for screen readers and large text."""
