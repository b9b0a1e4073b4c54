import type { PublicProposalDto } from '@firstday/backend/api';
import { formatDate } from '@firstday/backend/dates';
import { BadgeCheck, Download } from 'lucide-react';
import { SEAL_DELAYED } from './seal';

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
        <p>{SEAL_DELAYED}</p>
      ) : (
        <a className="button button-main" href={pdfUrl} download>
          <Download /> Download Signed Agreement
        </a>
      )}
    </div>
  );
}
