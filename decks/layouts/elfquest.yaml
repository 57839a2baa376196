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
  frame_leather: "{{ '#ecd7ab' | mix(glow, 0.08) }}"
  branded: "#2a1a10"
  dyed: "{{ palette(art, 'forest').mid | mix(branded, 0.35) }}"
  edge: none
  daggered: ""
  title_left: "{{ 42 if tribe is defined and tribe else 13 }}"  # Clear of a tribe's pennant.
  small_print: Unofficial fan material, not for sale
styles:
  title: {font: Cinzel, size: 16pt, min_size: 10pt, color: "{{ cream }}", align: center, valign: middle, wrap: none}
  kicker: {size: 7pt, weight: medium, case: upper, tracking: 0.12, color: "{{ glow }}", align: center, wrap: none}
  prose: {size: 9pt, min_size: 8pt, leading: 1.15, color: "{{ cream }}", align: center, wrap: phrases}
  plate: {fill: "{{ panel }}", stroke: "{{ edge }}", stroke_width: 0.4pt, radius: 4pt}
  # Stitched leather. Its words are `branded`, and need 6pt of padding to clear the seam.
  hide: {material: hide, fill: "{{ frame_leather }}", stroke: "{{ edge }}", stroke_width: 0.6pt}
  below: {box: {left: 14pt, right: 14pt, top: "{{ art_height - 7 }}pt", bottom: 22pt}, gap: 3pt}
layouts:
  # The card's name, always on the same line, over a scene that runs down into the card's ground.
  painted:
    elements:
      - {type: rect, box: bleed, fill: "{{ ground }}"}
      - {type: image, box: [-9pt, 14pt, 100% + 18pt, "{{ art_height - 9 }}pt"], src: "{{ art }}"}
      - type: rect
        box: [-9pt, 12pt, 100% + 18pt, 38pt]
        fill: {linear: ["{{ ground }}", "{{ ground }} 14%", "{{ ground | alpha(0.72 if cardgen.ink == 'full' else 1) }} 48%", "{{ ground | alpha(0.2) }} 78%", "{{ ground | alpha(0) }}"]}
      - type: rect
        box: [-9pt, "{{ art_height - 15 }}pt", 100% + 18pt, 8pt]
        fill: {linear: ["{{ ground | alpha(0) }}", "{{ ground }} 85%", "{{ ground }}"]}
      - {type: rect, box: [-9pt, "{{ art_height - 8 }}pt", 100% + 18pt, 16pt], fill: "{{ ground }}"}
      - {type: text, style: title, box: {left: "{{ title_left }}pt", right: 13pt, top: 10pt, height: 20pt}, text: "{{ name | plain }}"}
      - {type: text, style: notice, color: "{{ glow }}", box: {left: 14pt, right: 14pt, bottom: 10.5pt, height: auto}, text: "{{ '† House rule. ' if daggered }}{{ small_print | plain }}"}

  # A tribe's emblem, on a strip of its own colour that hangs from the top of the card.
  pennant:
    elements:
      - {type: path, style: hide, box: [11pt, -14pt, 29pt, 62pt], fill: "{{ colour if cardgen.ink == 'full' else 'white' }}", d: M0 0H100V84L50 100 0 84Z}
      - {type: icon, box: [16.5pt, 14pt, 18pt, 18pt], name: "{{ emblem }}", color: "{{ cream }}"}

  # The back that a deck's cards share.
  cover:
    with:
      art: "{{ box_art }}"
      frame_leather: "{{ '#ecd7ab' if cardgen.ink == 'full' else 'white' }}"
    elements:
      - {type: rect, box: bleed, fill: "{{ palette(box_art).shade if cardgen.ink == 'full' else 'white' }}"}
      - {type: image, box: [-9pt, -9pt, 100% + 18pt, 196pt], src: "{{ box_art }}"}
      - {type: rect, if: cardgen.ink == "low", box: [-9pt, 166pt, 100% + 18pt, 24pt], fill: white}
      - type: column
        box: {left: 12pt, right: 12pt, bottom: 11pt, height: auto}
        gap: 7pt
        elements:
          - type: column
            style: hide
            height: 52pt
            padding: [7pt, 8pt, 5pt, 8pt]
            valign: middle
            elements:
              - {type: text, style: kicker, color: "{{ branded }}", size: 7.5pt, tracking: 0.25, text: Elfquest}
              - {type: text, style: title, color: "{{ branded }}", size: 23pt, min_size: 7pt, wrap: phrases, leading: 1, text: "{{ cardgen.title | replace('Elfquest ', '') | plain }}"}
          - {type: text, style: notice, min_height: 14pt, color: "{{ palette(box_art).haze if cardgen.ink == 'full' else soft }}", text: "{{ cardgen.notice | plain }}"}
low_ink:
  vars:
    ground: "#ffffff"
    cream: "#211d1a"
    glow: "{{ palette(art, 'forest').shade | mix(palette(art, 'forest').mid, 0.6) }}"
    panel: none
    frame_leather: white
    edge: "#8d857a"
