"""The page's tokenizer gives the Rust library's tokens and text."""
# ruff: noqa: E501, RUF001

import json
import random
import unicodedata
from itertools import chain

import pytest
import transformers
from tokenizers import AddedToken, Regex, Tokenizer, decoders, models, processors, trainers
from tokenizers import normalizers as norm
from tokenizers import pre_tokenizers as pre

from tests.tasks.in_node import in_node

SCRIPTS = [
    "The ferry doesn't leave at 12:30, IT'S late... I do not mind (or DO I?) $5 + 10% = ~x^2",
    "Die Fähre grüßt müde Möwen über der Küste. STRAßE ẞ İstanbul'da ıslak ǅ ﬁn it'ſ",
    "ΟΔΥΣΣΕΥΣ και ΣΟΦΟΣ. Съешь ещё этих мягких булок, їжак",
    "你好，世界！𠮷野家の𩸽、ｶﾞｷﾞ と が ㍿ ㋿ ～ １２３ 안녕하세요 \u1112\u1161\u11ab",
    "مرحبًا بالعالم ١٢٣ می\u200cخواهم שָׁלוֹם नमस्ते दुनिया १२३ สวัสดีครับ น้ำ தமிழ் ሰላም",
    "cafe\u0301 Việt x² ½ Ⅷ 👩\u200d👩\u200d👧 ❤\ufe0f 🇩🇪 👍🏽 “quoted” — ‘dash’… ™",
    "  two  spaces\tand\r\nlines\n\n\x00\x01\x0b\x0c\x1c\x7f\x85\xa0\xad\u200b\u2028\u3000\ufeff\ufffd end ",
    "def f(a_b):\n    return a_b[0] ** 2  # $& $1 \\ ##x ▁y Ġ __proto__ constructor",
    "<s>a <mask>  b</s> <unk>ferry Ferry ferryman <pad><pad>  <left> <right>  c [MASK] <|endoftext|>",
]


def mixtures(count):
    draw, text = random.Random(0), " ".join(SCRIPTS)
    for _ in range(count):
        starts = draw.choices(range(len(text)), k=draw.randint(1, 8))
        yield "".join(text[start : start + draw.randint(1, 9)] for start in starts)


TEXTS = ["", " ", "a" * 120, *SCRIPTS, *mixtures(60)]
_ENCODE_AND_DECODE = """({ createTokenizer }, { data, config, calls, runs }) => {
  const { encode, decode } = createTokenizer(data, config);
  return [calls.map(([text, options]) => encode(text, options)), runs.map(decode)];
}"""


def assert_same_tokens(tokenizers, texts=TEXTS):
    """`tokenizers` are transformers', by name."""
    calls = [(text, {}) for text in texts] + [(texts[3], {"add_special_tokens": False})]
    calls += [(texts[3], {"text_pair": pair}) for pair in (texts[4], "")]
    jobs, expected = [], []
    for tokenizer in tokenizers.values():
        encoded = [tokenizer(text, return_token_type_ids=True, **more) for text, more in calls]
        runs = [one["input_ids"] for one in encoded]
        runs += [random.Random(n).choices(range(len(tokenizer) + 2), k=n) for n in range(30)]
        data = json.loads(tokenizer.backend_tokenizer.to_str())
        config = {"split_special_tokens": tokenizer.split_special_tokens}
        jobs.append({"data": data, "config": config, "calls": calls, "runs": runs})
        ids = [{"ids": e["input_ids"], "token_type_ids": e["token_type_ids"]} for e in encoded]
        expected.append((ids, tokenizer.backend_tokenizer.decode_batch(runs)))
    answers = in_node("tokenizer/index.js", _ENCODE_AND_DECODE, jobs)
    wrong = {}
    for name, job, answer, wanted in zip(tokenizers, jobs, answers, expected, strict=True):
        assert "error" not in answer, (name, answer)
        cases = zip(calls + job["runs"], chain(*answer), chain(*wanted), strict=True)
        if found := next((case for case in cases if case[1] != case[2]), None):
            wrong[name] = found
    assert not wrong


