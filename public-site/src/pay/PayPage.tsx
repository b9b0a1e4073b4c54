import { LinkedPage } from '../links/LinkedPage';
import { Notice } from '../ui/Notice';
import { BankTransfer } from './BankTransfer';
import { load, type PayState } from './link';
import './pay.css';
import { Standing } from './Standing';
import { Summary } from './Summary';

export default function PayPage() {
  return (
    <LinkedPage load={load}>{(page, setPage) => <Invoice {...{ page, setPage }} />}</LinkedPage>
  );
}

function Invoice({ page, setPage }: { page: PayState; setPage: (page: PayState) => void }) {
  const { sellerName, sellerAbn, buyerName, number, bank } = page;
  return (
    <div className="container linked-page pay">
      <header>
        <h1>Invoice {number}</h1>
        <p>
          To {buyerName}, from {sellerName} <span className="pay-abn">(ABN {sellerAbn})</span>
        </p>
      </header>
      {page.isTest && (
        <Notice>
          <strong>Test mode.</strong> Paying online here is only a trial. No money moves, and a
          payment made that way will be reversed.
        </Notice>
      )}
      <div className="pay-columns">
        <div>
          <Standing page={page} onChange={setPage} />
          {bank && !page.isUnconfirmed && <BankTransfer bank={bank} page={page} />}
        </div>
        <Summary page={page} />
      </div>
    </div>
  );
}
