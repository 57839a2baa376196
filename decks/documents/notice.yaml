# A posted notice: large, centred type inside a printer's rules, on a sheet nailed up.
format: 1
include: sheet.yaml
vars:
  page_color: "#ecd9a8"
  text_color: "#241708"
  accent: "#6e1710"
  text_size: "{{ 8.5 if doc_short_side < 220 else 9.5 if doc_short_side < 300 else 11.5 if doc_short_side < 480 else 15 }}"
  doc_line: "{{ (doc_em * 1.28) | round(1) }}"
  most_scale: 2
  least_scale: "{{ 0.8 if text_size > 11 else 1 }}"
  doc_frame: "{{ 0.62 * doc_least_margin }}"
  doc_margin_top: "{{ doc_least_margin }}"
  doc_edge: "{{ doc_frame + 0.016 * doc_short_side + (8 if cardgen.spine in ['top', 'bottom'] else 0) }}"
  doc_margin_bottom: "{{ [doc_least_margin, doc_edge + 1.6 * doc_small] | max }}"
  doc_small: "{{ [0.7 * text_size, 6.8] | max }}"
styles:
  doc-text: {align: center, wrap: phrases, weight: medium}
  doc-heading: {align: center, color: "{{ text_color }}", leading: 1.08}
  doc-chapter: {size: "{{ 1.7 * doc_em }}pt", leading: "{{ 1.5 * doc_line / (1.7 * doc_em) }}", color: "{{ accent }}", gap: "{{ doc_line / 2 }}pt", padding: 0}
  doc-section: {font: "{{ heading_font }}"}
  doc-list: {align: start, wrap: words}
  doc-title: {gap: "{{ doc_line / 2 }}pt"}
  doc-quote: {color: "{{ text_color }}"}
  doc-picture: {stroke: "{{ text_color }}", stroke_width: 1.2pt}
layouts:
  doc-quote: {}
  doc-page:
    elements:
      - {id: ground, type: use, layout: doc-ground}
      - {type: rect, box: {inset: "{{ doc_frame }}pt"}, stroke: "{{ text_color }}", stroke_width: "{{ 0.0042 * doc_short_side if cardgen.ink == 'full' else 0.9 }}pt"}
      - {type: rect, box: {inset: "{{ doc_frame + 0.008 * doc_short_side }}pt"}, stroke: "{{ text_color }}", stroke_width: 0.5pt}
      - type: ellipse
        for: across in [0, 100]
        if: cardgen.ink == 'full' and not cardgen.bleed
        with: {inset: "{{ (doc_rim + doc_frame) / 2 + 1 }}", size: "{{ 0.02 * doc_short_side }}"}
        box: ["{{ across }}% {{ '-' if across else '+' }} {{ inset }}pt - {{ size / 2 }}pt", "{{ inset - size / 2 }}pt", "{{ size }}pt", "{{ size }}pt"]
        fill: {radial: ["#9a948a", "#3a3632 70%", "#1e1b18"], center: [38%, 34%]}
        stroke: "{{ doc_stain | alpha(0.3) }}"
        stroke_width: 2.5pt
      - {id: text, type: column, style: doc-body, valign: "{{ 'middle' if cardgen.pages == 1 else 'top' }}", flow: document}
      - {id: foot, type: use, layout: doc-foot}
  doc-title:
    with:
      # A short title is as wide as the page.
      size: "{{ [[1.25 * doc_measure / (cardgen.title | length), 2 * doc_em] | max, 0.2 * doc_measure] | min }}"
    elements:
      - type: column
        gap: "{{ 0.25 * doc_em }}pt"
        elements:
          - {type: text, style: doc-heading, size: "{{ size }}pt", case: upper, leading: 1, text: "{{ cardgen.title }}"}
          - {type: text, if: subtitle, font: "{{ heading_font }}", size: "{{ 1.15 * doc_em }}pt", color: "{{ accent }}", align: center, text: "{{ cardgen.subtitle }}"}
          - {type: use, layout: doc-rule}
          - {type: image, if: picture, style: doc-picture, src: "{{ picture }}", height: "{{ 0.5 * doc_measure }}pt"}
          - {type: text, if: doc_byline, italic: true, size: "{{ 0.8 * doc_em }}pt", align: center, text: "{{ doc_byline }}"}
