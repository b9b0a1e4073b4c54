import type { PortalMatchDto } from '@firstday/backend/api';
import { formatDateTime } from '@firstday/backend/dates';
import { LIMITS } from '@firstday/backend/limits';
import { Mail, MapPin, Phone } from 'lucide-react';
import { useId } from 'react';
import { telHref } from '../content';
import { Chips } from '../ui/Chips';
import { Details } from '../ui/Details';
import { Notice } from '../ui/Notice';
import { useCall } from '../ui/useCall';
import { usePortalActions } from './actions';
import { Dialog } from './Dialog';

interface ProfileProps {
  match: PortalMatchDto;
  /** Held by the card, so that closing the dialog loses nothing. */
  draft: string;
  onDraft: (text: string) => void;
  onClose: () => void;
}

/** All about a candidate, with the client's notes. */
export function Profile({
  match: { id, candidate, notes },
  draft,
  onDraft,
  onClose,
}: ProfileProps) {
  const { addNote } = usePortalActions();
  const { run, isBusy, error } = useCall();
  const field = useId();
  return (
    <Dialog title={candidate.name} onClose={onClose}>
      <Details
        items={[
          [MapPin, candidate.location],
          [Phone, candidate.phone && <a href={telHref(candidate.phone)}>{candidate.phone}</a>],
          [
            Mail,
            candidate.email && (
              <a href={`mailto:${encodeURIComponent(candidate.email).replace('%40', '@')}`}>
                {candidate.email}
              </a>
            ),
          ],
        ]}
      />
      {candidate.experienceSummary && <p className="as-typed">{candidate.experienceSummary}</p>}
      <Chips items={candidate.skills} />
      <form
        className="form notes"
        onSubmit={(event) => {
          event.preventDefault();
          if (draft.trim() && !isBusy) run(() => addNote(id, draft.trim()).then(() => onDraft('')));
        }}
      >
        <ul aria-label="Notes" aria-live="polite">
          {notes.map((note) => (
            <li key={note.id}>
              <p className="as-typed">{note.content}</p>
              <p className="fine-print">
                {note.author} · {formatDateTime(note.timestamp)}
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
          <p className="fine-print">Your colleagues and our team can read it.</p>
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
