import { Text, TextInput } from '@mantine/core';
import { schemaResolver, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useNavigate } from 'react-router-dom';
import { trpc } from '#client/api/trpc.ts';
import { useOnce } from '#client/features/retries/use-once.ts';
import { toast } from '#client/ui/toast.ts';
import { links } from '#shared/routes.ts';
import { newHomeSchema } from '#shared/schemas/home.ts';
import { FormDialog } from '../panel/form.tsx';

interface NewHomeDialogProps {
  onClose: () => void;
}

export function NewHomeDialog({ onClose }: NewHomeDialogProps): ReactNode {
  const navigate = useNavigate();
  const utils = trpc.useUtils();
  const { create, update } = utils.client.admin.homes;
  const form = useForm({
    initialValues: { town: '' },
    validate: schemaResolver(newHomeSchema, { sync: true }),
  });
  const add = useOnce(create.mutate, {
    amend: ({ id }, { town }) => update.mutate({ id, town }),
    async onSuccess({ id }, { town }) {
      await utils.admin.invalidate();
      toast.success('Home added', town);
      // The dialog goes first, or it would ask about leaving what was typed.
      flushSync(onClose);
      await navigate(links.inHome(id, links.admin('homes')));
    },
  });

  return (
    <FormDialog
      title="Add a Home"
      form={form}
      onSubmit={({ town }) => add.mutate({ town })}
      saving={add}
      failure="Failed to add the home."
      submitLabel="Create Draft"
      onClose={onClose}
    >
      <Text>It begins as a draft, which shoppers cannot see until you are ready.</Text>
      <TextInput
        label="Town"
        placeholder="Winchester, MA"
        description="The town only, not the street."
        required
        data-autofocus
        {...form.getInputProps('town')}
      />
    </FormDialog>
  );
}
