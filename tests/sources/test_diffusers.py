"""Tiny random pipelines, against the pictures that diffusers makes with them."""

import string

import diffusers
import numpy as np
import pytest
import torch
import transformers
from playwright.sync_api import expect
from safetensors.torch import load_file, save_file

import bridge
from bridge.errors import InputError
from bridge.importers.libraries.schedulers import Step
from tests.architectures.tiny import tiny
from tests.dynamic_shapes.checking import TARGETS
from tests.tasks.asking import ask
from tests.tasks.in_node import in_node
from tests.tasks.test_serve import example
from tests.web.visits import on_the_page

BETAS = {"beta_start": 0.00085, "beta_end": 0.012, "beta_schedule": "scaled_linear"}
LETTERS = "!" + string.ascii_lowercase
WORDS = [*LETTERS, *(f"{x}</w>" for x in LETTERS), "<|startoftext|>", "<|endoftext|>"]
SCHEDULERS = {
    "DDIM": {"clip_sample": False},
    "DDPM": {"clip_sample": False},
    "DEISMultistep": {},
    "DPMSolverMultistep": {"algorithm_type": "sde-dpmsolver++", "use_karras_sigmas": True},
    "DPMSolverSinglestep": {},
    "EulerAncestralDiscrete": {},
    "EulerDiscrete": {"prediction_type": "v_prediction"},
    "HeunDiscrete": {},
    "KDPM2AncestralDiscrete": {},
    "LCM": {},
    "LMSDiscrete": {},
    "PNDM": {"skip_prk_steps": True},
    "UniPCMultistep": {},
}


def scheduler(name, **settings):
    return getattr(diffusers, f"{name}Scheduler")(**BETAS, **SCHEDULERS[name] | settings)


def unet(**settings):
    return diffusers.UNet2DConditionModel(
        sample_size=4, block_out_channels=(8,), layers_per_block=1, norm_num_groups=2,
        down_block_types=("DownBlock2D",), up_block_types=("UpBlock2D",), attention_head_dim=2,
        **{"cross_attention_dim": 32} | settings,
    ).eval()  # fmt: skip


def vae():
    return diffusers.AutoencoderKL(
        sample_size=8, block_out_channels=(4, 4), norm_num_groups=2,
        down_block_types=("DownEncoderBlock2D",) * 2, up_block_types=("UpDecoderBlock2D",) * 2,
    ).eval()  # fmt: skip


def pipeline(kind, name):
    def tokenizer(**settings):
        vocabulary = {word: at for at, word in enumerate(WORDS)}
        return transformers.CLIPTokenizer(vocabulary, [], model_max_length=12, **settings)

    def encoder(head="CLIPTextModel"):
        return tiny("clip_text_model", head, layers=1 + (kind == "XL"), eos_token_id=len(WORDS) - 1)

    parts = {"vae": vae(), "text_encoder": encoder(), "tokenizer": tokenizer()}
    parts["scheduler"] = scheduler(name)
    if kind == "XL":
        sizes = {"addition_time_embed_dim": 4, "projection_class_embeddings_input_dim": 56}
        return diffusers.StableDiffusionXLPipeline(
            unet=unet(cross_attention_dim=64, addition_embed_type="text_time", **sizes),
            text_encoder_2=encoder("CLIPTextModelWithProjection"),
            tokenizer_2=tokenizer(pad_token="!"),
            **parts,
        )
    parts |= {"safety_checker": None, "feature_extractor": None, "requires_safety_checker": False}
    if kind == "LCM":
        return diffusers.LatentConsistencyModelPipeline(unet=unet(time_cond_proj_dim=8), **parts)
    return diffusers.StableDiffusionPipeline(unet=unet(), **parts)


def assert_same_pictures(theirs, path, *calls, backend="native"):
    for answer, (prompt, options) in zip(ask(path, *calls, backend=backend), calls, strict=True):
        assert isinstance(answer, dict), answer
        given = {name: x for name, x in options.items() if name != "seed"}
        generator = torch.Generator().manual_seed(options["seed"])
        [wanted], [found] = theirs(prompt, generator=generator, **given).images, answer["images"]
        assert np.std(wanted) > 10
        np.testing.assert_allclose(np.reshape(found["data"], found["shape"]), wanted, atol=1)


@pytest.mark.long(samples=["SD-PNDM"])
@pytest.mark.parametrize(
    ("kind", "name"), [("SD", "PNDM"), ("XL", "EulerAncestralDiscrete"), ("LCM", "LCM")]
)
def test_from_a_prompt_to_a_picture(kind, name, tmp_path):
    (theirs := pipeline(kind, name)).save_pretrained(tmp_path / "source")
    path = bridge.convert(tmp_path / "source", tmp_path / "web").path
    steps = {"num_inference_steps": 4}
    calls = [("a red boat!", {"seed": 1, **steps})]
    calls += [("far too long for its tokenizer", {"seed": 2, "guidance_scale": 1, **steps})]
    calls += [("a cat", {"seed": 3, "negative_prompt": "fog", **steps})] * (kind != "LCM")
    assert_same_pictures(theirs, path, *calls)


