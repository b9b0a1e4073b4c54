/** By how each kind of file begins, since its name may say anything. */
const KINDS: [RegExp, string][] = [
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|avi|mif))/s, 'a picture'],
  [/^%PDF-/, 'a PDF'],
  [/^\xd0\xcf/, 'an old Office file (.doc or .xls), or one with a password'],
  [/^\{\\rtf/, 'rich text (.rtf)'],
  [/^\s*BEGIN:VCARD/i, 'a vCard file'],
  [/^\s*<(\?xml|!doctype|html|table)/i, 'a web page or XML'],
  [/^\s*(\[\s*)?\{\s*"/, 'JSON'],
];

/** What a file is, in words for a refusal, if it is one of the kinds that people send by mistake. */
export const describeKind = (bytes: Buffer) =>
  KINDS.find(([pattern]) => pattern.test(bytes.toString('latin1', 0, 64)))?.[1];

export const isZip = (bytes: Buffer) => bytes.toString('latin1', 0, 4) === 'PK\x03\x04';
