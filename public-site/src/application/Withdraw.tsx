import { api } from '../api';
import { thisLink } from '../links/useLinked';
import { AskFirst } from '../ui/AskFirst';
import type { PartProps } from './link';

export function Withdraw({ application: { standing }, onChange }: PartProps) {
  const withdraw = () =>
    api.post('/api/applications/{token}/withdraw', { path: thisLink() }).then(onChange);
  return (
    <section className="own-part">
      <h2>No longer interested?</h2>
      <AskFirst
        label="Withdraw my application"
        question={
          <>
            <strong>Withdraw this application?</strong> We will stop considering you for this role
            {standing === 'with_employer' && ', and cancel any interview'}.
          </>
        }
        keep="Keep my application"
        confirm="Yes, withdraw"
        onConfirm={withdraw}
      />
    </section>
  );
}
