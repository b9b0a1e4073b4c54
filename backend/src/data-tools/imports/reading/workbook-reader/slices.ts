/**
 * SheetJS holds all that it reads, about 300 MB for 100,000 rows. So it is given a long sheet as
 * several short workbooks, each with some of the rows and only the texts that those use.
 */
import { buffer } from 'node:stream/consumers';
import type { Part } from './parts.js';

const SLICE_BYTES = 60_000;
const STYLES = 'xl/styles.xml';
const TEXTS = 'xl/sharedStrings.xml';
const IN_EVERY_SLICE = ['xl/workbook.xml', 'xl/_rels/workbook.xml.rels', STYLES];
const TEXT_END = /<\/(?:\w+:)?si>|<(?:\w+:)?si\s*\/>/g;
const TEXT_NUMBER = /(\st=["']s["'][^<>]*>\s*<(?:\w+:)?v>)\s*(\d+)/g;

const typeOf = (path: string, type: string) =>
  `<Override PartName="/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;

export type Slice = Record<string, Buffer>;

const bytesOf = (xml: string) => Buffer.from(xml, 'latin1');

/** Each piece but the last ends with the closing tag. Latin-1 leaves the bytes as they are. */
async function* piecesOf(part: Part, tag: string) {
  const closing = new RegExp(`</(?:\\w+:)?${tag}>`);
  let [piece, read] = ['', 0];
  for await (const chunk of (await part.open()).setEncoding('latin1') as AsyncIterable<string>) {
    const end = piece.length > SLICE_BYTES ? closing.exec(chunk) : null;
    const cut = end ? end.index + end[0].length : 0;
    if (end) {
      yield { xml: piece + chunk.slice(0, cut), shareRead: (read + cut) / part.size };
      piece = '';
    }
    piece += chunk.slice(cut);
    read += chunk.length;
  }
  yield { xml: piece, shareRead: 1 };
}

/** Returns a function that gives a slice its rows, and the texts that they refer to by number. */
async function textsIn(part?: Part): Promise<(rows: string) => [string, string]> {
  const texts: string[] = [];
  if (part) {
    for await (const { xml } of piecesOf(part, 'si')) {
      let start = 0;
      for (const { index, 0: end } of xml.matchAll(TEXT_END))
        texts.push(xml.slice(start, (start = index + end.length)));
      // One in UTF-16 has no end that can be seen, and is given whole.
      if (texts.length === 0) return (rows) => [rows, xml];
    }
  }
  texts[0] = texts[0]?.replace(/^.*?<(\w+:)?sst\b[^>]*>/s, '') ?? '';
  return (rows) => {
    const used: string[] = [];
    const renumbered = rows.replace(TEXT_NUMBER, (_, before: string, number: string) => {
      const text = texts[Number(number)] ?? '';
      return `${before}${used.push(text.endsWith('si>') ? text : '<si></si>') - 1}`;
    });
    return [renumbered, `<sst>${used.join('')}</sst>`];
  };
}

/** Returns a function that cuts one of the workbook's sheets into slices. */
export async function slicerOf(parts: Part[]) {
  const find = (path: string) => parts.find((one) => one.path.toLowerCase() === path.toLowerCase());
  const common: Slice = {};
  for (const path of IN_EVERY_SLICE) {
    const part = find(path);
    if (part) common[path] = await buffer(await part.open());
  }
  // SheetJS refuses a workbook that does not name its namespace.
  common['xl/workbook.xml'] = bytesOf(
    (common['xl/workbook.xml']?.toString('latin1') ?? '').replace(
      '<workbook>',
      '<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">',
    ),
  );
  const types = typeOf(TEXTS, 'sharedStrings') + (common[STYLES] ? typeOf(STYLES, 'styles') : '');
  common['[Content_Types].xml'] = bytesOf(
    `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">${types}</Types>`,
  );
  const withTexts = await textsIn(find(TEXTS));

  return async function* (sheet: Part): AsyncGenerator<{ slice: Slice; shareRead: number }> {
    let opening = '';
    for await (const { xml, shareRead } of piecesOf(sheet, 'row')) {
      const [rows, texts] = withTexts(opening + xml + (shareRead < 1 ? '</sheetData>' : ''));
      opening = '<sheetData>';
      const slice = { ...common, [sheet.path]: bytesOf(rows), [TEXTS]: bytesOf(texts) };
      yield { slice, shareRead };
    }
  };
}
