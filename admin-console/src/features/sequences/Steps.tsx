import type { StepDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import { Box, Link, Typography } from '@mui/material';
import { CalendarCheck, Mail } from 'lucide-react';
import { Link as RouterLink } from 'react-router-dom';
import { SecondaryText } from '../../ui/SecondaryText';
import { hairline } from '../../ui/surfaces';
import { describeWait, nameOfStep } from './words';

/** With `isLinked`, each email leads to its template. */
export function Steps({ steps, isLinked }: { steps: StepDto[]; isLinked?: boolean }) {
  return (
    <Box component="ol" aria-label="Steps" sx={{ m: 0, p: 0, listStyle: 'none' }}>
      {steps.map((step, at) => (
        <Box
          component="li"
          key={step.id}
          sx={{
            position: 'relative',
            display: 'flex',
            gap: 1.5,
            ':not(:last-child)': {
              pb: 2,
              '::before': {
                content: '""',
                position: 'absolute',
                inset: '36px auto 0 15.5px',
                borderLeft: hairline,
              },
            },
          }}
        >
          <Box
            sx={{
              display: 'grid',
              placeItems: 'center',
              flex: 'none',
              width: 32,
              height: 32,
              mt: 0.5,
              borderRadius: '50%',
              bgcolor: colours.primarySoft,
              color: 'primary.main',
            }}
          >
            {step.kind === 'email' ? <Mail /> : <CalendarCheck />}
          </Box>
          <Box sx={{ minWidth: 0 }}>
            <SecondaryText>{describeWait(step.waitDays, at === 0)}</SecondaryText>
            <Typography sx={{ fontWeight: 500 }}>
              {isLinked && step.templateId ? (
                <>
                  Email:{' '}
                  <Link
                    component={RouterLink}
                    to={`/templates/${step.templateId}`}
                    underline="always"
                  >
                    {step.templateName}
                  </Link>
                </>
              ) : (
                nameOfStep(step)
              )}
            </Typography>
          </Box>
        </Box>
      ))}
    </Box>
  );
}
