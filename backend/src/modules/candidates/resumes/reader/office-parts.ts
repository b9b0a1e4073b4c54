/**
 * anydoc reads only a document's body, and turns tabs into spaces. A resume often has its name and
 * phone in the header, with tabs between them. So headers and footers are given to it as bodies,
 * and tabs and large type as characters that it keeps.
 */
import { strToU8, unzipSync, zipSync } from 'fflate';
import { plainTextOf } from '../../../../platform/files/plain-text.js';
import { Unreadable } from './outcome.js';

export const TAB = '␉';
/** Put before type of 18 points or more. */
export const LARGE = '␛';

const UNPACKED_MEGABYTES = 100;
const WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';

/** Word gives sizes in half points. */
const HALF_POINTS = String.raw`(?:3[6-9]|[4-9]\d|1\d\d)`;
const LARGE_IN_WORD = `<w:sz w:val="${HALF_POINTS}"/>`;
const LARGE_RUN = new RegExp(`${LARGE_IN_WORD}(<w:[^>]*/>){0,9}</w:rPr>(?=<w:t[ >])`, 'g');
/** Unless another size is set before any text. */
const LARGE_IN_RTF = new RegExp(
  String.raw`(?<!\\)\\fs${HALF_POINTS}(?!\d|(?:[{\s]|\\[a-z]+-?\d*){0,60}\\fs\d) ?`,
  'g',
);
const LARGE_IN_ODT = String.raw`fo:font-size="(?:1[89]|[2-9]\d)(?:\.\d+)?pt"`;

type Files = Record<string, Uint8Array>;

/** Without its pictures. */
function unzip(bytes: Buffer): Files {
  let size = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      size += originalSize;
      if (size <= UNPACKED_MEGABYTES * 1e6) return /(\.xml|\.rels|^mimetype)$/.test(name);
      throw new Unreadable(`The file unpacks to more than ${UNPACKED_MEGABYTES} MB.`);
    },
  });
}

const zip = (files: Files) => zipSync(files, { level: 0 });

const xmlOf = (file: Uint8Array = new Uint8Array()) =>
  plainTextOf(Buffer.from(file))?.text.replace(/^<\?xml[^>]*>/, '') ?? '';

/** The names of the styles that set large type. `start` is what comes before each style's name. */
const largeStylesIn = (xml: string, start: RegExp, large: string) =>
  new Set(
    xml.split(start).flatMap((style) => {
      const [own = ''] = style.split(/<\/\w+:style>/, 1);
      return new RegExp(large).test(own) ? own.split('"', 1) : [];
    }),
  );

function docx(bytes: Buffer): Uint8Array[] {
  const files = unzip(bytes);
  const named = (kind: string) =>
    Object.keys(files)
      .flatMap((path) => new RegExp(`^word/(${kind}\\d*\\.xml)$`).exec(path)?.[1] ?? [])
      .sort();
  const [main] = named('document');
  if (!main) throw new Error('It has no body.');
  const large = largeStylesIn(xmlOf(files['word/styles.xml']), /w:styleId="/, LARGE_IN_WORD);
  return [...named('header'), main, ...named('footer')]
    .map((name) => {
      const xml = xmlOf(files[`word/${name}`])
        .replace(/<(\w+):(?:hdr|ftr)\b([^>]*(?<!\/))>/, '<$1:document$2><$1:body>')
        .replace(/<\/(\w+):(?:hdr|ftr)>/, '</$1:body></$1:document>')
        .replace(/<w:document(?![^>]*xmlns:w=)/, `$& ${WORD}`)
        .replace(/<(\w+):(?:tab ?|ptab\b[^>]*)\/>/g, `<$1:t>${TAB}</$1:t>`)
        .replace(/<(\w+):noBreakHyphen ?\/>/g, '<$1:t>-</$1:t>')
        .replace(LARGE_RUN, `$&<w:t>${LARGE}</w:t>`)
        // A size that is set in the paragraph overrules its style's.
        .replace(
          /<w:pStyle w:val="([^"]*)"\/>(?:(?!<\/w:p>)[^]){0,2000}?<w:t( [^<>]*)?>/g,
          (tags, style: string) =>
            large.has(style) && !tags.includes('<w:sz ') ? tags + LARGE : tags,
        );
      if (name !== main && !/:t[ >]/.test(xml)) return undefined;
      const links = files[`word/_rels/${name}.rels`];
      return zip({
        ...files,
        [`word/${main}`]: strToU8(xml),
        ...(links && { [`word/_rels/${main}.rels`]: links }),
      });
    })
    .filter((part) => part !== undefined);
}

/** A text box that came from Word is a shape, whose paragraphs anydoc would run together. */
const withFrames = (xml: string) =>
  xml
    .replace(/<draw:custom-shape\b[^>]*(?<!\/)>/g, '<draw:frame><draw:text-box>')
    .replaceAll('</draw:custom-shape>', '</draw:text-box></draw:frame>');

function odt(bytes: Buffer): Uint8Array[] {
  const files = unzip(bytes);
  const [content, styles] = [xmlOf(files['content.xml']), xmlOf(files['styles.xml'])];
  const margins = (kind: string) =>
    Array.from(
      styles.matchAll(new RegExp(`<style:(${kind}(?:-first)?)>([^]*?)</style:\\1>`, 'g')),
      ([, , inside]) => inside,
    ).join('');
  const withBody = (body: string) =>
    content.replace(
      /(<office:text\b[^>]*>)[^]*(?=<\/office:text>)/,
      (_, tag: string) => tag + body,
    );
  const [header, footer] = ['header', 'footer'].map(margins).map((xml) => xml && withBody(xml));
  const large = largeStylesIn(styles + content, /<style:style style:name="/, LARGE_IN_ODT);
  const marked = (xml: string) =>
    withFrames(xml)
      .replaceAll('<text:tab/>', TAB)
      .replace(
        /<text:(?:p|h|span) text:style-name="([^"]*)"[^<>]*(?<!\/)>/g,
        (tag, style: string) => (large.has(style) ? tag + LARGE : tag),
      );
  return [header || [], content, footer || []]
    .flat()
    .map((xml) => zip({ ...files, 'content.xml': strToU8(marked(xml)) }));
}

function rtf(bytes: Buffer): Uint8Array[] {
  const escaped = (mark: string) => `{\\uc1\\u${mark.charCodeAt(0)}?}`;
  const source = bytes
    .toString('latin1')
    .replace(/(?<!\\)\{\\(header|footer)[lrf]?(?![a-z])/g, '{')
    .replace(/(?<!\\)\\tab(?![a-z]) ?/g, escaped(TAB))
    .replace(LARGE_IN_RTF, `$&${escaped(LARGE)}`);
  return [Buffer.from(source, 'latin1')];
}

/** A file's parts in reading order, each as a file of its own. */
export const PARTS = { docx, odt, rtf };
