format: 1
title: The Elven Wilds Handout
notice: After the Blackwood setting rule of the Mythic Gazetteer blog, for Savage Worlds Deluxe by Pinnacle. An unofficial fan aid.
size: document
rules: wilds
include: wilds-guide
balance: {deck: elven-wilds}
layout: handout
back: none
box: none
vars:
  deed_beside_name: true
  scene: deepwood witchlight path gate(size=1.1) stag(x=-120 size=0.9) toadstool-ring(x=130) lanterns(x=210) lanterns(x=-215) fireflies 5
cards:
  - {name: The Elven Wilds}
expect: {cards: 1}
styles:
  section: {font: Cinzel, size: 12.5pt, color: "{{ theme }}"}
  tick: {fill: white, stroke: "{{ ink }}", stroke_width: 0.8pt, width: 17pt, height: 17pt}
layouts:
  handout:
    elements:
      - type: column
        box: {in: safe, inset: 10pt}
        gap: 9pt
        size: 9.8pt
        elements:
          - type: group
            height: 142pt
            radius: 8pt
            clip: box
            fill: "{{ ground }}"
            elements:
              - {type: image, box: [0, 0, 100%, 120pt], src: "{{ scene }}"}
              - {type: text, style: title, size: 24pt, color: "{{ bright }}", box: [0, 110pt, 100%, 31pt], text: "{{ name }}"}
          - type: row
            grow: 1
            gap: 20pt
            elements:
              - type: column
                width: 48%
                gap: 3pt
                spread: true
                elements:
                  - {type: text, style: section, text: In and out}
                  - {type: text, for: words in way_in + way_out, text: "{{ words }}"}
                  - {type: text, style: section, padding: [4pt, 0, 0, 0], text: Each round}
                  - {type: use, layout: point, for: words in each_round, with: {mark: "{{ loop.index }}"}}
                  - {type: text, italic: true, text: "{{ task_note }}"}
                  - {type: text, style: section, padding: [4pt, 0, 0, 0], text: Atmospheres}
                  - {type: use, layout: wilds-atmosphere, for: sign in cardgen.tables.atmospheres}
              - type: column
                grow: 1
                gap: 3pt
                spread: true
                elements:
                  - {type: text, style: section, text: Terrain}
                  - {type: use, layout: wilds-terrain, for: row in cardgen.tables.terrains}
                  - {type: text, style: section, padding: [4pt, 0, 0, 0], text: What to expect}
                  - {type: use, layout: wilds-odds, with: {cell: 0.6pt}}
                  - {type: text, size: 8pt, text: "{{ odds_note }}"}
          - type: row
            height: 88pt
            gap: 6pt
            elements:
              - type: column
                for: number in range(1, 6)
                grow: 1
                stroke: "{{ theme }}"
                fill: white
                radius: 6pt
                padding: [6pt, 7pt]
                spread: true
                elements:
                  - {type: text, style: heading, size: 11pt, text: "Round {{ number }}"}
                  - type: row
                    for: "label in ['Card', 'Errant', 'Hours']"
                    valign: bottom
                    gap: 3pt
                    elements:
                      - {type: text, size: 8.5pt, text: "{{ label }}"}
                      - {type: rect, height: 0.5pt, fill: "{{ ink }}"}
          - type: row
            valign: middle
            gap: 5pt
            elements:
              - {type: text, style: section, text: ":progress: Successes"}
              - {type: ellipse, style: tick, for: mark in range(5)}
              - {type: rect, height: 1pt}
              - {type: text, style: section, text: ":fatigue: Fatigue"}
              - {type: rect, style: tick, radius: 3pt, for: mark in range(3)}
          - {type: text, style: small-print, size: 7.5pt, align: center, text: "{{ cardgen.notice }}"}
