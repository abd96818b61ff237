"""The tasks that generate, against transformers' `generate`."""

import io
import json

import numpy as np
import pytest
import sentencepiece
import transformers
from scipy.io import wavfile

from bridge.importers.huggingface.tasks.sentencepiece import as_tokenizer_json
from models.zoo.inputs import TEXT, voice
from tests.architectures.tiny import tiny
from tests.tasks.asking import BACKENDS, ask, assert_same_answer, bundle_of, by_transformers
from tests.tasks.in_node import in_node
from tests.tasks.repositories import WORDS, word_tokenizer
from tests.web.pages import in_page

SENTENCE = "A browser cannot run the original"
SMALL = {"max_position_embeddings": 32, "layers": 1}


def generated(model, tokenizer, text, **options):
    [tokens] = model.generate(**tokenizer(text, return_tensors="pt", truncation=True), **options)
    return tokenizer.decode(tokens, skip_special_tokens=True)


def test_a_summary_follows_the_model_s_beam_search(tmp_path):
    ids = {"pad_token_id": 0, "eos_token_id": 2, "bos_token_id": 3, "decoder_start_token_id": 2}
    model = tiny("bart", "AutoModelForSeq2SeqLM", vocab_size=len(WORDS), **SMALL, **ids)
    model.final_logits_bias[0, 2] = 1.5
    model.generation_config.update(
        num_beams=3, length_penalty=2.0, min_length=4, max_length=12, no_repeat_ngram_size=2,
        forced_bos_token_id=3, forced_eos_token_id=2,
    )  # fmt: skip
    tokenizer = word_tokenizer(model_max_length=32)
    _, path = bundle_of(tmp_path, model, tokenizer)
    ways = [{}, {"num_beams": 1}, {"length_penalty": 0.0}, {"early_stopping": True}]
    ways += [{"early_stopping": "never", "num_beams": 2, "repetition_penalty": 1.5}]
    texts = [SENTENCE, TEXT * 3]
    expected = [
        [{"summary_text": generated(model, tokenizer, x, **w)} for x in texts] for w in ways
    ]
    assert len({str(answers) for answers in expected}) > 2
    for backend in BACKENDS:
        calls = [(texts, {"truncation": True, **way}) for way in ways]
        assert ask(path, *calls, backend=backend) == expected
    # A beam copies its parent's cache, and runs no token again.
    body = """const { generate } = await import(base + "webnn-generate.js");
      const model = await load(base + "model.json", { backend: "polyfill" });
      const { run } = model, lasts = new Set();
      model.run = (inputs, options) => (lasts.add(inputs.last?.[0] ?? 0), run(inputs, options));
      for await (const _ of generate(model, [5, 6, 7], { numBeams: 4, maxTokens: 9 }));
      return [...lasts];"""
    assert in_page(path, body) == [0]


def pieces_of(folder, kind):
    """A SentencePiece file, and a vocabulary that lacks one of its pieces and has others."""
    trained = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(TEXT.split(".")), model_writer=trained, model_type=kind,
        vocab_size=80, hard_vocab_limit=False, minloglevel=2,
    )  # fmt: skip
    (folder / "pieces.spm").write_bytes(trained.getvalue())
    model = sentencepiece.SentencePieceProcessor(model_proto=trained.getvalue())
    own = sorted(map(model.id_to_piece, range(4, len(model))))
    tokens = ["<s>", "<pad>", "</s>", "<unk>", "ß", "▁origin▁", ">>fra<<", *own]
    (folder / "vocab.json").write_text(json.dumps({token: n for n, token in enumerate(tokens)}))
    return str(folder / "pieces.spm"), str(folder / "vocab.json")


def test_siglip_s_tokenizer_drops_case_and_punctuation(tmp_path):
    tokenizer = transformers.SiglipTokenizer(pieces_of(tmp_path, "unigram")[0])
    texts = [TEXT, "This is a photo of the [Original].", " . the ﬁle,  of Straße\n中文 ", "?", ""]
    ids = "({ createTokenizer }, [data, text]) => createTokenizer(data, {}).encode(text).ids"
    jobs = [(as_tokenizer_json(tokenizer), text) for text in texts]
    assert in_node("tokenizer/index.js", ids, jobs) == tokenizer(texts).input_ids


@pytest.mark.filterwarnings("ignore:Recommended")
@pytest.mark.parametrize("kind", ["unigram", "bpe"])
def test_sentencepiece_with_a_vocabulary_of_its_own(kind, tmp_path):
    pieces, vocabulary = pieces_of(tmp_path, kind)
    texts = [TEXT, "  the ﬁle  of Straße\n中文 ", ""]
    if kind == "unigram":
        tokenizer = transformers.MarianTokenizer(pieces, pieces, vocabulary)
        texts.append(">>fra<< the original")
    else:
        tokenizer = transformers.M2M100Tokenizer(vocabulary, pieces)
    both = """({ createTokenizer }, [data, text]) => {
      const { encode, decode } = createTokenizer(data, {}), { ids } = encode(text);
      return [ids, decode(ids)]; }"""
    jobs = [(as_tokenizer_json(tokenizer), text) for text in texts]
    expected = [
        [ids, tokenizer.decode(ids, skip_special_tokens=True)] for ids in tokenizer(texts).input_ids
    ]
    assert in_node("tokenizer/index.js", both, jobs) == expected


