from scorekeeper.main import run

run()
