import { useEffect } from 'react';
import { useHasEdits } from './useHasEdits';

/** Tells what is outside a form whether it has edits. */
export function EditWatch({ onChange }: { onChange: (hasEdits: boolean) => void }) {
  const hasEdits = useHasEdits();
  useEffect(() => onChange(hasEdits), [hasEdits, onChange]);
  return null;
}
