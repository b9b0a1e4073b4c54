import type { SignProposalDto } from '@firstday/backend/api';
import { LIMITS } from '@firstday/backend/limits';
import { formatMoney } from '@firstday/backend/money';
import { PenLine } from 'lucide-react';
import { useState } from 'react';
import { api } from '../api';
import { Notice } from '../ui/Notice';
import { useCall } from '../ui/useCall';
import type { AnswerProps } from './answer-props';
import { Changes } from './Changes';

export function SigningBox({ token, proposal, onAttempt, onAnswered, onOutdated }: AnswerProps) {
  const { document, version } = proposal;
  const [name, setName] = useState('');
  // An edit made meanwhile must be acknowledged, or a second press of Enter would sign it unread.
  const [versionRead, setVersionRead] = useState(version);
  const [changesFrom, setChangesFrom] = useState(version);
  const { isBusy: isSigning, error, run } = useCall();

  function sign() {
    onAttempt();
    setChangesFrom(version);
    const body: SignProposalDto = { signerName: name.trim(), version };
    run(
      async () =>
        onAnswered(await api.post('/api/proposals/{id}/sign', { path: { id: token }, body })),
      onOutdated,
    );
  }

  return (
    <form
      id="sign"
      className="signing form no-print"
      onSubmit={(event) => {
        event.preventDefault();
        sign();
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
      {error && (
        <Notice isProblem>
          <p>{error.message}</p>
          {changesFrom !== version && <Changes token={token} from={changesFrom} to={version} />}
        </Notice>
      )}
      {changesFrom !== version && (
        <label className="checkbox">
          <input
            type="checkbox"
            checked={versionRead === version}
            onChange={({ target }) => setVersionRead(target.checked ? version : changesFrom)}
          />
          I have read the updated proposal.
        </label>
      )}
      <button
        type="submit"
        className="button button-main"
        disabled={isSigning || !name.trim() || versionRead !== version}
      >
        <PenLine /> {isSigning ? 'Signing...' : 'Accept Proposal & Sign'}
      </button>
      <p className="fine-print">
        We record your name, the time, your IP address and your browser as evidence of signing.
      </p>
    </form>
  );
}
