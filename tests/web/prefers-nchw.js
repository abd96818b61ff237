// Makes the page's WebNN put the transposes around each layer that Chromium adds where its backend
// prefers NCHW, as on Windows and macOS. Chromium's later passes then see the same graph as there.
export function preferNchw() {
  const Native = globalThis.MLGraphBuilder;

  class PrefersNchw extends Native {
    #between(permutation, input, layer) {
      const inverse = permutation.map((_, axis) => permutation.indexOf(axis));
      // LiteRT prefers NHWC, and the transposes that are added for it must not cancel these.
      const apart = (x) => this.reshape(x, x.shape);
      const result = apart(layer(apart(this.transpose(input, { permutation }))));
      return this.transpose(result, { permutation: inverse });
    }

    #inNchw(name, key, input, ...rest) {
      const options = rest.pop();
      if (options?.[key] !== "nhwc") return super[name](input, ...rest, options);
      const layer = (x) => super[name](x, ...rest, { ...options, [key]: "nchw" });
      return this.#between([0, 3, 1, 2], input, layer);
    }

    conv2d = (x, w, options) => this.#inNchw("conv2d", "inputLayout", x, w, options);
    convTranspose2d = (x, w, options) =>
      this.#inNchw("convTranspose2d", "inputLayout", x, w, options);
    averagePool2d = (x, options) => this.#inNchw("averagePool2d", "layout", x, options);
    l2Pool2d = (x, options) => this.#inNchw("l2Pool2d", "layout", x, options);
    maxPool2d = (x, options) => this.#inNchw("maxPool2d", "layout", x, options);
    instanceNormalization = (x, options) =>
      this.#inNchw("instanceNormalization", "layout", x, options);

    resample2d(input, options) {
      const { axes = [2, 3] } = options;
      if (`${axes}` === "2,3") return super.resample2d(input, options);
      const order = [0, 1, 2, 3].filter((axis) => !axes.includes(axis)).concat(axes);
      return this.#between(order, input, (x) => super.resample2d(x, { ...options, axes: [2, 3] }));
    }

    batchNormalization(input, mean, variance, options = {}) {
      const { axis = 1 } = options;
      const layer = (x) => super.batchNormalization(x, mean, variance, { ...options, axis: 1 });
      if (input.shape.length < 2) return super.batchNormalization(input, mean, variance, options);
      const order = input.shape.map((_, i) => (i === 1 ? axis : i === axis ? 1 : i));
      return axis === 1 ? layer(input) : this.#between(order, input, layer);
    }
  }

  globalThis.MLGraphBuilder = PrefersNchw;
  globalThis.restoreBuilder = () => void (globalThis.MLGraphBuilder = Native);
}
