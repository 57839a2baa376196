# yaml-language-server: $schema=deck.schema.json
# In this folder, `cardgen preview .` shows the cards as you edit; `cardgen print .` makes a PDF.
# Pictures go in art/, icons in art/icons/, and fonts in fonts/.
format: 1
title: Plain
size: poker  # Or bridge, tarot, mini, square... or two lengths, as in [63mm, 88mm].
cards: fen.csv

layout: card
back: back

# Names for every template. A column of the same name wins, where it is filled in.
vars:
  colours:
    bird: "#17696b"
    fish: "#2f6b3c"
  emblems:
    bird: "M50 2C62 26 82 44 82 65A32 32 0 0 1 18 65C18 44 38 26 50 2Z"
    fish: "M50 50C-5-15 105-15 50 50C115-5 115 105 50 50C105 115-5 115 50 50C-15 105-15-5 50 50Z"
  accent: "{{ colours.get(type | string | trim | lower, '#46505c') }}"
  deep: "{{ accent | mix('black', 0.2) }}"
  pale: "{{ accent | mix('white', 0.86) }}"
  # The less there is to read, the taller the picture, in percent of the card.
  length: "{{ (text) | replace('\\n', ' ' * 20) | length + (90 if attack ~ '' else 0) }}"
  picture: "{{ 44 if length <= 90 else 34 if length <= 191 else 22 if length <= 281 else 0 }}"

styles:
  default: {font: Alegreya Sans, color: "#221f1c"}
  paper: {fill: "#fdfbf6"}
  band: {fill: "{{ accent }}", color: white}
  title: {font: Alegreya, weight: bold, size: 15pt, min_size: 7pt, leading: 1, wrap: balance}
  cost: {fill: white, color: "{{ deep }}", radius: 50%, padding: 2.5pt, weight: bold, size: 16pt, leading: 1}
  figure: {weight: bold, size: 17pt, leading: 1, color: "{{ deep }}", wrap: none}
  label: {weight: bold, size: 7pt, case: upper, tracking: 0.06, leading: 1.1}
  panel: {fill: "{{ pale }}"}
  emblem: {fill: "{{ accent }}"}
  tile: {fill: "{{ pale }}", radius: 4pt}
  rules: {size: 13pt, min_size: 8pt, leading: 1.15, paragraph_gap: 0.35, align: center, wrap: balance}
  flavour: {font: Alegreya, italic: true, size: 9.5pt, leading: 1.1, color: "#57504a", align: center}
  small: {size: 7pt, color: "#57504a", leading: 1}
  back: {fill: "#3d1843"}
  back-title: {font: [Cinzel, Alegreya], weight: bold, size: 19pt, leading: 1.1, color: white, align: center, valign: middle, wrap: balance}
  ornament: {stroke: "#644669", stroke_width: 0.8pt}

layouts:
  card:
    elements:
      - {type: rect, box: bleed, style: paper}
      - type: column
        box: bleed
        elements:
          # The band runs off the card; its padding keeps the words in the safe zone.
          - type: row
            style: band
            padding: [19pt, 21pt, 6pt, 21pt]
            min_height: 50pt
            gap: 5pt
            valign: middle
            elements:
              - type: column
                grow: 1
                gap: 2pt
                elements:
                  - {type: text, style: title, text: "{{ name }}"}
                  - {type: text, if: "type != ''", style: label, text: "{{ type }}"}
              - {type: text, if: "cost != ''", style: cost, width: 25pt, height: 25pt, align: center, valign: middle, text: "{{ cost }}"}
          - {type: rect, if: cardgen.ink == "low", height: 1.5pt, fill: "{{ accent }}"}
          # An emblem stands in for a picture, on cards with room to spare.
          - {type: use, if: "cardgen.page == 1 and picture", layout: emblem, height: "{{ picture }}%"}
          - type: column
            grow: 1
            padding: [7pt, 21pt, 19pt, 21pt]
            gap: 4pt
            elements:
              # What does not fit here continues on numbered cards.
              - type: column
                flow: rules
                valign: middle
                gap: 5pt
                elements:
                  - type: row
                    multiline: true
                    align: center
                    gap: 3pt
                    elements:
                      - {type: text, if: "name_de != ''", style: tile, size: 8.5pt, padding: [1.5pt, 5pt], text: "**Name (de):** {{ name_de }}"}
                  - {type: text, if: "text != ''", style: rules, text: "{{ text }}"}
              - type: row
                if: cardgen.page == 1
                align: center
                gap: 4pt
                elements:
                  - type: column
                    if: "attack != ''"
                    style: tile
                    width: 44pt
                    padding: [3.5pt, 1pt]
                    valign: middle
                    elements:
                      - {type: text, style: figure, align: center, text: "{{ attack }}"}
                      - {type: text, style: label, align: center, tracking: 0.02, text: Attack}
              - {type: text, if: cardgen.pages > 1, style: small, align: center, text: "{{ cardgen.page }} of {{ cardgen.pages }}"}

  emblem:
    with: {across: "{{ picture * 1.66 }}"}
    elements:
      - {type: rect, style: panel}
      - {type: line, box: {width: 72%, height: 0}, stroke: "{{ accent }}", stroke_width: 0.6pt}
      - {type: ellipse, box: {width: "{{ across }}pt", height: "{{ across }}pt"}, fill: white, stroke: "{{ accent }}", stroke_width: 1.2pt}
      - {type: path, style: emblem, box: {width: "{{ across * 0.62 }}pt", height: "{{ across * 0.62 }}pt"}, d: "{{ emblems.get(type | string | trim | lower, 'M50 0Q56 44 100 50Q56 56 50 100Q44 56 0 50Q44 44 50 0Z') }}"}

  back:
    elements:
      - {type: rect, box: bleed, style: back}
      # The lattice.
      - {type: path, if: cardgen.ink == "full", box: bleed, style: ornament, d: "M0 14.29L12.5 0M100 14.29L87.5 0M0 28.57L25 0M100 28.57L75 0M0 42.86L37.5 0M100 42.86L62.5 0M0 57.14L50 0M100 57.14L50 0M0 71.43L62.5 0M100 71.43L37.5 0M0 85.71L75 0M100 85.71L25 0M0 100L87.5 0M100 100L12.5 0M12.5 100L100 0M87.5 100L0 0M25 100L100 14.29M75 100L0 14.29M37.5 100L100 28.57M62.5 100L0 28.57M50 100L100 42.86M50 100L0 42.86M62.5 100L100 57.14M37.5 100L0 57.14M75 100L100 71.43M25 100L0 71.43M87.5 100L100 85.71M12.5 100L0 85.71"}
      - {type: rect, box: {width: 136.1pt, height: 74pt}, style: [back, ornament], radius: 6pt}
      - {type: rect, box: {width: 130.1pt, height: 68pt}, stroke: "#d9b96a", stroke_width: 0.8pt, radius: 3.5pt}
      - type: text
        box: {width: 120.1pt, height: 60pt}
        text: "{{ cardgen.title | replace('_', ' ') | plain }}"
        style: back-title

# What --ink low changes.
low_ink:
  styles:
    paper: {fill: none}
    band: {fill: none, color: "{{ deep }}"}
    panel: {fill: none}
    cost: {stroke: "{{ deep }}"}
    emblem: {fill: none, stroke: "{{ accent }}"}
    tile: {fill: none, stroke: "{{ accent }}", stroke_width: 0.5pt}
    back: {fill: none}
    back-title: {color: "#3d1843"}
