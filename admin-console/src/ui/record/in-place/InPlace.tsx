import { colours } from '@firstday/backend/brand';
import { styled } from '@mui/material';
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

/** A record has a dozen of these, so one styled element does for all that is in it. */
const Value = styled('div')(({ theme }) => ({
  display: 'flex',
  alignItems: 'start',
  gap: 4,
  margin: '-4px 0 -4px -6px',
  padding: '4px 0 4px 6px',
  borderRadius: theme.shape.borderRadius,
  cursor: 'text',
  ':hover, :has(> button:focus-visible)': { backgroundColor: colours.sand },
  '& > div': { flex: 1, minWidth: 0 },
  '& > button': {
    display: 'flex',
    flex: 'none',
    alignSelf: 'center',
    margin: '-3px 0',
    padding: 5,
    border: 0,
    borderRadius: '50%',
    background: 'none',
    color: theme.palette.text.secondary,
    cursor: 'pointer',
    '.lucide': { width: 14, height: 14 },
  },
  '&[data-saved] > button': { color: theme.palette.success.main },
  '@media (hover: hover)': {
    '& > button:hover': { backgroundColor: theme.palette.action.hover },
    ':not(:hover, [data-saved]) > button:not(:focus-visible)': { opacity: 0 },
  },
}));

const BLANK = { color: colours.muted, fontWeight: 400 };

const UNSEEN = {
  position: 'absolute',
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
} as const;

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
  const value = isBlank ? <span style={BLANK}>Not set</span> : children;
  const isSaved = mode === 'saved';
  return (
    <div ref={frame} style={{ minWidth: 0 }}>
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
        <Value onClick={onClick} data-saved={isSaved || undefined}>
          <div>{value}</div>
          <button
            ref={button}
            type="button"
            title={`Edit ${label.toLowerCase()}`}
            onClick={() => setMode('opened')}
          >
            {isSaved ? <Check /> : <Pencil />}
          </button>
        </Value>
      )}
      <div aria-live="polite" style={UNSEEN}>
        {isSaved && `${label} saved`}
      </div>
    </div>
  );
}
