import type { CalendarStatusDto } from '@firstday/backend/api';
import { WHERE_TO_FIND } from '@firstday/backend/calendar-addresses';
import { formatDateTime, readerTimeZone } from '@firstday/backend/dates';
import { LIMITS } from '@firstday/backend/limits';
import { count } from '@firstday/backend/text';
import { CalendarCheck, CalendarPlus, CalendarX } from 'lucide-react';
import { useEffect, useId, useRef, useState } from 'react';
import { api } from '../api';
import { useLinked } from '../links/useLinked';
import { Notice } from '../ui/Notice';
import { useCall } from '../ui/useCall';
import './calendar-link.css';

const PATH = '/api/portal/calendar';
const load = () => api.get(PATH);

function wordsFor({ readAt, failure, busyCount }: CalendarStatusDto) {
  if (!readAt)
    return {
      Icon: CalendarPlus,
      heading: 'Connect your calendar',
      text: 'Candidates are then never offered a time when you are busy. We keep only the times, and not what they are for.',
    };
  const when = formatDateTime(readAt);
  return failure
    ? {
        Icon: CalendarX,
        heading: 'Your calendar is not answering',
        text: `${failure}. The busy times that we read on ${when} still count.`,
      }
    : {
        Icon: CalendarCheck,
        heading: 'Your calendar is connected',
        text: `We found ${count(busyCount, 'busy time')} in the next 14 days, and last looked on ${when}.`,
      };
}

/** A contact's own calendar. It has no form, so that it can sit inside one. */
export function CalendarLink() {
  const { state: status, setState: setStatus, error: loadError } = useLinked(load);
  const { run, isBusy, error } = useCall();
  const [isAdding, setAdding] = useState(false);
  const block = useRef<HTMLDivElement>(null);
  if (!status) return loadError ? <Notice isProblem>{loadError.message}</Notice> : null;

  /** The button that had the focus is about to go. */
  function settle(next: CalendarStatusDto) {
    setStatus(next);
    setAdding(false);
    block.current?.focus();
  }

  const { Icon, heading, text } = wordsFor(status);
  return (
    <div
      ref={block}
      className="calendar-link"
      role="group"
      aria-label="Your calendar"
      tabIndex={-1}
    >
      <div className="calendar-link-state" role="status">
        <Icon />
        <p>
          <strong>{heading}</strong> {text}
        </p>
      </div>
      {error && <Notice isProblem>{error.message}</Notice>}
      {isAdding ? (
        <AddressField onSaved={settle} onCancel={() => settle(status)} />
      ) : (
        <div className="actions">
          <button type="button" className="button button-outline" onClick={() => setAdding(true)}>
            {status.isLinked ? 'Replace its address' : 'Add its address'}
          </button>
          {status.isLinked && (
            <button
              type="button"
              className="button button-quiet"
              aria-disabled={isBusy}
              onClick={() => run(() => api.delete(PATH).then(settle))}
            >
              Disconnect
            </button>
          )}
        </div>
      )}
    </div>
  );
}

interface AddressFieldProps {
  onSaved: (status: CalendarStatusDto) => void;
  onCancel: () => void;
}

function AddressField({ onSaved, onCancel }: AddressFieldProps) {
  const id = useId();
  const [address, setAddress] = useState('');
  const refusal = useRef<HTMLParagraphElement>(null);
  const { run, isBusy, error } = useCall();
  // In a dialog on a phone, the field can be the last thing in view.
  useEffect(() => {
    if (error) refusal.current?.scrollIntoView({ block: 'nearest' });
  }, [error]);
  const save = () =>
    run(() => api.put(PATH, { body: { address, timeZone: readerTimeZone() } }).then(onSaved));
  return (
    <>
      <div className="field">
        <label htmlFor={id}>Private calendar address</label>
        <input
          id={id}
          inputMode="url"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          autoFocus
          maxLength={LIMITS.url}
          value={address}
          aria-invalid={Boolean(error)}
          aria-describedby={`${id}-error`}
          onChange={({ target }) => setAddress(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            // Or it would send the form that this sits in.
            event.preventDefault();
            save();
          }}
        />
        <p ref={refusal} id={`${id}-error`} className="field-error" role="alert" hidden={!error}>
          {error?.message}
        </p>
      </div>
      <details>
        <summary>Where do I find it?</summary>
        <dl>
          {Object.entries(WHERE_TO_FIND).map(([service, steps]) => (
            <div key={service}>
              <dt>{service}</dt>
              <dd>{steps}</dd>
            </div>
          ))}
        </dl>
      </details>
      <div className="actions">
        <button
          type="button"
          className="button button-outline"
          aria-disabled={isBusy}
          onClick={save}
        >
          {isBusy ? 'Checking...' : 'Connect'}
        </button>
        <button type="button" className="button button-quiet" onClick={onCancel}>
          Not now
        </button>
      </div>
    </>
  );
}
