import {
  hasDays,
  REMINDER_LIMITS,
  type ReminderStep,
  type ReminderTiming,
} from '@firstday/backend/reminders';
import { Box, Button, IconButton, Link, Typography } from '@mui/material';
import { Plus, Trash2 } from 'lucide-react';
import { useRef } from 'react';
import { flushSync } from 'react-dom';
import { useFieldArray, useWatch } from 'react-hook-form';
import { Link as RouterLink } from 'react-router-dom';
import { EditForm } from '../../ui/form/EditForm';
import { ChoiceInput } from '../../ui/form/inputs/ChoiceInput';
import { WholeInput } from '../../ui/form/inputs/WholeInput';
import { requiredText } from '../../ui/form/validators';
import { Notice } from '../../ui/Notice';
import { SecondaryText } from '../../ui/SecondaryText';

const TIMINGS: { id: ReminderTiming; name: string }[] = [
  { id: 'before', name: 'Before the due date' },
  { id: 'on', name: 'On the due date' },
  { id: 'overdue', name: 'Once it is overdue' },
  { id: 'after', name: 'After the due date' },
];

export const ReminderSettings = () => (
  <EditForm noun="settings" id="reminders">
    <Steps />
  </EditForm>
);

/** A week after the last. */
function stepAfter(steps: ReminderStep[]): ReminderStep {
  if (steps.length === 0) return { when: 'overdue', days: null };
  const last = Math.max(...steps.map(({ when, days }) => (when === 'after' ? (days ?? 0) : 0)));
  return { when: 'after', days: Math.min(last + 7, REMINDER_LIMITS.days) };
}

function Steps() {
  const { fields, append, remove } = useFieldArray({ name: 'steps' });
  const add = useRef<HTMLButtonElement>(null);
  const steps = (useWatch({ name: 'steps' }) ?? []) as ReminderStep[];
  return (
    <>
      <div>
        <Typography variant="h2">Invoice reminders</Typography>
        <SecondaryText>
          Emailed to the client while an invoice is unpaid, with its balance and a link to pay. One
          that falls on a weekend, a holiday or a day you are closed waits until you next open.
        </SecondaryText>
      </div>
      {fields.length === 0 && (
        <Notice severity="info">
          No reminders are sent. You still get an alert when an invoice falls overdue.
        </Notice>
      )}
      {fields.map(({ id }, at) => (
        <Box
          key={id}
          role="group"
          aria-label={`Reminder ${at + 1}`}
          sx={{
            display: 'grid',
            gridTemplateColumns: 'minmax(0, 280px) 76px auto',
            justifyContent: 'start',
            alignItems: 'start',
            gap: 1,
          }}
        >
          <ChoiceInput
            source={`steps.${at}.when`}
            label={`Reminder ${at + 1}`}
            choices={TIMINGS}
            validate={requiredText('Choose when it goes')}
          />
          <div>
            {hasDays(steps[at]?.when ?? 'on') && (
              <WholeInput
                source={`steps.${at}.days`}
                label="Days"
                min={1}
                max={REMINDER_LIMITS.days}
              />
            )}
          </div>
          <IconButton
            aria-label={`Remove reminder ${at + 1}`}
            sx={{ mt: 3.25 }}
            onClick={() => {
              // At once, so that the button is enabled in time to take the focus that this one loses.
              flushSync(() => remove(at));
              add.current?.focus();
            }}
          >
            <Trash2 />
          </IconButton>
        </Box>
      ))}
      <Button
        ref={add}
        data-repeatable
        sx={{ justifySelf: 'start', alignSelf: 'start' }}
        disabled={fields.length >= REMINDER_LIMITS.steps}
        onClick={() => append(stepAfter(steps))}
      >
        <Plus /> Add a reminder
      </Button>
      <SecondaryText>
        Changes apply to invoices that are already unpaid. One that is past a new step gets a single
        reminder as soon as you are open, so first pause any that should not. Change the words under{' '}
        <Link component={RouterLink} to="/settings?tab=wording" underline="always">
          Automatic email
        </Link>
        .
      </SecondaryText>
    </>
  );
}
