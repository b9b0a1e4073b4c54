import type { ImportColumnsDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Box, Button, NativeSelect, OutlinedInput, Typography } from '@mui/material';
import { useState } from 'react';
import { Panel } from '../../../ui/record/Panel';
import { Row } from '../../../ui/Row';
import { SecondaryText } from '../../../ui/SecondaryText';
import { hairline } from '../../../ui/surfaces';

interface MappingProps {
  file: ImportColumnsDto;
  mapping: string[];
  isLocked: boolean;
  onCorrect: (column: number, field: string) => void;
  /** Undoes the corrections that were remembered. */
  onForget: () => void;
  onChooseSheet: (name: string) => void;
}

export function Mapping(props: MappingProps) {
  const { file, mapping, isLocked, onCorrect, onForget, onChooseSheet } = props;
  const { format, sheet, sheets, headingRow, columns, fields } = file;
  // Address books export dozens of columns that nobody has filled in.
  const [showsAll, setShowsAll] = useState(false);
  const isHidden = (column: number) =>
    !showsAll && !columns[column]?.field && columns[column]?.examples.length === 0;
  const hidden = columns.filter((_, column) => isHidden(column)).length;
  const isRemembered = columns.some(
    ({ field, guess }, at) => field !== guess && mapping[at] === field,
  );
  const takesNotes = fields.some(({ name }) => name === 'notes');
  return (
    <Panel title="Columns">
      <Box sx={{ mb: 1.5 }}>
        <SecondaryText>
          Read as {format},{' '}
          {headingRow ? `with headings in row ${headingRow}` : 'with no heading row'}.
          {takesNotes && ' Any number of columns can go into Notes.'}
        </SecondaryText>
        {isRemembered && (
          <Row sx={{ mt: 1, justifyContent: 'space-between' }}>
            <Typography variant="body2">Matched as they were last time.</Typography>
            <Button size="small" disabled={isLocked} onClick={onForget}>
              Match afresh
            </Button>
          </Row>
        )}
        {sheets.length > 1 && (
          <NativeSelect
            input={<OutlinedInput size="small" fullWidth sx={{ mt: 1 }} />}
            inputProps={{ 'aria-label': 'Sheet' }}
            disabled={isLocked}
            value={sheet ?? ''}
            onChange={(event) => onChooseSheet(event.target.value)}
          >
            {sheets.map((name) => (
              <option key={name} value={name}>
                Sheet: {name}
              </option>
            ))}
          </NativeSelect>
        )}
      </Box>
      {columns.map(({ heading, examples }, column) => {
        const name = heading || `Column ${column + 1}`;
        return (
          !isHidden(column) && (
            <Box
              key={column}
              sx={{
                display: 'grid',
                gridTemplateColumns: 'minmax(0, 1fr) min(195px, 55%)',
                alignItems: 'center',
                gap: 1.5,
                py: 1,
                borderTop: hairline,
              }}
            >
              <div>
                <Typography
                  sx={{ fontWeight: 600 }}
                  color={mapping[column] ? undefined : 'textSecondary'}
                >
                  {name}
                </Typography>
                <Typography variant="body2" color="textSecondary" noWrap>
                  {examples.join(' · ')}
                </Typography>
              </div>
              <NativeSelect
                input={
                  <OutlinedInput
                    size="small"
                    sx={{ color: mapping[column] ? undefined : 'text.secondary' }}
                  />
                }
                inputProps={{ 'aria-label': `Import ${name} as` }}
                disabled={isLocked}
                value={mapping[column]}
                onChange={(event) => onCorrect(column, event.target.value)}
              >
                <option value="">Leave out</option>
                {fields.map((field) => (
                  <option key={field.name} value={field.name}>
                    {field.label}
                  </option>
                ))}
              </NativeSelect>
            </Box>
          )
        );
      })}
      {hidden > 0 && (
        <Button variant="text" size="small" onClick={() => setShowsAll(true)}>
          Show {count(hidden, 'column')} that {hidden === 1 ? 'looks' : 'look'} empty
        </Button>
      )}
    </Panel>
  );
}
