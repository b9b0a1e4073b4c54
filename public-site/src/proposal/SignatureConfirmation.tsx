import type { PublicProposalDto } from '@firstday/backend/api';
import { formatDateTime } from '@firstday/backend/dates';
import { ArrowRight, Download } from 'lucide-react';
import { FocusedHeading } from '../ui/FocusedHeading';
import { Notice } from '../ui/Notice';
import { SEAL_DELAYED } from './seal';

interface SignedProps {
  proposal: PublicProposalDto;
  pdfUrl: string;
}

export function SignatureConfirmation({
  proposal,
  pdfUrl,
  briefUrl,
  takesFocus,
}: SignedProps & { briefUrl?: string; takesFocus: boolean }) {
  const { signedAt, signerName, document } = proposal;
  if (!signedAt) return null;
  const title = 'Accepted and signed';
  return (
    <section className="signing signed">
      {takesFocus ? <FocusedHeading as="h2">{title}</FocusedHeading> : <h2>{title}</h2>}
      <p className="signature">{signerName}</p>
      <p>{`For ${document.clientLegalName ?? document.clientName}, on ${formatDateTime(signedAt, document.agency.timeZone)}`}</p>
      {briefUrl && (
        <div className="signed-next no-print">
          <p>
            <strong>One more step.</strong> Confirm your brief and mark when you can interview, so
            that we can start.
          </p>
          <a className="button button-main" href={briefUrl}>
            Confirm your brief <ArrowRight />
          </a>
        </div>
      )}
      {proposal.sealStatus === 'delayed' ? (
        <Notice>{SEAL_DELAYED}</Notice>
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
