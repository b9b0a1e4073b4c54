import { utils, write } from '@e965/xlsx';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { useAgency } from '../support/agency.js';
import { historyOf } from '../support/records.js';
import { emptyLists, importFile, PATHS, workbookOf } from '../support/spreadsheets.js';

const agency = useAgency();
beforeEach(() => emptyLists(agency));

const all = (kind = 'leads') => agency.staff.list(PATHS[kind], {}, { sort: ['id', 'ASC'] });
const run = async (file, options, kind = 'leads') =>
  (await importFile(agency, kind, Array.isArray(file) ? file.join('\n') : file, options)).body;
const saying = (text) => expect.stringContaining(text);
const dayOf = ({ createdAt }) =>
  new Date(createdAt).toLocaleDateString('sv', { timeZone: 'Australia/Melbourne' });

describe('workbooks', () => {
  const LIST = [
    ['Name', 'Email', 'Follow up'],
    ['Zoë Park', 'zoe@example.com', new Date('2027-02-01')],
  ];
  const saved = (bookType, date1904 = false) => {
    const book = utils.book_new(utils.aoa_to_sheet(LIST, { UTC: true, date1904 }), 'Leads');
    return write({ ...book, Workbook: { WBProps: { date1904 } } }, { bookType, type: 'buffer' });
  };
  const inUtf16 = (zip) =>
    zipSync(
      Object.fromEntries(
        Object.entries(unzipSync(zip)).map(([path, xml]) => [
          path,
          iconv.encode(strFromU8(xml).replace('UTF-8', 'UTF-16'), 'utf16le', { addBOM: true }),
        ]),
      ),
    );
  const wideSheet = '<sheetData><row r="1"><c r="XFD1"><v>1</v></c></row></sheetData>';

  test.each([
    ['counts its days from 1904', () => saved('xlsx', true)],
    ['has its XML in UTF-16', () => inUtf16(saved('xlsx'))],
    [
      'has another sheet that is too wide',
      () => workbookOf({ Leads: LIST, Scratch: [] }, { 'xl/worksheets/sheet1.xml': wideSheet }),
    ],
    ['is an XLS', () => saved('xls')],
    ['is an ODS', () => saved('ods')],
  ])('one that %s reads as Excel shows it', async (_, make) => {
    expect(await run(make())).toMatchObject({ created: 1, skipped: [], warnings: [] });
    expect(await all()).toMatchObject([{ fullName: 'Zoë Park', followUpOn: '2027-02-01' }]);
  });

  test('one text that fills every cell is refused before the server holds it', async () => {
    const row = `<row>${'<c t="s"><v>0</v></c>'.repeat(40)}</row>`;
    const parts = { 'xl/worksheets/sheet0.xml': `<sheetData>${row.repeat(30)}</sheetData>` };
    expect(await run(workbookOf({ Leads: [['x'.repeat(30_000)]] }, parts))).toMatchObject({
      statusCode: 413,
      message: saying('Save the sheet as CSV'),
    });
  });

  test('a long sheet keeps each row’s number and texts from one slice to the next', async () => {
    const rows = Array.from({ length: 2_400 }, (_, at) => [
      `Renée ${at}`,
      at % 500 === 499 ? `bad ${at}` : `renee${at}@example.com`,
    ]);
    const file = workbookOf({ Leads: [['Name', 'Email'], ...rows] });
    const { created, skipped } = await run(file, { query: '?dryRun=true' });
    expect(created).toBe(2_396);
    expect(skipped).toEqual(
      [499, 999, 1499, 1999].map((at) => ({ row: at + 2, reason: saying(`“bad ${at}”`) })),
    );
  });
});

describe('text', () => {
  test.each(['utf8', 'windows-1252'])(
    'a first accent far down a file in %s is read',
    async (name) => {
      const file = `Name,Email\n${`${' '.repeat(999)}\n`.repeat(300)}Zoë,zoe@example.com`;
      await run(iconv.encode(file, name));
      expect(await all()).toMatchObject([{ fullName: 'Zoë' }]);
    },
  );

  test('lists pasted together in two encodings import, with a warning on what is garbled', async () => {
    const file = Buffer.concat([
      Buffer.from('Name,Email\nAmélie,amelie@example.com\n'),
      iconv.encode('Björn,bjorn@example.com', 'windows-1252'),
    ]);
    expect(await run(file)).toMatchObject({
      created: 2,
      warnings: [{ rows: [2], message: saying('garbled') }],
    });
  });
});

