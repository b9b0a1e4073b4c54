import { awaitsScreen } from '@firstday/backend/phone-screens';
import { STAGE, STAGES } from '@firstday/backend/pipeline';
import { count } from '@firstday/backend/text';
import { Button, Menu, MenuItem } from '@mui/material';
import { ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { SelectionBar } from '../../ui/list/SelectionBar';
import { StatusTag } from '../../ui/StatusTag';
import { InviteButton } from '../phone-screens/InviteButton';
import type { Movable } from './moving/rules';
import { useStageMoves } from './moving/StageMoves';

/** Each hire needs a start date of their own, and turning down has its own button. */
const TARGETS = STAGES.filter((stage) => stage !== 'hired' && stage !== 'rejected');

export function BulkMoves({ people, onClear }: { people: Movable[]; onClear: () => void }) {
  const { move, isBusy } = useStageMoves();
  const [anchor, setAnchor] = useState<HTMLElement>();
  return (
    <SelectionBar these={count(people.length, 'person', 'people')}>
      <Button size="small" variant="text" onClick={onClear} sx={{ mr: 'auto' }}>
        Clear
      </Button>
      <Button
        size="small"
        aria-haspopup="menu"
        disabled={isBusy}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {isBusy ? 'Moving...' : 'Move to'} <ChevronDown />
      </Button>
      <Menu
        slotProps={{ paper: { role: 'region', 'aria-label': 'Stages' } }}
        open={Boolean(anchor)}
        anchorEl={anchor}
        onClick={() => setAnchor(undefined)}
        onClose={() => setAnchor(undefined)}
      >
        {TARGETS.map((stage) => (
          <MenuItem
            key={stage}
            disabled={people.every((one) => one.stage === stage)}
            onClick={() => move(people, stage, onClear)}
          >
            <StatusTag labels={STAGE} value={stage} />
          </MenuItem>
        ))}
      </Menu>
      {people.some(({ stage }) => awaitsScreen(stage)) && (
        <InviteButton size="small" disabled={isBusy} people={people} onInvited={onClear} />
      )}
      <Button size="small" disabled={isBusy} onClick={() => move(people, 'rejected', onClear)}>
        Turn down
      </Button>
    </SelectionBar>
  );
}
