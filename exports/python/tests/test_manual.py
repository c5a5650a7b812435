"""The samples of docs/python.md run."""

from pathlib import Path

import pytest
from samples import CLIENTS_SAMPLES, manual, run_sample


def test_the_samples_are_found() -> None:
    assert manual().keys() > set(CLIENTS_SAMPLES)


@pytest.mark.parametrize("name", sorted(manual().keys() - CLIENTS_SAMPLES))
def test_a_sample_runs(name: str, tmp_path: Path) -> None:
    run_sample(name, tmp_path)
