# yaml-language-server: $schema=deck.schema.json
# In this folder, `cardgen preview .` shows the cards as you edit; `cardgen print .` makes a PDF.
# Pictures go in art/, icons in art/icons/, and fonts in fonts/.
format: 1
title: Themed
size: poker  # Or bridge, tarot, mini, square... or two lengths, as in [63mm, 88mm].
cards: fen.csv

# The fantasy theme. A duelling card: a gilded frame, a parchment panel and shields for its numbers.
include: tuck-box
# `card` has a picture, `wordy` gives that room to the text, and `simple` centres everything.
layout: "{{ 'wordy' if theme_length > 514 else 'card' }}"
back: back

# Names for every template. A column of the same name wins, where it is filled in.
vars:
  theme_kind: "{{ type | string | trim | lower }}"
  # Each type's colour and emblem.
  theme_types:
    bird: ["#14615f", common/bird]
    fish: ["#2a6138", common/fish]
    "": ["#1f4f7a", common/crown]
  theme_look: "{{ theme_types.get(theme_kind | string, theme_types['']) }}"
  # A word of the card's name chooses its emblem first. `cardgen icons` lists the icons.
  theme_words:
    eel: common/fish
    heron: common/bird
    pike: common/fish
  theme_emblem: "{{ theme_words.get(cardgen.name | lower | split | select('in', theme_words) | list | last | default(''), theme_look[1]) }}"
  theme_accent: "{{ theme_look[0] }}"
  # The accent where it is dark enough for white letters, and light enough for a black ground.
  theme_deep: "{{ theme_accent if theme_accent | mix('white', 0.14) | readable == '#ffffff' else theme_accent | mix('#140c1e', 0.66) }}"
  theme_glow: "{{ theme_accent if theme_accent | mix('black', 0.2) | readable == '#000000' else theme_accent | mix('white', 0.58) }}"
  theme_pale: "{{ theme_accent | mix('white', 0.88) }}"
  theme_length: "{{ [name_de, text] | reject('eq', '') | join('\\n') | replace('\\n', ' ' * 20) | length }}"
  box_art: ""
  box_title: "{{ cardgen.title | replace('_', ' ') | plain }}"
  box_ink: "#fbf1d8"
  box_tint: "#d9b45c"

styles:
  default: {font: Alegreya Sans, color: "#251a12", min_size: 6.5pt}
  display: {font: [Cinzel, Alegreya Sans Bold]}
  title: {style: display, size: "{{ 14 if cardgen.name | length <= 18 else 11.5 }}pt", min_size: 7pt, leading: 1, valign: middle, wrap: balance}
  # The shorter the text, the larger it is set.
  rules:
    size: "{{ 12 if theme_length <= 70 else 10 if theme_length <= 170 else 9 }}pt"
    min_size: 7pt
    leading: 1.13
    paragraph_gap: 0.3
    align: center
    wrap: balance
  flavour: {font: Alegreya, italic: true, size: 8.8pt, leading: 1.08, align: center, color: "#54402e"}
  tag: {size: 8pt, leading: 1.08, align: center}
  tags: {align: center, gap: 3.5pt, padding: [0, 0, 1.5pt, 0]}
  label: {font: Alegreya Sans, weight: bold, size: 7pt, min_size: 6.5pt, case: upper, tracking: 0.05, leading: 1.05}
  number: {style: display, size: 15pt, min_size: 6.5pt, leading: 1, align: center, valign: middle, wrap: none}
  small: {font: Alegreya Sans, size: 6.5pt, leading: 1, align: center, color: "#54402e"}
  word: {style: display, size: "{{ 20 if cardgen.name | length <= 24 else 16 }}pt", min_size: 7pt, leading: 1.05, align: center, wrap: balance}
  sentence: {font: Alegreya Sans Medium, size: 16pt, min_size: 7pt, leading: 1.05, align: center}
  box-title: {font: [Cinzel, Alegreya Sans Bold]}
  panel: {material: parchment, fill: "#f6ead0"}
  banner: {material: gilt, fill: {linear: ["{{ theme_deep | mix('white', 0.06) }}", "{{ theme_deep | mix('black', 0.4) }}"]}, color: "#fbf1d8"}
  ribbon: {material: gilt, fill: "{{ theme_deep | mix('black', 0.5) }}", color: "#fbf1d8"}
  cost: {style: number, material: gilt, radius: 50%, padding: 2.5pt, fill: {radial: ["#3f86c9", "#12305c"], center: [38%, 30%]}, color: white}
  badge: {material: gilt}
  window: {material: gilt, fill: "{{ theme_accent }}"}
  roundel: {material: gilt, fill: "{{ theme_deep | mix('black', 0.45) }}"}
  gold: {color: "#f0d48a"}
  on-band: {color: "#fbf1d8"}
  on-page: {color: "{{ theme_deep }}"}
  cover-plate: {material: gilt, fill: {linear: ["#7d2018", "#47100e"]}, color: "#fbf1d8"}
  cover-line: {stroke: "#d9b45c", stroke_width: 0.7pt}
  cover-mark: {color: "#f0d48a"}

