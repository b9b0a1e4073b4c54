/** What the server and the process that reads a workbook agree on. */

/** A row that has something in it, numbered as a spreadsheet shows it. */
export interface SheetRow {
  number: number;
  cells: string[];
}

export interface Batch {
  rows: SheetRow[];
  shareRead: number;
}

/** With no part named, the first batch of every sheet is read. With one, all its later batches. */
export interface Job {
  part?: string;
}

export interface SheetBatch extends Batch {
  name: string;
  /** Its place among the workbook's tabs. */
  position: number;
  /** The sheet's file within the workbook, if it has further batches. */
  restIn?: string;
}

export type Problem = 'damaged' | 'notAWorkbook' | 'unpacksTooFar';

export class WorkbookError extends Error {
  constructor(readonly problem: Problem) {
    super(problem);
  }
}

export type Result = SheetBatch | { problem: Problem };

export const NOT_CALCULATED = '#FORMULA';
