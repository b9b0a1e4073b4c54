import { colours } from '@firstday/backend/brand';
import { Box, Button, type ButtonProps, GlobalStyles, IconButton, styled } from '@mui/material';
import {
  ChevronLeft,
  Keyboard,
  KeyboardOff,
  type LucideIcon,
  MessageSquareText,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'react-admin';
import { hairline } from '../../ui/surfaces';
import { useKeys } from '../conversations/inbox/useKeys';

/** The first is shown on the button. J and K step, as they do in the Inbox. */
const KEYS = {
  advance: ['a'],
  turnDown: ['d'],
  giveReason: ['r'],
  skip: ['s', 'j', 'ArrowRight'],
  back: ['b', 'k', 'ArrowLeft'],
  undo: ['u', 'z'],
} as const;

type Command = keyof typeof KEYS;

/** One that is missing cannot be used just now. */
export type Commands = Partial<Record<Command, () => void>>;

const DECISIONS: Command[] = ['advance', 'turnDown', 'giveReason'];
const MAIN = { variant: 'contained', color: 'secondary' } as const;
const FOR_KEYBOARDS = { '@media (max-width: 599px), (hover: none)': { display: 'none' } };
const WIDE = { display: { xs: 'none', sm: 'inline' } };

const Key = styled('kbd')({
  minWidth: 20,
  border: '1px solid rgb(28 35 33 / 28%)',
  borderRadius: 4,
  font: 'inherit',
  fontSize: '0.6875rem',
  lineHeight: '18px',
  textTransform: 'uppercase',
  ...FOR_KEYBOARDS,
});

/** Words, or on a phone an icon. */
const Compact = ({ Icon, children }: { Icon: LucideIcon; children: string }) => (
  <>
    <Box component={Icon} sx={{ display: { sm: 'none' }, mx: 0.75 }} />
    <Box component="span" sx={WIDE}>
      {children}
    </Box>
  </>
);

interface Props {
  commands: Commands;
  wasSeen: (press: { timeStamp: number }) => boolean;
  /** The stage that advancing leads to. With none, there is nothing to decide. */
  onward?: string;
  isAtEnd: boolean;
  /** What was last done. */
  children: ReactNode;
}

export function ActionBar({ commands, wasSeen, onward, isAtEnd, children }: Props) {
  // Speech input can set off single keys, so WCAG asks for a way to turn them off.
  const [hasKeys, setHasKeys] = useStore('review.hasKeys', true);

  const press = (command: Command) => (event: { timeStamp: number }) => {
    if (!DECISIONS.includes(command) || wasSeen(event)) commands[command]?.();
  };
  const bindings = (Object.keys(KEYS) as Command[]).flatMap((command) =>
    KEYS[command].map((key) => [key, press(command)] as const),
  );
  useKeys(hasKeys ? Object.fromEntries(bindings) : {});

  // Not `disabled`, which would drop the focus between one person and the next.
  const button = (command: Command, label: ReactNode, props?: ButtonProps) => (
    <Button
      aria-disabled={!commands[command]}
      aria-keyshortcuts={hasKeys ? KEYS[command][0].toUpperCase() : undefined}
      data-repeatable={!DECISIONS.includes(command) && command !== 'undo' ? '' : undefined}
      onClick={press(command)}
      {...props}
    >
      {label} {hasKeys && <Key aria-hidden>{KEYS[command][0]}</Key>}
    </Button>
  );

  return (
    <Box
      component="section"
      aria-label="Decide"
      sx={{
        position: 'sticky',
        bottom: 0,
        zIndex: 2,
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        columnGap: 2,
        mx: { xs: -2, md: -4 },
        px: { xs: 1.5, md: 4 },
        py: 0.75,
        borderTop: hairline,
        bgcolor: colours.surface,
        boxShadow: '0 -8px 24px -16px rgb(28 35 33 / 30%)',
        '[aria-disabled=true]': { opacity: 0.45, cursor: 'default' },
      }}
    >
      {/* So that the bar does not hide what has the focus. */}
      <GlobalStyles styles={{ html: { scrollPaddingBottom: 130 } }} />
      <Box sx={{ display: 'flex', flex: '1 1 300px', alignItems: 'center', gap: 1, minWidth: 0 }}>
        <Box role="status" sx={{ minWidth: 0, flex: { xs: 1, sm: 'initial' } }}>
          {children}
        </Box>
        {commands.undo && button('undo', 'Undo', { variant: 'text' })}
      </Box>
      <Box
        sx={{
          display: 'flex',
          flex: { xs: '1 1 100%', sm: 'none' },
          gap: { xs: 0.5, sm: 1 },
          ml: 'auto',
          py: 0.5,
          '& > .MuiButton-root': {
            flex: { xs: '1 1 auto', sm: 'none' },
            minHeight: { xs: 46, sm: 40 },
            px: { xs: 0.5, sm: 1.5 },
            whiteSpace: 'nowrap',
          },
        }}
      >
        <IconButton
          aria-label="Keyboard shortcuts"
          title={`Turn keyboard shortcuts ${hasKeys ? 'off' : 'on'}`}
          aria-pressed={hasKeys}
          onClick={() => setHasKeys(!hasKeys)}
          sx={{ alignSelf: 'center', ...FOR_KEYBOARDS }}
        >
          {hasKeys ? <Keyboard /> : <KeyboardOff />}
        </IconButton>
        {button('back', <Compact Icon={ChevronLeft}>Back</Compact>, { 'aria-label': 'Back' })}
        {!isAtEnd && button('skip', onward ? 'Skip' : 'Next')}
        {!isAtEnd && onward && (
          <>
            {button('turnDown', 'Turn down')}
            {button('giveReason', <Compact Icon={MessageSquareText}>With a reason</Compact>, {
              'aria-label': 'Turn down with a reason',
            })}
            {button(
              'advance',
              <span>
                Advance
                <Box component="span" sx={WIDE}>
                  : {onward}
                </Box>
              </span>,
              MAIN,
            )}
          </>
        )}
      </Box>
    </Box>
  );
}
