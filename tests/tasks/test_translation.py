"""Each family of translation models, converted with no flag, against transformers' `generate`."""

import pytest
import transformers
from transformers.models.mbart.tokenization_mbart import FAIRSEQ_LANGUAGE_CODES

from tests.architectures.tiny import tiny
from tests.tasks.asking import BACKENDS, ask, bundle_of
from tests.tasks.test_generation import SENTENCE, SMALL, generated, pieces_of

TEXTS = [SENTENCE, "the  original", "wet"]
LETTERS = ["<s>", "<pad>", "</s>", "<unk>", "▁", *sorted({*SENTENCE} - {" "})]
SCORED = [(piece, -1.0) for piece in (*LETTERS, "▁the", "or")]


def marian(folder):
    pieces, vocabulary = pieces_of(folder, "unigram")
    own = {"bad_words_ids": [[1]], "num_beams": 4, "renormalize_logits": True}
    own |= {"decoder_start_token_id": 1, "forced_eos_token_id": 2, "no_repeat_ngram_size": 1}
    return "marian", transformers.MarianTokenizer(pieces, pieces, vocabulary), own, {}


def m2m100(folder):
    tokenizer = transformers.M2M100Tokenizer(*pieces_of(folder, "bpe")[::-1])
    return "m2m_100", tokenizer, {"num_beams": 2}, {"src_lang": "de", "tgt_lang": "zu"}


def nllb(_):
    tokens = [*LETTERS, "or", "eng_Latn", "deu_Latn", "fra_Latn"]
    tokenizer = transformers.NllbTokenizer(
        {x: n for n, x in enumerate(tokens)}, [("o", "r")], extra_special_tokens=tokens[-3:]
    )
    own = {"no_repeat_ngram_size": 1}
    return "m2m_100", tokenizer, own, {"src_lang": "deu_Latn", "tgt_lang": "fra_Latn"}


def mbart(_):
    """One pair of languages, whose decoder starts with the target's token."""
    tokenizer = transformers.MBartTokenizer([*SCORED, *((x, 0.0) for x in FAIRSEQ_LANGUAGE_CODES)])
    own = {"decoder_start_token_id": tokenizer.lang_code_to_id["ro_RO"]}
    return "mbart", tokenizer, own, {"src_lang": "de_DE"}


def mbart50(_):
    tokenizer = transformers.MBart50Tokenizer(SCORED)
    return "mbart", tokenizer, {"num_beams": 3}, {"src_lang": "hi_IN", "tgt_lang": "fr_XX"}


@pytest.mark.long
@pytest.mark.filterwarnings("ignore:Recommended")
@pytest.mark.parametrize("family", [marian, m2m100, nllb, mbart, mbart50])
def test_a_translation(family, tmp_path):
    kind, tokenizer, own, languages = family(tmp_path)
    ids = tokenizer.get_vocab() | getattr(tokenizer, "lang_token_to_id", {})
    sizes = {"vocab_size": max(ids.values()) + 1, **SMALL, "max_position_embeddings": 64}
    sizes |= {"decoder_vocab_size": sizes["vocab_size"]} if kind == "marian" else {}
    marks = {"pad_token_id": 1, "eos_token_id": 2, "decoder_start_token_id": 2}
    model = tiny(kind, "AutoModelForSeq2SeqLM", scale_embedding=False, **sizes, **marks)
    for name, weight in model.named_parameters():
        weight.data *= 6 if name.endswith(("encoder_attn.v_proj.weight", "fc2.weight")) else 1
    options = {"max_new_tokens": 6}
    target = languages.get("tgt_lang")
    target = ids.get(target) or ids.get(f"__{target}__")
    words = {n for x, n in ids.items() if "_" not in x and "<" not in x}
    model.generation_config.update(
        **own, suppress_tokens=sorted({*range(len(ids))} - words - {2, target})
    )
    _, path = bundle_of(tmp_path, model, tokenizer)
    if "src_lang" in languages:
        tokenizer.src_lang = languages["src_lang"]
    forced = {"forced_bos_token_id": target} if target else {}
    expected = [generated(model, tokenizer, x, **options, **forced) for x in TEXTS]
    assert len({*expected}) > 1, expected
    for backend in BACKENDS:
        [answers] = ask(path, (TEXTS, options | languages), backend=backend)
        assert answers == [{"translation_text": text} for text in expected]
