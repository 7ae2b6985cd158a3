class UserError(Exception):
    """Something that the user can put right. It is shown as one line, with no traceback."""
