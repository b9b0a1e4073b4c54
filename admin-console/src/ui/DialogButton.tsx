import { Button, type ButtonProps } from '@mui/material';
import { Children, type ReactNode, use, useEffect, useId, useLayoutEffect, useState } from 'react';
import { RecordContext, ResourceContext } from 'react-admin';
import { DialogHostContext } from './DialogHost';
import { DraftScope, useDraftName } from './form/DraftScope';
import { drafts } from './form/drafts';

/**
 * A button whose dialog exists only while it is open, so that it always starts afresh. It opens by
 * itself if a session ended with something typed in it. The dialog is rendered by `DialogHost`,
 * with the button's resource and record, but no other context of the screen.
 */
export function DialogButton({
  dialog,
  ...button
}: ButtonProps & { dialog: (close: () => void) => ReactNode }) {
  const id = useId();
  const host = use(DialogHostContext);
  const resource = use(ResourceContext);
  const record = use(RecordContext) as { id: number } | undefined;
  const words = Children.toArray(button.children).filter((child) => typeof child === 'string');
  const own = `${record?.id ?? ''}[${button['aria-label'] ?? words.join('')}]`;
  const scope = `${use(DraftScope)} ${own}`;
  const draftName = useDraftName(own);
  const [isOpen, setOpen] = useState(() => drafts.existWithin(draftName));

  function close() {
    setOpen(false);
    host?.remove(id);
  }
  const content = isOpen && (
    <ResourceContext value={resource}>
      <RecordContext value={record}>
        <DraftScope value={scope}>{dialog(close)}</DraftScope>
      </RecordContext>
    </ResourceContext>
  );
  useLayoutEffect(() => {
    if (content) host?.show(id, content);
  });
  useEffect(() => (isOpen ? () => host?.orphan(id) : undefined), [host, id, isOpen]);
  return <Button {...button} onClick={() => setOpen(true)} />;
}
