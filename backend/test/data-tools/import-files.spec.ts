import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { phoneKey } from '../../src/core/records/phones.js';
import { useAgency } from '../support/agency.js';
import { docxOf } from '../support/resumes.js';
import { emptyLists, importFile, workbookOf } from '../support/spreadsheets.js';

const agency = useAgency();
beforeEach(() => emptyLists(agency));

const PEOPLE = [
  ['Amélie', 'D’Arcy', 'amelie@wattle.example', 'Wattle, Gum & Co', '0491 570 006'],
  ['Björn', 'Šimek', 'bjorn@volt.example', 'Volt; The "Best"', '(02) 5550 4321'],
];
const EXPECTED = PEOPLE.map(([first, last, ...rest]) => [
  `${first} ${last}`,
  ...rest.with(2, phoneKey(rest[2])),
]);
const HEADINGS = ['First name', 'Last name', 'Email', 'Company', 'Phone'];

function text(rows, separator = ',', end = '\n') {
  const quote = (cell) =>
    cell.includes(separator) || cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell;
  return rows.map((cells) => cells.map(quote).join(separator)).join(end) + end;
}
const laidOut = (headings, row) => [headings, ...PEOPLE.map((person) => row(...person))];
const PLAIN = [HEADINGS, ...PEOPLE];

const FILES = {
  plain: text(PLAIN),
  'UTF-8 with a mark, and Windows line ends': `\uFEFF${text(PLAIN, ',', '\r\n')}`,
  'old Mac line ends, and none at the end': text(PLAIN, ',', '\r').trimEnd(),
  'Windows-1252 with semicolons': iconv.encode(text(PLAIN, ';'), 'windows-1252'),
  'UTF-16 with tabs': iconv.encode(text(PLAIN, '\t'), 'utf16le', { addBOM: true }),
  'big-endian UTF-16 with no mark': iconv.encode(text(PLAIN), 'utf16be'),
  'a separator hint': `sep=|\n${text(PLAIN, '|')}`,
  'titles, empty rows and an empty column': text(
    [
      ['Expo, day one'],
      [''],
      ['', 'Email list'],
      ...PLAIN.flatMap((row) => [
        ['', ...row],
        ['', ''],
      ]),
    ],
    ';',
  ),
  'spaces round every value': text(PLAIN, ' , ').replace('Wattle, Gum & Co', '"Wattle, Gum & Co"'),
  'a last column with no heading': text([
    [...HEADINGS, ''],
    ...PEOPLE.map((row) => [...row, 'Keen']),
  ]),
  'two exports pasted together': text([HEADINGS, PEOPLE[0], HEADINGS, PEOPLE[1]]),
  'columns in any order and case': text(
    laidOut(
      ['MOBILE NO.', 'e-mail', 'Surname', 'Organisation', 'Name'],
      (first, last, email, company, phone) => [phone, email.toUpperCase(), last, company, first],
    ),
  ),
  'Google Contacts': text(
    laidOut(
      [
        'Given Name',
        'Family Name',
        'E-mail 1 - Type',
        'E-mail 1 - Value',
        'Organization 1 - Name',
        'Phone 1 - Value',
      ],
      (first, last, email, company, phone) => [
        first,
        last,
        '* Work',
        `${email} ::: home@example.com`,
        company,
        `${phone} ::: 0491 570 999`,
      ],
    ),
  ),
  'Google Contacts with a fax first': text(
    laidOut(
      [
        'Name',
        'E-mail 1 - Value',
        'Organization Name',
        'Phone 1 - Label',
        'Phone 1 - Value',
        'Phone 2 - Label',
        'Phone 2 - Value',
      ],
      (first, last, email, company, phone) => [
        `${first} ${last}`,
        email,
        company,
        'Work Fax',
        '03 5550 0000',
        'Work',
        phone,
      ],
    ),
  ),
  Outlook: text(
    laidOut(
      [
        'Title',
        'First Name',
        'Last Name',
        'Company',
        'Business Phone',
        'Mobile Phone',
        'E-mail Address',
        'E-mail Display Name',
      ],
      (first, last, email, company, phone) => [
        'Dr',
        first,
        last,
        company,
        '(03) 5550 0000',
        phone,
        email,
        `${first} (${email})`,
      ],
    ),
  ),
  LinkedIn: `Notes:\n"Some members, by choice, hide their email."\n\n${text(laidOut(['First Name', 'Last Name', 'Email Address', 'Company', 'Phone', 'Connected On'], (...person) => [...person, '03 Feb 2026']))}`,
  HubSpot: text(
    laidOut(
      [
        'Record ID',
        'First Name',
        'Last Name',
        'Email',
        'Associated Company',
        'Phone Number',
        'Lead Status',
        'Create Date',
      ],
      (...person) => ['101', ...person, 'In Progress', '2026-02-03 09:15'],
    ),
  ),
  'Meta lead ads': iconv.encode(
    text(
      laidOut(
        ['created_time', 'ad_name', 'full_name', 'email', 'company_name', 'phone_number'],
        (first, last, email, company, phone) => [
          '2026-02-03T09:15:00-0800',
          'Ad',
          `${first} ${last}`,
          email,
          company,
          `p:+61${phoneKey(phone)}`,
        ],
      ),
      '\t',
    ),
    'utf16le',
    { addBOM: true },
  ),
  'a workbook with a cover sheet, and phones as numbers': workbookOf({
    Cover: [['Our leads']],
    Leads: [
      ['Expo'],
      [],
      ...laidOut([...HEADINGS, 'Date'], (...person) => [
        ...person.with(4, Number(phoneKey(person[4]))),
        new Date('2026-02-03'),
      ]),
    ],
  }),
};

