import { formatDate } from '@firstday/backend/dates';
import { proposalNumberOf } from '@firstday/backend/text';
import { Download } from 'lucide-react';
import { useState } from 'react';
import type { ApiError } from '../api';
import { telHref, useContent } from '../content';
import { Layout } from '../marketing/Layout';
import { Notice } from '../ui/Notice';
import { Wordmark } from '../ui/Wordmark';
import { Clauses, Investment, Parties } from './sections';
import { SignatureConfirmation, SignedBanner } from './Signed';
import { SigningBox } from './SigningBox';
import { Spinner } from './Spinner';
import { useProposal } from './useProposal';

const CLOSED_BECAUSE: Record<string, string | undefined> = {
  draft: 'This is a draft. It can be signed once it has been sent.',
  expired: 'This proposal has expired and can no longer be signed.',
  declined: 'This proposal was declined and can no longer be signed.',
};

export default function ProposalPage({ token }: { token: string }) {
  const path = `/api/proposals/${token}`;
  const { proposal, error, load, setProposal } = useProposal(path);
  const [hasTriedToSign, setTriedToSign] = useState(false);
  if (!proposal || error?.status === 404) {
    return error ? <Unavailable error={error} onRetry={() => void load()} /> : <Spinner />;
  }

  const { document, status, expiresAt } = proposal;
  const { agency } = document;
  const closed = CLOSED_BECAUSE[status] && (
    <Notice isProblem={hasTriedToSign}>
      {CLOSED_BECAUSE[status]} Call <a href={telHref(agency.phone)}>{agency.phone}</a> or write to{' '}
      <a href={`mailto:${agency.email}`}>{agency.email}</a> and we’ll help.
    </Notice>
  );

  return (
    <main className="proposal-desk">
      <SignedBanner proposal={proposal} pdfUrl={`${path}/pdf`} />
      <article className="proposal">
        <header className="proposal-masthead">
          <Wordmark name={agency.name} />
          <p>{`Proposal ${proposalNumberOf(proposal)}, version ${proposal.version}`}</p>
        </header>
        <h1>Hiring proposal for {document.clientName}</h1>
        <p className="proposal-status">
          {!closed && <span className="badge">Active Hiring</span>}
          {status === 'sent' &&
            expiresAt &&
            `Valid until ${formatDate(expiresAt, agency.timeZone)}`}
        </p>
        {!hasTriedToSign && closed}
        <Parties document={document} />
        <Investment document={document} canSign={status === 'sent'} />
        <Clauses title="Why work with us" clauses={document.differentiators} />
        <Clauses title="Our process" clauses={document.process} isNumbered />
        <Clauses title="Next steps" clauses={document.nextSteps} isNumbered />
        <Clauses title="Terms and conditions" clauses={document.terms} isNumbered />
        {status === 'sent' && (
          <SigningBox
            path={path}
            proposal={proposal}
            onAttempt={() => setTriedToSign(true)}
            onSigned={setProposal}
            onOutdated={load}
          />
        )}
        {hasTriedToSign && closed}
        <SignatureConfirmation
          proposal={proposal}
          pdfUrl={`${path}/pdf`}
          takesFocus={hasTriedToSign}
        />
      </article>
      {status !== 'signed' && (
        <a className="button button-quiet no-print" href={`${path}/pdf`} download>
          <Download /> Download an unsigned copy
        </a>
      )}
    </main>
  );
}

function Unavailable({ error, onRetry }: { error: ApiError; onRetry: () => void }) {
  const { phone } = useContent();
  return (
    <Layout>
      {error.status === 404 ? (
        <div className="container message">
          <h1>Proposal Not Found</h1>
          <p className="lead">
            The proposal you&apos;re looking for doesn&apos;t exist or has been removed.
          </p>
          <p>
            Expecting one? Call <a href={telHref(phone)}>{phone}</a> and we’ll send a new link.
          </p>
        </div>
      ) : (
        <div className="container message">
          <h1>We couldn’t load your proposal</h1>
          <p className="lead">{error.message}</p>
          <button type="button" className="button button-main" onClick={onRetry}>
            Try again
          </button>
        </div>
      )}
    </Layout>
  );
}
