import { Box, Button } from '@mui/material';
import { ListFilter } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useListContext } from 'react-admin';
import { Row } from '../../Row';
import { TagFilter } from '../../tags/TagFilter';
import { isTagged } from '../../tags/useTags';
import { useIsNarrow } from '../../useIsNarrow';
import { Folded } from './folded';
import { OwnerFilter } from './OwnerFilter';
import { ScopeFilter } from './ScopeFilter';

export interface Filters {
  /** Always on the bar. */
  filters: ReactNode;
  /** On the bar too, except on a phone. */
  commonFilters?: ReactNode;
  /** Behind the Filter button. */
  rareFilters?: ReactNode;
  /** The API's filter for whose work a record is. */
  ownerFilter?: string;
}

/** `children` end the line of chips. */
export function FilterBar({
  filters,
  commonFilters,
  rareFilters,
  ownerFilter,
  children,
}: Filters & { children: ReactNode }) {
  const list = useListContext();
  const { resource, setFilters } = list;
  const isNarrow = useIsNarrow();
  const [isOpen, setOpen] = useState(false);
  // Not for the owner alone, or the list would jump at each press of Mine.
  const isFiltered = Object.keys(list.filterValues as object).some((name) => name !== ownerFilter);
  const hasMore = Boolean(rareFilters ?? ownerFilter ?? (isNarrow && commonFilters));
  return (
    <Box role="search" sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1 }}>
      <Row sx={{ '& > :has(> input[type=search])': { flexBasis: { xs: 170, md: 285 } } }}>
        {filters}
        {!isNarrow && commonFilters}
        {hasMore && (
          <Button
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
            sx={{ alignSelf: 'stretch', bgcolor: isOpen ? 'action.selected' : undefined }}
          >
            <ListFilter /> Filter
          </Button>
        )}
        {ownerFilter && (
          <Box
            sx={{
              ml: 'auto',
              width: { xs: '100%', sm: 'auto' },
              '& > *': { display: 'flex' },
              button: { flex: 'auto' },
            }}
          >
            <ScopeFilter source={ownerFilter} />
          </Box>
        )}
      </Row>
      <Row sx={{ ':empty': { display: 'none' } }}>
        <Folded value={!isOpen}>
          {isNarrow && commonFilters}
          {rareFilters}
          {ownerFilter && <OwnerFilter source={ownerFilter} />}
          {isTagged(resource) && <TagFilter resource={resource} />}
        </Folded>
        {isFiltered && (
          <Button size="small" variant="text" onClick={() => setFilters({})}>
            Clear filters
          </Button>
        )}
        {children}
      </Row>
    </Box>
  );
}
