export function element<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

export const input = element<HTMLInputElement>;

export function create(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** Leaves the node be if nothing has changed, so that a selection in it lasts. */
export function setText(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** An empty text hides it. */
export function setAlert(id: string, text: string): void {
  setText(id, text);
  element(id).hidden = !text;
}

export function download(name: string, contents: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([contents as BlobPart], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function showLegend(id: string, legend: string[][]): void {
  element(id).replaceChildren(
    ...legend.flatMap(([keys, action]) => [
      create('dt', ...keys.split(' ').map((key) => create('kbd', key))),
      create('dd', action),
    ]),
  );
}
