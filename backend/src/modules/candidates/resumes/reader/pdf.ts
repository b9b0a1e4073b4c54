/** Reads a PDF with pdf.js, by where its text is on the page. */
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { escapeRegExp } from '../../../../shared/text.js';
import { readingOrderOf } from './columns.js';
import { hiddenContactOf } from './links.js';
import { HAS_PASSWORD, type Line, MOST_CHARACTERS, Unreadable } from './outcome.js';
import { isLetterSpaced, type Piece } from './rows.js';

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>;
type Six = [number, number, number, number, number, number];

const MOST_PAGES = 50;
/** Fonts and letters are slow to look into, and matter only for a name and contact details. */
const OPENING_PAGES = 3;
/** These draw a picture for an ordinary letter or word. */
const ICON_FONT = /awesome|icons?(?![a-z])|icomoon|dings|dingbat|marvosym|materialsymbols/i;

// pdf.js needs this to load a font, and Node has it only from version 21.
if (!('transferToFixedLength' in ArrayBuffer.prototype))
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    value(this: ArrayBuffer, length: number) {
      return this.slice(0, length);
    },
  });

const { OPS, Util } = await getResolvedPDFJS();

export async function readPdf(bytes: Buffer): Promise<Line[]> {
  const options = { verbosity: 0, maxImageSize: 1 };
  const pdf = await getDocumentProxy(new Uint8Array(bytes), options).catch((error: unknown) => {
    const isLocked = error instanceof Error && error.name === 'PasswordException';
    throw isLocked ? new Unreadable(HAS_PASSWORD) : error;
  });
  const pages: Piece[][] = [];
  let length = 0;
  while (pages.length < Math.min(pdf.numPages, MOST_PAGES) && length < MOST_CHARACTERS) {
    const page = await pdf.getPage(pages.length + 1);
    const pieces = await piecesOf(page);
    pages.push([...pieces, ...(await linksOf(page, pieces))]);
    length += pieces.reduce((sum, { text }) => sum + text.length, 0);
  }
  return readingOrderOf(pages);
}

async function piecesOf(page: Page): Promise<Piece[]> {
  const { items } = await page.getTextContent();
  const drawn = page.pageNumber <= OPENING_PAGES ? await lettersOf(page) : '';
  const hasSpaces = drawn.split(' ').length > drawn.length / 15;
  const view = page.getViewport({ scale: 1 }).transform;
  const isIcon = (font: string) =>
    page.commonObjs.has(font) &&
    ICON_FONT.test((page.commonObjs.get(font) as { name?: string } | null)?.name ?? '');
  return items.flatMap((item, order) => {
    if (!('str' in item) || !/[^\s\p{C}]|[\uf0a7\uf0b7]/u.test(item.str)) return [];
    if (isIcon(item.fontName)) return [];
    const [a, b, c, d, left, y] = Util.transform(view, item.transform) as Six;
    const isTurned = Math.abs(b) > Math.abs(a);
    const isSpaced = isLetterSpaced(item.str);
    const size = Math.hypot(c, d) || 1;
    // Slight spacing breaks a word in only some places, as in "Pr i ya". TeX types no spaces to go by.
    const isBroken = size > 13 && /(^| )\p{L} /u.test(item.str) && hasSpaces;
    const text = isSpaced || isBroken ? asTyped(item.str, drawn) : item.str;
    return [
      {
        text,
        left,
        right: left + (isTurned ? size : item.width),
        y,
        size,
        order,
        font: item.fontName,
        isTurned,
        isSpaced,
      },
    ];
  });
}

/** The page's letters in the order they are drawn, with only the spaces that were typed. */
async function lettersOf(page: Page): Promise<string> {
  const { fnArray, argsArray } = await page.getOperatorList();
  return (argsArray as [({ unicode?: string } | number | null)[]][])
    .filter((_, at) => fnArray[at] === OPS.showText)
    .flatMap(([glyphs]) =>
      glyphs.map((glyph) => (typeof glyph === 'object' && glyph?.unicode) || ''),
    )
    .join('');
}

/** pdf.js gives widely set letters as "J O B L A C K", which hides where a word ends. */
function asTyped(spaced: string, drawn: string): string {
  const letters = Array.from(spaced.replaceAll(' ', ''), escapeRegExp);
  return new RegExp(letters.join(' *'), 'u').exec(drawn)?.[0] ?? spaced;
}

/** An address or number that is only a link, placed where the link is. */
async function linksOf(page: Page, pieces: Piece[]): Promise<Piece[]> {
  const view = page.getViewport({ scale: 1 });
  const links = (await page.getAnnotations()) as { unsafeUrl?: string; rect: number[] }[];
  const covered = new Map<string, { words: string; piece: Omit<Piece, 'text'> }>();
  for (const { unsafeUrl: url = '', rect } of links) {
    if (!/^(mailto|tel):/i.test(url)) continue;
    const [left, y] = view.convertToViewportPoint(rect[0] ?? 0, rect[1] ?? 0) as Six;
    const [right, top] = view.convertToViewportPoint(rect[2] ?? 0, rect[3] ?? 0) as Six;
    const under = pieces.filter(
      (one) => one.left < right && one.right > left && one.y > top && one.y - one.size / 2 < y,
    );
    const piece = { size: 1, order: 0, y, ...under[0], left, right, isLink: true };
    const words = (covered.get(url)?.words ?? '') + under.map(({ text }) => text).join('');
    covered.set(url, { words, piece });
  }
  return [...covered].flatMap(([url, { words, piece }]) => {
    const text = hiddenContactOf(url, words);
    return text ? [{ ...piece, text }] : [];
  });
}
