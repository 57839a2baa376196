# What every theme for documents starts from. Lengths in `vars` are numbers of points.
format: 1
vars:
  subtitle: ""
  author: ""
  date: ""
  picture: ""            # A file or a scene, for the cover or above the title.
  accent: "#7a2e1d"
  text_color: "#211d1a"
  page_color: white
  text_font: Alegreya
  heading_font: Cinzel
  label_font: Alegreya Sans
  text_size: "{{ 8 if doc_short_side < 220 else 8.8 if doc_short_side < 300 else 10.5 if doc_short_side < 480 else 12 }}"
  columns: "{{ 2 if cardgen.width > 700 or (cardgen.width > cardgen.height and cardgen.width > 480) else 1 }}"
  justify: false
  cover: "{{ cardgen.booklet }}"
  contents: auto
  chapters_start_pages: false
  # Type may grow this far to fill a single page, or shrink this far to save a second.
  most_scale: 1
  least_scale: 1

  # The rest start with `doc_`, so that they clash with none of a game's cards'.
  doc_short_side: "{{ [cardgen.width, cardgen.height] | min }}"
  doc_em: "{{ text_size * cardgen.scale }}"
  doc_line: "{{ (doc_em * (1.25 if doc_short_side < 300 else 1.34)) | round(1) }}"
  doc_contents_columns: "{{ 2 if doc_measure > 28 * doc_em else 1 }}"
  doc_gutter: "{{ 1.8 * doc_em }}"
  # About 72 letters a line at most.
  doc_least_margin: "{{ [0.085 * doc_short_side, 14 if cardgen.bleed else 21] | max }}"
  doc_spine_extra: "{{ [20 - doc_least_margin, 0] | max if cardgen.booklet else 0 }}"  # For the staples.
  doc_measure: "{{ [cardgen.width - 2 * doc_least_margin - doc_spine_extra, cardgen.panels.safe.width - doc_spine_extra, 31 * doc_em * columns + doc_gutter * (columns - 1)] | min }}"
  doc_margin_left: "{{ (cardgen.width - doc_measure + {'left': 1, 'right': -1}.get(cardgen.spine, 0) * doc_spine_extra) / 2 }}"
  doc_margin_right: "{{ cardgen.width - doc_measure - doc_margin_left }}"
  # A booklet that opens upwards keeps these clear, the more so if it is thick.
  doc_safe_top: "{{ (cardgen.height - cardgen.panels.safe.height) / 2 }}"
  doc_margin_top: "{{ [doc_safe_top, 0.11 * doc_short_side if doc_short_side >= 300 else doc_least_margin, 20 if cardgen.spine == 'top' else 0] | max }}"
  doc_edge: "{{ [doc_safe_top, 0.055 * doc_short_side, 20 if not cardgen.bleed or cardgen.spine in ['top', 'bottom'] else 10] | max }}"
  doc_margin_bottom: "{{ doc_edge + (2.4 if doc_short_side >= 300 else 1.4) * text_size }}"
  doc_small: "{{ [0.76 * doc_em, 6.8] | max }}"
  doc_soft: "{{ text_color | mix(page_color, 0.25) }}"
  doc_hairline: "{{ accent | mix(page_color, 0.6) }}"
  doc_tint: "{{ accent | mix(page_color, 0.92) }}"
  doc_byline: "{{ [author, date] | select | join(' · ') }}"

