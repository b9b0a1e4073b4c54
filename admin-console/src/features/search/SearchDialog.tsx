import type { SearchGroupDto } from '@firstday/backend/api';
import { LIMITS } from '@firstday/backend/limits';
import { Box, Dialog, IconButton, InputBase, Typography } from '@mui/material';
import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { Search, X } from 'lucide-react';
import { type KeyboardEvent, startTransition, useEffect, useState } from 'react';
import { useDataProvider } from 'react-admin';
import { flushSync } from 'react-dom';
import { useNavigate } from 'react-router-dom';
import { api } from '../../api/http';
import { getOneQuery } from '../../api/queries';
import { LoadFailure } from '../../ui/LoadFailure';
import { useLoadAhead } from '../../ui/record/useLoadAhead';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { SUBJECTS } from '../../ui/SubjectLink';
import { hairline } from '../../ui/surfaces';
import { useCan } from '../../ui/useCan';
import { Found } from './Found';
import { type ListedCommand, matching } from './matching';
import { Option } from './Option';
import { OptionGroup } from './OptionGroup';

const PLACEHOLDER = 'Search leads, clients, jobs, or candidates...';
const SIGNS = 'Put a phrase in "quotes", and a minus before a word to leave it out.';

const searchFor = (q: string) => ({
  queryKey: ['search', q, 'invoices'],
  queryFn: () => api.get('/api/admin/search', { query: { q, also: 'invoices' } }),
});

const KINDS = {
  ...SUBJECTS,
  conversation: ['inbox', 'conversation'],
  invoice: ['invoices', 'invoice'],
} as const;

function optionsOf(groups: SearchGroupDto[], q: string) {
  return groups.flatMap(({ type, total, hits }) => {
    const [resource, noun] = KINDS[type];
    const query: Record<string, string> =
      type === 'conversation' ? { view: 'everything', q } : { filter: JSON.stringify({ q }) };
    const all = {
      path: `/${resource}?${new URLSearchParams(query).toString()}`,
      title: `See all ${total.toLocaleString('en-AU')} ${noun}s`,
      detail: '',
      noun: '',
      passages: undefined,
      record: undefined,
    };
    const found = hits.map(({ id, ...hit }) => ({
      ...hit,
      noun,
      path: `/${resource}/${id}/show`,
      record: type === 'conversation' ? undefined : { resource, id },
    }));
    return total > hits.length ? [...found, all] : found;
  });
}

interface SearchDialogProps {
  commands: ListedCommand[];
  onClose: () => void;
}

/** Commands come first, as they are there at once and so never move under Enter. */
export function SearchDialog({ commands, onClose }: SearchDialogProps) {
  const navigate = useNavigate();
  const isClientsOnly = !useCan('list', 'leads');
  const queryClient = useQueryClient();
  const loadAhead = useLoadAhead();
  const [typed, setTyped] = useState('');
  const [q, setQ] = useState('');
  const [place, setPlace] = useState(0);

  useEffect(() => {
    const timer = setTimeout(() => setQ(typed.trim()), 200);
    return () => clearTimeout(timer);
  }, [typed]);

  const { data, error, refetch, isPlaceholderData } = useQuery({
    ...searchFor(q),
    enabled: q !== '',
    placeholderData: keepPreviousData,
  });
  const matches = matching(commands, typed);
  const options = typed.trim() && q && data ? optionsOf(data, q) : [];
  const total = matches.length + options.length;
  const isCurrent = q === typed.trim() && data !== undefined && !isPlaceholderData;

  const chosenRecord = isCurrent ? options[place - matches.length]?.record : undefined;

  function open({ path, record }: Pick<(typeof options)[number], 'path' | 'record'>) {
    if (record) loadAhead(record.resource, record.id);
    // With the new page, so that the one behind is not drawn again first.
    startTransition(onClose);
    void navigate(path);
  }

  function run(command: ListedCommand) {
    // The dialog hands the focus back as it closes, and a command may then move it.
    flushSync(onClose);
    command.run();
  }

  const optionAt = (index: number) => ({
    index,
    isChosen: index === place,
    onChoose: () => setPlace(index),
  });

  /** Enter may come before the results do, and must not open one of an earlier search. */
  async function openChosen(text: string) {
    const chosen = isCurrent
      ? options[place - matches.length]
      : optionsOf(await queryClient.query(searchFor(text)).catch(() => []), text)[0];
    if (chosen) open(chosen);
  }

  function onKeyDown(event: KeyboardEvent) {
    const command = matches[place];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && total > 0) setPlace((place + step + total) % total);
    else if (event.key === 'Enter' && command) run(command);
    else if (event.key === 'Enter' && typed.trim()) void openChosen(typed.trim());
    else return;
    event.preventDefault();
  }

  const status = !typed.trim()
    ? isClientsOnly
      ? `Type a command, a name, an email, a phone number or words from a note. ${SIGNS}`
      : `Type a command, a name, a phone number, a skill or words from a note, email or resume. ${SIGNS}`
    : !isCurrent
      ? 'Searching...'
      : total === 0
        ? `Nothing matches “${q}”.`
        : 'Use the arrow keys and Enter to choose one.';

  return (
    <Dialog
      open
      maxWidth="sm"
      onClose={onClose}
      slotProps={{
        paper: {
          'aria-label': 'Search',
          sx: { alignSelf: 'start', mt: { sm: '10vh' }, maxHeight: 'min(80vh, 600px)' },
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
          onChange={(event) => {
            setTyped(event.target.value);
            setPlace(0);
          }}
          onKeyDown={onKeyDown}
          sx={{
            fontSize: '1rem',
            'input:focus-visible': { outline: 'none' },
            'input::placeholder': { opacity: 0.7 },
          }}
          inputProps={{
            role: 'combobox',
            'aria-label': 'Search everything',
            'aria-expanded': total > 0,
            'aria-controls': 'search-results',
            'aria-activedescendant': place < total ? `search-result-${place}` : undefined,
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
        hidden={total === 0}
        tabIndex={0}
        sx={{ overflowY: 'auto', p: 1, pt: 0, outlineOffset: -2, borderBottom: hairline }}
      >
        {[...new Set(matches.map(({ group }) => group))].map((name) => (
          <OptionGroup key={name} name={name}>
            {matches.map(
              (command, index) =>
                command.group === name && (
                  <Option key={index} {...optionAt(index)} onRun={() => run(command)}>
                    <Box component={command.Icon} sx={{ color: 'text.secondary' }} />
                    <Typography noWrap>{command.label}</Typography>
                  </Option>
                ),
            )}
          </OptionGroup>
        ))}
        {options.length > 0 && (
          <OptionGroup name="Records">
            {options.map(({ path, title, detail, noun, passages, record }, index) => (
              <Option
                key={path}
                {...optionAt(matches.length + index)}
                onRun={() => open({ path, record })}
              >
                <Found {...{ title, detail, noun, passages, q }} />
              </Option>
            ))}
          </OptionGroup>
        )}
      </Box>
      {chosenRecord && <Preload {...chosenRecord} />}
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

/** Has the chosen record ready and current. Once another is chosen, it is soon forgotten. */
function Preload({ resource, id }: { resource: string; id: number }) {
  useQuery({ ...getOneQuery(useDataProvider(), resource, id), gcTime: 2_000 });
  return null;
}
