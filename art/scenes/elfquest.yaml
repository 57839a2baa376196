# A tribe's scene is both its card's picture and its sheet's banner, which shows far more to each
# side. Hence the pieces beyond x=±80.
desert-elves: dunes noon sun(x=-6 y=72) zwoot(x=-14 size=1.1 depth=0.16) elf(x=36 size=0.82 depth=0.16 tribe=desert-elves holds=staff pose=lean flip trim=red) zwoot(x=-120 size=0.8 depth=0.35) zwoot(x=-172 size=0.65 depth=0.42) palms(x=130 size=0.9 depth=0.35) tents(x=195 size=0.6 depth=0.35) 3
firstborn: glade witchlight open-view stars two-moons(x=-4 y=70 size=1.3) elf-elder(x=-6 size=1.12 depth=0.2 tribe=firstborn holds=orb) white-hart(x=36 size=0.6 flip depth=0.34) stag(x=130 flip size=0.9) glider(x=-120 y=16 size=0.8) fireflies 2
gliders: peaks dawn glider(x=-6 y=2 size=1.05 turn=-8) hawk-rider(x=42 y=36 size=0.4 depth=0.4) hawk(x=150 y=12 size=0.9 flip) hawk(x=-130 y=28 size=0.5 depth=0.5) 4
go-backs: tundra frost palace(x=42 size=0.6 depth=0.62) stag(x=-90 size=0.7 depth=0.4) elf(x=-8 size=1.05 depth=0.18 tribe=go-backs pose=trudge holds=spear) mammoth(x=150 size=0.8 flip) mammoth(x=205 size=0.45 flip depth=0.4) elf(x=-110 size=0.8 depth=0.35 tribe=go-backs holds=spear) snow(size=0.6) 2
high-ones: plains starlit stars palace(x=22 size=1.08 depth=0.36) elf-elder(x=-22 size=1 depth=0.18 pose=lift holds=orb gaze=away) two-moons(x=-24 y=64 size=1.1) psi-shard(x=-130 y=40 size=0.7) elf-elder(x=110 size=0.7 flip depth=0.4) 5
plainsrunners: plains savannah sun(x=0 y=54 size=1.7) horse(x=38 size=0.55 depth=0.55) elf-runner(x=-4 size=1.15 depth=0.2) horse(x=125 size=0.95) horse(x=190 size=0.6 depth=0.5) horse(x=-110 size=0.7 depth=0.45) 1
preservers: glade blush open-view bell-flowers(x=44 size=0.9) preserver(x=6 y=4 size=0.9) preserver(x=125 y=18 size=0.7 flip depth=0.1 trim=red) preserver(x=-115 y=24 size=0.55 depth=0.1 trim=blue) fireflies 3
sea-elves: shore lagoon sun(x=30 y=54) elf-diver(x=-12 y=0 size=1.1 depth=0.2) elf(x=120 size=0.9 flip tribe=sea-elves holds=trident) elf-runner(x=-115 size=0.8 tribe=sea-elves) 1
sunfolk: mesas brass sun(x=6 y=62 size=2) elf(x=0 size=1.08 depth=0.2 tribe=sunfolk pose=offer holds=jar) well(x=40 size=0.7 depth=0.35) palms(x=-135 size=0.9) zwoot(x=130 size=0.85 flip) 2
trolls: cavern ochre troll-smith(x=8 size=1 depth=0.16) crystals(x=120 size=0.8 depth=0.05) mine(x=-115 size=0.8 depth=0.05) 1
wolfriders: plains midnight stars two-moons(x=-4 y=66 size=1.2) wolfrider(x=6 size=1.02 depth=0.14) howling-wolf(x=125 size=0.95 flip depth=0.12) wolf(x=-110 size=0.85 depth=0.12) fireflies 4
humans: plains autumn sun(x=20 y=60) campfire(size=0.8) person(x=-26 size=0.9 tribe=humans holds=spear pose=lean cape=mantle) person(x=30 flip pose=sit tribe=humans hair=braid build=curved) tents(x=-95 size=0.9 depth=0.35) standing-stones(x=200 size=0.6 depth=0.4) birds mammoth(x=130 size=0.6 depth=0.5 flip) 1

# Backs, boxes and the handout.
bestiary: plains dusk stars two-moons(x=14 y=78 size=1.1) mammoth(x=-10 size=1) elf(x=39 size=0.5 flip depth=0.12 tribe=wolfriders pose=offer) 4
magic: tundra witchlight stars two-moons(x=-28 y=78 size=0.7 flip) palace(x=4 size=1.1 depth=0.34) elf(x=-22 size=0.42 depth=0.16 pose=reach holds=nothing cape=none aura=hands trim=red) fireflies 8
tribes: pines midnight stars two-moons(x=-16 y=74 size=1.3) wolfrider(size=1.05) 2
handout: plains dawn stars palace(x=108 size=0.7 depth=0.5) wolfrider(x=-8 size=0.95) elf(x=-62 tribe=desert-elves holds=staff) zwoot(x=-106 size=0.85) elf-runner(x=58 size=0.95) glider(x=84 y=34 size=0.6) hawk(x=-84 y=52 size=0.36) 3
