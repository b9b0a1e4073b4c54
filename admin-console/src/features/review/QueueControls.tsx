import { colours } from '@firstday/backend/brand';
import { type Stage, stageLabel, STAGES } from '@firstday/backend/pipeline';
import { Box, LinearProgress, NativeSelect, OutlinedInput, Typography } from '@mui/material';
import { useNavigate } from 'react-router-dom';
import { Row } from '../../ui/Row';
import { reviewPath, SORTS } from './address';
import { placeOf, type Run } from './run';

const inputOf = (grow: number) => (
  <OutlinedInput
    size="small"
    sx={{ flex: { xs: grow, sm: 'none' }, minWidth: 0, select: { textOverflow: 'ellipsis' } }}
  />
);

export function QueueControls({ roleId, run }: { roleId: number; run: Run }) {
  const navigate = useNavigate();
  const { stage, sort, order, at } = run;
  const place = placeOf(run);
  const [sortName = ''] =
    Object.entries(SORTS).find(([, one]) => one.field === sort.field && one.order === sort.order) ??
    [];
  return (
    <Row sx={{ flexWrap: 'nowrap', minWidth: 0 }}>
      <NativeSelect
        input={inputOf(2)}
        inputProps={{ 'aria-label': 'Stage to review' }}
        value={stage}
        onChange={({ target }) =>
          void navigate(reviewPath(roleId, { stage: target.value as Stage, sort }))
        }
      >
        {STAGES.map((one) => (
          <option key={one} value={one}>
            {stageLabel(one)}
          </option>
        ))}
      </NativeSelect>
      <NativeSelect
        input={inputOf(3)}
        inputProps={{ 'aria-label': 'Order' }}
        value={sortName}
        onChange={({ target }) =>
          void navigate(reviewPath(roleId, { stage, sort: SORTS[target.value] }))
        }
      >
        {!sortName && <option value="">As in the table</option>}
        {Object.keys(SORTS).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </NativeSelect>
      {at !== null && (
        <Box sx={{ flex: 'none', minWidth: { sm: 72 }, ml: 0.5 }}>
          <Typography sx={{ fontWeight: 600, fontVariantNumeric: 'tabular-nums' }}>
            {place + 1} of {order.length.toLocaleString('en-AU')}
          </Typography>
          <LinearProgress
            aria-hidden
            variant="determinate"
            value={(100 * (place + 1)) / order.length}
            sx={{ borderRadius: 1, bgcolor: colours.line }}
          />
        </Box>
      )}
    </Row>
  );
}