def trained(model=None, trainer=trainers.BpeTrainer, training=None, **parts):
    """It has seen only some of the scripts, so the others are unknown."""
    backend = Tokenizer(model or models.BPE(unk_token="<unk>"))
    for role, part in ({"pre_tokenizer": pre.WhitespaceSplit()} | parts).items():
        setattr(backend, role, part)
    special = ["<unk>", "<s>", "</s>", *(f"<0x{byte:02X}>" for byte in range(0xF0))]
    settings = {"vocab_size": 600, "special_tokens": special, "show_progress": False}
    backend.train_from_iterator(SCRIPTS[:3] + SCRIPTS[6:], trainer(**settings, **training or {}))
    data = json.loads(backend.to_str())
    del data["added_tokens"][3:]
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=Tokenizer.from_str(json.dumps(data))
    )


def test_models():
    fallback = decoders.Sequence([decoders.ByteFallback(), decoders.Fuse(), decoders.Strip("a", 1)])
    affixes = {"continuing_subword_prefix": "##", "end_of_word_suffix": "</w>"}
    unigram = trained(models.Unigram(), trainers.UnigramTrainer, {"unk_token": "<unk>"})
    pieces = [tuple(x) for x in json.loads(unigram.backend_tokenizer.to_str())["model"]["vocab"]]
    with_bytes = Tokenizer(models.Unigram(pieces, 0, byte_fallback=True))
    assert_same_tokens({
        "no unknown token": trained(models.BPE()),
        "fused": trained(models.BPE(unk_token="<unk>", fuse_unk=True, ignore_merges=True)),
        "bytes": trained(models.BPE(unk_token="<unk>", byte_fallback=True), decoder=fallback),
        "affixes": trained(training=affixes, decoder=decoders.BPEDecoder()),
        "pieces": trained(models.WordPiece(unk_token="<unk>"), trainers.WordPieceTrainer, decoder=decoders.WordPiece()),
        "words": trained(models.WordLevel(unk_token="<unk>"), trainers.WordLevelTrainer),
        "unigram": unigram,
        "unigram with bytes": transformers.PreTrainedTokenizerFast(tokenizer_object=with_bytes),
    })  # fmt: skip


def test_whole_tokenizers():
    ends = [("<s>", 1), ("</s>", 2)]
    template = processors.TemplateProcessing("<s> $A", "$B:1 </s> $A:2 <s>:1", ends)
    cases = {
        scheme: trained(
            pre_tokenizer=pre.Metaspace(prepend_scheme=scheme, split=scheme != "first"),
            decoder=decoders.Metaspace(prepend_scheme=scheme),
            post_processor=post,
        )
        for scheme, post in (
            ("always", processors.BertProcessing(*ends)),
            ("first", processors.RobertaProcessing(*ends)),
            ("never", processors.Sequence([processors.ByteLevel(), template])),
        )
    }
    cases["bytes"] = trained(pre_tokenizer=pre.ByteLevel(), decoder=decoders.ByteLevel())
    cases["lowered"] = trained(normalizer=norm.Lowercase(), pre_tokenizer=pre.Metaspace())
    for tokenizer in cases.values():
        tokenizer.add_tokens([
            AddedToken("Ferry", single_word=True),
            AddedToken("<left>", lstrip=True, normalized=False),
            AddedToken("<right>", rstrip=True),
            AddedToken("<mask>", lstrip=True, rstrip=True, special=True),
            AddedToken("Möwen"),
        ])  # fmt: skip
    cases["split"] = trained()
    cases["split"].split_special_tokens = True
    assert_same_tokens(cases)


PATTERNS = [
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+",
    r"'(?i:[sdmt]|ll|ve|re)|[^\r\n\p{L}\p{N}]?+\p{L}+|\p{N}{1,3}+| ?[^\s\p{L}\p{N}]++[\r\n]*|\s++$",
    r" ?[^(\s|[.,!?…。，、।۔،])]+",
    r"""[!"#$%&'()*+,\-./:;<=>?@\[\\\]^_`{|}~][A-Za-z]+|[一-龥぀-ゟ゠-ヿ]+|[\p{Han}]|\p{Greek}+""",
    r"[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]*[\p{Ll}\p{M}]+|\d{1,3}(?=(?:\d{3})*\b)|[?*+]|\x{3000}",
    r"\w+|\W", r"[\w-]+", r"\b", r"^.|.$", r"\A\s|\s\z", r"(?>a|ab)c|e*+e|(?<=e)r+?", r"\s*",
]  # fmt: skip
BEHAVIORS = ("removed", "isolated", "merged_with_previous", "merged_with_next", "contiguous")
NORMALIZERS = [
    *(kind() for kind in (norm.NFC, norm.NFD, norm.NFKC, norm.NFKD, norm.Nmt, norm.Lowercase)),
    *(norm.StripAccents(), norm.BertNormalizer(), norm.BertNormalizer(lowercase=False)),
]
PRE_TOKENIZERS = [pre.Whitespace(), pre.BertPreTokenizer(), pre.Digits(), pre.ByteLevel()]
_NORMALIZE = "({ normalizer }, [config, texts]) => texts.map(normalizer(config))"
_SPLIT = """({ preTokenizer }, [config, texts]) => {
  const split = preTokenizer(config);
  return texts.map((text) => split([{ text, isFirst: true }]).map((piece) => piece.text));
}"""


