"""Background removal, which gives an image with its matte as alpha."""

import numpy as np
import pytest
import torch
import transformers
from PIL import Image
from torch.nn import functional

import bridge
from bridge.errors import UsageError
from tests.tasks.asking import BACKENDS, ask, bundle_of
from tests.tasks.repositories import image_file
from tests.tasks.test_media import SIDES, as_array, segformer

TASK = "background-removal"


def assert_alpha(path, file, alpha, backends=BACKENDS):
    assert np.ptp(alpha) > 0.1
    for backend in backends:
        [answer] = ask(path, (file, {}), backend=backend)
        assert isinstance(answer, dict), answer
        np.testing.assert_array_equal(as_array(answer)[..., :3], Image.open(file))
        np.testing.assert_allclose(as_array(answer)[..., 3], alpha * 255, atol=0.6)


@pytest.mark.long
@pytest.mark.parametrize("labels", [["person"], ["person", "Background"]], ids=len)
def test_a_segmentation_model(labels, tmp_path):
    model = segformer(id2label=dict(enumerate(labels)))
    processor = transformers.SegformerImageProcessorPil(size=SIDES)
    _, path = bundle_of(tmp_path, model, processor, task=TASK if len(labels) > 1 else None)
    file = image_file(tmp_path / "image.png")
    logits = model(**processor(Image.open(file), return_tensors="pt")).logits.detach()
    [logits] = functional.interpolate(logits, (72, 96), mode="bilinear")
    assert_alpha(
        path, file, (logits.softmax(0) if len(labels) > 1 else logits.sigmoid())[0].numpy()
    )


class Matting(torch.nn.Module):
    def forward(self, x):
        return x[:, :1].sigmoid(), x[:, 1:2, ::2, ::2], x * 2


def test_any_model_that_gives_a_matte(tmp_path):
    options = {"shapes": {"x": [1, 3, 16, 16]}, "task": TASK}
    path = bridge.convert(Matting().eval(), tmp_path, preprocess={"size": 16}, **options).path
    file = image_file(tmp_path / "image.png")
    red = np.float32(Image.open(file).resize((16, 16), Image.BILINEAR))[..., 0] / 255
    alpha = functional.interpolate(
        torch.tensor(red).sigmoid()[None, None], (72, 96), mode="bilinear"
    )
    assert_alpha(path, file, alpha[0, 0].numpy(), ["polyfill"])
    with pytest.raises(UsageError, match="cuts or pads"):
        bridge.convert(Matting().eval(), tmp_path, preprocess={"size": 16, "resize": 16}, **options)
