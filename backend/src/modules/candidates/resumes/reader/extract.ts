import { Archive } from '../../../../platform/files/archive.js';
import { plainTextOf } from '../../../../platform/files/plain-text.js';
import { MEDIA_TYPES, MOST_CHARACTERS } from './outcome.js';

export class Unreadable extends Error {}

const MOST_PAGES = 50;
const UNPACKED_MEGABYTES = 100;

export async function textOf(bytes: Buffer, mediaType: string): Promise<string> {
  const read = mediaType === MEDIA_TYPES.pdf ? readPdf : mediaType === MEDIA_TYPES.docx && readDocx;
  const text = read ? await read(bytes) : (plainTextOf(bytes)?.text ?? '');
  return (
    text
      .slice(0, MOST_CHARACTERS)
      .toWellFormed()
      // Undoes ligatures, without which "Office" would not be found.
      .normalize('NFKC')
      .replace(/\r\n?|[\f\v\u2028\u2029]/g, '\n')
      .replace(/[^\P{C}\n\t]/gu, '')
  );
}

async function readPdf(bytes: Buffer) {
  const { getDocumentProxy } = await import('unpdf');
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch(
    (error: unknown) => {
      const isLocked = error instanceof Error && error.name === 'PasswordException';
      throw isLocked ? new Unreadable('The file has a password.') : error;
    },
  );
  let text = '';
  for (let page = 1; page <= Math.min(pdf.numPages, MOST_PAGES); page++) {
    for (const item of (await (await pdf.getPage(page)).getTextContent()).items) {
      if ('str' in item) text += item.str + (item.hasEOL ? '\n' : '');
    }
    text += '\n';
  }
  return text;
}

const BREAKS: Partial<Record<string, string>> = {
  p: '\n',
  br: '\n',
  tab: '\t',
  noBreakHyphen: '-',
};

/** Headers and footers too, which libraries leave out and where a name and phone often are. */
async function readDocx(bytes: Buffer) {
  const damaged = () => new Unreadable('The file is damaged.');
  const archive = await Archive.open(bytes, {
    megabytes: UNPACKED_MEGABYTES,
    damaged,
    unpacksTooFar: () => new Unreadable(`The file unpacks to more than ${UNPACKED_MEGABYTES} MB.`),
  });
  const partsOf = (kind: string) =>
    archive.paths.filter((path) => new RegExp(`^word/${kind}\\d*\\.xml$`).test(path));
  if (partsOf('document').length === 0) throw damaged();

  let [text, isText] = ['', false];
  for (const path of ['header', 'document', 'footer'].flatMap(partsOf)) {
    await archive.read(path, {
      open: (name) => (isText = name === 't'),
      text(piece) {
        if (isText && text.length < MOST_CHARACTERS) text += piece;
      },
      close(name) {
        isText = false;
        if (text.length < MOST_CHARACTERS) text += BREAKS[name] ?? '';
      },
    });
  }
  return text;
}
