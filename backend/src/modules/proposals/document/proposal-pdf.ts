import type { ClauseDto } from '../../../core/settings/business.dto.js';
import type { NamedBytes } from '../../../platform/files/files.service.js';
import {
  type Column,
  HALF,
  labelledTexts,
  RIGHT,
  type PrintedBrand,
  Sheet,
  STYLES,
  WIDTH,
} from '../../../platform/pdf/sheet.js';
import { neutrals, tones } from '../../../shared/brand.js';
import { formatCalendarDate, formatDate, formatDateTime } from '../../../shared/dates.js';
import { formatMoney, formatMoneyExact } from '../../../shared/money.js';
import { clientLinesOf } from '../../../shared/parties.js';
import type { ReadProposal } from '../proposal-reader.js';
import { numberOf } from '../proposal-rules.js';
import type { SignatureDto } from '../proposal.dto.js';
import type { ProposalDocumentDto } from './proposal-document.js';

const INSET = 20;
const SECTION_GAP = 14;

const referenceOf = (proposal: ReadProposal) =>
  `${numberOf(proposal)}, version ${proposal.version}`;

const stateOf = ({ signature }: ReadProposal) => (signature ? 'Signed' : 'Unsigned');

export async function renderUnsignedPdf(
  proposal: ReadProposal,
  brand: PrintedBrand,
): Promise<NamedBytes> {
  const sheet = new Sheet(
    {
      Title: `${numberOf(proposal)} for ${proposal.document.clientName} (unsigned)`,
      Author: proposal.document.agency.name,
      CreationDate: proposal.updatedAt,
    },
    brand,
  );
  drawProposal(sheet, proposal);
  return finish(sheet, proposal);
}

export async function finish(sheet: Sheet, proposal: ReadProposal): Promise<NamedBytes> {
  const state = stateOf(proposal);
  return {
    name: `${numberOf(proposal).replace(' #', '-')}-${state.toLowerCase()}.pdf`,
    mediaType: 'application/pdf',
    bytes: await sheet.finish(
      `${referenceOf(proposal)} · ${state} · ${proposal.document.agency.name}`,
    ),
  };
}

/** Its words come only from the version's document and the signature, so Settings cannot change them. */
export function drawProposal(sheet: Sheet, proposal: ReadProposal): void {
  const { document, signature } = proposal;
  sheet.masthead(document.agency.name, referenceOf(proposal));
  sheet.y += 18;
  sheet.text(`Hiring proposal for ${document.clientName}`, STYLES.title, 8);
  drawStatus(sheet, proposal);
  drawParties(sheet, document);
  drawFee(sheet, document);
  drawDifferentiators(sheet, document.differentiators);
  drawNumbered(sheet, 'Our process', document.process);
  drawNumbered(sheet, 'Next steps', document.nextSteps);
  drawNumbered(sheet, 'Terms and conditions', document.terms);
  if (signature) drawSignature(sheet, signature, document);
}

function drawStatus(sheet: Sheet, { signature, document, status, expiresAt }: ReadProposal) {
  const { timeZone } = document.agency;
  const validity =
    status === 'declined'
      ? 'It was declined.'
      : expiresAt &&
        `${status === 'expired' ? 'Expired on' : 'Valid until'} ${formatDate(expiresAt, timeZone)}.`;
  const text = signature
    ? `Signed by ${signature.signerName} on ${formatDateTime(signature.signedAt, timeZone)}`
    : `Unsigned: this is not yet an agreement. ${validity ?? 'Draft.'}`;
  sheet.text(text, { ...STYLES.strong, colour: tones[signature ? 'success' : 'warning'].ink }, 16);
}

function drawParties(sheet: Sheet, { agency, ...document }: ProposalDocumentDto) {
  sheet.pair(
    labelledTexts(
      'Prepared for',
      ...clientLinesOf(document),
      document.contactPerson,
      document.contactEmail,
    ),
    labelledTexts(
      'Prepared by',
      agency.name,
      agency.abn && `ABN ${agency.abn}`,
      agency.address,
      `${agency.phone} · ${agency.email}`,
    ),
  );
  sheet.pair(
    labelledTexts('Position', document.roleTitle),
    labelledTexts('Campaign start', formatCalendarDate(document.campaignStart)),
  );
}

function drawFee(sheet: Sheet, { feeCents, netCents, gstCents }: ProposalDocumentDto) {
  const light = { colour: sheet.palette.onPrimaryMuted };
  const breakdown = (texts: string[], align: 'left' | 'right'): Column => ({
    x: RIGHT + 30,
    width: HALF - 30 - INSET,
    texts: texts.map((text, index) => [
      text,
      {
        align,
        leading: 2.2,
        ...(index === 2 ? { font: 'strong', colour: neutrals.surface } : light),
      },
    ]),
  });
  sheet.y += 4;
  sheet.row(
    [
      {
        x: INSET,
        width: HALF + 20,
        texts: [
          ['Investment Summary', { ...STYLES.label, ...light }],
          [
            formatMoney(feeCents),
            { ...STYLES.title, size: 32, leading: 1.25, colour: neutrals.surface },
          ],
          ['GST Inclusive - Professional Hiring Fee', light],
        ],
      },
      breakdown(['Fee before GST', 'GST', 'Total for each hire'], 'left'),
      breakdown([netCents, gstCents, feeCents].map(formatMoneyExact), 'right'),
    ],
    { fill: sheet.palette.primary, padding: 16, after: 22 },
  );
}

const clause = ({ heading, text }: ClauseDto): Column['texts'] => [
  [heading, STYLES.strong],
  [text, STYLES.quiet],
];

function drawDifferentiators(sheet: Sheet, clauses: ClauseDto[]) {
  sheet.heading('Why work with us');
  for (let at = 0; at < clauses.length; at += 2) {
    const pair = clauses.slice(at, at + 2);
    sheet.row(
      pair.map((one, side) => ({ x: side * RIGHT, width: HALF, texts: clause(one) })),
      { after: 8 },
    );
  }
  sheet.y += SECTION_GAP;
}

function drawNumbered(sheet: Sheet, heading: string, clauses: ClauseDto[]) {
  sheet.heading(heading);
  clauses.forEach((one, index) => {
    const number: Column = {
      width: 20,
      texts: [[`${index + 1}`, { ...STYLES.strong, colour: sheet.palette.primaryBright }]],
    };
    sheet.row([number, { x: 22, texts: clause(one) }], { after: 6 });
  });
  sheet.y += SECTION_GAP;
}

function drawSignature(sheet: Sheet, signature: SignatureDto, document: ProposalDocumentDto) {
  const signedOn = formatDateTime(signature.signedAt, document.agency.timeZone);
  sheet.row(
    [
      {
        x: INSET,
        width: WIDTH - 2 * INSET,
        texts: [
          ['Accepted and signed', STYLES.label],
          [signature.signerName, { font: 'script', size: 26, colour: sheet.palette.primary }],
          [`For ${document.clientLegalName ?? document.clientName}, on ${signedOn}`, STYLES.quiet],
        ],
      },
    ],
    { fill: neutrals.sand, padding: 14 },
  );
}
