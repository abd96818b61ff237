// The subword models, each a function from one word to its token ids.

import { component, unsupported } from "./components.js";
import { utf8 } from "./unicode.js";

/** @typedef {Map<string, number>} Vocabulary */
/** @typedef {(word: string) => number[]} Model */

/** @param {number | null | undefined} id @param {string} text */
function known(id, text) {
  if (typeof id === "number") return id;
  throw new RangeError(`the tokenizer has no token for ${JSON.stringify(text)}`);
}

/** The tokens <0x00> to <0xFF> that spell a text, if there are such. @param {Vocabulary} ids @param {string} text */
function byteTokens(ids, text) {
  const hex = (/** @type {number} */ byte) => byte.toString(16).toUpperCase().padStart(2, "0");
  const tokens = Array.from(utf8(text), (byte) => ids.get(`<0x${hex(byte)}>`) ?? -1);
  return tokens.includes(-1) ? undefined : tokens;
}

/** @param {any} config @param {Vocabulary} ids @returns {Model} */
function wordPiece({ unk_token, continuing_subword_prefix, max_input_chars_per_word }, ids) {
  return (word) => {
    const tokens = [];
    let rest = [...word].length > max_input_chars_per_word ? undefined : word;
    while (rest) {
      /** @type {string} */
      const prefix = tokens.length ? continuing_subword_prefix : "";
      let end = rest.length;
      while (end && !ids.has(prefix + rest.slice(0, end))) end--;
      if (end) tokens.push(known(ids.get(prefix + rest.slice(0, end)), word));
      rest = end ? rest.slice(end) : undefined;
    }
    return rest === "" ? tokens : [known(ids.get(unk_token), word)];
  };
}

/** A binary heap of numbers, the least first. */
class Heap {
  /** @type {number[]} */
  items = [];

  /** @param {number} item */
  push(item) {
    const { items } = this;
    let at = items.length;
    for (let up; at && items[(up = (at - 1) >> 1)] > item; at = up) items[at] = items[up];
    items[at] = item;
  }

  pop() {
    const { items } = this;
    const [least, item] = [items[0], items.pop() ?? 0];
    let at = 0;
    for (let down; (down = 2 * at + 1) < items.length; at = down) {
      if (items[down + 1] < items[down]) down++;
      if (item <= items[down]) break;
      items[at] = items[down];
    }
    if (items.length) items[at] = item;
    return least;
  }
}

/** @param {any} config @param {Vocabulary} ids @returns {Model} */
function bpe(config, ids) {
  if (config.dropout) throw unsupported("BPE dropout, which is random");
  const prefix = config.continuing_subword_prefix ?? "";
  const suffix = config.end_of_word_suffix ?? "";
  const id = (/** @type {string} */ token) => known(ids.get(token), token);
  const pair = (/** @type {number} */ left, /** @type {number} */ right) => left * 2 ** 26 + right;
  /** @type {Map<number, number>} */
  const ranks = new Map();
  /** @type {number[]} */
  const merged = config.merges.map((/** @type {any} */ merge, /** @type {number} */ rank) => {
    const [left, right] = Array.isArray(merge) ? merge : merge.split(" ");
    ranks.set(pair(id(left), id(right)), rank);
    return id(left + right.slice(prefix.length));
  });

  /** @param {string} word */
  function characters(word) {
    /** @type {number[]} */
    const tokens = [];
    let isUnknown = false;
    const flush = () => isUnknown && tokens.push(id(config.unk_token));
    [...word].forEach((character, i, all) => {
      const token = (i ? prefix : "") + character + (i === all.length - 1 ? suffix : "");
      const bytes = !ids.has(token) && config.byte_fallback && byteTokens(ids, token);
      if (bytes) return tokens.push(...bytes);
      if (ids.has(token) || !config.fuse_unk) flush();
      if (ids.has(token)) tokens.push(id(token));
      isUnknown = !ids.has(token) && typeof config.unk_token === "string";
    });
    flush();
    return tokens;
  }

  return (word) => {
    if (config.ignore_merges && ids.has(word)) return [id(word)];
    const tokens = characters(word);
    const count = tokens.length;
    const [previous, next] = [-1, 1].map((step) => tokens.map((_, i) => i + step));
    const rankAt = (/** @type {number} */ i) => ranks.get(pair(tokens[i], tokens[next[i]]));
    // The merge of the lowest rank comes first, and of those the leftmost.
    const queue = new Heap();
    /** @param {number} i */
    function offer(i) {
      const rank = rankAt(i);
      if (rank !== undefined) queue.push(rank * count + i);
    }
    tokens.forEach((_, i) => offer(i));
    while (queue.items.length) {
      const entry = queue.pop();
      const [rank, i] = [Math.floor(entry / count), entry % count];
      if (rankAt(i) !== rank) continue;
      [tokens[i], tokens[next[i]]] = [merged[rank], NaN];
      next[i] = next[next[i]];
      previous[next[i]] = i;
      offer(previous[i]);
      offer(i);
    }
    return tokens.filter((token) => token >= 0);
  };
}

