import type { SealedAgreementDto, VerdictDto } from '@firstday/backend/api';
import { formatDateTime } from '@firstday/backend/dates';
import { LIMITS } from '@firstday/backend/limits';
import { proposalNumberOf } from '@firstday/backend/text';
import { FileUp, ShieldCheck, ShieldX } from 'lucide-react';
import { useState } from 'react';
import { api, ApiError } from '../api';
import { useContent } from '../content';
import { Layout } from '../marketing/Layout';
import { BackToHome } from '../marketing/parts/BackToHome';
import { FocusedHeading } from '../ui/FocusedHeading';
import { Notice } from '../ui/Notice';
import { useCall } from '../ui/useCall';
import { useHydrated } from '../ui/useHydrated';

const LIMIT = LIMITS.verifyMegabytes;

export function VerifyPage() {
  const { tradingName } = useContent();
  const isHydrated = useHydrated();
  const { isBusy, error, run } = useCall();
  const [checked, setChecked] = useState<VerdictDto & { name: string }>();

  async function check(file: File) {
    setChecked(undefined);
    if (file.size > LIMIT * 1_000_000) {
      throw new ApiError(`The file is larger than the limit of ${LIMIT} MB.`);
    }
    setChecked({ ...(await api.post('/api/verify', { form: { file } })), name: file.name });
  }

  return (
    <Layout aside={<BackToHome />}>
      <div className="container message verify">
        <h1>Check a signed agreement</h1>
        <p className="lead">Find out whether a PDF is, unchanged, one that {tradingName} sealed.</p>
        {/* The input covers the whole box, so the browser itself takes a dropped file. */}
        <label className="drop-zone">
          <FileUp />
          <strong>{isBusy ? 'Checking...' : 'Drop the PDF here, or choose it'}</strong>
          <span className="fine-print">Up to {LIMIT} MB. We check it and keep no copy.</span>
          <input
            type="file"
            accept=".pdf,application/pdf"
            disabled={!isHydrated}
            onChange={({ target }) => {
              const file = target.files?.[0];
              if (file) run(() => check(file));
              // So that choosing the same file again checks it again.
              target.value = '';
            }}
          />
        </label>
        {error && <Notice isProblem>{error.message}</Notice>}
        {checked?.agreement && <Sealed name={checked.name} agreement={checked.agreement} />}
        {checked?.isSealed === false && (
          <section className="verdict verdict-unknown">
            <ShieldX />
            <div>
              <FocusedHeading as="h2">We did not seal this file</FocusedHeading>
              <p>
                {checked.name} matches no agreement that {tradingName} sealed. It may be an unsigned
                copy, or have been changed. Printing to PDF, or saving from some readers, is a
                change too: try the file attached to our email.
              </p>
            </div>
          </section>
        )}
      </div>
    </Layout>
  );
}

function Sealed({ name, agreement }: { name: string; agreement: SealedAgreementDto }) {
  const { agencyName, clientName, signerName, signedAt, sealedAt, timeZone } = agreement;
  return (
    <section className="verdict">
      <ShieldCheck />
      <div>
        <FocusedHeading as="h2">Genuine and unchanged</FocusedHeading>
        <p>
          {name} is exactly the file that {agencyName} sealed on{' '}
          <strong>{formatDateTime(sealedAt, timeZone)}</strong>.
        </p>
        <p>
          It is Proposal {proposalNumberOf(agreement)} for {clientName}, signed by {signerName} on{' '}
          {formatDateTime(signedAt, timeZone)}.
        </p>
      </div>
    </section>
  );
}
