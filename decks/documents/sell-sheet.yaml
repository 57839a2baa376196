# A sell sheet: a picture, the name and the facts that a publisher looks for, over two columns.
format: 1
include: base.yaml
vars:
  players: ""
  minutes: ""
  ages: ""
  price: ""
  contact: ""
  accent: "#17414f"
  text_font: Alegreya Sans
  text_size: "{{ 8 if doc_short_side < 220 else 8.8 if doc_short_side < 480 else 11 }}"
  doc_line: "{{ (doc_em * 1.26) | round(1) }}"
  columns: "{{ 3 if cardgen.width > 700 else 2 if cardgen.width > 380 else 1 }}"
  cover: false
  contents: false
  least_scale: "{{ 0.8 if text_size >= 10 else 1 }}"
  most_scale: 1.35
  doc_least_margin: "{{ [0.055 * doc_short_side, 14 if cardgen.bleed else 24] | max }}"
  doc_margin_top: "{{ [doc_least_margin, 20] | max }}"
  doc_foot_height: "{{ 2.7 * text_size if contact or doc_byline else 0 }}"
  doc_margin_bottom: "{{ doc_margin_top + doc_foot_height + text_size }}"
  doc_bar: "{{ accent }}"
  doc_on_bar: "#fdf8ea"
  doc_gold: "#e8c469"
styles:
  doc-title: {gap: "{{ 0.8 * doc_line }}pt"}
  doc-chapter:
    size: "{{ 1.3 * doc_em }}pt"
    leading: "{{ doc_line / (1.3 * doc_em) }}"
    gap: "{{ doc_line / 2 }}pt"
    padding: ["{{ 0.5 * doc_line }}pt", 0, "{{ 0.5 * doc_line }}pt", 0]
  doc-quote: {font: Alegreya, size: "{{ 1.12 * doc_em }}pt"}
  doc-table: {stripe: "{{ doc_tint }}", rule: none}
  doc-fact: {font: "{{ label_font }}", weight: bold, size: "{{ 1.7 * text_size }}pt", leading: 1, color: "{{ accent }}"}
layouts:
  doc-chapter:
    elements:
      - {id: chapter-rule, type: path, box: {bottom: "{{ 0.2 * doc_line }}pt", height: 2pt}, fill: "{{ doc_gold }}", d: M0 0L100 50 0 100Z}
  doc-title:
    elements:
      - id: banner
        type: column
        elements:
          - {id: picture, type: image, if: picture, src: "{{ picture }}", height: "{{ [0.4 * doc_measure, 0.27 * cardgen.height] | min }}pt"}
          - id: names
            type: column
            fill: "{{ doc_bar }}"
            color: "{{ doc_on_bar }}"
            padding: ["{{ (0.9 if picture else 2.6) * text_size }}pt", "{{ text_size }}pt"]
            gap: "{{ 0.2 * text_size }}pt"
            elements:
              - {id: name, type: text, font: "{{ heading_font }}", size: "{{ (0.08 if cardgen.title | length < 18 else 0.052) * doc_measure }}pt", leading: 1.05, align: center, wrap: balance, text: "{{ cardgen.title }}"}
              - {id: subtitle, type: text, if: subtitle, font: Alegreya, italic: true, size: "{{ 1.4 * text_size }}pt", leading: 1.15, align: center, wrap: balance, text: "{{ cardgen.subtitle }}"}
          - {id: banner-rule, type: rect, height: 2.5pt, fill: "{{ doc_gold }}"}
          - id: facts
            type: row
            if: players or minutes or ages or price
            multiline: true
            align: center
            fill: "{{ doc_tint }}"
            padding: "{{ 0.7 * text_size }}pt"
            gap: "{{ 0.06 * doc_measure }}pt"
            elements:
              - {id: players, type: use, if: players, layout: doc-fact, with: {icon: players, fact: "{{ players }}", meaning: "{{ translate('Players') }}"}}
              - {id: minutes, type: use, if: minutes, layout: doc-fact, with: {icon: timer, fact: "{{ minutes }}", meaning: "{{ translate('Minutes') }}"}}
              - {id: ages, type: use, if: ages, layout: doc-fact, with: {icon: player, fact: "{{ ages }}", meaning: "{{ translate('Ages') }}"}}
              - {id: price, type: use, if: price, layout: doc-fact, with: {icon: coin, fact: "{{ price }}", meaning: "{{ translate('Price') }}"}}
  doc-fact:
    elements:
      - id: fact
        type: row
        gap: "{{ 0.5 * text_size }}pt"
        valign: middle
        elements:
          - {id: fact-icon, type: icon, name: "common/{{ icon }}", width: "{{ 2.3 * text_size }}pt", height: "{{ 2.3 * text_size }}pt", color: "{{ accent }}"}
          - id: fact-words
            type: column
            elements:
              - {id: fact-value, type: text, style: doc-fact, text: "{{ fact }}"}
              - {id: fact-label, type: text, style: doc-fact, size: "{{ [0.7 * text_size, 6.5] | max }}pt", case: upper, tracking: 0.06, text: "{{ meaning }}"}
  doc-foot:
    elements:
      - id: contact
        type: text
        if: doc_foot_height
        box: {left: "{{ doc_margin_left }}pt", right: "{{ doc_margin_right }}pt", bottom: "{{ doc_margin_top }}pt", height: "{{ doc_foot_height }}pt"}
        fill: "{{ doc_bar }}"
        color: "{{ doc_on_bar }}"
        font: "{{ label_font }}"
        weight: medium
        size: "{{ 1.1 * text_size }}pt"
        align: center
        valign: middle
        markup: false
        text: "{{ [doc_byline, contact] | select | join(' · ') }}"
low_ink:
  vars: {doc_bar: none, doc_on_bar: "{{ accent }}"}
