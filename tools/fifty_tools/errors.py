class UserError(Exception):
    """Something the user can mend. It is shown as one line, with no traceback."""
