import type { BriefDto, SaveBriefDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { useState } from 'react';
import { api } from '../api';
import { remember } from '../forms/tab-storage';
import { LinkedPage } from '../links/LinkedPage';
import { Message } from '../links/Message';
import { thisLink } from '../links/useLinked';
import { Ticks } from '../ui/Ticks';
import { BriefForm } from './BriefForm';

const path = () => ({ id: thisLink().token });
const draftName = () => `brief.${thisLink().token}`;
const load = () => api.get('/api/proposals/{id}/brief', { path: path() });

export default function BriefPage() {
  const [isSent, setSent] = useState(false);
  return (
    <LinkedPage load={load}>
      {(brief, setBrief) => {
        if (isSent) return <Sent brief={brief} onChange={() => setSent(false)} />;
        if (!brief.mayEditInterviews)
          return (
            <Message
              heading="This is now in your portal"
              text={`Your brief for ${brief.title} can no longer be changed here. Your portal has your candidates and your interview times.`}
            >
              <a className="button button-main" href="/portal">
                Sign in to your portal
              </a>
            </Message>
          );
        const save = async (body: SaveBriefDto) => {
          setBrief(await api.put('/api/proposals/{id}/brief', { path: path(), body }));
          remember(draftName(), null);
          setSent(true);
        };
        return (
          <div className="container linked-page">
            <header>
              <p className="eyebrow">{brief.title}</p>
              <h1>
                {!brief.mayEditRole
                  ? 'When can you interview?'
                  : brief.confirmedAt
                    ? 'Your brief'
                    : 'Confirm your brief'}
              </h1>
              <p className="lead">
                {brief.mayEditRole
                  ? 'Check what we have, fill in the gaps, and mark when you can interview. It takes two minutes.'
                  : 'We have started your search. Mark some times, and the candidates whom you choose will book themselves in.'}
              </p>
            </header>
            <BriefForm
              brief={brief}
              hasRole={brief.mayEditRole}
              className="card"
              draftName={draftName()}
              onSave={save}
            />
          </div>
        );
      }}
    </LinkedPage>
  );
}

function Sent({ brief, onChange }: { brief: BriefDto; onChange: () => void }) {
  const hours = brief.interviews.openHours.length;
  return (
    <Message
      isDone
      heading="Thank you. Leave it with us"
      text={`We have what we need to find your ${brief.title}.`}
    >
      <Ticks
        items={[
          brief.mayEditRole
            ? 'We launch your campaign within 1 business day.'
            : 'Your campaign is under way.',
          'We email you as soon as we have people worth meeting.',
          hours > 0
            ? `Those you choose book themselves into the ${count(hours, 'hour')} that you marked.`
            : 'We ask for your interview times when you choose someone.',
        ]}
      />
      <button type="button" className="button button-outline" onClick={onChange}>
        Change something
      </button>
    </Message>
  );
}
