"""python3 tools/run.py make [MAKER...] remakes the generated files; by default all but case."""

import sys
from importlib import import_module

from fifty_tools.bundle.payload import REPOSITORY
from fifty_tools.errors import UserError

MAKERS = ("art", "icons", "lengths", "pictures", "wiring", "sheets", "case")

if __name__ == "__main__":
    for maker in sys.argv[1:] or MAKERS[:-1]:
        if maker not in MAKERS:
            sys.exit(f"fifty: cannot make '{maker}': choose from {', '.join(MAKERS)}")
        try:
            files = import_module(f"fifty_tools.make.{maker}").files()
        except UserError as error:
            sys.exit(f"fifty: {error}")
        for name, data in files.items():
            (REPOSITORY / name).parent.mkdir(exist_ok=True)
            (REPOSITORY / name).write_bytes(data)
            print(name)
