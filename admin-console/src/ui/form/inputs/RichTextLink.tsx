import { LINK_FIELDS, placeholderOf } from '@firstday/backend/template-fields';
import { Button, TextField } from '@mui/material';
import type { Editor } from '@tiptap/react';
import { type KeyboardEvent, useState } from 'react';
import { Row } from '../../Row';
import { hairline } from '../../surfaces';

/** Whether the server keeps a link to this address. */
export const isKeptAddress = (href: string) =>
  /^(https?:\/\/|mailto:|tel:)\S+$/i.test(href) || LINK_FIELDS.map(placeholderOf).includes(href);

/** People leave out `https://` and `mailto:`. */
function addressOf(typed: string) {
  if (isKeptAddress(typed)) return typed;
  if (/^[^\s@/:]+@[^\s@/]+\.\w+$/.test(typed)) return `mailto:${typed}`;
  return /^[\w-]+(\.[\w-]+)+([/?#]\S*)?$/.test(typed) ? `https://${typed}` : undefined;
}

/** Asks where the selected words should lead. It is inside a form, so it cannot be one itself. */
export function RichTextLink({ editor, onClose }: { editor: Editor; onClose: () => void }) {
  const [before] = useState((editor.getAttributes('link').href as string | undefined) ?? '');
  const [typed, setTyped] = useState(before);
  const [isRefused, setRefused] = useState(false);
  const wholeLink = () => editor.chain().focus().extendMarkRange('link');

  function apply() {
    const text = typed.trim();
    const href = addressOf(text);
    setRefused(!href);
    if (!href) return;
    if (editor.state.selection.empty && !before) {
      const marks = [{ type: 'link', attrs: { href } }];
      wholeLink().insertContent({ type: 'text', text, marks }).unsetMark('link').run();
    } else wholeLink().setLink({ href }).run();
    onClose();
  }
  function remove() {
    wholeLink().unsetLink().run();
    onClose();
  }
  function cancel() {
    editor.commands.focus();
    onClose();
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    // Or Enter would submit the form around it, and Escape would close its dialog.
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Enter') apply();
    else cancel();
  }

  return (
    <Row sx={{ p: 1, alignItems: 'start', borderBottom: hairline }}>
      <TextField
        autoFocus
        placeholder="example.com"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={onKeyDown}
        error={isRefused}
        helperText={isRefused && 'Enter a web or email address, such as example.com'}
        slotProps={{
          htmlInput: { 'aria-label': 'Link address', inputMode: 'url', autoCapitalize: 'none' },
          formHelperText: { role: 'alert' },
        }}
        sx={{ flex: '1 1 130px' }}
      />
      <Button onClick={apply}>Apply</Button>
      <Button variant="text" onClick={before ? remove : cancel}>
        {before ? 'Remove link' : 'No link'}
      </Button>
    </Row>
  );
}
