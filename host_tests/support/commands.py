from fifty_tools import cli


def fifty(capsys, *arguments):
    """The status, standard output and standard error of a command."""
    try:
        status = cli.main([str(argument) for argument in arguments])
    except SystemExit as stop:
        status = stop.code
    return (status, *capsys.readouterr())


def refusal(capsys, *arguments):
    """The one line of a command that must fail."""
    status, output, errors = fifty(capsys, *arguments)
    assert status != 0 and output == "" and errors.count("\n") == 1
    return errors
