import { Button, Checkbox, Stack, TextInput } from '@mantine/core';
import { schemaResolver, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { errorMessage, trpc } from '#client/api/trpc.ts';
import type { Viewer } from '#client/features/auth/use-viewer.ts';
import { focusFirstError } from '#client/ui/focus.ts';
import { toast } from '#client/ui/toast.ts';
import { displayName } from '#shared/people.ts';
import { profileSchema } from '#shared/schemas/account.ts';

export function ProfileTab({ viewer }: { viewer: Viewer }): ReactNode {
  const utils = trpc.useUtils();
  const form = useForm({
    initialValues: { fullName: viewer.fullName ?? '', wantsSalesNews: viewer.wantsSalesNews },
    validate: schemaResolver(profileSchema, { sync: true }),
  });
  const update = trpc.account.updateProfile.useMutation({
    async onSuccess() {
      await utils.auth.me.invalidate();
      toast.success('Profile updated successfully.');
    },
    onError: (error) => toast.error('Error', errorMessage(error, 'Failed to update profile.')),
  });

  const knownAs = displayName({ id: viewer.id, fullName: form.values.fullName.trim() || null });
  function save(values: typeof form.values): void {
    if (!update.isPending) update.mutate(values);
  }

  return (
    <form onSubmit={form.onSubmit(save, focusFirstError)}>
      <Stack gap="lg" maw="30rem">
        <TextInput
          label="Full Name"
          autoComplete="name"
          description={viewer.role === 'customer' && `The seller knows you as ${knownAs}.`}
          inputWrapperOrder={['label', 'input', 'error', 'description']}
          {...form.getInputProps('fullName')}
        />
        <TextInput
          label="Email"
          variant="filled"
          readOnly
          value={viewer.email}
          description="Email address cannot be changed. Contact support if needed."
          inputWrapperOrder={['label', 'input', 'description']}
        />
        <Checkbox
          size="md"
          label="Email me when sales resume after a pause"
          {...form.getInputProps('wantsSalesNews', { type: 'checkbox' })}
        />
        <div>
          <Button type="submit" aria-busy={update.isPending}>
            {update.isPending ? 'Updating...' : 'Update Profile'}
          </Button>
        </div>
      </Stack>
    </form>
  );
}
