import pytest

from parlour.words.importing import read_word_list


@pytest.fixture
def read(tmp_path):
    def read(content, name="list.txt", **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_word_list(path, **options)

    return read
