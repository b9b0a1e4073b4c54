import { fillContract } from '@firstday/backend/contract-fields';
import type { Clause } from '@firstday/backend/contract-terms';
import { valuesToFreeze } from '@firstday/backend/contract-wording';
import { termsWarnings } from '@firstday/backend/wording-warnings';
import { useWatch } from 'react-hook-form';
import { Input } from '../../ui/form/inputs/Input';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { requiredText } from '../../ui/form/validators';
import { ContractFieldList } from './ContractFieldList';
import { RepeatingInputs } from './RepeatingInputs';
import { useTypedValues } from './useTypedValues';
import { WordingNotices } from './WordingNotices';

type Typed = Partial<Record<keyof Clause, string | null>>;

export function TermsInputs() {
  const values = useTypedValues();
  const typed = useWatch({ name: 'proposalWording' }) as Typed[] | undefined;
  const clauses = (typed ?? []).map(({ heading, text }) => ({
    heading: heading ?? '',
    text: text ?? '',
  }));
  const warnings = values ? termsWarnings(clauses, values) : [];
  const frozen = values && valuesToFreeze(clauses, values);
  function reading(text = '') {
    const filled = frozen ? fillContract(text, frozen) : text;
    return filled !== text && `Reads: ${filled}`;
  }
  return (
    <RepeatingInputs
      source="proposalWording"
      title="Terms and conditions"
      intro="New proposals and new versions take these. Those already written keep their own. Have a lawyer read them before you rely on them."
      lead={
        <>
          {values && <ContractFieldList values={values} />}
          <WordingNotices warnings={warnings} />
        </>
      }
      noun="term"
      atMost={40}
    >
      {(at, index) => (
        <>
          <Input
            source={`${at}.heading`}
            label="Heading"
            helperText={reading(clauses[index]?.heading)}
            validate={requiredText('Heading is required')}
          />
          <LongInput
            source={`${at}.text`}
            label="Text"
            minRows={2}
            helperText={reading(clauses[index]?.text)}
            validate={requiredText('Text is required')}
          />
          <WordingNotices warnings={warnings} place={index} />
        </>
      )}
    </RepeatingInputs>
  );
}
