import { type Child, el, iconButton } from '../dom';

/** Opens a dialog in place of any other. It leaves the page when it is closed. */
export function openDialog(title: string, look: string, ...children: Child[]): HTMLDialogElement {
  closeDialog();
  const dialog: HTMLDialogElement = el(
    'dialog',
    { 'class': look, 'aria-label': title, 'closedby': 'any' },
    el(
      'div',
      'bar',
      el('h2', {}, title),
      iconButton('close', 'Close', () => dialog.close()),
    ),
    el('div', 'contents', ...children),
    el('div', { class: 'notices', role: 'status' }),
  );
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialog(): void {
  document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
}

export function form(submit: () => unknown, ...children: Child[]): HTMLFormElement {
  const element = el('form', {}, ...children);
  element.addEventListener('submit', async (event) => {
    event.preventDefault();
    await submit();
  });
  return element;
}

/** Undefined if the dialog is dismissed. */
export function askText(title: string, label: string, value: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    const input = el('input', { value, required: true, autofocus: true, autocomplete: 'off' });
    const confirm = el('div', 'buttons end', el('button', 'primary', 'Rename'));
    const submit = (): void => (resolve(input.value), closeDialog());
    openDialog(title, 'small', form(submit, el('label', 'field', label, input), confirm)).addEventListener('close', () =>
      resolve(undefined),
    );
    input.select();
  });
}
