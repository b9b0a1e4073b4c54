import type { TemplateDto } from '@firstday/backend/api';
import { Box, Button, InputAdornment, Link, OutlinedInput, Stack, Typography } from '@mui/material';
import { Copy, NotepadText, Plus, Search, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Link as RouterLink, useSearchParams } from 'react-router-dom';
import { DialogButton } from '../../ui/DialogButton';
import { Empty } from '../../ui/Empty';
import { Feed } from '../../ui/list/Feed';
import { FeedLine } from '../../ui/list/FeedLine';
import { LoadFailure } from '../../ui/LoadFailure';
import { Page } from '../../ui/Page';
import { Placeholder } from '../../ui/Placeholder';
import { Row } from '../../ui/Row';
import { Tag } from '../../ui/Tag';
import { useCan } from '../../ui/useCan';
import { DeleteTemplate } from './DeleteTemplate';
import { RECORD_KINDS } from './record-kinds';
import { matching, useTemplates } from './useTemplates';

const SECTIONS = [
  ['email', 'Emails'],
  ['text', 'Text messages'],
] as const;

export function TemplateList() {
  const { data, error, refetch } = useTemplates();
  // The address follows the box, so that Back from a template keeps the search.
  const [address, setAddress] = useSearchParams();
  const [search, setSearch] = useState(address.get('q') ?? '');
  function searchFor(q: string) {
    setSearch(q);
    setAddress(q ? { q } : {}, { replace: true });
  }
  const mayReword = useCan('edit', 'settings');
  const found = matching(data ?? [], search);
  const actions = (
    <>
      <Button component={RouterLink} to="/templates/new?channel=text">
        <Plus /> Text template
      </Button>
      <Button component={RouterLink} to="/templates/new" variant="contained" color="secondary">
        <Plus /> Email template
      </Button>
    </>
  );
  return (
    <Page
      title="Templates"
      subtitle="Messages that the whole team can start from, filled in from the record."
      actions={actions}
    >
      <Stack spacing={2.5}>
        <Row sx={{ justifyContent: 'space-between' }}>
          <OutlinedInput
            type="search"
            size="small"
            placeholder="Search templates"
            value={search}
            onChange={({ target }) => searchFor(target.value)}
            inputProps={{ 'aria-label': 'Search templates' }}
            startAdornment={
              <InputAdornment position="start">
                <Search />
              </InputAdornment>
            }
            sx={{ flex: { xs: '1 1 100%', md: '0 1 260px' } }}
          />
          {mayReword && (
            <Link component={RouterLink} to="/settings?tab=wording" variant="body2">
              Reword automatic email
            </Link>
          )}
        </Row>
        {error ? <LoadFailure error={error} retry={refetch} /> : !data && <Placeholder />}
        {data && found.length === 0 && (
          <Empty
            Icon={NotepadText}
            {...(data.length > 0
              ? { title: 'No template matches', text: 'Try fewer words, or other ones.' }
              : { title: 'No templates yet', text: 'Add one for a message that you often write.' })}
          />
        )}
        {SECTIONS.map(([channel, title]) => {
          const templates = found.filter((template) => template.channel === channel);
          return (
            templates.length > 0 && (
              <section key={channel} aria-label={title}>
                <Typography variant="h2" sx={{ mb: 1 }}>
                  {title}
                </Typography>
                <Feed>
                  {templates.map((template) => (
                    <Line key={template.id} template={template} />
                  ))}
                </Feed>
              </section>
            )
          );
        })}
      </Stack>
    </Page>
  );
}

function Line({ template }: { template: TemplateDto }) {
  const { id, name, channel, subject, body, suits, isInSequence } = template;
  const noun = `the ${channel} template ${name}`;
  return (
    <FeedLine
      title={
        <Row sx={{ columnGap: 1, rowGap: 0.25, mb: 0.25 }}>
          <Link component={RouterLink} to={`/templates/${id}`} sx={{ minWidth: 0 }}>
            {name}
          </Link>
          {suits.map((type) => (
            <Tag key={type}>{RECORD_KINDS[type].label}s</Tag>
          ))}
          {isInSequence && <Tag tone="info">In a sequence</Tag>}
        </Row>
      }
      detail={
        <Box sx={{ overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' }}>
          {subject || body}
        </Box>
      }
    >
      <Button
        size="small"
        variant="text"
        component={RouterLink}
        to={`/templates/new?from=${id}`}
        aria-label={`Duplicate ${noun}`}
      >
        <Copy /> Duplicate
      </Button>
      {!isInSequence && (
        <DialogButton
          size="small"
          variant="text"
          aria-label={`Delete ${noun}`}
          dialog={(close) => <DeleteTemplate template={template} onClose={close} />}
        >
          <Trash2 /> Delete
        </DialogButton>
      )}
    </FeedLine>
  );
}
