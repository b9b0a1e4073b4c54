import type { ReviewDto } from '@firstday/backend/api';
import { OPEN_STAGES } from '@firstday/backend/pipeline';
import { Button } from '@mui/material';
import { Pencil, Phone } from 'lucide-react';
import type { FocusEvent } from 'react';
import { Key } from '../../ui/Key';
import { Row } from '../../ui/Row';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { InviteButton } from '../phone-screens/InviteButton';
import { PhoneScreenPanel } from '../phone-screens/PhoneScreenPanel';
import { ScreenFacts, whenScreened } from '../phone-screens/ScreenSummary';
import type { Call } from './useCall';

interface Props {
  review: ReviewDto;
  call: Call;
  hasKeys: boolean;
  onFinished: () => void;
  /** They were at New, and have been moved on by being invited to book. */
  onInvited: () => void;
}

/** The phone screen for this role: being filled in, on record, or yet to start. */
export function Screening(props: Props) {
  const { call, hasKeys, onFinished, onInvited } = props;
  const { application, screens, email } = props.review;
  const { id, stage } = application;
  // React also reports the focus in a dialog that the panel has opened.
  const onFocus = ({ target, currentTarget }: FocusEvent) => {
    if (currentTarget.contains(target) && target.matches('input, textarea')) call.start?.();
  };
  if (call.isOpen)
    return (
      <div onFocus={onFocus}>
        <PhoneScreenPanel
          applicationId={id}
          wantsFocus={call.isTyping}
          {...{ hasKeys, onFinished }}
        />
      </div>
    );

  const opens = { onClick: call.start, 'aria-keyshortcuts': hasKeys ? 'P' : undefined };
  const key = hasKeys && <Key aria-hidden>P</Key>;
  const screen = screens.find(({ applicationId }) => applicationId === id);
  if (screen)
    return (
      <Panel
        title="Phone screen"
        action={
          <Button size="small" variant="text" {...opens}>
            <Pencil /> {screen.finishedAt ? 'Edit' : 'Continue'} {key}
          </Button>
        }
      >
        <SecondaryText>{whenScreened(screen)}</SecondaryText>
        <ScreenFacts facts={screen.facts} />
      </Panel>
    );
  if (!call.start || !OPEN_STAGES.includes(stage)) return null;
  return (
    <Row sx={{ '> *': { flex: '1 1 auto' } }}>
      <Button {...opens}>
        <Phone /> Start a phone screen {key}
      </Button>
      {stage === 'new' && email && (
        <InviteButton people={[application]} onInvited={onInvited}>
          Invite to book
        </InviteButton>
      )}
    </Row>
  );
}
