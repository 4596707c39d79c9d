import { Button, Group } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { errorMessage, trpc } from '#client/api/trpc.ts';
import { usePhotoUploads } from '#client/features/admin/uploads/use-photo-uploads.ts';
import { Dialog } from '#client/ui/dialog.tsx';
import { ErrorText } from '#client/ui/error-text.tsx';
import { focusFirstError } from '#client/ui/focus.ts';
import { ErrorState, LoadingState } from '#client/ui/states.tsx';
import { toast } from '#client/ui/toast.ts';
import type { ProductInput } from '#shared/schemas/product.ts';
import { confirmDiscard } from '../panel/confirm-discard.ts';
import { ProductFields } from './product-fields.tsx';
import { readProductForm, toFormValues } from './product-form-values.ts';
import classes from './product-form.module.css';
import { ProductPhotos } from './product-photos.tsx';
import { useDeleteProduct } from './use-delete-product.ts';

interface ProductDialogProps {
  /** Without one, the dialog adds a product. */
  productId?: string;
  onClose: () => void;
}

export function ProductDialog({ productId, onClose }: ProductDialogProps): ReactNode {
  const [hasChanges, setHasChanges] = useState(false);
  // Never from the cache: the form starts from what it is first given.
  const stored = trpc.admin.products.get.useQuery(
    { id: productId ?? '' },
    { enabled: Boolean(productId), gcTime: 0 },
  );

  async function leave(): Promise<void> {
    if (!hasChanges || (await confirmDiscard())) onClose();
  }

  return (
    <Dialog
      opened
      size="44rem"
      title={productId ? 'Edit Product' : 'Add Product'}
      onClose={() => void leave()}
    >
      {stored.isLoading && <LoadingState />}
      {stored.isLoadingError && (
        <ErrorState
          message={errorMessage(stored.error, 'Failed to load products')}
          onRetry={stored.refetch}
        />
      )}
      {(!productId || stored.data) && (
        <ProductForm stored={stored.data} onTouched={() => setHasChanges(true)} onDone={onClose} />
      )}
    </Dialog>
  );
}

interface ProductFormProps {
  stored: (ProductInput & { id: string }) | undefined;
  onTouched: () => void;
  onDone: () => void;
}

function ProductForm({ stored, onTouched, onDone }: ProductFormProps): ReactNode {
  const form = useForm({ initialValues: toFormValues(stored), onValuesChange: onTouched });
  const uploads = usePhotoUploads(({ id }) =>
    form.setFieldValue('photoIds', (ids) => [...ids, id]),
  );
  const utils = trpc.useUtils();
  const deleteProduct = useDeleteProduct();

  const save = useMutation({
    mutationFn: async (product: ProductInput) => {
      const { create, update } = utils.client.admin.products;
      // Only what was edited is sent, so another admin's change to the rest stands.
      const edits = Object.entries(product).filter(([field]) => form.isDirty(field));
      await (stored
        ? update.mutate({ id: stored.id, ...Object.fromEntries(edits) })
        : create.mutate(product));
    },
    onSuccess: (_, { title }) => {
      void utils.admin.invalidate();
      toast.success(stored ? 'Product updated' : 'Product added', title);
      onDone();
    },
  });

  function submit(): void {
    const { product, errors } = readProductForm(form.getValues());
    form.setErrors(errors);
    if (product) save.mutate(product);
    else focusFirstError(errors);
  }

  return (
    <form noValidate onSubmit={form.onSubmit(submit)}>
      <ProductFields
        form={form}
        photos={
          <ProductPhotos
            photoIds={form.values.photoIds}
            uploads={uploads}
            onChange={(ids) => form.setFieldValue('photoIds', ids)}
          />
        }
      />
      <div className={classes.footer}>
        {save.error && (
          <ErrorText mb="xs">
            {errorMessage(
              save.error,
              stored ? 'Failed to update product' : 'Failed to add product',
            )}
          </ErrorText>
        )}
        <Group>
          {stored && (
            <Button
              variant="subtle"
              color="red"
              onClick={() => void deleteProduct(stored).then((isGone) => isGone && onDone())}
            >
              Delete
            </Button>
          )}
          <Button type="submit" ml="auto" loading={save.isPending} disabled={uploads.isUploading}>
            {uploads.isUploading ? 'Uploading...' : 'Save Product'}
          </Button>
        </Group>
      </div>
    </form>
  );
}
