# The Elven Wilds. Every rule on a card comes from the deck's `tables`.
format: 1
include: [poster, tuck-box]
layout: wilds-card
back: wilds-back

vars:
  emblem: wood
  wilds_back: deepwood witchlight withy-tunnel(x=-6 size=1.15) fireflies path 5
  pip: "{{ suit or 'joker' }}"
  pip_color: "{{ '#b3202a' if suit in ['hearts', 'diamonds'] else ink }}"
  suit_colour: "{{ {'clubs': '#6e1420', 'diamonds': '#27405f', 'hearts': '#6a1f5c', 'spades': '#2c2466'}.get(suit | string, '#17493c') }}"
  box_art: "{{ wilds_back }}"
  suit_rule: >-
    {% if atmosphere.traits and atmosphere.penalty %}{{ atmosphere.penalty | signed }} to
    {{ atmosphere.traits | join(' and ') }}{{ ', counted above' if roll.counts_suit else '' }}. {% endif %}

styles:
  frame-strip: {fill: {linear: ["{{ paper }} 35%", "{{ paper | mix('#c9a66a', 0.35) }}"]}, material: birch}
  pennant: {fill: "{{ paper }}", material: gilt}
  ribbon: {fill: {linear: ["{{ suit_colour | mix('white', 0.06) }}", "{{ suit_colour | mix('black', 0.4) }}"]}, material: gilt}

layouts:
  index:
    elements:
      - type: column
        align: center
        gap: 2pt
        color: "{{ pip_color }}"
        elements:
          - {type: text, font: Alegreya, weight: bold, size: 17pt, min_size: 12pt, leading: 1, tracking: -0.05, wrap: none,
             text: "{{ rank if suit else 'Jk' }}"}
          - {type: icon, name: "{{ pip }}", width: 13pt, height: 13pt, color: "{{ pip_color }}"}
      # Upside down, each of these two would pass for the other.
      - {type: rect, if: "rank | string in ['6', '9']", box: [4.5pt, 15.4pt, 10pt, 1.2pt], fill: "{{ pip_color }}"}

  wilds-card:
    elements:
      - {type: use, layout: picture, with: {height: 153}}
      - {type: path, style: pennant, box: [6pt, -20pt, 27pt, 73pt], d: M0 0H100V87L50 100 0 87Z}
      - {type: use, layout: index, box: {left: 10pt, top: 10pt, width: 19pt, height: 32pt}}
      - type: column
        box: {left: 11pt, right: 11pt, top: 124pt, height: 39.5pt}
        valign: middle
        gap: 1pt
        elements:
          - {type: text, style: title, size: 12.5pt, min_size: 9pt, wrap: phrases, color: "{{ bright }}", text: "{{ name }}"}
          - {id: deed, type: text, if: terrain.deed, style: flavour, size: 9.2pt, color: "{{ tint | mix(bright, 0.5) }}", text: "{{ terrain.deed }}"}
      - {type: rect, style: frame-strip, box: {left: -20pt, right: -20pt, top: 177pt, bottom: -20pt}}
      - {type: path, style: pennant, box: {right: 6pt, bottom: -20pt, width: 27pt, height: 73pt}, d: M0 100V13L50 0 100 13V100Z}
      - {type: use, layout: index, box: {right: 10pt, bottom: 10pt, width: 19pt, height: 32pt}, rotate: 180}
      - {type: path, style: ribbon, box: {left: 7pt, right: 7pt, top: 166pt, height: 23pt},
         d: M0 50Q5 36 6 0H94Q95 36 100 50Q95 64 94 100H6Q5 64 0 50Z}
      - type: row
        box: {left: 21pt, right: 21pt, top: 166pt, height: 23pt}
        color: "{{ bright }}"
        valign: middle
        gap: 4pt
        leading: 1
        elements:
          - type: column
            grow: 1
            elements:
              - {type: text, if: roll.parts | length < 3, style: label,
                 text: "{{ 'No check' if not terrain.trait else 'Optional' if terrain.free else 'Everyone' if terrain.everyone else 'One errant' }}"}
              - {id: roll-parts, type: text, if: roll.parts, size: 8.5pt, min_size: 7pt, weight: medium, text: "{{ roll.parts | join(', ') }}"}
          - {id: roll, type: text, font: Alegreya, size: 14.5pt, weight: bold,
             text: "{{ 'Draw ' ~ terrain.draws if terrain.draws else terrain.trait }}{{ ' ' ~ roll.modifier | signed if roll.modifier else '' }}"}
      - type: column
        box: {left: 11pt, right: 36pt, top: 193pt, bottom: 9pt}
        icon_color: "{{ suit_colour }}"
        size: 9.2pt
        leading: 1.06
        valign: middle
        gap: 2.5pt
        elements:
          - {type: text, if: terrain.text, text: "{{ terrain.text }}"}
          - {type: text, if: terrain.failure, text: "**Failure:** {{ terrain.failure }}"}
          - type: text
            if: suit
            icon_color: "{{ pip_color }}"
            text: >-
              :{{ suit }}: **{{ atmosphere.name }}{{ ':' if atmosphere.text or suit_rule else '.' }}**
              {{ suit_rule }}{{ atmosphere.text }}

  wilds-back:
    elements: [{type: use, layout: poster-back, with: {scene: "{{ wilds_back }}", pile: "", sign: wood}}]

low_ink:
  styles:
    frame-strip: {fill: white, stroke: "{{ ink }}", stroke_width: 0.7pt}
    pennant: {fill: white, stroke: "{{ ink }}", stroke_width: 0.7pt}
    ribbon: {fill: white, stroke: "{{ suit_colour }}", stroke_width: 0.9pt}
