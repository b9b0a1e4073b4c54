import { parse } from 'csv-parse/sync';
import { strToU8, zipSync } from 'fflate';

export const PATHS = {
  leads: '/api/leads',
  clients: '/api/admin/client-companies',
  candidates: '/api/admin/candidates',
  roles: '/api/admin/job-roles',
};

export function importFile({ staff }, kind, contents, { query = '', ...fields } = {}) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  form.set('file', new Blob([contents]), 'liste é.csv');
  return staff.post(`${PATHS[kind]}/import${query}`, form);
}

export const emptyLists = ({ db }) =>
  db.query('DELETE FROM leads; DELETE FROM client_companies; DELETE FROM candidates');

export const rowsOfCsv = (bytes) => parse(bytes, { bom: true, columns: true });

const escaped = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** A workbook as Excel lays one out: shared texts, typed numbers, dates by style, and no empty cells. */
export function workbookOf(sheets, otherParts = {}) {
  const texts = [];
  const cell = (value, reference) => {
    if (value instanceof Date)
      return `<c r="${reference}" s="1"><v>${value / 86_400_000 + 25_569}</v></c>`;
    if (typeof value === 'number') return `<c r="${reference}"><v>${value.toExponential()}</v></c>`;
    return value ? `<c r="${reference}" t="s"><v>${texts.push(value) - 1}</v></c>` : '';
  };
  const sheetXml = (rows) =>
    rows
      .map(
        (cells, row) =>
          `<row r="${row + 1}">${cells.map((value, column) => cell(value, String.fromCharCode(65 + column) + (row + 1))).join('')}</row>`,
      )
      .join('');
  const names = Object.keys(sheets);
  const parts = {
    'xl/workbook.xml': `<workbook><sheets>${names.map((name, at) => `<sheet name="${name}" r:id="rId${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => `<Relationship Id="rId${at}" Target="worksheets/sheet${at}.xml"/>`).join('')}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet><sheetData>${sheetXml(sheets[name])}</sheetData></worksheet>`,
      ]),
    ),
  };
  parts['xl/sharedStrings.xml'] =
    `<sst>${texts.map((text) => `<si><t>${escaped(text)}</t></si>`).join('')}</sst>`;
  const files = Object.entries({ ...parts, ...otherParts }).map(([path, xml]) => [
    path,
    strToU8(xml),
  ]);
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 1 }));
}
