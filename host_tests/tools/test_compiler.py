import pytest

from fifty_tools.bundle import payload
from fifty_tools.bundle.compiler import compile_module
from fifty_tools.errors import UserError


def test_all_but_code_py_compiles_with_no_async_and_no_path_of_this_computer():
    files = payload.contents()
    assert [name for name in files if name.endswith(".py")] == ["code.py"] == list(files)[-1:]
    for name, path in payload.sources().items():
        if name.endswith(".py") and name != "code.py":
            data = files[payload.on_drive(payload.compiled_name(name))]
            assert data[:2] == b"C\x06" and str(path.parent).encode() not in data


def test_compiling_again_gives_the_same_bytes_and_the_modules_name():
    first, second = (
        compile_module.__wrapped__("fifty-app/fifty/dice.py", b"a = 1") for _ in range(2)
    )
    assert first == second and b"fifty.dice\0" in first and b"fifty-app" not in first


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("\nasync def wait(): pass", "line 2: async"),
        ("def wait():\n    await other()", "line 2: async"),
        ("\n\ndef", "line 3"),
        ("\nboth = {**one, **other}", "line 2"),  # only CPython takes this
    ],
)
def test_code_that_the_board_could_not_run_is_refused_in_one_line(source, cause):
    with pytest.raises(UserError, match=f"^boards/mine.py.*{cause}[^\n]*$"):
        compile_module("boards/mine.py", source.encode())
