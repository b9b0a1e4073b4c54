/** What the server and the process that reads a workbook agree on. */
import { deflateRawSync, inflateRawSync } from 'node:zlib';

/** A row that has something in it, numbered as a spreadsheet shows it. */
export interface SheetRow {
  number: number;
  cells: string[];
}

export interface Batch {
  rows: SheetRow[];
  shareRead: number;
}

/** With no part named, the start of every sheet is read. With one, all of that sheet. */
export interface Job {
  part?: string;
}

/** Enough rows to find the headings, and to judge the columns by. */
export const START_ROWS = 60;

export interface SheetStart extends Batch {
  name: string;
  /** Its place among the workbook's tabs. */
  position: number;
  /** The sheet's file within the workbook, if there is more of it. */
  restIn?: string;
}

/** Small enough for the server to hold a whole sheet's. */
export interface PackedBatch {
  packed: string;
  shareRead: number;
}

export const pack = (rows: SheetRow[]): string =>
  deflateRawSync(JSON.stringify(rows), { level: 1 }).toString('base64');

export const unpack = (packed: string) =>
  JSON.parse(inflateRawSync(Buffer.from(packed, 'base64')).toString()) as SheetRow[];

export type Problem =
  'archive' | 'damaged' | 'notAWorkbook' | 'unpacksTooFar' | 'tooManyRows' | 'tooMuchText';

export class WorkbookError extends Error {
  constructor(readonly problem: Problem) {
    super(problem);
  }
}

export type Result = SheetStart | PackedBatch | { problem: Problem };

export const NOT_CALCULATED = '#FORMULA';
