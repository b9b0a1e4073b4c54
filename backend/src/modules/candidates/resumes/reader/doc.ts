import WordExtractor from 'word-extractor';
import { fromTop, type Line, linesIn } from './outcome.js';

/** The library for the other formats leaves out this one's headers and text boxes. */
export async function readDoc(bytes: Buffer): Promise<Line[]> {
  const doc = await new WordExtractor().extract(bytes);
  return [
    doc.getHeaders({ includeFooters: false }),
    doc.getTextboxes(),
    doc.getBody(),
    doc.getFooters(),
  ].flatMap((part) => fromTop(linesIn(part)));
}
