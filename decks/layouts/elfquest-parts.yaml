# What Elfquest sheets and cards have in common. `colour` is the tribe's.
format: 1
vars:
  ink: "#211d1a"
  soft: "#5c554e"
  faint: "#b9b2a8"
  tint: "{{ colour | mix('#ffffff', 0.92) }}"
  band: "{{ colour | mix('#ffffff', 0.6) }}"
styles:
  default: {even_spaces: true, font: Alegreya Sans, color: "#211d1a", size: 9pt}
  heading: {font: Cinzel, size: 11pt, color: "{{ colour }}", tracking: 0.04, wrap: none}
  label: {size: 7pt, weight: medium, case: upper, tracking: 0.03, color: "#5c554e", wrap: none}
  notice: {size: 6.5pt, color: "#5c554e", align: center, valign: bottom, leading: 1.1, wrap: phrases}
  ability-name: {font: Alegreya, size: 12pt, min_size: 9.5pt, weight: bold, color: "{{ colour }}"}
  ability-use: {size: 9.5pt, min_size: 8pt, leading: 1.15}
  ruled: {stroke: "#b9b2a8", stroke_width: 0.4pt}
  medal: {fill: "{{ colour }}", stroke: white, stroke_width: 2.5pt}
layouts:
  # The emblem in a ring.
  medallion:
    with: {drawn: "{{ colour if cardgen.ink == 'low' else 'white' }}"}
    elements:
      - {type: ellipse, style: medal}
      - {type: ellipse, box: {inset: 8%}, stroke: "{{ drawn }}", stroke_width: 0.6pt}
      - {type: icon, box: {inset: 20%}, name: "{{ emblem }}", color: "{{ drawn }}"}

  # A heading, `title`, over a rule that ends in a leaf.
  section:
    elements:
      - type: row
        valign: middle
        gap: 5pt
        elements:
          - {type: text, style: heading, text: "{{ title }}"}
          - {type: line, grow: 1, stroke: "{{ band }}", stroke_width: 0.75pt}
          - {type: path, width: 11pt, height: 6pt, fill: "{{ colour }}", d: M0 50Q35 -45 100 50Q35 145 0 50Z}

  # `lines` for pencil, 17pt apart.
  ruling:
    elements:
      - type: path
        style: ruled
        box: [0, 0, 100%, "{{ 17 * lines }}pt"]
        d: "{% for n in range(1, lines + 1) %}M0 {{ 100 * n / lines }}H100{% endfor %}"

  # The tribe's range for the Characteristic `c`, on a scale that all tribes share.
  range:
    with:
      low: "{{ 100 * c.min / scale }}"
      high: "{{ 100 * c.max / scale }}"
    elements:
      - {type: line, box: [0, 50%, 100%, 0], stroke: "{{ faint }}", stroke_width: 0.5pt}
      - {type: rect, box: ["{{ low }}%", 50% - 2.5pt, "{{ high - low }}%", 5pt], radius: 2.5pt, fill: "{{ band }}"}
      - {type: rect, box: ["{{ 100 * c.base / scale }}% - 0.5pt", 50% - 4.5pt, 1pt, 9pt], fill: "{{ ink }}"}
      - type: path
        if: c.score is defined and c.score != ""
        box: ["{{ 100 * [c.score / scale, 1] | min }}% - 4.5pt", 50% - 4.5pt, 9pt, 9pt]
        d: M50 0L100 50L50 100L0 50Z
        fill: "{{ colour }}"
        stroke: white
        stroke_width: 0.6pt
low_ink:
  vars:
    tint: "#ffffff"
  styles:
    medal: {fill: white, stroke: "{{ colour }}", stroke_width: 0.8pt}
