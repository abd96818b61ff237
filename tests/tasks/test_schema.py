"""Text that is held to a JSON schema, against the jsonschema package."""

import json

import jsonschema
import tokenizers
import transformers

from tests.architectures.tiny import tiny
from tests.tasks.asking import ask, bundle_of
from tests.tasks.in_node import in_node

TREE = {"properties": {"kids": {"type": "array", "items": {"$ref": "#/$defs/tree"}, "maxItems": 1}}}
SCHEMA = {
    "type": "object",
    "properties": {
        "name": {"type": "string", "minLength": 1, "maxLength": 3},
        "size": {"anyOf": [{"type": "number"}, {"enum": ["big", 1]}]},
        "flags": {"type": "array", "items": {"type": ["boolean", "null"]}, "minItems": 1},
        "map": {"type": "object", "additionalProperties": {"type": "integer"}},
        "tree": {"$ref": "#/$defs/tree"},
    },
    "required": ["size"],
    "$defs": {"tree": TREE},
}
# Takes a random allowed token until the text ends. The last token is the stop token.
WALK = """({ heldToSchema }, [schema, texts, seed]) => {
  const { process, until } = heldToSchema(schema, texts, [texts.length]), tokens = [];
  while (!until(tokens) && tokens.at(-1) !== texts.length) {
    const scores = new Float32Array(texts.length + 1).map(() => (seed = seed * 16807 % 2147483647));
    process(scores, tokens);
    tokens.push(scores.indexOf(Math.max(...scores)));
  }
  return tokens.map((id) => texts[id]).join(""); }"""


def test_every_walk_is_valid():
    texts = [*map(chr, range(9, 127)), '":', '", "', "true", "1.", "]}", "é"]
    jobs = [(schema, texts, n) for schema in (SCHEMA, {"type": "integer"}) for n in range(1, 60)]
    found = [*map(json.loads, in_node("generation/schema.js", WALK, jobs))]
    for (schema, *_), value in zip(jobs, found, strict=True):
        jsonschema.validate(value, schema)
    assert {key for value in found[:59] for key in value} == {*SCHEMA["properties"]}
    [refusal] = in_node("generation/schema.js", WALK, [({"items": {"minimum": 1}}, texts, 1)])
    assert '"minimum"' in refusal["error"]


def test_a_random_model_answers_in_the_schema(tmp_path):
    alphabet = sorted(tokenizers.pre_tokenizers.ByteLevel.alphabet())
    backend = tokenizers.ByteLevelBPETokenizer({c: n for n, c in enumerate(alphabet)}, [])
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_object=backend._tokenizer)
    model = tiny("llama", "AutoModelForCausalLM", vocab_size=256, layers=1, eos_token_id=None)
    _, path = bundle_of(tmp_path, model, tokenizer, kv_cache=64, dims={"sequence_length": 1})
    own = {name: SCHEMA["properties"][name] for name in ("name", "size")}
    schema = {"properties": own, "required": [*own]}
    options = {"json_schema": schema, "return_full_text": False}
    for [answer] in ask(
        path, ("a", options), ("a", options | {"num_beams": 2}), backend="polyfill"
    ):
        assert json.loads(answer["generated_text"]).keys() == own.keys()
        jsonschema.validate(json.loads(answer["generated_text"]), schema)
