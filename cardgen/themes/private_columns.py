"""Tells the columns that hold a designer's own notes, which a theme must not print."""

from cardgen.sources.vocabulary import Headings, words_of

# Plain "Notes" are for the players as often as not, but comments seldom are.
NOTES = Headings(
    """note notes notiz notizen nota notas notatki notities anteckningar заметки メモ 备注 備考"""
)
COMMENTS = Headings(
    """comment comments remark remarks memo feedback kommentar kommentare anmerkung anmerkungen
    bemerkung bemerkungen commentaire commentaires remarque remarques comentario comentarios
    commenti uwagi opmerkingen комментарий комментарии コメント"""
)
_MAKERS = Headings(
    """design designer designers dev devs developer developers development author editor editors
    artist art illustration playtest playtests playtester playtesting test testing tester balance
    balancing review reviewer production translator translators draft working my self own personal
    private privat privé privées privadas internal intern interne internes internas secret hidden
    gm dm referee keeper"""
)
_ASIDES = Headings("brief direction prompt ideas thoughts only")
_ALONE = Headings(
    """todo todos fixme tbd changelog donotprint dontprint notprinted notforprint noprint
    notetoself"""
)


def is_private(heading: str) -> bool:
    """Notes, with a word that says whose they are: "Designer notes", "GM only" or "To do"."""
    words = words_of(heading)
    is_an_aside = any(word in each for word in words for each in (NOTES, COMMENTS, _ASIDES))
    return heading in _ALONE or (is_an_aside and _MAKERS.appear_in(heading))
