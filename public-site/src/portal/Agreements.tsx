import type { PortalDocumentsDto } from '@firstday/backend/api';
import { formatDate } from '@firstday/backend/dates';
import { formatMoney } from '@firstday/backend/money';
import { Download } from 'lucide-react';
import { useContent } from '../content';
import { Rows } from './Rows';

export function Agreements({ agreements }: Pick<PortalDocumentsDto, 'agreements'>) {
  const { timeZone } = useContent();
  if (agreements.length === 0) return null;
  return (
    <section className="portal-panel">
      <h2>Signed agreements</h2>
      <Rows noun="agreement">
        {agreements.map(({ id, roleTitle, feeCents, signerName, signedAt }) => (
          <li key={id}>
            <p>
              <strong>{roleTitle}</strong>
              {formatMoney(feeCents)} for each hire, GST inclusive. Signed by {signerName} on{' '}
              {signedAt && formatDate(signedAt, timeZone)}.
            </p>
            <a
              className="button button-outline"
              href={`/api/portal/agreements/${id}/pdf`}
              download
              aria-label={`Download the agreement for ${roleTitle}`}
            >
              <Download /> Download
            </a>
          </li>
        ))}
      </Rows>
    </section>
  );
}
