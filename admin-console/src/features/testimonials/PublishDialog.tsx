import type { ClientTestimonialDto } from '@firstday/backend/api';
import { excerpt } from '@firstday/backend/text';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { RadioInput } from '../../ui/form/inputs/RadioInput';
import { LoadFailure } from '../../ui/LoadFailure';
import { useToast } from '../../ui/useToast';
import { Words } from './Words';

const BESIDE = 'beside';

interface Props {
  testimonial: ClientTestimonialDto;
  onClose: () => void;
}

export function PublishDialog({ testimonial, onClose }: Props) {
  const toast = useToast();
  const site = useQuery({
    queryKey: ['site-content'],
    queryFn: () => api.get('/api/site-content'),
    staleTime: 0,
  });
  if (!site.isFetchedAfterMount) return null;
  const samples = (site.data?.testimonials ?? []).filter(({ isSample }) => isSample);
  const quotes = [...new Set(samples.map(({ quote }) => quote))];

  async function publish({ place }: { place: string }) {
    const { id, updatedAt } = testimonial;
    await api.post('/api/admin/testimonials/{id}/publish', {
      path: { id },
      body: { updatedAt, replaces: place === BESIDE ? null : place },
    });
    toast.success('Published', 'It is on your site now.');
    onClose();
  }
  return (
    <FormDialog<{ place: string }>
      isRoomy
      title="Publish this testimonial"
      intro="It goes first on your site, exactly as they wrote it. It comes off if they change or withdraw it."
      label="Publish"
      failure="Failed to publish the testimonial"
      defaultValues={{ place: quotes[0] ?? BESIDE }}
      submit={publish}
      onClose={onClose}
    >
      <Words of={testimonial} />
      {site.error && <LoadFailure error={site.error} retry={site.refetch} />}
      {quotes.length > 0 && (
        <RadioInput
          source="place"
          label="Which sample does it replace?"
          translateChoice={false}
          choices={[
            ...quotes.map((quote) => ({ id: quote, name: `“${excerpt(quote, 60)}”` })),
            { id: BESIDE, name: 'None: add it beside the others' },
          ]}
        />
      )}
    </FormDialog>
  );
}
