# Terrain decks. A deck sets `setting`, `emblem` and the three `_back` scenes under `vars`.
format: 1
include: [poster, terrain-reference, tuck-box]
layout: "{{ kind if kind != 'reference' else ('reference-' ~ page if page else 'reading') }}"
back: "{{ kind if kind in ['terrain', 'reference'] else 'encounter' }}-back"

vars:
  page: ""
  terrain_back: "{{ setting }} path"
  encounter_back: "{{ setting }} blood eyes"
  reference_back: "{{ setting }} haar traveller"
  amber: "#f0bd55"
  crimson: "#8e1c20"
  box_art: "{{ terrain_back }}"
  box_kicker: A terrain deck for 2d20 games

styles:
  amber-panel: {fill: "{{ amber }}"}
  crimson-panel: {fill: "{{ crimson }}"}
  dark-plate: {fill: "{{ ink }}", color: "{{ paper }}", radius: 5pt}
  skill: {size: 16pt, min_size: 10pt, weight: bold, leading: 1, valign: middle}
  figure: {size: 21pt, weight: bold, leading: 1, valign: middle}
  name-line: {style: title, box: {left: 11pt, right: 11pt, top: 150pt, height: 19pt}}
  story: {style: flavour, box: {left: 12pt, right: 12pt, top: 168.5pt, height: 22pt}}
  tab: {box: {left: -9pt, top: 11pt, width: auto, height: 18pt}, padding: [0, 8pt, 0, 21pt], radius: 9pt,
        size: 8.5pt, weight: bold, case: upper, tracking: 0.1, valign: middle, wrap: none}

layouts:
  terrain:
    elements:
      - {type: use, layout: picture, with: {height: 180}}
      - {type: text, style: name-line, color: "{{ bright }}", text: "{{ name }}"}
      - {type: text, style: story, color: "{{ tint | mix(bright, 0.5) }}", text: "{{ text }}"}
      - {id: skill, type: text, style: [plate, skill], box: {left: 12pt, right: 64pt, bottom: 31pt, height: 27pt},
         padding: [0, 4pt], align: center, text: "{{ skill }}"}
      - type: row
        box: {left: 12pt, right: 64pt, bottom: 11pt, height: 18pt}
        color: "{{ bright }}"
        align: center
        valign: middle
        gap: 4pt
        elements:
          - {type: text, size: 9.5pt, weight: medium, text: Any other skill}
          - {type: text, style: figure, size: 15pt, text: "{{ other | signed }}"}
      # 47 pt is 16.6 mm: a die stands here and hides nothing.
      - id: die-well
        type: column
        box: {right: 12pt, bottom: 11pt, width: 47pt, height: 47pt}
        stroke: "{{ tint }}"
        stroke_width: 0.9pt
        radius: 6pt
        color: "{{ tint }}"
        align: center
        valign: middle
        gap: 3pt
        elements:
          - {type: icon, name: "{{ emblem }}", width: 20pt, height: 20pt, color: "{{ tint }}"}
          - {type: text, size: 8pt, weight: medium, text: Difficulty}

  obstacle:
    elements:
      - {type: use, layout: picture, with: {height: 176}}
      - {type: path, style: amber-panel, box: [-12pt, 145pt, 100% + 24pt, 120pt],
         d: M0 0H17V4H26.4V0H35.8V4H45.3V0H54.7V4H64.2V0H73.6V4H83V0H100V100H0Z}
      - {type: text, style: [amber-panel, tab], text: ":{{ emblem }}: Obstacle"}
      - {type: text, style: name-line, box: {left: 11pt, right: 11pt, top: 151.5pt, height: 18pt}, text: "{{ name }}"}
      - {type: text, style: story, text: "{{ text }}"}
      - type: row
        style: dark-plate
        box: {left: 12pt, right: 12pt, bottom: 31pt, height: 27pt}
        padding: [0, 9pt]
        gap: 4pt
        elements:
          - {type: text, style: skill, grow: 1, text: "{{ skill }}"}
          - {type: text, style: figure, text: "D{{ difficulty }}"}
      - type: row
        box: {left: 14pt, right: 14pt, bottom: 11pt, height: 18pt}
        valign: middle
        gap: 2.5pt
        weight: medium
        elements:
          - {type: text, text: Skip for}
          - {type: text, style: figure, size: 14pt, text: "{{ doom }}"}
          - {type: text, size: 11pt, text: ":doom:"}
          - {type: rect}
          - {type: text, text: Miss and take}
          - {type: text, style: figure, size: 14pt, text: "{{ damage }}"}
          - {type: text, size: 11pt, text: ":damage:"}

  fight:
    elements:
      - {type: use, layout: picture, with: {height: 176}}
      - {type: path, style: crimson-panel, box: [-12pt, 143pt, 100% + 24pt, 122pt],
         d: M0 0L5 6 10 0 15 6 20 0 25 6 30 0 35 6 40 0 45 6 50 0 55 6 60 0 65 6 70 0 75 6 80 0 85 6 90 0 95 6 100 0V100H0Z}
      - {type: text, style: [crimson-panel, tab], color: "{{ bright }}", text: ":{{ emblem }}: Fight"}
      - {type: text, style: name-line, box: {left: 11pt, right: 11pt, top: 153pt, height: 18pt}, color: "{{ bright }}", text: "{{ name }}"}
      - {type: text, style: story, box: {left: 12pt, right: 12pt, top: 171pt, height: 34pt}, size: 9.6pt, color: "{{ bright }}", text: "{{ text }}"}
      - type: row
        style: plate
        box: {left: 12pt, right: 12pt, bottom: 12pt, height: 32pt}
        padding: [0, 9pt]
        valign: middle
        gap: 6pt
        elements:
          - {type: icon, name: fight, width: 19pt, height: 19pt, color: "{{ crimson }}"}
          - {type: text, grow: 1, size: 9pt, leading: 1.05, weight: medium, text: Base difficulty of physical attacks}
          - {type: text, style: figure, size: 24pt, color: "{{ crimson }}", text: "D{{ difficulty }}"}

  terrain-back:
    elements: [{type: use, layout: poster-back, with: {scene: "{{ terrain_back }}", pile: Terrain, sign: terrain}}]
  encounter-back:
    elements: [{type: use, layout: poster-back, with: {scene: "{{ encounter_back }}", pile: Encounter, sign: obstacle}}]
  reference-back:
    elements: [{type: use, layout: poster-back, with: {scene: "{{ reference_back }}", pile: Reference, sign: reference}}]

low_ink:
  styles:
    amber-panel: {fill: white, stroke: "#c98a12", stroke_width: 1.4pt}
    crimson-panel: {fill: white, stroke: "{{ crimson }}", stroke_width: 1.4pt}
    dark-plate: {fill: none, color: "{{ ink }}", stroke: "{{ ink }}", stroke_width: 0.7pt}
