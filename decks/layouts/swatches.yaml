# The small pictures by which the studio offers an icon, a font, a material or a scene.
format: 1
layout: "{{ kind }}"
layouts:
  icon:
    elements:
      - {type: icon, name: "{{ value }}", box: {inset: 5pt}, color: "#22211f"}
  font:
    elements:
      - {type: text, text: "{{ value }}", font: "{{ value }}", size: 14pt, min_size: 3pt, box: {left: 5pt}, valign: middle, wrap: none, markup: false}
  material:
    elements:
      - {type: rect, box: {inset: 7pt}, material: "{{ value }}", fill: "{{ fill }}"}
  picture:
    elements:
      - {type: image, src: "{{ value }}"}