layouts:
  card:
    elements:
      - {type: use, layout: ground}
      - type: column
        box: {in: safe, inset: 0.5pt}
        elements:
          - {type: rect, height: 20pt}
          - type: group
            grow: 1
            min_height: 45.4pt
            padding: [0, 3pt]
            elements:
              - {type: rect, style: window, box: {top: -6pt, bottom: -6pt}}
              - {type: use, layout: picture, box: {left: 2.3pt, right: 2.3pt, top: 0, bottom: -10pt}}
          - type: column
            style: panel
            min_height: 68pt
            padding: [11pt, 8pt, 10.5pt, 8pt]
            valign: middle
            gap: 3.5pt
            elements:
              - type: text
                if: "type != ''"
                style: [label, ribbon]
                box: {top: -17.5pt, width: auto, height: 13.5pt}
                padding: [0, 10pt]
                valign: middle
                wrap: none
                text: "{{ type }}"
              - type: row
                if: "name_de ~ '' != ''"
                style: tags
                multiline: true
                elements:
                  - {type: text, if: "name_de != ''", style: [tag, on-page], padding: [0, 2pt], text: "**Name (de):** {{ name_de }}"}
              - {type: text, if: "text != ''", style: rules, text: "{{ text }}"}
          - type: row
            if: "attack ~ '' != ''"
            style: on-band
            align: center
            gap: 2pt
            elements:
              - type: column
                if: "attack != ''"
                width: 36pt
                padding: [19.5pt, 0, 0, 0]
                elements:
                  - type: group
                    box: {top: -25.5pt, width: 24.6pt, height: 25pt}
                    elements:
                      - {type: path, style: badge, fill: "{{ '#8e2a22' if cardgen.ink == 'full' else 'white' }}", d: M50 0Q72 9 100 8C100 58 86 84 50 100C14 84 0 58 0 8Q28 9 50 0Z}
                      - {type: text, style: number, size: 14pt, box: {left: 2.5pt, right: 2.5pt, top: 0, bottom: 2.5pt}, text: "{{ attack }}"}
                  - {type: text, style: label, size: 6.5pt, align: center, text: Attack}
      - type: text
        style: [title, banner]
        box: {in: safe, top: 0.5pt, left: 0.5pt, right: 0.5pt, height: 23pt}
        padding: [2.3pt, 8pt, 2.3pt, "{{ '31pt' if cost != '' else '8pt' }}"]
        align: center
        text: "{{ name }}"
      - {type: text, if: "cost != ''", style: cost, size: 17pt, box: {in: safe, left: -1pt, top: -2pt, width: 29pt, height: 29pt}, text: "{{ cost }}"}

  picture:
    elements:
      - {type: use, layout: emblem}

  wordy:
    elements:
      - {type: use, layout: page}
      - type: column
        box: safe
        padding: [0, 2pt]
        elements:
          - {type: use, layout: heading, height: 27pt}
          - {type: rect, height: 6pt}
          # What does not fit here continues on numbered cards.
          - type: column
            flow: rules
            padding: [7pt, 0, 1pt, 0]
            gap: 3.5pt
            elements:
              - type: row
                if: "name_de ~ '' != ''"
                style: tags
                multiline: true
                elements:
                  - {type: text, if: "name_de != ''", style: [tag, on-page], padding: [0, 2pt], text: "**Name (de):** {{ name_de }}"}
              - {type: text, if: "text != ''", style: rules, size: 11pt, text: "{{ text }}"}
          - type: row
            if: cardgen.page == 1
            align: center
            gap: 1pt
            elements:
              - type: column
                if: "attack != ''"
                width: 36pt
                elements:
                  - {type: text, style: [number, on-page], text: "{{ attack }}"}
                  - {type: text, style: label, align: center, text: Attack}
          - {type: text, if: cardgen.pages > 1, style: small, text: "{{ cardgen.page }}/{{ cardgen.pages }}"}

  heading:
    elements:
      - type: row
        style: on-band
        gap: 4pt
        valign: middle
        elements:
          - {type: use, layout: band, box: {left: -44pt, right: -44pt, top: -44pt, bottom: -6pt}}
          - type: column
            grow: 1
            elements:
              - {type: text, style: title, text: "{{ name }}"}
              - {type: text, if: "type != ''", style: label, text: "{{ type }}"}
          - {type: text, if: "cost != ''", style: cost, width: 25pt, height: 25pt, text: "{{ cost }}"}

  band:
    elements: [{type: rect, style: banner}]

  emblem:
    elements:
      - type: group
        clip: box
        elements:
          - {type: rect, if: cardgen.ink == 'full', fill: {radial: ["{{ theme_accent | mix('#ffe9b0', 0.5) }}", "{{ theme_accent }} 70%", "{{ theme_accent | mix('black', 0.3) }}"]}}
          - {type: rect, if: cardgen.ink == 'low', fill: white}
          - {type: path, if: cardgen.ink == 'full', box: {width: 260pt, height: 260pt}, fill: "#ffffff18", d: M50 50L46.1 0.2 53.9 0.2ZM50 50L61.7 1.4 69.1 3.8ZM50 50L76.1 7.4 82.5 12.0ZM50 50L88.0 17.5 92.6 23.9ZM50 50L96.2 30.9 98.6 38.3ZM50 50L99.8 46.1 99.8 53.9ZM50 50L98.6 61.7 96.2 69.1ZM50 50L92.6 76.1 88.0 82.5ZM50 50L82.5 88.0 76.1 92.6ZM50 50L69.1 96.2 61.7 98.6ZM50 50L53.9 99.8 46.1 99.8ZM50 50L38.3 98.6 30.9 96.2ZM50 50L23.9 92.6 17.5 88.0ZM50 50L12.0 82.5 7.4 76.1ZM50 50L3.8 69.1 1.4 61.7ZM50 50L0.2 53.9 0.2 46.1ZM50 50L1.4 38.3 3.8 30.9ZM50 50L7.4 23.9 12.0 17.5ZM50 50L17.5 12.0 23.9 7.4ZM50 50L30.9 3.8 38.3 1.4Z}
          - {type: ellipse, for: "across in [92.0, 98.0, 150.0]", box: {width: "{{ across }}pt", height: "{{ across }}pt"}, stroke: "#d9b45c88", stroke_width: 0.5pt}
          - {type: icon, if: cardgen.ink == 'full', name: "{{ theme_emblem }}", box: {left: 1.6pt, top: 19% + 1.6pt, height: 60%}, color: "{{ theme_deep | mix('black', 0.6) | alpha(0.7) }}"}
          - {type: icon, name: "{{ theme_emblem }}", box: {top: 19%, height: 60%}, color: "{{ '#fbeab8' if cardgen.ink == 'full' else theme_deep }}"}

  ground:
    elements:
      - {type: rect, if: cardgen.ink == 'full', box: {in: bleed, inset: -12pt}, material: hide, fill: "{{ theme_deep | mix('#17110d', 0.66) }}"}
  page:
    elements:
      - {type: rect, if: cardgen.ink == 'full', style: panel, box: {in: bleed, inset: -8pt}}
  surround:
    elements:
      - {type: use, layout: ground}
      - {type: rect, style: panel, material: gilt, box: {in: safe, inset: 0.5pt}}
      - {type: path, style: window, box: {in: safe, top: -3pt, width: 30pt, height: 13pt}, d: M0 50Q36 42 50 0Q64 42 100 50Q64 58 50 100Q36 58 0 50Z}
      - {type: path, style: window, box: {in: safe, bottom: -3pt, width: 30pt, height: 13pt}, d: M0 50Q36 42 50 0Q64 42 100 50Q64 58 50 100Q36 58 0 50Z}
  cover-ground:
    elements:
      - {type: rect, if: cardgen.ink == 'full', box: {in: bleed, inset: -12pt}, material: hide, fill: "#2a1a14"}

  back:
    elements:
      - {type: use, layout: cover-ground}
      - {type: use, layout: cover, box: {width: 158.8pt, height: 229.3pt}}

  box-ground:
    elements: [{type: use, layout: cover-ground}]
  box-front:
    elements: [{type: use, layout: cover, box: {in: front, left: 11pt, right: 11pt, top: 11pt, bottom: 11pt}}]
  box-back:
    elements:
      - type: column
        box: {in: back, left: 14pt, right: 14pt, top: 26pt, bottom: 16pt}
        valign: middle
        gap: "{{ 11 * box_scale }}pt"
        elements:
          - {type: text, style: box-title, size: "{{ 17 * box_scale }}pt", min_size: 7pt, text: "{{ box_title }}"}
          - type: group
            height: 48%
            elements: [{type: use, layout: box-fan, box: {width: "{{ 154 * box_scale }}pt", top: 0, bottom: 0}}]
          - {type: text, if: box_blurb, style: box-blurb, text: "{{ box_blurb }}"}
          - {type: text, style: box-kicker, wrap: balance, text: "{{ box_contents }}"}
          - {type: text, if: cardgen.notice, style: box-notice, text: "{{ cardgen.notice }}"}

  # The design of the back, and of the box's front.
  cover:
    elements:
      - type: group
        clip: box
        style: cover-plate
        fill: "{{ {'radial': ['#35608f', '#14233d']} if cardgen.ink == 'full' else 'white' }}"
        padding: 5pt
        elements:
          - type: group
            clip: box
            elements:
              - {type: path, if: cardgen.ink == 'full', box: {width: 340pt, height: 340pt}, fill: "#ffffff10", d: M50 50L47.2 0.1 52.8 0.1ZM50 50L58.4 0.7 63.8 2.0ZM50 50L69.1 3.8 74.2 6.2ZM50 50L78.9 9.2 83.3 12.7ZM50 50L87.3 16.7 90.8 21.1ZM50 50L93.8 25.8 96.2 30.9ZM50 50L98.0 36.2 99.3 41.6ZM50 50L99.9 47.2 99.9 52.8ZM50 50L99.3 58.4 98.0 63.8ZM50 50L96.2 69.1 93.8 74.2ZM50 50L90.8 78.9 87.3 83.3ZM50 50L83.3 87.3 78.9 90.8ZM50 50L74.2 93.8 69.1 96.2ZM50 50L63.8 98.0 58.4 99.3ZM50 50L52.8 99.9 47.2 99.9ZM50 50L41.6 99.3 36.2 98.0ZM50 50L30.9 96.2 25.8 93.8ZM50 50L21.1 90.8 16.7 87.3ZM50 50L12.7 83.3 9.2 78.9ZM50 50L6.2 74.2 3.8 69.1ZM50 50L2.0 63.8 0.7 58.4ZM50 50L0.1 52.8 0.1 47.2ZM50 50L0.7 41.6 2.0 36.2ZM50 50L3.8 30.9 6.2 25.8ZM50 50L9.2 21.1 12.7 16.7ZM50 50L16.7 12.7 21.1 9.2ZM50 50L25.8 6.2 30.9 3.8ZM50 50L36.2 2.0 41.6 0.7Z}
              - {type: path, style: cover-line, box: {width: 136.8pt, height: 136.8pt}, d: M50.0 3.0L50.0 0.0M54.1 3.2L54.4 0.2M58.2 3.7L58.7 0.8M62.2 4.6L62.9 1.7M66.1 5.8L67.1 3.0M69.9 7.4L71.1 4.7M73.5 9.3L75.0 6.7M77.0 11.5L78.7 9.0M80.2 14.0L82.1 11.7M83.2 16.8L85.4 14.6M86.0 19.8L88.3 17.9M88.5 23.0L91.0 21.3M90.7 26.5L93.3 25.0M92.6 30.1L95.3 28.9M94.2 33.9L97.0 32.9M95.4 37.8L98.3 37.1M96.3 41.8L99.2 41.3M96.8 45.9L99.8 45.6M97.0 50.0L100.0 50.0M96.8 54.1L99.8 54.4M96.3 58.2L99.2 58.7M95.4 62.2L98.3 62.9M94.2 66.1L97.0 67.1M92.6 69.9L95.3 71.1M90.7 73.5L93.3 75.0M88.5 77.0L91.0 78.7M86.0 80.2L88.3 82.1M83.2 83.2L85.4 85.4M80.2 86.0L82.1 88.3M77.0 88.5L78.7 91.0M73.5 90.7L75.0 93.3M69.9 92.6L71.1 95.3M66.1 94.2L67.1 97.0M62.2 95.4L62.9 98.3M58.2 96.3L58.7 99.2M54.1 96.8L54.4 99.8M50.0 97.0L50.0 100.0M45.9 96.8L45.6 99.8M41.8 96.3L41.3 99.2M37.8 95.4L37.1 98.3M33.9 94.2L32.9 97.0M30.1 92.6L28.9 95.3M26.5 90.7L25.0 93.3M23.0 88.5L21.3 91.0M19.8 86.0L17.9 88.3M16.8 83.2L14.6 85.4M14.0 80.2L11.7 82.1M11.5 77.0L9.0 78.7M9.3 73.5L6.7 75.0M7.4 69.9L4.7 71.1M5.8 66.1L3.0 67.1M4.6 62.2L1.7 62.9M3.7 58.2L0.8 58.7M3.2 54.1L0.2 54.4M3.0 50.0L0.0 50.0M3.2 45.9L0.2 45.6M3.7 41.8L0.8 41.3M4.6 37.8L1.7 37.1M5.8 33.9L3.0 32.9M7.4 30.1L4.7 28.9M9.3 26.5L6.7 25.0M11.5 23.0L9.0 21.3M14.0 19.8L11.7 17.9M16.8 16.8L14.6 14.6M19.8 14.0L17.9 11.7M23.0 11.5L21.3 9.0M26.5 9.3L25.0 6.7M30.1 7.4L28.9 4.7M33.9 5.8L32.9 3.0M37.8 4.6L37.1 1.7M41.8 3.7L41.3 0.8M45.9 3.2L45.6 0.2}
              - {type: ellipse, style: cover-line, box: {width: 124.2pt, height: 124.2pt}}
      - {type: path, style: cover-plate, box: {width: 74%, height: 84%}, d: M50 0Q55 30 66 38L100 50 66 62Q55 70 50 100Q45 70 34 62L0 50 34 38Q45 30 50 0Z}
      - {type: text, style: [display, cover-plate], box: {width: 88%, height: 46pt}, padding: [3pt, 7pt], size: 21pt, min_size: 8pt, leading: 1, align: center, valign: middle, wrap: balance, text: "{{ cardgen.title | replace('_', ' ') | plain }}"}

