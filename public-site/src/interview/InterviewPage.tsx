import type { InterviewPageDto } from '@firstday/backend/api';
import { formatAppointment } from '@firstday/backend/dates';
import { asApiError } from '../api';
import { LinkedPage } from '../links/LinkedPage';
import { Message } from '../links/Message';
import { AnswerOffer } from './AnswerOffer';
import { Booked } from './Booked';
import { GiveVerdict } from './GiveVerdict';
import { type PageProps, readPage } from './link';
import { OfferFacts } from './OfferFacts';
import { PickTime } from './PickTime';

export default function InterviewPage() {
  return (
    <LinkedPage load={readPage}>
      {(page, setPage) => {
        const show: PageProps['show'] = (call) =>
          call.then(setPage, async (thrown: unknown) => {
            if (asApiError(thrown).status === 409) await readPage().then(setPage, () => undefined);
            throw thrown;
          });
        return page.side === 'client' ? (
          <ForClient {...{ page, show }} />
        ) : (
          <ForCandidate {...{ page, show }} />
        );
      }}
    </LinkedPage>
  );
}

const isBooked = ({ interview }: InterviewPageDto) => interview !== null && !interview.hasBegun;

function ForCandidate({ page, show }: PageProps) {
  const { offer, companyName, interview } = page;
  if (offer?.status === 'open') return <AnswerOffer key={offer.id} {...{ page, show, offer }} />;
  if (offer?.status === 'accepted')
    return (
      <Message
        isDone
        heading="Congratulations"
        text={`You have accepted the offer from ${companyName}. They will be in touch with your employment contract.`}
      >
        <OfferFacts offer={offer} />
      </Message>
    );
  if (isBooked(page)) return <Booked {...{ page, show }} />;
  if (page.isInvited) return <PickTime {...{ page, show }} />;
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
      heading="Thank you for your time"
      text={`Your interview with ${companyName} was set for ${formatAppointment(interview.startsAt)}. We will be in touch about what comes next.`}
    />
  ) : (
    <Message
      heading="There is no interview to book"
      text="Nothing is booked for you just now. If you were expecting to choose a time, please call us."
    />
  );
}

function ForClient({ page, show }: PageProps) {
  const { offer, candidateName: name } = page;
  const portal = (
    <a className="button button-outline" href="/portal">
      Open your portal
    </a>
  );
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
        {portal}
      </Message>
    );
  }
  if (isBooked(page)) return <Booked {...{ page, show }} />;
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
      {portal}
    </Message>
  );
}
