/** Brings TipTap, so import it only from code that is loaded on demand. */
import { colours } from '@firstday/backend/brand';
import { Box, FormHelperText, InputLabel } from '@mui/material';
import { type Editor, EditorContent, useEditor } from '@tiptap/react';
import StarterKit from '@tiptap/starter-kit';
import { type ReactNode, useEffect, useImperativeHandle, useRef } from 'react';
import { type InputProps, useInput, ValidationError } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { styleNonce } from '../../style-nonce';
import { FieldHighlights } from './RichTextFields';
import { isKeptAddress } from './RichTextLink';
import { RICH_TEXT_STYLE } from './RichTextStyle';
import { RichTextToolbar } from './RichTextToolbar';

/** No more than the server's `cleanRichText` keeps, so that what is seen is what is sent. */
const EXTENSIONS = [
  StarterKit.configure({
    code: false,
    codeBlock: false,
    heading: false,
    horizontalRule: false,
    strike: false,
    trailingNode: false,
    link: {
      openOnClick: false,
      defaultProtocol: 'https',
      HTMLAttributes: { target: null, rel: null },
      // An address that is being typed has no scheme yet.
      isAllowedUri: (href) => isKeptAddress(href) || /^[\w.+-]+[.@][\w.-]+([/?#]\S*)?$/.test(href),
    },
  }),
  FieldHighlights,
];

interface RichTextInputProps extends Pick<InputProps, 'source' | 'validate'> {
  label: string;
  /** Starts with the cursor at the end of the text. */
  autoFocus?: boolean;
  minHeight?: number;
  /** Further buttons for the toolbar, given a way to type at the cursor. */
  tools?: (insert: (text: string) => void) => ReactNode;
}

const valueOf = (editor: Editor) => (editor.getText().trim() ? editor.getHTML() : '');
const asItIs = (html: string) => html;

/** Simple formatted text. Its value is HTML, or '' when it has no words. */
export function RichTextInput({
  source,
  label,
  validate,
  autoFocus,
  minHeight = 160,
  tools,
}: RichTextInputProps) {
  const { id, field, fieldState, isRequired } = useInput({ source, validate, parse: asItIs });
  const { name, ref, onChange, onBlur } = field;
  const value = field.value as string;
  const error = fieldState.error?.message;
  const { getValues } = useFormContext<Record<string, string | null>>();
  // The same text can be spelt as other HTML, so the editor's own is no guide to an outside change.
  const shown = useRef(value);

  const editor = useEditor({
    extensions: EXTENSIONS,
    content: value,
    // TipTap takes the focus for any value but false or null.
    autofocus: autoFocus ? 'end' : false,
    injectNonce: styleNonce,
    editorProps: {
      attributes: {
        name,
        role: 'textbox',
        'aria-multiline': 'true',
        'aria-labelledby': `${id}-label`,
        'aria-required': String(isRequired),
        'aria-invalid': String(Boolean(error)),
        ...(error && { 'aria-describedby': `${id}-error` }),
      },
      // A word processor copies its style sheet along, which the content security policy refuses.
      transformPastedHTML: (html) => html.replace(/<style\b.*?<\/style>/gis, ''),
      // Left to the form, for sending. Shift+Enter breaks a line.
      handleKeyDown: (_, { key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey),
    },
    onUpdate(update) {
      shown.current = valueOf(update.editor);
      onChange(shown.current);
    },
    onBlur: () => onBlur(),
  });

  useEffect(() => {
    // Not `value`, which can be a keystroke behind.
    const latest = getValues(name) ?? '';
    if (latest === shown.current || editor.isDestroyed) return;
    shown.current = latest;
    editor.commands.setContent(latest, { emitUpdate: false });
  }, [editor, getValues, name, value]);

  // The form focuses its first input that has an error.
  useImperativeHandle(ref, () => ({ focus: () => editor.commands.focus() }));

  const insert = (text: string) =>
    editor.chain().focus().insertContent({ type: 'text', text }).run();
  const edge = error ? 'error.main' : colours.lineStrong;
  return (
    <div>
      <InputLabel
        component="div"
        error={Boolean(error)}
        onClick={() => editor.commands.focus()}
        sx={{ width: 'fit-content' }}
      >
        <span id={`${id}-label`}>{label}</span>
        {isRequired && <span aria-hidden> *</span>}
      </InputLabel>
      <Box
        sx={{
          border: '1px solid',
          borderColor: edge,
          borderRadius: 1,
          bgcolor: colours.surface,
          '&:has(.tiptap:focus)': {
            outline: '2px solid',
            outlineColor: ({ palette }) => (error ? palette.error.main : palette.primary.main),
            outlineOffset: -2,
          },
          '.tiptap': {
            ...RICH_TEXT_STYLE,
            minHeight,
            px: 1.75,
            py: 1.25,
            outline: 'none',
            // Any smaller, and a phone zooms in on focus.
            '@media (pointer: coarse)': { fontSize: '1rem' },
          },
        }}
      >
        <RichTextToolbar editor={editor}>{tools?.(insert)}</RichTextToolbar>
        <EditorContent editor={editor} />
      </Box>
      {error && (
        <FormHelperText id={`${id}-error`} role="alert" error>
          <ValidationError error={error} />
        </FormHelperText>
      )}
    </div>
  );
}
