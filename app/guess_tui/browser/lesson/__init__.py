"""The programming lesson on the site, where a learner writes a bot in the browser."""
