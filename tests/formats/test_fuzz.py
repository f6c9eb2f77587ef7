import pytest

from tests.support import fuzz
from tests.support.replays import sample


@pytest.fixture(scope="module")
def originals():
    return fuzz.originals()


@pytest.mark.parametrize(
    "extension", [".mbf", ".txt", ".rawvf", ".evf", ".avf", ".rmv", ".mvf", ".replay"]
)
def test_only_our_own_error_comes_of_a_damaged_file(originals, extension):
    if extension not in originals:
        sample("")  # We cannot write that format, so there is nothing to damage.
    were_read = {fuzz.use(extension, fuzz.case(originals[extension], seed)) for seed in range(80)}
    assert were_read == {True, False}
