// Character classes as the Rust library has them. Some of its tables are of Unicode 8 and 9, so
// they leave out the newer characters that a browser knows.

/** @param {string} list Hexadecimal code points and ranges, apart by spaces. */
const ranges = (list) => `[${list.replace(/\w+/g, "\\u{$&}").replace(/\s/g, "")}]`;

const NEW_FORMATS = ranges(`
  890-8e2 110cd-1343f
`);
const NEW_NONSPACING = ranges(`
  7fd 897-8e1 9fe afa-aff b55 c04-c3c d00 d3b-d3c d81 eba ece 180f-1886 1abf-1aeb 1df6-1dfb
  a82c a8c5 a8ff a9bd 10d24-10f85 11070-11074 110c2 111c9 111cf 1123e-11241 1133b 113bb-1145e
  1182f-1612f 16f4f 16fe4 1cf00-1cf46 1e000-1e6f5 1e944-1e94a
`);
const NEW_MARKS = ranges(`
  7fd 897-8d3 9fe afa-aff b55 c04-c3c cf3-d00 d3b-d3c d81 eba ece 1715 180f 1abf-1aeb 1cf7
  1df6-1dfa a82c a8ff 10d24-10f85 11070-11074 110c2 11145-11146 111c9 111ce-111cf 11241 1133b
  113b8-113e2 1145e 1182c-11b67 11d31-1612f 16f4f 16f7f-16f87 16fe4-16ff1 1cf00-1cf46
  1e08f-1e6f5
`);
const NEW_PUNCTUATION = ranges(`
  61d 9fd-a76 c77-c84 1b4e-1b4f 1b7d-1b7f 2e43-2e5d 10d6e-10f89 113d4-1145d 11660-116b9
  1183b-11fff 12ff1-12ff2 16d6d-16fe2 1e5ff-1e95f
`);
/** Characters that normalization would decompose, compose or reorder. */
const NEW_FORMS = ranges(`
  7fd 897-8d3 9fe c3c d3b-d3c eba 1715 1abf-1aeb 1df6-1dfa 32ff a7f1-a7f4 a82c ab69
  105c9-107ba 105c9-105e4 10d24-10f85 11070 1133b 11383-113c8 113ce-113d0 1145e 11839-11a99
  11938-1ccf9 11d42-1612f 16ff0-16ff1 1e030-1e06d 1e08f-1e6f5 1f16c 1fbf0-1fbf9
`);

/** @param {string} source */
export const regex = (source) => new RegExp(source, "gu");

export const SPACE = "\\p{White_Space}";
/** The members of the class \w. */
export const WORD = "\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}\\p{Join_Control}";
export const CONTROL = regex(`(?![\t\n\r]|${NEW_FORMATS})[\\p{Cc}\\p{Cf}\\p{Co}\ufffd]`);
export const NONSPACING = regex(`(?!${NEW_NONSPACING})\\p{Mn}|\u1734|\u{1171e}`);
export const MARK = regex(`(?!${NEW_MARKS})[\\p{M}\u1cf2\u1cf3]`);
export const PUNCTUATION = regex(`(?!${NEW_PUNCTUATION})[\\p{P}$+<=>^\`|~\u166d]|\u{111c9}`);
export const CHINESE = regex(
  ranges("3400-4dbf 4e00-9fff f900-faff 20000-2a6df 2a700-2b81f 2b920-2ceaf 2f800-2fa1f"),
);

const OLD_RUN = regex(NEW_FORMS.replace("[", "[^") + "+");
/** @param {string} text @param {string} form NFC, NFD, NFKC or NFKD. */
export const normalize = (text, form) => text.replace(OLD_RUN, (run) => run.normalize(form));

/** Each character is lowered alone, so a word's last sigma is like any other. @param {string} text */
export const lowercase = (text) => text.replaceAll("Σ", "σ").toLowerCase();

/** @param {string} text */
export const trimStart = (text) => text.replace(/^\p{White_Space}+/u, "");

/** @param {string} text */
export function trimEnd(text) {
  let end = text.length;
  while (end && /\p{White_Space}/u.test(text[end - 1])) end--;
  return text.slice(0, end);
}

/** @param {string} text */
export const utf8 = (text) => new TextEncoder().encode(text);

let unprintable = 256;
/** GPT-2's printable character for each byte. */
export const BYTE_CHARACTERS = Array.from({ length: 256 }, (_, byte) => {
  const isPrintable = (byte > 32 && byte < 127) || (byte > 160 && byte !== 173);
  return String.fromCharCode(isPrintable ? byte : unprintable++);
});

/** @param {string} text */
export const asByteCharacters = (text) =>
  Array.from(utf8(text), (b) => BYTE_CHARACTERS[b]).join("");
