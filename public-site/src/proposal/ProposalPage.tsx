import type { PublicProposalDto } from '@firstday/backend/api';
import { formatDate } from '@firstday/backend/dates';
import { proposalNumberOf } from '@firstday/backend/text';
import { Download } from 'lucide-react';
import { useState } from 'react';
import type { ApiError } from '../api';
import { telHref, useContent } from '../content';
import { Layout } from '../marketing/Layout';
import { thisLink } from '../links/useLinked';
import { Notice } from '../ui/Notice';
import { Spinner } from '../ui/Spinner';
import { Wordmark } from '../ui/Wordmark';
import { Clauses } from './Clauses';
import { Decline } from './Decline';
import { Investment } from './Investment';
import { LapsedNotice } from './LapsedNotice';
import { Parties } from './Parties';
import { SignatureConfirmation } from './SignatureConfirmation';
import { SignedBanner } from './SignedBanner';
import { SigningBox } from './SigningBox';
import { StaffPanel } from './StaffPanel';
import { isStaffView, useProposal } from './useProposal';
import { Versions } from './Versions';

export default function ProposalPage() {
  const { token } = thisLink();
  const pdfUrl = `/api/proposals/${token}/pdf`;
  const { proposal, error, load, setProposal } = useProposal(token);
  const [hasAnswered, setAnswered] = useState(false);
  if (!proposal || error?.status === 404) {
    return error ? (
      <Unavailable error={error} onRetry={() => void load()} />
    ) : (
      <Spinner label="Loading your proposal..." />
    );
  }

  const { document, status, expiresAt } = proposal;
  const { agency } = document;
  const isLapsed = status === 'expired' || status === 'declined';
  // Staff may open a proposal by its number, but only its link can answer it.
  const mayAnswer = !/^\d+$/.test(token);
  const canSign = status === 'sent' && mayAnswer;
  const answering = {
    token,
    proposal,
    onAttempt: () => setAnswered(true),
    onAnswered: (answered: PublicProposalDto) => setProposal({ ...proposal, ...answered }),
    onOutdated: ({ status }: ApiError) => (status === 409 || status === 404) && load(),
  };

  return (
    <main className="proposal-desk">
      {isStaffView(proposal) && (
        <StaffPanel proposal={proposal} onSaved={load} onOutdated={answering.onOutdated} />
      )}
      <SignedBanner proposal={proposal} pdfUrl={pdfUrl} />
      <article className="proposal">
        <header className="proposal-masthead">
          <Wordmark name={agency.name} />
          <p>{`Proposal ${proposalNumberOf(proposal)}, version ${proposal.version}`}</p>
        </header>
        <h1>Hiring proposal for {document.clientName}</h1>
        <p className="proposal-status">
          {!isLapsed && status !== 'draft' && <span className="badge">Active Hiring</span>}
          {status === 'sent' &&
            expiresAt &&
            `Valid until ${formatDate(expiresAt, agency.timeZone)}`}
        </p>
        {status === 'draft' && (
          <Notice>This is a draft. It can be signed once it has been sent.</Notice>
        )}
        {isLapsed && <LapsedNotice {...answering} mayAsk={mayAnswer} takesFocus={hasAnswered} />}
        <Versions token={token} proposal={proposal} />
        <Parties document={document} />
        <Investment document={document} canSign={canSign} />
        <Clauses title="Why work with us" clauses={document.differentiators} />
        <Clauses title="Our process" clauses={document.process} isNumbered />
        <Clauses title="Next steps" clauses={document.nextSteps} isNumbered />
        <Clauses title="Terms and conditions" clauses={document.terms} isNumbered />
        {canSign && (
          <>
            <SigningBox {...answering} />
            <Decline {...answering} />
          </>
        )}
        {status === 'sent' && !mayAnswer && (
          <Notice>
            The client signs here. Signing needs their link, not the proposal’s number.
          </Notice>
        )}
        <SignatureConfirmation
          proposal={proposal}
          pdfUrl={pdfUrl}
          briefUrl={hasAnswered ? `/brief/${token}` : undefined}
          takesFocus={hasAnswered}
        />
      </article>
      {status !== 'signed' && (
        <a className="button button-quiet no-print" href={pdfUrl} download>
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
          {error.status !== 403 && (
            <button type="button" className="button button-main" onClick={onRetry}>
              Try again
            </button>
          )}
        </div>
      )}
    </Layout>
  );
}