test.each(Object.entries(FILES))('%s gives the same people', async (_, file) => {
  expect((await importFile(agency, 'leads', file)).body).toMatchObject({
    created: 2,
    updated: 0,
    skipped: [],
  });
  const leads = await agency.staff.list('/api/leads', {}, { sort: ['email', 'ASC'] });
  expect(
    leads.map((one) => [one.fullName, one.email, one.companyName, phoneKey(one.phone)]),
  ).toEqual(EXPECTED);
  expect(leads.map(({ phone }) => phone)).toEqual(
    leads.map(() => expect.stringMatching(/^(\(?0|\+61)/)),
  );
});

test('rows are numbered as a spreadsheet shows them, and each skip names its cause', async () => {
  const file = [
    'Title',
    '',
    'Name,Email,Phone,Notes',
    'Ana,ana@example.com,,"two\nlines"',
    '',
    'Bo,bo.example.com,,',
    'Cy,,,',
    ',di@example.com,,',
    'Flo,flo@example.com,,Sunward, Geelong',
  ].join('\n');
  const { body } = await importFile(agency, 'leads', file);
  expect(body.created).toBe(1);
  expect(body.skipped).toEqual(
    [
      [6, 'not a valid email'],
      [7, 'no email'],
      [8, 'no name'],
      [9, 'needs quotation marks'],
    ].map(([row, cause]) => ({ row, reason: expect.stringContaining(cause) })),
  );
});

test('rows that a stray quotation mark has swallowed are reported, and so is an uncalculated formula', async () => {
  const stray =
    'Name,Email,Notes\nAl,al@example.com,"needs two\nBo,bo@example.com,\nCy,cy@example.com,said "call"\nDi,di@example.com,';
  expect((await importFile(agency, 'leads', stray)).body).toMatchObject({
    created: 1,
    skipped: [{ row: 2, reason: expect.stringContaining('quotation mark') }],
  });

  const inline = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const sheet = `<sheetData><row>${['Name', 'Email', 'Phone'].map(inline).join('')}</row><row>${['Ed', 'ed@example.com'].map(inline).join('')}<c><f>D2</f><v/></c></row></sheetData>`;
  const { body } = await importFile(
    agency,
    'leads',
    workbookOf({ Leads: [] }, { 'xl/worksheets/sheet0.xml': sheet }),
  );
  expect(body.warnings).toMatchObject([
    { rows: [2], message: expect.stringContaining('formula with no result') },
  ]);
});

test('a workbook’s sheet can be chosen, and staff are told of one that is passed over', async () => {
  const file = workbookOf({ March: PLAIN.slice(0, 2), April: PLAIN });
  expect((await importFile(agency, 'leads', file, { query: '?dryRun=true' })).body).toMatchObject({
    created: 1,
    warnings: [{ message: expect.stringContaining('“April” looks like a list too') }],
  });
  expect((await importFile(agency, 'leads', file, { sheet: 'April' })).body).toMatchObject({
    created: 2,
    warnings: [],
  });
});

/** Rewrites the size that a zip file states for its largest part. */
function claiming(size, zip) {
  const name = zip.lastIndexOf('xl/worksheets/sheet0.xml');
  zip.writeUInt32LE(size, name - 22);
  return zip;
}
const padded = () =>
  workbookOf({ Leads: PLAIN }, { 'xl/worksheets/sheet0.xml': '<row/>'.repeat(100_000) });

test.each([
  ['over 20 MB', () => Buffer.alloc(20_000_001, 'a'), 413, '20 MB'],
  ['over 100,000 rows', () => `Name,Email\n${'a,b\n'.repeat(100_001)}`, 413, '100,000 rows'],
  ['millions of empty rows', () => `Name,Email${'\n'.repeat(5e6)}`, 413, '100,000 rows'],
  ['over 500 columns', () => `Name,Email${',x'.repeat(500)}\n`, 413, '500 columns'],
  ['millions of empty columns', () => `Name,Email${','.repeat(5e6)}`, 413, '500 columns'],
  ['a workbook that unpacks to gigabytes', () => claiming(4e9, padded()), 413, 'unpacks to more'],
  ['a workbook that understates its size', () => claiming(100, padded()), 400, 'damaged'],
  ['half a workbook', () => padded().subarray(0, 400), 400, 'damaged'],
  ['a picture', () => Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), 400, 'a picture'],
  ['an old workbook', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), 400, '.xls'],
  [
    'a zip of resumes',
    () => Buffer.from(zipSync({ 'jo.txt': Buffer.from('Jo') })),
    400,
    'Import a zip',
  ],
  ['a Word document', () => docxOf([], ['Jo Citizen']), 400, 'kind of document'],
  [
    'other binary data',
    () => Buffer.from(Array.from({ length: 999 }, (_, at) => (at * 37) % 251)),
    400,
    'not text',
  ],
  ['nothing', () => ' \n', 400, 'empty'],
  [
    'a quotation mark left open',
    () => 'Name,Email\nAna,ana@example.com\n"Bo,bo@example.com\n',
    400,
    'Row 3',
  ],
  ['no column of addresses', () => 'Name,Phone\nAna,0491 570 006\n', 400, 'email addresses'],
])('a file of %s is refused with the reason', async (_, make, statusCode, reason) => {
  expect((await importFile(agency, 'leads', make())).body).toMatchObject({
    statusCode,
    message: expect.stringContaining(reason),
  });
  expect(await agency.staff.list('/api/leads')).toEqual([]);
});
