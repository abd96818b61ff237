"""How the GPU engine calls a kernel.

A kernel reads some buffers and writes one, `y`. Its arguments lie in a uniform, so one pipeline
serves every size. An operand's own argument is the index of its first cell, or -1 if it is absent.
Before the source, the engine declares the kernel's constants and each operand's `_TYPE`: the bits
of a cell, negative for a signed integer. So any kernel reads weights as they are stored.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


def _reader(binding: int, name: str, is_wide: bool) -> str:
    def word(index: str) -> str:
        return (
            f"{name}_words[({index}) / 4][({index}) % 4]" if is_wide else f"{name}_words[{index}]"
        )

    return f"""
    @group(0) @binding({binding})
    var<storage, read> {name}_words: array<{"vec4u" if is_wide else "u32"}>;
    fn {name}_bits(i: i32) -> u32 {{
      let at = u32(args.{name} + i);
      if ({name}_TYPE == 32) {{ return {word("at")}; }}
      return widened({word(f"at / (32 / abs({name}_TYPE))")}, at, {name}_TYPE);
    }}
    fn {name}_at(i: i32) -> f32 {{ return float({name}_bits(i)); }}"""


@dataclass(frozen=True)
class Kernel:
    """The fields that hold names list them with spaces between.

    `body` sees its `group`, its `thread` in that, and its number among all threads, `id`. A call
    has as many threads as the product of `work`, which holds numbers and the arguments' names.
    The last workgroups may lie beyond that.
    """

    body: str
    reads: str
    integers: str = ""
    floats: str = ""
    constants: str = ""
    # Arguments that are lists of integers, with their lengths in vectors of four.
    lists: Mapping[str, int] = field(default_factory=dict)
    declarations: str = ""
    threads: int = 64
    work: tuple[str | int, ...] = ("items",)
    # The operands that are read 16 bytes at a time.
    wide: str = ""
    cell: str = "u32"

    def signature(self) -> dict[str, Any]:
        """The uniform holds `lists`, `floats` and `integers`, in that order."""
        return {
            "reads": self.reads.split(),
            "lists": self.lists,
            "floats": self.floats.split(),
            "integers": f"items y {self.reads} {self.integers}".split(),
            "constants": self.constants.split(),
            "threads": self.threads,
            "work": self.work,
        }

    def source(self) -> str:
        signature = self.signature()
        fields = [
            *(f"{name}: array<vec4i, {length}>" for name, length in self.lists.items()),
            *(f"{name}: f32" for name in signature["floats"]),
            *(f"{name}: i32" for name in signature["integers"]),
        ]
        readers = [
            _reader(i, name, name in self.wide.split())
            for i, name in enumerate(signature["reads"], 2)
        ]
        return f"""
        struct Arguments {{ {", ".join(fields)} }}
        @group(0) @binding(0) var<uniform> args: Arguments;
        @group(0) @binding(1) var<storage, read_write> y_words: array<{self.cell}>;
        {"".join(readers)}
        {self.declarations}
        @compute @workgroup_size({self.threads})
        fn main(
          @builtin(workgroup_id) place: vec3u,
          @builtin(num_workgroups) grid: vec3u,
          @builtin(local_invocation_index) invocation: u32,
        ) {{
          let group = i32(place.y * grid.x + place.x);
          let thread = i32(invocation);
          let id = group * {self.threads} + thread;
          {self.body}
        }}"""
