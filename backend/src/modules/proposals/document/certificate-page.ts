import type { SealIdentity } from '../../../platform/pdf/seal/seal-identity.js';
import { type Sheet, STYLES } from '../../../platform/pdf/sheet.js';
import { formatDateTime } from '../../../shared/dates.js';
import type { SignedProposal } from '../proposal-reader.js';
import { numberOf } from '../proposal-rules.js';

export const TERMS_FILE = 'signed-terms.json';

export interface Moment {
  at: Date;
  what: string;
}

export interface Sealing {
  identity: SealIdentity;
  sealedAt: Date;
  timeline: Moment[];
  verifyUrl: string;
}

const SMALL = { size: 8.5 };
const SELF_SIGNED =
  'Its certificate is self-signed, so a PDF reader will say that the file is unchanged but that the signer is not known to it.';

function drawTable(sheet: Sheet, heading: string, rows: [string, string | null][]) {
  sheet.heading(heading);
  for (const [label, value] of rows) {
    if (value === null) continue;
    sheet.rule(5);
    sheet.row(
      [
        { width: 130, texts: [[label, { ...SMALL, ...STYLES.quiet }]] },
        { x: 138, texts: [[value, SMALL]] },
      ],
      { after: 4 },
    );
  }
  sheet.y += 14;
}

export function drawCertificate(sheet: Sheet, proposal: SignedProposal, sealing: Sealing): void {
  const { document, signature } = proposal;
  const { identity, sealedAt, verifyUrl } = sealing;
  const { name, timeZone } = document.agency;
  const time = (at: Date) => formatDateTime(at, timeZone);

  sheet.newPage();
  sheet.text('Certificate of signing', STYLES.title, 4);
  const client = document.clientLegalName ?? document.clientName;
  sheet.text(`${numberOf(proposal)}, between ${name} and ${client}`, STYLES.quiet, 18);
  drawTable(sheet, 'Signature', [
    ['Name typed', signature.signerName],
    ['Agreed to', signature.agreedTo],
    ['Time', `${time(signature.signedAt)} (${signature.signedAt.toISOString()})`],
    [
      'Link emailed to',
      signature.linkSentTo.join(', ') || 'Not emailed: the agency passed the link on itself',
    ],
    ['IP address', signature.ipAddress ?? 'Not known'],
    ['Browser', signature.userAgent ?? 'Not known'],
    [
      'Staff session',
      signature.staffPresent &&
        `${signature.staffPresent} of ${name} was signed in on that browser`,
    ],
    ['SHA-256 of the terms', signature.documentSha256],
  ]);
  drawTable(sheet, 'Timeline', [
    ...sealing.timeline.map(({ at, what }): [string, string] => [time(at), what]),
    [time(sealedAt), 'This PDF sealed'],
  ]);
  drawTable(sheet, 'Seal', [
    ['Certificate', identity.name],
    ['Its SHA-256', identity.fingerprint],
    ['Check this file at', verifyUrl],
  ]);
  sheet.text(
    [
      `${name} sealed this file digitally, so any change to it can be detected.`,
      ...(identity.isSelfSigned ? [SELF_SIGNED] : []),
      `The terms that were hashed are attached to it as ${TERMS_FILE}.`,
      'Times are from the agency’s server.',
    ].join(' '),
    { ...SMALL, ...STYLES.quiet },
  );
}
