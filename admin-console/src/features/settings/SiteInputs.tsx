import { BooleanInput } from 'react-admin';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { WholeInput } from '../../ui/form/inputs/WholeInput';
import { requiredText } from '../../ui/form/validators';
import { SecondaryText } from '../../ui/SecondaryText';
import { PhotoInput } from './PhotoInput';
import { RepeatingInputs } from './RepeatingInputs';

const SAMPLES =
  'The samples are made up, and the site says so until you replace all of one or remove it.';

const line = (source: string, label: string) => (
  <Input source={source} label={label} validate={requiredText(`${label} is required`)} />
);
const passage = (source: string, label: string) => (
  <LongInput source={source} label={label} validate={requiredText(`${label} is required`)} />
);

export const figureInputs = (
  <>
    <RepeatingInputs
      source="figures"
      title="Headline figures"
      intro="The first three are under the home page’s headline, and the rest under its testimonials."
      noun="figure"
      atMost={7}
    >
      {(at) => (
        <InputRow>
          {line(`${at}.value`, 'Figure')}
          {line(`${at}.label`, 'What it counts')}
        </InputRow>
      )}
    </RepeatingInputs>
    <WholeInput
      source="averageReplyHours"
      label="Average hours to reply"
      helperText="Leave it blank to make no such claim."
      min={1}
      max={4}
    />
    <BooleanInput
      source="figuresConfirmed"
      label="These figures are true of our agency"
      helperText={false}
    />
  </>
);

export const testimonialInputs = (
  <>
    <BooleanInput
      source="asksForTestimonials"
      label="Ask each client for a testimonial when their guarantee ends"
      helperText={false}
    />
    <RepeatingInputs
      source="testimonials"
      title="Testimonials"
      intro={`${SAMPLES} Use only what a real client said.`}
      noun="testimonial"
      atMost={6}
    >
      {(at) => (
        <>
          {passage(`${at}.quote`, 'Their words')}
          <InputRow>
            {line(`${at}.author`, 'Name or role')}
            <Input source={`${at}.business`} label="Business" />
          </InputRow>
        </>
      )}
    </RepeatingInputs>
  </>
);

export const founderInputs = (
  <RepeatingInputs source="founders" title="Founders" intro={SAMPLES} noun="founder" atMost={6}>
    {(at) => (
      <>
        <InputRow>
          {line(`${at}.name`, 'Name')}
          {line(`${at}.role`, 'Role')}
        </InputRow>
        {passage(`${at}.bio`, 'About them')}
        <PhotoInput source={`${at}.photoUrl`} />
      </>
    )}
  </RepeatingInputs>
);

export const caseStudyInputs = (
  <RepeatingInputs
    source="caseStudies"
    title="Case studies"
    intro={SAMPLES}
    noun="case study"
    atMost={12}
  >
    {(at) => (
      <>
        {line(`${at}.headline`, 'Headline')}
        <InputRow>
          {line(`${at}.business`, 'Kind of business')}
          {line(`${at}.location`, 'Location')}
        </InputRow>
        {passage(`${at}.challenge`, 'Challenge')}
        {passage(`${at}.solution`, 'Solution')}
        <InputRow>
          {line(`${at}.timeToHire`, 'Time to hire')}
          {line(`${at}.costSaved`, 'Cost saved')}
        </InputRow>
        <InputRow>
          {line(`${at}.candidatesDelivered`, 'Candidates delivered')}
          {line(`${at}.qualityScore`, 'Quality score')}
        </InputRow>
        {passage(`${at}.quote`, 'Their words')}
        {line(`${at}.author`, 'Name or role')}
      </>
    )}
  </RepeatingInputs>
);

export const adInputs = (
  <>
    <SecondaryText>
      With either of these set, your marketing pages load Google’s tag and report each enquiry, with
      no personal details. With neither, they load nothing from another site.
    </SecondaryText>
    <Input
      source="googleAdsConversion"
      label="Google Ads conversion"
      placeholder="AW-123456789/AbC-D_efG"
      helperText="The send_to value in the conversion’s event snippet."
    />
    <Input
      source="googleAnalyticsId"
      label="Google Analytics measurement ID"
      placeholder="G-ABC123XYZ9"
    />
  </>
);
