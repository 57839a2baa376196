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
      - type: rect
        box: {inset: 7pt}
        material: "{{ value }}"
        fill: "{{ {'bark': '#6b4a2f', 'birch': '#ece6d8', 'slate': '#5c6670', 'iron': '#4a4d52', 'gilt': '#5a1d1a', 'hull': '#35506b', 'wax': '#a3271f', 'parchment': '#f3e5c3'}.get(value, '#cfa972') }}"
  picture:
    elements:
      - {type: image, src: "{{ value }}"}
