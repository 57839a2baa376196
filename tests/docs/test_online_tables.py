from tests.docs.test_pages import follow


def test_the_guide_takes_one_game_to_every_table(tmp_path):
    reports = follow("guides/online-tables.md", tmp_path)
    main_files = {
        "tts": "ford.json",
        "foundry": "module.json",
        "playingcards": "ford.pcio",
        "screentop": "manifest.json",
        "png": "travellers/Drover.png",
    }
    for to, file in main_files.items():
        first = reports[f"cardgen export ford --to {to}"]["files"][0]
        assert tmp_path / first == tmp_path / "output/ford" / to / file
