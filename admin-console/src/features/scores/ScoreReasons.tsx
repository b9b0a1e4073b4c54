import type { MatchDto, ScoreReasonDto } from '@firstday/backend/api';
import { colours, tones } from '@firstday/backend/brand';
import { Box } from '@mui/material';
import { Check, ChevronDown, CircleHelp, Minus, X } from 'lucide-react';

const VERDICTS = {
  met: [Check, 'Met', tones.success.ink],
  partly: [Minus, 'Partly met', tones.warning.ink],
  missed: [X, 'Not met', tones.danger.ink],
  not_known: [CircleHelp, 'Not known', tones.neutral.ink],
} as const;

const SOURCES = {
  record: 'on their record',
  application: 'from their application',
  resume: 'from their resume',
};

function Reason({ measure, verdict, text, source, quote }: ScoreReasonDto) {
  const [Icon, label, ink] = VERDICTS[verdict];
  const absence = verdict === 'missed' ? 'not mentioned' : 'not known';
  const where = source ? SOURCES[source] : measure === 'skills' && absence;
  return (
    <Box component="li" sx={{ display: 'flex', gap: 1, py: 0.5 }}>
      <Icon
        role="img"
        aria-label={label}
        size={16}
        style={{ flex: 'none', marginTop: 2, color: ink }}
      />
      <Box sx={{ minWidth: 0, overflowWrap: 'anywhere' }}>
        <Box component="span" sx={{ color: colours.ink, fontWeight: 500 }}>
          {text}
        </Box>
        {where && ` · ${where}`}
        {quote && <div>“{quote}”</div>}
      </Box>
    </Box>
  );
}

interface Props {
  of: Pick<MatchDto, 'scoreSummary' | 'scoreReasons' | 'isEstimate'>;
  /** Said before the summary. */
  lead?: string;
  isOpen?: boolean;
}

/** A score's summary, which opens to show each reason and the words behind it. */
export function ScoreReasons({
  of: { scoreSummary, scoreReasons, isEstimate },
  lead,
  isOpen,
}: Props) {
  if (scoreReasons.length === 0) return <div>{[lead, scoreSummary]}</div>;
  return (
    <Box
      component="details"
      open={isOpen}
      sx={{ pr: 1, '&[open] > summary svg': { rotate: '180deg' } }}
    >
      <Box
        component="summary"
        sx={{
          display: 'block',
          width: 'fit-content',
          '::-webkit-details-marker': { display: 'none' },
          minHeight: 24,
          // Leaves the link above a target of 24 pixels.
          mt: 0.5,
          cursor: 'pointer',
          ':hover': { color: colours.ink },
        }}
      >
        {lead}
        {scoreSummary}&nbsp;·{' '}
        <Box
          component="span"
          sx={{ color: colours.primaryBright, fontWeight: 500, whiteSpace: 'nowrap' }}
        >
          Why <ChevronDown size={14} style={{ verticalAlign: 'middle' }} />
        </Box>
      </Box>
      <Box sx={{ my: 0.75, px: 1.5, py: 0.75, borderRadius: 1, bgcolor: colours.paper }}>
        <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none' }}>
          {scoreReasons.map((reason, at) => (
            <Reason key={at} {...reason} />
          ))}
        </Box>
        {isEstimate && (
          <Box sx={{ py: 0.5 }}>
            {scoreReasons.some(({ measure }) => measure === 'skills')
              ? 'With no skills listed and no readable resume, this is an estimate. A client is not shown it.'
              : 'With no skills or experience to go on, this is an estimate. A client is not shown it. Add skills to the role for a full score.'}
          </Box>
        )}
      </Box>
    </Box>
  );
}