styles:
  doc-text:
    even_spaces: true
    font: "{{ text_font }}"
    size: "{{ doc_em }}pt"
    leading: "{{ doc_line / doc_em }}"
    paragraph_gap: 0
    color: "{{ text_color }}"
    icon_color: "{{ accent }}"
    align: "{{ 'justify' if justify in [true, 'true', 'yes'] else 'start' }}"
    gap: "{{ doc_line / 2 }}pt"
  doc-heading: {font: "{{ heading_font }}", color: "{{ accent }}", leading: 1.15, align: start, wrap: phrases}
  doc-title: {gap: "{{ doc_line }}pt"}
  # With its padding, each heading is a whole number of half lines deep.
  doc-chapter:
    style: doc-heading
    size: "{{ 1.45 * doc_em }}pt"
    leading: "{{ 1.25 * doc_line / (1.45 * doc_em) }}"
    gap: "{{ doc_line }}pt"
    padding: ["{{ 0.25 * doc_line }}pt", 0, "{{ 0.5 * doc_line }}pt", 0]
  doc-section:
    style: doc-heading
    font: "{{ label_font }}"
    weight: bold
    size: "{{ 1.2 * doc_em }}pt"
    leading: "{{ doc_line / (1.2 * doc_em) }}"
    gap: "{{ doc_line / 2 }}pt"
    padding: ["{{ 0.38 * doc_line }}pt", 0, "{{ 0.12 * doc_line }}pt", 0]
  doc-subsection: {style: doc-section, color: "{{ text_color }}", size: "{{ 1.05 * doc_em }}pt", leading: "{{ doc_line / doc_em / 1.05 }}"}
  doc-minor: {italic: true, weight: bold, align: start, gap: "{{ doc_line / 2 }}pt"}
  doc-term: {weight: bold, gap: "{{ doc_line / 2 }}pt"}
  doc-definition: {padding: [0, 0, 0, "{{ 1.4 * doc_em }}pt"]}
  doc-list: {padding: [0, 0, 0, "{{ 1.3 * doc_em }}pt"], gap: "{{ doc_line / 2 }}pt"}
  doc-bullet: {color: "{{ accent }}", wrap: none}
  doc-number: {style: doc-bullet, weight: bold, features: tnum}
  doc-link: {color: "{{ accent }}"}
  doc-quote: {italic: true, color: "{{ doc_soft }}", padding: [0, "{{ doc_em }}pt", 0, "{{ 1.3 * doc_em }}pt"], gap: "{{ doc_line / 2 }}pt"}
  doc-sidebar:
    font: "{{ label_font }}"
    size: "{{ [0.96 * doc_em, 8] | max }}pt"
    italic: false
    fill: "{{ doc_tint }}"
    padding: ["{{ 0.65 * doc_em }}pt", "{{ 0.9 * doc_em }}pt"]
    gap: "{{ 0.7 * doc_line }}pt"
  doc-sidebar-title:
    font: "{{ label_font }}"
    weight: bold
    case: upper
    tracking: 0.07
    size: "{{ [0.82 * doc_em, 7.5] | max }}pt"
    color: "{{ accent }}"
    padding: [0, 0, "{{ 0.15 * doc_em }}pt", 0]
  doc-code:
    font: Source Code Pro
    size: "{{ [0.76 * doc_em, 6.5] | max }}pt"
    leading: 1.35
    align: left
    italic: false
    fill: "{{ text_color | mix(page_color, 0.95) }}"
    padding: ["{{ 0.5 * doc_em }}pt", "{{ 0.7 * doc_em }}pt"]
    gap: "{{ doc_line / 2 }}pt"
  doc-table:
    font: "{{ label_font }}"
    size: "{{ [0.93 * doc_em, 8] | max }}pt"
    min_size: "{{ [0.7 * doc_em, 6.5] | max }}pt"
    leading: 1.2
    features: tnum
    align: start
    padding: ["{{ 0.26 * doc_em }}pt", "{{ 0.45 * doc_em }}pt"]
    rule: "{{ doc_hairline }}"
    gap: "{{ 0.7 * doc_line }}pt"
  doc-table-header: {weight: bold, color: "{{ accent }}", rule: "{{ accent }}"}
  doc-picture: {gap: "{{ 0.7 * doc_line }}pt"}
  doc-card: {stroke: "{{ doc_soft }}", stroke_width: 0.4pt}
  doc-caption:
    font: "{{ label_font }}"
    size: "{{ [0.85 * doc_em, 7] | max }}pt"
    italic: true
    leading: 1.2
    color: "{{ doc_soft }}"
    align: center
    wrap: phrases
    padding: ["{{ 0.35 * doc_em }}pt", 0, 0, 0]
  doc-rule: {gap: "{{ doc_line / 2 }}pt"}
  doc-footnotes: {size: "{{ [0.85 * doc_em, 7] | max }}pt", padding: ["{{ 0.6 * doc_em }}pt", 0, 0, 0], gap: "{{ 1.5 * doc_line }}pt"}
  doc-contents-entry: {gap: "{{ 0.3 * doc_line }}pt"}
  doc-contents-page: {width: "{{ 1.7 * doc_em }}pt", wrap: none, features: tnum, color: "{{ accent }}"}
  doc-margin: {font: "{{ label_font }}", size: "{{ doc_small }}pt", min_size: 6.5pt, leading: 1.15, color: "{{ doc_soft }}"}
  doc-body: {box: {left: "{{ doc_margin_left }}pt", right: "{{ doc_margin_right }}pt", top: "{{ doc_margin_top }}pt", bottom: "{{ doc_margin_bottom }}pt"}}

