# A tuck box of any size. Its names start with `box`, so that it clashes with no deck's.
# To restyle it, replace `box-ground` or `box-picture`, or change the vars and styles.
format: 1
box: tuck-box
vars:
  box_title: "{{ cardgen.title }}"
  box_art: forest
  box_fit: cover
  box_kicker: ""
  box_blurb: ""
  box_contents: "{{ cardgen.contents }}"
  box_cards: "{{ cardgen.samples }}"
  box_ground: "{{ palette(box_art, 'forest').shade }}"
  box_tint: "{{ palette(box_art, 'forest').haze }}"
  box_ink: "#f8f1de"
  # The panels' measures in points. Lettering grows with them, from that of a poker deck's box.
  box_width: "{{ (cardgen.panels.front | default(cardgen.panels.trim)).width }}"
  box_height: "{{ (cardgen.panels.front | default(cardgen.panels.trim)).height }}"
  box_depth: "{{ (cardgen.panels.left | default(cardgen.panels.trim)).width }}"
  box_scale: "{{ [box_width / 182, box_height / 222] | min }}"
  box_small: "{{ [1, 0.4 + 0.6 * box_scale] | max }}"

styles:
  box-title: {font: Cinzel, size: "{{ 23 * box_scale }}pt", min_size: 9pt, leading: 1.02, color: "{{ box_ink }}", align: center, valign: middle, wrap: phrases}
  box-spine: {style: box-title, size: "{{ [box_depth * 0.33, 17 * box_scale] | min }}pt", min_size: 6.5pt}
  box-kicker: {font: Alegreya Sans, size: "{{ 8.5 * box_small }}pt", min_size: 6.5pt, weight: bold, case: upper, tracking: 0.14, color: "{{ box_tint }}", align: center}
  box-blurb: {font: Alegreya, size: "{{ 9.5 * box_small }}pt", min_size: 8pt, leading: 1.15, color: "{{ box_ink }}", align: center, wrap: phrases}
  box-notice: {font: Alegreya Sans, size: "{{ 6.5 * box_small }}pt", min_size: 6.5pt, leading: 1.08, color: "{{ box_tint }}", align: center, wrap: phrases}

layouts:
  box-ground:
    elements:
      - {type: rect, box: bleed, fill: "{{ box_ground }}"}

  # The upper part of the front. It runs a little round the folds, so that they show no sliver.
  box-picture:
    elements:
      - {type: image, if: box_art, box: {left: -3pt, right: -3pt, top: -3pt, bottom: 0}, src: "{{ box_art }}", fit: "{{ box_fit }}"}
      - {type: use, if: not box_art, layout: box-fan, box: {left: 7%, right: 7%, top: 14%, bottom: 4%}}

  box-fan:
    elements:
      - type: card
        for: place in [[], [1], [0, 2], [0, 2, 1]][[box_cards | length, 3] | min]
        card: "{{ box_cards[[place, box_cards | length - 1] | min] }}"
        box: ["{{ 6 + place * 23.5 }}%", "{{ 2 if place == 1 else 8 }}%", 41%, 86%]
        rotate: "{{ place * 11 - 11 }}"
        stroke: "{{ box_tint }}"
        stroke_width: 0.6pt
        radius: 3pt

  box-front:
    elements:
      - {type: use, layout: box-picture, box: {in: front, left: 0, right: 0, top: 0, height: 72%}}
      - type: column
        box: {in: front, left: 13pt, right: 13pt, top: 72% + 3pt, bottom: "{{ 6 + 7 * box_scale }}pt"}
        gap: 2pt
        elements:
          - {type: text, style: box-title, grow: 1, text: "{{ box_title }}"}
          - {type: text, style: box-kicker, if: box_kicker, text: "{{ box_kicker }}"}

  box-back:
    elements:
      - type: column
        box: {in: back, left: "{{ 14 * box_scale }}pt", right: "{{ 14 * box_scale }}pt", top: "{{ 12 + 12 * box_scale }}pt", bottom: "{{ 13 * box_scale }}pt"}
        gap: 5pt
        spread: true
        elements:
          - type: group
            height: "{{ 45 if box_blurb else 55 }}%"
            elements:
              - {type: use, layout: box-fan, box: {width: "{{ 154 * box_scale }}pt", top: 0, bottom: 0}}
          - {type: text, style: box-title, if: not box_blurb, size: "{{ 15 * box_scale }}pt", text: "{{ box_title }}"}
          - {type: text, style: box-blurb, if: box_blurb, padding: [0, "{{ [0, box_width / 2 - 14 * box_scale - 125 * box_small] | max }}pt"], text: "{{ box_blurb }}"}
          - {type: text, style: box-kicker, size: "{{ 7.5 * box_small }}pt", tracking: 0.06, wrap: phrases, text: "{{ box_contents }}"}
          - {type: text, style: box-notice, if: cardgen.notice, text: "{{ cardgen.notice }}"}

  # `upper` turns the title on the top panel, and `side` that on the left.
  box-sides:
    with: {across: "{{ box_depth - 20 }}pt"}
    elements:
      - {type: text, style: box-spine, box: {in: left, width: "{{ box_height - 30 }}pt", height: "{{ across }}"}, rotate: "{{ side }}", text: "{{ box_title }}"}
      - {type: text, style: box-spine, box: {in: right, width: "{{ box_height - 30 }}pt", height: "{{ across }}"}, rotate: "{{ -side }}", text: "{{ box_title }}"}
      - {type: text, style: box-spine, box: {in: top, width: 100% - 26pt, height: "{{ across }}"}, rotate: "{{ upper }}", text: "{{ box_title }}"}
      - {type: text, style: box-spine, box: {in: bottom, width: 100% - 26pt, height: "{{ across }}"}, text: "{{ box_title }}"}

  tuck-box:
    elements:
      - {type: use, layout: box-ground}
      - {type: use, layout: box-front}
      - {type: use, layout: box-back}
      - {type: use, layout: box-sides, with: {side: -90, upper: 0}}

  # The two halves of a game's box. The lid's walls hang down, so their tops are towards its front.
  box-lid:
    elements:
      - {type: use, layout: box-ground}
      - {type: use, layout: box-front}
      - {type: use, layout: box-sides, with: {side: 90, upper: 180}}

  box-base:
    elements:
      - {type: use, layout: box-ground}
      - {type: use, layout: box-back}

low_ink:
  vars:
    box_ground: white
    box_tint: "{{ palette(box_art, 'forest').mid | mix('black', 0.3) }}"
    box_ink: "#211a16"
