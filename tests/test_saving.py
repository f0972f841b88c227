import os
import stat

import pytest

from mtg_env.saving import write_whole


@pytest.mark.skipif(os.name != "posix", reason="needs links and permissions")
def test_a_link_stays_a_link_and_a_private_file_stays_private(tmp_path):
    file, link = tmp_path / "file", tmp_path / "link"
    file.write_bytes(b"old")
    file.chmod(0o600)
    link.symlink_to(file)
    write_whole(link, b"new")
    assert link.is_symlink()
    assert (file.read_bytes(), stat.S_IMODE(file.stat().st_mode)) == (b"new", 0o600)
    assert sorted(tmp_path.iterdir()) == [file, link]
