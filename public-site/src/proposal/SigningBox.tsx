import type { ProposalVersionDto, PublicProposalDto, SignProposalDto } from '@firstday/backend/api';
import { LIMITS } from '@firstday/backend/limits';
import { formatMoney } from '@firstday/backend/money';
import { PenLine } from 'lucide-react';
import { useState } from 'react';
import { asApiError, get, post } from '../api';
import { Notice } from '../ui/Notice';

interface SigningBoxProps {
  path: string;
  proposal: PublicProposalDto;
  onAttempt: () => void;
  onSigned: (signed: PublicProposalDto) => void;
  /** The proposal on the server is no longer the one on the page. */
  onOutdated: () => Promise<unknown>;
}

async function changesSince(path: string, version: number) {
  const versions = await get<ProposalVersionDto[]>(`${path}/versions`).catch(() => []);
  return versions
    .flatMap((one) => (one.versionNumber > version && one.changes ? [one.changes] : []))
    .reverse();
}

export function SigningBox({ path, proposal, onAttempt, onSigned, onOutdated }: SigningBoxProps) {
  const { document, version } = proposal;
  const [name, setName] = useState('');
  const [isSigning, setSigning] = useState(false);
  const [problem, setProblem] = useState<string[]>();

  async function sign() {
    setSigning(true);
    setProblem(undefined);
    onAttempt();
    try {
      const body: SignProposalDto = { signerName: name.trim(), version };
      onSigned(await post<PublicProposalDto>(`${path}/sign`, body));
    } catch (thrown) {
      const { status, message } = asApiError(thrown);
      const isOutdated = status === 409 || status === 404;
      setProblem([message, ...(isOutdated ? await changesSince(path, version) : [])]);
      if (isOutdated) await onOutdated();
    } finally {
      setSigning(false);
    }
  }

  return (
    <form
      id="sign"
      className="signing form no-print"
      onSubmit={(event) => {
        event.preventDefault();
        void sign();
      }}
    >
      <div>
        <h2>Accept &amp; Sign</h2>
        <p>
          {document.roleTitle}, at <strong>{formatMoney(document.feeCents)}</strong> for each hire,
          GST inclusive.
        </p>
      </div>
      <div className="field">
        <label htmlFor="signer">Your full name</label>
        <input
          id="signer"
          className="signature-input"
          placeholder="Enter your full name to sign"
          autoComplete="name"
          maxLength={LIMITS.shortText}
          aria-describedby="agreement"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </div>
      <p id="agreement" className="agreement">
        {document.agreement}
      </p>
      {problem && (
        <Notice isProblem>
          {problem.map((line, index) => (
            <p key={index}>{line}</p>
          ))}
        </Notice>
      )}
      <button type="submit" className="button button-main" disabled={isSigning || !name.trim()}>
        <PenLine /> {isSigning ? 'Signing...' : 'Accept Proposal & Sign'}
      </button>
      <p className="fine-print">
        We record your name, the time, your IP address and your browser as evidence of signing.
      </p>
    </form>
  );
}
