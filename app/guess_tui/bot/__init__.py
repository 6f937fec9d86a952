"""Judges a bot: a function called `guess`, written by a learner, that plays a search game.

Begin with judge.py, which plays the bot against every secret. The other files, by job:

    reading the learner's file    program.py, syntax_tree.py
    running its code              runner.py, replies.py, streams.py, limits.py
      in a terminal               process.py, child.py
      in a browser                timed.py
    explaining what went wrong    faults.py, and the files whose names end in _advice
    showing the result            report.py, replay.py, picture.py
    the lesson                    steps.py
"""
