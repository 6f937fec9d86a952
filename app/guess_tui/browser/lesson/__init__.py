"""The programming lesson on the site, where a learner writes a bot in the browser.

This is its Python half, which runs in a web worker. Begin with page.py. The JavaScript half begins
in assets/site/modules/lesson.js.
"""
