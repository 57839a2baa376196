# shade, mid, far, haze (the ramp from near to far), then sky, light and accent.

# Woods
moss: "#0a1f1c #1f5446 #5f9d72 #cfe6a0 #4f9a80 #fbf8c8 #ffb347"
emerald: "#06201f #0f5a4c #35a37a #b9eeb0 #2a9686 #f4ffd0 #ff6f61"
spring: "#0f2419 #2f6338 #7db35f #e6efae #6fbdb0 #fffbd8 #f2674a"
amber: "#1c1a0e #4f4f1f #a89a3f #f7e08f #8fa050 #fff6cf #e8552f"
bog: "#121c14 #38502f #7f9655 #d8dc9a #6c8a66 #f6f4c4 #f0903a"
midnight: "#07141f #133c4f #2f7f86 #93d6c0 #143c55 #e6ffe9 #ffd166"
witchlight: "#120f26 #2c3560 #3f8a8c #aeeab4 #38306a #f0ffd6 #e879f9"
autumn: "#1f130f #5f3420 #c0762f #f8d488 #b8783f #fff3cf #e23d28"
dusk: "#141428 #35385f #8574a0 #f3bfa5 #5a5596 #fff0d4 #ffb347"
mist: "#14232a #3f5f66 #8fb0ad #e3eee4 #a4c0c0 #ffffff #f4a259"
ash: "#191517 #494044 #918380 #e0d0bd #7f7478 #fff2dc #ff6b2c"

# Deserts and plains
noon: "#35160e #9a4a22 #e39a4c #fbe3a8 #4fb0bd #fffbe6 #1fa39a"
sunset: "#2b0f17 #7f2c2c #dc7440 #fdd08a #c2475a #fff3cd #ffd166"
brass: "#2f1708 #8a4a14 #dc9a2c #fde69a #e8923a #fffbdc #c8321e"
salt: "#2c1b22 #7f5a5c #d2a68f #fbecd4 #7fb7cf #ffffff #d9482b"
rose: "#2a1226 #74345a #d4787a #fdd3a8 #7f6bb0 #fff4dc #37c2b0"
starlit: "#130f2b #34306b #7566a8 #dba7b4 #141a4f #fff3d6 #ffb347"
sirocco: "#2b140c #75381c #bf7339 #edbd78 #8f4a2a #ffe9b8 #e2402a"
savannah: "#1f1a0c #5f5220 #bfa348 #fbe6a0 #6db3c4 #fffbe0 #d9532b"
lagoon: "#0a1f2e #14586b #3fadb0 #d4f2dc #3f9fd0 #fffde6 #ff7f50"

# Caves
grotto: "#090f24 #173a63 #2a8aa6 #9ff0e0 #3fb0c0 #eafff6 #ffcf5c"
amethyst: "#130b26 #3a2168 #8052b8 #e6b3f0 #a070d0 #fff0ff #5ff2e0"
ochre: "#170f1c #4a2a3a #a8603f #f5c078 #cf8a4f #fff2cc #d63a22"
magma: "#180810 #4f1220 #b52f1f #ffa040 #d9541f #ffeaa0 #ffd23f"
fungal: "#0b1224 #23355f #3f8f8a #c2f5a8 #58b896 #f6ffd9 #ff7ac8"
abyss: "#070a1c #161f4a #2f4f96 #86b6ec #3a5fae #e6f4ff #6fffd2"
glacier: "#0c1730 #234a80 #5fa3d6 #d6f3ff #8cc8ec #ffffff #ffb86b"
sulphur: "#12131c #353f38 #84933f #e6ee86 #a8b552 #fdffd4 #ff9a3c"

# Corridors
torchlight: "#181112 #4a2e26 #a8683a #fbcf84 #d9984f #fff5d2 #e8452c"
moonstone: "#10141f #2c3a52 #6482a3 #cfe2ee #8fb0cc #ffffff #ffb347"
verdigris: "#0e1718 #28474a #5f9188 #d3e8c4 #8fbba4 #fbffe6 #f0a030"
crimson: "#1a0c12 #511a28 #a8423f #f7b083 #cf6a4f #fff0d0 #ffc93c"
arcane: "#130f22 #342a58 #7563a8 #d9c6f2 #9a86cc #fff8ff #4fe8d0"
gilt: "#17130e #45391f #9c8238 #f7e49a #c9ae58 #fffbe0 #c8322a"

# Heights
alpine: "#101a2c #2f4a6e #7499bd #dcecf2 #3f8fd2 #ffffff #f2542d"
dawn: "#19172f #454474 #a583a6 #fdd5b5 #6283c4 #fff6e0 #f2542d"
alpenglow: "#1c1430 #55356a #c4688a #ffc59a #6a5aa8 #fff2d8 #ffd23f"
storm: "#0f151f #2b3a4f #5f758c #b8c8cf #2f3c55 #f6fbff #ffd23f"
frost: "#14203a #3a5a88 #8fb2d6 #eef6fb #7fb0dc #ffffff #e8452c"
highland: "#10202a #2f5a5f #7fae9f #eef0cc #5fb0cf #fffde8 #e8552f"

# Enchantments
blood: "#1a0a0e #4f1620 #9f3a35 #f0a37f #7a2230 #ffe6c8 #ff2e3f"
cinder: "#170c0c #472019 #a8481f #fbb050 #5a2420 #fff0b8 #ff3b2f"
wine: "#160a14 #3f1530 #7f3050 #d98a86 #3a1230 #ffe0d0 #ff3548"
pearl: "#1b2130 #4a5670 #98a5ba #eef0f2 #b4bfd2 #ffffff #ffd98a"
haar: "#232018 #5c5644 #aca486 #f5efd6 #c9c4a8 #ffffff #7fd6e0"
blush: "#26102c #6f2a66 #d06a9a #ffd6c0 #b866b0 #fff8e0 #ffe066"
honey: "#2a1220 #7a3448 #e08a5c #ffe6a0 #e0809a #fffde6 #fff0a0"
venom: "#0e0f1f #2a2a55 #4f7f6f #c8e878 #3a2a68 #f6ffc0 #b478ff"
bruise: "#0f0c20 #2c2258 #5a55a0 #a8d8c0 #241a4f #eaffdc #a8ff60"
