import type { PortalMatchDto } from '@firstday/backend/api';
import { formatDateTime } from '@firstday/backend/dates';
import { LIMITS } from '@firstday/backend/limits';
import { useId } from 'react';
import { useContent } from '../content';
import { Notice } from '../ui/Notice';
import { useCall } from '../ui/useCall';
import { usePortalActions } from './actions';
import { Dialog } from './Dialog';
import { FullProfile } from './Shown';

interface ProfileProps {
  match: PortalMatchDto;
  /** Held by the card, so that closing the dialog loses nothing. */
  draft: string;
  onDraft: (text: string) => void;
  onClose: () => void;
}

/** All about a candidate, with the notes between the client and staff. */
export function Profile({ match, draft, onDraft, onClose }: ProfileProps) {
  const { id, candidate, notes } = match;
  const { tradingName } = useContent();
  const { addNote } = usePortalActions();
  const { run, isBusy, error } = useCall();
  const field = useId();
  return (
    <Dialog title={candidate.name} onClose={onClose}>
      <FullProfile shown={match} />
      <form
        className="form notes"
        onSubmit={(event) => {
          event.preventDefault();
          if (draft.trim() && !isBusy) run(() => addNote(id, draft.trim()).then(() => onDraft('')));
        }}
      >
        <ul aria-label="Notes" aria-live="polite">
          {notes.map((note) => (
            <li key={note.id} className={note.isFromAgency ? 'note-reply' : undefined}>
              <p className="as-typed">{note.content}</p>
              <p className="fine-print">
                {note.isFromAgency ? `${note.author}, ${tradingName}` : note.author} ·{' '}
                {formatDateTime(note.timestamp)}
              </p>
            </li>
          ))}
        </ul>
        <div className="field">
          <label htmlFor={field}>Add a note</label>
          <textarea
            id={field}
            rows={3}
            maxLength={LIMITS.longText}
            value={draft}
            onChange={({ target }) => onDraft(target.value)}
          />
          <p className="fine-print">
            Ask us anything. We reply here and by email, and the candidate never sees it.
          </p>
        </div>
        {error && <Notice isProblem>{error.message}</Notice>}
        <button
          type="submit"
          className="button button-main"
          aria-disabled={isBusy || !draft.trim()}
        >
          {isBusy ? 'Saving...' : 'Save Note'}
        </button>
      </form>
    </Dialog>
  );
}
