/** Finds the order in which a person would read a PDF's pages. */
import { headingOf } from '../suggesting/headings.js';
import { fromTop, type Line } from './outcome.js';
import { OTHER_SIZE, phrasesOf, type Piece, ratioOf, rowsOf } from './rows.js';

/** Rows `from` to `to` have nothing across `x`. */
interface Gutter {
  x: number;
  from: number;
  to: number;
  left: Piece[];
  right: Piece[];
}

/** A page with more is a table or a drawing, and is read row by row. */
const MOST_PHRASES = 1_000;
const SIDEBAR_ROWS = 10;

export function readingOrderOf(pages: Piece[][]): Line[] {
  const body = bodySizeOf(pages.flat());
  const sidebars: Line[] = [];

  function read(phrases: Piece[], isFirstPage: boolean): Line[] {
    const rows = rowsOf(phrases);
    const gutter = phrases.length > MOST_PHRASES ? undefined : gutterIn(rows);
    if (!gutter) return rows.flatMap((row) => linesOf(row, body));
    const above = read(rows.slice(0, gutter.from).flat(), isFirstPage);
    const columns = [gutter.left, gutter.right].map((side) => read(side, isFirstPage));
    // A sidebar waits until the end, so that the main column runs on to the next page.
    const aside = sidebarOf(gutter);
    const isTall = gutter.to - gutter.from >= SIDEBAR_ROWS;
    if (isTall && (aside === 1 || (aside === 0 && !isFirstPage))) {
      const [sidebar = []] = columns.splice(aside, 1);
      sidebars.push(...(isFirstPage ? fromTop(sidebar) : sidebar));
    }
    const [first = [], second = []] = columns;
    // Short columns, such as two referees, are under one heading.
    const next = isTall && isFirstPage && aside !== undefined ? fromTop(second) : second;
    return [...above, ...first, ...next, ...read(rows.slice(gutter.to).flat(), isFirstPage)];
  }

  const lines = pages.flatMap((pieces, page) => {
    const upright = rowsOf(pieces.filter(({ isTurned }) => !isTurned)).flatMap(phrasesOf);
    const turned = pieces.filter(({ isTurned }) => isTurned).flatMap((one) => linesOf([one], body));
    return [...turned, ...read(upright, page === 0)];
  });
  return [...lines, ...sidebars];
}

/** The size that the middle letter has. */
function bodySizeOf(pieces: Piece[]): number {
  let letters = pieces.reduce((sum, { text }) => sum + text.length, 0) / 2;
  const bySize = pieces.toSorted((a, b) => a.size - b.size);
  return bySize.find(({ text }) => (letters -= text.length) <= 0)?.size ?? 1;
}

/** A name and the headline beside it are two lines. */
function linesOf(row: Piece[], body: number): Line[] {
  const lines: Required<Omit<Line, 'isTop'>>[] = [];
  for (const piece of row) {
    const [line, size] = [lines.at(-1), Math.round((piece.size / body) * 100) / 100];
    const isBullet = line?.text.length === 1;
    if (line && isBullet) Object.assign(line, { text: `${line.text} ${piece.text}`, size });
    else if (line && ratioOf(line.size, size) <= OTHER_SIZE) line.text += `\t${piece.text}`;
    else lines.push({ text: piece.text, size });
  }
  return lines;
}

/** The tallest that divides columns. */
function gutterIn(rows: Piece[][]): Gutter | undefined {
  const edges = new Set(rows.flat().map(({ left }) => Math.floor(left) - 2));
  const gutters = [...edges].flatMap((x) => {
    const crossings = rows.flatMap((row, at) =>
      row.some(({ left, right }) => left < x && right > x) ? [at] : [],
    );
    return [...crossings, rows.length].flatMap((to, at) => {
      const start = (crossings[at - 1] ?? -1) + 1;
      const from = start + bannerRowsOf(rows.slice(start, to), x);
      const phrases = rows.slice(from, to).flat();
      const left = phrases.filter((one) => one.left < x);
      const right = phrases.filter((one) => one.left >= x);
      return left.length > 1 && right.length > 1 ? [{ x, from, to, left, right }] : [];
    });
  });
  return gutters.sort((a, b) => b.to - b.from - (a.to - a.from) || a.x - b.x).find(isColumns);
}

/** A line of contact details above the columns may happen to have a gap where they do. */
function bannerRowsOf(rows: Piece[][], x: number): number {
  const firstHeading = rows.findIndex((row) => row.some(isHeading));
  const isOneLine = (row: Piece[]) => {
    const at = row.findIndex(({ left }) => left >= x);
    const turns = (row[at]?.order ?? NaN) - (row[at - 1]?.order ?? NaN);
    return turns > 0 && turns <= 6;
  };
  return rows.slice(0, Math.max(firstHeading, 0)).findLastIndex(isOneLine) + 1;
}

const shareOf = (side: Piece[], test: (piece: Piece) => boolean) =>
  side.filter(test).length / side.length;

const isHeading = ({ text }: Piece) => headingOf(text) !== undefined;
const isDate = ({ text }: Piece) => /\b(19|20)\d\d\b|\b(present|current)\b/i.test(text);

/** Dates, headings, labels and bullets in a margin are no column: each belongs to its row. */
function isColumns({ x, left, right }: Gutter): boolean {
  const sides = [left, right];
  const startsRow = (side: Piece[]) => rowsOf(side).flatMap((row) => row.slice(0, 1));
  const hasSections = (side: Piece[]) =>
    startsRow(side).some(isHeading) && shareOf(side, (one) => isHeading(one) || isDate(one)) < 0.7;
  if (sides.every(hasSections)) return true;

  const isMargin = (side: Piece[]) =>
    shareOf(side, isDate) >= 0.3 ||
    shareOf(side, (one) => isHeading(one) || /^.$|:$/u.test(one.text)) >= 0.5;
  if (sides.some((side) => isMargin(side) || rowsOf(side).length < 3)) return false;
  // Columns are drawn one after the other, or else their lines seldom meet.
  const drawn = sides.flat().sort((a, b) => a.order - b.order);
  const turns = drawn.filter((one, at) => one.left < x !== (drawn[at - 1] ?? one).left < x).length;
  const [few = [], many = []] = sides.sort((a, b) => a.length - b.length);
  const meeting = shareOf(few, (one) => many.some(({ y }) => Math.abs(y - one.y) < 1.5));
  return turns <= 2 || meeting < 0.4;
}

/** 0 for the left column and 1 for the right, if it is clearly the narrower. */
function sidebarOf({ left, right }: Gutter): number | undefined {
  const widthOf = (side: Piece[]) =>
    Math.max(...side.map((one) => one.right)) - Math.min(...side.map((one) => one.left));
  const [a, b] = [widthOf(left), widthOf(right)];
  return ratioOf(a, b) > 1.25 ? Number(b < a) : undefined;
}
