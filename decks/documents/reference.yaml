# A game master's reference: two close columns under bars, with striped tables.
format: 1
include: base.yaml
vars:
  accent: "#23455e"
  text_font: Alegreya Sans
  text_size: "{{ 8 if doc_short_side < 220 else 8.8 if doc_short_side < 480 else 10 }}"
  doc_line: "{{ (doc_em * 1.24) | round(1) }}"
  columns: "{{ 3 if cardgen.width > 700 else 2 if cardgen.width > 380 else 1 }}"
  doc_least_margin: "{{ [0.06 * doc_short_side, 14 if cardgen.bleed else 24] | max }}"
  doc_margin_top: "{{ [doc_least_margin, 20, doc_safe_top] | max }}"
  doc_edge: "{{ [21 if not cardgen.bleed or cardgen.spine in ['top', 'bottom'] else 10, doc_safe_top] | max }}"
  doc_margin_bottom: "{{ doc_edge + 1.7 * text_size }}"
  least_scale: "{{ 0.9 if text_size >= 9 else 1 }}"
  most_scale: 1.2
  cover: false
  doc_bar: "{{ accent }}"
  doc_on_bar: white
styles:
  doc-chapter:
    size: "{{ 1.12 * doc_em }}pt"
    leading: "{{ doc_line / (1.12 * doc_em) }}"
    color: "{{ doc_on_bar }}"
    icon_color: "{{ doc_on_bar }}"
    gap: "{{ doc_line / 2 }}pt"
    padding: ["{{ 0.47 * doc_line }}pt", "{{ 0.5 * doc_em }}pt", "{{ 0.53 * doc_line }}pt", "{{ 0.5 * doc_em }}pt"]
  doc-section: {size: "{{ 1.12 * doc_em }}pt", leading: "{{ doc_line / (1.12 * doc_em) }}", padding: 0}
  doc-subsection: {padding: 0}
  doc-table: {size: "{{ [0.96 * doc_em, 8] | max }}pt", stripe: "{{ doc_tint }}", rule: none, padding: ["{{ 0.2 * doc_em }}pt", "{{ 0.45 * doc_em }}pt"], gap: "{{ doc_line / 2 }}pt"}
  doc-sidebar: {fill: "#f7f0dc", padding: ["{{ 0.55 * doc_em }}pt", "{{ 0.7 * doc_em }}pt"]}
  doc-quote: {font: Alegreya}
layouts:
  doc-chapter:
    elements:
      - {type: rect, box: {left: 0, right: 0, top: "{{ 0.27 * doc_line }}pt", bottom: "{{ 0.33 * doc_line }}pt"}, fill: "{{ doc_bar }}"}
  doc-title:
    elements:
      - type: column
        gap: "{{ 0.3 * doc_em }}pt"
        elements:
          - {type: image, if: picture, src: "{{ picture }}", height: "{{ 0.22 * doc_measure }}pt"}
          - {type: text, style: doc-heading, size: "{{ 2.3 * doc_em }}pt", text: "{{ cardgen.title }}"}
          - {type: rect, height: 1.5pt, fill: "{{ accent }}"}
          - type: row
            if: subtitle or doc_byline
            gap: "{{ doc_em }}pt"
            valign: bottom
            elements:
              - {type: text, grow: 1, font: Alegreya, italic: true, size: "{{ 1.1 * doc_em }}pt", text: "{{ cardgen.subtitle }}"}
              - {type: text, if: doc_byline, color: "{{ doc_soft }}", text: "{{ doc_byline }}"}
low_ink:
  vars: {doc_on_bar: "{{ accent }}"}
  styles:
    doc-chapter: {padding: ["{{ 0.47 * doc_line }}pt", 0, "{{ 0.53 * doc_line }}pt", 0]}
    doc-table: {rule: "{{ doc_hairline }}"}
    doc-sidebar: {fill: none}
  layouts:
    doc-chapter:
      elements:
        - {type: rect, box: {left: 0, right: 0, bottom: "{{ 0.4 * doc_em }}pt", height: 0.8pt}, fill: "{{ accent }}"}
