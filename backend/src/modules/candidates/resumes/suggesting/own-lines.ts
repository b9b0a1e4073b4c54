import { isSameName } from '../../../../shared/names.js';
import { cellsOf, isOwn, type PlacedLine } from './sections.js';

/** Contact details with no heading are within this many other lines of the name or the address. */
const NEARBY = 3;
/** A label, an address or a link, which does not count towards that. */
const CONTACT = /^(phone|mobile|e-?mail|address|location|linkedin|website):?$|@|\.com\b/i;
const SOMEONE_ELSE =
  /\b(emergency|next of kin|referee|supervisor ?:|manager ?:|(mum|dad|mother|father|parent|guardian)(['’]?s)? (mob|ph|contact|number))/i;

/** The lines that give the person's own details, the likeliest first. */
export function ownLinesOf(lines: PlacedLine[], name: string | null, emailAt = -1): PlacedLine[] {
  const hasName = ({ text }: PlacedLine) =>
    name !== null &&
    text.length < 200 &&
    cellsOf(text).some((cell) => cell.includes(' ') && isSameName(cell, name));
  const anchors = lines.flatMap((line, at) => (at === emailAt || hasName(line) ? [at] : []));
  const isNear = ({ section }: PlacedLine, at: number) =>
    anchors.some((anchor) => {
      // Among jobs or referees, their name is a page's footer, and its neighbours are not theirs.
      const isAmongOthers = ['experience', 'referees', 'addressee'].includes(section);
      const reach = isAmongOthers ? Number(anchor === emailAt) : NEARBY;
      const isBesideOther =
        isAmongOthers &&
        at !== anchor &&
        /[a-z]{3}.*\d|@/i.test(lines[at]?.text.replace(/^\w+:/, '') ?? '');
      if (lines[anchor]?.section !== section || isBesideOther || Math.abs(anchor - at) > 3 * reach)
        return false;
      const between = lines.slice(Math.min(anchor, at), Math.max(anchor, at));
      const others = between.filter(({ text }) => isAmongOthers || !CONTACT.test(text));
      return others.length <= reach;
    });
  const first = lines.filter(isOwn);
  return [...new Set([...first, ...lines.filter(isNear)])].filter(
    ({ text }) => !SOMEONE_ELSE.test(text),
  );
}
