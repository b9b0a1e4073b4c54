import { Typography } from '@mui/material';
import { useEffect, useEffectEvent, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { type Content, contentOf, type DraftKeeping } from './useDraft';

const PAUSE = 700;
const RETRY_AFTER = 5_000;

/** Saves the form whenever typing pauses, and says so. */
export function AutoSave({ keeping, initial }: { keeping: DraftKeeping; initial: Content }) {
  const latest = JSON.stringify(contentOf({ ...initial, ...useWatch() }));
  const [saved, setSaved] = useState(JSON.stringify(initial));
  const [failures, setFailures] = useState(0);
  const isUnsaved = latest !== saved;
  const save = useEffectEvent(() =>
    keeping.save(JSON.parse(latest) as Content).then(
      () => {
        setSaved(latest);
        setFailures(0);
      },
      () => setFailures((count) => count + 1),
    ),
  );

  useEffect(() => {
    if (!isUnsaved) return undefined;
    const timer = setTimeout(() => void save(), failures > 0 ? RETRY_AFTER : PAUSE);
    const warn = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => {
      clearTimeout(timer);
      removeEventListener('beforeunload', warn);
    };
  }, [failures, isUnsaved, latest]);

  const hasFailed = isUnsaved && failures > 0;
  return (
    <Typography
      variant="body2"
      color={hasFailed ? 'error' : 'textSecondary'}
      role={hasFailed ? 'alert' : undefined}
    >
      {hasFailed
        ? `Draft not saved. ${keeping.problem ?? ''}`
        : !isUnsaved && keeping.draft && 'Draft saved'}
    </Typography>
  );
}
