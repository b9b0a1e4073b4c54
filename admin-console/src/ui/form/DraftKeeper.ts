import { useEffect, useEffectEvent, useState } from 'react';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import { sessionHasLapsed } from '../../api/session';
import { drafts } from './drafts';
import { useDraftName } from './DraftScope';

const SECRET = /password|secret|^code$/i;

/** Keeps what was changed in a form when the session ends under it, and puts that back afterwards. */
export function DraftKeeper({ label = '' }: { label?: string }) {
  const [name] = useState(useDraftName(label));
  const { setValue } = useFormContext();
  const { dirtyFields } = useFormState();
  const values = useWatch();
  const changes = useEffectEvent(() =>
    Object.entries(values).filter(([field]) => dirtyFields[field] && !SECRET.test(field)),
  );

  useEffect(() => {
    // After react-admin has filled in the record, which it does in an effect of its own.
    const restoring = setTimeout(() => {
      const kept = JSON.parse(drafts.read(name) ?? '[]') as [string, unknown][];
      for (const [field, value] of kept) setValue(field, value, { shouldDirty: true });
      drafts.write(name, '');
    });
    const wasSignedIn = !sessionHasLapsed();
    return () => {
      clearTimeout(restoring);
      if (!wasSignedIn || !sessionHasLapsed()) return;
      if (changes().length > 0) drafts.write(name, JSON.stringify(changes()));
    };
  }, [name, setValue]);
  return null;
}
