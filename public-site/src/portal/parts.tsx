import type { Tone } from '@firstday/backend/brand';
import { DAY } from '@firstday/backend/dates';
import { count } from '@firstday/backend/text';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { asApiError } from '../api';
import { type Toast, useToast } from '../ui/Toast';

export const toneStyle = (tone: Tone) => ({
  backgroundColor: `var(--${tone}-fill)`,
  color: `var(--${tone}-ink)`,
});

export const Badge = ({ look: [label, tone] }: { look: readonly [string, Tone] }) => (
  <span className="badge" style={toneStyle(tone)}>
    {label}
  </span>
);

export function ageOf(instant: string, now = Date.now()): string {
  const days = Math.floor((now - Date.parse(instant)) / DAY);
  if (days < 1) return 'Today';
  if (days < 7) return `${count(days, 'day')} ago`;
  return `${days < 30 ? count(Math.floor(days / 7), 'week') : count(Math.floor(days / 30), 'month')} ago`;
}

/** For an action with no form of its own, whose outcome goes in a toast. */
export function useAttempt() {
  const toast = useToast();
  return (action: Promise<unknown>, failure: string, success?: Toast) =>
    void action.then(
      () => success && toast(success),
      (error: unknown) => toast({ title: failure, text: asApiError(error).message, isError: true }),
    );
}

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** The browser's own dialog, which holds the focus and closes on Escape. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => opener?.focus();
  }, []);
  return (
    <dialog
      ref={dialog}
      className="dialog"
      aria-labelledby={id}
      onClose={(event) => event.target === dialog.current && onClose()}
    >
      <div className="dialog-head">
        <h2 id={id}>{title}</h2>
        <button type="button" className="icon-button" aria-label="Close" onClick={onClose}>
          <X />
        </button>
      </div>
      {children}
    </dialog>
  );
}
