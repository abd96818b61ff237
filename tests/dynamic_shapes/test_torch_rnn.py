import pytest

import bridge

torch = pytest.importorskip("torch")


def test_a_plain_rnn_takes_any_length(tmp_path):
    net = torch.nn.RNN(3, 4, batch_first=True, bidirectional=True).eval()
    path = bridge.convert(net, tmp_path, "onnxruntime", shapes={"input": [1, "n", 3]}).path
    x = torch.randn(1, 9, 3)
    for found, wanted in zip(bridge.run(path, {"input": x.numpy()}).values(), net(x), strict=True):
        torch.testing.assert_close(torch.tensor(found), wanted)
