import json

import pytest


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Save this source, as text or bytes, under a name in the current folder."""
    monkeypatch.chdir(tmp_path)

    def write(source, name="bot.py"):
        (tmp_path / name).write_bytes(source if isinstance(source, bytes) else source.encode())
        return name

    return write


@pytest.fixture
def judge(run, write):
    return lambda source, *words: run("bot", write(source), *words)


@pytest.fixture
def figures(judge):
    return lambda source, *words: json.loads(judge(source, *words, "--json").out)
