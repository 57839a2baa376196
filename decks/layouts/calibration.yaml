# The page that `cardgen calibrate` prints: a cross on the front, a scale behind it.
format: 1
layout: cross
back: scale
styles:
  default: {size: 12pt}
  heading: {font: Cinzel, size: 22pt, align: center, box: [1in, 0.9in, 100% - 2in, 0.5in]}
  steps: {leading: 1.3, paragraph_gap: 0.5, box: [1.2in, 1.5in, 100% - 2.4in, 1.9in]}
  number: {size: 9pt, align: center, valign: middle}
layouts:
  cross:
    elements:
      - {type: text, style: heading, text: "Drift test: front"}
      - type: text
        style: steps
        align: center
        text: "{{ instructions }}\nUse thin paper, and the tray that you will use for cards.\nThen turn the sheet over."
      - {type: line, box: {width: 70mm, height: 0}, stroke_width: 1pt}
      - {type: line, box: {width: 0, height: 70mm}, stroke_width: 1pt}
  scale:
    elements:
      - {type: text, style: heading, text: "Drift test: back"}
      - type: text
        style: steps
        text: |
          - Hold this side towards you, upright, against a light. The front's cross shows through.
          - Read where its upright line meets the top scale: that is **X**.
          - Read where its level line meets the side scale: that is **Y**.
          - Run **cardgen calibrate --save Xmm,Ymm**, as in 1.5mm,-1mm.
          {% if right or down %}- This page is already moved by {{ right }}mm,{{ down }}mm: add what you read to that.{% endif %}
      - type: group
        box: {width: 0, height: 0}
        elements:
          - type: group
            for: mm in range(-10, 11)
            with: {tick: "{{ 6 if mm % 5 == 0 else 3 }}"}
            elements:
              - {type: line, box: ["{{ mm }}mm", -26mm, 0, "{{ tick }}mm"], stroke_width: 0.3pt}
              - {type: line, box: [-26mm, "{{ mm }}mm", "{{ tick }}mm", 0], stroke_width: 0.3pt}
              - {type: text, if: tick > 3, style: number, box: ["{{ mm - 4 }}mm", -31mm, 8mm, 5mm], text: "{{ mm | replace('-', '−') }}"}
              - {type: text, if: tick > 3, style: number, box: [-34mm, "{{ mm - 2.5 }}mm", 8mm, 5mm], text: "{{ mm | replace('-', '−') }}"}
          - {type: text, style: number, box: [-15mm, -37mm, 30mm, 5mm], text: "**X**, in mm"}
          - {type: text, style: number, box: [-52mm, -2.5mm, 18mm, 5mm], text: "**Y**, in mm"}
          - {type: ellipse, box: [-2mm, -2mm, 4mm, 4mm], stroke: black, stroke_width: 0.3pt}
