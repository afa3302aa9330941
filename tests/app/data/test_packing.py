import numpy as np

from app.data.packing import pack, unpack
from engine.neural.transformer import Block


def test_a_transformer_stored_under_its_earlier_field_names_opens(tmp_path):
    pack(tmp_path, iter([("block", Block(*np.arange(8.0)[:, None]))]))
    layout = (tmp_path / "layout.json").read_text()
    earlier = {"attention_output": "merge", "feed_forward_in": "widen", "feed_forward_out": "narrow"}
    for name, stored in earlier.items():
        layout = layout.replace(name, stored)
    (tmp_path / "layout.json").write_text(layout)
    block = unpack(tmp_path)["block"]
    assert [getattr(block, name).item() for name in earlier] == [3, 5, 6]
