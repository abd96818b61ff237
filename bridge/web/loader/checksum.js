/** Four tables, for four bytes at a time. @type {Int32Array | undefined} */
let tables;

function makeTables() {
  const made = new Int32Array(1024);
  for (let i = 0; i < made.length; i++) {
    let value = i < 256 ? i : made[i - 256];
    for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
    made[i] = value;
  }
  return made;
}

/** Continue a CRC-32, as zlib's function does. @param {Uint8Array} bytes @param {number} previous */
export function crc32(bytes, previous) {
  const table = (tables ??= makeTables());
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let crc = ~previous;
  let i = 0;
  for (const last = bytes.length - 4; i <= last; i += 4) {
    crc ^= words.getInt32(i, true);
    crc =
      table[768 + (crc & 255)] ^
      table[512 + ((crc >>> 8) & 255)] ^
      table[256 + ((crc >>> 16) & 255)] ^
      table[crc >>> 24];
  }
  for (; i < bytes.length; i++) crc = (crc >>> 8) ^ table[(crc ^ bytes[i]) & 255];
  return ~crc >>> 0;
}
