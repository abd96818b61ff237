// NumPy's .npy and .npz files.

/** @typedef {{ type: string, shape: number[], data: any }} NumpyArray Its data is in row-major order. */

const MAX_BYTES = 2 ** 30;
const TOO_LARGE = "it holds more than 1 GiB, which is this page's limit";
const DAMAGED = "it is cut short or damaged";

/** @type {Record<string, [string, any]>} */
const TYPES = {
  b1: ["bool", Uint8Array],
  f2: ["float16", globalThis.Float16Array],
  f4: ["float32", Float32Array],
  f8: ["float64", Float64Array],
  i1: ["int8", Int8Array],
  i2: ["int16", Int16Array],
  i4: ["int32", Int32Array],
  i8: ["int64", BigInt64Array],
  u1: ["uint8", Uint8Array],
  u2: ["uint16", Uint16Array],
  u4: ["uint32", Uint32Array],
  u8: ["uint64", BigUint64Array],
};
/** @type {Record<string, string>} */
const OTHER_KINDS = {
  "": "records",
  c: "complex numbers",
  M: "dates",
  O: "pickled Python objects",
  S: "text",
  U: "text",
};

/** @param {Blob} blob @param {number} start @param {number} length */
async function bytesAt(blob, start, length) {
  if (start + length > blob.size) throw new Error(DAMAGED);
  return new DataView(await blob.slice(start, start + length).arrayBuffer());
}

/** By its first bytes, whatever its name. @param {Blob} file */
export async function numpyFormat(file) {
  const start = await file.slice(0, 6).text();
  if (start.endsWith("NUMPY")) return "npy";
  return start.startsWith("PK") ? "npz" : undefined;
}

/** @param {any} data In column-major order. @param {number[]} shape */
function rowMajor(data, shape) {
  const result = new data.constructor(data.length);
  for (let i = 0; i < data.length; i++) {
    let [rest, place] = [i, 0];
    for (const size of shape) {
      place = place * size + (rest % size);
      rest = Math.floor(rest / size);
    }
    result[place] = data[i];
  }
  return result;
}

/** @param {Blob} file @returns {Promise<NumpyArray>} */
export async function readNpy(file) {
  if (file.size > MAX_BYTES) throw new Error(TOO_LARGE);
  const lead = await bytesAt(file, 0, 12);
  const [start, length] =
    lead.getUint8(6) === 1 ? [10, lead.getUint16(8, true)] : [12, lead.getUint32(8, true)];
  const header = new TextDecoder().decode(await bytesAt(file, start, length));
  const axes = /'shape':\s*\(([\d\s,L]*)\)/.exec(header)?.[1];
  if (axes === undefined) throw new Error(DAMAGED);
  const shape = (axes.match(/\d+/g) ?? []).map(Number);
  const [, order, code = ""] = /'descr':\s*'([<>|=])(\w+)/.exec(header) ?? [];
  const [type, Kind] = Object.hasOwn(TYPES, code) ? TYPES[code] : [];
  if (!type || !Kind) {
    const held = OTHER_KINDS[code.charAt(0)] ?? `the type ${type ?? code}`;
    throw new Error(`it holds ${held}. Save an array of numbers, such as float32`);
  }
  const width = Kind.BYTES_PER_ELEMENT;
  const size = shape.reduce((a, b) => a * b, width);
  const { buffer } = await bytesAt(file, start + length, size);
  if (order === ">") {
    const bytes = new Uint8Array(buffer);
    for (let i = 0; i < size; i += width) bytes.subarray(i, i + width).reverse();
  }
  const data = new Kind(buffer);
  const isFortran = /'fortran_order':\s*True/.test(header);
  return { type, shape, data: isFortran ? rowMajor(data, shape) : data };
}

/** @param {Blob} file @param {DataView} entry Its record in the archive's directory. */
async function unzip(file, entry) {
  const [method, packedSize, size, offset] = [
    entry.getUint16(10, true),
    ...[20, 24, 42].map((at) => entry.getUint32(at, true)),
  ];
  if (size > MAX_BYTES) throw new Error(TOO_LARGE);
  const local = await bytesAt(file, offset, 30);
  const start = offset + 30 + local.getUint16(26, true) + local.getUint16(28, true);
  const packed = file.slice(start, start + packedSize);
  if (method === 0) return packed;
  if (method !== 8) throw new Error("it is compressed in another way than NumPy's, deflate");
  // Framed as gzip, so that the browser checks the checksum and the size.
  const head = Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0);
  const framed = new Blob([head, packed, Uint32Array.of(entry.getUint32(16, true), size)]);
  const stream = framed.stream().pipeThrough(new DecompressionStream("gzip"));
  const unpacked = await new Response(stream).arrayBuffer().catch((cause) => {
    throw new Error(DAMAGED, { cause });
  });
  return new Blob([unpacked]);
}

/**
 * A reader for each array by its name, so that one which is not needed cannot fail.
 * @param {Blob} file @returns {Promise<Map<string, () => Promise<NumpyArray>>>}
 */
export async function openNpz(file) {
  if (file.size > MAX_BYTES) throw new Error(TOO_LARGE);
  // The directory's last record has 22 bytes, and a comment of up to 64 KiB may follow it.
  const tail = new DataView(await file.slice(-22 - 0xffff).arrayBuffer());
  let end = tail.byteLength - 22;
  while (end >= 0 && tail.getUint32(end, true) !== 0x06054b50) end--;
  if (end < 0) throw new Error(DAMAGED);
  const readers = new Map();
  let at = tail.getUint32(end + 16, true);
  for (let left = tail.getUint16(end + 10, true); left; left--) {
    const entry = await bytesAt(file, at, 46);
    if (entry.getUint32(0, true) !== 0x02014b50) throw new Error(DAMAGED);
    const [nameSize, extraSize, commentSize] = [28, 30, 32].map((i) => entry.getUint16(i, true));
    const name = await file.slice(at + 46, at + 46 + nameSize).text();
    if (name.endsWith(".npy")) {
      readers.set(name.slice(0, -4), async () => readNpy(await unzip(file, entry)));
    }
    at += 46 + nameSize + extraSize + commentSize;
  }
  if (!readers.size) throw new Error("it is a zip archive that holds no NumPy array");
  return readers;
}
