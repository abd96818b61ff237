// An image file's orientation, as Pillow reads it. Browsers follow only some of the ways to store
// one, and not all the same ones, so they are given the file without it.

/** @typedef {{ start: number, end: number, name: string, body: Uint8Array }} Chunk */

/** @param {Uint8Array} bytes */
const latin1 = (bytes) => new TextDecoder("latin1").decode(bytes);
/** @param {Uint8Array} bytes */
const viewOf = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The chunks of a JPEG, PNG or WebP file that may hold EXIF or XMP. @param {Uint8Array} bytes */
function* metadataChunks(bytes) {
  const view = viewOf(bytes);
  const text = (/** @type {number} */ at) => latin1(bytes.subarray(at, at + 4));
  const format = bytes[0] === 0xff ? "jpeg" : text(1) === "PNG\r" ? "png" : text(8);
  let start = { jpeg: 2, png: 8, WEBP: 12 }[format] ?? Infinity;
  while (start + 12 <= bytes.length) {
    let name, first, size, trailer;
    if (format === "jpeg") {
      // Metadata lies before the first scan.
      if (bytes[start] !== 0xff || bytes[start + 1] === 0xda) return;
      name = bytes[start + 1] === 0xe1 ? "APP1" : "";
      [first, size, trailer] = [start + 4, view.getUint16(start + 2) - 2, 0];
    } else if (format === "png") {
      [name, first, size, trailer] = [text(start + 4), start + 8, view.getUint32(start), 4];
    } else {
      [name, first, size] = [text(start), start + 8, view.getUint32(start + 4, true)];
      trailer = size % 2;
    }
    const [body, end] = [bytes.subarray(first, first + size), first + size + trailer];
    if (/APP1|eXIf|tEXt|[zi]TXt|EXIF|XMP /.test(name)) yield { start, end, name, body };
    start = end;
  }
}

/** @param {Uint8Array} bytes */
function fromExif(bytes) {
  const view = viewOf(bytes.subarray(latin1(bytes.subarray(0, 4)) === "Exif" ? 6 : 0));
  const isLittle = view.getUint8(0) === 0x49;
  const table = view.getUint32(4, isLittle);
  for (let n = 0; n < view.getUint16(table, isLittle); n++) {
    const entry = table + 2 + 12 * n;
    if (view.getUint16(entry, isLittle) !== 0x112) continue;
    const isLong = view.getUint16(entry + 2, isLittle) === 4;
    return isLong ? view.getUint32(entry + 8, isLittle) : view.getUint16(entry + 8, isLittle);
  }
}

/** The text of a PNG chunk, after its keyword. @param {Chunk} chunk */
async function pngText({ name, body }) {
  let at = body.indexOf(0) + 1;
  const isDeflated = name === "zTXt" || (name === "iTXt" && body[at]);
  if (name === "zTXt") at++;
  if (name === "iTXt") at = body.indexOf(0, body.indexOf(0, at + 2) + 1) + 1;
  const stream = new Blob([body.slice(at)]).stream();
  return new Response(
    isDeflated ? stream.pipeThrough(new DecompressionStream("deflate")) : stream,
  ).text();
}

/** @param {Chunk} chunk @returns {Promise<{ exif?: number, xmp?: number }>} */
async function orientationsIn(chunk) {
  const head = latin1(chunk.body.subarray(0, 32));
  if (/exif/i.test(chunk.name) || head.startsWith("Exif\0")) return { exif: fromExif(chunk.body) };
  if (head.startsWith("Raw profile type exif\0")) {
    // ImageMagick's form: three lines of heading, and then hexadecimal digits.
    const digits = (await pngText(chunk)).split("\n").slice(3).join("").match(/\w\w/g) ?? [];
    return { exif: fromExif(Uint8Array.from(digits, (pair) => parseInt(pair, 16))) };
  }
  const text = head.startsWith("XML:com.adobe.xmp\0") ? await pngText(chunk) : latin1(chunk.body);
  return { xmp: Number(/tiff:Orientation(?:="|>)(\d)/.exec(text)?.[1]) || undefined };
}

/** @param {Blob} file @returns {Promise<[Blob, number]>} The file, and its orientation from 1 to 8. */
export async function withoutOrientation(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const parts = [];
  let [exif, xmp, kept] = /** @type {(number | undefined)[]} */ ([]);
  for (const chunk of metadataChunks(bytes)) {
    // Damaged metadata does not keep an image from being read.
    const found = await orientationsIn(chunk).catch(() => undefined);
    if (!(found?.exif || found?.xmp)) continue;
    [exif, xmp] = [exif ?? found.exif, xmp ?? found.xmp];
    // A WebP file states its length, so its chunk stays, under a name that no decoder knows.
    const isWebP = chunk.name === "EXIF" || chunk.name === "XMP ";
    parts.push(bytes.subarray(kept, chunk.start), isWebP ? "JUNK" : "");
    kept = isWebP ? chunk.start + 4 : chunk.end;
  }
  return [new Blob([...parts, bytes.subarray(kept)], { type: file.type }), exif ?? xmp ?? 1];
}
