"""The page renders a chat template as transformers does."""
# ruff: noqa: E501

import jinja2
import pytest
import tokenizers
import transformers

from bridge.importers.huggingface.repository import Repository, Unusable
from bridge.importers.huggingface.tasks import chat_templates
from bridge.importers.huggingface.tasks.text import tokenizer_of
from tests.tasks.in_node import in_node
from tests.tasks.repositories import word_tokenizer
from tests.tasks.test_tokenizers import SCRIPTS


def said(*texts, system=None):
    turns = [{"role": ("user", "assistant")[n % 2], "content": x} for n, x in enumerate(texts)]
    return [{"role": "system", "content": system}] * bool(system) + turns


CALL = {"name": "f", "arguments": {"é": [1, 2.5, 1e-7, True, None, {}], "b": 'it\'s "<x>"\n'}}
CHATS = [
    said("the map"),
    said("\x1c\x85 a b\ufeff ", "\n\n  <think>\nso\n</think>\n\nnoon\n", "𠮷 rain", system=" Be brief. "),
    said("go on", "It begins "),
    said("the map", "the"),
    said(*SCRIPTS),
    [*said("a"), {"role": "assistant", "content": "", "tool_calls": [CALL], "name": None, "thinking": "hm"}, *said("b")],
]  # fmt: skip
# Each is printed for each message `m`, whose content is `c`.
EXPRESSIONS = r"""
tools is not none, tools is defined, documents, nothing == none, m.name is defined, m.reasoning_content
c.strip(), c.lstrip('\n'), c.rstrip('\n '), c.strip('ab'), c | trim, c | trim('t')
c.split(), c.split(None, 1), c.split('</think>')[-1], c.rsplit(' ', 1), c.splitlines(), c.split(maxsplit=2)
c | length, c[:1], c[1:3], c[::-1], c[-2:], c[5:1:-2], c | first, c | last, c | list | length, c | reverse
c | upper, c | lower, c | capitalize, c | title, m.role.title(), c.capitalize(), c is lower
c | indent, c | indent(2, true), c | indent('>', blank=true), c | replace('a', '$&', 1), c.replace(' ', '')
c.startswith(('the', 'a')), c.endswith('n'), c.find('rain'), c.count('a'), 'map' in c, c.removeprefix('the ')
m, m | tojson, m | tojson(indent=2), m | tojson(ensure_ascii=true, sort_keys=true, separators=(',', ':'))
m.items() | list, m | dictsort, m.get('x'), m.get('x', 1), 'role' in m, 'x' not in m, m.keys() | list, m | items | list
messages | selectattr('role', 'equalto', 'user') | list | length, messages | map(attribute='role') | unique | join(',')
'y' if messages | selectattr('role', '==', 'tool') else 'n', messages | rejectattr('tool_calls', 'undefined') | list
['b', 'A', 'c'] | sort, [1, 0, 2] | select | list, ['a', 'b'] | reject('in', ['a']) | map('upper') | list, [3, 1] | max
m == messages[0], [1] == [1], 1 == '1', 0 == '', 1 == 1.0, (1,) == [1], 0 < loop.index < 2, not m.x is defined
(m.role == 'user') != (loop.index0 % 2 == 0), loop.previtem is defined, loop.revindex, loop.cycle('a', 'b'), loop.last
-1 % 3, -7 // 2, 7 / 2, 4 / 2, 2 ** 3, 1 + 2 * 3 - 4, 'a' ~ 1 * 2 ~ none ~ true, '-' * 3, [1] + [2], 1.5e20, -3 | abs
m is iterable, m is mapping, none is iterable, c is sequence, true is number, 4 is divisibleby 2, 3 is odd, c is in ['a']
'' or none, 0 and 1, nothing | default('d'), '' | d('e', true), none | default(1), nothing | length, none | string
'12' | int + 1, 'x' | int, '1.5' | float, range(3) | list, range(5, 0, -2) | list, {'a': {'b': 1}}.a.b, dict(a=1)
'a' 'b', '\u00e9\x41\\\'', '{} and {}'.format(1, c), ', '.join(['a', 'b']), bos_token, strftime_now('%d %b %Y, %A %-d.%m.%y')
""".strip().splitlines()
TEMPLATES = [
    *(
        "{% for m in messages %}{% set c = m.content %}{{ " + line + " }}{{ c }}{% endfor %}"
        for line in EXPRESSIONS
    ),
    # A loop's variables end with each turn, and a namespace's do not.
    "{% set ns = namespace(n=0) %}{% set x = 0 %}{% for m in messages %}{{ x }}{{ y }}"
    "{% set x, y = 1, 2 %}{% set ns.n = ns.n + 1 %}{{ m['content'] }}{% endfor %}{{ x }}{{ ns.n }}",
    "{% for m in messages if m.role != 'system' %}{{ loop.length }}{{ m.content }}{% if loop.first %}"
    "{% continue %}{% elif loop.index > 8 %}{% break %}{% else %}!{% endif %}?{% else %}none{% endfor %}",
    "{% macro turn(m, end='.') -%}\n {{ m.content }}{{ end }}{{ caller() if caller }}\n{%- endmacro %}"
    "{% for m in messages %}{{ turn(m) + turn(m, end='!') }}{% call turn(m) %}in{% endcall %}{% endfor %}",
    "  {% for m in messages %}  \r\n\t{# a note #}\n  {{ m.content }}\n a-}\n {%+ if true +%}\n  {{- '%}\n' -}}  \n"
    "  {% endif -%}\n  {% generation %}\n x\n {% endgeneration %}\n{#- more -#} {% endfor %}\n\n",
    "{% set all | upper %}a{{ 1 }}{% endset %}{{ all }}{% filter trim %} b {% endfilter %}"
    "{% raw %}\n{{ x }}{% if %} {% endraw %}\n{% for k, v in messages[-1].items() %}{{ k }}{{ v }}{% endfor %}"
    "{% for c in 'ab' %}{{ c }}{% endfor %}{% for c in nothing %}{{ c }}{% endfor %}{# content #}",
    "{% if messages[0].role == 'system' %}{{ raise_exception('No system role') }}{% endif %}"
    "{{ messages[-1].content | trim }}{% if add_generation_prompt %}>{% endif %}",
    "{{ messages[2].content + messages[1].tool_calls }}",
]  # fmt: skip
_RENDER = "({ chatTemplate }, [source, tokens, chat]) => chatTemplate(source, tokens)(chat)"


