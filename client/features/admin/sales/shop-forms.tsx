import { Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Outputs } from '#client/api/trpc.ts';
import { ShopSettingsForm } from './settings-form.tsx';

type Settings = Outputs['admin']['settings']['get'];

export function PauseMessageForm({ pauseMessage }: Settings): ReactNode {
  return (
    <ShopSettingsForm
      title="Pause Message"
      intro="What shoppers read while sales are paused."
      initialValues={{ pauseMessage }}
      toEdit={(values) => values}
    >
      {(form) => (
        <Textarea label="Message" autosize minRows={2} {...form.getInputProps('pauseMessage')} />
      )}
    </ShopSettingsForm>
  );
}

export function PostalAddressForm({ postalAddress }: Settings): ReactNode {
  return (
    <ShopSettingsForm
      title="Postal Address"
      intro="The law asks for it on alerts such as “Sales are open”, so they wait until it is set. Give your office or a PO box, never a home that is on sale."
      initialValues={{ postalAddress: postalAddress ?? '' }}
      toEdit={(values) => values}
    >
      {(form) => (
        <Textarea
          label="Business address"
          autosize
          minRows={2}
          {...form.getInputProps('postalAddress')}
        />
      )}
    </ShopSettingsForm>
  );
}