/** The likeliest split, by Viterbi's algorithm. @param {any} config @param {Vocabulary} ids @returns {Model} */
function unigram({ vocab, unk_id, byte_fallback }, ids) {
  let [longest, lowest] = [2, Infinity];
  for (const [token, score] of vocab) {
    [longest, lowest] = [Math.max(longest, token.length), Math.min(lowest, score ?? 0)];
  }
  return (word) => {
    // The best path that ends at each position.
    const best = [{ start: 0, id: -1, score: 0 }];
    let start = 0;
    for (const character of word) {
      for (
        let end = start + character.length;
        end <= Math.min(start + longest, word.length);
        end++
      ) {
        const listed = ids.get(word.slice(start, end));
        // A token without a score is only the vocabulary's, and takes no part in splitting.
        const id = listed !== undefined && vocab[listed][1] === null ? undefined : listed;
        if (id === undefined && end > start + character.length) continue;
        const score = best[start].score + (id === undefined ? lowest - 10 : vocab[id][1]);
        if (!best[end] || score > best[end].score) best[end] = { start, id: id ?? unk_id, score };
      }
      start += character.length;
    }
    const pieces = [];
    for (let end = word.length; end; end = start) {
      start = best[end].start;
      // Unknown characters in a row are one token.
      while (best[end].id === unk_id && best[start].id === unk_id) start = best[start].start;
      pieces.push(word.slice(start, end));
    }
    return pieces
      .reverse()
      .flatMap(
        (piece) =>
          ids.get(piece) ?? ((byte_fallback && byteTokens(ids, piece)) || known(unk_id, piece)),
      );
  };
}

/** @param {any} config */
export function model(config) {
  const { vocab } = config;
  /** @type {Vocabulary} */
  const ids = new Map(
    Array.isArray(vocab) ? vocab.map(([token], id) => [token, id]) : Object.entries(vocab),
  );
  /** @type {Record<string, () => Model>} */
  const models = {
    BPE: () => bpe(config, ids),
    Unigram: () => unigram(config, ids),
    WordLevel: () => (word) => [known(ids.get(word) ?? ids.get(config.unk_token), word)],
    WordPiece: () => wordPiece(config, ids),
  };
  /** @type {string[]} */
  const tokens = Array.isArray(vocab) ? vocab.map(([token]) => token) : [];
  for (const [token, id] of ids) tokens[id] = token;
  const encode = component("model", models, config);
  if (!config.unknown_from) return { tokens, encode };
  // SentencePiece's model has pieces that the vocabulary lacks.
  const unknown = config.unk_id ?? ids.get(config.unk_token);
  tokens.length = config.unknown_from;
  /** @type {Model} */
  const encodeKnown = (word) => encode(word).map((id) => (id < tokens.length ? id : unknown));
  return { tokens, encode: encodeKnown };
}
