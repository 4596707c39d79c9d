import { schemaResolver, useForm, type UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { trpc, type Outputs } from '#client/api/trpc.ts';
import { toast } from '#client/ui/toast.ts';
import { settingsSchema, type SettingsEdit } from '#shared/schemas/settings.ts';
import { Form } from '../panel/form.tsx';
import { PanelSection } from '../panel/panel.tsx';
import { useChange } from '../panel/use-change.ts';

export type Settings = Outputs['admin']['settings']['get'];

interface SettingsFormProps<Values> {
  title: string;
  intro: string;
  initialValues: Values;
  toEdit: (values: Values) => SettingsEdit;
  children: (form: UseFormReturnType<Values>) => ReactNode;
}

const validate = schemaResolver(settingsSchema, { sync: true });

/** A few settings that are saved together. The fields are named as the settings are. */
export function SettingsForm<Values extends Record<string, unknown>>(
  props: SettingsFormProps<Values>,
): ReactNode {
  const { title, intro, initialValues, toEdit, children } = props;
  const form = useForm<Values>({ initialValues, validate: (values) => validate(toEdit(values)) });
  const update = trpc.admin.settings.update.useMutation({
    ...useChange(),
    onSuccess: () => {
      form.resetDirty();
      toast.success(`${title} saved`);
    },
  });

  return (
    <PanelSection title={title} intro={intro} beside>
      <Form
        form={form}
        onSubmit={(values) => update.mutate(toEdit(values))}
        saving={update}
        failure={`Failed to update ${title.toLowerCase()}`}
        submitLabel={`Save ${title}`}
      >
        {children(form)}
      </Form>
    </PanelSection>
  );
}