# What --ink low changes.
low_ink:
  vars:
    box_ink: "#211a16"
    box_tint: "#4d4640"
  styles:
    default: {color: "#211a16"}
    flavour: {color: "#4d4640"}
    small: {color: "#4d4640"}
    on-band: {color: "{{ theme_deep }}"}
    on-page: {color: "{{ theme_deep }}"}
    panel: {fill: white, stroke: "{{ theme_deep }}", stroke_width: 0.7pt, color: "#211a16"}
    banner: {fill: white, stroke: "{{ theme_deep }}", stroke_width: 0.7pt, color: "#211a16"}
    ribbon: {fill: white, stroke: "{{ theme_deep }}", stroke_width: 0.7pt, color: "#211a16"}
    cost: {fill: white, stroke: "{{ theme_deep }}", stroke_width: 0.7pt, color: "#211a16"}
    badge: {fill: white, stroke: "{{ theme_deep }}", stroke_width: 0.7pt, color: "#211a16"}
    window: {fill: white, stroke: "{{ theme_deep }}", stroke_width: 0.7pt, color: "#211a16"}
    roundel: {fill: white, stroke: "{{ theme_deep }}", stroke_width: 0.7pt, color: "#211a16"}
    cover-plate: {fill: white, stroke: "#4d4640", stroke_width: 0.7pt, color: "#211a16"}
    gold: {color: "#4d4640"}
    cover-line: {stroke: "#4d4640", stroke_width: 0.4pt}
