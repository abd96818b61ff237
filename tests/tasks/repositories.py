"""Small Hugging Face folders with random weights, and all that lies around real ones."""

import json

import numpy as np
import tokenizers
import transformers
from PIL import Image
from scipy.io import wavfile

from models.zoo.inputs import TEXT, voice
from tests.architectures.tiny import enlivened, tiny

MARKUP = "</script><img src=x onerror=alert(1)>"
LABELS = {"id2label": {0: MARKUP, 1: "second", 2: "third"}}
WORDS = ["<pad>", "<unk>", "</s>", "<s>", "<img/src=x>", *sorted(set(TEXT.split()))]
TEMPLATE = (
    "{% for m in messages %}<s> {{ m.content }} </s> {% endfor %}"
    "{% if add_generation_prompt %}<s>{% endif %}"
)
_TOKENS = {"vocab_size": len(WORDS), "pad_token_id": 0, "eos_token_id": 2, "bos_token_id": 3}
_STAGES = {"embedding_size": 8, "hidden_sizes": [8, 8], "depths": [1, 1]}


def word_tokenizer(**settings):
    ids = {word: n for n, word in enumerate(WORDS)}
    backend = tokenizers.Tokenizer(tokenizers.models.WordPiece(ids, unk_token="<unk>"))
    backend.pre_tokenizer = tokenizers.pre_tokenizers.WhitespaceSplit()
    backend.decoder = tokenizers.decoders.WordPiece(cleanup=False)
    special = dict(zip(("pad_token", "unk_token", "eos_token", "bos_token"), WORDS, strict=False))
    return transformers.PreTrainedTokenizerFast(tokenizer_object=backend, **special, **settings)


def _classifier(folder):
    head = "AutoModelForSequenceClassification"
    model = tiny("bert", head, max_position_embeddings=64, **LABELS, **_TOKENS)
    return model, word_tokenizer()


def _embedder(folder):
    steps = [("Transformer", ""), ("Pooling", "1_Pooling"), ("Normalize", "2_Normalize")]
    modules = [{"type": f"sentence_transformers.models.{kind}", "path": at} for kind, at in steps]
    (folder / "1_Pooling").mkdir(parents=True)
    (folder / "modules.json").write_text(json.dumps(modules))
    (folder / "1_Pooling/config.json").write_text('{"pooling_mode_mean_tokens": true}')
    return tiny("bert", **_TOKENS), word_tokenizer()


def _image_classifier(folder):
    config = transformers.ResNetConfig(**_STAGES, **LABELS)
    processor = transformers.ConvNextImageProcessorPil(size={"shortest_edge": 32})
    return enlivened(transformers.ResNetForImageClassification(config)), processor


def _detector(folder):
    backbone = transformers.ResNetConfig(**_STAGES, out_features=["stage2"])
    sizes = {"layers": 1, "attention_heads": 2, "ffn_dim": 16}
    both = {f"{part}_{name}": n for part in ("encoder", "decoder") for name, n in sizes.items()}
    config = transformers.DetrConfig(
        backbone_config=backbone, d_model=16, num_queries=4, **both, **LABELS
    )
    processor = transformers.DetrImageProcessorPil(size={"shortest_edge": 48, "longest_edge": 96})
    model = enlivened(transformers.DetrForObjectDetection(config))
    model.class_labels_classifier.bias.data[0] += 4
    return model, processor


def _chat(folder):
    """It never stops by itself."""
    endless = _TOKENS | {"eos_token_id": None}
    return tiny("llama", "AutoModelForCausalLM", **endless), word_tokenizer(chat_template=TEMPLATE)


def _translator(folder):
    tokens = {name: n for name, n in _TOKENS.items() if name != "bos_token_id"}
    return tiny("t5", "AutoModelForSeq2SeqLM", decoder_start_token_id=0, **tokens), word_tokenizer()


def _listener(folder):
    letters = ["<pad>", "<s>", "</s>", "<unk>", "|", *"ABCDE"]
    folder.mkdir()
    (folder / "vocab.json").write_text(json.dumps({letter: n for n, letter in enumerate(letters)}))
    convolutions = {"conv_dim": [8, 8], "conv_stride": [40, 10], "conv_kernel": [40, 10]}
    sizes = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = transformers.Wav2Vec2Config(vocab_size=len(letters), **convolutions, **sizes)
    return (
        enlivened(transformers.Wav2Vec2ForCTC(config)),
        transformers.Wav2Vec2CTCTokenizer(str(folder / "vocab.json")),
        transformers.Wav2Vec2FeatureExtractor(),
    )


# What makes each task's parts, and how it is converted.
TASKS = {
    "text-classification": (_classifier, {}),
    "feature-extraction": (_embedder, {}),
    "image-classification": (_image_classifier, {}),
    "object-detection": (_detector, {}),
    "text-generation": (_chat, {"kv_cache": 48}),
    "translation": (_translator, {"kv_cache": 16, "dims": {"sequence_length": 16}}),
    "automatic-speech-recognition": (_listener, {}),
}


def saved(kind, folder):
    for part in TASKS[kind][0](folder):
        part.save_pretrained(folder)
    return folder


def image_file(path, channels=3):
    pixels = np.random.default_rng(0).integers(0, 256, (6, 8, channels), np.uint8)
    Image.fromarray(pixels).resize((96, 72)).save(path)
    return path


def audio_file(path):
    wavfile.write(path, 16000, voice(0.5).ravel().astype(np.float32))
    return path
