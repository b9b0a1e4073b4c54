import { describeKind, isZip } from '../../../platform/files/file-kinds.js';
import { plainTextOf } from '../../../platform/files/plain-text.js';
import { textSheets } from './delimited.js';
import { refusal, type Sheet } from './sheet.js';
import { workbookSheets } from './workbook.js';

const SAVE_AS = 'Save the list as CSV or XLSX, and import that.';

/** Every way that the file might be read: a workbook's sheets, or a text with each separator. */
export async function openFile(bytes: Buffer): Promise<Sheet[]> {
  if (isZip(bytes)) return workbookSheets(bytes);
  const other = describeKind(bytes);
  if (other) throw refusal(`This file is ${other}, not a spreadsheet that can be read. ${SAVE_AS}`);

  const plain = plainTextOf(bytes);
  if (!plain) throw refusal(`This file is not text or a workbook. ${SAVE_AS}`);
  return textSheets(plain.text, plain.encoding);
}
