/** Each format and layout, through the reader's own process. `npm run bench:resumes` tries many more. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { strToU8, unzipSync, zipSync } from 'fflate';
import PDFDocument from 'pdfkit';
import { readInChildProcess } from '../../../src/modules/candidates/resumes/read-in-child-process.js';
import { asResume } from '../../../src/modules/candidates/resumes/resume-kind.js';
import { suggestFrom } from '../../../src/modules/candidates/resumes/suggestions.js';

const SAMPLES = join(import.meta.dirname, '../../../../scripts/bench/resumes');
const expected = JSON.parse(readFileSync(join(SAMPLES, 'expected.json'), 'utf8'));

const read = (bytes) => readInChildProcess(asResume({ name: 'cv', bytes: Buffer.from(bytes) }));
const suggest = async (bytes) => suggestFrom((await read(bytes)).lines, 'cv');

function drawn(draw) {
  const pdf = new PDFDocument();
  draw(pdf);
  pdf.end();
  return buffer(pdf);
}

test.each([
  'header-tabs.docx',
  'text-boxes.docx',
  'header-and-box.doc',
  'name-in-header.odt',
  'headline-first.rtf',
  'drawn-out-of-order.pdf',
  'icons-and-shadow.pdf',
])('%s gives its person’s details', async (name) => {
  const { fullName, email, phone, location, workHistory } = expected[name];
  const found = await suggest(readFileSync(join(SAMPLES, name)));
  expect(found).toMatchObject({ fullName, email, phone, location });
  expect(found.workHistory[0].title).toBe(workHistory[0].split(' | ')[0]);
});

test('a headline above, beside or close under the name is a line of its own', async () => {
  const { text, lines } = await read(
    await drawn((pdf) => {
      pdf.fontSize(12).text('Tidy Books Always', 72, 50);
      pdf.fontSize(30).text('Mara Quill', 72, 100, { baseline: 'alphabetic' });
      pdf.fontSize(10).text('Bookkeeper', 205, 100, { baseline: 'alphabetic' });
      pdf.text('Payroll for small trade firms', 72, 104);
    }),
  );
  expect(text).toBe('Tidy Books Always\nMara Quill\nBookkeeper\nPayroll for small trade firms');
  expect(suggestFrom(lines, 'cv').fullName).toBe('Mara Quill');
});

test('a letter-spaced name, and details that are only links, are read', async () => {
  const bytes = await drawn((pdf) => {
    pdf.fontSize(24).text('AVA MAE WATTS', { characterSpacing: 5 });
    pdf.fontSize(10).text('Email me', { link: 'mailto:hello%2Bcv@example.com?subject=Hi' });
    pdf.text('Call me', { link: 'tel:+61491570156' });
  });
  expect(await suggest(bytes)).toMatchObject({
    fullName: 'Ava Mae Watts',
    email: 'hello+cv@example.com',
    phone: '+61491570156',
  });
});

test('a name that only a change of weight divides is two words', async () => {
  const bytes = await drawn((pdf) => {
    pdf.fontSize(30).font('Helvetica-Bold').text('MARA', { continued: true });
    pdf.font('Helvetica').text('QUILL');
  });
  expect((await read(bytes)).text).toBe('MARA QUILL');
});

/** A sample's package, with these files in place of its own. */
const repacked = (name, files) =>
  zipSync(
    {
      ...unzipSync(readFileSync(join(SAMPLES, name))),
      ...Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])),
    },
    { level: 0 },
  );
const WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
const OPEN = ['office', 'style', 'text']
  .map((name) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`)
  .join(' ');

test.each([
  [
    'DOCX',
    repacked('layout-table.docx', {
      'word/styles.xml': `<w:styles ${WORD}><w:style w:type="paragraph" w:styleId="Big"><w:rPr><w:sz w:val="56"/></w:rPr></w:style></w:styles>`,
      'word/document.xml': `<w:document ${WORD}><w:body><w:p><w:pPr><w:pStyle w:val="Big"/></w:pPr><w:r><w:rPr><w:sz w:val="20"/></w:rPr><w:t>Typing</w:t></w:r></w:p><w:p><w:pPr><w:pStyle w:val="Big"/></w:pPr><w:r><w:t>Mara</w:t><w:br/><w:t>Quill</w:t></w:r></w:p></w:body></w:document>`,
    }),
  ],
  [
    'ODT',
    repacked('labelled-jobs.odt', {
      'content.xml': `<office:document-content ${OPEN} xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0"><office:automatic-styles><style:style style:name="Big" style:family="paragraph"><style:text-properties fo:font-size="28pt"/></style:style></office:automatic-styles><office:body><office:text><text:p>Typing</text:p><text:p text:style-name="Big">Mara<text:line-break/>Quill</text:p></office:text></office:body></office:document-content>`,
    }),
  ],
  ['RTF', String.raw`{\rtf1\ansi{\fs56\b{\fs20 Typing}}\par{\fs56 Mara\line Quill}\par}`],
])('large type in %s is known', async (_, bytes) => {
  const { lines } = await read(bytes);
  expect(lines.filter(({ size }) => size > 1).map(({ text }) => text)).toEqual(['Mara', 'Quill']);
});

test('a text resume gives an overseas phone, its listed skills, its town and its years', async () => {
  const text =
    'Ira Finch\nGeelong VIC 3220 | (+64) 21 555 0123\nProfile\nClerk with 9 years of experience.\nSkills\nFiling\nBAS preparation\nExcel\nWhite Card';
  expect(await suggest(text)).toMatchObject({
    phone: '(+64) 21 555 0123',
    location: 'Geelong VIC',
    yearsExperience: 9,
    skills: ['Filing', 'BAS preparation', 'Excel', 'White Card'],
    licences: ['White Card'],
  });
});

test.each([
  ['me.jpeg', '\xff\xd8\xff\xe0', 'image/jpeg'],
  ['me.png', '\x89PNG\r\n', 'image/png'],
  ['me.HEIC', '\0\0\0\x18ftypheic', 'image/heic'],
  ['me.webp', 'RIFF\0\0\0\0WEBP', 'image/webp'],
])('the photo %s is accepted', (name, start, mediaType) => {
  expect(asResume({ name, bytes: Buffer.from(start, 'latin1') })).toMatchObject({
    name,
    mediaType,
  });
});

test('a DOCX that says it unpacks too far is not unpacked', async () => {
  const bytes = Buffer.from(zipSync({ 'word/document.xml': new Uint8Array(9) }, { level: 0 }));
  bytes.writeUInt32LE(101e6, bytes.indexOf('PK\x01\x02') + 24);
  expect(await read(bytes)).toEqual({ problem: 'The file unpacks to more than 100 MB.' });
});
