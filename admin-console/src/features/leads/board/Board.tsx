import type { LeadDto } from '@firstday/backend/api';
import { useListContext } from 'react-admin';
import { Board } from '../../../ui/board/Board';
import { LEAD_STATUS } from '../../../ui/statuses';
import { Column } from './Column';
import { useMoves } from './useMoves';

type Status = LeadDto['status'];

const STATUSES = Object.keys(LEAD_STATUS) as Status[];

export default function LeadBoard() {
  const { status: onlyStatus, ...filter } = useListContext().filterValues as { status?: Status };
  const { moving, move } = useMoves();
  return (
    <Board labels={LEAD_STATUS} nouns={['lead', 'status']} moving={moving} onMove={move}>
      {STATUSES.filter((status) => !onlyStatus || status === onlyStatus).map((status) => (
        <Column key={status} status={status} filter={filter} moving={moving} onMove={move} />
      ))}
    </Board>
  );
}