@pytest.mark.long
def test_another_size_on_the_engine_and_in_the_example(tmp_path):
    theirs, sizes = pipeline("SD", "DDIM"), {"latent_height": "2..8", "latent_width": "2..8"}
    path = bridge.convert(theirs, tmp_path / "model", dims=sizes).path
    call = ("a cat", {"seed": 1, "height": 8, "width": 16, "num_inference_steps": 3})
    assert_same_pictures(theirs, path, call, backend="polyfill")
    [refusal] = ask(path, ("a cat", {"num_inference_steps": 51}))
    assert "cannot take 51 steps. It takes from 1 to 50" in refusal
    settings = {"num_inference_steps": 1, "guidance_scale": 0}
    [wanted] = theirs("a cat", generator=torch.Generator().manual_seed(0), **settings).images
    with example("text-to-image", path, tmp_path) as page:
        page.get_by_label("Prompt").fill("a cat")
        page.get_by_role("button", name="Draw").click()
        expect(page.locator("#status")).to_have_text("Done.")
        read = "(canvas) => [...canvas.getContext('2d').getImageData(0, 0, 8, 8).data]"
        found = np.reshape(page.locator("canvas").evaluate(read), (8, 8, 4))
    np.testing.assert_allclose(found, wanted.convert("RGBA"), atol=1)
    with on_the_page(path) as page:
        page.get_by_label("Steps").fill("2")
        page.get_by_label("Text").fill("a cat")
        page.click("#run")
        expect(page.locator("#outputs canvas")).to_have_attribute("width", "8")


@pytest.mark.long
@pytest.mark.parametrize("target", TARGETS)
def test_each_component_on_each_runtime(target, tmp_path):
    pipeline("SD", "EulerDiscrete").save_pretrained(tmp_path / "source")
    assert bridge.convert(tmp_path / "source", tmp_path / "out", target, verify=True).verification


@pytest.mark.long
@pytest.mark.parametrize("name", SCHEDULERS)
def test_a_step_is_the_schedulers(name):
    def denoised(sample, timestep):
        return torch.sin(sample + timestep / 300)

    step, zeros = Step(theirs := scheduler(name)), torch.zeros(1, 4, 4, 4)
    theirs.set_timesteps(7)
    torch.manual_seed(0)
    wanted = torch.randn_like(zeros) * theirs.init_noise_sigma
    for at in theirs.timesteps:
        wanted = theirs.step(denoised(theirs.scale_model_input(wanted, at), at), at, wanted)[0]
    torch.manual_seed(0)
    (first, draws), y, history = step.rows[7], zeros, zeros.expand(step.depth, -1, -1, -1)
    for row, drawn in enumerate(draws, first):
        found = step(
            torch.tensor([row]), y, y, 1, torch.randn_like(y) if drawn == "1" else zeros, history
        )
        y, history = denoised(found["sample"], found["timestep"]), found["next_history"]
    np.testing.assert_allclose(found["latents"], wanted, atol=1e-4 * wanted.abs().max())


def test_a_scheduler_that_is_not_linear_is_refused():
    with pytest.raises(InputError, match=r"DDIMScheduler is no sum.*clamp"):
        Step(scheduler("DDIM", clip_sample=True))


def test_a_seed_gives_the_noise_of_pytorch():
    counts, generator = [64, 1000, 20], torch.Generator().manual_seed(7)
    script = "({ normalFrom }, counts) => counts.map(normalFrom(7)).map((x) => [...x])"
    [found] = in_node("tasks/noise.js", script, [counts])
    for count, numbers in zip(counts, found, strict=True):
        np.testing.assert_allclose(numbers, torch.randn(count, generator=generator), atol=1e-5)


@pytest.mark.long
@pytest.mark.parametrize("part", ["unet", "vae", "text_encoder"])
def test_one_of_its_folders(part, tmp_path):
    pipeline("XL", "DDIM").save_pretrained(tmp_path / "source")
    conversion = bridge.convert(tmp_path / "source" / part, tmp_path / "model.onnx", verify=True)
    assert conversion.verification.passed


@pytest.mark.parametrize("part", ["text_encoder", "vae"])
def test_a_missing_weight_is_named(part, tmp_path):
    pipeline("SD", "DDIM").save_pretrained(tmp_path)
    [file] = (tmp_path / part).glob("*.safetensors")
    weights = {name: x.clone() for name, x in load_file(file).items()}
    del weights[name := max(weights)]
    save_file(weights, file, {"format": "pt"})
    with pytest.raises(InputError, match=f"lack the weight .*{name.split('.', 1)[1]}"):
        bridge.load(tmp_path)
