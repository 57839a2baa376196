// Where cards can go: home, and every target that the model of `export` has.

/** @type {Record<string, {group: string, about: string}>} */
const KINDS = {
  vendors: {
    group: "Order from a printer",
    about: "Makes the files for an order. You upload them yourself.",
  },
  online: { group: "On a screen", about: "Makes the files on this computer. Nothing is sent anywhere." },
};

/** @param {PrintForms} offered @returns {Destination[]} */
export function destinationsOf({ forms, targets }) {
  const choices = forms.export.find(({ name }) => name === "to")?.choices ?? [];
  const kinds = [...new Set(Object.values(targets))];
  const sorted = kinds.flatMap((kind) => choices.filter(([value]) => targets[value] === kind));
  return [
    {
      value: "",
      command: "print",
      group: "At home",
      label: "Your own printer",
      about: "A PDF with cut marks. Print it at actual size.",
      action: "Make the PDF",
      made: "Your PDF is ready",
    },
    {
      value: "test-page",
      command: "calibrate",
      group: "At home",
      label: "Test page",
      about: "If backs do not line up with fronts, print this on both sides. It shows how far to move them.",
      action: "Make the test page",
      made: "The test page is ready",
    },
    ...sorted.map(([value, label]) => ({
      value,
      command: /** @type {const} */ ("export"),
      ...(KINDS[targets[value]] ?? { ...KINDS.online, group: "More" }),
      label,
      action: "Make the files",
      made: "Your files are ready",
    })),
  ];
}
