format: 1
title: The Fen
notice: A game kept for the tests.
theme: grimoire
vars: {metal: "#d8b24a"}
styles:
  stamp: {size: 20pt, weight: bold, color: "#2e1f06", align: center, valign: middle}
parts:
  beasts: {title: Beasts, cards: beasts.csv, size: mini}
  coins: coins.yaml
  rules: {document: rules.md, size: letter}
