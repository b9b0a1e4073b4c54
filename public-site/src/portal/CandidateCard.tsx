import { MATCH_STATUS, MATCH_STATUSES, type MatchStatus } from '@firstday/backend/shortlists';
import { FileText, MessageSquare } from 'lucide-react';
import { useState } from 'react';
import { usePortalActions } from './actions';
import { Badge, toneStyle } from './Badge';
import { bookedTimeOf } from './bookedTimeOf';
import { BriefDialog } from './BriefDialog';
import { CallOffDialog } from './CallOffDialog';
import type { CardDialog, CardProps } from './card';
import { InviteDialog } from './InviteDialog';
import { MoveDialog } from './MoveDialog';
import { NextStep } from './NextStep';
import { OfferDialog } from './OfferDialog';
import { Profile } from './Profile';
import { ProposeTimes } from './ProposeTimes';
import { RejectDialog } from './RejectDialog';
import { Summary } from './Shown';
import { useAttempt } from './useAttempt';

export function CandidateCard({ match, role }: Omit<CardProps, 'onOpen'>) {
  const { id, candidate, status, notes } = match;
  const { name, resumeUrl } = candidate;
  const actions = usePortalActions();
  const attempt = useAttempt();
  const [open, setOpen] = useState<CardDialog>();
  const [draft, setDraft] = useState('');
  const close = () => setOpen(undefined);
  const card = { match, role, onOpen: setOpen };
  const markViewed = () => attempt(actions.view(id), 'Something went wrong');
  function openProfile() {
    setOpen('profile');
    markViewed();
  }
  const isFilled = role.status === 'filled';
  const isOut = !match.isAvailable && !match.isPlacedElsewhere;
  const isOffered = (one: MatchStatus) =>
    one === status ||
    one === 'reject' ||
    (!isOut &&
      (one === 'matched' || (!isFilled && (one !== 'book_interview' || match.isAvailable))));
  function choose(chosen: MatchStatus) {
    // These two can mail the candidate, which a slip in a menu must not.
    if (chosen === 'reject') setOpen('reject');
    else if (chosen === 'book_interview' && !bookedTimeOf(match)) setOpen('invite');
    else
      attempt(actions.setMatchStatus(id, { status: chosen }), 'The status was not changed', {
        title: 'Status updated',
        text: `${name}: ${MATCH_STATUS[chosen][0]}`,
      });
  }
  const hasReply = notes.at(-1)?.isFromAgency === true;

  return (
    <article className="candidate" aria-label={name}>
      <Summary shown={match} onOpen={openProfile} />
      {(match.isPlacedElsewhere || (!match.isAvailable && status !== 'hired')) && (
        <p>
          <Badge
            look={[match.isPlacedElsewhere ? 'Placed elsewhere' : 'No longer available', 'warning']}
          />
        </p>
      )}
      <div className="candidate-foot">
        <NextStep {...card} />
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
          {status === 'matched' &&
            !isFilled &&
            match.isAvailable &&
            !match.isInvited &&
            !bookedTimeOf(match) &&
            match.offer?.status !== 'open' && (
              <button
                type="button"
                className="button button-main"
                onClick={() => setOpen('invite')}
              >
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
            <MessageSquare /> Notes
            {hasReply ? (
              <Badge look={['From us', 'info']} />
            ) : (
              notes.length > 0 && ` (${notes.length})`
            )}
          </button>
        </div>
      </div>
      {open === 'profile' && (
        <Profile match={match} draft={draft} onDraft={setDraft} onClose={close} />
      )}
      {open === 'invite' && <InviteDialog {...card} />}
      {open === 'times' && <BriefDialog role={role} onClose={close} />}
      {open === 'move' && <MoveDialog {...card} />}
      {(open === 'cancel' || open === 'withdraw') && (
        <CallOffDialog {...card} what={open === 'cancel' ? 'interview' : 'offer'} />
      )}
      {open === 'reject' && <RejectDialog match={match} onClose={close} />}
      {open === 'offer' && <OfferDialog {...card} />}
      <ProposeTimes match={match} role={role} isOpen={open === 'propose'} onClose={close} />
    </article>
  );
}
