import { stringify } from 'csv-stringify/sync';
import { strToU8, zipSync } from 'fflate';

export const FORMATS = ['csv', 'xlsx'];

const HEADINGS = [
  'First name',
  'Last name',
  'Email',
  'Mobile',
  'Company',
  'City',
  'Salary',
  'Skills',
  'Date added',
  'Notes',
];
const FIRST = ['Amélie', 'Björn', 'Chen', 'Dana', 'Eli', 'Fatima', 'Grace'];

const rowOf = (at) => [
  FIRST[at % FIRST.length],
  `Surname${at.toString(36)}`,
  `person${at}@example.com`,
  `04${String(at).padStart(8, '0')}`,
  `Company ${at % 5_000}, Pty Ltd`,
  'Geelong',
  `${60 + (at % 60)}k`,
  'Solar sales, HubSpot',
  `${1 + (at % 28)}/${1 + (at % 12)}/2025`,
  at % 4 ? '' : `Met at stand ${at}.`,
];

function workbookOf(rows) {
  const texts = new Map();
  const cell = (text, column, row) => {
    if (!texts.has(text)) texts.set(text, texts.size);
    return `<c r="${String.fromCharCode(65 + column)}${row + 1}" t="s"><v>${texts.get(text)}</v></c>`;
  };
  const sheet = rows.map(
    (cells, row) =>
      `<row r="${row + 1}">${cells.map((text, column) => cell(text, column, row)).join('')}</row>`,
  );
  return zipSync({
    'xl/workbook.xml': strToU8(
      '<workbook><sheets><sheet name="List" r:id="rId1"/></sheets></workbook>',
    ),
    'xl/_rels/workbook.xml.rels': strToU8(
      '<Relationships><Relationship Id="rId1" Target="worksheets/sheet1.xml"/></Relationships>',
    ),
    'xl/worksheets/sheet1.xml': strToU8(
      `<worksheet><sheetData>${sheet.join('')}</sheetData></worksheet>`,
    ),
    'xl/sharedStrings.xml': strToU8(
      `<sst>${[...texts.keys()].map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
    ),
  });
}

/** A list of fictional people with ten columns, the same every time. */
export function peopleFile(format, count) {
  const rows = [HEADINGS, ...Array.from({ length: count }, (_, at) => rowOf(at))];
  return format === 'csv' ? Buffer.from(stringify(rows)) : workbookOf(rows);
}
