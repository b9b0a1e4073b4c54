import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { ActionForm, textOf } from '../forms/ActionForm';
import { MessageField } from '../forms/fields/MessageField';
import { TextField } from '../forms/fields/TextField';
import type { Answers } from '../forms/useSiteForm';
import { useToast } from '../ui/Toast';
import { usePortalActions } from './actions';
import { Dialog } from './Dialog';

export function AnotherRoleButton() {
  const { requestRole } = usePortalActions();
  const toast = useToast();
  const [isOpen, setOpen] = useState(false);
  // Held out here, so that closing the dialog loses nothing.
  const form = useForm<Answers>({
    defaultValues: { title: '', location: '', places: '1', message: '' },
  });

  async function send({ title, location: place, places, message }: Answers) {
    await requestRole({
      title: textOf(title),
      location: textOf(place),
      places: Number(places),
      message: textOf(message),
    });
    setOpen(false);
    form.reset();
    toast({ title: 'Request sent', text: 'We’ll email you a proposal to sign.' });
  }

  return (
    <>
      <button type="button" className="button button-outline" onClick={() => setOpen(true)}>
        <Plus /> Fill another role
      </button>
      {isOpen && (
        <Dialog title="Fill another role" onClose={() => setOpen(false)}>
          <ActionForm form={form} label="Ask for a proposal" onSubmit={send}>
            <TextField
              name="title"
              label="Role"
              placeholder="Appointment Setter"
              required="Please say which role"
            />
            <div className="field-pair">
              <TextField name="location" label="Location" />
              <TextField
                name="places"
                type="number"
                label="Number of hires"
                required="Please say how many"
              />
            </div>
            <MessageField
              name="message"
              label="Message"
              placeholder="Anything else we should know?"
            />
          </ActionForm>
        </Dialog>
      )}
    </>
  );
}
