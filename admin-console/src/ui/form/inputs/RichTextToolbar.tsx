import { colours } from '@firstday/backend/brand';
import { IconButton } from '@mui/material';
import { type Editor, useEditorState } from '@tiptap/react';
import { Bold, Italic, Link, List, ListOrdered } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Row } from '../../Row';
import { hairline } from '../../surfaces';
import { RichTextLink } from './RichTextLink';

const TOOLS = [
  { name: 'bold', label: 'Bold', Icon: Bold, command: 'toggleBold' },
  { name: 'italic', label: 'Italic', Icon: Italic, command: 'toggleItalic' },
  { name: 'bulletList', label: 'Bulleted list', Icon: List, command: 'toggleBulletList' },
  { name: 'orderedList', label: 'Numbered list', Icon: ListOrdered, command: 'toggleOrderedList' },
  { name: 'link', label: 'Link', Icon: Link, command: undefined },
] as const;

export function RichTextToolbar({ editor, children }: { editor: Editor; children?: ReactNode }) {
  const [isLinking, setLinking] = useState(false);
  const active = useEditorState({
    editor,
    selector: (state) => TOOLS.map(({ name }) => state.editor.isActive(name)),
  });
  return (
    <>
      <Row role="group" aria-label="Formatting" sx={{ gap: 0.25, p: 0.5, borderBottom: hairline }}>
        {TOOLS.map(({ name, label, Icon, command }, at) => (
          <IconButton
            key={name}
            title={label}
            aria-label={label}
            aria-pressed={active[at]}
            // The text keeps the focus, so that a phone's keyboard stays up.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() =>
              command ? editor.chain().focus()[command]().run() : setLinking(!isLinking)
            }
            sx={{
              borderRadius: 1,
              '&[aria-pressed=true]': { bgcolor: colours.primarySoft, color: 'primary.main' },
            }}
          >
            <Icon />
          </IconButton>
        ))}
        {children && <Row sx={{ ml: 'auto' }}>{children}</Row>}
      </Row>
      {isLinking && <RichTextLink editor={editor} onClose={() => setLinking(false)} />}
    </>
  );
}
