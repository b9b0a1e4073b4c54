import type { NameMentionDto } from '@firstday/backend/api';
import { Box, Button, Checkbox, FormControlLabel, Typography } from '@mui/material';
import { Row } from '../../../ui/Row';

interface NameMentionsProps {
  mentions: NameMentionDto[];
  /** The keys of those that will lose the name. */
  ticked: string[];
  onChange: (ticked: string[]) => void;
}

const LINE = { component: 'span', variant: 'body2', sx: { display: 'block' } } as const;

export function NameMentions({ mentions, ticked, onChange }: NameMentionsProps) {
  const isAll = ticked.length === mentions.length;
  return (
    <Box role="group" aria-label="Records to erase the name from">
      <Row sx={{ justifyContent: 'space-between', flexWrap: 'nowrap' }}>
        <Typography variant="body2" color="textSecondary">
          Tick each one that should lose the name.
        </Typography>
        {mentions.length > 1 && (
          <Button
            size="small"
            sx={{ flexShrink: 0 }}
            onClick={() => onChange(isAll ? [] : mentions.map(({ key }) => key))}
          >
            {isAll ? 'Tick none' : 'Tick all'}
          </Button>
        )}
      </Row>
      {mentions.map(({ key, title, excerpts, moreExcerpts, isNamesake }) => (
        <FormControlLabel
          key={key}

          sx={{ display: 'flex', alignItems: 'flex-start', mr: 0, overflowWrap: 'anywhere' }}
          control={
            <Checkbox
              size="small"
              checked={ticked.includes(key)}
              onChange={(_, isTicked) =>
                onChange(isTicked ? [...ticked, key] : ticked.filter((one) => one !== key))
              }
            />
          }
          label={
            <Box component="span" sx={{ display: 'block', pt: 1 }}>
              <Typography {...LINE} sx={{ display: 'block', fontWeight: 600 }}>
                {title}
              </Typography>
              {isNamesake ? (
                <Typography {...LINE} color="textSecondary">
                  This record has the same name, and may be someone else.
                </Typography>
              ) : (
                excerpts.map((excerpt, at) => (
                  <Typography key={excerpt} {...LINE} color="textSecondary">
                    “{excerpt}”
                    {at === excerpts.length - 1 && moreExcerpts > 0 && ` and ${moreExcerpts} more`}
                  </Typography>
                ))
              )}
            </Box>
          }
        />
      ))}
    </Box>
  );
}
