"""The two colour schemes. Stylesheets and widgets name a colour by its part, as in "$primary"."""

from textual.theme import Theme

DARK = Theme(
    name="dark",
    background="#151822",
    surface="#1f2433",
    panel="#2c3349",
    foreground="#e6e8f2",
    primary="#79b0ff",
    accent="#f5c26b",
    success="#7fd79a",
    warning="#f5c26b",
    error="#ff8a8a",
    variables={"muted": "#9ba3bd", "faint": "#525b7a"},
)
LIGHT = Theme(
    name="light",
    dark=False,
    background="#fbfaf6",
    surface="#efede4",
    panel="#dedbcf",
    foreground="#22252f",
    primary="#1d5bbf",
    accent="#955400",
    success="#1c7439",
    warning="#955400",
    error="#b92626",
    variables={"muted": "#5c6170", "faint": "#a5a49c"},
)
THEMES = {theme.name: theme for theme in (DARK, LIGHT)}
