import { useEffect, useState } from 'react';
import { useForm } from 'react-hook-form';
import { asApiError } from '../api';
import { type Toast, useToast } from '../ui/Toast';
import { recall, remember } from './tab-storage';

export type Answers = Record<string, string | boolean>;

interface SiteFormOptions<Body, Reply> {
  /** Names the draft that is kept for this form. */
  name: string;
  deliver: (answers: Body) => Promise<Reply>;
  /** Left out where the page that follows says it, and a toast would only cover that. */
  success?: Toast | ((reply: Reply) => Toast);
  failureTitle: string;
  onSent: (reply: Reply) => void;
}

/** What every form on the site does: keep a draft, send it, and say plainly how that went. */
export function useSiteForm<Body, Reply>({
  name,
  deliver,
  success,
  failureTitle,
  onSent,
}: SiteFormOptions<Body, Reply>) {
  // No default values: they would wipe whatever was typed before the script arrived.
  const form = useForm<Answers>({ reValidateMode: 'onBlur' });
  const { subscribe, setValue, getValues, setError } = form;
  const toast = useToast();
  const [isSending, setSending] = useState(false);
  const [failure, setFailure] = useState<string>();

  useEffect(() => {
    for (const [field, value] of Object.entries((recall(name) ?? {}) as Answers)) {
      if (value) setValue(field, value);
    }
    return subscribe({
      formState: { values: true },
      callback: ({ values }) => remember(name, values),
    });
  }, [name, setValue, subscribe]);

  /** Returns the names of any fields that the server refused. */
  async function send(): Promise<string[]> {
    setSending(true);
    setFailure(undefined);
    try {
      const reply = await deliver(getValues() as Body);
      remember(name, null);
      if (success) toast(typeof success === 'function' ? success(reply) : success);
      onSent(reply);
      return [];
    } catch (thrown) {
      const { message, errors } = asApiError(thrown);
      const refused = Object.keys(errors).filter((field) => field in getValues());
      for (const field of refused) setError(field, { message: errors[field] });
      // The toast goes after five seconds; this stays until the next try.
      if (refused.length === 0) setFailure(message);
      toast({ title: failureTitle, text: message, isError: true });
      return refused;
    } finally {
      setSending(false);
    }
  }

  return { form, send, isSending, failure };
}
