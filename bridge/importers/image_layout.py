"""Presents a graph's image inputs, which are those of rank 4, in another layout."""

from collections.abc import Collection, Mapping

from bridge.errors import UsageError
from bridge.ir import Array, Graph, Node, Value, ops, rebuild
from bridge.ir.graph import Replacement
from bridge.ir.node import Args
from bridge.ir.ops.checks import layout_permutation


def image_layouts(graph: Graph, state: Collection[str]) -> dict[str, str]:
    """Each image's layout, as the first convolution or pool reads it; NHWC if none does."""
    # The input that a value comes from, and which of that input's axes it has where.
    sources: dict[Value, tuple[str, tuple[int, ...]]] = {
        value: (name, (0, 1, 2, 3))
        for name, value in graph.inputs.items()
        if value.rank == 4 and name not in state
    }
    images = [name for name, _ in sources.values()]
    found: dict[str, str] = {}
    for node in graph.nodes:
        for name, axes in [sources[value] for value in node.operands if value in sources]:
            layout = node.args.get("input_layout", node.args.get("layout"))
            if layout in ("nchw", "nhwc"):
                found.setdefault(name, "nchw" if axes[layout.index("c")] == 1 else "nhwc")
            elif node.op is ops.transpose:
                sources[node.output] = name, tuple(axes[a] for a in node.args["permutation"])
            elif node.op is not ops.reshape:
                sources |= {value: (name, axes) for value in node.outputs if value.rank == 4}
    return {name: found.get(name, "nhwc") for name in images}


def with_image_layout(graph: Graph, wanted: str, state: Collection[str]) -> Graph:
    """The `state` keeps its layout, which is that of the outputs that feed it."""
    layouts = image_layouts(graph, state)
    if not layouts:
        raise UsageError("an image layout was asked for, but no input has rank 4")

    def visit(node: Node, args: Args) -> Replacement:
        layout = layouts.get(args["name"], wanted) if node.op is ops.input else wanted
        if layout == wanted:
            return None
        shape = [args["shape"][axis] for axis in layout_permutation(layout, wanted)]
        image = ops.input(args["name"], args["data_type"], shape)
        return ops.transpose(image, permutation=layout_permutation(wanted, layout))

    return rebuild(graph, visit)


def in_source_layout(
    graph: Graph, wanted: str, state: Collection[str], feeds: Mapping[str, Array]
) -> dict[str, Array]:
    """Inputs for `with_image_layout(graph, wanted, state)`, as `graph` takes them."""
    layouts = image_layouts(graph, state)
    orders = {name: layout_permutation(wanted, own) for name, own in layouts.items()}
    return {name: x.transpose(orders[name]) if name in orders else x for name, x in feeds.items()}
