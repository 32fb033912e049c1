"""`make bench`, or `python -m benchmarks NAME...` for some of them."""

import compileall
import sys
from importlib import import_module

# pip compiles what it installs, so the peers are compiled. An editable install may not be.
for folder in ("rulebook", "benchmarks"):
    compileall.compile_dir(folder, quiet=1)
for name in sys.argv[1:] or ("odds", "fields", "command", "threads", "build", "browser"):
    import_module(f"benchmarks.{name}").main()