layouts:
  doc-ground:
    elements:
      - {type: rect, if: "page_color != 'white'", box: bleed, fill: "{{ page_color }}"}

  doc-page:
    elements:
      - {id: ground, type: use, layout: doc-ground}
      - {id: text, type: column, style: doc-body, flow: document}
      - {id: foot, type: use, layout: doc-foot}

  doc-foot:
    elements:
      - type: row
        style: doc-margin
        if: cardgen.pages > 1
        with:
          number_first: "{{ cardgen.spine == 'right' }}"
          words: "{{ cardgen.section if doc_short_side >= 220 else '' }}"
        box: {left: "{{ doc_margin_left }}pt", right: "{{ doc_margin_right }}pt", bottom: "{{ doc_edge }}pt", height: "{{ 1.2 * doc_small }}pt"}
        gap: "{{ doc_small }}pt"
        elements:
          - {type: text, if: number_first, weight: bold, color: "{{ accent }}", text: "{{ cardgen.page }}"}
          - {type: text, grow: 1, wrap: none, markup: false, align: "{{ 'left' if number_first else 'right' }}", text: "{{ words }}"}
          - {type: text, if: not number_first, weight: bold, color: "{{ accent }}", text: "{{ cardgen.page }}"}

  doc-title:
    elements:
      - type: column
        gap: "{{ 0.3 * doc_em }}pt"
        elements:
          - {type: image, if: picture, src: "{{ picture }}", height: "{{ 0.36 * doc_measure }}pt"}
          - {id: name, type: text, style: doc-heading, size: "{{ (2.4 if cardgen.title | length < 28 else 1.8) * doc_em }}pt", align: center, padding: ["{{ 0.6 * doc_em if picture else 0 }}pt", 0, 0, 0], text: "{{ cardgen.title }}"}
          - {id: subtitle, type: text, if: subtitle, italic: true, size: "{{ 1.15 * doc_em }}pt", align: center, wrap: phrases, text: "{{ cardgen.subtitle }}"}
          - {id: byline, type: text, if: doc_byline, style: doc-margin, align: center, text: "{{ doc_byline }}"}
          - {id: ornament, type: use, layout: doc-rule}

  doc-rule:
    elements:
      - type: row
        height: "{{ doc_line }}pt"
        align: center
        valign: middle
        gap: "{{ 0.5 * doc_em }}pt"
        elements:
          - {type: rect, width: 18%, height: 0.5pt, fill: "{{ doc_hairline }}"}
          - {type: rect, width: "{{ 0.36 * doc_em }}pt", height: "{{ 0.36 * doc_em }}pt", rotate: 45, fill: "{{ accent }}"}
          - {type: rect, width: 18%, height: 0.5pt, fill: "{{ doc_hairline }}"}

  doc-quote:
    elements:
      - {type: rect, box: {left: "{{ '100% - 1.2pt' if cardgen.from_right else '2pt' }}", width: 1.2pt, top: 2pt, bottom: 2pt}, fill: "{{ doc_hairline }}"}

  doc-footnotes:
    elements:
      - {type: rect, box: {left: 0, top: 0, width: 25%, height: 0.5pt}, fill: "{{ doc_soft }}"}

  doc-contents-entry:
    elements:
      - type: row
        font: "{{ label_font }}"
        weight: "{{ 'medium' if level == 1 else 'regular' }}"
        with: {indent: "{{ (level - 1) * doc_em }}"}
        padding: [0, "{{ indent if cardgen.from_right else 0 }}pt", 0, "{{ 0 if cardgen.from_right else indent }}pt"]
        valign: bottom
        gap: 3pt
        elements:
          - {type: text, if: cardgen.from_right, style: doc-contents-page, align: left, text: "{{ page }}"}
          - {type: text, if: not cardgen.from_right, text: "{{ text }}"}
          - type: group
            grow: 1
            height: "{{ doc_line }}pt"
            elements:
              - {type: line, points: [[0, 72%], [100%, 72%]], stroke: "{{ doc_hairline }}", stroke_width: 0.6pt, dash: [0.6pt, 2.4pt]}
          - {type: text, if: cardgen.from_right, text: "{{ text }}"}
          - {type: text, if: not cardgen.from_right, style: doc-contents-page, align: right, text: "{{ page }}"}

  # A booklet's first page.
  doc-cover:
    with: &cover
      dark: "{{ palette(picture).shade if cardgen.painted else accent | mix('black', 0.35) }}"
      # At home, a page of flat colour is not worth its ink.
      is_dark: "{{ cardgen.ink == 'full' and (cardgen.bleed or (picture and cardgen.page == 1)) }}"
      ground: "{{ dark if is_dark else 'white' }}"
      light: "{{ '#f8f1de' if is_dark else accent }}"
      inset: "{{ [doc_least_margin, 22, doc_safe_top] | max }}"
      # A home printer leaves the paper's edge blank, so there the colour stops short of it.
      doc_rim: "{{ -cardgen.bleed if cardgen.bleed else 18 }}"
    elements:
      - {id: ground, type: rect, box: {inset: "{{ doc_rim }}pt"}, fill: "{{ ground }}"}
      - {id: picture, type: image, if: picture, box: {left: "{{ doc_rim }}pt", right: "{{ doc_rim }}pt", top: "{{ doc_rim }}pt", bottom: 33%}, src: "{{ picture }}"}
      - id: words
        type: column
        box: {left: "{{ inset + 6 }}pt", right: "{{ inset + 6 }}pt", top: "{{ '67% + 3pt' if picture else '10%' }}", bottom: "{{ inset + (0 if cardgen.bleed else 6) }}pt"}
        color: "{{ light }}"
        icon_color: "{{ light }}"
        valign: middle
        gap: "{{ 0.5 * doc_em }}pt"
        elements:
          - {type: text, font: "{{ heading_font }}", size: "{{ 0.1 * doc_short_side }}pt", leading: 1.05, align: center, wrap: phrases, text: "{{ cardgen.title }}"}
          - {type: row, align: center, elements: [{type: rect, width: 22%, height: 0.7pt, fill: "{{ light }}"}]}
          - {type: text, if: subtitle, italic: true, size: "{{ 1.2 * doc_em }}pt", leading: 1.15, align: center, wrap: phrases, text: "{{ cardgen.subtitle }}"}
          - {type: text, if: doc_byline, font: "{{ label_font }}", align: center, text: "{{ doc_byline }}"}

  # The last of the pages that make up a booklet's count.
  doc-back:
    with: *cover
    elements:
      - {id: ground, type: rect, box: {inset: "{{ doc_rim }}pt"}, fill: "{{ ground }}"}
      - id: words
        type: column
        box: {inset: "{{ inset + 10 }}pt"}
        color: "{{ light }}"
        valign: middle
        gap: "{{ doc_em }}pt"
        elements:
          - {type: text, font: "{{ heading_font }}", size: "{{ 1.5 * doc_em }}pt", align: center, wrap: phrases, text: "{{ cardgen.title }}"}
          - {type: text, if: cardgen.notice, font: "{{ label_font }}", size: "{{ [0.9 * doc_em, 7] | max }}pt", align: center, wrap: phrases, markup: false, text: "{{ cardgen.notice }}"}

  # Any others.
  doc-blank:
    elements:
      - {id: ground, type: use, layout: doc-ground}
      - type: column
        style: doc-body
        spread: true
        elements:
          - {type: text, style: doc-heading, size: "{{ 1.45 * doc_em }}pt", text: "{{ translate('Notes') }}"}
          - {type: rect, for: "rule in range(((cardgen.height - doc_margin_top - doc_margin_bottom) / (1.6 * doc_line)) | int - 1)", height: 0.4pt, fill: "{{ doc_hairline }}"}
      - {id: foot, type: use, layout: doc-foot}

low_ink:
  vars:
    page_color: white
    doc_tint: none
  styles:
    doc-sidebar: {stroke: "{{ doc_hairline }}", stroke_width: 0.6pt}
    doc-code: {fill: none, stroke: "{{ text_color | mix('white', 0.75) }}", stroke_width: 0.4pt}
