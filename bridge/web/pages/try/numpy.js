// NumPy's .npy and .npz files, which `serve` opens with NumPy.

import { arrayOf } from "../../loader/data.js";

/** @typedef {{ type: string, shape: number[], data: any }} NumpyArray Its data is in row-major order. */

/** By its first bytes, whatever its name. @param {Blob} file */
export const isNumpy = async (file) => /^PK|NUMPY$/.test(await file.slice(0, 6).text());

/**
 * A reader for each array by its name, so that one which is not needed cannot fail.
 * @param {File} file @returns {Promise<Map<string, () => NumpyArray>>}
 */
export async function openArrays(file) {
  if (file.size > 2 ** 30) throw new Error("it holds more than 1 GiB, which is this page's limit");
  const reply = await (await fetch("arrays", { method: "POST", body: file })).arrayBuffer();
  const start = new Uint8Array(reply).indexOf(10) + 1;
  const { arrays, error } = JSON.parse(new TextDecoder().decode(reply.slice(0, start)));
  if (error) throw new Error(error);
  return new Map(
    arrays.map((/** @type {any} */ { name, type, shape, span: [from, to] = [], error }) => [
      name ?? file.name.replace(/\.npy$/i, ""),
      () => {
        if (error) throw new Error(error);
        return { type, shape, data: new (arrayOf(type))(reply.slice(start + from, start + to)) };
      },
    ]),
  );
}