describe('the order of a date', () => {
  const listOf = (heading, ...dates) => [
    `Name,Email,${heading}`,
    ...dates.map((date, at) => `Jo ${at},jo${at}@example.com,${date}`),
  ];

  test('one date that can only be month first sets it for the file', async () => {
    const result = await run(listOf('Added,Follow up', '12/03/2026,2/1/2027', '12/25/2026,'));
    expect(result.dateColumns).toMatchObject([
      { heading: 'Follow up', order: 'monthFirst', decidedBy: 'values', couldBeEither: true },
      { heading: 'Added', order: 'monthFirst', decidedBy: 'values', couldBeEither: false },
    ]);
    const leads = await all();
    expect([...leads.map(dayOf), leads[0].followUpOn]).toEqual([
      '2026-12-03',
      '2026-12-25',
      '2027-02-01',
    ]);
  });

  test('a column that could be either says so, and staff’s choice is used and remembered', async () => {
    const file = listOf('Created on', '12/03/2026');
    const preview = () => run(file, { query: '?dryRun=true' });
    expect(await preview()).toMatchObject({
      dateColumns: [{ order: 'dayFirst', decidedBy: 'default', couldBeEither: true }],
      warnings: [{ message: saying('“12/03/2026” is 12 March 2026') }],
    });
    expect(await run(file, { dateOrder: 'monthFirst' })).toMatchObject({ warnings: [] });
    expect((await all()).map(dayOf)).toEqual(['2026-12-03']);
    expect((await preview()).dateColumns).toMatchObject([
      { order: 'monthFirst', decidedBy: 'lastTime' },
    ]);
  });

  test('a date that goes against its column is read the only way it can be, with a warning', async () => {
    const { warnings } = await run(
      listOf('Date', '25/12/2026', '13/1/2026', '1/13/2026', '2/1/2026'),
    );
    expect(warnings).toMatchObject([{ rows: [4], message: saying('can only be month first') }]);
    expect((await all()).map(dayOf).slice(2)).toEqual(['2026-01-13', '2026-01-02']);
  });

  test('Meta’s Leads Center is month first, and its form is the lead’s source', async () => {
    const { dateColumns, skipped } = await run([
      'Created,Name,Email,Source,Form,Channel,Stage,Owner,Labels,Phone,WhatsApp number',
      '11/04/2026 9:05am,Tui Marsh,tui@example.com,Paid,Spring form,Email,Intake,Unassigned,,,+61491570158',
    ]);
    expect([dateColumns, skipped]).toMatchObject([[{ decidedBy: 'layout' }], []]);
    expect(await all()).toMatchObject([
      {
        createdAt: '2026-11-03T22:05:00.000Z',
        leadSource: 'Spring form',
        source: 'ad',
        status: 'new',
        phone: '+61491570158',
      },
    ]);
  });
});

describe('columns', () => {
  test('a mobile comes first, and further numbers and addresses are kept in the history', async () => {
    const { warnings } = await run([
      'first_name,last_name,email_work,email_home,Office Phone,Phone - Mobile',
      'Ida,Roe,ida@work.example,ida@home.example,(03) 5550 4321,0491 570 313',
    ]);
    const [ida] = await all();
    expect([ida.email, ida.phone, warnings]).toEqual(['ida@work.example', '0491 570 313', []]);
    expect((await historyOf(agency, { leadId: ida.id }))[0].facts).toEqual([
      { label: 'email_home', value: 'ida@home.example' },
      { label: 'Office Phone', value: '(03) 5550 4321' },
    ]);
  });

  test('one that is left out is warned of if it has a value, however far down', async () => {
    const rows = Array.from({ length: 80 }, (_, at) => `Jo ${at},jo${at}@example.com,,`);
    const file = ['Name,Email,Booth,Badge', ...rows, 'Al,al@example.com,B12,'];
    expect((await run(file, { query: '?dryRun=true' })).warnings).toMatchObject([
      { message: 'This column has values, but is left out: “Booth”.' },
    ]);
  });

  test('Outlook’s Callback is a phone, and its usual Priority says nothing', async () => {
    const result = await run([
      'First Name,Last Name,Callback,E-mail Address,Priority',
      'Ida,Roe,(03) 5550 4321,ida@example.com,Normal',
      'Ned,Fox,,ned@example.com,High',
    ]);
    expect(result).toMatchObject({ skipped: [], warnings: [] });
    expect(await all()).toMatchObject([
      { phone: '(03) 5550 4321', followUpOn: null, urgencyScore: 1 },
      { urgencyScore: 3 },
    ]);
  });

  test('LinkedIn’s profile and company are kept', async () => {
    const url = 'https://profiles.example/ida';
    const file = [
      'First Name,Last Name,URL,Email Address,Company,Position',
      `Ida,Roe,${url},ida@example.com,Volt,Estimator`,
    ];
    expect((await run(file, {}, 'candidates')).warnings).toEqual([]);
    await run(file);
    expect([...(await all('candidates')), ...(await all())]).toMatchObject([
      { resumeUrl: url, experience: 'Estimator at Volt' },
      { notes: url, companyName: 'Volt' },
    ]);
  });

  test('any of HubSpot’s opt-outs unsubscribes', async () => {
    await run([
      'Name,Email,Opted out of email: One to One,Opted out of email: Marketing Information',
      'Ida Roe,ida.hub@example.com,No,Yes',
      'Ned Fox,ned.hub@example.com,No,',
    ]);
    expect((await all()).map((one) => Boolean(one.unsubscribedAt))).toEqual([true, false]);
  });
});
