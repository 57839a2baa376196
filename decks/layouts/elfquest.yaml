# What `rules: elfquest` brings: the parts of the reference cards. `art` is a card's scene.
format: 1
include: elfquest-parts
vars:
  colour: "#2f5d3a"
  art_height: 172
  ground: "{{ palette(art, 'forest').shade }}"
  cream: "#f7f0dd"
  glow: "{{ palette(art, 'forest').haze }}"
  panel: "{{ palette(art, 'forest').shade | mix(palette(art, 'forest').mid, 0.55) }}"
  edge: none
  daggered: ""
styles:
  title: {font: Cinzel, size: 16pt, min_size: 10pt, color: "{{ cream }}", align: center, valign: middle, wrap: none}
  kicker: {size: 7pt, weight: medium, case: upper, tracking: 0.12, color: "{{ glow }}", align: center, wrap: none}
  prose: {size: 9pt, min_size: 8pt, leading: 1.15, color: "{{ cream }}", align: center, wrap: balance}
  plate: {fill: "{{ panel }}", stroke: "{{ edge }}", stroke_width: 0.4pt, radius: 4pt}
  below: {box: {left: 14pt, right: 14pt, top: "{{ art_height - 7 }}pt", bottom: 22pt}, gap: 3pt}
layouts:
  # A scene that runs down into the card's ground, with the card's name standing on it.
  painted:
    elements:
      - {type: rect, box: bleed, fill: "{{ ground }}"}
      - {type: image, box: [-9pt, -9pt, 100% + 18pt, "{{ art_height - 0.13 * ([165 - art_height, 0] | max) }}pt"], src: "{{ art }}"}
      - {type: rect, if: cardgen.ink == "low", box: [-9pt, "{{ art_height - 27 }}pt", 100% + 18pt, 20pt], fill: white}
      - {type: text, style: title, box: [13pt, "{{ art_height - 27 }}pt", 100% - 26pt, 20pt], text: "{{ name | plain }}"}
      - {type: text, style: notice, color: "{{ glow }}", box: {left: 14pt, right: 14pt, bottom: 10.5pt, height: 9pt}, text: "{{ '† House rule. ' if daggered }}Unofficial fan material, not for sale"}

  # The back that a deck's cards share.
  cover:
    with: {art: "{{ box_art }}"}
    elements:
      - {type: rect, box: bleed, fill: "{{ palette(box_art).shade if cardgen.ink == 'full' else 'white' }}"}
      - {type: image, box: [-9pt, -9pt, 100% + 18pt, 196pt], src: "{{ box_art }}"}
      - {type: rect, if: cardgen.ink == "low", box: [-9pt, 166pt, 100% + 18pt, 24pt], fill: white}
      - type: column
        box: {left: 15pt, right: 15pt, top: 172pt, bottom: 13pt}
        with: {haze: "{{ palette(box_art).haze if cardgen.ink == 'full' else soft }}"}
        elements:
          - {type: text, style: kicker, color: "{{ haze }}", size: 8pt, tracking: 0.25, text: Elfquest}
          - {type: text, style: title, size: 23pt, wrap: balance, leading: 1, padding: [2pt, 0], text: "{{ cardgen.title | replace('Elfquest ', '') | plain }}"}
          - {type: text, style: notice, color: "{{ haze }}", grow: 1, text: "{{ cardgen.notice | plain }}"}
low_ink:
  vars:
    ground: "#ffffff"
    cream: "#211d1a"
    glow: "{{ palette(art, 'forest').shade | mix(palette(art, 'forest').mid, 0.6) }}"
    panel: none
    edge: "#b9b2a8"
