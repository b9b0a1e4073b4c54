import { LIMITS } from '@firstday/backend/limits';
import { LifeBuoy } from 'lucide-react';
import { useId, useState } from 'react';
import { telHref, useContent } from '../content';
import { Notice } from '../ui/Notice';
import { useToast } from '../ui/Toast';
import { useCall } from '../ui/useCall';
import { usePortalActions } from './actions';
import { Dialog } from './Dialog';

export function HelpButton() {
  const { phone, email } = useContent();
  const { askForHelp, isDemo } = usePortalActions();
  const toast = useToast();
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  // Held out here, so that closing the dialog loses nothing.
  const [message, setMessage] = useState('');
  const { run, isBusy, error } = useCall();

  async function send() {
    await askForHelp(message);
    setOpen(false);
    setMessage('');
    toast({
      title: 'Message sent',
      text: isDemo
        ? 'In the real portal, it reaches staff.'
        : 'We’ll reply within 4 business hours.',
    });
  }

  return (
    <>
      <button type="button" className="button button-outline" onClick={() => setOpen(true)}>
        <LifeBuoy /> Need Help?
      </button>
      {isOpen && (
        <Dialog title="Need Help?" onClose={() => setOpen(false)}>
          <form
            className="form"
            onSubmit={(event) => {
              event.preventDefault();
              if (!isBusy) run(send);
            }}
          >
            <p>
              Write to us here, call <a href={telHref(phone)}>{phone}</a> or email{' '}
              <a href={`mailto:${email}`}>{email}</a>.
            </p>
            <div className="field">
              <label htmlFor={id}>How can we help?</label>
              <textarea
                id={id}
                rows={4}
                maxLength={LIMITS.longText}
                value={message}
                onChange={({ target }) => setMessage(target.value)}
              />
            </div>
            {error && <Notice isProblem>{error.message}</Notice>}
            <button
              type="submit"
              className="button button-main"
              disabled={!message.trim()}
              aria-disabled={isBusy}
            >
              {isBusy ? 'Sending...' : 'Send Message'}
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