def by_transformers(tokenizer, template, chat):
    continues = chat[-1]["role"] == "assistant"
    ending = {"continue_final_message": continues, "add_generation_prompt": not continues}
    try:
        return tokenizer.apply_chat_template(chat, chat_template=template, tokenize=False, **ending)
    except (jinja2.TemplateError, TypeError):
        return None


def assert_same_prompts(tokenizer, templates):
    jobs = [(source, tokenizer.special_tokens_map, chat) for source in templates for chat in CHATS]
    wrong = {}
    for (source, _, chat), got in zip(jobs, in_node("jinja/index.js", _RENDER, jobs), strict=True):
        expected = by_transformers(tokenizer, source, chat)
        if expected != (got if isinstance(got, str) else None):
            wrong.setdefault(source, (got, expected))
    assert not wrong


def test_the_language():
    tokenizer = word_tokenizer()
    assert all(by_transformers(tokenizer, source, CHATS[0]) for source in TEMPLATES[:-1])
    assert_same_prompts(tokenizer, TEMPLATES)


@pytest.mark.parametrize(
    "source",
    ["{{ 'a' | wordwrap }}", "{{ 'a'.zfill(2) }}", "{{ 'a'.find('a', 1) }}", "{% include 'a' %}"],
)
def test_what_is_not_known_is_an_error(source):
    [answer] = in_node("jinja/index.js", _RENDER, [(source, {}, CHATS[0])])
    assert "not supported" in answer["error"]


@pytest.mark.parametrize(
    "source",
    [
        "{{ messages[0].content | wordwrap }}",
        "{{ messages | map('striptags') | list }}",
        "{% if messages[0].role == 'system' %}{{ messages[0].content.zfill(2) }}{% endif %}",
        "{{ '%s' % messages[0].content }}",
        "{% if tools %}{% with a = 1 %}{% endwith %}{% endif %}",
        "{{ messages.index(messages[0]) }}",
        "{% if %}",
    ],
)
def test_conversion_refuses_what_a_page_cannot_render(source):
    assert (
        "error"
        in in_node("jinja/index.js", _RENDER, [(source, {}, [{"role": "system", "content": "a"}])])[
            0
        ]
    )
    with pytest.raises(Unusable, match="its chat template"):
        chat_templates.check_template(source, {})


def test_conversion_knows_what_a_page_can_render():
    for source in [*TEMPLATES, "{% if tools %}{{ tools | pprint }}{% endif %}"]:
        chat_templates.check_template(source, {})
    script = """({ FILTERS, TESTS, member }, names) => [Object.keys(FILTERS), Object.keys(TESTS),
      names.filter((name) => member("", name) || member(new Map(), name))]"""
    [found] = in_node("jinja/builtins.js", script, [[*dir(str), *dir(dict)]])
    assert [*map(set, found)] == [
        chat_templates.FILTERS,
        chat_templates.TESTS,
        chat_templates.METHODS,
    ]


@pytest.mark.parametrize("pattern", ["[[:alpha:]]+", r"(a)\1", "(?m:a)", r"[\w&&[^a]]"])
def test_conversion_refuses_a_pattern_that_a_page_cannot_run(pattern, tmp_path):
    tokenizer = word_tokenizer()
    tokenizer.backend_tokenizer.normalizer = tokenizers.normalizers.Replace(
        tokenizers.Regex(pattern), ""
    )
    for part in (tokenizer, transformers.LlamaConfig()):
        part.save_pretrained(tmp_path)
    with pytest.raises(Unusable, match="in a regular expression"):
        tokenizer_of(Repository(str(tmp_path), False))


@pytest.mark.zoo
def test_a_real_template():
    tokenizer = transformers.AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct")
    assert_same_prompts(tokenizer, [tokenizer.chat_template])
