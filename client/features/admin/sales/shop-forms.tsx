import { Checkbox, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { parsePercent, PercentInput } from '../panel/percent-input.tsx';
import { SettingsForm, type Settings } from './settings-form.tsx';

export function PauseMessageForm({ pauseMessage }: Settings): ReactNode {
  return (
    <SettingsForm
      title="Pause Message"
      intro="What shoppers read while sales are paused."
      initialValues={{ pauseMessage }}
      toEdit={(values) => values}
    >
      {(form) => (
        <Textarea label="Message" autosize minRows={2} {...form.getInputProps('pauseMessage')} />
      )}
    </SettingsForm>
  );
}

export function StorefrontForm({ headline, town, showsMlsBadge }: Settings): ReactNode {
  return (
    <SettingsForm
      title="Storefront"
      intro="The first words that shoppers see. Name the town only: the street is for those who have paid."
      initialValues={{ headline, town, showsMlsBadge }}
      toEdit={(values) => values}
    >
      {(form) => (
        <>
          <TextInput label="Headline" {...form.getInputProps('headline')} />
          <TextInput label="Town" {...form.getInputProps('town')} />
          <Checkbox
            size="md"
            label="Show the “MLS Verified Seller” badge"
            {...form.getInputProps('showsMlsBadge', { type: 'checkbox' })}
          />
        </>
      )}
    </SettingsForm>
  );
}

export function PostalAddressForm({ postalAddress }: Settings): ReactNode {
  return (
    <SettingsForm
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
    </SettingsForm>
  );
}

export function ServiceFeeForm({ serviceFeeBasisPoints }: Settings): ReactNode {
  return (
    <SettingsForm
      title="Service Fee"
      intro="Taken from what the home’s seller is owed, never added to a price. Each order keeps the fee that was set when it was paid."
      initialValues={{ serviceFeeBasisPoints: String(serviceFeeBasisPoints / 100) }}
      toEdit={(typed) => ({
        serviceFeeBasisPoints: toBasisPoints(typed.serviceFeeBasisPoints),
      })}
    >
      {(form) => (
        <PercentInput
          label="Percent of each sale"
          {...form.getInputProps('serviceFeeBasisPoints')}
        />
      )}
    </SettingsForm>
  );
}

/** Drops the noise of floating point, but not a third decimal, which the schema refuses. */
function toBasisPoints(typed: string): number {
  return Number(((parsePercent(typed) ?? 0) * 100).toFixed(6));
}
