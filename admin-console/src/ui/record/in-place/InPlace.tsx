import { colours } from '@firstday/backend/brand';
import { Box, IconButton } from '@mui/material';
import { Check, Pencil } from 'lucide-react';
import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { useResourceContext } from 'react-admin';
import { drafts } from '../../form/drafts';
import { FieldEditor } from './FieldEditor';
import type { Fields } from './useSaveField';

interface InPlaceProps {
  record: Fields;
  source: string;
  label: string;
  /** The input that the record's form uses, with its validation. */
  input: ReactNode;
  /** The value as it is shown. Its links and buttons keep their clicks. */
  children: ReactNode;
}

/** The editor can be taller than its value, and must not move what a click is about to land on. */
const CLICK = 200;
const SAVED_FOR = 2_000;

const VALUE = {
  display: 'flex',
  alignItems: 'start',
  gap: 0.5,
  my: -0.5,
  ml: -0.75,
  py: 0.5,
  pl: 0.75,
  borderRadius: 1,
  cursor: 'text',
  ':hover, :has(> button:focus-visible)': { bgcolor: colours.sand },
  '@media (hover: hover)': {
    ':not(:hover, [data-saved]) > button:not(:focus-visible)': { opacity: 0 },
  },
};

/** One field of a record, which a click or Enter turns into its input. */
export function InPlace({ children, ...field }: InPlaceProps) {
  const { record, source, label } = field;
  const draftName = `field ${useResourceContext() ?? ''}.${record.id}.${source}`;
  const [mode, setMode] = useState<'shown' | 'saved' | 'opened' | 'reopened'>(() =>
    drafts.read(draftName) ? 'reopened' : 'shown',
  );
  const frame = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const wantsFocus = useRef(false);

  useEffect(() => {
    if (wantsFocus.current) button.current?.focus();
    wantsFocus.current = false;
    if (mode !== 'saved') return;
    const timer = setTimeout(() => setMode('shown'), SAVED_FOR);
    return () => clearTimeout(timer);
  }, [mode]);

  function close(isSaved: boolean) {
    const focus = document.activeElement;
    const isChoice = frame.current?.querySelector('[role=combobox]');
    wantsFocus.current = Boolean(
      frame.current?.contains(focus) || (isChoice && focus?.closest('.MuiMenu-root')),
    );
    const show = () => setMode(isSaved ? 'saved' : 'shown');
    if (wantsFocus.current) show();
    else setTimeout(show, CLICK);
  }

  function onClick({ currentTarget, target }: MouseEvent) {
    // A dialog that the value opens is outside it on the page, but its clicks come here too.
    const isOnValue =
      target instanceof Element && currentTarget.contains(target) && !target.closest('a, button');
    if (isOnValue && getSelection()?.isCollapsed !== false) setMode('opened');
  }

  const isBlank = !children && children !== 0;
  const value = isBlank ? (
    <Box component="span" sx={{ color: 'text.secondary', fontWeight: 400 }}>
      Not set
    </Box>
  ) : (
    children
  );
  const isSaved = mode === 'saved';
  return (
    <Box ref={frame} sx={{ minWidth: 0 }}>
      {mode === 'opened' || mode === 'reopened' ? (
        <FieldEditor
          {...field}
          draftName={draftName}
          takesFocus={mode === 'opened'}
          onClose={close}
        >
          {value}
        </FieldEditor>
      ) : (
        <Box onClick={onClick} data-saved={isSaved || undefined} sx={VALUE}>
          <Box sx={{ flex: 1, minWidth: 0 }}>{value}</Box>
          <IconButton
            ref={button}
            size="small"
            title={`Edit ${label.toLowerCase()}`}
            onClick={() => setMode('opened')}
            sx={{
              my: -0.375,
              alignSelf: 'center',
              color: isSaved ? 'success.main' : 'text.secondary',
              '.lucide': { width: 14, height: 14 },
            }}
          >
            {isSaved ? <Check /> : <Pencil />}
          </IconButton>
        </Box>
      )}
      <Box
        aria-live="polite"
        sx={{
          position: 'absolute',
          width: '1px',
          height: '1px',
          overflow: 'hidden',
          clipPath: 'inset(50%)',
        }}
      >
        {isSaved && `${label} saved`}
      </Box>
    </Box>
  );
}
