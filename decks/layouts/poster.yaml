# What the shipped decks share: a painted scene that runs into a dark foot, backs and reading cards.
format: 1
vars:
  setting: forest      # Painted for a card with no art.
  emblem: terrain      # An icon.
  scene: "{{ art or setting ~ ' ' ~ cardgen.number }}"
  art: ""
  ground: "{{ palette(scene, setting).shade }}"
  tint: "{{ palette(scene, setting).haze }}"
  paper: "#f8f1de"
  ink: "#211a16"
  bright: "{{ paper }}"  # Lettering on `ground`.
  theme: "{{ palette(setting).mid }}"
  stripe: "{{ theme | mix(paper, 0.88) }}"
  # What the plaques are made of, and its own colour.
  frame_material: "{{ {'desert': 'sandstone', 'cave': 'slate', 'passage': 'iron', 'cliff': 'rope'}.get(emblem | string, 'bark') }}"
  frame_colour: "{{ {'bark': '#efd7a7', 'sandstone': '#f1d5a3', 'slate': '#d9d2c4', 'iron': '#dcd3be', 'rope': '#f3ead2'}.get(frame_material, paper) }}"

styles:
  default: {even_spaces: true, font: Alegreya Sans, size: 8.5pt, min_size: 8pt, leading: 1.12, features: tnum, color: "{{ ink }}"}
  title: {font: Cinzel, size: 14.5pt, min_size: 10.5pt, leading: 1.05, align: center, valign: middle}
  flavour: {font: Alegreya, italic: true, weight: medium, size: 8.8pt, leading: 1.1, align: center, valign: middle, wrap: phrases}
  label: {size: 7pt, min_size: 6.5pt, weight: bold, case: upper, tracking: 0.08}
  plate: {fill: "{{ paper }}", radius: 5pt}
  frame: {material: "{{ frame_material }}"}
  frame-sign: {style: frame, fill: {linear: ["{{ frame_colour | mix(paper, 0.6) }}", "{{ frame_colour }}"]}, color: "{{ ink }}"}
  band: {fill: "{{ theme }}"}
  on-band: {color: "{{ paper }}"}
  heading: {font: Cinzel, size: 9.5pt, color: "{{ theme }}"}
  column-head: {size: 7.5pt, min_size: 7pt, weight: bold, color: "{{ theme }}", valign: bottom}
  small-print: {size: 6.8pt, min_size: 6.5pt, leading: 1.08, italic: true}

layouts:
  # `height` is the picture's, from the top of the bleed. Its last ninth is flat `ground`.
  picture:
    elements:
      - {type: rect, box: bleed, fill: "{{ ground }}"}
      - {type: image, box: [-9pt, -9pt, 100% + 18pt, "{{ height }}pt"], src: "{{ scene }}"}
      - type: rect
        box: [-9pt, "{{ height - 37 }}pt", 100% + 18pt, 9pt]
        fill: {linear: ["{{ ground | alpha(0) }}", "{{ ground }} 80%", "{{ ground }}"], angle: 180}
      # Flat, so that preflight knows the title's contrast without painting the scene.
      - {type: rect, box: [-9pt, "{{ height - 30 }}pt", 100% + 18pt, 50pt], fill: "{{ ground }}"}

  # A back with `scene`, the deck's title and the name of a `pile`, under the icon `sign`.
  poster-back:
    with:
      ground: "{{ palette(scene, setting).shade if cardgen.ink == 'full' else 'white' }}"
      tint: "{{ palette(scene, setting).haze if cardgen.ink == 'full' else theme }}"
    elements:
      - {type: use, layout: picture, with: {height: 220}}
      - {type: text, style: [title, frame-sign], box: {left: 11pt, right: 11pt, top: 175pt, height: 47pt}, padding: [8pt, 9pt],
         size: 20pt, min_size: 8.5pt, leading: 1, wrap: phrases, text: "{{ cardgen.title }}"}
      - type: row
        box: {left: 16pt, right: 16pt, top: 226pt, height: 15pt}
        gap: 5pt
        valign: middle
        color: "{{ tint }}"
        elements:
          - {type: path, height: 2pt, fill: "{{ tint }}", d: M0 50L94 0 100 50 94 100Z}
          - {type: icon, name: "{{ sign }}", width: 12pt, height: 12pt, color: "{{ tint }}"}
          - {type: text, if: pile, style: label, size: 9.5pt, tracking: 0.16, text: "{{ pile }}"}
          - {type: path, height: 2pt, fill: "{{ tint }}", d: M100 50L6 0 0 50 6 100Z}

  # A card to read. Give `body` its elements.
  reading:
    elements:
      - {type: rect, box: bleed, fill: "{{ paper }}"}
      - {type: rect, style: [band, frame], box: [-20pt, -20pt, 100% + 40pt, 55pt]}
      - type: row
        style: on-band
        box: {left: 13pt, right: 13pt, top: 9.5pt, height: 19pt}
        valign: middle
        gap: 4pt
        elements:
          - {type: text, style: title, align: left, size: 13pt, grow: 1, text: "{{ name }}"}
          - {type: icon, name: "{{ emblem }}", width: 13pt, height: 13pt}
      - id: body
        type: column
        box: {left: 13pt, right: 13pt, top: 40pt, bottom: 12pt}
        gap: 4pt
        spread: true
        elements: [{type: text, size: 10pt, text: "{{ text }}"}]

  # A `mark` in a disc, before `words` or on its own.
  pin:
    elements:
      - {type: text, style: [band, on-band], stroke: "{{ paper }}", radius: 50%, size: 7.5pt, min_size: 7pt,
         weight: bold, align: center, valign: middle, text: "{{ mark }}"}
  point:
    elements:
      - type: row
        gap: 3.5pt
        valign: top
        elements:
          - {type: use, layout: pin, width: 11pt, height: 11pt}
          - {type: text, grow: 1, padding: [0.7pt, 0, 0, 0], text: "{{ words }}"}

low_ink:
  vars:
    ground: white
    paper: white
    bright: "{{ ink }}"
    tint: "{{ palette(scene, setting).mid | mix(ink, 0.3) }}"
    stripe: "{{ theme | mix('white', 0.95) }}"
  styles:
    plate: {fill: white, stroke: "{{ ink }}", stroke_width: 0.7pt}
    frame-sign: {fill: white, stroke: "{{ ink }}", stroke_width: 0.7pt}
    band: {fill: white, stroke: "{{ theme }}", stroke_width: 0.7pt}
    on-band: {color: "{{ theme }}"}
  layouts:
    pin:
      elements:
        - {type: text, style: [band, on-band], radius: 50%, size: 7.5pt, min_size: 7pt,
           weight: bold, align: center, valign: middle, text: "{{ mark }}"}
