# The animals of Rodford Edmiston Smith's Elfquest module for Interworld, which gives no statistics.
format: 1
title: Elfquest Bestiary
size: poker
rules: elfquest
include: tuck-box
layout: animal
back: cover
vars:
  box_art: elfquest/bestiary
  box_kicker: Eighteen animals
  box_blurb: Hunters, herds and mounts, each painted where it lives. Show the card when the party meets one.
  art_height: 162
expect:
  cards: 18
  required: [name, like, art, text, traits]
  unique: [name, art]
layouts:
  animal:
    extends: painted
    elements:
      - type: column
        style: below
        elements:
          - {type: text, style: kicker, text: "Like {{ like }}"}
          - {type: text, style: prose, grow: 1, valign: middle, text: "{{ text }}"}
          - {type: text, style: [prose, hide], color: "{{ branded }}", height: 22pt, size: 8.5pt, weight: bold, wrap: none, valign: middle, padding: [0, 7pt], text: "{{ traits | split(',') | join('  ·  ') }}"}
cards:
  - name: Bloodworm
    like: a leech
    traits: Up to 2 m, Still water
    text: It waits wherever water stands still. The bank is no refuge, for it can cross a short stretch of dry land.
    art: swamp bog from-left open-view flood reeds(size=0.5) leech(size=1.36 x=10 flip) elf(x=-33 size=0.6 pose=thrust depth=0.2 tribe=wolfriders cloth=blue holds=spear) 4
  - name: Bristle Boar
    like: a peccary
    traits: Small, Hills and woods
    text: A small pig with outsize tusks. It roots about the hills and under the trees.
    art: forest honey open-view tilted(size=0.3 flip) boar(size=1.42 x=-5 depth=0.2) leaves(size=0.3) 1
  - name: Crocodilian
    like: a crocodile
    traits: 3 m, Swamps and rivers
    text: It takes fish, snakes and whatever comes to drink. Several may lie up together, but all of them walk badly.
    art: swamp lagoon from-left open-view flood crocodile(size=1.55 x=-22 y=1 depth=0.2 turn=5) reeds(size=0.5) birds(x=24 y=70) 7
  - name: Fin Back
    like: a dimetrodon
    traits: Large, Near warm swamps
    text: Tough of hide and slow of wit. It looks like a hunter, but it lives in groups and eats only plants.
    art: swamp amber open-view dimetrodon(size=1.22 x=-4 depth=0.22) reeds(size=0.5) birds(x=30 y=72 size=0.7) 2
  - name: Giant Hawk
    like: a hawk
    traits: Mount, Bred by Gliders
    text: The Gliders of Blue Mountain breed these birds large enough to ride.
    art: peaks dawn from-above(size=0.3) tilted(size=0.5) sun(x=22 y=60 size=1.5) hawk-rider(size=1.2 x=3 y=-8 turn=-8) hawk(x=38 y=34 size=0.22 depth=0.5) 1
  - name: Giant Snake
    like: a constrictor
    traits: 8 m, Jungle and forest
    text: In jungle and temperate forest, one breed swims, one climbs and one keeps to the ground.
    art: jungle emerald from-right open-view python(size=1.32 x=-10 depth=0.18) elf(x=38 size=0.62 flip pose=guard tribe=wolfriders holds=spear depth=0.2) 3
  - name: Giant Spider
    like: a spider
    traits: Rare, Deep forest
    text: Few have seen one. It strings its traps where the forest is darkest and never dries.
    art: deepwood witchlight from-left open-view spider(size=1.16 x=6 y=-4 turn=-10) elf(x=-14 size=0.42 pose=lift tribe=wolfriders holds=torch depth=0.12) 2
  - name: Long Tooth
    like: a sabre-toothed cat
    traits: Jungle, Grassland, Cold
    text: It hunts alone, and it is clever about it. The first sign of one is usually the ambush.
    art: plains sunset tilted(size=0.4) sun(x=-6 y=68 size=1.5) sabretooth(size=1.28 x=-3 depth=0.18) 1
  - name: Mad Horn
    like: a woolly rhinoceros
    traits: Bad-tempered, Cold flats
    text: Its eyes are weak and its temper is short. Give it plenty of room on the open snow.
    art: tundra alpenglow tilted(size=0.4 flip) rhino(size=1.3 x=-7 depth=0.18) snow(size=0.3) 2
  - name: Nohump
    like: an early horse
    traits: Swift, Wily, Plains
    text: Hard to outrun and harder to outwit. Magic can tame one, and so can real skill.
    art: plains savannah tilted(size=0.4) sun(x=-22 y=66 size=1.3) horse(size=0.3 x=40 depth=0.75) horse(size=1.36 x=-1 depth=0.16) 3
  - name: Serpent Nose
    like: a mammoth
    traits: Small herds, Cold lands
    text: It browses on pine needles and is quick to learn. A rogue, away from the herd, is dangerous.
    art: tundra frost from-below(size=0.4) mammoth(size=1.28 x=-12 depth=0.16) elf(x=41 size=0.36 flip tribe=go-backs pose=look depth=0.12) 1
  - name: Shell Back
    like: a giant armadillo
    traits: Solitary, Peaceful
    text: It wants only to be left alone, but it makes good eating. Some answer that with a club or a spike on the tail.
    art: plains savannah sun(x=-26 y=66 size=1.3) glyptodon(size=1.14 x=-4 depth=0.22 flip) birds(x=20 y=74 size=0.7) 1
  - name: Sting-Tail
    like: a scorpion
    traits: Claws, Sting
    text: The name is all the warning that anyone gets. Watch the tail.
    art: flats noon tilted(size=0.4) sun(x=10 y=54 size=1.3) scorpion(size=1.18 x=7 depth=0.18) birds(x=-32 y=68 size=0.7) 3
  - name: Sword Foot
    like: a velociraptor
    traits: Over 2 m, Warm lands
    text: Clever, vicious packs run their prey down. The rogues that stray into cooler country are worse.
    art: plains honey tilted(size=0.5 flip) sun(x=-14 y=68 size=1.3) raptor(size=1.15 x=1 depth=0.16) raptor(x=-32 size=0.42 depth=0.6) raptor(x=36 size=0.36 depth=0.75) 6
  - name: Tree Grazer
    like: a giant sloth
    traits: 1 to 7 m, Bony hide
    text: It is slow, but very strong and a mighty digger. You may meet one alone, or a whole family.
    art: glade spring open-view from-below(size=0.4) rays sloth(size=1.24 x=2 depth=0.16) elf(x=-38 size=0.42 pose=look tribe=wolfriders depth=0.24) 4
  - name: Treewee
    like: a tarsier
    traits: Small, Treetops, By night
    text: Mostly eyes and ears. It wakes at dusk and eats whatever the branches offer.
    art: jungle midnight open-view two-moons(x=10 y=58 size=2.1 flip) tarsier(x=12 size=1.1 y=0) fireflies(size=0.5) 2
  - name: Wolf
    like: any wolf
    traits: Several breeds, Up to dire size
    text: The largest breeds match the dire wolf. Wolfriders can reach them by Sending.
    art: pines dusk open-view stars two-moons(x=18 y=64 size=2 flip) howling-wolf(size=1.25 x=14 depth=0.14) wolf(x=-30 size=0.52 depth=0.3) 1
  - name: Zwoot
    like: a camel
    traits: Easily tamed, Desert
    text: It carries its hump on its shoulders and very little in its head, and it shies at anything.
    art: dunes noon sun(x=34 y=68) zwoot(size=1.36 x=-10 depth=0.16) elf(x=34 size=0.72 pose=offer flip tribe=desert-elves cape=none depth=0.16) 1
