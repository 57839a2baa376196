// The cost curve and the targets of each part that has any.

import { $, element } from "./elements.js";

function curve({ cost, curve: steps }) {
  const most = Math.max(...steps.map(({ cards }) => cards));
  const columns = steps.map((step) => {
    const bar = element("span", "bar");
    bar.style.height = `${(48 * step.cards) / most}px`;
    const column = element("li", "", element("b", "", step.cards), bar, element("span", "", step.cost));
    column.ariaLabel = `${cost} ${step.cost}: ${step.cards}`;
    return column;
  });
  return element("div", "", element("ol", "curve", ...columns), element("p", "", `Cards by ${cost}`));
}

function target({ name, group, shown, range, about, met }) {
  const words = ` ${name}${group ? ` (${group})` : ""} is ${shown}; its target is ${range}.`;
  const item = element("li", met ? "good" : "error", element("b", "", met ? "met" : "missed"), words);
  item.title = about;
  return item;
}

export function drawBalance(parts) {
  const sections = parts.map((part) => {
    const section = element("section", "");
    if (part.part) section.append(element("h3", "", part.part));
    if (part.curve.length) section.append(curve(part));
    section.append(element("ul", "findings", ...part.targets.map(target)));
    return section;
  });
  $("#balance").hidden = !parts.length;
  $("#balance div").replaceChildren(...sections);
}
