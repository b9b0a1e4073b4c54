import type { PhoneScreenDto } from '@firstday/backend/api';
import { isScripted, questionField, ratingField } from '@firstday/backend/phone-screens';
import { Box, Typography } from '@mui/material';
import { type ReactNode, useEffect, useRef, useSyncExternalStore } from 'react';
import { LoadFailure } from '../../ui/LoadFailure';
import { Placeholder } from '../../ui/Placeholder';
import { Panel } from '../../ui/record/Panel';
import { hairline } from '../../ui/surfaces';
import { CallBar } from './CallBar';
import { FinishButton } from './FinishButton';
import { PayAndNotice } from './PayAndNotice';
import { ScreenField } from './ScreenField';
import { type Editing, useEditor, useScreen } from './useScreen';

interface Props {
  applicationId: number;
  /** Whether single keys are shortcuts just now. */
  hasKeys: boolean;
  /** Once it is set, the first empty answer takes the focus. */
  wantsFocus: boolean;
  onFinished: () => void;
}

const TITLE = 'Phone screen';
const COLUMN = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5 };

export function PhoneScreenPanel({ applicationId, ...props }: Props) {
  const { data, error, refetch } = useScreen(applicationId);
  if (data) return <Screen key={applicationId} screen={data} refresh={refetch} {...props} />;
  return (
    <Panel title={TITLE}>
      {error ? <LoadFailure error={error} retry={refetch} /> : <Placeholder />}
    </Panel>
  );
}

type ScreenProps = Omit<Props, 'applicationId'> & {
  screen: PhoneScreenDto;
  refresh: () => unknown;
};

function Screen({ screen, refresh, hasKeys, wantsFocus, onFinished }: ScreenProps) {
  const form = useRef<HTMLElement>(null);
  useEffect(() => {
    if (
      !wantsFocus ||
      form.current?.contains(document.activeElement?.closest('input, textarea') ?? null)
    )
      return;
    const answers = [...(form.current?.querySelectorAll('textarea') ?? [])].filter(
      (one) => !one.readOnly,
    );
    (answers.find(({ value }) => !value) ?? answers[0])?.focus();
  }, [wantsFocus]);
  const editor = useEditor(screen, refresh);
  const editing = { screen, editor };
  const { script, entries } = screen;
  const [questions, ratings] = [
    script.questions.map(questionField),
    script.criteria.map(ratingField),
  ];
  const used = [
    ...entries.filter(({ value }) => value).map(({ field }) => field),
    ...Object.keys(editor.edits()),
  ];
  const dropped = [...new Set(used)].filter(
    (field) => isScripted(field) && ![...questions, ...ratings].includes(field),
  );
  const input = (field: string, placeholder?: string) => (
    <ScreenField key={field} editing={editing} field={field} placeholder={placeholder} />
  );

  return (
    <Panel title={TITLE} action={<SaveState editing={editing} />}>
      <Box ref={form} sx={COLUMN}>
        <CallBar editing={editing} hasKeys={hasKeys} />
        <Part title="Script">
          {script.opening && (
            <Typography variant="body2" color="textSecondary" sx={{ whiteSpace: 'pre-line' }}>
              {script.opening}
            </Typography>
          )}
          {questions.map((field) => input(field))}
          {input('results', 'Targets, figures and wins')}
          <PayAndNotice editing={editing} />
          {input('availability', 'To interview, and to start')}
        </Part>
        {dropped.length > 0 && (
          <Part title="No longer in the script">{dropped.map((field) => input(field))}</Part>
        )}
        <Part
          title={ratings.length > 0 ? 'Scorecard, from 1 (poor) to 5 (excellent)' : 'Scorecard'}
        >
          {ratings.map((field) => input(field))}
          {input('notes', 'The pipeline shows it once you finish')}
          {input('recommendation')}
        </Part>
        <FinishButton screen={screen} onFinished={onFinished} />
      </Box>
    </Panel>
  );
}

const Part = ({ title, children }: { title: string; children: ReactNode }) => (
  <Box sx={{ ...COLUMN, mt: 0.5, pt: 1.5, borderTop: hairline }}>
    <Typography variant="h3">{title}</Typography>
    {children}
  </Box>
);

function SaveState({ editing: { editor } }: { editing: Editing }) {
  const edits = useSyncExternalStore(editor.subscribe, editor.edits);
  const states = Object.values(edits).map(({ state }) => state);
  const isTroubled = states.some((state) => state !== 'saved' && state !== 'waiting');
  const isSaving = states.includes('waiting');
  return (
    <Typography variant="body2" color={isTroubled ? 'error' : 'textSecondary'} component="div">
      {/* Only a failure is announced, as the rest would talk over the call. */}
      <span role="alert">{isTroubled && 'Not all saved'}</span>
      {!isTroubled &&
        (isSaving ? 'Saving...' : states.length > 0 ? 'All saved' : 'Saves as you type')}
    </Typography>
  );
}
