import { buffer } from 'node:stream/consumers';
import { strToU8, zipSync } from 'fflate';
import PDFDocument from 'pdfkit';

/** A PDF of these lines. With none it has only a drawing, as a scan has. */
export function pdfOf(lines, options = {}) {
  const pdf = new PDFDocument(options);
  pdf.rect(20, 20, 30, 30).fill('grey');
  for (const line of lines) pdf.text(line);
  pdf.end();
  return buffer(pdf);
}

/** Word breaks a word across runs wherever it likes. */
const paragraph = (line) =>
  `<w:p><w:r><w:t>${line.slice(0, 3)}</w:t></w:r><w:r><w:instrText>HYPERLINK</w:instrText><w:t>${line.slice(3)}</w:t></w:r></w:p>`;

export const docxOf = (header, lines) =>
  Buffer.from(
    zipSync({
      '[Content_Types].xml': strToU8('<Types/>'),
      'word/document.xml': strToU8(
        `<w:document><w:body>${lines.map(paragraph).join('')}</w:body></w:document>`,
      ),
      'word/header1.xml': strToU8(`<w:hdr>${header.map(paragraph).join('')}</w:hdr>`),
    }),
  );

export function formOf(fields, bytes, name = 'resume.txt') {
  const form = new FormData();
  for (const [field, value] of Object.entries(fields)) form.set(field, String(value));
  if (bytes !== undefined) form.set('file', new Blob([bytes]), name);
  return form;
}
