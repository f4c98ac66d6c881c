// The window's own drawings. All are loaded at the start, so that no request tells of a card.

let drawings: { pieces: string[]; pictures: number[][] } = { pieces: [], pictures: [] };
const addresses = new Map<number, string>();

export async function loadPictures(): Promise<void> {
  drawings = await (await fetch("/pictures")).json();
}

function addressOf(number: number): string {
  const pieces = drawings.pictures[number]?.map((piece) => drawings.pieces[piece] ?? "");
  const address =
    addresses.get(number) ?? URL.createObjectURL(new Blob(pieces, { type: "image/svg+xml" }));
  addresses.set(number, address);
  return address;
}

export function fillPictures(root: ParentNode): void {
  for (const image of root.querySelectorAll("img")) {
    image.setAttribute("src", addressOf(Number(image.dataset.p)));
  }
}
