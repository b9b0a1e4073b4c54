import type { SignatureDto } from '@firstday/backend/api';
import { Link } from '@mui/material';
import { Facts } from '../../ui/record/Facts';
import { Panel } from '../../ui/record/Panel';
import { formatDateTime } from '../../ui/time';

export function SignaturePanel({
  signature,
  isSealed,
}: {
  signature: SignatureDto;
  isSealed: boolean;
}) {
  const sealed = (
    <>
      Sealed. Anyone can <Link href="/verify">check a copy</Link>.
    </>
  );
  return (
    <Panel title="Signature">
      <Facts
        facts={[
          ['Signed by', <strong>{signature.signerName}</strong>],
          ['Signed on', formatDateTime(signature.signedAt)],
          ['Version', signature.versionNumber],
          [
            'Link emailed to',
            signature.linkSentTo.join(', ') || 'Nobody: it was passed on some other way',
          ],
          ['IP address', signature.ipAddress],
          ['Browser', signature.userAgent],
          [
            'Staff session',
            signature.staffPresent && `${signature.staffPresent} was signed in on that browser`,
          ],
          ['SHA-256', signature.documentSha256],
          ['PDF', isSealed ? sealed : 'Waiting to be sealed'],
        ]}
      />
    </Panel>
  );
}
