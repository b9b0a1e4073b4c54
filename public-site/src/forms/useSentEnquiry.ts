import type { ContactDto, OwnCallDto } from '@firstday/backend/api';
import { useCallback, useEffect, useState } from 'react';
import { api, asApiError } from '../api';
import { useHydrated } from '../ui/useHydrated';
import { recall, remember } from './tab-storage';

export interface SentEnquiry {
  /** The address at which its call can be booked. */
  picker: string;
  /** Set once that call is booked. */
  call?: OwnCallDto;
  /** Said in place of a promise to ring, when they gave no number. */
  phoneDoubt?: string;
  startAgain: () => void;
}

const PHONE_DOUBT =
  'Your phone number doesn’t look right. Please check it as you choose a time for your call.';

const readPicker = (picker: string) =>
  api.get('/api/calls/{token}', { path: { token: picker.replace('/call/', '') } });

const pickerInHistory = () => (history.state as { picker?: string } | null)?.picker;
const keepInHistory = (picker: string): void => history.replaceState({ picker }, '');

/** Someone who sends the form again keeps the link that holds their call. */
export async function pickerFor(
  { fullName, email }: ContactDto,
  bookingUrl: string,
): Promise<string> {
  const sender = [fullName, email].map((text) => text.trim().toLowerCase()).join('\n');
  const earlier = recall('enquiry') as { sender: string; picker: string } | null;
  if (earlier?.sender === sender) {
    const held = await readPicker(earlier.picker).catch(() => undefined);
    if (held?.call?.status === 'booked') return earlier.picker;
  }
  const picker = new URL(bookingUrl).pathname;
  remember('enquiry', { sender, picker });
  return picker;
}

/** Kept in the browser's history, so that a reload or Back shows it and a new visit does not. */
export function useSentEnquiry() {
  const [chosen, setChosen] = useState<string | null>();
  const [call, setCall] = useState<OwnCallDto>();
  const [isPhoneDoubtful, setPhoneDoubtful] = useState(false);
  const saved = useHydrated() ? pickerInHistory() : undefined;
  const picker = chosen === undefined ? saved : chosen;

  const startAgain = useCallback(() => {
    history.replaceState(null, '');
    setChosen(null);
    setCall(undefined);
    setPhoneDoubtful(false);
  }, []);

  useEffect(() => {
    if (!picker) return;
    const listening = new AbortController();
    const keep = () => keepInHistory(picker);
    const readCall = () =>
      void readPicker(picker).then(
        (held) => {
          if (listening.signal.aborted) return;
          setPhoneDoubtful(held.isPhoneDoubtful);
          if (held.call?.status === 'over') startAgain();
          else setCall(held.call?.status === 'booked' ? held.call : undefined);
        },
        // Otherwise the confirmation stands, and its link shows the call.
        (thrown: unknown) => asApiError(thrown).status === 404 && chosen !== picker && startAgain(),
      );
    readCall();
    addEventListener('popstate', keep, listening);
    addEventListener('pageshow', ({ persisted }) => persisted && readCall(), listening);
    return () => listening.abort();
  }, [picker, chosen, startAgain]);

  function onSent(sentPicker: string): void {
    // Before it shows: the effect can run much later, and a reload would bring back an empty form.
    keepInHistory(sentPicker);
    setChosen(sentPicker);
  }

  const phoneDoubt = isPhoneDoubtful ? PHONE_DOUBT : undefined;
  const sent: SentEnquiry | undefined = picker
    ? { picker, call, phoneDoubt, startAgain }
    : undefined;
  return { sent, onSent };
}
