/** Puts the pieces of text on a page into rows. Gaps are measured in the size of the type. */

export interface Piece {
  text: string;
  left: number;
  right: number;
  /** Of its baseline, from the top of the page. */
  y: number;
  size: number;
  /** When it was drawn. */
  order: number;
  font?: string;
  /** Its letters are set wide apart, and so are its words. */
  isSpaced?: boolean;
  /** It runs up or down the page. */
  isTurned?: boolean;
  /** It is a link's address, which is not drawn. */
  isLink?: boolean;
}

const SPACE = 0.12;
const TAB = 0.8;
const SPACED_TAB = 2;
/** Type that is this much larger than its neighbour says something else. */
export const OTHER_SIZE = 1.3;

export const ratioOf = (a: number, b: number) => Math.max(a, b) / Math.min(a, b);

/** Such as "S K I L L S". Kerning leaves some pairs of letters together. */
export function isLetterSpaced(text: string): boolean {
  const words = text.trim().split(/ +/);
  const single = words.filter((word) => word.length === 1).length;
  return single >= 2 && single >= words.length / 2 && words.every((word) => word.length <= 3);
}

/** Top to bottom, and each from left to right. */
export function rowsOf(pieces: Piece[]): Piece[][] {
  const rows: Piece[][] = [];
  for (const piece of pieces.toSorted((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    const [first] = row ?? [];
    if (row && first && piece.y - first.y < 0.45 * Math.min(piece.size, first.size))
      row.push(piece);
    else rows.push([piece]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}

/** A shadow or a false bold is the same text again, a little to one side. */
const isCopy = (a: Piece, b?: Piece) =>
  a.text === b?.text && Math.abs(a.left - b.left) < Math.min(a.size / 5, (a.right - a.left) / 2);

/** Letters that are set very wide apart come one by one. The narrowest gap is that within a word. */
function withWholeWords(row: Piece[]): Piece[] {
  const gaps = row.map((piece, at) => {
    const before = row[at - 1];
    const isPair = before && [before, piece].every(({ text }) => /^[\p{L}\d]$/u.test(text));
    return isPair ? (piece.left - before.right) / piece.size : Infinity;
  });
  const near = gaps.filter((gap) => gap < SPACED_TAB).sort((a, b) => a - b);
  if (near.length < 3) return row;
  const widest = (near[Math.floor(near.length / 2)] ?? 0) + 0.18;
  const words: Piece[] = [];
  for (const [at, piece] of row.entries()) {
    const word = words.at(-1);
    if (word && (gaps[at] ?? Infinity) < widest)
      Object.assign(word, { text: word.text + piece.text, right: piece.right, isSpaced: true });
    else words.push({ ...piece });
  }
  return words;
}

/** A name in large type may have only a change of weight between its words. */
const isTwoTone = (piece: Piece, before?: Piece) =>
  piece.size >= 18 &&
  piece.font !== before?.font &&
  /\p{L}{3}$/u.test(before?.text ?? '') &&
  /^\p{Lu}\p{L}{2}/u.test(piece.text);

/** Joins a row's pieces into phrases, which end at a wide gap or at a change of size. */
export function phrasesOf(row: Piece[]): Piece[] {
  const phrases: Piece[] = [];
  let before: Piece | undefined;
  const drawn = row.filter((piece, at) => !piece.isLink && !isCopy(piece, row[at - 1]));
  for (const piece of withWholeWords(drawn)) {
    const phrase = phrases.at(-1);
    const gap = phrase ? (piece.left - phrase.right) / Math.max(piece.size, phrase.size) : Infinity;
    // A word may start with a large capital, and a bullet may be any size.
    const isOtherSize =
      before !== undefined &&
      ratioOf(before.size, piece.size) > OTHER_SIZE &&
      piece.text.length > 2 &&
      /\S\S$/.test(before.text);
    const tab = piece.isSpaced || before?.isSpaced ? SPACED_TAB : TAB;
    if (phrase && gap < tab && !isOtherSize) {
      phrase.text += (gap > SPACE || isTwoTone(piece, before) ? ' ' : '') + piece.text;
      phrase.right = Math.max(phrase.right, piece.right);
      if (/\p{L}/u.test(piece.text)) phrase.size = Math.max(phrase.size, piece.size);
    } else phrases.push({ ...piece });
    before = piece;
  }
  return [...phrases, ...row.filter(({ isLink }) => isLink)];
}
