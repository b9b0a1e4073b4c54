import type { SearchGroupDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import { LIMITS } from '@firstday/backend/limits';
import { sentenceCase } from '@firstday/backend/text';
import { Box, Dialog, IconButton, InputBase, Typography } from '@mui/material';
import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { Search, X } from 'lucide-react';
import { type KeyboardEvent, useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { api } from '../../api/http';
import { LoadFailure } from '../../ui/LoadFailure';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { SUBJECTS } from '../../ui/SubjectLink';
import { Matched, Passages } from '../../ui/list/Passages';
import { hairline } from '../../ui/surfaces';
import { Tag } from '../../ui/Tag';
import { useCan } from '../../ui/useCan';

const PLACEHOLDER = 'Search leads, clients, jobs, or candidates...';
const SIGNS = 'Put a phrase in "quotes", and a minus before a word to leave it out.';

const searchFor = (q: string) => ({
  queryKey: ['search', q],
  queryFn: () => api.get('/api/admin/search', { query: { q } }),
});

const reveal = (option: HTMLElement | null) => {
  option?.scrollIntoView({ block: 'nearest' });
};

function optionsOf(groups: SearchGroupDto[], q: string) {
  return groups.flatMap(({ type, total, hits }) => {
    const [resource, noun] = type === 'conversation' ? ['inbox', type] : SUBJECTS[type];
    const query: Record<string, string> =
      type === 'conversation' ? { view: 'everything', q } : { filter: JSON.stringify({ q }) };
    const all = {
      path: `/${resource}?${new URLSearchParams(query).toString()}`,
      title: `See all ${total.toLocaleString('en-AU')} ${noun}s`,
      detail: '',
      noun: '',
      passages: undefined,
    };
    const found = hits.map(({ id, ...hit }) => ({ ...hit, noun, path: `/${resource}/${id}/show` }));
    return total > hits.length ? [...found, all] : found;
  });
}

export function SearchDialog({ onClose }: { onClose: () => void }) {
  const navigate = useNavigate();
  const isClientsOnly = useCan('list', 'leads') === false;
  const queryClient = useQueryClient();
  const [typed, setTyped] = useState('');
  const [q, setQ] = useState('');
  const [place, setPlace] = useState(0);

  useEffect(() => {
    const timer = setTimeout(() => {
      setQ(typed.trim());
      setPlace(0);
    }, 200);
    return () => clearTimeout(timer);
  }, [typed]);

  const { data, error, refetch, isPlaceholderData } = useQuery({
    ...searchFor(q),
    enabled: q !== '',
    placeholderData: keepPreviousData,
  });
  const options = q && data ? optionsOf(data, q) : [];
  const isCurrent = q === typed.trim() && data !== undefined && !isPlaceholderData;

  function open(path: string) {
    onClose();
    void navigate(path);
  }

  /** Enter may come before the results do, and must not open one of an earlier search. */
  async function openChosen(text: string) {
    const chosen = isCurrent
      ? options[place]
      : optionsOf(await queryClient.query(searchFor(text)).catch(() => []), text)[0];
    if (chosen) open(chosen.path);
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && options.length > 0) setPlace((place + step + options.length) % options.length);
    else if (event.key === 'Enter' && typed.trim()) void openChosen(typed.trim());
    else return;
    event.preventDefault();
  }

  const status = !typed.trim()
    ? isClientsOnly
      ? `Type a name, an email, a phone number or words from a note. ${SIGNS}`
      : `Type a name, a phone number, a skill or words from a note, email or resume. ${SIGNS}`
    : !isCurrent
      ? 'Searching...'
      : options.length === 0
        ? `Nothing matches “${q}”.`
        : 'Use the arrow keys and Enter to open one.';

  return (
    <Dialog
      open
      maxWidth="sm"
      onClose={onClose}
      slotProps={{
        paper: {
          'aria-label': 'Search',
          sx: { alignSelf: 'start', mt: { sm: '10vh' }, maxHeight: '80vh' },
        },
      }}
    >
      <Row sx={{ flexWrap: 'nowrap', pl: 2, pr: 1, py: 1, borderBottom: hairline }}>
        <Search />
        <InputBase
          autoFocus
          fullWidth
          placeholder={isClientsOnly ? 'Search clients...' : PLACEHOLDER}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={onKeyDown}
          sx={{
            fontSize: '1rem',
            'input:focus-visible': { outline: 'none' },
            'input::placeholder': { opacity: 0.7 },
          }}
          inputProps={{
            role: 'combobox',
            'aria-label': 'Search everything',
            'aria-expanded': options.length > 0,
            'aria-controls': 'search-results',
            'aria-activedescendant': options[place] && `search-result-${place}`,
            maxLength: LIMITS.search,
          }}
        />
        <IconButton aria-label="Close search" onClick={onClose}>
          <X />
        </IconButton>
      </Row>
      <Box
        id="search-results"
        role="listbox"
        aria-label="Results"
        hidden={options.length === 0}
        sx={{ overflowY: 'auto', p: 1, borderBottom: hairline }}
      >
        {options.map(({ path, title, detail, noun, passages }, index) => (
          <Row
            key={path}
            id={`search-result-${index}`}
            role="option"
            aria-selected={index === place}
            ref={index === place ? reveal : undefined}
            onClick={() => open(path)}
            onMouseMove={() => setPlace(index)}
            sx={{
              flexWrap: 'nowrap',
              px: 1.25,
              py: 0.875,
              borderRadius: 1,
              cursor: 'pointer',
              bgcolor: index === place ? colours.primarySoft : undefined,
            }}
          >
            <Box sx={{ flex: 1, minWidth: 0 }}>
              <Typography noWrap sx={{ fontWeight: 600 }}>
                {noun ? <Matched text={title} q={q} /> : title}
              </Typography>
              <Typography noWrap variant="body2" color="textSecondary">
                <Matched text={detail} q={q} />
              </Typography>
              <Passages of={passages} />
            </Box>
            {noun && <Tag>{sentenceCase(noun)}</Tag>}
          </Row>
        ))}
      </Box>
      <Box role="status" sx={{ px: 2, py: 1.25 }}>
        {error ? (
          <LoadFailure error={error} retry={refetch} />
        ) : (
          <SecondaryText>{status}</SecondaryText>
        )}
      </Box>
    </Dialog>
  );
}
