"""Vision-language models: `generate` with a processor's result, and the chat in a page."""

import numpy as np
import pytest
import tokenizers
import torch
import transformers

import bridge
from bridge.errors import UsageError
from tests.architectures.tiny import tiny
from tests.generation.checking import by_transformers, in_page
from tests.tasks.asking import BACKENDS, ask, bundle_of
from tests.tasks.repositories import image_file

MARKS = ["<image>", "<fake_token_around_image>", "<global-img>", "<end_of_utterance>"]
TEMPLATE = (
    "{% for m in messages %}{{ m.role }}:{% for part in m.content %}"
    "{{ '<image>' if part.type == 'image' else part.text }}{% endfor %}\n{% endfor %}"
    "{{ 'assistant:' if add_generation_prompt }}"
)
SIDES = {"height": 16, "width": 16}
VISION = {"image_size": 16, "patch_size": 4}


def byte_tokenizer(around="<s> $A"):
    names = [
        "<s>",
        "<pad>",
        "</s>",
        *MARKS,
        *sorted(tokenizers.pre_tokenizers.ByteLevel.alphabet()),
    ]
    core = tokenizers.Tokenizer(tokenizers.models.BPE({x: i for i, x in enumerate(names)}, []))
    core.pre_tokenizer = tokenizers.pre_tokenizers.ByteLevel(add_prefix_space=False)
    core.decoder = tokenizers.decoders.ByteLevel()
    ends = [("<s>", 0), ("</s>", 2)]
    core.post_processor = tokenizers.processors.TemplateProcessing(around, special_tokens=ends)
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=core, bos_token="<s>", pad_token="<pad>", eos_token="</s>",
        extra_special_tokens={"image_token": "<image>"},
    )  # fmt: skip


def language(**more):
    return {
        "vocab_size": 263,
        "max_position_embeddings": 400,
        "pad_token_id": 1,
        "eos_token_id": 2,
    } | more


def attentive(model):
    """A random model that writes ordinary tokens, which depend on its context."""
    model.generation_config.update(suppress_tokens=[*range(3 + len(MARKS))])
    for name, weight in model.named_parameters():
        if name.endswith("v_proj.weight"):
            weight.data *= 4
    return model


def llava():
    parts = {"text_config": language(), "vision_config": VISION, "vision_feature_layer": -1}
    model = tiny("llava", "AutoModelForImageTextToText", layers=1, image_token_index=3, **parts)
    images = transformers.CLIPImageProcessorPil(size={"shortest_edge": 16}, crop_size=SIDES)
    return attentive(model), transformers.LlavaProcessor(
        images, byte_tokenizer(), 4, "default", TEMPLATE, num_additional_image_tokens=1
    )


def smolvlm():
    parts = {"text_config": language(), "vision_config": VISION, "pad_token_id": 1}
    model = tiny("idefics3", "AutoModelForImageTextToText", layers=1, image_token_id=3, **parts)
    images = transformers.Idefics3ImageProcessorPil(
        size={"longest_edge": 48}, max_image_size={"longest_edge": 16}
    )
    return attentive(model), transformers.Idefics3Processor(images, byte_tokenizer(), 4, TEMPLATE)


def florence():
    stages = {
        "depths": [1],
        "embed_dim": [8],
        "num_heads": [2],
        "num_groups": [2],
        "window_size": 2,
    }
    patches = {
        "patch_size": [7],
        "patch_stride": [4],
        "patch_padding": [3],
        "patch_prenorm": [False],
    }
    parts = {
        "text_config": language(max_position_embeddings=64),
        "vision_config": stages | patches | {"projection_dim": 32},
    }
    model = tiny("florence2", "AutoModelForImageTextToText", layers=1, image_token_id=3, **parts)
    model.generation_config.update(decoder_start_token_id=2, forced_eos_token_id=None)
    images = transformers.CLIPImageProcessorPil(
        size=SIDES, do_center_crop=False, image_seq_length=17
    )
    return attentive(model), transformers.Florence2Processor(images, byte_tokenizer("<s> $A </s>"))


def images(folder):
    first, second = image_file(folder / "a.png"), folder / "b.png"
    transformers.image_utils.load_image(str(first)).rotate(90, expand=True).resize((20, 70)).save(
        second
    )
    return first, second


def user(*parts):
    content = [
        {"type": "text", "text": x} if isinstance(x, str) else {"type": "image", "image": x}
        for x in parts
    ]
    return {"role": "user", "content": content}


