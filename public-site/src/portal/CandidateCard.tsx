import type { PortalMatchDto } from '@firstday/backend/api';
import { MATCH_STATUS, MATCH_STATUSES, type MatchStatus } from '@firstday/backend/shortlists';
import { count, excerpt } from '@firstday/backend/text';
import { BriefcaseBusiness, FileText, MapPin, StickyNote } from 'lucide-react';
import { useState } from 'react';
import { Chips } from '../ui/Chips';
import { Details } from '../ui/Details';
import { usePortalActions } from './actions';
import { Badge, toneStyle } from './Badge';
import { bookedTimeOf } from './bookedTimeOf';
import { BookInterview } from './BookInterview';
import { Interview } from './Interview';
import { Profile } from './Profile';
import { RejectDialog } from './RejectDialog';
import { useAttempt } from './useAttempt';

export function CandidateCard({ match, isFilled }: { match: PortalMatchDto; isFilled: boolean }) {
  const { id, candidate, status, notes } = match;
  const { name, yearsExperience: years, resumeUrl } = candidate;
  const actions = usePortalActions();
  const attempt = useAttempt();
  const [open, setOpen] = useState<'profile' | 'booking' | 'reject'>();
  const [draft, setDraft] = useState('');
  const close = () => setOpen(undefined);
  const markViewed = () => !match.isViewed && attempt(actions.view(id), 'Something went wrong');
  function openProfile() {
    setOpen('profile');
    markViewed();
  }
  const isOffered = (one: MatchStatus) => !isFilled || [status, 'matched', 'reject'].includes(one);
  const choose = (chosen: MatchStatus) =>
    chosen === 'reject' && bookedTimeOf(match) ? setOpen('reject') : setStatus(chosen);
  const setStatus = (chosen: MatchStatus) =>
    attempt(actions.setMatchStatus(id, chosen), 'The status was not changed', {
      title: 'Status updated',
      text: `${name}: ${MATCH_STATUS[chosen][0]}`,
    });

  return (
    <article className="candidate" aria-label={name}>
      <div className="candidate-head">
        <h3>
          <button type="button" onClick={openProfile}>
            {name}
          </button>
        </h3>
        {match.matchScore !== null && (
          <p className="score">
            <strong>{match.matchScore}%</strong> match
          </p>
        )}
      </div>
      {match.isPlacedElsewhere && (
        <p>
          <Badge look={['Placed elsewhere', 'warning']} />
        </p>
      )}
      <Details
        items={[
          [MapPin, candidate.location],
          [BriefcaseBusiness, years !== null && count(years, 'year')],
        ]}
      />
      {candidate.experienceSummary && <p>{excerpt(candidate.experienceSummary, 140)}</p>}
      <Chips items={candidate.skills} atMost={3} />
      <div className="candidate-foot">
        <Interview match={match} isFilled={isFilled} onPropose={() => setOpen('booking')} />
        <div className="candidate-tools">
          <div className="field">
            <select
              aria-label={`Status of ${name}`}
              style={toneStyle(MATCH_STATUS[status][1])}
              value={status}
              onChange={({ target }) => choose(target.value as MatchStatus)}
            >
              {MATCH_STATUSES.filter(isOffered).map((one) => (
                <option key={one} value={one}>
                  {MATCH_STATUS[one][0]}
                </option>
              ))}
            </select>
          </div>
          {status === 'matched' && !isFilled && (
            <button type="button" className="button button-main" onClick={() => setOpen('booking')}>
              Book Interview
            </button>
          )}
        </div>
        <div className="candidate-tools">
          {resumeUrl && (
            <a
              className="button button-quiet"
              href={resumeUrl}
              target="_blank"
              rel="noreferrer"
              onClick={markViewed}
            >
              <FileText /> Resume
            </a>
          )}
          <button type="button" className="button button-quiet" onClick={openProfile}>
            <StickyNote /> {notes.length > 0 ? `Notes (${notes.length})` : 'Notes'}
          </button>
        </div>
      </div>
      {open === 'profile' && (
        <Profile match={match} draft={draft} onDraft={setDraft} onClose={close} />
      )}
      {open === 'reject' && (
        <RejectDialog match={match} onReject={() => setStatus('reject')} onClose={close} />
      )}
      <BookInterview match={match} isOpen={open === 'booking'} onClose={close} />
    </article>
  );
}
