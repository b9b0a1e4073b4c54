import type { GiveVerdictDto, MakeOfferDto } from '@firstday/backend/api';
import { formatDate } from '@firstday/backend/dates';
import { api } from '../api';
import { thisLink } from '../links/useLinked';
import { Notice } from '../ui/Notice';
import { Arrangement } from './Arrangement';
import { isUnderWay, type PageProps } from './link';
import { OfferForm } from './OfferForm';
import { RejectionForm } from './RejectionForm';
import { VerdictButtons } from './VerdictButtons';

export function GiveVerdict({ page, show }: PageProps) {
  const { candidateName: name, interview, offerStart } = page;
  const verdict = interview?.verdict ?? null;
  const give = (body: GiveVerdictDto) =>
    show(api.put('/api/interviews/{token}/verdict', { path: thisLink(), body }));
  const offer = (body: MakeOfferDto) =>
    show(api.post('/api/interviews/{token}/offer', { path: thisLink(), body }));
  const replies = {
    yes: 'Thank you. If you are ready, you can make the offer now.',
    again: page.isInvited
      ? `Thank you. We have sent ${name} your open times.`
      : `Thank you. We will arrange it with ${name}. Marking more times in your portal is the quickest way.`,
    no: `Thank you. We will let ${name} know.`,
    no_show: 'We are sorry about that. We will find out what happened, and come back to you.',
  };
  return (
    <div className="container linked-page interview-page">
      <header>
        <p className="eyebrow">{`${page.roleTitle}, ${formatDate(interview?.startsAt ?? '')}`}</p>
        <h1>How did it go with {name}?</h1>
      </header>
      {!verdict && isUnderWay(page) && <Arrangement page={page} />}
      <VerdictButtons given={verdict} onGive={(chosen) => give({ verdict: chosen })} />
      <p className="lead" role="status">
        {verdict && replies[verdict]}
      </p>
      {verdict === 'yes' && (
        <section className="card form">
          <h2 className="card-title">Make an offer</h2>
          {page.offer?.status === 'declined' && <Notice>{name} declined your last offer.</Notice>}
          <OfferForm name={name} start={page.offer ?? offerStart ?? {}} onOffer={offer} />
        </section>
      )}
      {verdict === 'no' && !page.hasReason && (
        <section className="card">
          <RejectionForm label="Tell us why" onReject={(why) => give({ verdict: 'no', ...why })} />
        </section>
      )}
    </div>
  );
}