def assert_like_the_pipeline(source, path, *inputs, backends=BACKENDS, **options):
    def named(given):
        if isinstance(given, dict):
            return {key: named(x) for key, x in given.items()}
        return [*map(named, given)] if isinstance(given, list) else str(given)

    theirs = transformers.pipeline("image-text-to-text", str(source), dtype=torch.float32)
    options = {"max_new_tokens": 8, "return_full_text": False} | options
    expected = [theirs(named(given), **options)[0]["generated_text"] for given in inputs]
    assert len({*expected}) > 1, "the answers do not depend on the image"
    for backend in backends:
        answers = ask(path, *((given, options) for given in inputs), backend=backend)
        assert [x if isinstance(x, str) else x[0]["generated_text"] for x in answers] == expected
    return expected


@pytest.mark.long(samples=["smolvlm"])
@pytest.mark.parametrize("make", [llava, smolvlm])
def test_a_chat_about_images(make, tmp_path):
    source, path = bundle_of(tmp_path, *make())
    a, b = images(tmp_path)
    reply = {"role": "assistant", "content": [{"type": "text", "text": "A"}]}
    chats = [[user(a, "What?")], [user(b, "What?")], [user(b, "What?"), reply, user("And", a)]]
    plain = {"images": a, "text": "See <image>"}
    assert_like_the_pipeline(source, path, *chats, [user(a), reply], [user("Hi")], plain)
    video = {"role": "user", "content": [{"type": "video", "url": "a.mp4"}]}
    chat, short, *errors = ask(
        path,
        *((given, {"max_new_tokens": 4}) for given in (chats[0], {"images": a, "text": "What?"})),
        *((given, {}) for given in ([video], "<image>", {"images": [a, b], "text": "<image>"})),
    )
    assert chat[0]["generated_text"][1] == {
        "role": "assistant",
        "content": short[0]["generated_text"],
    }
    for error, wanted in zip(errors, ["a part must be", "0 images", "2 images"], strict=True):
        assert wanted in error


@pytest.mark.long
def test_an_encoder_that_reads_an_image(tmp_path):
    source, path = bundle_of(tmp_path, *florence())
    a, b = images(tmp_path)
    texts = {a: "<CAPTION>", b: "<OPEN_VOCABULARY_DETECTION>a cat"}
    assert_like_the_pipeline(source, path, *({"images": x, "text": texts[x]} for x in texts))


@pytest.mark.long(samples=["llava-onnxruntime"])
@pytest.mark.parametrize(
    ("make", "target"),
    [(llava, "onnxruntime"), (llava, "webnn"), (smolvlm, "openvino"), (florence, "onnxruntime")],
)
def test_generate_takes_what_the_processor_gives(make, target, tmp_path):
    model, processor = make()
    for part in (model, processor):
        part.save_pretrained(tmp_path / "source")
    dims = {"sequence_length": 32}
    result = bridge.convert(
        tmp_path / "source",
        tmp_path / "out",
        target,
        kv_cache=64 if make is florence else 256,
        dims=dims,
        verify=make is florence,
    )
    picture = transformers.image_utils.load_image(str(image_file(tmp_path / "a.png")))
    prompt = processor(
        images=picture, text="What?" if make is florence else "<image>What?", return_tensors="pt"
    )
    expected = by_transformers(model, prompt, 6)
    assert bridge.generate(result.path, prompt, max_tokens=6) == expected
    assert expected != by_transformers(
        model, {**prompt, "pixel_values": -prompt["pixel_values"]}, 6
    )
    with pytest.raises(UsageError, match="fill 0 places"):
        bridge.generate(result.path, prompt["input_ids"])
    with pytest.raises(UsageError, match="but no image_sizes"):
        bridge.generate(result.path, {**prompt, "image_sizes": [[9, 9]]})
    if target == "webnn":
        script = """
          const cache = createCache(model);
          const after = (pixel_values) => all({ ...job, pixel_values }, { cache, maxTokens: 6 });
          await after(job.pixel_values.map((x) => -x));
          return [await after(job.pixel_values), await all(job.input_ids).catch(String)];"""
        tokens, error = in_page(
            result, script, **{k: np.ravel(x).tolist() for k, x in prompt.items()}
        )
        assert tokens == expected
        assert "fill 0 places" in error
