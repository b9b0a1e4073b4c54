import WordExtractor from 'word-extractor';
import { headingOf } from '../suggesting/headings.js';
import { fromTop, type Line, linesIn } from './outcome.js';

/** Only a tab divides the last line of a table's cell from the heading that starts the next. */
const withColumns = (text: string) =>
  text.replace(/\t(?=([^\t\n]+)\n)/g, (tab, rest: string) => (headingOf(rest) ? '\n' : tab));

/** The library for the other formats leaves out this one's headers and text boxes. */
export async function readDoc(bytes: Buffer): Promise<Line[]> {
  const doc = await new WordExtractor().extract(bytes);
  return [
    doc.getHeaders({ includeFooters: false }),
    doc.getTextboxes(),
    withColumns(doc.getBody()),
    doc.getFooters(),
  ].flatMap((part) => fromTop(linesIn(part)));
}
