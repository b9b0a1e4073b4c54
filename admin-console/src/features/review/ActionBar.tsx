import { colours } from '@firstday/backend/brand';
import { stageLabel } from '@firstday/backend/pipeline';
import { Box, Button, type ButtonProps, GlobalStyles, IconButton } from '@mui/material';
import {
  ChevronLeft,
  Keyboard,
  KeyboardOff,
  type LucideIcon,
  MessageSquareText,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { FOR_KEYBOARDS, Key } from '../../ui/Key';
import { SecondaryText } from '../../ui/SecondaryText';
import { hairline } from '../../ui/surfaces';
import { useKeys } from '../../ui/useKeys';
import type { Call } from './useCall';
import { useCallKeys } from './useCallKeys';

/** The first is shown on the button. J and K step, as they do in the Inbox. */
const KEYS = {
  advance: ['a'],
  turnDown: ['d'],
  giveReason: ['r'],
  skip: ['s', 'j', 'ArrowRight'],
  back: ['b', 'k', 'ArrowLeft'],
  undo: ['u', 'z'],
  screen: ['p'],
} as const;

type Command = keyof typeof KEYS;

/** One that is missing cannot be used just now. */
export type Commands = Partial<Record<Command, () => void>>;

const DECISIONS: Command[] = ['advance', 'turnDown', 'giveReason'];
/** The bar at its tallest. */
const ROOM = 130;
const MAIN = { variant: 'contained', color: 'secondary' } as const;
const WIDE = { display: { xs: 'none', sm: 'inline' } };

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
  call: Call;
  keys: { areOn: boolean; toggle: () => void };
  /** A button that must stay in reach. */
  extra?: ReactNode;
  /** What was last done. */
  children: ReactNode;
}

export function ActionBar({
  commands,
  wasSeen,
  onward,
  isAtEnd,
  call,
  keys,
  extra,
  children,
}: Props) {
  const hasKeys = keys.areOn && !call.isTyping;
  const finishes = call.hasAnswers && onward === stageLabel('screened');

  const press = (command: Command) => (event: { timeStamp: number }) => {
    if (!DECISIONS.includes(command) || wasSeen(event)) commands[command]?.();
  };
  const bindings = (Object.keys(KEYS) as Command[]).flatMap((command) =>
    KEYS[command].map((key) => [key, press(command)] as const),
  );
  useKeys(hasKeys ? Object.fromEntries(bindings) : {});

  useCallKeys(call, keys.areOn ? bindings.map(([key]) => key) : undefined, press('advance'));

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
      {call.isTyping && command === 'advance' && <Key aria-hidden>Ctrl Enter</Key>}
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
        // Otherwise the page scrolls to bring a focused button out from under its own bar.
        button: { scrollMarginTop: `${ROOM}px`, scrollMarginBottom: `${-ROOM}px` },
        '[aria-disabled=true]': { opacity: 0.45, cursor: 'default' },
      }}
    >
      {/* So that the bar does not hide what has the focus. */}
      <GlobalStyles styles={{ html: { scrollPaddingBottom: ROOM } }} />
      <Box sx={{ display: 'flex', flex: '1 1 300px', alignItems: 'center', gap: 1, minWidth: 0 }}>
        <Box role="status" sx={{ minWidth: 0, flex: { xs: 1, sm: 'initial' } }}>
          {children}
        </Box>
        {commands.undo && button('undo', 'Undo', { variant: 'text' })}
        {extra}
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
        {keys.areOn && call.isOpen && (
          <Box sx={{ alignSelf: 'center', ...FOR_KEYBOARDS }}>
            <SecondaryText>
              <Key>{call.isTyping ? 'Esc' : 'P'}</Key> {call.isTyping ? 'for shortcuts' : 'to type'}
            </SecondaryText>
          </Box>
        )}
        <IconButton
          aria-label="Keyboard shortcuts"
          title={`Turn keyboard shortcuts ${keys.areOn ? 'off' : 'on'}`}
          aria-pressed={keys.areOn}
          onClick={keys.toggle}
          sx={{ alignSelf: 'center', ...FOR_KEYBOARDS }}
        >
          {keys.areOn ? <Keyboard /> : <KeyboardOff />}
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
              finishes ? (
                <span>
                  <Box component="span" sx={WIDE}>
                    Finish as{' '}
                  </Box>
                  {onward}
                </span>
              ) : (
                <span>
                  Advance
                  <Box component="span" sx={WIDE}>
                    : {onward}
                  </Box>
                </span>
              ),
              MAIN,
            )}
          </>
        )}
      </Box>
    </Box>
  );
}
