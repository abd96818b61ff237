"""Calibration samples for the decoder of an encoder-decoder: the text that it writes itself."""

from collections.abc import Mapping
from typing import Any

from bridge.generation.cache import Cache
from bridge.generation.loop import continued
from bridge.generation.sampling import Sampling
from bridge.generation.settings import DECODER, ENCODER, Settings
from bridge.ir import Model
from bridge.ir.links import feeders
from bridge.quantization.running import watching
from bridge.quantization.samples import Sample, Samples, in_pieces
from bridge.runtimes.ports import first_state

_TOKENS = 64


def decoder_samples(model: Model, encoder_samples: Samples) -> Samples:
    settings, encoder = Settings.of(model.metadata), model.graphs[encoder_samples.graph]
    cross, own = (feeders(model.links, source, DECODER) for source in (ENCODER, DECODER))
    decode, width = model.graphs["decode"], model.graphs["prefill"].inputs["input_ids"].size
    room, greedy = settings.capacity // width * width, Sampling.of(0, None, None, None, 0)
    with (
        watching(encoder, [encoder.outputs[name] for name in cross.values()], {}) as encoding,
        watching(decode, [decode.outputs["logits"]], own) as decoding,
    ):

        def written(sample: Sample) -> Sample:
            [(_, arrays)] = encoding.steps(sample)
            encoded, tokens = dict(zip(cross, arrays, strict=True)), list[int]()

            def run(graph: str, feed: dict[str, Any]) -> Mapping[str, Any]:
                tokens[feed["position"][0] :] = feed["input_ids"][0]
                outputs = decoding.run(feed | encoded)
                return {**outputs, "logits": outputs["watched.0"]}

            cache = Cache(settings, own, run, lambda slots: first_state(decode, {}, own, slots), 1)
            continued(cache, settings, settings.start, greedy, _TOKENS, settings.stop_tokens)
            return [feed | encoded for feed in in_pieces(tokens[:room], width)]

        return Samples("prefill", [*map(written, encoder_samples.all)], own)
