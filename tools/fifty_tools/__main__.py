import sys

from fifty_tools.cli import main

sys.exit(main())
