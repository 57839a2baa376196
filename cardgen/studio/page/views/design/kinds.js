// An icon for each kind of element.

/** @type {Record<string, import("../../lib/icons.js").Icon | undefined>} */
const ICONS = {
  text: "text",
  image: "image",
  icon: "star",
  rect: "rectangle",
  ellipse: "ellipse",
  line: "line",
  group: "group",
  row: "columns",
  column: "rows",
  table: "data",
  card: "cards",
  use: "link",
  polygon: { path: "M10 3.5l7 12.5H3z" },
  path: { path: "M4 4h12v6q0 5-6 7q-6-2-6-7z" },
  field: { path: "M3 6h14v8H3zM6 8.5v3" },
  grid: { path: "M3.5 3.5h13v13h-13zM3.5 7.8h13M3.5 12.2h13M7.8 3.5v13M12.2 3.5v13" },
  track: { path: "M3.5 3.5h13v13h-13zM7.5 7.5h5v5h-5zM10 3.5v4M10 12.5v4M3.5 10h4M12.5 10h4" },
  qr: { path: "M3.5 3.5h5v5h-5zM11.5 3.5h5v5h-5zM3.5 11.5h5v5h-5zM11.5 11.5h2v2M16.5 12v4.5H12" },
};

/** @param {string} kind */
export const iconOf = (kind) => ICONS[kind] ?? "rectangle";
