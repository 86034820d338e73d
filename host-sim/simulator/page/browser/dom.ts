/** An element of index.html. */
export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, ...children: (Node | string)[]) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** For what is refreshed in every frame: equal text is left alone, so it stays selected and is announced once. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** As `setText`, and hides the element while it has none. */
export function showText(target: HTMLElement, text: string): void {
  setText(target, text);
  target.hidden = !text;
}

/** For what is refreshed in every frame: the result calls `write` only if an argument differs from the last call's. */
export function whenChanged<Inputs extends unknown[]>(write: (...inputs: Inputs) => void) {
  let last: Inputs | undefined;
  return (...inputs: Inputs): void => {
    if (inputs.some((input, at) => input !== last?.[at])) write(...inputs);
    last = inputs;
  };
}

/** Gives the keyboard to the game. */
export function focusScreen(): void {
  byId("screen").focus({ preventScroll: true });
}

export function onClick(id: string, action: () => void): void {
  byId(id).addEventListener("click", action);
}

export function download(name: string, content: string | Uint8Array | Blob): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart]));
  Object.assign(element("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** Lets the page draw and take input in the middle of a long job. Unlike a timer, a hidden tab does not slow it. */
export function yieldToPage(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve();
  });
}