def assert_same_parts(normalizers, pre_tokenizers, texts):
    def words(part, text):
        return [word for word, _ in part.pre_tokenize_str(text)]

    for parts, module, function, reference in (
        (normalizers, "normalizers", _NORMALIZE, lambda part, text: part.normalize_str(text)),
        (pre_tokenizers, "pre-tokenizers", _SPLIT, words),
    ):
        configs = [json.loads(part.__getstate__()) for part in parts]
        answers = in_node(f"tokenizer/{module}.js", function, [(c, texts) for c in configs])
        wrong = {}
        for part, answer in zip(parts, answers, strict=True):
            assert isinstance(answer, list), answer
            cases = ((t, a, reference(part, t)) for t, a in zip(texts, answer, strict=True))
            wrong |= {str(part)[:200]: case for case in cases if case[1] != case[2]}
        assert not wrong


def test_normalizers_and_pre_tokenizers():
    normalizers = [norm.Strip(), norm.Strip(left=False), norm.Prepend("▁"), norm.ByteLevel()]
    normalizers += [norm.Replace(Regex(r"\s+"), "$&"), norm.Replace("...", "")]
    splits = [pre.Split(Regex(pattern), "isolated") for pattern in PATTERNS]
    splits += [pre.Split(" ", way, invert) for way in BEHAVIORS for invert in (False, True)]
    splits += [*map(pre.Punctuation, BEHAVIORS), pre.Digits(True), pre.CharDelimiterSplit(".")]
    splits += [
        pre.FixedLength(3),
        pre.Sequence([pre.Digits(), pre.Metaspace(prepend_scheme="first")]),
    ]
    assert_same_parts(NORMALIZERS + normalizers, PRE_TOKENIZERS + splits, TEXTS[1:])


def every_character():
    """Those that this Python knows, some in each text."""
    known = [c for c in map(chr, range(0xE0200)) if unicodedata.category(c) not in ("Cn", "Cs")]
    return ["a".join(known[start : start + 16]) for start in range(0, len(known), 16)]


@pytest.mark.long
def test_every_character():
    splits = [pre.Split(Regex(pattern), "isolated") for pattern in (PATTERNS[0], r"\w+")]
    assert_same_parts(NORMALIZERS, PRE_TOKENIZERS + splits, every_character())


@pytest.mark.parametrize(
    "part",
    [
        pre.UnicodeScripts(),
        *(pre.Split(Regex(p), "removed") for p in ("[[:alpha:]]", "(?i)a", r"\h")),
    ],
)
def test_what_is_not_known_is_refused(part):
    [answer] = in_node(
        "tokenizer/pre-tokenizers.js", _SPLIT, [(json.loads(part.__getstate__()), [])]
    )
    assert "pipeline cannot serve this model: its tokenizer has" in answer["error"]


@pytest.mark.zoo
@pytest.mark.parametrize(
    "name",
    [
        "sentence-transformers/all-MiniLM-L6-v2",
        "sentence-transformers/all-mpnet-base-v2",
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        "google-bert/bert-base-multilingual-cased",
        "FacebookAI/roberta-base",
        "FacebookAI/xlm-roberta-base",
        "answerdotai/ModernBERT-base",
        "google-t5/t5-small",
        "openai-community/gpt2",
        "openai/whisper-tiny",
        "HuggingFaceTB/SmolLM2-135M-Instruct",
    ],
)
def test_real_tokenizers(name):
    texts = [*TEXTS, *mixtures(1000), *every_character()[:1200]]
    assert_same_tokens({name: transformers.AutoTokenizer.from_pretrained(name)}, texts)
