"""Checks a page with axe-core."""

from app.site.packages import fetch

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def violations(page):
    """Each rule that the page breaks as it stands, in light or in dark, with the place."""
    page.evaluate((fetch().npm / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))
    found = []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        result = page.evaluate("(runOnly) => axe.run({runOnly})", WCAG_22_AA)
        assert result["passes"]
        for rule in result["violations"]:
            found += [(scheme, rule["id"], node["html"]) for node in rule["nodes"]]
    return found
