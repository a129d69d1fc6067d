import pytest


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("camel -", "32T3K 765\n"),
        ("set solve --file -", "1 red solid box\n2 green solid circles\n"),
        ("trick design -", "ace of spades\n"),
    ],
)
def test_a_file_is_read_in_the_encoding_that_is_given(run, command, text):
    told = run(*command.split(), "--encoding", "cp500", input=text.encode("cp500"))
    assert (told.exit_code, told.stdout) == (0, run(*command.split(), input=text).stdout)
