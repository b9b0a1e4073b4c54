import type { PhoneScreenDto } from '@firstday/backend/api';
import type { TemplateChannel } from '@firstday/backend/template-fields';
import { Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Mail } from 'lucide-react';
import { api } from '../../api/http';
import { Row } from '../../ui/Row';
import { useComposer } from '../../ui/useComposer';
import { TextButton } from '../calls/TextButton';
import { useTemplates } from '../templates/useTemplates';

/** Staff may reword it. If they rename or delete it, a message starts blank. */
const TEMPLATE = 'Tried to call';

function useMessage(applicationId: number, channel: TemplateChannel) {
  const templates = useTemplates();
  const { id } =
    templates.data?.find((one) => one.name === TEMPLATE && one.channel === channel) ?? {};
  const { data, isLoading } = useQuery({
    queryKey: ['filled-template', id, applicationId],
    queryFn: () =>
      api.post('/api/admin/templates/{id}/fill', {
        path: { id: id ?? 0 },
        body: { about: { type: 'application', id: applicationId } },
      }),
    enabled: id !== undefined,
  });
  return { data, isLoading: isLoading || templates.isLoading };
}

/** After a missed call. Nothing is sent until staff send it. */
export function MessageOffer({ screen }: { screen: PhoneScreenDto }) {
  const { applicationId: id, candidateId, fullName: name, phone } = screen;
  const composer = useComposer();
  const [text, email] = [useMessage(id, 'text'), useMessage(id, 'email')];
  const target = { type: 'application', id } as const;
  const content = email.data && { subject: email.data.subject, html: email.data.body };
  return (
    <Row role="group" aria-label="Let them know that you called">
      <TextButton
        callee={{ ...target, candidateId, name, phone }}
        text={text.data?.body}
        size="small"
        disabled={text.isLoading}
      />
      {screen.email && (
        <Button
          size="small"
          disabled={email.isLoading}
          onClick={() => composer.open({ target, content })}
        >
          <Mail /> Email that you called
        </Button>
      )}
    </Row>
  );
}
