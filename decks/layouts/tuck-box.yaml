# A tuck box for any poker deck. Its names start with `box`, so that it clashes with no deck's.
format: 1
box: tuck-box
vars:
  box_art: forest
  box_kicker: ""
  box_blurb: ""
  box_contents: "{{ cardgen.total }} cards"
  box_ground: "{{ palette(box_art, 'forest').shade }}"
  box_tint: "{{ palette(box_art, 'forest').haze }}"
  box_ink: "#f8f1de"

styles:
  box-title: {font: Cinzel, size: 23pt, min_size: 11pt, leading: 1.02, color: "{{ box_ink }}", align: center, valign: middle, wrap: balance}
  box-spine: {style: box-title, size: 13pt, min_size: 7pt}
  box-kicker: {font: Alegreya Sans, size: 8.5pt, min_size: 6.5pt, weight: bold, case: upper, tracking: 0.14, color: "{{ box_tint }}", align: center}

layouts:
  tuck-box:
    elements:
      - {type: rect, box: bleed, fill: "{{ box_ground }}"}
      - {type: image, box: {in: front, left: 0, right: 0, top: 0, height: 202pt}, src: "{{ box_art }}"}
      - type: column
        box: {in: front, left: 13pt, right: 13pt, top: 181pt, bottom: 14pt}
        fill: "{{ box_ground }}"
        gap: 2pt
        elements:
          - {type: text, style: box-title, grow: 1, text: "{{ cardgen.title }}"}
          - {type: text, style: box-kicker, if: box_kicker, text: "{{ box_kicker }}"}
      - type: column
        box: {in: back, left: 14pt, right: 14pt, top: 24pt, bottom: 13pt}
        gap: 5pt
        spread: true
        elements:
          - type: group
            height: 98pt
            elements:
              - type: card
                for: place in [0, 2, 1]
                card: "{{ (cardgen.cards[cardgen.cards | length * [3, 5, 9][place] // 10]).name }}"
                box: ["{{ 9 + place * 37 }}pt", "{{ 2 if place == 1 else 8 }}pt", 61pt, 85.4pt]
                rotate: "{{ place * 11 - 11 }}"
                stroke: "{{ box_tint }}"
                stroke_width: 0.6pt
                radius: 3pt
          - {type: text, font: Alegreya, size: 9.5pt, min_size: 8pt, leading: 1.15, color: "{{ box_ink }}", align: center, wrap: balance, text: "{{ box_blurb }}"}
          - {type: text, style: box-kicker, size: 7.5pt, tracking: 0.06, wrap: balance, text: "{{ box_contents }}"}
          - {type: text, if: cardgen.notice, font: Alegreya Sans, size: 6.5pt, leading: 1.08, color: "{{ box_tint }}", align: center, wrap: balance, text: "{{ cardgen.notice }}"}
      - {type: text, style: box-spine, box: {in: left, width: 220pt, height: 19pt}, rotate: -90, text: "{{ cardgen.title }}"}
      - {type: text, style: box-spine, box: {in: right, width: 220pt, height: 19pt}, rotate: 90, text: "{{ cardgen.title }}"}
      - {type: text, style: box-spine, box: {in: top, width: 156pt, height: 19pt}, text: "{{ cardgen.title }}"}
      - {type: text, style: box-spine, box: {in: bottom, width: 156pt, height: 19pt}, text: "{{ cardgen.title }}"}

low_ink:
  vars:
    box_ground: white
    box_tint: "{{ palette(box_art, 'forest').mid | mix('black', 0.3) }}"
    box_ink: "#211a16"
