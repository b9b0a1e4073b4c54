import type { LeadDto } from '@firstday/backend/api';
import { useListContext } from 'react-admin';
import { Board } from '../../../ui/board/Board';
import { LEAD_STATUS } from '../../../ui/statuses';
import { Column } from './Column';
import { useMoves } from './useMoves';

type Status = LeadDto['status'];

const STATUSES = Object.keys(LEAD_STATUS) as Status[];

/** What is left under the page's heading, figures and filters. */
const HEIGHT = 'max(400px, 100dvh - 300px)';

export default function LeadBoard() {
  const { status: onlyStatus, ...filter } = useListContext().filterValues as { status?: Status };
  const { moving, move } = useMoves();
  return (
    <Board
      labels={LEAD_STATUS}
      nouns={['lead', 'status']}
      moving={moving}
      onMove={move}
      maxHeight={HEIGHT}
    >
      {STATUSES.filter((status) => !onlyStatus || status === onlyStatus).map((status) => (
        <Column key={status} status={status} filter={filter} moving={moving} onMove={move} />
      ))}
    </Board>
  );
}
