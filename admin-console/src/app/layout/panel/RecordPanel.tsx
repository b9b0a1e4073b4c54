import { colours } from '@firstday/backend/brand';
import { Box, GlobalStyles } from '@mui/material';
import { useEffect, useEffectEvent, useRef } from 'react';
import { ResourceContext } from 'react-admin';
import { onDeletion } from '../../../api/data-provider';
import { DraftScope } from '../../../ui/form/DraftScope';
import { InPanel, keyOf, type OpenRecord, pageOf } from '../../../ui/panel/usePanel';
import { useSteps } from '../../../ui/panel/useSteps';
import { floating, hairline } from '../../../ui/surfaces';
import { useCan } from '../../../ui/useCan';
import { useIsNarrow } from '../../../ui/useIsNarrow';
import { hasOverlay, useKeys } from '../../../ui/useKeys';
import { AccessDeniedPage } from '../AccessDeniedPage';
import { CONTENTS } from './contents';
import { PanelBar } from './PanelBar';
import { usePanelFocus } from './usePanelFocus';

const WIDTH = 'clamp(480px, 42vw, 680px)';

const COVERING = { html: { overflow: 'hidden' } };

const BESIDE = {
  // A toast would hide the fields of the next record.
  'body .MuiSnackbar-anchorOriginTopRight': { right: `calc(${WIDTH} + 24px)` },
  // Their buttons are at the right, where the panel would cover them.
  'main [data-beside-panel]:not([data-panel] *)': { marginRight: `calc(${WIDTH} - 16px)` },
};

const OPEN_ROW = {
  'main :is(tr, article, li):has([data-opens][aria-current])': {
    backgroundColor: `${colours.primarySoft} !important`,
    boxShadow: `inset 3px 0 ${colours.primary}`,
  },
};

/** A record beside its list, which stays in use. On a phone it takes the screen. */
export function RecordPanel({
  record,
  onClose: close,
}: {
  record: OpenRecord;
  onClose: () => void;
}) {
  const { resource } = record;
  const { title, Show } = CONTENTS[resource];
  const key = keyOf(record);
  const steps = useSteps(record);
  const isNarrow = useIsNarrow();
  const canOpen = useCan('show', resource);

  const panel = useRef<HTMLDivElement>(null);
  const nearby = [steps?.neighbour(1), steps?.neighbour(-1)].filter((id) => typeof id === 'number');
  usePanelFocus(panel, [key, ...nearby.map((id) => keyOf({ resource, id }))]);

  useKeys({ j: () => steps?.go(1), k: () => steps?.go(-1) });
  const onKeyDown = useEffectEvent(
    ({ key: pressed, target, defaultPrevented, isComposing }: KeyboardEvent) => {
      if (pressed !== 'Escape' || defaultPrevented || isComposing || hasOverlay()) return;
      // In the list's search box, Escape clears the text.
      if (!(target instanceof HTMLInputElement && target.type === 'search')) close();
    },
  );
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  const moveOn = useEffectEvent((from: string, id: unknown) => {
    if (from !== resource || id !== record.id) return;
    // Not by turning the page, whose first record is about to move up to this one.
    const step = ([1, -1] as const).find((one) => typeof steps?.neighbour(one) === 'number');
    if (step) steps?.go(step);
    else close();
  });
  useEffect(() => onDeletion((from, id) => moveOn(from, id)), []);

  return (
    <Box
      ref={panel}
      role="dialog"
      aria-label={title}
      tabIndex={-1}
      data-panel
      sx={{
        position: 'fixed',
        inset: '0 0 0 auto',
        // Under the offer to log a call.
        zIndex: 'fab',
        display: 'flex',
        flexDirection: 'column',
        width: isNarrow ? '100%' : WIDTH,
        bgcolor: 'background.default',
        ...(!isNarrow && { borderLeft: hairline, boxShadow: floating }),
        ':focus-visible': { outline: 'none' },
      }}
    >
      <GlobalStyles styles={{ ...OPEN_ROW, ...(isNarrow ? COVERING : BESIDE) }} />
      <PanelBar title={title} page={pageOf(record)} steps={steps} onClose={close} />
      <Box
        key={key}
        sx={{
          position: 'relative',
          flex: 1,
          overflowY: 'auto',
          overscrollBehavior: 'contain',
          p: { xs: 2, md: 2.5 },
          pb: { xs: 16, md: 16 },
        }}
      >
        <InPanel value={record}>
          <ResourceContext value={resource}>
            <DraftScope value={key}>{canOpen ? <Show /> : <AccessDeniedPage />}</DraftScope>
          </ResourceContext>
        </InPanel>
      </Box>
    </Box>
  );
}
