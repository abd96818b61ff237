"""`run` takes the browser's own images."""

import numpy as np
import pytest

import bridge
from bridge.ir import Graph, ops
from tests import browsers
from tests.web.pages import in_page

# 6 by 4 pixels, of which the first is transparent.
_CANVAS = """
  const data = new ImageData(6, 4);
  data.data.forEach((_, i) => (data.data[i] = i % 4 < 3 ? 2 * i : i > 3 ? 255 : 0));
  const canvas = Object.assign(document.createElement("canvas"), { width: 6, height: 4 });
  canvas.getContext("2d").putImageData(data, 0, 0);"""
PIXELS = (2 * np.arange(96).reshape(24, 4))[:, :3].copy()
PIXELS[0] = 255


def echo(folder, **options):
    x = ops.input("x", "float32", [1, 4, 6, 3])
    return bridge.convert(Graph({"y": x * 1}), folder, preprocess={"scale": 1}, **options).path


@pytest.mark.parametrize(
    ("loading", "dims"),
    [
        ({"backend": "native"}, {}),
        ({"backend": "polyfill"}, {"height": 4, "width": 6}),
        ({"worker": True}, {}),
        ({"deviceType": "gpu"}, {}),
    ],
    ids=["native", "fixed", "worker", "gpu"],
)
def test_each_kind_of_image_is_read_at_the_call(loading, dims, tmp_path):
    body = f"""{_CANVAS}
      const model = await open(given), bitmap = await createImageBitmap(canvas);
      const frame = new VideoFrame(canvas, {{ timestamp: 0 }});
      const offscreen = new OffscreenCanvas(6, 4);
      offscreen.getContext("2d").drawImage(canvas, 0, 0);
      const img = Object.assign(new Image(60, 40), {{ src: canvas.toDataURL() }});
      await img.decode();
      const images = [data, canvas, offscreen, bitmap, frame, img];
      const runs = images.map((image) => model.run({{ image }}));
      [bitmap, frame].forEach((image) => image.close());
      canvas.width = data.data.fill(0).length;
      return [model.engine, (await Promise.all(runs)).map(({{ y }}) => list(y))];"""
    on_gpu = "deviceType" in loading
    with browsers.using(browsers.with_software_gpu() if on_gpu else browsers.chromium("158")):
        engine, results = in_page(echo(tmp_path, dims=dims), body, loading)
    assert (engine == "webgpu") == on_gpu
    assert results == [PIXELS.ravel().tolist()] * 6


def test_a_video_and_images_without_pixels(tmp_path):
    x = ops.input("frame", "uint8", [1, 16, 16, 3])
    graph = Graph({"y": ops.reduce_mean(ops.cast(x, "float32"), axes=[0, 1, 2])})
    body = """
      const model = await open(), video = document.createElement("video");
      const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
      const closed = await createImageBitmap(new ImageData(16, 16));
      closed.close();
      const frames = [video, closed, new ImageData(8, 4)];
      const bad = frames.map((frame) => failure(model.run({ frame })));
      const context = Object.assign(canvas.getContext("2d"), { fillStyle: "rgb(200 100 50)" });
      Object.assign(video, { muted: true, srcObject: canvas.captureStream() });
      const drawing = setInterval(() => context.fillRect(0, 0, 16, 16), 20);
      await video.play();
      const { y } = await model.run({ frame: video });
      clearInterval(drawing);
      return [list(y), ...(await Promise.all(bad))];"""
    colour, early, closed, small = in_page(bridge.convert(graph, tmp_path).path, body)
    np.testing.assert_allclose(colour, [200, 100, 50], atol=3)
    assert "still loading" in early
    assert "closed" in closed
    assert "[1,16,16,3], not [1,4,8,3]" in small
