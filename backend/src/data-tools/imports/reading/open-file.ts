import { describeKind, isZip } from '../../../platform/files/file-kinds.js';
import { plainTextOf } from '../../../platform/files/plain-text.js';
import { textSheets } from './delimited.js';
import { refusal, SAVE_AS, type Sheet } from './sheet.js';
import { workbookSheets } from './workbook.js';

/** How an XLS begins, as do the other files of Office before 2007. */
const isOldOffice = (bytes: Buffer) => bytes.toString('hex', 0, 4) === 'd0cf11e0';

/** Every way that the file might be read: a workbook's sheets, or a text with each separator. */
export async function openFile(bytes: Buffer): Promise<Sheet[]> {
  if (isZip(bytes) || isOldOffice(bytes)) return workbookSheets(bytes);
  const other = describeKind(bytes);
  if (other) throw refusal(`This file is ${other}, not a spreadsheet that can be read. ${SAVE_AS}`);

  const plain = plainTextOf(bytes);
  if (!plain) throw refusal(`This file is not text or a workbook. ${SAVE_AS}`);
  return textSheets(plain.text, plain.encoding);
}
