import type { PublicProposalDto } from '@firstday/backend/api';
import { formatDate, formatDateTime } from '@firstday/backend/dates';
import { BadgeCheck, Download } from 'lucide-react';
import { FocusedHeading } from '../ui/FocusedHeading';
import { Notice } from '../ui/Notice';

const DELAYED =
  'Your signature is recorded. The sealed PDF is delayed, and we’ll send it as soon as it is ready.';

interface SignedProps {
  proposal: PublicProposalDto;
  pdfUrl: string;
}

export function SignedBanner({
  proposal: { signedAt, signerName, document, sealStatus },
  pdfUrl,
}: SignedProps) {
  if (!signedAt) return null;
  return (
    <div className="signed-banner no-print">
      <BadgeCheck />
      <p>
        <strong>Proposal Digitally Signed</strong>
        <span>{`By ${signerName ?? ''} on ${formatDate(signedAt, document.agency.timeZone)}`}</span>
      </p>
      {sealStatus === 'delayed' ? (
        <p>{DELAYED}</p>
      ) : (
        <a className="button button-main" href={pdfUrl} download>
          <Download /> Download Signed Agreement
        </a>
      )}
    </div>
  );
}

export function SignatureConfirmation({
  proposal,
  pdfUrl,
  takesFocus,
}: SignedProps & { takesFocus: boolean }) {
  const { signedAt, signerName, document } = proposal;
  if (!signedAt) return null;
  const title = 'Accepted and signed';
  return (
    <section className="signing signed">
      {takesFocus ? <FocusedHeading as="h2">{title}</FocusedHeading> : <h2>{title}</h2>}
      <p className="signature">{signerName}</p>
      <p>{`For ${document.clientName}, on ${formatDateTime(signedAt, document.agency.timeZone)}`}</p>
      {proposal.sealStatus === 'delayed' ? (
        <Notice>{DELAYED}</Notice>
      ) : (
        <>
          <a className="button button-outline no-print" href={pdfUrl} download>
            <Download /> Save your copy (PDF)
          </a>
          <p className="fine-print no-print">
            The PDF is sealed. Anyone with a copy can{' '}
            <a href="/verify">check that it is unchanged</a>.
          </p>
        </>
      )}
    </section>
  );
}
