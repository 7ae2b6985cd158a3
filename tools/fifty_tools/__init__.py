"""The `fifty` command: the simulator, deploy, board tools and the benchmark."""
