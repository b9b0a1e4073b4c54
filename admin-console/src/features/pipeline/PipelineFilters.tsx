import { SOURCE, sourceLabel } from '@firstday/backend/pipeline';
import { Button, NativeSelect, OutlinedInput } from '@mui/material';
import { SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import { useListContext } from 'react-admin';
import { ChoiceFilter } from '../../ui/list/ChoiceFilter';
import { SearchFilter } from '../../ui/list/SearchFilter';
import { Row } from '../../ui/Row';
import { useIsNarrow } from '../../ui/useIsNarrow';
import { SORTS as QUEUE_SORTS } from '../review/address';
import { useOtherFilters } from './queries';

const SORTS = new Map(
  Object.entries(QUEUE_SORTS).map(([label, { field, order }]) => [`${field} ${order}`, label]),
);

const MUST_HAVES = [
  { id: false, name: 'None missed' },
  { id: true, name: 'Missed a must-have' },
];

export function SourceFilter({ sources = Object.keys(SOURCE) }: { sources?: string[] }) {
  return (
    <ChoiceFilter
      source="source"
      label="Source"
      all="All sources"
      choices={sources.map((id) => ({ id, name: sourceLabel(id) }))}
    />
  );
}

export function PipelineFilters({ sources }: { sources: string[] }) {
  const { sort, setSort, setFilters } = useListContext();
  const isFiltered = Object.values(useOtherFilters()).some((value) => value !== undefined);
  const [isOpen, setOpen] = useState(isFiltered);
  const sorted = `${sort.field} ${sort.order}`;
  if (useIsNarrow() && !isOpen && !isFiltered)
    return (
      <Button aria-label="Search, filter and sort" onClick={() => setOpen(true)}>
        <SlidersHorizontal />
      </Button>
    );
  return (
    <Row role="search" sx={{ flex: { xs: '1 1 100%', md: '0 1 auto' } }}>
      <SearchFilter placeholder="Search this role" />
      <SourceFilter sources={sources} />
      <ChoiceFilter
        source="missesMustHave"
        label="Must-haves"
        all="Any must-haves"
        choices={MUST_HAVES}
      />
      <NativeSelect
        input={<OutlinedInput size="small" sx={{ flex: { xs: '1 1 130px', md: 'none' } }} />}
        inputProps={{ 'aria-label': 'Sort' }}
        value={sorted}
        onChange={({ target }) => {
          const [field = '', order] = target.value.split(' ');
          setSort({ field, order: order === 'ASC' ? 'ASC' : 'DESC' });
        }}
      >
        {!SORTS.has(sorted) && <option value={sorted}>By column</option>}
        {[...SORTS].map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </NativeSelect>
      {isFiltered && (
        <Button variant="text" onClick={() => setFilters({})}>
          Clear filters
        </Button>
      )}
    </Row>
  );
}
