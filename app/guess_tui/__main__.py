import sys

from guess_tui.cli import main

sys.exit(main())
