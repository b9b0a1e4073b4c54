import type { ProposalDto, UpdateProposalDto } from '@firstday/backend/api';
import { LIMITS } from '@firstday/backend/limits';
import { formatMoney, toCents, readDollars, stepDollars } from '@firstday/backend/money';
import { ACTIVITY_EVENTS, LAST_ACTIVITY_KEY } from '@firstday/backend/session';
import { Pencil } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { api, type ApiError } from '../api';
import { FocusedHeading } from '../ui/FocusedHeading';
import { Notice } from '../ui/Notice';
import { useToast } from '../ui/Toast';
import { useCall } from '../ui/useCall';

interface StaffPanelProps {
  proposal: ProposalDto;
  onSaved: () => Promise<unknown>;
  onOutdated: (error: ApiError) => unknown;
}

export function StaffPanel(props: StaffPanelProps) {
  const { id, status, lapsedVersion } = props.proposal;
  const [isEditing, setEditing] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // The console's tabs read this, and keep the session alive for as long as staff are busy here.
    const note = () => localStorage.setItem(LAST_ACTIVITY_KEY, String(Date.now()));
    const listening = new AbortController();
    for (const event of ACTIVITY_EVENTS)
      addEventListener(event, note, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  function close() {
    setEditing(false);
    opener.current?.focus();
  }
  return (
    <aside className="staff-panel no-print" aria-label="Staff only">
      <div className="staff-bar">
        <p>
          <strong>Staff view.</strong> The client does not see this bar, and your visit is not
          counted.{' '}
          {lapsedVersion &&
            `Until you renew it, they still see version ${lapsedVersion.version}, at ${formatMoney(toCents(lapsedVersion.investmentAmount))}. `}
          <a href={`/admin/proposals/${id}/show`}>Open in the console</a>
        </p>
        {status !== 'signed' && (
          <button
            ref={opener}
            type="button"
            className="button button-outline"
            aria-expanded={isEditing}
            onClick={() => setEditing(!isEditing)}
          >
            <Pencil /> Edit
          </button>
        )}
      </div>
      {isEditing && <EditForm {...props} onClose={close} />}
    </aside>
  );
}

const NEW_VERSION = 'Saving makes a new version, with the terms now in Settings.';
const ON_RENEWAL = 'The client sees it once you renew the proposal.';
const WHEN_SEEN: Partial<Record<ProposalDto['status'], string>> = {
  sent: 'The client sees it at once.',
  expired: ON_RENEWAL,
  declined: ON_RENEWAL,
};

function EditForm({
  proposal,
  onSaved,
  onOutdated,
  onClose,
}: StaffPanelProps & { onClose: () => void }) {
  const toast = useToast();
  const { isBusy, error, run } = useCall();
  const [titles, setTitles] = useState<string[]>([]);
  // Only what was touched, so that after a conflict the other person's changes show through.
  const [edits, setEdits] = useState<{
    roleTitle?: string;
    amount?: string;
    contactPerson?: string;
  }>({});
  const field = (name: keyof typeof edits, saved: string) => ({
    id: name,
    value: edits[name] ?? saved,
    onChange: ({ target }: { target: { value: string } }) =>
      setEdits({ ...edits, [name]: target.value }),
  });
  useEffect(() => {
    // Without them the proposal's own title is still offered, and saving reports any real trouble.
    api.get('/api/admin/settings/business').then(
      ({ roleTitles }) => setTitles(roleTitles),
      () => undefined,
    );
  }, []);

  async function save() {
    const { amount, ...others } = edits;
    const body: UpdateProposalDto = {
      ...others,
      investmentAmount: amount === undefined ? undefined : (readDollars(amount) ?? 0),
      updatedAt: proposal.updatedAt,
    };
    const saved = await api.patch('/api/proposals/{id}', { path: { id: proposal.id }, body });
    await onSaved();
    toast(
      saved.version === proposal.version
        ? { title: 'Nothing to save', text: `Version ${saved.version} is up to date.` }
        : { title: 'Changes saved', text: `This is version ${saved.version}.` },
    );
    onClose();
  }

  return (
    <form
      className="form"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        run(save, onOutdated);
      }}
    >
      <FocusedHeading as="h2">Edit Proposal Details</FocusedHeading>
      <div className="field-pair">
        <div className="field">
          <label htmlFor="roleTitle">Role title</label>
          <select {...field('roleTitle', proposal.roleTitle)}>
            {[...new Set([...titles, proposal.roleTitle])].map((title) => (
              <option key={title}>{title}</option>
            ))}
          </select>
        </div>
        <div className="field">
          <label htmlFor="amount">Investment amount ($)</label>
          <input
            role="spinbutton"
            inputMode="decimal"
            onKeyDown={(event) => {
              const next = stepDollars(event.currentTarget.value, event.key, 50);
              if (next === undefined) return;
              event.preventDefault();
              setEdits({ ...edits, amount: String(next) });
            }}
            aria-invalid={error?.errors.investmentAmount !== undefined}
            {...field('amount', String(proposal.investmentAmount))}
          />
        </div>
        <div className="field">
          <label htmlFor="contactPerson">Contact person</label>
          <input
            maxLength={LIMITS.shortText}
            {...field('contactPerson', proposal.contactPerson ?? '')}
          />
        </div>
      </div>
      <p className="fine-print">
        {NEW_VERSION} {WHEN_SEEN[proposal.status]}
      </p>
      {error && (
        <Notice isProblem>
          {error.errors.updatedAt
            ? 'Someone else changed this proposal while you had it open. Check it below, then save again.'
            : error.message}
        </Notice>
      )}
      <div className="actions">
        <button type="submit" className="button button-main" disabled={isBusy}>
          {isBusy ? 'Saving...' : 'Save Changes'}
        </button>
        <button type="button" className="button button-quiet" onClick={onClose}>
          Cancel
        </button>
      </div>
    </form>
  );
}
