/** Reads DOCX, ODT and RTF with anydoc. */
import { readFileSync } from 'node:fs';
import { type Block, initSync, type Inline, toDocument } from '@firecrawl/anydoc-wasm';
import { hiddenContactOf } from './links.js';
import { LARGE, PARTS, TAB } from './office-parts.js';
import { fromTop, HAS_PASSWORD, type Line, linesIn, Unreadable } from './outcome.js';

const wasm = new URL(import.meta.resolve('@firecrawl/anydoc-wasm/anydoc_wasm_bg.wasm'));
initSync({ module: readFileSync(wasm) });

/** anydoc gives a heading's level, but no sizes. */
const sizeOfHeading = (level: number) => Math.max(1.1, 1.6 - level / 10);

/** Large type is not marked again after a break, as between a given name and a surname. */
const BROKEN_NAME = new RegExp(`^${LARGE}\\S{1,30} ?\n[\\p{L}'’ -]{1,40}(\n|$)`, 'u');

export function readOffice(bytes: Buffer, format: keyof typeof PARTS): Line[] {
  try {
    return PARTS[format](bytes).flatMap((part) =>
      fromTop(toDocument(part, format).blocks.flatMap(linesOf)),
    );
  } catch (error) {
    const isLocked = error instanceof Error && 'code' in error && error.code === 'encrypted';
    throw isLocked ? new Unreadable(HAS_PASSWORD) : error;
  }
}

function textOf({ kind, text = '', content = [], target }: Inline): string {
  if (kind === 'lineBreak') return '\n';
  if (kind !== 'link') return text.replaceAll(TAB, '\t');
  const words = content.map(textOf).join('');
  const hidden = hiddenContactOf(target?.value ?? '', words);
  return hidden ? `${words}\t${hidden}\t` : words;
}

function linesOf({ content, level, list, table, blocks, text }: Block): Line[] {
  if (blocks) return blocks.flatMap(linesOf);
  if (list)
    return list.items.flatMap((item) =>
      item.blocks
        .flatMap(linesOf)
        .map((line, at) => (at === 0 ? { text: `• ${line.text}` } : line)),
    );
  if (table)
    return table.grid.flatMap((row) => rowOf(row.map(({ cell }) => cell?.blocks.flatMap(linesOf))));
  const words = content?.map(textOf).join('') ?? text ?? '';
  const lines = linesIn(words);
  const isBrokenName = BROKEN_NAME.test(words);
  return lines.map((line, at) => ({
    text: line.text.replaceAll(LARGE, ''),
    size:
      line.text.includes(LARGE) || (isBrokenName && at === 1) ? 2 : level && sizeOfHeading(level),
  }));
}

/** This many lines make a cell a column of the page. */
const COLUMN_LINES = 8;

/** Cells of one line stay side by side, as a label and its value are. */
function rowOf(row: (Line[] | undefined)[]): Line[] {
  const cells = row
    .map((cell = []) => cell.filter(({ text }) => text.trim()))
    .filter((cell) => cell.length > 0);
  if (cells.length > 1 && cells.every((cell) => cell.length === 1))
    return [{ text: cells.map(([line]) => line?.text).join('\t'), size: cells[0]?.[0]?.size }];
  const isColumns = cells.filter((cell) => cell.length >= COLUMN_LINES).length > 1;
  return cells.flatMap((cell, at) => (isColumns && at > 0 ? fromTop(cell) : cell));
}
