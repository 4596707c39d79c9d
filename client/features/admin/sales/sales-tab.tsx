import type { ReactNode } from 'react';
import { trpc } from '#client/api/trpc.ts';
import { Loaded } from '#client/features/loading/loaded.tsx';
import { Panel } from '../panel/panel.tsx';
import { InstantAnswersForm } from './instant-answers-form.tsx';
import { SalesSwitch } from './sales-switch.tsx';
import {
  PauseMessageForm,
  PostalAddressForm,
  ServiceFeeForm,
  StorefrontForm,
} from './shop-forms.tsx';

export default function SalesTab(): ReactNode {
  // Never from the cache: the forms start from what they are first given.
  const query = trpc.admin.settings.get.useQuery(undefined, { gcTime: 0 });
  return (
    <Panel title="Sales">
      <Loaded query={query} failure="Failed to load site settings">
        {(settings) => (
          <>
            <SalesSwitch isEnabled={settings.salesEnabled} />
            <PostalAddressForm {...settings} />
            <PauseMessageForm {...settings} />
            <StorefrontForm {...settings} />
            <InstantAnswersForm {...settings} />
            <ServiceFeeForm {...settings} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
