"""The offsets of a page's tokens, against those of the Rust library."""

import json

import pytest
from tokenizers import Regex, Tokenizer, models, normalizers, pre_tokenizers, processors, trainers

from tests.tasks.in_node import in_node

KNOWN = "Zoë rowed to Malmö, and the gulls followed. İt's the fifth ferry in 中文"
TEXTS = [KNOWN, "  the  ﬁfth Zoe\u0308 <mask> ferry\n🙂🙂 ½ ", "gulls\x00 ☃☃rowed"]
SPACES = [normalizers.NFKC(), normalizers.Replace(Regex(" {2,}"), " "), normalizers.Strip()]
KINDS = {
    "bert": ("WordPiece", [normalizers.BertNormalizer()], pre_tokenizers.BertPreTokenizer()),
    "roberta": ("BPE", [], pre_tokenizers.ByteLevel()),
    "sentencepiece": ("Unigram", SPACES, pre_tokenizers.Metaspace()),
}


@pytest.mark.parametrize("kind", KINDS)
def test_offsets(kind):
    model, steps, pre_tokenizer = KINDS[kind]
    unknown = {"unk_token": "[UNK]"} if model == "Unigram" else {}
    alphabet = {"initial_alphabet": pre_tokenizers.ByteLevel.alphabet()} if model == "BPE" else {}
    tokenizer = Tokenizer(getattr(models, model)())
    tokenizer.normalizer, tokenizer.pre_tokenizer = normalizers.Sequence(steps), pre_tokenizer
    trainer = getattr(trainers, f"{model}Trainer".replace("BPE", "Bpe"))(
        special_tokens=["[UNK]", "<mask>"], show_progress=False, **unknown, **alphabet
    )
    tokenizer.train_from_iterator([KNOWN], trainer)
    if kind == "roberta":
        tokenizer.post_processor = processors.RobertaProcessing(("<mask>", 1), ("<mask>", 1))
    offsets = """({ createTokenizer }, [data, text]) => createTokenizer(data, {}).split(text, true)
      .map(({ start, end }) => [start, end].map((at) => [...text.slice(0, at)].length))"""
    found = in_node(
        "tokenizer/index.js", offsets, [(json.loads(tokenizer.to_str()), x) for x in TEXTS]
    )
    expected = [tokenizer.encode(text, add_special_tokens=False).offsets for text in TEXTS]
    assert found == [[*map(list, one)] for one in expected]
