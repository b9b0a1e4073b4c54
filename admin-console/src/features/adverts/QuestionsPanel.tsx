import type { JobRoleDto, QuestionDto, QuestionInputDto } from '@firstday/backend/api';
import {
  describeMustHave,
  LIBRARY,
  QUESTION_LIMITS,
  type Topic,
  TOPICS,
} from '@firstday/backend/questions';
import { Box, Button, Typography } from '@mui/material';
import { ArrowDown, ArrowUp, Pencil, Plus } from 'lucide-react';
import { useRef } from 'react';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { DialogButton } from '../../ui/DialogButton';
import { dialogOnDemand } from '../../ui/dialogOnDemand';
import { DeleteIcon } from '../../ui/record/DeleteIcon';
import { Panel } from '../../ui/record/Panel';
import { Row } from '../../ui/Row';
import { SecondaryText } from '../../ui/SecondaryText';
import { hairline } from '../../ui/surfaces';
import { Tag } from '../../ui/Tag';
import { useAction } from '../../ui/useAction';
import { KIND_NAMES, saveQuestions } from './save-questions';

const QuestionDialog = dialogOnDemand(
  async () => (await import('./QuestionDialog')).QuestionDialog,
);

const MOVES = [
  ['up', -1, ArrowUp],
  ['down', 1, ArrowDown],
] as const;

export function QuestionsPanel({ role }: { role: JobRoleDto }) {
  const { questions } = role;
  const save = useAction((list: QuestionInputDto[]) => saveQuestions(role, list), {
    failure: 'Failed to change the questions',
  });
  const adders = useRef<HTMLDivElement>(null);
  function add(topic: Topic) {
    const { kind, text } = LIBRARY[topic];
    // Its button is about to go, and would take the keyboard's place with it.
    adders.current?.focus();
    save.mutate([...questions, { topic, kind, text }]);
  }
  const unasked = TOPICS.filter((topic) => !questions.some((one) => one.topic === topic));
  return (
    <Panel title="Questions">
      <SecondaryText>
        A missed must-have flags the applicant, and turns nobody down. Applicants are not told which
        questions are must-haves.
      </SecondaryText>
      <Box component="ol" sx={{ m: 0, mt: 1.5, p: 0, listStyle: 'none' }}>
        {questions.map((question, at) => (
          <Line
            key={question.id}
            role={role}
            question={question}
            canMove={(by) => at + by in questions}
            onMove={(by) => save.mutate(questions.toSpliced(at, 1).toSpliced(at + by, 0, question))}
          />
        ))}
      </Box>
      <Row
        ref={adders}
        tabIndex={-1}
        role="group"
        aria-label="Add a question"
        sx={{ pt: 1.5, borderTop: hairline, '&:focus': { outline: 'none' } }}
      >
        {questions.length >= QUESTION_LIMITS.questions ? (
          <SecondaryText>
            A role can ask at most {QUESTION_LIMITS.questions} questions.
          </SecondaryText>
        ) : (
          <>
            {unasked.map((topic) => (
              <Button key={topic} size="small" disabled={save.isPending} onClick={() => add(topic)}>
                <Plus /> {LIBRARY[topic].name}
              </Button>
            ))}
            <DialogButton
              size="small"
              dialog={(close) => <QuestionDialog role={role} onClose={close} />}
            >
              <Plus /> Write a question
            </DialogButton>
          </>
        )}
      </Row>
    </Panel>
  );
}

interface LineProps {
  role: JobRoleDto;
  question: QuestionDto;
  canMove: (by: number) => boolean;
  onMove: (by: number) => void;
}

function Line({ role, question, canMove, onMove }: LineProps) {
  const { kind, text, choices } = question;
  const wanted = describeMustHave(question);
  return (
    <Box
      component="li"
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        columnGap: 1,
        py: 1.25,
        borderTop: hairline,
      }}
    >
      <Box sx={{ flex: '1 1 240px', minWidth: 0, overflowWrap: 'anywhere' }}>
        <Typography sx={{ fontWeight: 500 }}>{text}</Typography>
        <Row sx={{ rowGap: 0.25, mt: 0.25 }}>
          <SecondaryText>
            {kind === 'choice' ? choices.join(' · ') : KIND_NAMES[kind]}
          </SecondaryText>
          {wanted && <Tag tone="warning">Must-have: {wanted}</Tag>}
        </Row>
      </Box>
      <Row
        sx={{ gap: 0, ml: 'auto', '.MuiButton-root': { minWidth: 32, color: 'text.secondary' } }}
      >
        {MOVES.map(([way, by, Icon]) => (
          // Not `disabled`, which would drop the focus as the question reaches the end.
          <Button
            key={way}
            size="small"
            variant="text"
            aria-label={`Move ${way}: ${text}`}
            aria-disabled={!canMove(by)}
            sx={{ '&[aria-disabled=true]': { opacity: 0.3, pointerEvents: 'none' } }}
            onClick={() => canMove(by) && onMove(by)}
          >
            <Icon />
          </Button>
        ))}
        <DialogButton
          size="small"
          variant="text"
          aria-label={`Edit ${text}`}
          dialog={(close) => <QuestionDialog role={role} question={question} onClose={close} />}
        >
          <Pencil />
        </DialogButton>
        <DeleteIcon
          isSmall
          name={text}
          dialog={(close) => <RemoveDialog role={role} question={question} onClose={close} />}
        />
      </Row>
    </Box>
  );
}

function RemoveDialog({
  role,
  question,
  onClose,
}: Pick<LineProps, 'role' | 'question'> & { onClose: () => void }) {
  const others = role.questions.filter(({ id }) => id !== question.id);
  const remove = useAction(() => saveQuestions(role, others), {
    failure: 'Failed to delete the question',
    success: 'Question deleted',
    onDone: onClose,
  });
  return (
    <ConfirmDialog
      isDestructive
      title="Delete this question?"
      label="Delete"
      action={remove}
      onClose={onClose}
    >
      <p>“{question.text}”</p>
      <p>Answers already given stay on their applications, and flag nobody.</p>
    </ConfirmDialog>
  );
}