@pytest.mark.long
def test_translation_between_languages_that_tokens_name(tmp_path):
    pieces, vocabulary = pieces_of(tmp_path, "bpe")
    tokenizer = transformers.M2M100Tokenizer(vocabulary, pieces)
    size = max(tokenizer.lang_token_to_id.values()) + 1
    ids = {"eos_token_id": 2, "decoder_start_token_id": 2, "scale_embedding": False}
    model = tiny("m2m_100", "AutoModelForSeq2SeqLM", vocab_size=size, **SMALL, **ids)
    model.generation_config.suppress_tokens = list(range(tokenizer.vocab_size, size - 100 + 28))
    _, path = bundle_of(tmp_path, model, tokenizer)
    tokenizer.src_lang, options = "de", {"max_new_tokens": 5}
    target = tokenizer.get_lang_id("zu")
    expected = generated(model, tokenizer, "the original", forced_bos_token_id=target, **options)
    calls = [{"src_lang": "de", "tgt_lang": "zu", **options}, {}, {"tgt_lang": "xx"}]
    answer, unsaid, unknown = ask(path, *(("the original", call) for call in calls))
    assert answer == [{"translation_text": expected}]
    assert "needs tgt_lang" in unsaid and 'tgt_lang cannot be "xx"' in unknown


def test_stop_strings_beams_and_lists_in_a_chat(converted):
    source, path = converted("text-generation")
    chat, plain = [{"role": "user", "content": SENTENCE}], {"max_new_tokens": 8, "do_sample": False}
    [[whole]] = ask(path, (SENTENCE, plain))
    words = whole["generated_text"].split()
    [[stopped]] = ask(path, (SENTENCE, plain | {"stop_strings": [words[2]]}))
    assert stopped["generated_text"].split() == words[: words.index(words[2]) + 1]
    calls = [([chat, chat], plain), (chat, plain | {"num_beams": 3})]
    expected = [by_transformers("text-generation", source, x, **options) for x, options in calls]
    assert ask(path, *calls) == expected


@pytest.mark.long
def test_template_variables_counting_old_turns_and_own_sampling(tmp_path):
    template = (
        "{% for t in tools or [] %}{{ t.name }} {% endfor %}{{ mood }} "
        "{% for m in messages %}{{ m.content }} </s> {% endfor %}"
    )
    model = tiny("llama", "AutoModelForCausalLM", vocab_size=len(WORDS), eos_token_id=None, **SMALL)
    model.generation_config.update(do_sample=True, temperature=5.0, top_k=9)
    _, path = bundle_of(tmp_path, model, tokenizer := word_tokenizer(chat_template=template))
    roles = ["system", *["user", "assistant"] * 3, "user"]
    chat = [
        {"role": role, "content": " ".join(WORDS[5 + n : 9 + n])} for n, role in enumerate(roles)
    ]
    body = """const { pipeline } = await import(base + "webnn-tasks.js");
      const task = await pipeline(base + "model.json");
      const [chat, recent, variables] = given;
      const say = async (messages, more) => (await task(messages,
        { max_new_tokens: 6, seed: 1, return_full_text: false, ...more }))[0].generated_text;
      return [
        task.countTokens(recent, variables),
        await say(recent, { ...variables, do_sample: false }),
        await failure(say(chat)),
        [await say(chat, { truncation: true }), await say(recent)],
        await say(recent, { temperature: 5, top_k: 9 }), await say(recent, { do_sample: false }),
      ];"""
    recent, tools = [chat[0], *chat[-3:]], [{"name": "the"}]
    variables = {"tools": tools, "chat_template_kwargs": {"mood": "original"}}
    count, answer, error, both, asked, greedy = in_page(path, body, [chat, recent, variables])
    prompt = tokenizer.apply_chat_template(recent, tools, mood="original", return_tensors="pt")
    [tokens] = model.generate(**prompt, max_new_tokens=6, do_sample=False)
    assert (count, answer) == (
        len(tokens) - 6,
        tokenizer.decode(tokens[-6:], skip_special_tokens=True),
    )
    assert "truncation: true" in error
    assert both == [asked, asked] and asked != greedy


def test_whisper_on_long_audio_with_timestamps(tmp_path):
    letters = {letter: n for n, letter in enumerate("Ġabcdefgh")}
    tokenizer = transformers.WhisperTokenizer(vocab=letters | {"<|endoftext|>": 9}, merges=[])
    marks = ["startoftranscript", "en", "fr", "transcribe", "translate", "startofprev"]
    tokenizer.add_special_tokens(
        {"additional_special_tokens": [f"<|{mark}|>" for mark in (*marks, "notimestamps")]}
    )
    ids = {"eos_token_id": 9, "pad_token_id": 9, "bos_token_id": 9, "decoder_start_token_id": 10}
    sizes = {"vocab_size": 17 + 1501, "max_target_positions": 24, "layers": 1}
    model = tiny("whisper", "AutoModelForSpeechSeq2Seq", **ids, **sizes)
    model.generation_config = transformers.GenerationConfig(
        **ids, is_multilingual=True, lang_to_id={"<|en|>": 11, "<|fr|>": 12},
        task_to_id={"transcribe": 13, "translate": 14}, no_timestamps_token_id=16,
        max_initial_timestamp_index=50, suppress_tokens=list(range(10, 16)),
    )  # fmt: skip
    source, path = bundle_of(tmp_path, model, tokenizer, transformers.WhisperFeatureExtractor())
    audio = np.tile(voice(1).ravel(), 41) * np.linspace(1, 0.01, 41 * 16000)
    wavfile.write(file := tmp_path / "long.wav", 16000, audio.astype(np.float32))
    theirs = transformers.pipeline("automatic-speech-recognition", str(source))
    options = {"return_timestamps": True, "generate_kwargs": {"max_new_tokens": 12, "num_beams": 1}}
    expected = theirs(audio.astype(np.float32), **options)
    assert len(expected["chunks"]) > 1
    assert_same_answer(ask(path, (file, options), backend="polyfill"), [expected])
