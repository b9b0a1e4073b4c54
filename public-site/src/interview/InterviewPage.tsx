import type { InterviewPageDto } from '@firstday/backend/api';
import { formatAppointment } from '@firstday/backend/dates';
import { type PropsWithChildren, useState } from 'react';
import { asApiError } from '../api';
import { LinkedPage } from '../links/LinkedPage';
import { Message } from '../links/Message';
import { Notice } from '../ui/Notice';
import { AnswerOffer } from './AnswerOffer';
import { Arrangement } from './Arrangement';
import { Booked } from './Booked';
import { GiveVerdict } from './GiveVerdict';
import { isUnderWay, type PageProps, readPage } from './link';
import { OfferFacts } from './OfferFacts';
import { PickTime } from './PickTime';

export default function InterviewPage() {
  return (
    <LinkedPage load={readPage}>{(page, setPage) => <Current {...{ page, setPage }} />}</LinkedPage>
  );
}

const OFFER_CHANGED =
  'The offer was changed while this page was open, so you have not answered it. Please read it again.';

/** What decides which step is shown. */
const stepOf = ({ offer, interview, isInvited, takesVerdict }: InterviewPageDto) =>
  [offer?.id, offer?.status, interview?.hasBegun, isInvited, takesVerdict].join();

/** A refusal that leads to another step is said here, as the form that would say it has gone. */
function Current({
  page,
  setPage,
}: {
  page: InterviewPageDto;
  setPage: (page: InterviewPageDto) => void;
}) {
  const [refusal, setRefusal] = useState<string>();
  async function show(call: Promise<InterviewPageDto>) {
    setRefusal(undefined);
    try {
      setPage(await call);
    } catch (thrown) {
      const { status, message } = asApiError(thrown);
      const now = status === 409 ? await readPage().catch(() => page) : page;
      setPage(now);
      if (stepOf(now) !== stepOf(page)) {
        const hasNewTerms =
          [page, now].every(({ offer }) => offer?.status === 'open') &&
          now.offer?.id !== page.offer?.id;
        setRefusal(hasNewTerms && page.side === 'candidate' ? OFFER_CHANGED : message);
        scrollTo(0, 0);
      }
      throw thrown;
    }
  }
  return (
    <>
      {refusal && (
        <div className="container interview-page interview-refusal">
          <Notice isProblem>{refusal}</Notice>
        </div>
      )}
      <Steps {...{ page, show }} />
    </>
  );
}

const isBooked = ({ interview }: InterviewPageDto) => interview !== null && !interview.hasBegun;

/** An offer comes first, and leads on to an interview that is still to be held. */
function Steps({ page, show }: PageProps) {
  const [showsInterview, setShowsInterview] = useState(false);
  const [isCancelled, setCancelled] = useState(false);
  const isCandidate = page.side === 'candidate';
  const hasOffer = page.offer?.status === 'open' || page.offer?.status === 'accepted';
  const hasInterview = isBooked(page) || (isCandidate && page.isInvited);
  const button = (label: string, onClick: () => void) => (
    <button type="button" className="button button-outline" onClick={onClick}>
      {label}
    </button>
  );

  const aboutOffer = hasOffer
    ? button('Back to the offer', () => setShowsInterview(false))
    : page.offer && <Notice>{`The last offer was ${page.offer.status}.`}</Notice>;

  if (isCancelled)
    return (
      <Message
        heading="Your interview is cancelled"
        text={`We have told ${isCandidate ? page.companyName : page.candidateName}, and taken it out of both calendars.`}
      >
        {!isCandidate && <PortalLink />}
        {isCandidate && page.isInvited && button('Book another time', () => setCancelled(false))}
      </Message>
    );
  if (hasInterview && (showsInterview || !hasOffer))
    return isBooked(page) ? (
      <Booked {...{ page, show }} onCancelled={() => setCancelled(true)}>
        {aboutOffer}
      </Booked>
    ) : (
      <PickTime {...{ page, show }}>{aboutOffer}</PickTime>
    );
  const Rest = isCandidate ? ForCandidate : ForClient;
  return (
    <Rest {...{ page, show }}>
      {hasInterview &&
        button(
          isBooked(page) ? 'Move or cancel your interview' : 'Pick a time for your interview',
          () => setShowsInterview(true),
        )}
    </Rest>
  );
}

const PortalLink = () => (
  <a className="button button-outline" href="/portal">
    Open your portal
  </a>
);

/** `children` go with an offer. */
function ForCandidate({ page, show, children }: PropsWithChildren<PageProps>) {
  const { offer, companyName, interview } = page;
  if (offer?.status === 'open')
    return (
      <AnswerOffer key={offer.id} {...{ page, show, offer }}>
        {children}
      </AnswerOffer>
    );
  if (offer?.status === 'accepted')
    return (
      <Message
        isDone
        heading="Congratulations"
        text={`You have accepted the offer from ${companyName}. They will be in touch with your employment contract.`}
      >
        <OfferFacts offer={offer} />
        {children}
      </Message>
    );
  if (interview && isUnderWay(page))
    return (
      <Message
        heading="It is time for your interview"
        text={`It was set to start on ${formatAppointment(interview.startsAt)}.`}
      >
        <Arrangement page={page} />
      </Message>
    );
  if (offer)
    return offer.status === 'declined' ? (
      <Message
        heading="You have declined this offer"
        text="Thank you for letting us know. We will be in touch."
      />
    ) : (
      <Message
        heading="This offer has been withdrawn"
        text="We are sorry. Call us and we will talk it through."
      />
    );
  return interview ? (
    <Message
      heading="We will be in touch"
      text={`Your interview with ${companyName} was set for ${formatAppointment(interview.startsAt)}. If you missed it, please call us.`}
    />
  ) : (
    <Message
      heading="There is no interview to book"
      text="Nothing is booked for you just now. If you were expecting to choose a time, please call us."
    />
  );
}

function ForClient({ page, show, children }: PropsWithChildren<PageProps>) {
  const { offer, candidateName: name } = page;

  if (offer?.status === 'open' || offer?.status === 'accepted') {
    const words =
      offer.status === 'open'
        ? {
            heading: 'Your offer is made',
            text: `We will email you as soon as ${name} answers. You can change or withdraw it in your portal.`,
          }
        : { heading: `${name} said yes`, text: 'Please send them their employment contract.' };
    return (
      <Message isDone {...words}>
        <OfferFacts offer={offer} />
        <PortalLink />
        {children}
      </Message>
    );
  }
  if (page.takesVerdict) return <GiveVerdict {...{ page, show }} />;
  return (
    <Message
      heading={`No interview is booked with ${name}`}
      text={
        page.isInvited
          ? 'They have your open times, and you will get an invitation when they choose one.'
          : 'Your portal shows where things stand.'
      }
    >
      <PortalLink />
    </Message>
  );
}
