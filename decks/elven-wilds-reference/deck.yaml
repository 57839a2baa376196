format: 1
title: Guide to the Wilds
notice: After the Blackwood setting rule of the Mythic Gazetteer blog, for Savage Worlds Deluxe by Pinnacle. An unofficial fan aid.
rules: wilds
include: wilds-guide
balance: {deck: elven-wilds}
layout: "{{ page }}"
back: guide-back
vars:
  box_art: glade witchlight path signpost(size=1.15) moon(x=20 y=80 size=0.8) stars fireflies 8
  box_kicker: The Elven Wilds
  box_blurb: How to cross the shifting forest, what every rank and suit means, and your chances of coming out.
cards:
  - {name: Into the Wilds, page: way-in}
  - {name: Each Round, page: round}
  - {name: Atmospheres, page: atmospheres}
  - {name: "Terrain: High", page: terrains, half: 1}
  - {name: "Terrain: Low", page: terrains, half: 2}
  - {name: What to Expect, page: odds}
expect:
  cards: 6
  unique: name
layouts:
  way-in:
    extends: reading
    elements:
      - id: body
        type: column
        size: 9pt
        elements:
          - {type: image, height: 74pt, radius: 4pt, src: forest witchlight path traveller(x=-5 size=2) fireflies 12}
          - {type: text, for: words in way_in + way_out, text: "{{ words }}"}
  round:
    extends: reading
    elements:
      - id: body
        type: column
        size: 8.8pt
        elements:
          - {type: use, layout: point, for: words in each_round, with: {mark: "{{ loop.index }}"}}
          - {type: text, italic: true, text: "{{ task_note }}"}
  atmospheres:
    extends: reading
    elements:
      - id: body
        type: column
        size: 9.5pt
        padding: [3pt, 0]
        elements: [{type: use, layout: wilds-atmosphere, for: sign in cardgen.tables.atmospheres}]
  terrains:
    extends: reading
    elements:
      - id: body
        type: column
        size: 9pt
        padding: [2pt, 0]
        elements: [{type: use, layout: wilds-terrain, for: "row in (cardgen.tables.terrains | batch(5) | list)[half - 1]"}]
  odds:
    extends: reading
    elements:
      - id: body
        type: column
        elements:
          - {type: text, font: Alegreya, italic: true, size: 9.5pt, text: "The forest is not fair, even to old hands. Bring a Woodsman, and save your Bennies."}
          - {type: use, layout: wilds-odds, with: {cell: 1.6pt}}
          - {type: text, size: 8pt, text: "{{ odds_note }}"}
          - {type: text, style: small-print, text: "{{ cardgen.notice }}"}
  guide-back:
    elements: [{type: use, layout: poster-back, with: {scene: "{{ box_art }}", pile: Reference, sign: reference}}]
